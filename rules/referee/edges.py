"""Owning up when a table edge that nobody gave may have decided a ruling."""

from collections.abc import Iterator, Sequence

from basecontact import sim
from basecontact.rules import events, words
from basecontact.rules.state import State


def guessed_edges(centred: str | None, state: State, log: Sequence[events.Event]) -> Iterator[str]:
    """`centred` is the model that was put at the centre of the table for want of a position."""
    if centred is None:
        return
    laid = (e.template for e in log if isinstance(e, events.MarkerPlaced | events.MarkerMoved))
    moved = (state.models[e.model].outline for e in log if isinstance(e, events.Moved))
    width, height = state.layout.width, state.layout.height
    for piece in (*(piece for template in laid for piece in template.pieces()), *moved):
        left, low, right, high = piece.bounds()
        if min(left, low, width - right, height - high) < sim.TYPED_CONTACT:
            yield (
                f"The table's edge is a guess: {centred} was put at the centre of a table "
                f"{words.inches(width)} by {words.inches(height)}. "
                "Give its `at`, or a larger `table`."
            )
            return
