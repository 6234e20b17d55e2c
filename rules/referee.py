"""The referee runs the actions, and is the rules' only way to roll, ask, or change anything."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from basecontact.rules import events, words
from basecontact.rules.dice import Dice, Face, Needs, Roll, seeded
from basecontact.rules.edges import guessed_edges
from basecontact.rules.opening import set_up
from basecontact.rules.plain import PlainStats
from basecontact.rules.problems import Mistake, ScenarioError
from basecontact.rules.rule import YES_OR_NO, Assumption, Choice, Question, Reading, Refusal, Rule
from basecontact.rules.ruling import Citation, Ruling
from basecontact.rules.scenario.actions import Action
from basecontact.rules.scenario.models import Model, Stats
from basecontact.rules.scenario.scenario import Scenario
from basecontact.rules.scenario.setting import Standing
from basecontact.rules.script import Prompter, Script
from basecontact.rules.state import ModelState
from basecontact.sim import Base, Point

T = TypeVar("T")
M = TypeVar("M", bound=Model)
V = TypeVar("V", bound=Face)
S_co = TypeVar("S_co", bound=Stats, covariant=True)


class HasStats(Protocol[S_co]):
    @property
    def entry_id(self) -> str: ...
    @property
    def stats(self) -> S_co: ...


class Test(NamedTuple):
    """Ask no more of it than the rule needs: the odds branch on each thing that is asked."""

    value: int
    passed: bool

    def meets(self, condition: Callable[[int], bool]) -> bool:
        return condition(self.value)

    def shows(self, face: int) -> bool:
        return self.meets(lambda value: value == face)


class Finding(NamedTuple):
    """What the tape says about a question."""

    answer: bool
    margin: float
    caption: str
    line: events.Segment
    label: str
    decisive: bool = False
    settled: bool = False
    """Contact that was declared, or that a move ended in, is never a close call."""
    sightline: bool = False


class Referee(Generic[M]):
    """`flip` is the place among the calls of one that is to go the other way."""

    def __init__(
        self, scenario: Scenario, seed: int, readings: Mapping[str, str], flip: int | None = None
    ) -> None:
        self.scenario = scenario
        self.final_calls: set[int] = set()
        """The places of the calls that cannot be overruled."""
        self._flip, self._calls_made = flip, 0
        self._all_dice: list[Prompter] = []
        self.events: list[events.Event] = list(scenario.opening)
        self.state, self.table = set_up(scenario.opening)
        self._seed, self._readings = seed, readings
        self._cards = cast("dict[str, M]", dict(scenario.cards))
        self._assumed = dict(scenario.assume)
        self._action, self._rule = 0, "set-up"
        self._applied: dict[str, Rule] = {}
        self._cited: set[str] = set()
        self._said: set[str] = set()
        self._consulted: set[str] = set()
        self.plain = PlainStats()
        self._dice = self._choices = self._calls = Prompter({})
        self._rolls_made: dict[tuple[str, str | None], int] = {}
        self._began = len(self.events)
        self._waiting: tuple[deque[tuple[Rule, Callable[[], object]]], ...] = (deque(), deque())

    def play(self) -> list[str]:
        """Take every action. Gives a line for each thing that was scripted and not used."""
        unused: list[str] = []
        for action in self.scenario.actions:
            self._action += 1
            self._rule_on(action)
            unused += self._unused()
            self._all_dice.append(self._dice)
        self._action, self._rule = 0, "set-up"
        return unused

    def rule_on_every_action(self) -> Ruling:
        unused = self.play()
        for admission in self.plain.admissions(self._cards):
            self.assume(admission)
        for doubt in (
            *self.scenario.misreadings,
            *guessed_edges(self.scenario.centred, self.state, self.events),
        ):
            self.warn(doubt)
        game, credited = self.scenario.rulebook, self._cited | {e.rule for e in self.events}
        cited = (rule for rule in self._applied.values() if rule.id in credited)
        return Ruling(
            game=game.id,
            edition=game.edition,
            title=self.scenario.title,
            seed=self._seed,
            events=tuple(self.events),
            rules={rule.id: Citation(rule.heading, rule.provenance) for rule in cited},
            unused=tuple(unused),
        )

    def dice_as_used(self) -> list[dict[str, Script]]:
        """Each action's scripted dice, by the model that each turned out to be for."""
        return [dice.as_used() for dice in self._all_dice]

    # The position

    def __getitem__(self, model: str) -> ModelState:
        return self.state.models[model]

    def card(self, model: str) -> M:
        """A model as the scenario describes it, or as it was brought on."""
        return self._cards[model]

    def bring_on(self, card: M, base: Base, at: Point) -> None:
        """Set down a model from reserve, or a new one."""
        self._cards[card.id] = card
        self.log(Standing(card, base, at).placed())

    def in_play(self, model: str) -> M:
        """The card of a model that an action needs on the table."""
        if model not in self.state.models:
            raise Refusal(f"{model} is not on the table")
        if self[model].removed:
            raise Refusal(f"{model} has been removed")
        return self.card(model)

    def stats(self, card: HasStats[S_co]) -> S_co:
        """A model's stats. Any that are read and were not given get named in the ruling."""
        return self.plain.watch(card.entry_id, card.stats)

    # The record

    def log(self, event: events.Event) -> None:
        fields = event.__dict__  # stamped in place, since nothing else holds it yet
        fields["action"], fields["rule"] = self._action, self._rule
        self.events.append(event)
        self.state.apply(event, self.table)

    @property
    def so_far(self) -> list[events.Event]:
        """The events of this action."""
        return self.events[self._began :]

    def groundwork(self, check: Callable[["Referee[M]"], T]) -> T:
        """An action's checks before any die or change, which the odds make once for all trials.

        What they give must never be changed, and must not hold the referee.
        """
        return check(self)

    def later(self, rule: Rule, happen: Callable[[], object], last: bool = False) -> None:
        """Queue a link in a chain reaction. So that chains end, each must use something up."""
        self._waiting[last].append((rule, happen))

    def catch_up(self) -> None:
        """Play what was queued, and whatever that queues."""
        while queue := next(filter(None, self._waiting), None):
            rule, happen = queue.popleft()
            with self.applying(rule):
                happen()

    @contextmanager
    def applying(self, rule: Rule) -> Iterator[None]:
        """Credit what happens inside to a rule. A refusal is credited to the innermost."""
        outer, self._rule = self._rule, rule.id
        self._applied[rule.id] = rule
        try:
            yield
        except Refusal as refusal:
            refusal.rule = refusal.rule or rule
            raise
        finally:
            self._rule = outer

    def cite(self, rule: Rule) -> str:
        """List a rule that bears on the ruling with no event of its own. Gives its heading."""
        self._applied[rule.id] = rule
        self._cited.add(rule.id)
        return rule.heading

    def say(self, caption: str, rule: Rule | None = None) -> None:
        """End a step. It is credited to `rule`, or else to the one being applied."""
        if rule is None:
            return self.log(events.Explained(caption=caption))
        with self.applying(rule):
            return self.say(caption)

    def assume(self, caption: str) -> None:
        """Say that the ruling leans on something unverified."""
        self._log_once(events.Assumed, caption)

    def assumed(self, assumption: Assumption[T], quietly: bool = False) -> T:
        """An unverified value. The ruling gives it, unless it is only looked at `quietly`."""
        if assumption.id not in self._assumed:
            self._assumed[assumption.id] = self.scenario.rulebook.read_assumption(assumption)
        value = cast(T, self._assumed[assumption.id])
        whose = "the scenario's " if assumption.id in self.scenario.assume else ""
        if not quietly:
            self.assume(f"{assumption.tell(value).removesuffix('.')} ({whose}{assumption.id}).")
        return value

    def warn(self, caption: str) -> None:
        """Name something that bears on the ruling and is not applied."""
        self._log_once(events.Warned, caption)

    def input_error(self, mistake: Mistake) -> ScenarioError:
        """For a mistake in this action that only shows once it is played."""
        return self.scenario.source.error([mistake.inside("actions", self._action - 1)])

    # Dice, choices, readings and calls

    def roll(self, roll: Roll[V], about: str | None) -> V:
        return cast(V, self._roll(roll, about, None).value)

    def test(self, roll: Roll[int], about: str | None, needs: Needs) -> Test:
        rolled = self._roll(roll, about, needs)
        return Test(int(rolled.value), bool(rolled.passed))

    def discard(self, roll: Roll[V], about: str | None) -> None:
        """Pass over a scripted value for a roll that turned out not to matter."""
        self._dice.take(roll.name, *self._known_as(about))

    def scripted(self, roll: Roll[V], about: str | None) -> list[V]:
        """The listed values of a roll that are still to come."""
        return self._dice.waiting(roll.name, *self._known_as(about))

    def choose(self, choice: Choice, about: str, options: Sequence[str], why: str) -> str:
        """A player's decision. Unscripted, it is the first option, and `why` says why.

        With one option there is nothing to decide, though a script may list it all the same.
        """
        waiting = self._choices.waiting(choice.name, *self._known_as(about))
        if len(options) == 1 and waiting[:1] != list(options):
            return options[0]
        option = self._choices.take(choice.name, *self._known_as(about))
        scripted = option is not None
        if scripted and option not in options:
            fix = f"At that point it can be {words.listing(options, 'or')}."
            at = ("choices", choice.name)
            raise self.input_error(Mistake(f"'{option}' cannot be chosen", fix, at))
        self.chose(choice, option if scripted else options[0], None if scripted else why)
        return str(option) if scripted else options[0]

    def agrees(self, choice: Choice, about: str, why: str, by_default: bool = True) -> bool:
        """A choice of `YES_OR_NO`."""
        return self.choose(choice, about, YES_OR_NO[:: 1 if by_default else -1], why) == "true"

    def wish(self, choice: Choice, about: str, peek: bool = False) -> Any:
        """The next scripted value of a choice, or None. Say what was done with `chose`."""
        return self._choices.take(choice.name, *self._known_as(about), peek=peek)

    def chose(self, choice: Choice, option: str, why_by_default: str | None) -> None:
        why, scripted = f" (not scripted: {why_by_default})", why_by_default is None
        caption = f"{choice.name}: {option}{'' if scripted else why}"
        self.log(events.Chose(name=choice.name, option=option, scripted=scripted, caption=caption))

    def reading(self, reading: Reading) -> str:
        option = self._readings.get(reading.id, reading.default)
        if reading.id not in self._consulted:  # a search for a route asks at every square
            self._consulted.add(reading.id)
            others = tuple(other for other in reading.options if other != option)
            caption = f"{reading.question} {reading.options[option]}"
            self.log(
                events.Consulted(reading=reading.id, option=option, others=others, caption=caption)
            )
        return option

    def call(self, asked: Question, model: str, found: Finding, ruled: bool | None = None) -> bool:
        """Make a geometric call: what was found, unless the scenario overrules the tape."""
        if ruled is None and asked.can_be_overruled and self._calls:
            ruled = self._calls.take(asked.name, *self._known_as(model))
        if not asked.can_be_overruled:
            self.final_calls.add(self._calls_made)
        elif self._flip == self._calls_made:
            ruled = not found.answer
        self._calls_made += 1
        overruled = ruled is not None and ruled != found.answer
        close = found.margin < self.scenario.tape and not found.settled
        self.log(
            events.Called(
                question=asked.name,
                model=model,
                answer=found.answer != overruled,
                margin=found.margin,
                close=close,
                overruled=overruled,
                line=found.line,
                label=f"{found.label}, overruled" if overruled else found.label,
                decisive=found.decisive,
                sightline=found.sightline,
                caption=found.caption + (" The scenario overrules this." if overruled else ""),
            )
        )
        return found.answer != overruled

    def _rule_on(self, action: Action[Any]) -> None:
        self._dice, self._choices = Prompter(action.dice), Prompter(action.choices)
        self._calls, self._rolls_made = Prompter(action.calls), {}
        self._began = len(self.events)
        try:
            with self.applying(action.rule):
                named = tuple(m for name in action.named() for m in self.state.members(name))
                self.log(events.Declared(do=action.do, models=named, caption=action.describe()))
                self.log(events.Concluded(caption=action.resolve(self)))
        except Refusal as refusal:
            self._rule = (broken := refusal.rule or action.rule).id
            self._applied[broken.id] = broken
            if any(isinstance(e, events.Change | events.Rolled) for e in self.so_far):
                raise RuntimeError(f"'{self._rule}' refused an action already begun") from refusal
            self.log(events.Refused(reason=str(refusal), caption=f"Refused: {refusal}."))

    def _roll(self, roll: Roll[Face], about: str | None, needs: Needs | None) -> events.Rolled:
        self._rolls_made[roll.name, about] = self._rolls_made.get((roll.name, about), 0) + 1
        value = self._dice.take(roll.name, *self._known_as(about)) if self._dice else None
        scripted = value is not None
        if scripted:
            try:  # the dice may be other than those that the roll was declared with
                value = roll.die.read(value)
            except Mistake as mistake:
                raise self.input_error(mistake.inside("dice", roll.name)) from None
        else:
            value = self._throw(roll, about, needs)
        rolled = events.Rolled(
            name=roll.name,
            die=roll.die.name,
            value=value,
            model=about,
            scripted=scripted,
            needs=needs.text if needs else None,
            passed=needs.passes(int(value)) if needs else None,
            caption=f"{roll.name}: {words.face(value)}",
        )
        self.log(rolled)
        return rolled

    def _throw(self, roll: Roll[Face], about: str | None, needs: Needs | None) -> Face:
        """A roll that was not scripted."""
        nth = self._rolls_made[roll.name, about]
        return roll.die.throw(seeded(self._seed, self._action, roll.name, about, nth))

    def _known_as(self, about: str | None) -> tuple[str | None, ...]:
        model = self.state.models.get(about or "")
        return (about, model.unit) if model and model.unit else (about,)

    def _log_once(self, kind: type[events.Assumed | events.Warned], caption: str) -> None:
        if caption not in self._said:
            self._said.add(caption)
            self.log(kind(caption=caption))

    def _unused(self) -> Iterator[str]:
        for prompter in (self._dice, self._choices, self._calls):
            for name, about, values in prompter.left_over():
                whose, left = f" for {about}" if about else "", ", ".join(map(str, values)).lower()
                die = self.scenario.rulebook.rolls[name].die if prompter is self._dice else None
                hint = (
                    f" A {die.name} is given as its total."
                    if isinstance(die, Dice) and die.count > 1
                    else ""
                )
                yield f"Action {self._action} left scripted {name}{whose} unused: {left}.{hint}"
