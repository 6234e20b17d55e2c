"""One run of the real referee, and what came of it."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar, cast

from basecontact.rules.log import events
from basecontact.rules.log.state import ModelState
from basecontact.rules.odds.figures import NO_SIDE, Fact, Of
from basecontact.rules.referee import Referee
from basecontact.rules.referee.default_stats import DefaultStats
from basecontact.rules.referee.recorder import Text
from basecontact.rules.scenario.scenario import Scenario
from basecontact.rules.verdict import Summary

T = TypeVar("T")

_COUNTED = {events.Hit, events.Declared, events.Refused, events.Warned, events.Assumed}


class Series:
    """What the trials of one scenario share."""

    def __init__(self, scenario: Scenario, readings: Mapping[str, str]) -> None:
        self.scenario, self.readings, self.defaults = scenario, readings, DefaultStats()
        self.groundwork: dict[int, tuple[Any, list[events.Event]]] = {}
        """What each of the first action's checks gave, in turn, and the events that it logged."""

    @property
    def default_stats(self) -> Fact:
        return Fact("plain", "\n".join(self.defaults.captions(self.scenario.entries)))


class Trial(Referee[Any]):
    """Nobody reads a trial's steps or verdicts, so they are not worded."""

    def __init__(self, series: Series, seed: int = 0) -> None:
        super().__init__(series.scenario, seed, series.readings)
        self._series, self.defaults = series, series.defaults
        self._checks_made, self._is_checking = 0, False

    def facts(self, of: Of) -> set[Fact]:
        """Play the scenario through."""
        before = dict(self.state.models)
        self.play()
        facts = set(_from_log(self))
        facts.update(Fact("outcome", str(action), words) for action, words in self.outcomes)
        if of == "damage":
            facts.update(_from_position(before, self.state.models))
        return facts

    def groundwork(self, check: Callable[[Referee[Any]], T]) -> T:
        """Cache the first action's checks: every trial is the same until the first die."""
        first, began = self.scenario.actions[0], len(self.events)
        is_scripted = first.calls or first.choices  # a script is used up, so it must be asked
        if self._action > 1 or self._rolls_made or is_scripted or self._is_checking:
            return check(self)
        key = self._checks_made = self._checks_made + 1
        if key not in self._series.groundwork:
            self._is_checking = True
            try:
                found, logged = check(self), self.events[began:]
            finally:
                self._is_checking = False
            if not any(isinstance(event, events.Change | events.Rolled) for event in logged):
                self._series.groundwork[key] = found, logged
            return found
        found, logged = self._series.groundwork[key]
        for event in logged:
            self._apply(event)
        return cast(T, found)

    def _to_text(self, text: Text) -> str:
        return ""

    def _verdict(self, summary: Summary | str) -> str:
        return ""


def _from_log(ref: Referee[Any]) -> Iterator[Fact]:
    counts, actor = {"hits": 0, "enemies": 0, "friends": 0}, ""
    for event in ref.events[len(ref.scenario.opening) :]:
        if type(event) not in _COUNTED:
            continue
        match event:
            case events.Hit(model=model):
                yield Fact("model", model, "hit")
                counts["hits"] += 1
                is_friend = actor in ref.state.models and ref[model].is_friend_of(ref[actor])
                counts["friends" if is_friend else "enemies"] += 1
            case events.Declared():
                actor = event.models[0] if event.models else ""
            case events.Refused():
                yield Fact("refused", str(event.action), event.reason)
            case events.Warned() | events.Assumed():
                yield Fact(event.type, event.caption)
    yield from (Fact("count", name, count) for name, count in counts.items())


def _from_position(before: dict[str, ModelState], after: dict[str, ModelState]) -> Iterator[Fact]:
    casualties: dict[str, int] = {}
    for name, model in after.items():
        side = model.side or NO_SIDE
        casualties[side] = casualties.get(side, 0) + model.removed
        start = before.get(name)
        if model is start and not model.status:
            continue
        held = start.counters if start else {}
        fates = [*model.status, *(c for c, n in model.counters.items() if n > held.get(c, 0))]
        fates += ["removed"] * model.removed
        if model.removed or model.health < (start.health if start else model.full_health):
            fates.append("hurt")
        yield from (Fact("model", name, fate) for fate in fates)
    yield from (Fact("casualties", side, count) for side, count in casualties.items())
