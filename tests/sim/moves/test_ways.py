"""Room and paths for a base of any shape."""

import math
from itertools import islice

import pytest
import shapely

from basecontact import sim
from basecontact.sim.moves.ways import Room, Ways, kept_from

from support.oracle import (
    box,
    coin,
    near,
)

COIN = sim.disc(sim.ORIGIN, 0.5)
SQUARE = sim.Base("rectangle", 2, 2)


def test_the_nearest_place_may_be_where_two_outlines_cross():
    room = Room(COIN, [sim.disc((-1.2, 0), 1), sim.disc((1.2, 0), 1)])
    assert tuple(next(room.places((0, 0.1)))) == pytest.approx((0, 0.9))


def test_the_share_of_a_ring_counts_overlapping_obstacles_once():
    """The coin's centre cannot go past x = 2.5, which is a third of a ring of radius 5."""
    walls = [sim.hull([(3, y), (9, y), (9, y + 10), (3, y + 10)]) for y in (-9, -1)]
    assert Room(COIN, walls).share_taken((0, 0), 5) == pytest.approx(1 / 3, abs=1e-6)


def test_a_square_goes_round_a_square_by_its_corners():
    ways = Ways(SQUARE.placed((0, 0)), [SQUARE.placed((5, 0))])
    assert ways.path((10, 0)).length == pytest.approx(4 + 2 * math.hypot(3, 2))


def test_a_square_does_not_slide_into_what_it_touches():
    ways = Ways(SQUARE.placed((0, 0)), [SQUARE.placed((1.999, 0))])
    assert ways.straight(sim.Vector(1, 0), 5).length == 0


def test_an_oval_ends_in_true_contact():
    oval, foe = sim.Base("oval", 1, 3).placed((0, 0), 20), sim.disc((8, 3), 0.5)
    ways = Ways(oval, [foe])
    path = ways.into(12, ways.zone([foe]))
    assert path.length == pytest.approx(sim.separation(oval, foe).gap)
    assert sim.separation(oval.shifted(path.end), foe).gap == pytest.approx(0, abs=1e-6)


def test_a_path_backs_up_until_the_base_fits():
    ways = Ways(COIN, [], others=[sim.disc((4, 0), 0.5)])
    assert tuple(ways.along(ways.path((9, 0)), 4.5).end) == pytest.approx((3, 0), abs=1e-5)


def test_a_base_that_starts_too_near_gets_no_nearer():
    pieces = [sim.disc((1.25, 0), 0.5), sim.disc((5, 0), 0.5), sim.disc((0, 0), 3)]
    assert [kept.rounding for kept in kept_from(COIN, pieces, 1)] == pytest.approx([0.75, 1.5])


SHAPES = {
    "round": COIN,
    "square": box(-0.5, -0.5, 0.5, 0.5),
    "oval": sim.Base("oval", 2, 1).placed((0, 0)),
    "hull": sim.Base.of_hull([(-0.5, -1), (0.5, -1), (0.5, 1), (-0.5, 1), (0, 0)]).placed((0, 0)),
}
"""Each reaches half an inch to the east and west."""
each_shape = pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
WALL = box(15, 0, 16, 40)


def ways_of(shape, *blockers, **options):
    return Ways(shape.shifted(sim.Vector(10, 20)), blockers, **options)


@each_shape
def test_a_base_fits_up_to_contact_and_is_in_a_zone_from_its_gap(shape):
    room = Room(shape, [])
    assert room.fits((15, 20))
    room.take(WALL)
    assert [room.fits((14.5 + more, 20)) for more in (0, 4e-7, 2e-6)] == [True, True, False]
    zone = room.zone([WALL, coin(0, 0)], 2)
    assert [room.is_in(zone, (12.5 - less, 20)) for less in (0, 4e-7, 2e-6)] == [True, True, False]
    assert next(room.places((14.8, 20))) == near((14.5, 20))
    assert next(room.places((9, 20), zone)) == near((12.5, 20))
    assert next(room.places((13, 20), zone)) == (13, 20)


def test_a_lopsided_base_fits_by_its_own_sides():
    room = Room(box(-1, -0.5, 3, 0.5).grown(0.25), [coin(10, 0)])
    assert [next(room.places((x, 0))).x for x in (6.3, 11.7)] == near([6.25, 11.75])


@each_shape
@pytest.mark.parametrize("radius", [0.2, 3])
def test_a_ring_holds_a_base_s_centre_however_small_it_is(shape, radius):
    room = Room(shape, [])
    ring = room.round((5, 7), radius)
    assert [room.is_in(ring, (5 + radius + more, 7)) for more in (0, 2e-6)] == [True, False]
    assert ways_of(shape).nearest((10, 30), radius).end == near((10, 20 + radius))


