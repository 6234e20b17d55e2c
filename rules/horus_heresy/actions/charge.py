"""The charge, and the surge when it fails."""

import math
from collections.abc import Callable, Sequence
from itertools import product
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from basecontact import sim
from basecontact.rules import calls, sliding, verbs, words
from basecontact.rules.dice import TWO_D6, Roll
from basecontact.rules.fields.entry import ModelOrUnitId
from basecontact.rules.horus_heresy import turns, units
from basecontact.rules.horus_heresy.actions import phases
from basecontact.rules.horus_heresy.actions.move import require_free
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.moving import coherency, combat, levels, terrain
from basecontact.rules.horus_heresy.moving.hooks import shared
from basecontact.rules.horus_heresy.moving.planning import (
    KEEP_AWAY,
    OWN_UNIT,
    Plan,
    how_far,
)
from basecontact.rules.horus_heresy.shooting import targeting
from basecontact.rules.log import events
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Assumption, Choice, Question, Reading, Refusal, Rule
from basecontact.rules.values import Length, Range
from basecontact.rules.verdict import Clause, Summary

CHARGE = Roll("charge", TWO_D6)
ROUTE = Choice("route", ("round", "through"))
ARRIVES = Question("arrives")
MODIFIERS = Assumption[dict[float, int]](
    "charge-modifiers",
    dict[Length, Annotated[int, Field(ge=-12, le=12)]],
    lambda table: (
        "A charge is modified by the unit's lowest Move: "
        + ", ".join(
            f"{bonus:+d} from {words.inches(move)}" for move, bonus in sorted(table.items())
        )
        + "."
    ),
    {0: -1, 5: 0, 8: 1, 11: 2, 13: 3},
)
MEASURE = Reading(
    "charge-measure",
    "What must a charge's distance cover?",
    {"path": "The shortest legal path.", "gap": "The straight gap, whatever is in the way."},
)
SURGE_DISTANCE = Reading(
    "surge-distance",
    "A failed charge moves half of what?",
    {"dice": "The 2D6 alone.", "modified": "The charge's distance, with its modifiers."},
)
SURGE = GAME.rule(
    Rule(
        "surge",
        "Surge",
        "public",
        "If a charge fails, each model moves half the roll, rounded up, towards the target. We "
        'assume that it takes the shortest way, and halts 1" from any enemy.',
        readings=(SURGE_DISTANCE,),
    )
)

_FURTHEST = 12
_WEDGE = 40  # degrees
_FORBID_A_CHARGE = ("heavy", "ordnance", "rapid-fire")


def _capped(inches: float) -> float:
    return max(min(inches, _FURTHEST), 0)


class _Way(NamedTuple):
    """How the first model gets into contact, round all difficult terrain or through it."""

    name: str
    model: str
    path: sim.Path
    length: float
    cost: float
    """The inches that it takes off the roll."""


class _Declared(NamedTuple):
    chargers: list[str]
    foes: list[str]
    bonus: int
    ways: list[_Way]
    """The way round comes first."""

    def distance(self, roll: int, way: _Way | None) -> float:
        return _capped(roll + self.bonus - (way.cost if way else 0))

    def spare(self, roll: int, way: _Way) -> float:
        return self.distance(roll, way) - way.length

    def arrives(self, roll: int) -> list[_Way]:
        return [way for way in self.ways if self.spare(roll, way) >= -sim.TOLERANCE]


