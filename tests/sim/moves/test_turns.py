"""Turns and hulls, against shapely turning the same shapes a little at a time."""

import math

import numpy as np
import pytest
import shapely
from shapely import affinity

from basecontact import sim
from basecontact.sim.moves.motions import last_room
from basecontact.sim.moves.turns import Swing

from support.oracle import (
    Figure,
    Position,
    along,
    box,
    coin,
    is_terrain,
    near,
    overlap,
    random_point,
    random_position,
    random_symmetry,
    round_base,
    seeded,
    table_of,
)

SHAPES = ("round", "rectangle", "hull", "hull", "oval")


def on_the_table(thing):
    return thing.kind != "edge"


def first_met(position, pivot, angle):
    path = sim.turn(position.table(), "m0", pivot, angle, on_the_table)
    return next((met for met in path if met.enters), None)


def random_turn(rng):
    position = random_position(rng, figures=5, terrain=2, shapes=SHAPES)
    pivot = position.figures[0].at if rng.random() < 0.3 else random_point(rng, 6)
    return position, pivot, rng.uniform(-200, 200)


@seeded(16)
def test_a_turn_is_clear_all_the_way_to_a_contact_that_it_would_then_enter(rng):
    position, pivot, angle = random_turn(rng)
    met, others = first_met(position, pivot, angle), position.shapes()
    mover = others.pop("m0")

    def turned(degrees):
        return affinity.rotate(mover, math.copysign(degrees, angle), origin=pivot)

    rest = shapely.union_all(list(others.values()))
    shapely.prepare(rest)
    end = met.distance if met else abs(angle)
    assert not any(overlap(turned(degrees), rest) for degrees in np.linspace(0, end, 40))
    if met:
        blocker = others[met.thing.id]
        assert turned(end).distance(blocker) < 1e-4
        assert blocker.distance(shapely.Point(met.contact)) < 1e-4
        assert any(turned(end + more).intersects(blocker) for more in (0.01, 0.1, 0.5))


@seeded(10)
def test_a_turn_is_the_same_turned_mirrored_and_reordered(rng):
    position, pivot, angle = random_turn(rng)
    same = random_symmetry(rng)
    one = first_met(position, pivot, angle)
    other = first_met(same.position(position), same.point(pivot), -angle if same.mirror else angle)
    assert (one and one.thing.id) == (other and other.thing.id)
    assert not one or one.distance == pytest.approx(other.distance, abs=1e-5)


@pytest.mark.parametrize(
    "base", [round_base(1), sim.Base("rectangle", 0.01, 0.01), sim.Base("oval", 1, 2)]
)
def test_no_turn_passes_through_a_thin_wall(base):
    wall = sim.Polygon(((50, 52), (50.0001, 52), (50.0001, 90), (50, 90)))
    position = Position((Figure("m0", base, (80, 50), 90),), (("wall", wall),))
    assert first_met(position, (50, 50), 359).distance < 90


@pytest.mark.parametrize(("radius", "gap"), [(5.3, 0.3), (5.0, 0.0), (4.99, -0.01)])
def test_the_margin_of_a_curve_is_its_least_gap(radius, gap):
    x, y = along(37, radius)
    figures = Figure("m0", round_base(1), (54, 50)), Figure("post", round_base(1), (50 + x, 50 + y))
    (met,) = sim.turn(Position(figures).table(), "m0", (50, 50), 90)
    assert (met.enters, met.apart.gap) == (gap < 0, pytest.approx(gap, abs=1e-6))


def test_a_wheel_away_from_a_neighbour_is_free_and_one_into_it_goes_nowhere():
    square = sim.Base("rectangle", 2, 2)
    position = Position(
        (Figure("m0", square, (50, 50), 90), Figure("behind", square, (50, 48), 90))
    )
    assert first_met(position, (49, 49), 80) is None
    assert first_met(position, (49, 49), -80).distance == pytest.approx(0, abs=1e-6)


@seeded(10)
def test_a_hull_slides_and_measures_as_its_own_outline(rng):
    position = random_position(rng, figures=5, terrain=1, shapes=("hull", "hull", "round"))
    table, shapes, direction = position.table(), position.shapes(), rng.uniform(0, 360)
    assert table.gap("m0", "m1").gap == pytest.approx(shapes["m0"].distance(shapes["m1"]), abs=1e-4)
    met = next((m for m in sim.slide(table, "m0", direction, 6, on_the_table) if m.enters), None)
    end, mover = met.distance if met else 6, shapes.pop("m0")
    rest = shapely.union_all(list(shapes.values()))
    stops = [affinity.translate(mover, *along(direction, d)) for d in np.linspace(0, end, 40)]
    assert not any(overlap(stop, rest) for stop in stops)
    assert not met or stops[-1].distance(shapes[met.thing.id]) < 1e-4


