"""How inches on the table become pixels in a picture."""

from collections.abc import Iterable
from dataclasses import dataclass

from basecontact.render.scene.drawing import Box
from basecontact.sim import Point, Vector

_MARGIN = 70  # pixels, for labels
_MOST_PIXELS_TO_THE_INCH = 110
_ROUND_LENGTHS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000)


@dataclass(frozen=True)
class Camera:
    view: Box
    middle: Vector
    scale: float

    @staticmethod
    def framing(subject: Box, view: Box, margin: float = _MARGIN) -> "Camera":
        return Camera(view, subject.centre, _scale(subject, view.width, view.height, margin))

    def pixel(self, point: Point) -> Vector:
        return self.pixels([point])[0]

    def pixels(self, points: Iterable[Point]) -> list[Vector]:
        scale, (left, top) = self.scale, self.view.centre
        left, top = left - self.middle.x * scale, top + self.middle.y * scale
        return [Vector(left + x * scale, top - y * scale) for x, y in points]

    @property
    def seen(self) -> Box:
        """In inches, so `top` is the least y."""
        return Box.centred(self.middle, self.view.width / self.scale, self.view.height / self.scale)


def best_height(subject: Box, width: float, least: float, most: float) -> float:
    return max(least, min(subject.height * _scale(subject, width, most) + 2 * _MARGIN, most))


def round_length(scale: float, least_pixels: float) -> int:
    return next((n for n in _ROUND_LENGTHS if n * scale >= least_pixels), _ROUND_LENGTHS[-1])


def _scale(subject: Box, width: float, height: float, margin: float = _MARGIN) -> float:
    across = max(width - 2 * margin, 1) / max(subject.width, 1)
    down = max(height - 2 * margin, 1) / max(subject.height, 1)
    return min(across, down, _MOST_PIXELS_TO_THE_INCH)
