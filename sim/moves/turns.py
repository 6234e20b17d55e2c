"""Turning a base about any point: all that it meets, and all that it nearly meets.

No point of a piece moves faster than its furthest corner, so the gap to an obstacle says how far
the piece can safely turn. Each pair is followed in such strides, which cannot pass through a wall
however thin. Every dip in the gap is then searched to its bottom.
"""

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product

from basecontact.sim.moves.slides import Encounter, deepest_allowed, in_order_met
from basecontact.sim.shapes.contact import Separation, separation
from basecontact.sim.shapes.convex import Convex, hull
from basecontact.sim.shapes.plane import Point, bearing, heading, rotation, vector
from basecontact.sim.shapes.solving import last_clear, lowest
from basecontact.sim.shapes.tolerance import NEAR_MISS, TOLERANCE
from basecontact.sim.space.table import Table, Thing, Which

_SHORTEST_STRIDE = 0.02  # inches
_ROUGH_SIDES = 16
_LONGEST_STRIDE = 30.0  # degrees, so that no stride holds two dips


def turn(
    table: Table,
    model: str,
    pivot: Point,
    angle: float,
    which: Which | None = None,
    near: float = NEAR_MISS,
    start: Convex | None = None,
) -> list[Encounter]:
    """As `slide`, for a turn of `angle` degrees, anticlockwise if positive.

    Terrain that the base's centre starts in is met only if it leaves and comes to it again.
    """
    start = start or table[model].outline
    things = filter(table.level_with(model, which), table.near(_reach(start, pivot, angle), near))
    return in_order_met(_encounter(thing, start, pivot, angle, near) for thing in things)


class Swing:
    """One piece that turns past another. Its progress is in degrees, from 0 whichever way."""

    def __init__(self, part: Convex, piece: Convex, pivot: Point, angle: float) -> None:
        self._part, self._piece, self._pivot = part, piece, pivot
        self._sign, self.end = math.copysign(1, angle), abs(angle)
        arm = max(map(vector(pivot).get_distance, part.corners))
        if part.curve:
            arm = part.centre.get_distance(pivot) + part.radius
        self._pace = max(math.radians(arm), 1e-12)
        """The most inches that the gap can change by in a degree."""

    def apart(self, progress: float) -> Separation:
        return separation(self._piece, self._part.turned(self._pivot, self._sign * progress))

    def gap(self, progress: float) -> float:
        return self.apart(progress).gap

    def _rough_gap(self, progress: float) -> float:
        """Never more than the gap, and exact near contact. A curve is slow to measure exactly."""
        if self._part.curve or self._piece.curve:
            part, piece = self._polygons
            gap = separation(piece, part.turned(self._pivot, self._sign * progress)).gap
            if gap > 2 * _SHORTEST_STRIDE:
                return gap
        return self.gap(progress)

    @cached_property
    def _polygons(self) -> tuple[Convex, Convex]:
        return self._part.polygon_round(_ROUGH_SIDES), self._piece.polygon_round(_ROUGH_SIDES)

    def entry(self, allowed: float, after: float = 0.0) -> float | None:
        """Where it first goes deeper than `allowed`, which is 0 or less."""
        clear, limit = after, allowed - TOLERANCE
        for before, progress, gap, beyond in self._strides(after, allowed):
            inside = progress if gap < limit else None
            if inside is None and beyond is not None:
                bottom = lowest(self.gap, before, beyond, 1e-7 / self._pace)
                inside = bottom if self.gap(bottom) < limit else None
            if inside is not None:
                clear = clear if clear < inside else before
                return last_clear(lambda at: self.gap(at) - allowed, clear, inside, 1e-12)
            clear = progress
        return None

    def exit(self, inside: float, towards: float) -> float:
        """Where it is next clear, going from `inside` towards another progress."""
        while inside != towards:
            stride = max(-self.gap(inside), _SHORTEST_STRIDE) / self._pace
            ahead = min(max(towards, inside - stride), inside + stride)
            if self.gap(ahead) >= 0:
                return last_clear(self.gap, ahead, inside, 1e-12)
            inside = ahead
        return towards

    @cached_property
    def closest(self) -> tuple[float, float]:
        """The least gap or the greatest depth, and the progress at which that is."""
        samples = self._samples(self.gap)
        dips = [min(samples, key=lambda sample: round(sample[1], 9))[0]]
        for place, (_, gap) in enumerate(samples):
            before, beyond = samples[max(place - 1, 0)], samples[min(place + 1, len(samples) - 1)]
            if gap <= min(before[1], beyond[1]) and gap < max(before[1], beyond[1]) - 1e-9:
                dips.append(lowest(self.gap, before[0], beyond[0], 1e-7 / self._pace))
        return min(((self.gap(at), at) for at in dips), key=lambda dip: round(dip[0], 9))

    def least_seen(self, near: float) -> tuple[float, float]:
        """A quick and rough `closest`. It may overstate a gap, but hardly past `near`."""
        _, progress = min((gap, progress) for progress, gap in self._samples(self._rough_gap))
        if near <= (gap := self.gap(progress)) < 2 * near:  # a stride may have stepped over it
            stride = gap / self._pace
            before, beyond = max(progress - stride, 0), min(progress + stride, self.end)
            between = lowest(self._rough_gap, before, beyond, 0.1 / self._pace)
            return min((gap, progress), (self.gap(between), between))
        return gap, progress

    def _samples(self, gap: Callable[[float], float]) -> list[tuple[float, float]]:
        """Progress and gap, in strides that cannot pass contact unseen by more than 0.1"."""
        samples = [(0.0, gap(0.0))]
        while (progress := samples[-1][0]) < self.end:
            stride = max(abs(samples[-1][1]), 0.1) / self._pace
            progress = min(progress + min(stride, _LONGEST_STRIDE), self.end)
            samples.append((progress, gap(progress)))
        return samples

    def _strides(
        self, start: float, level: float
    ) -> Iterator[tuple[float, float, float, float | None]]:
        """Each sample's progress and gap, after the progress before it.

        Last comes the next progress, if the gap dips here so low that it could reach `level`.
        """
        before = here = start, self._rough_gap(start)
        while True:
            stride = max(here[1] - level, _SHORTEST_STRIDE) / self._pace
            ahead = min(here[0] + min(stride, _LONGEST_STRIDE), self.end)
            if here[1] < level - TOLERANCE:
                yield before[0], *here, None
            beyond = ahead, self._rough_gap(ahead)
            sides = before[1], beyond[1]
            dips = here[1] <= min(sides) and here[1] < max(sides) - 1e-9
            yield before[0], *here, ahead if dips and here[1] - level < _SHORTEST_STRIDE else None
            if ahead == here[0]:
                return
            before, here = here, beyond


