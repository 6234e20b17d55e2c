"""Fighters, weapons and terrain, as their cards give them."""

import re
from collections import Counter
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    BeforeValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from basecontact.rules import words
from basecontact.rules.dark_age.blows import AIMING, ON_HOLD, PRONE, Handling, Power
from basecontact.rules.dark_age.hooks import Affliction, Delivery, Trait, WeaponAbility
from basecontact.rules.dark_age.notation import regrouped
from basecontact.rules.fields import models
from basecontact.rules.fields.abilities import in_order
from basecontact.rules.fields.entry import Id, LeftOut, OneOrMore, context, one_of, read_as
from basecontact.rules.fields.models import Health, Stat
from basecontact.rules.fields.terrain import Terrain
from basecontact.rules.problems import Mistake, pick
from basecontact.rules.values import BaseSize, Length, Written, read_base, read_size, tidy

Size = Literal["small", "medium", "large", "huge"]
Grade = Literal["none", "partial", "cover", "obscured"]
TargetNumber = Annotated[int, Field(ge=1, le=20)]
SIZES: tuple[Size, ...] = get_args(Size)
GRADES: tuple[Grade, ...] = get_args(Grade)

_PLAIN_GRADE: dict[str, Grade] = {
    "impassable": "obscured",
    "obscuring": "obscured",
    "wall": "cover",
    "cover": "cover",
}
_MOST_ATTACKS = 20
_RANGES = "Write CA, a length like 12, 12 BL (3), RE (4), Spray or Stream."


def _read_power(typed: object) -> Power:
    if found := re.fullmatch(r"([0-9]{1,2})(?: ?x ?([1-9]))?", tidy(typed).lower()):
        return Power(int(found[1]), int(found[2] or 1))
    raise Mistake(f"'{typed}' is not a power", "Write it like 4, or 4x2 for two saves.")


def _read_range(typed: Any, info: ValidationInfo) -> float | Delivery | None:
    if words.fold(typed) == "ca":
        return None
    try:
        if not tidy(typed)[:1].isalpha():
            return read_size(typed)
        ability = read_as(Delivery, typed, context(info))
        if isinstance(ability, Delivery) and ability.is_a_range:
            return ability
    except Mistake:
        pass
    raise Mistake(f"'{typed}' is not a range", _RANGES)


def _as_printed(typed: object) -> object:
    """A card has a dash for none, and may have 19+ for 19."""
    return (tidy(typed).rstrip("+-") or None) if isinstance(typed, str) else typed


def _refuse_heights(entry: models.Model | Terrain, instead: str) -> None:
    if entry.height is not None:
        message = "Dark Age judges sight by sizes and grades of cover, and not by `height`"
        raise Mistake(message, f"Take it out. {instead}", ("height",))
    if entry.elevation:
        message = "we have no Dark Age rules for climbing, falling or shooting between levels"
        raise Mistake(message, "Take it out, and play it on one level.", ("elevation",))


class Stats(models.Stats):
    size: Annotated[Size, one_of("size", *SIZES), LeftOut("by base")] = "medium"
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
    AS: Stat = 0
    PW: Annotated[Power, Written(_read_power, "4, or 4x2.")] = Power(0)
    RN: Annotated[
        float | Delivery | None,
        PlainValidator(_read_range),
        WithJsonSchema({"type": ["number", "string"], "description": _RANGES}),
    ] = None
    """None for close assault."""
    RF: Annotated[Health | None, BeforeValidator(_as_printed)] = None
    MAL: Annotated[TargetNumber | None, BeforeValidator(_as_printed)] = None
    attacks: Annotated[int, Field(ge=1, le=_MOST_ATTACKS)] = 1
    """How many 1 AP buys."""
    abilities: Annotated[tuple[WeaponAbility, ...], OneOrMore] = ()

    @classmethod
    def filled_in(cls, typed: Any, info: ValidationInfo) -> Any:
        return regrouped(super().filled_in(typed, info))

    @property
    def rules(self) -> list[WeaponAbility]:
        """Its abilities in the order in which they act, with any that is written as its RN."""
        as_range = [self.RN] if isinstance(self.RN, Delivery) else []
        return in_order({*as_range, *self.abilities})

    @property
    def deliveries(self) -> list[Delivery]:
        return [ability for ability in self.rules if isinstance(ability, Delivery)]

    @property
    def delivery(self) -> Delivery | None:
        """The ability that decides who is attacked, whatever the attack."""
        return next((delivery for delivery in self.deliveries if delivery.always(self)), None)

    @property
    def handling(self) -> Handling:
        handling = Handling()
        for ability in self.rules:
            ability.adjust(handling)
        return handling

    @property
    def range(self) -> float:
        return self.RN if isinstance(self.RN, float) else self.handling.range

    @property
    def is_close(self) -> bool:
        """Whether it is made for close assault, as one with Reach is."""
        is_placed = self.delivery is not None and self.delivery.lays_template
        return self.hits and not is_placed and not isinstance(self.RN, float)

    @property
    def strikes_in_contact(self) -> bool:
        return self.is_close or self.handling.works_in_contact

    @property
    def hits(self) -> bool:
        return self.delivery is None or "PW" in self.delivery.needs

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for stat in (self.delivery or Delivery).needs:
            if stat not in self.model_fields_set:
                how = _RANGES if stat == "RN" else "It is on the weapon's line of the card."
                raise Mistake(f"`{stat}` is missing", f"Add it. {how}", (stat,))
        for rule, count in Counter(ability.rule.id for ability in self.rules).items():
            if count > 1:
                raise Mistake(f"{rule} is given twice", "Keep one.", ("abilities",))
        deciding = [delivery for delivery in self.deliveries if delivery.always(self)]
        if clash := [d.rule.id for d in deciding if d.order == deciding[0].order][1:]:
            message = f"{deciding[0].rule.id} and {clash[0]} each decide who is attacked"
            raise Mistake(message, "Make them two weapons.", ("abilities",))
        for ability in self.rules:
            if ability.needs_range and not self.range:
                raise Mistake(f"{ability.rule.id} needs a range", "Give one, like RN: 12.", ("RN",))
            ability.check(self)
        return self


