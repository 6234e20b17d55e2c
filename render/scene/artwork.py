"""Figures and props: reading their vector data, and drawing one at any size and turn."""

import math
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import resources
from typing import Any, NamedTuple

import yaml

from basecontact.render.scene.drawing import Area, Box, Colour, Pen, Shape, Stroke
from basecontact.render.scene.symbols import ring, smoothed
from basecontact.sim import ORIGIN, Vector

OUTLINE = Colour(28, 26, 30)

_OUTLINE_WIDTH = 3.2  # in a drawing's own units, of which it spans about 200


class Form(NamedTuple):
    """One filled shape or, with a `width`, one line."""

    paint: str
    points: list[Vector]
    width: float = 0
    is_outlined: bool = True


@cache
def read(name: str) -> Any:
    text = (resources.files("basecontact.assets") / "figures" / f"{name}.yaml").read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def figure(name: str) -> list[Form]:
    return _forms(read("figures")[name]["draw"])


@cache
def prop(name: str) -> list[Form]:
    return _forms(read("props")[name])


@cache
def paints(side: Colour = OUTLINE) -> Mapping[str, Colour]:
    fixed = {name: Colour(*bytes.fromhex(rgb[1:])) for name, rgb in read("paints").items()}
    return fixed | {"side": side, "shade": side.mixed(OUTLINE, 0.35), "outline": OUTLINE}


def drawn(
    forms: list[Form],
    scale: float,
    facing: float,
    colours: Mapping[str, Colour],
    at: Vector = ORIGIN,
) -> list[Shape]:
    """`scale` is the pixels to each of its units."""
    x, y = Vector(scale, 0).rotated_degrees(facing)
    edge = Pen(colours["outline"], min(max(_OUTLINE_WIDTH * scale, 0.6), 1.6))
    shapes: list[Shape] = []
    for form in forms:
        points = [Vector(at.x + a * x - b * y, at.y - a * y - b * x) for a, b in form.points]
        colour, width = colours[form.paint], form.width * scale
        if not width:
            shapes.append(Area(points, colour, edge if form.is_outlined else None))
            continue
        if form.is_outlined:
            shapes.append(Stroke(points, Pen(edge.colour, width + 1.6 * edge.width)))
        shapes.append(Stroke(points, Pen(colour, width)))
    return shapes


def _forms(lines: list[str]) -> list[Form]:
    return [form for line in lines for form in _parsed(*line.split())]


def _parsed(verb: str, name: str, *rest: str) -> Iterator[Form]:
    if verb == "flat":
        yield from (form._replace(is_outlined=False) for form in _parsed(name, *rest))
    elif verb == "both":
        for form in _parsed(name, *rest):
            yield form
            yield form._replace(points=[Vector(x, -y) for x, y in form.points])
    elif verb == "use":
        yield from _part(name, *map(float, rest))
    elif verb in ("line", "limb"):
        width, *numbers = map(float, rest)
        yield Form(name, _points(numbers), width, is_outlined=verb == "limb")
    else:
        yield Form(name, _outline(verb, [*map(float, rest)]))


def _part(name: str, x: float = 0, y: float = 0, size: float = 1, turn: float = 0) -> list[Form]:
    def placed(point: Vector) -> Vector:
        return point.rotated(math.radians(turn)) * size + (x, y)

    return [
        form._replace(points=[*map(placed, form.points)], width=form.width * size)
        for form in _forms(read("parts")[name])
    ]


def _outline(verb: str, numbers: list[float]) -> list[Vector]:
    match verb, numbers:
        case "disc", [x, y, radius]:
            return ring(Vector(x, y), radius, 20 if radius > 12 else 10)
        case "oval", [x, y, along, across]:
            return [Vector(x + a * along, y + b * across) for a, b in ring(ORIGIN, 1, 20)]
        case "box", [left, top, right, bottom]:
            return Box(left, top, right, bottom).corners
        case "poly", _:
            return _points(numbers)
        case "blob", _:
            return smoothed(_points(numbers))
    raise ValueError(f"cannot draw {verb} {numbers}")


def _points(numbers: list[float]) -> list[Vector]:
    return [Vector(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
