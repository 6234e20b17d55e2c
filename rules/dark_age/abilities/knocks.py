"""Abilities that throw a model back, or down."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from basecontact import sim
from basecontact.rules import calls, telling, verbs, words
from basecontact.rules.dark_age import (
    action_points,
    arcs,
    forced_slide,
    hits,
    rolls,
    sizes,
    templates,
)
from basecontact.rules.dark_age.abilities.toxins import Stun
from basecontact.rules.dark_age.blows import GANGING_UP, PRONE, Blow, Modifier, Use
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Delivery, Play, Ref, WeaponAbility
from basecontact.rules.dark_age.ranged_assault import point_of
from basecontact.rules.dice import D20, Roll
from basecontact.rules.rule import Assumption, Reading, Refusal, Rule
from basecontact.rules.scenario.values import Range, Size
from basecontact.sim.reach import ahead_of

TargetNumber = Annotated[int, Field(ge=1, le=20)]

KNOCK_BACK, DISTANCE = Roll("knock-back", D20), Roll("knock-back-distance", D20)
KNOCK_PRONE, TREMOR = Roll("knock-prone", D20), Roll("tremor", D20)

ROUNDING = Reading(
    "kb-rounding",
    "Is a halved knock-back distance rounded?",
    {"exact": "No, halves are kept.", "down": "Yes, down.", "up": "Yes, up."},
)
DIRECTION = Reading(
    "kb-direction",
    "Which way is straight back?",
    {"centres": "From the attacker's centre, or the point of impact, through the target's."},
)
TREMOR_SIZE = Reading(
    "tremor-size",
    "Does size modify a Tremor's roll?",
    {"modified": "Yes, as for any Knock Prone.", "flat": "No, it is always 14."},
)
SHOCK_WAVE = Reading(
    "shock-wave",
    "What does a Shock Wave do to a model two or more sizes smaller?",
    {"both": "It knocks it back, and then prone.", "knock-back": "It only knocks it back."},
)
WAVE_REACH = Assumption[float](
    "shock-wave-reach",
    Size,
    lambda inches: f"A Shock Wave reaches {words.inches(inches)} to the front.",
)

_ROUND: dict[str, Callable[[float], float]] = {
    "exact": float,
    "down": sim.round_down,
    "up": sim.round_up,
}
_TREMOR_RADIUS, _TREMOR_REACH, _TREMOR_NUMBER = 3.0, 1.0, 14


@GAME.ability
class KnockBack(WeaponAbility):
    rule = Rule(
        "knock-back",
        "Knock Back (KB X)",
        "sheet",
        "On a hit, roll X or less, modified for size. The target slides half a d20 straight back, "
        "or a quarter if prone, and floors the smaller models that it crosses. A model at least "
        "its size, a wall, or dangerous or impassable terrain stops it: it falls prone and takes "
        "a hit at half the inches travelled. Smaller models under its final spot are pushed "
        "clear, in chains. The weapon gets no bonus for ganging up.",
        aliases=("KB",),
        readings=(ROUNDING, DIRECTION, *forced_slide.READINGS),
        rolls=(KNOCK_BACK, DISTANCE),
        questions=forced_slide.QUESTIONS,
    )
    moves_victims = True

    target_number: TargetNumber

    def before_rolling(self, ref: Ref, blow: Blow) -> None:
        blow.modifiers = [modifier for modifier in blow.modifiers if modifier.name != GANGING_UP]

    def before_saves(self, ref: Ref, blow: Blow) -> None:
        attacker, target = blow.attacker.id, blow.target.id
        origins = (at for at in (blow.origin, ref[attacker].at) if at)
        here = sim.vector(ref[target].at)
        origin = next((at for at in origins if here.get_distance(at) > sim.TOLERANCE), None)
        if origin is None:
            ref.warn(f"Knock Back is not applied to {target}: its own weapon gives no direction.")
            return
        size = sizes.modifier(ref, attacker, target)
        tried = rolls.test(ref, KNOCK_BACK, attacker, {"KB": self.target_number}, [size], target)
        if tried.passed:
            throw_back(ref, target, origin, f" ({tried.sum})")
        else:
            ref.say(f"{target} is not knocked back ({tried.sum}).")


@GAME.ability
class KnockProne(WeaponAbility):
    rule = Rule(
        "knock-prone",
        "Knock Prone (KP X)",
        "sheet",
        "On a hit that is not parried, roll X or less, modified for size, to floor the target.",
        aliases=("KP",),
        readings=(hits.HIT_ORDER,),
        rolls=(KNOCK_PRONE,),
    )
    order = 1
    adds_no_hits = True

    target_number: TargetNumber

    def before_saves(self, ref: Ref, blow: Blow) -> None:
        attacker, target = blow.attacker.id, blow.target.id
        if any(ability.moves_victims for ability in blow.weapon.rules):
            ref.reading(hits.HIT_ORDER)
        size = sizes.modifier(ref, attacker, target)
        knock_prone(ref, KNOCK_PRONE, attacker, target, self.target_number, size)


@GAME.ability
class Tremor(Delivery):
    rule = Rule(
        "tremor",
        "Tremor",
        "sheet",
        'A circle of radius 3" is centred in the user\'s front arc, within 1". Each model under '
        "it that has no Tremor of its own faces Knock Prone (14). Nobody takes a hit.",
        readings=(TREMOR_SIZE, templates.TEMPLATE_TOUCH),
        rolls=(TREMOR,),
        questions=(calls.IN_RANGE, calls.COVERED),
    )
    needs = ()
    needs_direction = False

    def plan(self, ref: Ref, use: Use) -> Play:
        me = ref[use.attacker.id]
        way = sim.bearing(me.at, point_of(ref, use)) if use.target else me.facing
        centre = use.aim or ahead_of(me.outline, way, _TREMOR_REACH)
        circle = sim.Circle(centre, 2 * _TREMOR_RADIUS)
        verbs.place_marker(ref, circle, aiming=True)
        if use.aim:
            calls.require_range(
                ref, me.id, sim.disc(centre), me.id, Range(0, _TREMOR_REACH), "its centre"
            )
        else:
            ref.assume(
                f'With no `aim`, the tremor is centred 1" from {me.id}, {words.direction(way)}.'
            )
        if not (use.aim or use.target):
            arcs.warn_of_facing(ref, me.id, "centres its tremor to the east")
        if arcs.is_rear(ref, centre, me.id):
            arcs.warn_of_facing(ref, me.id, "puts the tremor's centre in its rear arc")
            raise Refusal(f"a tremor must be centred in {me.id}'s front arc")
        return lambda: (
            hits.MALFUNCTIONS if hits.misfires(ref, use) else self._shake(ref, me.id, circle)
        )

    def _shake(self, ref: Ref, user: str, circle: sim.Circle) -> str:
        def is_steady(model: str) -> bool:
            return any(self in weapon.rules for weapon in ref.card(model).weapons)

        verbs.place_marker(ref, circle)
        shaken = [model for model in templates.under(ref, circle) if not is_steady(model)]
        ref.say(f"The tremor is under {telling.roll_call(ref, shaken)}.")
        for model in shaken:
            size = sizes.modifier(ref, user, model)
            if size.to_hit and ref.reading(TREMOR_SIZE) == "flat":
                size = Modifier(size.name, 0)
            knock_prone(ref, TREMOR, user, model, _TREMOR_NUMBER, size)
        return f"shakes the ground under {telling.roll_call(ref, shaken)}"


@GAME.ability
class ShockWave(Delivery):
    rule = Rule(
        "shock-wave",
        "Shock Wave",
        "sheet",
        "Everyone in the arc is stunned, friends too, furthest first. With no roll, a model one "
        "size smaller falls prone, and one smaller still is knocked back. The user owes 1 more AP "
        "before it attacks again, and its activation ends.",
        readings=(SHOCK_WAVE,),
        rolls=(DISTANCE,),
        questions=(calls.COVERED, arcs.IN_REAR),
        assumes=(WAVE_REACH,),
    )
    needs = ()
    needs_direction = takes_aim = False

    def plan(self, ref: Ref, use: Use) -> Play:
        user = use.attacker.id
        caught = arcs.in_arc(ref, user, ref.assumed(WAVE_REACH), use.target)

        def play() -> str:
            told = hits.MALFUNCTIONS
            if not hits.misfires(ref, use):
                told = f"catches {telling.roll_call(ref, caught)} in a shock wave"
                ref.say(f"{user} {told}.")
                for model in reversed(caught):
                    self._batter(ref, user, model)
            self._recover(ref, user)
            return told

        return play

    def _batter(self, ref: Ref, user: str, model: str) -> None:
        Stun.take_ap(ref, model)
        smaller_by = sizes.larger_by(ref, user, model)
        if smaller_by > 1:
            with ref.applying(KnockBack.rule):
                throw_back(ref, model, ref[user].at, "")
        falls = smaller_by == 1 or (smaller_by > 1 and ref.reading(SHOCK_WAVE) == "both")
        if falls and not ref[model].removed and PRONE not in ref[model].status:
            verbs.set_status(ref, model, PRONE)
            ref.say(f"{model} is smaller than {user}, and falls prone.")

    def _recover(self, ref: Ref, user: str) -> None:
        if action_points.left(ref, user) and action_points.is_active(ref, user):
            action_points.pay(ref, user)
            ref.say(f"{user} pays 1 more AP, and its activation ends.")
        else:
            verbs.tally(ref, user, action_points.OWED_TO_ATTACK, 1)
            ref.say(f"{user} owes 1 AP before it attacks again, and its activation ends.")
        action_points.finish(ref, user)


def throw_back(ref: Ref, model: str, origin: sim.Point, why: str) -> None:
    die, rounded = ref.roll(DISTANCE, model), _ROUND[ref.reading(ROUNDING)]
    distance, how = rounded(die / 2), f"half of {die}"
    if PRONE in ref[model].status:
        distance, how = rounded(distance / 2), f"{how}, halved again as it is prone"
    ref.say(f"{model} is knocked back{why} up to {words.inches(distance)}: {how}.")
    ref.reading(DIRECTION)
    forced_slide.knock_back(ref, model, sim.bearing(origin, ref[model].at), float(distance))


def knock_prone(
    ref: Ref, roll: Roll[int], attacker: str, target: str, number: int, *modifiers: Modifier
) -> bool:
    """Says whether the roll floored it. One that is already prone needs none."""
    if PRONE in ref[target].status:
        ref.discard(roll, target)
        return False
    tried = rolls.test(ref, roll, attacker, {"KP": number}, modifiers, target)
    verbs.set_status(ref, target, PRONE, on=tried.passed)
    ref.say(
        f"{target} {'is knocked prone' if tried.passed else 'stays on its feet'} ({tried.sum})."
    )
    return tried.passed
