"""Templates on the table: where each was aimed, how it drifted, and where it lies."""

from dataclasses import replace

from basecontact import sim
from basecontact.render import symbols
from basecontact.render.drawing import Area, Colour, Pen
from basecontact.render.ground import outline_of
from basecontact.render.sheet import KEY_LINE, KEY_RING, Sheet
from basecontact.render.timeline import Moment, travelled
from basecontact.rules import events, words


def draw_templates(sheet: Sheet, moment: Moment) -> None:
    theme = sheet.theme
    laid = {number: marker.template for number, marker in moment.state.markers.items()}
    aimed, lifted, order = [], [], []
    for event, progress in moment.shown:
        match event:
            case events.MarkerPlaced(aiming=True):
                aimed.append(event.template)
            case events.MarkerPlaced():
                laid[event.marker] = event.template
                order.append((event.action, event.marker))
            case events.MarkerMoved(template=sim.Circle() as circle):
                laid[event.marker] = replace(
                    circle, at=travelled((event.start, circle.at), progress)[-1]
                )
            case events.MarkerLifted() if event.marker in laid:
                lifted.append(laid.pop(event.marker))

    edge = theme.template_edge
    aimed = [template for template in aimed if template not in laid.values()]
    _draw(sheet, aimed, "aimed here", theme.template.faded(0.06), Pen(edge, 2, dashed=True))
    _draw(sheet, lifted, "taken off", theme.ghost.faded(0.12), Pen(theme.ghost, 2))
    _draw(sheet, list(laid.values()), "template", theme.template.faded(0.3), Pen(edge, 2.5))
    for action in dict.fromkeys(action for action, _ in order):
        markers = [marker for placed_in, marker in order if placed_in == action]
        for number, marker in enumerate(markers if markers[1:] else (), 1):
            if marker in laid:
                sheet.note(f"marker {number}", sheet.camera.pixel(laid[marker].at), edge, rank=2)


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
