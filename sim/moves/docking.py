"""Bringing a rectangle's front flush with a face: a run, one wheel, a run, and a closing turn.

Where it ends along the face and the length of the first run fix the rest in closed form. So those
two are sampled, with every offset at which bases line up, and each path is then tested exactly.
The work is done in the face's frame: the origin is its middle, and a docked box heads along +x.
"""

import cmath
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from basecontact.sim.moves.sweeps import Boxes, Flags, Numbers, Points, Turns, overlap
from basecontact.sim.shapes.contact import separation
from basecontact.sim.shapes.convex import Convex, curved
from basecontact.sim.shapes.plane import Point, Vector, bearing, heading, vector
from basecontact.sim.shapes.tolerance import TOLERANCE, TYPED_CONTACT

_RUN_STEP, _OFFSET_STEP = 0.1, 0.1  # inches
_MOST_STEPS = 160
_SIDES = 48  # of the polygon drawn round a curve
_SLACK = TOLERANCE / 10  # by which a box is shrunk, so that to touch is not to enter
_NO_ANGLE = 1e-9  # radians

Score = Callable[[Numbers], Numbers]
"""How good it is to end at each of some offsets. Nothing ends where that is 0."""


class Face(NamedTuple):
    middle: Point
    inwards: float
    """The direction in which a docked box heads."""
    length: float
    depth: float
    """Of the rectangle behind it."""
    radius: float = 0.0
    """For a disc, which is touched and not aligned with. `middle` is then its centre."""

    @classmethod
    def of_box(cls, box: Convex, side: int) -> "Face":
        """Sides count anticlockwise from the front."""
        start, end, behind = (box.corners[(side + n) % 4] for n in range(3))
        return cls((start + end) / 2, bearing(end, behind), abs(end - start), abs(behind - end))


class Docking(NamedTuple):
    """Lengths are in inches, and angles in degrees, anticlockwise."""

    before: float
    wheel: float
    """About the front corner on the side that it turns to."""
    after: float
    contact: Point
    closing: float
    """The box's turn about the contact."""
    yielding: float
    """The face's turn about the contact, for as much as the box could not turn."""
    offset: float
    """From the middle of the face, leftwards, to the middle of the box's front."""
    score: int
    touches: int
    """How many of the shunned it ends against."""

    @property
    def rank(self) -> tuple[int, float, int]:
        """The least is best. Equals may differ in their wheels."""
        return self.touches, round(abs(self.yielding), 1), -self.score


class _Paths(NamedTuple):
    before: Numbers
    wheel: Numbers
    after: Numbers
    offset: Numbers
    contact: Numbers
    """How far along the face."""

    def take(self, which: Flags) -> "_Paths":
        return _Paths(*(each[which] for each in self))


class _Obstacle(NamedTuple):
    name: str
    ring: Points
    slack: float


