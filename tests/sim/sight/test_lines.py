"""Lines of no width, and measuring outwards from a base."""

import math

import pytest
import shapely

from basecontact import sim
from basecontact.sim.sight import lines, reach

from support.oracle import (
    box,
    circle,
    coin,
    near,
    seeded,
    table_of,
)


def block(count, files, facing):
    base = sim.Base("rectangle", 1, 2)
    places = sim.Ranks(count, files, base).places((24, 24), facing)
    return {name: base.placed(at, facing) for name, at in zip("abcdefgh", places, strict=False)}


@seeded(8)
def test_a_line_enters_and_leaves_where_shapely_says(rng):
    bases = block(8, 3, rng.uniform(0, 360))
    bases["round"] = sim.disc((24, 29), 1)
    start = rng.uniform(20, 28), rng.uniform(20, 28)
    line = lines.line_to(start, (rng.uniform(22, 26), rng.uniform(22, 30)))
    path, expected = shapely.LineString([start, lines.end_of(line)]), {}
    for name, base in bases.items():
        shape = circle((24, 29), 1) if base.is_disc else shapely.Polygon(base.corners)
        if (inside := path.intersection(shape)).length > 1e-3:
            expected[name] = sorted(math.dist(start, end) for end in inside.coords)
    found = [
        c for c in lines.crossings(table_of(**bases), line, sim.is_base) if c.thing.id in expected
    ]
    assert [c.thing.id for c in found] == sorted(expected, key=expected.get)
    for crossing in found:
        assert [crossing.enters, crossing.leaves] == pytest.approx(
            expected[crossing.thing.id], abs=1e-3
        )


@pytest.mark.parametrize(
    ("start", "direction", "along"),
    [
        ((24, 20), 90, "cdab"),
        ((24.01, 20), 90, ""),
        ((23, 20), 90, ""),
        ((22, 20), 63.43494882, ""),
    ],
)
def test_a_seam_has_bases_on_both_sides(start, direction, along):
    table = table_of(**block(4, 2, 90))
    found = lines.along_a_seam(lines.crossings(table, sim.Line(start, direction, 10), sim.is_base))
    assert "".join(crossing.thing.id for crossing in found) == along


@pytest.mark.parametrize(
    ("others", "along"),
    [
        ([box(22.97, 19, 26, 20)], "ab"),
        ([box(22.99, 19, 26, 20)], ""),
        ([box(21, 19, 22, 20), coin(25, 20.5)], "ab"),
        ([box(21, 19, 22, 19.99999)], ""),
        ([box(21, 19, 22, 20.00001)], ""),
        ([box(21, 21, 22, 22), box(24, 20, 25, 21)], ""),
        ([coin(22, 19.5)], ""),
    ],
)
def test_a_seam_needs_two_edges_side_by_side(others, along):
    table = table_of(a=box(20, 20, 23, 21), **dict(zip("bc", others, strict=False)))
    found = lines.along_a_seam(lines.crossings(table, sim.Line((15, 20), 0, 20), sim.is_base))
    assert "".join(crossing.thing.id for crossing in found) == along


def test_a_line_between_two_points():
    line = lines.line_to((5, 7), (2, 3))
    assert (line.at, line.direction, line.length) == near(((5, 7), 233.130102, 5))
    assert lines.end_of(line) == near((2, 3))


def test_a_line_first_touches_the_nearest_piece_within_its_length():
    line, pieces = sim.Line((5, 7), 90, 6), [coin(5, 12), coin(5, 10), coin(5, 3)]
    assert lines.entry(line, pieces) == near(2.5, 2e-6)
    assert lines.entry(line, [coin(5, 13.51), coin(5.51, 9)]) is None


def test_what_a_line_misses_is_placed_where_it_is_nearest():
    bases = {"left": coin(19, 24), "right": coin(20.6, 22), "far": coin(21.6, 25)}
    bases |= {"behind": coin(20.1, 19), "past": coin(19.9, 31), "start": coin(19.8, 20)}
    found = lines.crossings(table_of(**bases), sim.Line((20, 20), 90, 10), sim.is_base)
    assert [(c.thing.id, c.enters, c.leaves, c.is_to_the_left) for c in found] == near(
        [
            ("behind", 0, 0, False),
            ("start", 0, math.sqrt(0.21), True),
            ("right", 2, 2, False),
            ("left", 4, 4, True),
            ("past", 10, 10, True),
        ],
        1e-5,
    )


def test_a_point_ahead_is_measured_from_the_edge():
    assert reach.ahead_of(box(4, 5, 6, 9), 90) == near((5, 9))
    assert reach.ahead_of(box(4, 5, 6, 9), 180, 3) == near((1, 7))


@pytest.mark.parametrize(
    ("direction", "length", "run"), [(0, 6, 3), (180, 6, 11), (90, 4, 3), (0, 1, 0), (180, 1, 8)]
)
def test_a_tether_runs_out_at_its_length_or_at_the_present_gap(direction, length, run):
    assert reach.run_out(coin(9, 7), direction, coin(5, 7), length) == near(run)


@pytest.mark.parametrize(
    ("outline", "depth", "tip"),
    [
        (coin(6.2, 8.6), 3.5, (6.5, 9)),
        (box(4, 6, 8, 11), 1, (8, 11)),
        (coin(11, 15), -4.5, (11.3, 15.4)),
    ],
)
def test_how_far_a_base_is_wholly_inside_a_ring(outline, depth, tip):
    assert reach.depth_inside(outline, sim.disc((5, 7), 6)) == near((depth, (tip, (8.6, 11.8))))


def test_a_strip_meets_things_in_order_and_misses_count_only_beside_it():
    bases = {"corner": box(20.4, 25, 22, 26), "missed": coin(18.5, 23), "far": coin(22.1, 22)}
    bases |= {"behind": coin(20, 19.2), "past": coin(20, 30.8), "start": coin(20, 19.8)}
    bases |= {"end": coin(20, 30.4), "early": coin(21.5, 20.3)}
    met = reach.along(table_of(**bases), sim.Line((20, 20), 90, 10, 1), sim.is_base)
    assert [(thing.id, apart.gap, distance) for thing, apart, distance in met] == near(
        [
            ("start", -0.3, 0),
            ("early", 0.5, 0.3),
            ("missed", 0.5, 3),
            ("corner", -0.1, 5),
            ("end", -0.1, 9.9),
        ]
    )


def test_a_halo_is_the_ground_within_reach_or_the_front_half_of_that():
    assert reach.halo(coin(5, 7), 2) == sim.Circle((5, 7), 5)
    around = shapely.Polygon(reach.halo(box(4, 5, 6, 9), 2).points)
    assert around.hausdorff_distance(shapely.box(4, 5, 6, 9).buffer(2)) < 0.1
    for ahead, bounds in ((0, (5, 4.5, 7.5, 9.5)), (90, (2.5, 7, 7.5, 9.5))):
        half = shapely.Polygon(reach.halo(coin(5, 7), 2, ahead).points)
        assert half.bounds == near(bounds)
        assert half.area == near(math.pi * 2.5**2 / 2, 0.02)
