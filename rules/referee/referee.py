"""The referee runs the actions, and is the rules' only way to roll, ask a player or make a call."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from basecontact.rules import words
from basecontact.rules.dice import Dice, Face, Needs, Roll, seeded
from basecontact.rules.fields.models import Model
from basecontact.rules.fields.script import Script, ScriptedValues
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.problems import Mistake, MistakeCollector
from basecontact.rules.referee.action import Action
from basecontact.rules.referee.recorder import Recorder
from basecontact.rules.rule import YES_OR_NO, Choice, Question, Refusal
from basecontact.rules.scenario.scenario import Scenario

T = TypeVar("T")
M = TypeVar("M", bound=Model)
V = TypeVar("V", bound=Face)


class Test(NamedTuple):
    """The result of `ref.test`. Prefer the other members to `value`: the odds then branch less."""

    value: int
    passed: bool

    def meets(self, condition: Callable[[int], bool]) -> bool:
        return condition(self.value)

    def shows(self, face: int) -> bool:
        """Whether exactly this was rolled."""
        return self.meets(lambda value: value == face)


class Finding(NamedTuple):
    """A measured answer to a `Question`, for `ref.call`."""

    answer: bool
    margin: float
    """By how many inches. One under the tape's error makes it a close call."""
    caption: str
    line: events.Segment
    """The two ends of the measurement."""
    label: str
    """What the picture writes beside the line."""
    decisive: bool = False
    """Whether the picture must show it."""
    settled: bool = False
    """True for declared contact, or contact that a move ended in: never a close call."""
    sightline: bool = False
    side_view: events.SideView | None = None


