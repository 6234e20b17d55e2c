"""Shapes of several pieces: cutting them, depths in them, and the ground that they share."""

import math

import pytest
import shapely
from shapely import affinity

from basecontact import sim
from basecontact.sim.shapes.polygons import clipped, fault_in

from support.oracle import box, circle, coin, corners, near, random_polygon, seeded

ELL = ((40, 40), (60, 40), (60, 50), (50, 50), (50, 60), (40, 60))
PIECES = sim.Polygon(ELL).pieces()


@pytest.mark.parametrize(
    ("body", "gap", "normal"),
    [
        (coin(52, 53), 1.5, (1, 0)),
        (coin(50.5, 53), 0, (1, 0)),
        (coin(50.3, 53), -0.2, (1, 0)),
        (sim.disc((50.7, 50.6), 1), -0.5, (0.6, 0.8)),
        (box(49.7, 49.6, 52, 52), -0.5, (0.6, 0.8)),
        (coin(42, 50), -2.5, (-1, 0)),
        (coin(50, 41), -1.5, (0, -1)),
        (sim.disc((43, 44)), -3, (-1, 0)),
        (sim.disc((47, 46)), -5, (0.6, 0.8)),
        (sim.hull([(38, 50), (42, 50)]), -2, (-1, 0)),
        (sim.hull([(50, 38), (50, 42)]), -2, (0, -1)),
        (sim.hull([(45, 60), (48, 60)]), 0, (0, 1)),
    ],
)
def test_the_way_out_of_an_ell_clears_both_arms(body, gap, normal):
    apart = sim.clearance(PIECES, body)
    assert (apart.gap, apart.normal) == near((gap, normal), 5e-5 if gap else 1e-9)
    assert apart.pieces[0] in PIECES
    assert apart.pieces[1] is body


def test_a_line_cannot_slip_between_two_pieces():
    halves = box(0, 0, 4, 3), box(0, 3, 4, 5)
    assert sim.nearest_piece(halves, sim.hull([(-9, 3), (9, 3)])).gap == near(0)
    assert sim.clearance(halves, sim.hull([(-9, 3), (9, 3)])).gap == near(-2)
    assert sim.clearance(halves, sim.disc((3, 3))).gap == near(-1)


def test_a_depth_is_the_same_whichever_is_the_compound():
    apart = sim.clearance([disc := sim.disc((50.7, 50.6), 1)], sim.compound(PIECES, (45, 45)))
    assert (apart.gap, apart.normal) == near((-0.5, (-0.6, -0.8)))
    assert apart.pieces[0] is disc


def test_one_compound_must_clear_all_of_another():
    pair = sim.compound([coin(50.2, 55), coin(55, 50.1)], (0, 0))
    assert sim.clearance(PIECES, pair).gap == near(-0.5)


@seeded(20)
def test_the_depth_in_a_star_is_the_distance_to_the_ground_outside(rng):
    star = random_polygon(rng, (50, 50), 5)
    at = 50 + rng.uniform(-1, 1), 50 + rng.uniform(-1, 1)
    zone = shapely.Polygon(star.points).buffer(0.5, 64)
    depth = zone.boundary.distance(shapely.Point(at)) * (
        1 if shapely.contains_xy(zone, *at) else -1
    )
    assert sim.clearance(star.pieces(), coin(*at)).gap == near(-depth, 1e-3)


def assert_made_up(points):
    whole = shapely.Polygon(points)
    assert fault_in(points) is None
    pieces = [shapely.Polygon(piece.corners) for piece in sim.Polygon(points).pieces()]
    assert sum(piece.area for piece in pieces) == near(whole.area)
    assert shapely.contains(whole.buffer(1e-6), pieces).all()


@seeded(24)
def test_the_pieces_of_a_ruin_make_up_the_ruin(rng):
    places = [(rng.randint(0, 8), rng.randint(0, 8)) for _ in range(6)]
    rooms = [shapely.box(x, y, x + rng.randint(1, 5), y + rng.randint(1, 5)) for x, y in places]
    largest = max(shapely.get_parts(shapely.union_all(rooms)), key=lambda part: part.area)
    ruin = affinity.rotate(shapely.Polygon(largest.exterior), rng.choice([0, rng.uniform(0, 360)]))
    assert_made_up(tuple(ruin.exterior.coords)[:: rng.choice([1, -1])])
    assert_made_up(random_polygon(rng, (5, 5), 5).points)


@pytest.mark.parametrize("start", range(6))
def test_an_ell_is_cut_in_few_pieces_and_its_mirror_image_in_the_same(start):
    points = ELL[start:] + ELL[:start]
    pieces = sim.Polygon(points).pieces()
    mirrored = sim.Polygon(tuple((x, -y) for x, y in points)).pieces()
    assert len(pieces) <= 3
    assert [{(x, -y) for x, y in p.corners} for p in mirrored] == [{*p.corners} for p in pieces]


