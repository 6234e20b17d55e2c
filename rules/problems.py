"""Bad input: what is wrong, where, and the likely fix."""

import difflib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from basecontact.rules import words

Path = tuple[str | int, ...]

_MOST_OPTIONS = 16


class Mistake(ValueError):
    """Raised while reading one value. `at` leads from that value to the part at fault."""

    def __init__(self, message: str, fix: str, at: Path = ()) -> None:
        super().__init__(message)
        self.message, self.fix, self.at = message, fix, at

    def inside(self, *path: str | int) -> "Mistake":
        return Mistake(self.message, self.fix, (*path, *self.at))


@contextmanager
def inside(*path: str | int) -> Iterator[None]:
    """Say that any mistake raised in here is about this part of the value."""
    try:
        yield
    except Mistake as mistake:
        raise mistake.inside(*path) from None


@dataclass(frozen=True)
class Problem:
    file: str
    line: int | None
    field: str
    message: str
    fix: str

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return ": ".join(filter(None, (place, self.field, self.message))) + f"\n  Fix: {self.fix}"


class ScenarioError(Exception):
    """A scenario cannot be used. `problems` says why."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(list(problems))
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@dataclass(frozen=True)
class Source:
    """Where a scenario came from, and the line on which each of its values stands."""

    name: str
    lines: Mapping[Path, int] = field(default_factory=dict)

    @staticmethod
    def key(path: Path) -> Path:
        return tuple(part if isinstance(part, int) else words.fold(part) for part in path)

    def error(self, mistakes: Iterable[Mistake]) -> ScenarioError:
        problems = [self._place(mistake) for mistake in mistakes]
        return ScenarioError(sorted(dict.fromkeys(problems), key=lambda p: p.line or 0))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Turn a mistake raised in here into a ScenarioError."""
        try:
            yield
        except Mistake as mistake:
            raise self.error([mistake]) from None

    def _place(self, mistake: Mistake) -> Problem:
        key = self.key(mistake.at)
        prefixes = (key[:length] for length in range(len(key), -1, -1))
        line = next((self.lines[prefix] for prefix in prefixes if prefix in self.lines), None)
        # Counted from 1, as rulings count actions.
        parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in mistake.at)
        return Problem(self.name, line, "".join(parts)[1:], mistake.message, mistake.fix)


def nearest(name: object, known: Iterable[str]) -> str | None:
    folded = {words.fold(option): option for option in known}
    matches = difflib.get_close_matches(words.fold(name)[:100], folded, n=1)
    return folded[matches[0]] if matches else None


def unknown(what: str, name: object, known: Iterable[str], at: Path = ()) -> Mistake:
    """The mistake of naming something that does not exist."""
    options = list(dict.fromkeys(known))
    if guess := nearest(name, options):
        fix = f"Did you mean '{guess}'?"
    elif options:
        more = ", ..." if len(options) > _MOST_OPTIONS else "."
        fix = f"Use one of: {', '.join(options[:_MOST_OPTIONS])}{more}"
    else:
        fix = "Leave it out: there are none to choose from here."
    return Mistake(f"there is no {what} '{name}'", fix, at)


def pick(what: str, name: object, known: Iterable[str], at: Path = ()) -> str:
    """The known name that was meant, in whatever letter case and spacing it was typed."""
    options = list(known)
    if isinstance(name, str) and name in options:
        return name
    matches = [option for option in options if words.fold(option) == words.fold(name)]
    if len(matches) != 1 or not isinstance(name, str | int):
        raise unknown(what, name, options, at)
    return matches[0]
