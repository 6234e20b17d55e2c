"""A base carried along waypoints, without turning: what it passes over, and where."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from basecontact.sim.moves.slides import Encounter, slide
from basecontact.sim.shapes.concave import nearest_piece
from basecontact.sim.shapes.contact import Separation, first_contact, separation, way_out
from basecontact.sim.shapes.convex import Convex
from basecontact.sim.shapes.plane import Point, bearing, heading, scatter, vector
from basecontact.sim.shapes.stretches import Stretch, joined
from basecontact.sim.shapes.tolerance import NEAR_MISS, TOLERANCE, nearest_first, round_up
from basecontact.sim.space.table import Table, Thing, Which


class Leg(NamedTuple):
    start: Point
    outline: Convex
    direction: float
    length: float
    after: float
    """How much of the track comes before it."""

    @property
    def swept(self) -> Convex:
        return self.outline.swept(heading(self.direction) * self.length)


class OnTrack(NamedTuple):
    """Something on a track, or close to it."""

    thing: Thing
    apart: Separation
    """Where the track goes deepest into it, or comes nearest."""
    at_start: float
    """The gap to it before the base sets off."""
    distance: float
    """How far the base has gone when it first touches it; the whole length if it never does."""


class Track:
    """The ground that a base covers along a path.

    `outline` is the base at the first of `points`.
    """

    def __init__(self, outline: Convex, points: Sequence[Point]) -> None:
        self.outline, self.points = outline, tuple(points)
        self.legs: list[Leg] = []
        self.length = 0.0
        for start, end in pairwise(map(vector, points)):
            if (length := start.get_distance(end)) > TOLERANCE:
                there = outline.shifted(start - points[0])
                self.legs.append(Leg(start, there, bearing(start, end), length, self.length))
                self.length += length

    def at(self, distance: float) -> Point:
        """Where the base is after going that far."""
        for leg in reversed(self.legs):
            if leg.after <= distance:
                return scatter(leg.start, leg.direction, distance - leg.after)
        return self.points[0]

    def between(self, start: float, end: float) -> tuple[Point, ...]:
        """The waypoints of a part of it, with both ends."""
        corners = (leg.start for leg in self.legs if start < leg.after < end)
        return (self.at(start), *corners, self.at(end))

    def strides(self, pace: float) -> list[Stretch]:
        """The track cut into lengths of `pace`, with whatever is left as the last."""
        starts = (pace * stride for stride in range(round_up(self.length / pace)))
        return [(start, min(start + pace, self.length)) for start in starts]

    def clearance(self, piece: Convex) -> Separation:
        """The gap at the nearest, or the depth at the deepest."""
        sweeps = [leg.swept for leg in self.legs] or [self.outline]
        return min((separation(piece, sweep) for sweep in sweeps), key=lambda apart: apart.gap)

    def inside(self, pieces: Iterable[Convex]) -> list[Stretch]:
        """Each unbroken stretch over which the base overlaps any of the pieces."""
        parts = (part for piece in pieces for part in piece.parts)
        return joined(stretch for part in parts for stretch in self._inside(part))

    def encounters(self, table: Table, model: str, which: Which) -> list[Encounter]:
        """What a model would meet or nearly meet on each leg in turn, as for a slide."""
        slides = (
            slide(table, model, leg.direction, leg.length, which, start=leg.outline)
            for leg in self.legs
        )
        return [met for found in slides for met in found]

    def crossings(self, table: Table, which: Which) -> list[OnTrack]:
        """The chosen things that it enters or misses by under 1", in the order met."""
        sweeps = [leg.swept for leg in self.legs]
        near = {thing for sweep in sweeps for thing in filter(which, table.near(sweep, NEAR_MISS))}
        found = []
        for thing in near:
            apart = min((nearest_piece(thing.pieces, s) for s in sweeps), key=lambda a: a.gap)
            if apart.gap < NEAR_MISS:
                at_start = nearest_piece(thing.pieces, self.outline).gap
                reached = self._reaches(thing) if at_start > 0 else 0.0
                found.append(OnTrack(thing, apart, at_start, reached))
        return nearest_first(found, lambda met: met.distance, lambda met: met.thing.id)

    def _reaches(self, thing: Thing) -> float:
        for leg in self.legs:
            way = heading(leg.direction)
            contacts = (first_contact(leg.outline, part, way, leg.length) for part in thing.pieces)
            if met := [contact for contact in contacts if contact is not None]:
                return leg.after + min(met)
        return self.length

    def _inside(self, piece: Convex) -> Iterator[Stretch]:
        for leg in self.legs:
            way = heading(leg.direction)
            for part in leg.outline.parts:
                if separation(piece, part.swept(way * leg.length)).overlaps:
                    enter = 0.0
                    if separation(piece, part).gap > 0:
                        enter = first_contact(part, piece, way, leg.length) or 0.0
                    yield leg.after + enter, leg.after + min(way_out(part, piece, way), leg.length)
