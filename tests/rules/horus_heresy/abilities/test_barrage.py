import math

import pytest

from basecontact.rules.log import events

from support.horus_heresy import (
    HARMLESS,
    ON_TARGET,
    chosen,
    fire,
    gunner,
    landed,
    mistake,
    trooper,
)
from support.play import box, hits, refusals

RUIN = box("ruin", "impassable", 15, 20, 16, 28)
UNSEEN = {"terrain": [RUIN]}


def mortar(shots=1, size="Blast", **weapon):
    return {"type": f"Heavy {shots}, Barrage, {size}", **weapon}


@pytest.mark.parametrize(("situation", "drift"), [({}, 3), (UNSEEN, 7)])
def test_only_a_direct_shot_takes_off_its_skill(situation, drift):
    ruling = fire(dice={"scatter": "north", "scatter-distance": 7}, weapon=mortar(), **situation)
    assert landed(ruling) == [(24, 24 + drift)]


def test_a_hit_stays_put_when_unseen_and_says_that_the_wall_has_no_height():
    ruling = fire(dice=ON_TARGET | HARMLESS, weapon=mortar(), **UNSEEN)
    assert hits(ruling) == {"target": [5]}
    assert any("nothing is seen over it" in told for told in ruling.assumptions)


@pytest.mark.parametrize(
    ("reach", "situation", "is_legal"),
    [
        ("20-48", {}, True),
        ("12.99-48", UNSEEN, True),  # the base is 13" away, and the hole at least 13.125"
        ("13-48", UNSEEN, False),
        ("13.125", UNSEEN, True),
        ("13.12", UNSEEN, False),
        ("6-13.12", {}, False),
    ],
)
def test_the_minimum_range_binds_only_when_unseen(reach, situation, is_legal):
    dice = {"scatter": "always hit"} | HARMLESS
    assert bool(hits(fire(dice=dice, weapon=mortar(range=reach), **situation))) == is_legal


def test_a_barrage_with_no_size_is_three_inches_and_says_so():
    others = trooper("in", 25.99), trooper("out", 22)
    ruling = fire(*others, dice=ON_TARGET | HARMLESS, weapon={"type": "Heavy 1, Barrage"})
    assert set(hits(ruling)) == {"target", "in"}
    assert any('3" across' in told for told in ruling.assumptions)


def test_arrows_walk_off_the_first_marker_and_not_the_last():
    dice = {"scatter": ["north", "east", "east", "south"], "scatter-distance": 8} | HARMLESS
    ruling = fire(dice=dice, weapon=mortar(4))
    assert landed(ruling) == [(24, 28), (27, 28), (27, 28), (24, 25)]
    assert hits(ruling) == {"target": [5]}


@pytest.mark.parametrize("distances", [{}, {"scatter-distance": 7}])
def test_a_leading_hit_may_list_its_distance(distances):
    ruling = fire(dice={"scatter": ["hit", "east"]} | distances | HARMLESS, weapon=mortar(2))
    assert landed(ruling) == [(24, 24), (27, 24)]


def test_markers_of_two_sizes_lie_rim_to_rim():
    big = {"id": "big", "range": 36, "S": 6, **mortar(size="Large Blast")}
    firer = {"weapons": [gunner(**mortar())["weapons"][0], big]}
    dice, action = {"scatter": ["hit", "east"]} | HARMLESS, {"with": ["gun", "big"]}
    assert landed(fire(dice=dice, firer=firer, action=action)) == [(24, 24), (28, 24)]


def battery(x, y, **rest):
    """The second gun has BS 1. Gives how far north marker 1 lands, on a 7."""
    second = gunner("second", y, x, **mortar()) | {"stats": {"BS": 1}}
    dice = {"scatter": ["north", "north"], "scatter-distance": 7}
    action = {"by": "battery", **rest}
    return landed(fire(second, dice=dice, weapon=mortar(), action=action))[0][1] - 24


