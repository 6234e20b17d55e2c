"""What happened, marked on the table: moves, shots, contacts and measurements."""

from typing import assert_never

from basecontact.render.scene import symbols
from basecontact.render.scene.drawing import Area, Box, Pen, Shape, Stroke
from basecontact.render.table.canvas import KEY_AT, KEY_LINE, Canvas
from basecontact.render.table.figures import figure_of, unit_name
from basecontact.render.table.ground import outline_of
from basecontact.render.table.labels import NAME, NOTE, Label
from basecontact.render.table.markers import draw_drift, draw_templates
from basecontact.render.table.moves import draw_contact, draw_move, reserve_room
from basecontact.render.timing.timeline import Moment
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.state import ModelState
from basecontact.sim import Point, Vector

_FEW_CALLS, _MOST_CALLS = 3, 6


def draw_tethers(canvas: Canvas, moment: Moment) -> None:
    pen, models = Pen(canvas.theme.passed, 3.5, dashed=True), moment.state.models
    for model in moment.state.in_play():
        for name, tokens in model.tokens.items():
            for other in (models[t.tied_to] for t in tokens if t.tied_to and t.tied_to in models):
                ends = canvas.camera.pixels(moment.position(end.id) for end in (model, other))
                canvas.draw([Stroke(ends, pen)], f"{name} line", [Stroke(KEY_LINE, pen)])
                canvas.keep_clear(ends)


def draw_marks(canvas: Canvas, moment: Moment) -> None:
    _reserve_room(canvas, moment)
    draw_templates(canvas, moment, over_bases=True)
    touches, actors = dict[tuple[int, str], Point](), set[tuple[str, ...]]()
    for event, progress in moment.marked:
        match event:
            case events.Declared():
                if event.models[:1] not in actors:
                    _distant_actor(canvas, moment, event)
                actors.add(event.models[:1])
            case events.Moved():
                if event is (movement := moment.movement_of[id(event)]).lead:
                    draw_move(canvas, movement, progress)
            case events.MarkerMoved():
                draw_drift(canvas, event, progress)
            case events.Routed():
                _route(canvas, moment.state.models[event.model], event)
            case events.Traced():
                _trace(canvas, event, progress)
            case events.Touched():
                draw_contact(canvas, event.contact)
                touches.setdefault((event.action, event.label), event.contact)
            case (
                events.TableLaid() | events.Placed() | events.MarkerPlaced() | events.Hit()
                | events.Damaged() | events.StatusChanged() | events.CounterChanged()
                | events.Turned() | events.Healed() | events.Noted() | events.Outlined()
                | events.Reconsidered() | events.Measured() | events.Called()
                | events.Removed() | events.Spent() | events.TurnEnded() | events.Rolled()
                | events.Chose() | events.Consulted() | events.Assumed() | events.Warned()
                | events.MarkerLifted() | events.Explained() | events.Refused() | events.Concluded()
            ):  # fmt: skip
                pass  # these show on the ground, on the bases, as measurements or in the panel
            case _:
                assert_never(event)
    for (_, label), contact in touches.items():
        if label:
            canvas.note(label, canvas.camera.pixel(contact), canvas.theme.ink, rank=4)


