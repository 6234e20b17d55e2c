"""Positions from tape readings."""

import math

import pytest

from basecontact import sim
from basecontact.sim.shapes.tape import Landmark, beside, between

from support.oracle import (
    SLACK,
    Figure,
    coin,
    near,
    random_base,
    seeded,
)


def landmark(figure):
    return Landmark(figure.at, [figure.outline()])


@seeded(10)
def test_a_tape_reading_gives_that_gap_on_that_bearing(rng):
    anchor = Figure("a", random_base(rng), (50, 50), rng.uniform(0, 360))
    base, gap, direction = random_base(rng), rng.choice([0, 0.25, 7]), rng.uniform(1, 359)
    at = beside(base.placed((0, 0), 20), landmark(anchor), gap, direction)
    assert sim.bearing(anchor.at, at) == pytest.approx(direction)
    assert Figure("b", base, at, 20).shape().distance(anchor.shape()) == pytest.approx(
        gap, abs=SLACK
    )


@pytest.mark.parametrize("left", [True, False])
def test_two_readings_fix_a_rectangle(left):
    a = Figure("a", sim.Base("rectangle", 1, 2), (50, 50), 30)
    b = Figure("b", sim.Base("oval", 2, 3), (56, 50))
    base = sim.Base("rectangle", 1, 1)
    at, miss = between(base.placed((0, 0)), (landmark(a), 2), (landmark(b), 3), left)
    placed = Figure("c", base, at).shape()
    assert miss == 0
    assert [placed.distance(f.shape()) for f in (a, b)] == pytest.approx([2, 3], abs=SLACK)
    assert (at[1] > 50) == left


@pytest.mark.parametrize(
    ("gaps", "left", "at", "miss"),
    [
        ((5, 7), True, (53.6, 54.8), 0),
        ((7, 5), False, (56.4, 45.2), 0),
        ((3, 5), True, (54, 50), 0),
        ((3, 13), True, (46, 50), 0),
        ((3, 4.5), False, (54, 50), 0.5),
        ((3, 15), True, (46, 50), 2),
        ((3, math.hypot(4, 10) - 1), True, (50, 54), 0),
        ((3, 5.001), True, (53.9994, 50 + math.sqrt(16 - 3.99939995**2)), 0),
    ],
)
def test_two_readings_meet_as_two_circles_do_or_say_by_how_much_they_miss(gaps, left, at, miss):
    first, second = (Landmark((x, 50), [coin(x, 50)]) for x in (50, 60))
    found = between(coin(0, 0), (first, gaps[0]), (second, gaps[1]), left)
    assert found == near((at, miss))


def test_a_reading_from_a_unit_clears_its_furthest_base_on_that_bearing():
    unit = Landmark((50, 50), [coin(50, 50), coin(50, 53), coin(55, 50)])
    assert beside(coin(0, 0), unit, 1, 90) == near((50, 55))


def test_left_is_as_seen_from_the_first_landmark():
    first, second = (Landmark((50, y), [coin(50, y)]) for y in (50, 60))
    assert between(coin(0, 0), (first, 5), (second, 7), True) == near(((45.2, 53.6), 0))
