"""An attack in progress, and the points at which a weapon's abilities act on it."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from basecontact.rules.referee import Referee
from basecontact.rules.scenario.abilities import Ability

if TYPE_CHECKING:
    from basecontact.rules.dark_age.cards import Fighter, Weapon

PRONE = "prone"
GANGING_UP = "ganging up"


@dataclass(frozen=True)
class Modifier:
    name: str
    to_hit: int
    power: int = 0
    assumption: str | None = None


@dataclass
class Blow:
    attacker: "Fighter"
    target: "Fighter"
    weapon: "Weapon"
    modifiers: list[Modifier] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)
    """What befalls the target, for the verdict: `falls prone`."""

    @property
    def power(self) -> int:
        return self.weapon.PW.power + sum(modifier.power for modifier in self.modifiers)


class WeaponAbility(Ability):
    belongs = "a weapon's abilities"

    def before_rolling(self, blow: Blow) -> None:
        """Change the modifiers."""

    def before_saves(self, ref: "Referee[Fighter]", blow: Blow) -> None:
        """The target has been hit, and has yet to save."""
