"""Dark Age, Apocalypse edition."""

from basecontact.rules.dark_age import abilities, attack, deeds, foresight, moving, turns
from basecontact.rules.dark_age.game import GAME

__all__ = ["GAME", "abilities", "attack", "deeds", "foresight", "moving", "turns"]