def test_the_nearest_weapon_leads_and_the_attacker_breaks_a_tie():
    assert (battery(24, 10.1), battery(24, 9.9), battery(24, 10)) == (6, 3, 3)
    assert battery(24, 10, choices={"lead": "second"}) == 6


def test_only_the_first_marker_is_rerolled():
    dice = {"scatter": ["north", "hit", "north"], "scatter-distance": 12} | HARMLESS
    ruling = fire(dice=dice, weapon=mortar(2, "Blast, Twin-linked"))
    assert landed(ruling) == [(24, 24), (24, 27)]


TWO_HITS = {"scatter": ["hit", "hit"]} | HARMLESS
HUDDLE = [trooper(f"h{n}", 28, y) for n, y in enumerate((23, 24, 25))]


def test_an_unscripted_hit_goes_where_it_covers_the_most_and_says_so():
    ruling = fire(*HUDDLE, dice=TWO_HITS, weapon=mortar(2))
    assert set(hits(ruling)) == {"target", "h0", "h1", "h2"}
    assert [scripted for _, scripted in chosen(ruling, "place")] == [False]


def test_an_unscripted_hit_keeps_off_friends():
    friends = trooper("a", 26.3, 25, side="red"), trooper("b", 26.3, 23, side="red")
    assert hits(fire(*HUDDLE, *friends, dice=TWO_HITS, weapon=mortar(2))) == {"target": [5, 5]}


def test_a_hit_may_touch_any_earlier_marker():
    dice, action = {"scatter": ["hit", "east", "hit"]} | HARMLESS, {"choices": {"place": [30, 24]}}
    assert landed(fire(dice=dice, weapon=mortar(3), action=action))[2] == (30, 24)


@pytest.mark.parametrize(
    ("place", "fault"), [([27.1, 24], '0.1" from touching'), ([24, 26], "a friend, pal")]
)
def test_a_scripted_place_must_be_legal(place, fault):
    pal, action = trooper("pal", 24, 27.5, side="red"), {"choices": {"place": place}}
    assert fault in mistake(pal, dice=TWO_HITS, weapon=mortar(2), action=action).message


def test_a_hit_with_nowhere_to_go_is_lost():
    dice = {"scatter": ["north", "hit"], "scatter-distance": 12}
    ruling = fire(dice=dice, weapon=mortar(2), table={"height": 26})
    assert (hits(ruling), landed(ruling)) == ({}, [(24, 32)])


def clover(*others, strikes, dice=ON_TARGET, turn=0, kind="Apocalyptic Barrage", **rest):
    weapon = {"type": f"Heavy {len(strikes) or 1}, {kind}"}
    action = {} if turn is None else {"choices": {"rotation": turn}}
    dice = dice | ({"strike": strikes} if strikes else {}) | HARMLESS
    return fire(*others, dice=dice, weapon=weapon, action=action, **rest)


CORNERS = {"nw": (20, 28), "ne": (28, 28), "se": (28, 20), "sw": (20, 20)}
ROUND_ABOUT = [trooper(name, *at) for name, at in CORNERS.items()]


@pytest.mark.parametrize(
    ("face", "struck"), [(1, "target"), (2, "nw"), (3, "ne"), (4, "se"), (5, "sw"), (6, "target")]
)
def test_each_die_strikes_its_own_circle(face, struck):
    ruling = clover(*ROUND_ABOUT, strikes=[face])
    assert hits(ruling) == {struck: [5]}
    assert any("approximate" in told for told in ruling.assumptions)


def test_a_circle_can_be_struck_twice():
    assert hits(clover(*ROUND_ABOUT, strikes=[3, 3, 1])) == {"ne": [5, 5], "target": [5]}


def test_the_clover_keeps_its_rotation_as_it_scatters():
    dice = {"scatter": "north", "scatter-distance": 12}
    assert landed(clover(strikes=[3], dice=dice, turn=90)) == [(24, 32), (21.5, 34.5)]


