"""Fleeing, with any pursuit, and overrunning."""

from typing import Annotated, Literal

from pydantic import Field

from basecontact.rules import words
from basecontact.rules.fields.entry import ModelOrUnitId, OneOrMore
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.formations import regiments
from basecontact.rules.ninth_age.formations.regiments import Regiment, regiment, whole_regiment
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.ninth_age.moving import contact, flight, pace
from basecontact.rules.referee import Action, Referee
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.verdict import Clause, Summary


@GAME.action
class Flee(Action[Trooper]):
    rule = flight.FLIGHT
    do: Literal["flee"] = "flee"
    model: ModelOrUnitId
    enemy: ModelOrUnitId | None = Field(None, alias="from", description="What it flees from.")
    restrain: Annotated[tuple[ModelOrUnitId, ...], OneOrMore] = ()
    """The enemies that try not to pursue."""

    def named(self) -> list[str]:
        return [self.model]

    def describe(self) -> str:
        return f"{self.model} flees{f' from {self.enemy}' if self.enemy else ''}."

    def resolve(self, ref: Referee[Trooper]) -> Summary:
        unit = whole_regiment(ref, self.model)
        flight.require_able_to_flee(ref, unit)
        engaged = contact.foes(ref, unit)
        fought, held = [foe.name for foe in engaged], [regiment(ref, n).name for n in self.restrain]
        for name in held:
            if name not in fought:
                raise Refusal(f"{name} is not engaged with {unit.name}, so has no pursuit to stop")
        enemy = self._enemy(ref, unit, engaged)
        facing = flight.away_from(unit, enemy, bool(engaged)) if enemy else unit.facing
        pursuers = flight.pursuers(ref, unit, engaged, held)
        if engaged:
            flight.warn_of_panic(ref, unit, "breaks")
        unit, fled = flight.turn_tail(ref, unit, facing)
        rolls = {}
        with ref.applying(flight.PURSUIT if pursuers else None):
            for each in pursuers:
                rolls[each.name] = sum(pace.roll_distance(ref, each, flight.PURSUE))
                ref.say(f"{each.name} rolls {rolls[each.name]} to pursue, against {fled}.")
            if catcher := next((name for name in rolls if rolls[name] >= fled), None):
                regiments.remove(ref, unit)
                done = [Clause(catcher, "catch", unit.name)]
                ref.outcome(f"{unit.name} is caught")
                ref.say(done)
            else:
                done = flight.run(ref, unit, fled, enemy.name if enemy and engaged else "")
        for each in pursuers:
            done += flight.pursue(ref, each, facing, rolls[each.name], unit.name)
        return Summary(done)

    def _enemy(
        self, ref: Referee[Trooper], unit: Regiment, engaged: list[Regiment]
    ) -> Regiment | None:
        if not (self.enemy or engaged):
            return None
        enemy = regiment(ref, self.enemy) if self.enemy else engaged[0]
        if enemy.name == unit.name:
            raise Refusal(f"{unit.name} cannot flee from itself")
        if engaged and enemy.name not in (fought := [foe.name for foe in engaged]):
            raise Refusal(f"{unit.name} is engaged, so flees from {words.listing(fought, 'or')}")
        if engaged[1:] and not self.enemy:
            ref.assume(f"With no `from`, {unit.name} flees from {enemy.name}.")
        return enemy


@GAME.action
class Overrun(Action[Trooper]):
    rule = Rule(
        "overrun",
        "Overrun",
        "public",
        "A charger that wipes out its foe in the first round may pursue straight ahead, with no "
        "pivot. This is from the second edition.",
    )
    do: Literal["overrun"] = "overrun"
    model: ModelOrUnitId

    def named(self) -> list[str]:
        return [self.model]

    def describe(self) -> str:
        return f"{self.model} overruns."

    def resolve(self, ref: Referee[Trooper]) -> Summary:
        unit = whole_regiment(ref, self.model)
        if pace.is_machine(ref, unit) or pace.is_fleeing(unit):
            what = "fleeing" if pace.is_fleeing(unit) else "a war machine"
            raise Refusal(f"{unit.name} is {what}, and cannot overrun")
        contact.require_unengaged(ref, unit)
        ref.assume(f"{unit.name} is taken to have charged, and wiped out its foe in one round.")
        rolled = sum(pace.roll_distance(ref, unit, flight.PURSUE))
        return Summary(flight.pursue(ref, unit, unit.facing, rolled))
