"""Bows and guns. Ten 1" archers stand five wide, with their front at y = 6, facing north."""

import pytest

import basecontact
from basecontact.rules.log import events

from support.ninth_age import (
    DEADLY,
    END_TURN,
    HARMLESS,
    ON_TARGET,
    STONE,
    block,
    said,
    struck,
    trooper,
)
from support.play import box, calls, needed, play, problem, refusals

GUN = {"id": "gun", "type": "Shooting Weapon", "range": 40, "S": 4}
FOE = trooper("foe", 24, 24)


def archers(weapon=(), **rest):
    weapons = [GUN | dict(weapon)]
    return (
        trooper("archers", 24, 5, "red", facing="north", count=10, files=5, weapons=weapons) | rest
    )


def order(dice=(), **rest):
    dice = {"to-hit": "always 1"} | dict(dice)
    return {"do": "shoot", "by": "archers", "with": "gun", "target": "foe", "dice": dice} | rest


def volley(*actions, unit=None, models=(FOE,), others=(), **table):
    units = [unit or archers(), *others]
    return play("ninth-age", list(models), *(actions or [order()]), units=units, **table)


@pytest.mark.parametrize(
    ("abilities", "action", "shots"),
    [
        ("", {}, 10),
        ("Volley Fire", {}, 18),
        ("Volley Fire", {"moved": True}, 10),
        ("Volley Fire", {"stand-and-shoot": True}, 10),
        ("", {"by": "archers-7"}, 1),
    ],
)
def test_two_ranks_shoot_or_all_with_volley_fire(abilities, action, shots):
    unit = archers({"abilities": abilities}, count=18)
    assert len(needed(volley(order(**action), unit=unit), "to-hit")) == shots


@pytest.mark.parametrize(
    ("reach", "needs"), [(36, ["4+"] * 5 + ["5+"] * 5), (18, ["5+"] * 5), (17.5, ["5+"] * 3)]
)
def test_each_model_measures_its_own_range(reach, needs):
    # The ranks are 17.5" and 18.5" away. The end files are 1" to the side, so 17.53" away.
    assert needed(volley(unit=archers({"range": reach})), "to-hit") == needs


def test_a_file_that_cannot_see_does_not_shoot():
    rock = box("rock", "impassable", 15, 6, 23.9, 7)
    assert len(needed(volley(order(cover="none"), terrain=[rock]), "to-hit")) == 6


@pytest.mark.parametrize(
    ("abilities", "table", "need"),
    [
        ("", {"models": [FOE, trooper("screen", 24, 20, base='1x9"')]}, "5+"),
        ("Volley Fire", {"models": [FOE, trooper("screen", 24, 20, base='1x9"')]}, "4+"),
        ("Volley Fire", {"terrain": [box("wall", "wall", 20, 22, 28, 23)]}, "6+"),
    ],
)
def test_volley_fire_ignores_cover_from_models_alone(abilities, table, need):
    assert needed(volley(unit=archers({"abilities": abilities}), **table), "to-hit") == [need] * 10


@pytest.mark.parametrize(("chosen", "needs"), [(True, ["5+"] * 30), (False, ["4+"] * 10)])
def test_multiple_shots_are_a_choice(chosen, needs):
    action = order(choices={"multiple-shots": chosen})
    unit = archers({"abilities": "Multiple Shots (3)"})
    assert needed(volley(action, unit=unit), "to-hit") == needs


def test_the_hits_spare_a_character_and_kill_from_the_rear():
    lord = trooper("lord", 24, 22.5, unit="spears", facing="south", abilities=["Character"])
    action = order({"to-hit": [4, 5, 6, 3, 2, 1, 1, 1, 1, 1]} | DEADLY, target="spears")
    ruling = volley(action, models=[lord], others=[block(10, 5)])
    assert [strength for _, strength in struck(ruling)] == [4, 4, 4]
    assert {e.model for e in ruling.every(events.Removed)} == {"spears-8", "spears-9", "spears-10"}
    assert ruling.outcome.startswith("The volley hits spears with 3 of 10 shots at S4")


@pytest.mark.parametrize(
    ("unit", "action", "reason"),
    [
        (archers({"range": 17}), {}, "out of range"),
        (archers(facing="south"), {}, "without line of sight"),
        (archers(count=15), {"by": "archers-11"}, "too far back"),
        (archers(status="fleeing"), {}, "is fleeing"),
        (archers(side="blue"), {}, "is a friend"),
    ],
)
def test_a_volley_that_nobody_can_shoot_is_refused(unit, action, reason):
    assert reason in refusals(volley(order(**action), unit=unit))[1]


