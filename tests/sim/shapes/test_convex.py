"""Each kind of piece, and each pair of kinds, against the same shapes in shapely."""

from itertools import product

import numpy as np
import pytest
import shapely
from shapely import affinity

from basecontact import sim
from basecontact.sim.shapes.contact import earliest_contact, first_contact, way_out

from support.oracle import Figure, along, box, circle, coin, corners, near, round_base

ROUGH = 3e-4  # how far the curves drawn here lie inside the true ones
ELL = ((-1, -1), (2, -1), (2, 0.25), (0.5, 0.25), (0.5, 1.5), (-1, 1.5))
WAYS = [sim.heading(degrees) for degrees in range(7, 360, 30)]


def figure(base, facing=25):
    def make(x, y):
        made = Figure("", base, (x, y), facing)
        return made.outline(), made.shape(quarter=64)

    return make


def rounded(points, rounding):
    def make(x, y):
        moved = [(x + east, y + north) for east, north in points]
        shape = shapely.MultiPoint(moved).convex_hull
        return sim.hull(moved, rounding), shape.buffer(rounding, 64) if rounding else shape

    return make


def unit(x, y):
    parts = [sim.disc((x - 1, y), 0.5), sim.disc((x + 1, y + 0.5), 0.75)]
    shapes = [circle(part.centre, part.rounding, 64) for part in parts]
    return sim.compound(parts, (x, y)), shapely.union_all(shapes)


CONVEX = {
    "point": rounded([(0, 0)], 0),
    "disc": figure(round_base(1.5)),
    "line": rounded([(-1, -0.5), (1, 0.5)], 0),
    "capsule": rounded([(-0.5, 1), (0.5, -1)], 0.4),
    "rectangle": figure(sim.Base("rectangle", 1, 2.5)),
    "oval": figure(sim.Base("oval", 3, 1.5), 70),
}
KINDS = CONVEX | {"hull": figure(sim.Base.of_hull(ELL)), "unit": unit}


def reaches(shape, ways=WAYS):
    return (shapely.get_coordinates(shape) @ np.transpose(ways)).max(axis=0)


def assert_same(piece, shape):
    assert [piece.reach(way) for way in WAYS] == near(list(reaches(shape)), ROUGH)
    assert tuple(piece.bounds()) == near(shape.bounds, ROUGH)
    rim = shapely.points([piece.furthest(way) for way in WAYS])
    assert shapely.distance(shape, rim).max() < ROUGH
    for part in piece.parts:
        assert shape.distance(shapely.Point(part.centre)) < ROUGH


@pytest.mark.parametrize("kind", KINDS)
def test_a_piece_is_shifted_turned_grown_and_swept(kind):
    piece, shape = KINDS[kind](7, 4)
    step = sim.Vector(2, -3)
    shifted = affinity.translate(shape, *step)
    assert_same(piece, shape)
    assert_same(piece.shifted(step), shifted)
    assert_same(piece.turned((1, 2), 50), affinity.rotate(shape, 50, (1, 2)))
    assert_same(piece.grown(0.3), shape.buffer(0.3, 64))
    assert_same(piece.swept(step), (shape | shifted).convex_hull)
    assert tuple(piece.bounds(2)) == near(tuple(np.add(shape.bounds, (-2, -2, 2, 2))), ROUGH)
    moved = piece.shifted(step), piece.turned((1, 2), 90), piece.grown(1)
    assert [each.centre for each in (piece, *moved)] == near([(7, 4), (9, 1), (-1, 8), (7, 4)])
    assert piece.is_disc == (kind in ("point", "disc"))


@pytest.mark.parametrize("kind", KINDS)
def test_a_piece_has_its_area_and_lies_within_its_radius(kind):
    piece, shape = KINDS[kind](7, 4)
    assert piece.area == near(shape.area, 0.002)
    furthest = np.hypot(*(shapely.get_coordinates(shape) - (7, 4)).T).max()
    assert furthest - 1e-9 <= piece.radius <= furthest * (1.5 if piece.curve else 1) + ROUGH


