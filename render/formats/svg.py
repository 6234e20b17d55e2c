"""Painting a scene as SVG."""

import base64
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from html import escape

from basecontact.render.scene.drawing import (
    Area,
    Art,
    Box,
    Colour,
    Disc,
    Patch,
    Pen,
    Photo,
    Picture,
    Scene,
    Shape,
    Stamp,
    Stroke,
    Text,
)
from basecontact.render.scene.lettering import printable
from basecontact.sim import Vector

_BASELINE = 0.388  # of the font's size, below the middle of a line of Noto Sans
_INHERITED = (
    'fill="none" stroke-linejoin="round" stroke-linecap="round" xml:space="preserve" '
    'font-family="Noto Sans, Segoe UI, Roboto, Helvetica, Arial, sans-serif"'
)


def document(scene: Scene, title: str) -> bytes:
    whole = Box(0, 0, scene.width, scene.height)
    parts = [f"<title>{as_text(title)}</title>", element(Area(whole.corners, scene.background))]
    defined: set[str] = set()
    for layer in scene.layers:
        drawn = [each for each in elements(layer.shapes) if each not in defined]
        defined.update(each for each in drawn if each.startswith("<defs>"))
        parts.append(picture(layer.clip, drawn, placed=True))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {scene.width} {scene.height}" '
        f'role="img">{"".join(parts)}</svg>\n'
    ).encode()


def picture(box: Box, drawn: Iterable[str], placed: bool = False) -> str:
    """An svg element that shows only a box: where the box is if `placed`, or else in the flow."""
    x, y, width, height = map(_number, (box.left, box.top, box.width, box.height))
    place = f'x="{x}" y="{y}" ' if placed else ""
    return (
        f'<svg {place}width="{width}" height="{height}" viewBox="{x} {y} {width} {height}" '
        f"{_INHERITED}>{''.join(drawn)}</svg>"
    )


def view_box(box: Box) -> str:
    return " ".join(map(_number, (box.left, box.top, box.width, box.height)))


def elements(shapes: list[Shape]) -> list[str]:
    """Each piece of art is defined once, however often it is stamped."""
    arts = dict.fromkeys(_defined(shape.art) for shape in shapes if isinstance(shape, Stamp))
    arts |= dict.fromkeys(_embedded(shape.jpeg) for shape in shapes if isinstance(shape, Photo))
    in_order = sorted(shapes, key=lambda shape: isinstance(shape, Text))
    return [*(definition for _, definition in arts), *map(element, in_order)]


@lru_cache(maxsize=256)
def _defined(art: Art) -> tuple[str, str]:
    """Its id comes from what it draws, so that the pictures on one page can share ids."""
    drawn = "".join(map(element, art.shapes))
    name = f"a{sha256(drawn.encode()).hexdigest()[:10]}"
    return name, f'<defs><g id="{name}">{drawn}</g></defs>'


@lru_cache(maxsize=2)
def _embedded(jpeg: bytes) -> tuple[str, str]:
    """As `_defined`, for a JPEG on the unit square."""
    name, data = f"p{sha256(jpeg).hexdigest()[:10]}", base64.b64encode(jpeg).decode()
    return name, (
        f'<defs><image id="{name}" width="1" height="1" preserveAspectRatio="none" '
        f'href="data:image/jpeg;base64,{data}"/></defs>'
    )


def element(shape: Shape) -> str:
    match shape:
        case Disc(centre=(x, y)):
            place = f'cx="{_number(x)}" cy="{_number(y)}" r="{_number(shape.radius)}"'
            return f"<circle {place}{_paint('fill', shape.fill)}{_pen(shape.pen)}/>"
        case Area():
            look = _paint("fill", shape.fill) + _pen(shape.pen)
            return f'<polygon points="{_points(shape.points)}"{look}/>'
        case Stamp(at=(x, y)):
            return f'<use href="#{_defined(shape.art)[0]}" x="{_number(x)}" y="{_number(y)}"/>'
        case Picture(centre=(x, y), radius=radius):
            place = f'x="{_number(x - radius)}" y="{_number(y - radius)}"'
            return (
                f'<image {place} width="{_number(2 * radius)}" height="{_number(2 * radius)}" '
                'preserveAspectRatio="xMidYMid slice" clip-path="circle(50%)" '
                f'href="data:image/png;base64,{as_text(shape.png)}"/>'
            )
        case Photo(box=box):
            matrix = " ".join(map(_number, (box.width, 0, 0, box.height, box.left, box.top)))
            return f'<use href="#{_embedded(shape.jpeg)[0]}" transform="matrix({matrix})"/>'
        case Patch():
            outline = "".join(f"M{_points(ring)}Z" for ring in shape.rings)
            return f'<path d="{outline}"{_paint("fill", shape.fill)}/>'
        case Stroke():
            return f'<polyline points="{_points(shape.points)}"{_pen(shape.pen)}/>'
        case Text(box=box, font=font):
            # The reader may have another font, so each line is fitted to the room that it has.
            baseline = _number(box.centre.y + font.size * _BASELINE)
            weight = ' font-weight="bold"' if font.bold else ""
            return (
                f'<text x="{_number(box.left)}" y="{baseline}" font-size="{font.size}"{weight} '
                f'textLength="{_number(box.width)}" lengthAdjust="spacingAndGlyphs"'
                f"{_paint('fill', shape.colour)}>{as_text(shape.text)}</text>"
            )


def as_text(text: str) -> str:
    """Safe between tags and inside quotes."""
    return escape(printable(text))


def hex_of(colour: Colour) -> str:
    return f"#{bytes(colour[:3]).hex()}"


def _paint(what: str, colour: Colour | None) -> str:
    if colour is None:
        return ""
    opacity = f' {what}-opacity="{colour.alpha / 255:.2f}"' if colour.alpha < 255 else ""
    return f' {what}="{hex_of(colour)}"{opacity}'


def _pen(pen: Pen | None) -> str:
    if pen is None:
        return ""
    dashes = ' stroke-dasharray="7 6" stroke-linecap="butt"' if pen.dashed else ""
    return f'{_paint("stroke", pen.colour)} stroke-width="{_number(pen.width)}"{dashes}'


def _points(points: list[Vector]) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in points)


def _number(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")
