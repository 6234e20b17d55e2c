"""Tables, random or laid out, and the same shapes built independently in shapely."""

import math
import random
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pytest
import shapely
from hypothesis import settings
from hypothesis import strategies as st
from shapely import affinity

from basecontact import sim

SLACK = 2e-5
"""Shapely's curves are polygons, which lie up to this far inside the true ones."""

MIDDLE = (50.0, 50.0)
seeds = st.integers(0, 2**32).map(random.Random)


def seeded(times):
    """Run a test with each of so many generators as its `rng`, or more in a thorough run."""
    more = settings().max_examples / settings.get_profile("quick").max_examples
    return pytest.mark.parametrize("rng", range(int(times * more)), indirect=True)


def near(expected, within=1e-6):
    """As `pytest.approx`, for numbers and points however they are nested."""
    if isinstance(expected, dict):
        return {key: near(value, within) for key, value in expected.items()}
    if isinstance(expected, list):
        return [near(each, within) for each in expected]
    if isinstance(expected, tuple):
        return tuple(near(each, within) for each in expected)
    return pytest.approx(expected, abs=within)


def anything(_):
    return True


def is_terrain(thing):
    return thing.kind == "terrain"


def is_fixed(thing):
    return thing.kind != "base"


def corners(left, bottom, right, top):
    return (left, bottom), (right, bottom), (right, top), (left, top)


def box(*sides):
    """From its left, bottom, right and top."""
    return sim.hull(corners(*sides))


def coin(x, y):
    """A round base 1" across."""
    return sim.disc((x, y), 0.5)


def table_of(terrain=None, spans=None, **bases):
    """100" square. A piece of terrain is one convex piece, or a polygon's corners."""
    table, spans = sim.Table(100, 100), spans or {}
    for name, shape in (terrain or {}).items():
        pieces = [shape] if isinstance(shape, sim.Convex) else sim.Polygon(tuple(shape)).pieces()
        copies = (piece.shifted(sim.ORIGIN) for piece in pieces)  # one can stand on only one table
        table.add_terrain(name, copies, (), spans.get(name, sim.Span()))
    for name, outline in bases.items():
        table.place(name, outline.shifted(sim.ORIGIN), spans.get(name, sim.Span()))
    return table


@cache
def _unit_circle(quarter):
    angles = np.arange(4 * quarter) * math.pi / (2 * quarter)
    return np.column_stack((np.cos(angles), np.sin(angles)))


def circle(at, radius, quarter=512):
    return shapely.polygons(_unit_circle(quarter) * radius + at)


@dataclass(frozen=True)
class Figure:
    id: str
    base: sim.Base
    at: tuple
    facing: float = 0.0

    def shape(self, move=(0, 0), quarter=512):
        unit = corners(-1, -1, 1, 1) if self.base.shape == "rectangle" else _unit_circle(quarter)
        ring = self.base.points or np.multiply(unit, (self.base.depth / 2, self.base.width / 2))
        cos, sin = along(self.facing, 1)
        return shapely.polygons(np.dot(ring, [(cos, sin), (-sin, cos)]) + self.at + tuple(move))

    def outline(self):
        return self.base.placed(self.at, self.facing)

    def swept(self, direction, distance):
        ends = [self.shape(), self.shape(along(direction, distance))]
        return shapely.GeometryCollection(ends).convex_hull


@dataclass(frozen=True)
class Position:
    figures: tuple
    terrain: tuple = ()

    def table(self):
        table = sim.Table(100, 100)
        for name, outline in self.terrain:
            table.add_terrain(name, outline.pieces(), ())
        for figure in self.figures:
            table.place(figure.id, figure.outline())
        return table

    def shapes(self, moves=None):
        shapes = {f.id: f.shape((moves or {}).get(f.id, (0, 0))) for f in self.figures}
        return shapes | {name: outline_shape(outline) for name, outline in self.terrain}


