"""Sight between prisms, against many segments that are each cut by shapely."""

from dataclasses import replace

import numpy as np
import pytest
import shapely

from basecontact import sim

from support.oracle import (
    Figure,
    Position,
    box,
    coin,
    is_terrain,
    near,
    random_position,
    random_symmetry,
    round_base,
    seeded,
    table_of,
)


def random_view(rng):
    terrain = random_position(rng, figures=0, terrain=3, spread=1.5).terrain
    shapes = [round_base(1), sim.Base("rectangle", 1, 2)]
    figures = [
        Figure(name, rng.choice(shapes), (x, 50), rng.uniform(0, 90))
        for name, x in (("a", 44), ("b", 56))
    ]
    spans = {}
    for name in ("a", "b", *(name for name, _ in terrain)):
        bottom = rng.choice([0, 0, rng.uniform(0, 2)])
        spans[name] = sim.Span(bottom, bottom + rng.uniform(0.5, 1.5 if name in "ab" else 3))
    return Position(tuple(figures), terrain), spans


def table_with(position, spans):
    table = sim.Table(100, 100)
    for name, outline in position.terrain:
        table.add_terrain(name, outline.pieces(), (), spans[name])
    for figure in position.figures:
        table.place(figure.id, figure.base.placed(figure.at, figure.facing), spans[figure.id])
    return table


def look(position, spans, one="a", other="b"):
    table = table_with(position, spans)
    ends, heights = (table[one].outline, table[other].outline), (spans[one], spans[other])
    sight = sim.sees(table, *ends, is_terrain, spans=heights)
    assert (
        sim.can_see(table, *ends, is_terrain, heights) == sight.clear or abs(sight.clearance) < 0.01
    )
    return sight


def are_blocked(starts, ends, shape, span):
    """Whether the part of each segment that is at the prism's heights crosses its outline."""
    rise = np.where(ends[:, 2] == starts[:, 2], 1e-12, ends[:, 2] - starts[:, 2])
    shares = np.sort(np.clip([(z - starts[:, 2]) / rise for z in span], 0, 1), axis=0)
    points = [starts[:, :2] + (ends - starts)[:, :2] * share[:, None] for share in shares]
    return (shares[0] < shares[1]) & shapely.intersects(
        shape, shapely.linestrings(np.stack(points, 1))
    )


@seeded(10)
def test_a_yes_is_proved_by_its_line_and_a_no_survives_many_tries(rng):
    position, spans = random_view(rng)
    sight, shapes = look(position, spans), position.shapes()
    if sight.clear:
        heights = sight.heights or (spans["a"].top, spans["b"].top)
        starts, ends = (np.array([[*at, z]]) for at, z in zip(sight.line, heights, strict=True))
        for name, (x, y, z) in (("a", starts[0]), ("b", ends[0])):
            assert shapes[name].distance(shapely.Point(x, y)) < 5e-3
            assert spans[name].bottom - 1e-6 <= z <= spans[name].top + 1e-6
        growth = 0.0
    else:
        rims = [
            [
                (*shapes[name].exterior.interpolate(n / 10, normalized=True).coords[0], z)
                for n in range(10)
                for z in np.linspace(*spans[name], 4)
            ]
            for name in "ab"
        ]
        starts, ends = np.repeat(rims[0], 40, axis=0), np.tile(rims[1], (40, 1))
        growth = 0.01
    blocked = sum(
        are_blocked(starts, ends, shapes[name].simplify(1e-4).buffer(growth), spans[name])
        for name, _ in position.terrain
    )
    assert (blocked > 0).all() != sight.clear


@seeded(3)
def test_it_is_the_same_both_ways_and_from_any_side(rng):
    position, spans = random_view(rng)
    sights = (
        look(position, spans),
        look(position, spans, "b", "a"),
        look(random_symmetry(rng).position(position), spans),
    )
    assert len({sight.clear for sight in sights}) == 1 or max(s.clearance for s in sights) < 0.01


