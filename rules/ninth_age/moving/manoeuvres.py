"""Advances, marches and reforms: what they cost, and whether they are allowed."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from basecontact import sim
from basecontact.rules import words
from basecontact.rules.dice import TWO_D6, Roll
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.formations import regiments
from basecontact.rules.ninth_age.formations.regiments import Regiment
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.ninth_age.moving import pace, spacing, steps
from basecontact.rules.ninth_age.moving.field import Field, draw, fan
from basecontact.rules.ninth_age.moving.steps import Leg
from basecontact.rules.referee import Finding, Referee
from basecontact.rules.rule import Question, Refusal, Rule
from basecontact.sim.moves.docking import wheel_lengths
from basecontact.sim.shapes.solving import last_clear

_MARCH_TEST_WITHIN = 8.0
_BACKING_OFF = 0.05  # inches

MARCH_TEST = Roll("march-test", TWO_D6)
TOO_FAR, ENEMY_NEAR = Question("too-far"), Question("enemy-near")
MARCHING = GAME.rule(
    Rule(
        "march",
        "March",
        "public",
        'Up to twice M, forwards, with no shooting afterwards. An enemy within 8" that is not '
        "fleeing forces a Leadership test, and a unit that fails goes only M along its path. A war "
        "machine cannot march.",
        rolls=(MARCH_TEST,),
        questions=(ENEMY_NEAR,),
        outcomes=("{} passes its march test", "{} fails its march test"),
    )
)


def cost(ref: Referee[Trooper], legs: Sequence[Leg]) -> float:
    """Light Troops pay for their longest model's path. Any other unit pays as a whole."""
    if legs and pace.is_light(ref, legs[0].start):
        paths = Counter[str]()
        for leg in legs:
            paths.update({model: _travel(leg, model) for model in leg.start.models})
        return max(paths.values())
    wheels = (steps.wheel_cost(ref, leg.start, leg.amount) for leg in legs if leg.kind == "wheel")
    return sum(wheels) + sum(leg.amount for leg in legs if leg.kind in steps.OFF_FACING)


def allowance(ref: Referee[Trooper], unit: Regiment, legs: Sequence[Leg], march: bool) -> float:
    """How far it may go by such steps. Steps that it may not take are refused."""
    rate, kinds = pace.movement(ref, unit) * (1 + march), {leg.kind for leg in legs}
    if march and pace.is_machine(ref, unit):
        raise Refusal(f"{unit.name} is a war machine, and cannot march", MARCHING)
    if pace.is_light(ref, unit):
        return rate
    if "files" in kinds or ("pivot" in kinds and not unit.is_lone):
        raise Refusal(f"{unit.name} is not Light Troops, so that takes a `reform`")
    if "pivot" in kinds and not march:
        ref.assume("A lone model pivots freely as it advances, as it does on the march.")
    if not (halved := kinds & {"back", "left", "right"}):
        return rate
    if march:
        raise Refusal("a march goes only forwards", MARCHING)
    if len(kinds) > 1:
        raise Refusal(f"a move {min(halved)} cannot be mixed with any other step")
    return rate / 2


def require_length(ref: Referee[Trooper], legs: Sequence[Leg], most: float) -> None:
    """Draw the reach and the end, and check the length."""
    start, end, first = legs[0].start, legs[-1].end, legs[0].motion
    reach = fan(start, most)
    if isinstance(first, sim.Straight) and legs[0].kind != "forward":
        reach = start.box.swept(sim.heading(first.direction) * most)
    draw(ref, f"reach {words.inches(most)}", reach)
    fronts = zip(start.box.corners[:2], end.box.corners[:2], strict=True)
    line = max(fronts, key=lambda ends: round(ends[0].get_distance(ends[1]), 6))
    _require_within(ref, end, cost(ref, legs), most, "the move costs {}", line)
    require_near_start(ref, start, end, most)


def require_near_start(ref: Referee[Trooper], start: Regiment, end: Regiment, most: float) -> None:
    gone, model = end.furthest_from(start)
    if gone > most + sim.TOLERANCE:
        line = start.models[model].at, end.models[model].at
        _require_within(ref, end, gone, most, f"{model} would end {{}} from where it stood", line)


