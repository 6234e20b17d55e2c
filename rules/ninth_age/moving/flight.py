"""Flight, pursuit and overruns."""

import math
from collections.abc import Collection

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.dice import TWO_D6, Roll
from basecontact.rules.ninth_age.cards import FIGHTING, FLEEING, Trooper
from basecontact.rules.ninth_age.formations import regiments, unit_arcs
from basecontact.rules.ninth_age.formations.regiments import Regiment
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.ninth_age.moving import charges, contact, dangerous_terrain, pace, spacing
from basecontact.rules.ninth_age.moving.charge_paths import set_against
from basecontact.rules.ninth_age.moving.field import Field
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.verdict import Clause
from basecontact.sim.shapes.contact import way_out

FLEE, PURSUE = Roll("flee", pace.EACH_DIE), Roll("pursue", pace.EACH_DIE)
RESTRAIN, PANIC_TEST = Roll("restrain", TWO_D6), Roll("panic", TWO_D6)
_PANIC_WITHIN = 6.0
FLIGHT = Rule(
    "flee",
    "Flight",
    "public",
    "A unit turns directly away from its enemy's centre or, if they are engaged, from the side "
    'that it fought. It goes 2D6" through anything, and on until it is 1" clear. It is lost if it '
    "touches the table's edge. This is from the second edition.",
    rolls=(FLEE,),
    outcomes=("{} gets away", "{} flees off the table"),
)
PURSUIT = GAME.rule(
    Rule(
        "pursuit",
        "Pursuit",
        "public",
        "An enemy that touches only the broken unit pursues, unless it passes a Leadership test to "
        "hold back, and destroys it by rolling as high. It pivots to face the same way and goes "
        'its 2D6", charging a fresh enemy in its way and halting 1" short of anything else. This '
        "is from the second edition, and the halting is assumed.",
        rolls=(PURSUE, RESTRAIN),
        outcomes=("{} is caught", "{} charges {}"),
    )
)
PANIC = GAME.rule(
    Rule(
        "panic",
        "Panic",
        "public",
        "A unit that a friend flees through takes a Leadership test, unless it is engaged or "
        "fleeing. If it fails, it flees from the nearest enemy. Other causes of Panic are not "
        "played.",
        rolls=(PANIC_TEST,),
    )
)


def require_able_to_flee(ref: Referee[Trooper], unit: Regiment) -> None:
    if pace.is_machine(ref, unit):
        raise Refusal(f"{unit.name} is a war machine, and cannot flee", FLIGHT)


def away_from(unit: Regiment, enemy: Regiment, is_engaged: bool = False) -> float:
    if is_engaged and (side := contact.side_against(enemy, unit)):
        return enemy.outwards(side)
    return sim.bearing(enemy.centre, unit.centre)


def turn_tail(ref: Referee[Trooper], unit: Regiment, facing: float) -> tuple[Regiment, int]:
    """Pivot, and roll how far it is to go."""
    with ref.applying(FLIGHT):
        for model in unit.models:
            verbs.set_status(ref, model, FIGHTING, on=False, cue=0)
            verbs.set_status(ref, model, FLEEING)
        unit = regiments.carry(ref, unit, unit.pivot_to(facing))
        rolled = sum(pace.roll_distance(ref, unit, FLEE))
        pace.spend_move(ref, unit)
        ref.say(f"{unit.name} is to flee {words.inches(rolled)} {words.direction(facing)}.")
    return unit, rolled


def run(ref: Referee[Trooper], unit: Regiment, rolled: int, fought: str = "") -> list[Clause]:
    """The flight itself. Pivoting over the enemy that it `fought` is not crossing it."""
    field, way = Field(ref, unit), sim.heading(unit.facing)
    with ref.applying(FLIGHT):
        inches = _until_clear(ref, field, unit, rolled)
        edge = _to_the_edge(ref, field, unit, inches)
        inches = inches if edge is None else edge
        crossed = [
            name
            for name in field.overlapped(unit.footprint.swept(way * inches))
            if name != fought and field.things[name].kind != "edge"
        ]
        friends = [name for name in crossed if field.is_friend(name)]
        obstacles = [field.things[name] for name in crossed if name not in friends]
        exposure = dangerous_terrain.in_flight(ref, unit, inches, obstacles)
        unit = regiments.carry(ref, unit, unit.ahead(inches))
        told = words.inches(inches) + (f" through {words.names(crossed)}" if crossed else "")
        if edge is not None:
            told += " to the table's edge"
        elif inches > rolled:
            told += f", {words.inches(inches - rolled)} more than its roll, to get clear"
        ref.say(done := Clause(unit.name, "flee", rest=told))
        ref.outcome(f"{unit.name} {'gets away' if edge is None else 'flees off the table'}")
        if edge is None:
            dangerous_terrain.take_tests(ref, exposure)
        else:
            warn_of_panic(ref, unit, "leaves the table")
            regiments.remove(ref, unit)
            ref.say(f"{unit.name} touches the edge, and is lost.")
    return [done, *_panic(ref, [field.units[name] for name in friends])]


