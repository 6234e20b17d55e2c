"""Painting a scene with pygame. Shapes are painted large and scaled down, to smooth their edges."""

import base64
import io
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import pygame
from PIL import Image

from basecontact.render.scene.drawing import (
    Area,
    Art,
    Box,
    Colour,
    Disc,
    Layer,
    Patch,
    Pen,
    Photo,
    Picture,
    Scene,
    Shape,
    Stamp,
    Stroke,
    Text,
    shifted,
    sides_of,
)
from basecontact.render.scene.lettering import printable, typeface
from basecontact.sim import Point, Vector
from basecontact.sim.shapes.polygons import clipped

_DASH, _GAP = 7, 6
_LARGEST_KEPT = 700  # pixels; larger art is painted afresh, and only where it is seen
_ART_MARGIN = 4  # pixels, for the width of its lines


def paint(scene: Scene, zoom: float = 1, oversample: int = 2) -> pygame.Surface:
    width, height = round(scene.width * zoom), round(scene.height * zoom)
    large = pygame.Surface((width * oversample, height * oversample), depth=32)
    large.fill(scene.background)
    _paint_shapes(large, scene.layers, zoom * oversample, large.get_rect())
    surface = pygame.transform.smoothscale(large, (width, height)) if oversample > 1 else large
    _paint_text(surface, scene.layers, zoom, surface.get_rect())
    return surface


def paint_layers(
    surface: pygame.Surface, layers: list[Layer], zoom: float, area: pygame.Rect
) -> None:
    """Paint one area of a surface just as `paint` would, with no oversampling."""
    _paint_shapes(surface, layers, zoom, area)
    _paint_text(surface, layers, zoom, area)


def _paint_shapes(
    surface: pygame.Surface, layers: list[Layer], zoom: float, area: pygame.Rect
) -> None:
    for layer in layers:
        brush = _Brush(surface, zoom, layer.clip)
        surface.set_clip(surface.get_clip().clip(area))
        for shape in layer.shapes:
            brush.paint(shape)
    surface.set_clip(None)


def _paint_text(
    surface: pygame.Surface, layers: list[Layer], zoom: float, area: pygame.Rect
) -> None:
    for layer in layers:
        surface.set_clip(_rect(layer.clip, zoom).clip(area))
        for text in layer.shapes:
            if isinstance(text, Text):
                _write(surface, text, zoom)
    surface.set_clip(None)


def paint_over(surface: pygame.Surface, shapes: list[Shape], zoom: float = 1) -> None:
    """Paint straight onto a surface, in order. For a few shapes it is much the quicker way."""
    brush = _SmoothBrush(surface, zoom, Box(0, 0, surface.width / zoom, surface.height / zoom))
    for shape in shapes:
        if isinstance(shape, Text):
            _write(surface, shape, zoom)
        else:
            brush.paint(shape)
    surface.set_clip(None)


def paint_ahead(shapes: list[Shape], scale: float) -> None:
    """Paint and keep their art, which is the slow part of painting them for the first time."""
    for art in {shape.art for shape in shapes if isinstance(shape, Stamp)}:
        if _is_kept(art, scale):
            _painted(art, scale)


def _is_kept(art: Art, scale: float) -> bool:
    return max(art.box.width, art.box.height) * scale <= _LARGEST_KEPT


@lru_cache(maxsize=256)
def _painted(art: Art, scale: float) -> tuple[pygame.Surface, int, int]:
    """With the place of its top left corner."""
    box = art.box.grown(_ART_MARGIN)
    left, top = math.floor(box.left * scale), math.floor(box.top * scale)
    size = math.ceil(box.width * scale) + 1, math.ceil(box.height * scale) + 1
    large = pygame.Surface((2 * size[0], 2 * size[1]), pygame.SRCALPHA)
    brush = _Brush(large, 2 * scale, Box(0, 0, size[0] / scale, size[1] / scale))
    for shape in shifted(art.shapes, (-left / scale, -top / scale)):
        brush.paint(shape)
    return pygame.transform.smoothscale(large.premul_alpha(), size), left, top


