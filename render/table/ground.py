"""What lies under the models: the table or dungeon, its terrain, and its scale."""

import math
from collections.abc import Iterator
from functools import lru_cache, reduce

from basecontact import sim
from basecontact.render.scene import artwork, symbols
from basecontact.render.scene.drawing import (
    Area,
    Box,
    Colour,
    Font,
    Pen,
    Shape,
    Stamp,
    Stroke,
    Text,
    sides_of,
)
from basecontact.render.scene.lettering import centred
from basecontact.render.scene.theme import Theme
from basecontact.render.table import photograph, scenery
from basecontact.render.table.camera import Camera, round_length, subject_of
from basecontact.render.table.canvas import KEY_AT, KEY_BOX, Canvas
from basecontact.render.table.labels import NOTE, Boxes, Label
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.sim import Vector
from basecontact.sim.board.squares import OBSTACLE, ROCK

_NUMBERS = Font(13)
_VARIETIES = 11  # of flagstone
_LOW_BIAS = 120  # pixels
_UNGIVEN = 48, 48  # the table of a scenario that gives none


def edges_matter(ruling: Ruling) -> bool:
    """Whether to draw the edges. A default table's are drawn only if the action reaches them."""
    layout = ruling.state.layout
    if (layout.width, layout.height) != _UNGIVEN:
        return True
    inside = Box(0, 0, *_UNGIVEN).grown(-sim.TYPED_CONTACT)
    return not all(map(inside.holds, subject_of(ruling).corners))


def draw_ground(canvas: Canvas, layout: events.TableLaid, with_edges: bool = True) -> None:
    if layout.board:
        draw_dungeon(canvas, layout.board, layout.rooms)
    else:
        table = Box.around(canvas.camera.pixels([(0, 0), (layout.width, layout.height)]))
        _table(canvas, table if with_edges and layout.edges else canvas.camera.view.grown(9))
    for piece in sorted(layout.terrain, key=lambda piece: piece.elevation):
        _terrain(canvas, piece)


def draw_scale(canvas: Canvas, layout: events.TableLaid) -> None:
    """Inch ticks along two sides, and a scale bar. A board has its own numbers."""
    if layout.board:
        return
    camera, theme, view = canvas.camera, canvas.theme, canvas.camera.view
    occupied = canvas.occupied
    inches, (ticks, numbers) = round_length(camera.scale, 60), _ruler(camera, theme.faint)
    canvas.draw(ticks)
    others = Boxes((*occupied.boxes, *(other.box for other in occupied.numbers)))
    for number in numbers:
        is_crossed = any(number.box.clip(*line) for line in occupied.lines)
        if not is_crossed and not others.touching(number.box.grown(4)):
            occupied.numbers.append(number)
            others.append(number.box)

    name, length = f"{inches} inch{'es' if inches > 1 else ''}", inches * camera.scale
    plates = (
        Box(x - length - 6, y - 27, x + 6, y + 12)
        for y in (view.top + 36, view.bottom - 46)
        for x in (view.right - 16, view.left + 46 + length)
    )
    plate = min(plates, key=lambda box: (occupied.taken.overlap(box), occupied.boxes.overlap(box)))
    end = Vector(plate.right - 6, plate.bottom - 12)
    start = end - (length, 0)
    text = centred(name, (start + end) / 2 - (0, 17), Font(15), theme.ink)
    plate = Box.around([*text.box.corners, *plate.corners])
    background = Area(symbols.rounded(plate, 4), theme.paper, Pen(theme.off_table, 1))
    canvas.draw([background, *symbols.dimension(start, end, theme.ink), text])
    occupied.taken.append(plate)


def outline_of(canvas: Canvas, template: sim.Template) -> list[Vector]:
    if isinstance(template, sim.Polygon):
        return canvas.camera.pixels(template.points)
    if isinstance(template, sim.Cone) and template.angle < 360:
        turns = (template.direction + template.angle * (n / 90 - 0.5) for n in range(91))
        rim = (sim.scatter(template.at, turn, template.length) for turn in turns)
        return canvas.camera.pixels([template.at, *rim])
    if isinstance(template, sim.Circle):
        return symbols.ring(
            canvas.camera.pixel(template.at), template.diameter * canvas.camera.scale / 2, 96
        )
    return canvas.camera.pixels(reduce(sim.wrap, template.pieces()).outline())


def colour_of(piece: events.Scenery, theme: Theme) -> Colour:
    look = None if theme.is_plain else scenery.look_of(piece)
    return look.colour.mixed(theme.table, 0.15) if look else theme.ground(piece.kinds)


