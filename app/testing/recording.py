"""Writing a first `expect`, from what the ruling gives today."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml
from ruamel.yaml.error import YAMLError

from basecontact.editing.edits import GONE, edited_text, key_in
from basecontact.files.mending import mended
from basecontact.files.parsing import Parsed
from basecontact.files.reading import STANDARD_INPUT
from basecontact.files.writing import write_whole
from basecontact.rules import events
from basecontact.rules.problems import Mistake, ScenarioError, Source
from basecontact.rules.ruling import Ruling
from basecontact.rules.state import ModelState

_HEADING = "# Recorded from the ruling, so it proves nothing until you have checked it.\n"
_DECIMALS = 4


def record(file: Parsed, ruling: Ruling) -> str:
    """Add it to the file, and give the new text."""
    with Source(file.name).reporting():
        if file.name == STANDARD_INPUT or not os.path.isfile(file.name):  # noqa: PTH113
            raise Mistake("there is no file to record in", "Save the scenario as a file.")
        text = _with_expect(file, _expected(ruling))
    write_whole(Path(file.name), text.encode())
    return text


def _with_expect(file: Parsed, expect: dict[str, Any]) -> str:
    text, newline = file.text.replace("\r\n", "\n"), "\r\n" if "\r\n" in file.text else "\n"
    with suppress(YAMLError, ValueError, ScenarioError):
        if re.search(r"(?m)^\{", text):
            text = edited_text(text, [(("expect",), expect)], file.name.lower().endswith(".json"))
        else:
            if key_in(file.data, "expect"):
                text = edited_text(text, [(("expect",), GONE)], as_json=False)
            # Added as text, since an edit would put it all on one line.
            block = yaml.safe_dump(
                {"expect": expect}, default_flow_style=None, sort_keys=False, allow_unicode=True
            )
            text = text.rstrip("\n") + f"\n{_HEADING}{block}"
        if _but_expect(mended(text, file.name).data) == _but_expect(file.data):
            return text.replace("\n", newline)
    raise Mistake("`expect` cannot be added without changing the rest", "Write it by hand.")


def _but_expect(data: Any) -> dict[str, object]:
    return {key: value for key, value in data.items() if key != key_in(data, "expect")}


def _expected(ruling: Ruling) -> dict[str, Any]:
    start = ruling.start.models
    changes = {name: _changes(start.get(name), end) for name, end in ruling.state.models.items()}
    hits: dict[str, list[int | None]] = {}
    for hit in ruling.every(events.Hit):
        hits.setdefault(hit.model, []).append(hit.strength)
    expect = {
        "models": {name: changed for name, changed in changes.items() if changed},
        "hits": {name: len(each) if None in each else each for name, each in hits.items()},
        "markers": dict(Counter(marker.rule for marker in ruling.state.markers.values())),
        "refused": [refusal.action for refusal in ruling.every(events.Refused)],
        "gaps": _rounded(measured.gap for measured in ruling.every(events.Measured)),
        "sees": [call.answer for call in ruling.every(events.Called) if call.question == "sight"],
    }
    # No hits is worth checking too, and means that there is always something to check.
    return {key: value for key, value in expect.items() if value or key == "hits"}


def _changes(start: ModelState | None, end: ModelState) -> dict[str, object]:
    before = _fields(start) if start else {}
    return {key: value for key, value in _fields(end).items() if value != before.get(key)}


def _fields(model: ModelState) -> dict[str, object]:
    return {
        "at": _rounded(model.at),
        "facing": _rounded([model.facing])[0],
        "health": model.health,
        "removed": model.removed,
        "status": sorted(model.status),
        "counters": dict(model.counters),
    }


def _rounded(numbers: Iterable[float]) -> list[float]:
    rounded = (round(float(number), _DECIMALS) for number in numbers)
    return [int(number) if number.is_integer() else number for number in rounded]
