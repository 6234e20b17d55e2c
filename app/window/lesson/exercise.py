"""A lesson's step on screen: the learner's answer, the hints that were taken, and the result."""

from collections.abc import Iterator
from functools import partial

import pygame

from basecontact import sim
from basecontact.editing.actions import model_under
from basecontact.lessons import goals, preview
from basecontact.lessons.course import Course
from basecontact.lessons.hints import Hint, hints_for
from basecontact.lessons.playing import GOES_ON, Turn
from basecontact.lessons.questions import Feedback, PickModels, PickOption, PickPlace
from basecontact.lessons.telling import told_ask, told_question, voice_of
from basecontact.render.scene.drawing import Shape
from basecontact.rules import words
from basecontact.window.common.screen import Pixel
from basecontact.window.lesson.pane import ActionDrag, Pane
from basecontact.window.table import overlays
from basecontact.window.table.gestures import Gesture

_A_CLICK = 0.15  # inches, or squares


class Exercise:
    def __init__(self, course: Course, theme: str, rect: pygame.Rect) -> None:
        self._course, self.step = course, course.step
        self.task, self.question = self.step.teaching.attempt, told_question(self.step)
        self.voice, self.ask = voice_of(self.step), told_ask(self.step)
        self.turn = Turn(self.step, course.sequel) if self.step.teaching.play else None
        self.panes = [Pane(self.step, table, theme, rect) for table in self.step.tables]
        self.active = self.panes[0]
        self.marked: Feedback | None = None
        self.is_open = True
        self.faults: list[str] = []
        """What was wrong with the last drag."""
        self.option: str | None = None
        self.hints: list[Hint] = []
        self._coming_hints = hints_for(self.step, self.question)
        self._picked: frozenset[str] = frozenset()
        self._guess: sim.Vector | None = None
        self.move_to(rect)
        if not self.step.teaching.has_task:
            course.read_through()

    @property
    def has_hint(self) -> bool:
        return self.is_open and bool(self._coming_hints)

    @property
    def can_check(self) -> bool:
        is_given = self.option is not None or self._guess is not None
        return self.is_open and (is_given or isinstance(self.question, PickModels))

    def directions(self) -> Iterator[str]:
        """The dice, and how to answer."""
        if self.task:
            yield "Drag what is marked in green."
        elif self.turn:
            yield self.voice.say(self.turn.instruction)
        elif self.question:
            dice = {
                p.table.name: self.voice.say(preview.dice_given(p.table.ruling, self.question.what))
                for p in self.panes
            }
            are_alike = len(set(dice.values())) == 1
            for name, text in list(dice.items())[: 1 if are_alike else None]:
                yield text if are_alike else f"{name}. {text or 'No dice.'}"
        if isinstance(self.question, PickModels):
            yield "Click them on the table, or none, and then Check."
        elif isinstance(self.question, PickPlace):
            place = "its square" if self.question.on_board else "where its centre stops"
            yield f"Click {place}, and then Check."

    def answers(self) -> tuple[str, str]:
        """The learner's answer and the right one, in words. Either may be empty."""
        match self.question:
            case PickOption():
                return self.option or "", self.question.answer
            case PickModels():
                return self._named(self._picked), self._named(self.question.answer)
            case PickPlace():
                return "the cross", "the green ring"
        return "", ""

    def move_to(self, rect: pygame.Rect) -> None:
        width = rect.width // len(self.panes)
        for place, pane in enumerate(self.panes):
            pane.move_to(pygame.Rect(rect.left + place * width, rect.top, width, rect.height))

    def pane_at(self, pixel: Pixel) -> Pane:
        return next((p for p in self.panes if pixel[0] < p.view.rect.right), self.panes[-1])

    def tick(self, seconds: float) -> bool:
        """Two tables are played one after the other."""
        was_playing = self.active.workspace.player.playing
        self.active.workspace.tick(seconds)
        if (
            not self.is_open
            and self.active.workspace.player.share >= 1
            and self.panes[-1].is_preview
        ):
            self.turn_to(self.panes[-1])
        return was_playing or self.active.workspace.player.playing

    def press(self, pixel: Pixel) -> Gesture | None:
        pane = self.pane_at(pixel)
        if self.task:
            return pane.pick_up(pixel)
        if not self.is_open:
            self.turn_to(pane)
        elif self.turn:
            return self._begin_action(self.turn, pane.view.point(pixel))
        elif isinstance(self.question, PickModels):
            self._picked ^= self.question.about.keys() & {pane.model_at(pixel) or ""}
        elif isinstance(self.question, PickPlace):
            self._guess = pane.view.point(pixel)
        return None

    def dragged(self) -> None:
        if self.task:
            self.faults = goals.shortfalls(self.task, self.active.workspace.ruling)

    def dropped(self) -> None:
        self.dragged()
        if self.task and self.is_open and not self.faults:
            self._mark(Feedback(True, []))

    def choose(self, option: str) -> None:
        if self.is_open:
            self.option = option

    def check(self) -> None:
        if isinstance(self.question, PickModels):
            self._mark(self.question.mark(self._picked))
        elif isinstance(self.question, PickOption) and self.option is not None:
            self._mark(self.question.mark(self.option))
        elif isinstance(self.question, PickPlace) and self._guess is not None:
            self._mark(self.question.mark(self._guess))

    def take_hint(self) -> None:
        if self.has_hint:
            self.hints.append(hint := self._coming_hints.pop(0))
            for pane in self.panes if hint.shows_template else ():
                pane.pose(with_template=True)

    def show_answer(self) -> None:
        """Reveal the answer and play the ruling. Any question scores as wrong."""
        workspace, task = self.active.workspace, self.task
        if task and (draft := workspace.draft):
            draft.reset()
            workspace.attempt(lambda: goals.solve(task, draft))
        if self.turn:
            self.active.pose()
        if self.step.teaching.has_task:
            self._course.answered(False)
        self._picked, self._guess = frozenset(), None
        self._reveal()

    def turn_to(self, pane: Pane) -> None:
        if pane is not self.active:
            self.active.workspace.player.finish()
            self.active = pane
            pane.play()

    def shapes(self, pane: Pane) -> list[Shape]:
        theme, question, shapes = pane.workspace.theme, self.question, list[Shape]()
        if self.is_open:
            shapes += pane.ringed(self._picked, theme.measure)
            shapes += pane.ringed_together(self.turn.actors, theme.passed) if self.turn else []
            shapes += pane.spots((at for hint in self.hints for at in hint.spots), theme.measure)
        elif isinstance(question, PickModels):
            shapes += pane.ringed(question.answer, theme.passed)
            shapes += pane.ringed(self._picked - question.answer, theme.refused)
        elif isinstance(question, PickPlace):
            shapes += pane.spots([question.answer], theme.passed)
        if self._guess is not None:
            judged = theme.passed if self.marked and self.marked.is_right else theme.refused
            shapes += pane.crossed(self._guess, theme.measure if self.is_open else judged)
        if pane.table.name:
            colour = theme.ink if self.is_open or pane is self.active else theme.faint
            shapes += overlays.plate(
                [pane.table.name], sim.Vector(10, 10), pane.view.camera.view, theme, colour
            )
        return shapes

    def _begin_action(self, turn: Turn, point: sim.Vector) -> Gesture | None:
        pane, start = self.active, self.active.table.ruling.start
        if not pane.is_preview:
            pane.pose()
        actor = model_under(start, point)
        if actor is None or actor not in turn.actors:
            pane.workspace.say("Start the drag on what is ringed in green.")
            return None
        held = sim.vector(start.models[actor].at)
        movers = [start.models[model].outline for model in turn.actors if turn.is_move]
        make = partial(self._make_action, turn, actor, held, point)
        return ActionDrag(pane.workspace, movers, held, held, make)

    def _make_action(
        self, turn: Turn, actor: str, held: sim.Vector, pressed: sim.Vector, end: sim.Vector
    ) -> None:
        attempt = turn.attempt(actor, held, end) if end.get_distance(pressed) > _A_CLICK else None
        if attempt is None:
            self.active.workspace.say(self.voice.say(turn.instruction))
            return
        self.active.play(attempt.ruling)
        self.faults = attempt.faults
        if attempt.faults:
            self.active.workspace.player.finish()
        else:
            self._mark(Feedback(True, [] if self._course.played(attempt.action) else [GOES_ON]))

    def _mark(self, marked: Feedback) -> None:
        self.marked = marked
        self._course.answered(marked.is_right)
        self._reveal()

    def _reveal(self) -> None:
        self.is_open, self.faults = False, []
        self.active.play()

    def _named(self, models: frozenset[str]) -> str:
        names = [self.voice.names[model] for model in sorted(models, key=sim.id_order)]
        return words.listing(names) if names else "nobody"