def test_an_unscripted_clover_turns_to_cover_enemies_and_to_spare_friends():
    def covered(ruling):
        (aimed,) = (e.template for e in ruling.every(events.MarkerPlaced) if e.aiming)
        return any(math.dist(circle.at, (30.3, 24)) < 3 for circle in aimed.circles)

    assert covered(clover(trooper("far", 30.3), strikes=[1], turn=None))
    friend = trooper("friend", 28, 28, side="red")
    assert refusals(clover(friend, strikes=[1], turn=None)) == {}
    assert "covers friend" in refusals(clover(friend, strikes=[], dice={}))[1]


@pytest.mark.parametrize(("height", "struck"), [(25.1, {"target": [5]}), (24.9, {})])
def test_only_the_clovers_centre_must_stay_on_the_table(height, struck):
    dice = {"scatter": "north", "scatter-distance": 5, "strike": "always 1"}
    assert hits(clover(strikes=[], dice=dice, table={"height": height})) == struck


def test_a_scenario_can_replace_the_clover():
    assume = {"clover": {"diameter": 3, "circles": {3: [6, 0]}}}
    others = trooper("in", 31.99), trooper("out", 28)
    assert hits(clover(*others, strikes=[3], assume=assume)) == {"in": [5]}


def test_the_clover_rolls_its_shots_and_warns_of_another_number():
    assert "(6) on gun" in clover(strikes=[1], kind="Apocalyptic Barrage (6)").warnings[0]
    assert clover(strikes=[1, 1], kind="Apocalyptic Barrage (2)").warnings == []


@pytest.mark.parametrize(("size", "apart"), [("Blast", 3), ("Large Blast", 4)])
def test_the_attacker_breaks_a_tie_between_guns_of_equal_skill(size, apart):
    second = gunner("second", 10, 24, **mortar(size=size, S=6))
    action = {"by": "battery", "choices": {"lead": "second"}}
    dice = {"scatter": ["hit", "east"]} | HARMLESS
    ruling = fire(second, dice=dice, weapon=mortar(), action=action)
    assert (hits(ruling), landed(ruling)) == ({"target": [6]}, [(24, 24), (24 + apart, 24)])


@pytest.mark.parametrize(("skill", "is_asked"), [(4, False), (3, True)])
def test_there_is_no_lead_to_choose_between_guns_that_are_alike(skill, is_asked):
    second = gunner("second", 10, 24, **mortar()) | {"stats": {"BS": skill}}
    dice = {"scatter": ["hit", "east"]} | HARMLESS
    ruling = fire(second, dice=dice, weapon=mortar(), action={"by": "battery"})
    assert chosen(ruling, "lead") == [("gunner", False)] * is_asked
    assert ("barrage-lead-tie" in ruling.to_dict()["readings"]) == is_asked


def test_a_leading_hit_that_is_rerolled_may_list_its_distance():
    dice = {"scatter": ["hit", "north", "east"], "scatter-distance": [2, 7]}
    firer, action = {"abilities": "Re-roll Hits"}, {"choices": {"reroll": True}}
    assert landed(fire(dice=dice, weapon=mortar(2), firer=firer, action=action)) == [
        (24, 27),
        (27, 27),
    ]


def test_a_marker_that_leaves_the_table_is_none_to_touch():
    """Marker 2 is lost at (24, 27), and the place touches only that."""
    dice, action = {"scatter": ["hit", "north", "hit"]}, {"choices": {"place": [27, 26]}}
    found = mistake(dice=dice, weapon=mortar(3), action=action, table={"height": 26.5})
    assert "from touching" in found.message


@pytest.mark.parametrize(("place", "is_legal"), [([27, 24], True), ([26, 24], False)])
def test_under_one_reading_a_scripted_place_is_rim_to_rim(place, is_legal):
    setting = {"dice": TWO_HITS, "weapon": mortar(2), "action": {"choices": {"place": place}}}
    assert landed(fire(**setting))[1] == tuple(place)
    setting["readings"] = {"barrage-hit-placement": "rim"}
    assert hits(fire(**setting)) if is_legal else '1" from' in mistake(**setting).message


