"""Every ability, item and table, grouped by kind. Importing a module registers its rules."""

from basecontact.rules.warhammer_quest.abilities import (
    arms,
    arrival,
    bolt_thrower,
    daemon_powers,
    defence,
    equipment,
    fatal_damage,
    formations,
    holds,
    large_monster,
    lasting_harm,
    magic,
    offence,
    psychology,
    rewards,
    ways_of_moving,
)

__all__ = [
    "arms",
    "arrival",
    "bolt_thrower",
    "daemon_powers",
    "defence",
    "equipment",
    "fatal_damage",
    "formations",
    "holds",
    "large_monster",
    "lasting_harm",
    "magic",
    "offence",
    "psychology",
    "rewards",
    "ways_of_moving",
]
