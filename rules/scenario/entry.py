"""What every part of a scenario shares: how keys are matched and how ids are checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    StringConstraints,
    ValidationInfo,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from basecontact.rules import words
from basecontact.rules.problems import Mistake, pick

if TYPE_CHECKING:
    from basecontact.rules.game import Game


@dataclass
class Context:
    """What is known while a scenario is read. Its fields are read in order, ids first."""

    game: "Game"
    models: dict[str, None] = field(default_factory=dict)
    units: dict[str, None] = field(default_factory=dict)
    terrain: dict[str, None] = field(default_factory=dict)
    ids_are_known: bool = False
    """False after a mistake among the models, which would make every mention of one a second."""

    def known(self, what: str, name: object, *among: Mapping[str, None]) -> str:
        if not self.ids_are_known or any(str(name) in ids for ids in among):
            return str(name)
        return pick(what, name, dict.fromkeys(id_ for ids in among for id_ in ids))

    def model(self, name: object) -> str:
        if str(name) in self.units and str(name) not in self.models:
            raise Mistake(f"'{name}' is a whole unit", "Name one of its models.")
        return self.known("model", name, self.models)

    def model_or_unit(self, name: object) -> str:
        return self.known("model or unit", name, self.models, self.units)

    def anything(self, name: object) -> str:
        return self.known("model, unit or terrain", name, self.models, self.units, self.terrain)


def context(info: ValidationInfo) -> Context:
    assert isinstance(info.context, Context), "read scenarios with basecontact.load"
    return info.context


@dataclass(frozen=True)
class Stray:
    """Stands in for the value of an unknown key, to carry the right keys to its error."""

    known: tuple[str, ...]
    is_blank: bool
    """A comma inside { } cuts a value in two, and makes a blank key of the rest."""
    belongs_in: str | None


class Entry(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        coerce_numbers_to_str=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, typed: Any) -> Any:
        if not isinstance(typed, Mapping):
            return typed
        keys, matched = _keys(cls), dict[str, object]()
        for key, value in typed.items():
            known = keys.get(key) or keys.get(words.fold(key))
            if known in matched:
                raise Mistake(f"'{known}' is given twice", "Keep one.", (str(key),))
            if value is None and known in _may_be_blank(cls):
                continue
            matched[known or str(key)] = value if known else _stray(cls, key, value)
        return matched


def _stray(entry: type[BaseModel], key: object, value: object) -> Stray:
    inner = ((name, info.annotation) for name, info in entry.model_fields.items())
    parts = (
        (name, kind) for name, kind in inner if isinstance(kind, type) and issubclass(kind, Entry)
    )
    home = next((name for name, kind in parts if words.fold(key) in _keys(kind)), None)
    return Stray(tuple(_keys(entry).values()), value is None, home)


@cache
def _keys(entry: type[BaseModel]) -> dict[str, str]:
    keys = [info.alias or name for name, info in entry.model_fields.items()]
    return {spelling: key for key in keys for spelling in (key, words.fold(key))}


@cache
def _may_be_blank(entry: type[BaseModel]) -> set[str]:
    """Keys that can be left with nothing after them, since they hold nothing by default."""
    fields = entry.model_fields.items()
    return {name for name, info in fields if info.default_factory or info.default in ((), "")}


def one_of(what: str, *options: str) -> BeforeValidator:
    """Lets a Literal be typed in any letter case, and suggests the nearest option."""
    return BeforeValidator(lambda typed: pick(what, typed, options))


class _OneOrMore:
    def __get_pydantic_core_schema__(self, kind: type, inner: GetCoreSchemaHandler) -> CoreSchema:
        def as_list(typed: object) -> object:
            return [] if typed is None else [typed] if isinstance(typed, str) else typed

        return core_schema.no_info_before_validator_function(as_list, inner(kind))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, inner: GetJsonSchemaHandler) -> Any:
        listed = inner(schema)
        return {"anyOf": [listed, listed["items"]]}


OneOrMore = _OneOrMore()
"""Lets a list of one be typed without its brackets."""

Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]
Id = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
ModelId = Annotated[Id, AfterValidator(lambda name, info: context(info).model(name))]
ModelOrUnitId = Annotated[Id, AfterValidator(lambda name, info: context(info).model_or_unit(name))]
