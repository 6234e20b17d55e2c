"""A ruling: the event log, and the ways of reading it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.events import Called
from basecontact.rules.log.state import State
from basecontact.rules.rule import Provenance
from basecontact.sim import Point

FORMAT = 1

E = TypeVar("E", bound=events.Event)

_DECIMALS = 9
_MOST_WARNINGS = 3  # beside a verdict
_CALL_FIELDS = (
    "question", "action", "model", "answer", "margin", "error", "close", "overruled", "caption",
)  # fmt: skip


@dataclass(frozen=True)
class Citation:
    heading: str
    provenance: Provenance


@dataclass(frozen=True)
class Doubt:
    """Why a ruling may be wrong, for how its position was measured."""

    certainty: float
    """The chance that the outcome is the same on the real table."""
    means: str
    """What it was measured with, like `a tape`."""
    call: int | None
    """The place among the calls of the one that decides it, if it was made."""
    otherwise: str
    """The likeliest other outcome."""
    measurement: str
    """What would settle it, if one measurement can."""
    line: events.Segment | None
    """Where that tape would lie."""
    model: str | None
    places: tuple[Point, ...]
    """Where that model may really stand."""


@dataclass(frozen=True)
class Backdrop:
    """The photograph, straightened to lie under a picture of the table."""

    jpeg: bytes = field(repr=False)
    corners: tuple[Point, Point]
    """Its south-west and north-east, in inches."""
    surround: tuple[int, int, int]
    """The colour of all that it does not show."""


class Step(NamedTuple):
    """One thing that the referee says, with the events behind it."""

    evidence: tuple[events.Event, ...]
    said: events.Explained | events.Refused | events.Concluded

    @property
    def dice(self) -> list[list[events.Rolled]]:
        """Its rolls, with those of one name that needed the same put together."""
        alike: dict[tuple[str, str | None], list[events.Rolled]] = {}
        for event in self.evidence:
            if isinstance(event, events.Rolled):
                alike.setdefault((event.name, event.needs), []).append(event)
        return list(alike.values())


@dataclass(frozen=True)
class Ruling:
    game: str
    edition: str
    title: str
    seed: int
    events: tuple[events.Event, ...]
    rules: Mapping[str, Citation]
    unused: tuple[str, ...] = ()
    """Scripted dice, choices and calls that nothing asked for."""
    uncertainty: Doubt | None = None
    backdrop: Backdrop | None = None
    """Only while it is drawn: it is never saved."""
    no_backdrop: str = ""
    """Why its photograph cannot be drawn."""

    @property
    def certainty(self) -> float:
        """The chance that the outcome is the same with each measurement moved within its error."""
        return self.uncertainty.certainty if self.uncertainty else 1.0

    def every(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    @cached_property
    def start(self) -> State:
        """The position before the first action."""
        return State(event for event in self.events if event.action == 0)

    @cached_property
    def state(self) -> State:
        """The final position."""
        return State(self.events)

    @cached_property
    def steps(self) -> list[Step]:
        steps = []
        evidence: list[events.Event] = []
        for event in self.events:
            if isinstance(event, events.Explained | events.Refused | events.Concluded):
                steps.append(Step(tuple(evidence), event))
                evidence = []
            elif event.action:
                evidence.append(event)
        return steps

    @cached_property
    def numbered_steps(self) -> list[Step]:
        """The steps that are counted from 1, on through the actions, wherever a ruling is shown.

        An action's conclusion only repeats the verdict, so it counts only if it is all there is.
        """
        explained = {event.action for event in self.every(events.Explained)}
        return [
            step
            for step in self.steps
            if not (isinstance(step.said, events.Concluded) and step.said.action in explained)
        ]

    @property
    def verdicts(self) -> list[str]:
        """One sentence for each action."""
        ends = (step.said for step in self.steps if not isinstance(step.said, events.Explained))
        return [end.caption for end in ends]

    @property
    def outcome(self) -> str:
        return " ".join(self.verdicts) or "Nothing happens: there are no actions."

    @property
    def verdict(self) -> str:
        """The outcome, after any call that is too close for a tape."""
        if not (doubt := self.doubt):
            return self.outcome
        return " ".join(filter(None, (doubt[0], f"As measured: {self.outcome}", doubt[1])))

    @property
    def doubt(self) -> tuple[str, str] | None:
        """The close call that matters most, and what would happen if it went the other way."""
        if self.uncertainty:
            return self._unsure(self.uncertainty)
        if not (close := self.close_calls):
            return None
        weighed, calls = self.every(events.Reconsidered), self.every(events.Called)
        call, otherwise = min(close, key=lambda call: round(call.margin, 6)), ""
        if telling := next((each for each in weighed if each.matters), None):
            call, otherwise = calls[telling.call], telling.caption
        elif len(weighed) == len(close):
            otherwise = weighed[0].caption
        more = f" ({len(close)} close calls in all.)" if close[1:] else ""
        return f"Too close for a tape: {call.caption}{more}", otherwise

    def _unsure(self, doubt: Doubt) -> tuple[str, str]:
        cause = "." if doubt.call is None else f": {self.every(events.Called)[doubt.call].caption}"
        sure = f"The outcome is {min(doubt.certainty, 0.99):.0%} sure."
        settle = f" To settle it, {doubt.measurement}." if doubt.measurement else ""
        return (
            f"Too close for {doubt.means}{cause} {sure}",
            f"The other way: {doubt.otherwise}{settle}",
        )

    @property
    def close_calls(self) -> list[Called]:
        """Those that the scenario has not already settled by overruling them."""
        return [call for call in self.every(events.Called) if call.close and not call.overruled]

    @property
    def assumptions(self) -> list[str]:
        return [assumed.caption for assumed in self.every(events.Assumed)]

    @property
    def caveats(self) -> list[str]:
        """The warnings to show wherever the verdict is shown."""
        overruled = [call for call in self.every(events.Called) if call.overruled]
        rolled = sum(not roll.scripted for roll in self.every(events.Rolled))
        caveats = [self.no_backdrop] if self.no_backdrop else []
        if overruled:
            caveats.append(f"The scenario overrules {words.count(len(overruled), 'measurement')}.")
        if rolled:
            were = "roll was" if rolled == 1 else "rolls were"
            caveats.append(f"{rolled} {were} not given, and came from seed {self.seed}.")
        warned = [warning.caption for warning in self.every(events.Warned)]
        caveats += warned[:_MOST_WARNINGS]
        if warned[_MOST_WARNINGS:]:
            caveats[-1] += f" ({len(warned)} warnings in all.)"
        return [*caveats, *self.unused[:1]]

    @property
    def warnings(self) -> list[str]:
        return [*(warned.caption for warned in self.every(events.Warned)), *self.unused]

    def to_dict(self) -> dict[str, Any]:
        """The ruling as JSON data. The same input gives the same bytes."""
        log = [{"type": event.type, **_plain(event)} for event in self.events]
        calls = (event for event in log if event["type"] == "called")
        return {
            "format": FORMAT,
            "game": self.game,
            "edition": self.edition,
            "title": self.title,
            "seed": self.seed,
            "verdict": self.verdict,
            "certainty": _plain(self.certainty),
            "uncertainty": _plain(self.uncertainty),
            "models": {
                model.id: {
                    "at": _plain(model.at),
                    "facing": _plain(model.facing) % 360,  # turns may add up to just under it
                    "health": model.health,
                    "removed": model.removed,
                    "status": sorted(model.status),
                    "counters": dict(model.counters),
                }
                for model in self.state.models.values()
            },
            "events": log,
            "calls": [{name: call[name] for name in _CALL_FIELDS} for call in calls],
            "markers": [
                {"rule": marker.rule, "at": _plain(marker.template.at)}
                for marker in self.state.markers.values()
            ],
            "readings": {read.reading: read.option for read in self.every(events.Consulted)},
            "assumptions": self.assumptions,
            "warnings": self.warnings,
            "rules": _plain(self.rules),
        }


def is_saved_ruling(data: object) -> bool:
    return isinstance(data, Mapping) and "events" in data and "verdict" in data


def _plain(value: object) -> Any:
    if isinstance(value, float):
        return round(value, _DECIMALS) + 0.0  # adding zero turns -0.0 into 0.0
    if isinstance(value, events.Photograph):  # its matrix needs every digit
        return {"file": value.file, "to_table": [float(f"{n:.10g}") for n in value.to_table]}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if is_dataclass(value):
        return {each.name: _plain(getattr(value, each.name)) for each in fields(value)}
    return value
