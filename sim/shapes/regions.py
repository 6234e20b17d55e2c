"""Questions about the whole of a shape: what another shares with it, and how far it strays."""

import heapq
from collections.abc import Sequence
from functools import cache
from itertools import count, pairwise, product

from basecontact.sim.shapes.concave import nearest_piece
from basecontact.sim.shapes.contact import separation
from basecontact.sim.shapes.convex import Convex, disc, hull
from basecontact.sim.shapes.plane import Vector
from basecontact.sim.shapes.polygons import clipped

_SIDES = 180
_WITHIN = 1e-4  # inches

_Triangle = tuple[Vector, Vector, Vector]


def shared_ground(pieces: Sequence[Convex], body: Convex) -> list[Convex]:
    """The parts of a body that lie in some pieces. If they barely meet, its nearest point."""
    shared = []
    for piece, part in product(pieces, body.parts):
        ring, sides = part.outline(_SIDES), piece.outline(_SIDES)
        for start, end in pairwise((*sides, sides[0])):
            outwards = -(end - start).perpendicular_normal()
            if ring and part.reach(outwards) > start.dot(outwards):  # or this side cuts nothing
                ring = clipped(ring, end, start)
        if ring:
            shared.append(hull(ring))
    return shared or [disc(nearest_piece(pieces, body).line[1])]


def furthest_point(shape: Sequence[Convex], others: Sequence[Convex]) -> tuple[float, Vector]:
    """How far the shape gets from all of the others, and where.

    In a triangle, the distance to one convex piece is greatest at a corner. That bounds it, and
    triangles that could hold a further point are cut in two until none could.
    """

    @cache
    def gaps(point: Vector) -> list[float]:
        return [max(separation(other, disc(point)).gap, 0.0) for other in others]

    def queue(triangle: _Triangle) -> None:
        bound = min(map(max, *map(gaps, triangle)))
        heapq.heappush(waiting, (-bound, next(order), triangle))

    waiting: list[tuple[float, int, _Triangle]] = []
    order = count()
    corners: list[Vector] = []
    for part in (part for piece in shape for part in piece.parts):
        ways = (nearest_piece(others, disc(part.centre)).normal,)
        ring = hull((*part.outline(_SIDES), *map(part.furthest, ways))).corners
        corners += ring
        for start, end in pairwise((*ring, ring[0])):
            queue((part.centre, start, end))
    best = max((min(gaps(corner)), corner) for corner in corners)
    while waiting and -waiting[0][0] > best[0] + _WITHIN:
        _, _, (a, b, c) = heapq.heappop(waiting)
        a, b, c = max(((a, b, c), (b, c, a), (c, a, b)), key=lambda t: t[0].get_distance(t[1]))
        middle = (a + b) / 2
        best = max(best, (min(gaps(middle)), middle), (min(gaps(c)), c))
        queue((a, middle, c))
        queue((middle, b, c))
    return best
