"""The screen for a lesson or for practice."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame_gui.elements import UIButton

from basecontact import sim
from basecontact.editing.draft import Draft
from basecontact.lessons import goals
from basecontact.lessons.checking import LessonDraft
from basecontact.lessons.course import Course, LessonCourse, Trial
from basecontact.lessons.lesson import Lesson
from basecontact.lessons.questions import RIGHT, WRONG, PickModels, PickOption
from basecontact.lessons.writing.authoring import StepDraft
from basecontact.render.scene.drawing import Shape
from basecontact.render.scene.lettering import printable
from basecontact.render.scene.theme import load_theme
from basecontact.window.common.screen import Pixel, Screen, ScreenFactory
from basecontact.window.common.widgets import ROW, ButtonRow, Widgets, enable, highlight, width_for
from basecontact.window.editor import Editor
from basecontact.window.lesson.ending import Ending
from basecontact.window.lesson.exercise import Exercise
from basecontact.window.lesson.pane import Pane
from basecontact.window.lesson.panel import Paragraph, TextPanel
from basecontact.window.table import overlays, strip
from basecontact.window.table.gestures import Gesture, Ruler, model_at, spot_at
from basecontact.window.table.meanings import meaning
from basecontact.window.table.player import PlayerControls, player_keys

_PANEL, _EDGE = 400, 16
_BUTTON, _BETWEEN = 36, 4
_HOVER = 0.5  # seconds
_MOST_KEPT = 50  # answered steps, to go back to
_MEASURING = "Drag from one thing to another, to measure edge to edge. A right drag always does."


def preview_screen(lesson: Lesson, place: int, theme: str, back: ScreenFactory) -> Screen:
    """For its author, from one step on."""
    return LessonScreen(Trial(lesson, place), None, theme, back)


class LessonScreen(Screen):
    draws_in_pixels = True

    def __init__(self, course: Course, size: Pixel | None, theme: str, home: ScreenFactory) -> None:
        super().__init__(size)
        self.course, self._theme_name, self._home = course, theme, home
        self.theme = load_theme(theme)
        self.panel = TextPanel(self.theme, course.game)
        self._answered: dict[int, Exercise] = {}
        self._gesture: Gesture | None = None
        self.ruler: Ruler | None = None
        """The last measurement, which stays until the table is next pressed."""
        self._is_measuring = False
        self._begin_step()

    def lay_out(self) -> None:
        self.widgets = widgets = Widgets(self.screen.size, self.theme)
        table, course, exercise = self._table_rect, self.course, self.exercise
        is_trial = isinstance(course, Trial)
        exercise.move_to(table)
        self._strips = {
            pane: strip.Strip(pane.workspace, table, has_caveats=False, density=self.density)
            for pane in exercise.panes
        }
        top, bottom = ButtonRow(widgets), self.screen.height
        top.button("Back to editing" if is_trial else "Gallery", lambda: self.go(self._home))
        self._ruler_button = top.button("Ruler", self._switch_ruler)
        if not is_trial:
            edited = "lesson" if isinstance(course, LessonCourse) else "table"
            top.button(f"Edit {edited}", self._edit)
        top.button("Full screen", self.switch_full_screen)
        title = pygame.Rect(top.at[0] + 10, top.at[1], self.screen.width - top.at[0] - 20, ROW)
        widgets.label(title, course.title, None, heading=True)

        self._controls = None
        if not exercise.is_open:
            self._controls = PlayerControls(
                widgets, lambda: self.exercise.active.workspace.player, bottom
            )
        turning = ButtonRow(widgets, (table.right + _EDGE, bottom - _BUTTON - _EDGE), _BUTTON)
        self._words_end = self._lay_out_answers(turning.at)
        previous = turning.button("Previous", lambda: self._turn(course.back))
        if not course.place:
            previous.disable()
        onward = turning.button("Finish" if course.is_at_end else "Next step", self._onward)
        highlight(onward, not exercise.is_open)
        if not isinstance(course, LessonCourse):
            turning.button("Finish", self._finish)

    def recover(self, message: str) -> None:
        self._gesture = None
        self.exercise.active.workspace.say(message, is_error=True)

    def handle(self, event: pygame.Event) -> None:
        if self.widgets.handle(event):
            return
        if event.type == pygame.MOUSEBUTTONDOWN and not self._gesture:
            self._press(event.pos, event.button)
        elif event.type == pygame.MOUSEMOTION and self._gesture:
            self._gesture.drag(self._pane.view.point(event.pos))
            if self._gesture is not self.ruler:
                self.exercise.dragged()
        elif event.type == pygame.MOUSEBUTTONUP and self._gesture:
            gesture, self._gesture, self._is_measuring = self._gesture, None, False
            gesture.drop(self._pane.view.point(event.pos))
            if gesture is not self.ruler:
                self.exercise.dropped()
        elif event.type == pygame.MOUSEWHEEL and self._table_rect.collidepoint(self.pointer):
            self.exercise.pane_at(self.pointer).view.wheel(event.y, self.pointer)
        elif event.type == pygame.MOUSEWHEEL:
            self.panel.scroll(event.y)
        elif event.type == pygame.KEYDOWN and (act := self._keys().get(pygame.key.name(event.key))):
            act()

    def update(self, seconds: float) -> bool:
        exercise = self.exercise
        if not (exercise.is_open or self._controls):
            self.ruler = None
            self.lay_out()
        if self._controls:
            self._controls.update()
        highlight(self._ruler_button, self._is_measuring)
        for option, button in self._options.items():
            highlight(button, option == exercise.option)
        for button, is_usable in self._conditional:
            enable(button, is_usable())
        if messages := self.course.progress.take_messages():
            exercise.active.workspace.say(*messages, is_error=True)
        return exercise.tick(seconds) or bool(exercise.active.workspace.notice)

    def draw(self) -> None:
        exercise, screen, table = self.exercise, self.pixels, self._table_rect
        screen.fill(self.theme.paper)
        for pane in exercise.panes:
            pane.view.draw(screen, self._over(pane), self.density)
            pygame.draw.rect(screen, self.theme.off_table, self.widgets.pixels(pane.view.rect), 1)
        self._strip.draw(screen, exercise.active.view.legend, not exercise.is_open)
        words = table.right + _EDGE, table.top, _PANEL - 2 * _EDGE, self._words_end - table.top
        self.panel.draw(screen, pygame.Rect(words), list(self._paragraphs()))
        lines = *self.panel.lines, *self._strip.lines
        self.flip(printable(self.course.title), meaning(self, self.course.game, self.theme, lines))

    @property
    def _table_rect(self) -> pygame.Rect:
        return strip.table_rect(self.screen, _PANEL)

    @property
    def _strip(self) -> strip.Strip:
        return self._strips[self.exercise.active]

    def _lay_out_answers(self, below: Pixel) -> int:
        """Lay out the buttons that answer, upwards from a row's corner. Return their top."""
        exercise, question, (left, top) = self.exercise, self.exercise.question, below
        self._options: dict[str, UIButton] = {}
        self._conditional: list[tuple[UIButton, Callable[[], bool]]] = []
        if not exercise.is_open:
            return top - _BETWEEN
        top -= _BUTTON + 3 * _BETWEEN
        row = ButtonRow(self.widgets, (left, top), _BUTTON)
        if question:
            check = row.button("Check", exercise.check)
            self._conditional.append((check, lambda: exercise.can_check))
        if exercise.step.teaching.has_task:
            hint = row.button("Hint", exercise.take_hint)
            self._conditional.append((hint, lambda: exercise.has_hint))
            row.button("Show me", exercise.show_answer)
        else:
            highlight(row.button("Watch", exercise.show_answer), True)
        options = question.options if isinstance(question, PickOption) else ()
        room = _PANEL - 2 * _EDGE + _BETWEEN
        across = max(min(room // (max(map(width_for, options), default=0) + 12), len(options)), 1)
        rows = sim.round_up(len(options) / across)
        across, top = sim.round_up(len(options) / (rows or 1)), top - rows * (_BUTTON + _BETWEEN)
        for place, option in enumerate(options):
            down, along = divmod(place, across)
            at = left + along * (room // across), top + down * (_BUTTON + _BETWEEN)
            rect = pygame.Rect(at, (room // across - _BETWEEN, _BUTTON))
            self._options[option] = self.widgets.button(
                rect, option, partial(exercise.choose, option)
            )
        return top - _BETWEEN

    def _over(self, pane: Pane) -> list[Shape]:
        workspace, camera = pane.workspace, pane.view.camera
        over = self.exercise.shapes(pane)
        if not (self._gesture or workspace.player.playing):
            over += pane.grips()
        if pane is self._pane and (drag := self._gesture or self.ruler):
            over += drag.shapes(camera)
        elif self._is_resting and pane.view.rect.collidepoint(self.pointer):
            model = model_at(workspace, pane.view.point(self.pointer))
            at = sim.vector(self.pointer) - pane.view.rect.topleft
            over += overlays.card(pane.with_cards, model, at, camera.view) if model else []
        if workspace.notice:
            over += overlays.notice(workspace.notice, camera.view, self.theme)
        return over

    @property
    def _is_resting(self) -> bool:
        return self.quiet > _HOVER and not self.exercise.active.workspace.player.playing

    def _paragraphs(self) -> Iterator[Paragraph]:
        course, exercise, theme = self.course, self.exercise, self.theme
        small = partial(Paragraph, is_small=True)
        so_far = f". So far: {course.score}" * bool(course.score.asked)
        yield small(f"{course.heading}{so_far}", theme.faint)
        yield Paragraph(exercise.step.teaching.say, theme.ink)
        if exercise.is_open or not exercise.step.teaching.has_task:
            yield from (small(str(term), theme.faint) for term in self._new_terms)
        yield Paragraph(exercise.ask, theme.ink, is_bold=True)
        if exercise.is_open:
            yield from (small(direction, theme.faint) for direction in exercise.directions())
            yield from (small(f"Hint: {hint.text}", theme.measure) for hint in exercise.hints)
        if exercise.faults:
            again = ["Try again."] * bool(exercise.turn)
            yield small(
                " ".join((*map(exercise.voice.say, exercise.faults), *again)),
                theme.warning,
                is_bold=True,
            )
        elif not exercise.is_open and exercise.step.teaching.has_task:
            yield from self._result()

    def _result(self) -> Iterator[Paragraph]:
        exercise, theme, marked = self.exercise, self.theme, self.exercise.marked
        small, (given, right) = partial(Paragraph, is_small=True), exercise.answers()
        if marked:
            said, colour = (RIGHT, theme.passed) if marked.is_right else (WRONG, theme.refused)
            yield Paragraph(said if exercise.question else "That does it.", colour, is_bold=True)
            yield small(f"Your answer: {given}" * bool(given), colour, is_bold=True)
        if not (marked and given == right):
            shown = f"Right answer: {right}" if right else "This is one way."
            yield small(shown, theme.passed, is_bold=True)
        unmarked = exercise.question.why if exercise.question else []
        yield from (small(why, theme.ink) for why in (marked.reasons if marked else unmarked))
        if isinstance(exercise.question, PickModels) and not (marked and marked.is_right):
            yield small("The answer is ringed in green, and a wrong pick in red.", theme.faint)

    def _keys(self) -> dict[str, Callable[[], object]]:
        exercise = self.exercise
        turning = {"page down": self._onward, "page up": lambda: self._turn(self.course.back)}
        go_on = exercise.check if exercise.step.teaching.has_task else exercise.show_answer
        enter = dict.fromkeys(("return", "enter"), go_on if exercise.is_open else self._onward)
        playing = {} if exercise.is_open else player_keys(exercise.active.workspace.player)
        picking = {"left": -1, "up": -1, "right": 1, "down": 1} if self._options else {}
        picks = {key: partial(self._pick_beside, way) for key, way in picking.items()}
        aids = {"h": exercise.take_hint, "r": self._switch_ruler, "escape": self._put_ruler_away}
        return {**turning, **playing, **enter, **picks, **aids}

    def _pick_beside(self, way: int) -> None:
        options, chosen = list(self._options), self.exercise.option
        place = options.index(chosen) + way if chosen else min(way, 0)
        self.exercise.choose(options[place % len(options)])

    def _press(self, pixel: Pixel, button: int) -> None:
        exercise = self.exercise
        if self._table_rect.collidepoint(pixel):
            self._pane, self.ruler = exercise.pane_at(pixel), None
            if self._is_measuring or button == pygame.BUTTON_RIGHT:
                spot = spot_at(self._pane.workspace, self._pane.view.point(pixel))
                self._gesture = self.ruler = Ruler(self._pane.workspace, spot, spot)
            elif button == pygame.BUTTON_LEFT:
                self._gesture = exercise.press(pixel)
        elif not exercise.is_open and self._strip.is_on_timeline(pixel):
            self._strip.scrub(pixel[0])

    def _switch_ruler(self) -> None:
        """It lasts for one measurement, so that the next click is an answer again."""
        self._is_measuring, self.ruler = not self._is_measuring, None
        if self._is_measuring:
            self.exercise.active.workspace.say(_MEASURING)

    def _put_ruler_away(self) -> None:
        self._is_measuring, self.ruler = False, None

    def _onward(self) -> None:
        if self.course.is_at_end:
            self._finish()
        else:
            self._turn(self.course.forward)

    def _finish(self) -> None:
        def teach(course: Course) -> Screen:
            return LessonScreen(course, None, self._theme_name, self._home)

        ending = partial(Ending, self.course, self.theme, teach, self._home, self.resumed)
        self.go(self._home if isinstance(self.course, Trial) else ending)

    def _turn(self, turn: Callable[[], None]) -> None:
        if not self.exercise.is_open:
            self._answered[self.course.place] = self.exercise
            self._answered = dict(list(self._answered.items())[-_MOST_KEPT:])
        turn()
        self._begin_step()

    def _begin_step(self) -> None:
        kept = self._answered.get(self.course.place)
        is_kept = kept and kept.step is self.course.step
        self.exercise: Exercise = (
            kept if kept and is_kept else Exercise(self.course, self._theme_name, self._table_rect)
        )
        self._new_terms, self._pane = self.course.new_terms, self.exercise.active
        self._gesture = None
        self._put_ruler_away()
        self.lay_out()

    def _edit(self) -> None:
        """A lesson is opened whole, at this step. A position in practice is a table by itself."""
        course, workspace = self.course, self.exercise.active.workspace

        def open_editor() -> None:
            if isinstance(course, LessonCourse):
                whole = StepDraft.open(course.lesson.name)
                whole.show(min(course.number, len(whole.lesson.steps)) - 1)
                draft: Draft = whole
            else:
                draft = goals.draft_of(self.exercise.active.table)
            back = "Return", partial(self._come_back, draft)
            self.go(lambda: Editor(draft, None, self._theme_name, back, preview_screen))

        workspace.attempt(open_editor)

    def _come_back(self, draft: Draft) -> Screen:
        """A lesson that was changed and saved is taken afresh, from the step that was on show."""

        def reopen() -> None:
            assert isinstance(draft, StepDraft)
            if (saved := LessonDraft(str(draft.path))).error:
                raise saved.error
            self.course = LessonCourse(saved.lesson, self.course.progress)
            self.course.place = min(draft.place, len(saved.lesson.steps) - 1)
            self._begin_step()

        if isinstance(draft, StepDraft) and draft.path and draft.can_undo:
            self.exercise.active.workspace.attempt(reopen)
        return self.resumed()