def warn_of_panic(ref: Referee[Trooper], unit: Regiment, doing: str) -> None:
    """Name the friends that are near enough to test as a unit breaks or is lost."""
    field = Field(ref, unit)
    friends = field.nearest_first(field.is_friend)
    near = (friend for friend, apart in friends if apart.gap <= _PANIC_WITHIN + sim.TOLERANCE)
    if names := [friend.name for friend in near if _may_panic(ref, friend)]:
        where = f"within {words.inches(_PANIC_WITHIN)} of {words.names(names)}"
        ref.warn(f"{unit.name} {doing} {where}: Panic for that is not rolled.")


def _may_panic(ref: Referee[Trooper], unit: Regiment) -> bool:
    return not (pace.is_fleeing(unit) or contact.foes(ref, unit))


def _panic(ref: Referee[Trooper], crossed: list[Regiment]) -> list[Clause]:
    """All of them test before any flees."""
    done = []
    with ref.applying(PANIC if crossed else None):
        for unit in [unit for unit in crossed if _panics(ref, unit)]:
            if FLEEING in ref[unit.first.id].status:
                continue  # an earlier flight has carried it off
            field = Field(ref, unit)
            enemies = field.nearest_first(field.is_enemy)
            facing = next((away_from(unit, enemy) for enemy, _ in enemies), unit.facing)
            done += [Clause(unit.name, "panic"), *run(ref, *turn_tail(ref, unit, facing))]
    return done


def _panics(ref: Referee[Trooper], unit: Regiment) -> bool:
    if not _may_panic(ref, unit):
        return False
    if pace.is_machine(ref, unit):
        ref.warn(f"{unit.name} is a war machine, whose Panic test is not rolled.")
        return False
    try:
        needs = pace.leadership(ref, unit)
    except Refusal as refusal:  # it is too late to refuse the flight
        ref.warn(f"A Panic test is not rolled: {refusal}.")
        return False
    if verbs.spent(ref, unit.first.id, PANIC_TEST.name):
        ref.assume(f"{unit.name} tests for Panic again, as it would in a later phase.")
    verbs.spend(ref, unit.first.id, PANIC_TEST.name)
    passed = ref.test(PANIC_TEST, unit.name, needs).passed
    ref.say(f"{unit.name} {'passes' if passed else 'fails'} its Panic test.")
    return not passed


def pursuers(
    ref: Referee[Trooper], broken: Regiment, engaged: list[Regiment], held: Collection[str]
) -> list[Regiment]:
    """Those that may pursue and do. The `held` test to hold back."""
    going, needs = [], {u.name: pace.leadership(ref, u) for u in engaged if u.name in held}
    with ref.applying(PURSUIT):
        for unit in engaged:
            for model in unit.models:
                verbs.set_status(ref, model, FIGHTING, on=False)
            others = [foe for foe in contact.foes(ref, unit) if foe.name != broken.name]
            if pace.is_machine(ref, unit):
                ref.say(f"{unit.name} is a war machine, and does not pursue.")
            elif pace.is_fleeing(unit) or not all(map(pace.is_fleeing, others)):
                ref.say(f"{unit.name} is not free to pursue.")
            elif unit.name not in held:
                going.append(unit)
            elif ref.test(RESTRAIN, unit.name, needs[unit.name]).passed:
                ref.say(f"{unit.name} holds back.")
            else:
                ref.say(f"{unit.name} fails to hold back.")
                going.append(unit)
    return going


