"""Sliding a base in a straight line: all that it meets, and all that it nearly meets."""

from dataclasses import dataclass
from functools import cached_property

from basecontact.sim.concave import clearance, nearest_piece
from basecontact.sim.contact import Separation, first_contact, separation
from basecontact.sim.convex import Convex, wrap
from basecontact.sim.plane import Point, Vector, heading
from basecontact.sim.table import Table, Thing, Which
from basecontact.sim.tolerance import NEAR_MISS, TOLERANCE, nearest_first

_ABEAM = 1e-4
_TIES = {"base": 1, "terrain": 2, "edge": 3}


@dataclass(frozen=True)
class Encounter:
    """Something in or beside the path of a slide."""

    thing: Thing
    enters: bool
    """Whether the base would go into it. Brushing past, or leaving contact, is not entering."""
    distance: float
    """How far the base has gone when it touches the thing, or when it is nearest to it."""
    mover: Convex
    """The base at that moment."""
    path: Convex

    @property
    def contact(self) -> Point:
        return nearest_piece(self.thing.pieces, self.mover).line[0]

    @cached_property
    def apart(self) -> Separation:
        """The thing against the whole path: by how much it is in the way, or out of it."""
        return clearance(self.thing.pieces, self.path)


def slide(
    table: Table,
    model: str,
    direction: float,
    distance: float,
    which: Which | None = None,
    near: float = NEAR_MISS,
) -> list[Encounter]:
    """What a base would meet on its way, in order, if nothing stopped it.

    Things that it would miss by less than `near` are listed too, if it draws nearer to them.
    Terrain that it already stands in is not met.
    """
    start, way = table[model].outline, heading(direction)
    path = wrap(start, start.shifted(way * distance))
    others = (thing for thing in filter(which, table.near(path, near)) if thing is not table[model])
    found = (_encounter(thing, start, way, distance, path, near) for thing in others)
    # Of things met at the same moment, bases come first, then terrain, then the table's edge.
    return nearest_first(
        filter(None, found), lambda e: e.distance, lambda e: f"{_TIES[e.thing.kind]} {e.thing.id}"
    )


def _encounter(
    thing: Thing, start: Convex, way: Vector, distance: float, path: Convex, near: float
) -> Encounter | None:
    passing = [separation(piece, path) for piece in thing.pieces]
    nearest = min(passing, key=lambda apart: apart.gap)
    if nearest.gap >= near or (thing.kind == "terrain" and thing.is_under(start)):
        return None
    # A typed position may overlap a little, so only going deeper than at the start counts.
    at_start = nearest_piece(thing.pieces, start).gap
    entered = [apart.pieces[0] for apart in passing if apart.gap < min(at_start, 0) - TOLERANCE]
    if entered:
        contacts = (first_contact(start, piece, way, distance) for piece in entered)
        travel = min(distance if contact is None else contact for contact in contacts)
    elif nearest.gap < at_start - TOLERANCE:
        abreast = (nearest.line[1] - start.furthest(-nearest.normal)).dot(way)
        still_closing = nearest.normal.dot(way) < -_ABEAM
        travel = distance if still_closing else min(max(abreast, 0.0), distance)
    else:
        return None
    return Encounter(thing, bool(entered), travel, start.shifted(way * travel), path)
