"""Editing a scenario that is placed by the pixels of a photograph."""

import filecmp
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count
from pathlib import Path
from typing import Any

import numpy as np

from basecontact.editing.edits import GONE, Block, Edit, edited_data, edited_text
from basecontact.editing.entities import SECTIONS
from basecontact.files.parsing import at
from basecontact.files.reading import read_bytes
from basecontact.files.writing import write_atomically
from basecontact.photos.opening import beside
from basecontact.photos.straightening import carried
from basecontact.rules import words
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.problems import KeyPath, ScenarioError
from basecontact.rules.words import rounded
from basecontact.sim import Point

_IN_PIXELS = ("pixel", "rim", "pixels")
_MOST_BYTES = 1_000_000_000
_ARROW_NOTE = "# For the scatter die, once an action rolls it: {{arrow: [[{}, {}], [{}, {}]]}}\n"
_NOTED_ARROW = re.compile(
    re.escape(_ARROW_NOTE.format(*"NNNN")).replace("N", r"(-?[0-9]+(?:\.[0-9]+)?)")
)


def text_of(scenario: Mapping[str, Any], arrow: Sequence[Point]) -> str:
    """A scenario's file. The arrow waits in a comment, since there is no action for it yet."""
    edits = [((key,), Block(part) if key == "photo" else part) for key, part in scenario.items()]
    note = _ARROW_NOTE.format(*(rounded(n, 1) for end in arrow for n in end)) if arrow else ""
    return note + edited_text("game: sandbox\n", edits)


def waiting_arrow(text: str) -> tuple[str, dict[str, object]] | None:
    """The text without the arrow that waits in it, and that arrow."""
    if not (found := _NOTED_ARROW.search(text)):
        return None
    numbers = [rounded(float(number), 1) for number in found.groups()]
    return text.replace(found[0], "", 1), {"arrow": [numbers[:2], numbers[2:]]}


def in_pixels(data: Any, ruling: Ruling, edits: Sequence[Edit]) -> list[Edit]:
    """The edits, with whatever they move or add placed by pixel, so that it keeps its error.

    A rim whose model is moved or deleted stays in `photo`, or the scale would change.
    """
    photograph = ruling.start.layout.photograph
    assert photograph
    to_pixels = np.linalg.inv(np.reshape(photograph.to_table, (3, 3)))
    kept, changed = dict[str, object](), list[Edit]()

    def pixel(point: Point) -> list[float]:
        return [rounded(value, 4) for value in carried(to_pixels, point)]  # contact must survive

    def keep_ruler(entry: object) -> None:
        model = ruling.start.models.get(str(at(entry, "id")).strip())
        if model and model.base.shape == "round" and at(entry, "rim"):
            rim = [[rounded(float(n), 4) for n in point] for point in at(entry, "rim")]
            kept[model.id] = {"base": words.base_size(model.base), "rim": rim}

    def placed(entry: KeyPath, key: object, value: Any) -> Iterator[Edit]:
        yield from (((*entry, old), GONE) for old in (*_IN_PIXELS, str(key)))
        if key == "polygon":
            yield (*entry, "pixels"), [*map(pixel, value)]
        else:
            yield (*entry, "pixel"), pixel(value)

    for path, value in edits:
        entry = at(data, *path[:2]) if words.fold(path[0]) in SECTIONS else None
        if len(path) == 3 and _is_place(path[2], value) and any(at(entry, k) for k in _IN_PIXELS):
            keep_ruler(entry)
            changed += placed(path[:2], path[2], value)
        elif len(path) == 2 and path[0] in SECTIONS and isinstance(value, Mapping) and not entry:
            places = (placed((), key, new) for key, new in value.items() if _is_place(key, new))
            changed.append((path, edited_data(value, [edit for each in places for edit in each])))
        else:
            if len(path) == 2 and value is GONE:
                keep_ruler(entry)
            changed.append((path, value))
    rulers = enumerate(kept.values(), len(at(data, "photo", "rims") or ()))
    return [*changed, *((("photo", "rims", place), ruler) for place, ruler in rulers)]


def _is_place(key: object, value: object) -> bool:
    match key, value:
        case "at", [int() | float(), int() | float()]:
            return True
        case "polygon", [*corners] if corners:
            return all(_is_place("at", corner) for corner in corners)
    return False


def copy_beside(name: str, folder: Path, to: Path) -> str:
    """Give another folder the picture, replacing nothing. Return its name there."""
    try:
        source = beside(folder, name)
    except ScenarioError:
        return name
    if not source.is_file() or folder.resolve() == to.resolve():
        return name

    def will_do(path: Path) -> bool:
        is_same = path.is_file() and not path.is_symlink() and filecmp.cmp(source, path, False)
        return is_same or not os.path.lexists(path)

    numbered = (f"{source.stem}-{n}{source.suffix}" for n in count(2))
    copy = next(filter(will_do, (to / other for other in chain([source.name], numbered))))
    if not copy.exists():
        write_atomically(copy, read_bytes(source, _MOST_BYTES))
    return copy.name