def pursue(
    ref: Referee[Trooper], unit: Regiment, facing: float, inches: int, fugitive: str = ""
) -> list[Clause]:
    """A pursuit's move or, with no `fugitive`, an overrun's."""
    field, verb = Field(ref, unit), "pursue" if fugitive else "overrun"

    def is_fresh(thing: sim.Thing) -> bool:
        return field.is_enemy(thing.id) and thing.id != fugitive

    with ref.applying(PURSUIT):
        pivot = unit.pivot_to(facing)
        for thing, apart in field.near(unit.after(pivot).edge("front"), 0.0):
            is_charged = apart.overlaps and is_fresh(thing)
            if is_charged and (told := _pivot_into(ref, field, unit, field.units[thing.id])):
                return told
        if (pivot := _with_room(ref, field, unit, pivot)).extent:
            unit = regiments.carry(ref, unit, pivot)
            ref.say(f"{unit.name} pivots {words.turn(pivot.angle)}.")
        ahead = unit.ahead(inches + sim.TOLERANCE * 2)
        met = field.first_met(unit.footprint, ahead)
        if met and is_fresh(met.thing):
            target = field.units[met.thing.id]
            side = charges.charged_side(ref, unit, target)
            if route := charges.search_for(ref, field, unit, target, side).best():
                ref.say(f"{target.name} is in the way, {words.inches(met.distance)} ahead.")
                ref.outcome(f"{unit.name} charges {target.name}")
                return charges.arrive(ref, route)
        wary = unit.footprint.grown(spacing.usual_gap(ref))
        halt = field.first_met(wary, ahead, lambda it: it.kind != "edge" and _is_ahead(unit, it))
        stop = min(filter(None, (met, halt)), key=lambda each: each.distance, default=None)
        gone = min(stop.distance, inches) if stop else inches
        halted = ""
        if stop and gone < inches:
            where = "at" if stop.thing.kind == "edge" else "short of"
            halted = f", halting {where} {stop.thing.id}"
        done = Clause(unit.name, verb, rest=words.inches(gone) + halted)
        charges.straight_on(ref, unit, gone, done)
    return [done]


def _is_ahead(unit: Regiment, thing: sim.Thing) -> bool:
    """Whether it lies in the unit's lane. One that is only passed closely does not halt it."""
    way = sim.heading(unit.facing)
    far = max(piece.reach(way) for piece in thing.pieces) + unit.box.reach(-way)
    return sim.nearest_piece(thing.pieces, unit.footprint.swept(way * max(far, 0.0))).overlaps


def _pivot_into(
    ref: Referee[Trooper], field: Field, unit: Regiment, target: Regiment
) -> list[Clause]:
    if pace.is_fleeing(target):
        return []
    side = charges.charged_side(ref, unit, target)
    facing_it = side or unit_arcs.arc_of(ref, unit.centre, target.block).side
    if not (placed := set_against(field, unit, "front", target, facing_it)):
        return []
    regiments.rearrange(ref, placed)
    ref.say(f"Its pivot would bring the front of {unit.name} onto {target.name}, so it charges.")
    ref.outcome(f"{unit.name} charges {target.name}")
    return charges.engage(ref, unit.name, target.name, side)


def _with_room(
    ref: Referee[Trooper], field: Field, unit: Regiment, pivot: sim.Turning
) -> sim.Turning:
    """As much of a pivot, to a degree, as ends on top of nothing."""
    angles = (pivot.turns_by(pivot.extent - short) for short in range(math.ceil(pivot.extent)))
    clear = (a for a in angles if not field.overlapped(unit.footprint.turned(pivot.pivot, a)))
    if abs(angle := next(clear, 0.0)) < pivot.extent:
        ref.assume("A pursuer with no room to pivot all the way goes as near as it can.")
    return pivot._replace(angle=angle)


def _until_clear(ref: Referee[Trooper], field: Field, unit: Regiment, inches: float) -> float:
    way, gap = sim.heading(unit.facing), spacing.usual_gap(ref)
    while True:
        there = unit.footprint.shifted(way * inches).grown(gap)
        near = (thing for thing, _ in field.near(there, 0.0) if thing.kind != "edge")
        inside = [p for thing in near for p in thing.pieces if sim.separation(p, there).overlaps]
        if not inside:
            return inches
        inches += max(sim.TOLERANCE, *(way_out(there, piece, way) for piece in inside))


def _to_the_edge(
    ref: Referee[Trooper], field: Field, unit: Regiment, inches: float
) -> float | None:
    """How far it goes before it touches an edge, if it does."""
    if ref.table.inside_by(unit.footprint)[0] < -sim.TOLERANCE:
        return 0.0
    motion = unit.ahead(inches + sim.TOLERANCE * 2)
    met = field.first_met(unit.footprint, motion, lambda thing: thing.kind == "edge")
    return met.distance if met else None
