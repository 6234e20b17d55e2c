"""What a scenario may expect of its ruling."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator

from basecontact.rules.problems import Mistake
from basecontact.rules.scenario.entry import Entry, ModelId, ModelOrUnitId, OneOrMore
from basecontact.rules.scenario.values import Direction, Length, Position, Written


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


class _Checks(Entry):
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


class Expect(_Checks):
    models: dict[ModelId, ExpectedModel] = Field(default_factory=dict)
    hits: dict[ModelOrUnitId, _Hits] | None = None
    markers: dict[str, NonNegativeInt] | None = None
    refused: list[PositiveInt] = Field(default_factory=list)
    gaps: list[Length] | None = None
    sees: list[bool] | None = None
