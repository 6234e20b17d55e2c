"""The misfire table, and how long its results last."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from basecontact import sim
from basecontact.rules import telling, verbs, words
from basecontact.rules.dice import D6, TOTAL, Roll
from basecontact.rules.ninth_age.aiming import is_base
from basecontact.rules.ninth_age.amounts import Inches
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.ninth_age.hooks import BROKEN_DOWN, JAMMED, Hit
from basecontact.rules.ninth_age.wounds import wound_all
from basecontact.rules.problems import Mistake
from basecontact.rules.referee import Finding, Referee
from basecontact.rules.rule import Assumption, Question, Refusal, Rule
from basecontact.rules.scattering import Mishap
from basecontact.rules.scenario.entry import Entry
from basecontact.rules.turns import EndTurn

MISFIRE, EXPLOSION_REACH = Roll("misfire", D6), Roll("explosion", TOTAL)
IN_EXPLOSION = Question("in-explosion")

_Total = Annotated[int, Field(ge=-10, le=10)]


class MisfireTable(Entry):
    """The highest total that gives each result."""

    explosion: _Total
    breakdown: _Total
    jammed: _Total

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if not self.explosion <= self.breakdown <= self.jammed:
            fix = "Give the highest total for each, rising from explosion to breakdown to jammed."
            raise Mistake("the misfire results are out of order", fix)
        return self

    def told(self) -> str:
        return (
            f"A misfire is an Explosion up to {self.explosion}, a Breakdown up to "
            f"{self.breakdown}, Jammed up to {self.jammed}, and above that a Malfunction."
        )


class Explosion(Entry):
    reach: Inches
    S: Annotated[int, Field(ge=1, le=99)]

    def told(self) -> str:
        return f'An Explosion hits each model within {self.reach}" at S{self.S}.'


MISFIRE_TABLE = Assumption("misfire-table", MisfireTable, MisfireTable.told)
EXPLOSION = Assumption("explosion", Explosion, Explosion.told)
MISFIRES = GAME.rule(
    Rule(
        "misfire",
        "Misfire table",
        "assumed",
        "The shot is lost, and a D6 says what else. Explosion: the machine is removed, and models "
        "near it are hit. Breakdown: it never fires again. Jammed: it cannot fire next turn. "
        "Malfunction: it loses 1 Wound, with no save.",
        rolls=(MISFIRE, EXPLOSION_REACH),
        questions=(IN_EXPLOSION,),
        assumes=(MISFIRE_TABLE, EXPLOSION),
    )
)


def require_working(ref: Referee[Trooper], machine: str) -> None:
    for status, why in ((BROKEN_DOWN, "has broken down"), (JAMMED, "is jammed")):
        if status in ref[machine].status:
            with ref.applying(MISFIRES):
                raise Refusal(f"{machine} {why}, and cannot fire")


def misfire(ref: Referee[Trooper], machine: str, modifier: int = 0) -> str:
    """Roll on the table, and give the verdict."""
    with ref.applying(MISFIRES):
        table, total = ref.assumed(MISFIRE_TABLE), ref.roll(MISFIRE, machine) + modifier
        score = f"At {modifier:+d} that makes {total}: " if modifier else ""
        if total <= table.explosion:
            return f"{machine} misfires and explodes, {_explode(ref, machine, score)}."
        if total <= table.breakdown:
            verbs.set_status(ref, machine, BROKEN_DOWN)
            result = "breaks down for the rest of the game"
        elif total <= table.jammed:
            verbs.set_status(ref, machine, JAMMED)
            verbs.spend(ref, machine, "jam")
            result = "jams, so it cannot fire next turn"
        else:
            verbs.damage(ref, machine, 1)
            result = "loses 1 W"
            if not ref[machine].health:
                verbs.remove(ref, machine)
                result = "loses its last Wound"
        ref.say(f"{score}{machine} {result}.")
        return f"{machine} misfires and {result}; nobody is hit."


def mishaps(ref: Referee[Trooper], machine: str) -> list[Mishap]:
    """Whom a misfire with no modifier may hit, with no dice rolled."""
    table, explosion = ref.assumed(MISFIRE_TABLE), ref.assumed(EXPLOSION)
    explodes = sum(total <= table.explosion for total in D6.chances) / D6.sides
    near = ref.table.within(ref[machine].outline, explosion.reach.most + sim.NEAR_MISS, is_base)
    gaps = {base.id: apart.gap for base, apart in near if base.id != machine}
    return [
        Mishap(1 - explodes),
        *(
            Mishap(explodes * chance, [m for m in gaps if _is_within(gaps[m], reach)])
            for reach, chance in explosion.reach.chances.items()
        ),
    ]


def _is_within(gap: float, reach: float) -> bool:
    return gap <= reach + sim.TOLERANCE


def _explode(ref: Referee[Trooper], machine: str, score: str) -> str:
    explosion, wreck = ref.assumed(EXPLOSION), ref[machine].outline
    reach = explosion.reach.rolled(ref, EXPLOSION_REACH, machine)
    verbs.remove(ref, machine)
    verbs.outline(ref, "explosion", sim.Polygon(tuple(wreck.grown(reach).outline())))
    caught = _caught(ref, wreck, reach)
    for model in caught:
        verbs.hit(ref, model, explosion.S)
    told = f"hitting {telling.roll_call(ref, caught)}"
    ref.say(f"{score}{machine} explodes, {told} within {words.inches(reach)}.")
    hits = [Hit(model, explosion.S) for model in caught]
    return f"{told} at S{explosion.S}; {wound_all(ref, hits)}" if hits else told


def _caught(ref: Referee[Trooper], wreck: sim.Convex, reach: float) -> list[str]:
    """Nearest first. The furthest that is within reach, and the nearest that is not, are shown."""
    near = {base.id: a for base, a in ref.table.within(wreck, reach + sim.NEAR_MISS, is_base)}
    order = sim.nearest_first(near, lambda model: near[model].gap, str)
    within = [model for model in order if _is_within(near[model].gap, reach)]
    shown = (*within[-1:], *order[len(within) :][:1])

    def is_caught(model: str) -> bool:
        gap, is_in = max(near[model].gap, 0.0), model in within
        label = f"{words.inches(gap)} ({'within' if is_in else 'beyond'} {words.inches(reach)})"
        caption = f"The gap from the machine to {model} is {label}."
        found = Finding(is_in, abs(gap - reach), caption, near[model].line, label, model in shown)
        return ref.call(IN_EXPLOSION, model, found)

    return list(filter(is_caught, order))


@GAME.action
class EndTurnAndClearJams(EndTurn):
    def resolve(self, ref: Referee[Trooper]) -> str:
        for model in ref.state.in_play():
            if JAMMED in model.status and not verbs.spent(ref, model.id, "jam"):
                with ref.applying(MISFIRES):
                    verbs.set_status(ref, model.id, JAMMED, on=False)
                    ref.say(f"{model.id} has sat out a turn, and is no longer jammed.")
        return super().resolve(ref)
