"""When each thing in a step happens, so that a cause is seen before its effect.

The order is: dice, blows and shots, a marker's drift, its blast, hits, moves, and removals.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from basecontact import sim
from basecontact.render.timing import cues
from basecontact.render.timing.cues import Cue, Effect, Interval, Pace
from basecontact.render.timing.movements import move_timings
from basecontact.rules.log import events
from basecontact.rules.log.state import ModelState, State

# In seconds.
_TUMBLE, _READ_DICE = 0.5, 0.25
_LUNGE, _FLIGHT, _LOB, _BLAST = 0.6, 0.45, 0.6, 0.6
_FLASH, _FALL, _LOSS, _LIFT = 0.35, 0.4, 0.6, 0.6
_STAGGER, _LONGEST_STAGGER = 0.08, 0.4

_REACH = 2.0  # inches between bases, or squares between centres, that a blow can cross

Evidence = Sequence[events.Event]


@dataclass
class Schedule:
    """Times are in seconds from the step's start."""

    begin: float = 0.0
    """The time before this is the camera's."""
    end: float = 0.0
    cues: list[Cue] = field(default_factory=list)
    intervals: dict[int, Interval] = field(default_factory=dict)
    """By the `id` of an event. Any other takes effect at the end."""

    def progress(self, event: events.Event, time: float) -> float | None:
        """From 0 to 1, or None if it has not begun."""
        if time >= self.end:
            return 1.0
        interval = self.intervals.get(id(event))
        return interval.share(time) if interval and time > interval.begin else None

    def playing(self, time: float) -> Iterator[tuple[Effect, float]]:
        """The effects that are under way, and how far along each is."""
        return ((cue.effect, cue.share(time)) for cue in self.cues if cue.begin < time < cue.end)


def schedules_of(
    steps: Sequence[Evidence], opening: State, plan: cues.CameraPlan
) -> list[Schedule]:
    state, schedules = opening.copy(), list[Schedule]()
    for steps_of_action in _by_action(steps):
        action = _Action([event for evidence in steps_of_action for event in evidence])
        for evidence in steps_of_action:
            lead_in = cues.GLIDE * (len(schedules) in plan.glides)
            schedules.append(_Scheduler(state, action, lead_in, plan.close_up).scheduled(evidence))
    return schedules


def _by_action(steps: Sequence[Evidence]) -> list[list[Evidence]]:
    actions: list[list[Evidence]] = []
    for evidence in steps:
        if not actions or any(isinstance(event, events.Declared) for event in evidence):
            actions.append([])
        actions[-1].append(evidence)
    return actions


class _Action:
    """What a step needs to know of the rest of its action."""

    def __init__(self, log: Evidence) -> None:
        declared = next((e.models for e in log if isinstance(e, events.Declared)), ())
        self.actor, self._targets = next(iter(declared), None), declared[1:]
        self.blasts = dict[int, list[sim.Template]]()
        """By the `id` of the event that sets them off: the first hit, or else their landing."""
        self.lobs = set[int]()
        """The events whose blasts are of something fired or thrown."""
        self.places_a_model = any(isinstance(event, events.Placed) for event in log)
        self.struck = dict.fromkeys(event.model for event in log if isinstance(event, events.Hit))
        self.blows = {id(event) for event in self._blows(log)}
        self._find_blasts(log)

    def _blows(self, log: Evidence) -> list[events.Rolled | events.Hit]:
        """With no line or marker to show an attack, its first kind of test stands for it."""
        tries = list[events.Rolled | events.Hit]()
        for event in log:
            match event:
                case events.Traced() | events.MarkerPlaced():
                    if not any(isinstance(each, events.Hit) for each in tries):
                        return []
                    break
                case events.Hit() | events.Rolled(needs=str()) if event.model in self._targets:
                    tries.append(event)
        if tries and isinstance(first := tries[0], events.Rolled):
            return [e for e in tries if isinstance(e, events.Rolled) and e.name == first.name]
        return tries[:1]

    def _find_blasts(self, log: Evidence) -> None:
        lying, is_aimed = dict[int, events.MarkerPlaced | events.MarkerMoved](), False

        def set_off(by: events.Event, template: sim.Template) -> None:
            self.blasts.setdefault(id(by), []).append(template)
            self.lobs.update([id(by)] * is_aimed)

        for event in log:
            match event:
                case events.MarkerPlaced(aiming=True):
                    is_aimed = True
                case events.MarkerPlaced(stays=False):
                    lying[event.marker] = event
                case events.MarkerMoved() if event.marker in lying:
                    lying[event.marker] = event
                case events.MarkerLifted():
                    lying.pop(event.marker, None)
                case events.Hit() if lying:
                    for landed in lying.values():
                        set_off(event, landed.template)
                    lying, is_aimed = {}, False
        for landed in lying.values():
            set_off(landed, landed.template)