class Dock:
    """A search for ways from one place to one face."""

    def __init__(
        self,
        box: Convex,
        face: Face,
        obstacles: Mapping[str, Sequence[Convex]],
        score: Score,
        offsets: Iterable[float] = (),
        shunned: Collection[str] = (),
        may_yield: bool = False,
    ) -> None:
        """`offsets` are those where the score changes. `shunned` obstacles are best not touched."""
        self._face, self._score, self._shunned, self._may_yield = face, score, shunned, may_yield
        self._frame = complex(*heading(face.inwards))
        right, left, rear, _ = self._local(box.corners)
        self._front = (left + right) / 2
        self._width, self._depth = abs(left - right), abs(left - rear)
        self._heading = (left - rear) / self._depth
        self._exact = np.array(list(offsets), dtype=float)
        self._others = [
            _Obstacle(name, self._local(_polygon_round(piece)), _SLACK + _typed_depth(box, piece))
            for name, pieces in obstacles.items()
            for piece in pieces
        ]
        self.in_the_way: Counter[str] = Counter()
        """How many of the paths tried each obstacle has stopped. The face's own body is ''."""
        self.in_the_door: Counter[str] = Counter()
        """The same, for paths that reached the face and could not close."""

    @cached_property
    def offsets(self) -> Numbers:
        """All that are tried, with the highest scores first."""
        reach = (self._face.length + self._width) / 2
        beside = [
            edge
            for _, ring, _ in self._others
            if ring.real.min() < TOLERANCE and ring.real.max() > -self._depth
            for edge in (ring.imag.min() - self._width / 2, ring.imag.max() + self._width / 2)
        ]
        every = np.concatenate([self._exact, beside, _steps(-reach, reach, _OFFSET_STEP)])
        every = np.unique(every[np.abs(every) <= reach + _SLACK].round(10))
        ranked: Numbers = every[np.argsort(-self._score(every), kind="stable")]
        return ranked

    def best(self) -> Docking | None:
        """The one of least `rank` and, of those, with the least wheel."""
        straight = self._followed(np.zeros(1), np.zeros(1))
        scores, found = self._score(self.offsets), []
        top = scores == scores[0]
        # Most searches end with the first of these, and nearly all with the second.
        for offsets in (self.offsets[:0], self.offsets[top], self.offsets[~top]):
            paths = self._ending_at(offsets, self._runs) if offsets.size else straight
            if docking := self._best_of(paths):
                found.append(docking)
                if docking.rank <= (0, 0, -scores[0]):
                    break
        return min(found, key=lambda each: (each.rank, abs(each.wheel)), default=None)

    def at(self, offset: float) -> Docking | None:
        """The best that ends there, or where bases line up if that is as near as can be typed."""
        straight = self._followed(np.zeros(1), np.zeros(1))
        offsets = np.array([self._snapped(offset)])
        straight = straight.take(np.abs(straight.offset - offsets[0]) < TOLERANCE)
        return self._best_of(_joined(straight, self._ending_at(offsets, self._runs)))

    def following(self, before: float, wheel: float) -> Docking | None:
        """The one with this run and wheel. The wheel is trimmed as `at` trims an offset."""
        runs = np.array([before])
        paths = self._followed(runs, np.radians([wheel]))
        if wheel and paths.offset.size:
            trimmed = self._solved(np.array([self._snapped(paths.offset[0])]), runs)
            paths = _joined(paths, trimmed)
        return self._best_of(paths)

    def _snapped(self, offset: float) -> float:
        near = self._exact[np.abs(self._exact - offset) <= TYPED_CONTACT]
        return float(min(near, key=lambda each: abs(each - offset), default=offset))

    def _local(self, points: Iterable[Point]) -> Points:
        listed = np.array([complex(*point) for point in points])
        local: Points = (listed - complex(*self._face.middle)) / self._frame
        return local

    @cached_property
    def _obstacles(self) -> list[_Obstacle]:
        _, _, length, depth, radius = self._face
        ring = np.array([-0.5j, 0.5j, 0.5j, -0.5j]) * length + [0, 0, depth, depth]
        if radius:
            ring = radius * np.exp(2j * np.pi * np.arange(_SIDES) / _SIDES)
        return [*self._others, _Obstacle("", ring, _SLACK)]

    @cached_property
    def _runs(self) -> Numbers:
        """First runs, as far as the way ahead is clear. A short way is sampled twice as finely."""
        furthest = abs(self._front) + (self._face.length + self._width) / 2
        runs = _steps(0.0, furthest, _RUN_STEP)
        boxes = self._first_runs(runs)
        stopped = [overlap(boxes.shrunk(slack), ring) for _, ring, slack in self._obstacles]
        # One that is stopped is kept, so that its obstacle is named if no path is found.
        kept = int(np.count_nonzero(~np.any(stopped, axis=0))) + 1
        runs = runs[:kept]
        return _steps(0.0, runs[-1], _RUN_STEP / 2) if kept < _MOST_STEPS / 4 else runs

    def _first_runs(self, runs: Numbers) -> Boxes:
        headings = np.full(runs.size, self._heading)
        return Boxes(self._front + headings * runs, headings, self._width, self._depth + runs)

    def _pivots(self, runs: Numbers, sides: Numbers) -> Points:
        pivots: Points = self._front + self._heading * (runs + 0.5j * self._width * sides)
        return pivots

    def _ending_at(self, offsets: Numbers, runs: Numbers) -> _Paths:
        """With those that wheel exactly square, which need no room to close."""
        paths, square = self._solved(offsets, runs), -cmath.phase(self._heading)
        if abs(self._heading.imag) < _NO_ANGLE:
            return paths
        wheels = np.full(offsets.size, square)
        sides = np.sign(wheels)
        at_once = self._pivots(0 * offsets, sides).imag - sides * self._width / 2
        return _joined(paths, self._followed((offsets - at_once) / self._heading.imag, wheels))

    def _solved(self, offsets: Numbers, runs: Numbers) -> _Paths:
        """The wheels that lead to each offset, after each run."""
        grid = np.meshgrid(offsets, runs, [-1.0, 1.0], [-1.0, 1.0])
        offset, before, side, leading = (axis.ravel() for axis in grid)
        half, reach = self._width / 2, self._face.length / 2
        contact = np.clip(offset + leading * half, -reach, reach)
        to_contact = 1j * contact - self._pivots(before, side)
        aside = contact - offset - side * half
        squared = np.abs(to_contact) ** 2 - aside**2
        after = np.sqrt(np.maximum(squared, 0.0))
        way = to_contact * (after - 1j * aside)
        wheel = np.angle(way / self._heading)
        leads = leading > 0 if self._face.radius else leading * way.imag <= 0
        paths = _Paths(before, wheel, after - self._face.radius, offset, contact)
        return self._possible(paths.take((squared > 0) & leads & (side * wheel > _NO_ANGLE)))

    def _followed(self, before: Numbers, wheel: Numbers) -> _Paths:
        """Where each run and wheel leads."""
        half, reach = self._width / 2, self._face.length / 2
        side, way = np.sign(wheel), self._heading * np.exp(1j * wheel)
        front = self._pivots(before, side) - 1j * side * half * way
        leading_end = np.where(way.imag > 0, -1j, 1j) * reach
        aside = np.clip(((leading_end - front) / way).imag, -half, half)
        toucher = front + 1j * aside * way
        after = -toucher.real / np.maximum(way.real, _NO_ANGLE)
        contact = (toucher + after * way).imag
        paths = _Paths(before, wheel, after - self._face.radius, contact - aside, contact)
        return self._possible(paths.take(np.abs(contact) <= reach + _SLACK))

    def _possible(self, paths: _Paths) -> _Paths:
        forwards = (paths.before >= 0) & (paths.after >= -_SLACK)
        closes = (self._heading * np.exp(1j * paths.wheel)).real > _NO_ANGLE
        return paths.take(forwards & closes & (np.abs(paths.wheel) <= np.pi / 2 + _NO_ANGLE))

    def _boxes(self, paths: _Paths, angles: Numbers, runs: Numbers) -> Boxes:
        """Touching the face at some angles, and drawn out backwards over some runs."""
        way = np.exp(1j * angles)
        reach = 1j * (paths.contact - paths.offset) + self._face.radius
        return Boxes(1j * paths.contact - reach * way, way, self._width, self._depth + runs)

    def _arrivals(self, paths: _Paths) -> Numbers:
        angles: Numbers = np.angle(self._heading * np.exp(1j * paths.wheel))
        return angles

    def _clear(self, paths: _Paths) -> _Paths:
        """Those that reach the face."""
        runs, each = np.unique(paths.before, return_inverse=True)
        first, is_clear = self._first_runs(runs), np.ones(each.size, dtype=bool)
        starts = first._replace(depth=np.full(runs.size, self._depth)).take(each)
        pivots = self._pivots(paths.before, np.sign(paths.wheel))
        wheels = Turns(starts, pivots, paths.wheel, paths.before)
        last = self._boxes(paths, self._arrivals(paths), paths.after)
        for name, ring, slack in self._obstacles:
            stopped = overlap(first.shrunk(slack), ring)[each]
            stopped |= wheels.last_crossing(ring, slack) > 0
            left = is_clear & ~stopped
            stopped[left] = overlap(last.take(left).shrunk(slack), ring)
            self.in_the_way += Counter({name: int(np.count_nonzero(stopped & is_clear))})
            is_clear &= ~stopped
        return paths.take(is_clear)

    def _closed(self, paths: _Paths) -> tuple[_Paths, Numbers]:
        """Those that can end flush, and the angle at which each box then stands."""
        arrivals, level = self._arrivals(paths), np.zeros(paths.offset.size)
        if self._face.radius:
            return paths, arrivals
        # Opening the door from flush, the last thing crossed is the first met in closing it.
        doors = Turns(self._boxes(paths, level, level), 1j * paths.contact, arrivals, paths.offset)
        ajar = level
        for name, ring, slack in self._others:
            crossed = doors.last_crossing(ring, slack)
            self.in_the_door += Counter({name: int(np.count_nonzero(crossed))})
            ajar = np.maximum(ajar, crossed)
        # A box that is hemmed in can turn only as far as its slack lets it.
        ajar = np.where((ajar > 0) & (np.abs(arrivals) - ajar < TOLERANCE), np.abs(arrivals), ajar)
        angles, closes = np.copysign(ajar, arrivals), ajar == 0
        if self._may_yield and not closes.all():
            _, _, length, depth, _ = self._face
            body = Boxes(level + 0j, level - 1 + 0j, length, level + depth)
            turns = Turns(body, 1j * paths.contact, angles, paths.contact)
            closes = ~np.any([turns.last_crossing(o.ring, o.slack) for o in self._others], axis=0)
        return paths.take(closes), angles[closes]

    def _best_of(self, paths: _Paths) -> Docking | None:
        paths = paths.take(self._scores(paths) > 0)
        if not (paths.offset.size and (paths := self._clear(paths)).offset.size):
            return None
        paths, angles = self._closed(paths)
        if not angles.size:
            return None
        ends = self._boxes(paths, angles, 0 * angles).shrunk(-TOLERANCE)
        touches = np.zeros(angles.size)
        for name in self._shunned:
            touches += np.any([overlap(ends, o.ring) for o in self._others if o.name == name], 0)
        yielding = np.degrees(0 * angles if self._face.radius else angles)
        scores, wheels = self._scores(paths), np.abs(paths.wheel).round(9)
        n = np.lexsort((paths.before, wheels, -scores, np.abs(yielding).round(1), touches))[0]
        before, wheel, after, offset, along = (float(each[n]) for each in paths)
        contact = 1j * along - self._face.radius * cmath.exp(1j * angles[n])
        contact = contact * self._frame + complex(*self._face.middle)
        return Docking(
            before,
            math.degrees(wheel),
            max(after, 0.0),
            Vector(contact.real, contact.imag),
            math.degrees(angles[n] - self._arrivals(paths)[n]),
            float(yielding[n]),
            offset,
            int(scores[n]),
            int(touches[n]),
        )

    def _scores(self, paths: _Paths) -> Numbers:
        offsets, each = np.unique(paths.offset, return_inverse=True)
        return self._score(offsets)[each]


