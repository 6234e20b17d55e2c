"""A scene: plain drawing data, in pixels with y downwards. Painters need nothing else."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, starmap
from typing import NamedTuple, TypeVar

from basecontact.sim import Cluster, Convex, Point, Template, Vector

T = TypeVar("T")


class Colour(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: int = 255

    def faded(self, opacity: float) -> "Colour":
        return self._replace(alpha=round(255 * opacity))

    def mixed(self, other: "Colour", share: float) -> "Colour":
        return Colour(*(round(a + (b - a) * share) for a, b in zip(self, other, strict=True)))


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(points: "list[Vector] | list[Point]") -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    @staticmethod
    def centred(centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Vector:
        return Vector((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    @property
    def corners(self) -> list[Vector]:
        left, top, right, bottom = self
        return [Vector(left, top), Vector(right, top), Vector(right, bottom), Vector(left, bottom)]

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def shifted(self, by: Point) -> "Box":
        x, y = by
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def overlap(self, other: "Box") -> float:
        """The area that they share."""
        (left, top, right, bottom), (west, north, east, south) = self, other
        if left >= east or west >= right or top >= south or north >= bottom:
            return 0.0
        return (min(right, east) - max(left, west)) * (min(bottom, south) - max(top, north))

    def nearest(self, point: Point) -> Vector:
        (x, y), (left, top, right, bottom) = point, self
        x = left if x < left else right if x > right else x  # much quicker than min and max
        return Vector(x, top if y < top else bottom if y > bottom else y)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def clip(self, start: Vector, end: Vector) -> tuple[Vector, Vector] | None:
        """The part of a line that is inside."""
        (ax, ay), (bx, by), (left, top, right, bottom) = start, end, self
        if ax < left > bx or ax > right < bx or ay < top > by or ay > bottom < by:
            return None
        enter, leave = 0.0, 1.0
        for a, b, low, high in zip(start, end, self[:2], self[2:], strict=True):
            if a != b:
                first, last = sorted(((low - a) / (b - a), (high - a) / (b - a)))
                enter, leave = max(enter, first), min(leave, last)
            elif not low <= a <= high:
                return None
        if enter > leave:
            return None
        return start.interpolate_to(end, enter), start.interpolate_to(end, leave)


class Pen(NamedTuple):
    colour: Colour
    width: float = 2
    dashed: bool = False


@dataclass(frozen=True)
class Disc:
    centre: Vector
    radius: float
    fill: Colour | None = None
    pen: Pen | None = None


@dataclass(frozen=True)
class Area:
    points: list[Vector]
    fill: Colour | None = None
    pen: Pen | None = None


@dataclass(frozen=True)
class Patch:
    """Polygons, all wound the same way, filled as one: a tint is no deeper where they overlap."""

    rings: list[list[Vector]]
    fill: Colour


@dataclass(frozen=True)
class Stroke:
    points: list[Vector]
    pen: Pen


class Font(NamedTuple):
    size: int
    bold: bool = False

    @property
    def line_height(self) -> float:
        return self.size * 1.3


@dataclass(frozen=True)
class Text:
    """One line. Within a layer, text lies over all else."""

    text: str
    box: Box
    font: Font
    colour: Colour
    centred: bool = True
    """Otherwise it starts at the left of its box; a painter's widths may differ a little."""


@dataclass(frozen=True)
class Picture:
    """A user's PNG, in base 64. It is scaled to fill a disc, and cut to it."""

    centre: Vector
    radius: float
    png: str


@dataclass(frozen=True)
class Photo:
    """A JPEG that is stretched to fill a box."""

    box: Box
    jpeg: bytes


@dataclass(frozen=True, eq=False)
class Art:
    """Shapes about the origin, with no text. A painter paints them once, and keeps the result."""

    shapes: "list[Shape]"

    @cached_property
    def box(self) -> Box:
        return Box.around([corner for shape in self.shapes for corner in bounds_of(shape).corners])


class Stamp(NamedTuple):
    at: Vector
    art: Art


Shape = Disc | Area | Patch | Stroke | Text | Picture | Photo | Stamp


@dataclass(frozen=True)
class Layer:
    clip: Box
    shapes: list[Shape]


@dataclass(frozen=True)
class Scene:
    width: int
    height: int
    background: Colour
    layers: list[Layer]

    @staticmethod
    def of(shapes: list[Shape], width: int, height: int, background: Colour) -> "Scene":
        return Scene(width, height, background, [Layer(Box(0, 0, width, height), shapes)])


def shifted(shapes: list[Shape], by: Point) -> list[Shape]:
    x, y = by

    def shift(shape: Shape) -> Shape:
        match shape:
            case Disc():
                return Disc(shape.centre + by, shape.radius, shape.fill, shape.pen)
            case Area():
                return Area([Vector(a + x, b + y) for a, b in shape.points], shape.fill, shape.pen)
            case Patch():
                return Patch([[point + by for point in ring] for ring in shape.rings], shape.fill)
            case Stroke():
                return Stroke([Vector(a + x, b + y) for a, b in shape.points], shape.pen)
            case Stamp():
                return Stamp(Vector(shape.at.x + x, shape.at.y + y), shape.art)
            case Picture():
                return replace(shape, centre=shape.centre + by)
            case Text() | Photo():
                return replace(shape, box=shape.box.shifted(by))

    return [shift(shape) for shape in shapes] if x or y else list(shapes)


def bounds_of(shape: Shape) -> Box:
    match shape:
        case Stamp():
            return shape.art.box.shifted(shape.at)
        case Disc() | Picture():
            return Box.centred(shape.centre, 2 * shape.radius, 2 * shape.radius)
        case Area() | Stroke():
            return Box.around(shape.points)
        case Patch():
            return Box.around([point for ring in shape.rings for point in ring])
        case Text() | Photo():
            return shape.box


def sides_of(outline: Sequence[T]) -> list[tuple[T, T]]:
    """Each corner of a closed outline, with the next."""
    return list(pairwise([*outline, outline[0]]))


def length_of(line: Iterable[Point]) -> float:
    return sum(starmap(math.dist, pairwise(line)))


def parts_of(template: Template) -> tuple[Template, ...]:
    """The circles of a cluster, or else the template itself."""
    return template.circles if isinstance(template, Cluster) else (template,)


def nearest_on(line: tuple[Vector, Vector], point: Vector) -> Vector:
    ((ax, ay), (bx, by)), (x, y) = line, point  # pymunk's operators are slow
    across, down = bx - ax, by - ay
    share = ((x - ax) * across + (y - ay) * down) / (across * across + down * down or 1)
    share = 0 if share < 0 else 1 if share > 1 else share
    return Vector(ax + across * share, ay + down * share)


def corners_of(pieces: Iterable[Convex]) -> list[Vector]:
    """The corners of each piece's bounding box."""
    return [corner for piece in pieces for corner in Box(*piece.bounds()).corners]