@lru_cache(maxsize=8)
def _ruler(camera: Camera, colour: Colour) -> tuple[list[Shape], list[Text]]:
    ticks, numbers, inches = list[Shape](), list[Text](), round_length(camera.scale, 60)
    for axis, inch, foot in _inch_lines(camera):
        inwards = Vector(1, 0) if axis else Vector(0, -1)
        ticks.append(Stroke([foot, foot + inwards * (5 if inch % inches else 9)], Pen(colour, 1)))
        if inch >= 0 and inch % inches == 0 and camera.view.grown(-16).holds(foot + inwards * 19):
            numbers.append(centred(str(inch), foot + inwards * 19, _NUMBERS, colour))
    return ticks, numbers


def _inch_lines(camera: Camera) -> Iterator[tuple[int, int, Vector]]:
    """Each line's axis and inch, and where it meets the bottom or left of the picture."""
    seen, step = camera.seen, round_length(camera.scale, 8)
    for axis in (0, 1):
        for inch in range(
            math.ceil(seen[axis] / step) * step, math.floor(seen[axis + 2]) + 1, step
        ):
            yield axis, inch, camera.pixel((seen.left, inch) if axis else (inch, seen.top))


def _table(canvas: Canvas, table: Box) -> None:
    theme, view = canvas.theme, canvas.camera.view
    around = view.grown(9)
    shown = Box.around([around.nearest(corner) for corner in table.corners])
    canvas.draw([Area(around.corners, theme.table)])
    if canvas.backdrop:
        photograph.draw_photograph(canvas, canvas.backdrop)
    elif theme.is_plain:
        for axis, _, foot in _inch_lines(canvas.camera):
            end = foot + ((view.width, 0) if axis else (0, -view.height))
            canvas.draw([Stroke([foot, end], Pen(theme.grid, 1))])
    else:
        canvas.draw(scenery.grass(canvas.camera, theme.table))
    if not all(map(table.holds, view.corners)):
        beyond = (
            around._replace(right=shown.left),
            around._replace(bottom=shown.top),
            around._replace(left=shown.right),
            around._replace(top=shown.bottom),
        )
        key = [Area(KEY_BOX.corners, theme.off_table)]
        canvas.draw([Area(box.corners, theme.off_table) for box in beyond], "off the table", key)
    canvas.draw([Area(shown.corners, pen=Pen(theme.ink, 2.5))])
    canvas.keep_clear([*shown.corners, shown.corners[0]])


def _terrain(canvas: Canvas, piece: events.Scenery) -> None:
    theme, view, outline = canvas.theme, canvas.camera.view, outline_of(canvas, piece.outline)
    colour, look = colour_of(piece, theme), scenery.look_of(piece)
    if not Box.around(outline).overlap(view):
        return
    if canvas.backdrop:
        canvas.draw(photograph.traced(outline, colour.mixed(theme.ink, 0.4), theme.paper))
    elif theme.is_plain or look is None:
        canvas.draw([Area(outline, colour, Pen(colour.mixed(theme.ink, 0.5), 1.5))])
    else:
        canvas.draw(scenery.shadow(piece, look, canvas.camera))
        canvas.draw(scenery.terrain(piece, look, outline, canvas.camera, colour))
    canvas.keep_clear([*outline, outline[0]])
    heights = ((piece.height, "high"), (piece.elevation, "up"))
    sizes = (f"{words.inches(inches)} {word}" for inches, word in heights if inches)
    kinds = ", ".join((*(kind for kind in piece.kinds if kind != piece.id), *sizes))
    text = words.title(piece.id) + f" ({kinds})" * bool(kinds)
    # Beside the corner that is furthest from the action, and so least in its way.
    sides = (view.grown(-20).clip(a, b) for a, b in sides_of(outline))
    if corners := [end for side in sides if side for end in side]:
        # Prefer the lower corner, since the scale bar is at the top.
        at = max(corners, key=lambda corner: abs(corner.y - view.centre.y + _LOW_BIAS))
        corner = Box.centred(at, 2, 2)
        canvas.labels.append(Label([(text, NOTE)], theme.ink, corner, rank=5, outline=outline))


