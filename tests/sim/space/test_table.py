"""What a table holds, and what it answers."""

import gc
import math
import weakref

import pytest

from basecontact import sim
from basecontact.sim.space.shutdown import keep_spaces

from support.oracle import (
    anything,
    box,
    coin,
    is_terrain,
    near,
    table_of,
)


def ids(things):
    return [thing.id for thing in things]


def at(table, *point):
    return ids(table.near(sim.disc(point), 0))


@pytest.mark.parametrize(
    ("point", "edge", "room", "nearest"),
    [
        ((29, 30), "east", 0.5, (30, 30)),
        ((20, 58), "north", 1.5, (20, 60)),
        ((10.25, 30), "west", -0.25, (10, 30)),
        ((20, 21), "south", 0.5, (20, 20)),
    ],
)
def test_each_edge_of_a_table_that_is_off_the_origin(point, edge, room, nearest):
    table, base = sim.Table(20, 40, (10, 20)), coin(*point)
    found, (start, end) = table.inside_by(base)
    assert (found, end, math.dist(start, point)) == near((room, nearest, 0.5))
    ((thing, apart),) = table.within(base, 2, anything)
    assert (thing.id, thing.kind, apart.gap) == near(
        (f"the {edge} edge of the table", "edge", room)
    )


def test_things_near_a_piece_come_by_id_with_or_without_the_bases():
    table = table_of({"rock": coin(52, 50)}, m10=coin(50, 52), m9=coin(48, 50), far=coin(50, 47))
    probe = coin(50, 50)
    assert ids(table.near(probe, 1)) == ["m9", "m10", "rock"]
    assert ids(table.near(probe, 1 - 5e-7, bases=False)) == ["rock"]
    assert table.bases_near(probe, 1 - 5e-7) == {"m9", "m10"}
    assert [(t.id, a.gap) for t, a in table.within(probe, 1, sim.is_base)] == [
        ("m9", 1),
        ("m10", 1),
    ]
    assert table.within(sim.disc((50.3, 50.3), 0.5), 0.7, anything) == []


def test_a_curve_is_found_by_its_whole_box():
    table = table_of(oval=sim.Base("oval", 2, 8).placed((50, 50), 30))
    reach = math.hypot(4 * math.cos(math.radians(30)), 0.5)
    assert at(table, 50 + reach - 0.001, 51.8) == at(table, 50 - reach + 0.001, 48.2) == ["oval"]


@pytest.mark.parametrize(
    ("gap", "typed", "moved"),
    [
        (-0.01, True, True),
        (5e-7, True, True),
        (2e-6, True, False),
        (0.02, True, False),
        (0.02001, False, False),
    ],
)
def test_typed_contact_lasts_through_a_turn_but_not_a_move(gap, typed, moved):
    table = table_of(a=coin(50, 50), b=coin(51 + gap, 50), c=coin(60, 60))
    table.move("c", coin(60, 61))
    table.turn("b", coin(51 + gap, 50))
    assert table.touching("a") == ["b"] * typed
    table.move("b", coin(51 + gap, 50))
    assert table.in_contact("a", "b") == table.in_contact("b", "a") == moved
    assert table.fork().in_contact("a", "b") == moved


def test_those_in_contact_come_by_id():
    table = table_of({"rock": coin(50, 51)}, a=coin(50, 50), m10=coin(51, 50), m9=coin(49, 50))
    assert table.touching("a") == ["m9", "m10"]


def test_a_gap_goes_through_the_air_between_the_levels_that_bases_stand_on():
    spans = {"a": sim.Span(1, 2), "b": sim.Span(5, 9)}
    table = table_of(None, spans, a=coin(50, 50), b=coin(54, 50))
    assert table.gap("a", "b").gap == near(5)
    table.move("b", coin(50, 50))
    assert (table.gap("b", "a").gap, table.touching("a")) == (near(4), [])


@pytest.mark.parametrize(
    ("span", "is_level"),
    [
        ((0, 1), False),
        ((0, 1 + 5e-7), False),
        ((0, 1.00001), True),
        ((2.9, 9), True),
        ((3, 9), False),
        ((), True),
    ],
)
def test_only_things_at_a_model_s_heights_are_level_with_it(span, is_level):
    table = table_of(None, {"a": sim.Span(1, 3), "b": sim.Span(*span)}, a=coin(5, 5), b=coin(9, 9))
    assert table.level_with("a")(table["b"]) == is_level
    assert table.level_with("a", sim.is_base)(table["b"]) == is_level
    assert not table.level_with("a", is_terrain)(table["b"])
    assert not table.level_with("a")(table["a"])


def test_a_span_is_from_the_ground_up_unless_given():
    assert sim.Span() == (0, math.inf)


