"""Changing a scenario as a user would by hand. The window drives this; it needs no display."""
