"""An entry of the file as a form: a line of text for each field that its game gives it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from basecontact.editing.edits import GONE, Edit, with_numbers
from basecontact.editing.entities import Entity, renamed
from basecontact.editing.position import Mover
from basecontact.editing.version import Version
from basecontact.files.cleanup import parse_data, quoted
from basecontact.files.parsing import at, key_in
from basecontact.library import profiles_on_offer
from basecontact.rules import words
from basecontact.rules.fields.entry import LeftOut, OneOrMore, keys_of, overlaid
from basecontact.rules.log import events
from basecontact.rules.problems import KeyPath
from basecontact.sim import Base

STATS, MORE = "Stats", "More"

_OWN_PARTS = ("do", "dice", "stats", "weapons", "profile")
_FIRST = (
    *("id", "name", "side", "at", "facing", "base", "footprint", "height", "elevation"),
    *("count", "files", "gap", "abilities", "status"),
)
_OFF_A_BOARD = ("base", "height", "elevation", "blocks-sight")
_IN_A_PHOTOGRAPH = ("pixel", "rim")
_NOT_SHARED = ("id", "name", "at", "weapons", "polygon", "circle")
_SIZING = ("base", "facing", "count", "files", "gap", "height", "elevation")
_TABLE = ("title", "table", "tape", "assume")


@dataclass(frozen=True)
class Field:
    path: KeyPath
    text: str
    hint: str
    """The default value, shown while the field is blank."""
    info: FieldInfo

    @property
    def label(self) -> str:
        return str(self.path[-1])

    @property
    def value(self) -> str:
        return self.text or self.hint


@dataclass(frozen=True)
class Part:
    heading: str
    fields: list[Field]
    removal: KeyPath | None = None
    """Where it is in the file, if it can be taken out."""


def form_of(version: Version, entity: Entity | None) -> list[Part]:
    game = version.scenario.rulebook
    if entity is None:
        known = {key: info for key, info in game.setting.model_fields.items() if key in _TABLE}
        return [Part("The table", list(_fields(version, (), known, {})))]
    if entity.is_terrain:
        return [_part(version, entity.id, entity.path, version.scenario.terrain[entity.id], {})]
    card, entry = version.scenario.cards[entity.members[0]], at(version.data, *entity.path)
    profile = _profile(version, "models", at(entry, "profile"))
    own = _part(version, entity.id, entity.path, card, profile).fields
    layout = version.start.layout
    hidden = _OFF_A_BOARD * bool(layout.board) + _IN_A_PHOTOGRAPH * (not layout.photograph)
    own = [field for field in own if field.label not in hidden]
    own.sort(key=lambda field: field.label not in ("id", "name"))
    stats = _part(version, STATS, (*entity.path, "stats"), card.stats, profile.get("stats", {}))
    parts = [
        Part(entity.id, [field for field in own if field.label in _FIRST]),
        Part(STATS, [field for field in stats.fields if field.label not in card.stats.lacks]),
    ]
    for place, (weapon, typed) in enumerate(
        zip(getattr(card, "weapons", ()), weapons_of(version, entity), strict=True)
    ):
        name = typed if isinstance(typed, str) else at(typed, "profile")
        under = _profile(version, "weapons", name)
        under = under if at(entry, "weapons") or isinstance(typed, str) else overlaid(under, typed)
        path = (*entity.path, "weapons", place)
        parts.append(_part(version, weapon.id, path, weapon, {"id": weapon.id, **under}, path))
    parts.append(Part(MORE, [field for field in own if field.label not in _FIRST]))
    return [part for part in parts if part.fields]


def card_lines(version: Version, entity: Entity) -> Iterator[str]:
    """A model's abilities, its stats, and each of its weapons."""
    entry, *parts = form_of(version, entity)
    yield from (f.value for f in entry.fields if f.label == "abilities" and f.value)
    for part in (part for part in parts if part.heading != MORE):
        given = (f"{f.label} {f.value}" for f in part.fields if f.label != "id" and f.value)
        yield f"{words.spaced(part.heading)}: {', '.join(given)}"


def action_forms(version: Version) -> list[Part]:
    parts = []
    for place, action in enumerate(version.scenario.actions):
        path = ("actions", place)
        part = _part(version, f"{place + 1}. {action.do}", path, action, {}, path)
        scripts = [field for field in part.fields if field.label in ("choices", "calls")]
        own = [field for field in part.fields if field not in scripts]
        parts.append(replace(part, fields=[*own, *_choices(version, place), *scripts]))
    return parts


def profile_choices(version: Version, kind: Literal["models", "weapons"]) -> dict[str, str]:
    """The profiles on offer, each with a short description."""
    profiles = profiles_on_offer(version.scenario.rulebook, version.data, kind).items()
    telling = ("type", "abilities") if kind == "weapons" else ("base", "abilities")
    return {
        name: ", ".join(as_text(card[key], True) for key in telling if key in card)
        for name, card in profiles
    }


def weapons_of(version: Version, entity: Entity) -> list[Any]:
    """The entry's weapons, or else its profile's."""
    entry = at(version.data, *entity.path)
    profile = _profile(version, "models", at(entry, "profile"))
    return list(at(entry, "weapons") or at(profile, "weapons") or ())


def armed_with(version: Version, entity: Entity, weapon: str) -> list[Edit]:
    path, weapons = (*entity.path, "weapons"), weapons_of(version, entity)
    if at(version.data, *path):
        return [((*path, len(weapons)), weapon)]
    return [(path, [*weapons, weapon])]


def as_profile(version: Version, entity: Entity, name: str) -> list[Edit]:
    own = (((*entity.path, key), GONE) for key in ("base", "stats"))
    return Mover(version, entity, 0).refitted([((*entity.path, "profile"), name), *own])


