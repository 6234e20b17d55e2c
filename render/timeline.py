"""When each step of a ruling is shown, and how far along everything is at any instant."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from basecontact.rules import events
from basecontact.rules.ruling import Ruling, Step
from basecontact.rules.state import State
from basecontact.sim import Point, Vector, vector

_LEAD_IN = 0.5
_MOTION = 1.5
_SHORTEST_HOLD = 1.0
_HOLD_PER_LETTER = 0.022
_VERDICT_HOLD = 5.0
_MOST_PUSHES = 8


@dataclass(frozen=True)
class Beat:
    """One caption's time on screen."""

    captions: tuple[str, ...]
    evidence: tuple[events.Event, ...]
    dice: list[list[events.Rolled]]
    action: int | None
    """None for the verdict, which shows every action at once."""

    @property
    def motion(self) -> tuple[float, float]:
        """When, from the beat's start, things begin and cease to move."""
        moves = any(isinstance(e, events.Moved | events.MarkerMoved) for e in self.evidence)
        return (_LEAD_IN, _LEAD_IN + _MOTION) if moves else (0.0, 0.0)

    @property
    def seconds(self) -> float:
        if self.action is None:
            return _VERDICT_HOLD
        hold = _SHORTEST_HOLD + _HOLD_PER_LETTER * min(len(self.captions[0]), 160)
        return self.motion[1] + hold


@dataclass(frozen=True)
class Moment:
    state: State
    """After all that has finished. A base on the move is still where it began."""
    shown: list[tuple[events.Event, float]]
    """The events to mark on the table, each with how far along it is, from 0 to 1."""
    whole: list[events.Event]
    """All that will have been marked by the end of the action."""
    cleared: frozenset[str] = frozenset()
    """Models that were removed too long ago to be drawn."""

    @cached_property
    def moving(self) -> dict[str, Point]:
        """Where each base on the move has got to."""
        return {
            event.model: travelled(event.path, progress)[-1]
            for event, progress in self.shown
            if isinstance(event, events.Moved) and progress < 1
        }

    @cached_property
    def marked(self) -> list[tuple[events.Event, float]]:
        """What is shown, less the pushes when there are too many to mark each."""
        if sum(map(_is_push, self.whole)) <= _MOST_PUSHES:
            return self.shown
        return [(event, done) for event, done in self.shown if not _is_push(event)]

    def position(self, model: str) -> Point:
        return self.moving.get(model, self.state.models[model].at)


class Timeline:
    def __init__(self, ruling: Ruling) -> None:
        self._opening = [event for event in ruling.events if event.action == 0]
        self.beats = [beat for step in ruling.steps for beat in _beats(step)]
        dice: list[list[events.Rolled]] = []
        for rolls in (rolls for step in ruling.steps for rolls in step.dice):
            if dice and _is_same_test(dice[-1][0], rolls[0]):
                dice[-1] = dice[-1] + rolls
            else:
                dice.append(rolls)
        self.beats.append(Beat(tuple(ruling.verdicts or [ruling.outcome]), (), dice, None))
        *self.starts, self.seconds = accumulate((b.seconds for b in self.beats), initial=0.0)

    def beat_at(self, time: float) -> int:
        return max(bisect_right(self.starts, time) - 1, 0)

    def at(self, time: float) -> Moment:
        place = self.beat_at(time)
        beat, (begin, end) = self.beats[place], self.beats[place].motion
        progress = (time - self.starts[place] - begin) / (end - begin) if end else 1.0
        eased = _eased(min(max(progress, 0.0), 1.0))
        begun = [(event, 1.0) for earlier in self.beats[:place] for event in earlier.evidence]
        begun += [(e, p) for e in beat.evidence if (p := _progress(e, eased)) is not None]
        state = State([*self._opening, *(event for event, done in begun if done == 1)])
        shown = [(event, done) for event, done in begun if beat.action in (None, event.action)]
        whole = [e for b in self.beats if beat.action in (None, b.action) for e in b.evidence]
        return Moment(state, shown, whole)


def travelled(path: tuple[Point, ...], share: float) -> list[Vector]:
    """The first part of a path, by length."""
    points = [vector(point) for point in path]
    left = share * sum(a.get_distance(b) for a, b in pairwise(points))
    for place, (a, b) in enumerate(pairwise(points), 1):
        if left < (length := a.get_distance(b)):
            return [*points[:place], a.interpolate_to(b, left / length)]
        left -= length
    return points


def _beats(step: Step) -> list[Beat]:
    beats, evidence, action = [], step.evidence, step.said.action
    if evidence and isinstance(evidence[0], events.Declared):
        beats.append(Beat((evidence[0].caption,), evidence[:1], [], action))
        evidence = evidence[1:]
    if evidence or not isinstance(step.said, events.Concluded):
        beats.append(Beat((step.said.caption,), evidence, step.dice, action))
    return beats


def _is_push(event: events.Event) -> bool:
    return isinstance(event, events.Moved) and event.how == "push"


def _is_same_test(one: events.Rolled, other: events.Rolled) -> bool:
    alike = (one.action, one.name, one.needs) == (other.action, other.name, other.needs)
    return alike and one.needs is not None


def _eased(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def _progress(event: events.Event, motion: float) -> float | None:
    """How far along an event is when its step's motion is; None if it has not begun."""
    if motion >= 1:
        return 1.0
    match event:
        case events.Moved(cue=cue):
            return (motion - cue) / (1 - cue) if motion > cue else None
        case events.MarkerMoved():
            return motion or None
        case events.StatusChanged(cue=cue):
            return 1.0 if motion > cue else None
        case events.MarkerPlaced(stays=False) | events.Traced() | events.Outlined():
            return 1.0
        case events.Turned() | events.Spent():
            return 1.0
    return None