@pytest.mark.parametrize("kind", ["disc", "capsule", "rectangle", "oval", "hull"])
def test_an_outline_runs_anticlockwise_just_inside_its_piece(kind):
    piece, shape = KINDS[kind](7, 4)
    piece = piece.turned((7, 4), 90).shifted(sim.Vector(1, 0))
    shape = affinity.translate(affinity.rotate(shape, 90, (7, 4)), 1, 0)
    ring = shapely.LinearRing(piece.outline())
    assert ring.is_ccw
    assert ring.hausdorff_distance(shape.exterior) < 0.003


def test_the_polygon_round_a_curve_is_of_its_tangents():
    oval = sim.Base("oval", 2, 4).placed((7, 4)).grown(0.5)
    around = oval.polygon_round(4)
    assert sorted((round(x, 9), round(y, 9)) for x, y in around.corners) == sorted(
        corners(5, 3, 9, 5)
    )
    assert (around.rounding, around.curve) == (0.5, None)
    ways = [sim.heading(30 * n) for n in range(12)]
    assert [*map(oval.polygon_round(12).reach, ways)] == near([*map(oval.reach, ways)])
    assert coin(1, 2).polygon_round(4) == coin(1, 2)


def test_a_swept_compound_is_centred_half_way():
    assert unit(7, 4)[0].swept(sim.Vector(2, 6)).centre == (8, 7)


@pytest.mark.parametrize(("one", "other"), [*product(["disc", "rectangle", "oval"], CONVEX)])
def test_a_wrap_is_the_hull_of_both(one, other):
    (first, first_shape), (second, second_shape) = KINDS[one](7, 4), KINDS[other](3, 5)
    assert_same(sim.wrap(first, second), (first_shape | second_shape).convex_hull)


def test_a_disc_wrapped_with_itself_is_a_disc():
    assert sim.wrap(coin(3, 4), coin(3, 4)) == coin(3, 4)


def test_only_polygons_that_make_one_convex_piece_are_merged():
    rows = [box(0, 0, 1, 1), box(1, 0, 2, 1), box(0, 1, 1, 2), box(1, 1, 2, 2), box(0, 2, 1, 3)]
    assert [set(part.corners) for part in sim.merged(rows)] == [
        set(corners(0, 0, 2, 2)),
        set(corners(0, 2, 1, 3)),
    ]
    for apart in (
        [box(0, 0, 1, 1), box(1.001, 0, 2, 1)],
        [box(0, 0, 1, 1), sim.disc((0.5, 0.5), 1e-6)],
        [sim.disc((0.5, 0.5), 1e-6), box(0, 0, 1, 1)],
    ):
        assert sim.merged(apart) == apart


@pytest.mark.parametrize(("one", "other"), [*product(KINDS, KINDS)])
def test_a_gap_and_its_tape_are_what_shapely_measures(one, other):
    (first, first_shape), (second, second_shape) = KINDS[one](7, 4), KINDS[other](11, 7)
    apart = sim.separation(first, second)
    start, end = apart.line
    assert apart.gap == near(first_shape.distance(second_shape), ROUGH)
    assert end == near(tuple(start + apart.normal * apart.gap))
    assert abs(apart.normal) == near(1)
    assert first_shape.distance(shapely.Point(start)) < ROUGH
    assert second_shape.distance(shapely.Point(end)) < ROUGH
    assert apart.pieces[0] in first.parts
    assert apart.pieces[1] in second.parts


@pytest.mark.parametrize(("one", "other"), [*product(CONVEX, ["disc", "rectangle", "oval"])])
def test_a_depth_is_the_least_overlap_in_any_direction(one, other):
    (first, first_shape), (second, second_shape) = KINDS[one](7, 4), KINDS[other](7.3, 4.2)
    ways = shapely.get_coordinates(circle((0, 0), 1, 256))
    depth = (reaches(first_shape, ways) + reaches(second_shape, -ways)).min()
    apart = sim.separation(first, second)
    assert apart.gap == near(-depth, 0.004)
    assert first.reach(apart.normal) + second.reach(-apart.normal) == near(-apart.gap)


