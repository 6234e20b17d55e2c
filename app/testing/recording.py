"""Recording a first `expect` from the current ruling."""

import os
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from basecontact.files.reading import MOST_SCENARIO_BYTES, STANDARD_INPUT, read_bytes
from basecontact.files.splicing import spliced
from basecontact.library import carried
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.log.state import ModelState
from basecontact.rules.problems import Mistake, Source
from basecontact.rules.referee.expect import stopped_by
from basecontact.rules.scenario.scenario import Scenario
from basecontact.rules.words import LengthUnit, rounded

_HEADING = "# Recorded from the ruling, so it proves nothing until you have checked it.\n"
_FACING_DECIMALS = 4


def recorded(
    name: str, scenario: Scenario, ruling: Ruling, readings: Mapping[str, str], unit: LengthUnit
) -> bytes:
    """The file with an `expect`, and with the seed and readings where they are not its own."""
    values: dict[str, Any] = {}
    if ruling.seed != scenario.seed:
        values["seed"] = ruling.seed
    if switched := {key: to for key, to in readings.items() if scenario.readings.get(key) != to}:
        values["readings"] = switched
    values["expect"] = _expected(ruling, unit)
    with Source(name).reporting():
        if name == STANDARD_INPUT or not os.path.isfile(name):  # noqa: PTH113
            raise Mistake("there is no file to record in", "Save the scenario as a file.")
        return spliced(carried(read_bytes(Path(name), MOST_SCENARIO_BYTES), name), values, _HEADING)


def _expected(ruling: Ruling, unit: LengthUnit) -> dict[str, Any]:
    start, ends = ruling.start.models, ruling.state.models
    changes = {name: _changes(start.get(name), end, unit) for name, end in ends.items()}
    hits: dict[str, list[int | None]] = {}
    for hit in ruling.every(events.Hit):
        hits.setdefault(hit.model, []).append(hit.strength)
    calls, stoppers = ruling.every(events.Called), stopped_by(ruling)
    expect = {
        "models": {name: changed for name, changed in changes.items() if changed},
        "hits": {name: len(each) if None in each else each for name, each in hits.items()},
        "markers": dict(Counter(marker.rule for marker in ruling.state.markers.values())),
        "refused": [refusal.action for refusal in ruling.every(events.Refused)],
        "gaps": [unit.written(measured.gap) for measured in ruling.every(events.Measured)],
        "sees": [call.answer for call in calls if call.question == "sight"],
        "within": [call.answer for call in calls if call.question == "within"],
        "stopped-by": stoppers if set(stoppers) - {"nothing"} else [],
    }
    # No hits is worth checking too, and means that there is always something to check.
    return {key: value for key, value in expect.items() if value or key == "hits"}


def _changes(start: ModelState | None, end: ModelState, unit: LengthUnit) -> dict[str, object]:
    before = _fields(start, unit) if start else {}
    return {key: value for key, value in _fields(end, unit).items() if value != before.get(key)}


def _fields(model: ModelState, unit: LengthUnit) -> dict[str, object]:
    return {
        "at": [unit.written(value) for value in model.at],
        "facing": rounded(model.facing, _FACING_DECIMALS),
        "health": model.health,
        "removed": model.removed,
        "status": sorted(model.status),
        "counters": dict(model.counters),
    }