WALL = sim.Polygon(((49.5, 30), (50, 30), (50, 70), (49.5, 70)))
ACROSS = Position(
    (Figure("a", round_base(1), (45, 50)), Figure("b", round_base(1), (55, 50))), (("wall", WALL),)
)


@pytest.mark.parametrize(
    ("top", "clearance"), [(1.2, 0.3), (1.49, 0.01), (1.51, -0.01), (1.2 + 2, None)]
)
def test_the_margin_over_a_wall_is_the_height_to_spare(top, clearance):
    sight = look(ACROSS, {"a": sim.Span(0, 1.5), "b": sim.Span(0, 1.5), "wall": sim.Span(0, top)})
    assert sight.nearest.id == "wall"
    assert sight.clearance == pytest.approx(clearance, abs=1e-4) if clearance else not sight.clear


@pytest.mark.parametrize(("slit", "is_seen"), [(0.02, True), (0.0, False)])
def test_a_slit_between_a_wall_and_a_floor_is_seen_through(slit, is_seen):
    position = replace(ACROSS, terrain=(("wall", WALL), ("lintel", WALL)))
    spans = {
        "a": sim.Span(0, 1.5),
        "b": sim.Span(0, 1.5),
        "wall": sim.Span(0, 0.7),
        "lintel": sim.Span(0.7 + slit, 5),
    }
    assert look(position, spans).clear == is_seen


@pytest.mark.parametrize(("diameter", "is_seen"), [(0.8, True), (3, False)])
def test_a_floor_hides_the_model_under_it_only_if_it_is_wider(diameter, is_seen):
    figures = Figure("a", round_base(1), (50, 50)), Figure("b", round_base(1), (50, 50))
    position = Position(figures, (("floor", sim.Circle((50, 50), diameter)),))
    spans = {"a": sim.Span(3, 4.5), "b": sim.Span(0, 1.5), "floor": sim.Span(2.8, 3)}
    assert look(position, spans).clear == is_seen


@pytest.mark.parametrize("target", [sim.disc((19, 24.5)), sim.hull([(19, 24.5), (18, 25.7)])])
def test_a_point_or_a_line_is_seen_over_one_thing_and_round_another(target):
    # A line from (37, 4.6) to the point passes east of the tall box, and rises over the low one.
    table = sim.Table(100, 100)
    for name, (left, bottom, right, top), span in (
        ("tall", (21, 14.75, 27, 15.25), sim.Span()),
        ("low", (29.2, 10.2, 33.8, 11.8), sim.Span(0, 1.25)),
    ):
        corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
        table.add_terrain(name, [sim.hull(corners)], (), span)
    eye, spans = sim.disc((36, 4), 1.2), (sim.Span(0, 1.25), sim.Span(0, 4))
    assert sim.sees(table, eye, target, lambda _: True, spans=spans).clear
    assert sim.can_see(table, eye, target, lambda _: True, spans)


def past(spans, viewer=None, target=None, **terrain):
    """From x = 45 to 55. `spans` are the viewer's, the target's, and then each obstacle's."""
    eye, seen, *rest = (sim.Span(*span) for span in spans)
    table = table_of(terrain, dict(zip(terrain, rest, strict=True)))
    ends = viewer or box(44, 49.5, 45, 50.5), target or box(55, 49.5, 56, 50.5)
    sight = sim.sees(table, *ends, is_terrain, spans=(eye, seen))
    assert sim.can_see(table, *ends, is_terrain, (eye, seen)) == sight.clear
    return sight


LOW = box(49, 30, 49.5, 70)


