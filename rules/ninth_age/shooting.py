"""Firing a war machine."""

from collections.abc import Callable
from typing import Literal

from pydantic import Field

from basecontact import sim
from basecontact.rules import spots, words
from basecontact.rules.ninth_age.aiming import is_engaged
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.ninth_age.hooks import Shot
from basecontact.rules.ninth_age.misfire import require_working
from basecontact.rules.problems import Mistake
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.scenario.actions import Action
from basecontact.rules.scenario.entry import Id, ModelId, ModelOrUnitId
from basecontact.rules.scenario.places import Spot, Taped


@GAME.action
class Shoot(Action[Trooper]):
    rule = Rule(
        "shoot",
        "Artillery",
        "assumed",
        "A machine pivots freely, and measures range from the edge of its base. It cannot fire "
        "while it touches an enemy. With no `aim`, it aims at the middle of its `target`.",
    )
    do: Literal["shoot"] = "shoot"
    by: ModelId
    weapon: Id = Field(alias="with")
    target: ModelOrUnitId | None = None
    aim: Spot | None = None
    visible: bool | None = None

    def named(self) -> list[str]:
        return [self.by, self.target] if self.target else [self.by]

    def describe(self) -> str:
        return f"{self.by} fires {self.weapon}" + (f" at {self.target}." if self.target else ".")

    def check(self, cards: Callable[[str], list[Trooper]]) -> None:
        cards(self.by)[0].weapon(self.weapon)
        if self.aim is None and self.target is None:
            raise Mistake("a shot needs somewhere to go", "Give an `aim` or a `target`.")

    def resolve(self, ref: Referee[Trooper]) -> str:
        machine = ref.in_play(self.by)
        weapon = machine.weapon(self.weapon)
        require_working(ref, machine.id)
        if is_engaged(ref, machine.id):
            raise Refusal(f"{machine.id} is engaged in close combat, and cannot fire")
        aim = spots.find(ref, self.aim or Taped(self.target or self.by))
        if ref.table.inside_by(sim.disc(aim))[0] < -sim.TOLERANCE:
            raise Refusal(f"the aim point {words.point(aim)} is off the table")
        with ref.applying(weapon.type.rule):
            return weapon.type.fire(ref, Shot(machine, weapon, aim, self.visible))
