"""Directions, rounding, ties, and the small solvers."""

import math

import numpy as np
import pytest
from scipy.optimize import minimize

from basecontact import sim
from basecontact.sim.shapes.settle import Demand, least_movement, shortest_move
from basecontact.sim.shapes.solving import last_clear, lowest
from basecontact.sim.shapes.stretches import joined

from support.oracle import near, seeded

EAST, NORTH, WEST = (sim.Vector(*way) for way in ((1, 0), (0, 1), (-1, 0)))


def test_the_four_winds_are_exact():
    ways = [(1, 0), (0, 1), (-1, 0), (0, -1)]
    assert [sim.heading(degrees) for degrees in range(-360, 720, 90)] == ways * 3


@pytest.mark.parametrize("degrees", [1, 30, 91, 200.5, 359.5, -30, 400])
def test_a_bearing_is_the_way_to_a_scattered_point(degrees):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    assert sim.scatter((3, 5), degrees, 2) == near((3 + 2 * cos, 5 + 2 * sin))
    assert sim.bearing((3, 5), (3 + cos, 5 + sin)) == near(degrees % 360)
    assert sim.rotation((3, 5), degrees)((5, 6)) == near((3 + 2 * cos - sin, 5 + 2 * sin + cos))


def test_an_inch_is_25_4_mm():
    assert near(1, 1e-12) == 25.4 * sim.MM


def test_rounding_allows_the_tolerance():
    assert (sim.round_down(4 - 9e-7), sim.round_down(4 - 11e-7)) == (4, 3)
    assert (sim.round_up(4 + 9e-7), sim.round_up(4 + 11e-7)) == (4, 5)


def test_ids_go_by_their_numbers():
    names = ["2", "10", "a", "a1", "a-9", "a-9-2", "a-9-10", "a-10", "b-01", "b-1"]
    assert sorted(names[5:][::-1] + names[:5], key=sim.id_order) == names


def test_distances_within_the_tolerance_of_the_nearest_tie_and_go_by_id():
    away = {"m-10": 1.0, "m-9": 1 + 9e-7, "a": 1 + 18e-7, "far": 2.0, "near": -0.5}
    assert sim.nearest_first(away, away.get, str) == ["near", "m-9", "m-10", "a", "far"]


@pytest.mark.parametrize(
    ("gap", "clear", "inside", "root"),
    [
        (lambda x: 2 - x**2, 0, 9, math.sqrt(2)),
        (lambda x: x**2 - 2, 9, 0, math.sqrt(2)),
        (lambda x: math.exp(-x) - 0.01, 1, 20, math.log(100)),
        (lambda x: -x - 3, -3, 5, -3),
    ],
)
def test_a_root_is_found_in_few_steps(gap, clear, inside, root):
    asked = []
    found = last_clear(lambda x: asked.append(x) or gap(x), clear, inside, 1e-12)
    assert found == near(root, 1e-9)
    assert len(asked) < 30


def test_a_jump_is_found_from_its_clear_side():
    assert 2 - 1e-3 <= last_clear(lambda x: 1 if x < 2 else -1, 1, 9, 1e-3) < 2


@pytest.mark.parametrize(("dip", "least"), [(2.5, 2.5), (6.9, 6.9), (0, 2), (9, 7)])
def test_the_bottom_of_a_dip_is_found(dip, least):
    assert lowest(lambda x: abs(x - dip), 2, 7, 1e-6) == near(least, 5e-7)


@pytest.mark.parametrize(
    ("demands", "move"),
    [
        ([], (0, 0)),
        ([(EAST, -1)], (0, 0)),
        ([(EAST, 1e-5)], (1e-5, 0)),
        ([(EAST, 0.5), (EAST, 2), (NORTH, 3)], (2, 3)),
        ([(WEST, -2), (EAST, 2)], (2, 0)),
        ([(WEST, -2), (EAST, 2.001)], None),
        ([(EAST, 1), (NORTH, 1), (sim.heading(225), -1.4)], None),
        ([(sim.heading(89), 0.1), (sim.heading(-89), 0.1)], (0.1 / math.cos(math.radians(89)), 0)),
    ],
)
def test_the_shortest_move_that_meets_some_demands(demands, move):
    assert shortest_move(demands) == near(move)
    alone = least_movement(1, [Demand(None, 0, *demand) for demand in demands])
    assert alone == (move and [near(move)])


def test_two_bodies_share_a_parting_unless_one_is_held():
    part = Demand(0, 2, EAST, 3)
    assert least_movement(3, [part]) == near([(-1.5, 0), (0, 0), (1.5, 0)])
    assert least_movement(3, [part, Demand(None, 2, WEST, -1)]) == near([(-2, 0), (0, 0), (1, 0)])
    assert least_movement(2, []) == [(0, 0), (0, 0)]


@seeded(10)
def test_the_shortest_move_is_what_a_general_solver_finds(rng):
    allowed = sim.heading(rng.uniform(0, 360)) * 3
    normals = [sim.heading(rng.uniform(0, 360)) for _ in range(6)]
    demands = [(normal, normal.dot(allowed) - rng.random()) for normal in normals]
    limits = {"type": "ineq", "fun": lambda at: np.dot(normals, at) - [d for _, d in demands]}
    best = tuple(minimize(lambda at: at @ at, allowed, constraints=limits, tol=1e-12).x)
    assert shortest_move(demands) == near(best, 1e-5)
    assert least_movement(1, [Demand(None, 0, *demand) for demand in demands]) == near([best], 1e-5)


def test_a_stretch_inside_a_later_one_does_not_cut_it_short():
    assert joined([(4, 5), (0, 1), (3, 9), (9, 10), (12, 13)]) == [(0, 1), (3, 10), (12, 13)]
    assert joined([(0, 1), (3, 9), (4, 5)]) == [(0, 1), (3, 9)]
