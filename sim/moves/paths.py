"""The shortest way for a round base to go round whatever is in its way.

The base is shrunk to a point, and each obstacle is grown by its radius. The shortest path then
runs along tangents between the circles at the obstacles' corners, and round those circles. Only
obstacles that some shorter path has run into are given circles, so a crowded table costs little.
"""

import heapq
import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, count, pairwise, product
from typing import NamedTuple, cast

from basecontact.sim.moves.slides import deepest_allowed
from basecontact.sim.moves.turns import Swing
from basecontact.sim.shapes.concave import nearest_piece
from basecontact.sim.shapes.contact import first_contact, separation
from basecontact.sim.shapes.convex import Convex, disc, hull
from basecontact.sim.shapes.plane import Point, Vector, bearing, rotation
from basecontact.sim.shapes.tolerance import TOLERANCE
from basecontact.sim.space.table import Table, Which

_OVAL_SIDES = 48
_BULGE = 1e-4  # inches by which the waypoints of a bend may lie outside it


class Leg(NamedTuple):
    """A straight run or, with a pivot, a bend of `angle` degrees about it."""

    start: Vector
    end: Vector
    pivot: Vector | None = None
    angle: float = 0.0

    @property
    def length(self) -> float:
        if self.pivot is None:
            return self.start.get_distance(self.end)
        return abs(math.radians(self.angle)) * self.start.get_distance(self.pivot)


class Path(NamedTuple):
    start: Vector
    legs: tuple[Leg, ...] = ()

    @property
    def length(self) -> float:
        return sum(leg.length for leg in self.legs)

    @property
    def end(self) -> Vector:
        return self.legs[-1].end if self.legs else self.start

    @property
    def points(self) -> list[Vector]:
        """Waypoints. Round a bend they follow its tangents, so that they never cut into it."""
        points = [self.start]
        for leg in self.legs:
            if leg.pivot is not None:
                arm = leg.start - leg.pivot
                widest = 2 * math.degrees(math.acos(abs(arm) / (abs(arm) + _BULGE)))
                step = leg.angle / (steps := math.ceil(abs(leg.angle) / widest))
                first = leg.pivot + arm / math.cos(math.radians(step / 2))
                points += (rotation(leg.pivot, step * (n + 0.5))(first) for n in range(steps))
            points.append(leg.end)
        return points


def shortest_path(
    table: Table,
    model: str,
    goal: Point | Sequence[Convex],
    blocks: Which,
    limit: float = math.inf,
) -> Path | None:
    """To put the base's centre on a point, or to bring its edge against any of some pieces.

    None if there is no way of at most `limit` inches. An oval is gone round as the polygon of
    48 sides that holds it.
    """
    base = table[model].outline
    if not base.is_disc:
        raise ValueError("only a round base finds its own path")
    if isinstance(goal[0], Convex):
        targets = [
            part.grown(base.rounding)
            for each in cast("Sequence[Convex]", goal)
            for part in each.parts
        ]
    else:
        targets = [disc(cast(Point, goal))]
    search, blocks = _Search(base, targets, limit), table.level_with(model, blocks)
    while path := search.shortest():
        bounds = (hull((leg.start, leg.end), _sag(leg)) for leg in path.legs)
        near = dict.fromkeys(t for b in bounds for t in table.near(b, base.rounding) if blocks(t))
        unknown = (piece for thing in near for piece in thing.pieces if not search.knows(piece))
        if not (met := [p for p in unknown if any(search.enters(leg, p) for leg in path.legs)]):
            break
        search.learn(met)
    return path


class _Circle(NamedTuple):
    centre: Vector
    radius: float
    """Positive for going round it anticlockwise, negative for clockwise, and 0 for a point."""
    sides: tuple[Vector, ...] = ()
    """At a polygon's corner, the ways to the corners next to it."""

    def is_passed_by(self, way: Vector) -> bool:
        """Whether a tangent in that direction clears the polygon, and not just this circle."""
        sign = math.copysign(1, self.radius)
        return all(sign * way.cross(side) > -1e-3 * abs(way) for side in self.sides)


