"""Where a model can get to, against a plain search written from the rules."""

import random
from itertools import product

import pytest

from basecontact.rules.log import events

from support.play import refusals
from support.warhammer_quest import (
    BOW,
    MISSES,
    SIXES,
    arena,
    at,
    attack,
    card,
    move,
    rolled,
    shoot,
    struck,
    wall,
)

WAYS = [way for way in product((-1, 0, 1), repeat=2) if any(way)]


def reach_by_the_rules(squares, start, movement):
    """Of a 1x1 monster that is not pinned. Rock is the only wall."""

    def is_parted(x, y, dx, dy):
        return "#" in (squares.get((x + dx, y)), squares.get((x, y + dy)))

    def steps(x, y):
        ways = [way for way in WAYS if not is_parted(x, y, *way)]
        if any(squares.get((x + dx, y + dy), ".").isupper() for dx, dy in ways):
            return
        for dx, dy in ways:
            flanks = squares.get((x + dx, y)), squares.get((x, y + dy))
            if squares.get((x + dx, y + dy)) == "." and (
                not (dx and dy) or {".", "m"} & set(flanks)
            ):
                yield x + dx, y + dy

    found = {start}
    for _ in range(movement):
        found |= {onward for square in found for onward in steps(*square)}
    return found


@pytest.mark.parametrize("seed", range(12))
def test_the_reach_on_a_random_board(seed):
    rng = random.Random(seed)
    others = rng.sample([*"ABnpq###ooo", *"." * 33], 44)
    kinds = ["m", ".", *others[:4], ".", ".", *others[4:]]  # so that it does not start pinned
    rows = ["".join(kinds[row * 6 : row * 6 + 6]) for row in range(8)]
    squares = {(x, 7 - y): kind for y, row in enumerate(rows) for x, kind in enumerate(row)}
    start, rock = (next(s for s, kind in squares.items() if kind == sought) for sought in "m#")
    expected = reach_by_the_rules(squares, start, 6)
    (shown,) = arena(" ".join(rows), move("m", list(rock)), m=card(M=6)).every(events.Outlined)
    assert {area.at for area in shown.areas} == expected


@pytest.mark.parametrize(
    ("picture", "to", "rest", "why"),
    [
        ("m.n", [2, 0], {}, "n is there"),
        ("m.", [2, 0], {}, "cannot stand"),
        ("...o m...", [2, 0], {"m": card(footprint="2x2")}, "it would cover [3, 1]"),
        (
            ".... m...",
            [2, 0],
            {"m": card(footprint="2x2"), "walls": wall(3, 0, "north")},
            "across a wall",
        ),
        (
            ".... m...",
            [2, 0],
            {"m": card("Fly", footprint="2x2"), "walls": wall(3, 0, "north")},
            "across a wall",
        ),
        ("m.....", [5, 0], {}, "needs 5 steps to reach [5, 0], and has 4"),
        ("..A.. m....", [4, 0], {}, "pinned by A at [1, 0]"),
        ("...A .... .m..", [0, 0], {"m": card(footprint="2x2")}, "pinned by A"),
        ("BA m.", [1, 0], {}, "pinned by A and B"),
    ],
)
def test_why_a_move_is_refused(picture, to, rest, why):
    assert why in refusals(arena(picture, move("m", to), **rest))[1]


def test_a_pinned_model_may_stay_where_it_is():
    assert refusals(arena("Am", move("m", [1, 0]))) == {}


def test_movement_is_shared_between_the_moves_of_a_turn():
    ruling = arena("m.....", move("m", [1, 0]), move("m", [5, 0]), move("m", [4, 0]))
    assert (list(refusals(ruling)), at(ruling, "m")) == ([2], (4, 0))


@pytest.mark.parametrize(
    ("first", "hero", "why"),
    [
        ([move("A", [1, 0])], card(at=[0, 0]), "only once, before moving"),
        ([], card(escape="-"), "no escape roll"),
    ],
)
def test_who_gets_no_roll_to_escape(first, hero, why):
    assert why in str(refusals(arena(".Am", *first, move("A", [0, 0]), A=hero)))


def test_a_warrior_who_has_escaped_is_not_pinned_again_that_turn():
    ruling = arena(".n... mA...", move("A", [2, 0], escape=6), move("A", [4, 0]))
    assert at(ruling, "A") == (4, 0)


