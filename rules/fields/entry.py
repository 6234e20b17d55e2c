"""What every part of a scenario shares: how keys are matched and how ids are checked."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    StringConstraints,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema, core_schema

from basecontact.rules import words
from basecontact.rules.fields.validation_errors import Matched, UnknownKey, explained
from basecontact.rules.problems import MOST_MISTAKES, Mistake, Mistakes, pick
from basecontact.rules.values import one_line

if TYPE_CHECKING:
    from basecontact.rules.fields.rulebook import Rulebook

_MOST_ITEMS = 100


@dataclass
class Context:
    """What is known while a scenario is read. Its fields are read in order, ids first."""

    game: "Rulebook"
    models: dict[str, None] = field(default_factory=dict)
    units: dict[str, None] = field(default_factory=dict)
    terrain: dict[str, None] = field(default_factory=dict)
    ids_are_known: bool = False
    """False after a mistake among the models. Ids then go unchecked, to avoid follow-on errors."""
    misses: int = 0
    profiles: object = None
    """The scenario's own `profiles`, as typed."""
    folder: Path = field(default_factory=Path)
    """Where the scenario's file is."""

    def known(self, what: str, name: object, *among: Mapping[str, None]) -> str:
        if not self.ids_are_known or any(str(name) in ids for ids in among):
            return str(name)
        if self.game.may_create(str(name)):
            return str(name)
        with self.looking_up():
            return pick(what, name, dict.fromkeys(chain(*among)))

    @contextmanager
    def looking_up(self) -> Iterator[None]:
        """Count failed look-ups, and stop after too many: suggesting the nearest name is slow."""
        if self.misses > MOST_MISTAKES:
            raise Mistake("this was not checked", "Mend the mistakes before it.")
        try:
            yield
        except Mistake:
            self.misses += 1
            raise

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


def read_as(kind: Any, typed: object, known: Context) -> Any:
    """One value, read as a field of that type would be."""
    try:
        return _reader(kind).validate_python(typed, context=known)
    except ValidationError as invalid:
        raise Mistakes(list(explained(invalid.errors()))) from None


@cache
def _reader(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def value_of(typed: object, key: str) -> object:
    """The value under a key, in any spelling of it. None if `typed` is not a mapping."""
    entries = typed.items() if isinstance(typed, Mapping) else ()
    return next((value for name, value in entries if words.fold(name) == key), None)


def overlaid(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """Merge two mappings recursively, with `over` winning. Keys match in any spelling."""
    beneath = {words.fold(key): value for key, value in under.items()}
    replaced = set(map(words.fold, over))
    merged = {key: value for key, value in under.items() if words.fold(key) not in replaced}
    for key, value in over.items():
        old = beneath.get(words.fold(key))
        if isinstance(old, Mapping) and isinstance(value, Mapping):
            merged[key] = overlaid(old, value)
        else:
            merged[key] = old if value in (None, "") else value  # a blank is left out
    return merged


class Entry(BaseModel):
    """A frozen pydantic model of part of a scenario. Keys match in any case and spelling."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        coerce_numbers_to_str=True,
    )

    @classmethod
    def filled_in(cls, typed: Any, info: ValidationInfo) -> Any:
        """Expand any shorthand in what was typed, before the fields are validated."""
        return typed

    @classmethod
    def may_be_blank(cls, field: FieldInfo) -> bool:
        """Whether a key with nothing after it counts as left out."""
        return not field.is_required()

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, typed: Any, info: ValidationInfo) -> Any:
        typed = cls.filled_in(typed, info)
        if not isinstance(typed, Mapping):
            return typed
        if len(typed) > _MOST_ITEMS:
            raise Mistake(f"there are {len(typed):,} keys here", "Check the indentation.")
        keys, matched = _keys(cls), Matched()
        matched.fields = cls.model_fields
        for key, value in typed.items():
            known = keys.get(key) or keys.get(words.fold(key))
            if known in matched:
                raise Mistake(f"'{known}' is given twice", "Keep one.", (str(key),))
            if value in (None, "") and known in _optional_keys(cls):
                continue
            matched[known or str(key)] = value if known else _unknown_key(cls, key, value)
        return matched


def _unknown_key(entry: type[BaseModel], key: object, value: object) -> UnknownKey:
    inner = ((name, info.annotation) for name, info in entry.model_fields.items())
    parts = (
        (name, kind) for name, kind in inner if isinstance(kind, type) and issubclass(kind, Entry)
    )
    home = next((name for name, kind in parts if words.fold(key) in _keys(kind)), None)
    return UnknownKey(tuple(_keys(entry).values()), value is None, isinstance(value, str), home)


def keys_of(entry: type[BaseModel]) -> dict[str, str]:
    """Each field's name, by the key that a file uses."""
    return {info.alias or name: name for name, info in entry.model_fields.items()}


@cache
def _keys(entry: type[BaseModel]) -> dict[str, str]:
    keys = keys_of(entry)
    return {spelling: key for key in keys for spelling in (key, words.fold(key))}


@cache
def _optional_keys(entry: type[Entry]) -> set[str]:
    fields = entry.model_fields.items()
    return {info.alias or name for name, info in fields if entry.may_be_blank(info)}


@dataclass(frozen=True)
class LeftOut:
    """Annotates a field whose value, if it is left out, is not always its default."""

    text: str
    """What forms and cards show in its place."""


def one_of(what: str, *options: str) -> BeforeValidator:
    """Lets a Literal be typed in any letter case, and suggests the nearest option."""
    return BeforeValidator(lambda typed: pick(what, typed, options))


class _OneOrMore:
    def __get_pydantic_core_schema__(self, kind: type, inner: GetCoreSchemaHandler) -> CoreSchema:
        def as_list(typed: object) -> object:
            if isinstance(typed, str):
                return words.split_list(one_line(typed))
            if isinstance(typed, list | tuple) and len(typed) > _MOST_ITEMS:
                raise Mistake("this list is too long", f"Keep to {_MOST_ITEMS}.")
            return [] if typed is None else typed

        return core_schema.no_info_before_validator_function(as_list, inner(kind))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, inner: GetJsonSchemaHandler) -> Any:
        listed = inner(schema)
        return {"anyOf": [listed, listed["items"], {"type": "string", "pattern": ","}]}


OneOrMore = _OneOrMore()
"""In `Annotated[tuple[X, ...], OneOrMore]`, lets the list be typed without its brackets."""

Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]
Id = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
"""A name of 1 to 100 characters."""
ModelId = Annotated[Id, AfterValidator(lambda name, info: context(info).model(name))]
"""The id of one of the scenario's models."""
ModelOrUnitId = Annotated[Id, AfterValidator(lambda name, info: context(info).model_or_unit(name))]
"""The id of a model or a unit. See `ref.state.members`."""
