"""Models and weapons, as their profiles print them."""

import re
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from basecontact.rules import words
from basecontact.rules.horus_heresy.hooks import Delivery, WeaponRule
from basecontact.rules.problems import Mistake, pick
from basecontact.rules.scenario import models
from basecontact.rules.scenario.models import Health, Stat
from basecontact.rules.scenario.values import D6Target, OrMore, WeaponRange, Written, tidy

_KINDS = ("Infantry", "Cavalry", "Dreadnought", "Automata", "Vehicle")


@dataclass(frozen=True)
class UnitType:
    kind: str
    is_character: bool = False

    def __str__(self) -> str:
        return self.kind + (" (Character)" if self.is_character else "")


def _read_unit_type(typed: object) -> UnitType:
    kind, *sub_types = (part.strip() for part in re.split(r"[(),]", tidy(typed)))
    for sub_type in filter(None, sub_types):
        if words.fold(sub_type) != "character":
            fix = "Take it out and apply it by hand. Only (Character) is understood."
            raise Mistake(f"the sub-type '{sub_type}' is not built yet", fix)
    return UnitType(pick("unit type", kind, _KINDS), any(sub_types))


def _read_value(typed: object) -> int | None:
    if typed is None or tidy(typed) in ("-", "\u2020", "*"):
        return None
    if re.fullmatch(r"[1-9][0-9]?", tidy(typed)):
        return int(tidy(typed))
    raise Mistake(
        f"'{typed}' is not a value that can be used yet", 'Give one number, or "-" for none.'
    )


def _split_keywords(typed: object) -> object:
    if isinstance(typed, str):
        return [keyword for keyword in re.split(r",(?![^()]*\))", typed) if keyword.strip()]
    return typed


_Value = Annotated[
    int | None, Written(_read_value, "A number, or -.", ("integer", "string", "null"))
]


class Stats(models.Stats):
    type: Annotated[UnitType, Written(_read_unit_type, "Like Infantry.", ("string",))] = UnitType(
        "Infantry"
    )
    WS: Stat = 4
    BS: Stat = 4
    S: Stat = 4
    T: Stat = 4
    W: Health = 1
    Ld: Stat = 7
    Save: D6Target = OrMore(3)
    Front: Stat | None = None
    Side: Stat | None = None
    Rear: Stat | None = None
    HP: Health | None = None

    @property
    def is_vehicle(self) -> bool:
        return self.type.kind == "Vehicle"

    @property
    def health_stat(self) -> str:
        return "HP" if self.is_vehicle else "W"

    @model_validator(mode="after")
    def _suits_its_type(self) -> Self:
        given = self.model_fields_set
        if self.is_vehicle and self.HP is None:
            raise Mistake("a Vehicle needs `HP`", "Add it, like HP: 3.")
        for stat in sorted(given & {"T", "W", "Save"} if self.is_vehicle else ()):
            raise Mistake(f"a Vehicle has no {stat}", "Give Front, Side, Rear and HP.", (stat,))
        for stat in sorted(() if self.is_vehicle else given & {"Front", "Side", "Rear", "HP"}):
            raise Mistake(f"only a Vehicle has {stat}", "Add type: Vehicle.", (stat,))
        return self


class Weapon(models.Weapon):
    range: WeaponRange
    S: _Value
    AP: _Value = None
    type: Annotated[
        tuple[WeaponRule, ...],
        BeforeValidator(_split_keywords),
        WithJsonSchema({"type": ["string", "array"], "description": 'Like Heavy 1, Blast (3").'}),
    ]

    @model_validator(mode="after")
    def _says_each_thing_once(self) -> Self:
        ids = [keyword.rule.id for keyword in self.type]
        for rule in sorted({id_ for id_ in ids if ids.count(id_) > 1}):
            raise Mistake(f"the type gives {rule} twice", "Keep one.", ("type",))
        return self

    @property
    def delivery(self) -> Delivery:
        for keyword in self.type:
            if isinstance(keyword, Delivery):
                return keyword
        fix = "Use a Blast weapon, with its type in quotes: 'Heavy 1, Blast (3\")'."
        raise Mistake(f"{self.id} would roll to hit, which is not built yet", fix, ("with",))


class Trooper(models.Armed):
    stats: Stats = Field(default_factory=Stats)
    weapons: tuple[Weapon, ...] = ()
