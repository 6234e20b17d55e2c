import math
from functools import partial
from itertools import combinations

import numpy as np
import pymunk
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
    is_fixed,
    near,
    overlap,
    random_position,
    random_symmetry,
    round_base,
    seeded,
    table_of,
)

WAYS = ["shove", "slide", "centres"]
WALL = (("wall", sim.Polygon(((58, 40), (58.02, 40), (58.02, 60), (58, 60)))),)


def push(position, way, direction, distance):
    table = position.table()
    if way == "shove":
        return sim.shove(table, "m0", direction, distance, is_fixed)
    stops = [
        e for e in sim.slide(table, "m0", direction, distance) if e.enters and is_fixed(e.thing)
    ]
    distance = stops[0].distance if stops else distance
    return sim.push_clear(table, "m0", direction, distance, is_fixed, way)


def row(*places, terrain=()):
    """A 2" base at (50, 50), and 1" bases at these places."""
    others = (Figure(f"m{n}", round_base(1), at) for n, at in enumerate(places, 1))
    return Position((Figure("m0", round_base(2), (50, 50)), *others), terrain)


def moves_of(result):
    return {shift.id: tuple(shift.move) for shift in result.shifts}


def crowd(rng):
    shapes = rng.choice([("round",), ("round",), ("round", "rectangle"), ("round", "oval")])
    position = random_position(rng, figures=7, terrain=1, spread=2.5, shapes=shapes)
    towards = sim.bearing(position.figures[0].at, (50, 50)) + rng.uniform(-20, 20)
    return position, towards, rng.uniform(1, 5)


@pytest.mark.parametrize("way", WAYS)
@seeded(10)
def test_a_push_ends_in_true_contact_with_no_overlap(way, rng):
    position, direction, distance = crowd(rng)
    result = push(position, way, direction, distance)
    shapes = position.shapes(moves_of(result) | {"m0": along(direction, result.distance)})
    assert not any(overlap(one, other) for one, other in combinations(shapes.values(), 2))
    for shift in result.shifts:
        for name in (shift.id, shift.by):
            assert shapes[name].distance(shapely.Point(shift.contact)) < 5 * SLACK
    if result.jam and way != "centres":
        assert shapes[result.jam.id].distance(shapes[result.jam.against.id]) < SLACK


@pytest.mark.parametrize("way", WAYS)
@seeded(6)
def test_a_push_ignores_order_rotation_and_mirroring(way, rng):
    position, direction, distance = crowd(rng)
    same = random_symmetry(rng)
    plain = push(position, way, direction, distance)
    turned = push(same.position(position), way, same.direction(direction), distance)
    assert turned.distance == pytest.approx(plain.distance, abs=1e-5)
    assert moves_of(turned).keys() == moves_of(plain).keys()
    for name, move in moves_of(plain).items():
        assert moves_of(turned)[name] == pytest.approx(same.move(move), abs=1e-4)


@pytest.mark.parametrize("way", WAYS)
def test_a_straight_chain_stays_straight_and_begins_on_touching(way):
    result = push(row((55.5, 50), (57, 50)), way, 0, 5)
    assert [(s.id, s.by) for s in result.shifts] == [("m1", "m0"), ("m2", "m1")]
    assert [tuple(s.move) for s in result.shifts] == [
        pytest.approx((1, 0)),
        pytest.approx((0.5, 0)),
    ]
    assert [s.begins for s in result.shifts] == pytest.approx([4, 4.5])
    assert result.jam is None


@pytest.mark.parametrize("way", WAYS)
def test_a_chain_jams_against_even_a_thin_wall(way):
    result = push(row((55.5, 50), (57, 50), terrain=WALL), way, 0, 5.4)
    assert result.distance == pytest.approx(5, abs=1e-6)
    assert (result.jam.id, result.jam.against.id) == ("m2", "wall")
    assert result.jam.contact == pytest.approx((58, 50), abs=1e-6)


def test_a_base_behind_the_landing_centre_is_pushed_out_in_front():
    assert moves_of(push(row((54, 50)), "slide", 0, 5)) == {"m1": pytest.approx((2.5, 0))}
    assert moves_of(push(row((54, 50)), "centres", 0, 5)) == {"m1": pytest.approx((-0.5, 0))}


