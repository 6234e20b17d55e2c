"""Edits that add, move, turn and delete things, and paint a board."""

from collections.abc import Iterator, Sequence

from basecontact import sim
from basecontact.editing.edits import GONE, Edit, appended, edited_data
from basecontact.editing.entities import (
    SECTIONS,
    Entity,
    entities_in,
    extent_of,
    fresh_id,
    mentions,
)
from basecontact.editing.version import Version
from basecontact.files.parsing import at
from basecontact.library import read_with_library
from basecontact.rules import sliding, words
from basecontact.rules.fields.places import Taped
from basecontact.rules.log.state import ModelState
from basecontact.rules.problems import ScenarioError, Source
from basecontact.rules.words import rounded
from basecontact.sim.board.squares import FLOOR, OBSTACLE, ROCK, squares_of
from basecontact.sim.moves.room import snug

PAINTS = {"floor": FLOOR, "rock": ROCK, "obstacle": OBSTACLE}

_NEW_BLOCK = {"count": 10, "files": 5}
_LARGEST_BOARD = 60
_FAR = 1000


def typed(point: sim.Point, exactly: bool = False) -> list[float]:
    """A point as it is saved: to 0.01", or `exactly` so that base contact is kept."""
    return [rounded(value, 6 if exactly else 2) for value in point]


def square_at(point: sim.Point) -> list[int]:
    return [round(point[0]), round(point[1])]


def squares_under(model: ModelState) -> list[sim.Square]:
    column, row = square_at(model.at)
    return squares_of((column, row), (round(model.base.width), round(model.base.depth)))


def is_obstacle(thing: sim.Thing, span: sim.Span) -> bool:
    """Whether something that fills those heights cannot be set down on it."""
    return sliding.is_in_the_way(thing) and thing.span.overlaps(span)


def shifted(version: Version, entity: Entity, by: sim.Vector) -> list[Edit]:
    """Edits that give an entity coordinates, offset from where it stands."""
    if version.start.layout.board:
        return [((*entity.path, "at"), square_at(entity.centre + by))]
    if entity.is_terrain:
        return list(_terrain_at(version, entity, by, 0))
    return [((*entity.path, "at"), typed(entity.centre + by, exactly=True))]


def moved_together(version: Version, entities: Sequence[Entity], by: sim.Vector) -> list[Edit]:
    by = sim.Vector(*typed(by))
    moves = (edit for entity in entities for edit in shifted(version, entity, by))
    return [*detached(version, *entities), *moves]


class Shover:
    """Makes the edits for a drag in which a base or a block pushes the others out of its way."""

    def __init__(self, version: Version, entity: Entity) -> None:
        self._version, self._id, self._table = version, entity.id, version.start.build_table()
        self._bodies = {each.id: each for each in entities_in(version) if not each.is_terrain}
        self._moves = {entity.id: sim.ORIGIN}
        for block in (each for each in self._bodies.values() if each.path[0] == "units"):
            self._table = self._table.joined(block.id, block.members)

    def moved(self, by: sim.Vector) -> list[Edit]:
        """Push on from where the last call left off, until it is this far from its start."""
        table, rest = self._table, by - self._moves[self._id]
        direction = sim.bearing(sim.ORIGIN, rest)
        push = sim.plough(table, self._id, direction, abs(rest), sliding.is_solid)
        moves = {shift.id: shift.move for shift in push.shifts}
        for name, move in (moves | {self._id: sim.heading(direction) * push.distance}).items():
            table.move(name, table[name].outline.shifted(move))
            self._moves[name] = self._moves.get(name, sim.ORIGIN) + move
        bodies = [self._bodies[name] for name in self._moves]
        places = (shifted(self._version, body, self._moves[body.id]) for body in bodies)
        return [*detached(self._version, *bodies), *(edit for each in places for edit in each)]


