"""A ruling as a film: a pure function from any instant to a scene."""

from basecontact.render import panel
from basecontact.render.camera import Camera, best_height, subject_of
from basecontact.render.drawing import Area, Box, Layer, Pen, Scene
from basecontact.render.sheet import Sheet
from basecontact.render.stage import Stage
from basecontact.render.theme import load_theme
from basecontact.render.timeline import Moment
from basecontact.rules.ruling import Ruling
from basecontact.sim import Vector

WIDTH = 900

_TABLE_HEIGHTS = 330, 620
_SHALLOWEST_TABLE = 160


class Film:
    """Every frame has the same layout. With no `height`, it is as tall as suits the action.

    `with_steps` writes the steps out under the verdict, for a picture that must stand alone.
    """

    def __init__(
        self,
        ruling: Ruling,
        width: int = WIDTH,
        height: int | None = None,
        with_steps: bool = False,
    ) -> None:
        self._theme = theme = load_theme()
        self._stage = Stage(ruling, theme)
        self.timeline, self.width = self._stage.timeline, width
        self._heading = panel.heading(ruling, width, theme)
        self._captions = [
            panel.caption(ruling, beat, width, theme, with_steps) for beat in self.timeline.beats
        ]

        subject, top = subject_of(ruling), self._heading.bottom
        table = best_height(subject, width, *_TABLE_HEIGHTS)
        self._camera = Camera.framing(subject, Box(0, top, width, top + table))
        # The last frame shows the most, so it nearly always has the longest legend.
        keys = self._sheet(self.timeline.at(self.timeline.seconds)).legend
        self._legend_height = panel.legend(keys, width, theme).bottom
        below = max(caption.bottom for caption in self._captions) + self._legend_height
        if height is not None:
            table = max(height - top - below, _SHALLOWEST_TABLE)
            self._camera = Camera.framing(subject, Box(0, top, width, top + table))
        self.height = round(top + table + below)

    def scene_at(self, time: float) -> Scene:
        sheet, view = self._sheet(self.timeline.at(time)), self._camera.view
        legend = panel.legend(sheet.legend, self.width, self._theme)
        caption = self._captions[self.timeline.beat_at(time)]
        below = max(self._legend_height, legend.bottom)
        words = [
            Area(view.grown(1).corners, pen=Pen(self._theme.off_table, 1)),
            *self._heading.shapes,
            *panel.shifted(legend.shapes, Vector(0, view.bottom + 6)),
            *panel.shifted(caption.shapes, Vector(0, view.bottom + below - 6)),
        ]
        whole = Box(0, 0, self.width, self.height)
        layers = [Layer(view, sheet.shapes), Layer(whole, words)]
        return Scene(self.width, self.height, self._theme.paper, layers)

    def diagram(self) -> Scene:
        """The last frame: the verdict, with all that proves it."""
        return self.scene_at(self.timeline.seconds)

    def _sheet(self, moment: Moment) -> Sheet:
        return self._stage.sheet(moment, self._camera)
