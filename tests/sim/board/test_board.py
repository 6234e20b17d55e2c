import math
import random
from itertools import combinations, pairwise, permutations, product

import pytest
import shapely

from basecontact.sim import Board
from basecontact.sim.board.lines import between, carried_on, centre, cone, crossed, way_of
from basecontact.sim.board.squares import (
    NEIGHBOURS,
    abreast,
    is_within,
    ring,
    shortest_route,
    spread,
    squares_apart,
    step,
)


@pytest.mark.parametrize("start", [(0, 0), (0.5, 0.5), (0.5, 0)])
def test_a_line_crosses_the_squares_whose_inside_it_enters(start):
    squares = list(product(range(-4, 5), repeat=2))
    boxes = [shapely.box(x - 0.5, y - 0.5, x + 0.5, y + 0.5) for x, y in squares]
    for end in (square for square in squares if square != start):
        lengths = shapely.length(shapely.intersection(shapely.LineString([start, end]), boxes))
        found = crossed(start, end)
        assert set(found) == {
            s for s, length in zip(squares, lengths, strict=True) if length > 1e-9
        }
        assert found[-1] == end
        assert all(squares_apart(*pair) == 1 for pair in pairwise(found))


@pytest.mark.parametrize("footprint", [(1, 1), (2, 2), (3, 1)])
def test_a_ring_goes_once_round_clockwise(footprint):
    around = ring((5, 5), footprint)
    assert len(set(around)) == 2 * sum(footprint) + 4
    assert all(squares_apart(*pair) == 1 for pair in pairwise([*around, around[0]]))
    assert not shapely.LinearRing(around).is_ccw


def test_a_cone_is_as_wide_to_each_side_as_it_is_long():
    expected = {(x, y) for x in range(-9, 9) for y in range(-3, 0) if abs(x) <= -y}
    assert set(cone((0, 0), way_of(270), 3)) == expected


def test_a_line_is_carried_on_by_steps():
    assert carried_on((1, 1), (3, 2), 6) == (7, 4)


def test_spreading_counts_moves_from_the_nearest_start():
    found = dict(spread([(0, 0), (3, 0)], lambda s: (step(s, way) for way in NEIGHBOURS), most=2))
    assert len(found) == 8 * 5
    assert all(n == min(max(abs(x - s), abs(y)) for s in (0, 3)) for (x, y), n in found.items())


def test_the_corner_of_a_wall_parts_diagonal_neighbours():
    board = Board(("#..", "..."))
    pairs = [((0, 0), (1, 1)), ((1, 0), (2, 1)), ((0, 0), (2, 0))]
    assert [board.adjacent([one], [other]) for one, other in pairs] == [False, True, False]


PLAN = Board(
    ("..#..", ".o...", "....#", "##..."), (((2.5, -0.5), (2.5, 0.5)), ((-0.5, 2.5), (0.5, 2.5)))
)
SQUARES = list(product(range(5), range(4)))
ROCKS = [(0, 0), (1, 0), (4, 1), (2, 3)]
SOLID = shapely.union_all(
    [
        *(shapely.box(x - 0.5, y - 0.5, x + 0.5, y + 0.5) for x, y in ROCKS),
        *map(shapely.LineString, PLAN.walls),
    ]
)


def is_parted(one, other):
    return SOLID.intersects(shapely.MultiPoint([one, other]).convex_hull)


def test_squares_are_counted_from_the_bottom_left_and_all_round_is_rock():
    wider = list(product(range(-1, 6), range(-1, 5)))
    assert (PLAN.size, [square for square in wider if square in PLAN]) == ((5, 4), SQUARES)
    assert [s for s in wider if PLAN[s] != "#"] == [s for s in SQUARES if s not in ROCKS]
    by_row = [(x, y) for y in range(4) for x in range(5)]
    assert list(PLAN.floor) == [s for s in by_row if s not in (*ROCKS, (1, 2))]


def test_a_line_is_walled_if_it_touches_rock_or_a_wall_at_all():
    for one, other in permutations(SQUARES, 2):
        assert PLAN.wall_between(one, other) == is_parted(one, other)
        is_near = max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1
        assert PLAN.adjacent([one], [other]) == (is_near and not is_parted(one, other))
    assert not PLAN.adjacent([(3, 2)], [(3, 2)])


@pytest.mark.parametrize(
    ("walls", "is_walled"), [((), False), ((((0.5, -0.5), (0.5, 0.5)),), True)]
)
def test_a_board_with_no_rock_has_only_its_walls_and_edges(walls, is_walled):
    board = Board(("..",), walls)
    assert board.wall_between((0, 0), (1, 0)) == is_walled
    assert board.wall_between((1, 0), (2, 0)) and board.wall_between((-1, 0), (0, 0))


def test_a_long_line_passes_a_corner_that_it_only_just_misses():
    board = Board(("." * 12, "....#.......", "." * 12))
    assert (board.wall_between((0, 0), (10, 1)), board.wall_between((0, 0), (9, 1))) == (
        False,
        True,
    )


