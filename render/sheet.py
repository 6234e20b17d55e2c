"""The table's part of a scene, as it is being drawn."""

from dataclasses import dataclass, field
from itertools import pairwise

from basecontact.render.camera import Camera
from basecontact.render.drawing import Box, Colour, Shape
from basecontact.render.labels import MEASUREMENT, Clutter, Label
from basecontact.render.symbols import ring
from basecontact.render.theme import Livery, Theme
from basecontact.sim import Vector

KEY_AT = Vector(0.0, 0.0)
"""Legend symbols are drawn about this point, within 15 pixels of it."""
KEY_RING = ring(KEY_AT, 12, 24)
KEY_BOX = Box.centred(KEY_AT, 22, 22)
KEY_LINE = [KEY_AT - (14, 0), KEY_AT + (12, 0)]


@dataclass
class Sheet:
    camera: Camera
    theme: Theme
    liveries: dict[str | None, Livery]
    shapes: list[Shape] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    clutter: Clutter = field(default_factory=Clutter)
    sides: dict[str, list[Shape]] = field(default_factory=dict)
    keys: dict[str, list[Shape]] = field(default_factory=dict)

    def draw(self, shapes: list[Shape], meaning: str = "", key: list[Shape] | None = None) -> None:
        """Add shapes and, with a `meaning`, their entry in the legend."""
        self.shapes += shapes
        if meaning and key and shapes:
            self.keys.setdefault(meaning, key)

    @property
    def legend(self) -> list[tuple[str, list[Shape]]]:
        return [*self.sides.items(), *self.keys.items()]

    def keep_clear(self, line: list[Vector]) -> None:
        self.clutter.lines += pairwise(line)

    def note(self, text: str, at: Vector, colour: Colour, rank: int) -> None:
        """Label a point, if it is in the picture."""
        if self.camera.view.holds(at):
            about = Box.centred(at, 16, 16)
            self.labels.append(Label([(text, MEASUREMENT)], colour, about, rank, True, True))
