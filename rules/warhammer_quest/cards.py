"""Warriors and monsters, as their cards give them."""

import re
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationInfo, field_validator

from basecontact.rules import words
from basecontact.rules.dice import D6, Dice
from basecontact.rules.problems import Mistake
from basecontact.rules.scenario import models
from basecontact.rules.scenario.dungeon import Piece
from basecontact.rules.scenario.entry import OneOrMore, one_of
from basecontact.rules.scenario.models import Health, Stat
from basecontact.rules.scenario.values import D6Target, OrMore, Written, read_d6_target, tidy
from basecontact.rules.warhammer_quest.hooks import Trait

AUTOMATIC = OrMore(1)


def _read_dice(typed: object) -> Dice:
    if found := re.fullmatch(r"([1-9][0-9]?)? ?d([36])", tidy(typed).lower()):
        return Dice(int(found[1] or 1), int(found[2]))
    raise Mistake(f"'{typed}' is not a number of dice", "Write it like 1D6 or 2D6.")


def _read_escape(typed: object) -> OrMore | None:
    return AUTOMATIC if words.fold(typed) in ("auto", "automatic") else read_d6_target(typed)


_Escape = Annotated[OrMore | None, Written(_read_escape, "5+, or auto.", ("integer", "string"))]


class Stats(models.Stats):
    """The Orc's."""

    W: Health = 3
    M: Stat = 4
    WS: Stat = 3
    BS: D6Target = OrMore(4)
    S: Stat = 3
    T: Stat = 4
    I: Stat = 2  # noqa: E741
    A: Stat = 1
    armour: Stat = 0
    damage: Annotated[Dice, Written(_read_dice, "Like 1D6.", ("string",))] = D6
    level: Stat = 1
    escape: _Escape = None

    @property
    def health_stat(self) -> str:
        return "W"


class WarriorStats(Stats):
    """The Barbarian's."""

    W: Health = 12
    BS: D6Target = OrMore(5)
    S: Stat = 4
    T: Stat = 3
    I: Stat = 3  # noqa: E741
    escape: _Escape = OrMore(6)


class Fighter(Piece):
    least_health = 0  # a Warrior at 0 Wounds lies in his square

    side: Annotated[Literal["warriors", "monsters"], one_of("side", "warriors", "monsters")]
    stats: Stats = Field(default_factory=dict, validate_default=True)
    abilities: Annotated[tuple[Trait, ...], OneOrMore] = ()

    @property
    def is_warrior(self) -> bool:
        return self.side == "warriors"

    @field_validator("stats", mode="wrap")
    @classmethod
    def _plain_for_its_side(cls, typed: Any, _: object, info: ValidationInfo) -> Stats:
        stats = WarriorStats if info.data.get("side") == "warriors" else Stats
        return stats.model_validate(typed, context=info.context)

    @field_validator("health")
    @classmethod
    def _monsters_do_not_lie(cls, health: int | None, info: ValidationInfo) -> int | None:
        if health == 0 and info.data.get("side") == "monsters":
            raise Mistake("a monster at 0 Wounds is gone", "Give it 1 or more, or take it out.")
        return health