PIVOT = 40, 60
APART = math.degrees(2 * math.asin(1 / 16))
"""The angle between two coins that touch, on a ring of radius 8."""


def on_ring(bearing, radius=8):
    return coin(*sim.scatter(PIVOT, bearing, radius))


def wedge(start, end):
    return sim.hull(sim.scatter(PIVOT, way, far) for way in (start, end) for far in (6, 12))


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("start", [20, 110, 200, 290])
@pytest.mark.parametrize("ahead", [15, 70, 160, 250])
def test_a_turn_meets_a_post_anywhere_on_its_way_and_none_beyond(sign, start, ahead):
    table = table_of(a=on_ring(start), b=on_ring(start + sign * ahead))
    (met,) = sim.turn(table, "a", PIVOT, sign * (ahead + 60))
    assert (met.enters, met.distance, met.is_straight) == (True, near(ahead - APART), False)
    assert met.mover.centre == near(tuple(on_ring(start + sign * (ahead - APART)).centre))
    assert sim.turn(table, "a", PIVOT, -sign * 60) == []


@pytest.mark.parametrize(
    ("post", "gap"),
    [
        (on_ring(60, 9.9), 0.9),
        (on_ring(60, 6.1), 0.9),
        (on_ring(60, 10.01), None),
        (on_ring(122), 16 * math.sin(math.radians(6)) - 1),
        (on_ring(125), None),
        (on_ring(10), None),
        (on_ring(22, 9.5), 0.5),
        (on_ring(19.7, 9.5), None),
        (on_ring(110 + APART), 0),
    ],
)
def test_a_turn_lists_a_miss_if_it_draws_nearer_and_comes_within_an_inch(post, gap):
    table = table_of(a=on_ring(20), b=post)
    found = sim.turn(table, "a", PIVOT, 90)
    assert [(met.enters, met.apart.gap) for met in found] == near(
        [(False, gap)] * (gap is not None)
    )
    assert all(sim.separation(met.mover, post).gap < gap + 0.1 for met in found)
    assert bool(sim.turn(table, "a", PIVOT, 90, near=0.4)) == (gap == 0)


def test_a_box_is_missed_by_more_than_an_inch_though_its_circle_is_not():
    table = table_of(a=on_ring(20), b=box(30, 69.6, 50, 70))
    assert sim.turn(table, "a", PIVOT, 140) == []


def test_a_turn_is_asked_about_chosen_things_from_any_start():
    table = table_of({"rock": on_ring(90)}, a=on_ring(20), b=on_ring(60))
    (met,) = sim.turn(table, "a", PIVOT, 90, is_terrain, start=on_ring(50))
    assert (met.thing.id, met.distance) == ("rock", near(40 - APART))


@pytest.mark.parametrize("bearing", [31, 44.4, 57.7, 63.1, 79])
@pytest.mark.parametrize(("depth", "enters"), [(5e-7, False), (3e-6, True), (1e-3, True)])
def test_the_slightest_graze_is_found_wherever_it_is(bearing, depth, enters):
    (met,) = sim.turn(table_of(a=on_ring(20), b=on_ring(bearing, 9 - depth)), "a", PIVOT, 90)
    assert (met.enters, met.apart.gap) == (enters, near(-depth, 1e-9))
    half = math.acos((8**2 + (9 - depth) ** 2 - 1) / (2 * 8 * (9 - depth)))
    assert not enters or met.distance == near(bearing - 20 - math.degrees(half), 1e-5)


def test_an_oval_that_spins_touches_a_wall_when_it_reaches_that_far():
    table = table_of({"wall": box(30, 61.5, 50, 62)}, a=sim.Base("oval", 2, 4).placed(PIVOT))
    (met,) = sim.turn(table, "a", PIVOT, 180)
    assert met.distance == near(math.degrees(math.asin(math.sqrt((1.5**2 - 1) / (2**2 - 1)))))
    assert met.apart.gap == near(-0.5)


def test_a_disc_spins_freely_in_contact():
    assert sim.turn(table_of(a=coin(*PIVOT), b=coin(40.99, 60)), "a", PIVOT, 270) == []


@pytest.mark.parametrize(("angle", "met"), [(30, []), (-30, [0])])
def test_a_turn_from_a_typed_overlap_is_blocked_only_by_going_deeper(angle, met):
    table = table_of(a=on_ring(20), b=on_ring(20.1 - APART))
    assert [each.distance for each in sim.turn(table, "a", PIVOT, angle)] == near(met)


