"""Stretches of a line or an arc, which may overlap."""

from collections.abc import Iterable

from basecontact.sim.shapes.tolerance import TOLERANCE

Stretch = tuple[float, float]
"""Its start and its end."""


def joined(stretches: Iterable[Stretch]) -> list[Stretch]:
    """In order, with those that touch or overlap made one."""
    found: list[Stretch] = []
    for start, end in sorted(stretches):
        if found and start <= found[-1][1] + TOLERANCE:
            found[-1] = found[-1][0], max(found[-1][1], end)
        else:
            found.append((start, end))
    return found


def total_length(stretches: Iterable[Stretch]) -> float:
    """With overlaps counted once."""
    return sum(end - start for start, end in joined(stretches))