@GAME.action
class Charge(phases.InPhase):
    rule = Rule(
        "charge",
        "Charging",
        "public",
        'A unit charges an enemy unit that it sees, by 2D6" and a modifier for its Move, to at '
        'most 12". The model with the shortest way goes first, into contact, round other units. '
        "Difficult terrain shortens the charge unless the unit goes round it. The rest follow in "
        "coherency: to an untouched enemy, to any enemy, or to within reach of a friend in "
        "contact. A unit cannot charge if it is pinned or in combat, or after it runs, disembarks "
        "or fires a Heavy, Ordnance or Rapid Fire weapon.",
        readings=(MEASURE, OWN_UNIT),
        rolls=(CHARGE,),
        choices=(ROUTE,),
        questions=(calls.SIGHT, calls.IN_RANGE, ARRIVES),
        assumes=(MODIFIERS,),
        outcomes=("{}'s charge arrives", "{}'s charge fails"),
    )
    do: Literal["charge"] = "charge"
    by: ModelOrUnitId
    target: ModelOrUnitId

    def named(self) -> list[str]:
        return [self.by, self.target]

    def describe(self) -> str:
        return f"{self.by} declares a charge at {self.target}."

    def chances(self, ref: Ref) -> dict[str, float]:
        """Tests for dangerous terrain may be too many to try, and they come after this."""
        charge = self._declare(ref)
        chance = sum(each for roll, each in TWO_D6.chances.items() if charge.arrives(roll))
        return {_outcome(ref, charge, True): chance, _outcome(ref, charge, False): 1 - chance}

    def carry_out(self, ref: Ref) -> Summary:
        charge = ref.groundwork(self._declare)
        first = charge.chargers[0]
        turns.note_acting(ref, first)
        phases.go_on_to_assault(ref)
        turns.note_deed(ref, charge.chargers, "charged")
        roll = ref.roll(CHARGE, first)
        way = _chosen_way(ref, charge, roll)
        arrives = way is not None and _is_far_enough(ref, charge, roll, way)
        ref.outcome(_outcome(ref, charge, arrives))
        summary = (
            _arrive(ref, charge, roll, way) if way and arrives else _surge(ref, charge, roll, way)
        )
        coherency.mention_if_broken(ref, first)
        return summary

    def _declare(self, ref: Ref) -> _Declared:
        chargers, foes = (
            units.members(ref, sliding.standing(ref, name)[0]) for name in (self.by, self.target)
        )
        _require_able(ref, chargers, foes[0])
        for other in chargers:
            levels.require_level(ref, chargers[0], other)
        level = [foe for foe in foes if levels.are_level(ref, chargers[0], foe)]
        if not level:
            levels.require_level(ref, chargers[0], foes[0])
        levels.name_heights(ref, chargers, _FURTHEST)
        move = min(ref.stats(ref.card(model)).Move for model in chargers)
        bands = [bonus for least, bonus in sorted(ref.assumed(MODIFIERS).items()) if least <= move]
        bonus = (bands or [0])[-1] + shared(ref, chargers, lambda rule: rule.bonus("charge"))
        pairs = sorted(product(chargers, foes), key=lambda p: round(ref.table.gap(*p).gap, 6))
        (nearest, foe), most = pairs[0], _capped(max(TWO_D6.chances) + bonus)
        _outline_reach(ref, nearest, foe, most)
        _require_sight(ref, pairs)
        calls.require_range(ref, nearest, ref[foe].outline, foe, Range(0, most), foe)
        charge = _Declared(chargers, level, bonus, _ways(ref, chargers, level))
        if not charge.ways and levels.floor_of(ref.table, nearest):
            raise Refusal(f"{nearest} has no way to {foe} on its floor, and {levels.NO_CLIMBING}")
        for way in charge.ways:
            _say_what_it_needs(ref, charge, way)
        if not charge.ways:
            far = words.inches(_FURTHEST + combat.DETOUR)
            ref.say(f"There is no way into contact with {ref[foe].unit_id} within {far}.")
        return charge


def _outcome(ref: Ref, charge: _Declared, arrives: bool) -> str:
    return f"{ref[charge.chargers[0]].unit_id}'s charge {'arrives' if arrives else 'fails'}"


def _require_able(ref: Ref, chargers: Sequence[str], foe: str) -> None:
    if not ref[foe].is_enemy_of(first := ref[chargers[0]]):
        why = "" if first.side and ref[foe].side else ", since one has no `side`"
        raise Refusal(f"{ref[foe].unit_id} is not an enemy of {first.unit_id}{why}")
    require_free(ref, chargers, "charge")
    for model in chargers:
        if ref.card(model).stats.is_vehicle:
            raise Refusal(f"{model} is a Vehicle, so it cannot charge")
        if not ref.stats(ref.card(model)).Move:
            raise Refusal(f"{model} has no Move, so it cannot charge")
        for deed in ("charged", "ran", "disembarked"):
            if turns.did(ref, model, deed):
                raise Refusal(f"{model} {deed} in this turn, so it cannot charge")
        for weapon in turns.fired(ref, model):
            if any(rule.rule.id in _FORBID_A_CHARGE for rule in weapon.type.rules):
                if not (relentless := units.ignoring(ref, [model], "moving")):
                    raise Refusal(f"{model} fired {weapon.id} in this turn, so it cannot charge")
                ref.cite(relentless)
        for enemy in combat.touched_by(ref, [model]):
            raise Refusal(f"{model} is already in contact with {enemy}")