class _Scheduler:
    """Makes one step's schedule, and brings `state` to that step's end."""

    def __init__(
        self, state: State, action: _Action, lead_in: float, close_up: events.Called | None
    ) -> None:
        self._state, self._action, self._close_up = state, action, close_up
        self._schedule, self._now = Schedule(lead_in, lead_in), lead_in

    def scheduled(self, evidence: Evidence) -> Schedule:
        self._show(e for e in evidence if isinstance(e, events.Outlined | events.Turned))
        self._show(e for e in evidence if isinstance(e, events.MarkerPlaced) and e.aiming)
        unrolled, rolled = _split_at_dice(evidence)
        self._play(unrolled)
        if any(isinstance(event, events.Rolled) for event in rolled):
            self._cue(cues.Tumble(), _TUMBLE)
            self._wait(_TUMBLE + _READ_DICE)
        self._play(rolled)
        arrivals = {event.model for event in evidence if isinstance(event, events.Placed)}
        for event in evidence:
            if getattr(event, "model", None) in arrivals:
                self._schedule.intervals.pop(id(event), None)
        self._now = self._schedule.end
        for model in sorted(arrivals):
            self._cue(cues.SetDown(self._state.models[model]), _LIFT)
        return self._schedule

    def _play(self, evidence: Evidence) -> None:
        before, after = _split(evidence, events.Moved)
        self._attacks(before)
        self._results(before)
        if after:
            self._moves(after)
            self._attacks(after)
            self._results(after)

    def _attacks(self, evidence: Evidence) -> None:
        self._strikes(evidence)
        self._show(e for e in evidence if isinstance(e, events.MarkerPlaced) and not e.stays)
        drifts = [e for e in evidence if isinstance(e, events.MarkerMoved) and e.distance]
        for drift in drifts:
            seconds = _seconds_to_go(drift.distance) / math.sqrt(len(drifts))
            self._schedule.intervals[id(drift)] = Interval(self._now, self._now + seconds)
            self._wait(seconds)
        if self._close_up and any(event is self._close_up for event in evidence):
            self._now = self._schedule.end
            self._show([self._close_up])
            self._cue(cues.CloseUp(self._close_up), 2 * cues.GLIDE + cues.DWELL)
            self._now = self._schedule.end
        self._blasts(evidence)

    def _strikes(self, evidence: Evidence) -> None:
        """Blows and shots. Several at once are staggered."""
        models, action, lands = self._state.models, self._action, [self._now]
        traces = [event for event in evidence if isinstance(event, events.Traced)]
        has_marker = any(isinstance(event, events.MarkerPlaced) for event in evidence)
        for trace, delay in zip(traces, _staggered(len(traces)), strict=True):
            start, end = map(sim.vector, trace.line)
            striker = self._striker(start, end) if not trace.label else None
            seconds = _LUNGE / 2 if striker else _FLIGHT
            if striker:
                self._cue(cues.Lunge(striker, end), _LUNGE, delay)
            elif not (trace.label and (has_marker or self._state.layout.board)):
                self._cue(cues.Flight(start, end), _FLIGHT, delay)
            lands.append(self._now + delay + seconds)
            self._schedule.intervals[id(trace)] = Interval(
                self._now + delay, lands[-1], cues.STEADY
            )
        victims = (getattr(e, "model", "") for e in evidence if id(e) in action.blows)
        if (victim := models.get(next(victims, ""))) and action.actor in models:
            actor = models[action.actor]
            is_near = sim.clearance(actor.outline.parts, victim.outline).gap <= _REACH
            start, end = actor.outline.centre, victim.outline.centre
            if is_near:
                self._cue(cues.Lunge(actor, end), _LUNGE)
            else:
                self._cue(cues.Flight(start, end), _FLIGHT)
            lands.append(self._now + (_LUNGE / 2 if is_near else _FLIGHT))
        self._wait(max(lands) - self._now)

    def _striker(self, start: sim.Vector, end: sim.Vector) -> ModelState | None:
        """On a board, a line to a nearby square is a blow."""
        if not self._state.layout.board or start.get_distance(end) > _REACH:
            return None
        there = (m for m in self._state.in_play() if m.outline.centre.get_distance(start) < 0.8)
        return next(there, None)

    def _blasts(self, evidence: Evidence) -> None:
        action, models = self._action, self._state.models
        for event in evidence:
            templates = list(dict.fromkeys(action.blasts.get(id(event), ())))
            delays, is_lobbed = _staggered(len(templates)), id(event) in action.lobs
            is_fiery = (is_lobbed or isinstance(event, events.Hit)) and not action.places_a_model
            if templates and is_lobbed and action.actor in models:
                start = models[action.actor].outline.centre
                for template, delay in zip(templates, delays, strict=True):
                    self._cue(cues.Flight(start, sim.vector(template.at), True), _LOB, delay)
                self._wait(_LOB)
            for template, delay in zip(templates, delays, strict=True):
                self._cue(cues.Blast(template, is_fiery), _BLAST, delay)
            self._wait(delays[-1] + _BLAST / 2 if templates else 0)

    def _moves(self, evidence: Evidence) -> None:
        moves = [event for event in evidence if isinstance(event, events.Moved)]
        timings, pace = move_timings(moves), _pace(moves)
        lengths = dict[str, float]()
        for move in moves:
            lengths[move.model] = lengths.get(move.model, 0) + move.distance + abs(move.angle) / 15
        seconds = _seconds_to_go(max(lengths.values()))
        whole = Interval(self._now, self._now + seconds, pace)
        for move in moves:
            interval = self._schedule.intervals[id(move)] = whole.part(*timings[id(move)])
            if move.contact and move.how == "push":
                met = _first_touch(self._state.models[move.model], move, sim.vector(move.contact))
                self._cue(cues.Flash(met), _FLASH, interval.begin - self._now)
            elif move.contact:
                self._cue(cues.Flash(sim.vector(move.contact)), _FLASH, interval.end - self._now)
        if not any(move.contact for move in moves) and not self._state.layout.board:
            for at in _foes_reached(self._state, moves):
                self._cue(cues.Flash(at), _FLASH, seconds)
        for event in evidence:
            if isinstance(event, events.StatusChanged) and event.cue < 1:
                self._status(event, whole.part(event.cue, 1).begin - self._now)
        self._wait(seconds)

    def _results(self, evidence: Evidence) -> None:
        state, hit, lost, removed = self._state, list[sim.Vector](), dict[str, int](), []
        for event in evidence:
            match event:
                case events.Hit():
                    hit.append(state.models[event.model].outline.centre)
                case events.Touched() if not state.layout.board:  # there, it is no collision
                    hit.append(sim.vector(event.contact))
                case events.Damaged():
                    lost[event.model] = lost.get(event.model, 0) + event.lost
                case events.StatusChanged() if id(event) not in self._schedule.intervals:
                    self._status(event, 0)
                case events.Removed():
                    removed.append(event)
            state.apply(event)
        later = events.Hit | events.Damaged | events.Removed | events.Placed
        self._show(event for event in evidence if not isinstance(event, later))
        for at in dict.fromkeys(hit):
            self._cue(cues.Flash(at), _FLASH)
        self._wait(_FLASH * bool(hit))
        self._pass_on([state.models[model] for model in lost])
        self._show(event for event in evidence if isinstance(event, events.Hit | events.Damaged))
        for model in filter(lost.get, lost):
            self._cue(cues.Loss(state.models[model], lost[model]), _LOSS)
        self._wait(_LOSS / 2 * bool(lost and removed))
        for removal, delay in zip(removed, _staggered(len(removed)), strict=True):
            self._cue(cues.Lift(state.models[removal.model]._replace(removed=False)), _LIFT, delay)
            self._show([removal], delay)

    def _pass_on(self, hurt: list[ModelState]) -> None:
        """Link each casualty that was not hit to a member of its unit that was."""
        action, models = self._action, self._state.models
        spared = [models[name] for name in action.struck if name in models]
        spared = [model for model in spared if not model.removed and model not in hurt]
        links = []
        for model in (model for model in hurt if model.id not in action.struck):
            if source := next((m for m in spared if m.unit_id == model.unit_id), None):
                spared = [*(other for other in spared if other is not source), source]
                links.append(cues.Passing(source.outline.centre, model.outline.centre))
        for link in links:
            self._cue(link, _FLIGHT + _LOSS)
        self._wait(_FLIGHT * bool(links))

    def _status(self, change: events.StatusChanged, delay: float) -> None:
        self._show([change], delay)
        if change.status == "prone" and change.model in self._state.models:
            self._cue(cues.Fall(change.model, change.on), _FALL, delay)

    def _show(self, evidence: Iterable[events.Event], delay: float = 0) -> None:
        """Those that have no time yet take effect now."""
        for event in evidence:
            self._schedule.intervals.setdefault(
                id(event), Interval(self._now + delay, self._now + delay)
            )

    def _cue(self, effect: Effect, seconds: float, delay: float = 0) -> None:
        begin = self._now + delay
        self._schedule.cues.append(Cue(effect, begin, begin + seconds))
        self._schedule.end = max(self._schedule.end, begin + seconds)

    def _wait(self, seconds: float) -> None:
        self._now += seconds
        self._schedule.end = max(self._schedule.end, self._now)


