"""What a field can be set to, worked out from its type and from the table."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, get_args, get_origin

from pydantic.fields import FieldInfo

from basecontact.editing.actions import accepts
from basecontact.editing.entities import entities_in
from basecontact.editing.forms import Field, as_text
from basecontact.editing.steering import LEFT, RIGHT
from basecontact.editing.version import Version
from basecontact.files.parsing import at
from basecontact.rules import words
from basecontact.rules.fields.abilities import Ability
from basecontact.rules.fields.entry import OneOrMore

_BASES = (
    *(f"{across}mm" for across in (20, 25, 28, 30, 32, 40, 50, 60, 80, 100)),
    *(f"{sides}mm" for sides in ("20x20", "25x25", "25x50", "40x40", "50x50", "50x100")),
    *(f"oval {sides}mm" for sides in ("35x60", "42x75", "52x90", "70x105", "92x120", "105x170")),
)
_NAMING = ("by", "model", "target", "from", "to", "through")


class Option(NamedTuple):
    text: str
    note: str = ""
    asks: tuple[str, ...] = ()
    """The values that must follow it in brackets, as an ability's do."""


def is_switch(field: Field) -> bool:
    return field.info.annotation in (bool, bool | None)


def is_list(field: Field) -> bool:
    return OneOrMore in field.info.metadata


def items_of(field: Field) -> list[str]:
    """What a list holds now: what was typed, or else what its profile gives."""
    return words.split_list(field.value.strip("[]"))


def text_of_list(field: Field, items: list[str]) -> str:
    """A list that is left blank would go back to its profile's, so an empty one is spelt out."""
    return ", ".join(items) or ("[]" if field.hint else "")


def has_options(version: Version, field: Field) -> bool:
    return next(options_for(version, field), None) is not None


def options_for(version: Version, field: Field) -> Iterator[Option]:
    game, key, models = version.scenario.rulebook, field.label, version.start.models.values()
    yield from _from_type(version, field.info)
    names: Iterable[str | None] = map(str, field.info.examples or ())
    if field.path[0] == "actions":
        names = _for_action(version, field)
    elif key == "base":
        names = (*(words.base_size(m.base) for m in models if not m.base.points), *_BASES)
    elif key == "side":
        names = (*(model.side for model in models), "red", "blue")
    elif key == "unit":
        names = (model.unit for model in models if not model.ranked)
    elif key == "type" and not any(_from_type(version, field.info)):
        weapons, cards = (game.profiles(kind).values() for kind in ("weapons", "models"))
        found = weapons if "weapons" in field.path else (at(card, "stats") for card in cards)
        names = (*names, *(as_text(at(each, key), True) for each in found))
    elif key == "status":
        names = game.statuses
    elif key == "elevation":
        yield Option("0", "on the table")
        for piece in (piece for piece in version.start.layout.terrain if piece.height):
            yield Option(words.number(piece.span.top, 4), f"on top of {piece.id}")
    if key in ("facing", "direction"):
        names = (*words.COMPASS, *names)
    yield from (Option(name) for name in dict.fromkeys(names) if name)


def _from_type(version: Version, info: FieldInfo) -> Iterator[Option]:
    for kind in _parts_of(info.annotation):
        if get_origin(kind) is Literal:
            yield from (Option(value) for value in get_args(kind) if isinstance(value, str))
        elif get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, Ability):
            for ability in version.scenario.rulebook.kinds_of(kind):
                fields = ability.model_fields.items()
                asks = (name.replace("_", " ") for name, each in fields if each.is_required())
                yield Option(ability.rule.id, ability.rule.summary, tuple(asks))


def _parts_of(annotation: object) -> Iterator[object]:
    yield annotation
    for part in get_args(annotation):
        yield from _parts_of(part)


def _for_action(version: Version, field: Field) -> Iterator[str | None]:
    action, key = version.scenario.actions[int(field.path[1])], field.label
    models = version.ruling.state.models
    if field.path[2:] == ("choices", key):
        choice = version.scenario.rulebook.choices[key]
        yield from choice.options or (models if choice.kind is None else ())
    elif key == "with":
        card = version.scenario.cards.get(next(iter(action.named()), ""))
        yield from (weapon.id for weapon in getattr(card, "weapons", ()))
    elif key == "about":
        yield from ("centre", LEFT, RIGHT)
    elif key in (*_NAMING, "direction"):
        things = [entity.id for entity in entities_in(version)]
        names = [*(m.unit for m in models.values() if m.unit), *things, *models]
        if key == "direction":
            names = [f"{way} {name}" for way in ("towards", "away from") for name in things]
        offered = dict.fromkeys(("all", "smaller", *names) if key == "through" else names)
        yield from (name for name in offered if accepts(version, type(action), key, name))