def filled_in(version: Version, entity: Entity | None, field: Field, text: str) -> list[Edit]:
    value = _value(field.info, text.strip())
    if entity is None:
        return [(field.path, value)]
    if field.path == (*entity.path, "id") and value is not GONE:
        return renamed(version, entity, text.strip())
    if field.path[2] in _SIZING:
        return Mover(version, entity, 0).refitted([(field.path, value)])
    if field.path[2] != "weapons":
        return [(field.path, value)]
    place, edits = int(field.path[3]), _own_weapons(version, entity)
    if isinstance(name := weapons_of(version, entity)[place], str):
        edits.append((field.path[:4], {"profile": name}))
    return [*edits, (field.path, value)]


def filled_in_all(
    version: Version, entities: Sequence[Entity], field: Field, text: str
) -> list[Edit]:
    """Fill in a field of the last entity, and the same field of any others that have it."""
    edits = filled_in(version, entities[-1] if entities else None, field, text)
    for other in entities[:-1] if entities[1:] and field.path[2] not in _NOT_SHARED else ():
        fields = (each for part in form_of(version, other) for each in part.fields)
        for same in (each for each in fields if each.path[2:] == field.path[2:]):
            edits += filled_in(version, other, same, text)
    return edits


def without(version: Version, entity: Entity | None, path: KeyPath) -> list[Edit]:
    if entity is None:
        return [(path, GONE)]
    if len(weapons_of(version, entity)) == 1 and at(version.data, *entity.path, "profile"):
        return [(path[:-1], [])]  # with no list at all, the profile's would come back
    return [*_own_weapons(version, entity), (path, GONE)]


def as_text(value: object, outermost: bool = False) -> str:
    """On one line, as it would be typed."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_quoted(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        is_words = outermost and all(isinstance(item, str) and item[:1].isalpha() for item in value)
        return ", ".join(map(str, value)) if is_words else f"[{', '.join(map(_quoted, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Base):
        return words.base_size(value)
    if isinstance(value, float):
        return words.number(value, 4)
    return "" if value is None else str(getattr(value, "name", value))


def _profile(version: Version, kind: Literal["models", "weapons"], name: str | None) -> Any:
    if not name:
        return {}
    return at(profiles_on_offer(version.scenario.rulebook, version.data, kind), name) or {}


def _choices(version: Version, place: int) -> Iterator[Field]:
    """A field for each choice that an action met or was given, with what was chosen as its hint."""
    path, action = ("actions", place, "choices"), version.scenario.actions[place]
    made = {e.name: e.option for e in version.ruling.every(events.Chose) if e.action == place + 1}
    for name in dict.fromkeys((*made, *action.choices)):
        if name in version.scenario.rulebook.choices:
            typed = as_text(at(version.data, *path, name))
            yield Field((*path, name), typed, made.get(name, ""), FieldInfo())


def _quoted(value: object) -> str:
    text = as_text(value)
    needs_quotes = isinstance(value, str) and re.search(r"[,:#\[\]{}]", text)
    return quoted(text) if needs_quotes else text


def _own_weapons(version: Version, entity: Entity) -> list[Edit]:
    """Edits that copy a profile's weapons into the entry, so that one can be changed."""
    if at(version.data, *entity.path, "weapons") or not (listed := weapons_of(version, entity)):
        return []
    return [((*entity.path, "weapons"), listed)]


def _part(
    version: Version,
    heading: str,
    path: KeyPath,
    card: BaseModel,
    under: Mapping[str, Any],
    removal: KeyPath | None = None,
) -> Part:
    known = {info.alias or name: info for name, info in type(card).model_fields.items()}
    typed, shown, hints = at(version.data, *path), {}, dict[str, Any]()
    for key, spellings in _spellings(type(card)).items():
        if key not in _OWN_PARTS:
            label = next((each for each in spellings if key_in(typed, each)), key)
            shown[label] = known[key]
            hints.update((label, under[each]) for each in spellings if each in under)
    return Part(heading, list(_fields(version, path, shown, hints)), removal)


def _spellings(card: type[BaseModel]) -> dict[str, list[str]]:
    """Each key, then any printed headings that the card's schema takes for it, as Sv for Save."""
    properties: dict[str, Any] = {key: key for key in keys_of(card)}
    add_headings: Any = card.model_config.get("json_schema_extra")
    if callable(add_headings):
        add_headings({"properties": properties})
    return {key: [each for each, of in properties.items() if of == key] for key in keys_of(card)}


def _fields(
    version: Version, path: KeyPath, known: Mapping[str, FieldInfo], under: Mapping[str, Any]
) -> Iterator[Field]:
    for key, info in known.items():
        is_plain = not info.is_required() and not info.default_factory and info.default != ()
        notes = (note.text for note in info.metadata if isinstance(note, LeftOut))
        hint = under.get(key, next(notes, info.default if is_plain else None))
        typed = at(version.data, *path, key)
        looks_listed = isinstance(typed, str) and _is_yaml(info, typed)
        text = quoted(typed) if looks_listed else as_text(typed, True)
        yield Field((*path, key), text, as_text(hint, True), info)


def _is_yaml(info: FieldInfo, text: str) -> bool:
    """Whether to parse the text as YAML: a list, a mapping, or quoted square brackets."""
    return info.annotation is not str and text.startswith(("[", "{", "'[", '"['))


def _value(info: FieldInfo, text: str) -> object:
    if not text:
        return GONE
    if _is_yaml(info, text):
        return with_numbers(parse_data(text, "this field")[0])
    if OneOrMore not in info.metadata:
        return with_numbers(text)
    items = words.split_list(text)
    return items if items[1:] else with_numbers(text)
