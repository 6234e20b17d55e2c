"""Range and sight to a unit, the aim that is left out, and who falls first."""

import math

import pytest

from basecontact.rules.log import events

from support.horus_heresy import (
    HARMLESS,
    ON_TARGET,
    TANK,
    blast,
    fire,
    gunner,
    health,
    landed,
    mistake,
    position,
    refused_by,
    shot,
    trooper,
)
from support.play import box, calls, hits, needed, problem, refusals, removed

SQUAD = {"unit": "squad"}
HIT = {"to-hit": "always 6"} | HARMLESS
LANDS = {"scatter": "always hit"} | HARMLESS
KILLS = {"to-hit": "always 6", "wound": "always 6"}
RUIN = box("ruin", "impassable", 21, 22, 22, 26)


def rifle(*others, kind="Assault 1", reach=36, dice=HIT, **rest):
    weapon = {"type": kind, "range": reach, "AP": 1}
    return fire(*others, dice=dice, weapon=weapon, **{"target": SQUAD} | rest)


@pytest.mark.parametrize(
    ("situation", "struck"),
    [
        ({}, "target"),
        ({"reach": 12}, "mate"),
        ({"terrain": [RUIN]}, "mate"),
        ({"action": {"calls": {"sight": {"target": False}}}}, "mate"),
        ({"action": {"target": "squad"}}, "mate"),
    ],
)
def test_any_model_of_the_unit_gives_range_and_sight(situation, struck):
    assert hits(rifle(trooper("mate", 18, 30, **SQUAD), **situation)) == {struck: [5]}


def test_one_model_must_give_both():
    far = trooper("far", 24, 34, **SQUAD)
    assert "far is 16.2" in refusals(rifle(far, reach=14, terrain=[RUIN]))[1]


def test_a_named_model_that_is_out_of_range_takes_no_wound():
    mate = trooper("mate", 18, **SQUAD)
    assert removed(rifle(mate, kind="Assault 2", reach=12, dice=KILLS)) == {"mate"}


@pytest.mark.parametrize(
    ("between", "is_hidden"),
    [(TANK | {"facing": "north"}, True), ({"base": '4"'}, False), (TANK | {"side": "red"}, True)],
)
def test_only_a_vehicle_blocks_sight(between, is_hidden):
    assert bool(refusals(rifle(trooper("between", 18) | between))) == is_hidden


def test_a_barrage_behind_a_vehicle_scatters_in_full():
    dice = {"scatter": "north", "scatter-distance": 7}
    ruling = fire(trooper("tank", 18) | TANK, dice=dice, weapon=blast("Barrage"))
    assert landed(ruling) == [(24, 31)]


@pytest.mark.parametrize(("x", "shots"), [(20, 2), (20.01, 1)])
def test_rapid_fire_doubles_within_half_range_of_the_unit(x, shots):
    ruling = rifle(trooper("mate", x, **SQUAD), kind="Rapid Fire", reach=18)
    assert hits(ruling) == {"target": [5] * shots}


def test_a_hidden_model_does_not_give_half_range():
    hidden, ruin = trooper("hidden", 10, 30, **SQUAD), box("ruin", "impassable", 8, 27, 12, 28)
    assert hits(rifle(hidden, kind="Rapid Fire", reach=18, terrain=[ruin])) == {"target": [5]}


@pytest.mark.parametrize(
    ("kind", "reach", "dice"),
    [
        ("Assault 1, Armourbane", 36, [4, 4]),
        ("Assault 1, Armourbane (Ranged)", 12, [4, 4]),
        ("Assault 1, Armourbane (Melta)", 23, [4, 4]),
        ("Assault 1, Melta", 22.9, [6]),
        ("Assault 1, Armourbane (Melee)", 36, [6]),
        ("Ordnance 1, Armourbane", 36, [4, 1, 4]),
        ("Armourbane, Ordnance 1", 36, [4, 1, 4]),
    ],
)
def test_armourbane_adds_a_die(kind, reach, dice):
    """The hull is 11.5" away, and S5 needs 8 to glance its Front of 13."""
    ruling = rifle(kind=kind, reach=reach, dice={"to-hit": 6, "penetration": dice}, target=TANK)
    assert health(ruling) == (3 if dice[1:] else 4)


@pytest.mark.parametrize(("way", "dice"), [("west", [4, 4]), ("east", [6])])
def test_a_melta_blast_is_measured_to_where_it_lands(way, dice):
    rolls = {"scatter": way, "scatter-distance": 5, "penetration": dice}
    ruling = fire(dice=rolls, weapon=blast("Armourbane (Melta)", range=27), target=TANK)
    assert health(ruling) == (3 if dice[1:] else 4)


