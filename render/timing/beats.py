"""A ruling as a list of beats, one per caption, and which beats' marks are shown together."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise

from basecontact.render.timing.schedule import Schedule
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling, Step

_SHORTEST_REST = 0.35  # seconds
_GLANCE, _READ_A_LETTER = 0.6, 0.02
_VERDICT_HOLD = 3.5
_MOST_ARROWS = 8
_CLOSING_ARROWS = 3


@dataclass(frozen=True)
class Beat:
    """One caption's time on screen."""

    captions: tuple[str, ...]
    evidence: tuple[events.Event, ...]
    dice: list[list[events.Rolled]]
    action: int | None
    """None for the verdict, which shows every action at once."""
    schedule: Schedule = field(default_factory=Schedule)
    is_said_again: bool = False
    """Whether the verdict follows at once, and repeats its caption."""

    @cached_property
    def arrows(self) -> int:
        drawn = (e for e in self.evidence if isinstance(e, events.Moved | events.Traced))
        own = (event for event in drawn if not (is_push(event) or is_carried(event)))
        return len({getattr(event, "body", None) or id(event) for event in own})

    @cached_property
    def ends_turn(self) -> bool:
        return any(isinstance(event, events.TurnEnded) for event in self.evidence)

    @property
    def seconds(self) -> float:
        """A caption is read while things move, so only a long one is waited for."""
        if self.action is None:
            return self.schedule.end + _VERDICT_HOLD
        reading = _GLANCE + _READ_A_LETTER * min(len(self.captions[0]), 160)
        return max(self.schedule.end + _SHORTEST_REST, 0 if self.is_said_again else reading)


def beats_of(step: Step) -> list[Beat]:
    beats, evidence, action = [], step.evidence, step.said.action
    if evidence and isinstance(evidence[0], events.Declared):
        beats.append(Beat((evidence[0].caption,), evidence[:1], [], action))
        evidence = evidence[1:]
    if evidence or not isinstance(step.said, events.Concluded):
        beats.append(Beat((step.said.caption,), evidence, step.dice, action))
    return beats


def verdict_beat(ruling: Ruling, shown: list[Beat]) -> Beat:
    """The last beat. It shows the dice of the `shown` beats, with equal tests grouped."""
    dice: list[list[events.Rolled]] = []
    for rolls in (rolls for beat in shown for rolls in beat.dice):
        if dice and _is_same_test(dice[-1][0], rolls[0]):
            dice[-1] = dice[-1] + rolls
        else:
            dice.append(rolls)
    return Beat(tuple(ruling.verdicts or [ruling.outcome]), (), dice, None)


def deciding_call(ruling: Ruling) -> events.Called | None:
    """The close call that decides the verdict."""
    calls, weighed = ruling.every(events.Called), ruling.every(events.Reconsidered)
    return next((calls[each.call] for each in weighed if each.matters), None)


def spans_shown(every: list[Beat], is_on_board: bool) -> list[slice]:
    """For each beat, and then for the verdict, the beats that are marked along with it."""
    spans: list[slice] = []
    is_crowded = is_on_board and _is_long(every, is_on_board)
    is_crowded |= len({beat.action for beat in every if beat.arrows}) > _MOST_ARROWS
    for _, group in groupby(every, key=lambda beat: beat.action):
        beats, first = list(group), len(spans)
        clears = _clears(beats) if _is_long(beats, is_on_board) else []
        is_crowded |= bool(clears)
        for start, end in pairwise([0, *clears, len(beats)]):
            spans += [slice(first + start, first + end)] * (end - start)
    return [*spans, slice(_closing(every) if is_crowded else 0, len(every))]


def _is_long(beats: list[Beat], is_on_board: bool) -> bool:
    arrows = sum(beat.arrows for beat in beats)
    if sum(beat.ends_turn for beat in beats) > 1:
        return arrows > _CLOSING_ARROWS
    return is_on_board and arrows > _MOST_ARROWS


def _clears(beats: list[Beat]) -> list[int]:
    """The beats that start on a clean table."""
    pairs = enumerate(pairwise(beats), 1)
    return [place for place, (before, beat) in pairs if beat.arrows or before.ends_turn]


def _closing(beats: list[Beat]) -> int:
    """Where the last few moves and blows begin, going no further back than their turn."""
    start, arrows = len(beats), 0
    for place, beat in reversed(list(enumerate(beats))):
        if arrows and (beat.ends_turn or arrows + beat.arrows > _CLOSING_ARROWS):
            break
        if beat.arrows:
            start, arrows = place, arrows + beat.arrows
    return start


def is_carried(event: events.Event) -> bool:
    return isinstance(event, events.Moved) and event.how == "carried"


def is_push(event: events.Event) -> bool:
    return isinstance(event, events.Moved) and event.how == "push"


def _is_same_test(one: events.Rolled, other: events.Rolled) -> bool:
    alike = (one.action, one.name, one.needs) == (other.action, other.name, other.needs)
    return alike and one.needs is not None
