"""Several rulings next to each other, through one camera."""

from collections.abc import Sequence
from typing import NamedTuple

from basecontact.render.layouts import captions, insets, panel
from basecontact.render.layouts.panel import Column
from basecontact.render.layouts.storyboard import PANEL_WIDTH, panel_camera
from basecontact.render.scene.drawing import Box, Scene
from basecontact.render.scene.theme import Theme
from basecontact.render.table.camera import Camera, subject_of
from basecontact.render.table.renderer import TableRenderer
from basecontact.rules.log.ruling import Ruling

_MOST_VERDICTS = 8
_MOST_CHANGES = 10


class Side(NamedTuple):
    heading: str
    ruling: Ruling
    changes: list[str]


def side_by_side(summary: str, sides: Sequence[Side], notes: list[str], theme: Theme) -> Scene:
    corners = [corner for side in sides for corner in subject_of(side.ruling).corners]
    camera = panel_camera(Box.around(corners))
    across = 2 if len(sides) == 4 else min(len(sides), 3)
    page = Column(PANEL_WIDTH * across, theme)
    titles = dict.fromkeys(side.ruling.title for side in sides if side.ruling.title)
    captions.heading(page, " / ".join(titles), "")
    words = Column(page.width, theme)
    captions.headline(words, summary)
    captions.band(page, words)
    for first in range(0, len(sides), across):
        # Part by part, so that the tables and the verdicts line up along a row.
        panels = (_parts(side, camera, theme) for side in sides[first : first + across])
        for parts in zip(*panels, strict=True):
            page.add(*parts)
    page.sentences("", notes, panel.SMALL, theme.faint, 4)
    captions.small_print(page, *(side.ruling for side in sides))
    return page.scene()


def _parts(side: Side, camera: Camera, theme: Theme) -> tuple[Column, ...]:
    renderer = TableRenderer(side.ruling, theme)
    canvas = renderer.canvas(renderer.timeline.last, camera)
    heading, table, words = (Column(PANEL_WIDTH, theme, top) for top in (16, 6, 0))
    heading.paragraph(side.heading, captions.TITLE, theme.ink, 3)
    heading.paragraph(side.ruling.edition, panel.SMALL, theme.faint, 3)
    table.table(canvas)
    table.add(panel.legend(canvas.legend, PANEL_WIDTH, theme))
    captions.verdict(words, side.ruling, _MOST_VERDICTS, large=False)
    words.bottom += 8
    captions.changes(words, side.changes, _MOST_CHANGES)
    words.bottom += 10
    words.add(insets.magnified(side.ruling, renderer.timeline.last, canvas, PANEL_WIDTH))
    return heading, table, words
