"""What a scenario can `do`. Importing a module registers its actions."""

from basecontact.rules.warhammer_quest.actions import (
    activate,
    attack,
    cast,
    heal,
    loot,
    move,
    phases,
    place,
)

__all__ = ["activate", "attack", "cast", "heal", "loot", "move", "phases", "place"]
