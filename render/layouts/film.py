"""A ruling as a film: a pure function from any instant to a scene."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from basecontact.render.layouts import captions, insets, panel, still
from basecontact.render.layouts.panel import Column
from basecontact.render.scene.drawing import Area, Box, Scene
from basecontact.render.scene.theme import Theme, load_theme
from basecontact.render.scene.zooming import zoomed
from basecontact.render.table.camera import Camera, best_height
from basecontact.render.table.canvas import Canvas
from basecontact.render.table.renderer import TableRenderer
from basecontact.render.timing.timeline import at_rest, names_of_beats
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.verdict.retelling import retold
from basecontact.sim import Vector

_TABLE_HEIGHTS = 320, 620
_VERDICTS_IN_A_FRAME = 5


class Film:
    """Every frame has the same layout. It is as tall as suits the action.

    `with_steps` writes the steps out in the diagram, where there is room for them.
    """

    def __init__(
        self, ruling: Ruling, with_steps: bool = False, theme: Theme | None = None
    ) -> None:
        ruling = retold(ruling)
        self._ruling, self._with_steps = ruling, with_steps
        self._theme = theme or load_theme()
        self._renderer = TableRenderer(ruling, self._theme)
        self.timeline, self.width = self._renderer.timeline, still.WIDTH
        self._names = names_of_beats(ruling, self.timeline)
        self._stage = lru_cache(maxsize=1)(self._renderer.stage)
        self._heading = self._column()
        captions.heading(self._heading, ruling.title, ruling.edition)

        subject, top = self._renderer.director.whole, round(self._heading.bottom)
        self._heading.bottom = top
        table = round(best_height(subject, still.WIDTH, *_TABLE_HEIGHTS))
        self.camera = Camera.framing(subject, Box(0, top, still.WIDTH, top + table))

    @property
    def height(self) -> int:
        return round(self.camera.view.bottom + self._below)

    def shot_at(self, time: float) -> tuple[Canvas, Box]:
        """A drawing, and the part of it that fills the view. That is all of it, but in a glide."""
        beat, view = self.timeline.beat_at(time), self.camera.view
        glide, share = self._renderer.shot(time, view)
        if share == 1:
            return self._renderer.frame(time, glide.end), view
        canvas = self._renderer.blank(glide.stage)
        canvas.draw(self._stage(beat, glide))
        return canvas, glide.window(share)

    def is_gliding(self, time: float) -> bool:
        return self._renderer.shot(time, self.camera.view)[1] < 1

    def canvas_at(self, time: float) -> Canvas:
        (canvas, seen), view = self.shot_at(time), self.camera.view
        if seen == view:
            return canvas
        camera = replace(canvas.camera, view=view)
        return replace(canvas, camera=camera, shapes=zoomed(canvas.shapes, seen, view))

    def scene_at(self, time: float) -> Scene:
        canvas, beat, page = self.canvas_at(time), self.timeline.beat_at(time), self._column()
        page.add(self._heading)
        page.table(canvas)
        page.add(replace(self._legends[beat], bottom=self._legend_height))
        page.add(self._captions[beat])
        page.bottom = self.height
        # A GIF has no controls, so this says how much of it is left.
        bar = Box(0, page.bottom - 5, self.width * (beat + 1) / len(self._names), page.bottom)
        page.shapes.append(Area(bar.corners, self._theme.faint))
        return page.scene()

    def diagram(self, step: int | None = None, including: Sequence[Vector] = ()) -> Scene:
        """The verdict with all that proves it, or else the table as one step leaves it.

        The verdict's last view is widened to show the points in `including`.
        """
        if step is None:
            return still.of_verdict(self._ruling, self._renderer, self._with_steps, including)
        return still.of_step(self._ruling, self._renderer, step)

    @cached_property
    def _captions(self) -> list[Column]:
        columns = [self._column() for _ in self.timeline.beats]
        for column, beat, name in zip(columns, self.timeline.beats, self._names, strict=True):
            column.paragraph(name, panel.SMALL, self._theme.faint, 1)
            if beat.action is None:
                captions.verdict(column, self._ruling, _VERDICTS_IN_A_FRAME)
                column.bottom += 6
                captions.small_print(column, self._ruling)
            else:
                captions.headline(column, beat.captions[0])
                captions.rolls(column, beat.dice)
                calls = [e for e in beat.evidence if isinstance(e, events.Called) and e.side_view]
                blank = self._renderer.blank(self.camera)
                column.add(insets.side_views(calls[-1:], self._ruling.state, blank, self.width))
        return columns

    @cached_property
    def _legends(self) -> list[Column]:
        rests = (at_rest(self.timeline, beat) for beat in range(len(self._names)))
        return [panel.legend(self.canvas_at(t).legend, self.width, self._theme) for t in rests]

    @cached_property
    def _legend_height(self) -> float:
        """The longest, so that the captions stay in one place."""
        return max(legend.bottom for legend in self._legends)

    @cached_property
    def _below(self) -> float:
        return self._legend_height + max(caption.bottom for caption in self._captions) + 14

    def _column(self) -> Column:
        return Column(self.width, self._theme)