def _split(evidence: Evidence, kind: type[events.Event]) -> tuple[Evidence, Evidence]:
    """Before the first of a kind, and from it on."""
    first = next((n for n, event in enumerate(evidence) if isinstance(event, kind)), len(evidence))
    return evidence[:first], evidence[first:]


def _split_at_dice(evidence: Evidence) -> tuple[Evidence, Evidence]:
    """What is over before the dice are thrown, and the rest. A step's moves stay together."""
    parts = _split(evidence, events.Rolled)
    moves = [any(isinstance(event, events.Moved) for event in part) for part in parts]
    is_over = moves[0] or any(isinstance(e, events.Hit | events.Touched) for e in parts[0])
    return parts if is_over and not all(moves) else ((), evidence)


def _first_touch(pushed: ModelState, move: events.Moved, contact: sim.Vector) -> sim.Vector:
    """A push's contact is logged where it ends or, if the base gave way in a curve, begins."""
    places = contact, contact + move.path[0] - move.path[-1]
    return min(places, key=lambda at: abs(sim.clearance(pushed.outline.parts, sim.disc(at)).gap))


def _foes_reached(state: State, moves: list[events.Moved]) -> Iterator[sim.Vector]:
    """Where bases come into contact by choice, as in a charge. The log marks only collisions."""
    after = state.copy()
    for move in moves:
        after.apply(move)
    for name in dict.fromkeys(move.model for move in moves):
        mover = after.models[name]
        for foe in filter(mover.is_enemy_of, after.in_play()):
            sizes = (math.hypot(model.base.width, model.base.depth) for model in (mover, foe))
            if math.dist(mover.at, foe.at) > sum(sizes):
                continue
            was, now = (
                sim.clearance(m.outline.parts, foe.outline) for m in (state.models[name], mover)
            )
            if now.gap <= sim.TYPED_CONTACT < was.gap:
                yield sim.vector(now.line[0])


def _staggered(count: int) -> list[float]:
    return [n * min(_STAGGER, _LONGEST_STAGGER / count) for n in range(count)]


def _seconds_to_go(inches: float) -> float:
    return min(0.6 + 0.2 * inches, 2.0)


def _pace(moves: list[events.Moved]) -> Pace:
    """A slide is a throw. If something stops it, it still has speed when it does."""
    lead = moves[0]
    if lead.how != "slide" or lead.pivot is not None:
        return cues.SMOOTH
    full = math.dist(lead.path[0], lead.short_of or lead.path[-1])
    return cues.slowing(min(max(lead.distance / full, 0.1), 1) if full else 1)
