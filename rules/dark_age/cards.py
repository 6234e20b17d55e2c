"""Fighters, weapons and terrain, as their cards give them."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import Field

from basecontact.rules import words
from basecontact.rules.dark_age.hooks import PRONE, WeaponAbility
from basecontact.rules.problems import Mistake
from basecontact.rules.scenario import models
from basecontact.rules.scenario.entry import OneOrMore, one_of
from basecontact.rules.scenario.models import Health, Stat
from basecontact.rules.scenario.terrain import Terrain
from basecontact.rules.scenario.values import BaseSize, Length, Written, read_base, read_size, tidy

Size = Literal["small", "medium", "large", "huge"]
Grade = Literal["none", "partial", "cover", "obscured"]
SIZES: tuple[Size, ...] = get_args(Size)


@dataclass(frozen=True)
class Power:
    power: int
    multiplier: int = 1

    def __str__(self) -> str:
        return f"PW {self.power}" + (f"x{self.multiplier}" if self.multiplier > 1 else "")


def _read_power(typed: object) -> Power:
    if found := re.fullmatch(r"([0-9]{1,2})(?: ?x ?([1-9]))?", tidy(typed).lower()):
        return Power(int(found[1]), int(found[2] or 1))
    raise Mistake(f"'{typed}' is not a power", "Write it like 4, or 4x2 for two saves.")


def _read_reach(typed: object) -> float | None:
    if words.fold(typed) == "ca":
        return None
    if words.fold(typed).startswith("re"):
        raise Mistake("the ability 'Reach' is not built yet", "Write RN: CA, or a range.")
    try:
        return read_size(typed)
    except Mistake:
        raise Mistake(f"'{typed}' is not a range", "Write CA, or a length like 12.") from None


class Stats(models.Stats):
    size: Annotated[Size, one_of("size", *SIZES)] = "medium"
    AP: Stat = 3
    DF: Stat = 4
    AR: Stat = 14
    MV: Length = 3.0
    PS: Stat = 12
    HP: Health = 1

    @property
    def health_stat(self) -> str:
        return "HP"


class Weapon(models.Weapon):
    AS: Stat
    PW: Annotated[Power, Written(_read_power, "4, or 4x2.")]
    RN: Annotated[float | None, Written(_read_reach, "CA, or a range.")]
    """None for close assault."""
    RF: Health | None = None
    MAL: Annotated[int, Field(ge=1, le=20)] | None = None
    abilities: Annotated[tuple[WeaponAbility, ...], OneOrMore] = ()


class Fighter(models.Armed):
    statuses = (PRONE,)

    base: BaseSize = read_base("30mm")
    stats: Stats = Field(default_factory=Stats)
    weapons: tuple[Weapon, ...] = ()


class Cover(Terrain):
    cover: Annotated[Grade, one_of("grade of cover", *get_args(Grade))] | None = None
    """What it gives to a target behind it."""