def test_backing_up_from_a_jam_pushes_a_base_that_had_been_crossed():
    result = push(row((54, 50), (57.5, 50), terrain=WALL), "slide", 0, 7)
    assert result.distance == pytest.approx(6)
    result = push(row((54.8, 50), (57.5, 50), terrain=WALL), "slide", 0, 7)
    assert result.distance == pytest.approx(5)
    assert moves_of(result) == {"m1": pytest.approx((1.7, 0))}


@pytest.mark.parametrize("direction", [0, 90, 123])
def test_coincident_centres_part_along_the_slide(direction):
    under = tuple(sim.Vector(50, 50) + along(direction, 5))
    result = push(row(under), "centres", direction, 5)
    assert moves_of(result) == {"m1": pytest.approx(along(direction, 1.5), abs=1e-6)}


def test_a_crowd_settles_at_the_least_squared_movement():
    result = push(row((56.2, 50.5), (56.2, 49.5)), "centres", 0, 5)
    radially = 1.5 / math.hypot(1.2, 0.5) - 1
    assert moves_of(result)["m1"] == pytest.approx((1.2 * radially, 0.5 * radially), abs=1e-7)

    # With a third base in the way, search every place on the rim for the cheapest.
    first = 55 + 50j + 1.5 * np.exp(1j * np.linspace(0, math.pi / 2, 9000))
    costs = abs(first - 55.5 - 50.3j) ** 2 + (1 - abs(first - 56.6 - 50.5j)).clip(0) ** 2
    result = push(row((55.5, 50.3), (56.6, 50.5)), "centres", 0, 5)
    spent = sum(shift.move.length_squared for shift in result.shifts)
    assert spent == pytest.approx(costs.min(), abs=1e-6)


def test_a_crowd_needs_the_contact_solver(monkeypatch):
    position = row((55.3, 50.7), (55.3, 49.3))
    assert push(position, "centres", 0, 5).distance == 5
    monkeypatch.setattr(pymunk.Space, "step", lambda space, dt: None)
    assert push(position, "centres", 0, 5).distance < 5


@pytest.mark.parametrize("distance", [0.3, 0.9, 3.0])
def test_a_disc_that_is_struck_off_centre_rolls_off_along_a_tractrix(distance):
    """The angle between the centres and the slide grows so that tan(half of it) goes as e^(s/R)."""
    table, start = sim.Table(100, 100), math.radians(20)
    table.place("a", sim.disc((50, 50), 0.5))
    table.place("b", sim.disc((50 + math.cos(start), 50 + math.sin(start)), 0.5))
    (shift,) = sim.plough(table, "a", 0, distance, is_fixed).shifts
    gone = min(distance, -math.log(math.tan(start / 2)))  # then they part, side by side
    angle = 2 * math.atan(math.tan(start / 2) * math.exp(gone))
    end = 50 + gone + math.cos(angle), 50 + math.sin(angle)
    assert table["b"].outline.centre + shift.move == pytest.approx(end, abs=1e-3)
    slid = np.linspace(0, gone, 50)
    angles = 2 * np.arctan(math.tan(start / 2) * np.exp(slid))
    curve = np.column_stack((slid + np.cos(angles), np.sin(angles))) - along(20, 1)
    drawn = shapely.LineString([(0, 0), *shift.via, shift.move])
    assert drawn.hausdorff_distance(shapely.LineString(curve)) < 0.007
    assert len(shift.via) < 12
    assert (0, 0) not in shift.via
    assert shift.move not in shift.via
    assert (shift.by, shift.begins) == ("a", near(0))
    assert math.dist(shift.contact, sim.scatter((50, 50), 20, 0.5)) < 0.05


@seeded(6)
def test_ploughing_leaves_no_overlap_and_stops_only_at_a_jam(rng):
    position = random_position(
        rng, figures=7, terrain=1, spread=3, shapes=("round", "round", "rectangle")
    )
    direction = rng.uniform(0, 360)
    push = sim.plough(position.table(), "m0", direction, 3, is_fixed)
    moves = {"m0": along(direction, push.distance)} | {s.id: s.move for s in push.shifts}
    assert not any(overlap(*pair) for pair in combinations(position.shapes(moves).values(), 2))
    assert (push.distance < 3 - 1e-6) == bool(push.jam)