@pytest.mark.parametrize(("unit_type", "rolls"), [("Dreadnought", 2), ("Infantry", 1)])
def test_armourbane_rerolls_wounds_against_machines(unit_type, rolls):
    ruling = rifle(kind="Assault 1, Armourbane", target={"stats": {"type": unit_type}})
    assert len(needed(ruling, "wound")) == rolls


@pytest.mark.parametrize(("skill", "needs"), [(5, ["2+"]), (6, ["2+", "6+"]), (9, ["2+", "3+"])])
def test_great_skill_gives_a_miss_a_second_chance(skill, needs):
    ruling = rifle(dice={"to-hit": "always 1"}, firer={"stats": {"BS": skill}})
    assert (needed(ruling, "to-hit"), ruling.warnings) == (needs, [])


@pytest.mark.parametrize("kind", ["Blast", "Blast, Barrage", "Apocalyptic Barrage"])
@pytest.mark.parametrize(("reach", "is_legal"), [(13.3, True), (13.125, True), (13.12, False)])
def test_with_no_aim_the_hole_goes_where_it_is_in_range(kind, reach, is_legal):
    dice = LANDS | {"strike": "always 1"}
    ruling = fire(dice=dice, weapon={"type": f"Heavy 1, {kind}", "range": reach})
    assert bool(hits(ruling)) == is_legal


@pytest.mark.parametrize(("x", "is_legal"), [(25.65, True), (25.62, False)])
def test_with_no_aim_the_hole_goes_clear_of_a_friend(x, is_legal):
    """The marker reaches a centre 2" from its hole, which can go 0.375" from the target's."""
    ruling = fire(trooper("friend", x, side="red"), dice=LANDS)
    assert hits(ruling) == ({"target": [5]} if is_legal else {})
    assert all(math.dist(at, (x, 24)) >= 2 for at in landed(ruling))


def test_a_marker_stays_on_the_model_that_is_named():
    assert refusals(fire(trooper("mate", 18, **SQUAD), target=SQUAD, weapon={"range": 12}))


@pytest.mark.parametrize(
    ("others", "action", "struck"),
    [
        ([], {}, "mate"),
        ([trooper("friend", 18, 31, side="red")], {}, "target"),
        ([], {"aim": [24.2, 24]}, "target"),
    ],
)
def test_a_marker_at_a_unit_goes_on_the_nearest_model_that_it_may(others, action, struck):
    mate, action = trooper("mate", 18, 30, **SQUAD), action | {"target": "squad"}
    assert hits(fire(mate, *others, dice=LANDS, target=SQUAD, action=action)) == {struck: [5]}


def test_a_salvos_later_weapon_needs_only_the_unit_in_range():
    mortar = blast("Barrage", range=14)
    others = gunner("rear", x=7, **mortar), trooper("mate", 20, 26, **SQUAD)
    ruling = fire(*others, dice=LANDS, weapon=mortar, target=SQUAD, action={"by": "battery"})
    assert (landed(ruling)[0], len(landed(ruling))) == ((24, 24), 2)


def test_a_blast_judges_sight_and_range_to_one_model():
    crowd = [trooper(f"man-{n}", 30 + 2 * n, **SQUAD) for n in range(5)]
    ruling = fire(*crowd, dice=LANDS, target=SQUAD)
    assert list(calls(ruling, "sight")) == list(calls(ruling, "in-range")) == ["target"]


def test_a_mega_blast_may_give_its_three_sizes():
    def mega(sizes):
        return {"type": f"Heavy 1, Apocalyptic Mega-blast ({sizes})", "S": "10/8/6"}

    assert hits(fire(dice=ON_TARGET | HARMLESS, weapon=mega('5"/7"/10"'))) == {"target": [10]}
    assert "zones are" in mistake(weapon=mega('3"/7"/10"')).message


@pytest.mark.parametrize(
    "prized",
    [
        {"stats": {"type": "Infantry (Character)"}},
        {"stats": {"Ld": 8}},
        {"weapons": ["sample-flamer"]},
    ],
)
@pytest.mark.parametrize(("firer", "falls"), [("Infantry", "a"), ("Primarch", "target")])
def test_the_defender_keeps_its_best_unless_a_primarch_picks(prized, firer, falls):
    troopers = trooper("a", 26, **SQUAD), trooper("b", 28, **SQUAD)
    ruling = rifle(*troopers, dice=KILLS, target=SQUAD | prized, firer={"stats": {"type": firer}})
    assert removed(ruling) == {falls}


