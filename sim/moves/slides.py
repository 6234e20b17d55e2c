"""Sliding a base in a straight line: all that it meets, and all that it nearly meets."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from basecontact.sim.shapes.concave import clearance, nearest_piece
from basecontact.sim.shapes.contact import (
    Separation,
    earliest_contact,
    first_contact,
    separation,
    way_out,
)
from basecontact.sim.shapes.convex import Convex
from basecontact.sim.shapes.plane import Point, Vector, heading
from basecontact.sim.shapes.tolerance import NEAR_MISS, TOLERANCE, TYPED_CONTACT, nearest_first
from basecontact.sim.space.table import Table, Thing, Which

_ABEAM = 1e-4  # a gap that closes by less than this for each inch of a slide is at its least
_TIES = {"base": 1, "terrain": 2, "edge": 3}


@dataclass(frozen=True)
class Encounter:
    """Something in or beside the path of a slide."""

    thing: Thing
    enters: bool
    """Whether the base would go into it. Brushing past, or leaving contact, is not entering."""
    distance: float
    """How far the base has gone when it touches the thing, or when it is nearest to it.

    In inches for a slide, and in degrees for a turn.
    """
    mover: Convex
    """The base at that moment."""
    pieces: tuple[Convex, ...]
    """Those of the thing's that count."""
    measure: Callable[[], Separation]
    is_straight: bool = True

    @property
    def contact(self) -> Point:
        return nearest_piece(self.pieces, self.mover).line[0]

    @cached_property
    def apart(self) -> Separation:
        """The thing against the whole path: by how much it is in the way, or out of it."""
        return self.measure()


def in_order_met(found: Iterable[Encounter | None]) -> list[Encounter]:
    """Of things met at the same moment, bases come first, then terrain, then the table's edge."""
    return nearest_first(
        filter(None, found), lambda e: e.distance, lambda e: f"{_TIES[e.thing.kind]} {e.thing.id}"
    )


def deepest_allowed(at_start: float) -> float:
    """A typed position may overlap a little, so only going deeper than at the start counts."""
    return min(max(at_start, -TYPED_CONTACT), 0.0)


def slide(
    table: Table,
    model: str,
    direction: float,
    distance: float,
    which: Which | None = None,
    near: float = NEAR_MISS,
    start: Convex | None = None,
) -> list[Encounter]:
    """What a base would meet on its way, in order, if nothing stopped it.

    Things that it would miss by less than `near` are listed too, if it draws nearer to them.
    Terrain that its centre starts in is met only if it leaves and comes to it again.
    `start` asks about a slide from somewhere that the base has yet to reach.
    """
    start, way = start or table[model].outline, heading(direction)
    path = start.swept(way * distance)
    others = filter(table.level_with(model, which), table.near(path, near))
    return in_order_met(_encounter(thing, start, way, distance, path, near) for thing in others)


def _encounter(
    thing: Thing, start: Convex, way: Vector, distance: float, path: Convex, near: float
) -> Encounter | None:
    pieces = _after_leaving(thing, start, way, distance) if thing.is_under(start) else thing.pieces
    passing = (
        (part, separation(piece, swept))
        for part, swept in zip(start.parts, path.parts, strict=True)
        for piece in pieces
    )
    gaps = [(separation(a.pieces[0], part).gap, part, a) for part, a in passing if a.gap < near]
    if not gaps:
        return None
    at_start = min(gap for gap, _, _ in gaps)
    _, leading, nearest = min(gaps, key=lambda each: each[2].gap)
    allowed = deepest_allowed(at_start)
    entered = [
        (part, a.pieces[0]) for gap, part, a in gaps if a.gap < min(gap, allowed) - TOLERANCE
    ]
    if entered:
        contact = earliest_contact(entered, way, distance)
        travel = distance if contact is None else contact
    elif nearest.gap < at_start - TOLERANCE:
        abreast = (nearest.line[1] - leading.furthest(-nearest.normal)).dot(way)
        still_closing = nearest.normal.dot(way) < -_ABEAM
        travel = distance if still_closing else min(max(abreast, 0.0), distance)
    else:
        return None
    there = start.shifted(way * travel)
    return Encounter(thing, bool(entered), travel, there, pieces, lambda: clearance(pieces, path))


def _after_leaving(
    ground: Thing, start: Convex, way: Vector, distance: float
) -> tuple[Convex, ...]:
    """The pieces of the terrain under a base that it would reach only after coming out of it."""
    entries = ((first_contact(start, piece, way, distance), piece) for piece in ground.pieces)
    out, later = 0.0, []
    for entry, piece in sorted(((e, p) for e, p in entries if e is not None), key=lambda e: e[0]):
        if entry <= out + TOLERANCE:
            out = max(out, way_out(start, piece, way))
        else:
            later.append(piece)
    return tuple(later)
