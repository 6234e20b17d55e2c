"""How much of a base is hidden from a point, seen flat."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from basecontact.sim.shapes.contact import separation
from basecontact.sim.shapes.convex import Convex, disc
from basecontact.sim.shapes.plane import Point, Vector, vector
from basecontact.sim.shapes.polygons import clipped
from basecontact.sim.shapes.stretches import total_length
from basecontact.sim.shapes.tolerance import TOLERANCE
from basecontact.sim.space.table import Thing

_POINTS = 360


class Shade(NamedTuple):
    share: float
    """From 0 to 1, of the angle that the base fills."""
    width: float
    """Of the base, from one side of the view to the other."""
    by: tuple[Thing, ...]


@lru_cache(maxsize=512)  # the odds ask about the same view in every trial
def shade(eye: Point, body: Convex, things: tuple[Thing, ...]) -> Shade:
    """What stands between the eye and a base hides it. So, wholly, does what the base is in."""
    origin = vector(eye)
    ahead = body.centre - origin
    across = ahead.perpendicular_normal() if abs(ahead) else Vector(1, 0)
    width = body.reach(across) + body.reach(-across)
    if around := tuple(thing for thing in things if thing.is_under(body)):
        return Shade(1.0, width, around)
    if separation(body, disc(eye)).gap <= TOLERANCE:
        return Shade(0.0, width, ())

    def angle(point: Vector) -> float:
        return math.atan2(ahead.cross(point - origin), ahead.dot(point - origin))

    outline = body.outline(_POINTS)
    right, left = min(outline, key=angle), max(outline, key=angle)
    shadows = []
    for thing in things:
        for piece in thing.pieces:
            part = piece.outline(_POINTS)
            for start, end in pairwise((origin, right, left, origin)):
                part = part and clipped(part, end, start)
            if part and (ends := sorted(map(angle, part)))[-1] - ends[0] > TOLERANCE:
                shadows.append((ends[0], ends[-1], thing))
    hidden = total_length((low, high) for low, high, _ in shadows)
    by = tuple(dict.fromkeys(thing for _, _, thing in shadows))
    return Shade(min(hidden / (angle(left) - angle(right)), 1.0), width, by)