def east(way, distance, terrain=None, spans=None, fixed=is_fixed, **others):
    """A coin at (50, 50) pushes its way east."""
    table = table_of(terrain, spans, a=coin(50, 50), **others)
    return PUSHES[way](table, "a", 0, distance, fixed)


def jam_of(result):
    return result.jam and (result.jam.id, result.jam.against.id, result.jam.contact)


PUSHES = {
    "shove": sim.shove,
    "plough": sim.plough,
    "slide": partial(sim.push_clear, along="slide"),
    "centres": partial(sim.push_clear, along="centres"),
}


@pytest.mark.parametrize("way", PUSHES)
def test_with_nothing_entered_nothing_is_pushed(way):
    others = {"ahead": coin(54, 50), "beside": coin(52, 51), "above": coin(53, 50)}
    spans = {"a": sim.Span(0, 1), "above": sim.Span(1, 2)}
    wood = {"wood": box(51, 40, 60, 60)}
    assert east(way, 3, wood, spans, lambda thing: False, **others) == (3, [], None)


@pytest.mark.parametrize("way", PUSHES)
def test_a_pushed_base_ignores_mere_ground_and_what_is_over_its_head(way):
    spans = {"b": sim.Span(0, 1), "c": sim.Span(1, 2), "bridge": sim.Span(1, 2)}
    terrain = {"wood": box(52.6, 40, 60, 60), "bridge": box(52.6, 40, 60, 60)}
    result = east(
        way, 1.5, terrain, spans, lambda t: t.id == "bridge", b=coin(52, 50), c=coin(53, 50)
    )
    assert (result.distance, moves_of(result), result.jam) == (
        near(1.5),
        near({"b": (0.5, 0)}),
        None,
    )


@pytest.mark.parametrize("way", PUSHES)
def test_a_slight_push_is_still_a_push(way):
    assert moves_of(east(way, 1.00001, b=coin(52, 50))) == near({"b": (1e-5, 0)}, 1e-8)


@pytest.mark.parametrize("way", PUSHES)
@pytest.mark.parametrize("distance", [1.52, 1.9])
def test_a_fixed_base_stops_the_pusher_or_the_pushed(way, distance):
    def fixed(thing):
        return thing.id == "post"

    alone = east(way, distance, fixed=fixed, post=coin(52.5, 50))
    assert (alone.distance, alone.shifts) == (near(1.5), [])
    assert jam_of(alone) == near(("a", "post", (52, 50)))
    chain = east(way, distance, fixed=fixed, b=coin(52.2, 50), post=coin(53.5, 50))
    assert (chain.distance, moves_of(chain)) == near((1.5, {"b": (0.3, 0)}), 2e-6)
    assert jam_of(chain) == near(("b", "post", (53, 50)))


@pytest.mark.parametrize("way", PUSHES)
def test_a_chain_with_no_room_does_not_start(way):
    walls = {"wall": box(52.5, 40, 53, 60), "side": box(40, 51.5, 60, 52)}
    walls["back"] = box(40, 40, 48.5, 60)
    others = {"b": coin(49, 50), "c": coin(50, 51), "d": coin(51, 50), "e": coin(52, 50)}
    result = east(way, 0.3, walls, **others)
    assert result.distance == near(0, 2e-6)
    assert jam_of(result) == near(("e", "wall", (52.5, 50)))


@pytest.mark.parametrize("way", PUSHES)
@pytest.mark.parametrize("tight", ["b", "c"])
def test_of_two_branches_the_one_with_less_room_jams(way, tight):
    rows = {"b": 49.5, "c": 50.5}
    bases = {name: box(51, y - 0.25, 52, y + 0.25) for name, y in rows.items()}
    walls = {
        f"by-{name}": box(52.2 if name == tight else 52.3, y - 0.4, 53, y + 0.4)
        for name, y in rows.items()
    }
    table = table_of(walls, a=box(49, 48, 50.5, 52), **bases)
    result = PUSHES[way](table, "a", 0, 0.85, is_fixed)
    assert (result.distance, moves_of(result)) == near((0.7, {"b": (0.2, 0), "c": (0.2, 0)}), 2e-6)
    assert jam_of(result) == near((tight, f"by-{tight}", (52.2, rows[tight])))