class _Search:
    def __init__(self, base: Convex, targets: list[Convex], limit: float) -> None:
        self._base, self._targets, self._limit = base, targets, limit
        self._obstacles: dict[Convex, Convex] = {}
        """Each grown by the base's radius."""
        self._least_gap = cache(self._measure_least_gap)
        self._circles: list[_Circle] = []
        self._ends = [_Circle(target.centre, 0.0) for target in targets if not target.rounding]
        """A goal that is a point, and wherever a target's outline meets an obstacle's."""

    def knows(self, piece: Convex) -> bool:
        return piece in self._obstacles

    def learn(self, pieces: list[Convex]) -> None:
        for piece in pieces:
            grown = piece.polygon_round(_OVAL_SIDES).grown(self._least_gap(piece))
            self._obstacles[piece] = grown
            self._circles += _corner_circles(grown)
            crossings = (
                meeting_points(grown, target.polygon_round(_OVAL_SIDES)) for target in self._targets
            )
            self._ends += (_Circle(point, 0.0) for point in chain(*crossings))

    def enters(self, leg: Leg, piece: Convex) -> bool:
        gap = self._least_gap(piece)
        if _from_chord(piece.centre, leg) > piece.radius + gap + _sag(leg):
            return False
        if leg.pivot is None:
            return separation(piece, hull((leg.start, leg.end), gap)).overlaps
        return Swing(disc(leg.start, gap), piece, leg.pivot, leg.angle).entry(0.0) is not None

    def shortest(self) -> Path | None:
        """A*, which checks a leg against the obstacles only when it is next to be taken."""
        start, order, seen = self._base.centre, count(), set()
        waiting: list[tuple[float, int, _Circle | None, tuple[Leg, ...], int]]
        waiting = [(0.0, 0, _Circle(start, 0.0) if self._to_go(start) > TOLERANCE else None, (), 0)]
        while waiting:
            _, _, circle, legs, checked = heapq.heappop(waiting)
            if (arrival := (circle, legs[-1:])) in seen:
                continue
            if any(self.enters(leg, piece) for leg in legs[checked:] for piece in self._obstacles):
                continue
            seen.add(arrival)
            if circle is None:
                return Path(start, legs)
            here, gone = legs[-1].end if legs else start, Path(start, legs).length
            for onward, run in self._runs(circle):
                more = (*_bend(circle, here, run.start), run)
                least = gone + sum(leg.length for leg in more) + self._to_go(run.end)
                if least <= self._limit + TOLERANCE:
                    more = tuple(leg for leg in more if leg.length > 1e-9)
                    heapq.heappush(
                        waiting, (round(least, 9), next(order), onward, (*legs, *more), len(legs))
                    )
        return None

    def _runs(self, circle: _Circle) -> Iterator[tuple[_Circle | None, Leg]]:
        """Each tangent that leaves a circle, with the circle that it leads to; None is the goal."""
        for other in self._circles:
            if run := _tangent(circle, other):
                way = run.end - run.start
                if abs(way) < TOLERANCE or (circle.is_passed_by(way) and other.is_passed_by(way)):
                    yield other, run
        yield from ((None, run) for end in self._ends if (run := _tangent(circle, end)))
        for target in (target for target in self._targets if target.rounding):
            ring = target.polygon_round(_OVAL_SIDES).corners
            runs = (_tangent(circle, _Circle(corner, 0.0)) for corner in ring)
            ways = [(run.end - run.start).normalized() for run in runs if run and run.length]
            ways += (
                (b - a).perpendicular_normal() for a, b in pairwise((*ring, ring[0])) if a != b
            )
            for way in filter(circle.is_passed_by, ways):
                start = circle.centre - way.perpendicular() * circle.radius
                beyond = start.get_distance(target.centre) + target.radius
                if (length := first_contact(_probe(start), target, way, beyond)) is not None:
                    yield None, Leg(start, start + way * length)

    def _to_go(self, point: Vector) -> float:
        return max(nearest_piece(self._targets, _probe(point)).gap, 0.0)

    def _measure_least_gap(self, piece: Convex) -> float:
        """How far the base's centre must keep from a piece."""
        return self._base.rounding + deepest_allowed(separation(piece, self._base).gap)


