"""Which units are engaged, which models are in contact, and who may fight."""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import PositiveInt

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.fields.entry import one_of
from basecontact.rules.ninth_age.cards import FIGHTING, MONSTROUS, Trooper
from basecontact.rules.ninth_age.formations.regiments import Regiment, every_regiment
from basecontact.rules.ninth_age.moving import pace
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Assumption, Refusal, Rule
from basecontact.rules.verdict import Clause
from basecontact.sim.shapes import arcs
from basecontact.sim.shapes.frontage import Meeting, frontage

_TOUCH = sim.TYPED_CONTACT + sim.TOLERANCE
_PLACES_AT_A_MACHINE = 6
_PLACES_TAKEN = dict.fromkeys((*MONSTROUS, "chariot"), 3) | {"monster": 6, "ridden-monster": 6}

_Troops = Literal["troops", "monstrous"]
_ByTroops = dict[Annotated[_Troops, one_of("kind", *get_args(_Troops))], PositiveInt]
HORDE = Assumption[Mapping[_Troops, int]](
    "horde-width",
    _ByTroops,
    lambda files: (
        f"A front of {files['troops']}, or {files['monstrous']} if monstrous, adds a rank."
    ),
    {"troops": 10, "monstrous": 6},
)
SUPPORT = Assumption[Mapping[_Troops, int]](
    "supporting-attacks",
    _ByTroops,
    lambda most: (
        f"Supporting attacks: {most['troops']}, or up to {most['monstrous']} if monstrous."
    ),
    {"troops": 1, "monstrous": 3},
)
WHO_FIGHTS = Rule(
    "who-fights",
    "Who fights",
    "public",
    "Models fight if they touch an enemy, even at a corner, or face one squarely across a "
    "short rank's gap. The second rank supports frontwards, and a third if the unit is wide. "
    "Six models fight a war machine: a chariot or monstrous model counts as three, and a "
    "monster as six. Contact and support are from later editions.",
    assumes=(HORDE, SUPPORT),
)


class Fighters(NamedTuple):
    in_contact: list[str]
    supporting: list[str]


def foes(ref: Referee[Trooper], unit: Regiment) -> list[Regiment]:
    """The enemy units that it is engaged with."""

    def touches(other: Regiment) -> bool:
        gap = unit.gap_to(other).gap
        if gap <= sim.TOLERANCE or gap > _TOUCH:
            return gap <= sim.TOLERANCE and bool(pairs_in_contact(unit, other))
        return any(m in other.models for model in unit.models for m in ref.table.touching(model))

    near = ref.table.bases_near(unit.box, widest_gap(ref))
    enemies = {ref[model].unit_id for model in near if ref[model].is_enemy_of(unit.first)}
    return [other for other in every_regiment(ref) if other.name in enemies and touches(other)]


def widest_gap(ref: Referee[Trooper]) -> float:
    """Units that fight across a short rank's gap have bases within this of each other."""
    return max(model.base.width + model.base.depth for model in ref.state.in_play())


def require_free(ref: Referee[Trooper], unit: Regiment) -> None:
    pace.require_unmoved(ref, unit)
    require_unengaged(ref, unit)


def require_unengaged(ref: Referee[Trooper], unit: Regiment) -> None:
    if engaged := foes(ref, unit):
        raise Refusal(f"{unit.name} is engaged with {words.names(foe.name for foe in engaged)}")


def side_against(unit: Regiment, other: Regiment) -> arcs.Side | None:
    """The side of a unit that another touches. At a corner, one that a front is against."""
    if unit.is_round:
        return None

    def is_against(side: arcs.Side) -> bool:
        out = sim.heading(unit.outwards(side))
        return abs(unit.box.reach(out) + other.footprint.reach(-out)) <= _TOUCH

    def is_faced(side: arcs.Side) -> bool:
        return sim.heading(unit.outwards(side)).dot(sim.heading(other.facing)) < -0.99

    sides = filter(is_against, arcs.SIDES)
    return min(sides, key=lambda side: (not is_faced(side), side != "front"), default=None)


def meeting(unit: Regiment, side: arcs.Side, other: Regiment, its_side: arcs.Side) -> Meeting:
    """Two sides as if they were flush and centred, measured to the first one's left."""
    out, back = sim.heading(unit.outwards(side)), sim.heading(other.outwards(its_side))
    return Meeting(
        frontage(unit.bases, out, unit.edge(side).centre, out.perpendicular()),
        frontage(other.bases, back, other.edge(its_side).centre, -back.perpendicular()),
    )


