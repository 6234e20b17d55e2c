"""Checking a ruling against its scenario's `expect`."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from basecontact.rules import words
from basecontact.rules.fields.expectations import Bound, Expect, ExpectedModel
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.log.state import ModelState
from basecontact.rules.words import INCHES, LengthUnit

WITHIN = 0.001 + 1e-9


class Difference(NamedTuple):
    path: tuple[str, ...]
    """Of keys in `expect`. The second, if there is one, is the id of a model or a unit."""
    expected: object
    actual: object

    def __str__(self) -> str:
        return f"{'.'.join(self.path)}: expected {self.expected}, got {self.actual}"


def failures(
    expect: Expect | None, ruling: Ruling, strict: bool = False, unit: LengthUnit = INCHES
) -> list[str]:
    """One line for each way in which the ruling is not as expected."""
    if expect is None or not _checks_something(expect):
        return ["There is no `expect`, or it is empty, so nothing was checked."]
    lines = [*map(str, differences(expect, ruling, unit)), *ruling.unused]
    if strict:
        # Odds ignore scripted dice, so a file that expects nothing else need not script any.
        rolls = () if expect.model_fields_set == {"odds"} else ruling.every(events.Rolled)
        asked = sorted((*rolls, *ruling.every(events.Chose)), key=lambda event: event.action)
        unscripted = dict.fromkeys((e.action, e.name) for e in asked if not e.scripted)
        lines += [
            f"Action {action} needed {name}, which was not scripted." for action, name in unscripted
        ]
        lines += [warned.caption for warned in ruling.every(events.Warned) if warned.unmodelled]
    return lines


def stopped_by(ruling: Ruling) -> list[str]:
    """For each action with a slide or a turn in it, what stopped the last one, or `nothing`."""
    stoppers: dict[int, str] = {}
    for event in ruling.events:
        if isinstance(event, events.Moved) and event.how in ("slide", "turn"):
            is_same_body = event.body is not None and event.action in stoppers
            stoppers[event.action] = event.against or (
                stoppers[event.action] if is_same_body else "nothing"
            )
        elif isinstance(event, events.Touched) and event.action in stoppers:
            stoppers[event.action] = event.against
    return list(stoppers.values())


def hidden(ruling: Ruling) -> list[float]:
    """The share of its target that each `sight` action found hidden, if it could tell."""
    views = (call.side_view for call in ruling.every(events.Called))
    return [view.hidden for view in views if view and view.hidden is not None]


def _checks_something(expect: Expect) -> bool:
    of_models = any(model.model_fields_set for model in expect.models.values())
    return of_models or bool(expect.model_fields_set - {"models"})


def differences(expect: Expect, ruling: Ruling, unit: LengthUnit = INCHES) -> Iterator[Difference]:
    for model, expected in expect.models.items():
        if model not in ruling.state.models:
            yield Difference(("models", model), "a model that came onto the table", "none")
            continue
        for field, wanted, actual in _model_differences(expected, ruling.state.models[model], unit):
            yield Difference(("models", model, field), wanted, actual)
    if expect.hits is not None:
        yield from _hit_differences(expect.hits, ruling)
    markers = Counter(marker.rule for marker in ruling.state.markers.values())
    if expect.markers is not None and _folded(markers) != _folded(expect.markers):
        yield Difference(("markers",), expect.markers, dict(markers))
    refused = ruling.every(events.Refused)
    if {refusal.action for refusal in refused} != set(expect.refused):
        reasons = "".join(f" ({refusal.reason})" for refusal in refused)
        yield Difference(
            ("refused",), expect.refused, f"{[refusal.action for refusal in refused]}{reasons}"
        )
    gaps = [measured.gap for measured in ruling.every(events.Measured)]
    if expect.gaps is not None and not (
        len(gaps) == len(expect.gaps)
        and all(abs(a - b) <= WITHIN for a, b in zip(gaps, expect.gaps, strict=True))
    ):
        yield Difference(("gaps",), unit.listed(expect.gaps), unit.listed(gaps))
    for key, question in (("sees", "sight"), ("within", "within")):
        answers = [call.answer for call in ruling.every(events.Called) if call.question == question]
        if getattr(expect, key) not in (None, answers):
            yield Difference((key,), str(getattr(expect, key)).lower(), str(answers).lower())

    if expect.certainty and not expect.certainty.allows(ruling.certainty):
        yield Difference(("certainty",), str(expect.certainty), f"{ruling.certainty:.0%}")
    shares = hidden(ruling)
    if expect.hidden is not None and not (
        len(shares) == len(expect.hidden) and all(map(Bound.allows, expect.hidden, shares))
    ):
        yield Difference(
            ("hidden",), [*map(str, expect.hidden)], [f"{share:.1%}" for share in shares]
        )
    for name, inches in expect.travelled.items():
        gone = sum(move.distance for move in ruling.every(events.Moved) if move.model == name)
        if abs(gone - inches) > WITHIN:
            yield Difference(("travelled", name), unit.written(inches), unit.written(gone))
    if expect.stopped_by is not None:
        wanted, stoppers = [name or "nothing" for name in expect.stopped_by], stopped_by(ruling)
        if list(map(words.fold, wanted)) != list(map(words.fold, stoppers)):
            yield Difference(("stopped-by",), wanted, stoppers)


def _model_differences(
    expected: ExpectedModel, actual: ModelState, unit: LengthUnit
) -> Iterator[tuple[str, object, object]]:
    if expected.at and math.dist(expected.at, actual.at) > WITHIN:
        away = unit.told(math.dist(expected.at, actual.at))
        yield "at", unit.listed(expected.at), f"{unit.listed(actual.at)} ({away} away)"
    if (
        expected.facing is not None
        and abs(math.remainder(expected.facing - actual.facing, 360)) > 0.01
    ):
        yield "facing", round(expected.facing, 2), round(actual.facing, 2)
    if expected.health not in (None, actual.health):
        yield "health", expected.health, actual.health
    if expected.removed not in (None, actual.removed):
        yield "removed", str(expected.removed).lower(), str(actual.removed).lower()
    if expected.status is not None and _folded(set(expected.status)) != _folded(actual.status):
        yield "status", sorted(expected.status), sorted(actual.status)
    if expected.counters is not None and _folded(expected.counters) != _folded(actual.counters):
        yield "counters", expected.counters, actual.counters


def _hit_differences(
    expected: dict[str, int | list[int | None]], ruling: Ruling
) -> Iterator[Difference]:
    hits, named = ruling.every(events.Hit), set()
    for name, wanted in expected.items():
        members = set(ruling.state.members(name))
        named |= members
        taken = [hit.strength for hit in hits if hit.model in members]
        if isinstance(wanted, int):
            if wanted != len(taken):
                yield Difference(("hits", name), wanted, len(taken))
        elif Counter(wanted) != Counter(taken):
            yield Difference(("hits", name), wanted, taken)
    for model, count in Counter(hit.model for hit in hits if hit.model not in named).items():
        yield Difference(("hits", model), "none", count)


def _folded(names: Iterable[str]) -> Counter[str]:
    """Names, or counts by name, in whatever letter case and spacing they were typed."""
    return Counter({words.fold(name): count for name, count in Counter(names).items()})
