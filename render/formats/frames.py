"""Painting one scene after another, by repainting only what differs from the last."""

import math
from collections.abc import Hashable, Iterable, Iterator

import pygame
from PIL import Image

from basecontact.render.formats.paint import paint, paint_layers
from basecontact.render.scene.drawing import (
    Area,
    Box,
    Layer,
    Patch,
    Scene,
    Shape,
    Stroke,
    Text,
    bounds_of,
)
from basecontact.render.scene.lettering import HINTING

_SLACK = 4  # pixels round a shape's bounds, for the edges of lines and letters
_FINER = 2  # small text comes out wider than it measures, so all is painted larger and scaled down


def image_of(scene: Scene, zoom: float = 1) -> Image.Image:
    return _scaled_down(paint(scene, _FINER * zoom, 1))


def frames(scenes: Iterable[Scene], zoom: float = 1) -> Iterator[tuple[Image.Image, Box]]:
    """Each frame, with the box in which it differs from the last. It is one image, painted over.

    The scenes must be of one size and layout.
    """
    later = iter(scenes)
    first = next(later)
    surface, before = paint(first, _FINER * zoom, 1), [_Index(layer) for layer in first.layers]
    yield (image := _scaled_down(surface)), Box(0, 0, *image.size)
    for scene in later:
        now = [_Index(layer, old) for layer, old in zip(scene.layers, before, strict=True)]
        boxes = [box for pair in zip(before, now, strict=True) for box in _changed(*pair)]
        boxes = [_in_whole_pixels(box, zoom) for box in boxes]
        for box in boxes:
            area = pygame.Rect(*(_FINER * n for n in (box.left, box.top, box.width, box.height)))
            area, in_scene = area.clip(surface.get_rect()), Box(*(edge / zoom for edge in box))
            surface.fill(scene.background, area)
            paint_layers(surface, [index.touching(in_scene) for index in now], _FINER * zoom, area)
            image.paste(_scaled_down(surface.subsurface(area)), (int(box.left), int(box.top)))
        before = now
        yield image, Box.around([at for box in boxes or [Box(0, 0, 1, 1)] for at in box.corners])


class _Index:
    """A layer's shapes, with the box that each may paint."""

    def __init__(self, layer: Layer, earlier: "_Index | None" = None) -> None:
        self.layer = layer
        self.places: dict[Hashable, int] = {}
        self.reaches: list[Box] = []
        known = earlier.places if earlier else {}
        for place, shape in enumerate(layer.shapes):
            key = _key(shape)
            while key in self.places:  # a tint that is laid twice is deeper
                key = (key,)
            self.places[key], before = place, known.get(key)
            self.reaches.append(
                earlier.reaches[before] if earlier and before is not None else _reach(shape)
            )

    def touching(self, box: Box) -> Layer:
        pairs = zip(self.reaches, self.layer.shapes, strict=True)
        shown = pairs if self.layer.clip.overlap(box) else ()
        return Layer(self.layer.clip, [shape for reach, shape in shown if reach.overlap(box)])


def _changed(old: _Index, new: _Index) -> list[Box]:
    """One above another. A shape has also changed if it lies in a new order."""
    reaches = [old.reaches[place] for key, place in old.places.items() if key not in new.places]
    topmost = -1
    for key, place in new.places.items():
        before = old.places.get(key, -1)
        if before <= topmost:
            reaches.append(new.reaches[place])
        topmost = max(topmost, before)
    bands: list[Box] = []
    for box in sorted(reaches, key=lambda box: box.top):
        if bands and box.top <= bands[-1].bottom:
            box = Box.around([*bands.pop().corners, *box.corners])
        bands.append(box)
    clip = new.layer.clip
    inside = ((clip.nearest(box[:2]), clip.nearest(box[2:])) for box in bands if clip.overlap(box))
    return [Box(*first, *last) for first, last in inside]


def _in_whole_pixels(box: Box, zoom: float) -> Box:
    left, top, right, bottom = (edge * zoom for edge in box)
    return Box(math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom))


def _key(shape: Shape) -> Hashable:
    match shape:
        case Area():
            return *shape.points, shape.fill, shape.pen
        case Stroke():
            return *shape.points, shape.pen
        case Patch():
            return *map(tuple, shape.rings), shape.fill
    return shape


def _reach(shape: Shape) -> Box:
    box = bounds_of(shape)
    if isinstance(shape, Text):
        return Box.centred(box.centre, box.width * HINTING**2, box.height).grown(_SLACK)
    pen = getattr(shape, "pen", None)
    return box.grown(_SLACK + (pen.width if pen else 0))


def _scaled_down(surface: pygame.Surface) -> Image.Image:
    pixels = pygame.image.tobytes(surface, "RGBX")
    return Image.frombuffer("RGBX", surface.size, pixels, "raw", "RGBX", 0, 1).reduce(_FINER)
