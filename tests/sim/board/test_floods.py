import random

import pytest

from basecontact.sim import Board
from basecontact.sim.board.floods import Flood, Ground
from basecontact.sim.board.squares import spread, squares_of


def dungeon(rng):
    columns, rows = rng.randint(3, 14), rng.randint(3, 14)
    kinds = "." * rng.choice([8, 60]) + "#o"
    walls = []
    for _ in range(rng.randint(0, 3)):
        x, y, length = rng.randint(0, columns) - 0.5, rng.randint(0, rows) - 0.5, rng.randint(1, 5)
        walls.append(((x, y), rng.choice([(x + length, y), (x, y + length)])))
    return Board(tuple("".join(rng.choices(kinds, k=columns)) for _ in range(rows)), tuple(walls))


@pytest.mark.parametrize("seed", range(24))
def test_a_flood_counts_as_a_search_square_by_square_does(seed):
    rng = random.Random(seed)
    board, footprint = dungeon(rng), rng.choice([(1, 1), (1, 1), (2, 2), (1, 2), (3, 1)])
    occupied = set(rng.sample(list(board.floor), 2))

    def is_free(squares):
        return all(square in board.floor and square not in occupied for square in squares)

    def moves(place):
        strides = (s for s in board.strides(place, footprint) if not s.is_walled)
        squeezed = lambda stride: stride.flanks and not any(map(is_free, stride.flanks))  # noqa: E731
        return [s.to for s in strides if is_free(s.covers) and not squeezed(s)]

    every, ground = squares_of((0, 0), board.size), Ground(board, footprint, occupied)
    starts = [p for p in rng.sample(every, 3) if is_free(squares_of(p, footprint))]
    counts, flood = dict(spread(starts, moves)), Flood(ground, starts, moves)
    for place in rng.sample(every, len(every)):
        assert flood.nearest([place]) == ((counts[place], {place}) if place in counts else None)
        assert ground.open_steps(place) in (None, moves(place))


def test_open_floor_is_crossed_without_asking_for_a_move():
    flood = Flood(Ground(Board(("." * 200,) * 200), (1, 1)), [(0, 0)], pytest.fail)
    assert flood.nearest([(199, 150), (3, 199), (198, 20)]) == (198, {(198, 20)})


def test_a_flood_that_asks_everywhere_takes_moves_of_any_kind():
    ground = Ground(Board(("." * 9,) * 3), (1, 1))
    flood = Flood(ground, [(0, 0)], lambda place: [(place[0] + 4, 0)], asks_everywhere=True)
    assert [flood.nearest([(x, 0)]) for x in (8, 1, 12)] == [(2, {(8, 0)}), None, None]


def test_a_flood_gives_every_place_that_is_as_near():
    flood = Flood(Ground(Board(("." * 5,) * 5), (1, 1)), [(2, 2)], pytest.fail)
    assert flood.nearest([(0, 2), (1, 1), (3, 2)]) == (1, {(1, 1), (3, 2)})


@pytest.mark.parametrize(
    ("walls", "occupied", "columns", "rows"),
    [
        ((), [(3, 2)], range(2, 5), range(1, 4)),
        ((((3.5, 2.5), (2.5, 2.5)),), [], range(1, 6), range(1, 5)),
    ],
)
def test_a_place_is_open_unless_something_is_near_it(walls, occupied, columns, rows):
    ground = Ground(Board(("." * 7,) * 6, walls), (1, 1), occupied)
    closed = {place for place in squares_of((0, 0), (7, 6)) if ground.open_steps(place) is None}
    assert closed == {(x, y) for x in columns for y in rows}
    assert [ground.open_steps(place) for place in ((-1, 0), (7, 0), (0, -1), (0, 6))] == [None] * 4


@pytest.mark.parametrize(
    ("rows", "wall"),
    [(("...",), ((0.5, -0.5), (0.5, 0.5))), ((".",) * 3, ((-0.5, 0.5), (0.5, 0.5)))],
)
def test_a_wall_across_a_passage_one_square_wide_closes_it(rows, wall):
    assert Ground(Board(rows, (wall,)), (1, 1)).open_steps((0, 0)) is None
