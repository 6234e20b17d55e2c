"""A base carried along waypoints."""

import math

import pytest

from basecontact import sim

from support.oracle import (
    box,
    coin,
    is_terrain,
    near,
    table_of,
)

TRACK = sim.Track(coin(10, 20), ((10, 20), (13, 20), (13, 20), (13, 24)))


def test_a_track_is_measured_along_its_legs():
    assert TRACK.length == 7
    assert [(leg.start, leg.outline, *leg[2:]) for leg in TRACK.legs] == [
        ((10, 20), coin(10, 20), 0, 3, 0),
        ((13, 20), coin(13, 20), 90, 4, 3),
    ]


@pytest.mark.parametrize(
    ("start", "end", "points"),
    [
        (0, 2, ((10, 20), (12, 20))),
        (1, 4, ((11, 20), (13, 20), (13, 21))),
        (0, 3, ((10, 20), (13, 20))),
        (3, 7, ((13, 20), (13, 24))),
    ],
)
def test_a_part_of_a_track_has_each_corner_once(start, end, points):
    assert TRACK.between(start, end) == points


def test_a_track_that_goes_nowhere_is_its_base():
    still = sim.Track(coin(10, 20), ((10, 20), (10, 20 + 5e-7)))
    assert (still.legs, still.length, still.strides(2)) == ([], 0, [])
    assert still.between(0, 0) == ((10, 20), (10, 20))
    assert still.clearance(coin(13, 20)).gap == 2


def test_strides_are_whole_but_for_the_last():
    assert TRACK.strides(3) == [(0, 3), (3, 6), (6, 7)]
    assert TRACK.strides(3.5 - 1e-8) == near([(0, 3.5), (3.5, 7)])


@pytest.mark.parametrize(("piece", "gap"), [(coin(11, 18), 1), (coin(13.6, 23), -0.4)])
def test_a_track_s_clearance_is_of_its_nearest_leg(piece, gap):
    assert TRACK.clearance(piece).gap == near(gap)


@pytest.mark.parametrize(
    ("pieces", "stretches"),
    [
        ([coin(11.5, 20)], [(0.5, 2.5)]),
        ([coin(9.5, 20)], [(0, 0.5)]),
        ([coin(10.9, 20)], [(0, 1.9)]),
        ([coin(13, 20)], [(2, 4)]),
        ([coin(13, 24), coin(11, 20)], [(0, 2), (6, 7)]),
        ([coin(13, 21), coin(13, 23)], [(3, 7)]),
        ([coin(10, 20), coin(13, 21), coin(13, 22)], [(0, 1), (3, 6)]),
        ([coin(13, 21), coin(13, 23.01)], [(3, 5), (5.01, 7)]),
        ([box(12, 22, 14, 23), coin(13.8, 22)], [(4.4, 6.5)]),
        ([sim.compound([coin(11, 20), coin(12.5, 18), coin(13, 24)], (0, 0))], [(0, 2), (6, 7)]),
        ([coin(11, 21)], []),
    ],
)
def test_the_stretches_over_which_a_base_overlaps_some_pieces(pieces, stretches):
    assert TRACK.inside(pieces) == near(stretches)


def test_a_hull_is_out_of_a_piece_while_that_lies_between_its_arms():
    points = (-3, -2), (3, -2), (3, 2), (2, 2), (2, -1), (-2, -1), (-2, 2), (-3, 2)
    track = sim.Track(sim.Base.of_hull(points).placed((0, 0)), ((0, 0), (20, 0)))
    assert track.inside([coin(10, 1)]) == near([(6.5, 8.5), (11.5, 13.5)])


def test_what_a_track_crosses_comes_in_the_order_met():
    terrain = {
        "late": box(12, 23, 14, 25),
        "under": box(9, 19, 10, 20),
        "edge": box(9, 20.5, 11, 21),
    }
    terrain |= {"near": box(14.49, 19, 15, 22), "far": box(14.5, 19, 15, 22)}
    table = table_of(terrain, base=coin(12, 20))
    table.add_terrain("pair", [coin(12.5, 20), coin(11.5, 20)], ())
    found = TRACK.crossings(table, is_terrain)
    assert [(met.thing.id, met.distance, met.apart.gap, met.at_start) for met in found] == near(
        [
            ("edge", 0, 0, 0),
            ("under", 0, -0.5, -0.5),
            ("pair", 0.5, -1, 0.5),
            ("late", 5.5, -1.5, math.hypot(2, 3) - 0.5),
            ("near", 7, 0.99, 3.99),
        ]
    )


def test_encounters_are_measured_from_the_start_of_their_own_leg():
    table = table_of({"rock": coin(12, 20)}, a=coin(10, 20), b=coin(13, 23))
    (met,) = TRACK.encounters(table, "a", sim.is_base)
    assert (met.thing.id, met.enters, met.distance) == ("b", True, near(2))
