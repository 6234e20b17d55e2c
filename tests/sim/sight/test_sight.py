import math

import numpy as np
import pytest
import shapely

from basecontact import sim

from support.oracle import (
    Figure,
    Position,
    box,
    coin,
    corners,
    is_terrain,
    near,
    outline_shape,
    random_base,
    random_position,
    random_symmetry,
    round_base,
    seeded,
    table_of,
)


def look(position, viewer="m0", target="m1"):
    table = position.table()
    ends = table[viewer].outline, table[target].outline
    return sim.sees(table, *ends, lambda thing: thing.kind == "terrain")


def wall(*sides):
    return sim.Polygon(corners(*sides))


def facing_across(*outlines):
    figures = Figure("m0", round_base(1), (40, 50)), Figure("m1", round_base(1), (60, 50))
    return Position(figures, tuple((f"t{n}", outline) for n, outline in enumerate(outlines)))


@seeded(16)
def test_sight_agrees_with_trying_many_lines(rng):
    position = random_position(rng, figures=2, terrain=4)
    sight = look(position)
    terrain = shapely.union_all([outline_shape(outline) for _, outline in position.terrain])
    shapely.prepare(terrain)
    one, other = (figure.shape() for figure in position.figures)
    if sight.clear:
        assert not shapely.LineString(sight.line).intersects(terrain)
        assert one.distance(shapely.Point(sight.line[0])) < 5e-3
        assert other.distance(shapely.Point(sight.line[1])) < 5e-3
    else:
        rims = [
            [shape.exterior.interpolate(n / 24, normalized=True).coords[0] for n in range(24)]
            for shape in (one, other)
        ]
        lines = shapely.linestrings([(a, b) for a in rims[0] for b in rims[1]])
        assert shapely.intersects(terrain, lines).all()


@seeded(10)
def test_sight_is_the_same_both_ways_and_from_any_side(rng):
    position = random_position(rng, figures=2, terrain=4)
    turned = random_symmetry(rng).position(position)
    assert look(position).clear == look(position, "m1", "m0").clear == look(turned).clear


def test_a_hairline_slit_gives_sight_and_a_seam_does_not():
    slit = look(facing_across(wall(49, 40, 51, 50.3), wall(49, 50.3002, 51, 60)))
    assert slit.clear
    assert slit.clearance == pytest.approx(0.0001, abs=1e-7)
    assert not look(facing_across(wall(49, 40, 51, 50.3), wall(49, 50.3, 51, 60))).clear


@pytest.mark.parametrize(("diameter", "clearance"), [(0.9, 0.05), (1, 0), (1.2, -0.1)])
def test_a_pillar_hides_a_base_only_if_it_is_as_wide(diameter, clearance):
    sight = look(facing_across(sim.Circle((50, 50), diameter)))
    assert sight.clearance == pytest.approx(clearance, abs=1e-7)
    assert sight.clear == (clearance > 0)
    assert sight.nearest.id == "t0"


def test_a_wall_behind_either_base_is_not_in_the_way():
    assert look(facing_across(wall(38, 40, 39.5, 60), wall(60.5, 40, 62, 60))).clear


WEST, EAST = coin(40, 50), coin(60, 50)


def across(*obstacles, viewer=WEST, target=EAST, **options):
    table = table_of({f"t{n}": piece for n, piece in enumerate(obstacles)})
    return sim.sees(table, viewer, target, is_terrain, **options)


@pytest.mark.parametrize(
    ("obstacles", "clearance", "nearest", "ys"),
    [
        ([], 1, None, (50, 50)),
        ([box(49, 51.2, 51, 60)], 1, None, (50, 50)),
        ([box(49, 50.7, 51, 60)], 1, None, (49.5, 49.5)),
        ([box(49, 50.2, 51, 60)], 0.7, "t0", (49.5, 49.5)),
        ([box(49, 40, 51, 50.3)], 0.2, "t0", (50.5, 50.5)),
        ([box(49, 40, 51, 50.8)], -0.3, "t0", (50.5, 50.5)),
        ([box(49, 40, 51, 49.9), box(49, 50.3, 51, 60)], 0.2, "t0 t1", (50.1, 50.1)),
        ([box(49, 40, 51, 49), box(49, 51.2, 51, 60)], 1, None, (50, 50)),
        ([coin(45, 48.8), box(49, 40, 51, 50.3), box(53, 49.5, 54, 50)], 0.2, "t1", (50.5, 50.5)),
        ([box(49, 48, 51, 50.2), box(49, 50.1, 51, 50.7)], -0.2, "t0 t1", (50.5, 50.5)),
    ],
)
def test_the_best_line_and_its_margin(obstacles, clearance, nearest, ys):
    sight = across(*obstacles)
    assert (sight.clearance, sight.heights) == (near(clearance), None)
    assert sight.nearest.id in nearest if nearest else sight.nearest is None
    assert tuple(y for _, y in sight.line) == near(ys)
    assert [*map(math.dist, sight.line, [(40, 50), (60, 50)])] == near([0.5, 0.5], 2e-3)


