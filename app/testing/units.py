"""The unit that a file is typed in, in which its failures and its recorded `expect` are written."""

import re
from typing import NamedTuple

from basecontact.editing.edits import rounded
from basecontact.rules.fields.entry import value_of
from basecontact.sim import MM


class Unit(NamedTuple):
    suffix: str
    inches: float
    decimals: int

    def written(self, inches: float) -> float | str:
        """As a scenario would have it. Inches are a bare number."""
        number = rounded(inches / self.inches, self.decimals)
        return f"{number}{self.suffix}" if self.suffix else number


INCHES = Unit("", 1.0, 4)
_METRIC = {"m": Unit("mm", MM, 2), "c": Unit("cm", 10 * MM, 3)}
_METRIC_LENGTH = re.compile(r"(?i)[0-9] ?(mm\b|cm\b|millimet|centimet)")


def unit_of(data: object) -> Unit:
    """The first metric unit in a scenario's `expect` or its models' places; or else inches.

    Bases do not count, since they are in millimetres in every game.
    """
    lists = (value_of(data, key) for key in ("models", "units"))
    entries = (entry for each in lists if isinstance(each, list) for entry in each)
    typed = [value_of(data, "expect"), *(value_of(entry, "at") for entry in entries)]
    found = _METRIC_LENGTH.search(str(typed))
    return _METRIC[found[1][0].lower()] if found else INCHES
