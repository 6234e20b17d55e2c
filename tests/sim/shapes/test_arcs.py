"""A model's arcs, a hull's sectors and its fields of fire."""

import math

import pytest
import shapely

from basecontact import sim
from basecontact.sim.shapes import arcs
from basecontact.sim.shapes.fields_of_fire import field_of_fire, on_table, part_within

from support.oracle import (
    box,
    coin,
    corners,
    near,
    seeded,
)

WIDE = sim.Base("rectangle", 4, 2)
ASKEW = sim.Base.of_hull(corners(0, -1, 2, 3))
"""As `WIDE`, with its origin off centre. At (6, 6) and facing north, its middle is at (5, 7)."""


@pytest.mark.parametrize(
    ("dividing", "offset", "side", "beyond", "margin"),
    [
        ("halves", (5, 2), "front", "rear", 2),
        ("halves", (5, -5e-7), "front", "rear", 5e-7),
        ("halves", (5, -2e-6), "rear", "front", 2e-6),
        ("corners", (5, 4), "front", "right", 0),
        ("corners", (5 + 5e-7, 4), "front", "right", 5e-7 * math.sqrt(0.5)),
        ("corners", (5 + 2e-6, 4), "right", "front", 2e-6 * math.sqrt(0.5)),
        ("corners", (5, 3), "right", "front", math.sqrt(0.5)),
        ("corners", (-5, -5), "rear", "left", math.sqrt(0.5)),
        ("corners", (-5, -0.5), "left", "rear", 3.5 * math.sqrt(0.5)),
        ("corners", (0.5, 0.5), "front", "right", math.hypot(1.5, 0.5)),
        ("diagonals", (-5, 2), "left", "front", 1 / math.sqrt(5)),
        ("diagonals", (5, 0), "right", "front", math.sqrt(5)),
        ("diagonals", (5, 3), "front", "right", 1 / math.sqrt(5)),
        ("diagonals", (0.5, 0.1), "right", "front", 0.3 / math.sqrt(5)),
        ("diagonals", (-40, -20), "rear", "left", 0),
    ],
)
def test_arcs_of_a_wide_base_facing_north(dividing, offset, side, beyond, margin):
    point = 5 + offset[0], 7 + offset[1]
    arc = sim.arc_of(point, WIDE, (5, 7), 90, dividing)
    assert (arc.side, arc.beyond, arc.margin) == near((side, beyond, margin), 1e-9)
    assert (arc.line[0], math.dist(*arc.line)) == near((point, margin))
    assert sim.arc_of(arc.line[1], WIDE, (5, 7), 90, dividing).margin == near(0)


def test_a_hull_s_arcs_are_its_box_s_but_its_halves_are_about_its_origin():
    assert sim.arc_of((10, 10), ASKEW, (6, 6), 90, "corners").margin == near(math.sqrt(0.5))
    assert sim.arc_of((10, 10), ASKEW, (6, 6), 90, "halves").margin == near(4)
    area = arcs.arc_area("left", ASKEW, (6, 6), 90, 2)
    assert area.points == near(((3, 8), (1, 10), (1, 4), (3, 6)))
    assert sim.sector(ASKEW, (6, 6), 90, "front", 1).at == (5, 7)


@seeded(16)
def test_an_arcs_area_holds_the_points_that_are_in_that_arc(rng):
    place = WIDE, (0, 0), rng.uniform(0, 360)
    point = sim.scatter((0, 0), rng.uniform(0, 360), rng.uniform(2.5, 9))
    arc = sim.arc_of(point, *place, "corners")
    areas = {side: arcs.arc_area(side, *place, 10) for side in arcs.SIDES}
    gaps = {
        side: shapely.Polygon(a.points).distance(shapely.Point(point)) for side, a in areas.items()
    }
    assert (gaps[arc.side], gaps[arc.beyond]) == pytest.approx((0, arc.margin), abs=1e-6)
    assert arcs.part_in(areas[arc.side], sim.disc(point))
    assert (arcs.part_in(areas[arc.beyond], sim.disc(point)) is None) == (arc.margin > 1e-6)


def test_the_dividing_line_and_a_base_astride_it():
    place = WIDE, (0, 0), 90
    line = arcs.dividing_line(sim.arc_of((5, 3), *place, "corners"), *place)
    assert (*line.at, line.direction, line.length) == pytest.approx((2, 1, 45, 2.5 * math.sqrt(2)))
    part = arcs.part_in(
        arcs.arc_area("front", *place, 10), sim.Base("rectangle", 2, 2).placed((5, 4))
    )
    assert shapely.Polygon(part.corners).area == pytest.approx(2, abs=1e-4)


@pytest.mark.parametrize(("outside", "is_in"), [(5e-7, True), (2e-6, False)])
def test_an_arc_s_area_includes_its_edge(outside, is_in):
    area = arcs.arc_area("front", WIDE, (5, 7), 90, 10)
    assert bool(arcs.part_in(area, sim.disc((5, 8 - outside)))) == is_in


@pytest.mark.parametrize(
    ("side", "way", "angle"),
    [("front", 100, 60), ("left", 190, 120), ("rear", 280, 60), ("right", 10, 120)],
)
def test_a_sector_lies_between_the_diagonals(side, way, angle):
    cone = sim.sector(sim.Base("rectangle", 2, 2 * math.sqrt(3)), (0, 0), 100, side, 1)
    assert (cone.direction, cone.angle, cone.length) == pytest.approx((way, angle, 3))


@pytest.mark.parametrize(
    ("quarters", "spread", "points"),
    [
        (0, "diagonals", {(5, 7), (-7, 13), (17, 13)}),
        (1, "diagonals", {(5, 7), (-1, 4), (-1, 10)}),
        (2, "half", set(corners(-1, 1, 11, 7))),
        (2, "strip", set(corners(3, 1, 7, 7))),
        (3, "strip", set(corners(5, 6, 11, 8))),
    ],
)
def test_a_field_of_fire_runs_from_the_middle_of_the_box(quarters, spread, points):
    field = field_of_fire(ASKEW, (6, 6), 90, quarters, spread, 6)
    assert sorted(field.points) == sorted(points)
    assert shapely.LinearRing(field.points).is_ccw


def test_a_point_of_a_model_s_own_frame():
    assert on_table((2, 1), (5, 7), 90) == (4, 9)


def test_the_part_of_a_target_in_a_field_of_fire():
    field = field_of_fire(WIDE, (5, 7), 90, 0, "strip", 6)
    for whole in (coin(5, 9), coin(6.5, 9)):
        assert part_within(field, whole) is whole
    assert part_within(field, coin(7.6, 9)) is None
    assert part_within(field, box(6, 8, 9, 10)).area == near(2, 1e-5)
    unit = sim.compound([box(6, 8, 9, 10), coin(20, 9), box(2, 8, 3.5, 9)], (0, 0))
    assert [part.area for part in part_within(field, unit).parts] == near([2, 0.5], 1e-5)
