"""Finding room for a base."""

import math

import pytest

from basecontact import sim
from basecontact.sim.moves.room import nearest_room, overlapping, room_beside, snug, step_clear

from support.oracle import (
    anything,
    box,
    coin,
    is_terrain,
    near,
    table_of,
)

COIN = coin(0, 0)


def test_only_chosen_things_that_are_entered_overlap():
    table = table_of({"rock": coin(50, 50)}, touched=coin(51, 50), entered=coin(50, 50.99))
    assert [thing.id for thing in overlapping(table, coin(50, 50), sim.is_base)] == ["entered"]


@pytest.mark.parametrize(
    ("others", "at", "room"),
    [
        ([], (20, 30), (20, 30)),
        ([], (0.75, 30), (0.75, 30)),
        ([], (-3, 99.75), (0.5, 99.5)),
        ([coin(20, 30)], (20.3, 30.4), (20.6, 30.8)),
        ([box(10, 20, 21, 40), box(21.5, 20, 22, 40)], (20.5, 30), (22.5, 30)),
        ([box(0.2, 10, 3, 40)], (0.7, 30), (3.5, 30)),
        ([box(1, 10, 5, 40)], (1.2, 30), (0.5, 30)),
        ([box(0, 0, 43, 100)], (20, 30), (43.5, 30)),
        ([box(0, 0, 44, 100)], (20, 30), None),
        ([box(10, 20, 21, 30.3), box(20.5, 10, 30, 30.3)], (20.6, 30), (20.6, 30.8)),
    ],
)
def test_the_nearest_room_is_on_the_table_and_within_two_feet(others, at, room):
    table = table_of({str(n): piece for n, piece in enumerate(others)}, ignored=coin(20, 30))
    assert nearest_room(table, COIN, at, is_terrain) == near(room)


def test_room_in_a_corner_is_found_to_five_degrees():
    table = table_of({"west": box(10, 10, 20, 40), "south": box(10, 20, 40, 30)})
    at = 20.5 - math.cos(math.radians(35)), 30.5 - math.sin(math.radians(35))
    assert nearest_room(table, COIN, at, is_terrain) == near((20.5, 30.5))


@pytest.mark.parametrize(
    ("others", "move"),
    [
        ([], (0, 0)),
        ([coin(50.3, 50.4)], (-0.3, -0.4)),
        ([coin(51.25, 50)], (0.25, 0)),
        ([coin(51.26, 50)], (0, 0)),
        ([box(50.6, 40, 52, 60), box(40, 50.4, 60, 52)], (0, -0.1)),
        ([box(50.2, 40, 52, 60), box(40, 50.1, 60, 52)], (-0.3, -0.4)),
    ],
)
def test_a_dragged_base_is_moved_clear_or_snapped_into_contact(others, move):
    table = table_of({str(n): piece for n, piece in enumerate(others)}, dragged=coin(50, 50))
    assert snug(table, coin(50, 50), is_terrain, 0.25) == near(move)


def test_room_beside_a_model_fans_out_from_a_bearing():
    places = [*room_beside(table_of(a=sim.disc((20, 30), 1.5)), COIN, "a", 40, sim.is_base)]
    turns = [0, *(side * turn for turn in range(5, 180, 5) for side in (1, -1)), 180]
    assert places == near([tuple(sim.scatter((20, 30), 40 + turn, 2)) for turn in turns])


def test_room_beside_a_model_is_clear_and_on_the_table():
    table = table_of({"wall": box(0, 30.5, 9, 40)}, a=sim.disc((1.5, 30), 1.5))
    bearings = [sim.bearing((1.5, 30), at) for at in room_beside(table, COIN, "a", 270, is_terrain)]
    assert sorted((way + 1) % 360 - 1 for way in bearings) == near([0, *range(240, 360, 5)])


@pytest.mark.parametrize(
    ("wall", "most", "step"),
    [
        (None, 1, (0, 1)),
        (None, 0.99, None),
        (box(40, 51.5, 60, 52), 3, (0, 1)),
        (box(40, 51.4, 60, 52), 3, (0, -2)),
        (box(40, 51.4, 60, 52), 1.9, None),
        (coin(49.2, 51), 3, (math.tan(math.radians(15)), 1)),
    ],
)
def test_the_shortest_free_step_out_of_a_zone(wall, most, step):
    table = table_of({"wall": wall} if wall else {}, a=coin(50, 50), ignored=coin(50, 51))
    assert step_clear(table, "a", box(40, 48.5, 60, 50.5), most, is_terrain) == near(step)


def test_a_base_that_only_touches_a_zone_takes_no_step_of_no_length():
    step = step_clear(table_of(a=coin(50, 50)), "a", box(40, 48, 60, 49.5), 1, anything)
    assert step is None


def test_room_is_found_between_two_pieces_of_one_ruin():
    table = table_of()
    table.add_terrain("ruin", [box(10, 20, 21, 40), box(22.1, 20, 30, 40)], ())
    assert nearest_room(table, COIN, (20.9, 30), is_terrain) == near((21.5, 30))
