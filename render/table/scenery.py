"""Terrain, and the ground itself, drawn as what they are."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import Literal

from pydantic import TypeAdapter

from basecontact import sim
from basecontact.render.scene import artwork, symbols
from basecontact.render.scene.drawing import (
    Area,
    Art,
    Box,
    Colour,
    Patch,
    Pen,
    Shape,
    Stamp,
    Stroke,
    corners_of,
    nearest_on,
    sides_of,
)
from basecontact.render.scene.theme import Hex
from basecontact.render.table.camera import Camera
from basecontact.render.table.casting import words_of
from basecontact.render.table.miniatures import SHADOW, SUNLIGHT
from basecontact.rules.log import events
from basecontact.sim import Vector
from basecontact.sim.shapes.polygons import clipped

_TILE, _TILES = 190, 5  # pixels across, and how many different ones
_LEAST_SPACING, _LEAST_COURSE = 16, 7  # pixels
_COURSE = 0.25  # inches
_WHITE = Colour(255, 255, 255)


@dataclass(frozen=True)
class Look:
    colour: Hex
    words: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    surface: Literal["", "masonry", "planks", "roof", "crater", "contours"] = ""
    props: tuple[str, ...] = ()
    spacing: float = 1
    size: float = 0.72
    tall: float = 0


def look_of(piece: events.Scenery) -> Look | None:
    named = (look for word in words_of(piece.id) for look in _looks() if word in look.words)
    of_its_kind = (look for look in _looks() if not set(look.kinds).isdisjoint(piece.kinds))
    return next(named, None) or next(of_its_kind, None)


@lru_cache(maxsize=8)
def grass(camera: Camera, colour: Colour) -> list[Shape]:
    """Tufts and worn patches. They are fixed to the table, so they move with it in a pan."""
    origin = camera.pixel((0, 0))
    left, top, right, bottom = (edge / _TILE for edge in camera.view.shifted(-origin))
    columns, rows = (range(math.floor(a), math.ceil(b)) for a, b in ((left, right), (top, bottom)))
    return [
        Stamp(origin + Vector(x, y) * _TILE, _turf((x + 2 * y) % _TILES, colour))
        for x, y in product(columns, rows)
    ]


def shadow(piece: events.Scenery, look: Look, camera: Camera) -> list[Shape]:
    low = piece.elevation
    high = low + (look.tall if piece.height is None else piece.height)
    ray = Vector(SUNLIGHT.x, -SUNLIGHT.y)
    cast = (part.shifted(ray * low).swept(ray * (high - low)) for part in piece.outline.pieces())
    rings = [camera.pixels(part.outline(48)) for part in cast] if high else []
    return [Patch(rings, SHADOW.faded(0.26))] if rings else []


def terrain(
    piece: events.Scenery, look: Look, outline: list[Vector], camera: Camera, colour: Colour
) -> list[Shape]:
    """All within its true edge, which is drawn last."""
    edge = Pen(colour.mixed(artwork.OUTLINE, 0.7), 2)
    surface = _surface(look, outline, camera, colour)
    return [Area(outline, colour), *surface, *props(piece, look, camera), Area(outline, pen=edge)]


@lru_cache(maxsize=64)
def flagstone(variety: int, size: float, colour: Colour) -> Art:
    """One square of a dungeon. The joints round it are the board's grid."""
    rng, box = random.Random(variety), Box.centred((0, 0), size, size)
    stone = colour.mixed(rng.choice((_WHITE, SHADOW)), rng.uniform(0, 0.09))
    slab = box.grown(-max(size / 40, 0.6))
    top_left, top_right, bottom_right, bottom_left = slab.grown(-size / 30).corners
    shapes: list[Shape] = [
        Area(symbols.rounded(slab, size / 14), stone),
        Stroke([bottom_left, top_left, top_right], Pen(stone.mixed(_WHITE, 0.22), size / 36)),
        Stroke([bottom_left, bottom_right, top_right], Pen(stone.mixed(SHADOW, 0.1), size / 36)),
    ]
    if variety % 3 == 0:
        crack = [
            Vector(along, rng.uniform(-0.06, 0.06) + 0.15).rotated_degrees(90 * variety) * size
            for along in (0.46, 0.33, 0.22, 0.08)
        ]
        shapes.append(Stroke(crack, Pen(stone.mixed(SHADOW, 0.25), 1)))
    return Art(shapes)


@lru_cache(maxsize=64)
def bedrock(variety: int, size: float, colour: Colour) -> Art:
    rng, shapes = random.Random(variety), list[Shape]()
    for x, y in product((-0.25, 0.25), repeat=2):
        corners = symbols.ring(Vector(x, y) * size, size * rng.uniform(0.17, 0.26), 6, 9 * variety)
        shapes.append(Area(corners, colour.mixed(_WHITE, rng.uniform(0.03, 0.1))))
    return Art(shapes)


@cache
def _looks() -> list[Look]:
    return TypeAdapter(list[Look]).validate_python(artwork.read("terrain"))


