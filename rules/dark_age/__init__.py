"""Dark Age, Apocalypse edition."""

from basecontact.rules.dark_age import attack, knock_back
from basecontact.rules.dark_age.game import GAME

__all__ = ["GAME", "attack", "knock_back"]