def draw_dungeon(canvas: Canvas, board: sim.Board, rooms: tuple[events.Room, ...]) -> None:
    camera, theme = canvas.camera, canvas.theme
    columns, rows = board.size
    seen = camera.seen.grown(1)
    rock = [Area(KEY_BOX.corners, theme.rock)]
    if not theme.is_plain:
        canvas.draw([Area(camera.view.corners, theme.off_table.mixed(theme.paper, 0.4))])
    squares = [(x, y) for x in range(columns) for y in range(rows) if seen.holds((x, y))]
    for square in sorted(squares, key=lambda square: board[square] == ROCK):
        box = Box.centred(camera.pixel(square), camera.scale, camera.scale)
        is_rock = board[square] == ROCK
        canvas.draw(_square(canvas, box, square, is_rock), "rock" if is_rock else "", rock)
        if board[square] == OBSTACLE:
            shapes = _obstacle(canvas, box.grown(-camera.scale / 8))
            canvas.draw(shapes, "obstacle", _obstacle(canvas, KEY_BOX))
            canvas.occupied.boxes.append(box)

    _draw_doorways(canvas, board, rooms)
    wall = Pen(theme.rock, max(camera.scale / 8, 3))
    whole = Box.around(camera.pixels([(-0.5, -0.5), (columns - 0.5, rows - 0.5)]))
    canvas.draw([Area(whole.corners, pen=wall)])
    key = [Stroke([KEY_AT - (11, 0), KEY_AT + (11, 0)], Pen(theme.rock, 5))]
    canvas.draw([Stroke(camera.pixels(segment), wall) for segment in board.walls], "wall", key)

    for line in (*map(camera.pixels, board.walls), [*whole.corners, whole.corners[0]]):
        canvas.keep_clear(line)

    frame = camera.view.grown(-12)
    every = round_length(camera.scale, 24 if max(board.size) < 100 else 36)
    spots = [
        (x, Vector(camera.pixel((x, 0)).x, min(whole.bottom + 18, frame.bottom)))
        for x in range(columns)
    ]
    spots += [
        (y, Vector(max(whole.left - 18, frame.left), camera.pixel((0, y)).y)) for y in range(rows)
    ]
    for number, at in spots:
        if number % every == 0 and frame.holds(at):
            canvas.occupied.numbers.append(centred(str(number), at, Font(16), theme.faint))
    for room in rooms:
        box = Box.around(camera.pixels(room.corners)).grown(camera.scale * 0.44)
        corner = Box.centred((box.centre.x, box.top), 2, 2)
        canvas.labels.append(Label([(words.title(room.id), NOTE)], theme.faint, corner, rank=5))


def _square(canvas: Canvas, box: Box, square: sim.Square, is_rock: bool) -> list[Shape]:
    theme, size = canvas.theme, canvas.camera.scale
    variety = (square[0] * 5 + square[1] ** 2 * 3 + square[0] * square[1]) % _VARIETIES
    if is_rock:
        under = Area(box.corners, theme.rock, Pen(theme.rock, 1.5))
    elif theme.is_plain:
        under = Area(box.corners, theme.flagstone, Pen(theme.grid.mixed(theme.faint, 0.25), 1.5))
    else:
        under = Area(box.corners, theme.flagstone.mixed(artwork.OUTLINE, 0.45))
    if theme.is_plain:
        return [under]
    stone, colour = (
        (scenery.bedrock, theme.rock) if is_rock else (scenery.flagstone, theme.flagstone)
    )
    return [under, Stamp(box.centre, stone(variety, size, colour))]


def _draw_doorways(canvas: Canvas, board: sim.Board, rooms: tuple[events.Room, ...]) -> None:
    """A threshold wherever the floor leads out of a section."""
    camera, colour = canvas.camera, canvas.theme.obstacle
    key = [Area(Box.centred(KEY_AT, 24, 8).corners, colour)]
    for inside, outside in (step for room in rooms for step in board.openings(room.corners)):
        middle = camera.pixel((sim.vector(inside) + outside) / 2)
        sides = (
            camera.scale * (1 if a == b else 0.16) for a, b in zip(inside, outside, strict=True)
        )
        canvas.draw([Area(Box.centred(middle, *sides).corners, colour)], "doorway", key)


def _obstacle(canvas: Canvas, box: Box) -> list[Shape]:
    if not canvas.theme.is_plain:
        crate = artwork.figure("crate")
        return artwork.drawn(crate, box.width / 140, 0, artwork.paints(), box.centre)
    pen = Pen(canvas.theme.obstacle.mixed(canvas.theme.ink, 0.5), 1.5)
    return [
        Area(box.corners, canvas.theme.obstacle, pen),
        Area(box.grown(-box.width / 5).corners, pen=pen),
    ]
