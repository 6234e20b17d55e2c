"""What a question or a goal can be about, and reading that off a ruling."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from basecontact import sim
from basecontact.rules import words
from basecontact.rules.fields.abilities import Counter as CounterKind
from basecontact.rules.fields.entry import Entry, Id
from basecontact.rules.fields.models import Stat
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.problems import Mistake, pick
from basecontact.rules.rule import Rule
from basecontact.rules.scenario.scenario import Scenario
from basecontact.rules.values import Length

_FACTS = "hit", "hits", "removed", "wounded", "moved", "allowed"
HIT, HITS, REMOVED, WOUNDED, MOVED, ALLOWED = _FACTS


class Fact(Entry):
    """`what` is hit, removed, wounded, moved, a status or a counter, of a side, unit or model."""

    side: Id | None = None
    of: Id | None = None

    def among(self, ruling: Ruling) -> list[str]:
        named = ruling.state.members(self.of) if self.of else ruling.state.models
        return [m for m in named if self.side in (None, ruling.state.models[m].side)]

    def who_is(self, what: str, ruling: Ruling) -> list[str]:
        tally = _tally(what, ruling)
        return [model for model in self.among(ruling) if tally[model]]

    def count(self, what: str, ruling: Ruling, action: int | None = None) -> int:
        """The number of models; or of hits for `hits`; or one model's counters or lost health."""
        tally = _tally(what, ruling, action)
        amounts = [tally[model] for model in self.among(ruling)]
        return sum(amounts if self.is_total(what, ruling) else map(bool, amounts))

    def is_total(self, what: str, ruling: Ruling) -> bool:
        """Whether `count` adds up amounts, and does not count models."""
        return what == HITS or self.of in ruling.state.models

    def holds(self, what: str, ruling: Ruling) -> bool:
        if what == ALLOWED:
            return not ruling.every(events.Refused)
        return bool(self.who_is(what, ruling))

    def check(self, what: str, scenario: Scenario, ruling: Ruling) -> None:
        """Raise a Mistake if it names something that this table or game lacks."""
        models = ruling.state.models.values()
        if self.side:
            pick("side", self.side, {m.side for m in models if m.side}, ("side",))
        if self.of:
            pick("model or unit", self.of, _ids(ruling), ("of",))
        if self.of and not self.among(ruling):
            raise Mistake(f"{self.of} is not on the {self.side} side", "Give `of` or `side`.")
        game = scenario.rulebook
        counters = (rule.id for rule in _rules_of(CounterKind) if game.rules.get(rule.id) == rule)
        known = *_FACTS, *game.statuses, *counters, *_conditions(ruling)
        if what != pick("thing to ask about", what, dict.fromkeys(known)):
            raise Mistake(
                f"'{what}' must be spelt as the rules spell it", "Use lower case and hyphens."
            )

    def subject(self, ruling: Ruling) -> str:
        """In words: `blue models`, `monsters` or `models of spears`."""
        if self.of:
            return self.of if self.of in ruling.state.models else f"models of {self.of}"
        side = self.side or ""
        return side if side.endswith("s") else f"{side} models".strip()

    def counted(self, what: str, ruling: Ruling, is_asked: bool = False) -> str:
        """What `count` counts: `models hit` or, to follow "How many", `models are hit`."""
        subject, on = self.subject(ruling), "are there on" if is_asked else "on"
        if what == HITS and not (self.of or self.side):
            return "hits are there" if is_asked else "hits"
        if what == HITS or (subject == self.of and what not in (REMOVED, MOVED)):
            things = {HIT: HITS, HITS: HITS, WOUNDED: "points of damage"}.get(
                what, f"{what} counters"
            )
            return f"{things} {on} {subject}"
        return f"{subject} {state_of(what, 'are' * is_asked).strip()}"


