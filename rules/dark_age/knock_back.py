"""Knock Back."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from basecontact import sim
from basecontact.rules import sliding, verbs, words
from basecontact.rules.dark_age.cards import Fighter, Power
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import GANGING_UP, PRONE, Blow, WeaponAbility
from basecontact.rules.dark_age.saves import at_most, save_against, size_of
from basecontact.rules.dice import D20, Roll
from basecontact.rules.referee import Finding, Referee
from basecontact.rules.rule import Question, Reading, Rule

TEST, DISTANCE = Roll("knock-back", D20), Roll("knock-back-distance", D20)
CROSSED = Question("crossed")

ROUNDING = Reading(
    "kb-rounding",
    "Is a halved knock-back distance rounded?",
    {"exact": "No, halves are kept.", "down": "Yes, down.", "up": "Yes, up."},
)
PATH = Reading(
    "kb-path",
    "What is in the way of a knock-back?",
    {
        "base": "All that the whole base would enter.",
        "centre-line": "Only what lies across the line of its centre.",
    },
)
PUSH_DIRECTION = Reading(
    "push-direction",
    "Which way are models pushed clear?",
    {"slide": "Along the slide.", "centres": "Along the line of centres, moving the least in all."},
)
TABLE_EDGE = Reading(
    "table-edge",
    "What does the table's edge do to a knock-back?",
    {
        "stop": "It stops the model unhurt.",
        "wall": "It stops the model as a wall does.",
        "casualty": "The model is lost.",
    },
)
DIRECTION = Reading(
    "kb-direction",
    "Which way is straight back?",
    {"centres": "From the attacker's centre through the target's."},
)
POWER = Reading(
    "kb-power",
    "Which distance sets the power of the impact?",
    {"travelled": "The distance travelled, not the one rolled."},
)
BLOCKER = Reading("kb-blocker", "What happens to a model that blocks?", {"unharmed": "Nothing."})
PUSH_CHAIN = Reading(
    "push-chain",
    "Who gives way to a push?",
    {"any-size": "A model of any size. If terrain leaves no room, the slide shortens with no hit."},
)

_ROUND: dict[str, Callable[[float], float]] = {
    "exact": float,
    "down": sim.round_down,
    "up": sim.round_up,
}


@GAME.ability
class KnockBack(WeaponAbility):
    rule = Rule(
        "knock-back",
        "Knock Back (KB X)",
        "sheet",
        "On a hit, roll X or less, with +2 for each size that the attacker is larger and -2 for "
        "each smaller. The target slides half a d20 straight back, or a quarter if prone, and "
        "floors the smaller models that it crosses. A model at least its size, a wall, or "
        "dangerous or impassable terrain stops it: it falls prone and takes a hit at half the "
        "inches travelled. Smaller models under its final spot are pushed clear, in chains. The "
        "weapon gets no bonus for ganging up. Evading is not built yet.",
        aliases=("KB",),
        readings=(
            ROUNDING,
            PATH,
            PUSH_DIRECTION,
            TABLE_EDGE,
            DIRECTION,
            POWER,
            BLOCKER,
            PUSH_CHAIN,
        ),
        rolls=(TEST, DISTANCE),
        questions=(sliding.BLOCKED, CROSSED),
    )
    target_number: Annotated[int, Field(ge=1, le=20)]

    def before_rolling(self, blow: Blow) -> None:
        blow.modifiers = [modifier for modifier in blow.modifiers if modifier.name != GANGING_UP]

    def before_saves(self, ref: Referee[Fighter], blow: Blow) -> None:
        attacker, target = blow.attacker.id, blow.target.id
        if attacker == target:
            ref.warn(f"Knock Back is not applied to {target}: a malfunction has no direction.")
            return
        for_size = 2 * (size_of(ref, attacker) - size_of(ref, target))
        sum_ = f"KB {self.target_number}" + (f", {for_size:+} for size" if for_size else "")
        if not ref.test(TEST, target, at_most(self.target_number + for_size)).passed:
            ref.say(f"{target} is not knocked back ({sum_}).")
            blow.effects.append("is not knocked back")
            return

        die, rounded = ref.roll(DISTANCE, target), _ROUND[ref.reading(ROUNDING)]
        distance, how = rounded(die / 2), f"half of {die}"
        if PRONE in ref[target].status:
            distance, how = rounded(distance / 2), f"{how}, halved again as it is prone"
        ref.say(f"{target} is knocked back ({sum_}) up to {words.inches(distance)}: {how}.")
        ref.reading(DIRECTION)
        direction = sim.bearing(ref[attacker].at, ref[target].at)
        blow.effects += knock_back(ref, blow.target, direction, float(distance))


def knock_back(
    ref: Referee[Fighter], victim: Fighter, direction: float, distance: float
) -> list[str]:
    """Slide a model and deal with all that it meets. Gives what befell it, for the verdict."""
    model = victim.id
    path = _path(ref, model, direction, distance)

    def stops(thing: sim.Thing) -> bool:
        if thing.kind == "base":
            return size_of(ref, thing.id) >= size_of(ref, model)
        return _is_fixed(thing)

    blocker = sliding.first_blocker(ref, model, path, stops)
    push = _push(ref, model, direction, blocker.distance if blocker else distance)
    if push.jam:
        blocker = None  # the slide was shortened, so it never gets that far
    smaller = [met for met in path if met.thing.kind == "base" and not stops(met.thing)]
    floored = _crossed(ref, model, direction, push.distance, smaller)

    sliding.carry_out(ref, model, direction, distance, push, blocker)
    for met in floored:
        verbs.set_status(ref, met.thing.id, PRONE, cue=met.distance / (push.distance or 1))
    travelled, fallen = words.inches(push.distance), words.names(met.thing.id for met in floored)
    into = f" into {blocker.thing.id}" if blocker else ""
    caption = f"{model} slides {travelled} {words.direction(direction)}{into}"
    effects = [f"is knocked back {travelled}{into}"]
    if floored:
        caption += f", flooring {fallen}"
        effects.append(f"floors {fallen}")
    if push.shifts:
        caption += f". It pushes {sliding.pushed(push)}"
        effects.append(f"pushes {words.names(shift.id for shift in push.shifts)}")
    if push.jam:
        caption += f". {push.jam.against.id} leaves {push.jam.id} no more room, so it stops short"
    ref.say(f"{caption}.")
    if blocker:
        effects += _impact(ref, victim, blocker.thing, push.distance)
    return effects


def _is_fixed(thing: sim.Thing) -> bool:
    return sliding.is_solid(thing) or "dangerous" in thing.traits


def _path(
    ref: Referee[Fighter], model: str, direction: float, distance: float
) -> list[sim.Encounter]:
    path = sim.slide(ref.table, model, direction, distance)
    if ref.reading(PATH) == "base":
        return path
    start, way = ref.table[model].outline, sim.heading(direction)

    def is_on_the_line(met: sim.Encounter) -> bool:
        # The line runs right through a base, but only to the end of the slide through terrain.
        last = met.thing.outline if met.thing.kind == "base" else start.shifted(way * distance)
        end = start.centre + way * max(last.reach(way) - start.centre.dot(way), 0)
        return sim.clearance(met.pieces, sim.hull((start.centre, end))).overlaps

    return [met for met in path if met.thing.kind == "edge" or is_on_the_line(met)]


def _push(ref: Referee[Fighter], model: str, direction: float, distance: float) -> sim.Push:
    push = sim.push_clear(ref.table, model, direction, distance, _is_fixed)
    if push.shifts or push.jam:
        ref.reading(PUSH_CHAIN)
        if ref.reading(PUSH_DIRECTION) == "centres":
            return sim.push_clear(ref.table, model, direction, distance, _is_fixed, "centres")
    return push


def _crossed(
    ref: Referee[Fighter],
    model: str,
    direction: float,
    distance: float,
    smaller: list[sim.Encounter],
) -> list[sim.Encounter]:
    """Those that the base passes right over. One still under it at the end is pushed instead."""
    near = {met.thing for met in smaller}
    landing = ref.table[model].outline.shifted(sim.heading(direction) * distance)
    crossed = []
    for met in sim.slide(ref.table, model, direction, distance, near.__contains__):
        name, found = met.thing.id, sliding.in_the_path(model, met)
        at_rest = sim.separation(landing, met.thing.outline)
        if at_rest.overlaps or (met.enters and at_rest.gap < found.margin):
            by = words.inches(abs(at_rest.gap))
            label = f"{by} under" if at_rest.overlaps else f"{by} clear"
            caption = f"{name} is {label}{'' if at_rest.overlaps else ' of'} {model}'s final spot."
            found = Finding(not at_rest.overlaps, abs(at_rest.gap), caption, at_rest.line, label)
        stops_touching = not met.enters and abs(at_rest.gap) <= sim.TOLERANCE
        if ref.call(CROSSED, name, found._replace(settled=stops_touching)):
            crossed.append(met)
    return crossed


def _impact(
    ref: Referee[Fighter], victim: Fighter, obstacle: sim.Thing, travelled: float
) -> list[str]:
    if obstacle.kind == "edge":
        match ref.reading(TABLE_EDGE):
            case "stop":
                return []
            case "casualty":
                verbs.remove(ref, victim.id)
                ref.say(f"{victim.id} is knocked off the table, and is lost.")
                return ["is lost"]
    if obstacle.kind == "base":
        ref.reading(BLOCKER)
    ref.reading(POWER)
    power = Power(sim.round_down(travelled) // 2)
    verbs.set_status(ref, victim.id, PRONE)
    verbs.hit(ref, victim.id, power.power)
    how = f"half of {words.inches(travelled)}, rounded down"
    ref.say(f"{victim.id} falls prone, and takes a {power} hit from the impact: {how}.")
    save_against(ref, victim, power, "the impact")
    return ["falls prone", f"takes a {power} impact"]
