"""Asking for a file's name."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame
import pygame_gui
from pygame_gui.windows import UIFileDialog

from basecontact.window.editor.dialogs import ask
from basecontact.window.widgets import Widgets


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
            dialog.kill()  # type: ignore[no-untyped-call]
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
