"""Fitting the rim of a round base to the edges in a picture.

A base is thick and bevelled, so its outline is no ellipse: the near side is its foot, and the far
side its top. A base with a lip shows a third circle, the edge of its recess. All are fitted
together, and the rim is the foot, where it meets the table.
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from basecontact.photos import edges
from basecontact.sim import Point
from basecontact.sim.perspective import Array

LEAST_SUPPORT = 0.38  # a bare mat gives up to about 0.3

_THICKNESS, _BEVEL, _LIP = 0.145, 0.043, 0.138  # inches; the last two are in from the foot
_SMALLEST, _LARGEST = 12, 0.2  # radii: in pixels, and as a share of the picture's shorter side
_COARSE, _COARSE_REACH, _CLICK_REACH = 12, 18, 11  # pixels of a patch
_SQUASHES = (1, 0.9, 0.8, 0.7, 0.6, 0.5)
_CANDIDATES = 5
_FINE, _FINE_REACH = 56, 1.7  # a radius in pixels of a patch, and the patch in radii
_RAYS, _EDGES_ON_A_RAY, _STARTS = 96, 4, 40
# One lone edge must be taken for the foot, and not for the top of a larger base.
_WORTHS = 0.6, 0.25, 0.6  # of a whole foot, top and recess
_NARROWEST_LIP = 0.045  # radii; any less, and one edge would count as two
_LIP_COST = 0.12  # since a third circle always finds a few edges
_SLACKS = (0.06, 0.05, 0.04, 0.03, 0.03, 0.02, 0.02, 0.015, 0.015, 0.012, 0.012)  # radii


class Outline(NamedTuple):
    centre: Array
    shape: Array
    """The symmetric matrix that takes the unit circle to the foot, in pixels."""
    lift: Array
    """From the foot's centre to the top's, in the frame of that unit circle."""
    top: float
    """The top's radius, as a share of the foot's."""
    support: float = 0
    """How much of it the picture shows, from 0 to 1."""
    merit: float = 0
    """How well it explains the edges there, for choosing among fits."""

    @property
    def radius(self) -> float:
        return math.sqrt(abs(np.linalg.det(self.shape)))

    def rim(self, points: int = 6) -> list[Point]:
        return [(x, y) for x, y in (self.centre + _circle(points) @ self.shape).tolist()]

    def holds(self, pixel: Point | Array, share: float = 1) -> bool:
        return bool(np.hypot(*np.linalg.solve(self.shape, pixel - self.centre)) < share)


def expected(centre: Array, shape: Array, diameter: float) -> Outline:
    """A base of the usual thickness on this foot, in a picture that is roughly upright."""
    (short, long), ways = np.linalg.eigh(shape)
    up = ways[:, 0] * -ways[1, 0]
    lift = up * math.sqrt((long / short) ** 2 - 1) * 2 * _THICKNESS / diameter
    return Outline(centre, shape, lift, 1 - 2 * _BEVEL / diameter)


def fit_rim(picture: Image.Image, click: Point, diameter: float) -> Outline | None:
    """The base under a click, or None if none shows there. Its `diameter` is in inches."""
    fits = (refined(picture, guess) for guess in _guesses(picture, np.array(click), diameter))
    under = (fit for fit in fits if fit.holds(click, 1.3) and fit.support >= LEAST_SUPPORT)
    best = max(under, key=lambda fit: fit.merit * fit.radius**0.25, default=None)
    return best and refined(picture, best._replace(top=1 - 2 * _BEVEL / diameter), 0.5)


def _guesses(picture: Image.Image, click: Array, diameter: float) -> list[Outline]:
    """The best matches among all sizes, tilts and nearby centres."""
    shapes, templates = _templates(diameter)
    reach, found = _COARSE_REACH + _CLICK_REACH, []
    largest = max(_LARGEST * min(picture.size), _SMALLEST + 1)
    smallest = max(_SMALLEST, largest / 25)
    for radius in np.exp(np.arange(math.log(smallest), math.log(largest), 0.08)):
        zoom = radius / _COARSE
        colours = edges.patch(picture, click, (reach + 0.5) * zoom, 2 * (2 * reach + 1))
        scores = edges.matched(edges.directions(colours, 2), templates)
        n, y, x = np.unravel_index(scores.argmax(), scores.shape)
        centre = click + (np.array((x, y)) - _CLICK_REACH) * zoom
        found.append((scores.max() * radius**0.15, expected(centre, shapes[n] * zoom, diameter)))
    return [guess for _, guess in sorted(found, key=lambda each: -each[0])[:_CANDIDATES]]


@cache
def _templates(diameter: float) -> tuple[list[Array], Array]:
    shapes = []
    for squash in _SQUASHES:
        for turn in np.radians((0, -15, 15, -32, 32, 90) if squash < 1 else (0,)):
            short = np.array((math.sin(turn), math.cos(turn)))
            shapes.append(_COARSE * (np.eye(2) - (1 - squash) * np.outer(short, short)))
    bases = (expected(np.zeros(2), shape, diameter) for shape in shapes)
    return shapes, np.array([edges.template(b.shape, b.lift, b.top, _COARSE_REACH) for b in bases])


def refined(picture: Image.Image, guess: Outline, looseness: float = 1) -> Outline:
    """The best fit near a guess. With less `looseness`, it keeps closer to the guess's shape."""
    points, strengths = _edge_points(picture, guess)
    stretch, bevel = 0.06 * looseness, 1 - guess.top
    recess = 1 - bevel * _LIP / _BEVEL
    # Each row is a fit, in the guess's frame: its centre, stretch, lift, top and recess.
    prior = np.tile((0, 0, 1, 0, 1, *guess.lift, guess.top, recess), (_STARTS, 1))
    spread = np.array((0.2, 0.2, stretch, stretch, stretch, bevel, bevel, bevel / 4, bevel))
    # The guess may have taken any of a base's circles for any other.
    scales = 1, 1, guess.top, 1 / guess.top, 1, guess.top, recess / guess.top, recess
    prior[:, 2:5] *= np.resize(scales, _STARTS)[:, None]
    has_lip = np.resize((False,) * 4 + (True,) * 4, _STARTS)
    jitter = np.minimum(spread, 0.06) * np.random.RandomState(0).standard_normal(prior.shape)
    fits = prior + jitter * (np.arange(_STARTS) >= len(scales))[:, None]
    for slack in _SLACKS:
        misses, slopes, weights = _matches(fits, has_lip, points, strengths, slack)
        weighted = (slopes * weights[..., None]).transpose(0, 2, 1) / (2 * slack) ** 2
        pull = weighted @ misses[..., None] + ((fits - prior) / spread**2)[..., None]
        fits = fits - np.linalg.solve(weighted @ slopes + np.diag(spread**-2.0), pull)[..., 0]
    weights = _matches(fits, has_lip, points, strengths, _SLACKS[-1])[2].reshape(_STARTS, 3, _RAYS)
    weights[:, 2] = np.minimum(weights[:, 2], weights[:, :2].max(axis=1))  # a lip has two edges
    merits = weights.max(axis=1).mean(axis=1) + weights.mean(axis=2) @ _WORTHS - _LIP_COST * has_lip
    best = np.argmax(merits - 0.008 * (((fits - prior) / spread) ** 2).sum(axis=1))
    x, y, a, b, c, *lift, top, _ = fits[best]
    shape = symmetric(guess.shape @ np.linalg.inv([[a, b], [b, c]]))
    centre, support = guess.centre + guess.shape @ (x, y), weights[best, :2].max(axis=0).mean()
    return Outline(centre, shape, np.array(lift), top, support, merits[best])