def pairs_in_contact(unit: Regiment, other: Regiment) -> set[tuple[str, str]]:
    if (out := _square_on(unit, other)) is not None:
        along = out.perpendicular()
        ours = frontage(unit.bases, out, sim.ORIGIN, along)
        return set(Meeting(ours, frontage(other.bases, -out, sim.ORIGIN, along)).pairs())

    def near(one: Regiment, to: Regiment) -> Iterator[tuple[str, sim.Convex]]:
        return (b for b in one.bases.items() if sim.separation(b[1], to.footprint).gap <= _TOUCH)

    theirs = list(near(other, unit))
    return {
        (ours, name)
        for ours, base in near(unit, other)
        for name, its_base in theirs
        if sim.separation(base, its_base).gap <= _TOUCH
    }


def fighters(ref: Referee[Trooper], unit: Regiment, engaged: list[Regiment]) -> Fighters:
    touching, behind = set[str](), set[str]()
    for foe in engaged:
        ours = {model for model, _ in pairs_in_contact(unit, foe)}
        if pace.is_machine(ref, foe):
            touching |= _against_a_machine(ref, unit, foe)
            continue
        touching |= ours
        if side_against(unit, foe) == "front":
            behind.update(_behind(ref, unit, ours))
    return Fighters(sorted(touching, key=sim.id_order), sorted(behind - touching, key=sim.id_order))


def _combat_of(ref: Referee[Trooper], unit: Regiment) -> list[tuple[Regiment, list[Regiment]]]:
    """The unit and all that are linked to it by contact, each with its foes."""
    combat, waiting, known = [], [unit], {unit.name}
    while waiting:
        each = waiting.pop(0)
        combat.append((each, against := foes(ref, each)))
        waiting += [foe for foe in against if foe.name not in known]
        known.update(foe.name for foe in against)
    return combat


def tell_who_fights(ref: Referee[Trooper], unit: Regiment) -> list[Clause]:
    """Mark who may fight, in every unit of a unit's combat."""
    combat, told = _combat_of(ref, unit), []
    with ref.applying(WHO_FIGHTS):
        for each, against in combat:
            touching, supporting = fighters(ref, each, against)
            for model in each.models:
                verbs.set_status(ref, model, FIGHTING, model in (*touching, *supporting))
            count = words.count(len(touching) + len(supporting), "model")
            support = f" ({len(supporting)} in support)" if supporting else ""
            told.append(Clause(each.name, "fight", rest=f"with {count}{support}"))
            clauses = [Clause(touching, "fight")]
            if supporting:
                most = ref.assumed(SUPPORT)[_troops(ref, supporting[0])]
                attacks = f"with {'up to ' * (most > 1)}{words.count(most, 'attack')} each"
                clauses.append(Clause(supporting, "support", rest=attacks))
            if touching:
                ref.say(clauses)
    return told if combat[1:] else []


def _square_on(unit: Regiment, other: Regiment) -> sim.Vector | None:
    """The way from one to the other, if a side is flush with a side or with a round base."""
    side, its_side = side_against(unit, other), side_against(other, unit)
    out = sim.heading(unit.outwards(side)) if side else None
    back = -sim.heading(other.outwards(its_side)) if its_side else None
    if out is not None and back is not None:
        return out if abs(out.cross(back)) < sim.TYPED_CONTACT else None
    return out if other.is_round else back if unit.is_round else None


def _behind(ref: Referee[Trooper], unit: Regiment, touching: set[str]) -> Iterator[str]:
    """Those near enough behind a front model that is in contact."""
    for file in unit.block.files:
        for depth, model in enumerate(file[1:] if file[0] in touching else (), start=1):
            ranks = 1 + sum(ability.extra_ranks for ability in pace.abilities_of(ref.card(model)))
            if depth == ranks + 1:
                ranks += len(unit.block.ranks[0]) >= ref.assumed(HORDE)[_troops(ref, model)]
            if depth <= ranks:
                yield model


def _against_a_machine(ref: Referee[Trooper], unit: Regiment, machine: Regiment) -> set[str]:
    nearest = unit.nearest_first(to=machine)
    taken = accumulate(_PLACES_TAKEN.get(ref.stats(ref.card(m)).type, 1) for m in nearest)
    ref.assume("The models that fight a war machine are the nearest to it.")
    return {m for m, so_far in zip(nearest, taken, strict=True) if so_far <= _PLACES_AT_A_MACHINE}


def _troops(ref: Referee[Trooper], model: str) -> _Troops:
    return "monstrous" if ref.stats(ref.card(model)).type in MONSTROUS else "troops"