def test_a_primarch_is_an_eternal_warrior():
    primarch = {"stats": {"type": "Primarch", "W": 3}}
    assert health(rifle(kind="Assault 1, Instant Death", dice=KILLS, target=primarch)) == 2


@pytest.mark.parametrize(
    ("mates_type", "cover", "needs"),
    [("Infantry (Skirmish)", "5+", "4+"), ("Infantry (Skirmish)", "2+", "2+")]
    + [("Infantry", "5+", "5+")],
)
def test_a_unit_of_skirmishers_has_better_cover(mates_type, cover, needs):
    wall = box("wall", "wall", 22, 20, 22.5, 28, cover=cover)
    mate = trooper("mate", 26, stats={"type": mates_type}, **SQUAD)
    target = SQUAD | {"stats": {"type": "Infantry (Skirmish)"}}
    ruling = rifle(mate, dice=KILLS | {"save": 6}, target=target, terrain=[wall])
    assert needed(ruling, "save") == [needs]


def test_an_aim_that_we_choose_is_no_close_call():
    ruling = fire(dice=LANDS, weapon={"range": 13.25})
    assert calls(ruling, "in-range")["target"].margin == pytest.approx(0.125, abs=0.002)
    assert not calls(ruling, "on-base")["target"].close
    assert calls(ruling, "on-base")["target"].margin == pytest.approx(0.001), "room to round it"


@pytest.mark.parametrize(
    ("reach", "struck"),
    [("13-20", "target"), ('More than 13"-20"', "mate"), ("13.01-15", "mate"), (13, "target")],
)
def test_a_shot_passes_to_a_model_that_is_beyond_the_minimum(reach, struck):
    assert hits(rifle(trooper("mate", 26, **SQUAD), reach=reach)) == {struck: [5]}


def test_the_named_model_is_kept_at_exactly_the_range():
    assert hits(rifle(trooper("mate", 18, **SQUAD), reach=13)) == {"target": [5]}


def test_sight_that_is_denied_is_denied_to_the_whole_unit():
    mate = trooper("mate", 18, 30, **SQUAD)
    assert "cannot see" in refusals(rifle(mate, action={"visible": False}))[1]
    overruled = {"calls": {"sight": {"target": False}}}
    assert (
        "cannot see target"
        in refusals(rifle(mate | {"at": [40, 24]}, reach=14, action=overruled))[1]
    )


def test_sight_that_is_granted_does_not_widen_an_arc():
    weapon, firer = {"type": "Heavy 1", "arc": "left"}, TANK | {"facing": "east"}
    ruling = fire(weapon=weapon, firer=firer, target={"at": [20, 22]}, action={"visible": True})
    assert refused_by(ruling) == ["weapon-arcs"]


@pytest.mark.parametrize(
    ("kind", "reach", "shots"),
    [("Rapid Fire 2", 36, 4), ("Rapid Fire 2", 20, 2), ("Rapid Fire, Melta", 36, 2)],
)
def test_rapid_fire_doubles_any_number(kind, reach, shots):
    assert hits(rifle(kind=kind, reach=reach)) == {"target": [5] * shots}


def test_with_no_range_to_halve_nothing_is_doubled_or_added():
    weapon, dice = {"range": "Template", "type": "Rapid Fire, Melta", "S": 8}, {"penetration": [4]}
    ruling = fire(weapon=weapon, target=TANK | {"at": [15, 24]}, dice=dice)
    assert (hits(ruling), len(ruling.warnings)) == ({"target": [8]}, 2)
    bomb = {"range": "-", "type": "Heavy 1, Blast, Melta", "S": 8}
    assert health(fire(weapon=bomb, target=TANK, dice=ON_TARGET | dice)) == 4


def test_a_melta_blast_is_judged_only_where_it_lands():
    ruling = fire(
        dice=ON_TARGET | {"penetration": [4, 4]}, weapon=blast("melta", range=27), target=TANK
    )
    assert [
        call.margin for call in ruling.every(events.Called) if call.question == "half-range"
    ] == [0]