def _reserve_room(canvas: Canvas, moment: Moment) -> None:
    """Keep labels off what is still to come, so that they need not jump when it does."""
    for event in moment.whole:
        if isinstance(event, events.Moved):
            if event is (movement := moment.movement_of[id(event)]).lead:
                reserve_room(canvas, movement)
        elif isinstance(event, events.Routed) and event.model in moment.state.models:
            canvas.keep_clear(_centres(canvas, moment.state.models[event.model], list(event.path)))
        elif isinstance(event, events.MarkerPlaced | events.MarkerMoved):
            outline = outline_of(canvas, event.template)
            centre = Box.centred(canvas.camera.pixel(event.template.at), 30, 30)
            canvas.occupied.boxes += [centre] * 2
            canvas.keep_clear([*outline[:: max(len(outline) // 12, 1)], outline[0]])


def _centres(canvas: Canvas, model: ModelState, path: list[Point] | list[Vector]) -> list[Vector]:
    return canvas.camera.pixels(model.base.placed(at).centre for at in path)


def _route(canvas: Canvas, model: ModelState, event: events.Routed) -> None:
    colour = canvas.theme.refused
    path, pen = _centres(canvas, model, list(event.path)), Pen(colour, 3, dashed=True)
    key = [Stroke(KEY_LINE, pen), *symbols.cross(KEY_LINE[1] - (3, 0), 7, colour)]
    canvas.draw([Stroke(path, pen), *symbols.cross(path[-1], 14, colour)], "cannot move", key)
    if (model.base.width, model.base.depth) != (1, 1):
        end = figure_of(canvas, model._replace(at=event.path[-1]))
        canvas.draw([Area(end.outline, pen=Pen(colour, 1.5, dashed=True))])
    canvas.note(f"{model.name or model.id}: {event.label}", path[-1], colour, rank=0)


def _trace(canvas: Canvas, event: events.Traced, progress: float) -> None:
    pen, ends = Pen(canvas.theme.template_edge, 3), canvas.camera.pixels(event.line)
    if progress < 1:
        canvas.draw([Stroke([ends[0], ends[0].interpolate_to(ends[1], progress)], pen)])
        return
    canvas.draw(symbols.halo(symbols.arrow(ends, pen, 14), canvas.theme.paper))
    canvas.draw(symbols.arrow(ends, pen, 14), "attack", symbols.arrow(KEY_LINE, pen, 10))
    canvas.keep_clear(ends)
    canvas.spots.append(Box.centred(ends[1], 14, 14))
    if event.label:
        canvas.note(event.label, (ends[0] + ends[1]) / 2, pen.colour, rank=2)


def _distant_actor(canvas: Canvas, moment: Moment, declared: events.Declared) -> None:
    """Show which way a shot comes from, when the firer is too far off to be in the picture."""
    if not declared.models or not moment.state.models.keys() >= set(declared.models):
        return
    camera, actor = canvas.camera, moment.state.models[declared.models[0]]
    in_action = (event for event in moment.whole if event.action == declared.action)
    aims = (event.template.at for event in in_action if isinstance(event, events.MarkerPlaced))
    aim = camera.pixel(next(aims, moment.state.models[declared.models[-1]].at))
    far, frame = camera.pixel(actor.at), camera.view.grown(-6)
    if frame.holds(far) or not (inside := frame.clip(aim, far)):
        return
    tail = inside[1]
    tip = tail + (aim - far).normalized() * 44
    canvas.draw(symbols.arrow([tail, tip], Pen(canvas.side_styles[actor.side].colour, 4), 16))
    about = Box.around([tail, tip]).grown(8)
    canvas.occupied.taken.append(about.grown(-1))
    is_at_the_side = about.width > about.height  # where there is little width to spare
    is_a_unit = sum(moment.state.models[m].unit_id == actor.unit_id for m in declared.models) > 1
    name = unit_name(actor) if is_a_unit else actor.name or actor.id
    lines = [("from", NOTE), (name, NAME)] if is_at_the_side else [(f"from {name}", NAME)]
    canvas.labels.append(Label(lines, canvas.theme.ink, about, rank=-1))


def draw_measurements(canvas: Canvas, moment: Moment) -> None:
    for event, _ in moment.marked:
        if isinstance(event, events.Measured):
            _length(canvas, event.line, words.inches(event.gap), close=False)
    for place, call in enumerate(calls_shown(moment)):
        if call.sightline:
            shapes = _sightline(canvas, call.line, call.label, call.close)
        else:
            model = moment.state.models.get(call.model)
            # A block is named only as a whole.
            name = model.name or model.id if model and model.ranked else ""
            shapes = _length(canvas, call.line, call.label, call.close, name)
        if place == 0:
            canvas.protect(shapes, canvas.camera.pixels(call.line))


def calls_shown(moment: Moment) -> list[events.Called]:
    """The calls to draw, most important first, without those that repeat a point."""
    calls = [event for event, _ in moment.marked if isinstance(event, events.Called)]
    # If one marker hit a model, leave out the markers that missed it.
    laying = {e.action for e, _ in moment.marked if isinstance(e, events.MarkerPlaced)}
    yeses = {(c.action, c.question, c.model) for c in calls if c.answer and c.action in laying}
    calls = [
        call
        for call in calls
        if call.is_shown
        and (call.answer or call.close or (call.action, call.question, call.model) not in yeses)
    ]
    calls.sort(key=lambda c: (c is not moment.deciding_call, not c.decisive, round(c.margin, 6)))
    calls = _one_of_each([((call.label, call.line), call) for call in calls])
    calls = _one_of_each([((call.action, call.label), call) for call in calls])
    if len(calls) > _FEW_CALLS:
        calls = _one_of_each(
            [((c.action, c.question, c.answer, _unit_of(c, moment)), c) for c in calls]
        )
    return calls[:_MOST_CALLS]


def side_views_shown(moment: Moment) -> list[events.Called]:
    return [call for call in calls_shown(moment) if call.side_view]


def _one_of_each(kinds: list[tuple[object, events.Called]]) -> list[events.Called]:
    firsts: dict[object, events.Called] = {}
    for kind, call in kinds:
        firsts.setdefault(kind, call)
    return list(firsts.values())


def _unit_of(call: events.Called, moment: Moment) -> object:
    model = moment.state.models.get(call.model)
    return (model and model.unit) or (call.model, call.label)


def _length(
    canvas: Canvas, line: events.Segment, label: str, close: bool, name: str = ""
) -> list[Shape]:
    colour = canvas.theme.warning if close else canvas.theme.measure
    meaning, (start, end) = "close call" if close else "measured", canvas.camera.pixels(line)
    shapes = symbols.dimension(start, end, colour)
    if start.get_distance(end) < symbols.TOO_FINE:
        canvas.pin(shapes, meaning, symbols.dimension(KEY_AT, KEY_AT, colour))
    else:
        key = symbols.dimension(KEY_LINE[0], KEY_LINE[1], colour)
        canvas.draw(symbols.halo(shapes, canvas.theme.paper))
        canvas.draw_along([start, end], shapes, meaning, key)
        canvas.keep_clear([start, end])
        canvas.spots += (Box.centred(at, 14, 14) for at in (start, end))
    canvas.note(label, _middle_in_view(canvas, start, end), colour, rank=0, name=name)
    return shapes


def _sightline(canvas: Canvas, line: events.Segment, label: str, close: bool) -> list[Shape]:
    pen = Pen(canvas.theme.warning if close else canvas.theme.measure, 2.5, dashed=True)
    ends = canvas.camera.pixels(line)
    canvas.draw([Stroke(ends, Pen(canvas.theme.paper, 4.5))])
    canvas.draw([Stroke(ends, pen)], "best line of sight", [Stroke(KEY_LINE, pen)])
    canvas.keep_clear(ends)
    start, end = canvas.camera.view.clip(*ends) or ends
    canvas.note(label, start.interpolate_to(end, 0.65), pen.colour, rank=0)
    return [Stroke(ends, pen)]


def _middle_in_view(canvas: Canvas, start: Vector, end: Vector) -> Vector:
    start, end = canvas.camera.view.clip(start, end) or (start, end)
    return (start + end) / 2