@pytest.mark.parametrize(("angle", "met"), [(10, []), (74, []), (100, [80]), (-100, [])])
def test_a_turn_meets_terrain_that_it_starts_in_only_on_coming_back_to_it(angle, met):
    table = table_of(a=on_ring(20))
    table.add_terrain("wood", [wedge(30, 60), wedge(100, 130), wedge(0, 30)], ())
    short = math.degrees(math.asin(1 / 16))
    found = sim.turn(table, "a", PIVOT, angle)
    assert [each.distance + short for each in found] == near(met)


def test_the_margin_of_a_turn_is_of_its_deepest_dip():
    table = table_of(a=on_ring(20))
    table.add_terrain("rocks", [on_ring(50, 8.9), on_ring(80, 7.3), on_ring(100, 9.5)], ())
    assert sim.turn(table, "a", PIVOT, 90)[0].apart.gap == near(-0.3)
    square = sim.Base("rectangle", 2, 2).placed(PIVOT)
    (met,) = sim.turn(table_of(a=square, b=box(30, 61.5, 50, 62)), "a", PIVOT, 200)
    assert (met.enters, met.apart.gap) == (False, near(1.5 - math.sqrt(2)))


@pytest.mark.parametrize(
    ("towards", "out"), [(0, 40 - APART), (90, 40 + APART), (43, 43), (38, 38)]
)
def test_a_swing_comes_out_either_way_unless_it_ends_first(towards, out):
    assert Swing(on_ring(20), on_ring(-20), PIVOT, -90).exit(41, towards) == near(out)


@pytest.mark.parametrize(
    ("bearing", "radius", "progress"),
    [(17, 8, 0), (20.2, 8.5, 0.2), (57, 9.3, 37), (109.8, 7.5, 89.8), (113, 8, 90)],
)
def test_a_swing_is_closest_abreast_or_at_an_end(bearing, radius, progress):
    post = on_ring(bearing, radius)
    gap = math.dist(post.centre, on_ring(20 + progress).centre) - 1
    found = Swing(on_ring(20), post, PIVOT, 90).closest
    assert found == (near(gap, 1e-9), near(progress, 1e-3))


@pytest.mark.parametrize("bearing", [20.02, 20.1, 109.9, 109.98])
def test_a_graze_at_either_end_of_a_turn_is_found(bearing):
    swing = Swing(on_ring(20), on_ring(bearing, 9 - 2e-6), PIVOT, 90)
    assert swing.entry(0.0) == near(bearing - 20, 0.02)


@pytest.mark.parametrize("thick", [0.001, 1])
def test_a_long_oval_s_tip_meets_a_pin_as_it_spins(thick):
    pin = sim.disc(sim.scatter(PIVOT, 100, 3.99 + thick), thick)
    (met,) = sim.turn(table_of(a=sim.Base("oval", 1, 8).placed(PIVOT), b=pin), "a", PIVOT, 170)
    assert (met.enters, met.apart.gap) == (True, near(-0.01, 1e-4))
    assert 97 < met.distance < 100
    assert sim.separation(met.mover, pin).gap == near(0)


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("way", [0, 90, 180, 270])
@pytest.mark.parametrize("past", [0.5, 40])
def test_a_wide_turn_lists_a_miss_at_the_outermost_point_of_its_arc(sign, way, past):
    table, pivot = sim.Table(400, 400), (200, 200)
    table.place("a", coin(*sim.scatter(pivot, way - sign * 40, 150)))
    table.place("b", coin(*sim.scatter(pivot, way, 151.99)))
    (met,) = sim.turn(table, "a", pivot, sign * (40 + past))
    assert (met.enters, met.apart.gap) == (False, near(0.99))


def test_a_swing_enters_where_it_is_as_deep_as_is_allowed():
    entry = Swing(on_ring(20), on_ring(60), PIVOT, 90).entry(-0.01)
    assert entry == near(40 - math.degrees(2 * math.asin(0.99 / 16)))


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("free", [0.3, 2])
def test_a_turn_that_ends_on_a_base_backs_up_to_contact_however_short_that_leaves_it(sign, free):
    table = table_of(b=on_ring(20 + sign * (free + APART)))
    progress, against = last_room(on_ring(20), sim.Turning(PIVOT, sign * 90), 5, [table["b"]])
    assert (progress, against.id) == (near(free), "b")


@pytest.mark.parametrize("bearing", range(25, 170, 11))
def test_a_slim_oval_that_spins_cannot_step_over_a_pin(bearing):
    pin = sim.disc(sim.scatter(PIVOT, bearing, 3.5), 0.001)
    (met,) = sim.turn(table_of(a=sim.Base("oval", 0.1, 8).placed(PIVOT), b=pin), "a", PIVOT, 175)
    assert (met.enters, met.distance) == (True, near(bearing - 0.4, 0.05))