@pytest.mark.parametrize("radii", [(0, 2), (2, 0), (1, 1), (0, 0)])
def test_discs_with_one_centre_are_as_deep_as_both_radii(radii):
    apart = sim.separation(*(sim.disc((3, 4), radius) for radius in radii))
    assert (apart.gap, abs(apart.normal)) == near((-sum(radii), 1))


@pytest.mark.parametrize("gap", [0, 1e-9, 1e-6, -1e-7])
def test_faces_that_all_but_touch_have_their_exact_normal(gap):
    one, other = (each.turned((0, 0), 33) for each in (box(0, 0, 2, 2), box(2 + gap, 1, 5, 7)))
    apart = sim.separation(one, other)
    assert (apart.gap, apart.normal) == near((gap, along(33, 1)), 1e-11)
    assert apart.line[0] == near(tuple(sim.Vector(2, 1.5).rotated_degrees(33)))


def test_corners_that_all_but_touch_part_along_the_line_between_them():
    apart = sim.separation(box(0, 0, 2, 2), box(2.0003, 2.0004, 5, 7))
    assert (apart.gap, apart.normal) == near((0.0005, (0.6, 0.8)), 1e-9)


@pytest.mark.parametrize(("x", "rise", "gap", "end"), [(4, -4, 5, 3.5), (0.5, 2, 2, 0.5)])
def test_a_gap_through_the_air_takes_in_the_height(x, rise, gap, end):
    flat = sim.separation(coin(0, 0), coin(x, 0))
    apart = flat.through_the_air(rise)
    assert (apart.gap, apart.rise, apart.line) == near((gap, abs(rise), ((0.5, 0), (end, 0))))
    assert flat.through_the_air(0) == flat


def test_the_nearest_pair_need_not_have_the_nearest_boxes():
    slanted, level = sim.hull([(0.6, 9), (9, 0.6)]), box(-4, -1, -3, 1)
    assert sim.nearest_pair([coin(0, 0)], [slanted, level]).pieces[1] is level
    others = [coin(2, 2), coin(0, 2.9), coin(-3, -3)]
    assert sim.nearest_pair(others, [coin(0, 0)]).pieces[0] is others[0]
    others = [box(0.4, 0.2, 3, 3), box(-0.2, -0.3, 3, 3), box(-3, -3, 3, -0.4)]
    assert sim.nearest_pair(others, [coin(0, 0)]).gap == near(-0.7)
    equals = [coin(3, 4), coin(5, 0), coin(0, -5)]
    assert sim.nearest_pair(equals, [coin(0, 0)]).pieces[0] is equals[0]


@pytest.mark.parametrize("way", range(0, 360, 45))
def test_the_nearest_of_many_is_found_on_any_side(way):
    others = [coin(*sim.scatter((20, 30), way + 45 * n, 4 + n / 50)) for n in range(7, -1, -1)]
    assert sim.nearest_pair([coin(20, 30)], others).gap == near(3)


@pytest.mark.parametrize(
    ("one", "other"), [*product(KINDS, ["disc", "capsule", "rectangle", "oval", "hull"])]
)
def test_a_slide_touches_and_comes_out_where_shapely_says(one, other):
    (mover, shape), (fixed, fixed_shape) = KINDS[one](7, 4), KINDS[other](15, 10.2)
    way = sim.Vector(0.8, 0.6)
    touch, out = first_contact(mover, fixed, way, 20), way_out(mover, fixed, way)
    for clear, inside in ((touch - 0.003, touch + 0.003), (out + 0.003, out - 0.003)):
        assert not affinity.translate(shape, *(way * clear)).intersects(fixed_shape)
        assert affinity.translate(shape, *(way * inside)).intersects(fixed_shape)
    assert touch < 10 < out
    assert first_contact(mover, fixed, way, touch + 0.001) == near(touch)
    assert first_contact(mover, fixed, way, touch - 0.001) is None
    assert first_contact(mover, fixed, -way, 20) is None
    assert way_out(mover, fixed, way.perpendicular()) == 0