def _cut_round(picture: Picture, across: int) -> pygame.Surface:
    image = pygame.image.load(io.BytesIO(base64.b64decode(picture.png)), "token.png")
    square = pygame.Rect(0, 0, *[min(image.size)] * 2).move_to(center=image.get_rect().center)
    token = pygame.transform.smoothscale(image.subsurface(square), (across, across))
    disc = pygame.Surface(token.size, pygame.SRCALPHA)
    pygame.draw.circle(disc, "white", disc.get_rect().center, across / 2)
    disc.blit(token, special_flags=pygame.BLEND_RGBA_MULT)
    return disc


@lru_cache(maxsize=2)
def _decoded(jpeg: bytes) -> Image.Image:
    return Image.open(io.BytesIO(jpeg)).convert("RGB")


@lru_cache(maxsize=2)
def _stretched(photo: Photo, seen: Box, scale: float) -> pygame.Surface:
    image, size = _decoded(photo.jpeg), _rect(seen, scale).size
    shares = seen.shifted((-photo.box.left, -photo.box.top))
    x, y = image.width / photo.box.width, image.height / photo.box.height
    right, bottom = min(shares.right * x, image.width), min(shares.bottom * y, image.height)
    part = image.resize(
        size, Image.Resampling.BILINEAR, (shares.left * x, shares.top * y, right, bottom)
    )
    return pygame.image.frombytes(part.tobytes(), size, "RGB")


def _write(surface: pygame.Surface, text: Text, zoom: float) -> None:
    letters = _letters(text.text, max(round(text.font.size * zoom), 1), text.font.bold, text.colour)
    place = letters.get_rect(center=text.box.centre * zoom)
    if not text.centred:
        place.left = round(text.box.left * zoom)
    surface.blit(letters, place)


@lru_cache(maxsize=512)
def _letters(text: str, size: int, bold: bool, colour: Colour) -> pygame.Surface:
    return typeface(text, size, bold).render(printable(text), True, colour)


def _rect(box: Box, scale: float) -> pygame.Rect:
    return pygame.Rect(box.left * scale, box.top * scale, box.width * scale, box.height * scale)


