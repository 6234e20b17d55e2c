"""The editor as a whole: laying out its parts, handing them events, and drawing them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from basecontact import sim
from basecontact.editing.draft import Draft
from basecontact.lessons.lesson import Lesson
from basecontact.lessons.writing.authoring import StepDraft
from basecontact.render.scene.drawing import Shape
from basecontact.render.scene.lettering import printable
from basecontact.rules.log.ruling import Ruling
from basecontact.window.common import dialogs, monitor
from basecontact.window.common.screen import Pixel, Screen, ScreenFactory, has_command
from basecontact.window.common.widgets import ButtonRow, Widgets
from basecontact.window.editor import sidebar
from basecontact.window.editor.commands import KEYS, Commands, Toolbar
from basecontact.window.editor.file_commands import FileCommands, LastLesson, Subject
from basecontact.window.editor.lesson_page import LessonPage, step_badge
from basecontact.window.editor.prompts import change_die
from basecontact.window.editor.selection import SelectionCommands
from basecontact.window.editor.tools import Tools
from basecontact.window.photo import photo_screen
from basecontact.window.table import overlays, strip
from basecontact.window.table.gestures import model_at
from basecontact.window.table.meanings import meaning
from basecontact.window.table.player import PlayerControls
from basecontact.window.table.table_view import TableView
from basecontact.window.table.workspace import Notice, Workspace

_REST, _HOVER, _WATCH = 0.1, 0.35, 0.5  # seconds
_LEAST_DRAG = 4  # pixels
_WHEEL_SCROLL = 50
_STEP_ZOOM = 0.75  # leaves room for a step's badge, and to drag things

Preview = Callable[[Lesson, int, str, ScreenFactory], Screen]
"""Makes the screen on which a lesson is taken, given its step, the theme and the way back."""


class Editor(Screen):
    draws_in_pixels = True

    def __init__(
        self,
        subject: Draft | Ruling,
        size: Pixel | None,
        theme: str = "light",
        back: tuple[str, ScreenFactory] | None = None,
        preview: Preview | None = None,
    ) -> None:
        """`back` is what it was opened from, with a name for the button."""
        super().__init__(size)
        self.workspace, self._back = Workspace(subject, theme), back
        self.view = TableView(self.workspace, self._table_rect)
        self._pressed_at: Pixel | None = None
        self._drag: Callable[[Pixel], None] | None = None
        self._is_dragging, self._last = False, self.pointer
        self._card: list[Shape] | None = None
        self._unwatched = 0.0
        self._change_seen: object = None
        self._preview, self._last_lesson = preview, LastLesson()
        self._step_seen: object = None
        self._begin()

    @property
    def unsaved(self) -> str | None:
        draft = self.workspace.draft
        return draft.text if draft and draft.is_unsaved else None

    def recover(self, message: str) -> None:
        self._pressed_at = self._drag = None
        self.workspace.select()
        self._lay_out(sidebar.STEPS)
        self.workspace.drop_preview()
        dialogs.show_crash(self.widgets, message)

    def lay_out(self) -> None:
        self.sidebar.leave_field()
        self.view.resize(self._table_rect)
        self._lay_out(self.sidebar.tab)

    def update(self, seconds: float) -> bool:
        is_changing = bool(self.workspace.notice or self.workspace.player.playing)
        self.workspace.tick(seconds)
        self._watch_the_file(seconds)
        if self._drag and self.tools.gesture and self.quiet >= _REST:
            self.tools.gesture.rest()
        self.sidebar.update()
        self._follow_the_step()
        self._toolbar.update()
        self._controls.update()
        return is_changing

    def close(self) -> None:
        self._leave(super().close)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and self._takes_key_first(event):
            return
        is_taken = self.widgets.handle(event)
        if event.type == pygame.DROPFILE:
            self._leave(lambda: self._do.files.load(Path(event.file)))
        elif event.type == pygame.MOUSEMOTION:
            self._card = None
            self._move(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed_at:
            self._release(event.pos, event.button)
        elif is_taken or self.widgets.covers(self.pointer):
            return
        elif event.type == pygame.KEYDOWN and not self.widgets.is_typing:
            self._card = None
            self._do.press(event, self.pointer)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event.pos, event.button)
        elif event.type == pygame.MOUSEWHEEL:
            self._wheel(event.y)

    def draw(self) -> None:
        theme, draft, screen = self.workspace.theme, self.workspace.draft, self.pixels
        table, side = map(self.widgets.pixels, (self.view.rect, self.sidebar.rect))
        for part in (
            side,
            (0, 0, screen.width, table.top),
            (0, table.bottom, table.width, screen.height),
        ):
            screen.fill(theme.paper, part)
        self.view.draw(screen, self._over_the_table(), self.density)
        self.strip.draw(screen, self.view.legend)
        self.sidebar.draw(screen)
        pygame.draw.rect(screen, theme.off_table, table, 1)
        pygame.draw.line(screen, theme.off_table, side.topleft, side.bottomleft)
        file = Path(draft.name).name if draft else "ruling"
        name = printable(self.workspace.ruling.title or file)
        note = meaning(self, self.workspace.ruling.game, theme, self.strip.lines)
        self.flip(f"{'* ' if draft and draft.is_unsaved else ''}{name}", note)

    @property
    def _table_rect(self) -> pygame.Rect:
        return strip.table_rect(self.screen, sidebar.WIDTH)

    @property
    def _lesson(self) -> StepDraft | None:
        draft = self.workspace.draft
        return draft if isinstance(draft, StepDraft) else None

    def _begin(self) -> None:
        if lesson := self._lesson:
            self._last_lesson.path = lesson.path or self._last_lesson.path
            self.workspace.player.finish()
        self._lay_out(sidebar.LESSON if lesson else sidebar.STEPS)

    def _lay_out(self, tab: str) -> None:
        workspace, table, (_, height) = self.workspace, self._table_rect, self.screen.size
        self.widgets = widgets = Widgets(self.screen.size, workspace.theme)
        self.sidebar = sidebar.Sidebar(
            workspace,
            widgets,
            pygame.Rect(table.topright, (sidebar.WIDTH, height - table.top)),
            tab,
            partial(self._lesson_page, lesson) if (lesson := self._lesson) else None,
        )
        self.strip = strip.Strip(workspace, table, density=self.density)
        self.tools = Tools(workspace, self.view, widgets, self._show_form)
        files = FileCommands(workspace, widgets, self._last_lesson, self._take, self._show_progress)
        selection = SelectionCommands(workspace, self.view, widgets, self.tools)
        self._do = Commands(workspace, self.view, self.tools, files, selection, self._switch_theme)
        top = ButtonRow(widgets)
        if self._back:
            name, way = self._back
            top.button(name, lambda: self._leave(lambda: self.go(way)))
        self._toolbar = Toolbar(widgets, top, self._do)
        self._controls = PlayerControls(widgets, lambda: workspace.player, height)

    def _take(self, subject: Subject) -> None:
        if isinstance(subject, Path):
            theme = self.workspace.theme_name
            edit = partial(Editor, size=None, theme=theme, back=self._back, preview=self._preview)
            self.go(photo_screen(subject, theme, edit))
            return
        self.workspace.take(subject)
        self.view.fit(again=False)
        self._begin()

    def _show_form(self) -> None:
        if not (self._lesson and self._lesson.shows_solution):  # a solution has no fields
            self.sidebar.open(sidebar.EDIT)

    def _lesson_page(self, lesson: StepDraft, rect: pygame.Rect) -> LessonPage:
        files, commands = self._do.files, dict[str, Callable[[], object]]()
        if preview := self._preview:
            go = partial(self._go_to_preview, preview, lesson)
            commands["Preview"] = partial(files.when_lesson_works, "Preview", go)
        commands["Export as a web page"] = files.export_lesson
        return LessonPage(
            self.workspace, self.widgets, rect, lesson, commands, files.add_table_from_file
        )

    def _go_to_preview(self, preview: Preview, draft: StepDraft) -> None:
        self.go(
            partial(preview, draft.lesson, draft.place, self.workspace.theme_name, self.resumed)
        )

    def _follow_the_step(self) -> None:
        if (lesson := self._lesson) and not lesson.error:
            step = lesson, lesson.place, len(lesson.lesson.steps)
            if step != self._step_seen:
                self._step_seen = step
                self.workspace.select()
                self.view.fit(again=False)
                self.view.fit()  # a second time takes in every model
                self.view.zoom(_STEP_ZOOM)

    def _switch_theme(self) -> None:
        self.workspace.switch_theme()
        self._lay_out(self.sidebar.tab)

    def _leave(self, go: Callable[[], None]) -> None:
        self.sidebar.leave_field()
        dialogs.close_all(self.widgets)
        self._do.files.after_saving(go)

    def _takes_key_first(self, event: pygame.Event) -> bool:
        """Handle the keys that work even in a dialog or a text field. Return True if handled."""
        if event.key == pygame.K_ESCAPE and dialogs.close_topmost(self.widgets):
            return True
        if not self.widgets.is_typing or self.widgets.is_asking:
            return False
        if event.key == pygame.K_TAB:
            self.sidebar.next_field(-1 if event.mod & pygame.KMOD_SHIFT else 1)
            return True
        is_saving = event.key == pygame.K_s and has_command(event)
        if is_saving or event.key == pygame.K_ESCAPE:
            self.sidebar.leave_field()
            self.widgets.manager.set_focus_set(None)
        return bool(event.key == pygame.K_ESCAPE)

    def _press(self, pixel: Pixel, button: int) -> None:
        self._do.shows_keys = False
        if self.view.rect.collidepoint(pixel):
            self.sidebar.leave_field()
            gesture = self.tools.press(pixel) if button == pygame.BUTTON_LEFT else None
            self._pressed_at, self._is_dragging, self._last = pixel, False, pixel
            self._drag = self._drag_gesture if gesture else self._pan
        elif self.strip.is_on_timeline(pixel):
            self._pressed_at, self._is_dragging = pixel, True
            self._drag = lambda to: self.strip.scrub(to[0])
            self._drag(pixel)
        elif self.workspace.draft and (die := self.strip.die_at(pixel)):
            change_die(self.workspace, self.widgets, die[1], die[0])
        elif self.sidebar.shows_steps and self.sidebar.steps.rect.collidepoint(pixel):
            self.sidebar.steps.click(pixel)

    def _move(self, pixel: Pixel) -> None:
        if self._drag and self._pressed_at:
            self._is_dragging |= sim.vector(pixel).get_distance(self._pressed_at) >= _LEAST_DRAG
            if self._is_dragging:
                self._drag(pixel)

    def _drag_gesture(self, to: Pixel) -> None:
        if self.tools.gesture:  # Esc takes it away
            self.tools.gesture.drag(self.view.point(to))

    def _pan(self, to: Pixel) -> None:
        self.view.pan(sim.vector(to) - self._last)
        self._last = to

    def _release(self, pixel: Pixel, button: int) -> None:
        if button == pygame.BUTTON_RIGHT and self.workspace.draft and not self._is_dragging:
            self._do.selection.open_menu(pixel)
        elif (
            self._drag != self._pan
            and self._pressed_at
            and self.view.rect.collidepoint(self._pressed_at)
        ):
            self._move(pixel)
            self.tools.release(pixel)
        self._pressed_at = self._drag = None

    def _wheel(self, clicks: int) -> None:
        if self.view.rect.collidepoint(self.pointer):
            self._card = None
            self.view.wheel(clicks, self.pointer)
        elif self.sidebar.shows_steps:
            self.sidebar.steps.scroll(-clicks * _WHEEL_SCROLL)

    def _over_the_table(self) -> list[Shape]:
        workspace, camera, shapes = self.workspace, self.view.camera, list[Shape]()
        if not (workspace.player.playing or self._drag):
            shapes += overlays.grips(workspace, camera)
        if workspace.draft and (odds := workspace.draft.in_view.odds):
            shapes += overlays.badge(odds, camera.view, workspace.theme, self.view.labels)
        if self.tools.gesture:
            shapes += self.tools.gesture.shapes(camera)
        if self.quiet >= _HOVER and not (self._drag or workspace.player.playing):
            self._card = self._card_under_pointer() if self._card is None else self._card
            shapes += self._card
        if workspace.notice:
            shapes += overlays.notice(workspace.notice, camera.view, workspace.theme)
        elif (lesson := self._lesson) and not (lesson.error or self._drag):
            shapes += step_badge(lesson, camera.view, workspace.theme)
        if self._do.shows_keys:
            shapes += overlays.notice(Notice(KEYS, is_error=False), camera.view, workspace.theme)
        return shapes

    def _card_under_pointer(self) -> list[Shape]:
        if not self.view.rect.collidepoint(self.pointer) or self.widgets.is_asking:
            return []
        model = model_at(self.workspace, self.view.point(self.pointer))
        at = sim.vector(self.pointer) - self.view.rect.topleft
        return overlays.card(self.workspace, model, at, self.view.camera.view) if model else []

    def _watch_the_file(self, seconds: float) -> None:
        self._unwatched += seconds
        draft = self.workspace.draft
        if not draft or self._unwatched < _WATCH or self._drag or self.widgets.is_asking:
            return
        self._unwatched = 0.0
        if (change := draft.change_on_disk) in (None, self._change_seen):
            return
        self._change_seen = change

        def read_again() -> None:
            if self.workspace.attempt(draft.reload) and not draft.error:
                self.workspace.say(f"{draft.name} changed on disk, and was read again.")

        if draft.is_unsaved:
            question = f"{draft.name} was changed elsewhere, and you have unsaved changes here."
            answers = {"Read it again": read_again}
            dialogs.ask(self.widgets, "Changed on disk", question, answers, cancel="Keep mine")
        else:
            read_again()

    def _show_progress(self, done: int, total: int) -> None:
        pygame.event.pump()
        bar = pygame.Rect(0, 0, self.view.rect.width // 2, 22)
        bar.center = self.view.rect.center
        bar, theme = self.widgets.pixels(bar), self.workspace.theme
        pygame.draw.rect(self.pixels, theme.paper, bar)
        filled = bar.topleft, (bar.width * done / total, bar.height)
        pygame.draw.rect(self.pixels, theme.passed, filled)
        pygame.draw.rect(self.pixels, theme.ink, bar, 2)
        monitor.flip("Exporting - basecontact")
