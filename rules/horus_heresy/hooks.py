"""A shot in progress, and the points at which a weapon's rules act on it."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING

from basecontact.rules.referee import Referee
from basecontact.rules.scenario.abilities import Ability
from basecontact.sim import Point

if TYPE_CHECKING:
    from basecontact.rules.horus_heresy.cards import Trooper, Weapon


@dataclass(frozen=True)
class Shot:
    firer: "Trooper"
    weapon: "Weapon"
    target: str
    aim: Point
    is_aimed: bool
    """Whether the scenario chose `aim`."""
    visible: bool | None
    number: int | None = None
    """Its place among several."""


@dataclass(frozen=True)
class Strike:
    """One hit on one model."""

    model: str
    shot: Shot


class WeaponRule(Ability):
    belongs = "a weapon's type"

    def shots(self, so_far: int) -> int:
        """How many times the weapon fires."""
        return so_far


class Delivery(WeaponRule):
    """A rule that decides who is hit, in place of a roll to hit."""

    @abstractmethod
    def aim(self, ref: "Referee[Trooper]", shot: Shot) -> None:
        """Raise a Refusal if the shot may not be taken."""

    @abstractmethod
    def land(self, ref: "Referee[Trooper]", shot: Shot) -> tuple[list[Strike], str]:
        """Who is hit, and what the shot did, for the verdict: `scatters 3" north`."""
