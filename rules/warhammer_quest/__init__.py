"""Warhammer Quest."""

from basecontact.rules.warhammer_quest import moving, ways_of_moving
from basecontact.rules.warhammer_quest.game import GAME

__all__ = ["GAME", "moving", "ways_of_moving"]
