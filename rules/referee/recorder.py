"""The referee's records: the position, the log, and which rule each event is credited to."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any, Generic, ParamSpec, Protocol, TypeVar, cast

from basecontact.rules import words
from basecontact.rules.fields.models import Model, Stats
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Citation, Ruling
from basecontact.rules.log.state import ModelState, State
from basecontact.rules.problems import Mistake, ScenarioError
from basecontact.rules.referee.default_stats import DefaultStats
from basecontact.rules.referee.edges import reaches_an_edge
from basecontact.rules.rule import Assumption, Reading, Refusal, Rule
from basecontact.rules.scenario.opening import set_up
from basecontact.rules.scenario.scenario import Scenario
from basecontact.rules.scenario.setting import Placement
from basecontact.rules.verdict import Clause, Narrator, Speaker, Summary
from basecontact.sim import Base, Point, Table

Text = str | Clause | Sequence[Clause] | Callable[[], str]
"""A sentence. Clauses and functions are put into words only if somebody will read them."""

P = ParamSpec("P")
E = TypeVar("E", bound=events.Event)
T = TypeVar("T")
M = TypeVar("M", bound=Model)
S_co = TypeVar("S_co", bound=Stats, covariant=True)


class HasStats(Protocol[S_co]):
    @property
    def entry_id(self) -> str: ...
    @property
    def stats(self) -> S_co: ...


class _Applying:
    """The context manager of `applying`. `@contextmanager` would slow the odds by a tenth."""

    def __init__(self, recorder: "Recorder[Any]", rule: Rule | None) -> None:
        self._recorder, self._rule = recorder, rule

    def __enter__(self) -> None:
        self._outer = self._recorder._rule
        if self._rule:
            self._recorder._rule = self._rule.id
            self._recorder._applied[self._rule.id] = self._rule

    def __exit__(self, _: object, error: object, __: object) -> None:
        self._recorder._rule = self._outer
        if isinstance(error, Refusal):
            error.rule = error.rule or self._rule


class Recorder(Generic[M]):
    state: State
    """Every model and marker."""
    table: Table
    """The geometry of the position, for measuring."""

    def __init__(self, scenario: Scenario, readings: Mapping[str, str]) -> None:
        self.scenario, self._readings = scenario, readings
        self.events: list[events.Event] = list(scenario.opening)
        self.state, self.table = set_up(scenario.opening)
        self.defaults = DefaultStats()
        self.outcomes: list[tuple[int, str]] = []
        self._before = dict(self.state.models)
        self._mentions: list[Clause] = []
        self._done_once: set[Hashable] = set()
        self._cards = cast("dict[str, M]", dict(scenario.cards))
        self._brought_on: dict[str, Model] = {}
        self._action, self._rule, self._first_event = 0, "set-up", len(self.events)
        self._applied: dict[str, Rule] = {}
        self._cited: set[str] = set()
        self._logged_captions: set[str] = set()
        self._consulted: set[str] = set()
        self._queues: tuple[deque[tuple[Rule, Callable[[], object]]], ...] = (deque(), deque())

    # The position

    def __getitem__(self, model: str) -> ModelState:
        """Where a model is now, and its health, statuses and counters."""
        return self.state.models[model]

    def card(self, model: str) -> M:
        """A model as the scenario describes it, or as it was brought on."""
        return self._cards[model]

    def bring_on(self, card: M, base: Base, at: Point) -> None:
        """Set down a model from reserve, or a new one."""
        self._cards[card.id] = self._brought_on[card.entry_id] = card
        heights = self.scenario.rulebook.heights(self.scenario.assume)
        self.add(Placement(card, base, at, (), card.height or heights[card.height_class]).placed())
        self._before.setdefault(card.id, self[card.id])  # so that the verdict tells its fate

    def in_play(self, model: str) -> M:
        """Like `card`, but refuses the action if the model is not on the table."""
        if model not in self.state.models:
            raise Refusal(f"{model} is not on the table")
        if self[model].removed:
            raise Refusal(f"{model} has been removed")
        return self.card(model)

    def stats(self, card: HasStats[S_co]) -> S_co:
        """A card's stats. Read them through this, so that the ruling names any default used."""
        return self.defaults.watch(card.entry_id, card.stats)

    # The record

    def log(self, kind: Callable[P, E], /, *_: P.args, **fields: P.kwargs) -> E:
        """Make an event of this action, credited to the rule that is being applied."""
        make: Callable[..., E] = kind
        return self._apply(make(action=self._action, rule=self._rule, **fields))

    def add(self, event: E) -> E:
        """Like `log`, for an event that is already made."""
        return self._apply(replace(event, action=self._action, rule=self._rule))

    @property
    def so_far(self) -> list[events.Event]:
        """The events of this action."""
        return self.events[self._first_event :]

    def later(self, rule: Rule, happen: Callable[[], object], last: bool = False) -> None:
        """Queue a step of a chain reaction. With `last`, it waits for all that are not `last`."""
        self._queues[last].append((rule, happen))

    def run_queue(self) -> None:
        """Play what was queued, and whatever that queues."""
        while queue := next(filter(None, self._queues), None):
            rule, happen = queue.popleft()
            with self.applying(rule):
                happen()

    def applying(self, rule: Rule | None) -> AbstractContextManager[None]:
        """In a `with` block, credit steps and refusals to this rule, not the action's."""
        return _Applying(self, rule)

    def cite(self, rule: Rule) -> str:
        """List a rule that bears on the ruling with no event of its own. Gives its heading."""
        self._applied[rule.id] = rule
        self._cited.add(rule.id)
        return rule.heading

    def say(self, caption: Text, rule: Rule | None = None) -> None:
        """End a step, with its caption: a sentence, or clauses.

        It cites `rule` or the current one.
        """
        with self.applying(rule):
            self.log(events.Explained, caption=self._to_text(caption))

    def mention(self, *clauses: Clause) -> None:
        """Add to the verdict something that it would not get from the events."""
        self._mentions += clauses

    def names(self, models: Iterable[str]) -> str:
        """Models in words: `sgt and medic`, or `4 models of spears`."""
        return self._speaker.names(list(models))

    def phrase(self, *clauses: Clause) -> str:
        """Clauses in words, with no full stop, to put inside a longer sentence."""
        return self._speaker.says(clauses)

    def once(self, *key: Hashable) -> bool:
        """True only the first time in an action that it is asked with this key."""
        is_new = key not in self._done_once
        self._done_once.add(key)
        return is_new

    def outcome(self, words: str) -> None:
        """Name how the action came out, like `knights reach spears`. The odds give its chance.

        Leave out distances and dice, so that runs that end alike are counted together.
        """
        self.outcomes.append((self._action, words))

    def assume(self, caption: str) -> None:
        """Add a sentence to the ruling's list of assumptions."""
        if self._is_new(caption):
            self.log(events.Assumed, caption=caption)

    def assumed(self, assumption: Assumption[T], quietly: bool = False) -> T:
        """An assumption's value. Unless `quietly`, the ruling lists it."""
        if assumption.id in self.scenario.assume:
            value, whose = cast(T, self.scenario.assume[assumption.id]), "the scenario's "
        else:
            value, whose = self.scenario.rulebook.read_assumption(assumption), ""
        if not quietly:
            self.assume(f"{assumption.describe(value).removesuffix('.')} ({whose}{assumption.id}).")
        return value

    def assume_heights(self, models: Iterable[str]) -> None:
        """Say that the ruling leans on how tall these are, naming each that gave no `height`."""
        entries = defaultdict(list)
        for card in (card for card in map(self.card, models) if card.height is None):
            bottom, top = self[card.id].span
            entries[words.inches(top - bottom)].append(card.entry_id)
        for height, alike in entries.items():
            names = words.names(dict.fromkeys(alike))
            self.assume(f"No `height` is given for {names}, so taken as {height} (model-heights).")

    def warn(self, caption: str, unmodelled: bool = False) -> None:
        """Name something that bears on the ruling, and is not applied or is only guessed.

        `unmodelled` is for a card's rule that the game lacks, which fails `test --strict`.
        """
        if self._is_new(caption):
            self.log(events.Warned, caption=caption, unmodelled=unmodelled)

    def input_error(self, mistake: Mistake) -> ScenarioError:
        """The error to raise for bad input that only shows once the action is played."""
        return self.scenario.source.error([mistake.inside("actions", self._action - 1)])

    def reading(self, reading: Reading) -> str:
        """The name of the option in force. The ruling lists each reading that is consulted."""
        option = self._readings.get(reading.id, reading.default)
        if reading.id not in self._consulted:  # a search for a route asks at every square
            self._consulted.add(reading.id)
            others = tuple(other for other in reading.options if other != option)
            caption = f"{reading.question} {reading.options[option]}"
            self.log(
                events.Consulted, reading=reading.id, option=option, others=others, caption=caption
            )
        return option

    @property
    def _speaker(self) -> Speaker:
        return Speaker(self._before, self.state.models)

    def _to_text(self, text: Text) -> str:
        if isinstance(text, str):
            return text
        if callable(text):
            return text()
        return f"{self._speaker.says([text] if isinstance(text, Clause) else text)}."

    def _verdict(self, summary: Summary | str) -> str:
        if isinstance(summary, str):
            return summary
        return Narrator(
            self._speaker,
            self.scenario.rulebook.wording,
            lambda model: self.card(model).stats.health_stat,
            self.so_far,
            self._mentions,
        ).verdict(summary)

    def _begin_action(self) -> None:
        self._action += 1
        self._first_event, self._before = len(self.events), dict(self.state.models)
        self._mentions, self._done_once = [], set()

    def _apply(self, event: E) -> E:
        self.events.append(event)
        self.state.apply(event, self.table)
        return event

    def _is_new(self, caption: str) -> bool:
        is_new = caption not in self._logged_captions
        self._logged_captions.add(caption)
        return is_new

    def _build_ruling(self, seed: int, unused: Iterable[str]) -> Ruling:
        scenario = self.scenario
        for caption in self.defaults.captions(scenario.entries | self._brought_on):
            self.assume(caption)
        if scenario.assumed_edges and reaches_an_edge(self.state, self.events):
            self.assume(scenario.assumed_edges)
        credited = self._cited | {event.rule for event in self.events}
        cited = (rule for rule in self._applied.values() if rule.id in credited)
        return Ruling(
            game=scenario.rulebook.id,
            edition=scenario.rulebook.edition,
            title=scenario.title,
            seed=seed,
            events=tuple(self.events),
            rules={rule.id: Citation(rule.heading, rule.provenance) for rule in cited},
            unused=tuple(unused),
        )
