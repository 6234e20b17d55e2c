"""Asking a course's questions where there is no display."""

import re
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar

from basecontact import sim
from basecontact.editing.draft import Draft
from basecontact.lessons import goals, preview, syllabus
from basecontact.lessons.course import Course, LessonCourse
from basecontact.lessons.facts import squares_apart
from basecontact.lessons.hints import Hint, hints_for
from basecontact.lessons.lesson import Step, Try
from basecontact.lessons.playing import GOES_ON, Turn
from basecontact.lessons.questions import (
    RIGHT,
    WRONG,
    Feedback,
    PickModels,
    PickOption,
    PickPlace,
    Question,
    question_of,
)
from basecontact.lessons.telling import ask_of
from basecontact.reports.ruling import wrapped
from basecontact.rules import words
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.log.state import State
from basecontact.rules.problems import Mistake, ScenarioError, pick
from basecontact.rules.values import read_bearing, read_length, read_point

T = TypeVar("T")

_NOBODY, _QUIT = ("nobody", "none"), ("q", "quit")
_HELP = """At any question, type hint for a hint, show for the answer, or q to stop.
Type card and a name for its stats, or ruler and two names for their distance."""
_PLACES = "x, y; a distance and a direction, like 2 east; or a name"
_SQUARES = "column, row; or a name"
_OFF_CENTRE = 0.1  # inches: a base dropped on another is pushed out on the side it came from


class _GaveUpError(Exception):
    """The learner asked to be shown the answer."""


def teach(course: Course) -> None:
    print(course.title, _HELP, sep="\n")
    is_finished = False
    try:
        while not is_finished:
            _report_problems(course)
            _take_step(course)
            is_finished = course.is_at_end
            course.forward()
    except (EOFError, KeyboardInterrupt):
        print()
    _report_problems(course)
    print(f"\n{course.score}.")
    if isinstance(course, LessonCourse) and is_finished:
        _conclude(course)


def _report_problems(course: Course) -> None:
    for message in course.progress.take_messages():
        print(message, file=sys.stderr)


def _conclude(course: LessonCourse) -> None:
    name, missed = course.lesson.name, [str(number) for number in course.missed]
    with suppress(EOFError, KeyboardInterrupt):
        offer = f"You missed step{'s' * (len(missed) > 1)} {words.listing(missed)}. Retry? y or n: "
        if missed and input(offer).lower().startswith("y"):
            return teach(course.retry())
    if name == syllabus.START:
        firsts = (lessons[0].name for lessons in syllabus.courses().values())
        print("Next, pick a game:", *(f"  basecontact learn {first}" for first in firsts), sep="\n")
    elif following := syllabus.after(name, course.progress):
        print(f"Next: {following.title}. Type: basecontact learn {following.name}")
    return None


def _take_step(course: Course) -> None:
    step, question = course.step, question_of(course.step)
    print(f"\n{course.heading}", wrapped(step.teaching.say), sep="\n")
    _print_indented(map(str, course.new_terms))
    _describe(step, question)
    if step.teaching.has_task:
        print(wrapped(ask_of(step)))
    ruling, reasons = step.tables[0].ruling, list[str]()
    if question:
        reasons = _take_question(course, question)
    elif step.teaching.drag_task:
        ruling = _take_drag(course)
    else:
        course.read_through()
    if not step.teaching.compare and ruling.verdict not in reasons:
        print(wrapped(ruling.verdict, "Verdict: "))


def _print_indented(lines: Iterable[str]) -> None:
    for line in lines:
        print(wrapped(line, "  "))


def _describe(step: Step, question: Question | None) -> None:
    for table in step.tables:
        if table.name:
            print(table.name)
        _print_indented(preview.describe_table(preview.preview_of(step, table)))
        if dice := preview.dice_given(table.ruling, question.what if question else ""):
            _print_indented([dice])