@pytest.mark.parametrize("way", PUSHES)
def test_a_typed_overlap_beside_a_push_is_left_as_it_is(way):
    result = east(way, 1.5, b=box(52 - 0.5, 49.5, 52.5, 50.5), c=box(51.9, 50.49, 53.5, 51))
    assert moves_of(result) == near({"b": (0.5, 0)})


def test_a_base_with_two_pushers_goes_as_far_as_the_further_takes_it():
    bases = {"b": box(51, 49, 52, 49.9), "c": box(50.6, 50.1, 52.4, 51), "d": box(53, 49, 54, 51)}
    table = table_of(a=box(49, 49, 50, 51), **bases)
    result = sim.shove(table, "a", 0, 3, is_fixed)
    assert [shift[:4] for shift in result.shifts] == near(
        [("c", (2.4, 0), "a", 0.6), ("b", (2, 0), "a", 1), ("d", (1.8, 0), "c", 1.2)]
    )


@pytest.mark.parametrize("way", ["slide", "centres"])
def test_a_landing_leaves_alone_what_it_has_passed_over(way):
    result = east(way, 6, {"wall": box(51, 40, 51.5, 60)}, b=coin(53, 50), c=coin(55, 50))
    assert result == (6, [], None)


@pytest.mark.parametrize("way", ["slide", "centres"])
def test_a_landing_on_something_fixed_backs_up_to_its_near_side(way):
    result = east(way, 4.2, {"wall": box(53, 40, 54, 60), "kerb": box(50.6, 40, 50.7, 60)})
    assert (result.distance, jam_of(result)) == near((2.5, ("a", "wall", (53, 50))))


def test_a_landing_pushes_along_the_slide_unless_told_otherwise():
    table = table_of(a=coin(50, 50), b=coin(53, 50.6))
    assert moves_of(sim.push_clear(table, "a", 0, 3, is_fixed)) == near({"b": (0.8, 0)})
    assert moves_of(east("centres", 3, b=coin(53, 50.6))) == near({"b": (0, 0.4)})


def test_a_base_that_is_landed_on_takes_along_one_that_is_clear_of_the_landing():
    table = table_of(a=sim.disc((50, 50), 2), b=box(52.5, 47, 53.5, 50), c=box(53.6, 46, 54, 47.9))
    result = sim.push_clear(table, "a", 0, 5, is_fixed)
    assert moves_of(result) == near({"b": (4.5, 0), "c": (4.4, 0)})
    assert [(shift.id, shift.by) for shift in result.shifts] == [("b", "a"), ("c", "b")]


def test_a_base_that_is_landed_on_slides_along_a_wall():
    result = east("centres", 3, {"wall": box(40, 51.1, 60, 52)}, b=coin(53.3, 50.4))
    assert (result.distance, moves_of(result), result.jam) == (3, near({"b": (0.5, 0.2)}), None)


@pytest.mark.parametrize("side", [1, -1])
def test_an_oval_that_is_landed_on_goes_out_the_shortest_way(side):
    oval = sim.Base("oval", 1, 4).placed((53, 50 + 0.4 * side))
    assert moves_of(east("centres", 3, b=oval)) == near({"b": (0, 0.6 * side)}, 1e-5)


def test_a_landing_parts_a_long_row():
    bases = {f"b{n}": coin(53.5 + n, 50) for n in range(9)}
    result = east("centres", 3, **bases)
    assert (result.distance, moves_of(result)) == near((3, dict.fromkeys(bases, (0.5, 0))))


def test_no_base_is_squeezed_through_a_thin_wall():
    table = table_of(
        {"wall": box(55.5, 40, 55.52, 60)}, a=sim.disc((50, 50), 2), b=sim.disc((55.2, 50), 0.2)
    )
    result = sim.push_clear(table, "a", 0, 3.5, is_fixed, "centres")
    assert (result.distance, moves_of(result)) == near((3.1, {"b": (0.1, 0)}), 2e-6)


