import math

import pytest
import shapely

from basecontact import sim

from support.oracle import (
    SLACK,
    Figure,
    Position,
    along,
    box,
    coin,
    near,
    overlap,
    random_position,
    random_symmetry,
    round_base,
    seeded,
    table_of,
)

SQUARE = sim.Base("rectangle", 1, 1)


def first_met(position, direction, distance):
    met = sim.slide(position.table(), "m0", direction, distance)
    return next((encounter for encounter in met if encounter.enters), None)


@seeded(16)
def test_a_slide_meets_what_shapely_says_it_meets(rng):
    position, direction, distance = random_position(rng), rng.uniform(0, 360), rng.uniform(0.1, 9)
    mover, shapes = position.figures[0], position.shapes()
    path = mover.swept(direction, distance)
    met = {e.thing.id: e for e in sim.slide(position.table(), "m0", direction, distance)}
    for name, shape in shapes.items():
        if name != "m0" and overlap(path, shape):
            assert met[name].enters
    for name, encounter in met.items():
        there = mover.shape(along(direction, encounter.distance))
        if encounter.enters:
            assert not overlap(mover.swept(direction, encounter.distance), shapes[name])
            for shape in (there, shapes[name]):
                assert shape.boundary.distance(shapely.Point(encounter.contact)) < SLACK
        else:
            assert encounter.apart.gap == pytest.approx(path.distance(shapes[name]), abs=SLACK)
            assert encounter.apart.gap == pytest.approx(there.distance(shapes[name]), abs=SLACK)


@seeded(8)
def test_a_slide_ignores_order_rotation_and_mirroring(rng):
    position, direction, same = random_position(rng), rng.uniform(0, 360), random_symmetry(rng)
    plain = sim.slide(position.table(), "m0", direction, 8)
    turned = sim.slide(same.position(position).table(), "m0", same.direction(direction), 8)
    assert {e.thing.id: e.distance for e in turned if e.enters} == pytest.approx(
        {e.thing.id: e.distance for e in plain if e.enters}, abs=1e-8
    )


@pytest.mark.parametrize("turn", [0, 30, 45, 90, 217.3])
@pytest.mark.parametrize("base", [round_base(1), SQUARE, sim.Base("oval", 1, 1.5)])
def test_a_base_slides_out_from_between_touching_neighbours(base, turn):
    def at(ahead, aside):
        return tuple(sim.Vector(50, 50) + along(turn, ahead) + along(turn + 90, aside))

    places = [at(0, 0), at(0, 1), at(0, -1), at(-base.depth, 0), at(base.depth, 1)]
    position = Position(tuple(Figure(f"m{n}", base, p, turn) for n, p in enumerate(places)))
    assert first_met(position, turn, 5) is None
    assert first_met(position, turn + 180, 5).distance == pytest.approx(0, abs=1e-9)


def test_a_typed_overlap_blocks_only_going_deeper():
    position = Position((Figure("m0", SQUARE, (50, 50)), Figure("m1", SQUARE, (50.99, 50))))
    assert first_met(position, 90, 5) is None
    assert first_met(position, 180, 5) is None
    assert first_met(position, 80, 5).distance == 0


@pytest.mark.parametrize(("aside", "blocked"), [(1, False), (1 - 5e-7, False), (1 - 2e-6, True)])
def test_a_tangent_does_not_block(aside, blocked):
    base = round_base(1)
    position = Position((Figure("m0", base, (50, 50)), Figure("m1", base, (53, 50 + aside))))
    assert (first_met(position, 0, 6) is not None) == blocked


def test_two_diamonds_meet_tip_to_tip():
    position = Position((Figure("m0", SQUARE, (50, 50), 45), Figure("m1", SQUARE, (55, 50), 45)))
    met = first_met(position, 0, 9)
    assert met.distance == pytest.approx(5 - math.sqrt(2), abs=1e-9)
    assert met.contact == pytest.approx((55 - math.sqrt(0.5), 50))


def test_flat_faces_touch_midway_along_what_they_share():
    position = Position((Figure("m0", SQUARE, (50, 50)), Figure("m1", SQUARE, (55, 50.6))))
    assert first_met(position, 0, 9).contact == pytest.approx((54.5, 50.3))


def test_a_turned_oval_reaches_the_edge_exactly():
    position = Position((Figure("m0", sim.Base("oval", 2, 4), (95, 50), 30),))
    reach = math.hypot(2 * math.cos(math.radians(30)), 1 * math.sin(math.radians(30)))
    met = first_met(position, 0, 9)
    assert met.thing.kind == "edge"
    assert met.distance == pytest.approx(5 - reach, abs=1e-9)


