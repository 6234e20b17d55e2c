"""Questions that stop everything else: a file's name, whether to save, what a die shows."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
import pygame_gui
from pygame_gui.elements import UIWindow
from pygame_gui.windows import UIFileDialog

from basecontact.editing import dice
from basecontact.editing.edits import with_numbers
from basecontact.render.lettering import wrapped
from basecontact.rules import events, words
from basecontact.rules.dice import Dice
from basecontact.window.desk import Desk
from basecontact.window.widgets import FONT, ROW, Widgets, width_for

_GAP, _LINE, _TITLE = 10, 22, 32
_QUESTION_WIDTH, _WIDE = 440, 760
_FACE, _FACES_ACROSS, _MOST_FACES = 46, 6, 24
_BEARINGS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


class _FileDialog(UIFileDialog):
    @property
    def typed(self) -> Path:
        """A bare name is in the folder that is shown. Windows puts quotes round a copied path."""
        path = Path(self.file_path_text_line.get_text().strip().strip('"'))
        with suppress(RuntimeError):  # a name that only starts with ~
            path = path.expanduser()
        return self.last_valid_directory_path / path

    def enter_folder(self, event: pygame.Event) -> bool:
        """Say whether what was typed is one."""
        with suppress(OSError):
            if self.typed.is_dir():
                self.file_path_text_line.set_text(str(self.typed))
                self.process_event(event)
                return True
        return False

    def process_event(self, event: pygame.Event) -> bool:
        """It looks each path up as it is typed, and would crash on one that may not be read."""
        with suppress(OSError):
            return super().process_event(event)
        return False


def ask(
    widgets: Widgets, title: str, question: str, answers: Mapping[str, Callable[[], object]]
) -> None:
    lines = wrapped(question, FONT, _QUESTION_WIDTH - 3 * _GAP, 4)
    window = _window(widgets, title, (_QUESTION_WIDTH, len(lines) * _LINE + ROW + 3 * _GAP))
    for place, line in enumerate(lines):
        widgets.label(
            pygame.Rect(_GAP, _GAP + place * _LINE, _QUESTION_WIDTH - 2 * _GAP, _LINE), line, window
        )
    rect = pygame.Rect(_GAP, len(lines) * _LINE + 2 * _GAP, 0, ROW)
    for text, answer in {**answers, "Cancel": lambda: None}.items():
        rect.width = width_for(text)
        widgets.button(rect.copy(), text, partial(_close_and, window, answer), window)
        rect.left = rect.right + _GAP


def pick_file(
    widgets: Widgets,
    title: str,
    start: Path,
    then: Callable[[Path], object],
    to_write: bool,
    adds: bool = False,
) -> None:
    """Before a file is written over, it asks."""

    def picked(path: Path) -> None:
        path = path.with_suffix(start.suffix) if to_write and not path.suffix else path
        if to_write and os.access(path, os.F_OK) and not adds:
            ask(widgets, title, f"{path.name} already exists.", {"Replace it": lambda: then(path)})
        else:
            then(path)

    def entered(event: pygame.Event) -> None:
        if not dialog.enter_folder(event):
            dialog.kill()
            picked(dialog.typed)

    rect = pygame.Rect(0, 0, 620, 440)
    rect.center = pygame.Rect((0, 0), widgets.manager.window_resolution).center
    dialog = _FileDialog(
        rect,
        widgets.manager,
        title,
        initial_file_path=str(start),
        allow_existing_files_only=not to_write,
    )
    dialog.set_blocking(True)
    dialog.delete_button.hide()
    name = dialog.file_path_text_line
    widgets.manager.set_focus_set(name)
    name.edit_position = len(name.get_text())
    widgets.when(dialog, pygame_gui.UI_FILE_DIALOG_PATH_PICKED, lambda _: picked(dialog.typed))
    widgets.when(name, pygame_gui.UI_TEXT_ENTRY_FINISHED, entered)


def describe_step(
    widgets: Widgets, questions: list[str], then: Callable[[str, str], object]
) -> None:
    """Asks what a lesson's step says, and which question it puts."""
    window = _window(widgets, "Save as a lesson step", (_WIDE, 5 * (ROW + 4) + 2 * _GAP))
    rows = [pygame.Rect(_GAP, _GAP + n * (ROW + 4), _WIDE - 2 * _GAP, ROW) for n in range(5)]

    def go_on() -> None:
        window.kill()
        then(say.get_text() or "What happens here?", question.text)

    widgets.label(rows[0], "The one idea that it teaches, in plain words", window)
    say = widgets.entry(rows[1], "", "A blast hits every base that it touches.", go_on, window)
    widgets.label(rows[2], "The question. The referee works out its answer.", window)
    question = widgets.button(
        rows[3],
        questions[0],
        lambda: widgets.menu(question.rect, questions, question.set_text),
        window,
    )
    widgets.button(pygame.Rect(rows[4].topleft, (120, ROW)), "Choose a file", go_on, window)
    widgets.manager.set_focus_set(say)


def change_die(desk: Desk, widgets: Widgets, roll: events.Rolled, near: pygame.Rect) -> None:
    faces = _faces(roll)
    rows = -(-len(faces) // _FACES_ACROSS)
    size = _FACES_ACROSS * _FACE + 2 * _GAP, (rows + 1) * (ROW + 2) + 2 * _GAP + 6
    about = f" for {roll.model}" if roll.model else ""
    window = _window(widgets, f"{roll.name}{about}", size, above=near)

    def settle(value: object) -> None:
        window.kill()
        desk.edit(lambda version: dice.with_die(version, roll, value))

    for place, face in enumerate(faces):
        row, column = divmod(place, _FACES_ACROSS)
        rect = pygame.Rect(_GAP + column * _FACE, _GAP + row * (ROW + 2), _FACE - 2, ROW)
        widgets.button(rect, str(face), partial(settle, face), window)
    rect = pygame.Rect(_GAP, _GAP + rows * (ROW + 2) + 6, _FACE * _FACES_ACROSS // 2 - 2, ROW)
    entry = widgets.entry(
        rect, "", words.face(roll.value), lambda: settle(with_numbers(entry.get_text())), window
    )
    widgets.manager.set_focus_set(entry)
    if dice.die_of(roll):
        widgets.button(
            rect.move(rect.width + 2, 0), "Re-roll", lambda: settle(dice.thrown_again(roll)), window
        )


def close_topmost(widgets: Widgets) -> bool:
    open_now = widgets.manager.get_window_stack().get_full_stack()
    if open_now:
        open_now[-1].kill()
    return bool(open_now)


def _faces(roll: events.Rolled) -> list[object]:
    die = dice.die_of(roll)
    if isinstance(die, Dice):
        totals = range(die.count, die.count * die.sides + 1)
        return list(totals) if len(totals) <= _MOST_FACES else []
    return [*_BEARINGS, *["hit"] * (roll.die != "arrow")] if die else []


def _window(
    widgets: Widgets, title: str, size: tuple[int, int], above: pygame.Rect | None = None
) -> UIWindow:
    screen = pygame.Rect((0, 0), widgets.manager.window_resolution)
    rect = pygame.Rect(0, 0, size[0] + 2, size[1] + _TITLE)
    if above:
        rect.midbottom = above.centerx, above.top - 4
    else:
        rect.center = screen.center
    window = UIWindow(rect.clamp(screen), widgets.manager, title)
    window.set_blocking(True)
    return window


def _close_and(window: UIWindow, answer: Callable[[], object]) -> None:
    window.kill()
    answer()
