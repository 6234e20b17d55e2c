"""What the window draws over the table: the selection, handles, cards and notices."""

from collections.abc import Iterable, Iterator, Sequence

from basecontact import sim
from basecontact.editing import forms
from basecontact.editing.entities import Entity
from basecontact.render.scene import symbols
from basecontact.render.scene.drawing import Area, Box, Colour, Disc, Font, Pen, Shape, Stroke
from basecontact.render.scene.lettering import HINTING, from_left, width_of, wrapped
from basecontact.render.scene.theme import Theme
from basecontact.render.table.camera import Camera
from basecontact.rules import words
from basecontact.rules.log.state import ModelState
from basecontact.window.table.workspace import Notice, Workspace

_HEADING, _BODY = Font(16, bold=True), Font(15)
_PADDING = 8
_CARD_WIDTH = 460
_INSET = 40  # clear of the numbers along the edges
_KNOB_OUT = 20  # pixels


def plate(
    paragraphs: Sequence[str],
    at: sim.Vector,
    view: Box,
    theme: Theme,
    colour: Colour,
    widest: float = _CARD_WIDTH,
) -> list[Shape]:
    """Text in a box, the first paragraph bold, moved if need be to lie within the view."""
    fonts = (_HEADING, *[_BODY] * len(paragraphs))
    lines = [
        (line, font)
        for text, font in zip(paragraphs, fonts, strict=False)
        for line in wrapped(text, font, widest, 4)
    ]
    width = max(width_of(*line) for line in lines) * HINTING + 2 * _PADDING
    height = sum(font.line_height for _, font in lines) + _PADDING
    x, y = max(min(at.x, view.right - width - 4), 4), max(min(at.y, view.bottom - height - 4), 4)
    shapes: list[Shape] = [
        Area(symbols.rounded(Box(x, y, x + width, y + height), 5), theme.paper, Pen(colour, 1.5))
    ]
    y += _PADDING / 2
    for line, font in lines:
        shapes.append(
            from_left(line, (x + _PADDING, y), font, colour if font is _HEADING else theme.ink)
        )
        y += font.line_height
    return shapes


def badge(text: str, view: Box, theme: Theme, avoiding: Sequence[Box]) -> list[Shape]:
    """A line in the corner where it covers least. The scale bar has the top right."""
    width = width_of(text, _HEADING) * HINTING + 2 * _PADDING
    low = view.bottom - _INSET - 20
    corners = (_INSET, low), (view.right - width - 8, low), (_INSET, 8)
    boxes = (Box(x, y, x + width, y + _HEADING.line_height + _PADDING) for x, y in corners)
    box = min(boxes, key=lambda box: sum(map(box.overlap, avoiding)))
    return plate([text], sim.Vector(box.left, box.top), view, theme, theme.measure, width)


def notice(said: Notice, view: Box, theme: Theme) -> list[Shape]:
    colour = theme.refused if said.is_error else theme.ink
    return plate(said.lines, sim.Vector(10, 10), view, theme, colour, view.width - 60)


def card(workspace: Workspace, model: ModelState, at: sim.Vector, view: Box) -> list[Shape]:
    return plate(
        list(_card_lines(workspace, model)),
        at + (18, 18),
        view,
        workspace.theme,
        workspace.theme.ink,
    )


def knob(entity: Entity, camera: Camera) -> sim.Vector:
    """The position of the handle that turns an entity."""
    ahead = sim.heading(entity.facing)
    reach = max(piece.reach(ahead) for piece in entity.pieces) - entity.centre.dot(ahead)
    return entity.centre + ahead * (reach + _KNOB_OUT / camera.scale)


def ringed(
    pieces: Iterable[sim.Convex], camera: Camera, colour: Colour, width: float = 2.5
) -> list[Shape]:
    # A concave hull is traced on its edge: growing it would fill its notches.
    grown = (piece if piece.parts[1:] else piece.grown(width / camera.scale) for piece in pieces)
    outlines = (piece.outline(48) for piece in grown)
    return [Area(camera.pixels(outline), pen=Pen(colour, width)) for outline in outlines]


def handle(at: sim.Vector, theme: Theme) -> list[Shape]:
    disc = Disc(at, 8, theme.paper, Pen(theme.passed, 2.5))
    return [disc, *symbols.cross(at, 5, theme.passed, turn=0)]


def grips(workspace: Workspace, camera: Camera) -> list[Shape]:
    """The selection's outlines at their starting positions, and every drag handle."""
    theme, shapes, selection = workspace.theme, list[Shape](), workspace.selection
    pen = Pen(theme.passed, 2.5)
    for entity in selection:
        shapes += ringed(entity.pieces, camera, theme.paper, 4.5)  # so that it shows on any ground
        shapes += ringed(entity.pieces, camera, theme.passed)
    if len(selection) == 1:
        end = camera.pixel(knob(selection[0], camera))
        stalk = Stroke([end - sim.heading(-selection[0].facing) * (_KNOB_OUT - 2), end], pen)
        shapes += [stalk, Disc(end, 6, theme.paper, pen)]
    for each in workspace.grips:
        at = camera.pixel(each.at)
        dot = Disc(at, 5, theme.passed, Pen(theme.paper, 1.5))
        shapes += [dot] if each.look == "dot" else handle(at, theme)
    return shapes


def _card_lines(workspace: Workspace, model: ModelState) -> Iterator[str]:
    names = workspace.renderer.ruling.voice.names
    yield names[model.id]
    base = "" if model.base.shape == "squares" else words.base_size(model.base)
    health = "removed" if model.removed else f"health {model.health} of {model.full_health}"
    counters = (f"{words.spaced(name)} x{held}" for name, held in model.counters.items())
    yield ", ".join(
        filter(
            None,
            (
                model.side,
                model.unit and names[model.unit],
                base,
                health,
                *sorted(model.status),
                *counters,
            ),
        )
    )
    entity = next((entity for entity in workspace.entities if model.id in entity.members), None)
    if entity and workspace.version:
        yield from forms.card_lines(workspace.version, entity)