@pytest.mark.parametrize("mover", [coin(0, 0), box(-0.5, -0.5, 0.5, 0.5)])
def test_contact_at_the_very_start_or_end_of_a_slide_counts(mover):
    east = sim.Vector(1, 0)
    assert first_contact(mover, box(0.25, -1, 3, 1), east, 5) == 0
    assert first_contact(mover, box(3.5, -1, 4, 1), east, 3) == 3
    assert earliest_contact([(mover, box(3.5, -1, 4, 1))], east, 3) == 3
    assert first_contact(mover, box(-9, 1, 9, 2), east, 3) is None


def test_the_earliest_contact_need_not_be_with_what_begins_first():
    others = [sim.hull([(1, 3), (13, -3)]), coin(9, 0), coin(5, 0), coin(2, 8)]
    assert earliest_contact([(coin(0, 0), o) for o in others], sim.Vector(1, 0), 20) == near(4)


@pytest.mark.parametrize(
    ("shape", "reach"),
    [
        (sim.Base("squares", 1, 1), (0.4, 0.4, 0.4, 0.4)),
        (sim.Base("squares", 3, 1), (2.4, 0.4, 0.4, 0.4)),
        (sim.Base("squares", 1, 2), (0.4, 1.4, 0.4, 0.4)),
        (sim.Base("squares", 2, 3), (1.4, 2.4, 0.4, 0.4)),
        (sim.Base("oval", 2, 2), (1, 1, 1, 1)),
        (sim.Base.of_hull(ELL[::-1]), (1, 2, 1.5, 1)),
    ],
)
def test_how_far_a_base_that_faces_north_reaches_each_way(shape, reach):
    placed = shape.placed((5, 7), 90)
    ways = [sim.heading(90 * n) for n in range(4)]
    assert tuple(placed.reach(way) - way.dot((5, 7)) for way in ways) == near(reach)
    assert shapely.LinearRing(placed.outline()).is_ccw
    assert placed.is_disc == (shape.width == shape.depth)


def test_a_footprint_s_corners_go_round_it():
    assert sim.Base("squares", 2, 3).placed((5, 7)).corners == corners(5, 7, 6, 9)
    assert sim.Base("rectangle", 2, 4).placed((5, 7)).corners == ((7, 6), (7, 8), (3, 8), (3, 6))


def test_the_box_of_a_hull_is_off_its_origin():
    hull = sim.Base.of_hull(ELL)
    assert (hull.width, hull.depth) == (3, 4)
    assert hull.box((5, 7), 90) == (sim.Base("rectangle", 2.5, 3), (4.75, 7.5))
    assert sim.Base("oval", 2, 3).box((5, 7), 90) == (sim.Base("rectangle", 2, 3), (5, 7))
    assert sim.Base.of_hull(ELL).placed((0, 0)).area == near(3 * 1.25 + 1.5 * 1.25)


def test_the_middle_of_an_oval_that_is_all_but_round_is_half_its_width_deep():
    oval = sim.Base("oval", 4, 4 + 1e-9).placed((7, 4))
    assert sim.separation(oval, sim.disc((7, 4))).gap == near(-2)


@pytest.mark.parametrize("order", [1, -1])
def test_even_a_tiny_hull_s_outline_runs_anticlockwise(order):
    tiny = sim.Base.of_hull([(x / 10, y / 10) for x, y in ELL[::order]])
    assert shapely.LinearRing(tiny.placed((0, 0)).outline()).is_ccw


@pytest.mark.parametrize("gap", [1e-9, 1e-7, 0.5])
def test_a_point_beside_a_line_parts_from_it_squarely(gap):
    line = sim.hull([(0, 0), along(33, 4)])
    apart = sim.separation(line, sim.disc(sim.scatter(along(33, 1), 123, gap)))
    assert (apart.gap, apart.normal) == near((gap, along(123, 1)), 1e-11)
