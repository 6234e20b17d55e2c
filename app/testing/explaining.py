"""Explaining a failure, from the lines that say what was expected and what happened."""

import math
import re
from collections.abc import Iterator, Sequence

from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.sim import TOLERANCE
from basecontact.testing.units import INCHES, Unit

_ABOUT_A_MODEL = re.compile(r"(?:models|hits|travelled)\.(.+?)(?:\.\w+)?: expected")
_OF_LENGTHS = re.compile(r"(models\..+\.at|gaps|travelled\..+): (expected [^(]*)(\(.* away\))?")
_NUMBER = re.compile(r"-?[0-9.]+")


def in_unit(line: str, unit: Unit) -> str:
    """The line, with any lengths that it compares converted from inches."""
    if unit is INCHES or not (found := _OF_LENGTHS.fullmatch(line)):
        return line
    key, lengths, away = found.groups()
    converted = _NUMBER.sub(lambda number: str(unit.written(float(number[0]))), lengths)
    if away:
        both = [float(number) for number in _NUMBER.findall(lengths)]
        converted += f"({unit.written(math.dist(both[:2], both[2:]))} away)"
    return f"{key}: {converted}"


def models_at_fault(ruling: Ruling, lines: Sequence[str]) -> set[str]:
    """The models that the lines name, by their own ids or their units'."""
    named = {found[1] for found in map(_ABOUT_A_MODEL.match, lines) if found}
    return {model.id for model in ruling.state.models.values() if {model.id, model.unit} & named}


def nearest_call(ruling: Ruling, lines: Sequence[str], unit: Unit) -> Iterator[str]:
    """The narrowest decision, about a model at fault if there is one."""
    at_fault = models_at_fault(ruling, lines)
    # Contact that was declared has no margin, and decides nothing.
    calls = [call for call in ruling.every(events.Called) if call.close or call.margin > TOLERANCE]
    if calls and any(": expected " in line for line in lines):
        call = min(calls, key=lambda call: (call.model not in at_fault, call.margin))
        margin = words.inches(call.margin) if unit is INCHES else unit.written(call.margin)
        close = ", too close for a tape" if call.close else ""
        yield f"Nearest call (action {call.action}, margin {margin}{close}): {call.caption}"