@pytest.mark.parametrize(("width", "depth"), [(1, 1), (2, 1), (1, 2), (2, 2)])
def test_the_strides_of_a_footprint(width, depth):
    def cover(x, y):
        return [(x + i, y + j) for j in range(depth) for i in range(width)]

    for x, y in ((1, 1), (2, 1), (3, 0), (0, 2), (3, 2)):
        expected = {}
        for dx, dy in set(product((-1, 0, 1), repeat=2)) - {(0, 0)}:
            covers = cover(x + dx, y + dy)
            if set(covers) <= set(SQUARES):
                lines = [*zip(cover(x, y), covers, strict=True), *combinations(covers, 2)]
                flanks = [cover(x + dx, y), cover(x, y + dy)] if dx and dy else []
                expected[x + dx, y + dy] = (covers, flanks, any(is_parted(*line) for line in lines))
        strides = PLAN.strides((x, y), (width, depth))
        assert {stride.to: stride[1:] for stride in strides} == expected
        assert len(strides) == len(expected)


@pytest.mark.parametrize("corners", [((2, 1), (3, 2)), ((3, 2), (2, 1)), ((2, 2), (3, 1))])
def test_the_openings_of_a_rectangle(corners):
    assert sorted(PLAN.openings(corners)) == [
        ((2, 1), (1, 1)), ((2, 1), (2, 0)), ((2, 2), (1, 2)),
        ((3, 1), (3, 0)), ((3, 2), (3, 3)), ((3, 2), (4, 2)),
    ]  # fmt: skip
    assert [s for s in SQUARES if is_within(s, corners)] == [(2, 1), (2, 2), (3, 1), (3, 2)]


def test_steps_side_by_side_make_one_run_whichever_way_they_go():
    east = [((5, 1), (6, 1)), ((6, 2), (5, 2)), ((5, 3), (6, 3)), ((5, 5), (6, 5))]
    north = [((1, 7), (1, 8)), ((2, 8), (2, 7))]
    assert list(abreast(east + north)) == [[(1, 7), (2, 7)], [(5, 1), (5, 2), (5, 3)], [(5, 5)]]


def test_a_ring_starts_at_the_north_west():
    assert ring((5, 2), (2, 1)) == [
        (4, 3), (5, 3), (6, 3), (7, 3), (7, 2), (7, 1), (6, 1), (5, 1), (4, 1), (4, 2),
    ]  # fmt: skip


def test_plain_measures():
    assert (squares_apart((1, 9), (4, 2)), squares_apart((9, 1), (2, 4))) == (7, 7)
    assert (step((1, 2), (3, -1)), step((1, 2), (3, -1), 2)) == ((4, 1), (7, 0))
    assert centre([(1, 5), (2, 5), (1, 6), (2, 6)]) == (1.5, 5.5)
    assert [way_of(facing) for facing in (0, 90, 180)] == [(1, 0), (0, 1), (-1, 0)]
    assert sorted(cone((5, 2), (1, 0), 1)) == [(6, 1), (6, 2), (6, 3)]
    assert carried_on((1, 1), (2, -1), 6) == (4, -5)
    start, end = between((1, 1), (4, 5), 2)
    assert (*start, *end) == pytest.approx((2.2, 2.6, 2.8, 3.4))


@pytest.mark.parametrize("seed", range(8))
def test_a_route_has_fewest_steps_and_then_least_length_and_then_least_detour(seed):
    rng = random.Random(seed)
    floor = set(rng.sample(list(product(range(6), range(5))), 23))
    start = min(floor)

    def moves(square):
        return [other for other in sorted(floor) if 0 < math.dist(square, other) < 1.5]

    def cost(route):
        length = sum(math.dist(*pair) for pair in pairwise(route))
        detour = sum(math.dist(start, s) + math.dist(s, route[-1]) for s in route)
        return len(route), round(length, 6), round(detour, 6)

    best, routes = {}, [[start]]
    while routes:
        best |= {r[-1]: cost(r) for r in sorted(routes, key=cost, reverse=True)}
        routes = [[*r, onward] for r in routes for onward in moves(r[-1]) if onward not in best]
    assert dict(spread([start], moves)) == {goal: steps - 1 for goal, (steps, *_) in best.items()}
    for goal in best:
        route = shortest_route(start, goal, moves)
        assert (route[0], route[-1], cost(route)) == (start, goal, best[goal])
        assert all(onward in moves(square) for square, onward in pairwise(route))
    assert shortest_route(start, (9, 9), moves) is None


def test_every_square_of_a_run_of_rock_is_solid():
    board = Board((".....", ".###.", "....."))
    assert [board.wall_between((x, 0), (x, 2)) for x in range(5)] == [
        False,
        True,
        True,
        True,
        False,
    ]
