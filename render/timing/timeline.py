"""When each step of a ruling is shown, and how far along everything is at any instant."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate

from basecontact.render.timing.beats import (
    Beat,
    beats_of,
    deciding_call,
    is_carried,
    is_push,
    spans_shown,
    verdict_beat,
)
from basecontact.render.timing.cues import CameraPlan, Effect
from basecontact.render.timing.movements import Movement, movements_of, part_way
from basecontact.render.timing.schedule import schedules_of
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.log.state import ModelState, State
from basecontact.sim import Point

_MOST_PUSHES = 8
_IN_A_SQUARE = 0.5


@dataclass(frozen=True)
class Moment:
    state: State
    """After all that has finished. A base on the move is still where it began."""
    shown: list[tuple[events.Event, float]]
    """The events to mark on the table, each with how far along it is, from 0 to 1."""
    whole: list[events.Event]
    """Every event that is marked before the table's marks are next cleared."""
    cleared: frozenset[str] = frozenset()
    """Models that were removed too long ago to be drawn."""
    deciding_call: events.Called | None = None
    """The close call that decides the verdict."""
    movement_of: Mapping[int, Movement] = field(default_factory=dict)
    """By the `id` of a move."""
    effects: Sequence[tuple[Effect, float]] = ()
    """Those under way, each with how far along it is."""

    @cached_property
    def moving(self) -> dict[str, ModelState]:
        """Each model on the move, as far as it has got."""
        return {
            event.model: part_way(self.state.models[event.model], event, progress)
            for event, progress in self.shown
            if isinstance(event, events.Moved) and progress < 1
        }

    @cached_property
    def movements(self) -> list[tuple[Movement, float]]:
        """The marked moves, with a unit's as one, and how far along each is."""
        moves = ((e, done) for e, done in self.marked if isinstance(e, events.Moved))
        return list({self.movement_of[id(move)]: done for move, done in moves}.items())

    @cached_property
    def marked(self) -> list[tuple[events.Event, float]]:
        """What is shown, less riders' moves, and pushes when there are too many to mark each."""
        is_crowded = sum(map(is_push, self.whole)) > _MOST_PUSHES
        shown = ((event, done) for event, done in self.shown if not is_carried(event))
        return [(event, done) for event, done in shown if not (is_crowded and is_push(event))]

    def posed(self, model: str) -> ModelState:
        return self.moving.get(model) or self.state.models[model]

    def position(self, model: str) -> Point:
        return self.posed(model).at


class Timeline:
    """An action's marks build up, and the verdict shows them all, unless there would be too many.

    Then each move or blow is cleared as the next begins, and the verdict keeps only the last few.
    """

    def __init__(
        self, ruling: Ruling, plan: CameraPlan | None = None, reduced_motion: bool = False
    ) -> None:
        """With `reduced_motion`, each beat is at rest from its start."""
        self._states = [State(event for event in ruling.events if event.action == 0)]
        self.beats = [beat for step in ruling.steps for beat in beats_of(step)]
        self._movements = movements_of(ruling.events)
        self._is_on_board = ruling.state.layout.board is not None
        self._spans = spans_shown(self.beats, self._is_on_board)
        self.deciding_call = deciding_call(ruling)
        if self.beats and self.beats[-1].captions[0] in ruling.verdicts:
            self.beats[-1] = replace(self.beats[-1], is_said_again=True)
        self.beats.append(verdict_beat(ruling, self.beats[self._spans[-1]]))
        if not reduced_motion:
            steps = [beat.evidence for beat in self.beats]
            schedules = schedules_of(steps, self._states[0], plan or CameraPlan())
            self.beats = [
                replace(b, schedule=s) for b, s in zip(self.beats, schedules, strict=True)
            ]
        *self.starts, self.seconds = accumulate((b.seconds for b in self.beats), initial=0.0)

    def beat_at(self, time: float) -> int:
        return max(bisect_right(self.starts, time) - 1, 0)

    def last_with(self, beat: int) -> int:
        """The last beat whose marks are shown along with this one's."""
        return max(self._spans[beat].stop - 1, beat)

    @property
    def last(self) -> Moment:
        return self.at(self.seconds)

    def at(self, time: float) -> Moment:
        place = self.beat_at(time)
        beat, elapsed = self.beats[place], time - self.starts[place]
        span = self._spans[place]
        begun = [(event, 1.0) for event in _evidence(self.beats[span.start : place])]
        shares = ((event, beat.schedule.progress(event, elapsed)) for event in beat.evidence)
        begun += ((event, done) for event, done in shares if done is not None)
        state = self._state_before(span.start).copy()
        for event, done in begun:
            if done == 1:
                state.apply(event)
        whole, effects = _evidence(self.beats[span]), [*beat.schedule.playing(elapsed)]
        if not self._is_on_board:
            return Moment(
                state, begun, whole, frozenset(), self.deciding_call, self._movements, effects
            )
        cleared = _dead_of_past_turns(_evidence(self.beats[: span.start]))
        return Moment(
            state, _uncluttered(begun, state), whole, cleared, None, self._movements, effects
        )

    def _state_before(self, beat: int) -> State:
        for done in self.beats[len(self._states) - 1 : beat]:
            self._states.append(state := self._states[-1].copy())
            for event in done.evidence:
                state.apply(event)
        return self._states[beat]


