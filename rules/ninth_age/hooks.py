"""A shot in progress, and what each kind of war machine must supply."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING

from basecontact.rules.referee import Referee
from basecontact.rules.scenario.abilities import Ability
from basecontact.sim import Point

if TYPE_CHECKING:
    from basecontact.rules.ninth_age.cards import Trooper, Weapon

JAMMED, BROKEN_DOWN = "jammed", "broken-down"


@dataclass(frozen=True)
class Shot:
    machine: "Trooper"
    weapon: "Weapon"
    aim: Point
    visible: bool | None


class WeaponAbility(Ability):
    belongs = "a weapon's abilities"


class Artillery(Ability):
    belongs = "a weapon's type"

    def check(self, weapon: "Weapon") -> None:
        """Raise a Mistake if the profile does not suit this kind of machine."""

    @abstractmethod
    def fire(self, ref: "Referee[Trooper]", shot: Shot) -> str:
        """Give the verdict, or raise a Refusal."""
