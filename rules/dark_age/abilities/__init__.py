"""The weapon and model abilities, grouped by kind. Each is one class, and registers itself."""

from basecontact.rules.dark_age.abilities import (
    blasts,
    clouds,
    damage,
    frantic,
    hindrances,
    hook,
    knocks,
    lingering,
    melee,
    numb,
    pin,
    puds,
    quakes,
    shards,
    shots,
    traits,
)

__all__ = [
    "blasts",
    "clouds",
    "damage",
    "frantic",
    "hindrances",
    "hook",
    "knocks",
    "lingering",
    "melee",
    "numb",
    "pin",
    "puds",
    "quakes",
    "shards",
    "shots",
    "traits",
]