def _evidence(beats: list[Beat]) -> list[events.Event]:
    return [event for beat in beats for event in beat.evidence]


def _uncluttered(
    begun: list[tuple[events.Event, float]], state: State
) -> list[tuple[events.Event, float]]:
    """Keep only the last outline, and drop marks that a later move would make misleading."""
    outlines = [event for event, _ in begun if isinstance(event, events.Outlined)]
    stood_on = {model.at for model in state.in_play()}
    buried = {m.id for m in state.models.values() if m.removed and m.at in stood_on}

    moves = [
        (n, e) for n, (e, done) in enumerate(begun) if isinstance(e, events.Moved) and done == 1
    ]

    def is_stale(place: int, event: events.Event) -> bool:
        later = (move for n, move in moves if n > place)
        if isinstance(event, events.Touched):
            return any(move.model == event.model for move in later)
        if isinstance(event, events.Traced):
            return any(math.dist(move.path[-1], event.line[1]) < _IN_A_SQUARE for move in later)
        if isinstance(event, events.Outlined):
            return event is not outlines[-1]
        return isinstance(event, events.Hit) and event.model in buried

    return [mark for place, mark in enumerate(begun) if not is_stale(place, mark[0])]


def _dead_of_past_turns(past: list[events.Event]) -> frozenset[str]:
    ends = [place for place, event in enumerate(past) if isinstance(event, events.TurnEnded)]
    earlier = past[: max(ends, default=0)]
    return frozenset(event.model for event in earlier if isinstance(event, events.Removed))


def numbers_of_beats(ruling: Ruling, timeline: Timeline) -> list[int | None]:
    """An action's declaration, its conclusion and the verdict have no number."""
    beats, steps = defaultdict(list), defaultdict(list)
    for place, beat in enumerate(timeline.beats):
        beats[beat.action].append(place)
    for number, step in enumerate(ruling.numbered_steps, 1):
        steps[step.said.action].append(number)
    numbers: dict[int, int] = {}
    for action, numbered in steps.items():
        # An action that has nothing to show has only the beat that declares it.
        numbers.update(zip(beats[action][1:] or beats[action], numbered, strict=False))
    return [numbers.get(place) for place in range(len(timeline.beats))]


def names_of_beats(ruling: Ruling, timeline: Timeline) -> list[str]:
    return [
        f"Step {number}" if number else f"Action {beat.action}" if beat.action else "Verdict"
        for beat, number in zip(timeline.beats, numbers_of_beats(ruling, timeline), strict=True)
    ]


def at_rest(timeline: Timeline, beat: int) -> float:
    """The time just after a beat's motion ends."""
    return timeline.starts[beat] + timeline.beats[beat].schedule.end + 1e-9


def frame_times(timeline: Timeline, interval: float = 0.05, most_moving: int = 200) -> list[float]:
    """The time of each frame: one per pause, and many per motion. A long ruling gets fewer."""
    moving = sum(beat.schedule.end for beat in timeline.beats)
    interval, times = max(interval, moving / most_moving), []
    for place, beat in enumerate(timeline.beats):
        seconds = beat.schedule.end
        frames = max(round(seconds / interval), 1) if seconds else 0
        times.append(timeline.starts[place])
        last = at_rest(timeline, place)
        times += (last - seconds * left / frames for left in reversed(range(frames)))
    return times