@pytest.mark.parametrize(
    ("reach", "readings", "x"),
    [
        (13.5, {}, 24),
        (13.4, {"hole-size": "disc"}, 24),
        (13.3, {}, 23.625),
        ("6-13.3", {}, 23.625),
        (13, {"hole-size": "point"}, 23.5),
        (13, {"hole-size": "disc"}, 23.625),
        ("13.5-48", {}, 24),
        ("13.875-48", {}, 24.375),
    ],
)
def test_the_hole_leaves_the_centre_only_when_it_must(reach, readings, x):
    ruling = fire(dice=LANDS, weapon={"range": reach}, readings=readings)
    assert landed(ruling) == [pytest.approx((x, 24), abs=0.002)]


@pytest.mark.parametrize(
    ("reach", "hole", "least"),
    [
        ('More than 13.5"-48"', "point", 13.5),
        ("13.85-48", "disc-for-aiming", 13.85),
        ("13.95-48", "disc", 13.825),
    ],
)
def test_a_hole_inside_the_minimum_is_moved_beyond_it(reach, hole, least):
    (at,) = landed(fire(dice=LANDS, weapon={"range": reach}, readings={"hole-size": hole}))
    assert math.dist(at, (10, 24)) - 0.5 > least


@pytest.mark.parametrize(("contact", "is_centred"), [("overlap", True), ("tangent", False)])
def test_a_friend_on_the_rim_moves_the_hole_only_if_that_counts(contact, is_centred):
    ruling = fire(trooper("friend", 26, side="red"), dice=LANDS, readings={"rim-contact": contact})
    assert (hits(ruling), landed(ruling) == [(24, 24)]) == ({"target": [5]}, is_centred)


@pytest.mark.parametrize(("option", "x"), [("friend", 12.175), ("exempt", 11.8)])
def test_the_hole_is_moved_off_the_firer_unless_that_is_exempt(option, x):
    ruling = fire(dice=LANDS, target={"at": [11.8, 24]}, readings={"firer-under-marker": option})
    assert landed(ruling) == [pytest.approx((x, 24), abs=0.002)]


@pytest.mark.parametrize(("aim", "is_legal"), [(24.0005, True), (24.002, False)])
def test_a_centred_hole_may_be_typed_to_a_thousandth(aim, is_legal):
    ruling = fire(dice=LANDS, action={"aim": [aim, 24]}, readings={"aim-point": "centre"})
    assert bool(hits(ruling)) == is_legal


@pytest.mark.parametrize(("option", "is_legal"), [("disc-for-aiming", False), ("point", True)])
def test_the_hole_fits_no_base_that_is_smaller_than_it(option, is_legal):
    ruling = fire(dice=LANDS, target={"base": '0.2"'}, readings={"hole-size": option})
    assert bool(hits(ruling)) == is_legal


@pytest.mark.parametrize(
    ("weapon", "action", "at"),
    [
        (blast(), {}, (24, 34)),
        (blast("Barrage"), {}, (24, 34)),
        (blast("Barrage", range=14), {}, (24, 24)),
        (blast("Barrage"), {"visible": False}, (24, 24)),
        (blast("Barrage", range="13-48"), {"visible": False}, (24, 34)),
    ],
)
def test_a_marker_at_a_unit_prefers_a_model_that_is_seen(weapon, action, at):
    far, action = trooper("far", 24, 34, **SQUAD), {"target": "squad"} | action
    assert landed(
        fire(far, dice=LANDS, weapon=weapon, target=SQUAD, terrain=[RUIN], action=action)
    ) == [at]


def test_a_marker_at_a_unit_passes_over_a_model_outside_its_arc():
    weapon, firer = blast(arc="left"), TANK | {"facing": "east"}
    target, action = SQUAD | {"at": [18, 22]}, {"target": "squad"}
    ruling = fire(
        trooper("mate", 24, 26, **SQUAD),
        dice=LANDS,
        weapon=weapon,
        firer=firer,
        target=target,
        action=action,
    )
    assert landed(ruling) == [(24, 26)]


def test_a_salvos_nearest_weapon_needs_the_named_model_itself():
    """The nearer gun cannot reach the target, so it holds its fire."""
    others = gunner("near", 30, 15, **blast("Barrage", range=6)), trooper("mate", 20, 30, **SQUAD)
    ruling = fire(
        *others, dice=LANDS, weapon=blast("Barrage"), target=SQUAD, action={"by": "battery"}
    )
    assert landed(ruling) == [(24, 24)]


@pytest.mark.parametrize(
    ("keywords", "reach", "markers"), [(["Barrage"], 16.5, 2), (["Barrage"], 15, 1), ([], 16.5, 1)]
)
def test_a_salvos_later_weapon_need_not_reach_the_aim(keywords, reach, markers):
    rear, action = (
        gunner("rear", x=7, **blast(*keywords, range=reach)),
        {"by": "battery", "aim": [24.3, 24]},
    )
    assert len(landed(fire(rear, dice=LANDS, weapon=blast(*keywords), action=action))) == markers


