"""The search, against paths that are tried one at a time in shapely."""

import math
import random

import numpy as np
import pytest
import shapely
from shapely import affinity

from basecontact import sim
from basecontact.sim.moves.docking import Dock, Docking, Face, wheel_lengths, wheel_towards

from support.oracle import (
    box,
    coin,
    near,
    seeded,
)

BOX = sim.Base("rectangle", 4, 2).placed((0, -1), 90)


def anywhere(offsets):
    return np.ones(offsets.size)


def brute_force(target, rock, before, wheel):
    """Whether a path meets the target's front first, with room to spare, and can then close."""
    body, front = shapely.Polygon(BOX.corners), shapely.LineString(target.corners[:2])
    solid, pivot = shapely.Polygon(target.corners), (-2 if wheel > 0 else 2, before)
    moved = affinity.translate(body, 0, before)
    turns = [affinity.rotate(moved, wheel * n / 15, pivot) for n in range(16)]
    if any(each.distance(solid) < 0.05 for each in turns):
        return False
    way, there = sim.heading(90 + wheel), turns[-1]
    while 1e-9 < (gap := there.distance(solid)) < 30:
        there = affinity.translate(there, *(way * gap))
        if 0 < gap - there.distance(solid) < gap / 5:
            return False
    door = (Face.of_box(target, 0).inwards - 90 - wheel + 180) % 360 - 180
    if gap > 1e-9 or there.distance(front) > 1e-8 or abs(door) > 80:
        return False
    touch = shapely.shortest_line(front, there).coords[0]
    if shapely.LineString(there.exterior.coords[:2]).distance(shapely.Point(touch)) > 1e-7:
        return False
    doors = [affinity.rotate(there, door * n / 15, touch) for n in range(16)]
    runs = [(body | moved).convex_hull, (turns[-1] | there).convex_hull]
    clear = all(each.distance(rock) > 0.3 for each in (*turns, *runs, *doors))
    return clear and not doors[-1].buffer(-1e-6).intersects(solid)


@pytest.mark.parametrize("seed", range(4))
def test_no_clear_path_is_missed_or_has_less_wheel(seed):
    pick = random.Random(seed)
    at, facing = (pick.uniform(-6, 6), pick.uniform(9, 13)), pick.uniform(235, 305)
    target = sim.Base("rectangle", 4, 2).placed(at, facing)
    rock = sim.Base("rectangle", 1, 1).placed((pick.uniform(-4, 4), pick.uniform(3, 7)), 20)
    dock = Dock(BOX, Face.of_box(target, 0), {"rock": [rock]}, anywhere)
    tried = [(before, wheel) for before in range(0, 9, 4) for wheel in range(-45, 46, 15)]
    found = [path for path in tried if brute_force(target, shapely.Polygon(rock.corners), *path)]
    best = dock.best()
    for path in found:
        assert dock.following(*path)
        assert abs(best.wheel) <= abs(path[1]) + 0.5


def test_a_box_wheels_exactly_square_to_enter_a_slot():
    """After 3" and a right angle, its front runs from (2, 3) to (2, 7)."""
    walls = [sim.hull([(5, y), (12, y), (12, y + 1), (5, y + 1)]) for y in (2, 7)]
    found = Dock(BOX, Face((12, 5), 0, 4, 2), {"slot": walls}, anywhere).best()
    assert found[:3] == pytest.approx((3, -90, 10))


@pytest.mark.parametrize(
    ("point", "angle"),
    [((0, 9), 0), ((-9, 2), 90), ((9, 2), -90), ((2, 4), -30), ((-2, 4), 30), ((2, 1), -90)],
)
def test_wheeling_to_face_a_point(point, angle):
    assert wheel_towards(BOX, point) == pytest.approx(angle, abs=1e-9)


@pytest.mark.parametrize(
    ("angle", "lengths"),
    [(60, (math.pi, 3)), (-90, (1.5 * math.pi, 3 * 2**0.5)), (270, (4.5 * math.pi, 6))],
)
def test_a_wheel_s_arc_and_chord(angle, lengths):
    assert wheel_lengths(3, angle) == near(lengths)


