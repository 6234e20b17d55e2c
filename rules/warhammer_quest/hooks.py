"""The points at which a model's abilities act."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from basecontact.rules.scenario.abilities import ModelAbility
from basecontact.sim import Square

if TYPE_CHECKING:
    from basecontact.rules.warhammer_quest.floor import Floor


class Trait(ModelAbility):
    never_pinned: ClassVar[bool] = False
    verb: ClassVar[str | None] = None
    """How a move that needed this ability is told: `flies`."""

    def extra_moves(self, floor: "Floor", start: Square) -> Iterator[Square]:
        """Where else 1 Movement can take the model, besides a plain step."""
        return iter(())
