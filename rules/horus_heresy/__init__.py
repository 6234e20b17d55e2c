"""The Horus Heresy, second edition."""

from basecontact.rules.horus_heresy import blast, shooting
from basecontact.rules.horus_heresy.game import GAME

__all__ = ["GAME", "blast", "shooting"]
