"""What is valid as it was typed, but may well have been meant otherwise."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from basecontact.rules import words
from basecontact.rules.game import Game
from basecontact.rules.scenario.entry import value_of
from basecontact.rules.scenario.setting import Setting

_AN_HOUR = re.compile(r"(.* at )?(1[0-2]|[1-9])")
_BEARINGS = ("facing", "direction", "scatter")


def misreadings(typed: object, file: Setting, game: Game) -> Iterator[str]:
    for hour in list(dict.fromkeys(_bare_hours(typed)))[:1]:
        yield f"A bare {hour} is read as {hour}° from east. For the clock, write {hour} o'clock."
    if getattr(game.model.model_fields["base"].default, "shape", "") == "rectangle":
        for block in (b for b in getattr(file, "units", ()) if b.base.shape == "round"):
            yield f"{block.id} is on round bases. A square one is written like 20x20mm."


def _bare_hours(typed: object) -> Iterator[str]:
    for section in ("models", "units", "terrain", "actions"):
        listed = value_of(typed, section)
        for entry in listed if isinstance(listed, list | tuple) else ():
            for key, value in (*_items(entry), *_items(value_of(entry, "dice"))):
                hour = isinstance(value, str | int) and _AN_HOUR.fullmatch(str(value))
                if hour and words.fold(key) in (("at", "aim", "to") if hour[1] else _BEARINGS):
                    yield hour[2]


def _items(entry: object) -> list[tuple[Any, Any]]:
    return list(entry.items()) if isinstance(entry, Mapping) else []
