"""The editor's commands, with the keys and toolbar buttons that run them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import get_args

import pygame
from pygame_gui.elements import UIButton

from basecontact import sim
from basecontact.editing import dice, position
from basecontact.editing.actions import doings_on
from basecontact.editing.draft import Draft
from basecontact.lessons.writing.authoring import StepDraft
from basecontact.rules.fields.terrain import Kind
from basecontact.rules.packages import game_ids
from basecontact.window.common.screen import COMMAND, OPTION, Pixel, has_command
from basecontact.window.common.widgets import ButtonRow, Widgets, highlight
from basecontact.window.editor import tools
from basecontact.window.editor.file_commands import EXPORTS, FileCommands
from basecontact.window.editor.selection import SelectionCommands
from basecontact.window.table.player import player_keys
from basecontact.window.table.table_view import TableView
from basecontact.window.table.workspace import Workspace

KEYS = (
    "Keys",
    "Space plays or pauses. Left and Right step. Home restarts, End goes to the verdict.",
    "< and > change the speed. Drag the timeline to scrub.",
    "Drag the empty table to pan. The wheel, + and - zoom. F fits the action, then everything.",
    f"Drag a base, or its ghost, to move it. Hold {OPTION} so that it does not snap.",
    f"Hold {COMMAND} as you take hold of it to shove the others out of its way.",
    "Shift and a click, or a drag round them, selects several. A right click opens a menu.",
    "Drag its knob, or press [ and ], to turn it. Shift and an arrow nudges it. Delete deletes it.",
    "Drag a green cross or dot to change an aim, a move, a scatter or a corner.",
    "Click a die to change it. R re-rolls them all.",
    "M is the ruler. Esc goes back to selecting. T switches the theme.",
    f"With {COMMAND}: Z undoes and Y redoes. 0 on its own goes back to the last save.",
    f"With {COMMAND}: A selects all, D duplicates, X cuts, C copies and V pastes.",
    f"With {COMMAND}: O opens, S saves, Shift+S saves elsewhere, F fills the screen, Q closes.",
)

_ZOOM = 1.25
_NUDGE = 1 / 16
_ARROWS = {pygame.K_RIGHT: 0, pygame.K_UP: 90, pygame.K_LEFT: 180, pygame.K_DOWN: 270}


@dataclass
class Commands:
    workspace: Workspace
    view: TableView
    tools: tools.Tools
    files: FileCommands
    selection: SelectionCommands
    switch_theme: Callable[[], None]
    shows_keys: bool = False

    def undo(self) -> None:
        self._to_draft(Draft.undo)

    def redo(self) -> None:
        self._to_draft(Draft.redo)

    def reset(self) -> None:
        self._to_draft(Draft.reset)

    def roll_again(self) -> None:
        if self.workspace.draft:
            self.workspace.draft.seed = None
        self.workspace.edit(dice.all_rerolled)

    def help(self) -> None:
        self.shows_keys = not self.shows_keys

    def press(self, event: pygame.Event, pointer: Pixel) -> None:
        is_shifted = bool(event.mod & pygame.KMOD_SHIFT)
        if has_command(event):
            command = self._with_control(is_shifted, pointer).get(event.key)
        elif is_shifted and event.key in _ARROWS:
            stride = 1 if self.workspace.ruling.state.layout.board else _NUDGE
            return self.tools.nudge(sim.heading(_ARROWS[event.key]) * stride)
        else:
            plain = self._plain()
            command = plain.get(event.unicode.lower()) or plain.get(pygame.key.name(event.key))
        if command:
            command()
        return None

    def _with_control(self, is_shifted: bool, pointer: Pixel) -> dict[int, Callable[[], object]]:
        return {
            pygame.K_z: self.redo if is_shifted else self.undo,
            pygame.K_y: self.redo,
            pygame.K_a: self.selection.select_all,
            pygame.K_d: self.selection.duplicate,
            pygame.K_x: self.selection.cut,
            pygame.K_c: self.selection.copy,
            pygame.K_v: partial(self.selection.paste, pointer),
            pygame.K_o: self.files.open,
            pygame.K_s: lambda: self.files.save(elsewhere=is_shifted),
        }

    def _plain(self) -> dict[str, Callable[[], object]]:
        player = self.workspace.player
        return {
            **player_keys(player),
            ">": lambda: player.change_speed(1),
            "<": lambda: player.change_speed(-1),
            "+": lambda: self.view.zoom(_ZOOM),
            "=": lambda: self.view.zoom(_ZOOM),
            "-": lambda: self.view.zoom(1 / _ZOOM),
            "f": self.view.fit,
            "[": lambda: self.tools.turn(1),
            "]": lambda: self.tools.turn(-1),
            "delete": self.workspace.delete_selected,
            "backspace": self.workspace.delete_selected,
            "0": self.reset,
            "r": self.roll_again,
            "m": lambda: self.tools.take(tools.RULER),
            "t": self.switch_theme,
            "?": self.help,
            "escape": self._cancel,
        }

    def _cancel(self) -> None:
        self.shows_keys = False
        self.workspace.select()
        self.tools.take(tools.SELECT)
        self.workspace.drop_preview()

    def _to_draft(self, act: Callable[[Draft], None]) -> None:
        if draft := self.workspace.draft:
            self.workspace.attempt(lambda: act(draft))


class Toolbar:
    def __init__(self, widgets: Widgets, row: ButtonRow, do: Commands) -> None:
        self._widgets = widgets
        self._row, self._do, files = row, do, do.files
        saves: dict[str, Callable[[], object]] = {
            "Save": files.save,
            "Save as": partial(files.save, True),
        }
        news = {game: partial(files.new, game) for game in game_ids()}
        news |= {f"A lesson for {game}": partial(files.new_lesson, game) for game in game_ids()}
        exports = {what: partial(files.export, what) for what in EXPORTS}
        if isinstance(do.workspace.draft, StepDraft):
            exports = {"The whole lesson (HTML)": partial(files.export_lesson), **exports}
        else:
            saves["As a lesson step"] = files.save_as_step
        row.menu_of("New", news)
        row.button("Open", files.open)
        row.menu_of("Save", saves)
        row.menu_of("Export", exports)
        row.gap()
        for text, press in (("Undo", do.undo), ("Redo", do.redo), ("Reset", do.reset)):
            row.button(text, press)
        row.gap()
        self._tools = {name: self._tool(name, options) for name, options in self._offered().items()}
        row.gap()
        row.button("Re-roll", do.roll_again)
        row.menu_of("View", {"Fit the action": do.view.fit, "Switch the theme": do.switch_theme})
        row.button("?", do.help)

    def update(self) -> None:
        for name, button in self._tools.items():
            highlight(button, name == self._do.tools.tool)

    def _offered(self) -> dict[str, Sequence[str]]:
        version = self._do.workspace.version
        if version is None:
            return {tools.SELECT: (), tools.RULER: ()}
        placing: dict[str, Sequence[str]]
        if version.start.layout.board:
            placing = {
                tools.BASE: ("warriors", "monsters"),
                tools.TERRAIN: (*position.PAINTS, "wall"),
            }
        else:
            sides = (model.side for model in version.start.models.values() if model.side)
            known = list(dict.fromkeys((*sides, "red", "blue")))
            placing = {tools.BASE: known, tools.BLOCK: known, tools.TERRAIN: get_args(Kind)}
        doing = list(doings_on(version))
        return {tools.SELECT: (), **placing, tools.ACTION: doing, tools.RULER: ()}

    def _tool(self, name: str, options: Sequence[str]) -> UIButton:
        take = partial(self._do.tools.take, name)
        if not options:
            return self._row.button(name, take)

        def offer() -> None:
            """The sides and the reserves may have changed since the button was made."""
            widgets = self._widgets
            widgets.menu(widgets.place_of(button), self._offered()[name], take)

        button: UIButton = self._row.button(name, offer)
        return button
