"""What a scenario may expect of its ruling."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic.fields import FieldInfo

from basecontact.rules.fields.abilities import Counter
from basecontact.rules.fields.entry import Entry, ModelId, ModelOrUnitId, OneOrMore, context
from basecontact.rules.problems import Mistake, pick
from basecontact.rules.values import Direction, Length, Position, Written, tidy


def _read_hits(typed: object) -> int | list[int | None]:
    def whole(value: object) -> int:
        if isinstance(value, Mapping) or not str(value).isdecimal() or len(str(value)) > 9:
            fix = "Give the number of hits, like 2, or their strengths, like [4, 1]."
            raise Mistake(f"'{value}' is not a whole number", fix)
        return int(str(value))

    if isinstance(typed, list | tuple):
        return [None if strength is None else whole(strength) for strength in typed]
    return whole(typed)


_Hits = Annotated[
    int | list[int | None],
    Written(_read_hits, "How many hits, or the strength of each.", ("integer", "array")),
]


def read_chance(typed: object) -> float:
    found = re.fullmatch(r"([0-9]*\.?[0-9]+) ?(%?)", tidy(typed))
    if not found or (chance := float(found[1]) / (100 if found[2] else 1)) > 1:
        raise Mistake(f"'{typed}' is not a chance", "Write it like 5% or 0.05.")
    return chance


@dataclass(frozen=True)
class Bound:
    least: float = 0.0
    most: float = 1.0

    def allows(self, chance: float) -> bool:
        return self.least - 1e-9 <= chance <= self.most + 1e-9

    def __str__(self) -> str:
        least, most = f"{100 * self.least:g}%", f"{100 * self.most:g}%"
        if not self.least:
            return f"at most {most}"
        return f"at least {least}" if self.most == 1 else f"{least} to {most}"


def _read_bound(typed: object) -> Bound:
    text = tidy(typed).lower()
    if found := re.fullmatch(r"at (least|most) (.+)", text):
        return Bound(**{found[1]: read_chance(found[2])})
    ends = [read_chance(end) for end in text.split(" to ")] if " to " in text else []
    if len(ends) != 2 or ends[0] > ends[1]:
        fix = "Write it like at most 5%, at least 60%, or 10% to 20%."
        raise Mistake(f"'{typed}' is not a bound on a chance", fix)
    return Bound(*ends)


def _known_fate(typed: str, info: ValidationInfo) -> str:
    game = context(info).game
    counters = (name for name, kind in game.abilities.items() if issubclass(kind, Counter))
    known = dict.fromkeys(("hit", "hurt", "removed", *game.statuses, *counters))
    return pick("outcome", typed, known)


_Bound = Annotated[Bound, Written(_read_bound, "Like at most 5%, or 10% to 20%.", ("string",))]
_Fate = Annotated[str, AfterValidator(_known_fate)]


class _Checks(Entry):
    @classmethod
    def may_be_blank(cls, field: FieldInfo) -> bool:
        return field.default_factory is not None

    @field_validator("*", mode="before")
    @classmethod
    def _not_blank(cls, typed: object) -> object:
        if typed is None:
            raise Mistake(
                "this is blank, so it would check nothing", "Give a value; none is {} or []."
            )
        return typed


class ExpectedModel(_Checks):
    at: Position | None = None
    facing: Direction | None = None
    health: int | None = None
    removed: bool | None = None
    status: Annotated[list[str], OneOrMore] | None = None
    counters: dict[str, NonNegativeInt] | None = None


class ExpectedOdds(_Checks):
    friendly_fire: _Bound | None = Field(None, alias="friendly-fire")
    models: dict[ModelId, dict[_Fate, _Bound]] = Field(default_factory=dict)
    outcomes: dict[str, _Bound] = Field(default_factory=dict)
    """Of the last action that has any, in the words of `odds`."""

    @property
    def needs(self) -> Literal["hits", "damage"]:
        """How far the odds must be taken to check these."""
        fates = {fate for bounds in self.models.values() for fate in bounds}
        return "damage" if fates - {"hit"} else "hits"

    @model_validator(mode="after")
    def _bounds_something(self) -> Self:
        if not (self.friendly_fire or self.outcomes or any(self.models.values())):
            raise Mistake("this bounds no chance", "Add one, like friendly-fire: at most 5%.")
        return self


class Expect(_Checks):
    models: dict[ModelId, ExpectedModel] = Field(default_factory=dict)
    hits: dict[ModelOrUnitId, _Hits] | None = None
    markers: dict[str, NonNegativeInt] | None = None
    refused: list[PositiveInt] = Field(default_factory=list)
    gaps: list[Length] | None = None
    sees: list[bool] | None = None
    certainty: _Bound | None = None
    hidden: list[_Bound] | None = None
    within: list[bool] | None = None
    travelled: dict[ModelId, Length] = Field(default_factory=dict)
    stopped_by: list[str | None] | None = Field(None, alias="stopped-by")
    odds: ExpectedOdds | None = None