def _probe(point: Vector) -> Convex:
    """Pymunk answers for a disc at once, where a bare point takes a Minkowski difference."""
    return disc(point, 1e-12)


def _corner_circles(piece: Convex) -> Iterator[_Circle]:
    ring = piece.corners
    for place, corner in enumerate(ring):
        beside = {ring[place - 1], ring[(place + 1) % len(ring)]} - {corner}
        sides = tuple((other - corner).normalized() for other in beside if piece.rounding > 0)
        yield from (_Circle(corner, piece.rounding * side, sides) for side in (1, -1))


def _sag(leg: Leg) -> float:
    """The furthest that it strays from the straight line between its ends."""
    radius = 0.0 if leg.pivot is None else leg.start.get_distance(leg.pivot)
    return radius * (1 - math.cos(math.radians(leg.angle / 2)))


def _from_chord(point: Vector, leg: Leg) -> float:
    (x, y), (east, north) = point - leg.start, leg.end - leg.start
    share = min(max((x * east + y * north) / (east**2 + north**2 or 1), 0), 1)
    return math.hypot(x - share * east, y - share * north)


def _tangent(start: _Circle, end: _Circle) -> Leg | None:
    between, step = end.centre - start.centre, end.radius - start.radius
    if abs(between) < TOLERANCE or abs(step) > abs(between) + TOLERANCE:
        return None
    way = between.normalized().rotated(-math.asin(min(max(step / abs(between), -1), 1)))
    left = way.perpendicular()
    return Leg(start.centre - left * start.radius, end.centre - left * end.radius)


def _bend(circle: _Circle, start: Vector, end: Vector) -> tuple[Leg, ...]:
    if not circle.radius or start.get_distance(end) < TOLERANCE:
        return ()
    sign = math.copysign(1, circle.radius)
    angle = sign * (sign * (bearing(circle.centre, end) - bearing(circle.centre, start)) % 360)
    return (Leg(start, end, circle.centre, angle),)


def meeting_points(one: Convex, other: Convex) -> Iterator[Vector]:
    """The points that are on both outlines."""
    if not other.rounding or separation(one, other).gap > TOLERANCE:
        return
    for first, second in product(_outline(one), _outline(other)):
        for point in _meetings(first, second):
            if all(abs(separation(each, _probe(point)).gap) < TOLERANCE for each in (one, other)):
                yield point


def _outline(piece: Convex) -> list[_Circle | Leg]:
    """The whole circles and lines on which a rounded polygon's outline lies."""
    ring, radius = piece.corners, piece.rounding
    sides = ((a, b, (a - b).perpendicular_normal() * radius) for a, b in pairwise((*ring, ring[0])))
    lines = [Leg(a + out, b + out) for a, b, out in sides if a != b]
    return [*(_Circle(corner, radius) for corner in ring), *lines]


def _meetings(one: _Circle | Leg, other: _Circle | Leg) -> list[Vector]:
    if isinstance(one, _Circle):
        if isinstance(other, Leg):
            return _meetings(other, one)
        # Two circles meet where either meets the line of their common chord.
        if not (away := one.centre.get_distance(other.centre)):
            return []
        way = (other.centre - one.centre) / away
        foot = one.centre + way * ((one.radius**2 - other.radius**2 + away**2) / (2 * away))
        return _meetings(Leg(foot, foot + way.perpendicular()), one)
    way = (one.end - one.start).normalized()
    if isinstance(other, Leg):
        across = other.end - other.start
        rate = way.cross(across)
        return [one.start + way * ((other.start - one.start).cross(across) / rate)] if rate else []
    foot = one.start + way * (other.centre - one.start).dot(way)
    square = other.radius**2 - foot.get_distance(other.centre) ** 2
    return [foot + way * (math.sqrt(max(square, 0)) * side) for side in (1, -1)]