@pytest.mark.parametrize(
    ("spans", "clearance", "heights"),
    [
        ([(0, 1), (0, 1), (0, 0.6)], 0.4, (1, 1)),
        ([(0, 3), (0, 3), (0, 0.6)], 1, (3, 3)),
        ([(0, 1), (0, 1), (0, 3.5)], -2.5, (1, 1)),
        ([(1, 2), (1, 2), (1.3, 9)], 0.3, (1, 1)),
        ([(0, 1), (0, 1), (0.25, 9)], 0.25, (0, 0)),
        ([(2, 3), (2, 3), (0, 2.8)], 0.2, (3, 3)),
    ],
)
def test_the_margin_over_or_under_a_wall(spans, clearance, heights):
    sight = past(spans, wall=LOW)
    assert (sight.clearance, sight.heights) == near((clearance, heights), 1e-3)
    assert (sight.nearest and sight.nearest.id) == (None if clearance == 1 else "wall")
    assert [x for x, _ in sight.line] == near([45, 55], 0.01)


@pytest.mark.parametrize(
    ("spans", "is_seen"),
    [
        ([(0, 1), (0, 6), (0, 3.26)], True),
        ([(0, 1), (0, 6), (0, 3.51)], False),
        ([(0, 6), (0, 1), (0, 3.94)], True),
        ([(0, 6), (0, 1), (0, 4.01)], False),
    ],
)
def test_a_tall_model_is_seen_over_a_wall_by_similar_triangles(spans, is_seen):
    """A line from the top of one, at the near or the far side, to the top of the other."""
    assert past(spans, wall=LOW).clear == is_seen


@pytest.mark.parametrize("span", [(0, 1), (3, 4)])
def test_what_is_wholly_above_or_below_both_is_no_obstacle(span):
    assert past([(1, 2), (2, 3), span], wall=LOW) == (1, ((45, 50), (55, 50)), None, None)


def test_heights_bear_on_nothing_if_a_tall_wall_blocks_or_a_flat_line_has_room():
    spans = [(0, 1), (0, 1), (0, 0.5), ()]
    sight = past(spans, low=LOW, tall=box(52, 30, 53, 50.7))
    assert (sight.clearance, sight.nearest.id, sight.heights) == (near(-0.2), "tall", None)
    sight = past(spans[:3], low=box(49, 50.7, 50, 60))
    assert (sight.clearance, sight.heights) == (1, None)


@pytest.mark.parametrize(("edge", "clearance"), [(50.2, 0.3), (50.6, -0.1)])
def test_a_line_round_a_high_wall_is_better_than_one_over_it(edge, clearance):
    sight = past([(0, 1), (0, 1.5), (0, 5)], wall=box(49, 30, 50, edge))
    assert (sight.clearance, sight.nearest.id) == (near(clearance, 1e-4), "wall")
    assert sight.heights == near((1, 1.5))


def test_the_nearest_is_whichever_leaves_least_room():
    spans = [(0, 1), (0, 1), (0, 0.5), ()]
    sight = past(spans, low=LOW, tall=box(52, 30, 53, 50.3))
    assert (sight.clearance, sight.nearest.id) == (near(0.2, 0.01), "tall")
    assert [y for _, y in sight.line] == near([50.5, 50.5], 0.03)
    sight = past(
        [(0, 1), (0, 1), (0, 0.5), (0, 0.8), (0, 0.6)],
        a=LOW,
        b=box(51, 30, 52, 70),
        c=box(53, 30, 54, 70),
    )
    assert (sight.clearance, sight.nearest.id) == (near(0.2, 1e-4), "b")


@pytest.mark.parametrize("slope", [-0.07, 0.031])
def test_a_hundredth_of_an_inch_between_pinholes_is_found_over_a_wall(slope):
    sides = (
        sim.hull(
            (x + thick, 50.1 + slope * (x - 50) + side * far)
            for far in (0.006, 9)
            for thick in (0, 0.001)
        )
        for x in (47, 53)
        for side in (1, -1)
    )
    table = table_of(
        {"low": LOW, **dict(zip("abcd", sides, strict=True))}, {"low": sim.Span(0, 0.5)}
    )
    ends, spans = (box(44, 49, 45, 51), box(55, 49, 56, 51)), (sim.Span(0, 1), sim.Span(0, 1))
    assert sim.can_see(table, *ends, is_terrain, spans)


