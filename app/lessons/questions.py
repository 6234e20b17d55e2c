"""A question, its answer from the referee, and what to say to whoever answers it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from basecontact import sim
from basecontact.lessons import reasons
from basecontact.lessons.facts import ALLOWED, MOVED, state_of
from basecontact.lessons.lesson import Compare, Predict, Step
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.problems import Mistake, pick

YES, NO, SAME = "Yes", "No", "The same"
RIGHT, WRONG = "Right.", "Not quite."

_OPTIONS = 5
_NUMBERED = re.compile(r"(\d+)(\D*)")
_MODIFIER = re.compile(
    r"(?<![\w])([+-]) ?(?:(\d+) ([A-Za-z][\w -]*?)|([A-Z]+) (\d+))(?=[,)]| [+-] )"
)
"""As a ruling gives it: `+ 1 rear`, `-1 long range` or `+ DF 4`."""
_NEAR_ENOUGH = 0.5  # inches


class Feedback(NamedTuple):
    is_right: bool
    reasons: list[str]


@dataclass(frozen=True)
class PickModels:
    ask: str
    what: str
    answer: frozenset[str]
    about: dict[str, str]
    """For each model that can be picked, why it is or is not part of the answer."""

    @property
    def answer_in_words(self) -> str:
        return words.listing(sorted(self.answer, key=sim.id_order) or ["nobody"])

    @property
    def why(self) -> list[str]:
        """For whoever gives no answer, and asks to be shown."""
        shown = sorted(self.answer, key=sim.id_order)[: reasons.MOST_REASONS]
        return [self.about[m] for m in shown] or [f"Nobody {state_of(self.what, 'is')}."]

    def mark(self, picked: frozenset[str]) -> Feedback:
        wrong = sorted(picked ^ self.answer, key=sim.id_order)
        return Feedback(not wrong, [self.about[model] for model in wrong if model in self.about])


@dataclass(frozen=True)
class PickPlace:
    ask: str
    what: str
    model: str
    start: sim.Point
    answer: sim.Point
    why: list[str]
    on_board: bool

    @property
    def answer_in_words(self) -> str:
        return words.square(self.answer) if self.on_board else words.point(self.answer)

    @property
    def leeway(self) -> float:
        return 0.0 if self.on_board else _NEAR_ENOUGH

    def mark(self, point: sim.Point) -> Feedback:
        if self.on_board:
            is_right = (round(point[0]), round(point[1])) == tuple(self.answer)
            return Feedback(
                is_right, [f"{self.model} ends on {words.square(self.answer)}.", *self.why]
            )
        out = sim.vector(point).get_distance(self.answer)
        ends = f"{self.model} ends {words.inches(out)} from your mark."
        return Feedback(out <= self.leeway, [ends, *self.why])


@dataclass(frozen=True)
class PickOption:
    ask: str
    what: str
    options: tuple[str, ...]
    answer: str
    why: list[str]
    mistakes: Mapping[str, str] = field(default_factory=dict)
    """For some wrong options, the slip that leads to each."""

    @property
    def answer_in_words(self) -> str:
        return self.answer

    def mark(self, option: str) -> Feedback:
        slip = [f"You said {option}. {self.mistakes[option]}"] if self.mistakes.get(option) else []
        return Feedback(option == self.answer, [*slip, *self.why])

    def option_for(self, written: str) -> str | None:
        """The option that an author means. A bare number takes the answer's wording."""
        are_numbers = all(map(_NUMBERED.fullmatch, self.options))
        if are_numbers and written.isdecimal() and (numbered := _NUMBERED.fullmatch(self.answer)):
            return f"{int(written)}{numbered[2]}"
        return next((o for o in self.options if words.fold(o) == words.fold(written)), None)

    def offering(self, mistakes: Mapping[str, str]) -> "PickOption":
        """With these among its options, in place of the numbers that are furthest out."""
        known = {
            option: why
            for written, why in {**self.mistakes, **mistakes}.items()
            if (option := self.option_for(written)) and option != self.answer
        }
        if set(known) <= set(self.options):
            return replace(self, mistakes=known)
        answer = _number(self.answer)
        nearest = sorted(self.options, key=lambda option: abs(_number(option) - answer))
        kept = list(dict.fromkeys((self.answer, *known, *nearest)))
        options = sorted(kept[: max(len(self.options), len(known) + 1)], key=_number)
        return replace(self, options=tuple(options), mistakes=known)


Question = PickModels | PickPlace | PickOption


def question_of(step: Step) -> Question | None:
    """Raises a Mistake if it asks about something that its table does not have."""
    teaching, table = step.teaching, step.tables[0]
    if teaching.compare:
        question: Question = _which(teaching.compare, step)
    elif asked := teaching.predict:
        what = asked.who or asked.how_many or asked.whether
        asked.check(what or MOVED, table.scenario, table.ruling)
        question = _predicted(asked, table.ruling)
    else:
        return None
    if isinstance(question, PickOption):
        question = question.offering(teaching.mistakes)
    return replace(question, ask=teaching.ask) if teaching.ask else question


def check_mistakes(mistakes: Mapping[str, str], question: PickOption) -> Iterator[str]:
    """Yield a line if one is the right answer. Raise if one could be no answer at all."""
    for written in mistakes:
        option = question.option_for(written) or pick("option", written, question.options)
        if option == question.answer:
            yield f"'{written}' is listed as a mistake, but it is the answer."


