"""Flat line of sight: whether any straight line between two outlines misses all in between.

For one direction this is a matter of intervals: seen end on, both ends and every obstacle cover
a stretch, and sight needs a point in the first two and in none of the rest. The widest opening
changes with the direction at a known greatest rate, so whole ranges of directions can be ruled out.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from basecontact.sim.shapes.contact import separation
from basecontact.sim.shapes.convex import Convex
from basecontact.sim.shapes.plane import Point, Vector
from basecontact.sim.shapes.solving import lowest
from basecontact.sim.shapes.tolerance import NEAR_MISS, TOLERANCE
from basecontact.sim.sight.arrays import Array
from basecontact.sim.space.table import Thing

_FIRST_TRIES = 16
_MOST_TRIES = 1024  # in each round of narrowing
_NARROWEST = 1e-7  # inches


class FlatLine(NamedTuple):
    clearance: float
    ends: tuple[Point, Point]
    nearest: Thing | None


class View:
    """Lines from one convex piece to another, by their angle to the shortest one.

    Neither may overlap an obstacle.
    """

    def __init__(
        self, eye: Convex, seen: Convex, obstacles: Sequence[tuple[Thing, Convex]]
    ) -> None:
        self._eye, self._seen = eye, seen
        self._ahead = separation(eye, seen).normal
        self._obstacles = [
            (thing, piece, separation(eye, piece).normal, separation(piece, seen).normal)
            for thing, piece in obstacles
        ]

    def best(self) -> FlatLine:
        angle = 0.0
        if self._score(angle) < NEAR_MISS:
            low, high = self._widest(-math.pi / 2), self._widest(math.pi / 2)
            opening, angle = self._widest_opening(low, high)
            tries = {0.0, *(min(max(angle + step, low), high) for step in (-1e-4, 0, 1e-4))}
            if opening <= TOLERANCE:  # how deeply it is hidden need not be least there
                tries.update(np.linspace(low, high, _FIRST_TRIES + 1).tolist())
            angle = self._refined(sorted(tries))
        clearance, offset, nearest = self._clearest(angle)
        way = self._ahead.rotated(angle)
        ends = _rim(self._eye, way, offset, 1), _rim(self._seen, way, offset, -1)
        return FlatLine(clearance, ends, nearest)

    def _refined(self, tries: list[float]) -> float:
        place = max(range(len(tries)), key=lambda n: self._score(tries[n]))
        low, high = tries[max(place - 1, 0)], tries[min(place + 1, len(tries) - 1)]
        return max(
            (tries[place], lowest(lambda a: -self._score(a), low, high, 1e-10)), key=self._score
        )

    def _score(self, angle: float) -> float:
        return self._clearest(angle)[0] - 1e-9 * abs(angle)  # of equals, the most direct

    def _window(self, across: Vector) -> tuple[float, float]:
        """The offsets at which a line crosses both ends."""
        ends = self._eye, self._seen
        return max(-end.reach(-across) for end in ends), min(end.reach(across) for end in ends)

    def _widest(self, limit: float) -> float:
        """The furthest that a line can turn towards `limit` and still cross both ends."""
        fits = 0.0
        for _ in range(40):
            middle = (fits + limit) / 2
            low, high = self._window(self._ahead.rotated(middle).perpendicular())
            fits, limit = (middle, limit) if low <= high else (fits, middle)
        return fits

    def _widest_opening(self, low: float, high: float) -> tuple[float, float]:
        """The most that any line clears each obstacle by, and its angle."""
        pieces = [self._eye, self._seen, *(piece for _, piece, _, _ in self._obstacles)]
        rings = [piece.outline(720) if piece.curve else piece.corners for piece in pieces]
        corners = (
            np.array([c for ring in rings for c in ring])
            - (self._eye.centre + self._seen.centre) / 2
        )
        firsts = np.cumsum([0, *map(len, rings[:-1])])
        rounding = np.array([0.0 if piece.curve else piece.rounding for piece in pieces])
        from_eye, to_seen = (np.array([each[n] for each in self._obstacles]).T for n in (2, 3))

        def openings(angles: Array) -> Array:
            turned = angles + self._ahead.angle
            ways = np.stack((np.cos(turned), np.sin(turned)), axis=1)
            offsets = (ways[:, ::-1] * (-1, 1)) @ corners.T
            starts = np.minimum.reduceat(offsets, firsts, axis=1) - rounding
            ends = np.maximum.reduceat(offsets, firsts, axis=1) + rounding
            between = (ways @ from_eye > 0) & (ways @ to_seen > 0)
            window = starts[:, :2].max(1, keepdims=True), ends[:, :2].min(1, keepdims=True)
            widths = _openings(window, starts[:, 2:], ends[:, 2:], between)
            scores: Array = widths - 1e-9 * np.abs(angles)  # of equals, the most direct
            return scores

        rate = 2 * np.hypot(*corners.T).max()  # inches of clearance for each radian, at most
        half = (high - low) / (2 * _FIRST_TRIES)
        angles, best = low + half * np.arange(1, 2 * _FIRST_TRIES, 2), (-math.inf, 0.0)
        while len(angles):
            found = openings(angles)
            best = max(best, (float(found.max()), float(angles[found.argmax()])))
            if best[0] > NEAR_MISS - TOLERANCE or rate * half < _NARROWEST:
                break
            # Once a line is known to be clear, only a markedly better one is looked for elsewhere.
            worth = found + rate * half > max(1.01 * best[0], TOLERANCE)
            worth[found.argmax()] |= best[0] > 0
            kept = angles[np.argsort(-found)[: min(worth.sum(), _MOST_TRIES // 4)]]
            half /= 4
            angles = (kept[:, None] + half * np.array((-3, -1, 1, 3))).ravel()
        return best

    def _clearest(self, angle: float) -> tuple[float, float, Thing | None]:
        """The best line at this angle: its clearance, its offset, and what is nearest to it."""
        way = self._ahead.rotated(angle)
        across = way.perpendicular()
        low, high = self._window(across)
        shadows: list[tuple[float, float, Thing, Thing]] = []  # with the thing at each end
        in_between = [
            (-piece.reach(-across), piece.reach(across), thing)
            for thing, piece, from_eye, to_seen in self._obstacles
            if from_eye.dot(way) > 0 and to_seen.dot(way) > 0
        ]
        for start, end, thing in sorted(in_between, key=lambda shadow: shadow[:2]):
            first = last = thing
            if shadows and start <= shadows[-1][1] + TOLERANCE:
                start, before, first, other = shadows.pop()
                end, last = (end, thing) if end > before else (before, other)
            shadows.append((start, end, first, last))

        def at(offset: float) -> tuple[float, float, Thing | None]:
            gaps = [
                (start - offset, first) if start - offset >= offset - end else (offset - end, last)
                for start, end, first, last in shadows
            ]
            clearance, nearest = min([(NEAR_MISS, None), *gaps], key=lambda gap: gap[0])
            return clearance, offset, nearest

        slits = ((left[1] + right[0]) / 2 for left, right in pairwise(shadows))
        offsets = [(low + high) / 2, low, high, *(slit for slit in slits if low < slit < high)]
        return max(map(at, offsets), key=lambda line: line[0])


def _openings(window: tuple[Array, Array], starts: Array, ends: Array, counted: Array) -> Array:
    """For each row, the most that a point in the window lies outside every counted stretch.

    With the stretches in order of their middles, the best point has some first few to one side.
    """
    order = np.argsort(starts + ends, axis=1)
    starts = np.take_along_axis(np.where(counted, starts, 1e9), order, axis=1)
    ends = np.take_along_axis(np.where(counted, ends, -1e9), order, axis=1)
    far = np.full_like(window[0], 1e9)
    left = np.maximum.accumulate(np.hstack((-far, ends)), axis=1)
    right = np.minimum.accumulate(np.hstack((starts, far))[:, ::-1], axis=1)[:, ::-1]
    point = np.clip((left + right) / 2, *window)
    widest: Array = np.minimum(np.minimum(point - left, right - point).max(axis=1), NEAR_MISS)
    return widest


def _rim(piece: Convex, way: Vector, offset: float, side: int) -> Point:
    """Where the line at `offset` leaves a piece (`side` 1) or enters it (-1)."""
    across = way.perpendicular()
    ring = piece.outline()
    start = across * offset
    crossings = [
        a.interpolate_to(b, (offset - a.dot(across)) / (b - a).dot(across))
        for a, b in pairwise([*ring, ring[0]])
        if (a.dot(across) - offset) * (b.dot(across) - offset) < 0
    ]
    # A line through a corner crosses no side there, and one that only grazes crosses none at all.
    misses = [abs(corner.dot(across) - offset) for corner in ring]
    least = 0.0 if crossings else min(misses)
    crossings += (corner for corner, miss in zip(ring, misses, strict=True) if miss <= least)
    return start + way * side * max(point.dot(way) * side for point in crossings)
