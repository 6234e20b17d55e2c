"""The form in which a step is written: its words, and what the learner is to do."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from basecontact import sim
from basecontact.editing import actions
from basecontact.editing.edits import GONE, Block, Edit, Renamed, with_numbers
from basecontact.editing.entities import entities_in
from basecontact.lessons.checking import lesson_failures
from basecontact.lessons.facts import (
    ALLOWED,
    HIT,
    HITS,
    MOVED,
    REMOVED,
    WOUNDED,
    Condition,
    Fact,
    state_of,
)
from basecontact.lessons.lesson import AIM, Compare, Lesson, Predict, Try
from basecontact.lessons.questions import PickModels, PickOption, roll_called
from basecontact.lessons.telling import told_ask, told_question, voice_of
from basecontact.lessons.writing.authoring import StepDraft
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.problems import KeyPath, Mistake, ScenarioError
from basecontact.rules.verdict.complaints import plain

Act = Callable[[], object]

SAYS = "Says"
KINDS = {
    "": "Watches",
    "predict": "Answers a question",
    "try": "Drags to a goal",
    "compare": "Compares two tables",
    "play": "Makes the move by hand",
}

_EVERYONE, _ALONE = "Everyone", "On a table of its own"


@dataclass(frozen=True)
class Heading:
    label: str
    remove: Act | None = None


@dataclass(frozen=True)
class Words:
    label: str
    text: str
    put: Callable[[str], object]
    hint: str = ""
    lines: int = 1


@dataclass(frozen=True)
class Choice:
    label: str
    shown: str
    options: Mapping[str, Act]


@dataclass(frozen=True)
class Switch:
    """Buttons side by side, of which one may be lit."""

    label: str
    shown: str
    options: Mapping[str, Act]


@dataclass(frozen=True)
class Note:
    label: str


Row = Heading | Words | Choice | Switch | Note


def faults_of(lesson: Lesson, place: int) -> list[str]:
    """Why a step does not work as it stands."""
    try:
        found = lesson_failures(replace(lesson, steps=lesson.steps[place : place + 1]))
    except ScenarioError as error:
        found = [f"Step: {p.message.removesuffix('.')}. {p.fix}" for p in error.problems]
    faults = (plain(fault.partition(": ")[2]) for fault in found)
    return [words.capitalised(fault) for fault in faults]


class StepForm:
    def __init__(self, draft: StepDraft) -> None:
        self._draft, self._teaching = draft, draft.step.teaching
        self._ruling, self._voice = draft.version.ruling, voice_of(draft.step)
        try:
            self._question = told_question(draft.step)
        except Mistake:  # it is among the step's faults
            self._question = None

    @property
    def answer(self) -> str:
        if isinstance(question := self._question, PickModels) and question.answer:
            return words.listing(map(self._called, sorted(question.answer, key=sim.id_order)))
        return question.answer_in_words if question else ""

    def rows(self) -> Iterator[Row]:
        teaching, kind = self._teaching, self._kind
        yield Words(SAYS, teaching.say, partial(self._put, ("say",), blank=""), lines=4)
        kinds = {text: partial(self._become, each) for each, text in KINDS.items()}
        yield Choice("Learner", KINDS[kind], kinds)
        if teaching.predict:
            yield from self._predict(teaching.predict)
        if teaching.compare:
            yield from self._compare(teaching.compare)
        if kind:
            usual = told_ask(self._draft.step) if self._question or teaching.drag_task else ""
            yield Words("Asks", teaching.ask, partial(self._put, ("ask",)), usual, lines=2)
        if teaching.attempt:
            yield from self._try(teaching.attempt)
        if task := teaching.drag_task:
            yield from self._goals((kind, "goal"), task.goal, least=kind == "try")
        if kind or self._draft.place:
            yield Heading("More")
        if self._draft.place and kind in ("", "predict"):
            onward = f"Where step {self._draft.place} ends"
            starts = {_ALONE: self._stand_alone, onward: self._carry_on}
            yield Choice("Starts", onward if teaching.then else _ALONE, starts)
        if kind:
            yield from self._help()
        if self._draft.table.scenario.expect:
            drop = partial(self._draft.change, [(("expect",), GONE)])
            yield Heading("It checks its own result", drop)

    @property
    def _kind(self) -> str:
        teaching = self._teaching
        tasks = teaching.predict, teaching.attempt, teaching.compare, teaching.play
        return next((k for k, task in zip(list(KINDS)[1:], tasks, strict=True) if task), "")

    def _called(self, name: str) -> str:
        return "the aim" if name == AIM else self._voice.names[name]

    def _edit(self, *edits: Edit) -> None:
        self._draft.rewrite(self._in_step(*edits))

    def _in_step(self, *edits: Edit) -> list[Edit]:
        return [((*self._draft.step_path, *path), value) for path, value in edits]

    def _put(self, path: KeyPath, text: str, blank: object = GONE) -> None:
        self._edit((path, text or blank))

    def _put_number(self, path: KeyPath, text: str) -> None:
        self._edit((path, with_numbers(text) if text else GONE))

    def _carry_on(self) -> None:
        if not self._teaching.then:
            self._draft.rewrite(self._draft.carrying_on())

    def _stand_alone(self) -> None:
        if self._teaching.then:
            self._draft.rewrite(self._draft.standing_alone())

    def _become(self, kind: str) -> None:
        draft, teaching, old = self._draft, self._teaching, self._kind
        if kind == old:
            return
        table: list[Edit] = []
        if kind == "play" and not teaching.then:
            table = draft.carrying_on()
        elif teaching.compare or (
            teaching.then and (kind in ("try", "compare") or not draft.place)
        ):
            table = draft.standing_alone()
        edits: list[Edit] = [((old,), GONE)] if old else []
        if kind:
            edits.append(((kind,), self._first_task(kind)))
        draft.rewrite([*table, *self._in_step(*edits)], draft.place)

    def _first_task(self, kind: str) -> object:
        if kind == "predict":
            return {"who": HIT} if self._ruling.every(events.Hit) else {"whether": ALLOWED}
        if kind == "compare":
            return Block({"how-many": HIT, "tables": Block(First={}, Second={})})
        if kind == "play":
            return {}
        if not (draggable := self._draggable):
            raise self._draft.refusal("there is nothing to drag", "Put down a base first.")
        goal: dict[str, object] = {"whether": ALLOWED}
        if Fact().holds(ALLOWED, self._ruling):
            goal = {"how-many": HIT, "at-least": Fact().count(HIT, self._ruling) + 1}
        return Block(drag=draggable[0], goal=[goal], solution={})

    @property
    def _draggable(self) -> list[str]:
        version = self._draft.version
        has_aim = next(actions.handles(version), None) is not None
        return [AIM] * has_aim + [entity.id for entity in entities_in(version)]

    @property
    def _facts(self) -> list[str]:
        models = self._ruling.state.in_play()
        held = sorted({name for model in models for name in (*model.status, *model.counters)})
        statuses = self._draft.version.scenario.rulebook.model.statuses
        return list(dict.fromkeys((HIT, WOUNDED, REMOVED, MOVED, *held, *statuses)))

    @property
    def _names(self) -> list[str]:
        models = self._ruling.start.models.values()
        return list(dict.fromkeys((*(m.unit_id for m in models), *(m.id for m in models))))

    def _predict(self, asked: Predict) -> Iterator[Row]:
        rolls = (roll.name for roll in self._ruling.every(events.Rolled) if roll.needs)
        questions = [
            ("whether", ALLOWED),
            ("how-many", HITS),
            *(("where", model) for model in Fact().who_is(MOVED, self._ruling)),
            *(("needs", name) for name in rolls),
            *((key, what) for what in self._facts for key in ("who", "how-many", "whether")),
        ]
        keys = {"who": asked.who, "where": asked.where, "how-many": asked.how_many}
        keys |= {"whether": asked.whether, "needs": asked.needs}
        key, what = next((key, what) for key, what in keys.items() if what)
        options = {
            self._wording(new_key, about): partial(
                self._edit, (("predict", new_key), about), *_gone("predict", {key} - {new_key})
            )
            for new_key, about in questions
        }
        yield Choice("Question", self._wording(key, what), options)
        if key != "where" and what != ALLOWED:
            yield self._about(("predict",), asked)

    def _wording(self, key: str, what: str) -> str:
        if what in (ALLOWED, HITS):
            return "Is it allowed?" if what == ALLOWED else "How many hits?"
        return {
            "who": f"Who {state_of(what, 'is')}?",
            "where": f"Where does {self._called(what)} end up?",
            "how-many": f"How many {state_of(what, 'are')}?",
            "whether": f"Is anybody{state_of(what, '')}?",
            "needs": f"What does the {words.spaced(roll_called(what))} need?",
        }[key]

    def _about(self, path: KeyPath, fact: Fact) -> Choice:
        def limit(side: object = GONE, of: object = GONE) -> Act:
            return partial(self._edit, ((*path, "side"), side), ((*path, "of"), of))

        sides = dict.fromkeys(m.side for m in self._ruling.state.models.values() if m.side)
        options = {
            _EVERYONE: limit(),
            **{f"The {side} side": limit(side=side) for side in sides},
            **{self._called(name): limit(of=name) for name in self._names},
        }
        shown = f"The {fact.side} side" if fact.side else _EVERYONE
        return Choice("Among", self._called(fact.of) if fact.of else shown, options)

    def _compare(self, compare: Compare) -> Iterator[Row]:
        path, names = ("compare", "how-many"), list(compare.tables)
        counts = {_counted(what): partial(self._put, path, what) for what in (HITS, *self._facts)}
        yield self._showing(*names)
        yield Note("Choose one of the two, and change its table.")
        yield Words("Called", self._draft.table.name, self._rename)
        yield Choice("More of", _counted(compare.how_many), counts)
        yield self._about(("compare",), compare)

    def _showing(self, first: str, second: str) -> Switch:
        draft = self._draft
        shows = {n: partial(draft.show, draft.place, n == second) for n in (first, second)}
        return Switch("Showing", second if draft.shows_second else first, shows)

    def _rename(self, name: str) -> None:
        draft = self._draft
        taken = (table.name for table in draft.step.tables if table is not draft.table)
        if not name or words.fold(name) in map(words.fold, taken):
            raise draft.refusal("each table needs a name of its own", "Type another.")
        draft.rewrite([(draft.table.path, Renamed(name))])

    def _try(self, task: Try) -> Iterator[Row]:
        def drag(name: str, may: bool) -> Act:
            names = [each for each in task.drag if each != name] + [name] * may
            solution = {n: list(at) for n, at in task.solution.items() if n in names}
            edits = [(("try", "solution"), solution)] * (solution.keys() != task.solution.keys())
            return partial(self._edit, (("try", "drag"), names), *edits)

        called = self._called
        options = {f"Not {called(name)}": drag(name, False) for name in task.drag if task.drag[1:]}
        others = [name for name in self._draggable if name not in task.drag]
        options |= {f"Also {called(name)}": drag(name, True) for name in others}
        for name in (name for name in self._draggable if (name,) != task.drag):
            only = ("try", "drag"), name
            kept = {name: list(task.solution[name])} if name in task.solution else {}
            options[f"Only {called(name)}"] = partial(self._edit, only, (("try", "solution"), kept))
        yield Choice("May drag", words.listing(map(called, task.drag)), options)
        yield self._showing("Start", "Solution")
        yield Note("Under Solution, drag things to where they meet the goal.")

    def _goals(self, path: KeyPath, goals: tuple[Condition, ...], least: int) -> Iterator[Row]:
        offered: dict[str, Any] = {
            "It is allowed": {"whether": ALLOWED},
            "It is refused": {"whether": ALLOWED, "is": False},
        }
        if (names := self._names)[1:]:
            offered["One is near another"] = {"near": names[1], "of": names[0]}
        offered |= {_counted(f): {"how-many": f, "at-least": 1} for f in (HITS, *self._facts)}

        def set_at(place: int) -> dict[str, Act]:
            return {text: partial(self._edit, ((*path, place), g)) for text, g in offered.items()}

        for place, goal in enumerate(goals):
            own = (*path, place)
            gone: Edit = (own, GONE) if goals[1:] else (path[:1], {})
            yield Heading(f"Goal {place + 1}", partial(self._edit, gone) if goals[least:] else None)
            yield Choice("Test", _goal(goal), set_at(place))
            if goal.near:
                for label, key, name in (("Who", "of", goal.of), ("Near", "near", goal.near)):
                    picks = {self._called(n): partial(self._put, (*own, key), n) for n in names}
                    yield Choice(label, self._called(name or ""), picks)
                yield self._number("Within", (*own, "within"), "touching")
            elif goal.what != ALLOWED:
                yield self._about(own, goal)
            if goal.how_many:
                yield self._number("At least", (*own, "at-least"), "any")
                yield self._number("At most", (*own, "at-most"), "any")
        yield Choice("", "Add a goal", set_at(len(goals)))

    def _number(self, label: str, path: KeyPath, hint: str) -> Words:
        text = self._draft.written(*self._draft.step_path, *path) or ""
        return Words(label, text, partial(self._put_number, path), hint)

    def _help(self) -> Iterator[Row]:
        teaching = self._teaching
        if self._question:
            path = ("show-template",)
            shows = {
                "Shown": partial(self._edit, (path, True)),
                "Hidden": partial(self._edit, (path, GONE)),
            }
            yield Switch("Templates", "Shown" if teaching.show_template else "Hidden", shows)
        for place, hint in enumerate((*teaching.hint, "")):
            yield Words(f"Hint {place + 1}", hint, partial(self._hint, place), "none")
        if isinstance(self._question, PickOption) or teaching.mistakes:
            for option, why in teaching.mistakes.items():
                path_ = "mistakes", option
                yield Heading(f"If they answer {option}", partial(self._edit, (path_, GONE)))
                yield Words("Tell them", why, partial(self._put, path_, blank=""))
            yield Words("Mistake", "", self._add_mistake, "a wrong answer to offer")

    def _hint(self, place: int, text: str) -> None:
        hints = list(self._teaching.hint)
        hints[place : place + 1] = [text] if text else []
        self._edit((("hint",), hints if hints[1:] else hints[0] if hints else GONE))

    def _add_mistake(self, option: str) -> None:
        if option and option not in self._teaching.mistakes:
            self._edit((("mistakes", option), ""))


def _gone(within: str, keys: set[str]) -> Iterator[Edit]:
    return (((within, key), GONE) for key in keys)


def _counted(what: str) -> str:
    return "Hits" if what == HITS else f"Models{state_of(what, '')}"


def _goal(goal: Condition) -> str:
    if goal.near:
        return "One is near another"
    if goal.what == ALLOWED:
        return "It is allowed" if goal.is_ else "It is refused"
    if goal.whether:
        return f"{'Somebody' if goal.is_ else 'Nobody'} {state_of(goal.what, 'is')}"
    return _counted(goal.what)
