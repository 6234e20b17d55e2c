"""The scenario: its fields, how each is typed, and the position that it lays out."""