def best_by_trying(viewer, target, obstacles):
    rims = [shapely.get_coordinates(shape) for shape in (viewer, target)]
    lines = shapely.linestrings([(a, b) for a in rims[0] for b in rims[1]])
    return np.min(
        [shapely.distance(lines, centre) - radius for centre, radius in obstacles], axis=0
    ).max()


@seeded(12)
def test_no_line_between_posts_has_more_room_than_the_one_found(rng):
    ends = [
        Figure("", random_base(rng), (x, 50 + rng.uniform(-1, 1)), rng.uniform(0, 360))
        for x in (43, 57)
    ]
    posts = [
        sim.disc((rng.uniform(46, 54), rng.uniform(48, 52)), rng.uniform(0.1, 0.5))
        for _ in range(5)
    ]
    sight = across(*posts, viewer=ends[0].outline(), target=ends[1].outline())
    obstacles = [(shapely.Point(post.centre), post.rounding) for post in posts]
    shapes = [end.shape(quarter=8).segmentize(0.25) for end in ends]
    if (tried := best_by_trying(*shapes, obstacles)) > 0:
        assert sight.clearance >= min(tried, 1) / 1.01 - 1e-6
    if sight.clear:
        gaps = [
            centre.distance(shapely.LineString(sight.line)) - radius for centre, radius in obstacles
        ]
        assert sight.clearance == near(min(*gaps, 1))
        for end, shape in zip(sight.line, shapes, strict=True):
            assert shape.exterior.distance(shapely.Point(end)) < 0.01


@pytest.mark.parametrize("slope", [-0.17, -0.06, 0.013, 0.11])
def test_a_hairline_between_two_pinholes_is_found_at_any_angle(slope):
    walls = [
        sim.hull([(x, 50 + slope * (x - 50) + side * far) for far in (1e-4, 9)])
        for x in (45, 55)
        for side in (1, -1)
    ]
    sight = across(*walls, viewer=box(39, 48, 40, 52), target=box(60, 48, 61, 52))
    assert sight.clearance == near(1e-4 / math.hypot(1, slope), 2e-7)
    assert sight.line == near(((40, 50 - 10 * slope), (60, 50 + 10 * slope)), 1e-5)


def test_only_the_chosen_things_block_and_bases_only_if_asked_for():
    table = table_of({"wall": box(49, 40, 51, 60)}, big=sim.disc((55, 50), 2))
    ends = coin(40, 50), coin(60, 50)
    assert sim.sees(table, *ends, sim.is_base).nearest.id == "big"
    assert sim.sees(table, *ends, sim.is_base, bases=False).clearance == 1


def test_any_part_of_a_unit_may_see_or_be_seen():
    unit = sim.compound([coin(40, 50), coin(40, 58)], (40, 54))
    assert across(box(49, 40, 51, 52), viewer=unit).clear
    assert across(box(49, 40, 51, 52), viewer=coin(60, 50), target=unit).clear
    assert not across(box(49, 40, 51, 55), viewer=unit).clear


@pytest.mark.parametrize("ends", [(40, 60), (60, 40)])
@pytest.mark.parametrize(("edge", "clearance"), [(59.8, 0.3), (59.3, -0.2), (58, -1.5)])
def test_the_margin_in_a_wood_is_how_far_a_base_pokes_out_of_it(ends, edge, clearance):
    viewer, target = (coin(x, 50) for x in ends)
    sight = across(
        box(45, 55, 46, 56), coin(50, 51.9), box(edge, 40, 70, 60), viewer=viewer, target=target
    )
    assert (sight.clearance, sight.nearest.id, sight.heights) == (
        near(clearance, 0.003),
        "t2",
        None,
    )


