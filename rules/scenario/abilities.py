"""Abilities, written as on a stat card: `Knock Back (12)`, `KB(12)`, `knock-back 12`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    GetJsonSchemaHandler,
    ModelWrapValidatorHandler,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import CoreSchema

from basecontact.rules.events import Token
from basecontact.rules.game import Game
from basecontact.rules.problems import Mistake, pick
from basecontact.rules.rule import Rule
from basecontact.rules.scenario.entry import context
from basecontact.rules.scenario.values import tidy

A = TypeVar("A", bound="Ability")


class Ability(BaseModel):
    """A rule that a card can list. Its fields are its parameters, in the order written.

    Each game subclasses this with its hook points, as methods that do nothing.
    """

    model_config = ConfigDict(frozen=True, defer_build=True)

    rule: ClassVar[Rule]
    belongs: ClassVar[str]
    """Where it is written, for the message when it is written elsewhere."""
    order: ClassVar[int] = 0
    """At any one hook point, lower goes first, and ties go by id."""

    @classmethod
    def parameters(cls, name: str, written: Sequence[str]) -> Mapping[str, object]:
        """The fields, from the name that it was written under and the values after that."""
        if len(written) > len(cls.model_fields):
            raise Mistake(f"'{name}' is given too many values", f"Write it as {cls.usage()}.")
        return dict(zip(cls.model_fields, written, strict=False))

    @classmethod
    def usage(cls) -> str:
        values = ", ".join(field.replace("_", " ") for field in cls.model_fields)
        return f"{cls.rule.id} ({values})" if values else cls.rule.id

    @model_validator(mode="wrap")
    @classmethod
    def _from_a_card(
        cls, typed: Any, fields: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        if info.context is None:
            return fields(typed)
        if not isinstance(typed, str):
            raise Mistake("an ability is a line of text", "Write it like Knock Back (12).")
        with context(info).looking_up():
            ability = _read(context(info).game, typed, cls)
        if not isinstance(ability, cls):
            raise Mistake(f"'{typed}' does not go here", f"Put it in {ability.belongs}.")
        return ability

    @classmethod
    def __get_pydantic_json_schema__(cls, _: CoreSchema, __: GetJsonSchemaHandler) -> Any:
        return {"type": "string", "description": "As on a stat card, like Knock Back (12)."}


class ModelAbility(Ability):
    belongs = "a model's abilities"


class Counter(Ability):
    belongs = "a model's counters"

    def token(self) -> Token | None:
        """What is written on it, when a scenario starts with it."""
        return None


def in_order(abilities: Iterable[A]) -> list[A]:
    return sorted(abilities, key=lambda ability: (ability.order, ability.rule.id))


def _read(game: Game, typed: str, wanted: type[Ability]) -> Ability:
    text, names = tidy(typed), game.rule_names(game.abilities)
    values = [v.strip() for group in re.findall(r"\(([^()]*)\)", text) for v in group.split(",")]
    name = tidy(re.sub(r"\([^()]*\)", " ", text))
    # A number after the name is a value, unless it is part of the name, as in Arc 360.
    bare = re.fullmatch(r"(\D+?) ?((?<= )-?\d.*|\d.*)", name)
    if bare and not game.has_ability_named(name):
        name, values = bare[1], [*re.split(r"[ ,]+", bare[2]), *values]
    fitting = [name for name, id_ in names.items() if issubclass(game.abilities[id_], wanted)]
    name = pick("ability", name, names if game.has_ability_named(name) else fitting)
    values = [value.removesuffix("+") for value in values]
    ability = game.abilities[names[name]]
    try:
        return ability(**ability.parameters(name, [value for value in values if value]))
    except ValidationError as invalid:
        error = invalid.errors()[0]
        if isinstance(mistake := error.get("ctx", {}).get("error"), Mistake):
            raise mistake from None
        field = " ".join(map(str, error["loc"])).replace("_", " ")
        wrong = "is missing" if error["type"] == "missing" else error["msg"].removeprefix("Input ")
        raise Mistake(
            f"in '{typed}', the {field} {wrong}", f"Write it as {ability.usage()}."
        ) from None
