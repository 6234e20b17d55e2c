"""Scenarios, dice, events and the referee, with one subpackage for each game."""
