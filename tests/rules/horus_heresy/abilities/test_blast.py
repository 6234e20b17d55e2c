import pytest

from basecontact.rules.log import events

from support.horus_heresy import (
    HARMLESS,
    ON_TARGET,
    TANK,
    blast,
    chosen,
    fire,
    gunner,
    health,
    landed,
    mistake,
    refused_by,
    trooper,
)
from support.play import box, calls, hits, needed, refusals, removed


@pytest.mark.parametrize(
    ("keyword", "diameter"),
    [
        ("Blast", 3),
        ('Large Blast (5")', 5),
        ('Large (5") Blast', 5),
        ("massive blast", 7),
        ("Apocalyptic Blast (10\u201d)", 10),
    ],
)
def test_the_four_sizes_are_diameters(keyword, diameter):
    reach = diameter / 2 + 0.5
    others = trooper("in", 24 + reach - 0.01), trooper("tangent", 24, 24 + reach)
    ruling = fire(*others, dice=ON_TARGET | HARMLESS, weapon={"type": f"Heavy 1, {keyword}"})
    assert hits(ruling) == {"target": [5], "in": [5]}
    assert calls(ruling, "covered")["in"].margin == pytest.approx(0.01)
    assert calls(ruling, "covered")["in"].close


@pytest.mark.parametrize(("rolled", "drift"), [(2, 0), (4, 0), (5, 1), (12, 8)])
def test_an_arrow_moves_it_by_the_roll_less_skill(rolled, drift):
    ruling = fire(dice={"scatter": "north", "scatter-distance": rolled} | HARMLESS)
    assert [moved.template.at for moved in ruling.every(events.MarkerMoved)] == (
        [(24, 24 + drift)] if drift else []
    )


@pytest.mark.parametrize(("height", "struck"), [(25, {"target": [5]}), (24.99, {})])
def test_a_hole_off_the_table_loses_the_shot(height, struck):
    dice = {"scatter": "north", "scatter-distance": 5} | HARMLESS
    assert hits(fire(dice=dice, table={"height": height})) == struck


@pytest.mark.parametrize(
    ("situation", "reason"),
    [
        ({"action": {"aim": [24.38, 24]}}, "wholly on"),
        ({"action": {"aim": [24.3, 24]}, "readings": {"aim-point": "centre"}}, "centred"),
        ({"weapon": {"range": 13.12}}, "beyond the range"),
        ({"weapon": {"range": "14-48"}}, "minimum range"),
        ({"target": {"side": "red"}}, "not an enemy"),
        ({"target": {"at": [11.6, 24]}}, "covers gunner"),
        ({"action": {"visible": False}}, "cannot see"),
        ({"terrain": [box("ruin", "impassable", 15, 23, 16, 25)]}, "cannot see"),
    ],
)
def test_illegal_aims_are_refused(situation, reason):
    ruling = fire(**situation)
    assert reason in refusals(ruling)[1]
    assert ruling.every(events.Refused)[0].rule == "blast"


@pytest.mark.parametrize(
    "situation",
    [
        {"action": {"aim": [24.375, 24]}},
        {"weapon": {"range": 13.5}},
        {"terrain": [box("wall", "wall", 15, 23, 16, 25)]},
        {"terrain": [box("ruin", "impassable", 15, 23, 16, 25)], "action": {"visible": True}},
    ],
)
def test_aims_that_are_just_legal(situation):
    assert hits(fire(dice=ON_TARGET | HARMLESS, **situation)) == {"target": [5]}


def test_a_friend_may_be_scattered_onto_but_not_aimed_over():
    assert "covers friend" in refusals(fire(trooper("friend", 25.6, side="red")))[1]
    dice = {"scatter": "east", "scatter-distance": 7} | HARMLESS
    assert hits(fire(trooper("friend", 26, side="red"), dice=dice)) == {"friend": [5]}