def test_a_window_is_seen_through_by_a_line_that_touches_no_corner_of_either_base():
    """Both sills and lintels are between the heights of the two."""
    near_wall, far_wall = box(47, 30, 47.001, 70), box(53, 30, 53.001, 70)
    spans = [(0, 4), (0, 4), (0, 1.4), (1.6, 9), (0, 2.4), (2.6, 9)]
    sight = past(spans, a=near_wall, b=near_wall, c=far_wall, d=far_wall)
    assert sight.clear
    assert sight.heights == near((1.5 - 2 / 6, 2.5 + 2 / 6), 0.02)


def test_a_base_that_is_sunk_in_low_ground_is_as_hidden_as_it_is_under_the_top_or_inside():
    sight = past([(0, 1), (0, 1), (0, 1.3)], hill=box(50, 30, 70, 70))
    assert (sight.clearance, sight.nearest.id) == (near(-0.3, 1e-3), "hill")
    sight = past([(0, 1), (0, 1), (0, 5)], hill=box(54.8, 30, 70, 70))
    assert (sight.clearance, sight.nearest.id) == (near(-0.2, 0.003), "hill")


def test_a_base_blocks_the_answer_alone_as_it_does_the_best_line():
    table = table_of(big=sim.disc((50, 50), 2))
    assert not sim.can_see(table, coin(45, 50), coin(55, 50), sim.is_base, (sim.Span(0, 1),) * 2)
    unit = sim.compound([coin(45, 50), coin(45, 58)], (45, 54))
    assert sim.can_see(table, unit, coin(55, 50), sim.is_base, (sim.Span(0, 1),) * 2)


@pytest.mark.parametrize("slope", [-0.043, 0.071])
def test_the_margin_between_pinholes_is_found_to_a_few_thousandths_over_a_wall(slope):
    sides = (
        sim.hull(
            (x + thick, 50.13 + slope * (x - 50) + side * far)
            for far in (0.2, 9)
            for thick in (-0.01, 0.01)
        )
        for x in (47, 53)
        for side in (1, -1)
    )
    spans = [(0, 1), (0, 1), (0, 0.5), *[()] * 4]
    ends = box(44, 49, 45, 51), box(55, 49, 56, 51)
    sight = past(spans, *ends, low=LOW, **dict(zip("abcd", sides, strict=True)))
    assert sight.clearance == near(0.2, 0.008)
    assert [y - slope * (x - 50) for x, y in sight.line] == near([50.13] * 2, 0.02)


@pytest.mark.parametrize("span", [(), (0, 40)])
def test_bases_that_are_buried_too_deep_to_measure_are_hidden_by_what_they_are_in(span):
    ends = box(34, 49.5, 35, 50.5), box(65, 49.5, 66, 50.5)
    sight = past([(0, 1), (0, 1), span, span], *ends, aside=coin(50, 51.5), hill=box(1, 1, 99, 99))
    assert (sight.clearance, sight.nearest.id, sight.line) == (-1, "hill", ((35, 50), (65, 50)))


def test_a_seam_between_two_walls_gives_no_sight():
    ends = box(44.9, 49.99, 45, 50.01), box(55, 49.99, 55.1, 50.01)
    table = table_of({"south": box(49, 40, 51, 50), "north": box(49, 50, 51, 60)})
    assert not sim.can_see(table, *ends, is_terrain, (sim.Span(0, 1),) * 2)


@pytest.mark.parametrize("ends", [[(2, 3), (0, 1)], [(0, 1), (2, 3)]])
def test_models_on_two_levels_see_each_other_under_a_lintel_between_them(ends):
    assert past([*ends, (1.5, 9)], lintel=box(49.75, 30, 50.25, 70)).clear
