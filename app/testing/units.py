"""The unit that a file is typed in, in which its failures and its recorded `expect` are written."""

import re

from basecontact.rules.fields.entry import value_of
from basecontact.rules.words import INCHES, LengthUnit
from basecontact.sim import MM

_METRIC = {"m": LengthUnit("mm", MM, 2), "c": LengthUnit("cm", 10 * MM, 3)}
_METRIC_LENGTH = re.compile(r"(?i)[0-9] ?(mm\b|cm\b|millimet|centimet)")


def unit_of(data: object) -> LengthUnit:
    """The first metric unit in a scenario's `expect` or its models' places; or else inches.

    Bases do not count, since they are in millimetres in every game.
    """
    lists = (value_of(data, key) for key in ("models", "units"))
    entries = (entry for each in lists if isinstance(each, list) for entry in each)
    typed = [value_of(data, "expect"), *(value_of(entry, "at") for entry in entries)]
    found = _METRIC_LENGTH.search(str(typed))
    return _METRIC[found[1][0].lower()] if found else INCHES
