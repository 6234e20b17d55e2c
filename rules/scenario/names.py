"""Ids, sides and units whose names would make a ruling ambiguous."""

from collections.abc import Iterator

from basecontact.rules import words
from basecontact.rules.problems import Mistake, Path
from basecontact.rules.scenario.models import MOST_MODELS, Block, Model
from basecontact.rules.scenario.setting import Setting


def name_clashes(file: Setting) -> Iterator[Mistake]:
    blocks: tuple[Block, ...] = getattr(file, "units", ())
    if (count := len(file.models) + sum(block.count for block in blocks)) > MOST_MODELS:
        yield Mistake(f"there are {count} models", f"Keep to {MOST_MODELS}.", ("units",))
        return
    owners: dict[str, object] = {}
    models: list[tuple[Model, Path]] = []
    for entry, path, names in file.entries():
        if taken := next((name for name in names if name in owners), None):
            yield Mistake(f"the id '{taken}' is used twice", "Rename one.", (*path, "id"))
        owners |= dict.fromkeys(names, entry)
        if isinstance(entry, Model):
            models.append((entry, path))
    yield from _muddled_sides(models)
    for model, path in models:
        if model.unit in owners and _unit_of(owners[model.unit]) != model.unit:
            fix = "Rename the unit, or put that model in it too."
            yield Mistake(
                f"'{model.unit}' is already the id of something else", fix, (*path, "unit")
            )


def _unit_of(entry: object) -> str | None:
    if isinstance(entry, Block):
        return entry.unit or entry.id
    return entry.unit if isinstance(entry, Model) else None


def _muddled_sides(models: list[tuple[Model, Path]]) -> Iterator[Mistake]:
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