@pytest.mark.parametrize("way", ["centres", "plough"])
def test_a_base_may_be_pushed_about_in_solid_ground_that_it_stands_in(way):
    result = east(way, 1.3, {"ruin": box(51.9, 40, 60, 60)}, b=coin(52, 50))
    assert (result.distance, moves_of(result)) == near((1.3, {"b": (0.3, 0)}))


def test_ploughing_a_chain_says_who_pushed_whom_and_when():
    result = east("plough", 2, c=coin(51.5, 50), b=coin(53, 50))
    assert [(s.id, s.move, s.by, s.via) for s in result.shifts] == near(
        [("c", (1.5, 0), "a", ()), ("b", (1, 0), "c", ())]
    )
    assert [(s.begins, s.contact) for s in result.shifts] == near(
        [(0.5, (51, 50)), (1, (52.5, 50))], 0.041
    )
    assert (result.distance, result.jam) == (near(2), None)


def test_a_ploughed_base_is_wedged_once_it_would_go_five_times_as_fast():
    """It is squeezed along a wall, at the cotangent of the angle between the centres."""
    result = east("plough", 2, {"wall": box(52, 40, 53, 60)}, b=coin(51.5, 50.02))
    assert (result.distance, result.shifts) == (near(1.5 - math.sqrt(1 - 0.02**2), 1e-5), [])
    assert jam_of(result) == near(("b", "wall", (52, 50.02)), 1e-3)
    result = east("plough", 1.2, {"wall": box(52, 40, 53, 60)}, b=coin(51.5, 50.25))
    assert (result.distance, result.jam) == (near(1.2), None)
    assert moves_of(result) == near({"b": (0, math.sqrt(0.91) - 0.25)}, 1e-3)


@pytest.mark.parametrize("way", ["shove", "slide", "plough"])
def test_a_base_is_pushed_by_the_one_behind_it_and_not_one_that_it_brushes(way):
    step = sim.Base.of_hull([(-3, -1), (3, -1), (3, 0), (-1, 0), (-1, 1), (-3, 1)])
    table = table_of(a=step.placed((50, 50)), b=box(50.1, 50, 52, 52), c=box(49, 50.5, 50, 53))
    result = PUSHES[way](table, "a", 0, 0.6, is_fixed)
    assert [(shift.id, shift.by) for shift in result.shifts] == [("c", "a"), ("b", "c")]
    assert moves_of(result) == near({"c": (0.6, 0), "b": (0.5, 0)})


@pytest.mark.parametrize(
    "others", [[(53.1, 50.2), (53.9, 50.85), (53.3, 49.1)], [(53, 50), (54, 50.3), (53.4, 49)]]
)
def test_a_crowd_parts_the_same_in_a_mirror(others):
    one, other = (
        moves_of(
            east(
                "centres",
                3,
                **{f"b{n}": coin(x, 50 + (y - 50) * side) for n, (x, y) in enumerate(others)},
            )
        )
        for side in (1, -1)
    )
    assert one == near({name: (x, -y) for name, (x, y) in other.items()}, 1e-9)


@pytest.mark.parametrize("way", PUSHES)
def test_of_two_walls_close_together_the_first_jams(way):
    walls = {"second": box(53.03, 50, 55, 60), "the-first": box(53.01, 40, 55, 50)}
    result = east(way, 3.1, walls)
    assert (result.distance, jam_of(result)) == near((2.51, ("a", "the-first", (53.01, 50))))


def test_a_hull_carries_a_base_in_its_notch_without_running_into_itself():
    notched = sim.Base.of_hull(
        [(-2, -2), (2, -2), (2, 1), (1, 1), (1, -1), (-1, -1), (-1, 1), (-2, 1)]
    )
    result = sim.shove(table_of(a=notched.placed((50, 50)), b=coin(50, 50)), "a", 0, 3, is_fixed)
    assert (result.distance, moves_of(result)) == near((3, {"b": (2.5, 0)}))
    assert result.shifts[0].begins == near(0.5)


