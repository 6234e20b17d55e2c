"""The table: a pymunk space that holds a body for each base, piece of terrain and edge."""

import atexit
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

import pymunk

from basecontact.sim.shapes.concave import clearance, nearest_piece
from basecontact.sim.shapes.contact import Separation
from basecontact.sim.shapes.convex import Convex, compound, disc, hull, merged
from basecontact.sim.shapes.plane import COMPASS, ORIGIN, Point, Vector, heading, vector
from basecontact.sim.shapes.templates import Template
from basecontact.sim.shapes.tolerance import (
    NEAR_MISS,
    TOLERANCE,
    TYPED_CONTACT,
    id_order,
    nearest_first,
)
from basecontact.sim.space.shutdown import keep_spaces

_EVERYTHING = pymunk.ShapeFilter()
_BASE, _NO_BASES = pymunk.ShapeFilter(categories=1), pymunk.ShapeFilter(mask=2)
EDGES = {
    f"the {side} edge of the table": 90 * quarter
    for quarter, side in enumerate(("east", "north", "west", "south"))
}
"""The id of each, and its direction."""

atexit.register(keep_spaces)


class Span(NamedTuple):
    """The heights between which something fills its outline."""

    bottom: float = 0.0
    top: float = math.inf

    def overlaps(self, other: "Span") -> bool:
        return min(self.top, other.top) - max(self.bottom, other.bottom) > TOLERANCE


ANY_HEIGHT = Span()


@dataclass(eq=False, slots=True)
class Thing:
    """A base, a piece of terrain, or a table edge."""

    id: str
    kind: Literal["base", "terrain", "edge"]
    pieces: tuple[Convex, ...]
    traits: frozenset[str] = frozenset()
    """The kinds of a piece of terrain, such as `wall`."""
    span: Span = ANY_HEIGHT
    whole: Convex | None = None

    @property
    def outline(self) -> Convex:
        """A base's pieces, as one shape."""
        assert self.whole, "only a base has one outline"
        return self.whole

    def is_under(self, base: Convex) -> bool:
        """Whether this is terrain with a base's centre in it."""
        return self.kind == "terrain" and nearest_piece(self.pieces, disc(base.centre)).gap <= 0


Which = Callable[[Thing], bool]
"""A test that picks things on the table, such as `is_base`."""


def is_base(thing: Thing) -> bool:
    return thing.kind == "base"


class Coverage(NamedTuple):
    """A base under a template, or close to it."""

    id: str
    apart: Separation