class Referee(Recorder[M]):
    """Every rule is handed this, as `ref`.

    In `roll`, `test` and `choose`, `about` is the model that a scenario can script the value by.
    """

    def __init__(
        self, scenario: Scenario, seed: int, readings: Mapping[str, str], flip: int | None = None
    ) -> None:
        """`flip` is the index of one call whose answer is to be reversed."""
        super().__init__(scenario, readings)
        self.final_calls: set[int] = set()
        """The places of the calls that cannot be overruled."""
        self._seed, self._flip, self._calls_made = seed, flip, 0
        self._dice = self._choices = self._calls = ScriptedValues({})
        self._all_dice: list[ScriptedValues] = []
        self._rolls_made: dict[tuple[str, str | None], int] = {}
        self._scripted_dice: dict[tuple[int, str, Dice], None] = {}
        """The action, name and dice of each roll that took a scripted value."""

    def play(self) -> list[str]:
        """Take every action. Gives a line for each thing that was scripted and not used."""
        unused: list[str] = []
        for action in self.scenario.actions:
            self._rule_on(cast("Action[M]", action))
            unused += self._unused()
            self._all_dice.append(self._dice)
        self._action, self._rule = 0, "set-up"
        return unused

    def rule_on_every_action(self) -> Ruling:
        return self._build_ruling(self._seed, self.play())

    def check_dice_lists(self) -> None:
        """After play, raise a ScenarioError if a list of dice could have meant something else."""
        with self.scenario.source.reporting(), MistakeCollector() as collector:
            for action, name, dice in self._scripted_dice:
                with collector.part("actions", action - 1, "dice"):
                    self._all_dice[action - 1].check_lists(name, dice)

    def dice_as_used(self) -> list[dict[str, Script]]:
        """Each action's scripted dice, by the model that each turned out to be for."""
        return [dice.as_used() for dice in self._all_dice]

    def groundwork(self, check: Callable[["Referee[M]"], T]) -> T:
        """Run `check`, which must not roll or change anything, once for all of the odds' trials.

        Its result is shared, so never change it, and keep no `ref` in it.
        """
        return check(self)

    # Dice, choices and calls

    def roll(self, roll: Roll[V], about: str | None) -> V:
        """The scripted value or, if there is none, one from the seed."""
        return cast(V, self._roll(roll, about, None).value)

    def test(self, roll: Roll[int], about: str | None, needs: Needs) -> Test:
        """Roll against a target, such as `at_least(4)`."""
        rolled = self._roll(roll, about, needs)
        return Test(int(rolled.value), bool(rolled.passed))

    def discard(self, roll: Roll[V], about: str | None) -> None:
        """Skip the scripted value of a roll that is not made, so it is not reported as unused."""
        self._dice.take(roll.name, *self._script_keys(about))

    def scripted(self, roll: Roll[V], about: str | None) -> list[V]:
        """The listed values of a roll that are still to come."""
        return self._dice.waiting(roll.name, *self._script_keys(about))

    def choose(self, choice: Choice, about: str, options: Sequence[str], why: str) -> str:
        """A player's decision.

        If it is not scripted, it is the first option, and `why` says why.
        """
        waiting = self._choices.waiting(choice.name, *self._script_keys(about))
        if len(options) == 1 and waiting[:1] != list(options):
            return options[0]
        option = self._choices.take(choice.name, *self._script_keys(about))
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

    def scripted_choice(self, choice: Choice, about: str, peek: bool = False) -> Any:
        """The next scripted value of a choice with a `kind`, or None. Follow it with `chose`."""
        return self._choices.take(choice.name, *self._script_keys(about), peek=peek)

    def chose(self, choice: Choice, option: str, why_by_default: str | None) -> None:
        """Record a choice. `why_by_default` is None if it was scripted."""
        why, scripted = f" (not scripted: {why_by_default})", why_by_default is None
        caption = f"{choice.name}: {option}{'' if scripted else why}"
        self.log(events.Chose, name=choice.name, option=option, scripted=scripted, caption=caption)

    def call(self, asked: Question, model: str, found: Finding, ruled: bool | None = None) -> bool:
        """Record a geometric call.

        Gives the answer found, unless `ruled` or the scenario differs.
        """
        if ruled is None and asked.can_be_overruled and self._calls:
            ruled = self._calls.take(asked.name, *self._script_keys(model))
            if ruled == found.answer:  # no error in measuring can now change it
                self.assume(f"The players agree on this, however it measures: {found.caption}")
        if not asked.can_be_overruled:
            self.final_calls.add(self._calls_made)
        elif self._flip == self._calls_made:
            ruled = not found.answer
        self._calls_made += 1
        overruled = ruled is not None and ruled != found.answer
        close = found.margin < self.scenario.tape and not found.settled
        self.log(
            events.Called,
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
            side_view=found.side_view,
            caption=found.caption + (" The scenario overrules this." if overruled else ""),
        )
        return found.answer != overruled

    def _rule_on(self, action: Action[Any]) -> None:
        self._dice, self._choices = ScriptedValues(action.dice), ScriptedValues(action.choices)
        self._calls, self._rolls_made = ScriptedValues(action.calls), {}
        self._begin_action()
        try:
            with self.applying(action.rule):
                named = tuple(m for name in action.named() for m in self.state.members(name))
                self.log(events.Declared, do=action.do, models=named, caption=action.describe())
                self.log(events.Concluded, caption=self._verdict(action.resolve(self)))
        except Mistake as mistake:
            raise self.input_error(mistake) from None
        except Refusal as refusal:
            self._rule = (broken := refusal.rule or action.rule).id
            self._applied[broken.id] = broken
            if any(isinstance(e, events.Change | events.Rolled) for e in self.so_far):
                raise RuntimeError(f"'{self._rule}' refused an action already begun") from refusal
            self.log(events.Refused, reason=str(refusal), caption=f"Refused: {refusal}.")

    def _roll(self, roll: Roll[Face], about: str | None, needs: Needs | None) -> events.Rolled:
        self._rolls_made[roll.name, about] = self._rolls_made.get((roll.name, about), 0) + 1
        value = self._dice.take(roll.name, *self._script_keys(about)) if self._dice else None
        scripted = value is not None
        if scripted:
            try:  # the dice may be other than those that the roll was declared with
                value = roll.die.read(value)
            except Mistake as mistake:
                raise self.input_error(mistake.inside("dice", roll.name)) from None
            if isinstance(roll.die, Dice):
                self._scripted_dice[self._action, roll.name, roll.die] = None
        else:
            value = self._throw(roll, about, needs)
        return self.log(
            events.Rolled,
            name=roll.name,
            die=roll.die.name,
            value=value,
            model=about,
            scripted=scripted,
            needs=needs.text if needs else None,
            passed=needs.passes(int(value)) if needs else None,
            caption=f"{roll.name}: {words.face(value)}",
        )

    def _throw(self, roll: Roll[Face], about: str | None, needs: Needs | None) -> Face:
        """A roll that was not scripted."""
        nth = self._rolls_made[roll.name, about]
        return roll.die.throw(seeded(self._seed, self._action, roll.name, about, nth))

    def _script_keys(self, about: str | None) -> tuple[str | None, ...]:
        model = self.state.models.get(about or "")
        return (about, model.unit) if model and model.unit else (about,)

    def _unused(self) -> Iterator[str]:
        for script in (self._dice, self._choices, self._calls):
            for name, about, values in script.left_over():
                whose, left = f" for {about}" if about else "", ", ".join(map(str, values)).lower()
                yield f"Action {self._action} left scripted {name}{whose} unused: {left}."