class _Brush:
    def __init__(self, surface: pygame.Surface, scale: float, clip: Box) -> None:
        self._surface, self._scale, self._bounds = surface, scale, clip.grown(10)
        surface.set_clip(_rect(clip, scale))

    def paint(self, shape: Shape) -> None:
        match shape:
            case Disc(centre=centre, radius=radius, pen=pen):
                at, scale = centre * self._scale, self._scale
                if shape.fill:
                    self._circle(shape.fill, at, radius * scale)
                if pen:
                    outer, width = (radius + pen.width / 2) * scale, round(pen.width * scale)
                    self._circle(pen.colour, at, outer, max(width, 1))
            case Area():
                if shape.fill and len(shape.points) > 2:
                    self._fill([shape.points], shape.fill)
                if shape.pen:
                    self._stroke([*shape.points, shape.points[0]], shape.pen)
            case Stamp():
                self._stamp(shape)
            case Picture():
                token = _cut_round(shape, max(round(2 * shape.radius * self._scale), 1))
                self._surface.blit(token, token.get_rect(center=shape.centre * self._scale))
            case Photo(box=box):
                seen = Box.around([self._bounds.nearest(corner) for corner in box.corners])
                if area := _rect(seen, self._scale):
                    self._surface.blit(_stretched(shape, seen, self._scale), area)
            case Patch():
                self._fill(shape.rings, shape.fill)
            case Stroke():
                self._stroke(shape.points, shape.pen)

    def _stamp(self, stamp: Stamp) -> None:
        art, (x, y), scale = stamp.art, stamp.at, self._scale
        if not _is_kept(art, scale):
            for shape in shifted(art.shapes, stamp.at):
                self.paint(shape)
            return
        surface, left, top = _painted(art, scale)
        at = round(x * scale) + left, round(y * scale) + top
        self._surface.blit(surface, at, special_flags=pygame.BLEND_PREMULTIPLIED)

    def _fill(self, rings: list[list[Vector]], colour: Colour) -> None:
        rings, scale = [ring for ring in map(self._cropped, rings) if len(ring) > 2], self._scale
        if colour.alpha == 255 or not rings:
            for ring in rings:
                self._polygon(colour, [(x * scale, y * scale) for x, y in ring])
            return
        area = _rect(Box.around([point for ring in rings for point in ring]).grown(1), scale)
        area = area.clip(self._surface.get_clip())
        glass = pygame.Surface(area.size, pygame.SRCALPHA)
        for ring in rings:
            points = [(int(x * scale) - area.x, int(y * scale) - area.y) for x, y in ring]
            pygame.draw.polygon(glass, colour, points)
        self._surface.blit(glass, area)

    def _seen(self, points: list[Vector]) -> list[tuple[Vector, Vector]]:
        if all(map(self._bounds.holds, points)):
            return list(pairwise(points))
        return [seen for line in pairwise(points) if (seen := self._bounds.clip(*line))]

    def _cropped(self, points: list[Vector]) -> list[Vector]:
        if not all(map(self._bounds.holds, points)):  # pygame would scan every row, seen or not
            for start, end in sides_of(self._bounds.corners):
                points = clipped(points, end, start)
        return points

    def _stroke(self, points: list[Vector], pen: Pen) -> None:
        lines, scale = self._seen(points), self._scale
        half = max(pen.width * scale / 2 - 0.4, 0.3)  # pygame includes both edges' pixels
        for start, end in _dashes(lines) if pen.dashed else lines:
            ax, ay, bx, by = start.x * scale, start.y * scale, end.x * scale, end.y * scale
            if length := math.hypot(bx - ax, by - ay):
                x, y = (ay - by) * half / length, (bx - ax) * half / length
                quad = [(ax + x, ay + y), (bx + x, by + y), (bx - x, by - y), (ax - x, ay - y)]
                pygame.draw.polygon(self._surface, pen.colour, quad)
            if half >= 1.5:
                for joint in ((ax, ay), (bx, by)):
                    pygame.draw.circle(self._surface, pen.colour, joint, half)

    def _circle(self, colour: Colour, at: Point, radius: float, width: int = 0) -> None:
        # pygame would round the radius down.
        pygame.draw.circle(self._surface, colour, at, round(radius), width)

    def _polygon(self, colour: Colour, points: list[Point]) -> None:
        pygame.draw.polygon(self._surface, colour, points)


class _SmoothBrush(_Brush):
    """Smooths each edge as it is drawn, where the plain brush leaves that to scaling down."""

    def _stroke(self, points: list[Vector], pen: Pen) -> None:
        lines = self._seen(points)
        scale, width = self._scale, pen.width * self._scale
        strands = math.ceil(width * 1.2) if width > 1.2 else 1
        offsets = (
            [(width - 1) * (n / (strands - 1) - 0.5) for n in range(strands)]
            if strands > 1
            else [0]
        )
        for start, end in _dashes(lines) if pen.dashed else lines:
            ax, ay, bx, by = start.x * scale, start.y * scale, end.x * scale, end.y * scale
            length = math.hypot(bx - ax, by - ay) or 1
            for offset in offsets:
                x, y = (ay - by) * offset / length, (bx - ax) * offset / length
                pygame.draw.aaline(self._surface, pen.colour, (ax + x, ay + y), (bx + x, by + y))

    def _circle(self, colour: Colour, at: Point, radius: float, width: int = 0) -> None:
        pygame.draw.aacircle(self._surface, colour, at, radius, width)

    def _polygon(self, colour: Colour, points: list[Point]) -> None:
        super()._polygon(colour, points)
        pygame.draw.aalines(self._surface, colour, True, points)


def _dashes(lines: list[tuple[Vector, Vector]]) -> Iterator[tuple[Vector, Vector]]:
    period, gone = _DASH + _GAP, 0.0
    for start, end in lines:
        length, way = start.get_distance(end), (end - start).normalized()
        for dash in range(int(gone // period), int((gone + length) // period) + 1):
            begin, finish = max(dash * period - gone, 0), min(dash * period + _DASH - gone, length)
            if begin < finish:
                yield start + way * begin, start + way * finish
        gone += length