def _encounter(
    thing: Thing, start: Convex, pivot: Point, angle: float, near: float
) -> Encounter | None:
    pairs = (
        pair for pair in product(start.parts, thing.pieces) if _may_near(*pair, pivot, angle, near)
    )
    if not (swings := [Swing(*pair, pivot, angle) for pair in pairs]):
        return None
    gaps = [swing.gap(0) for swing in swings]
    if thing.is_under(start):
        out = _way_out(swings)
        entries = [swing.entry(0.0, out) for swing in swings if out < swing.end]
    else:
        allowed = deepest_allowed(min(gaps))
        entries = [swing.entry(min(gap, allowed)) for swing, gap in zip(swings, gaps, strict=True)]
    entered = [entry for entry in entries if entry is not None]
    if entered:
        progress = min(entered)
    else:
        gap, progress = min(swing.least_seen(near) for swing in swings)
        if gap >= near or gap >= min(gaps) - TOLERANCE or thing.is_under(start):
            return None

    def measure() -> Separation:
        swing = min(swings, key=lambda swing: swing.closest[0])
        return swing.apart(swing.closest[1])

    there = start.turned(pivot, math.copysign(progress, angle))
    return Encounter(thing, bool(entered), progress, there, thing.pieces, measure, False)


def _way_out(swings: list[Swing]) -> float:
    progress = 0.0
    while inside := [s for s in swings if progress < s.end and s.gap(progress) < -TOLERANCE]:
        progress = max(swing.exit(progress, swing.end) for swing in inside)
    return progress


def _may_near(part: Convex, piece: Convex, pivot: Point, angle: float, near: float) -> bool:
    """Judged by the circles that hold them."""
    centre, other = part.centre, piece.centre
    round_to = math.copysign(1, angle) * (bearing(pivot, other) - bearing(pivot, centre)) % 360
    if round_to <= abs(angle):
        away = abs(centre.get_distance(pivot) - other.get_distance(pivot))
    else:
        away = min(map(other.get_distance, (centre, rotation(pivot, angle)(centre))))
    return away - part.radius - piece.radius <= near


def _reach(outline: Convex, pivot: Point, angle: float) -> Convex:
    """A shape whose box holds the whole turn."""
    centre, arm = outline.centre, outline.centre.get_distance(pivot)
    ahead = bearing(pivot, centre)
    passed = (
        way
        for way in range(0, 360, 90)
        if (way - ahead) * math.copysign(1, angle) % 360 <= abs(angle)
    )
    extremes = (heading(way) * arm + pivot for way in passed)
    return hull((centre, rotation(pivot, angle)(centre), *extremes), outline.radius)
