"""Ranked blocks."""

import math
from dataclasses import dataclass

from basecontact.sim.bases import Base
from basecontact.sim.plane import Point, heading, vector


@dataclass(frozen=True)
class Ranks:
    count: int
    files: int
    base: Base
    gap: float = 0.0

    @property
    def footprint(self) -> Base:
        """The block's bounding rectangle."""
        files, ranks = min(self.files, self.count), math.ceil(self.count / self.files)
        width = files * (self.base.width + self.gap) - self.gap
        return Base("rectangle", width, ranks * (self.base.depth + self.gap) - self.gap)

    def places(self, centre: Point, facing: float) -> list[Point]:
        """Rank by rank from the front, each rank from the block's own left."""
        ahead, left = heading(facing), heading(facing).perpendicular()
        whole, one = self.footprint, self.base
        first = (
            vector(centre)
            + (ahead * (whole.depth - one.depth) + left * (whole.width - one.width)) / 2
        )
        return [
            first - ahead * (rank * (one.depth + self.gap)) - left * (file * (one.width + self.gap))
            for rank, file in (divmod(place, self.files) for place in range(self.count))
        ]
