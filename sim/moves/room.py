"""Finding room for a base.

Each search tries the exact shortest way out of whatever is in the way, and then a fan of others.
"""

from collections.abc import Iterator

from basecontact.sim.moves.slides import slide
from basecontact.sim.shapes.concave import clearance
from basecontact.sim.shapes.contact import separation, way_out
from basecontact.sim.shapes.convex import Convex
from basecontact.sim.shapes.plane import ORIGIN, Point, Vector, bearing, heading, vector
from basecontact.sim.shapes.tape import Landmark, beside
from basecontact.sim.shapes.tolerance import TOLERANCE
from basecontact.sim.space.table import Table, Thing, Which

_FAN = 5  # degrees
_FURTHEST = 24.0  # inches that a search for room goes
_NEIGHBOURHOOD = 1.5  # inches round a dragged base that it is kept clear of


def overlapping(table: Table, outline: Convex, which: Which) -> list[Thing]:
    return [thing for thing, apart in table.within(outline, 0, which) if apart.overlaps]


def nearest_room(table: Table, shape: Convex, at: Point, blocks: Which) -> Point | None:
    """The nearest place on the table at which `shape`, given about the origin, is clear."""
    start = vector(at)
    for _ in range(2):  # it may be over two edges
        room, (edge_of_base, edge) = table.inside_by(shape.shifted(start))
        start += vector(edge) - edge_of_base if room < 0 else ORIGIN
    outline = shape.shifted(start)
    if not (in_the_way := overlapping(table, outline, blocks)):
        return start
    normals = (clearance(thing.pieces, outline).normal for thing in in_the_way)
    ways = (way for normal in normals for way in _fan(normal))
    moves = [move for way in ways if (move := _walk_out(table, outline, way, blocks))]
    return start + min(moves, key=lambda move: round(abs(move), 6)) if moves else None


def snug(table: Table, outline: Convex, blocks: Which, snap: float) -> Vector:
    """The least move that takes a dragged base clear or, within `snap`, into contact."""
    near = filter(blocks, table.near(outline, _NEIGHBOURHOOD))
    if not (pieces := [piece for thing in near for piece in thing.pieces]):
        return ORIGIN
    apart = clearance(pieces, outline)
    move = apart.normal * -apart.gap
    if apart.gap < 0:
        return move
    snaps = apart.gap <= snap and not clearance(pieces, outline.shifted(move)).overlaps
    return move if snaps else ORIGIN


def room_beside(
    table: Table, shape: Convex, model: str, direction: float, blocks: Which
) -> Iterator[Point]:
    """The clear places in contact with a model, starting with the nearest to a bearing."""
    outline = table[model].outline
    for way in _fan(heading(direction)):
        at = beside(shape, Landmark(outline.centre, [outline]), 0, bearing(ORIGIN, way))
        there = shape.shifted(vector(at))
        if table.inside_by(there)[0] >= -TOLERANCE and not overlapping(table, there, blocks):
            yield at


def step_clear(table: Table, model: str, zone: Convex, most: float, blocks: Which) -> Vector | None:
    """The shortest straight, unblocked step that takes a base out of a zone."""
    outline = table[model].outline
    steps = (way * way_out(outline, zone, way) for way in _fan(separation(zone, outline).normal))
    for step in sorted(steps, key=lambda step: round(abs(step), 6)):
        if TOLERANCE < abs(step) <= most + TOLERANCE:
            path = slide(table, model, bearing(ORIGIN, step), abs(step), blocks, near=0)
            if not any(met.enters for met in path):
                return step
    return None


def _fan(first: Vector) -> Iterator[Vector]:
    yield first
    for turn in range(_FAN, 180, _FAN):
        yield from (first.rotated_degrees(turn), first.rotated_degrees(-turn))
    yield -first


def _walk_out(table: Table, outline: Convex, way: Vector, blocks: Which) -> Vector | None:
    gone = 0.0
    while gone < _FURTHEST:
        there = outline.shifted(way * gone)
        if table.inside_by(there)[0] < -TOLERANCE:
            break
        if not (things := overlapping(table, there, blocks)):
            return way * gone
        entered = (p for thing in things for p in thing.pieces if separation(p, there).gap <= 0)
        gone += max(TOLERANCE, *(way_out(there, piece, way) for piece in entered))
    return None