def reform(
    ref: Referee[Trooper], unit: Regiment, facing: float, files: int | None, then: steps.Path
) -> Leg:
    """It turns as one body, unless a model would go too far with that and the advance `then`.

    Otherwise the models change places.
    """
    most, pivot = 2 * pace.movement(ref, unit), unit.pivot_to(facing)
    end, width = unit.after(pivot), len(unit.block.files)
    ends = end, *(leg.end for leg in steps.legs_of(ref, end, then)[-1:])
    is_too_far = any(each.furthest_from(unit)[0] > most + sim.TOLERANCE for each in ends)
    if (files or width) != width or (is_too_far and unit.is_uniform):
        end = regiments.reformed(ref, unit, facing, files or width)
        require_near_start(ref, unit, end, most)
        return Leg("files", files or width, unit, end, None)
    require_near_start(ref, unit, end, most)
    return Leg("pivot", pivot.angle, unit, end, pivot)


def needs_march_test(ref: Referee[Trooper], field: Field, unit: Regiment) -> bool:
    enemies = [
        (enemy.name, apart)
        for enemy, apart in field.nearest_first(field.is_enemy)
        if apart.gap <= _MARCH_TEST_WITHIN + sim.NEAR_MISS and not pace.is_fleeing(enemy)
    ]
    if not enemies:
        return False
    enemy, apart = enemies[0]
    spare, gap = _MARCH_TEST_WITHIN - apart.gap, words.inches(apart.gap)
    caption = f"{enemy} is {gap} from {unit.name}."
    with ref.applying(MARCHING):
        found = Finding(spare >= -sim.TOLERANCE, abs(spare), caption, apart.line, gap, True)
        return ref.call(ENEMY_NEAR, enemy, found)


def tested_march(ref: Referee[Trooper], field: Field, legs: list[Leg]) -> list[Leg]:
    """Roll the test. If it fails, the path is cut to the last legal place within M."""
    unit = legs[0].start
    with ref.applying(MARCHING):
        passed = ref.test(MARCH_TEST, unit.name, pace.leadership(ref, unit)).passed
        ref.outcome(f"{unit.name} {'passes' if passed else 'fails'} its march test")
        most = pace.movement(ref, unit)
        capped = f"fails its test, and may go only {words.inches(most)}"
        ref.say(f"With an enemy near, {unit.name} {'passes its test' if passed else capped}.")
    if passed:
        return legs
    cuts = (_cut(ref, legs, most - n * _BACKING_OFF) for n in count())
    return next(cut for cut in cuts if not cut or _is_legal(ref, field, cut, most))


def take(ref: Referee[Trooper], legs: Sequence[Leg]) -> None:
    for taken, leg in enumerate(legs, start=1):
        leg.take(ref)
        ref.say(f"{leg.start.name} {leg}: {words.inches(cost(ref, legs[:taken]))} used.")


def _travel(leg: Leg, model: str) -> float:
    start = sim.vector(leg.start.models[model].at)
    if leg.kind == "wheel" and isinstance(leg.motion, sim.Turning):
        return wheel_lengths(start.get_distance(leg.motion.pivot), leg.amount)[0]
    return start.get_distance(leg.end.models[model].at)


def _require_within(
    ref: Referee[Trooper],
    end: Regiment,
    length: float,
    most: float,
    told: str,
    line: tuple[sim.Point, sim.Point],
) -> None:
    over, used = length - most, words.inches(length)
    is_over, margin = over > sim.TOLERANCE, abs(over)
    how = f"{words.inches(margin)} {'more' if is_over else 'less'} than"
    how = "exactly" if margin <= sim.TOLERANCE else how
    told = f"{told.replace('{}', used)}, {how} the {words.inches(most)} allowed"
    label = f"{used} of {words.inches(most)}"
    # The length was typed, so using all of it is no close call.
    found = Finding(is_over, margin, f"For {end.name}, {told}.", line, label, is_over, not is_over)
    if ref.call(TOO_FAR, end.name, found):
        draw(ref, f"{end.name} at the end", end.footprint)
        raise Refusal(told if is_over else "the move is ruled too long")


def _cut(ref: Referee[Trooper], legs: list[Leg], most: float) -> list[Leg]:
    """As much of a path as costs `most`."""
    whole = [n for n in range(len(legs) + 1) if cost(ref, legs[:n]) <= most + sim.TOLERANCE]
    if not whole or whole[-1] == len(legs):
        return legs if whole else []
    kept, last = legs[: whole[-1]], legs[whole[-1]]

    def with_part(share: float) -> list[Leg]:
        return [*kept, *steps.legs_of(ref, last.start, [(last.kind, last.amount * share)])]

    if not last.motion:
        return kept
    return with_part(last_clear(lambda share: most - cost(ref, with_part(share)), 0, 1, 1e-12))


def _is_legal(ref: Referee[Trooper], field: Field, legs: list[Leg], most: float) -> bool:
    if legs[-1].end.furthest_from(legs[0].start)[0] > most + sim.TOLERANCE:
        return False
    return not any(each.is_too_close for each in spacing.passes(ref, field, legs))
