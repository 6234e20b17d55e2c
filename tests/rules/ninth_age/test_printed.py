"""Profiles in the many wordings of the army books. These are made up, with the same habits."""

import re

import pytest

from support.ninth_age import BOLT, HARMLESS, ON_TARGET, fire, gunner, shot, struck, trooper
from support.play import needed, problem, refusals

FOE = trooper("foe", 24, 24)
LOBBER = {"type": "Catapult Artillery Weapon", "range": '10 - 50"', "S": 4}
SPOUT = {"type": "Flame Thrower Artillery Weapon.", "range": '20"', "S": 4}


def covers(weapon, inches):
    """Whether a stone that lands on target reaches a base so far from its centre."""
    return bool(
        struck(fire(weapon, shot(ON_TARGET | HARMLESS), models=[trooper("it", 24.5 + inches, 24)]))
    )


@pytest.mark.parametrize(
    ("cells", "radius"),
    [
        ({"type": "Catapult (5\u201d) Artillery weapon"}, 2.5),
        ({"type": "\u200bCata\u200bpult (4\u201d) Artillery Weapon\u200b"}, 2),
        ({"abilities": '5" Template.'}, 2.5),
        ({"abilities": "Flaming Attacks, Template 4\u201d,"}, 2),
        ({"type": 'Catapult (5") Artillery Weapon', "abilities": '5" Template, AP1'}, 2.5),
        ({}, 1.5),
        ({"template": 4}, 2),
        ({"template": 4, "abilities": '4" Template'}, 2),
    ],
)
def test_the_discs_size_may_be_in_any_cell(cells, radius):
    assert [covers(LOBBER | cells, radius + off) for off in (-0.01, 0.01)] == [True, False]


def test_a_size_that_is_not_printed_is_named_as_assumed():
    ruling = fire(LOBBER, shot(ON_TARGET))
    assert any("(catapult-template)" in line for line in ruling.assumptions)


@pytest.mark.parametrize(
    "abilities",
    [
        "Armour Piercing(2), Flaming Attacks.",
        "Armour Piercing (2), and Flaming attacks",
        "Flaming Attacks and Armour Piercing (2).",
        "\u200b[\u200bArmour Piercing (2)]. \u200b Flaming Attacks",
        "Strength 2 [3], Armour Piercing (2) Flaming Attacks",
    ],
)
def test_rules_are_found_however_they_are_joined(abilities):
    troll = FOE | {"stats": {"Save": "3+"}, "abilities": ["Regeneration (4+)"]}
    weapon = LOBBER | {"S": "Strength 2[3]", "abilities": abilities}
    ruling = fire(weapon, shot(ON_TARGET | {"wound": 6, "save": 1}), models=[troll])
    assert (struck(ruling), needed(ruling, "save")) == ([("foe", 3)], ["5+"])
    assert (needed(ruling, "regeneration"), ruling.warnings) == ([], [])


def test_prose_and_unknown_rules_are_named_whole_and_the_rest_applies():
    prose = "Whoever hears the stone come down, friend or foe, must test their nerve"
    weapon = LOBBER | {"abilities": f"Earthshaker, Armour Piercing (1) {prose}. +1 to wound"}
    ruling = fire(weapon, shot(ON_TARGET | HARMLESS), models=[FOE])
    assert ruling.warnings == [f"'Earthshaker' and '{prose}' on gun are not applied."]
    assert needed(ruling, "wound") == ["2+"]


def test_a_rolled_strength_is_rolled_once_the_bolt_hits():
    weapon = BOLT | {"S": "2+D3* *Roll once per Shooting Phase."}
    action = shot({"to-hit": 6, "strength": 3} | HARMLESS, target="foe")
    assert struck(fire(weapon, action, models=[FOE])) == [("foe", 5)]


def test_toxic_attacks_need_no_strength_printed():
    action = shot({"flame-distance": 1, "wound": 6})
    weapon = SPOUT | {"S": "", "abilities": "Toxic Attacks"}
    ruling = fire(weapon, action, models=[FOE | {"stats": {"Save": "1+"}}])
    assert (struck(ruling), ruling.state.models["foe"].removed) == ([("foe", 3)], True)


@pytest.mark.parametrize(
    ("abilities", "status"),
    [("", "broken-down"), ("Ignores the \u00ad1 penalty on the Misfire Table.", "jammed")],
)
def test_a_flame_may_be_spared_its_misfire_penalty(abilities, status):
    ruling = fire(SPOUT | {"abilities": abilities}, shot({"flame-distance": 6, "misfire": 3}))
    assert set(ruling.state.models["machine"].status) == {status}


@pytest.mark.parametrize(
    ("abilities", "need"),
    [
        ("", "6+"),
        ("Quick to Fire", "5+"),
        ("Adds +2 to hit", "4+"),
        ("Unwieldy, Quick to Fire", "6+"),
        ("Unwieldy. Ignores all to-hit modifiers.", "4+"),
    ],
)
def test_rules_that_change_the_roll_to_hit(abilities, need):
    action = shot({"to-hit": 1}, target="foe", moved=True, cover="soft")
    giant = {"facing": "north", "stats": {"type": "Ridden Monster"}}
    ruling = fire(BOLT | {"abilities": abilities}, action, models=[FOE], machine=giant)
    assert needed(ruling, "to-hit") == [need]


