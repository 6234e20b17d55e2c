"""From the pixels of a photograph to inches on the table.

A flat table and its picture are related by one homography. It is fitted, by least squares,
to points whose places are known and to rims whose radii are known. Its errors are carried on as a
fixed set of other fits, each as likely as the best one.
"""

import math
from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares

from basecontact.sim.shapes.contact import separation
from basecontact.sim.shapes.convex import Convex, disc
from basecontact.sim.shapes.plane import Point

Array = NDArray[Any]
RULER_POINTS = 5
"""A rim with this many points says something of the perspective."""
_WORST_CONDITION = 1e7


class Mark(NamedTuple):
    pixel: Point
    at: Point


class Rim(NamedTuple):
    pixels: Sequence[Point]
    radius: float


class Unfixed(ValueError):
    """The points leave the perspective open, as they do when they lie in a line."""


class Mirrored(ValueError):
    """The marks fit only a table seen from below."""


class Perspective:
    """With no marks, the middle of the rims lies near `origin`, and north is up the picture there.

    `error` is how many pixels out a click usually is. `draws` is how many other fits to make.
    """

    def __init__(
        self, marks: Sequence[Mark], rims: Sequence[Rim], origin: Point, error: float, draws: int
    ) -> None:
        self._origin = np.array(origin)
        self._marks, self._known = (np.array([m[n] for m in marks]).reshape(-1, 2) for n in (0, 1))
        self._points = np.array([pixel for rim in rims for pixel in rim.pixels]).reshape(-1, 2)
        self._owners = np.repeat(np.arange(len(rims)), [len(rim.pixels) for rim in rims])
        self._radii = np.array([rim.radius for rim in rims])
        self._middle = (self._marks if marks else self._points).mean(axis=0)
        everything = np.vstack((self._marks, self._points))
        self._scale = max(float(np.abs(everything - self._middle).max()), 1.0)

        plane = self._plane_from_marks() if marks else self._plane_from_rims(rims)
        self._size = len(plane)
        centres = [_circle_centre(self._on_table(plane, np.array(rim.pixels))) for rim in rims]
        first = np.concatenate((plane, np.ravel(centres)))
        if not np.isfinite(self._misses(first)).all():
            raise Unfixed
        fit = least_squares(self._misses, first, x_scale="jac")
        self._best = fit.x
        if not self.is_on_table(everything):
            raise Unfixed
        if np.linalg.det(self.to_table) * self._depth(fit.x, self._middle[None])[0] > 0:
            raise Mirrored  # pixels count downwards, so a view from above reverses them

        of_marks, of_rims = np.split(fit.fun, [self._marks.size])
        self.mark_misses: list[float] = np.hypot(*of_marks.reshape(-1, 2).T).tolist()
        squares = np.bincount(self._owners, of_rims**2, len(rims))
        self.rim_misses: list[float] = np.sqrt(squares / np.bincount(self._owners)).tolist()
        """In pixels: how far each rim's points typically lie from its fitted circle."""
        # Points that agree worse than clicks should are the better measure of their error.
        spare = len(fit.fun) - len(fit.x)
        self._noise = max(error / math.sqrt(2), math.sqrt(2 * fit.cost / spare) if spare > 2 else 0)
        self._others = fit.x + self._noise * _normal(draws, len(fit.x), 0) @ _spread(fit.jac)

    @property
    def to_table(self) -> Array:
        """The matrix that takes (x, y, 1) in pixels to a multiple of (x, y, 1) in inches."""
        (x, y), scale = self._middle, self._scale
        normalised = np.array([[1, 0, -x], [0, -1, y], [0, 0, scale]]) / scale
        matrix: Array = self._matrix(self._best) @ normalised
        return matrix

    def is_on_table(self, pixels: Sequence[Point] | Array) -> bool:
        """Whether they are all below the horizon."""
        return bool((self._depth(self._best, np.array(pixels)) > 1e-3).all())

    def centre(self, rim: int) -> Array:
        """Of a rim's base: the best place in the first row, and then each of the others."""
        start = self._size + 2 * rim
        return np.vstack((self._best, self._others))[:, start : start + 2]

    def place(self, pixel: Point, clicks: float = 1) -> Array:
        """As `centre`, for a pixel that is the average of so many clicks."""
        seed = [round(abs(value) * 16) for value in pixel]
        errors = _normal(len(self._others), 2, seed) * self._noise / math.sqrt(clicks)
        fits, pixels = np.vstack((self._best, self._others)), np.vstack((pixel, errors + pixel))
        pairs = zip(fits, pixels, strict=True)
        return np.vstack([self._on_table(fit, clicked[None]) for fit, clicked in pairs])

    def fitted(self, shape: Convex, pixels: Sequence[Point]) -> Array:
        """As `centre`, for any shape, given about the origin, with these pixels on its edge."""
        points = self._on_table(self._best, np.array(pixels))

        def misses(at: Array) -> list[float]:
            return [separation(shape, disc(point)).gap for point in (points - at).tolist()]

        # Points on two sides alone lie far from the middle, so it also starts from each corner.
        sides = np.reshape(shape.bounds(), (2, 2))
        xs, ys = (np.array((points.min(axis=0), points.max(axis=0))) - sides).T
        fits = (least_squares(misses, start) for start in (points.mean(axis=0), *product(xs, ys)))
        fit = min(fits, key=lambda each: round(each.cost, 9))
        _spread(fit.jac)  # raises if the points leave the shape free to slide
        x, y, depth = np.linalg.solve(self.to_table, (*fit.x, 1))
        return self.place((x / depth, y / depth), len(pixels) / 2)

    def _matrix(self, fit: Array) -> Array:
        if len(self._marks):
            return np.append(fit[:8], 1).reshape(3, 3)
        east, skew, north, *tilt = fit[:5]
        matrix: Array = np.array([[east, 0, 0], [skew, north, 0], [*tilt, 1]])
        matrix[:2] += np.outer(self._origin, matrix[2])
        return matrix

    def _normalised(self, pixels: Array) -> Array:
        upright = (pixels - self._middle) / self._scale * (1, -1)
        return np.column_stack((upright, np.ones(len(pixels))))

    def _depth(self, fit: Array, pixels: Array) -> Array:
        depth: Array = self._normalised(pixels) @ self._matrix(fit)[2]
        return depth

    def _on_table(self, fit: Array, pixels: Array) -> Array:
        carried = self._normalised(pixels) @ self._matrix(fit).T
        points: Array = carried[:, :2] / carried[:, 2:]
        return points

    def _misses(self, fit: Array) -> Array:
        """In pixels: of each mark both ways, and of each point on a rim across that rim."""
        matrix = self._matrix(fit)
        back = np.column_stack((self._known, np.ones(len(self._known)))) @ np.linalg.pinv(matrix).T
        of_marks = (back[:, :2] / back[:, 2:] - self._normalised(self._marks)[:, :2]) * self._scale
        points = self._on_table(fit, self._points)
        arms = points - fit[self._size :].reshape(-1, 2)[self._owners]
        lengths = np.maximum(np.hypot(*arms.T), 1e-12)
        outwards = arms / lengths[:, None]
        slopes = outwards @ matrix[:2, :2] - np.outer((outwards * points).sum(1), matrix[2, :2])
        inches_a_pixel = np.hypot(*slopes.T) / np.abs(self._depth(fit, self._points)) / self._scale
        of_rims = (lengths - self._radii[self._owners]) / np.maximum(inches_a_pixel, 1e-12)
        return np.concatenate((of_marks.ravel(), of_rims))

    def _plane_from_marks(self) -> Array:
        rows = np.zeros((len(self._marks), 2, 8))
        seen = self._normalised(self._marks)
        rows[:, 0, :3] = rows[:, 1, 3:6] = seen
        rows[:, :, 6:] = -self._known[:, :, None] * seen[:, None, :2]
        plane, _, rank, _ = np.linalg.lstsq(rows.reshape(-1, 8), self._known.ravel(), rcond=1e-7)
        if rank < 8 or np.linalg.cond(np.append(plane, 1).reshape(3, 3)) > 1e9:
            raise Unfixed
        return np.asarray(plane)

    def _plane_from_rims(self, rims: Sequence[Rim]) -> Array:
        """A first guess with no perspective: the stretch that makes the rims roundest."""
        stretches = []
        for rim in (rim for rim in rims if len(rim.pixels) >= RULER_POINTS):
            x, y = self._normalised(np.array(rim.pixels))[:, :2].T
            x, y = x - x.mean(), y - y.mean()
            terms = np.column_stack((x * x, 2 * x * y, y * y, x, y))
            (a, b, c, d, e), _, rank, _ = np.linalg.lstsq(terms, np.ones(len(x)), rcond=None)
            if rank == 5 and a > 0 and a * c > b * b:  # an ellipse
                conic = np.array([[a, b], [b, c]])
                level = 1 + np.array((d, e)) @ np.linalg.solve(conic, (d, e)) / 4
                stretches.append(conic * rim.radius**2 / level)
        if not stretches:
            raise Unfixed
        (a, b), (_, c) = np.mean(stretches, axis=0)
        return np.array((math.sqrt(a - b * b / c), b / math.sqrt(c), math.sqrt(c), 0, 0))


def _circle_centre(points: Array) -> Array:
    middle = points.mean(axis=0)
    terms = np.column_stack((2 * (points - middle), np.ones(len(points))))
    centre = np.linalg.lstsq(terms, ((points - middle) ** 2).sum(1), rcond=None)[0][:2]
    return np.asarray(centre + middle)


def _spread(slopes: Array) -> Array:
    """Each row is one independent way that a fit moves when its points are one pixel out."""
    scales = np.maximum(np.linalg.norm(slopes, axis=0), 1e-300)
    _, strengths, ways = np.linalg.svd(slopes / scales, full_matrices=False)
    if len(strengths) < len(scales) or strengths[-1] * _WORST_CONDITION < strengths[0]:
        raise Unfixed
    rows: Array = ways.T / strengths @ ways / scales
    return rows


def _normal(rows: int, columns: int, seed: int | list[int]) -> Array:
    """Seeded noise, in opposite pairs so that it has no bias."""
    half = np.random.RandomState(seed).standard_normal((rows // 2, 1, columns))
    return np.concatenate((half, -half), axis=1).reshape(-1, columns)
