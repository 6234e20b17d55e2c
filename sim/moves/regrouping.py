"""Which base takes which place, when a block changes its shape."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from basecontact.sim.shapes.plane import Point
from basecontact.sim.shapes.tolerance import TOLERANCE

_NEVER = 1e9


def assigned(
    starts: Mapping[str, Point], places: Sequence[Point], leaders: Collection[str], front: int
) -> dict[str, Point]:
    """So that the furthest goes as little as can be, and then with the least squared movement.

    `leaders` take some of the first `front` places.
    """
    from scipy.optimize import linear_sum_assignment  # slow to import, and seldom needed

    lengths = np.linalg.norm(np.array([*starts.values()])[:, None] - np.array(places), axis=2)
    leading = [row for row, name in enumerate(starts) if name in leaders][:front]
    lengths[leading, front:] = _NEVER

    def is_enough(limit: float) -> bool:
        return not (lengths > limit)[linear_sum_assignment(lengths > limit)].any()

    limits = np.unique(lengths).tolist()
    least = limits[bisect_left(limits, True, key=is_enough)] + TOLERANCE
    _, taken = linear_sum_assignment(np.where(lengths > least, _NEVER, lengths**2))
    return {name: places[place] for name, place in zip(starts, taken, strict=True)}
