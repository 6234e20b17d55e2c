"""Edits to an action's dice."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from basecontact.editing.edits import GONE, Edit
from basecontact.editing.version import Version
from basecontact.files.parsing import at
from basecontact.rules.dice import ARROW, SCATTER_DIE, Dice, Die, Face
from basecontact.rules.fields.script import Script, Values
from basecontact.rules.log import events

_MOST_SEEDS = 200


def die_of(roll: events.Rolled) -> Die[Face] | None:
    """The die that was rolled, or None if the roll was a random draw of a name."""
    if found := re.fullmatch(r"(\d*)D(\d+)", roll.die):
        return Dice(int(found[1] or 1), int(found[2]))
    known: tuple[Die[Face], ...] = (ARROW, SCATTER_DIE)
    return next((die for die in known if die.name == roll.die), None)


def rerolled(version: Version, roll: events.Rolled) -> Face | None:
    if (die := die_of(roll)) is not SCATTER_DIE:
        return die.throw(random.randrange) if die else None
    # Only the rules know how many Hit faces it has, so the referee throws it, from a new seed.
    # With that seed an earlier roll may end the action first.
    unscripted: Edit = ("actions", roll.action - 1, "dice", roll.name), GONE
    throws = (
        other.value
        for _ in range(_MOST_SEEDS)
        if (after := version.after([unscripted], random.randrange(10**6)))
        for other in _rolls(after)
        if (other.action, other.name) == (roll.action, roll.name)
    )
    return next(throws, roll.value)


def with_die(version: Version, roll: events.Rolled, value: object) -> list[Edit]:
    """Script one roll. The action's other rolls of that name are scripted with their results."""
    alike = [r for r in _rolls(version) if (r.action, r.name) == (roll.action, roll.name)]
    value = _typed(value) if isinstance(value, float) else value
    by_model = defaultdict(list)
    for other in alike:
        by_model[other.model].append(value if other is roll else _typed(other.value))
    if len(by_model) == 1 or None in by_model:
        script: object = _one_or_list([value if r is roll else _typed(r.value) for r in alike])
    else:
        script = {model: _one_or_list(values) for model, values in by_model.items()}
    return [(("actions", roll.action - 1, "dice", roll.name), script)]


def all_rerolled(version: Version) -> list[Edit]:
    actions = range(len(version.scenario.actions))
    return [
        *((("actions", n, "dice"), GONE) for n in actions),
        (("seed",), random.randrange(1, 10_000)),
    ]


def pinned_dice(version: Version) -> list[Edit]:
    """Edits that tie each scripted die to the model that it was used for."""
    return [
        (("actions", place, "dice", name), written)
        for place, scripts in enumerate(version.first_run.dice_as_used())
        for name, script in scripts.items()
        if (written := _by_model(script))
    ]


def pins_needed(before: Version, after: Version) -> list[Edit]:
    """Those of `pinned_dice` without which an edit would hand a die to another model."""
    was, now = _models_by_roll(_rolls(before)), _models_by_roll(_rolls(after))

    def is_reassigned(action: int, name: str) -> bool:
        pairs = zip(was[action, name], now[action, name], strict=False)
        return any(one != other for one, other in pairs)

    same_actions = at(before.data, "actions") and len(before.scenario.actions) == len(
        after.scenario.actions
    )
    edits = pinned_dice(before) if same_actions else []
    return [
        (path, script) for path, script in edits if is_reassigned(int(path[1]) + 1, str(path[3]))
    ]


def _rolls(version: Version) -> list[events.Rolled]:
    return version.ruling.every(events.Rolled)


def _models_by_roll(
    rolls: Iterable[events.Rolled],
) -> defaultdict[tuple[int, str], list[str | None]]:
    models = defaultdict[tuple[int, str], list[str | None]](list)
    for roll in rolls:
        models[roll.action, roll.name] += [roll.model] * roll.scripted
    return models


def _by_model(script: Script) -> dict[str, object] | None:
    """The script as a mapping by model, or None if it cannot be written as one."""
    given = {model: values for model, values in script.items() if values != Values()}
    if any(model is None or (v.listed and v.always is not None) for model, v in given.items()):
        return None
    return {
        str(model): _one_or_list([*map(_typed, v.listed)])
        if v.listed
        else f"always {_typed(v.always)}"
        for model, v in given.items()
    }


def _one_or_list(values: Sequence[object]) -> object:
    return list(values) if values[1:] else values[0]


def _typed(value: object) -> object:
    """A result as a file writes it. Directions of 1 to 12 get a ° so as not to read as o'clock."""
    if isinstance(value, float) and value.is_integer():
        return f"{value:g}°" if 1 <= value <= 12 else int(value)
    return int(value) if isinstance(value, int) else value
