"""A learner's place and score, in a lesson or in endless practice."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence

from basecontact.lessons import playing, practice
from basecontact.lessons.glossary import Term, glossary
from basecontact.lessons.lesson import Lesson, Step
from basecontact.lessons.progress import Progress, Score
from basecontact.lessons.telling import told_ask
from basecontact.rules.scenario.game import load_game

_SETS = 10_000
_RETURN_AFTER = 3  # positions


class Course(ABC):
    def __init__(self, title: str, game: str, progress: Progress) -> None:
        self.title, self.game, self.progress = title, game, progress
        self.place = 0
        self._marks: dict[int, bool] = {}
        self._met = progress.terms_met(game)

    @property
    def step(self) -> Step:
        return self._step_at(self.place)

    @property
    def score(self) -> Score:
        return Score(right=sum(self._marks.values()), asked=len(self._marks))

    @property
    def new_terms(self) -> list[Term]:
        """Stats that this step is the first here to use, and words that were never spelt out."""
        earlier = {term for place in range(self.place) for term in self._terms_at(place)}
        return [
            term
            for term in self._terms_at(self.place)
            if term not in earlier and (term.is_stat or term.name not in self._met)
        ]

    @property
    @abstractmethod
    def heading(self) -> str: ...

    @property
    def is_at_end(self) -> bool:
        return False

    def forward(self) -> None:
        self.place += not self.is_at_end

    def back(self) -> None:
        self.place = max(self.place - 1, 0)

    def answered(self, is_right: bool) -> None:
        """Only the first answer to a step scores."""
        if self.place not in self._marks:
            self._marks[self.place] = is_right
            self._keep(is_right)

    def read_through(self) -> None:
        """Mark a step with no question as done."""
        self._keep(True)

    @property
    def sequel(self) -> Step | None:
        """The step that carries on from this one."""
        return None

    def played(self, action: playing.Action) -> bool:
        """Carry the learner's own action on. Return False if the lesson must go on from its own."""
        return True

    @abstractmethod
    def _step_at(self, place: int) -> Step: ...

    @abstractmethod
    def _keep(self, is_right: bool) -> None: ...

    def _terms_at(self, place: int) -> list[Term]:
        teaching = self._step_at(place).teaching
        terms = glossary(self.game).terms_in(f"{teaching.say} {teaching.ask}")
        return [term for term in terms if not term.is_rule]

    def _note_terms(self) -> None:
        if fresh := [term.name for term in self.new_terms if term.name not in self._met]:
            self.progress.met_terms(self.game, fresh)


class LessonCourse(Course):
    def __init__(self, lesson: Lesson, progress: Progress, only: Sequence[int] = ()) -> None:
        """`only` has the numbers, from 1, of the steps to take again."""
        super().__init__(lesson.title, lesson.game, progress)
        self.lesson, self.is_retry = lesson, bool(only)
        self._steps = list(lesson.steps)
        self._numbers = list(only or range(1, len(lesson.steps) + 1))

    @property
    def number(self) -> int:
        """Of this step in its lesson, from 1."""
        return self._numbers[self.place]

    @property
    def heading(self) -> str:
        if self.is_retry:
            count = f"{self.place + 1} of {len(self._numbers)}"
            return f"Retry {count}: step {self.number}"
        return f"Step {self.place + 1} of {len(self._numbers)}"

    @property
    def is_at_end(self) -> bool:
        return self.place + 1 == len(self._numbers)

    @property
    def missed(self) -> dict[int, str]:
        """The question of each step that was got wrong or passed over, by its number."""
        asks = (
            (number, told_ask(step))
            for place, number in enumerate(self._numbers)
            if (step := self._step_at(place)).teaching.has_task and not self._marks.get(place)
        )
        return dict(asks)

    @property
    def final_score(self) -> Score:
        """A step that was passed over counts against it."""
        return Score(right=self.score.right, asked=self.score.right + len(self.missed))

    @property
    def sequel(self) -> Step | None:
        later = playing.following(self._steps, self.number - 1)
        return self._steps[later[0]] if later else None

    def retry(self) -> "LessonCourse":
        return LessonCourse(self.lesson, self.progress, list(self.missed))

    def played(self, action: playing.Action) -> bool:
        steps = playing.carried_over(self._steps, self.number - 1, action)
        self._steps = steps or self._steps
        return steps is not None

    def _step_at(self, place: int) -> Step:
        return self._steps[self._numbers[place] - 1]

    def _keep(self, is_right: bool) -> None:
        self.progress.did_step(self.lesson.name, self.number, is_right)
        self._note_terms()
        if not is_right:
            used = {rule for table in self.step.tables for rule in table.ruling.rules}
            self.progress.missed(self.game, used & practice.drilled_rules(self.game))


class Trial(LessonCourse):
    """A lesson as a newcomer would see it, for its author to try. No progress is kept."""

    def __init__(self, lesson: Lesson, place: int) -> None:
        super().__init__(lesson, Progress())
        self.place, self._met = place, set()

    def _keep(self, is_right: bool) -> None:
        pass


class PracticeCourse(Course):
    """A rule that is missed comes back a few positions later, until it is got right."""

    def __init__(self, game: str, rule: str | None, seed: int | None, progress: Progress) -> None:
        self._drills = drills = practice.drills(game, rule)
        self._seed = random.randrange(_SETS) if seed is None else seed
        book = load_game(game)
        super().__init__(f"Practice: {book.edition}. Set {self._seed}", book.id, progress)
        self._deals, self._seen = practice.deals(drills, self._seed), list[Step]()
        self._returns = list[Step]()
        # A given seed deals the same positions to everyone, whatever they missed before.
        owed = progress.missed_rules(self.game) if seed is None else []
        self._due = {r: 0 for r in owed if any(d.teaching.rule == r for d in drills)}

    @property
    def heading(self) -> str:
        is_return = any(self.step is step for step in self._returns)
        return f"Position {self.place + 1}{', on a rule that you missed' * is_return}"

    def _step_at(self, place: int) -> Step:
        while len(self._seen) <= place:
            self._seen.append(self._deal(len(self._seen)))
        return self._seen[place]

    def _deal(self, place: int) -> Step:
        rule = next((rule for rule, due in self._due.items() if due <= place), None)
        if rule is None:
            return next(self._deals)
        del self._due[rule]
        drills = [drill for drill in self._drills if drill.teaching.rule == rule]
        self._returns.append(next(practice.deals(drills, _SETS * (place + 1) + self._seed)))
        return self._returns[-1]

    def _keep(self, is_right: bool) -> None:
        if not self.step.teaching.has_task:
            return
        rule = self.step.teaching.rule
        self.progress.practised(self.game, is_right, rule)
        self._note_terms()
        if rule and not is_right:
            self._due[rule] = self.place + _RETURN_AFTER
