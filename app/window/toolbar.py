"""The buttons above the table, and those of the timeline."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

import pygame
from pygame_gui.elements import UIButton

from basecontact.editing import position
from basecontact.editing.actions import in_order_of_use
from basecontact.rules.game import game_ids
from basecontact.rules.scenario.terrain import Kind
from basecontact.window import tools
from basecontact.window.commands import Commands
from basecontact.window.filing import EXPORTS
from basecontact.window.player import SPEEDS
from basecontact.window.widgets import ROW, Widgets, light, width_for

HEIGHT = 42
TRANSPORT_WIDTH = 330

_GROUP_GAP = 12


class Toolbar:
    def __init__(self, widgets: Widgets, do: Commands, transport_top: int) -> None:
        self._widgets, self._do = widgets, do
        self._rect = pygame.Rect(6, (HEIGHT - ROW) // 2, 0, ROW)
        self._menu("New", game_ids(), do.filing.new)
        self._button("Open", do.filing.open)
        self._menu("Save", ["Save", "Save as"], lambda what: do.filing.save(what == "Save as"))
        self._menu("Export", list(EXPORTS), do.filing.export)
        self._rect.left += _GROUP_GAP
        for text, press in (("Undo", do.undo), ("Redo", do.redo), ("Reset", do.reset)):
            self._button(text, press)
        self._rect.left += _GROUP_GAP
        self._tools = {name: self._tool(name, options) for name, options in self._offered().items()}
        self._rect.left += _GROUP_GAP
        for text, press in (
            ("Re-roll", do.roll_again),
            ("Fit", do.view.fit),
            ("Theme", do.switch_theme),
            ("?", do.help),
        ):
            self._button(text, press)

        self._rect = pygame.Rect(12, transport_top, 0, ROW)
        self._button("Restart", lambda: do.desk.player.restart())
        self._button("Back", lambda: do.desk.player.back())
        self._play = self._button("Pause", lambda: do.desk.player.play_or_pause())
        self._button("Next", lambda: do.desk.player.forward())
        self._speed = self._menu("0.25x", [f"{speed:g}x" for speed in SPEEDS], self._set_speed)

    def update(self) -> None:
        player = self._do.desk.player
        for button, text in (
            (self._play, "Pause" if player.playing else "Play"),
            (self._speed, f"{player.speed:g}x"),
        ):
            if button.text != text:
                button.set_text(text)
        for name, button in self._tools.items():
            light(button, name == self._do.tools.tool)

    def _offered(self) -> dict[str, Sequence[str]]:
        version = self._do.desk.version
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
        doing = in_order_of_use(version.scenario.rulebook)
        return {tools.SELECT: (), **placing, tools.ACTION: doing, tools.RULER: ()}

    def _tool(self, name: str, options: Sequence[str]) -> UIButton:
        take = partial(self._do.tools.take, name)
        return self._menu(name, options, take) if options else self._button(name, take)

    def _button(self, text: str, press: Callable[[], object]) -> UIButton:
        self._rect.width = width_for(text)
        button = self._widgets.button(self._rect.copy(), text, press)
        self._rect.left = self._rect.right + 3
        return button

    def _menu(self, text: str, options: Sequence[str], pick: Callable[[str], object]) -> UIButton:
        button = self._button(text, lambda: self._widgets.menu(button.rect, options, pick))
        return button

    def _set_speed(self, text: str) -> None:
        self._do.desk.player.speed = float(text.removesuffix("x"))
