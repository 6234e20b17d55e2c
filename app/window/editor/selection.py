"""What can be done to the selected things: copying, pasting, and the right-click menu."""

from collections.abc import Callable
from functools import partial

import pygame

from basecontact import sim
from basecontact.editing import actions, copies, outlines
from basecontact.editing.edits import Edit
from basecontact.editing.entities import Entity
from basecontact.editing.version import Version
from basecontact.window.common.widgets import Widgets
from basecontact.window.editor import tools
from basecontact.window.table.gestures import entities_at
from basecontact.window.table.table_view import TableView
from basecontact.window.table.workspace import Workspace

_Offers = dict[str, Callable[[], object]]


class SelectionCommands:
    def __init__(
        self, workspace: Workspace, view: TableView, widgets: Widgets, tools: tools.Tools
    ) -> None:
        self._workspace, self._view, self._widgets, self._tools = workspace, view, widgets, tools

    def select_all(self) -> None:
        self._workspace.select(*self._workspace.entities)

    def copy(self) -> None:
        if copy := self._selected():
            self._workspace.copied = copy
            self._workspace.say(f"Copied {', '.join(entity.id for entity in copy.entities)}.")

    def cut(self) -> None:
        self.copy()
        self._workspace.delete_selected()

    def paste(self, pixel: tuple[int, int]) -> None:
        """At a pixel of the table, or else beside what was copied."""
        if copy := self._workspace.copied:
            is_on_table = self._view.rect.collidepoint(pixel)
            self._put_down(copy, self._view.point(pixel) if is_on_table else copy.centre)

    def duplicate(self) -> None:
        if copy := self._selected():
            self._put_down(copy, copy.centre)

    def open_menu(self, pixel: tuple[int, int]) -> None:
        workspace, point = self._workspace, self._view.point(pixel)
        under = entities_at(workspace, point)
        if not any(entity in workspace.selection for entity in under):
            workspace.select(*under[:1])
        offers: _Offers = {}
        if workspace.selection:
            offers |= {"Edit": self._tools.show_form, "Duplicate": self.duplicate}
            offers |= {"Copy": self.copy, "Cut": self.cut, "Delete": workspace.delete_selected}
        if workspace.copied:
            offers["Paste here"] = partial(self.paste, pixel)
        if len(workspace.selection) == 1:
            offers |= self._for_one(workspace.selection[0], point)
        for other in (entity for entity in under if entity not in workspace.selection):
            offers[f"Select {other.id}"] = partial(workspace.select, other)
        offers["Select all"] = self.select_all
        self._widgets.menu_of(pygame.Rect(pixel, (1, 1)), offers)

    def _for_one(self, entity: Entity, point: sim.Point) -> _Offers:
        version, edit = self._workspace.version, self._workspace.edit
        assert version
        reshapings: dict[str, Callable[[Version], list[Edit]]] = {}
        if corners := outlines.corners_of(version, entity):
            reshapings["Add a corner"] = lambda v: outlines.with_corner_near(v, entity, point)
            if corners[3:]:
                reshapings["Remove the nearest corner"] = lambda v: outlines.without_corner_near(
                    v, entity, point
                )
        elif entity.path[0] == "models" and not version.start.layout.board:
            reshapings["Reshape as a hull"] = lambda v: outlines.as_hull(v, entity)
        offers: _Offers = {name: partial(edit, make, True) for name, make in reshapings.items()}
        game = version.scenario.rulebook
        for label, doing in () if entity.is_terrain else actions.doings(game).items():
            if actions.needs_actor(game, doing.do):
                offers[f"Action: {label}"] = partial(self._tools.take, tools.ACTION, label)
        return offers

    def _selected(self) -> copies.Copy | None:
        version, selection = self._workspace.version, self._workspace.selection
        return copies.Copy(version, selection) if version and selection else None

    def _put_down(self, copy: copies.Copy, near: sim.Point) -> None:
        workspace = self._workspace
        before = {entity.id for entity in workspace.entities}
        if workspace.edit(lambda version: copies.pasted(version, copy, near), keep_dice=True):
            workspace.select(*(entity for entity in workspace.entities if entity.id not in before))