@pytest.mark.parametrize(("x", "is_under"), [(3, True), (4, True), (4.01, False)])
def test_terrain_is_under_a_base_whose_centre_is_in_it(x, is_under):
    pieces = (box(0, 0, 4, 4),)
    assert sim.Thing("wood", "terrain", pieces).is_under(coin(x, 2)) == is_under
    assert not sim.Thing("tank", "base", pieces).is_under(coin(x, 2))


def test_a_template_lists_bases_within_an_inch_by_their_centres_distance():
    bases = {"big": sim.disc((54, 50), 3), "m10": coin(50, 52), "m9": coin(48, 50)}
    bases |= {"near": coin(50, 47.01), "far": coin(47, 50), "corner": coin(52.5, 52.5)}
    found = table_of({"rock": coin(50, 50)}, **bases).covered_by(sim.Circle((50, 50), 3))
    gaps = [("m9", 0), ("m10", 0), ("near", 0.99), ("big", -0.5)]
    assert [(each.id, each.apart.gap) for each in found] == near(gaps)


def test_a_fork_changes_alone():
    table = table_of({"a": coin(5, 5), "tree": coin(5, 9)}, a=coin(2, 2), b=coin(9, 2))
    fork = table.fork()
    fork.move("a", coin(7, 7))
    fork.move("a", coin(8, 8))
    fork.remove_terrain("a")
    places = [(2, 2), (5, 5), (7, 7), (8, 8), (9, 2), (5, 9)]
    for each in (fork, fork.fork()):
        assert [at(each, *place) for place in places] == [[], [], [], ["a"], ["b"], ["tree"]]
    assert [at(table, *place) for place in places] == [["a"], ["a"], [], [], ["b"], ["tree"]]
    assert (table["a"].outline, fork["a"].outline) == (coin(2, 2), coin(8, 8))
    assert ids(fork.near(sim.disc((5, 5), 4), 0, bases=False)) == ["tree"]


def test_a_template_on_a_fork_sees_what_has_come_and_gone():
    table, marker = table_of(a=coin(50, 50)), sim.Circle((50, 50), 3)
    same, fewer, more = table.fork(), table.fork(), table.fork()
    fewer.remove("a")
    more.place("b", coin(51, 50))
    same.covered_by(marker).clear()
    assert [ids(each.covered_by(marker)) for each in (same, fewer, more)] == [["a"], [], ["a", "b"]]


def test_what_is_removed_is_gone_in_every_piece():
    ell = ((40, 40), (60, 40), (60, 50), (50, 50), (50, 60), (40, 60))
    table = table_of({"ell": ell}, a=coin(5, 5))
    table.add_terrain("wood", [coin(9, 9)], ["difficult"])
    table.remove_terrain("ell")
    table.remove("a")
    (left,) = table.near(box(2, 2, 70, 70), 0)
    assert (left.id, left.traits) == ("wood", {"difficult"})
    with pytest.raises(KeyError):
        table["a"]


@pytest.mark.parametrize(("moved", "touches"), [("far", True), ("b", False)])
def test_joined_bases_are_one_body_as_tall_as_all_and_moved_if_any_has(moved, touches):
    spans = {"a": sim.Span(0, 2), "b": sim.Span(1, 3)}
    table = table_of(None, spans, a=coin(5, 5), b=coin(7, 6), c=coin(3.99, 5), far=coin(20, 20))
    table.move(moved, table[moved].outline)
    joined = table.joined("unit", ["a", "b"])
    assert (joined["unit"].outline.centre, joined["unit"].span) == ((6, 5.5), (0, 3))
    assert (at(joined, 7, 6), at(table, 7, 6)) == (["unit"], ["b"])
    assert joined.in_contact("unit", "c") == touches


def test_a_block_with_a_short_rank_is_two_rectangles():
    table, base = sim.Table(100, 100), sim.Base("rectangle", 0.8, 0.8)
    for number, at in enumerate(sim.Ranks(23, 5, base).places((50, 50), 33)):
        table.place(str(number), base.placed(at, 33))
    body = table.joined("block", [str(number) for number in range(23)])["block"].outline
    assert [len(part.corners) for part in body.parts] == [4, 4]
    assert body.area == pytest.approx(23 * 0.64)


def test_a_space_that_is_kept_for_shutdown_is_never_freed():
    table = sim.Table(9, 9)
    space = weakref.ref(table.space)
    keep_spaces()
    del table
    gc.collect()
    assert space() is not None


def test_a_piece_cannot_stand_on_two_tables():
    piece, one, other = sim.disc((5, 5), 1), sim.Table(10, 10), sim.Table(10, 10)
    one.place("a", piece)
    with pytest.raises(ValueError, match="already stands"):
        other.place("a", piece)
