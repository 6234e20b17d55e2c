"""Setting armies out: each unit in close ranks, and the units in rows along a table edge."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from basecontact.sim import Base, Point

_BETWEEN_MODELS, _BETWEEN_UNITS, _FROM_THE_EDGE, _BETWEEN_ARMIES = 0.5, 3.0, 1.0, 12.0
_WIDTH, _HEIGHT, _LEAST_FRONT = 72, 48, 12
_FILES = 5

_Size = tuple[float, float]
Army = Sequence[Sequence[Base]]


@dataclass(frozen=True)
class Deployment:
    width: int
    height: int
    places: list[list[list[Point]]]
    """By army, unit and model. The first army faces north, and the second south."""


def deploy(armies: Sequence[Army]) -> Deployment:
    ranked = [[_ranked(unit) for unit in army] for army in armies]
    sizes = [size for army in ranked for _, size in army]
    area = sum((across + _BETWEEN_UNITS) * (deep + _BETWEEN_UNITS) for across, deep in sizes)
    widest = max(across for across, _ in sizes) + 2 * _FROM_THE_EDGE
    width = math.ceil(max(_WIDTH, widest, math.sqrt(area)))
    room = width - 2 * _FROM_THE_EDGE
    zones = [_in_rows([size for _, size in army], room, _BETWEEN_UNITS) for army in ranked]
    fronts = [max(deep + _FROM_THE_EDGE, _LEAST_FRONT) for _, (_, deep) in zones]
    height = math.ceil(max(_HEIGHT, sum(fronts) + _BETWEEN_ARMIES))
    places = []
    for side, (army, (corners, (across, _))) in enumerate(zip(ranked, zones, strict=True)):
        left, front = (width - across) / 2, fronts[side]
        units = [
            [(left + x + dx, front - y - dy) for dx, dy in centres]
            for (centres, _), (x, y) in zip(army, corners, strict=True)
        ]
        places.append([[(x, height - y) if side else (x, y) for x, y in unit] for unit in units])
    return Deployment(width, height, places)


def _ranked(bases: Sequence[Base]) -> tuple[list[Point], _Size]:
    """The centres, from the unit's front left corner, and its size.

    The largest go first, so that each rank's first model is close to the next rank's.
    """
    order = sorted(range(len(bases)), key=lambda n: -bases[n].depth)
    files = max(_FILES, math.ceil(math.sqrt(len(bases))))
    centres, across, y = dict[int, Point](), 0.0, 0.0
    for start in range(0, len(order), files):
        rank, x = order[start : start + files], 0.0
        depth = bases[rank[0]].depth
        for n in rank:
            centres[n] = x + bases[n].width / 2, y + depth / 2
            x += bases[n].width + _BETWEEN_MODELS
        across, y = max(across, x), y + depth + _BETWEEN_MODELS
    return [centres[n] for n in range(len(bases))], (across - _BETWEEN_MODELS, y - _BETWEEN_MODELS)


def _in_rows(sizes: Sequence[_Size], room: float, gap: float) -> tuple[list[Point], _Size]:
    """The front left corner of each, and the size of the whole."""
    corners, x, y, across, deep = [], 0.0, 0.0, 0.0, 0.0
    for width, depth in sizes:
        if x and x + width > room:
            x, y = 0.0, deep + gap
        corners.append((x, y))
        across, deep = max(across, x + width), max(deep, y + depth)
        x += width + gap
    return corners, (across, deep)
