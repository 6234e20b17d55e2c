"""Drawing the table at any moment of a ruling, through any camera."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from basecontact.render.scene.drawing import Art, Box, Shape, Text
from basecontact.render.scene.theme import Theme
from basecontact.render.table import (
    effects,
    figures,
    ground,
    labels,
    markers,
    marks,
    moves,
    photograph,
    side_view,
    tray,
)
from basecontact.render.table.camera import Camera
from basecontact.render.table.canvas import Canvas, Scale
from basecontact.render.table.casting import cast
from basecontact.render.table.director import Director, Glide
from basecontact.render.timing import cues
from basecontact.render.timing.beats import Beat
from basecontact.render.timing.timeline import Moment, Timeline, at_rest
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.verdict.retelling import retold

_SIDE_VIEW_WIDTH = 440
_JUST_AFTER = 1e-6

_Spots = Mapping[Hashable, labels.Spot]
_Changing = events.Moved | events.StatusChanged | events.Removed | events.Turned


class TableRenderer:
    def __init__(
        self, ruling: Ruling, theme: Theme, with_edges: bool = False, with_side_view: bool = False
    ) -> None:
        """`with_edges` draws the table's edges even if they were not given and play no part.

        `with_side_view` lays a side view over a corner, where there is no room for it below.
        """
        self.ruling = ruling = retold(ruling)
        self._with_side_view = with_side_view
        self._has_edges = with_edges or ground.edges_matter(ruling)
        self.director, self.theme = Director(ruling, theme.reduced_motion), theme
        self.timeline = Timeline(ruling, self.director.plan, theme.reduced_motion)
        self._names = {model.id: model.name or model.id for model in ruling.state.models.values()}
        self._resting = lru_cache(maxsize=8)(self._at_rest)
        self._tray = lru_cache(maxsize=2)(self._place_for_dice)
        self._roles, self._arts = cast(ruling.events, ruling.game), dict[object, Art]()
        self._side_styles = theme.side_styles(model.side for model in ruling.state.models.values())

    def blank(self, camera: Camera) -> Canvas:
        return Canvas(
            camera, self.theme, self._side_styles, self._roles, self._arts, self.ruling.backdrop
        )

    def canvas(self, moment: Moment, camera: Camera) -> Canvas:
        return self._labelled(self._unlabelled(moment, camera))

    def frame(self, time: float, camera: Camera) -> Canvas:
        """An instant of the animation. Labels keep to their spots at the step's end."""
        beat = self.timeline.beat_at(time)
        rest, place = self._resting(beat, camera), self._tray(beat, camera)
        schedule, elapsed = self.timeline.beats[beat].schedule, time - self.timeline.starts[beat]
        if elapsed >= schedule.end or schedule.begin == schedule.end:
            return replace(rest, shapes=[*rest.shapes, *self._dice(time, place)])
        canvas = self._unlabelled(self.timeline.at(time), camera, rest)
        return self._with_dice(canvas, time, rest.occupied.spots, place)

    def shot(self, time: float, view: Box) -> tuple[Glide, float]:
        """Where the camera is: on which glide, and how far along. At 1 it rests."""
        beat = self.timeline.beat_at(time)
        schedule, elapsed = self.timeline.beats[beat].schedule, time - self.timeline.starts[beat]
        return self.director.shot(beat, schedule, elapsed, view)

    def stage(self, beat: int, glide: Glide) -> list[Shape]:
        """What the camera glides over, without words or a scale."""
        canvas = self.blank(glide.stage)
        moment = self.timeline.at(self.timeline.starts[beat] + glide.time + _JUST_AFTER)
        self._draw_table(canvas, moment)
        return [shape for shape in canvas.shapes if not isinstance(shape, Text)]

    def prepare(self, beat: int, camera: Camera) -> Iterator[None]:
        """Work out where a beat's labels and dice go, with a pause after each part of that work."""
        for each in dict.fromkeys((self.timeline.last_with(beat), beat)):
            self._resting(each, camera)
            yield
        self._tray(beat, camera)
        yield

    def backdrop(self, beat: int, camera: Camera) -> Canvas:
        """What stands still while a beat's motion plays. A window paints this once."""
        moment, rest = self.timeline.at(self.timeline.starts[beat]), self._resting(beat, camera)
        models, moving = _in_motion(self.timeline.beats[beat])
        shown = [(e, done) for e, done in moment.shown if getattr(e, "marker", None) not in moving]
        moment = replace(moment, shown=shown, cleared=moment.cleared | models)
        return self._labelled(self._unlabelled(moment, camera, rest), rest.occupied.spots)

    def motion(self, time: float, backdrop: Canvas) -> Canvas:
        """All that the backdrop leaves out."""
        moment, beat = self.timeline.at(time), self.timeline.beats[self.timeline.beat_at(time)]
        models, moving = _in_motion(beat)
        its_own = {id(event) for event in beat.evidence}

        def belongs(event: events.Event) -> bool:
            if isinstance(event, events.Hit):
                return event.model in models
            return id(event) in its_own or getattr(event, "marker", None) in moving

        shown = [(event, done) for event, done in moment.shown if belongs(event)]
        others = moment.cleared | (moment.state.models.keys() - models)
        moment = replace(
            moment, shown=shown, whole=[*filter(belongs, moment.whole)], cleared=others
        )
        canvas = self.blank(backdrop.camera)
        markers.draw_outlines(canvas, moment)
        self._draw_action(canvas, moment, figures.in_view(canvas, moment))
        number = self.timeline.beat_at(time)
        rest, place = self._resting(number, canvas.camera), self._tray(number, canvas.camera)
        spots = {k: at for k, at in rest.occupied.spots.items() if k not in backdrop.occupied.spots}
        return self._with_dice(canvas, time, spots, place)

    def _at_rest(self, beat: int, camera: Camera) -> Canvas:
        canvas = self._unlabelled(self.timeline.at(at_rest(self.timeline, beat)), camera)
        if (last := self.timeline.last_with(beat)) != beat:
            canvas.occupied.liked = self._resting(last, camera).occupied.spots
        return self._labelled(canvas)

    def _place_for_dice(self, beat: int, camera: Camera) -> Box | None:
        if not (rolls := _rolls(self.timeline.beats[beat])):
            return None
        state = self.timeline.at(at_rest(self.timeline, beat)).state
        model = state.models.get(rolls[0].model or "")
        near = camera.pixel(model.at) if model else camera.view.centre
        return tray.place_for(rolls, self._names, self._resting(beat, camera), near)

    def _dice(self, time: float, place: Box | None) -> list[Shape]:
        number = self.timeline.beat_at(time)
        beat, elapsed = self.timeline.beats[number], time - self.timeline.starts[number]
        tumbles = (cue for cue in beat.schedule.cues if isinstance(cue.effect, cues.Tumble))
        share = next((min(cue.share(elapsed), 1) for cue in tumbles), 1)
        return (
            tray.thrown(_rolls(beat), self._names, place, share, self.theme)
            if place and share > 0
            else []
        )

    def _with_dice(self, canvas: Canvas, time: float, spots: _Spots, place: Box | None) -> Canvas:
        canvas.occupied.taken += [place] if place else []
        self._labelled(canvas, spots).draw(self._dice(time, place))
        return canvas

    def _draw_table(self, canvas: Canvas, moment: Moment) -> None:
        layout, models = moment.state.layout, figures.in_view(canvas, moment)
        ground.draw_ground(canvas, layout, self._has_edges)
        markers.draw_lasting(canvas, moment)
        markers.draw_outlines(canvas, moment)
        if doubt := self.ruling.uncertainty:
            photograph.draw_doubt(canvas, doubt, self.ruling.start.models.get(doubt.model or ""))
        self._draw_action(canvas, moment, models)

    def _unlabelled(self, moment: Moment, camera: Camera, rest: Canvas | None = None) -> Canvas:
        """The scale bar is put where it is in `rest`."""
        canvas = self.blank(camera)
        self._draw_table(canvas, moment)
        for call in marks.side_views_shown(moment)[-1:] if self._with_side_view else ():
            left, _, right, bottom = camera.view.grown(-30)
            box = Box(left, bottom - side_view.HEIGHT, min(left + _SIDE_VIEW_WIDTH, right), bottom)
            canvas.draw(side_view.side_view(call, box, canvas, moment.state))
            canvas.occupied.taken.append(box)
        if rest:
            canvas.scale_bar = rest.scale_bar
            canvas.draw(rest.scale_bar.shapes)
            canvas.occupied.taken += rest.scale_bar.taken
            canvas.occupied.numbers += rest.scale_bar.numbers
        else:
            _draw_scale(canvas, moment.state.layout)
        return canvas

    def _draw_action(self, canvas: Canvas, moment: Moment, models: list[figures.Figure]) -> None:
        moves.draw_swaths(canvas, moment)
        markers.draw_templates(canvas, moment)
        moves.draw_ghosts(canvas, moment)
        figures.draw_bases(canvas, models)
        markers.draw_outlines(canvas, moment, over_bases=True)
        marks.draw_marks(canvas, moment)
        marks.draw_measurements(canvas, moment)
        marks.draw_tethers(canvas, moment)
        figures.draw_badges(canvas, models, moment)
        canvas.draw(canvas.pins)
        effects.draw_effects(canvas, moment)
        figures.name_figures(canvas, models, moment)

    def _labelled(self, canvas: Canvas, held: _Spots | None = None) -> Canvas:
        inside = canvas.camera.view.grown(-4)
        canvas.draw(labels.place(canvas.labels, canvas.occupied, inside, self.theme, held))
        return canvas


def _draw_scale(canvas: Canvas, layout: events.TableLaid) -> None:
    occupied = canvas.occupied
    shapes, taken, numbers = len(canvas.shapes), len(occupied.taken), len(occupied.numbers)
    ground.draw_scale(canvas, layout)
    canvas.scale_bar = Scale(
        canvas.shapes[shapes:], occupied.taken[taken:], occupied.numbers[numbers:]
    )


def _rolls(beat: Beat) -> list[events.Rolled]:
    return [event for event in beat.evidence if isinstance(event, events.Rolled)]


def _in_motion(beat: Beat) -> tuple[frozenset[str], set[int]]:
    """The models and markers that change in the course of a beat."""
    changed = {event.model for event in beat.evidence if isinstance(event, _Changing)}
    lunging = {
        cue.effect.model.id for cue in beat.schedule.cues if isinstance(cue.effect, cues.Lunge)
    }
    drifts = {event.marker for event in beat.evidence if isinstance(event, events.MarkerMoved)}
    return frozenset(changed | lunging), drifts
