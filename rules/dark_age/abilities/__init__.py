"""The weapon and model abilities, grouped by kind. Each is one class, and registers itself."""

from basecontact.rules.dark_age.abilities import (
    blasts,
    clouds,
    damage,
    frantic,
    holds,
    knocks,
    lingering,
    melee,
    numb,
    puds,
    shards,
    shots,
    toxins,
    traits,
)

__all__ = [
    "blasts",
    "clouds",
    "damage",
    "frantic",
    "holds",
    "knocks",
    "lingering",
    "melee",
    "numb",
    "puds",
    "shards",
    "shots",
    "toxins",
    "traits",
]