def ring_through(points: Sequence[Point]) -> list[Point]:
    """The ellipse that fits them best or, if they suggest none, the points themselves."""
    middle = np.mean(points, axis=0)
    x, y = (np.array(points) - middle).T
    terms = np.column_stack((x * x, 2 * x * y, y * y, x, y))
    a, b, c, *linear = np.linalg.lstsq(terms, np.ones(len(x)), rcond=None)[0]
    sizes, ways = np.linalg.eigh(conic := np.array([[a, b], [b, c]]))
    if sizes[0] <= sizes[1] / 100:
        return list(points)
    centre = -np.linalg.solve(conic, linear) / 2
    shape = ways * np.sqrt((1 + centre @ conic @ centre) / sizes) @ ways.T
    return Outline(middle + centre, shape, np.zeros(2), 1).rim(48)


def symmetric(matrix: Array) -> Array:
    """The symmetric matrix that takes the unit circle to the same ellipse."""
    ways, lengths, _ = np.linalg.svd(matrix)
    same: Array = ways * lengths @ ways.T
    return same


def _edge_points(picture: Image.Image, guess: Outline) -> tuple[Array, Array]:
    """The strongest edges across each ray from the middle, in the guess's frame."""
    longest = float(np.linalg.norm(guess.shape, 2))
    across = round(2 * _FINE_REACH * min(longest, _FINE))
    colours = edges.patch(picture, guess.centre, _FINE_REACH * longest, across)
    zoom, step = across / (2 * _FINE_REACH * longest), 0.01
    lengths, rays = np.arange(0.55, 1.5, step), _circle(2 * _RAYS)
    x, y = ((lengths[:, None, None] * rays) @ guess.shape * zoom + (across - 1) / 2).T
    polar = np.stack(
        [ndimage.map_coordinates(c, (y, x), order=1) for c in colours.transpose(2, 0, 1)]
    )
    blur = 0, 1, max(0.6 / (longest * zoom * step), 1)
    outwards, around = (
        np.linalg.norm(ndimage.gaussian_filter(polar, blur, order, mode=modes), axis=0)[::2]
        for order in ((0, 0, 1), (0, 1, 0))
        for modes in [("nearest", "wrap", "nearest")]
    )
    around *= step / (math.pi / _RAYS * lengths)
    before, here, after = outwards[:, :-2], outwards[:, 1:-1], outwards[:, 2:]
    is_peak = (here > before) & (here >= after) & (around[:, 1:-1] < 0.6 * here)
    faint = max(3 * float(np.median(outwards)), 1)
    strengths = is_peak * here**2 / (here**2 + faint**2)
    offsets = is_peak * (after - before) / np.maximum(2 * (2 * here - before - after), 1e-9)
    kept = np.argsort(-strengths, axis=1)[:, :_EDGES_ON_A_RAY]
    radii = np.take_along_axis(lengths[1:-1] + offsets * step, kept, 1)
    points, margin = radii[..., None] * rays[::2, None], 2 + 0.03 * longest
    # The picture's own border is no edge.
    from_middle = guess.centre + points @ guess.shape - (half := np.array(picture.size) / 2)
    is_inside = (np.abs(from_middle) < half - margin).all(axis=-1)
    strengths = np.take_along_axis(strengths, kept, 1) * is_inside
    return points.astype(np.float32), strengths.astype(np.float32)


