"""A base carried along straight legs, without turning: what it passes over, and where."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from basecontact.sim.concave import nearest_piece
from basecontact.sim.contact import Separation, first_contact
from basecontact.sim.convex import Convex, wrap
from basecontact.sim.plane import Point, Vector, vector
from basecontact.sim.table import Table, Thing, Which
from basecontact.sim.tolerance import NEAR_MISS, nearest_first


class Crossing(NamedTuple):
    """Something on a route, or close to it."""

    thing: Thing
    apart: Separation
    """Where the route goes deepest into it, or comes nearest."""
    at_start: float
    """The gap to it before the base sets off."""
    distance: float
    """How far the base has gone when it first touches it; the whole length if it never does."""


class Route(NamedTuple):
    base: Convex
    """Where it stands, on the first of the points."""
    points: tuple[Point, ...]

    @property
    def length(self) -> float:
        return sum(abs(leg) for _, leg in self._legs())

    def up_to(self, distance: float) -> tuple[Point, ...]:
        """The points of its first part."""
        points = [self.points[0]]
        for start, leg in self._legs():
            points.append(start + leg * min(distance / abs(leg), 1))
            if (distance := distance - abs(leg)) <= 0:
                break
        return tuple(points)

    def crossings(self, table: Table, which: Which) -> list[Crossing]:
        """The chosen things that it enters or misses by under 1", in the order met."""
        sweeps = [wrap(self._at(start), self._at(start + leg)) for start, leg in self._legs()]
        near = {thing for sweep in sweeps for thing in filter(which, table.near(sweep, NEAR_MISS))}
        found = []
        for thing in near:
            apart = min((nearest_piece(thing.pieces, s) for s in sweeps), key=lambda a: a.gap)
            if apart.gap < NEAR_MISS:
                at_start = nearest_piece(thing.pieces, self.base).gap
                reached = self._reaches(thing) if at_start > 0 else 0.0
                found.append(Crossing(thing, apart, at_start, reached))
        return nearest_first(found, lambda met: met.distance, lambda met: met.thing.id)

    def _legs(self) -> Iterator[tuple[Vector, Vector]]:
        ends = pairwise(map(vector, self.points))
        return ((start, end - start) for start, end in ends if start != end)

    def _at(self, point: Vector) -> Convex:
        return self.base.shifted(point - self.points[0])

    def _reaches(self, thing: Thing) -> float:
        gone = 0.0
        for start, leg in self._legs():
            mover, way = self._at(start), leg.normalized()
            contacts = (first_contact(mover, piece, way, abs(leg)) for piece in thing.pieces)
            if met := [contact for contact in contacts if contact is not None]:
                return gone + min(met)
            gone += abs(leg)
        return gone
