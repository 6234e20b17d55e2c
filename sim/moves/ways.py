"""Where a base of any shape fits without turning, and its shortest way there.

The base is shrunk to a disc, and everything else is spread by what was taken off it. A question
about the base is then one about its centre. The best place in some zones is the nearest point of
an outline or a side, or is where two outlines cross, so only those points are tried.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations, islice, pairwise, product

from basecontact.sim.moves.paths import Leg, Path, meeting_points, shortest_path
from basecontact.sim.moves.slides import slide
from basecontact.sim.moves.turns import Swing
from basecontact.sim.shapes.concave import nearest_piece
from basecontact.sim.shapes.contact import separation
from basecontact.sim.shapes.convex import Convex, curved, disc, hull
from basecontact.sim.shapes.plane import ORIGIN, Point, Vector, bearing, heading, rotation, vector
from basecontact.sim.shapes.stretches import total_length
from basecontact.sim.shapes.tolerance import TOLERANCE, TYPED_CONTACT
from basecontact.sim.space.table import Table

_SPECK = 1e-9  # the radius left to a base that is not round
_FAR = 1e6  # inches to the edges of the table on which paths are sought
_FAN = 30  # degrees between the extra places tried round an outline
_MOST_TRIES = 12  # places to which a path is sought
_SIDES = 24  # of the polygon that a path goes round in place of a curve
_STEP = 0.05  # inches by which a base backs along its path, to find room

Zone = Sequence[Convex]
"""The places at which a base is in or against any of some pieces. Get one from `Room.zone`."""


class Room:
    """The places that some obstacles leave for a base. `shape` is the base, about the origin."""

    def __init__(self, shape: Convex, obstacles: Iterable[Convex]) -> None:
        self._shape = shape
        self._radius = shape.rounding if shape.is_disc else _SPECK
        self._taken = list(self.zone(obstacles))
        self._box = cache(lambda piece: piece.bounds(self._radius + TOLERANCE))
        self._crossings = cache(self._where_outlines_cross)

    def zone(self, pieces: Iterable[Convex], gap: float = 0.0) -> Zone:
        """Where the base is within `gap` of any of the pieces."""
        parts = [part.grown(gap) for piece in pieces for part in piece.parts]
        if self._shape.is_disc:
            return parts
        return [_spread(part, own) for part in parts for own in self._shape.parts]

    def round(self, centre: Point, radius: float) -> Zone:
        """Where the base's centre is within `radius` of a point."""
        return [disc(centre, radius - self._radius)]  # negative for a ring smaller than the base

    def take(self, piece: Convex) -> None:
        """Add an obstacle."""
        self._taken += self.zone([piece])

    def fits(self, at: Point) -> bool:
        return not any(gap < -TOLERANCE / 2 for gap in self._gaps(self._taken, at))

    def is_in(self, zone: Zone, at: Point) -> bool:
        return any(gap <= TOLERANCE / 2 for gap in self._gaps(zone, at))

    def places(self, near: Point, *zones: Zone, on_rim: bool = False) -> Iterator[Vector]:
        """Places where it fits and is in every zone, nearest to a point first.

        With `on_rim`, only those on the outline of a zone are tried.
        """
        near, rims = vector(near), [piece for zone in zones for piece in zone]
        if self._is_free(near, zones):
            yield near
        rims, taken = (
            [p for p in pieces if all(any(self._may_meet(p, z) for z in zone) for zone in zones)]
            for pieces in (rims, self._taken)
        )
        points: list[Vector] = []
        if not on_rim:
            points += (point for piece in taken for point in self._square_to_sides(piece, near))
            rims, taken = [*rims, *taken], []
        pairs = chain(combinations(rims, 2), product(rims, taken))
        points += (point for piece in rims for point in self._places_against(piece, near))
        points += (point for pair in pairs for point in self._crossings(*pair))
        distinct = {(round(at.x, 7), round(at.y, 7)): at for at in reversed(points)}
        for _, at in sorted(distinct.items(), key=lambda p: (round(abs(p[1] - near), 7), p[0])):
            if self._is_free(at, zones):
                yield at

    def share_taken(self, centre: Point, radius: float) -> float:
        """The share of a ring, from 0 to 1, on which the base's centre would not fit."""
        probe, arcs = disc(vector(centre) + (radius, 0), self._radius), []
        for piece in self._taken:
            if separation(piece, disc(centre, radius + self._radius)).overlaps:
                swing, end = Swing(probe, piece, centre, 360), 0.0
                start = 0.0 if swing.gap(0) < -TOLERANCE else swing.entry(0.0)
                while start is not None and end < 360:
                    end = swing.exit(min(start + 1e-4, 360), 360)
                    arcs.append((start, end))
                    start = swing.entry(0.0, min(end + 1e-4, 360))
        return total_length(arcs) / 360

    def _is_free(self, at: Point, zones: Iterable[Zone]) -> bool:
        return self.fits(at) and all(self.is_in(zone, at) for zone in zones)

    def _gaps(self, pieces: Zone, at: Point) -> Iterator[float]:
        """To those that it may touch."""
        probe = disc(at, self._radius)
        near = (p for p in pieces if math.dist(p.centre, at) <= p.radius + self._radius + TOLERANCE)
        return (separation(piece, probe).gap for piece in near)

    def _may_meet(self, one: Convex, other: Convex) -> bool:
        return bool(self._box(one).intersects(self._box(other)))

    def _places_against(self, piece: Convex, near: Vector) -> Iterator[Vector]:
        """Places against a piece: the nearest to a point, and then a fan of others."""
        apart, outline = separation(piece, disc(near, self._radius)), piece.grown(self._radius)
        yield near - apart.normal * apart.gap
        step = _FAN // 3 if _is_curved(piece) else _FAN  # no crossings are found for a curve
        yield from (outline.furthest(heading(way)) for way in range(0, 360, step))

    def _square_to_sides(self, piece: Convex, near: Vector) -> Iterator[Vector]:
        """The nearest place along each flat side, since the nearest side of all may be no use."""
        if piece.is_disc or _is_curved(piece):
            return
        for start, end in pairwise((*piece.corners, piece.corners[0])):
            along = (end - start).normalized()
            if 0 < (inches := (near - start).dot(along)) < start.get_distance(end):
                out = -along.perpendicular() * (piece.rounding + self._radius)
                yield start + along * inches + out

    def _where_outlines_cross(self, one: Convex, other: Convex) -> list[Vector]:
        if _is_curved(one) or _is_curved(other) or not self._may_meet(one, other):
            return []
        return list(meeting_points(one.grown(self._radius), other.grown(self._radius)))