def test_a_shallow_dent_and_a_tiny_polygon_are_kept():
    assert_made_up(((0, 0), (4, 0), (4, 1), (2, 0.9999), (0, 1)))
    assert_made_up(((0, 0), (0.001, 0), (0, 0.001)))


@pytest.mark.parametrize(
    ("points", "fault"),
    [
        ([(0, 0), (1, 1), (2, 2)], "no area"),
        ([(0, 0), (0, 0), (0, 0)], "no area"),
        ([(0, 0), (1, 0)], "no area"),
        ([(0, 0), (2, 2), (2, 0), (0, 2)], "crosses"),
        ([(0, 2), (0, 0), (2, 2), (2, 0)], "crosses"),
        ([(0, 0), (4, 0), (4, 2), (2, 0), (0, 2)], "touches"),
        ([(0, 0), (4, 0), (4, 2), (2, 9e-7), (0, 2)], "touches"),
        ([(2, 9e-7), (0, 2), (0, 0), (4, 0), (4, 2)], "touches"),
        ([(0, 0), (4, 0), (4, 2), (2, 2e-6), (0, 2)], None),
        ([(0, 0), (1, 0), (1, 1), (2, 1), (2, 0), (3, 0), (3, 2), (0, 2)], None),
    ],
)
def test_a_crossed_or_flat_polygon_is_faulted(points, fault):
    assert fault in fault_in(points) if fault else fault_in(points) is None


@pytest.mark.parametrize(
    ("x", "kept"),
    [(1, corners(1, 0, 4, 2)), (0, corners(0, 0, 4, 2)), (4, [(4, 0), (4, 2)]), (4.1, [])],
)
def test_clipping_keeps_what_is_on_or_right_of_a_line(x, kept):
    part = clipped(box(0, 0, 4, 2).corners, sim.Vector(x, 5), sim.Vector(x, 5.1))
    assert sorted(part) == near(sorted(kept))


def test_shared_ground_is_what_lies_in_both():
    body = sim.compound([sim.disc((50, 50), 2), box(59, 41, 62, 43)], (0, 0))
    shared = shapely.union_all(
        [shapely.Polygon(p.corners) for p in sim.shared_ground(PIECES, body)]
    )
    expected = (circle((50, 50), 2, 64) | shapely.box(59, 41, 62, 43)) & shapely.Polygon(ELL)
    assert shared.symmetric_difference(expected).area < 0.003


def test_with_no_shared_ground_a_body_gives_its_nearest_point():
    (point,) = sim.shared_ground(PIECES, coin(52, 57))
    assert (point.corners, point.rounding) == near((((51.5, 57),), 0))


@pytest.mark.parametrize(
    ("shape", "others", "distance", "at"),
    [
        ([sim.disc((5, 1), 2)], [sim.disc((2, -3), 1)], 6, (6.2, 2.6)),
        ([box(0, 0, 3, 4)], [sim.disc((0, 0))], 5, (3, 4)),
        ([coin(1, 1), coin(9, 1)], [coin(0, 1)], 9, (9.5, 1)),
        ([box(0, 0, 7, 4)], [coin(0, 0), coin(6, 0)], 4.5, (3, 4)),
        ([sim.hull([(0, 0), (7, 0)])], [coin(0, 0), coin(5, 0)], 2, (2.5, 0)),
        ([box(0, 0, 6, 8)], [coin(*at) for at in corners(0, 0, 6, 8)], 4.5, (3, 4)),
        (
            [sim.hull([(0, 0), (6, 0), (3, 9)])],
            [coin(0, 0), coin(6, 0), coin(3, 9)],
            4.5,
            (3, 4),
        ),
    ],
)
def test_the_furthest_that_a_shape_strays_from_others(shape, others, distance, at):
    found, point = sim.furthest_point(shape, others)
    assert distance - 1e-4 <= found <= distance + 1e-9
    assert math.dist(point, at) < 1e-3


def test_a_shape_that_is_covered_strays_nowhere():
    assert sim.furthest_point([coin(3, 3)], [box(0, 0, 9, 9)])[0] == 0


@pytest.mark.parametrize("start", range(7))
def test_points_that_are_repeated_or_along_a_side_are_no_corners(start):
    ring = [(0, 0), (2, 0), (4, 0), (4, 3), (4, 3), (0, 3), (0, 1)]
    ring = ring[start:] + ring[:start]
    assert fault_in(ring) is None
    assert [set(piece.corners) for piece in sim.Polygon(ring).pieces()] == [
        set(corners(0, 0, 4, 3))
    ]


def test_a_body_that_covers_a_piece_shares_just_that_piece():
    (shared,) = sim.shared_ground([box(4, 5, 6, 9)], sim.disc((5, 7), 9))
    assert sorted((round(x, 9), round(y, 9)) for x, y in shared.corners) == sorted(
        corners(4, 5, 6, 9)
    )
