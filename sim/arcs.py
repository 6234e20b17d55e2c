"""Which of a model's arcs a point lies in."""

import math
from dataclasses import dataclass
from typing import Literal

from basecontact.sim.bases import Base
from basecontact.sim.contact import separation
from basecontact.sim.convex import disc, hull
from basecontact.sim.plane import Point, Vector, heading, vector
from basecontact.sim.tolerance import TOLERANCE

Side = Literal["front", "left", "right", "rear"]
Dividing = Literal["halves", "corners", "diagonals"]


@dataclass(frozen=True)
class Arc:
    side: Side
    margin: float
    """How far the point is from the nearest other arc."""
    line: tuple[Point, Point]
    """From the point to that arc."""


def arc_of(point: Point, base: Base, at: Point, facing: float, dividing: Dividing) -> Arc:
    """A point on a boundary is in the front or rear rather than a flank, and front before rear.

    `halves` are 180 degrees each. `corners` are parted by lines that leave each corner at 45
    degrees to its sides. `diagonals` are parted by the diagonals of the base.
    """
    ahead, offset = heading(facing), vector(point) - at
    forward, leftward = offset.dot(ahead), ahead.cross(offset)
    if dividing == "halves":
        half: Side = "front" if forward >= -TOLERANCE else "rear"
        return Arc(half, abs(forward), (point, vector(point) - ahead * forward))
    # By symmetry, only the boundary in the point's own quarter matters.
    along = ahead * math.copysign(1, forward)
    aside = ahead.perpendicular() * math.copysign(1, leftward)
    corner = Vector(base.depth, base.width) / 2
    start, way = (corner, Vector(1, 1)) if dividing == "corners" else (corner * 0, corner)
    way = way.normalized()
    ends = [start + way * (abs(offset) + 1) * n for n in (0, 1)]
    boundary = hull(vector(at) + along * end.x + aside * end.y for end in ends)
    apart = separation(disc(point), boundary)
    in_flank = way.cross(Vector(abs(forward), abs(leftward)) - start) > TOLERANCE
    flank: Side = "left" if leftward > 0 else "right"
    end_on: Side = "front" if forward >= 0 else "rear"
    return Arc(flank if in_flank else end_on, apart.gap, apart.line)