def test_places_come_nearest_first_once_each_and_in_every_zone():
    room = Room(COIN, [coin(23, 30)])
    zones = room.round((20, 30), 5), room.round((26, 30), 5)
    places = [*room.places((23, 40), *zones)]
    assert places[0] == near((23, 34))
    away = [round(math.dist(at, (23, 40)), 6) for at in places]
    assert away == sorted(away)
    assert len({(round(x, 5), round(y, 5)) for x, y in places}) == len(places)
    assert all(max(math.dist(at, (x, 30)) for x in (20, 26)) < 5 + 1e-6 for at in places)
    assert min(math.dist(at, (23, 30)) for at in places) == near(1)


def test_places_on_a_rim_fan_round_it_and_include_where_obstacles_cross_it():
    room = Room(COIN, [coin(20, 30), box(23.5, 20, 30, 40)])
    places = room.places((20.1, 30), room.round((20, 30), 5), on_rim=True)
    fan = [tuple(sim.scatter((20, 30), way, 5)) for way in range(60, 301, 30)]
    assert sorted(places, key=lambda at: sim.bearing((20, 30), at)) == near(
        [(23, 34), *fan, (23, 26)]
    )


def test_places_round_a_curve_are_ten_degrees_apart():
    room = Room(COIN, [sim.Base("oval", 2, 4).placed((20, 30))])
    assert len([*room.places((20.3, 30.5))]) == 1 + 36


@pytest.mark.parametrize(
    ("obstacles", "share"),
    [
        ([], 0),
        ([coin(20, 30)], 0),
        ([coin(26, 30)], 0),
        ([sim.disc((20, 30), 9)], 1),
        ([box(0, 33, 40, 40), box(0, 20, 40, 27)], 2 / 3),
        ([box(0, 29, 40, 31)], 2 * math.asin(1.5 / 5) / math.pi),
        ([coin(20, 35.9)], math.acos((25 + 5.9**2 - 1) / (10 * 5.9)) / math.pi),
    ],
)
def test_the_share_of_a_ring_that_is_taken(obstacles, share):
    assert Room(COIN, obstacles).share_taken((20, 30), 5) == near(share)


@each_shape
def test_a_straight_path_stops_at_a_blocker_but_not_at_others(shape):
    ways = ways_of(shape, WALL, others=[coin(12, 20)])
    ends = [ways.straight(sim.Vector(*way), 6).end for way in ((1, 0), (-1, 0))]
    assert ends == near([(14.5, 20), (4, 20)])
    assert ways.straight(sim.Vector(1, 0), 5e-7).legs == ()
    assert ways.straight_at(ways.zone([box(30, 0, 31, 40)])).end == near((14.5, 20))
    assert ways.straight_at(ways.zone([box(13, 0, 14, 40)])).end == near((12.5, 20))
    assert ways.straight_at(ways.zone([coin(10.2, 20)])).legs == ()


@each_shape
def test_a_way_into_a_zone_needs_its_whole_length(shape):
    ways = ways_of(shape, WALL)
    assert ways.into(4.5, ways.zone([WALL])).end == near((14.5, 20))
    assert ways.into(4.49, ways.zone([WALL])) is None
    assert ways.into(2.5, ways.zone([WALL], 2)).end == near((12.5, 20))
    assert ways.into(0, ways.zone([WALL], 5)).legs == ()
    assert ways.into(9, []) is ways.into(9, ways.zone([WALL]), []) is ways.path([]) is None


def test_a_way_into_a_zone_ends_where_the_base_fits_and_may_go():
    ways = ways_of(COIN, WALL, others=[coin(14.5, 20.25)])
    goal = ways.zone([WALL])
    assert ways.into(9, goal).end == near((14.5, 19.25))
    assert ways.into(math.hypot(4.5, 0.75), goal).end == near((14.5, 19.25))
    assert ways.into(4.55, goal) is None
    assert ways.into(9, goal, ways.round((14.5, 25), 2)).end == near((14.5, 23))
    north = ways_of(COIN, WALL, others=[coin(14.5, 20.25)], allows=lambda path: path.end.y > 19.5)
    assert north.into(9, goal).end == near((14.5, 21.25))


def test_the_nearest_place_is_passed_over_if_another_has_a_shorter_path():
    ways = ways_of(COIN, WALL, box(12, 10, 12.1, 20), others=[box(14, 19.3, 15, 20.9)])
    assert ways.into(9, ways.zone([WALL])).end == near((14.5, 21.4))


def test_a_base_that_overlaps_another_may_stay_where_it_is():
    ways = ways_of(COIN, others=[coin(10.2, 20)])
    assert ways.along(ways.path((11, 20)), 9).legs == ()
    assert ways.into(1, ways.round((10, 20), 1)).legs == ()


def test_the_nearest_to_a_point_keeps_to_the_limit_the_zones_and_the_paths_allowed():
    assert ways_of(COIN).nearest((12, 21), 5).end == near((12, 21))
    assert ways_of(COIN, WALL).nearest((30, 20), 5.5).end == near((14.5, 20))
    ways = ways_of(COIN)
    assert ways.nearest((16, 30), 5, ways.round((16, 20), 5)).end == near((13, 24))
    assert ways.nearest((16, 30), 5, ways.round((21, 20), 5)) is None
    assert ways_of(COIN, allows=lambda path: path.end.x < 11).nearest((30, 21), 5).end == near(
        (10, 25)
    )