class Mover:
    """Makes the edits that move or turn one entity."""

    def __init__(self, version: Version, entity: Entity, snap: float) -> None:
        self._version, self._entity, self._snap = version, entity, snap
        self._table, self._on_board = version.start.build_table(), bool(version.start.layout.board)
        self._freed = list(detached(version, entity))

    def moved(self, by: sim.Vector) -> list[Edit]:
        entity = self._entity
        if self._on_board:
            return [((*entity.path, "at"), square_at(entity.centre + by))]
        if entity.is_terrain:
            return [*self._freed, *_terrain_at(self._version, entity, sim.Vector(*typed(by)), 0)]
        by = sim.Vector(*typed(entity.centre + by)) - entity.centre
        return self._set_down(entity.pieces[0].shifted(by), entity.centre + by, self._snap)

    def turned(self, facing: float) -> list[Edit]:
        entity = self._entity
        if entity.is_terrain:
            return [*self._freed, *_terrain_at(self._version, entity, sim.ORIGIN, facing)]
        turn: Edit = (*entity.path, "facing"), _typed_direction(facing)
        if self._on_board:
            return [turn]
        if entity.pieces[0].is_disc:
            return [*self._freed, turn]
        outline = entity.pieces[0].turned(entity.centre, facing - entity.facing)
        return [*self._set_down(outline, entity.centre, 0), turn]

    def refitted(self, edits: list[Edit]) -> list[Edit]:
        """The edits and, if they make it too large for where it stands, a move to fit."""
        entity, version = self._entity, self._version
        if self._on_board or entity.is_terrain:
            return edits
        entry = at(
            edited_data(version.data, [*edits, ((*entity.path, "at"), [_FAR, _FAR])]), *entity.path
        )
        table = {"width": 2 * _FAR, "height": 2 * _FAR}
        data = {
            "game": version.scenario.game,
            "table": table,
            entity.path[0]: [entry],
            "profiles": at(version.data, "profiles"),
        }
        try:
            alone = read_with_library(data, Source(""))
        except ScenarioError:  # making the edits will report it, at its real place
            return edits
        card = next(iter(alone.cards.values()))
        outline = extent_of(card, card.base, entity.centre)[1].placed(entity.centre, card.facing)
        span = sim.Span(
            card.elevation, card.elevation + (card.height or entity.span.top - entity.span.bottom)
        )
        fitted = self._set_down(outline, entity.centre, 0, span)
        return edits if fitted[-1][1] == typed(entity.centre, exactly=True) else [*fitted, *edits]

    def _set_down(
        self, outline: sim.Convex, centre: sim.Vector, snap: float, span: sim.Span | None = None
    ) -> list[Edit]:
        def blocks(other: sim.Thing) -> bool:
            is_own = other.id in self._entity.members
            return not is_own and is_obstacle(other, span or self._entity.span)

        nudge = snug(self._table, outline, blocks, snap)
        return [*self._freed, ((*self._entity.path, "at"), typed(centre + nudge, exactly=True))]


def new_model(
    version: Version, side: str, point: sim.Point, block: bool, snap: float
) -> list[Edit]:
    game, start = version.scenario.rulebook, version.start
    entry: dict[str, object] = {
        "id": fresh_id(version, side.removesuffix("s") + "-block" * block),
        "side": side,
    }
    if start.layout.board:
        return [appended(version.data, ("models",), entry | {"at": square_at(point)})]
    facing, base = 0.0 if side == "red" else 180.0, game.model.model_fields["base"].default
    shape = sim.Ranks(_NEW_BLOCK["count"], _NEW_BLOCK["files"], base).footprint if block else base
    point = sim.Vector(*typed(point))
    nudge = snug(
        start.build_table(),
        shape.placed(point, facing),
        lambda t: t.kind != "terrain" or "impassable" in t.traits,
        snap,
    )
    entry |= _NEW_BLOCK if block else {}
    entry |= {
        "at": typed(point + nudge, exactly=True),
        "facing": _typed_direction(facing),
        "base": words.base_size(base),
    }
    return [appended(version.data, ("units" if block else "models",), entry)]