def _outline_reach(ref: Ref, model: str, foe: str, inches: float) -> None:
    """A wedge towards the foe: a whole circle would dwarf the charge in a picture."""
    start, end = ref.table.gap(model, foe).line
    if inches:
        wedge = sim.Cone(start, sim.bearing(start, end), inches, _WEDGE)
        verbs.outline(ref, f"longest charge, {words.inches(inches)}", wedge)


def _require_sight(ref: Ref, pairs: Sequence[tuple[str, str]]) -> None:
    """One call, for the nearest pair that sees each other if any does."""

    def sees(viewer: str, foe: str) -> bool:
        eye, base, blocks = ref.table[viewer], ref.table[foe], targeting.blockers(ref, viewer, foe)
        return sim.can_see(ref.table, eye.outline, base.outline, blocks, (eye.span, base.span))

    ref.assume("A unit can charge only what one of its models can see.")
    viewer, foe = next((pair for pair in pairs if sees(*pair)), pairs[0])
    blocks = targeting.blockers(ref, viewer, foe)
    if not calls.in_sight(ref, viewer, ref[foe].outline, foe, foe, blocks):
        raise Refusal(f"{ref[viewer].unit_id} cannot see {ref[foe].unit_id}")


def _plan(ref: Ref, chargers: Sequence[str], is_through: bool) -> Plan:
    if not is_through:
        return Plan(ref, chargers, 0.0, avoid=frozenset({"difficult"}))
    span = ref[chargers[0]].span
    return Plan(ref, chargers, 0.0, cross=lambda thing: combat.is_barricade(thing, span))


def _ways(ref: Ref, chargers: list[str], foes: list[str]) -> list[_Way]:
    """The shortest way round difficult terrain, and any way through it that is shorter."""

    def shortest(is_through: bool) -> tuple[str, sim.Path] | None:
        plan, best, limit = _plan(ref, chargers, is_through), None, _FURTHEST + combat.DETOUR
        for model in sim.nearest_first(chargers, gap, str):
            if gap(model) - combat.OVER_A_WALL * is_through <= limit:
                ways = combat.ways_at(plan, model, foes, limit)
                if path := combat.into_contact(plan, ways, foes, limit, is_through):
                    best, limit = (model, path), path.length - 2 * sim.TOLERANCE
        return best

    def gap(model: str) -> float:
        return combat.gap_to(ref.table, model, foes)

    starts_in_it = any("difficult" in p.kinds for m in chargers for p in terrain.under(ref, m))
    around, through = None if starts_in_it else shortest(False), shortest(True)
    ways = [_Way("round", *around, around[1].length, 0.0)] if around else []
    if through and not (around and around[1].length <= through[1].length + sim.TOLERANCE):
        ways.append(_Way("through", *through, through[1].length, terrain.slowed_by(ref, chargers)))
    straight = min(map(gap, chargers))
    if any(way.length > straight + sim.TOLERANCE for way in ways) and ref.reading(MEASURE) == "gap":
        return [ways[-1]._replace(length=min(straight, ways[-1].length))]
    return ways


def _told(charge: _Declared, way: _Way) -> str:
    is_plain = way.name == "round" and not charge.ways[1:]
    return "" if is_plain else f" {way.name} difficult terrain"


def _say_what_it_needs(ref: Ref, charge: _Declared, way: _Way) -> None:
    rolls = (roll for roll in sorted(TWO_D6.ways) if way in charge.arrives(roll))
    needs = next((f"needs a roll of {roll}" for roll in rolls), "is too far for any roll")
    length = words.inches(way.length)
    cost = f", which costs {words.inches(way.cost)}" if way.cost else ""
    ref.say(f"{way.model} has {length} to go{_told(charge, way)}{cost}: that {needs}.")


def _chosen_way(ref: Ref, charge: _Declared, roll: int) -> _Way | None:
    if not charge.ways:
        return None
    for way in (way for way in charge.ways if way not in charge.arrives(roll)):
        label = words.inches(way.length) + f" {way.name}" * bool(_told(charge, way))
        caption, points = f"The roll is too short for {way.model}'s way.", tuple(way.path.points)
        ref.log(events.Routed, model=way.model, path=points, label=label, caption=caption)
    ranked = charge.arrives(roll) or sorted(charge.ways, key=lambda way: -charge.spare(roll, way))
    ways = {way.name: way for way in (*ranked, *charge.ways)}
    why = "it arrives" if charge.arrives(roll) else "it comes nearest"
    return ways[ref.choose(ROUTE, charge.chargers[0], list(ways), why)]