@pytest.mark.parametrize(("limit", "angle"), [(0, None), (2, None), (5, 1 / 3), (99, None)])
def test_part_of_a_path_follows_its_bends(limit, angle):
    ways = ways_of(COIN, sim.disc((15, 20), 2.5), box(14, 0, 16, 19))
    whole = ways.path((20, 20))
    part = ways.along(whole, limit)
    assert part.length == near(min(limit, whole.length))
    assert len(part.legs) == {0: 0, 2: 1, 5: 2, 99: 3}[limit]
    if angle:
        way = 180 - math.degrees(math.acos(3 / 5) + angle)
        assert part.end == near(tuple(sim.scatter((15, 20), way, 3)))


def test_part_of_a_path_ends_in_every_zone_or_is_none():
    ways = ways_of(COIN)
    path = ways.path((20, 20))
    assert ways.along(path, 9, ways.round((13, 20), 0.04), ways.round((10, 20), 8)).end == near(
        (13.04, 20)
    )
    assert ways.along(path, 1, ways.round((15, 20), 1)) is None
    assert ways_of(COIN, allows=lambda part: part.length < 2.02).along(path, 3).length == near(2.02)


def test_an_oval_is_within_a_gap_wherever_its_zone_says_so():
    oval, foe = sim.Base("oval", 1, 3).placed((10, 20), 20), coin(18, 23)
    ways = Ways(oval, [foe])
    path = ways.into(12, ways.zone([foe], 2))
    assert 1.95 < sim.separation(oval.shifted(path.end - path.start), foe).gap <= 2 + 1e-6


def test_a_way_round_something_to_an_oval_ends_on_its_true_curve():
    oval = sim.Base("oval", 5, 2).placed((18, 20), 30)
    ways = ways_of(COIN, oval, box(13, 17, 14, 22))
    path = ways.into(12, ways.zone([oval]))
    assert sim.separation(oval, coin(*path.end)).gap == near(0)
    polygon = ways.path(ways.zone([oval]))
    assert 0 < path.length - polygon.length < 0.05
    assert ways.into(polygon.length + 1e-5, ways.zone([oval])) is None


@pytest.mark.parametrize(("depth", "rounding"), [(0.02, [0.48]), (0.021, [])])
def test_a_blocker_is_kept_if_it_is_only_typed_overlapping(depth, rounding):
    assert [kept.rounding for kept in kept_from(COIN, [coin(1 - depth, 0)], 1)] == near(rounding)
    assert [kept.rounding for kept in kept_from(COIN, [box(0.49, -1, 2, 1)], 1)] == [0]


@pytest.mark.parametrize("bearing", [0, 0.5, 180, 359.5])
def test_a_sliver_of_a_ring_is_counted_wherever_it_is(bearing):
    room = Room(COIN, [coin(*sim.scatter((20, 30), bearing, 5.9999))])
    half = math.acos((25 + 5.9999**2 - 1) / (10 * 5.9999))
    assert room.share_taken((20, 30), 5) == near(half / math.pi, 2e-6)


def test_a_long_wall_takes_a_sliver_at_each_end_of_a_ring():
    room = Room(sim.disc((0, 0), 0.01), [box(0, 29.95, 40, 29.96)])
    assert room.share_taken((20, 30), 5) == near(
        (math.asin(0.06 / 5) - math.asin(0.03 / 5)) / math.pi, 2e-6
    )


def test_an_oval_goes_round_a_pillar_as_round_a_polygon_of_24_sides():
    ways = Ways(sim.Base("oval", 1, 1 + 1e-9).placed((10, 20)), [sim.disc((15, 20.5), 1)])
    turn = math.degrees(math.atan(0.1))
    radius = 0.5 / math.cos(math.pi / 24)
    spread = shapely.Polygon(
        [sim.scatter((15, 20.5), turn + 7.5 + 15 * n, radius) for n in range(24)]
    )
    south = spread.buffer(1, 512) & shapely.box(0, 0, 40, 20)
    around = (south | shapely.LineString([(10, 20), (20, 20)])).convex_hull
    assert ways.path((20, 20)).length == near(around.length - 10)


@pytest.mark.parametrize("is_oval_moving", [True, False])
def test_a_square_and_an_oval_fit_by_the_true_curve(is_oval_moving):
    shapes = [SQUARE.placed((0, 0)), sim.Base("oval", 2, 6).placed((0, 0), 30)]
    mover, other = shapes[::-1] if is_oval_moving else shapes
    room, touching = Room(mover, [other]), 1 + math.hypot(3 * math.cos(math.pi / 6), 0.5)
    assert [room.fits((touching + more, 1.3)) for more in (1e-5, -1e-5)] == [True, False]


def test_of_places_equally_near_the_most_westerly_and_then_southerly_comes_first():
    places = Room(COIN, [box(18, 28, 22, 32)]).places((20, 30))
    assert [*islice(places, 4)] == near([(17.5, 30), (20, 27.5), (20, 32.5), (22.5, 30)])
