"""A photograph as the table would look from straight above."""

import io
import math
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from basecontact.photos.opening import beside, open_picture
from basecontact.render.scene.drawing import Box, corners_of
from basecontact.rules.log.ruling import Backdrop, Ruling
from basecontact.rules.log.state import State
from basecontact.rules.problems import ScenarioError

Array = NDArray[Any]  # as in sim.perspective, which would load SciPy
SURROUND = 128, 128, 128

_AROUND, _STRIDE = 9, 6  # inches: shown round the models, and the steps in which that grows
_LONGEST = 2400  # pixels
_FURTHEST = 4  # times as far from the camera as the nearest part of the table


def carried(matrix: Array, points: ArrayLike) -> Array:
    """Points through a homography."""
    moved: Array = np.asarray(points) @ matrix[:, :2].T + matrix[:, 2]
    return moved[..., :2] / moved[..., 2:]


def slope(matrix: Array, point: ArrayLike) -> Array:
    """The 2 by 2 matrix that a homography is like near a point."""
    depth = matrix[2] @ np.append(point, 1)
    local: Array = (matrix[:2, :2] - np.outer(carried(matrix, point), matrix[2, :2])) / depth
    return local


def seen_within(picture: Image.Image, to_table: Array, wanted: Box) -> Box | None:
    """As much of a part of the table as the picture shows, in inches."""
    steps = np.linspace(0, 1, 33)
    pixels = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2) * picture.size
    middle = carried(np.linalg.inv(to_table), wanted.centre)
    nearness = (pixels @ to_table[2, :2] + to_table[2, 2]) / (to_table[2] @ (*middle, 1))
    below_horizon = pixels[nearness > max(nearness.max() / _FURTHEST**2, 0)]
    if not len(below_horizon):
        return None
    seen = Box.around([wanted.nearest(at) for at in carried(to_table, below_horizon).tolist()])
    return seen if min(seen.width, seen.height) > 0.1 else None


def straightened(picture: Image.Image, to_table: Array, box: Box, scale: float) -> Image.Image:
    """That box of the table, with north up, at `scale` pixels to the inch."""
    to_pixels = np.linalg.inv(to_table)
    # The transform does not smooth, so a much finer picture is first made smaller.
    finer = max(int(np.linalg.norm(slope(to_pixels, box.centre), -2) / scale + 0.3), 1)
    to_inches = np.array([[1 / scale, 0, box.left], [0, -1 / scale, box.bottom], [0, 0, 1]])
    matrix = np.diag((1 / finer, 1 / finer, 1)) @ to_pixels @ to_inches
    return picture.reduce(finer).transform(
        (math.ceil(box.width * scale), math.ceil(box.height * scale)),
        Image.Transform.PERSPECTIVE,
        (matrix / matrix[2, 2]).ravel()[:8].tolist(),
        Image.Resampling.BILINEAR,
        fillcolor=SURROUND,
    )


def with_backdrop(ruling: Ruling, folder: Path) -> Ruling:
    """The ruling with its photograph to draw, or with why not. `folder` holds its scenario."""
    if not ruling.start.layout.photograph:
        return ruling
    backdrop, excuse = backdrop_of(ruling.start, folder)
    return replace(ruling, backdrop=backdrop, no_backdrop=excuse)


def backdrop_of(start: State, folder: Path) -> tuple[Backdrop | None, str]:
    """A table's photograph to draw and, if it has one that cannot be drawn, why not."""
    photograph = start.layout.photograph
    if not (photograph and photograph.file):
        return None, ""
    try:
        path = beside(folder, photograph.file)
        changed = path.stat().st_mtime_ns
        backdrop = _backdrop(path, changed, photograph.to_table, _surroundings(start))
        why = "it shows none of this table"
    except ScenarioError as error:
        backdrop, why = None, error.problems[0].message
    except OSError:
        backdrop, why = None, "it is not beside the scenario"
    return backdrop, "" if backdrop else f"The photograph {photograph.file} is not drawn: {why}."


def _surroundings(start: State) -> Box:
    terrain = (piece for each in start.layout.terrain for piece in each.outline.pieces())
    points = corners_of([*(model.outline for model in start.models.values()), *terrain])
    if not points:
        return Box(0, 0, start.layout.width, start.layout.height).grown(_AROUND)
    box = Box.around(points).grown(_AROUND + _STRIDE / 2)
    return Box(*(round(edge / _STRIDE) * _STRIDE for edge in box))


@lru_cache(maxsize=4)
def _backdrop(path: Path, _changed: int, matrix: tuple[float, ...], wanted: Box) -> Backdrop | None:
    to_table = np.resize(matrix, (3, 3))
    if len(matrix) != 9 or np.linalg.matrix_rank(to_table) < 3:  # a saved ruling may be damaged
        return None
    picture = open_picture(path)
    if (box := seen_within(picture, to_table, wanted)) is None:
        return None
    finest = float(np.linalg.norm(slope(np.linalg.inv(to_table), box.centre), 2))
    scale = min(finest, _LONGEST / max(box.width, box.height))
    flat, file = straightened(picture, to_table, box, scale), io.BytesIO()
    flat.save(file, "JPEG", quality=80)
    south, east = box.bottom - flat.height / scale, box.left + flat.width / scale
    return Backdrop(file.getvalue(), ((box.left, south), (east, box.bottom)), SURROUND)
