"""Giving a table to a scenario that has no edge, once an edit gives it coordinates."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from basecontact import sim
from basecontact.editing.edits import Edit
from basecontact.files.parsing import at
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.problems import KeyPath
from basecontact.rules.words import rounded

_NEAREST, _ROOM = 1, 12  # inches: the least gap to an edge, and the gap that is added


def shift_of(ruling: Ruling) -> sim.Vector:
    """How far everything must move to be on a table, since coordinates start from 0."""
    if ruling.start.layout.edges:
        return sim.ORIGIN
    lowest = (min(axis) for axis in zip(*_reach(ruling), strict=True))
    return sim.Vector(*(math.ceil(_ROOM - low) if low < _NEAREST else 0 for low in lowest))


def with_table_edges(data: Any, ruling: Ruling, edits: Sequence[Edit]) -> list[Edit]:
    """The edits, plus a large enough `table` if they add the scenario's first coordinates."""
    layout = ruling.start.layout
    if layout.edges or not any(_is_placing(path) and _has_point(new) for path, new in edits):
        return list(edits)
    shift, usual = shift_of(ruling), (layout.width, layout.height)
    highest = (max(axis) for axis in zip(*(p + shift for p in _reach(ruling)), strict=True))
    width, height = (
        math.ceil(side if high + _NEAREST <= side else high + _ROOM)
        for high, side in zip(highest, usual, strict=True)
    )
    # All else is measured from the first model, which would follow the table's centre.
    first = "models" if at(data, "models") else "units", 0, "at"
    pinned: Edit = first, [side / 2 for side in usual]
    return [
        (("table",), {"width": width, "height": height}),
        *(
            (path, _shifted(new, shift) if _is_placing(path) else new)
            for path, new in (pinned, *edits)
        ),
    ]


def _reach(ruling: Ruling) -> Iterator[sim.Vector]:
    """Two corners of the bounding box of everything, at every point in the ruling."""
    start, end = ruling.start, ruling.state
    templates = (
        *(piece.outline for piece in start.layout.terrain),
        *(e.template for e in ruling.every(events.MarkerPlaced)),
        *(marker.template for marker in (*end.markers.values(), *end.lifted.values())),
    )
    pieces = (
        *(piece for template in templates for piece in template.pieces()),
        *(model.outline for state in (start, end) for model in state.models.values()),
        *(
            end.models[move.model].base.placed(point, end.models[move.model].facing)
            for move in ruling.every(events.Moved)
            for point in move.path
        ),
    )
    for left, low, right, high in (piece.bounds() for piece in pieces):
        yield from (sim.Vector(left, low), sim.Vector(right, high))


def _is_placing(path: KeyPath) -> bool:
    """Whether a pair of numbers there is a place on the table. A hull's corners are not."""
    return {"dice", "base", "footprint"}.isdisjoint(path)


def _is_point(value: object) -> bool:
    match value:
        case [int() | float(), int() | float()]:
            return True
    return False


def _has_point(value: object) -> bool:
    if isinstance(value, dict):
        return any(_is_placing((key,)) and _has_point(each) for key, each in value.items())
    return _is_point(value) or (isinstance(value, list) and any(map(_has_point, value)))


def _shifted(value: Any, by: sim.Vector) -> Any:
    if _is_point(value):
        return [rounded(each + step, 6) for each, step in zip(value, by, strict=True)]
    if isinstance(value, dict):
        return {
            key: _shifted(each, by) if _is_placing((key,)) else each for key, each in value.items()
        }
    return [_shifted(each, by) for each in value] if isinstance(value, list) else value