def _predicted(asked: Predict, ruling: Ruling) -> Question:
    if what := asked.who:
        answer, start = frozenset(asked.who_is(what, ruling)), ruling.start
        about = {
            m: reasons.for_model(m, what, m in answer, ruling)
            for m in asked.among(ruling)
            if m in start.models
        }
        whom = f"Which {asked.subject(ruling)}" if asked.side or asked.of else "Who"
        ask = f"{whom} {state_of(what, 'is' if whom == 'Who' else 'are')}?"
        return PickModels(ask, what, answer & about.keys(), about)
    if asked.where:
        model = pick("model", asked.where, ruling.start.models, ("where",))
        before, after = ruling.start.models[model], ruling.state.models[model]
        why = reasons.for_fact(MOVED, [model], ruling)
        ask, on_board = f"Where does {model} end up?", bool(ruling.state.layout.board)
        return PickPlace(ask, MOVED, model, before.at, after.at, why, on_board)
    if asked.needs:
        return _needs(asked, ruling)
    what = asked.how_many or asked.whether or ""
    why = reasons.for_fact(what, asked.among(ruling), ruling)
    if asked.whether:
        subject = "this" if what == ALLOWED else asked.of or "anybody"
        answer_ = YES if asked.holds(what, ruling) else NO
        return PickOption(f"Is {subject}{state_of(what, '')}?", what, (YES, NO), answer_, why)
    count = asked.count(what, ruling)
    ask = f"How many {asked.counted(what, ruling, is_asked=True)}?"
    most = None if asked.is_total(what, ruling) else len(asked.among(ruling))
    numbers = _around(count, 0, ruling, most)
    return PickOption(ask, what, tuple(map(str, numbers)), str(count), why)


def _needs(asked: Predict, ruling: Ruling) -> PickOption:
    among = asked.among(ruling) if asked.of or asked.side else None
    tests = [
        r for r in ruling.every(events.Rolled) if r.needs and (among is None or r.model in among)
    ]
    name = pick("test", asked.needs, {roll.name: None for roll in tests}, ("needs",))
    roll = next(roll for roll in tests if roll.name == name)
    if not (needs := _NUMBERED.fullmatch(roll.needs or "")):
        raise Mistake(f"{name} needs no number here", "Ask about another roll.", ("needs",))
    number, rest = int(needs[1]), needs[2]
    numbers = range(2, 7) if roll.die == "D6" and 2 <= number <= 6 else _around(number, 1, ruling)
    step = next(step for step in ruling.steps if any(event is roll for event in step.evidence))
    ask = f"What does the {roll_called(name)}{f' for {asked.of}' if asked.of else ''} need?"
    is_alone = len({e.name for e in step.evidence if isinstance(e, events.Rolled)}) == 1
    slips = _slips(number, rest, step.said.caption) if is_alone else ()
    mistakes = {str(n): why for n, why in slips if n in numbers or (roll.die != "D6" and n > 0)}
    options = tuple(f"{n}{rest}" for n in numbers)
    return PickOption(ask, "", options, roll.needs or "", reasons.for_needs(roll, step), mistakes)


def roll_called(name: str) -> str:
    """`save roll`, or `roll to hit`."""
    return f"roll {words.spaced(name)}" if name.startswith("to-") else f"{name} roll"


def _slips(needs: int, wording: str, caption: str) -> Iterator[tuple[int, str]]:
    """What a roll would need with a modifier the wrong way round, or left out."""
    helps = -1 if wording.startswith("+") else 1
    found = [
        (int(f"{sign}{amount or stat_amount}"), name, stat)
        for sign, amount, name, stat, stat_amount in _MODIFIER.findall(caption)
    ]
    for amount, name, _ in found:
        if name:
            yield (
                needs - 2 * helps * amount,
                f"That has the {amount:+} for {name} the wrong way round.",
            )
    for amount, name, stat in found:
        left_out = f"the {amount:+} for {name}" if name else f"{stat} {amount}"
        yield needs - helps * amount, f"That leaves out {left_out}."


def _which(compare: Compare, step: Step) -> PickOption:
    what, counts = compare.how_many, {}
    for table in step.tables:
        compare.check(what, table.scenario, table.ruling)
        counts[table.name] = compare.count(what, table.ruling)
    answer = SAME if len(set(counts.values())) == 1 else max(counts, key=counts.__getitem__)
    why = [
        f"{table.name} has {counts[table.name]}. {table.ruling.outcome}" for table in step.tables
    ]
    counted = compare.counted(what, step.tables[0].ruling)
    return PickOption(f"Which has more {counted}?", what, (*counts, SAME), answer, why)


def _around(answer: int, least: int, ruling: Ruling, most: int | None = None) -> range:
    """Possible numbers to choose from: those on both sides of the answer, and a few more."""
    first = max(answer - 1 - len(ruling.events) % (_OPTIONS - 2), least)
    last = first + _OPTIONS - 1 if most is None else min(first + _OPTIONS - 1, max(most, 1))
    return range(max(last - _OPTIONS + 1, least), last + 1)


def _number(option: str) -> int:
    return int(_NUMBERED.findall(option)[0][0])