def met_going_east(table, distance=5, **options):
    found = sim.slide(table, "a", 0, distance, **options)
    return [(each.thing.id, each.enters, each.distance, each.apart.gap) for each in found]


@pytest.mark.parametrize(
    ("other", "met"),
    [
        (coin(53, 50.6), (True, 2.2, -0.4)),
        (coin(55.99, 50), (True, 4.99, -0.01)),
        (coin(56, 50), (False, 5, 0)),
        (coin(56.5, 50), (False, 5, 0.5)),
        (coin(55.9, 51.2), (False, 5, 0.5)),
        (coin(53, 51.99), (False, 3, 0.99)),
        (coin(50.01, 48.5), (False, 0.01, 0.5)),
        (box(52, 51, 54, 52), (False, 3, 0.5)),
        (coin(53, 52), None),
        (coin(50, 51.5), None),
        (coin(48.5, 50), None),
    ],
)
def test_a_miss_is_listed_if_the_slide_draws_nearer_and_comes_within_an_inch(other, met):
    assert met_going_east(table_of(a=coin(50, 50), b=other)) == near([("b", *met)] if met else [])


def test_a_slide_is_asked_about_chosen_things_at_its_own_heights_from_any_start():
    spans = {"a": sim.Span(0, 1), "above": sim.Span(1, 2)}
    table = table_of({"rock": coin(53, 51.5)}, spans, a=coin(50, 50), above=coin(52, 50))
    assert met_going_east(table) == near([("rock", False, 3, 0.5)])
    assert met_going_east(table, which=sim.is_base) == met_going_east(table, near=0.5) == []
    (met,) = sim.slide(table, "a", 0, 5, start=coin(49, 51.5))
    assert (met.distance, met.mover.centre, met.is_straight) == (near(3), near((52, 51.5)), True)


def test_of_things_met_at_once_bases_come_before_terrain_and_the_edge_last():
    terrain = {"z-rock": box(100, 50, 101, 51), "a-rock": box(100.01, 49, 101, 51)}
    table = table_of(terrain, a=coin(95, 50), z10=coin(100.5, 50), z9=box(100, 49, 101, 50))
    order = ["z9", "z10", "z-rock", "the east edge of the table", "a-rock"]
    assert [met[0] for met in met_going_east(table, 6)] == order


@pytest.mark.parametrize(("depth", "enters"), [(0.01, False), (0.02, False), (0.021, True)])
def test_only_a_typed_overlap_carries_on_from_one_piece_to_the_next(depth, enters):
    table, low = table_of(a=coin(50, 50)), 50.5 - depth
    table.add_terrain("wall", [box(40, low, 51, 52), box(51, low, 60, 52)], ())
    assert any(met[1] for met in met_going_east(table)) == enters


def test_a_base_that_starts_deep_in_another_may_only_not_go_deeper():
    table = table_of(a=coin(50, 50), b=box(40, 50.2, 60, 52))
    assert met_going_east(table) == []
    assert [(met.enters, met.distance) for met in sim.slide(table, "a", 1, 5)] == [(True, 0)]


@pytest.mark.parametrize(("gap", "met"), [(0.9, []), (1, []), (1.1, [4.6]), (3, [6.5])])
def test_terrain_under_a_base_is_met_only_once_the_base_has_left_it(gap, met):
    table = table_of(a=coin(50, 50))
    pieces = [box(54 + gap, 45, 59, 55), box(52, 45, 54, 55), box(49, 45, 52, 55)]
    table.add_terrain("wood", [*pieces, box(50.2, 49, 51, 51), box(40, 60, 50, 70)], ())
    assert [each[2] for each in met_going_east(table, 12)] == near(met)


def test_a_base_on_a_thin_strip_meets_the_next_as_soon_as_it_has_left():
    table = table_of(a=coin(50, 50))
    table.add_terrain("hedges", [box(49.9, 45, 50.1, 55), box(51.2, 45, 52, 55)], ())
    assert [each[2] for each in met_going_east(table)] == near([0.7])


def test_the_contact_of_a_miss_is_on_what_is_missed():
    (met,) = sim.slide(table_of(a=coin(50, 50), b=coin(53, 51.5)), "a", 0, 5)
    assert met.contact == near((53, 51))


@pytest.mark.parametrize("direction", [30, 60, 120, 150])
def test_a_square_that_stops_short_of_a_wall_is_nearest_to_it_at_the_end(direction):
    top = 51 + 5 * math.sin(math.radians(direction))
    table = table_of({"wall": box(30, top + 0.3, 70, 70)}, a=box(49, 49, 51, 51))
    (met,) = sim.slide(table, "a", direction, 5)
    assert (met.enters, met.distance, met.apart.gap) == (False, near(5), near(0.3))
