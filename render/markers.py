"""Templates on the table: where each was aimed, how it drifted, and where it lies."""

from dataclasses import replace

from basecontact import sim
from basecontact.render import symbols
from basecontact.render.drawing import Area, Box, Colour, Pen, Shape
from basecontact.render.ground import outline_of
from basecontact.render.labels import NOTE, Label
from basecontact.render.sheet import KEY_LINE, KEY_RING, Sheet
from basecontact.render.timeline import Moment, travelled
from basecontact.rules import events, words


def draw_lasting(sheet: Sheet, moment: Moment) -> None:
    """Markers that stay are ground, so they go under the bases."""
    theme, state = sheet.theme, moment.state
    lifts = (event.marker for event, _ in moment.shown if isinstance(event, events.MarkerLifted))
    gone = [state.lifted[marker] for marker in lifts if marker in state.lifted]
    for marker in (*gone, *state.markers.values()):
        colour = next((c for k, c in theme.terrain.items() if k in marker.kinds), theme.template)
        fill, pen = colour.faded(0.6), Pen(colour.mixed(theme.ink, 0.5), 2)
        if marker in gone:
            fill, pen = colour.faded(0.25), replace(pen, dashed=True)
        outline = outline_of(sheet, marker.template)
        sheet.draw([Area(outline, fill, pen)])
        if (box := Box.around(outline)).overlap(sheet.camera.view):
            lines = [(marker.id + (", gone" if marker in gone else ""), NOTE)]
            is_round = isinstance(marker.template, sim.Circle)
            sheet.labels.append(Label(lines, pen.colour, box, rank=4, is_round=is_round))


def draw_outlines(sheet: Sheet, moment: Moment) -> None:
    """A later outline of the same name takes the place of an earlier one."""
    fill, pen = sheet.theme.measure.faded(0.08), Pen(sheet.theme.measure.faded(0.6), 1.5, True)
    latest = {e.label: e for e, _ in moment.shown if isinstance(e, events.Outlined)}
    for label, event in latest.items():
        areas: list[Shape] = [Area(outline_of(sheet, area), fill, pen) for area in event.areas]
        sheet.draw(areas, label, [Area(KEY_RING, fill, pen)])


def draw_templates(sheet: Sheet, moment: Moment) -> None:
    theme, laid = sheet.theme, dict[int, sim.Template]()
    aimed, lifted, order = [], [], []
    for event, progress in moment.shown:
        match event:
            case events.MarkerPlaced(aiming=True):
                aimed.append(event.template)
            case events.MarkerPlaced(stays=False):
                laid[event.marker] = event.template
                order.append(event)
            case events.MarkerMoved(template=sim.Circle() as circle):
                laid[event.marker] = replace(
                    circle, at=travelled((event.start, circle.at), progress)[-1]
                )
            case events.MarkerLifted() if event.marker in laid:
                lifted.append(laid.pop(event.marker))

    edge = theme.template_edge
    left = [marker.template for marker in moment.state.markers.values()]
    aimed = [template for template in aimed if template not in (*laid.values(), *left)]
    _draw(sheet, aimed, "aimed here", theme.template.faded(0.06), Pen(edge, 2, dashed=True))
    _draw(sheet, lifted, "taken off", theme.ghost.faded(0.12), Pen(theme.ghost, 2))
    live = [template for template in laid.values() if template not in left]
    _draw(sheet, live, "template", theme.template.faded(0.3), Pen(edge, 2.5))
    for action in dict.fromkeys(event.action for event in order):
        markers = [event for event in order if event.action == action]
        for number, event in enumerate(markers, 1):
            label = event.label or (f"marker {number}" if markers[1:] else "")
            if label and event.marker in laid:
                sheet.note(label, sheet.camera.pixel(laid[event.marker].at), edge, rank=2)


def draw_drift(sheet: Sheet, event: events.MarkerMoved, progress: float) -> None:
    path = sheet.camera.pixels(travelled((event.start, event.template.at), progress))
    pen = Pen(sheet.theme.template_edge, 3)
    sheet.draw(symbols.arrow(path, pen), "scatter", symbols.arrow(KEY_LINE, pen, 10))
    sheet.keep_clear(path)
    if progress == 1:
        sheet.note(words.inches(event.distance), (path[0] + path[-1]) / 2, pen.colour, rank=2)


def _draw(
    sheet: Sheet, templates: list[sim.Template], meaning: str, fill: Colour, pen: Pen
) -> None:
    for template in dict.fromkeys(templates):
        centre = symbols.cross(sheet.camera.pixel(template.at), 8, sheet.theme.ink, turn=0)
        area = Area(outline_of(sheet, template), fill, pen)
        sheet.draw([area, *centre], meaning, [Area(KEY_RING, fill, pen)])