class Fighter(models.Armed):
    statuses = (PRONE, ON_HOLD, AIMING)
    least_health = 0  # Dying, and not yet removed

    base: BaseSize = read_base("30mm")
    stats: Stats = Field(default_factory=Stats)
    weapons: tuple[Weapon, ...] = ()
    abilities: Annotated[tuple[Trait, ...], OneOrMore] = ()
    counters: Annotated[tuple[Affliction, ...], OneOrMore] = ()
    groups: dict[Id, Annotated[tuple[Id, ...], Field(min_length=1, max_length=_MOST_ATTACKS)]] = (
        Field(default_factory=dict)
    )
    """Attack groups of several weapons, by name."""

    @property
    def has_facing(self) -> bool:
        return "facing" in self.model_fields_set

    def attack_group(self, name: str) -> tuple[str, list[Weapon]]:
        """The group or weapon of that name, with the weapon for each attack that 1 AP buys."""
        if self.groups:
            name = pick(
                "weapon or group", name, (*self.groups, *(w.id for w in self.weapons)), ("with",)
            )
        weapons = [self.weapon(listed) for listed in self.groups.get(name, [name])]
        attacks = [weapon for weapon in weapons for _ in range(weapon.attacks)]
        return name if name in self.groups else weapons[0].id, attacks

    def immunity_to(self, kind: type[Affliction]) -> Trait | None:
        return next((trait for trait in self.abilities if isinstance(trait, kind.spares)), None)

    @model_validator(mode="after")
    def _is_flat(self) -> Self:
        _refuse_heights(self, "Give its `size` in `stats`, or `blocks-sight`.")
        return self

    @model_validator(mode="after")
    def _groups_list_its_weapons(self) -> Self:
        weapons = [weapon.id for weapon in self.weapons]
        for name, listed in self.groups.items():
            if name in weapons:
                raise Mistake(
                    f"'{name}' is already a weapon", "Rename the group.", ("groups", name)
                )
            for place, weapon in enumerate(listed):
                pick("weapon", weapon, weapons, ("groups", name, place))
        return self

    @model_validator(mode="after")
    def _can_hold_its_counters(self) -> Self:
        health = self.full_health if self.health is None else self.health
        for kind, held in Counter(type(counter) for counter in self.counters).items():
            name, most, at = kind.rule.id, kind.most(self, health), ("counters",)
            if not kind.can_be_typed:
                raise Mistake(
                    f"a {name} counter cannot be typed", "Play the attack that gave it.", at
                )
            if trait := self.immunity_to(kind):
                raise Mistake(f"{trait.rule.heading} is immune to {name}", "Take one out.", at)
            if most is not None and held > most:
                fix = f"Give no more than {most}. `basecontact rules dark-age {name}` says why."
                raise Mistake(
                    f"{self.id} cannot hold {words.count(held, f'{name} counter')}", fix, at
                )
        return self


class Cover(Terrain):
    cover: Annotated[Grade, one_of("grade of cover", *GRADES)] | None = None
    """What it gives to a target behind it."""

    @property
    def grade(self) -> Grade:
        """Its `cover` or, with none given, the best that its kinds give."""
        plain = (_PLAIN_GRADE.get(kind, "none") for kind in self.kind)
        return self.cover or max(plain, key=GRADES.index)

    @model_validator(mode="after")
    def _is_flat(self) -> Self:
        _refuse_heights(self, "Give its `cover`: none, partial, cover or obscured.")
        return self
