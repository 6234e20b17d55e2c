"""Copying models, blocks and terrain, and setting the copies down where there is room."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from basecontact import sim
from basecontact.editing.edits import Edit, edited_data, with_numbers
from basecontact.editing.entities import Entity, entities_in, ids_in
from basecontact.editing.position import is_obstacle, shifted
from basecontact.editing.version import Version
from basecontact.files.parsing import at
from basecontact.sim.board.squares import FLOOR
from basecontact.sim.moves.room import overlapping

_STRIDE, _RINGS = 0.25, 80


class Copy(NamedTuple):
    source: Version
    entities: Sequence[Entity]

    @property
    def centre(self) -> sim.Vector:
        return sum((entity.centre for entity in self.entities), sim.ORIGIN) / len(self.entities)


def pasted(version: Version, copy: Copy, near: sim.Point) -> list[Edit]:
    """Edits that add the copies under new ids, as near to a point as they all fit."""
    wanted = sim.vector(near) - copy.centre
    by = next(_places(version, copy, wanted), wanted)
    moves = [edit for entity in copy.entities for edit in shifted(copy.source, entity, by)]
    data = edited_data(copy.source.data, moves)
    taken = ids_in(version)
    added: dict[str, list[Any]] = {}
    for entity in copy.entities:
        stem = re.sub(r"\d+$", "", entity.id)
        name = next(n for n in (f"{stem}{number}" for number in count(2)) if n not in taken)
        taken.add(name)
        entry = edited_data(at(data, *entity.path), [(("id",), name)])
        added.setdefault(entity.path[0], []).append(with_numbers(entry))
    return [
        ((section, place), entry)
        for section, entries in added.items()
        for place, entry in enumerate(entries, len(at(version.data, section) or ()))
    ]


def _places(version: Version, copy: Copy, wanted: sim.Vector) -> Iterator[sim.Vector]:
    """The offsets at which nothing is in the way, in widening rings about the one wanted."""
    table, board = version.start.build_table(), version.start.layout.board
    stride = 1 if board else _STRIDE
    wanted = sim.Vector(*(round(value / stride) * stride for value in wanted))
    others = entities_in(version)

    def fits(entity: Entity, by: sim.Vector) -> bool:
        if board and not _is_floor(board, entity.pieces[0].shifted(by)):
            return False
        if entity.is_terrain and any(entity.centre + by == other.centre for other in others):
            return False
        return all(
            table.inside_by(piece)[0] >= -sim.TOLERANCE
            and not overlapping(table, piece, lambda thing: is_obstacle(thing, entity.span))
            for piece in (piece.shifted(by) for piece in entity.pieces)
        )

    for ring in range(_RINGS):
        for way in ((1, 0), (0, -1), (-1, 0), (0, 1), (1, -1), (-1, -1), (-1, 1), (1, 1)):
            by = wanted + sim.vector(way) * (ring * stride)
            if all(fits(entity, by) for entity in copy.entities):
                yield by


def _is_floor(board: sim.Board, base: sim.Convex) -> bool:
    squares = ((round(x), round(y)) for x, y in base.corners)
    return all(square in board and board[square] == FLOOR for square in squares)
