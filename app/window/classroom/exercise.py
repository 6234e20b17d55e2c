"""A step while it is being taken: what has been picked, and what was made of it."""

from collections.abc import Iterator

import pygame

from basecontact import sim
from basecontact.lessons import goals, posing
from basecontact.lessons.course import Course
from basecontact.lessons.questions import Marked, PickModels, PickOption, PickPlace, question_of
from basecontact.render.scene.drawing import Shape
from basecontact.window.classroom.pane import Pane
from basecontact.window.screen import Pixel
from basecontact.window.table import overlays
from basecontact.window.table.gestures import Gesture


class Exercise:
    def __init__(self, course: Course, theme: str, rect: pygame.Rect) -> None:
        self._course, self.step = course, course.step
        self.task, self.question = self.step.teaching.attempt, question_of(self.step)
        self.panes = [Pane(self.step, table, theme, rect) for table in self.step.tables]
        self.active = self.panes[0]
        self.marked: Marked | None = None
        self.is_open = True
        self._picked: frozenset[str] = frozenset()
        self._guess: sim.Vector | None = None
        self.move_to(rect)
        if not (self.task or self.question):
            course.read_through()

    @property
    def ask(self) -> str:
        return self.question.ask if self.question else self.step.teaching.ask

    def hints(self) -> Iterator[str]:
        """The dice, and how to answer."""
        if self.task:
            yield "Drag what is marked in green."
        elif self.question:
            dice = {
                p.table.name: posing.dice_given(p.table.ruling, self.question.what)
                for p in self.panes
            }
            are_alike = len(set(dice.values())) == 1
            for name, told in list(dice.items())[: 1 if are_alike else None]:
                yield told if are_alike else f"{name}. {told}"
        if isinstance(self.question, PickModels):
            yield "Click them on the table, or none, and then Check."
        elif isinstance(self.question, PickPlace):
            yield f"Click {'its square' if self.question.on_board else 'where its centre stops'}."

    def shortfalls(self) -> list[str]:
        return goals.shortfalls(self.task, self.active.desk.ruling) if self.task else []

    def move_to(self, rect: pygame.Rect) -> None:
        width = rect.width // len(self.panes)
        for place, pane in enumerate(self.panes):
            pane.move_to(pygame.Rect(rect.left + place * width, rect.top, width, rect.height))

    def tick(self, seconds: float) -> bool:
        """Two tables are played one after the other."""
        was_playing = self.active.desk.player.playing
        self.active.desk.tick(seconds)
        if not self.is_open and self.active.desk.player.share >= 1 and self.panes[-1].is_posed:
            self.turn_to(self.panes[-1])
        return was_playing or self.active.desk.player.playing

    def press(self, pixel: Pixel) -> Gesture | None:
        pane = next(
            pane for pane in self.panes if pixel[0] < pane.view.rect.right or pane is self.panes[-1]
        )
        if self.task:
            return pane.pick_up(pixel)
        if not self.is_open:
            self.turn_to(pane)
        elif isinstance(self.question, PickModels):
            self._picked ^= self.question.about.keys() & {pane.model_at(pixel) or ""}
        elif isinstance(self.question, PickPlace):
            self._guess = pane.view.point(pixel)
            self._mark(self.question.mark(self._guess))
        return None

    def dropped(self) -> None:
        if not self.shortfalls() and not self.marked:
            self._mark(Marked(True, []))

    def choose(self, option: str) -> None:
        if isinstance(self.question, PickOption):
            self._mark(self.question.mark(option))

    def check(self) -> None:
        if isinstance(self.question, PickModels):
            self._mark(self.question.mark(self._picked))

    def give_up(self) -> None:
        """Or, in a step that asks nothing, just watch."""
        desk, task = self.active.desk, self.task
        if task and (draft := desk.draft):
            draft.reset()
            desk.attempt(lambda: goals.solve(task, draft))
        if task or self.question:
            self._course.answered(False)
        self._reveal()

    def turn_to(self, pane: Pane) -> None:
        if pane is not self.active:
            self.active.desk.player.finish()
            self.active = pane
            pane.play()

    def shapes(self, pane: Pane) -> list[Shape]:
        theme, question, shapes = pane.desk.theme, self.question, list[Shape]()
        if isinstance(question, PickModels) and self.marked:
            shapes += pane.ringed(self._picked & question.answer, theme.passed)
            shapes += pane.ringed(self._picked ^ question.answer, theme.refused)
        elif self.is_open:
            shapes += pane.ringed(self._picked, theme.measure)
        if self._guess and self.marked:
            shapes += pane.crossed(
                self._guess, theme.passed if self.marked.is_right else theme.refused
            )
        if pane.table.name:
            colour = theme.ink if self.is_open or pane is self.active else theme.faint
            shapes += overlays.plate(
                [pane.table.name], sim.Vector(10, 10), pane.view.camera.view, theme, colour
            )
        return shapes

    def _mark(self, marked: Marked) -> None:
        self.marked = marked
        self._course.answered(marked.is_right)
        self._reveal()

    def _reveal(self) -> None:
        self.is_open = False
        self.active.play()
