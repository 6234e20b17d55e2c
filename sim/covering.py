"""The search behind `placing`: branch and bound over the ways in which a template can move.

No gap changes faster than the template moves. So the gaps at the middle of a range of settings
bound what can be covered anywhere in it, and a range that cannot beat the best so far is dropped.
"""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, product
from typing import Generic, NamedTuple, TypeVar

from basecontact.sim.concave import nearest_piece
from basecontact.sim.convex import Convex, hull
from basecontact.sim.plane import heading, vector
from basecontact.sim.templates import Circle, Cluster, Teardrop
from basecontact.sim.tolerance import TOLERANCE

T = TypeVar("T", bound=Circle | Cluster | Teardrop)
Setting = tuple[float, ...]

_FINEST = 0.005
_MOST_RANGES = 5000
_COMFORTABLE = 0.1
_NUDGES = (0.2, 0.1, 0.1, 0.05, 0.05, 0.02, 0.02, 0.01)


class Goal(NamedTuple):
    wanted: Sequence[Convex]
    barred: Sequence[Convex] = ()


@dataclass(frozen=True)
class Placing(Generic[T]):
    template: T
    covers: int
    is_proven: bool
    """Whether the search was finished, so that only a hair's breadth could cover more."""


class Freedom(NamedTuple):
    """One way in which a template can move."""

    low: float
    high: float
    inches: float = 1.0
    """The most that any part of it moves for a change of 1."""


class _Range(NamedTuple):
    freedoms: tuple[Freedom, ...]
    certain: int
    """How many bases are covered throughout it. The next two hold those still in doubt."""
    wanted: Sequence[Convex]
    barred: Sequence[Convex]


def search(
    lay: Callable[[Setting], T],
    freedoms: Sequence[Freedom],
    goal: Goal,
    preferred: Iterable[Setting] = (),
    room: Callable[[T], float] = lambda _: math.inf,
) -> Placing[T] | None:
    """The best legal placing, if there is one. A preferred setting wins a tie.

    `room` is by how many inches a placing keeps any other limits, and is negative if it does not.
    """
    hunt = _Hunt(lay, goal, room)
    for setting in preferred:
        hunt.offer(setting)
    to_beat = hunt.covers
    is_proven = hunt.divide(tuple(freedoms))
    if hunt.best is None:
        return None
    if hunt.covers > to_beat:
        hunt.ease(hunt.best, freedoms)
    return Placing(lay(hunt.best), hunt.covers, is_proven)