class Ways(Room):
    """The paths of a base that goes round `blockers`, and ends clear of those and of `others`.

    It must start clear of the blockers. `allows` may forbid a path for any other reason.
    """

    def __init__(
        self,
        base: Convex,
        blockers: Sequence[Convex],
        others: Iterable[Convex] = (),
        allows: Callable[[Path], bool] = lambda _: True,
    ) -> None:
        self.start, self._allows = base.centre, allows
        self._curves: dict[Convex, Convex] = {}
        """The curve that each polygon stands for."""
        super().__init__(base.shifted(-base.centre), (*blockers, *others))
        self._table = Table(2 * _FAR, 2 * _FAR, (-_FAR, -_FAR))
        self._table.place("base", disc(self.start, self._radius))
        for place, piece in enumerate(self.zone(blockers)):
            # As a base, since a slide may leave terrain that it starts on the edge of.
            self._table.place(str(place), piece.shifted(ORIGIN))

    def zone(self, pieces: Iterable[Convex], gap: float = 0.0) -> Zone:
        """A curve becomes a polygon: one that holds it or, with a gap, one that it holds."""
        return [self._polygon(p, gap > 0) if p.curve else p for p in super().zone(pieces, gap)]

    def path(self, goal: Point | Zone, limit: float = math.inf) -> Path | None:
        """The shortest to a point or a zone, whether or not the base could end there."""
        return shortest_path(self._table, "base", goal, lambda _: True, limit) if goal else None

    def straight(self, way: Vector, limit: float) -> Path:
        """Along a unit vector, until it meets a blocker."""
        path = slide(self._table, "base", bearing(ORIGIN, way), limit, near=0)
        length = next((met.distance for met in path if met.enters), limit)
        legs = [Leg(self.start, self.start + way * length)] if length > TOLERANCE else []
        return Path(self.start, tuple(legs))

    def straight_at(self, zone: Zone) -> Path:
        """Towards the nearest point of a zone, until it meets a blocker."""
        apart = nearest_piece(zone, disc(self.start, self._radius))
        return self.straight(-apart.normal, max(apart.gap, 0.0))

    def into(self, limit: float, zone: Zone, *also: Zone) -> Path | None:
        """The shortest of at most `limit` inches that ends in every zone."""
        within = disc(self.start, self._radius + min(limit, _FAR))
        zone = [piece for piece in zone if separation(piece, within).gap <= TOLERANCE]
        if not all(also) or (direct := self.path(zone, limit)) is None:
            return None
        if self._may_end(direct, also) and (closed := self._onto_curve(direct, zone, limit)):
            return closed
        best = None
        for at in islice(self.places(self.start, zone, *also, on_rim=True), _MOST_TRIES):
            if self.start.get_distance(at) > limit + TOLERANCE:
                break
            path = self.path(at, limit)
            if path and self._allows(path) and (path := self._onto_curve(path, zone, limit)):
                best, limit = path, path.length - 2 * TOLERANCE
        return best

    def nearest(self, to: Point, limit: float, *zones: Zone) -> Path | None:
        """The path of at most `limit` inches that ends in every zone, and nearest to a point."""
        places = self.places(to, self.round(self.start, limit), *zones)
        paths = (self.path(at, limit) for at in islice(places, 4 * _MOST_TRIES))
        return next((path for path in paths if path and self._allows(path)), None)

    def along(self, path: Path, limit: float, *zones: Zone) -> Path | None:
        """As much of a path as is within `limit`, and ends in every zone."""
        far = near = min(limit, path.length)
        while not self._may_end(_cut_short(path, near), zones):
            if not near:
                return None
            far, near = near, max(near - _STEP, 0.0)
        while far - near > TOLERANCE / 10:
            middle = (near + far) / 2
            is_clear = self._may_end(_cut_short(path, middle), zones)
            near, far = (middle, far) if is_clear else (near, middle)
        return _cut_short(path, near)

    def _polygon(self, curve: Convex, is_inside: bool) -> Convex:
        """It touches the curve nearest to the start, so that a straight path to it is exact."""
        apart = separation(curve, disc(self.start))
        if is_inside:
            return hull((*curve.outline(_SIDES), apart.line[0]))
        turn = bearing(ORIGIN, apart.normal)
        polygon = curve.turned(ORIGIN, -turn).polygon_round(_SIDES).turned(ORIGIN, turn)
        self._curves[polygon] = curve
        return polygon

    def _onto_curve(self, path: Path, zone: Zone, limit: float) -> Path | None:
        """A path that ends against a polygon, carried on to the curve inside it if it can be."""
        if not any(piece in self._curves for piece in zone):
            return path
        apart = nearest_piece([self._curves.get(p, p) for p in zone], disc(path.end, self._radius))
        if apart.gap <= TOLERANCE / 2:
            return path
        step = Leg(path.end, path.end - apart.normal * apart.gap)
        gaps = self._gaps([self._curves.get(piece, piece) for piece in self._taken], step.end)
        if path.length + step.length > limit + TOLERANCE or min(gaps, default=0) < -TOLERANCE:
            return None
        return Path(path.start, (*path.legs, step))

    def _may_end(self, path: Path, zones: Iterable[Zone]) -> bool:
        is_inside = all(self.is_in(zone, path.end) for zone in zones)
        return is_inside and (not path.legs or (self.fits(path.end) and self._allows(path)))


