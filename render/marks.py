"""What happened, marked on the table: ghosts, paths, templates, contacts and measurements."""

from typing import assert_never

from basecontact import sim
from basecontact.render import symbols
from basecontact.render.drawing import Area, Box, Disc, Pen, Stroke
from basecontact.render.figures import figure_of
from basecontact.render.ground import outline_of
from basecontact.render.labels import NAME, Label
from basecontact.render.markers import draw_drift, draw_templates
from basecontact.render.sheet import KEY_AT, KEY_LINE, KEY_RING, Sheet
from basecontact.render.timeline import Moment, travelled
from basecontact.rules import events, words
from basecontact.rules.state import ModelState
from basecontact.sim import Point, Vector

_MOST_MEASUREMENTS = 6


def draw_ghosts(sheet: Sheet, moment: Moment) -> None:
    key = symbols.ghost(KEY_RING, sheet.theme)
    for event, _ in moment.marked:
        if isinstance(event, events.Moved) and event.distance:
            outline = figure_of(sheet, moment.state.models[event.model], event.path[0]).outline
            sheet.draw(symbols.ghost(outline, sheet.theme), "started here", key)


def draw_marks(sheet: Sheet, moment: Moment) -> None:
    _reserve_room(sheet, moment)
    draw_templates(sheet, moment)
    struck = {event.model for event, _ in moment.shown if isinstance(event, events.Hit)}
    calls, touches, actors = [], dict[tuple[int, str], Point](), set[tuple[str, ...]]()
    for event, progress in moment.marked:
        match event:
            case events.Declared():
                if event.models[:1] not in actors:
                    _distant_actor(sheet, moment, event)
                actors.add(event.models[:1])
            case events.Moved():
                _move(sheet, moment.state.models[event.model], event, progress)
            case events.MarkerMoved():
                draw_drift(sheet, event, progress)
            case events.Routed():
                _route(sheet, moment.state.models[event.model], event)
            case events.Traced():
                _trace(sheet, event)
            case events.Touched():
                _contact(sheet, event.contact)
                touches.setdefault((event.action, event.label), event.contact)
            case events.Measured():
                _measurement(sheet, event.line, words.inches(event.gap), close=False)
            case events.Called():
                # Missed by one marker says little of a model that another hit.
                is_moot = not (event.answer or event.close) and event.model in struck
                calls += [event] * (
                    event.is_shown and not (is_moot and event.question == "covered")
                )
            case (
                events.TableLaid() | events.Placed() | events.MarkerPlaced() | events.Hit()
                | events.Damaged() | events.StatusChanged() | events.CounterChanged()
                | events.Turned() | events.Healed() | events.Noted() | events.Outlined()
                | events.Reconsidered()
                | events.Removed() | events.Spent() | events.TurnEnded() | events.Rolled()
                | events.Chose() | events.Consulted() | events.Assumed() | events.Warned()
                | events.MarkerLifted() | events.Explained() | events.Refused() | events.Concluded()
            ):  # fmt: skip
                pass  # these show on the ground, on the bases or in the panel
            case _:
                assert_never(event)
    for (_, label), contact in touches.items():
        if label:
            sheet.note(label, sheet.camera.pixel(contact), sheet.theme.ink, rank=4)
    # A block can have a dozen equally close calls; one of each makes the point.
    calls.sort(key=lambda call: (not call.decisive, round(call.margin, 6)))
    firsts = dict[tuple[int, str], events.Called]()
    for call in calls:
        if not any((call.label, call.line) == (seen.label, seen.line) for seen in firsts.values()):
            firsts.setdefault((call.action, call.label), call)
    for call in list(firsts.values())[:_MOST_MEASUREMENTS]:
        model = moment.state.models.get(call.model)
        is_unnamed = model and model.ranked and not call.sightline
        label = f"{call.model}: {call.label}" if is_unnamed else call.label
        (_sightline if call.sightline else _measurement)(sheet, call.line, label, call.close)


