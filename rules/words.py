"""How a ruling writes lengths, directions and lists."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from basecontact.sim import MM, Base, Point

COMPASS = (
    "east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east",
)  # fmt: skip
COMPOUNDS = (*COMPASS[1::2], "knock-back", "death-blow", "re-roll", "pile-in", "line-up")
"""Words that keep their hyphen when an id is written out."""

_HYPHEN = re.compile(f"({'|'.join(COMPOUNDS)})|(?<=[^\\W_])[-_](?=[^\\W_])")
_PUNCTUATION = re.compile(r"[\W_]+")
_LONGEST_LIST = 6
_SAME_DIRECTION = 0.001


def fold(name: object) -> str:
    """A name without its letter case, spaces or punctuation, for comparing what people type."""
    return _PUNCTUATION.sub("", str(name).casefold())


def spaced(id_: str) -> str:
    """An id as words: `knock-back-distance` is `knock-back distance`."""
    return _HYPHEN.sub(lambda found: found[1] or " ", id_)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def title(id_: str) -> str:
    """An id as a name or a heading: `spears-3` is `Spears 3`."""
    return capitalised(spaced(id_))


def split_list(text: str) -> list[str]:
    """The items between those commas that are outside brackets."""
    return [item for part in re.split(r",(?![^(\[]*[)\]])", text) if (item := part.strip())]


@lru_cache(maxsize=1024)
def number(value: float, places: int = 2) -> str:
    """Rounded, with no trailing zeros. A value that is not whole is never shown as whole."""
    whole = round(value)
    if abs(value - whole) <= 5e-6:
        return str(whole)
    text = f"{value:.{places}f}".rstrip("0")
    return number(value, places + 1) if text.endswith(".") else text


def inches(value: float) -> str:
    """`2.5"`."""
    return number(value, 3 if abs(value) < 0.1 else 2) + '"'


def rounded(value: float, places: int) -> float:
    """A whole number becomes an int, so that it is written as 3 and not 3.0."""
    value = round(float(value), places)
    return int(value) if value.is_integer() else value


class LengthUnit(NamedTuple):
    """A unit in which to give lengths back to someone who typed them in it."""

    suffix: str
    inches: float
    decimals: int

    def written(self, length: float) -> float | str:
        """As a scenario would have it. Inches are a bare number."""
        size = rounded(length / self.inches, self.decimals)
        return f"{size}{self.suffix}" if self.suffix else size

    def listed(self, lengths: Iterable[float]) -> str:
        return f"[{', '.join(str(self.written(length)) for length in lengths)}]"

    def told(self, length: float) -> str:
        """As a sentence would have it."""
        return str(self.written(length)) if self.suffix else inches(length)


INCHES = LengthUnit("", 1.0, 4)


def degrees(angle: float) -> str:
    return f"{number(angle, 1)}°"


def turn(angle: float) -> str:
    """`30° left`, for an angle that is anticlockwise if positive."""
    return f"{degrees(abs(angle))} {'right' if math.copysign(1, angle) < 0 else 'left'}"


def point(at: Point) -> str:
    """`(10, 12.5)`."""
    return f"({number(at[0])}, {number(at[1])})"


def square(at: Point) -> str:
    return f"[{at[0]:g}, {at[1]:g}]"


def direction(degrees: float) -> str:
    """`north`, `towards 4 o'clock`, or failing those, `at 20° (roughly east)`."""
    eighths, hours = round(degrees / 45), round(degrees / 30)
    if abs(degrees - 45 * eighths) < _SAME_DIRECTION:
        return COMPASS[eighths % 8]
    if abs(degrees - 30 * hours) < _SAME_DIRECTION:
        return f"towards {(2 - hours) % 12 + 1} o'clock"
    return f"at {round(degrees % 360, 1):g}° (roughly {COMPASS[eighths % 8]})"


def face(rolled: float | str) -> str:
    """What a die shows. Whole numbers are pips; other numbers are directions."""
    if isinstance(rolled, float):
        return direction(rolled).removeprefix("at ").removeprefix("towards ")
    return "Hit" if rolled == "hit" else str(rolled)


def base_size(base: Base) -> str:
    width, depth = (f"{round(side / MM, 1):g}" for side in (base.width, base.depth))
    if base.points:
        return f"a hull of {len(base.points)} corners"
    if base.shape == "round":
        return f"{width}mm"
    return f"{'oval ' if base.shape == 'oval' else ''}{width}x{depth}mm"


def listing(items: Iterable[str], joined_by: str = "and") -> str:
    """`a, b and c`, or for none, `nobody`."""
    *most, last = list(items) or ["nobody"]
    comma = "," if any(f" {joined_by} " in item for item in (*most, last)) else ""
    return f"{', '.join(most)}{comma} {joined_by} {last}" if most else last


def names(models: Iterable[str]) -> str:
    """Like `listing`, but a long list ends in `and 5 more`."""
    every = list(models)
    if len(every) > _LONGEST_LIST:
        shown = _LONGEST_LIST - 2
        return listing([*every[:shown], f"{len(every) - shown} more"])
    return listing(every)


def count(how_many: int, noun: str) -> str:
    """`no hits`, `1 hit`, `2 hits`."""
    return f"{how_many or 'no'} {noun}{'' if how_many == 1 else 's'}"