@pytest.mark.parametrize("distances", [[3, 12, 3], [3, 12], [12], 12])
def test_each_shot_scatters_and_a_hit_needs_no_distance(distances):
    dice = {"scatter": ["hit", "north", "hit"], "scatter-distance": distances, "wound": "always 6"}
    ruling = fire(trooper("other", 24, 32), dice=dice, weapon={"type": "Heavy 3, Blast", "AP": 1})
    assert hits(ruling) == {"target": [5, 5], "other": [5]}


def test_a_unit_fires_with_all_who_can():
    second, short = gunner("second", 26), gunner("short", 22, range=6)
    ruling = fire(
        second, short, dice={"scatter": ["hit", "hit"]} | HARMLESS, action={"by": "battery"}
    )
    assert hits(ruling) == {"target": [5, 5]}
    assert any("short holds its fire" in step.said.caption for step in ruling.steps)


def test_a_refusal_says_when_no_other_aim_would_do():
    assert "No other aim" in refusals(fire(weapon={"range": 13}))[1]
    assert "No other" not in refusals(fire(weapon={"range": 13.4}, action={"aim": [24, 24]}))[1]


@pytest.mark.parametrize("limit", ["pinned", "shaken", "stunned", "snap-shots"])
@pytest.mark.parametrize("marker", ["Blast", "Barrage", "Apocalyptic Barrage"])
def test_a_marker_cannot_be_a_snap_shot(limit, marker):
    ruling = fire(weapon={"type": f"Ordnance 1, {marker}"}, firer={"status": limit})
    assert refused_by(ruling) == ["blast-no-snap-shots"]


REROLLS = {"abilities": "Re-roll Hits"}


@pytest.mark.parametrize("by", [{"firer": REROLLS}, {"weapon": blast("Twin-linked")}])
def test_a_reroll_replaces_all_three_dice(by):
    ruling = fire(dice={"scatter": ["north", "east"], "scatter-distance": [12, 5]} | HARMLESS, **by)
    assert landed(ruling) == [(25, 24)]
    assert chosen(ruling, "reroll") == [("true", False)]


def test_a_reroll_is_optional_and_is_not_taken_for_nothing():
    dice, kept = {"scatter": "north", "scatter-distance": 12}, {"choices": {"reroll": False}}
    assert landed(fire(dice=dice, firer=REROLLS, action=kept)) == [(24, 32)]
    nudged = fire(dice=dice | {"scatter-distance": 5} | HARMLESS, firer=REROLLS)
    assert chosen(nudged, "reroll") == [("false", False)]


@pytest.mark.parametrize("distances", [[7, 12], [12]])
def test_only_a_general_reroll_may_throw_away_a_hit(distances):
    dice = {"scatter": ["hit", "north"], "scatter-distance": distances}
    assert landed(fire(dice=dice, firer=REROLLS, action={"choices": {"reroll": True}})) == [
        (24, 32)
    ]
    assert chosen(fire(dice=ON_TARGET | HARMLESS, weapon=blast("Twin-linked")), "reroll") == []


def test_a_reroll_of_ones_does_not_reach_the_scatter():
    dice = {"scatter": "north", "scatter-distance": 12}
    ruling = fire(dice=dice, firer={"abilities": "Re-roll Hits (1)"})
    assert landed(ruling) == [(24, 32)]
    assert ruling.warnings == []


MEGA = {"S": "10/8/6", "AP": "2/3/4", "type": "Heavy 1, Apocalyptic Mega-blast"}


@pytest.mark.parametrize(
    ("near_edge", "strengths"),
    [(2.49, [10]), (2.5, [8]), (3.49, [8]), (3.5, [6]), (4.99, [6]), (5, None)],
)
def test_a_mega_blast_hits_once_with_the_best_zone_overlapped(near_edge, strengths):
    ruling = fire(trooper("other", 24.5 + near_edge), dice=ON_TARGET | HARMLESS, weapon=MEGA)
    assert hits(ruling).get("other") == strengths


