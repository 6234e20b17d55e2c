"""The tools, and which gesture each begins where the pointer is pressed."""

from collections.abc import Callable
from functools import partial

import pygame

from basecontact import sim
from basecontact.editing import actions, forms, position
from basecontact.editing.things import Thing
from basecontact.window.table import gestures, overlays, picking
from basecontact.window.table.desk import Desk
from basecontact.window.table.gestures import SNAP, Gesture, Reshape
from basecontact.window.table.table_view import TableView
from basecontact.window.widgets import Widgets

SELECT, BASE, BLOCK, TERRAIN, ACTION, RULER = (
    "Select",
    "Base",
    "Block",
    "Terrain",
    "Action",
    "Ruler",
)

_GRIP = 11
_TURN_BY = 15


class Tools:
    def __init__(
        self, desk: Desk, view: TableView, widgets: Widgets, show_form: Callable[[], None]
    ) -> None:
        self._desk, self._view, self._widgets, self._show_form = desk, view, widgets, show_form
        self.tool, self._option = SELECT, ""
        self.gesture: Gesture | None = None
        """The one under way. A ruler stays until the next."""

    def take(self, tool: str, option: str = "") -> None:
        """`option` is the side, the kind of terrain, or what the action is to `do`."""
        self.tool, self._option, self.gesture = tool, option, None
        version = self._desk.version
        if tool == ACTION and version and not actions.is_drawn(version.scenario.rulebook, option):
            self._desk.edit(
                lambda v: next(actions.ways_to_add(v, option, (0, 0), None, (0, 0), None))
            )
            self.tool = SELECT
        elif hint := _HINTS.get(tool):
            self._desk.say(hint.format(option))

    def press(self, pixel: tuple[int, int]) -> Gesture | None:
        """The gesture to drag; None leaves the drag to pan the table."""
        point = self._view.point(pixel)
        if self.tool == RULER:
            spot = picking.spot_at(self._desk, point)
            self.gesture = gestures.Ruler(self._desk, spot, spot)
        elif self._desk.draft is None:
            self.gesture = None
        elif self.tool == SELECT:
            self.gesture = self._grip(pixel) or self._pick_up(point)
        else:
            self.gesture = self._make(point)
        return self.gesture

    def release(self, pixel: tuple[int, int]) -> None:
        gesture, tool = self.gesture, self.tool
        if gesture and tool != RULER:
            self.gesture = None
            gesture.drop(self._view.point(pixel))
        if tool == ACTION or (tool == TERRAIN and not self._desk.ruling.state.layout.board):
            self.tool = SELECT

    def turn(self, steps: int) -> None:
        if thing := self._desk.selected:
            facing = thing.facing + steps * _TURN_BY
            self._desk.edit(lambda v: position.Carry(v, thing, 0).turned(facing), keep_dice=True)

    def nudge(self, by: sim.Vector) -> None:
        if thing := self._desk.selected:
            self._desk.edit(lambda v: position.Carry(v, thing, 0).moved(by), keep_dice=True)

    @property
    def _snap(self) -> float:
        is_free = pygame.key.get_mods() & pygame.KMOD_ALT
        return 0.0 if is_free else SNAP / self._view.camera.scale

    def _grip(self, pixel: tuple[int, int]) -> Gesture | None:
        desk, view = self._desk, self._view
        assert desk.version
        for handle in desk.handles:
            if view.pixel(handle.at).get_distance(pixel) <= _GRIP:
                return Reshape(desk, handle.moved_to)
        thing = desk.selected
        if thing and view.pixel(overlays.knob(thing, view.camera)).get_distance(pixel) <= _GRIP:
            carry = position.Carry(desk.version, thing, 0)
            return Reshape(desk, lambda point: carry.turned(_facing(thing, point)))
        return None

    def _pick_up(self, point: sim.Vector) -> Gesture | None:
        desk, thing = self._desk, picking.thing_at(self._desk, point)
        desk.chosen = thing.path if thing else None
        if thing is None or desk.version is None:
            return None
        self._show_form()
        carry = position.Carry(desk.version, thing, self._snap)
        return Reshape(desk, lambda to: carry.moved(to - point))

    def _make(self, point: sim.Vector) -> Gesture | None:
        desk, option, version = self._desk, self._option, self._desk.version
        assert version
        if self.tool == ACTION:
            if actions.needs_actor(version.scenario.rulebook, option) and not picking.model_id_at(
                desk, point
            ):
                desk.say("Start the drag on the model that acts.")
                return None
            return gestures.NewAction(desk, option, point, point, self._arm)
        if self.tool in (BASE, BLOCK):
            if desk.edit(
                lambda v: position.new_model(v, option, point, self.tool == BLOCK, self._snap), True
            ):
                section = "units" if self.tool == BLOCK else "models"
                desk.chosen = max(thing.path for thing in desk.things if thing.path[0] == section)
                self._show_form()
            return Gesture()
        if not version.start.layout.board:
            return Reshape(desk, partial(position.new_terrain, version, option, point))
        if option in position.PAINTS:
            return gestures.brush(desk, option, point)
        desk.edit(lambda v: position.with_wall_switched(v, point), keep_dice=True)
        return Gesture()

    def _arm(self, model: str, then: Callable[[], None]) -> bool:
        desk = self._desk
        assert desk.version
        thing = next((thing for thing in desk.things if model in thing.members), None)
        names = forms.on_offer(desk.version, "weapons")
        if not thing or not names or forms.weapons_of(desk.version, thing):
            return False

        def picked(name: str) -> None:
            if desk.edit(lambda version: forms.armed_with(version, thing, name)):
                then()

        desk.say(f"{model} has no weapon. Pick one; its stats can be changed afterwards.")
        self._widgets.menu(pygame.Rect(pygame.mouse.get_pos(), (1, 1)), names, picked)
        return True


def _facing(thing: Thing, point: sim.Vector) -> float:
    step = 1 if pygame.key.get_mods() & pygame.KMOD_ALT else _TURN_BY
    return step * round(sim.bearing(thing.centre, point) / step)


_HINTS = {
    BASE: "Click to put down each {} base. Esc ends that.",
    BLOCK: "Click to put down each {} block. Esc ends that.",
    TERRAIN: "Drag over the table to lay it: {}.",
    ACTION: "For {}, drag from the model that acts to its target or its aim.",
    RULER: "Drag from one thing to another. It measures edge to edge.",
}