def test_each_model_shoots_once_a_turn():
    ruling = volley(order(by="archers-1"), order(), order(), END_TURN, order())
    assert (len(needed(ruling, "to-hit")), list(refusals(ruling))) == (1 + 9 + 10, [3])


def test_a_lone_archer_is_no_war_machine():
    scout = trooper("archers", 24, 5, "red", facing="north", weapons=["handgun"], stats={"BS": 6})
    ruling = play("ninth-age", [scout, FOE], order(moved=True) | {"with": "handgun"})
    assert needed(ruling, "to-hit") == ["4+"]  # 7 - 6, with long range, moving and Unwieldy


def test_the_odds_of_a_volley():
    table = {"models": [FOE], "units": [archers(count=2)], "actions": [order() | {"dice": {}}]}
    odds = basecontact.odds({"game": "ninth-age", **table}).to_dict()
    assert odds["models"]["foe"]["removed"] == pytest.approx(1 - (1 - 1 / 2 * 2 / 3) ** 2)


@pytest.mark.parametrize(
    ("weapon", "action", "message"),
    [({"type": "bolt"}, {}, "is a whole unit"), ({}, {"aim": [24, 24]}, "not aimed at a point")],
)
def test_mistakes(weapon, action, message):
    table = {"models": [FOE], "units": [archers(weapon, count=2)], "actions": [order(**action)]}
    assert message in problem({"game": "ninth-age", **table}).message


@pytest.mark.parametrize(("march", "needs"), [(False, ["5+"] * 10), (True, [])])
def test_a_move_counts_against_the_volley_and_a_march_forbids_it(march, needs):
    move = {"do": "move", "model": "archers", "path": [{"forward": 1}], "march": march}
    ruling = volley(move, order(), unit=archers(stats={"M": 4, "Ld": 7}))
    assert (needed(ruling, "to-hit"), list(refusals(ruling))) == (needs, [2] * march)


@pytest.mark.parametrize(
    ("reach", "margin", "shoots"),
    [
        ("20", 2.5, True),
        ("17", 0.5, False),
        ("17.5-30", 0, True),
        ("17-30", 0.5, True),
        ("18-30", 0.5, False),
        ("5-18", 0.5, True),
    ],
)
def test_each_models_margin_of_range(reach, margin, shoots):
    ruling = volley(order(by="archers-3"), unit=archers({"range": reach}))
    call = calls(ruling, "in-range")["archers-3"]
    assert (call.margin, call.answer, not refusals(ruling)) == (
        pytest.approx(margin),
        shoots,
        shoots,
    )


def test_range_runs_to_the_nearest_base_of_the_target():
    ruling = volley(
        order(target="spears"),
        unit=archers({"range": 16.1}, count=5),
        models=[],
        others=[block(5, 1)],
    )
    assert len(needed(ruling, "to-hit")) == 5


def test_each_file_has_its_own_cover():
    """The wall hides the foe from the two west files, and the third looks past its end."""
    wall = box("wall", "wall", 15, 6.5, 23.9, 6.6)
    assert needed(volley(terrain=[wall]), "to-hit") == ["6+", "6+", "4+", "4+", "4+"] * 2


def test_a_scenario_can_let_more_ranks_shoot():
    assert len(needed(volley(unit=archers(count=20), assume={"shooting-ranks": 3}), "to-hit")) == 15


def test_each_model_rolls_its_own_number_of_shots_and_the_strength_is_rolled_once():
    unit = archers({"abilities": "Multiple Shots (D3)", "S": "2+D3"}, count=2)
    action = order({"shots": [3, 1], "to-hit": [6, 6, 1, 6], "strength": 3} | HARMLESS)
    assert struck(volley(action, unit=unit)) == [("foe", 5)] * 3
    assert not struck(volley(order({"shots": [1, 1]}), unit=unit))


def test_the_hits_go_round_the_nearest_trooper_and_those_like_it():
    ogre = trooper("ogre", 24, 25.5, unit="spears", facing="south", stats={"T": 4})
    action = order({"to-hit": [6, 6, 6]} | HARMLESS, target="ogre")
    ruling = volley(action, unit=archers(count=3), models=[ogre], others=[block(2, 1)])
    assert [model for model, _ in struck(ruling)] == ["spears-1", "spears-2", "spears-1"]
    assert {r.model for r in ruling.every(events.Rolled) if r.name == "to-hit"} == {"spears-1"}


