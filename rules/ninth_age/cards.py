"""Models and artillery, as their profiles print them."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from basecontact.rules.ninth_age.hooks import BROKEN_DOWN, JAMMED, Artillery, WeaponAbility
from basecontact.rules.problems import Mistake
from basecontact.rules.scenario import models
from basecontact.rules.scenario.entry import OneOrMore, one_of
from basecontact.rules.scenario.models import Health, Stat
from basecontact.rules.scenario.values import (
    BaseSize,
    D6Target,
    Size,
    WeaponRange,
    Written,
    read_base,
    tidy,
)

Height = Literal["small", "medium", "large"]
HEIGHTS: tuple[Height, ...] = get_args(Height)


@dataclass(frozen=True)
class Strength:
    normal: int
    at_centre: int | None = None


def _read_strength(typed: object) -> Strength:
    if found := re.fullmatch(r"([1-9][0-9]?)(?: ?[\[(]([1-9][0-9]?)[\])])?", tidy(typed)):
        return Strength(int(found[1]), int(found[2]) if found[2] else None)
    raise Mistake(f"'{typed}' is not a Strength", "Write it like 5, or in quotes like '3[9]'.")


class Stats(models.Stats):
    BS: Stat = 3
    T: Stat = 3
    W: Health = 1
    Save: D6Target = None
    height: Annotated[Height, one_of("height", *HEIGHTS)] = "small"

    @property
    def health_stat(self) -> str:
        return "W"


class Weapon(models.Weapon):
    type: Artillery
    range: WeaponRange
    S: Annotated[Strength, Written(_read_strength, "5, or with a centre Strength, 3[9].")]
    template: Size | None = None
    """The disc's diameter."""
    length: Annotated[str, Written(str, "A cannon's line.")] | None = None
    abilities: Annotated[tuple[WeaponAbility, ...], OneOrMore] = ()

    @model_validator(mode="after")
    def _suits_its_type(self) -> Self:
        self.type.check(self)
        return self


class Trooper(models.Armed):
    statuses = (JAMMED, BROKEN_DOWN)

    base: BaseSize = read_base("20x20mm")
    stats: Stats = Field(default_factory=Stats)
    weapons: tuple[Weapon, ...] = ()
