"""Whole pictures: tables with their captions, legends, dice and insets."""
