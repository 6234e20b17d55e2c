"""The small marks that the table and the legend share. Sizes are in pixels."""

import math
import zlib
from functools import lru_cache

from basecontact.render.scene.drawing import (
    Area,
    Box,
    Colour,
    Disc,
    Font,
    Patch,
    Pen,
    Shape,
    Stroke,
    length_of,
    sides_of,
)
from basecontact.render.scene.lettering import centred
from basecontact.render.scene.theme import SideStyle, Theme
from basecontact.sim import Vector, heading

_PATTERN_TURNS = {"plain": (), "stripes": (45,), "checks": (45, 135), "bars": (0,)}

_WHITE, _SAND = Colour(255, 255, 255), Colour(250, 244, 228)

TOO_FINE = 6
"""A length under this is shown by a ring round it."""


def ring(centre: Vector, radius: float, corners: int = 48, turn: float = 0) -> list[Vector]:
    x, y = centre
    return [Vector(x + radius * east, y + radius * south) for east, south in _ways(corners, turn)]


def star(centre: Vector, radius: float, spikes: int, inner: float) -> list[Vector]:
    """`inner` is the share of the radius at which the spikes meet."""
    tips, dips = ring(centre, radius, spikes), ring(centre, radius * inner, spikes, 180 / spikes)
    return [point for pair in zip(tips, dips, strict=True) for point in pair]


def rounded(box: Box, radius: float) -> list[Vector]:
    ways = _ways(16, 180) * 2
    return [
        Vector(x + radius * east, y + radius * south)
        for corner, (x, y) in enumerate(box.grown(-radius).corners)
        for east, south in ways[4 * corner : 4 * corner + 5]
    ]


@lru_cache(maxsize=64)
def _ways(count: int, turn: float) -> list[Vector]:
    return [heading(turn + 360 * n / count) for n in range(count)]


def smoothed(points: list[Vector]) -> list[Vector]:
    """A closed outline, with its corners cut off twice."""
    for _ in range(2):
        sides = sides_of(points)
        points = [
            Vector(ax + (bx - ax) * share, ay + (by - ay) * share)
            for (ax, ay), (bx, by) in sides
            for share in (0.25, 0.75)
        ]
    return points


def base(outline: list[Vector], style: SideStyle, theme: Theme, pale: bool = False) -> list[Shape]:
    """A flat base. Its edge is the last shape."""
    box = Box.around(outline)
    size = min(box.width, box.height)
    fill = style.colour.mixed(theme.paper, 0.8 if pale else 0.45)
    pattern = Pen(style.colour.mixed(theme.paper, 0.62 if pale else 0.22), min(size / 22, 3))
    edge = Pen(style.colour.mixed(theme.ink, 0.35), min(max(size / 22, 1), 2.2))
    return [Area(outline, fill), *_pattern(outline, style, pattern, size), Area(outline, pen=edge)]


def rimmed_base(
    outline: list[Vector], style: SideStyle, theme: Theme, pale: bool = False
) -> list[Shape]:
    """The side's colour and pattern are bold on the rim, and faint under the figure."""
    box = Box.around(outline)
    size = min(box.width, box.height)
    colour = style.colour.mixed(theme.paper, 0.5 * pale)
    pattern = Pen(colour.mixed(_WHITE, 0.8), min(max(size / 20, 1.4), 3))
    top = _inset(outline, min(max(size * 0.085, 3), 8))
    return [
        Area(outline, colour),
        *_pattern(outline, style, pattern, size),
        Area(top, colour.mixed(_SAND, 0.82).faded(0.93)),
        Area(outline, pen=Pen(theme.ink, min(max(size / 24, 1), 2.2))),
    ]


def _pattern(outline: list[Vector], style: SideStyle, pen: Pen, size: float) -> list[Shape]:
    turns = _PATTERN_TURNS[style.pattern]
    spacing = max(min(size / 7, 14), 4 + 3 * len(turns))
    return [Stroke(chord, pen) for turn in turns for chord in chords(outline, turn, spacing)]


def _inset(outline: list[Vector], by: float) -> list[Vector]:
    """The outline with each side moved inwards."""
    sides = [(a, b) for a, b in sides_of(outline) if a.get_distance(b) > 1e-6]
    inwards = math.copysign(1, sum(a.cross(b) for a, b in sides))
    normals = [(b - a).perpendicular_normal() * inwards for a, b in sides]
    corners = zip(sides, normals[-1:] + normals, normals, strict=False)
    return [
        at + (one + other) * (by / max(1 + one.dot(other), 0.3)) for (at, _), one, other in corners
    ]


def ghost(outline: list[Vector], theme: Theme) -> list[Shape]:
    return [Area(outline, pen=Pen(theme.ghost, 1.8, dashed=True))]


def swath(rings: list[list[Vector]], colour: Colour) -> Patch:
    return Patch(rings, colour.faded(0.2))


