"""Opening a lesson, and checking that each of its steps works."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from basecontact.api.odds import unmet_odds
from basecontact.api.rulings import clean_text
from basecontact.editing.document import Document
from basecontact.editing.entities import entities_in
from basecontact.lessons import goals
from basecontact.lessons.lesson import AIM, Lesson, Play, Step, Table, Try, parse_lesson
from basecontact.lessons.playing import Turn
from basecontact.lessons.questions import PickOption, check_mistakes, question_of
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.problems import Mistake, ScenarioError, inside, pick
from basecontact.rules.referee.expect import failures


class LessonDraft(Document):
    lesson: Lesson
    """Valid only while there is no `error`."""

    def __init__(self, name: str) -> None:
        """Check every step at once. Raise on bad input, unless it is only ambiguous."""
        super().__init__(clean_text(name), name, Path(name) if Path(name).is_file() else None)
        if self.error and not self.ambiguity:
            raise self.error

    def _load(self) -> None:
        self.lesson = parse_lesson(self.text, self.name)
        for step in self.lesson.steps:
            if step.teaching.attempt:
                _solve(step.teaching.attempt, step.tables[0])
        lesson_failures(self.lesson)


def _solve(task: Try, table: Table) -> None:
    """Try the solution on a copy of the table, and report any error at the lesson's own lines."""
    table.scenario  # noqa: B018 (read first: its errors already have the lesson's lines)
    try:
        with suppress(Mistake):  # a bad solution is reported with the lesson's other faults
            goals.solved(task, table)
    except ScenarioError as error:
        raise table.source.own(error) from None


def lesson_failures(lesson: Lesson, strict: bool = False) -> list[str]:
    """One line for each way in which it fails. Bad input raises ScenarioError."""
    faults = []
    for place, step in enumerate(lesson.steps):
        with lesson.source.reporting(), inside("steps", place):
            faults += [f"Step {place + 1}: {fault}" for fault in _step_failures(step, strict)]
    return faults


def _step_failures(step: Step, strict: bool) -> Iterator[str]:
    for table in step.tables:
        if table.scenario.expect:
            yield from failures(table.scenario.expect, table.whole_ruling, strict)
            yield from unmet_odds(table.scenario)
        elif not step.teaching.attempt:
            yield from table.ruling.unused
            unscripted = {
                roll.name for roll in table.ruling.every(events.Rolled) if not roll.scripted
            }
            yield from (f"{name} was not scripted." for name in sorted(unscripted) if strict)
    with inside("compare" if step.teaching.compare else "predict"):
        question = question_of(step)
    if isinstance(question, PickOption):
        with inside("mistakes"):
            yield from check_mistakes(step.teaching.mistakes, question)
    if step.teaching.attempt:
        with inside("try"):
            yield from _goal_failures(step.teaching.attempt, step)
    if step.teaching.play:
        with inside("play"):
            Turn(step)
            yield from _unmet(step.teaching.play, step.tables[0], step.tables[0].ruling)


def _goal_failures(task: Try, step: Step) -> Iterator[str]:
    table, draft = step.tables[0], goals.draft_of(step.tables[0])
    names = AIM, *(entity.id for entity in entities_in(draft.version))
    for place, name in enumerate(task.drag):
        pick("thing to drag", name, names, ("drag", place))
    goals.solve(task, draft)
    unmet = list(_unmet(task, table, draft.shown))  # first, as it checks the goal's names
    if not goals.shortfalls(task, table.ruling):
        yield "the goal holds before anything is moved."
    elif not task.solution:
        yield "it has no solution, which says where things must go to meet the goal."
    else:
        yield from unmet


def _unmet(task: Try | Play, table: Table, solved: Ruling) -> Iterator[str]:
    for place, condition in enumerate(task.goal):
        with inside("goal", place):
            condition.check(condition.what, table.scenario, solved)
    yield from (
        f"the solution does not meet the goal. {why}" for why in goals.shortfalls(task, solved)
    )
