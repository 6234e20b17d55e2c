"""Board sections, and the doorways between them."""

from basecontact import sim
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.sim.board import is_within


def section_of(ref: Ref, square: sim.Square) -> str | None:
    """The first that holds it. Squares in none make up a section of their own."""
    return next(
        (room.id for room in ref.state.layout.rooms if is_within(square, room.corners)), None
    )