def _is_far_enough(ref: Ref, charge: _Declared, roll: int, way: _Way) -> bool:
    distance, spare = charge.distance(roll, way), charge.spare(roll, way)
    is_enough, by = spare >= -sim.TOLERANCE, words.inches(abs(spare))
    label = f"{by} {'to spare' if is_enough else 'short'}"
    changes = "".join(f" {change:+g}" for change in (charge.bonus, -way.cost) if change)
    caption = f"The roll of {roll}{changes} gives a charge of {words.inches(distance)}: {label}."
    track = sim.Track(ref[way.model].outline, way.path.points)
    line = track.at(min(distance, track.length)), way.path.end
    found = Finding(is_enough, abs(spare), caption, line, label, not is_enough)
    arrives = ref.call(ARRIVES, way.model, found)
    ref.say(caption)
    return arrives


def _nearness(ref: Ref, charge: _Declared) -> Callable[[str], float]:
    return lambda model: combat.gap_to(ref.table, model, charge.foes)


def _arrive(ref: Ref, charge: _Declared, roll: int, way: _Way) -> Summary:
    chargers, is_through = charge.chargers, way.name == "through"
    plan = _plan(ref, chargers, is_through)
    plan.take(way.model, way.path)
    for model in plan.in_order(_nearness(ref, charge)):
        combat.close_in(plan, model, charge.foes, charge.distance(roll, way), is_through)
    grounds = plan.make("charge", [way.model])
    foe = next(foe for foe in charge.foes if combat.touches(ref.table, way.model, foe))
    is_direct = ref.table.in_contact(way.model, foe)
    gone = words.inches(way.path.length)
    over, rule = ("", None) if is_direct else (" over a wall", combat.BARRICADES)
    ref.say(f"{way.model} charges {gone}, into contact with {foe}{over}.", rule)
    if rest := [model for model in plan.paths if model != way.model]:
        grounds |= plan.make("charge", rest)
        ref.assume("The other chargers go nearest first, each by its shortest way.")
        ref.say(Clause(rest, f"follow, {how_far(plan.paths[model].length for model in rest)}"))
    terrain.endanger(ref, grounds)
    unit, target = ref[way.model].unit_id, ref[foe].unit_id
    done = [Clause(unit, f"charge {gone}{_told(charge, way)} into", target)]
    left, foes = units.members(ref, way.model), units.members(ref, foe)
    if not any(combat.touches(ref.table, *pair) for pair in product(left, foes)):
        ref.say("No model is left in contact, so there is no combat.")
        return Summary(done)
    for model in (*left, *foes):
        verbs.set_status(ref, model, "in-combat")
    slowed = ", at Initiative 1 unless a rule says otherwise" * bool(way.cost)
    ref.say(Clause(combat.engaged(ref, left) or left, f"may fight{slowed}"))
    return Summary(done)


def _surge(ref: Ref, charge: _Declared, roll: int, way: _Way | None) -> Summary:
    with ref.applying(SURGE):
        modified = charge.distance(roll, way)
        is_modified = modified != roll and ref.reading(SURGE_DISTANCE) == "modified"
        inches = math.ceil((modified if is_modified else roll) / 2)
        avoid = frozenset({"difficult"} if way and way.name == "round" else ())
        plan, horizon = Plan(ref, charge.chargers, avoid=avoid), _FURTHEST + combat.DETOUR
        for model in plan.in_order(_nearness(ref, charge)):
            ways = plan.ways(model, horizon)
            goal = ways.zone(foe.grown(KEEP_AWAY) for foe in plan.bases(charge.foes))
            path = ways.path(goal, horizon) or ways.straight_at(goal)
            plan.take(model, plan.approach(ways, path, inches))
        grounds = plan.make("surge")
        unit, target = (ref[models[0]].unit_id for models in (charge.chargers, charge.foes))
        gone = how_far(path.length for path in plan.paths.values())
        surge = Clause(unit, f"surge {gone}" if grounds else "have no room to surge")
        ref.say(surge)
    terrain.endanger(ref, grounds)
    lacking = -charge.spare(roll, way) if way else 0.0  # a call may fail a roll that is enough
    short = f"by {words.inches(lacking)}" if lacking > 0 else ""
    return Summary([Clause(unit, "fail to reach", target, short), surge])
