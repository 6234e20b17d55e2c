"""A unit as one footprint: where it stands, or where it would stand after a move."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from basecontact import sim
from basecontact.rules import sliding, verbs
from basecontact.rules.log.state import ModelState
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.formations import units
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Refusal
from basecontact.sim.moves.regrouping import assigned
from basecontact.sim.shapes import arcs, blocks


@dataclass(frozen=True)
class Regiment:
    """A unit or a lone model. Its methods give a new one, and change nothing on the table."""

    name: str
    models: Mapping[str, ModelState]
    facing: float

    @cached_property
    def bases(self) -> dict[str, sim.Convex]:
        return {name: model.outline for name, model in self.models.items()}

    @cached_property
    def block(self) -> blocks.Formation:
        return blocks.formation_of(self.bases, self.facing)

    @cached_property
    def box(self) -> sim.Convex:
        """The least rectangle round it. The corners run anticlockwise from the front right."""
        return self.block.outline

    @property
    def footprint(self) -> sim.Convex:
        """The box or, for a lone round base, that base."""
        return self.first.outline if self.is_round else self.box

    @property
    def first(self) -> ModelState:
        return next(iter(self.models.values()))

    @property
    def is_lone(self) -> bool:
        return len(self.models) == 1

    @property
    def is_round(self) -> bool:
        return self.is_lone and self.first.outline.is_disc

    @property
    def is_uniform(self) -> bool:
        return len({model.base for model in self.models.values()}) == 1

    @property
    def centre(self) -> sim.Vector:
        return sim.vector(self.block.at)

    def outwards(self, side: arcs.Side) -> float:
        return (self.facing + 90 * arcs.SIDES.index(side)) % 360

    def edge(self, side: arcs.Side) -> sim.Convex:
        place = arcs.SIDES.index(side)
        return sim.hull((self.box.corners[place], self.box.corners[(place + 1) % 4]))

    def wheel(self, angle: float) -> sim.Turning:
        """About the front corner on the side that it turns to."""
        return sim.Turning(self.box.corners[angle > 0], angle)

    def pivot_to(self, facing: float) -> sim.Turning:
        return sim.Turning(self.centre, 180 - (180 + self.facing - facing) % 360)

    def ahead(self, inches: float) -> sim.Straight:
        return sim.Straight(self.facing, inches)

    def after(self, motion: sim.Motion) -> "Regiment":
        places = {name: motion.carries(m.at, motion.extent) for name, m in self.models.items()}
        return self.placed(places, motion.turns_by(motion.extent))

    def placed(self, places: Mapping[str, sim.Point], turn: float = 0.0) -> "Regiment":
        models = {
            name: model._replace(at=places[name], facing=(model.facing + turn) % 360)
            for name, model in self.models.items()
        }
        return Regiment(self.name, models, (self.facing + turn) % 360)

    def gap_to(self, other: "Regiment") -> sim.Separation:
        """Between the footprints, and through the air if one stands higher."""
        rise = other.first.span.bottom - self.first.span.bottom
        return sim.separation(self.footprint, other.footprint).through_the_air(rise)

    def nearest_first(self, to: "Regiment") -> list[str]:
        """Its models, by their gaps to another unit."""
        gaps = {name: sim.separation(base, to.footprint).gap for name, base in self.bases.items()}
        return sim.nearest_first(gaps, gaps.__getitem__, str)

    def furthest_from(self, start: "Regiment") -> tuple[float, str]:
        """The model whose centre is furthest from where it was, and how far."""
        gone = {
            n: sim.vector(m.at).get_distance(start.models[n].at) for n, m in self.models.items()
        }
        model = sim.nearest_first(gone, lambda name: -gone[name], str)[0]
        return gone[model], model


def regiment(ref: Referee[Trooper], name: str) -> Regiment:
    """A unit, or the unit of a model. The action is refused if none of it is on the table."""
    members = units.members(ref, units.standing(ref, name)[0])
    facing = units.formation(ref, members).facing
    return Regiment(ref[members[0]].unit_id, {model: ref[model] for model in members}, facing)


def whole_regiment(ref: Referee[Trooper], name: str) -> Regiment:
    """As `regiment`, but one model cannot stand for the rest."""
    unit = regiment(ref, name)
    if name != unit.name and not unit.is_lone:
        raise Refusal(f"{name} is part of {unit.name}, which moves as a whole")
    return unit


def survivors(ref: Referee[Trooper], unit: Regiment) -> Regiment | None:
    """What is left of a unit, as it now stands."""
    left = next((model for model in unit.models if not ref[model].removed), None)
    return regiment(ref, left) if left else None


def every_regiment(ref: Referee[Trooper]) -> Iterator[Regiment]:
    members: dict[str, dict[str, ModelState]] = {}
    for model in ref.state.in_play():
        members.setdefault(model.unit_id, {})[model.id] = model
    for name, models in members.items():
        first = min(models, key=lambda m: (ref.card(m).is_character, sim.id_order(m)))
        yield Regiment(name, models, models[first].facing)


def reformed(ref: Referee[Trooper], unit: Regiment, facing: float, files: int) -> Regiment:
    """In new ranks about the same centre, with each model going as short a way as it can."""
    if not unit.is_uniform:
        raise Refusal(f"{unit.name} has bases of several sizes, whose ranks cannot be laid out")
    if files > len(unit.models):
        raise Refusal(f"{unit.name} has too few models for {files} files")
    cards = [ref.card(model) for model in unit.models]
    gap = max(getattr(card, "gap", 0.0) for card in cards)
    places = sim.Ranks(len(cards), files, unit.first.base, gap).places(unit.centre, facing)
    starts = {name: model.at for name, model in unit.models.items()}
    characters = [card.id for card in cards if card.is_character]
    return unit.placed(assigned(starts, places, characters, files), facing - unit.facing)


def carry(ref: Referee[Trooper], unit: Regiment, motion: sim.Motion) -> Regiment:
    """Move it on the table, with nothing checked."""
    if not motion.extent:
        return unit
    how = "turn" if isinstance(motion, sim.Turning) else "move"
    sliding.carry(ref, unit.first.id if unit.is_lone else unit.name, motion, motion.extent, how)
    return unit.after(motion)


def remove(ref: Referee[Trooper], unit: Regiment) -> None:
    for model in unit.models:
        verbs.remove(ref, model)


def rearrange(ref: Referee[Trooper], unit: Regiment) -> None:
    """Put each model on the table where `unit` has it."""
    for name, model in unit.models.items():
        if sim.vector(model.at).get_distance(ref[name].at) > sim.TOLERANCE / 100:
            verbs.move(ref, name, [model.at])
        verbs.turn(ref, name, model.facing)
