"""How much of a straight edge is hidden from a point, seen flat."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from basecontact.sim.shapes.convex import Convex
from basecontact.sim.shapes.plane import Vector
from basecontact.sim.shapes.polygons import clipped
from basecontact.sim.shapes.stretches import total_length
from basecontact.sim.shapes.tolerance import TOLERANCE
from basecontact.sim.space.table import Thing

_POINTS = 96
_VIEWPOINTS = 32

Edge = tuple[Vector, Vector]
"""Its ends, anticlockwise round the shape that it bounds."""


class Shadow(NamedTuple):
    """A stretch of an edge, which runs from 0 to 1."""

    start: float
    end: float
    of: Thing


class View(NamedTuple):
    eye: Vector
    shadows: tuple[Shadow, ...]


@lru_cache(maxsize=64)  # the odds ask about the same view in every trial
def views(viewer: Convex, edge: Edge, things: tuple[Thing, ...]) -> tuple[View, ...]:
    """From a viewer's centre, and then from points all round its rim that face the edge."""
    outlines = [(thing, piece.outline(_POINTS)) for thing in things for piece in thing.pieces]
    ring = viewer.outline(_VIEWPOINTS)
    steps = max(_VIEWPOINTS // len(ring), 1)
    sides = pairwise([*ring, ring[0]])
    rim = (a.interpolate_to(b, step / steps) for a, b in sides for step in range(steps))
    start, end = edge
    eyes = (eye for eye in (viewer.centre, *rim) if (eye - start).cross(end - start) > TOLERANCE)
    return tuple(View(eye, tuple(_shadows(eye, edge, outlines))) for eye in eyes)


def share(shadows: Iterable[Shadow]) -> float:
    """From 0 to 1, with overlaps counted once."""
    return total_length((shadow.start, shadow.end) for shadow in shadows)


def _shadows(
    eye: Vector, edge: Edge, outlines: list[tuple[Thing, list[Vector]]]
) -> Iterator[Shadow]:
    """What stands before the edge hides it, and so does what the edge lies in."""
    start, end = edge
    for thing, part in outlines:
        for one, other in pairwise((eye, start, end, eye)):
            part = clipped(part, one, other)
        rays = (corner - eye for corner in part if corner.get_distance(eye) > TOLERANCE)
        along = sorted(ray.cross(eye - start) / ray.cross(end - start) for ray in rays)
        if along and along[-1] - along[0] > TOLERANCE:
            yield Shadow(max(along[0], 0.0), min(along[-1], 1.0), thing)