def _matches(
    fits: Array, has_lip: Array, points: Array, strengths: Array, slack: float
) -> tuple[Array, Array, Array]:
    """For each fit, and each ray to its foot, its top and its recess: the best edge's miss, how
    that changes with the fit, and the edge's weight."""
    x, y, a, b, c, lift_x, lift_y, top, recess = fits.T[..., None, None, None].astype(np.float32)
    is_foot, is_top, is_recess = np.eye(3, dtype=bool)[..., None, None]
    dx, dy = points[..., 0] - x, points[..., 1] - y
    u, v = a * dx + b * dy - ~is_foot * lift_x, b * dx + c * dy - ~is_foot * lift_y
    lengths = np.sqrt(u * u + v * v)
    misses, u, v = lengths - (is_foot + is_top * top + is_recess * recess), u / lengths, v / lengths
    # The top hides the far side of the foot.
    side = 1 - top - u * lift_x - v * lift_y
    lip_shows = has_lip[:, None, None, None] & (top - recess > _NARROWEST_LIP)
    shows = is_top | is_foot & (side > 0.02) | is_recess & lip_shows
    weights = strengths * shows * np.exp(-((misses / slack) ** 2) / 2)
    best = weights.argmax(axis=-1)[..., None]
    misses, weights, u, v, dx, dy = (
        np.take_along_axis(np.broadcast_to(each, weights.shape), best, -1)
        for each in (misses, weights, u, v, dx, dy)
    )
    slopes = [-a * u - b * v, -b * u - c * v, u * dx, u * dy + v * dx, v * dy]
    inwards = -np.ones_like(u)
    slopes += [~is_foot * -u, ~is_foot * -v, is_top * inwards, is_recess * inwards]
    flat = len(fits), -1
    return misses.reshape(flat), np.stack(slopes, -1).reshape(*flat, 9), weights.reshape(flat)


def _circle(points: int) -> Array:
    turns = np.linspace(0, math.tau, points, endpoint=False)
    return np.column_stack((np.cos(turns), np.sin(turns)))