def removed(outline: list[Vector], centre: Vector, radius: float, theme: Theme) -> list[Shape]:
    blank = Area(outline, theme.paper.faded(0.6), Pen(theme.ghost, 1.5))
    return [blank, *cross(centre, radius * 0.6, theme.ink)]


def cross(centre: Vector, radius: float, colour: Colour, turn: float = 45) -> list[Shape]:
    pen = Pen(colour, min(max(radius / 3.5, 1.5), 4))
    return [
        Stroke([centre - way * radius, centre + way * radius], pen)
        for way in map(heading, (turn, turn + 90))
    ]


def prone(centre: Vector, radius: float, theme: Theme) -> list[Shape]:
    """A figure lying down."""

    def at(x: float, y: float) -> Vector:
        return centre + Vector(x, y) * radius

    pen = Pen(theme.ink, max(radius / 7, 1.3))
    return [
        Disc(centre, radius, theme.paper, Pen(theme.ink, 1)),
        Disc(at(-0.58, 0), radius * 0.21, theme.ink),
        Stroke([at(-0.4, 0), at(0.2, 0), at(0.72, -0.25)], pen),
        Stroke([at(0.2, 0), at(0.72, 0.25)], pen),
        Stroke([at(0.05, -0.42), at(-0.25, 0), at(0.05, 0.42)], pen),
    ]


def hit(
    centre: Vector, radius: float, text: str, theme: Theme, strong: bool = False
) -> list[Shape]:
    fill, ink = (theme.ink, theme.hit) if strong else (theme.hit, theme.ink)
    burst = Area(star(centre, radius, 10, 0.72), fill, Pen(theme.ink, 1))
    font = Font(round(radius * min(0.85, 2 / max(len(text), 1))), bold=True)
    return [burst, centred(text, centre, font, ink)] if text and font.size >= 7 else [burst]


def colour_for(name: str, theme: Theme) -> Colour:
    """The same in every picture."""
    return theme.counters[zlib.crc32(name.encode()) % len(theme.counters)]


def counter(centre: Vector, radius: float, name: str, count: int, theme: Theme) -> list[Shape]:
    colour = colour_for(name, theme)
    pile = (centre + Vector(0, 3.5) * under for under in reversed(range(min(count, 4))))
    first, *rest = name.split("-")
    initials = first[0].upper() + (rest[0][:1].upper() if rest else first[1:2])
    return [
        *(Disc(at, radius, colour, Pen(theme.paper, 1.5)) for at in pile),
        centred(initials, centre, Font(round(radius * 1.05), bold=True), theme.paper),
    ]


def contact(centre: Vector, theme: Theme) -> list[Shape]:
    return [Disc(centre, 6.5, theme.contact, Pen(theme.ink, 2)), Disc(centre, 2.5, theme.ink)]


def arrow(points: list[Vector], pen: Pen, head: float = 13) -> list[Shape]:
    *shaft, tip = points
    while shaft[1:] and shaft[-1].get_distance(tip) < head:  # a curve's points lie under the head
        shaft.pop()
    if length_of(points) < 4 or not shaft or shaft[-1] == tip:
        return []
    way = (tip - shaft[-1]).normalized()
    neck, barb = tip - way * head, way.perpendicular() * (head * 0.45)
    shaft += [neck] * (shaft[-1].get_distance(tip) > head)
    return [Stroke(shaft, pen), Area([tip, neck + barb, neck - barb], pen.colour)]


def halo(shapes: list[Shape], colour: Colour) -> list[Shape]:
    """An edge to lay under lines and arrowheads, so that they show over figures and scenery."""
    return [
        Stroke(shape.points, Pen(colour, shape.pen.width + 2))
        if isinstance(shape, Stroke)
        else Area(shape.points, pen=Pen(colour, 2.5))
        for shape in shapes
        if isinstance(shape, Stroke | Area)
    ]


def dimension(start: Vector, end: Vector, colour: Colour) -> list[Shape]:
    """A measured line with a bar at each end, or a ring round one that is too short to see."""
    pen = Pen(colour, 2.5)
    if start.get_distance(end) < TOO_FINE:
        return [Disc((start + end) / 2, 9, pen=pen)]
    bar = (end - start).perpendicular_normal() * 7
    return [Stroke([start, end], pen), *(Stroke([p - bar, p + bar], pen) for p in (start, end))]


def chords(outline: list[Vector], turn: float, spacing: float) -> list[list[Vector]]:
    across, centre = heading(turn), Box.around(outline).centre
    levels = [(point - centre).dot(across) for point in outline]
    sides = sides_of([*zip(outline, levels, strict=True)])
    found: list[list[Vector]] = []
    for step in range(int(min(levels) / spacing) - 1, int(max(levels) / spacing) + 1):
        level = (step + 0.5) * spacing
        ends = [
            a.interpolate_to(b, (level - low) / (high - low))
            for (a, low), (b, high) in sides
            if (low < level) != (high < level)
        ]
        ends.sort(key=across.cross)  # a concave outline is crossed more than twice
        found += (ends[place : place + 2] for place in range(0, len(ends) - 1, 2))
    return found