def kept_from(base: Convex, pieces: Iterable[Convex], gap: float) -> Iterator[Convex]:
    """The pieces as blockers that a base keeps `gap` from, or if it starts nearer, gets no nearer.

    One that the base starts in is left out, so that it can leave.
    """
    for piece in pieces:
        if (now := separation(piece, base).gap) >= -TYPED_CONTACT - TOLERANCE:
            yield piece.grown(max(min(gap, now), -piece.rounding))


def _is_curved(piece: Convex) -> bool:
    return bool(piece.curve) or len(piece.corners) >= _SIDES


def _cut_short(path: Path, inches: float) -> Path:
    legs = []
    for leg in path.legs:
        if inches <= 1e-9:
            break
        share = min(inches / leg.length, 1.0)
        if leg.pivot is None:
            legs.append(Leg(leg.start, leg.start.interpolate_to(leg.end, share)))
        else:
            angle = leg.angle * share
            legs.append(Leg(leg.start, rotation(leg.pivot, angle)(leg.start), leg.pivot, angle))
        inches -= leg.length
    return Path(path.start, tuple(legs))


def _spread(piece: Convex, part: Convex) -> Convex:
    """The places of a base's centre at which a part of it overlaps the piece."""
    rounding = piece.rounding + part.rounding
    if piece.curve or part.curve:
        return curved(lambda way: piece.core(way) - part.core(-way)).grown(rounding)
    return hull((corner - own for corner in piece.corners for own in part.corners), rounding)