def test_each_zone_is_a_pool_with_its_own_ap():
    others = trooper("middle", 27.5, unit="squad"), trooper("outer", 29, unit="squad")
    dice, target = ON_TARGET | {"wound": "always 6", "save": 3}, {"unit": "squad"}
    ruling = fire(*others, dice=dice, weapon=MEGA, target=target)
    assert removed(ruling) == {"target", "middle"}
    assert [name for name, _ in chosen(ruling, "pool")] == ["inner S10 AP2", "middle S8 AP3"]
    outer_first = {"choices": {"pool": ["outer S6 AP4", "middle S8 AP3"]}}
    ruling = fire(*others, dice=dice | {"save": 2}, weapon=MEGA, target=target, action=outer_first)
    assert removed(ruling) == {"target", "middle", "outer"}


def test_zones_with_equal_values_still_pool_apart():
    weapon, other = MEGA | {"S": 8, "AP": 1}, trooper("outer", 29, unit="squad")
    ruling = fire(
        other, dice=ON_TARGET | {"wound": [6, 6]}, weapon=weapon, target={"unit": "squad"}
    )
    assert chosen(ruling, "pool") == [("inner S8 AP1", False)]


@pytest.mark.parametrize(("rolled", "struck", "left"), [(1, {}, 0), (2, {"target": [5]}, 1)])
def test_gets_hot_cancels_the_shot_and_wounds_the_firer(rolled, struck, left):
    dice = {"gets-hot": rolled} | (ON_TARGET | HARMLESS if struck else {})
    ruling = fire(dice=dice, weapon=blast("Gets Hot", AP=3))
    assert (hits(ruling), health(ruling, "gunner")) == (struck, left)


def test_an_overheated_firer_has_armour_but_no_cover_and_its_other_shots_land():
    wood = box("wood", "cover", 8, 22, 12, 26, cover="2+")
    dice = {"gets-hot": [1, 4], "save": 2} | ON_TARGET | HARMLESS
    ruling = fire(dice=dice, weapon={"type": "Heavy 2, Blast, Gets Hot"}, terrain=[wood])
    assert (needed(ruling, "save"), removed(ruling)) == (["3+"], {"gunner"})
    assert hits(ruling) == {"target": [5]}


@pytest.mark.parametrize(("second", "left"), [(2, 3), (3, 4)])
def test_an_overheated_vehicle_is_glanced_on_a_one_or_two(second, left):
    ruling = fire(dice={"gets-hot": [1, second]}, weapon=blast("Gets Hot"), firer=TANK)
    assert health(ruling, "gunner") == left


CRAWLS = blast("Crawling Fire")
NORTH_BY_THREE = {"scatter": "north", "scatter-distance": 7}


@pytest.mark.parametrize(("away", "struck"), [(3.97, True), (4.01, False)])
def test_crawling_fire_reaches_two_inches_further(away, struck):
    dice = {"scatter": "north", "scatter-distance": 12} | HARMLESS
    ruling = fire(trooper("other", 24 + away, 32), dice=dice, weapon=CRAWLS)
    assert ("other" in hits(ruling)) == struck


def test_crawling_fire_keeps_off_friends_and_can_be_scripted():
    friends = [trooper(f"f{x}", x, 25.2, side="red") for x in (22.2, 25.8)]
    dice = NORTH_BY_THREE | HARMLESS
    assert hits(fire(*friends, dice=dice, weapon=CRAWLS)) == {}
    assert hits(fire(dice=dice, weapon=CRAWLS, action={"choices": {"crawl": "stay"}})) == {}
    moved = fire(dice=dice, weapon=CRAWLS, action={"choices": {"crawl": [24, 25]}})
    assert (landed(moved), hits(moved)) == ([(24, 25)], {"target": [5]})