def new_terrain(version: Version, kind: str, one: sim.Point, other: sim.Point) -> list[Edit]:
    corners = (one, (other[0], one[1]), other, (one[0], other[1]))
    entry = {"id": fresh_id(version, kind), "kind": kind, "polygon": [typed(c) for c in corners]}
    return [appended(version.data, ("terrain",), entry)]


def deleted(version: Version, *entities: Entity) -> list[Edit]:
    """Edits that delete entities, with the actions, markers and expectations that name them."""
    gone = set()
    for path, is_key in mentions(version.data, _names(entities)):
        if is_key:
            gone.add(path)
        elif words.fold(path[0]) not in SECTIONS:
            gone.add(path[:2])
    # Last first, so that a deletion does not shift the list indexes of the next.
    paths = sorted(
        {*gone, *(entity.path for entity in entities)},
        key=lambda path: [f"{step:>9}" for step in path],
        reverse=True,
    )
    return [*detached(version, *entities), *((path, GONE) for path in paths)]


def detached(version: Version, *entities: Entity) -> Iterator[Edit]:
    """Edits that give coordinates to whatever is measured from these, so that it stays put."""
    names = _names(entities)
    for other in entities_in(version):
        entry = at(version.data, *other.path)
        place = at(entry, "at") or at(entry, "circle", "at")
        if other.id not in names and any(mentions(place, names)):
            yield from shifted(version, other, sim.ORIGIN)


def painted(version: Version, paint: str, squares: set[sim.Square]) -> list[Edit]:
    """The board grows to the north and east, filled out with rock, to take what is painted."""
    board = version.start.layout.board
    assert board
    squares = {
        square
        for square in squares
        if 0 <= min(square) <= max(square) < _LARGEST_BOARD or square in board
    }
    columns, rows = (max(board.size[n], 0, *(square[n] + 1 for square in squares)) for n in (0, 1))
    lines = [
        "".join(PAINTS[paint] if (x, y) in squares else board[x, y] for x in range(columns))
        for y in reversed(range(rows))
    ]
    return [(("board",), lines)]


def with_wall_switched(version: Version, point: sim.Point) -> list[Edit]:
    """Put a wall on the side of a square that is nearest to a point, or take one off it."""
    board, square = version.start.layout.board, square_at(point)
    assert board
    way = 90 * round(sim.bearing((square[0], square[1]), point) / 90) % 360
    middle = sim.disc(sim.scatter((square[0], square[1]), way, 0.5))
    for place, ends in enumerate(board.walls):
        if sim.separation(sim.hull(ends), middle).gap <= sim.TOLERANCE:
            return [(("walls", place), GONE)]
    return [appended(version.data, ("walls",), {"square": square, "side": words.direction(way)})]


def _names(entities: Sequence[Entity]) -> set[str]:
    return {name for entity in entities for name in (entity.id, *entity.members)}


def _terrain_at(version: Version, entity: Entity, by: sim.Vector, turn: float) -> Iterator[Edit]:
    piece, centre = version.scenario.terrain[entity.id], entity.centre
    if piece.polygon:
        corners = (
            centre + by + (sim.vector(c) - centre).rotated_degrees(turn) for c in piece.polygon
        )
        yield (*entity.path, "polygon"), [typed(corner, exactly=True) for corner in corners]
    elif piece.circle:
        yield (*entity.path, "circle", "at"), typed(centre + by, exactly=True)
    else:
        bearing = piece.at.direction if isinstance(piece.at, Taped) else 0.0
        yield (*entity.path, "at"), typed(centre + by, exactly=True)
        yield (
            (*entity.path, "facing"),
            _typed_direction((bearing if piece.facing is None else piece.facing) + turn),
        )


def _typed_direction(degrees: float) -> object:
    degrees = rounded(degrees % 360, 3)
    return words.direction(degrees) if degrees % 45 == 0 else degrees
