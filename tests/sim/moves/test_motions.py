"""Slides and turns as motions, and backing up to where there is room."""

import math

import pytest

from basecontact import sim

from support.oracle import (
    coin,
    near,
    table_of,
)


def things(*pieces):
    return [sim.Thing(str(n), "base", (piece,)) for n, piece in enumerate(pieces)]


@pytest.mark.parametrize(
    ("motion", "progress", "end", "turned"),
    [
        (sim.Straight(90, 120), 3, (54, 53), 0),
        (sim.Turning((50, 50), 120), 90, (50, 54), 90),
        (sim.Turning((50, 50), -120), 90, (50, 46), -90),
    ],
)
def test_a_motion_carries_turns_and_meets(motion, progress, end, turned):
    assert (motion.extent, motion.turns_by(progress)) == (120, turned)
    assert motion.carries((54, 50), progress) == near(end)
    assert motion.places(coin(54, 50), progress).centre == near(end)
    table = table_of({"rock": coin(*end)}, a=coin(54, 50), b=coin(*sim.scatter(end, turned, 1.5)))
    found = motion.meets(table, "a", lambda thing: thing.kind != "edge")
    assert {met.thing.id: met.enters for met in found} == {"rock": True, "b": False}
    assert motion.meets(table, "a", sim.is_base, 0.4) == []


@pytest.mark.parametrize(
    ("others", "progress", "room", "against"),
    [
        ([15], 7, 7, None),
        ([15], 6, 6, None),
        ([15], 5.9, 4, "0"),
        ([15, 14.5], 5, 3.5, "1"),
        ([15, 13.5, 11.4], 5, 2.5, "1"),
        ([12, 10.5], 2, 0, "1"),
        ([10.5], 0.01, 0, "0"),
        ([15], 0, 0, None),
    ],
)
def test_a_slide_backs_up_to_the_last_room(others, progress, room, against):
    passed = things(*(coin(x, 10) for x in others))
    found, thing = sim.last_room(coin(10, 10), sim.Straight(0, 9), progress, passed)
    assert (found, thing and thing.id) == (near(room), against)


@pytest.mark.parametrize("sign", [1, -1])
def test_a_turn_backs_up_to_the_last_room(sign):
    passed = things(coin(50, 50 + 4 * sign))
    found = sim.last_room(coin(54, 50), sim.Turning((50, 50), 120 * sign), 95, passed)
    assert found == (near(90 - math.degrees(2 * math.asin(1 / 8))), passed[0])
