"""Ids, sides and units whose names would make a ruling ambiguous."""

import re
from collections.abc import Iterator

from basecontact.rules import words
from basecontact.rules.problems import KeyPath, Mistake
from basecontact.rules.scenario.models import Block, Model
from basecontact.rules.scenario.setting import Doubts, Setting
from basecontact.rules.scenario.terrain import Terrain


def name_clashes(file: Setting, doubts: Doubts) -> Iterator[Mistake]:
    owners: dict[str, Model | Terrain] = {}
    models: list[tuple[Model, KeyPath]] = []
    for entry, path, names in file.entries():
        if taken := next((name for name in names if name in owners), None):
            doubts.unplaced |= {entry.id, owners[taken].id}
            yield Mistake(f"the id '{taken}' is used twice", "Rename one.", (*path, "id"))
        owners |= dict.fromkeys(names, entry)
        if isinstance(entry, Model):
            models.append((entry, path))
    yield from _muddled_sides(models)
    yield from _muddled_units(models)
    for model, path in models:
        is_known = model.unit in owners and model.unit not in doubts.unread
        if model.unit and is_known and _unit_of(owners[model.unit]) != model.unit:
            fix = "Rename the unit, or put that model in it too."
            yield Mistake(
                f"'{model.unit}' is already the id of something else", fix, (*path, "unit")
            )


def _unit_of(entry: object) -> str | None:
    if isinstance(entry, Block):
        return entry.unit or entry.id
    return entry.unit if isinstance(entry, Model) else None


def _muddled_units(models: list[tuple[Model, KeyPath]]) -> Iterator[Mistake]:
    spellings: dict[str, str] = {}
    for model, path in models:
        if unit := _unit_of(model):
            # Not folded, which would take squad-1-1 for squad-11.
            other = spellings.setdefault(re.sub(r"[\s_-]+", " ", unit.casefold()), unit)
            if other != unit:
                message = f"'{unit}' and '{other}' would be two units"
                yield Mistake(message, "Spell them alike, or name them apart.", (*path, "unit"))


def _muddled_sides(models: list[tuple[Model, KeyPath]]) -> Iterator[Mistake]:
    spellings: dict[str, str] = {}
    sides: dict[str, str] = {}
    for model, path in models:
        if (side := model.side) is None:
            continue
        unit, at = _unit_of(model), (*path, "side")
        if (other := spellings.setdefault(words.fold(side) or side, side)) != side:
            yield Mistake(f"'{side}' and '{other}' would be two sides", "Spell them alike.", at)
        elif unit and (other := sides.setdefault(unit, side)) != side:
            fix = "Give each side's unit its own name."
            yield Mistake(f"the unit '{unit}' is on both {other} and {side}", fix, at)