@pytest.mark.parametrize(
    ("side", "face"),
    [
        (0, ((5, 8), 270, 4, 2)),
        (1, ((3, 7), 0, 2, 4)),
        (2, ((5, 6), 90, 4, 2)),
        (3, ((7, 7), 180, 2, 4)),
    ],
)
def test_the_faces_of_a_box(side, face):
    assert Face.of_box(sim.Base("rectangle", 4, 2).placed((5, 7), 90), side) == near((*face, 0))


def test_a_docking_ranks_by_touches_then_yielding_then_score():
    assert Docking(0, 5, 1, (0, 0), 0, -12.34, 0, 7, 2).rank == (2, 12.3, -7)


AHEAD = Face((1, 10), 90, 4, 2)
"""From x = -1 to 3, so the box is an inch to its left."""
LINED_UP = math.degrees(math.atan(3 / 10) - math.asin(4 / math.sqrt(109)))
"""The wheel about (2, 0) that aims the left corner at (-1, 10), then the root of 93 away."""


def only_at(*wanted):
    return lambda offsets: 1.0 * np.isclose(offsets[:, None], wanted, rtol=0, atol=1e-7).any(axis=1)


def test_a_face_that_is_straight_ahead_needs_no_wheel():
    found = Dock(BOX, AHEAD, {}, anywhere).best()
    assert (*found[:3], *found[4:]) == near((0, 0, 10, 0, 0, 1, 1, 0))
    assert found.contact[1] == near(10)


@pytest.mark.parametrize("elsewhere", [0, 1])
def test_a_better_score_is_worth_the_least_wheel_that_gets_it(elsewhere):
    found = Dock(BOX, AHEAD, {}, lambda at: elsewhere + 2 * only_at(0)(at), [0]).best()
    assert found == near((0, LINED_UP, math.sqrt(93), (-1, 10), -LINED_UP, 0, 0, 2 + elsewhere, 0))


def test_a_lesser_score_is_taken_if_the_best_cannot_be_had():
    def score(at):
        return 3 * only_at(-4)(at) + only_at(0)(at) + 1

    found = Dock(BOX, AHEAD, {"wall": [box(4, 5, 9, 12)]}, score).best()
    assert (found.offset, found.score) == near((0, 2))


def test_offsets_are_every_tenth_with_those_given_and_those_beside_an_obstacle():
    obstacles = {"near": [box(3.55, 9, 3.77, 11)], "early": [box(2.52, 1, 3.52, 7.9)]}
    obstacles |= {"late": [box(-2.53, 10.1, -1.53, 12)], "flush": [box(-9, 10, -1.54, 12)]}
    dock = Dock(BOX, AHEAD, obstacles, only_at(0.123), [0.123, 4.01])
    rest = sorted([n / 10 for n in range(-40, 41)] + [-0.55, 0.54])
    assert list(dock.offsets) == near([0.123, *rest])


@pytest.mark.parametrize(
    ("asked", "offset"), [(0.019, 0), (0.021, 0.021), (0.985, 0.985), (-0.012, -0.015)]
)
def test_an_offset_that_is_asked_for_snaps_to_where_bases_line_up(asked, offset):
    found = Dock(BOX, AHEAD, {}, anywhere, [0, -0.015]).at(asked)
    assert (found.offset, found.before) == near((offset, 0))
    assert found.wheel < 0


def test_an_offset_is_reached_straight_if_it_can_be_and_not_at_all_beyond_the_face():
    dock = Dock(BOX, AHEAD, {}, anywhere)
    assert dock.at(1)[:3] == near((0, 0, 10))
    assert Dock(BOX, AHEAD, {}, only_at(0)).at(1) is None


