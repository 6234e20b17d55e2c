"""Steps in which the learner makes an action by hand, with a drag."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from basecontact import sim
from basecontact.editing import actions
from basecontact.editing.draft import Draft
from basecontact.files.parsing import at
from basecontact.lessons import goals, reasons
from basecontact.lessons.facts import HIT, REMOVED, WOUNDED, Fact
from basecontact.lessons.lesson import Step, Table
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.log.state import ModelState
from basecontact.rules.problems import Mistake, ScenarioError

Action = dict[str, Any]

GOES_ON = "The lesson goes on from a slightly different choice, so that its next steps hold."

_AIMS = "aim", "path", "to", "target"
"""A drag gives the first of these that the action has."""
_DOERS = "by", "model"


class Attempt(NamedTuple):
    action: Action
    ruling: Ruling
    faults: list[str]
    """Why it is illegal, or does not meet the goal."""


class Turn:
    """The action that a `play` step leaves to the learner."""

    def __init__(self, step: Step, sequel: Step | None = None) -> None:
        """`sequel` is the step after it. Raises a Mistake if no drag could make the action."""
        assert step.teaching.play
        self._task, self._table = step.teaching.play, step.tables[0]
        written = self._table.actions[self._table.played]
        self._written = {words.fold(key): value for key, value in written.items()}
        self._key = next((key for key in _AIMS if key in self._written), "")
        self.doer = _doer(self._table)
        """The model or unit that acts."""
        if not (self.doer and self._key):
            fix = "Begin `then` with one that has `by` or `model`, and aim, path, to or target."
            raise Mistake("no drag can make this action", fix)
        self.actors = self._table.ruling.start.members(self.doer)
        if not self.actors:
            fix = "Bring it on in an earlier step, or leave out `play`."
            raise Mistake(f"{self.doer} is not on the table to be dragged", fix)
        goes_on = sequel and sequel.teaching.play and _doer(sequel.tables[0]) == self.doer
        self._sequel = sequel.tables[0] if sequel and goes_on else None

    @property
    def is_move(self) -> bool:
        return self._key in ("to", "path")

    @property
    def middle(self) -> sim.Vector:
        """Of the models that act."""
        models = self._table.ruling.start.models
        return sum((sim.vector(models[m].at) for m in self.actors), sim.ORIGIN) / len(self.actors)

    @property
    def middle_model(self) -> ModelState:
        models, middle = self._table.ruling.start.models, self.middle
        return min((models[m] for m in self.actors), key=lambda m: middle.get_distance(m.at))

    @property
    def destination(self) -> str:
        ends = {"aim": "the point to aim at", "target": "the target"}
        return ends.get(self._key, "where it is to go")

    @property
    def instruction(self) -> str:
        return f"Drag from {self.doer} to {self.destination}."

    def attempt(self, actor: str, start: sim.Vector, end: sim.Vector) -> Attempt | None:
        """The best action that a drag could mean, or None if it means none."""
        attempts = []
        for aim in self._aims(actor, start, end):
            with suppress(ScenarioError):  # such as a target that this action cannot name
                attempts.append(self._judged({**self._written, self._key: aim}))
        return min(attempts, key=lambda attempt: bool(attempt.faults), default=None)

    def _aims(self, actor: str, start: sim.Vector, end: sim.Vector) -> list[object]:
        version, aims = self._before.version, list[object]()
        target = actions.model_under(version.ruling.state, end)
        stroke = actions.Stroke(start, end, actor, target, singly=self.doer == actor)
        doing = actions.Doing(self._table.scenario.actions[self._table.played].do)
        for edits in actions.ways_to_add(version, doing, stroke):
            path, added = edits[-1]
            # Steps that would extend the last action's path make an action of their own here.
            aim = [step for _, step in edits] if "path" in path else at(added, self._key)
            aims += [aim] * (aim is not None and aim not in aims)
        return aims

    def _judged(self, action: Action) -> Attempt:
        played = self._table.played
        table = self._table.with_action(played, action)
        alone = table.up_to(played + 1).ruling
        if faults := _refusals(alone):
            return Attempt(action, alone, faults)
        faults = goals.shortfalls(self._task, table.ruling)
        if self._sequel and not faults:
            sequel = self._sequel.with_action(played, action).up_to(self._sequel.played + 1)
            faults = [
                f"That is legal, but it spoils what must come next: {refused.reason}."
                for refused in sequel.ruling.every(events.Refused)
            ]
        return Attempt(action, alone if faults else table.ruling, faults)

    @cached_property
    def _before(self) -> Draft:
        return goals.draft_of(self._table.up_to(self._table.played))


def _doer(table: Table) -> str:
    action = table.scenario.actions[table.played]
    named = (getattr(action, key, None) for key in _DOERS)
    return next((name for name in named if isinstance(name, str)), "")


def _refusals(ruling: Ruling) -> list[str]:
    return [reasons.refusal(refused) for refused in ruling.every(events.Refused)]


def following(steps: Sequence[Step], place: int) -> range:
    """The places of the steps that carry on from this one."""
    ends = (n for n in range(place + 1, len(steps)) if not steps[n].teaching.then)
    return range(place + 1, next(ends, len(steps)))


def carried_over(steps: Sequence[Step], place: int, action: Action) -> list[Step] | None:
    """The steps with the learner's action in them. None if a later one would then be untrue."""
    changed, played = list(steps), steps[place].tables[0].played
    for later in following(steps, place):
        old = steps[later].tables[0]
        new = old.with_action(played, action)
        task = steps[later].teaching.play
        try:
            if _outcome(new.ruling) != _outcome(old.ruling):
                return None
        except ScenarioError:
            return None
        if task and goals.shortfalls(task, new.ruling):
            return None
        changed[later] = replace(steps[later], tables=(new,))
    return changed


def _outcome(ruling: Ruling) -> object:
    """All that a step's words may rely on, apart from just where things stand."""
    return (
        [(model.id, model.health, model.status) for model in ruling.state.in_play()],
        [Fact().who_is(what, ruling) for what in (HIT, WOUNDED, REMOVED)],
        [(roll.name, roll.needs) for roll in ruling.every(events.Rolled)],
        [refused.action for refused in ruling.every(events.Refused)],
    )
