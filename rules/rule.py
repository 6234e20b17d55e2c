"""What a rule declares about itself. The schema, `basecontact rules` and rulings derive from it."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from basecontact.rules.dice import Face, Roll

T = TypeVar("T")
Provenance = Literal["sheet", "public", "assumed", "ours", "house"]
"""Where a rule comes from: `sheet` (its publisher), `public` (a secondary source), `assumed` (a
guess), `ours` (this program) or `house` (a club, or your own invention).
"""


class Reading(NamedTuple):
    """A point that a rule leaves open. The first option is the default.

    With one option it is fixed: we state how we read it, but a scenario cannot switch it.
    """

    id: str
    question: str
    options: Mapping[str, str]
    """What each option means, as a sentence, by its name."""

    @property
    def default(self) -> str:
        return next(iter(self.options))


class Choice(NamedTuple):
    """A decision that belongs to a player. With no `options` or `kind`, it picks a model."""

    name: str
    options: tuple[str, ...] = ()
    kind: Any = None
    """For a free value, the type that reads it: `Direction`, `Spot`."""


YES_OR_NO = ("true", "false")
"""The `options` of a choice that is asked with `ref.agrees`."""


class Assumption(NamedTuple, Generic[T]):
    """A number, shape or table that could not be verified. A scenario's `assume` can replace it."""

    id: str
    kind: Any
    """The type that reads it."""
    describe: Callable[[T], str]
    """A sentence that gives the value."""
    default: object = None
    """As a scenario would write it. A value under its id in the game's `assumed.yaml` wins."""


class Question(NamedTuple):
    """A kind of geometric call. A scenario's `calls` overrules it by name."""

    name: str
    can_be_overruled: bool = True
    """False where the other answer would leave bases overlapping."""


class Rule(NamedTuple):
    """A rule's name and text, and everything in it that a scenario can script."""

    id: str
    heading: str
    """Where a player would look it up. Each step cites it."""
    provenance: Provenance
    summary: str
    """What it does, as `basecontact rules` prints it."""
    aliases: tuple[str, ...] = ()
    """Other names that a card may use for it."""
    readings: tuple[Reading, ...] = ()
    rolls: tuple[Roll[Face], ...] = ()
    choices: tuple[Choice, ...] = ()
    questions: tuple[Question, ...] = ()
    assumes: tuple[Assumption[Any], ...] = ()
    outcomes: tuple[str, ...] = ()
    """What it may give to `ref.outcome`, with `{}` for an id: `{} reaches {}`."""


class Refusal(Exception):
    """An action is illegal. Raise it before any roll or change; the ruling gives the reason."""

    def __init__(self, reason: str, rule: Rule | None = None) -> None:
        super().__init__(reason)
        self.rule = rule
        """If none is given, the referee fills in the innermost that is being applied."""
