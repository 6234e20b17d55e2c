"""What a rule declares about itself. The schema, `basecontact rules` and rulings derive from it."""

from collections.abc import Mapping
from dataclasses import dataclass

from basecontact.rules.dice import Face, Roll
from basecontact.rules.ruling import Provenance


@dataclass(frozen=True)
class Reading:
    """A point that a rule leaves open. The first option is the default.

    With one option it is fixed: we state how we read it, but a scenario cannot switch it.
    """

    id: str
    question: str
    options: Mapping[str, str]

    @property
    def default(self) -> str:
        return next(iter(self.options))


@dataclass(frozen=True)
class Choice:
    """A decision that belongs to a player. With no `options`, it picks a model."""

    name: str
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Question:
    """A kind of geometric call."""

    name: str
    can_be_overruled: bool = True
    """False where the other answer would leave bases overlapping."""


@dataclass(frozen=True)
class Rule:
    id: str
    heading: str
    """Where a player would look it up."""
    provenance: Provenance
    summary: str
    aliases: tuple[str, ...] = ()
    readings: tuple[Reading, ...] = ()
    rolls: tuple[Roll[Face], ...] = ()
    choices: tuple[Choice, ...] = ()
    questions: tuple[Question, ...] = ()


class Refusal(Exception):
    """An action is illegal. That is a ruling, not an error; raise it before anything changes."""

    rule: str | None = None
    """The referee fills this in, with the innermost rule being applied."""