def test_an_unseen_barrage_with_no_range_has_no_minimum():
    assert hits(fire(dice=LANDS, weapon=blast("Barrage", range="-"), action={"visible": False}))


@pytest.mark.parametrize(("x", "is_legal"), [(24.5, True), (24.55, False)])
def test_a_hole_that_is_a_point_is_still_on_the_base(x, is_legal):
    ruling = fire(dice=LANDS, action={"aim": [x, 24]}, readings={"hole-size": "point"})
    assert bool(hits(ruling)) == is_legal


def test_a_marker_at_a_unit_may_go_on_a_model_at_exactly_the_range():
    setting = {"target": SQUAD, "action": {"target": "squad"}, "readings": {"hole-size": "point"}}
    assert hits(fire(dice=LANDS, weapon={"range": 13}, **setting)) == {"target": [5]}


@pytest.mark.parametrize(("x", "place"), [(26.1, 24), (25.9, 23.626)])
def test_the_hole_moves_only_for_a_friend_that_the_marker_would_cover(x, place):
    ruling = fire(trooper("friend", x, side="red"), dice=LANDS)
    assert landed(ruling) == [pytest.approx((place, 24), abs=1e-4)]


def test_the_nearest_of_two_models_within_an_inch_is_the_target():
    mate, action = trooper("z", 10, 25.2, **SQUAD), {"target": "squad"}
    assert hits(rifle(mate, target=SQUAD | {"at": [11.8, 24]}, action=action)) == {"z": [5]}


@pytest.mark.parametrize(("y", "dead"), [(23.5, {"target", "mate"}), (23.4, {"target"})])
def test_wounds_go_only_to_models_in_the_weapons_arc(y, dead):
    weapon, firer = {"type": "Heavy 2", "arc": "left", "AP": 1}, TANK | {"facing": "east"}
    ruling = fire(
        trooper("mate", 20, y, **SQUAD), dice=KILLS, weapon=weapon, firer=firer, target=SQUAD
    )
    assert removed(ruling) == dead


def test_a_salvos_weapon_that_is_as_near_as_any_must_reach_the_aim():
    other, action = (
        gunner("other", 10, 24, **blast("Barrage", range=13.4)),
        {"by": "battery", "aim": [24.3, 24]},
    )
    assert len(landed(fire(other, dice=LANDS, weapon=blast("Barrage"), action=action))) == 1


def test_two_models_on_one_floor_measure_on_the_flat():
    high = {"elevation": 9}
    ruling = rifle(kind="Rapid Fire", reach=26, firer=high, target=high)
    assert hits(ruling) == {"target": [5, 5]}


def test_a_large_marker_keeps_off_a_friend_near_its_rim():
    ruling = fire(
        trooper("friend", 26.9, side="red"), dice=LANDS, weapon={"type": "Heavy 1, Large Blast"}
    )
    assert hits(ruling) == {"target": [5]}


@pytest.mark.parametrize(
    "situation",
    [
        {"weapon": blast("Barrage", range="13.7-48")},
        {"weapon": blast(arc="left"), "firer": TANK | {"facing": "east"}},
        {"weapon": {"range": 13.375}, "readings": {"hole-size": "disc"}},
        {"readings": {"firer-under-marker": "exempt"}},
    ],
)
def test_the_hole_stays_on_a_centre_that_is_legal(situation):
    assert landed(fire(dice=LANDS, **situation)) == [(24, 24)]


def test_a_barrage_that_is_seen_has_no_minimum_however_near():
    setting = {"target": {"at": [11.2, 24]}, "readings": {"firer-under-marker": "exempt"}}
    assert landed(fire(dice=LANDS, weapon=blast("Barrage", range="12-48"), **setting)) == [
        (11.2, 24)
    ]


def test_a_place_cannot_be_measured_from_a_model_that_is_gone():
    first = shot({"to-hit": 6, "wound": 6}, by="sniper", target="gone")
    sniper = gunner("sniper", 30, type="Assault 1", AP=1)
    second = shot(LANDS, choices={"crawl": "gone"})
    models = position([sniper, trooper("gone", 25)], blast("Crawling Fire"))
    found = problem({"game": "horus-heresy", "models": models, "actions": [first, second]})
    assert found.field == "actions[2].choices.crawl"
