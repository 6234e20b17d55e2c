"""A ruling on a measured table: its photograph, the bases traced on it, and what is in doubt."""

from basecontact.render.scene import symbols
from basecontact.render.scene.drawing import Area, Art, Box, Colour, Pen, Photo, Shape, Stroke
from basecontact.render.table.canvas import KEY_AT, KEY_LINE, Canvas
from basecontact.render.table.miniatures import Footprint
from basecontact.rules.log.ruling import Backdrop, Doubt
from basecontact.rules.log.state import ModelState
from basecontact.sim import Vector, hull, vector

_VEIL = 0.3  # of the paper's colour over the photograph, so that thin lines show on it


def draw_photograph(canvas: Canvas, backdrop: Backdrop) -> None:
    theme, view = canvas.theme, canvas.camera.view
    box = Box.around(canvas.camera.pixels(backdrop.corners))
    veil = Area(view.corners, theme.paper.faded(_VEIL))
    canvas.draw([Area(view.corners, Colour(*backdrop.surround)), Photo(box, backdrop.jpeg), veil])


def traced(outline: list[Vector], colour: Colour, paper: Colour) -> list[Shape]:
    """An outline that leaves the photograph in view."""
    return [Area(outline, colour.faded(0.22), Pen(paper, 5)), Area(outline, pen=Pen(colour, 2.5))]


def traced_base(canvas: Canvas, look: Footprint, model: ModelState, has_front: bool) -> Art:
    front = [Area(look.front, canvas.theme.ink)] * has_front
    colour = canvas.side_styles[model.side].colour
    return Art([*traced(look.outline, colour, canvas.theme.paper), *front])


def draw_doubt(canvas: Canvas, doubt: Doubt, model: ModelState | None) -> None:
    """Where the base that matters may really stand, and the tape that would settle it."""
    camera, theme = canvas.camera, canvas.theme
    pen = Pen(theme.warning, 2, dashed=True)
    if model and doubt.places:
        rim = model.outline.outline()
        swept = hull([point + (vector(at) - model.at) for at in doubt.places for point in rim])
        tint = theme.warning.faded(0.16)
        key = [Area(symbols.ring(KEY_AT, 12, 24), tint, pen)]
        canvas.draw([Area(camera.pixels(swept.outline()), tint, pen)], "may stand here", key)
    if doubt.line:
        line = camera.pixels(doubt.line)
        ends = [shape for end in line for shape in symbols.cross(end, 4, theme.warning)]
        tape: list[Shape] = [Stroke(line, pen), *ends]
        canvas.draw(symbols.halo(tape, theme.paper) + tape, "measure this", [Stroke(KEY_LINE, pen)])
        canvas.keep_clear(line)
