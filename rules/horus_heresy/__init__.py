"""The Horus Heresy, second edition."""

from basecontact.rules.horus_heresy import (
    barrage,
    blast,
    clover,
    firing_rules,
    foresight,
    graviton,
    model_rules,
    morale,
    moving,
    phases,
    phosphex,
    shooting,
    weapon_types,
    wounding_rules,
)
from basecontact.rules.horus_heresy.game import GAME

__all__ = [
    "GAME",
    "barrage",
    "blast",
    "clover",
    "firing_rules",
    "foresight",
    "graviton",
    "model_rules",
    "morale",
    "moving",
    "phases",
    "phosphex",
    "shooting",
    "weapon_types",
    "wounding_rules",
]
