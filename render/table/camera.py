"""Which part of the table a picture shows, and how its inches become pixels."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from basecontact.render.scene.drawing import Box, corners_of
from basecontact.render.timing.movements import movements_of
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.log.state import State
from basecontact.sim import ORIGIN, Point, Vector, vector

_MARGIN = 60  # pixels, for labels
_MOST_PIXELS_TO_THE_INCH = 110
_ROUND_LENGTHS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000)
_FREE_EXTENT = 13.0  # inches: a view may always be widened to this
_FREE_EXTENT_OF_A_PART = 9.0
_WHOLE_BOARD = 24

VisibleChange = (
    events.Placed | events.Moved | events.Turned | events.Damaged | events.Healed
    | events.StatusChanged | events.CounterChanged | events.Removed
)  # fmt: skip


@dataclass(frozen=True)
class Camera:
    view: Box
    middle: Vector
    scale: float

    @staticmethod
    def framing(subject: Box, view: Box, margin: float = _MARGIN) -> "Camera":
        return Camera(view, subject.centre, _scale(subject, view.width, view.height, margin))

    def pixel(self, point: Point) -> Vector:
        (x, y), (left, top) = point, self._origin
        return Vector(left + x * self.scale, top - y * self.scale)

    def pixels(self, points: Iterable[Point]) -> list[Vector]:
        scale, (left, top) = self.scale, self._origin
        return [Vector(left + x * scale, top - y * scale) for x, y in points]

    @cached_property
    def _origin(self) -> Point:
        left, top = self.view.centre
        return left - self.middle.x * self.scale, top + self.middle.y * self.scale

    @property
    def seen(self) -> Box:
        """In inches, so `top` is the least y."""
        return Box.centred(self.middle, self.view.width / self.scale, self.view.height / self.scale)


def best_height(subject: Box, width: float, least: float, most: float) -> float:
    return max(least, min(subject.height * _scale(subject, width, most) + 2 * _MARGIN, most))


def round_length(scale: float, least_pixels: float) -> int:
    return next((n for n in _ROUND_LENGTHS if n * scale >= least_pixels), _ROUND_LENGTHS[-1])


def _scale(subject: Box, width: float, height: float, margin: float = _MARGIN) -> float:
    across = max(width - 2 * margin, 1) / max(subject.width, 1)
    down = max(height - 2 * margin, 1) / max(subject.height, 1)
    return min(across, down, _MOST_PIXELS_TO_THE_INCH)


def marks_the_table(log: Sequence[events.Event]) -> bool:
    return any(isinstance(e, VisibleChange | events.Hit | events.Outlined) for e in log) or any(
        True for _ in points_marked(log)
    )


def subject_of(ruling: Ruling, part: Sequence[events.Event] = ()) -> Box:
    """The area to show, in inches: the action, and what is nearby if that costs little size.

    With `part`, only what happens in those events is framed.
    """
    log = part or [event for event in ruling.events if event.action]
    start, end = _before_and_after(ruling, log)
    layout = start.layout
    table = Box(*layout.corner, layout.corner[0] + layout.width, layout.corner[1] + layout.height)
    is_whole_action = any(isinstance(event, events.Declared) for event in part)
    widest = _WHOLE_BOARD if not part else _FREE_EXTENT_OF_A_PART * is_whole_action
    if layout.board and max(layout.board.size) <= widest:
        return table

    def extent(models: Iterable[str]) -> list[Vector]:
        places = (state.models.get(model) for model in models for state in (start, end))
        return corners_of(model.outline for model in places if model)

    actions = {event.action for event in log}
    declared = [e.models for e in ruling.every(events.Declared) if e.action in actions]
    changed = (event.model for event in log if isinstance(event, VisibleChange))
    struck = [event.model for event in log if isinstance(event, events.Hit)]
    judged = (event.model for event in log if isinstance(event, events.Called) and event.is_shown)
    taped = (m for event in log if isinstance(event, events.Measured) for m in event.models)
    scenery = (piece for each in layout.terrain for piece in each.outline.pieces())
    movements = movements_of(ruling.events)
    moves = dict.fromkeys(movements[id(e)] for e in log if isinstance(e, events.Moved))
    turns = [movement for movement in moves if movement.is_turn]
    points = [*points_marked(log), *extent((*changed, *struck, *judged, *taped))]
    points += (at for turn in turns for at in turn.track())
    zones = [event.areas for event in log if isinstance(event, events.Outlined)]
    if zones and not any(isinstance(event, events.MarkerPlaced) for event in log):
        points += extent(model for models in declared for model in models)  # whose zones they are
    points = points or extent(model for models in declared for model in models)
    points = points or [*extent(start.models), *corners_of(scenery)]
    subject = Box.around(points or table.corners)

    free = _FREE_EXTENT_OF_A_PART if part else _FREE_EXTENT
    limit = max(1.5 * max(subject.width, subject.height), free)
    units = dict.fromkeys(end.models[model].unit for model in struck)
    extras = [extent(start.members(unit)) for unit in units if unit]
    extras += [[*turn.rest_of_track(), vector(turn.lead.pivot or ORIGIN)] for turn in turns]
    extras += [extent(models[some]) for some in (slice(1, None), slice(1)) for models in declared]
    extras += [corners_of(piece for area in areas for piece in area.pieces()) for areas in zones]
    met = {event.against for event in log if isinstance(event, events.Moved | events.Touched)}
    extras += [corners_of(each.outline.pieces()) for each in layout.terrain if each.id in met]
    extras += [extent([model]) for model in start.models if model in met]
    nearby = (m.id for m in start.in_play() if subject.grown(1.5).holds(m.at))
    for extra in (*extras, extent(nearby)):
        wider = Box.around([*subject.corners, *extra])
        if max(wider.width, wider.height) <= limit:
            subject = wider
    return subject


def _before_and_after(ruling: Ruling, log: Sequence[events.Event]) -> tuple[State, State]:
    if not log:
        return ruling.start, ruling.state
    ids = {id(event) for event in log}
    places = [place for place, event in enumerate(ruling.events) if id(event) in ids]
    return State(ruling.events[: places[0]]), State(ruling.events[: places[-1] + 1])


def points_marked(log: Sequence[events.Event]) -> Iterator[Vector]:
    for event in log:
        match event:
            case events.MarkerPlaced() | events.MarkerMoved():
                yield from corners_of(event.template.pieces())
            case events.Moved() | events.Routed():
                yield from map(vector, event.path)
            case events.Measured() | events.Traced() | events.Called(is_shown=True):
                yield from map(vector, event.line)
            case events.Touched():
                yield vector(event.contact)