@dataclass(frozen=True)
class Symmetry:
    """A mirroring and a turn about the middle of the table, and another order of listing."""

    mirror: bool
    turn: float

    def direction(self, degrees):
        return (-degrees if self.mirror else degrees) + self.turn

    def move(self, move):
        return along(self.direction(math.degrees(math.atan2(move[1], move[0]))), math.hypot(*move))

    def point(self, point):
        x, y = self.move((point[0] - MIDDLE[0], point[1] - MIDDLE[1]))
        return MIDDLE[0] + x, MIDDLE[1] + y

    def outline(self, outline):
        if isinstance(outline, sim.Polygon):
            return sim.Polygon(tuple(map(self.point, outline.points)))
        if isinstance(outline, sim.Circle):
            return replace(outline, at=self.point(outline.at))
        return replace(
            outline, at=self.point(outline.at), direction=self.direction(outline.direction)
        )

    def base(self, base):
        flip = -1 if self.mirror else 1
        return replace(base, points=tuple((x, y * flip) for x, y in base.points))

    def position(self, position):
        figures = [
            Figure(f.id, self.base(f.base), self.point(f.at), self.direction(f.facing))
            for f in position.figures
        ]
        terrain = [(name, self.outline(outline)) for name, outline in position.terrain]
        return Position(tuple(figures[::-1]), tuple(terrain[::-1]))


def random_symmetry(rng):
    return Symmetry(rng.random() < 0.5, rng.uniform(0, 360))


def along(direction, distance):
    return distance * math.cos(math.radians(direction)), distance * math.sin(
        math.radians(direction)
    )


def round_base(inches):
    return sim.Base("round", inches, inches)


def random_base(rng, shapes=("round", "round", "rectangle", "oval")):
    shape, width = rng.choice(shapes), rng.uniform(0.8, 2)
    if shape == "hull":
        return sim.Base.of_hull(random_polygon(rng, (0, 0), width).points)
    return sim.Base(shape, width, width if shape == "round" else rng.uniform(0.8, 3))


def random_point(rng, spread):
    return MIDDLE[0] + rng.uniform(-spread, spread), MIDDLE[1] + rng.uniform(-spread, spread)


def random_polygon(rng, at, size):
    """Star-shaped, so simple, and usually concave."""
    count = rng.randint(4, 8)
    spokes = (
        along(360 * (n + rng.random() * 0.8) / count, rng.uniform(0.3, size)) for n in range(count)
    )
    return sim.Polygon(tuple((at[0] + x, at[1] + y) for x, y in spokes))


def random_position(rng, figures=8, terrain=2, spread=5.0, **base):
    pieces, taken, placed = [], [], []
    for n in range(terrain):
        at = random_point(rng, spread)
        round_one = rng.random() < 0.3
        outline = sim.Circle(at, rng.uniform(0.5, 3)) if round_one else random_polygon(rng, at, 2.5)
        pieces.append((f"terrain-{n}", outline))
        taken.append(circle(at, outline.diameter / 2, 32) if round_one else outline_shape(outline))
    while len(placed) < figures:
        at = random_point(rng, spread)
        figure = Figure(f"m{len(placed)}", random_base(rng, **base), at, rng.uniform(0, 360))
        rough = figure.shape(quarter=16)
        if not any(shapely.dwithin(rough, taken, 0.01)):
            placed.append(figure)
            taken.append(rough)
        spread += 0.002
    return Position(tuple(placed), tuple(pieces))


def outline_shape(outline):
    if isinstance(outline, sim.Polygon):
        return shapely.Polygon(outline.points)
    if isinstance(outline, sim.Circle):
        return circle(outline.at, outline.diameter / 2)
    length = outline.length
    if isinstance(outline, sim.Cone):
        rim = [along(outline.angle * (n / 2000 - 0.5), length) for n in range(2001)]
        flat = shapely.Polygon([(0, 0), *rim])
    elif isinstance(outline, sim.Sweep):
        flat = shapely.LineString([(0, 0), (length, 0)]).buffer(outline.diameter / 2, 512)
    elif isinstance(outline, sim.Teardrop):
        tip, end = outline.tip / 2, outline.width / 2
        flat = circle((tip, 0), tip).union(circle((length - end, 0), end)).convex_hull
    elif outline.width:
        flat = shapely.box(0, -outline.width / 2, length, outline.width / 2)
    else:
        flat = shapely.LineString([(0, 0), (length, 0)])
    return affinity.translate(affinity.rotate(flat, outline.direction, origin=(0, 0)), *outline.at)


def overlap(one, other):
    """Whether two shapes overlap by more than the oracle's own error."""
    if not one.intersects(other):
        return False
    # Shrinking a curve is slow, so only the ground that they share is shrunk if both have area.
    if one.area and other.area:
        return not one.intersection(other).buffer(-SLACK / 2, quad_segs=1).is_empty
    return one.buffer(-SLACK).intersects(other)
