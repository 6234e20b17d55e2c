"""A board of squares. A square's centre is at its column and row, counted from the bottom left."""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, groupby

import pymunk

from basecontact.sim.plane import Point

Square = tuple[int, int]

FLOOR, ROCK, OBSTACLE = ".", "#", "o"
SIDES: tuple[Square, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))
NEIGHBOURS: tuple[Square, ...] = (*SIDES, (1, 1), (-1, 1), (-1, -1), (1, -1))

_BRUSH = 0.01  # a diagonal step passes exactly through a corner, so the step needs some width


@dataclass(frozen=True)
class Board:
    rows: tuple[str, ...]
    """As seen from above, so the last is row 0."""
    walls: tuple[tuple[Point, Point], ...] = ()

    @property
    def size(self) -> Square:
        return len(self.rows[0]), len(self.rows)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.size[0] and 0 <= square[1] < self.size[1]

    def __getitem__(self, square: Square) -> str:
        return self.rows[-1 - square[1]][square[0]] if square in self else ROCK

    def wall_between(self, one: Square, other: Square) -> bool:
        """Whether a straight line between two centres touches rock or a wall, even at a corner."""
        if ROCK in (self[one], self[other]):
            return True
        hit = self._space.segment_query_first(one, other, _BRUSH, pymunk.ShapeFilter())
        return hit is not None

    def wall_within(self, squares: Iterable[Square]) -> bool:
        return any(self.wall_between(*pair) for pair in combinations(squares, 2))

    @cached_property
    def _space(self) -> pymunk.Space:
        space = pymunk.Space()
        for start, end in self.walls:
            space.add(pymunk.Segment(space.static_body, start, end, _BRUSH))
        for row, text in enumerate(reversed(self.rows)):
            for ground, run in groupby(enumerate(text), key=lambda square: square[1]):
                if ground == ROCK:
                    columns = [column for column, _ in run]
                    box = pymunk.BB(columns[0] - 0.5, row - 0.5, columns[-1] + 0.5, row + 0.5)
                    space.add(pymunk.Poly.create_box_bb(space.static_body, box, _BRUSH))
        return space


def step(square: Square, way: Square, times: int = 1) -> Square:
    return square[0] + way[0] * times, square[1] + way[1] * times


def squares_of(corner: Square, footprint: Square) -> list[Square]:
    """The squares of a footprint, given its bottom left one."""
    return [step(corner, (x, y)) for y in range(footprint[1]) for x in range(footprint[0])]


def flanks(square: Square, way: Square) -> Iterator[Square]:
    """The two squares that a diagonal step passes between; none for a straight step."""
    if all(way):
        yield from (step(square, (way[0], 0)), step(square, (0, way[1])))


def shortest_route(
    start: Square, goal: Square, moves: Callable[[Square], Iterable[Square]]
) -> list[Square] | None:
    """The route of fewest moves, both ends included; of those, the shortest and most direct."""

    def detour(square: Square) -> float:
        return math.dist(start, square) + math.dist(square, goal)

    came_from: dict[Square, Square] = {}
    waiting = [(0, 0.0, 0.0, start, start)]
    while waiting and goal not in came_from:
        count, length, drift, square, previous = heapq.heappop(waiting)
        if square in came_from:
            continue
        came_from[square] = previous
        for onward in moves(square):
            if onward not in came_from:
                further = round(length + math.dist(square, onward), 6)
                heapq.heappush(
                    waiting, (count + 1, further, drift + detour(onward), onward, square)
                )
    if goal not in came_from:
        return None
    route = [goal]
    while route[-1] != start:
        route.append(came_from[route[-1]])
    return route[::-1]