class _Prompt:
    """Reads an answer, and gives hints, cards and measurements on the way."""

    def __init__(self, step: Step, question: Question | None) -> None:
        self._step = step
        self._hints = (hint for hint in hints_for(step, question) if not hint.shows_template)
        self.starts = {table.name: table.ruling.start for table in step.tables}
        """What the ruler measures, by the table's name."""

    def read(self, prompt: str, read: Callable[[str], T]) -> T:
        while True:
            if (text := input(f"{prompt}: ").strip()).lower() in _QUIT:
                raise EOFError
            try:
                match text.split():
                    case ["show"]:
                        raise _GaveUpError
                    case ["hint"]:
                        _print_indented([self._in_words(next(self._hints, None))])
                    case ["card", _, *_]:
                        _print_indented(self._card(text.removeprefix("card").strip()))
                    case ["ruler", one, other]:
                        _print_indented(self._measured(one, other))
                    case ["ruler", *_]:
                        raise Mistake("the ruler takes two models", "Like: ruler guard scout")
                    case [_, *_]:
                        return read(text)
            except Mistake as mistake:
                print(f"{words.capitalised(mistake.message)}. {mistake.fix}")

    def _in_words(self, hint: Hint | None) -> str:
        if hint is None:
            return "There are no more hints."
        return f"One way is {_way(self._step, hint.spots)}." if hint.spots else hint.text

    def _card(self, name: str) -> Iterator[str]:
        for table in self._step.tables:
            model = _model(name, table.ruling.start)
            lines = preview.cards_of(table).get(model, [f"{model} has no stats."])
            yield from (_under(table.name, line) for line in lines)

    def _measured(self, *names: str) -> Iterator[str]:
        for table, start in self.starts.items():
            one, other = (start.models[_model(name, start)] for name in names)
            if start.layout.board:
                apart = words.count(squares_apart(one.at, other.at), "square")
            else:
                apart = words.inches(max(sim.nearest_pair([one.outline], [other.outline]).gap, 0))
            yield _under(table, f"{one.id} is {apart} from {other.id}.")


def _under(table: str, line: str) -> str:
    return f"{table}: {line}" if table else line


def _take_question(course: Course, question: Question) -> list[str]:
    """Ask it and mark it. Return the reasons that were given."""
    try:
        is_right, reasons = _ask(question, _Prompt(course.step, question))
        print(RIGHT if is_right else WRONG)
    except _GaveUpError:
        is_right, reasons = False, question.why
    course.answered(is_right)
    _print_indented([f"The answer is: {question.answer_in_words}."] * (not is_right) + reasons)
    return reasons


def _ask(question: Question, prompt: _Prompt) -> Feedback:
    match question:
        case PickModels():
            (start,) = prompt.starts.values()
            read = partial(_models, question.about, start)
            return question.mark(prompt.read("Their names, or nobody", read))
        case PickOption():
            listed = words.listing(question.options, "or")
            return question.mark(prompt.read(listed, partial(_option, question.options)))
        case PickPlace():
            how = "Its square, as column, row" if question.on_board else "Inches moved, or x, y"
            return question.mark(prompt.read(how, partial(_place, question)))


def _take_drag(course: Course) -> Ruling:
    """Take tries, which cost nothing, until one meets the goal. Return its ruling."""
    step = course.step
    task, table, prompt = step.teaching.attempt, step.tables[0], _Prompt(step, None)
    try:
        ruling = _arrange(task, goals.draft_of(table), prompt) if task else _play(course, prompt)
    except _GaveUpError:
        course.answered(False)
        if not task:
            return table.ruling
        _print_indented([f"One way is {_way(step, task.solution.values())}."])
        return goals.solved(task, table)
    course.answered(True)
    print(RIGHT)
    return ruling


def _arrange(task: Try, draft: Draft, prompt: _Prompt) -> Ruling:
    def move(text: str) -> None:
        name, rest = _thing_and_rest(task.drag, text)
        version = draft.version
        point = _point(rest, goals.place_of(version, name), version.start, name)
        try:
            draft.change(goals.dragged(version, name, point))
        except ScenarioError as error:
            raise Mistake(error.problems[0].message, "Try another place.") from None

    which = f"Which ({words.listing(task.drag, 'or')}) and where" if task.drag[1:] else "Where"
    while True:
        before = _arrangement(draft.shown)
        prompt.read(f"{which} to ({_how_to_place(draft.version.start)})", move)
        prompt.starts = {"": draft.version.start}
        _print_indented(line for line in _arrangement(draft.shown) if line not in before)
        if not (faults := goals.shortfalls(task, draft.shown)):
            return draft.shown
        _print_indented(faults)


def _arrangement(ruling: Ruling) -> list[str]:
    return list(preview.describe_table(preview.without_outcome(ruling, show_template=True)))


