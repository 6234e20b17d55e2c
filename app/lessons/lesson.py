"""Reading a lesson file. Every key that is not about teaching is read as a scenario's."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from basecontact.api.rulings import clean_text, resolve
from basecontact.files.cleanup import parse_data
from basecontact.files.parsing import at, key_in
from basecontact.lessons.facts import Condition, Fact, check_countable
from basecontact.lessons.resuming import resumed
from basecontact.library import read_with_library
from basecontact.rules import words
from basecontact.rules.fields.entry import Context, Entry, Id, OneOrMore, Text, keys_of, read_as
from basecontact.rules.log.ruling import FORMAT, Ruling
from basecontact.rules.problems import (
    KeyPath,
    Mistake,
    Problem,
    ScenarioError,
    Source,
    inside,
    pick,
)
from basecontact.rules.scenario.game import load_game
from basecontact.rules.scenario.reading import file_model
from basecontact.rules.scenario.scenario import Scenario
from basecontact.rules.values import Length, Position

AIM = "aim"

_MOST_STEPS = 50


def _listed(value: object) -> object:
    """One sentence as a list of one. It is not split at its commas, as a list of names is."""
    return [value] if isinstance(value, str) else value


class Predict(Fact):
    who: Id | None = None
    where: Id | None = None
    how_many: Annotated[Id | None, Field(alias="how-many")] = None
    whether: Id | None = None
    needs: Id | None = None

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        if sum(map(bool, (self.who, self.where, self.how_many, self.whether, self.needs))) != 1:
            raise Mistake("this must ask one thing", "Give who, where, how-many, whether or needs.")
        check_countable(self.who or self.how_many)
        return self


class Try(Entry):
    drag: Annotated[tuple[Id, ...], Field(min_length=1), OneOrMore]
    goal: Annotated[tuple[Condition, ...], Field(min_length=1)]
    solution: dict[Id, Position]


class Play(Entry):
    """The learner aims the first action of `then`. As it is written, it is the model answer."""

    goal: tuple[Condition, ...] = ()


class Compare(Fact):
    how_many: Annotated[Id, Field(alias="how-many")] = "hit"
    tables: Annotated[dict[Text, dict[str, Any]], Field(min_length=2, max_length=2)]

    @model_validator(mode="after")
    def _counts_something(self) -> Self:
        check_countable(self.how_many)
        return self


class Teaching(Entry):
    """The keys of a step that are not a scenario's."""

    say: Text
    ask: Text = ""
    predict: Predict | None = None
    attempt: Annotated[Try | None, Field(alias="try")] = None
    compare: Compare | None = None
    play: Play | None = None
    then: Annotated[tuple[dict[str, Any], ...], OneOrMore] = ()
    """Actions that follow those of the step before, on its table."""
    hint: Annotated[tuple[Text, ...], BeforeValidator(_listed)] = ()
    mistakes: dict[Text, Text] = Field(default_factory=dict)
    """Wrong answers to offer, each with what to say to whoever picks it."""
    show_template: Annotated[bool, Field(alias="show-template")] = False
    rule: Id | None = None
    shuffle: dict[Id, Length] = Field(default_factory=dict)

    @property
    def has_task(self) -> bool:
        return any((self.predict, self.attempt, self.compare, self.play))

    @property
    def drag_task(self) -> Try | Play | None:
        return self.attempt or self.play

    @model_validator(mode="after")
    def _has_one_task(self) -> Self:
        tasks = self.predict, self.attempt, self.compare, self.play
        if sum(task is not None for task in tasks) > 1:
            raise Mistake(
                "a step has one thing to do", "Keep one of predict, try, compare and play."
            )
        if self.hint and not self.has_task:
            raise Mistake("a `hint` needs a question", "Give predict, try, compare or play.")
        asks_options = self.predict and not (self.predict.who or self.predict.where)
        if self.mistakes and not (self.compare or asks_options):
            fix = "Use it with how-many, whether, needs or compare."
            raise Mistake("`mistakes` is for a question with options", fix)
        if self.play and not self.then:
            raise Mistake("a `play` needs `then`", "Give the action that the learner is to make.")
        if self.then and (self.attempt or self.compare):
            raise Mistake("`then` does not go with `try` or `compare`", "Use `play` or `predict`.")
        return self


@dataclass(frozen=True)
class _TableSource(Source):
    """Gives each problem's path from the top of the lesson, so that an edit can find it."""

    homes: Mapping[str, KeyPath] = field(default_factory=dict)
    """The path to the step that sets each key. Keys at the top of the lesson are not listed."""
    sequels: Mapping[int, KeyPath] = field(default_factory=dict)
    """The path to each action that a `then` adds, by its place among the actions."""

    def error(self, mistakes: Iterable[Mistake]) -> ScenarioError:
        return ScenarioError([*map(self._in_lesson, super().error(mistakes).problems)])

    def own(self, error: ScenarioError) -> ScenarioError:
        """Convert an error in a copy of the table to one at the lesson's lines."""
        return self.error(Mistake(p.message, p.fix, p.path, p.meanings) for p in error.problems)

    def _in_lesson(self, problem: Problem) -> Problem:
        match problem.path:
            case ("actions", int(place), *rest) if place in self.sequels:
                return replace(problem, path=(*self.sequels[place], *rest))
        home = self.homes.get(words.fold(problem.path[0]), ()) if problem.path else ()
        return replace(problem, path=(*home, *problem.path))


