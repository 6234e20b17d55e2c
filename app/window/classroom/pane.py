"""One of a lesson's tables in the window: posed, then played; or there to be dragged about."""

from collections.abc import Iterable

import pygame

from basecontact import sim
from basecontact.editing import position
from basecontact.editing.actions import Handle
from basecontact.editing.things import Thing
from basecontact.lessons import goals, posing
from basecontact.lessons.files import AIM, Step, Table
from basecontact.render.scene import symbols
from basecontact.render.scene.drawing import Colour, Shape
from basecontact.window.screen import Pixel
from basecontact.window.table import overlays, picking
from basecontact.window.table.desk import Desk
from basecontact.window.table.gestures import SNAP, Gesture, Reshape
from basecontact.window.table.table_view import TableView

_AIM_GRIP = 40  # pixels


class Pane:
    def __init__(self, step: Step, table: Table, theme: str, rect: pygame.Rect) -> None:
        self.table, self._task, self.is_posed = table, step.teaching.attempt, False
        if self._task:
            self.desk = Desk(goals.draft_of(table), theme)
        else:
            self.desk = Desk(posing.posed_in(step, table), theme)
            self.is_posed = True
        self.desk.player.finish()
        self._subject = posing.in_view(step)
        self.view = TableView(self.desk, rect)
        self.move_to(rect)

    def move_to(self, rect: pygame.Rect) -> None:
        self.view.resize(rect)
        self.view.frame(self._subject)

    def play(self) -> None:
        if self.is_posed:
            self.is_posed = False
            self.desk.take(self.table.ruling)
        self.desk.player.restart()

    def model_at(self, pixel: Pixel) -> str | None:
        model = picking.model_at(self.desk, self.view.point(pixel))
        return model.id if model else None

    def pick_up(self, pixel: Pixel) -> Gesture | None:
        """Only what the step lets the learner move."""
        desk, point = self.desk, self.view.point(pixel)
        thing = picking.thing_at(desk, point)
        if thing in self._loose and thing and desk.version:
            carry = position.Carry(desk.version, thing, SNAP / self.view.camera.scale)
            return Reshape(desk, lambda to: carry.moved(to - point))
        if (aim := self._aim) and self.view.pixel(aim.at).get_distance(pixel) <= _AIM_GRIP:
            return Reshape(desk, lambda to: aim.moved_to(to + (aim.at - point)))
        return None

    def grips(self) -> list[Shape]:
        camera, theme = self.view.camera, self.desk.theme
        pieces = (piece for thing in self._loose for piece in thing.pieces)
        aims = overlays.handle(camera.pixel(self._aim.at), theme) if self._aim else []
        return [*overlays.ringed(pieces, camera, theme.passed, width=4), *aims]

    def ringed(self, models: Iterable[str], colour: Colour) -> list[Shape]:
        """Where they started, which is where they were picked."""
        outlines = (self.table.ruling.start.models[model].outline for model in models)
        return overlays.ringed(outlines, self.view.camera, colour, width=5)

    def crossed(self, point: sim.Point, colour: Colour) -> list[Shape]:
        return symbols.cross(self.view.camera.pixel(point), 12, colour)

    @property
    def _loose(self) -> list[Thing]:
        return [thing for thing in self.desk.things if self._task and thing.id in self._task.drag]

    @property
    def _aim(self) -> Handle | None:
        return (
            next(iter(self.desk.handles), None) if self._task and AIM in self._task.drag else None
        )
