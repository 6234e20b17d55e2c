"""The Ninth Age."""

from basecontact.rules.ninth_age import (
    bolt_thrower,
    cannon,
    catapult,
    characters,
    flame_cannon,
    foresight,
    model_abilities,
    shooting,
    weapon_abilities,
)
from basecontact.rules.ninth_age.game import GAME

__all__ = [
    "GAME",
    "bolt_thrower",
    "cannon",
    "catapult",
    "characters",
    "flame_cannon",
    "foresight",
    "model_abilities",
    "shooting",
    "weapon_abilities",
]
