"""One table of a lesson's step, on screen."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import pygame

from basecontact import sim
from basecontact.editing import position
from basecontact.editing.actions import Handle
from basecontact.editing.entities import Entity
from basecontact.lessons import goals, preview
from basecontact.lessons.facts import squares_apart
from basecontact.lessons.lesson import AIM, Step, Table
from basecontact.render.scene import symbols
from basecontact.render.scene.drawing import Colour, Pen, Shape
from basecontact.render.table.camera import Camera
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.window.common.screen import Pixel
from basecontact.window.table import overlays
from basecontact.window.table.gestures import SNAP, EditDrag, Gesture, entity_at, model_at
from basecontact.window.table.table_view import TableView
from basecontact.window.table.workspace import Workspace

_AIM_GRIP = 40  # pixels
_SPOT = 0.45  # inches, or squares


class Pane:
    def __init__(self, step: Step, table: Table, theme: str, rect: pygame.Rect) -> None:
        self.table, self._task = table, step.teaching.attempt
        self._preview, self.is_preview = preview.preview_of(step, table), not self._task
        self.workspace = Workspace(goals.draft_of(table) if self._task else self._preview, theme)
        self.workspace.player.finish()
        if self.workspace.ruling.every(events.Refused):  # nothing has been tried yet
            self.workspace.player.go_to(0)
        self._subject = preview.in_view(step)
        self.view = TableView(self.workspace, rect)
        self.move_to(rect)

    @cached_property
    def with_cards(self) -> Workspace:
        """One that knows the models' stats and weapons, which a ruling alone does not."""
        return Workspace(goals.draft_of(self.table), self.workspace.theme_name)

    def move_to(self, rect: pygame.Rect) -> None:
        self.view.resize(rect)
        self.view.frame(self._subject)

    def play(self, ruling: Ruling | None = None) -> None:
        """The table's own ruling, unless another is given."""
        if ruling or self.is_preview:
            self.is_preview = False
            self.workspace.take(ruling or self.table.ruling)
        self.workspace.player.restart()

    def pose(self, with_template: bool = False) -> None:
        """Show the table as it is before anything happens."""
        self.is_preview = True
        shown = preview.without_outcome(self.table.ruling, True) if with_template else self._preview
        self.workspace.take(shown)
        self.workspace.player.finish()

    def model_at(self, pixel: Pixel) -> str | None:
        model = model_at(self.workspace, self.view.point(pixel))
        return model.id if model else None

    def pick_up(self, pixel: Pixel) -> Gesture | None:
        """Start a drag, if the step lets the learner move what is at this pixel."""
        workspace, point = self.workspace, self.view.point(pixel)
        entity = entity_at(workspace, point)
        if entity in self._draggable and entity and workspace.version:
            mover = position.Mover(workspace.version, entity, SNAP / self.view.camera.scale)
            return EditDrag(workspace, lambda to: mover.moved(to - point))
        if (aim := self._aim) and self.view.pixel(aim.at).get_distance(pixel) <= _AIM_GRIP:
            return EditDrag(workspace, lambda to: aim.moved_to(to + (aim.at - point)))
        return None

    def grips(self) -> list[Shape]:
        camera, theme = self.view.camera, self.workspace.theme
        pieces = (piece for entity in self._draggable for piece in entity.pieces)
        aims = overlays.handle(camera.pixel(self._aim.at), theme) if self._aim else []
        return [*overlays.ringed(pieces, camera, theme.passed, width=4), *aims]

    def ringed(self, models: Iterable[str], colour: Colour) -> list[Shape]:
        """Rings round the models' starting positions, where the learner picked them."""
        outlines = (self.table.ruling.start.models[model].outline for model in models)
        return overlays.ringed(outlines, self.view.camera, colour, width=4)

    def ringed_together(self, models: Iterable[str], colour: Colour) -> list[Shape]:
        """A block has one ring, since its members' would hide it."""
        members = [self.table.ruling.start.models[model] for model in models]
        outlines = [member.outline for member in members]
        if all(member.ranked for member in members):
            outlines = [sim.hull(corner for each in outlines for corner in each.outline(24))]
        return overlays.ringed(outlines, self.view.camera, colour, width=4)

    def spots(self, points: Iterable[sim.Point], colour: Colour) -> list[Shape]:
        rings, camera = [sim.disc(at, _SPOT) for at in points], self.view.camera
        edges = overlays.ringed(rings, camera, self.workspace.theme.paper, 7)  # to show on a base
        return [*edges, *overlays.ringed(rings, camera, colour, 4)]

    def crossed(self, point: sim.Point, colour: Colour) -> list[Shape]:
        return symbols.cross(self.view.camera.pixel(point), 12, colour)

    @property
    def _draggable(self) -> list[Entity]:
        return [
            entity
            for entity in self.workspace.entities
            if self._task and entity.id in self._task.drag
        ]

    @property
    def _aim(self) -> Handle | None:
        return (
            next(iter(self.workspace.handles), None)
            if self._task and AIM in self._task.drag
            else None
        )


@dataclass
class ActionDrag(Gesture):
    """A drag that makes the learner's own action. It is ruled on only when it is dropped."""

    workspace: Workspace
    movers: list[sim.Convex]
    """The bases that follow the pointer. There are none in an attack."""
    start: sim.Vector
    end: sim.Vector
    make: Callable[[sim.Vector], None]

    def drag(self, point: sim.Vector) -> None:
        self.end = point

    def drop(self, point: sim.Vector) -> None:
        self.make(point)

    def shapes(self, camera: Camera) -> list[Shape]:
        theme, by = self.workspace.theme, self.end - self.start
        shapes = symbols.arrow(camera.pixels([self.start, self.end]), Pen(theme.measure, 3))
        if not self.movers:
            return shapes
        length = words.inches(by.length)
        if self.workspace.ruling.state.layout.board:
            length = words.count(squares_apart(self.start, self.end), "square")
        at = camera.pixel(self.end) + (24, -56)
        return [
            *overlays.ringed((base.shifted(by) for base in self.movers), camera, theme.measure),
            *shapes,
            *overlays.plate([length], at, camera.view, theme, theme.measure),
        ]
