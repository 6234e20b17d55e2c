"""When each step of a ruling is shown, and how far along everything is at any instant."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, pairwise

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

    @property
    def motion(self) -> tuple[float, float]:
        """When, from the beat's start, things begin and cease to move."""
        moves = any(isinstance(e, events.Moved | events.MarkerMoved) for e in self.evidence)
        return (_LEAD_IN, _LEAD_IN + _MOTION) if moves else (0.0, 0.0)

    @cached_property
    def arrows(self) -> int:
        drawn = (e for e in self.evidence if isinstance(e, events.Moved | events.Traced))
        return sum(not (_is_push(event) or _is_carried(event)) for event in drawn)

    @cached_property
    def ends_turn(self) -> bool:
        return any(isinstance(event, events.TurnEnded) for event in self.evidence)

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
    """All that will have been marked before the table is next wiped."""
    cleared: frozenset[str] = frozenset()
    """Models that were removed too long ago to be drawn."""
    doubted: events.Called | None = None
    """The close call on which the verdict turns."""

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
        """What is shown, less riders' moves, and pushes when there are too many to mark each."""
        is_crowded = sum(map(_is_push, self.whole)) > _MOST_PUSHES
        shown = ((event, done) for event, done in self.shown if not _is_carried(event))
        return [(event, done) for event, done in shown if not (is_crowded and _is_push(event))]

    def position(self, model: str) -> Point:
        return self.moving.get(model, self.state.models[model].at)


class Timeline:
    """An action's marks build up, and the verdict shows them all, unless that would be a tangle.

    Then each move or blow is wiped as the next begins, and the verdict keeps only the last few.
    """

    def __init__(self, ruling: Ruling) -> None:
        self._opening = [event for event in ruling.events if event.action == 0]
        self.beats = [beat for step in ruling.steps for beat in _beats(step)]
        self._is_on_board = ruling.state.layout.board is not None
        self._spans = self._spans_shown()
        calls, weighed = ruling.every(events.Called), ruling.every(events.Reconsidered)
        self._doubted = next((calls[each.call] for each in weighed if each.matters), None)
        dice: list[list[events.Rolled]] = []
        for rolls in (rolls for beat in self.beats[self._spans[-1]] for rolls in beat.dice):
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
        span = self._spans[place]
        wiped = _evidence(self.beats[: span.start])
        begun = [(event, 1.0) for event in _evidence(self.beats[span.start : place])]
        begun += _under_way(beat.evidence, eased)
        state = State([*self._opening, *wiped, *(event for event, done in begun if done == 1)])
        whole = _evidence(self.beats[span])
        if not self._is_on_board:
            return Moment(state, begun, whole, doubted=self._doubted)
        return Moment(state, _uncluttered(begun, state), whole, _dead_of_past_turns(wiped))

    def _spans_shown(self) -> list[slice]:
        """For each beat, and then for the verdict, the beats that are marked along with it."""
        spans: list[slice] = []
        is_tangled = self._is_on_board and self._is_long(self.beats)
        for _, group in groupby(self.beats, key=lambda beat: beat.action):
            beats, first = list(group), len(spans)
            wipes = _wipes(beats) if self._is_long(beats) else []
            is_tangled |= bool(wipes)
            for start, end in pairwise([0, *wipes, len(beats)]):
                spans += [slice(first + start, first + end)] * (end - start)
        return [*spans, slice(_closing(self.beats) if is_tangled else 0, len(self.beats))]

    def _is_long(self, beats: list[Beat]) -> bool:
        arrows = sum(beat.arrows for beat in beats)
        if sum(beat.ends_turn for beat in beats) > 1:
            return arrows > _CLOSING_ARROWS
        return self._is_on_board and arrows > _MOST_ARROWS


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


def _evidence(beats: list[Beat]) -> list[events.Event]:
    return [event for beat in beats for event in beat.evidence]


def _wipes(beats: list[Beat]) -> list[int]:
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


def _uncluttered(
    begun: list[tuple[events.Event, float]], state: State
) -> list[tuple[events.Event, float]]:
    """Squares get reused: keep one outline, and no hit on the dead who lie under the living."""
    outlines = [event for event, _ in begun if isinstance(event, events.Outlined)]
    stood_on = {model.at for model in state.in_play()}
    buried = {m.id for m in state.models.values() if m.removed and m.at in stood_on}

    def is_stale(event: events.Event) -> bool:
        if isinstance(event, events.Outlined):
            return event is not outlines[-1]
        return isinstance(event, events.Hit) and event.model in buried

    return [(event, done) for event, done in begun if not is_stale(event)]


def _dead_of_past_turns(past: list[events.Event]) -> frozenset[str]:
    ends = [place for place, event in enumerate(past) if isinstance(event, events.TurnEnded)]
    earlier = past[: max(ends, default=0)]
    return frozenset(event.model for event in earlier if isinstance(event, events.Removed))


def _is_carried(event: events.Event) -> bool:
    return isinstance(event, events.Moved) and event.how == "carried"


def _is_push(event: events.Event) -> bool:
    return isinstance(event, events.Moved) and event.how == "push"


def _is_same_test(one: events.Rolled, other: events.Rolled) -> bool:
    alike = (one.action, one.name, one.needs) == (other.action, other.name, other.needs)
    return alike and one.needs is not None


def _eased(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def _under_way(
    evidence: tuple[events.Event, ...], motion: float
) -> list[tuple[events.Event, float]]:
    """A model is set down once the motion is over, and nothing can befall it before."""
    to_come = {e.model for e in evidence if isinstance(e, events.Placed) and motion < 1}
    present = (event for event in evidence if getattr(event, "model", None) not in to_come)
    return [(event, done) for event in present if (done := _progress(event, motion)) is not None]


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