@pytest.mark.parametrize(("error", "is_found"), [(0.05, True), (-0.05, True), (0.2, False)])
def test_a_stated_wheel_is_trimmed_to_line_up(error, is_found):
    found = Dock(BOX, AHEAD, {}, only_at(0), [0]).following(0, LINED_UP + error)
    assert (found and found.wheel) == (near(LINED_UP) if is_found else None)


@pytest.mark.parametrize(
    ("face", "before", "wheel", "after"),
    [
        (AHEAD, 3, 0, 7),
        (AHEAD, 10, 0, 0),
        (AHEAD, 10.01, 0, None),
        (AHEAD, -1, 0, None),
        (AHEAD, 0, 40, None),
        (Face((4, 10), 90, 4, 2), 0, 0, 10),
        (Face((4.01, 10), 90, 4, 2), 0, 0, None),
        (Face((-4, 10), 90, 4, 2), 0, 0, 10),
        (Face((-4.01, 10), 90, 4, 2), 0, 0, None),
        (Face((0, 10), 270, 4, 2), 0, 0, None),
        (Face((12, 3), 0, 9, 2), 1, -90, 10),
        (Face((12, 3), 0, 9, 2), 1, -91, None),
    ],
)
def test_a_stated_path_goes_forwards_wheels_at_most_square_and_meets_the_face(
    face, before, wheel, after
):
    found = Dock(BOX, face, {}, anywhere).following(before, wheel)
    assert (found and found[:3]) == (None if after is None else near((before, wheel, after)))


@pytest.mark.parametrize(
    ("obstacle", "is_passed"),
    [
        (box(2, 4, 3, 5), True),
        (box(1.999, 4, 3, 5), False),
        (box(1.999, 1, 3, 2), False),
        (sim.disc((3, 5), 0.9999), True),
        (sim.disc((3, 5), 1.0001), False),
        (sim.Base("oval", 4, 1.9998).placed((3, 5)), True),
        (sim.Base("oval", 4, 2.0002).placed((3, 5)), False),
        (box(1.99, -1, 3, 5), True),
        (box(1.97, -1, 3, 5), False),
        (box(-1, -3, 1, -2), True),
    ],
)
def test_a_box_may_brush_an_obstacle_or_keep_a_typed_overlap(obstacle, is_passed):
    dock = Dock(BOX, AHEAD, {"it": [obstacle], "far": [box(20, 0, 21, 1)]}, anywhere)
    assert bool(dock.following(3, 0)) == is_passed
    assert (dock.in_the_way, dock.in_the_door) == ({} if is_passed else {"it": 1}, {})


def test_a_path_is_counted_against_the_first_obstacle_that_stops_it():
    dock = Dock(BOX, AHEAD, {"first": [coin(0, 7)], "second": [coin(0, 3)]}, anywhere)
    assert dock.following(0, 0) is dock.following(1, 0) is None
    assert dock.in_the_way == {"first": 2}


@pytest.mark.parametrize(("x", "is_passed"), [(-2.48, True), (-2.46, False)])
def test_the_rear_corner_swings_out_in_a_wheel(x, is_passed):
    """It is the root of 20 from the pivot at (2, 3)."""
    dock = Dock(BOX, Face((12, 5), 0, 4, 2), {"wall": [box(-9, -5, x, 9)]}, anywhere)
    assert bool(dock.following(3, -90)) == is_passed


def test_a_box_runs_past_an_obstacle_before_it_wheels():
    """Its right side must clear the corner at (2, 6), which it does if it pivots there."""
    dock = Dock(BOX, Face((5, 14), 90, 4, 2), {"wall": [box(2, -2, 9, 6)]}, anywhere)
    assert 5.9 < dock.at(0).before <= 6.1


TILTED = Face(sim.scatter((2, 10), 150, 1), 60, 6, 2)
"""The box's right corner meets it at (2, 10), and must turn 30 degrees clockwise."""
AT_TEN_DEGREES = 2 - 4 * math.cos(math.radians(10)) - 2 * math.sin(math.radians(10))


