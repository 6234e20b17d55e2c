"""What a scenario can `do`. Importing a module registers its actions."""

from basecontact.rules.warhammer_quest.actions import deeds, move, phases

__all__ = ["deeds", "move", "phases"]
