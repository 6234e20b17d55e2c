"""Geometry with no game."""

from basecontact.rules.sandbox import measuring, moving, templates
from basecontact.rules.sandbox.game import GAME

__all__ = ["GAME", "measuring", "moving", "templates"]