def _reserve_room(sheet: Sheet, moment: Moment) -> None:
    """Keep labels off what is still to come, so that they need not jump when it does."""
    for event in moment.whole:
        if isinstance(event, events.Moved | events.Routed) and event.model in moment.state.models:
            model = moment.state.models[event.model]
            sheet.keep_clear(_centres(sheet, model, list(event.path)))
            ends = (event.path[0], event.path[-1])
            sheet.clutter.boxes += [figure_of(sheet, model, end).box for end in ends]
        elif isinstance(event, events.MarkerPlaced | events.MarkerMoved):
            outline = outline_of(sheet, event.template)
            sheet.clutter.boxes += [Box.centred(sheet.camera.pixel(event.template.at), 30, 30)] * 2
            sheet.keep_clear([*outline[:: max(len(outline) // 12, 1)], outline[0]])


def _centres(sheet: Sheet, model: ModelState, path: list[Point] | list[Vector]) -> list[Vector]:
    return sheet.camera.pixels(model.base.placed(at).centre for at in path)


def _move(sheet: Sheet, model: ModelState, event: events.Moved, progress: float) -> None:
    theme, on_board = sheet.theme, model.base.shape == "squares"
    path, pen = _centres(sheet, model, travelled(event.path, progress)), Pen(theme.ink, 3)
    if on_board:  # so that a flight shows up against rock
        sheet.draw([Stroke(path, Pen(theme.table, 6))] if len(path) > 2 else [])
    sheet.draw(symbols.arrow(path, pen), "moved", symbols.arrow(KEY_LINE, pen, 10))
    if on_board:
        sheet.draw([Disc(stop, 4.5, theme.ink) for stop in path[:-1]])
    if progress < 1:
        return
    length = (
        words.count(round(event.distance), "step") if on_board else words.inches(event.distance)
    )
    if event.short_of:
        rest = sheet.camera.pixels((event.path[-1], event.short_of))
        dashes = Pen(theme.ghost, 2, dashed=True)
        sheet.draw(symbols.arrow(rest, dashes), "cut short", symbols.arrow(KEY_LINE, dashes, 10))
        length += f" of {words.inches(sim.vector(event.path[0]).get_distance(event.short_of))}"
    middle = _centres(sheet, model, travelled(event.path, 0.5))[-1]
    if event.how != "push":  # a push is short and crowded, so it is noted under the model's name
        how = f"{event.how}: " if on_board else ""
        sheet.note(how + length, middle, theme.ink, rank=2)
    if event.contact:
        _contact(sheet, event.contact)


def _route(sheet: Sheet, model: ModelState, event: events.Routed) -> None:
    colour = sheet.theme.refused
    path, pen = _centres(sheet, model, list(event.path)), Pen(colour, 3, dashed=True)
    key = [Stroke(KEY_LINE, pen), *symbols.cross(KEY_LINE[1] - (3, 0), 7, colour)]
    sheet.draw([Stroke(path, pen), *symbols.cross(path[-1], 14, colour)], "cannot move", key)
    if (model.base.width, model.base.depth) != (1, 1):
        sheet.draw(
            [Area(figure_of(sheet, model, event.path[-1]).outline, pen=Pen(colour, 1.5, True))]
        )
    sheet.note(f"{model.id}: {event.label}", path[-1], colour, rank=0)


def _trace(sheet: Sheet, event: events.Traced) -> None:
    pen, ends = Pen(sheet.theme.template_edge, 2), sheet.camera.pixels(event.line)
    sheet.draw(symbols.arrow(ends, pen, 11), "attack", symbols.arrow(KEY_LINE, pen, 10))
    sheet.keep_clear(ends)
    if event.label:
        sheet.note(event.label, (ends[0] + ends[1]) / 2, pen.colour, rank=2)


def _contact(sheet: Sheet, at: Point) -> None:
    theme = sheet.theme
    sheet.draw(
        symbols.contact(sheet.camera.pixel(at), theme), "contact", symbols.contact(KEY_AT, theme)
    )


def _measurement(sheet: Sheet, line: events.Segment, label: str, close: bool) -> None:
    colour = sheet.theme.warning if close else sheet.theme.measure
    start, end = sheet.camera.pixels(line)
    ends = KEY_LINE if start.get_distance(end) >= 6 else [KEY_AT, KEY_AT]
    meaning = "close call" if close else "measured"
    sheet.draw(
        symbols.dimension(start, end, colour), meaning, symbols.dimension(ends[0], ends[1], colour)
    )
    sheet.keep_clear([start, end])
    sheet.note(label, (start + end) / 2, colour, rank=0)


def _sightline(sheet: Sheet, line: events.Segment, label: str, close: bool) -> None:
    pen = Pen(sheet.theme.warning if close else sheet.theme.measure, 2.5, dashed=True)
    ends = sheet.camera.pixels(line)
    sheet.draw([Stroke(ends, pen)], "best line of sight", [Stroke(KEY_LINE, pen)])
    sheet.keep_clear(ends)
    sheet.note(label, (ends[0] + ends[1]) / 2, pen.colour, rank=0)


def _distant_actor(sheet: Sheet, moment: Moment, declared: events.Declared) -> None:
    """Show which way a shot comes from, when the firer is too far off to be in the picture."""
    if not declared.models or not moment.state.models.keys() >= set(declared.models):
        return
    camera, actor = sheet.camera, moment.state.models[declared.models[0]]
    in_action = (event for event in moment.whole if event.action == declared.action)
    aims = (event.template.at for event in in_action if isinstance(event, events.MarkerPlaced))
    aim = camera.pixel(next(aims, moment.state.models[declared.models[-1]].at))
    far, frame = camera.pixel(actor.at), camera.view.grown(-6)
    if frame.holds(far) or not (inside := frame.clip(aim, far)):
        return
    tail = inside[1]
    tip = tail + (aim - far).normalized() * 44
    sheet.draw(symbols.arrow([tail, tip], Pen(sheet.liveries[actor.side].colour, 4), 16))
    about = Box.around([tail, tip]).grown(8)
    sheet.clutter.taken.append(about)
    beside = Box.centred(tip, 30, 30)
    sheet.labels.append(Label([(f"from {actor.id}", NAME)], sheet.theme.ink, beside, rank=-1))
