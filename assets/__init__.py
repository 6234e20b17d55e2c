"""Data only: built-in rulings, starter files and themes."""