def test_a_base_that_is_dragged_into_the_landing_goes_on_through_it():
    """The hook's front prong is landed on, and its rear prong drags `b` from behind the landing."""
    parts = box(55.5, 50, 55.9, 52), box(54, 52, 55.9, 52.4), box(54, 50.6, 54.4, 52)
    bases = {"hook": sim.compound(parts, (55, 52)), "b": box(54.6, 50, 54.9, 51)}
    result = sim.push_clear(table_of(a=box(50, 49.5, 51, 50.5), **bases), "a", 0, 5, is_fixed)
    assert moves_of(result) == near({"b": (1.4, 0), "hook": (0.8, 0)})


def test_a_base_that_is_landed_on_squarely_does_not_leap_over_its_neighbour():
    table = table_of(a=sim.disc((50, 50), 2), b=coin(55.3, 50), c=coin(57.6, 50))
    result = sim.push_clear(table, "a", 0, 5, is_fixed, "centres")
    assert moves_of(result) == near({"b": (2.2, 0), "c": (0.9, 0)})


def test_a_base_is_pushed_by_the_one_that_touches_it_though_another_surrounds_it():
    """Both small ones lie in the corner of the big one's box, and only the first touches it."""
    x, y = sim.scatter((50, 50), 45, 2.1)
    table = table_of(
        a=sim.disc((50, 50), 2), c=sim.disc((x, y), 0.1), b=sim.disc((x + 0.2, y), 0.1)
    )
    shifts = sim.shove(table, "a", 0, 1, is_fixed).shifts
    assert {shift.id: shift.by for shift in shifts} == {"c": "a", "b": "c"}


def test_a_ploughed_base_that_wedges_between_two_posts_jams_where_it_ends():
    """It stops 0.8" short of the line between them, by a triangle of 3, 4 and 5."""
    table = table_of(a=coin(50, 50), b=coin(52, 50))
    table.add_terrain("posts", [coin(58, 50.6), coin(58, 49.4)], ["impassable"])
    push = sim.plough(table, "a", 0, 9, is_fixed)
    x, y = push.jam.contact
    assert (push.distance, x, abs(y - 50)) == near((6.2, 57.6, 0.3), 1e-4)


def test_bases_on_two_levels_give_way_to_a_tall_one_and_not_to_each_other():
    spans = {"a": sim.Span(0, 9), "low": sim.Span(0, 1), "high": sim.Span(2, 3)}
    table = table_of(None, spans, a=coin(50, 50), low=coin(55.3, 50), high=coin(55.6, 50))
    shifts = sim.push_clear(table, "a", 0, 5, is_fixed, "centres").shifts
    assert {shift.id: tuple(shift.move) for shift in shifts} == {
        "low": near((0.7, 0)),
        "high": near((0.4, 0)),
    }


@pytest.mark.parametrize("side", [1, -1])
def test_a_landing_that_jams_a_base_against_one_wall_names_that_wall(side):
    """The wall is 5.9" off, and must leave room for one base and a half."""
    table = table_of(a=coin(50, 50), b=coin(50 + 5.2 * side, 50))
    for name, x in (("near", 50 + 6 * side), ("far", 50 - 9 * side)):
        table.add_terrain(name, [box(x - 0.1, 40, x + 0.1, 60)], ["impassable"])
    push = sim.push_clear(table, "a", 90 - 90 * side, 5, is_fixed, "centres")
    assert (push.distance, push.jam.id, push.jam.against.id) == (near(4.4, 1e-5), "b", "near")


def test_a_landing_that_a_wall_stops_names_the_slider_and_not_a_base_that_it_parts():
    """The other base gives way along the wall, and ends touching it too."""
    table = table_of(a=coin(50, 50), b=coin(54.5, 50.8))
    table.add_terrain("wall", [box(55, 40, 57, 60)], ["impassable"])
    push = sim.push_clear(table, "a", 0, 5.3, is_fixed, "centres")
    assert (push.distance, push.jam.id, push.jam.against.id) == (near(4.5, 1e-5), "a", "wall")