def test_move_or_fire():
    giant = {"facing": "north", "stats": {"type": "monster"}}
    ruling = fire(LOBBER | {"abilities": "Move or Fire"}, shot(moved=True), machine=giant)
    assert refusals(ruling) == {1: "machine has moved, and cannot fire gun"}


@pytest.mark.parametrize(("die", "saves"), [(5, (["4+"], ["4+"])), (6, ([], []))])
def test_a_lethal_strike_passes_armour_and_regeneration(die, saves):
    troll = FOE | {"stats": {"Save": "3+"}, "abilities": ["Regeneration (4+)"]}
    dice = ON_TARGET | {"wound": die, "save": "always 1", "regeneration": "always 1"}
    ruling = fire(LOBBER | {"abilities": "Lethal Strike"}, shot(dice), models=[troll])
    assert (needed(ruling, "save"), needed(ruling, "regeneration")) == saves


@pytest.mark.parametrize(("abilities", "wards"), [("Flaming Attacks", ["2+"]), ("", [])])
def test_the_fireborn_have_a_ward_against_fire(abilities, wards):
    models = [FOE | {"abilities": "Fireborn, Fly (8)"}]
    ruling = fire(
        LOBBER | {"abilities": abilities},
        shot(ON_TARGET | {"wound": 6, "ward": "always 1"}),
        models=models,
    )
    assert needed(ruling, "ward") == wards


def test_a_models_own_attack_rules_are_named_as_not_applied():
    ruling = fire(LOBBER, shot(ON_TARGET | HARMLESS), models=[FOE | {"abilities": "Lethal Strike"}])
    assert ruling.warnings == ["'Lethal Strike' on foe is not applied."]


@pytest.mark.parametrize(
    ("cells", "field", "message"),
    [
        ({"S": ""}, "S", "has no Strength"),
        ({"S": "3+D3* *Twice on Tuesdays"}, "S", "not a Strength"),
        ({"S": "3+D3"}, "S", "no rolled Strength"),
        ({"abilities": "Toxic Attacks"}, "S", "always have Strength 3"),
        ({"range": '[30"] or (10")'}, "range", "two weapons in one cell"),
        ({"S": "1:[8] or 2:(3)"}, "S", "two weapons in one cell"),
        ({"type": "Catapult (Single Point) Artillery Weapon"}, "type", "single point"),
        ({"type": 'Catapult (3")', "abilities": '5" Template'}, "abilities", "not the size"),
        ({"template": 3, "abilities": '5" Template'}, "abilities", "not the size"),
        ({"abilities": "Strength 5, AP1"}, "abilities", "not the Strength in `S`"),
        ({"abilities": "Instead of a disc, it hits D6 models"}, "abilities[1]", "replaces how"),
        ({"abilities": "Multiple Shots (2)"}, "abilities", "has no volley"),
    ],
)
def test_what_cannot_be_fired_names_its_cell_and_the_cause(cells, field, message):
    found = problem({"game": "ninth-age", "models": [gunner(LOBBER | cells)]})
    assert found.field.endswith(f".{field}")
    assert message in found.message


@pytest.mark.parametrize(
    ("abilities", "unknown", "save"),
    [
        ("Shakes the ground for miles around, AP1", ["Shakes the ground for miles around"], "4+"),
        (
            "Shakes the ground for many miles around, AP1",
            ["Shakes the ground for many miles around, AP1"],
            "3+",
        ),
        (
            "When it lands, all who hear must duck. AP1",
            ["When it lands, all who hear must duck"],
            "4+",
        ),
        (
            "earthshaker, skyfaller, rock hurler, bone crusher, ap1",
            ["earthshaker", "skyfaller", "rock hurler", "bone crusher"],
            "4+",
        ),
        (
            "Earthshaker (2), skyfaller, rock hurler, bone crusher, ap1",
            ["Earthshaker (2)", "skyfaller", "rock hurler", "bone crusher"],
            "4+",
        ),
        (
            "Earthshaker, Skyfaller, Rock Hurler, Bone Crusher, AP1",
            ["Earthshaker", "Skyfaller", "Rock Hurler", "Bone Crusher"],
            "4+",
        ),
        ("Earthshaker, ap1", ["Earthshaker"], "4+"),
    ],
)
def test_a_sentence_is_told_from_a_list(abilities, unknown, save):
    action, foe = shot(ON_TARGET | {"wound": 6, "save": 1}), FOE | {"stats": {"Save": "3+"}}
    ruling = fire(LOBBER | {"S": 3, "abilities": abilities}, action, models=[foe])
    assert (re.findall(r"'(.*?)'", ruling.warnings[0]), needed(ruling, "save")) == (unknown, [save])


def test_toxic_attacks_may_print_their_own_strength():
    weapon = SPOUT | {"S": 3, "abilities": "Toxic Attacks"}
    assert struck(fire(weapon, shot({"flame-distance": 1, "wound": 1}), models=[FOE])) == [
        ("foe", 3)
    ]
