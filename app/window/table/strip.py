"""Beneath the table: the legend, the caption, the dice and the timeline."""

from collections.abc import Callable

import pygame

from basecontact.render.formats.paint import paint, paint_over
from basecontact.render.layouts import dice, panel
from basecontact.render.scene.drawing import Colour, Disc, Font, Pen, Scene, Shape, Stroke, Text
from basecontact.render.scene.lettering import HINTING, from_left, wrapped
from basecontact.rules.log import events
from basecontact.sim import Vector
from basecontact.window.common.widgets import BAR
from basecontact.window.table.player import CONTROLS_WIDTH
from basecontact.window.table.workspace import Workspace

_LEGEND, _WORDS, _TIMELINE = 56, 140, 44
_HEIGHT = _LEGEND + _WORDS + _TIMELINE

_SMALLER = 0.8
_CAPTION_SIZES = (23, 20, 18, 16, 14)
_CAPTION_SHARE = 0.58
_MOST_TICKS = 120


def table_rect(screen: pygame.Surface, panel_width: int) -> pygame.Rect:
    """What is left for the table by the top bar, the strip and a panel at the side."""
    return pygame.Rect(0, BAR, screen.width - panel_width, screen.height - BAR - _HEIGHT)


class Strip:
    def __init__(
        self, workspace: Workspace, table: pygame.Rect, has_caveats: bool = True, density: float = 1
    ) -> None:
        """`density` is the pixels to a point of the surface that it is drawn on."""
        self._density = density
        self._workspace, self._has_caveats = workspace, has_caveats
        self.rect = rect = pygame.Rect(table.bottomleft, (table.width, _HEIGHT))
        left = rect.left + CONTROLS_WIDTH
        track = pygame.Rect(left, rect.bottom - _TIMELINE, rect.right - left, _TIMELINE)
        self._track = track.inflate(-40, 0)
        self._kept: dict[str, tuple[object, pygame.Surface]] = {}
        self.dice: list[tuple[pygame.Rect, events.Rolled]] = []
        self.lines: list[Text] = []
        """The caption's, where they are on the screen."""

    def die_at(self, pixel: tuple[int, int]) -> tuple[pygame.Rect, events.Rolled] | None:
        return next((die for die in self.dice if die[0].collidepoint(pixel)), None)

    def is_on_timeline(self, pixel: tuple[int, int]) -> bool:
        return self._track.inflate(24, 0).collidepoint(pixel)

    def scrub(self, x: int) -> None:
        self._workspace.player.seek((x - self._track.left) / self._track.width)

    def draw(
        self,
        screen: pygame.Surface,
        legend: list[tuple[str, list[Shape]]],
        has_timeline: bool = True,
    ) -> None:
        workspace, (left, top) = self._workspace, self.rect.topleft
        beat = workspace.renderer, workspace.player.step
        names = workspace.theme_name, [meaning for meaning, _ in legend]

        def put(picture: pygame.Surface, at: tuple[int, int]) -> None:
            screen.blit(picture, Vector(*at) * self._density)

        put(self._keep("legend", names, lambda: self._legend(legend)), (left, top))
        put(self._keep("caption", beat, self._caption), (left, top + _LEGEND))
        put(self._keep("dice", beat, self._all_dice), self._dice_rect.topleft)
        if not has_timeline:
            return
        put(self._keep("track", workspace.renderer, self._ticks), (left, self._track.top))
        start = Vector(*self._track.midleft)
        now = start + (self._track.width * workspace.player.share, 0)
        paint_over(
            screen,
            [Stroke([start, now], Pen(workspace.theme.ink, 4)), Disc(now, 8, workspace.theme.ink)],
            self._density,
        )

    @property
    def _dice_rect(self) -> pygame.Rect:
        split = round(self.rect.width * _CAPTION_SHARE)
        return pygame.Rect(
            self.rect.left + split, self.rect.top + _LEGEND, self.rect.width - split, _WORDS
        )

    def _keep(
        self, part: str, showing: object, make: Callable[[], pygame.Surface]
    ) -> pygame.Surface:
        if part not in self._kept or self._kept[part][0] != showing:
            self._kept[part] = showing, make()
        return self._kept[part][1]

    def _picture(
        self, shapes: list[Shape], size: tuple[int, int], zoom: float = 1
    ) -> pygame.Surface:
        width, height = round(size[0] / zoom), round(size[1] / zoom)
        return paint(
            Scene.of(shapes, width, height, self._workspace.theme.paper), zoom * self._density
        )

    def _legend(self, keys: list[tuple[str, list[Shape]]]) -> pygame.Surface:
        for zoom in (_SMALLER, 0.66, 0.52):
            column = panel.legend(keys, self.rect.width / zoom, self._workspace.theme)
            if (column.bottom - 8) * zoom <= _LEGEND:
                break
        return self._picture(column.shapes, (self.rect.width, _LEGEND), zoom)

    def _caption(self) -> pygame.Surface:
        """The caption, in the largest font that fits."""
        width = self._dice_rect.left - self.rect.left
        for size in _CAPTION_SIZES:
            lines = [
                (line, font, colour)
                for text, is_main, colour in self._paragraphs()
                for font in [Font(size if is_main else max(size - 4, 13), bold=is_main)]
                for line in wrapped(text, font, (width - 20) / HINTING, 20)
            ]
            if sum(font.line_height for _, font, _ in lines) <= _WORDS:
                break
        shapes: list[Shape] = []
        top, self.lines = 0.0, []
        for line, font, colour in lines:
            if is_last := top + 2 * font.line_height > _WORDS and line is not lines[-1][0]:
                line, colour = "The rest is in the list of steps.", self._workspace.theme.faint
            shapes.append(from_left(line, (16, top), font, colour))
            on_screen = self.rect.left + 16, self.rect.top + _LEGEND + top
            self.lines.append(from_left(line, on_screen, font, colour))
            top += font.line_height
            if is_last:
                break
        return self._picture(shapes, (width, _WORDS))

    def _paragraphs(self) -> list[tuple[str, bool, Colour]]:
        workspace, theme = self._workspace, self._workspace.theme
        beat = workspace.renderer.timeline.beats[workspace.player.step]
        numbered = [f"{n}. {text}" for n, text in enumerate(beat.captions, 1)]
        said = [(text, True, theme.ink) for text in (numbered if numbered[1:] else beat.captions)]
        if beat.action is not None:
            return said
        if workspace.ambiguity:
            why = "Something in this file could mean two things, so there is no ruling yet."
            return [
                (why, True, theme.warning),
                ("Choose a meaning at the right.", False, theme.ink),
            ]
        if workspace.draft and not workspace.ruling.verdicts:
            hint = "Put down bases with the tools above. Then choose Action, and drag from one."
            if workspace.ruling.state.models:
                hint = "Choose Action above, and drag from the model that acts."
            return [(hint, False, theme.faint)]
        close_call, otherwise = workspace.renderer.ruling.doubt or ("", "")
        caveats = workspace.renderer.ruling.caveats if self._has_caveats else []
        notes = [(text, False, theme.warning) for text in (otherwise, *caveats)]
        return [(close_call, True, theme.warning), *said, *notes]

    def _all_dice(self) -> pygame.Surface:
        workspace, rect = self._workspace, self._dice_rect
        groups = workspace.renderer.timeline.beats[workspace.player.step].dice
        for zoom in (_SMALLER, 0.66, 0.55):
            column = panel.Column(rect.width / zoom, workspace.theme, 4)
            places = column.rows(
                [dice.width_of_group(rolls) for rolls in groups], 18, dice.ROW_HEIGHT - 4
            )
            if column.bottom * zoom <= _WORDS:
                break
        shapes, self.dice = list[Shape](), []
        for rolls, at in zip(groups, places, strict=True):
            if (at.y + dice.ROW_HEIGHT - 8) * zoom <= _WORDS:  # the rest show on their own steps
                shapes += dice.group(rolls, at, workspace.theme)
                for roll, box in dice.boxes(rolls, at):
                    on_screen = pygame.Rect(
                        box.left * zoom, box.top * zoom, box.width * zoom, box.height * zoom
                    )
                    self.dice.append((on_screen.move(rect.topleft), roll))
        return self._picture(shapes, rect.size, zoom)

    def _ticks(self) -> pygame.Surface:
        player, pen = self._workspace.player, Pen(self._workspace.theme.faint, 1.5)
        start = Vector(self._track.left - self.rect.left, _TIMELINE / 2)
        shapes: list[Shape] = [Stroke([start, start + (self._track.width, 0)], pen)]
        starts = player.timeline.starts
        for begins in starts if len(starts) <= _MOST_TICKS else ():
            at = start + (self._track.width * begins / player.end, 0)
            shapes.append(Stroke([at - (0, 6), at + (0, 6)], pen))
        return self._picture(shapes, (self.rect.width, _TIMELINE))
