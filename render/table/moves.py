"""Moves, marked on the table: the ground crossed, ghosts, arrows and the part not made."""

from collections.abc import Iterable

from basecontact import sim
from basecontact.render.scene import symbols
from basecontact.render.scene.drawing import (
    Area,
    Box,
    Disc,
    Pen,
    Shape,
    Stroke,
    bounds_of,
    length_of,
)
from basecontact.render.table.canvas import KEY_AT, KEY_LINE, KEY_RING, Canvas
from basecontact.render.table.figures import figure_of
from basecontact.render.timing.movements import Movement
from basecontact.render.timing.timeline import Moment
from basecontact.rules import words
from basecontact.rules.log.state import ModelState
from basecontact.sim import Point, Vector

_SHORTEST_REST = 14  # pixels; less of a move that was cut short would be all arrowhead


def draw_swaths(canvas: Canvas, moment: Moment) -> None:
    """The ground that each body passed over, which shows whom it crossed and what it cleared."""
    for movement, share in moment.movements:
        model = movement.movers[0]
        if movement.goes_anywhere and movement.lead.how != "push" and model.base.shape != "squares":
            colour = canvas.side_styles[model.side].colour
            rings = [canvas.camera.pixels(piece.outline(48)) for piece in movement.swept(share)]
            key = [symbols.swath([symbols.rounded(Box.centred(KEY_AT, 28, 18), 8)], colour)]
            canvas.draw([symbols.swath(rings, colour)] if rings else [], "ground crossed", key)


def draw_ghosts(canvas: Canvas, moment: Moment) -> None:
    key = symbols.ghost(KEY_RING, canvas.theme)
    for movement, share in moment.movements:
        if movement.goes_anywhere:
            for outline in _outlines(canvas, movement, movement.movers):
                canvas.draw(symbols.ghost(outline, canvas.theme), "started here", key)
        # An arc does not show how a body would have lain.
        if share == 1 and movement.is_turn and movement.lead.short_of:
            pen, rest = Pen(canvas.theme.ghost, 1), movement.in_full().posed(1)
            shapes = [Area(outline, pen=pen) for outline in _outlines(canvas, movement, rest)]
            canvas.draw(shapes, "would have ended", [Area(KEY_RING, pen=pen)])


def reserve_room(canvas: Canvas, movement: Movement) -> None:
    """Keep labels off a move that is still to come, so that they need not jump when it does."""
    canvas.keep_clear(_sparse(canvas.camera.pixels(movement.track())))
    ends = (*movement.movers, *movement.posed(1))
    canvas.occupied.boxes += [figure_of(canvas, model).box for model in ends]


def draw_move(canvas: Canvas, movement: Movement, share: float) -> None:
    theme, move = canvas.theme, movement.lead
    on_board = movement.movers[0].base.shape == "squares"
    path, pen = canvas.camera.pixels(movement.track(share)), Pen(theme.ink, 3.5)
    arrow = symbols.arrow(path, pen, 15)
    canvas.draw(symbols.halo(arrow, theme.paper))
    canvas.draw_along(_sparse(path), arrow, "moved", symbols.arrow(KEY_LINE, pen, 10))
    canvas.spots += map(bounds_of, arrow[-1:])
    if on_board:
        canvas.draw([Disc(stop, 4.5, theme.ink) for stop in path[:-1]])
    if move.pivot is not None:
        _draw_pivot(canvas, canvas.camera.pixel(move.pivot), path)
    if share < 1:
        return
    if move.short_of:
        _draw_rest(canvas, movement)
    if move.how != "push":  # a push is short and crowded, so it is noted under the model's name
        middle = canvas.camera.pixel(movement.track(0.5)[-1])
        canvas.note(_length(movement, on_board), middle, theme.ink, rank=2)
    for member in movement.moves:
        if member.contact:
            draw_contact(canvas, member.contact)


def draw_contact(canvas: Canvas, at: Point) -> None:
    theme = canvas.theme
    key = symbols.contact(KEY_AT, theme)
    canvas.pin(symbols.contact(canvas.camera.pixel(at), theme), "contact", key)


def _length(movement: Movement, on_board: bool) -> str:
    move = movement.lead
    if on_board:
        made = f"{move.how}: {words.count(round(move.distance), 'step')}"
    else:
        made = words.degrees(abs(move.angle)) if movement.is_turn else words.inches(move.distance)
    if not move.short_of:
        return made
    if movement.is_turn:
        return f"{made} of {words.degrees(abs(move.full_angle))}"
    return f"{made} of {words.inches(sim.vector(move.path[0]).get_distance(move.short_of))}"


def _draw_rest(canvas: Canvas, movement: Movement) -> None:
    """The part not made."""
    rest, pen = canvas.camera.pixels(movement.rest_of_track()), Pen(canvas.theme.ghost, 2, True)
    if length_of(rest) < _SHORTEST_REST:
        return
    key = symbols.arrow(KEY_LINE, pen, 10)
    canvas.draw_along(_sparse(rest), symbols.arrow(rest, pen), "cut short", key)


def _draw_pivot(canvas: Canvas, pivot: Vector, path: list[Vector]) -> None:
    theme = canvas.theme

    def pin(at: Vector) -> list[Shape]:
        return [Area(symbols.ring(at, 7.5, 4), theme.ink, Pen(theme.paper, 1.5))]

    canvas.draw([Stroke([path[0], pivot, path[-1]], Pen(theme.ghost, 1))])
    canvas.pin(pin(pivot), "pivot", pin(KEY_AT))


def _outlines(
    canvas: Canvas, movement: Movement, models: list[ModelState]
) -> Iterable[list[Vector]]:
    """Bases in ranks are outlined together."""
    if models[1:] and all(model.base.shape == "rectangle" for model in models):
        return (canvas.camera.pixels(piece.outline()) for piece in movement.pieces(models))
    return (figure_of(canvas, model).outline for model in models)


def _sparse(line: list[Vector]) -> list[Vector]:
    """Enough of a curve's points to keep labels off it."""
    return [*line[: -1 : max(len(line) // 8, 1)], line[-1]]