def _play(course: Course, prompt: _Prompt) -> Ruling:
    turn, start = Turn(course.step, course.sequel), course.step.tables[0].ruling.start
    actor, ask = turn.middle_model, f"For {turn.doer}, {turn.destination} ({_how_to_place(start)})"
    held = sim.vector(actor.at)
    while True:
        end = prompt.read(ask, lambda text: _point(text, turn.middle, start))
        # A unit is sent by its middle, and dragged by the model that is nearest to that.
        attempt = turn.attempt(actor.id, held, end + (held - turn.middle) * turn.is_move)
        if attempt and not attempt.faults:
            _print_indented([] if course.played(attempt.action) else [GOES_ON])
            return attempt.ruling
        _print_indented(attempt.faults if attempt else [f"That is not {turn.destination}."])


def _how_to_place(start: State) -> str:
    return _SQUARES if start.layout.board else _PLACES


def _way(step: Step, spots: Iterable[sim.Point]) -> str:
    """The places that solve a drag, as they would be typed."""
    task = step.teaching.attempt
    places = [", ".join(words.number(n, 4) for n in spot) for spot in spots]
    if task and task.drag[1:]:
        places = [f"{name} {place}" for name, place in zip(task.solution, places, strict=True)]
    return ", then ".join(places)


def _thing_and_rest(things: Collection[str], text: str) -> tuple[str, str]:
    """What is to be moved, and where. A thing that is the only one need not be named."""
    for thing in sorted(things, key=len, reverse=True):
        if text.lower().startswith(f"{thing.lower()} "):
            return thing, text[len(thing) :].strip()
    if len(things) > 1:
        first = next(iter(things))
        raise Mistake("say which thing to move", f"Begin with its name, like: {first} 12, 20")
    return next(iter(things)), text


def _point(text: str, start: sim.Vector, table: State, mover: str = "") -> sim.Vector:
    """Read coordinates, a distance and direction from `start`, or the name of a model."""
    if re.fullmatch(r"[\[(]?[-\d.]+[, ]+[-\d.]+[\])]?", text) or "," in text:
        return sim.vector(_coordinates(text))
    if not table.layout.board and (found := re.fullmatch(r"([\d.][\d./]*\S*) (.+)", text)):
        return sim.vector(sim.scatter(start, read_bearing(found[2]), read_length(found[1])))
    model = table.models[_model(text, table)]
    if mover in table.models and not table.layout.board:
        return model.at + (start - model.at).normalized() * _OFF_CENTRE
    return sim.vector(model.at)


def _coordinates(text: str) -> sim.Point:
    return read_point(re.split(r"[, ]+", text.strip("[]() ")))


def _models(offered: Mapping[str, str], table: State, text: str) -> frozenset[str]:
    if text.lower() in _NOBODY:
        return frozenset()
    known = {words.fold(n) for m in table.models.values() for n in (m.id, m.name) if n}
    parts = [part.strip() for part in re.split(r",| and ", text) if part.strip()]
    names = (n for part in parts for n in ([part] if words.fold(part) in known else part.split()))
    return frozenset(_model(name, table, offered) for name in names)


def _model(name: str, table: State, among: Collection[str] = ()) -> str:
    """Find a model by its id, or if that is unique, by its name or its number in a block."""
    ids = among or table.models
    meant = [
        id_
        for id_ in ids
        if id_.endswith(f"-{name}") or words.fold(table.models[id_].name or id_) == words.fold(name)
    ]
    return meant[0] if len(meant) == 1 and name not in ids else pick("model", name, ids)


def _option(options: tuple[str, ...], text: str) -> str:
    """Match typed text to an option, by its number or any unique prefix."""
    typed = words.fold(text)
    if (
        typed.isdigit()
        and options[0][0].isdigit()
        and typed not in re.findall(r"\d+", str(options))
    ):
        return text  # a number that is not offered is simply a wrong answer
    whole = [o for o in options if typed in (words.fold(o), words.fold(o.split()[0]))]
    begun = whole or [
        option for option in options if typed and words.fold(option).startswith(typed)
    ]
    return begun[0] if len(begun) == 1 else pick("answer", text, options)


def _place(question: PickPlace, text: str) -> sim.Point:
    if question.on_board or "," in text:
        return _coordinates(text)
    return sim.scatter(
        question.start, sim.bearing(question.start, question.answer), read_length(text)
    )