def wheel_towards(box: Convex, point: Point) -> float:
    """The wheel, in degrees, after which a box's centre line runs through a point."""
    right, left, rear, _ = box.corners
    ahead = (left - rear).normalized()
    side = math.copysign(1, ahead.cross(vector(point) - (left + right) / 2))
    arm = vector(point) - (left if side > 0 else right)
    beside = math.asin(min(abs(left - right) / 2 / max(abs(arm), TOLERANCE), 1.0))
    return side * max(math.degrees(side * ahead.get_angle_between(arm) + beside), 0.0)


def wheel_lengths(width: float, angle: float) -> tuple[float, float]:
    """The arc and the chord of the outer corner's way."""
    radians = math.radians(abs(angle))
    return width * radians, 2 * width * math.sin(min(radians, math.pi) / 2)


def _steps(start: float, end: float, step: float) -> Numbers:
    return np.linspace(start, end, min(math.ceil((end - start) / step), _MOST_STEPS) + 1)


def _joined(one: _Paths, other: _Paths) -> _Paths:
    return _Paths(*map(np.concatenate, zip(one, other, strict=True)))


def _typed_depth(box: Convex, piece: Convex) -> float:
    return min(max(-separation(piece, box).gap, 0.0), TYPED_CONTACT)


def _polygon_round(piece: Convex) -> Sequence[Vector]:
    """A curve becomes a polygon of its tangents, so that what clears the one clears the other."""
    if not (piece.curve or piece.rounding):
        return piece.corners
    return curved(piece.grown(_SLACK).furthest).polygon_round(_SIDES).corners