class Condition(Fact):
    """One part of a goal."""

    how_many: Annotated[Id | None, Field(alias="how-many")] = None
    whether: Id | None = None
    at_least: Annotated[Stat | None, Field(alias="at-least")] = None
    at_most: Annotated[Stat | None, Field(alias="at-most")] = None
    is_: Annotated[bool, Field(alias="is")] = True
    near: Id | None = None
    within: Length = 0.0
    """Of `near`, edge to edge: in inches, or on a board in squares."""
    each_action: Annotated[bool, Field(alias="each-action")] = False

    @model_validator(mode="after")
    def _says_what_it_wants(self) -> Self:
        if sum(map(bool, (self.how_many, self.whether, self.near))) != 1:
            raise Mistake("a goal needs `how-many`, `whether` or `near`", "Give one of them.")
        if self.near and not self.of:
            raise Mistake("`near` goes with `of`", "Say who is to be near, like: of: raider.")
        if bool(self.how_many) == (self.at_least is None and self.at_most is None):
            raise Mistake("`how-many` goes with `at-least` or `at-most`", "Give both, or neither.")
        check_countable(self.how_many)
        return self

    @property
    def what(self) -> str:
        return self.how_many or self.whether or MOVED

    def check(self, what: str, scenario: Scenario, ruling: Ruling) -> None:
        super().check(what, scenario, ruling)
        if self.near:
            pick("model or unit", self.near, _ids(ruling), ("near",))

    def wanted(self, ruling: Ruling) -> str:
        """In words that can follow "so that"."""
        if self.near and ruling.state.layout.board:
            squares = words.count(max(round(self.within), 1), "square")
            return f"{self.of} is within {squares} of {self.near}"
        if self.near:
            nearness = f"is within {words.inches(self.within)} of" if self.within else "touches"
            return f"{self.of} {nearness} {self.near}"
        if self.what == ALLOWED:
            return f"the action is {'allowed' if self.is_ else 'refused'}"
        least, most = self.at_least, self.at_most
        if self.whether:
            least, most = (1, None) if self.is_ else (None, 0)
        if least == most or most == 0:
            limit = str(most)
        else:
            limits = [f"at least {least}"] * (least is not None)
            limit = " and ".join(limits + [f"at most {most}"] * (most is not None))
        each = " in each action" * self.each_action
        return f"the number of {self.counted(self.what, ruling)}{each} is {limit}"

    def shortfall(self, ruling: Ruling) -> str | None:
        """Why it does not hold, if it does not."""
        if self.near:
            return self._too_far(self.near, ruling)
        if self.whether:
            if self.holds(self.what, ruling) == self.is_:
                return None
            subject = "The action" if self.what == ALLOWED else self.subject(ruling)
            return f"{subject} {state_of(self.what, 'must be' if self.is_ else 'must not be')}."
        for action in range(1, len(ruling.verdicts) + 1) if self.each_action else [None]:
            found = self.count(self.what, ruling, action)
            is_short = self.at_least is not None and found < self.at_least
            if is_short or (self.at_most is not None and found > self.at_most):
                limit = f"at least {self.at_least}" if is_short else f"at most {self.at_most}"
                counted = f"in action {action}, " * bool(action) + self.counted(self.what, ruling)
                return f"{words.capitalised(counted)}: {found}, and the goal is {limit}."
        return None

    def _too_far(self, other: str, ruling: Ruling) -> str | None:
        state = ruling.state
        ours, theirs = (
            [state.models[model] for model in models]
            for models in (self.among(ruling), state.members(other))
        )
        if state.layout.board:
            gap: float = min(squares_apart(a.at, b.at) for a in ours for b in theirs)
            most = max(self.within, 1)
            found, wanted = (words.count(round(n), "square") for n in (gap, most))
        else:
            gap = sim.nearest_pair([m.outline for m in ours], [m.outline for m in theirs]).gap
            most, found, wanted = self.within, words.inches(gap), words.inches(self.within)
        if gap <= most + sim.TOLERANCE:
            return None
        goal = f"{wanted} or less" if most else "to touch"
        return f"That leaves {self.of} {found} from {other}, and the goal is {goal}."


def check_countable(what: str | None) -> None:
    if what == ALLOWED:
        raise Mistake("`allowed` is about the action, and not a model", "Write whether: allowed.")


def squares_apart(one: sim.Point, other: sim.Point) -> int:
    return max(abs(round(a) - round(b)) for a, b in zip(one, other, strict=True))


def _ids(ruling: Ruling) -> set[str]:
    return {name for m in ruling.state.models.values() for name in (m.id, m.unit_id)}


def state_of(what: str, be: str) -> str:
    """`is hit`, or `is left with poison`."""
    what = HIT if what == HITS else what
    is_adjective = what.endswith(("ed", "prone", "hit", "hold", "down"))
    return f"{be} {what if is_adjective else f'left with {what}'}"


def decides_fact(what: str, event: events.Event) -> bool:
    """Whether an event affects the fact `what`."""
    match event:
        case events.Hit():
            return what in (HIT, HITS)
        case events.Removed():
            return what == REMOVED
        case events.Damaged():
            return what == WOUNDED
        case events.Moved():
            return what == MOVED
        case events.StatusChanged():
            return what == event.status
        case events.CounterChanged():
            return what == event.counter
    return isinstance(event, events.Refused) and what == ALLOWED


def _tally(what: str, ruling: Ruling, action: int | None = None) -> Counter[str]:
    deciding = (e for e in ruling.events if decides_fact(what, e) and action in (None, e.action))
    tally = Counter[str]()
    for event in deciding:
        if isinstance(event, events.Damaged):
            tally[event.model] += event.lost
        elif isinstance(event, events.Hit | events.Removed):
            tally[event.model] += 1
        elif isinstance(event, events.Moved):
            tally[event.model] += event.distance > sim.TOLERANCE
    for model in ruling.state.in_play():
        tally[model.id] += (what in model.status) + model.counters.get(what, 0)
    return tally


def _rules_of(family: type[CounterKind]) -> Iterator[Rule]:
    """Of every game that is loaded. A game need not list its counters among its abilities."""
    for kind in family.__subclasses__():
        yield from [kind.rule] if hasattr(kind, "rule") else []
        yield from _rules_of(kind)


def _conditions(ruling: Ruling) -> Iterator[str]:
    for model in ruling.start.models.values():
        yield from (*model.status, *model.counters)
    yield from (event.status for event in ruling.every(events.StatusChanged))
    yield from (event.counter for event in ruling.every(events.CounterChanged))