def test_a_character_with_no_troopers_is_hit():
    action = order({"to-hit": 6} | HARMLESS, by="archers-1")
    assert struck(volley(action, models=[FOE | {"abilities": ["Character"]}])) == [("foe", 4)]


def leader(*weapons):
    return trooper("a-lord", 27, 5.5, "red", unit="archers", facing="north", weapons=list(weapons))


@pytest.mark.parametrize(
    ("weapons", "shots"), [([], 10), ([GUN], 11), ([GUN | {"id": "sling"}], 10)]
)
def test_only_those_that_have_the_weapon_shoot(weapons, shots):
    assert len(needed(volley(models=[FOE, leader(*weapons)]), "to-hit")) == shots


def test_a_unit_cannot_fire_a_weapon_whose_only_bearer_has_fallen():
    sniper = trooper(
        "foe", 24, 24, facing="south", weapons=[STONE | {"id": "gun", "template": 0.1}]
    )
    kill = {"do": "shoot", "by": "foe", "with": "gun", "aim": "a-lord", "dice": ON_TARGET | DEADLY}
    lord = leader(GUN | {"id": "sling"}) | {"stats": {"T": 4}}
    ruling = volley(kill, order() | {"with": "sling"}, models=[sniper, lord])
    assert "nobody in archers is left" in refusals(ruling)[2]


def test_two_weapons_may_not_share_a_name_in_one_volley():
    table = {"models": [FOE, leader(GUN | {"S": 5})], "units": [archers()], "actions": [order()]}
    assert "different weapons called" in problem({"game": "ninth-age", **table}).message


def test_the_margins_of_a_shot_at_point_blank_range():
    ruling = volley(order(by="archers-3"), models=[trooper("foe", 24, 6.75)])
    margins = [calls(ruling, asked)["archers-3"].margin for asked in ("in-range", "long-range")]
    assert margins == pytest.approx([39.75, 19.75])


def test_the_nearest_trooper_is_the_one_whose_edge_is_nearest():
    ogre = trooper("ogre", 27, 25, unit="spears", facing="south", base='5x5"', stats={"T": 4})
    action = order({"to-hit": 6} | HARMLESS, by="archers-3", target="spears")
    assert struck(volley(action, models=[ogre], others=[block(1, 1)])) == [("ogre", 4)]


@pytest.mark.parametrize(
    ("phrase", "bears", "does_not"),
    [
        ("(shooting-ranks)", {}, {"unit": archers(count=5)}),
        ("(shooting-ranks)", {}, {"unit": archers({"abilities": "Volley Fire"})}),
        (
            "The hits fall on",
            {
                "models": [
                    FOE | {"unit": "pair", "facing": 270},
                    trooper("it", 25, 25, unit="pair", stats={"T": 4}),
                ]
            },
            {},
        ),
    ],
)
def test_what_a_volley_assumes(phrase, bears, does_not):
    def is_assumed(table):
        return any(phrase in line for line in volley(**table).assumptions)

    assert (is_assumed(bears), is_assumed(does_not)) == (True, False)


def test_range_and_sight_are_those_of_the_target_unit_whichever_model_is_named():
    rider = trooper("a", 24, 30, unit="spears", facing="south", abilities=["Hard Target"])
    ruling = volley(order(by="archers-3", target="a"), models=[rider], others=[block(2, 1)])
    assert needed(ruling, "to-hit") == ["4+"]


def test_the_ruling_names_those_who_cannot_shoot():
    assert "archers-11 is too far back." in said(volley(unit=archers(count=11)))


def test_one_who_is_too_far_back_does_not_stop_those_listed_after_it():
    rear = trooper("a", 24, 3.5, "red", unit="archers", facing="north", weapons=[GUN])
    assert len(needed(volley(models=[rear, FOE]), "to-hit")) == 10


def test_a_unit_of_a_war_machine_and_troops_shoots_with_all_of_them():
    gun = trooper(
        "a", 27.5, 5.5, "red", unit="archers", weapons=[GUN], stats={"type": "war-machine"}
    )
    assert len(needed(volley(models=[gun | {"facing": "north"}, FOE]), "to-hit")) == 11


def test_bases_that_are_typed_overlapping_are_no_distance_apart():
    foe = trooper("foe", 24, 6.49, None)
    ruling = volley(order(by="archers-3"), models=[foe])
    margins = [calls(ruling, asked)["archers-3"].margin for asked in ("in-range", "long-range")]
    assert margins == pytest.approx([40, 20])