@pytest.mark.parametrize(
    ("wall", "closing"),
    [(-2.48, -30), (AT_TEN_DEGREES, -10), (-2, 0)],
    ids=["free", "part", "none"],
)
def test_the_face_turns_for_as_much_as_the_box_cannot(wall, closing):
    obstacles = {"wall": [box(-9, 5, wall, 9.9)]}
    found = Dock(BOX, TILTED, obstacles, anywhere, may_yield=True).following(0, 0)
    assert found == near((0, 0, 10, (2, 10), closing, 30 + closing, 1, 1, 0), 1e-4)
    assert closing or found.closing == near(0, 1e-9)
    stiff = Dock(BOX, TILTED, obstacles, anywhere)
    assert bool(stiff.following(0, 0)) == (closing == -30)
    assert (stiff.in_the_way, stiff.in_the_door) == ({}, {} if closing == -30 else {"wall": 1})


@pytest.mark.parametrize(("away", "closes"), [(2.7, False), (2.95, True)])
def test_a_face_yields_only_if_its_own_body_has_room(away, closes):
    """Its far corner is the root of 8 from the contact."""
    post = sim.disc(sim.scatter((2, 10), 30, away), 0.1)
    obstacles = {"wall": [box(-9, 5, AT_TEN_DEGREES, 9.9)], "post": [post]}
    assert bool(Dock(BOX, TILTED, obstacles, anywhere, may_yield=True).following(0, 0)) == closes


def test_a_wheel_is_preferred_to_making_the_face_turn():
    obstacles = {"wall": [box(-9, 9, AT_TEN_DEGREES, 9.9)]}
    found = Dock(BOX, TILTED, obstacles, anywhere, may_yield=True).best()
    assert (found.yielding, found.wheel < 0) == (0, True)


def test_a_shunned_neighbour_is_touched_only_if_it_must_be():
    obstacles = {"foe": [box(-5, 10, -1, 12), box(-9, 10, -5, 12)], "friend": [box(3, 10, 7, 12)]}
    dock = Dock(BOX, AHEAD, obstacles, anywhere, shunned=["foe"])
    assert dock.following(0, 0).touches == 1
    assert (dock.best().touches, dock.best().offset) == near((0, -0.1))
    both = Dock(BOX, AHEAD, obstacles, only_at(0), shunned=["foe", "friend"])
    assert both.best().touches == 2


def test_a_disc_is_touched_and_not_aligned_with():
    disc = Face((1, 10), 70, 0, 0, 1.5)
    assert Dock(BOX, disc, {}, anywhere).best() == near((0, 0, 8.5, (1, 8.5), 0, 0, 1, 1, 0))
    found = Dock(BOX, disc, {}, anywhere).at(0)
    wheel = math.degrees(math.atan(1 / 10) - math.asin(2 / math.sqrt(101)))
    contact = tuple(sim.scatter((1, 10), 90 + wheel, -1.5))
    assert found == near((0, wheel, math.sqrt(97) - 1.5, contact, 0, 0, 0, 1, 0))
    walled = Dock(BOX, disc, {"wall": [box(-9, 8.5, -1, 9)]}, anywhere)
    assert walled.following(0, 0)
    assert walled.following(8.6, 0) is None


@seeded(12)
def test_a_path_that_is_found_can_be_followed_and_ends_flush(rng):
    at, facing = (rng.uniform(-7, 7), rng.uniform(8, 12)), rng.uniform(215, 325)
    target = sim.Base("rectangle", rng.uniform(2, 6), 2).placed(at, facing)
    rock = sim.Base("rectangle", 1, 1).placed((rng.choice([-3.5, 3.5]), rng.uniform(1, 6)), 20)
    face = Face.of_box(target, 0)
    dock = Dock(BOX, face, {"rock": [rock]}, anywhere)
    solid = shapely.Polygon(target.corners) | shapely.Polygon(rock.corners)
    for found in filter(None, (dock.best(), dock.at(rng.uniform(-2, 2)))):
        motions = (
            sim.Straight(90, found.before),
            sim.Turning((-2 if found.wheel > 0 else 2, found.before), found.wheel),
            sim.Straight(90 + found.wheel, found.after),
            sim.Turning(found.contact, found.closing),
        )
        body = BOX
        for motion in motions:
            steps = [motion.places(body, motion.extent * n / 12) for n in range(13)]
            shapes = shapely.polygons([(body := step).corners for step in steps])
            assert shapely.area(shapely.intersection(shapes, solid)).max() < 1e-5
        inwards = sim.heading(face.inwards)
        middle = inwards.perpendicular() * found.offset + face.middle
        assert body.corners[:2] == near(
            tuple(tuple(middle + inwards.perpendicular() * side) for side in (-2, 2))
        )


