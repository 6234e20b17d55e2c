"""What a game's actions must do for the referee, and may do for the odds."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Self, TypeVar

from basecontact.rules.fields.actions import ActionEntry
from basecontact.rules.fields.models import Model
from basecontact.rules.rule import Reading
from basecontact.rules.verdict import Summary
from basecontact.sim import Circle, Point

if TYPE_CHECKING:
    from basecontact.rules.referee.referee import Referee

M = TypeVar("M", bound=Model)


class Action(ActionEntry[M]):
    """Something that a scenario can `do`.

    Subclass `Action[YourModel]`, with a field for each key.
    """

    @abstractmethod
    def resolve(self, ref: "Referee[M]") -> Summary | str:
        """Play it out, or raise a Refusal. A string is used as the whole verdict."""

    def chances(self, ref: "Referee[M]") -> Mapping[str, float] | None:
        """The exact chance of each `ref.outcome`, with no roll or change.

        The odds try every fall of numbered dice by themselves, so only an action that rolls a
        direction needs this. With None, its outcomes are sampled.
        """
        return None


class Mishap(NamedTuple):
    """A way for the shot to lay no marker, such as a misfire, and whom that hits instead."""

    chance: float
    hits: Sequence[str] = ()


class Scatter(NamedTuple):
    """A legal shot, before any dice. The chances of its drifts and mishaps add up to 1."""

    firer: str | None
    marker: Circle
    """Where it is aimed."""
    drifts: Mapping[float, float]
    """The chance of each distance, with 0 for on target. Every direction is as likely."""
    touch: Reading | None = None
    """What counts as under the marker, as for `calls.under`."""
    mishaps: Sequence[Mishap] = ()
    lost_beyond: float | None = None
    """How far off the table its centre may land and still hit. None is any distance."""
    rerolls: bool = False
    """Whether it is rolled again if enemies minus friends covered is less than at the aim."""
    taken_by: Callable[[str], str] | None = None
    """Given a model under the marker, the model of the same unit that takes its hit."""
    leads_on: Callable[[str], bool] = lambda _: False
    """Whether a hit on a model could lead to more hits, as an explosion does."""
    markers: int = 1
    """How many such markers come down, each by its own dice."""
    is_steady: bool = False
    """True if another aim at the same target can change the shot only by changing a call.

    `aim` then skips the check of each point that is nearer to this one than every call's margin.
    """


class ScatteringAction(Action[M]):
    """An action that may fire a round, scattering marker. It gets exact odds of hits, and `aim`."""

    @abstractmethod
    def scatter(self, ref: "Referee[M]") -> Scatter | None:
        """Describe the shot, with no roll or change. None if a Scatter cannot give all its hits."""

    @abstractmethod
    def aimed_at(self, point: Point, enemy: str | None) -> Self | None:
        """A copy that aims at `point`, or None if it cannot. `enemy` is the model there, if any."""