@cache
def _turf(variety: int, colour: Colour) -> Art:
    rng, shapes = random.Random(variety), list[Shape]()

    def spot(margin: float) -> Vector:
        return Vector(rng.uniform(margin, _TILE - margin), rng.uniform(margin, _TILE - margin))

    for tint in (Colour(150, 120, 60), Colour(60, 110, 40), _WHITE) * 2:
        at = spot(40)
        ways = (way * rng.uniform(18, 40) for way in symbols.ring(sim.ORIGIN, 1, 8))
        shapes.append(Area(symbols.smoothed([at + way for way in ways]), colour.mixed(tint, 0.04)))
    blade = Pen(colour.mixed(Colour(50, 90, 30), 0.3), 1.1)
    for at in (spot(8) for _ in range(9)):
        shapes += [Stroke([at + (x, 0), at + (2.4 * x, abs(x) - 7)], blade) for x in (-2, 0, 2)]
    grit = colour.mixed(SHADOW, 0.14)
    return Art([*shapes, *(Area(symbols.ring(spot(4), 1.4, 6), grit) for _ in range(14))])


def _surface(look: Look, outline: list[Vector], camera: Camera, colour: Colour) -> list[Shape]:
    start, end = max(sides_of(outline), key=lambda side: math.dist(*side))
    along = (end - start).angle_degrees if len(outline) < 40 else 0
    course = max(_COURSE * camera.scale, _LEAST_COURSE, math.dist(start, end) / 400)
    joint = Pen(colour.mixed(artwork.OUTLINE, 0.3), 1)
    lines = symbols.chords(outline, along + 90, course) if look.surface else []
    match look.surface:
        case "masonry":
            lines += _joints(outline, along, course, camera.view)
        case "planks":
            lines = symbols.chords(outline, along, course)
        case "roof":
            return [*_far_slope(outline, along, colour), *(Stroke(line, joint) for line in lines)]
        case "crater":
            return _rings(
                outline, colour, ((0.86, _WHITE, 0.2), (0.7, SHADOW, 0.25), (0.4, SHADOW, 0.42))
            )
        case "contours":
            return _rings(outline, colour, ((0.76, _WHITE, 0.13), (0.46, _WHITE, 0.26)))
    return [Stroke(line, joint) for line in lines]


def _joints(outline: list[Vector], along: float, course: float, view: Box) -> list[list[Vector]]:
    """The upright joints of masonry, which are staggered from one course to the next."""
    centre, way, across = Box.around(outline).centre, sim.heading(along), sim.heading(along + 90)
    joints = []
    for ends in filter(None, (view.clip(*c) for c in symbols.chords(outline, along, course))):
        step = math.floor((ends[0] - centre).dot(way) / course)
        foot = centre + way * (ends[0] - centre).dot(way)
        low, high = sorted((end - centre).dot(across) / course for end in ends)
        for row in range(round(low), round(high) + 1):
            if (row + step) % 2:
                levels = max(row - 0.5, low), min(row + 0.5, high)
                joints.append([foot + across * (level * course) for level in levels])
    return joints


def _far_slope(outline: list[Vector], along: float, colour: Colour) -> list[Shape]:
    centre, way = Box.around(outline).centre, sim.heading(along % 180 - 180 * (along % 180 > 135))
    half = clipped(outline, centre + way, centre)
    return (
        [Area(half, colour.mixed(SHADOW, 0.2), Pen(colour.mixed(SHADOW, 0.5), 2))] if half else []
    )


def _rings(
    outline: list[Vector], colour: Colour, tints: tuple[tuple[float, Colour, float], ...]
) -> list[Shape]:
    """Each is a share of the outline's size, with a tint. A concave outline would not hold them."""
    area = abs(sum(a.cross(b) for a, b in sides_of(outline))) / 2
    if sim.hull(outline).area > 1.01 * area:
        return []
    centre = sum(outline, sim.ORIGIN) / len(outline)
    return [
        Area([centre.interpolate_to(point, size) for point in outline], colour.mixed(tint, share))
        for size, tint, share in tints
    ]


def props(piece: events.Scenery, look: Look, camera: Camera) -> Iterator[Shape]:
    if not look.props:
        return
    parts = piece.outline.pieces()
    box = Box.around(corners_of(parts))
    spacing = max(min(look.spacing, box.width, box.height), _LEAST_SPACING / camera.scale)
    seen, sides = camera.seen.grown(spacing), _sides(piece.outline)
    steps = (
        range(math.floor((seen.nearest(box[:2])[axis] - box[axis]) / spacing),
              math.ceil((seen.nearest(box[2:])[axis] - box[axis]) / spacing))
        for axis in (0, 1)
    )  # fmt: skip
    full = spacing * look.size / 2
    for column, row in product(*steps):
        rng = random.Random(column * 1009 + row)
        shake = Vector(rng.uniform(-0.2, 0.2), rng.uniform(-0.2, 0.2))
        at = (Vector(column + 0.5, row + 0.5) + shake) * spacing + box[:2]
        if sim.clearance(parts, sim.disc(at)).gap > 0:
            continue
        room = min(nearest_on(side, at).get_distance(at) for side in sides)
        radius = round(min(full * rng.choice((0.85, 1)), room) * camera.scale)
        if radius > 0.4 * full * camera.scale:
            art = _prop(rng.choice(look.props), radius, rng.choice((-20, 0, 25)))
            yield Stamp(camera.pixel(at), art)


def _sides(outline: sim.Template) -> list[tuple[Vector, Vector]]:
    if isinstance(outline, sim.Polygon):
        ring = [*map(sim.vector, outline.points)]
    else:
        ring = outline.pieces()[0].outline(24)
    return sides_of(ring)


@lru_cache(maxsize=256)
def _prop(name: str, radius: int, turn: float) -> Art:
    return Art(artwork.drawn(artwork.prop(name), radius / 100, turn, artwork.paints()))
