"""What the table cannot show: side views, and magnified views of calls too fine to see."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import NamedTuple

from basecontact import sim
from basecontact.render.layouts.panel import MARGIN, SMALL, Column, legend
from basecontact.render.scene import symbols
from basecontact.render.scene.drawing import (
    Area,
    Box,
    Colour,
    Disc,
    Font,
    Pen,
    Shape,
    Stroke,
    parts_of,
    sides_of,
)
from basecontact.render.scene.lettering import centred, width_of
from basecontact.render.table import side_view
from basecontact.render.table.camera import Camera
from basecontact.render.table.canvas import KEY_LINE, KEY_RING, Canvas
from basecontact.render.table.ground import colour_of
from basecontact.render.table.marks import calls_shown, side_views_shown
from basecontact.render.timing.timeline import Moment
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.log.state import ModelState, State
from basecontact.rules.verdict.names import Names
from basecontact.rules.verdict.retelling import retold
from basecontact.sim import Vector
from basecontact.sim.shapes.polygons import clipped

_MOST = 2
_NARROWEST = 360
_RADIUS = 74
_GAP = 24  # pixels, that the margin is magnified to
_CAPTION, _MEASUREMENT = Font(18, bold=True), Font(17, bold=True)


@dataclass(frozen=True, eq=False)
class _Outline:
    name: str
    pieces: Sequence[sim.Convex]
    fill: Colour | None
    pen: Pen


class _CloseUp(NamedTuple):
    call: events.Called
    gap: events.Segment
    things: list[_Outline]


def magnified(ruling: Ruling, moment: Moment, canvas: Canvas, width: float) -> Column:
    column = side_views(side_views_shown(moment)[:_MOST], moment.state, canvas, width)
    found = (_close_up(ruling, moment, call, canvas) for call in _too_fine(moment, canvas))
    close_ups = [*islice(filter(None, found), _MOST)]
    across = max(min(len(close_ups), int(width // _NARROWEST)), 1)
    column.grid(
        [
            _card(close_up, retold(ruling).voice.names, canvas, width / across)
            for close_up in close_ups
        ],
        across,
    )
    return column


def side_views(calls: list[events.Called], state: State, canvas: Canvas, width: float) -> Column:
    column = Column(width, canvas.theme)
    for call in calls:
        box = Box(MARGIN, column.bottom, width - MARGIN, column.bottom + side_view.HEIGHT)
        column.shapes += side_view.side_view(call, box, canvas, state)
        column.bottom = box.bottom + 8
    return column


def _too_fine(moment: Moment, canvas: Canvas) -> list[events.Called]:
    """Of the calls that are marked on the table, those that show only as a ring."""
    finest = symbols.TOO_FINE / canvas.camera.scale
    calls = (call for call in calls_shown(moment) if sim.TOLERANCE < call.margin < finest)
    return sorted(calls, key=lambda call: (call is not moment.deciding_call, round(call.margin, 6)))


def _close_up(
    ruling: Ruling, moment: Moment, call: events.Called, canvas: Canvas
) -> _CloseUp | None:
    """None if the margin is not a gap beside something that can be drawn."""
    things, lines = list(_outlines(ruling, moment, call, canvas)), [call.line]
    if call.sightline:
        sight = sim.hull(call.line)
        lines = [sim.clearance(thing.pieces, sight).line for thing in things]
        things.append(_Outline("line of sight", [sight], None, Pen(canvas.theme.measure, 2.5)))
    gaps = (line for line in lines if math.isclose(math.dist(*line), call.margin, rel_tol=0.01))
    if (gap := next(gaps, None)) is None:
        return None
    # One thing for each end: in a block, four bases share a corner.
    likeliest = sorted(things, key=lambda thing: thing.name == call.model)[::-1]
    ends = [next((t for t in likeliest if _has_edge_at(t, end, call)), None) for end in gap]
    beside = [thing for thing in things if thing in ends]
    return _CloseUp(call, gap, beside) if beside else None


def _card(close_up: _CloseUp, names: Names, canvas: Canvas, width: float) -> Column:
    (call, gap, things), theme = close_up, canvas.theme
    colour = theme.warning if call.close else theme.measure
    view = Box(MARGIN, 4, MARGIN + 2 * _RADIUS, 4 + 2 * _RADIUS)
    camera = Camera(view, (sim.vector(gap[0]) + gap[1]) / 2, _GAP / call.margin)
    card, indent = Column(width + MARGIN / 2, theme, 6), view.right - 8
    card.shapes += _lens(camera, things, canvas, colour)
    card.shapes += _measurement(camera, gap, words.inches(call.margin), canvas, colour)
    times = round(float(f"{camera.scale / canvas.camera.scale:.2g}"))
    card.paragraph(f"Magnified {times:,} times", SMALL, theme.faint, 2, indent)
    card.paragraph(call.caption, _CAPTION, colour, 6, indent)
    keys: list[tuple[str, list[Shape]]] = [
        (
            names.get(t.name, t.name),
            [Area(KEY_RING, t.fill, t.pen) if t.fill else Stroke(KEY_LINE, t.pen)],
        )
        for t in things
    ]
    card.add(Column(indent - 3, theme), legend(keys, card.width - indent, theme))
    card.width, card.bottom = width, max(card.bottom, view.bottom + 12)
    return card


def _outlines(
    ruling: Ruling, moment: Moment, call: events.Called, canvas: Canvas
) -> Iterator[_Outline]:
    """Everything that a call could have been measured to, as it stood then, lowest first."""
    theme, state = canvas.theme, State(takewhile(lambda event: event is not call, ruling.events))
    layout, in_action = state.layout, [e for e in ruling.events if e.action == call.action]
    ground = Box(0, 0, layout.width, layout.height) if layout.edges else canvas.camera.seen.grown(1)
    table = sim.hull(ground.corners)
    yield _Outline("the table", [table], theme.grid, Pen(theme.ink, 2))
    for piece in layout.terrain:
        colour = colour_of(piece, theme)
        yield _Outline(
            piece.id, piece.outline.pieces(), colour, Pen(colour.mixed(theme.ink, 0.5), 2)
        )
    for model in state.in_play():
        yield _base(model, model.outline, canvas)
    moves = (event for event in in_action if isinstance(event, events.Moved))
    for movement in dict.fromkeys(moment.movement_of[id(move)] for move in moves):
        colour = canvas.side_styles[movement.movers[0].side].colour
        mover = retold(ruling).voice.names[movement.lead.body or movement.lead.model]
        name = f"{mover}'s path"
        yield _Outline(name, movement.in_full().swept(), colour.faded(0.2), Pen(colour, 1.5, True))
        yield from (_base(m, m.outline, canvas, is_pale=True) for m in movement.posed(1))
    for zone in (event for event in in_action if isinstance(event, events.Outlined)):
        fill, pen = theme.measure.faded(0.2), Pen(theme.measure, 1.5)
        yield from (_Outline(zone.label, area.pieces(), fill, pen) for area in zone.areas)
    laid = (e for e in in_action if isinstance(e, events.MarkerPlaced | events.MarkerMoved))
    for template in (each.template for each in (*state.markers.values(), *laid)):
        fill, pen = theme.template.faded(0.35), Pen(theme.template_edge, 2)
        for part in parts_of(template):
            yield _Outline("template", part.pieces(), fill, pen)


def _base(
    model: ModelState, outline: sim.Convex, canvas: Canvas, is_pale: bool = False
) -> _Outline:
    """A base. A moving one is paler, to tell it from a friend that it touches."""
    colour, theme = canvas.side_styles[model.side].colour, canvas.theme
    fill = colour.faded(0.25) if is_pale else colour.mixed(theme.paper, 0.45)
    return _Outline(model.id, outline.parts, fill, Pen(colour.mixed(theme.ink, 0.35), 2))


def _has_edge_at(thing: _Outline, point: sim.Point, call: events.Called) -> bool:
    return abs(sim.clearance(thing.pieces, sim.disc(point)).gap) < call.margin / 20


def _lens(camera: Camera, things: list[_Outline], canvas: Canvas, rim: Colour) -> list[Shape]:
    centre = camera.view.centre
    glass = symbols.ring(centre, _RADIUS, 64)
    shapes: list[Shape] = [Disc(centre, _RADIUS, canvas.theme.table)]
    for thing in things:
        for piece in thing.pieces:
            points = camera.pixels(_fine_outline(piece, camera))
            for start, end in sides_of(glass):
                points = clipped(points, end, start)
            shapes += [Area(points, thing.fill, thing.pen)] if points else []
    return [*shapes, Disc(centre, _RADIUS, pen=Pen(rim, 4))]


def _fine_outline(piece: sim.Convex, camera: Camera) -> list[Vector]:
    """A piece's outline, accurate to a fraction of a pixel where it is in view."""

    def after(start: Vector, end: Vector) -> Iterator[Vector]:
        outwards = -(end - start).perpendicular_normal()
        apex = piece.furthest(outwards)
        bulge = (apex - start).dot(outwards)
        if bulge * camera.scale > 0.1 and camera.seen.grown(2 * bulge).clip(start, end):
            yield from after(start, apex)
            yield from after(apex, end)
        else:
            yield end

    sketch = piece.outline(32)
    return [point for side in sides_of(sketch) for point in after(*side)]


def _measurement(
    camera: Camera, gap: events.Segment, text: str, canvas: Canvas, colour: Colour
) -> list[Shape]:
    start, end = camera.pixels(gap)
    width, height = width_of(text, _MEASUREMENT) + 10, _MEASUREMENT.line_height
    plate = Box.centred(camera.view.centre - (0, _GAP + height / 2), width, height)
    return [
        *symbols.dimension(start, end, colour),
        Area(symbols.rounded(plate, 5), canvas.theme.paper, Pen(colour, 1.2)),
        centred(text, plate.centre, _MEASUREMENT, colour),
    ]