@dataclass(frozen=True)
class Table:
    """A scenario inside a lesson. `source` maps its errors to the lesson's lines."""

    name: str
    data: dict[str, Any]
    source: _TableSource
    path: KeyPath = ()
    """Where its own keys are in the lesson."""
    played: int = 0
    """How many of its actions belong to earlier steps."""

    @cached_property
    def scenario(self) -> Scenario:
        return read_with_library(self.data, self.source)

    @cached_property
    def whole_ruling(self) -> Ruling:
        return resolve(self.scenario)

    @cached_property
    def ruling(self) -> Ruling:
        """The step's own actions, from where the earlier ones left the table."""
        return resumed(self.whole_ruling, self.played)

    @property
    def actions(self) -> list[Any]:
        """As they are written."""
        written = at(self.data, "actions") or []
        return written if isinstance(written, list) else [written]

    def with_actions(self, actions: list[Any]) -> "Table":
        return replace(self, data={**self.data, key_in(self.data, "actions") or "actions": actions})

    def with_action(self, place: int, action: object) -> "Table":
        return self.with_actions([*self.actions[:place], action, *self.actions[place + 1 :]])

    def up_to(self, count: int) -> "Table":
        """With only its first actions, and so with nothing expected."""
        data = {key: value for key, value in self.data.items() if words.fold(key) != "expect"}
        return replace(self, data=data).with_actions(self.actions[:count])


@dataclass(frozen=True)
class Step:
    teaching: Teaching
    tables: tuple[Table, ...]
    """Two for a comparison, and otherwise one."""


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    game: str
    steps: tuple[Step, ...]
    source: Source


def is_lesson(data: object) -> bool:
    return key_in(data, "steps") is not None


def load_lesson(name: str) -> Lesson:
    """From a file, or by a built-in one's name."""
    return parse_lesson(clean_text(name), name)


def parse_lesson(text: str, name: str) -> Lesson:
    return read_lesson(*parse_data(text, name))


def read_lesson(data: Any, source: Source) -> Lesson:
    with source.reporting():
        listed = at(data, "steps")
        if not isinstance(listed, list) or not 0 < len(listed) <= _MOST_STEPS:
            raise Mistake("this is not a lesson", f"Give it `steps`: a list of 1 to {_MOST_STEPS}.")
        with inside("game"):
            game = load_game(at(data, "game"))
        if str(at(data, "format") or FORMAT) != str(FORMAT):
            raise Mistake("this format is not one we know", "Upgrade basecontact.", ("format",))
        shared = {key: value for key, value in data.items() if words.fold(key) != "steps"}
        steps: list[Step] = []
        for place, typed in enumerate(listed):
            with inside("steps", place):
                last, path = steps[-1] if steps else None, ("steps", place)
                steps.append(_read_step(typed, shared, last, Context(game), source, path))
    return Lesson(source.name, str(at(data, "title") or source.name), game.id, tuple(steps), source)


def _read_step(
    typed: object,
    shared: dict[str, Any],
    last: Step | None,
    known: Context,
    source: Source,
    path: KeyPath,
) -> Step:
    if not isinstance(typed, Mapping):
        raise Mistake("a step is keys and values", "Start it with say:")
    ours, scenarios = keys_of(Teaching), keys_of(file_model(load_game(known.game.id)))
    named = {pick("field", key, (*ours, *scenarios), (key,)): value for key, value in typed.items()}
    teaching: Teaching = read_as(Teaching, {k: v for k, v in named.items() if k in ours}, known)
    theirs = {key: value for key, value in named.items() if key not in ours}
    top = Table("", shared, _TableSource(source.name, source.lines))
    if teaching.then and last:
        _check_can_follow(last, theirs)
        table = _laid_over(last.tables[0], "", {"expect": None} | theirs, source, path)
    else:
        table = _laid_over(top, "", theirs, source, path)
    if teaching.then:
        return Step(teaching, (_carried_on(table, teaching.then, source),))
    if not teaching.compare:
        return Step(teaching, (table,))
    variants = teaching.compare.tables.items()
    return Step(
        teaching,
        tuple(
            _laid_over(table, name, keys, source, (*path, "compare", "tables", name))
            for name, keys in variants
        ),
    )


def _check_can_follow(last: Step, keys: Iterable[str]) -> None:
    if last.teaching.attempt or last.teaching.compare:
        message = "`then` cannot follow a `try` or a `compare`"
        raise Mistake(message, "Give this step its own `actions`.", ("then",))
    for key in set(keys) - {"expect"}:
        message = "a step with `then` keeps the table of the step before"
        raise Mistake(message, f"Put `{key}` in the step that sets the table.", (key,))


def _carried_on(table: Table, then: tuple[dict[str, Any], ...], file: Source) -> Table:
    before = table.actions
    added = {len(before) + n: (*table.path, "then", n) for n in range(len(then))}
    lines = dict(table.source.lines)
    for place, home in added.items():
        inner, outer = Source.key(home), Source.key(("actions", place))
        lines |= {
            (*outer, *key[len(inner) :]): line
            for key, line in file.lines.items()
            if key[: len(inner)] == inner
        }
    source = replace(table.source, lines=lines, sequels={**table.source.sequels, **added})
    return replace(table, source=source, played=len(before)).with_actions([*before, *then])


def _laid_over(under: Table, name: str, keys: dict[str, Any], file: Source, path: KeyPath) -> Table:
    """A copy of `under` in which each of `keys` replaces the whole of its old value."""
    replaced, inner = set(map(words.fold, keys)), Source.key(path)
    data = {
        key: value for key, value in under.data.items() if words.fold(key) not in replaced
    } | keys
    lines = {
        at_: line for at_, line in under.source.lines.items() if not at_ or at_[0] not in replaced
    }
    lines |= {
        at_[len(inner) :]: line for at_, line in file.lines.items() if at_[: len(inner)] == inner
    }
    homes = {**under.source.homes, **dict.fromkeys(replaced, path)}
    return Table(name, data, _TableSource(file.name, lines, homes, under.source.sequels), path)
