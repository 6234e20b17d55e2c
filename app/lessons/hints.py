"""Help for a learner who is stuck: the author's hints, and then ones that narrow the answer."""

from collections.abc import Iterator
from typing import NamedTuple

from basecontact import sim
from basecontact.lessons.facts import ALLOWED, squares_apart
from basecontact.lessons.lesson import Step
from basecontact.lessons.questions import PickModels, PickOption, PickPlace, Question
from basecontact.rules import words
from basecontact.rules.log import events


class Hint(NamedTuple):
    text: str
    shows_template: bool = False
    spots: tuple[sim.Point, ...] = ()
    """Places to ring on the table."""


def hints_for(step: Step, question: Question | None) -> list[Hint]:
    """The gentlest comes first."""
    written = map(Hint, step.teaching.hint)
    return [*written, *(_narrowing(step, question) if question else _places(step))]


def _narrowing(step: Step, question: Question) -> Iterator[Hint]:
    log = [event for table in step.tables for event in table.ruling.events if event.action]
    # Only a legal shot lays a template, so to draw it would answer whether the shot is allowed.
    can_show = question.what != ALLOWED and not step.teaching.show_template
    if can_show and any(map(_covers_ground, log)):
        yield Hint("The ground that it covers is now drawn.", shows_template=True)
    match question:
        case PickModels():
            yield Hint(f"The answer is {words.count(len(question.answer), 'model')}.")
        case PickPlace(on_board=True):
            apart = words.count(squares_apart(question.start, question.answer), "square")
            yield Hint(f"It ends {apart} from where it starts.")
        case PickPlace():
            apart = words.inches(sim.vector(question.start).get_distance(question.answer))
            yield Hint(f"Its centre ends {apart} from where it starts.")
        case PickOption() if question.options[2:]:
            wrong = [option for option in question.options if option != question.answer]
            unlikely = sorted(wrong, key=lambda option: option in question.mistakes, reverse=True)
            ruled_out = [option for option in wrong if option in unlikely[1:]]
            yield Hint(f"Rule out: {words.listing(ruled_out)}.")
        case _ if not step.teaching.hint:
            yield Hint("Check each distance and line that the step speaks of with the ruler.")


def _covers_ground(event: events.Event) -> bool:
    is_marker = isinstance(event, events.MarkerPlaced) and not event.aiming
    return is_marker or isinstance(event, events.MarkerMoved | events.Outlined)


def _places(step: Step) -> Iterator[Hint]:
    table, spots = step.tables[0], list[sim.Point]()
    if task := step.teaching.attempt:
        spots += task.solution.values()
    elif step.teaching.play:
        action, ruling = table.scenario.actions[table.played], table.ruling
        ends = {e.model: e.path[-1] for e in ruling.every(events.Moved) if e.action == 1}
        if isinstance(aim := getattr(action, "aim", None), tuple):
            spots = [aim]
        elif target := getattr(action, "target", None):
            named = target if isinstance(target, tuple) else (target,)
            ends = {m: ruling.start.models[m].at for m in ruling.start.members(named[0])}
        if ends and not spots:
            spots = [sum(map(sim.vector, ends.values()), sim.ORIGIN) / len(ends)]
    if spots:
        yield Hint("One place that works is now ringed.", spots=tuple(spots))