@pytest.mark.parametrize("angle", [-50, 25])
def test_a_box_wheels_exactly_square_to_enter_a_slanted_slot(angle):
    """The slot is where the box stands after 3.33", that wheel, and 10" more."""
    pivot = math.copysign(2, -angle), 3.33
    walls = [box(x, 6.33, x + 1, 13.33).turned(pivot, angle) for x in (-3, 2)]
    face = Face(sim.rotation(pivot, angle)((0.55, 13.33)), 90 + angle, 6, 2)
    found = Dock(BOX, face, {"slot": walls}, anywhere, [0.55]).best()
    assert found[:3] == near((3.33, angle, 10))


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize(("x", "is_passed"), [(2.01, True), (1.99, False)])
def test_a_box_may_not_run_through_the_end_of_what_it_charges(side, x, is_passed):
    """It runs past the face's near end, and wheels back at it."""
    middle = sim.scatter((x * side, 9), 90 - 60 * side, 6)
    dock = Dock(BOX, Face(middle, 270 + 30 * side, 12, 1), {}, anywhere)
    assert bool(dock.following(12, -90 * side)) == is_passed
    assert list(dock.in_the_way) == ([] if is_passed else [""])


@pytest.mark.parametrize(("away", "closes"), [(1.99, False), (2.01, True)])
def test_a_face_yields_about_the_point_of_contact(away, closes):
    """Turned 20 degrees, its back is 2" from the contact, on a bearing of 80."""
    at = sim.scatter(sim.scatter((2, 10), 80, away), -10, 1.5)
    obstacles = {
        "wall": [box(-9, 5, AT_TEN_DEGREES, 9.9)],
        "post": [sim.hull([at, sim.scatter(at, 80, 1)])],
    }
    assert bool(Dock(BOX, TILTED, obstacles, anywhere, may_yield=True).following(0, 0)) == closes


def test_a_long_face_is_tried_in_160_steps():
    offsets = Dock(BOX, Face((1, 10), 90, 36, 2), {}, anywhere).offsets
    assert list(offsets) == near([n / 4 for n in range(-80, 81)])


def test_a_box_wheels_as_soon_as_it_is_past_a_corner_to_within_a_tenth():
    for corner in (3.02, 4.47):
        dock = Dock(BOX, Face((14, 12), 30, 4, 2), {"kerb": [box(2, -2, 9, corner)]}, anywhere)
        assert corner <= dock.at(0).before <= corner + 0.1


def test_close_to_a_face_first_runs_are_tried_from_nothing_and_every_twentieth():
    face = Face((0.2, 3.5), 90, 4, 2)
    assert Dock(BOX, face, {}, anywhere).at(0).before == 0
    for corner in (0.31, 0.52, 0.73, 0.96):
        dock = Dock(BOX, face, {"kerb": [box(2, -2, 9, corner)]}, anywhere)
        assert corner - 1e-4 <= dock.at(0).before <= corner + 0.05


def test_a_disc_that_is_dead_ahead_is_met_with_no_turn_of_any_kind():
    found = Dock(BOX, Face((0, 10), 90, 0, 0, 1.5), {}, anywhere).best()
    assert found == near((0, 0, 8.5, (0, 8.5), 0, 0, 0, 1, 0))