class _Hunt(Generic[T]):
    def __init__(self, lay: Callable[[Setting], T], goal: Goal, room: Callable[[T], float]) -> None:
        self._lay, self._goal, self._room = lay, goal, room
        self._rough = Goal(*([*map(_sketched, each)] for each in (goal.wanted, goal.barred)))
        self.best: Setting | None = None
        self.covers = -1

    def offer(self, setting: Setting, wins_ties: bool = False) -> None:
        """Keep a setting if, measured exactly, it is legal and better."""
        template = self._lay(setting)
        pieces, rough = template.pieces(), _gauge(template)

        def gaps(bodies: Sequence[Convex], sketches: Sequence[Convex]) -> Iterator[float]:
            for body, sketch in zip(bodies, sketches, strict=True):
                gap = rough(sketch)
                yield gap if body.is_disc else nearest_piece(pieces, body).gap

        clear = all(gap > TOLERANCE for gap in gaps(self._goal.barred, self._rough.barred))
        if clear and self._room(template) >= -TOLERANCE:
            covers = sum(gap < -TOLERANCE for gap in gaps(self._goal.wanted, self._rough.wanted))
            if covers + wins_ties > self.covers:
                self.best, self.covers = setting, covers

    def divide(self, freedoms: tuple[Freedom, ...]) -> bool:
        """Halve the most promising range until none is left. Says whether it got that far."""
        order, whole = count(), _Range(freedoms, 0, self._rough.wanted, self._rough.barred)
        waiting = [(0, next(order), whole)]
        for _ in range(_MOST_RANGES):
            while waiting and _most(waiting[0][2]) <= self.covers:
                heapq.heappop(waiting)
            if not waiting:
                return True
            promise, halves = self._look_at(heapq.heappop(waiting)[2])
            for half in halves:
                heapq.heappush(waiting, (-promise, next(order), half))
        return False

    def ease(self, setting: Setting, freedoms: Sequence[Freedom]) -> None:
        """Nudge a setting away from close calls, so that a player could lay it by hand."""
        for inches in _NUDGES:
            steps = [(0, -inches / f.inches, inches / f.inches) for f in freedoms]
            moves = (zip(setting, step, strict=True) for step in product(*steps))
            setting = max((tuple(a + b for a, b in move) for move in moves), key=self._comfort)
            if self._comfort(setting)[1] >= _COMFORTABLE:
                break
        self.offer(setting, wins_ties=True)

    def _look_at(self, span: _Range) -> tuple[int, list[_Range]]:
        middle = tuple((f.low + f.high) / 2 for f in span.freedoms)
        reaches = [(f.high - f.low) / 2 * f.inches for f in span.freedoms]
        template, reach = self._lay(middle), sum(reaches)
        gauge, room = _gauge(template), self._room(template)
        barred = [(gauge(body), body) for body in span.barred]
        room = min([room, *(gap for gap, _ in barred)])
        if room < -reach:
            return 0, []
        wanted = [(gauge(body), body) for body in span.wanted]
        here = span.certain + sum(gap < -TOLERANCE for gap, _ in wanted)
        if room >= 0 and here > self.covers:
            self.offer(middle)
        narrowed = _Range(
            span.freedoms,
            span.certain + sum(gap < -reach for gap, _ in wanted),
            [body for gap, body in wanted if -reach <= gap < reach],
            [body for gap, body in barred if gap <= reach],
        )
        if reach < _FINEST:
            return 0, []
        return here + _most(narrowed), _halves(narrowed, reaches.index(max(reaches)))

    def _comfort(self, setting: Setting) -> tuple[int, float]:
        template = self._lay(setting)
        gauge = _gauge(template)
        room = min([self._room(template), *map(gauge, self._rough.barred)])
        gaps = [gauge(body) for body in self._rough.wanted]
        covers = sum(gap < -TOLERANCE for gap in gaps) if room >= 0 else -1
        return covers, min(_COMFORTABLE, room, *map(abs, gaps))


def _most(span: _Range) -> int:
    return span.certain + len(span.wanted)


def _halves(span: _Range, axis: int) -> list[_Range]:
    before, cut, after = span.freedoms[:axis], span.freedoms[axis], span.freedoms[axis + 1 :]
    middle = (cut.low + cut.high) / 2
    parts = cut._replace(high=middle), cut._replace(low=middle)
    return [span._replace(freedoms=(*before, part, *after)) for part in parts]


def _sketched(body: Convex) -> Convex:
    """A shape that pymunk can be asked about directly."""
    return hull(body.outline()) if body.curve else body


def _gauge(template: Circle | Cluster | Teardrop) -> Callable[[Convex], float]:
    """A quick measure of the gap to a base, which is exact for a round one."""
    if isinstance(template, Teardrop):
        return _teardrop_gauge(template)
    circles = template.circles if isinstance(template, Cluster) else (template,)
    return lambda body: min(body.shape.point_query(c.at).distance - c.diameter / 2 for c in circles)


def _teardrop_gauge(drop: Teardrop) -> Callable[[Convex], float]:
    """A teardrop is a run of growing discs along its axis, so ask the one nearest to the base."""
    axis, length = heading(drop.direction), drop.length - (drop.width + drop.tip) / 2
    start, growth = vector(drop.at) + axis * (drop.tip / 2), (drop.width - drop.tip) / 2 / length
    lean = growth / math.sqrt(1 - growth**2)

    def gap(body: Convex) -> float:
        nearest = body.centre
        for _ in range(1 if body.is_disc else 4):
            offset = nearest - start
            along = min(max(offset.dot(axis) + lean * abs(offset.cross(axis)), 0), length)
            found = body.shape.point_query(start + axis * along)
            if found.distance < 0:
                break
            nearest = found.point
        return found.distance - drop.tip / 2 - growth * along

    return gap