@pytest.mark.parametrize(("to", "fault"), [([24, 24.9], '2.1" from'), ([25, 27], "no more models")])
def test_a_crawl_that_is_not_allowed_is_a_mistake(to, fault):
    found = mistake(dice=NORTH_BY_THREE, weapon=CRAWLS, action={"choices": {"crawl": to}})
    assert fault in found.message
    assert found.field == "actions[1].choices.crawl"


def test_crawling_fire_may_stay_on_a_friend_that_it_landed_on():
    friend = trooper("friend", 24, 26.5, side="red")
    ruling = fire(friend, dice=NORTH_BY_THREE | HARMLESS, weapon=CRAWLS)
    assert set(hits(ruling)) == {"target", "friend"}


@pytest.mark.parametrize(
    ("others", "table", "is_rerolled"),
    [
        ([trooper("other", 24, 32)], {}, False),
        ([trooper("other", 24, 32), trooper("pal", 25, 32, "red")], {}, True),
        ([trooper("a", 24, 32), trooper("b", 23, 32), trooper("pal", 25, 32, "red")], {}, False),
        (
            [
                trooper(f"m{n}", 24 + n % 2, 32 + n // 2, side)
                for n, side in enumerate(["red", "blue"] * 2)
            ],
            {},
            True,
        ),
        ([trooper("other", 24, 31)], {"height": 31.9}, True),
        ([trooper("other", 24, 31)], {"height": 32}, False),
    ],
)
def test_by_default_a_scatter_is_rerolled_if_it_covers_fewer_enemies_less_friends(
    others, table, is_rerolled
):
    dice = {"scatter": ["north", "hit"][: 1 + is_rerolled], "scatter-distance": 12} | HARMLESS
    ruling = fire(*others, dice=dice, firer=REROLLS, table={"width": 48, "height": 48} | table)
    assert landed(ruling) == [(24, 24) if is_rerolled else (24, 32)]


def test_crawling_fire_stays_where_no_move_covers_more():
    ruling = fire(dice=ON_TARGET | HARMLESS, weapon=CRAWLS)
    assert (landed(ruling), chosen(ruling, "crawl")) == ([(24, 24)], [("stay", False)])


def test_crawling_fire_may_not_leave_the_table():
    action, other = {"choices": {"crawl": [24, 25.1]}}, trooper("other", 25.5, 24.5)
    found = mistake(other, dice=ON_TARGET, weapon=CRAWLS, action=action, table={"height": 25})
    assert "is off the table" in found.message


@pytest.mark.parametrize("keyword", ["Crawling Fire", "Lingering Death"])
def test_phosphex_does_nothing_for_a_template(keyword):
    weapon = {"range": "Template", "type": f"Assault 1, {keyword}"}
    ruling = fire(dice=HARMLESS, weapon=weapon, target={"at": [15, 24]})
    assert ("is not applied" in ruling.warnings[0], ruling.state.markers) == (True, {})
    assert fire(dice=ON_TARGET | HARMLESS, weapon=blast(keyword)).warnings == []


def test_a_mega_blast_may_give_only_its_outer_size():
    weapon = MEGA | {"type": 'Heavy 1, Apocalyptic Mega-blast (10")'}
    assert hits(fire(dice=ON_TARGET | HARMLESS, weapon=weapon)) == {"target": [10]}


def test_a_mega_blast_keeps_its_whole_marker_off_friends():
    action = {"aim": [24, 24]}
    assert refusals(fire(trooper("pal", 29.49, side="red"), weapon=MEGA, action=action))
    assert hits(
        fire(
            trooper("pal", 29.5, side="red"), dice=ON_TARGET | HARMLESS, weapon=MEGA, action=action
        )
    )


def test_crawling_fire_does_not_trade_a_friend_for_an_enemy():
    friend = trooper("friend", 24, 28.9, side="red")
    assert set(hits(fire(friend, dice=NORTH_BY_THREE | HARMLESS, weapon=CRAWLS))) == {"friend"}
