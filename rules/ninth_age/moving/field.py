"""The table as a moving unit finds it: footprints, impassable terrain and edges."""

from collections.abc import Callable, Iterator
from functools import cached_property

from basecontact import sim
from basecontact.rules import verbs
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.formations.regiments import Regiment, every_regiment
from basecontact.rules.referee import Referee

_EVERYWHERE = 1e7
_FAN_STEP = 5  # degrees


class Field:
    """Everything but the mover. Each unit is one thing, under the unit's id."""

    def __init__(self, ref: Referee[Trooper], mover: Regiment, *supposed: Regiment) -> None:
        """`supposed` units stand where they are given, and not where the table has them."""
        self._ref, self._mover = ref, mover
        self.units = {unit.name: unit for unit in (*every_regiment(ref), *supposed)}
        del self.units[mover.name]
        level = mover.first.span
        ground = ref.table.near(mover.box, _EVERYWHERE, bases=False)
        self.things = {
            thing.id: thing
            for thing in ground
            if thing.kind == "edge" or ("impassable" in thing.traits and thing.span.overlaps(level))
        }
        for name, unit in self.units.items():
            if any(model.span.overlaps(level) for model in unit.models.values()):
                self.things[name] = sim.Thing(name, "base", (unit.footprint,))

    def is_enemy(self, name: str) -> bool:
        return name in self.units and self.units[name].first.is_enemy_of(self._mover.first)

    def is_friend(self, name: str) -> bool:
        return name in self.units and self.units[name].first.is_friend_of(self._mover.first)

    def nearest_first(self, which: Callable[[str], bool]) -> list[tuple[Regiment, sim.Separation]]:
        """Some units, on any level, each with its gap from the mover."""
        apart = {name: self._mover.gap_to(unit) for name, unit in self.units.items() if which(name)}
        order = sim.nearest_first(apart, lambda name: apart[name].gap, str)
        return [(self.units[name], apart[name]) for name in order]

    def near(self, shape: sim.Convex, within: float) -> Iterator[tuple[sim.Thing, sim.Separation]]:
        box = shape.bounds(within)
        for thing in self.things.values():
            may_be_near = any(piece.bounds().intersects(box) for piece in thing.pieces)
            if may_be_near and (apart := sim.clearance(thing.pieces, shape)).gap <= within:
                yield thing, apart

    def overlapped(self, shape: sim.Convex) -> list[str]:
        return [thing.id for thing, apart in self.near(shape, 0.0) if apart.overlaps]

    def meets(
        self, shape: sim.Convex, motion: sim.Motion, near: float = sim.NEAR_MISS
    ) -> list[sim.Encounter]:
        """What a shape would enter or draw near to, in order."""
        table, name = self._table, self._mover.name
        if isinstance(motion, sim.Turning):
            return sim.turn(table, name, *motion, near=near, start=shape)
        return sim.slide(table, name, *motion, near=near, start=shape)

    def first_met(
        self, shape: sim.Convex, motion: sim.Motion, which: sim.Which = lambda _: True
    ) -> sim.Encounter | None:
        return next((m for m in self.meets(shape, motion) if m.enters and which(m.thing)), None)

    @cached_property
    def _table(self) -> sim.Table:
        # Each piece is shifted by nothing, for a copy: a pymunk body stands in only one space.
        table = sim.Table(*self._ref.state.layout.surface)
        table.place(self._mover.name, self._mover.box.shifted(sim.ORIGIN))
        for name, thing in self.things.items():
            pieces = [piece.shifted(sim.ORIGIN) for piece in thing.pieces]
            if thing.kind == "base":
                table.place(name, pieces[0])
            elif thing.kind == "terrain":
                table.add_terrain(name, pieces, thing.traits)
        return table


def draw(ref: Referee[Trooper], label: str, *shapes: sim.Convex) -> None:
    verbs.outline(ref, label, *(sim.Polygon(tuple(shape.outline())) for shape in shapes))


def fan(unit: Regiment, reach: float) -> sim.Convex:
    """The ground in a unit's front arc that is within some reach of it."""
    right, left = unit.box.corners[:2]
    angles = range(0, 46, _FAN_STEP)
    rim = (
        sim.scatter(corner, unit.facing + way * angle, reach)
        for corner, way in ((left, 1), (right, -1))
        for angle in angles
    )
    return sim.hull((right, left, *rim))
