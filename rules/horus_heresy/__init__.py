"""The Horus Heresy, second edition."""

from basecontact.rules.horus_heresy import (
    barrage,
    blast,
    clover,
    concussive,
    firing_rules,
    foresight,
    graviton,
    haywire,
    model_rules,
    moving,
    phases,
    phosphex,
    pinning,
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
    "concussive",
    "firing_rules",
    "foresight",
    "graviton",
    "haywire",
    "model_rules",
    "moving",
    "phases",
    "phosphex",
    "pinning",
    "shooting",
    "weapon_types",
    "wounding_rules",
]