def test_a_warrior_who_failed_to_escape_moves_once_nobody_pins_him():
    actions = move("A", [0, 0], escape=1), attack("B", "m", **SIXES), move("A", [0, 0])
    assert at(arena(".AmB", *actions, m=card(W=1)), "A") == (0, 0)


@pytest.mark.parametrize("ability", ["Fly", "Bounce", "Ethereal", "Never Pinned"])
def test_who_is_never_pinned(ability):
    assert at(arena("Am.", move("m", [2, 0]), m=card(ability)), "m") == (2, 0)


def test_a_rider_is_as_free_as_its_mount():
    rider = card("Rides (w)", weapons=[BOW])
    assert struck(arena("Aw", shoot("r", "A", **MISSES), r=rider, w=card("Fly"))) == ["A"]
    assert list(refusals(arena("Aw", shoot("r", "A"), r=rider))) == [1]


def test_only_the_four_sides_pin_on_that_reading():
    four = {"readings": {"diagonal-pin": "four"}}
    assert list(refusals(arena("Am.", move("m", [2, 0]), **four))) == [1]


@pytest.mark.parametrize(
    ("picture", "to", "steps"),
    [
        ("... ooo ... m..", [0, 3], None),
        ("... ... ooo ... m..", [0, 3], 1),
        ("...o... m..o...", [4, 0], 1),
    ],
)
def test_a_hop_is_as_long_as_the_model_is_in_that_direction(picture, to, steps):
    size = "1x2" if to[0] == 0 else "3x2"
    moves = arena(picture, move("m", to), m=card("Bounce", footprint=size)).every(events.Moved)
    assert [moved.distance for moved in moves] == ([steps] if steps else [])


def test_a_hop_needs_something_to_hop_over():
    assert list(refusals(arena("m..", move("m", [2, 0]), m=card("Bounce", M=1)))) == [1]


def test_a_bent_hop_does_not_leave_the_board():
    bent = {"readings": {"bounce-line": "bent", "walls-stop-movers": "none"}}
    assert list(refusals(arena("m..", move("m", [2, 0]), m=card("Bounce", M=1), **bent))) == [1]


@pytest.mark.parametrize(("option", "column"), [("not-fly", 0), ("all", 0), ("none", 1)])
def test_a_wall_on_an_edge_stops_an_ethereal_model(option, column):
    rest = {"walls": wall(0, 0, "east"), "readings": {"walls-stop-movers": option}}
    assert at(arena("m.", move("m", [1, 0]), m=card("Ethereal"), **rest), "m") == (column, 0)


def test_a_flyer_keeps_to_the_floor_when_walls_stop_it():
    rest = {"m": card("Fly"), "readings": {"walls-stop-movers": "all"}}
    assert at(arena("mon.", move("m", [3, 0]), **rest), "m") == (3, 0)


def test_a_move_is_by_the_most_direct_of_the_shortest_routes():
    (moved,) = arena("..... m.... .....", move("m", [4, 1])).every(events.Moved)
    assert (moved.path, moved.distance) == (tuple((x, 1) for x in range(5)), 4)


def test_a_fallen_warrior_does_not_keep_another_from_pinning():
    assert "pinned by B" in refusals(arena("... BmA", move("m", [1, 1]), A=card(health=0)))[1]


@pytest.mark.parametrize(("picture", "contact"), [("... .mA", (1.5, 0)), (".A. .m.", (1, 0.5))])
def test_a_pin_at_a_side_is_marked_in_the_middle_of_it(picture, contact):
    (touch,) = arena(picture, move("m", [0, 0])).every(events.Touched)
    assert touch.contact == contact


def test_a_model_at_the_edge_of_the_board_hops_away_from_it():
    rest = {"m": card("Bounce"), "readings": {"walls-stop-movers": "none"}}
    assert at(arena(".om", move("m", [0, 0]), **rest), "m") == (0, 0)


@pytest.mark.parametrize(("escape", "rolls"), [("1+", []), ("2+", ["escape"])])
def test_an_escape_that_cannot_fail_is_not_rolled(escape, rolls):
    assert (
        rolled(arena(".Am", move("A", [0, 0], escape="always 6"), A=card(escape=escape))) == rolls
    )


@pytest.mark.parametrize("picture", ["nA.m", ".A.m"])
def test_one_who_is_free_is_not_told_as_pinned_where_he_stops(picture):
    hero = card(escape="auto") if "n" in picture else card("Never Pinned")
    assert "pinned there" not in arena(picture, move("A", [2, 0]), A=hero).verdict