def test_bases_that_overlap_see_each_other():
    assert across(box(41.5, 40, 43, 60), target=coin(40.5, 50)).clear


def test_a_side_view_cuts_what_its_line_crosses_to_three_inches_past_each_end():
    terrain = {
        "behind": box(49, 30, 51, 38),
        "over": box(49, 44, 51, 46),
        "past": box(49, 52, 51, 60),
    }
    terrain |= {"brushed": box(50.009, 47, 51, 48), "missed": box(50.011, 48, 51, 49)}
    found = sim.slices(table_of(terrain, a=coin(50, 42)), ((50, 40), (50, 50)), is_terrain)
    assert [(each.thing.id, each.start, each.end) for each in found] == near(
        [("behind", -3, -2), ("over", 4, 6), ("brushed", 7.5, 7.5), ("past", 12, 13)], 1e-5
    )


def test_a_base_that_pokes_out_of_the_far_side_of_a_wood_is_not_seen():
    assert not across(box(55, 40, 60.2, 60)).clear


@seeded(12)
def test_the_best_of_many_narrow_ways_through_a_thicket_is_found(rng):
    """Lines are tried by their heights at x = 40 and x = 60. The walls behind are in no way."""
    posts = [
        (rng.uniform(43, 57), rng.uniform(47.5, 52.5), rng.uniform(0.2, 0.5)) for _ in range(12)
    ]
    obstacles = [sim.disc((x, y), radius) for x, y, radius in posts]
    obstacles += [box(38, 40, 38.9, 60), box(61.1, 40, 62, 60)]
    sight = across(*obstacles, viewer=box(39.99, 48, 40, 52), target=box(60, 48, 60.01, 52))
    start, end = np.meshgrid(*[np.linspace(48, 52, 161)] * 2)
    slope = (end - start) / 20
    gaps = (
        abs(start + slope * (x - 40) - y) / np.hypot(1, slope) - radius for x, y, radius in posts
    )
    tried = np.min([*gaps], axis=0).max()
    assert sight.clearance < max(tried, 0) + 0.015
    assert tried <= 0 or sight.clearance >= tried / 1.01


@pytest.mark.parametrize(("first", "second"), [(0.0115, 0.012), (0.012, 0.0115)])
@pytest.mark.parametrize("lean", [0, 0.07, 0.13, -0.1])
def test_of_two_pairs_of_pinholes_the_wider_is_taken(first, second, lean):
    walls = []
    for x, low, high in ((45, 49, 50.4), (55, 49 + lean, 51.3 - lean)):
        ys = 40, low - first, low + first, high - second, high + second, 60
        walls += (sim.hull([(x, ys[n]), (x, ys[n + 1])]) for n in (0, 2, 4))
    ends = {"viewer": box(38.5, 48, 40, 52), "target": box(60, 48, 61.5, 52)}
    sight = across(box(38, 40, 38.4, 60), *walls, **ends)
    assert sight.clearance == near(0.012, 1e-4)


def test_of_two_overlapping_obstacles_the_one_at_the_opening_is_named():
    assert across(box(45, 40, 46, 49.4), box(53, 49, 54, 50.3)).nearest.id == "t1"


def test_a_line_through_the_middle_of_a_base_starts_at_its_near_side():
    start, end = across(box(49, 51.2, 51, 60)).line
    assert (*start, *end) == pytest.approx((40.5, 50, 59.5, 50))


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("spans", [None, (sim.Span(0, 1), sim.Span(0, 1))])
def test_long_bases_see_each_other_at_a_slant_between_two_staggered_walls(side, spans):
    """The walls overlap by 2" and are 0.4" apart, so the line is over 78 degrees from square."""
    walls = {
        "south": sim.hull([(50 + side, 50.3), (50 - 30 * side, 50.3)], 0.001),
        "north": sim.hull([(50 - side, 50.7), (50 + 30 * side, 50.7)], 0.001),
        "kerb": box(30, 50.5, 70, 50.51),
    }
    table = table_of(walls, {"kerb": sim.Span(0, 0.2)})
    ends = box(40, 49, 60, 50), box(40, 51, 60, 52)
    blocks = is_terrain if spans else lambda thing: thing.id in ("south", "north")
    assert sim.sees(table, *ends, blocks, spans=spans).clear
