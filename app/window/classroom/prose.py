"""Paragraphs in a box, in the largest letters at which they fit."""

from typing import NamedTuple

import pygame

from basecontact.render.formats.paint import paint_over
from basecontact.render.scene.drawing import Colour, Font, Shape
from basecontact.render.scene.lettering import HINTING, from_left, wrapped
from basecontact.render.scene.theme import Theme

_SIZES = (20, 19, 18, 17, 16, 15, 14)
_SMALLER, _LEAST = 3, 13


class Paragraph(NamedTuple):
    text: str
    colour: Colour
    is_bold: bool = False
    is_small: bool = False


class Prose:
    def __init__(self) -> None:
        self._showing: object = None
        self._picture, self._height = pygame.Surface((0, 0)), 0

    def draw(
        self, screen: pygame.Surface, rect: pygame.Rect, paragraphs: list[Paragraph], theme: Theme
    ) -> int:
        """Gives where on the screen the text ends."""
        if self._showing != (showing := (rect.size, paragraphs)):
            for size in _SIZES:
                shapes, height = _set(paragraphs, size, rect.width / HINTING)
                if height <= rect.height:
                    break
            self._showing, self._height = showing, min(round(height), rect.height)
            self._picture = pygame.Surface(rect.size)
            self._picture.fill(theme.paper)
            paint_over(self._picture, shapes)
        screen.blit(self._picture, rect)
        return rect.top + self._height


def _set(paragraphs: list[Paragraph], size: int, width: float) -> tuple[list[Shape], float]:
    shapes, top = list[Shape](), 0.0
    for text, colour, is_bold, is_small in paragraphs:
        font = Font(max(size - _SMALLER, _LEAST) if is_small else size, bold=is_bold)
        for line in wrapped(text, font, width, 60):
            shapes.append(from_left(line, (0, top), font, colour))
            top += font.line_height
        top += font.size * 0.6 if text else 0
    return shapes, top