def test_an_unscripted_hit_reaches_out_from_a_later_marker():
    """From marker 2, at (27, 24), a marker covers centres out to x 32."""
    far = trooper("a", 31.8, 23.5), trooper("b", 31.8, 24.5)
    ruling = fire(*far, dice={"scatter": ["hit", "east", "hit"]} | HARMLESS, weapon=mortar(3))
    assert set(hits(ruling)) == {"target", "a", "b"}


@pytest.mark.parametrize("option", ["friend", "exempt"])
def test_an_unscripted_hit_keeps_off_the_firer_unless_that_is_exempt(option):
    """No marker covers both of those beside the firer without covering it too."""
    beside, readings = (
        (trooper("a", 10, 25.9), trooper("b", 10, 22.1)),
        {"firer-under-marker": option},
    )
    ruling = fire(
        *beside, dice=TWO_HITS, weapon=mortar(2), target={"at": [12.5, 24]}, readings=readings
    )
    assert ("gunner" in hits(ruling)) == (option == "exempt")


def test_of_equally_near_guns_one_that_sees_leads_and_then_the_best_shot():
    second = gunner("second", 10, 24, **mortar())
    dice = {"scatter": ["north", "north"], "scatter-distance": 7}
    setting = {"dice": dice, "weapon": mortar(), "action": {"by": "battery"}}
    assert landed(fire(second | {"stats": {"BS": 5}}, **setting))[0] == (24, 26)
    assert landed(fire(second | {"stats": {"BS": 1}}, **setting, **UNSEEN))[0] == (24, 30)


def test_a_leading_hit_lists_no_distance_for_the_arrows_that_follow():
    dice = {"scatter": ["hit", "north", "east"], "scatter-distance": [7]}
    firer, action = {"abilities": "Re-roll Hits"}, {"choices": {"reroll": True}}

    assert landed(fire(dice=dice, weapon=mortar(2), firer=firer, action=action))[0] == (24, 27)


def test_two_clover_weapons_scatter_apart():
    weapon = {"type": "Heavy 1, Apocalyptic Barrage"}
    dice = {"scatter": ["hit", "north"], "scatter-distance": 12, "strike": [1, 1]} | HARMLESS
    ruling = fire(
        gunner("second", 26, **weapon), dice=dice, weapon=weapon, action={"by": "battery"}
    )
    assert (landed(ruling), hits(ruling)) == (
        [(24, 24), (24, 24), (24, 32), (24, 32)],
        {"target": [5]},
    )


def test_a_clover_is_a_clover_even_with_barrage_beside_it():
    assert hits(clover(*ROUND_ABOUT, strikes=[2], kind="Barrage, Apocalyptic Barrage")) == {
        "nw": [5]
    }


def test_a_clover_that_may_turn_keeps_its_centre_and_one_that_may_not_slides():
    """Circle 3 reaches a centre 3" from (26.5, 26.5), and the friend is 2.83" from that."""
    friend = trooper("friend", 28.5, 28.5, side="red")
    assert landed(clover(friend, strikes=[1], turn=None))[0] == (24, 24)
    x, y = landed(clover(friend, strikes=[1], turn=0))[0]
    assert math.dist((x + 2.5, y + 2.5), (28.5, 28.5)) >= 3
    assert landed(clover(friend, strikes=[1], turn=45))[0] == (24, 24)


def test_a_clover_is_refused_if_every_rotation_covers_a_friend():
    assert (
        "covers friend"
        in refusals(clover(trooper("friend", 26, side="red"), strikes=[], dice={}, turn=None))[1]
    )


def test_a_lead_may_be_scripted_between_guns_that_are_alike():
    action, dice = (
        {"by": "battery", "choices": {"lead": "second"}},
        {"scatter": ["hit", "east"]} | HARMLESS,
    )
    ruling = fire(gunner("second", 10, 24, **mortar()), dice=dice, weapon=mortar(), action=action)
    assert chosen(ruling, "lead") == [("second", True)]