class Table:
    """Answers questions about a position. Asking never changes it."""

    def __init__(self, width: float, height: float, corner: Point = ORIGIN) -> None:
        self._shared: Table | None = None
        self._gone: set[Thing] = set()
        """Those of the shared table's things that are no longer on this one."""
        self._bases: dict[str, Thing] = {}
        self._things: dict[pymunk.Shape, Thing] = {}
        self._moved: set[str] = set()
        low = vector(corner)
        high = low + Vector(width, height)
        surface = hull((low, (high.x, low.y), high, (low.x, high.y)))
        self._limits = [(way, surface.reach(way)) for way in COMPASS]
        for name, direction in EDGES.items():
            beyond = surface.shifted(heading(direction) * (height if direction % 180 else width))
            self._add(Thing(name, "edge", (beyond,)))

    @cached_property
    def space(self) -> pymunk.Space:
        return pymunk.Space()

    def fork(self) -> "Table":
        """The same position, free to change, with no body made again. This one must stay as it is.

        The fork asks this table's space about all that stands still, and its own about the rest.
        """
        fork = object.__new__(Table)
        fork._limits = self._limits
        fork._shared, fork._gone, fork._things = self, set(), {}
        fork._bases, fork._moved = dict(self._bases), set(self._moved)
        return fork

    def __getitem__(self, model: str) -> Thing:
        """The base of a model that is in play."""
        return self._bases[model]

    def joined(self, name: str, models: Sequence[str]) -> "Table":
        """The same position with some bases made into one rigid body, under `name`."""
        fork, bases = self.fork(), [self[model] for model in models]
        for model in models:
            fork.remove(model)
        # Shifted by nothing, for new pieces: a pymunk body can stand in only one space.
        parts = merged(piece.shifted(ORIGIN) for base in bases for piece in base.pieces)
        middle = sum((base.outline.centre for base in bases), ORIGIN) / len(bases)
        bottoms, tops = zip(*(base.span for base in bases), strict=True)
        fork.place(name, compound(parts, middle), Span(min(bottoms), max(tops)))
        if not self._moved.isdisjoint(models):
            fork._moved.add(name)
        return fork

    def add_terrain(
        self, name: str, pieces: Iterable[Convex], traits: Iterable[str], span: Span = ANY_HEIGHT
    ) -> None:
        self._add(Thing(name, "terrain", tuple(pieces), frozenset(traits), span))

    def remove_terrain(self, name: str) -> None:
        for thing in {t for t in self._held(None) if t.kind == "terrain" and t.id == name}:
            self._take(thing)

    def place(self, model: str, outline: Convex, span: Span = ANY_HEIGHT) -> None:
        self._bases[model] = Thing(model, "base", outline.parts, span=span, whole=outline)
        self._add(self._bases[model])

    def move(self, model: str, outline: Convex) -> None:
        self.turn(model, outline)
        self._moved.add(model)

    def turn(self, model: str, outline: Convex) -> None:
        """Unlike a move, this keeps a contact that was typed."""
        span = self[model].span
        self.remove(model)
        self.place(model, outline, span)

    def level_with(self, model: str, which: Which | None = None) -> Which:
        """The chosen things that a model could run into: any other at its own heights."""
        mover = self[model]
        return lambda t: t is not mover and t.span.overlaps(mover.span) and (not which or which(t))

    def remove(self, model: str) -> None:
        self._take(self._bases.pop(model))

    def near(self, piece: Convex, within: float, bases: bool = True) -> list[Thing]:
        """Everything that may lie within some distance of a piece, by id. It errs on more."""
        held = self._held(piece.bounds(within + TOLERANCE), _EVERYTHING if bases else _NO_BASES)
        return sorted(held, key=lambda thing: id_order(thing.id))

    def bases_near(self, piece: Convex, within: float) -> set[str]:
        """The ids of the bases among those, in no order."""
        held = self._held(piece.bounds(within + TOLERANCE))
        return {thing.id for thing in held if thing.kind == "base"}

    def within(self, piece: Convex, inches: float, which: Which) -> list[tuple[Thing, Separation]]:
        """The chosen things within some distance of a piece, each with its separation from it."""
        things = filter(which, self.near(piece, inches))
        found = ((thing, clearance(thing.pieces, piece)) for thing in things)
        return [(thing, apart) for thing, apart in found if apart.gap <= inches]

    def gap(self, one: str, other: str) -> Separation:
        """From base to base, through the air if one stands higher."""
        rise = self[one].span.bottom - self[other].span.bottom
        return nearest_piece(self[one].pieces, self[other].outline).through_the_air(rise)

    def in_contact(self, one: str, other: str) -> bool:
        as_typed = self._moved.isdisjoint((one, other))
        return self.gap(one, other).gap <= TOLERANCE + (TYPED_CONTACT if as_typed else 0)

    def touching(self, model: str) -> list[str]:
        """The models in base contact with one."""
        others = sorted(self.bases_near(self[model].outline, TYPED_CONTACT), key=id_order)
        return [other for other in others if other != model and self.in_contact(model, other)]

    def covered_by(self, template: Template) -> list[Coverage]:
        """The bases that a template enters or nearly does, nearest to its origin first."""
        if self._shared and not (self._gone or self._things):
            return list(_as_laid(self._shared, template))
        pieces = template.pieces()
        near = {base for piece in pieces for base in self.bases_near(piece, NEAR_MISS)}
        found = [Coverage(base, clearance(pieces, self[base].outline)) for base in near]
        return nearest_first(
            [coverage for coverage in found if coverage.apart.gap < NEAR_MISS],
            lambda coverage: math.dist(self[coverage.id].outline.centre, template.at),
            lambda coverage: coverage.id,
        )

    def inside_by(self, piece: Convex) -> tuple[float, tuple[Point, Point]]:
        """How far a piece is inside the table, negative if it is over, and the line to the edge."""
        room, way = min((limit - piece.reach(way), way) for way, limit in self._limits)
        nearest = piece.furthest(way)
        return room, (nearest, nearest + way * room)

    def _held(self, box: pymunk.BB | None, kinds: pymunk.ShapeFilter = _EVERYTHING) -> set[Thing]:
        """What may be in a box, or with none, everything."""
        shapes = self.space.bb_query(box, kinds) if box and self._things else self._things
        things = {self._things[shape] for shape in shapes}
        return things | (self._shared._held(box, kinds) - self._gone) if self._shared else things

    def _add(self, thing: Thing) -> None:
        for piece in thing.pieces:
            body, shape = piece.embodied
            if body.space is not None:  # pymunk would abort the whole process
                raise ValueError(f"a piece of {thing.id} already stands on a table")
            if thing.kind == "base":
                shape.filter = _BASE
            self.space.add(body, shape)
            self._things[shape] = thing

    def _take(self, thing: Thing) -> None:
        if self._things.get(thing.pieces[0].embodied[1]) is not thing:
            self._gone.add(thing)
            return
        for piece in thing.pieces:
            self.space.remove(*reversed(piece.embodied))
            del self._things[piece.embodied[1]]


@lru_cache(maxsize=16)
def _as_laid(table: Table, template: Template) -> list[Coverage]:
    """In many of the odds' trials the marker lands on target, before anything has moved."""
    return table.covered_by(template)
