"""The shooting sequence: every shot is aimed, then every shot lands, then wounds are rolled."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from basecontact import sim
from basecontact.rules import spots, telling, words
from basecontact.rules.horus_heresy.cards import Trooper, Weapon
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Shot, Strike, WeaponRule
from basecontact.rules.horus_heresy.wounds import wound_and_save
from basecontact.rules.problems import Mistake
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.scenario.abilities import in_order
from basecontact.rules.scenario.actions import Action
from basecontact.rules.scenario.entry import Id, ModelId, ModelOrUnitId
from basecontact.rules.scenario.places import Spot

MULTIPLE_BLASTS = GAME.rule(
    Rule(
        "multiple-blasts",
        "Multiple Blasts",
        "sheet",
        "Each shot scatters on its own, and hits are counted for each marker. Wounds are rolled "
        "once, on the total, so nobody is removed between markers.",
    )
)


@GAME.ability
class Shots(WeaponRule):
    rule = Rule(
        "shots",
        "Weapon types",
        "public",
        "Heavy, Assault, Pistol or Ordnance, with the number of shots. Nothing moves yet, so they "
        "differ in nothing else.",
        aliases=("Heavy", "Assault", "Pistol", "Ordnance"),
    )
    number: Annotated[int, Field(ge=1, le=100)] = 1

    def shots(self, so_far: int) -> int:
        return self.number


@GAME.action
class Shoot(Action[Trooper]):
    rule = Rule(
        "shoot",
        "Shooting",
        "public",
        "A model, or each model of a unit that has the weapon, fires at an enemy model. A model "
        "that cannot take the shot holds its fire.",
    )
    do: Literal["shoot"] = "shoot"
    by: ModelOrUnitId
    weapon: Id = Field(alias="with")
    target: ModelId
    aim: Spot | None = None
    visible: bool | None = None

    def named(self) -> list[str]:
        return [self.by, self.target]

    def describe(self) -> str:
        return f"{self.by} fires {self.weapon} at {self.target}."

    def check(self, cards: Callable[[str], list[Trooper]]) -> None:
        for _, weapon in self._armed(cards(self.by)):
            if weapon.delivery and weapon.S is None:
                raise Mistake(
                    f"{weapon.id} has no Strength to wound with", "Give it an S.", ("with",)
                )

    def resolve(self, ref: Referee[Trooper]) -> str:
        shots = self._legal_shots(ref)
        strikes: list[Strike] = []
        for shot in shots:
            with ref.applying(shot.weapon.delivery.rule):
                struck, outcome = shot.weapon.delivery.land(ref, shot)
            strikes += struck
        hit = telling.roll_call(ref, (strike.model for strike in strikes))
        verdict = f"The shot {outcome} and hits {hit}"
        if len(shots) > 1:
            verdict = f"{len(shots)} shots score {words.count(len(strikes), 'hit')}"
            verdict += f", on {hit}" if strikes else ""
            with ref.applying(MULTIPLE_BLASTS):
                ref.say(f"{verdict}.")
        return f"{verdict}; {wound_and_save(ref, strikes)}." if strikes else f"{verdict}."

    def _armed(self, cards: list[Trooper]) -> list[tuple[Trooper, Weapon]]:
        armed, mistakes = [], []
        for card in sorted(cards, key=lambda card: sim.id_order(card.id)):
            try:
                armed.append((card, card.weapon(self.weapon)))
            except Mistake as mistake:
                mistakes.append(mistake)
        if not armed:
            raise mistakes[0]
        return armed

    def _legal_shots(self, ref: Referee[Trooper]) -> list[Shot]:
        target = ref.in_play(self.target).id
        aim = spots.find(ref, self.aim) if self.aim else ref[target].at
        armed = self._armed([ref.card(model) for model in ref.state.members(self.by)])
        shots, refusals = [], []
        for firer, weapon in armed:
            if ref[firer.id].removed:
                continue
            shot = Shot(firer, weapon, target, aim, self.aim is not None, self.visible)
            try:
                with ref.applying(weapon.delivery.rule):
                    weapon.delivery.aim(ref, shot)
            except Refusal as refusal:
                refusals.append((firer.id, refusal))
                continue
            number = 1
            for keyword in in_order(weapon.type):
                number = keyword.shots(number)
            shots += [shot] * number
        if not shots:
            raise refusals[0][1] if refusals else Refusal(f"{self.by} has been removed")
        for holder, why in refusals:
            ref.say(f"{holder} holds its fire: {why}.")
        return [replace(shot, number=n) for n, shot in enumerate(shots, 1)] if shots[1:] else shots
