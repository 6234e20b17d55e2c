import pytest

from basecontact.rules.log import events

from support.horus_heresy import TANK, fire, health, trooper
from support.play import hits, needed, play, problem, refusals, removed

PISTOL = {"id": "pistol", "range": 12, "S": 7, "AP": 5, "type": "Pistol 1"}
BOLTER = {"id": "bolter", "range": 24, "S": 4, "AP": 5, "type": "Assault 1"}
SWORD = {"id": "sword", "range": "-", "S": "2x", "type": "Melee, Two-handed"}
MELTA = {"id": "melta", "range": 6, "S": 8, "AP": 1, "type": "Assault 1"}
UNHURT = {"to-hit": "always 6", "wound": "always 1"}


def squad(unit, x, count, side, **rest):
    return [trooper(f"{unit}-{n}", x, 10 + 2 * n, side, unit=unit, **rest) for n in range(count)]


def volley(firers, targets, dice, times=1, **rest):
    action = {"do": "shoot", "by": "reds", "target": "blues"}
    actions = [action | {"dice": dice}, *[action] * (times - 1)]
    return play("horus-heresy", [*firers, *targets], *actions, **rest)


def steps(ruling):
    return [event.caption for event in ruling.every(events.Explained)]


@pytest.mark.parametrize(
    ("kind", "x", "strengths"),
    [
        ("Infantry", 15, [8]),
        ("Infantry", 20, [4]),
        ("Dreadnought", 15, [7, 4, 8]),
        ("Infantry (Monstrous)", 20, [7, 4]),
    ],
)
def test_with_no_weapon_named_a_model_fires_what_its_type_allows(kind, x, strengths):
    firers = squad(
        "reds", 10, 1, "red", weapons=[PISTOL, BOLTER, SWORD, MELTA], stats={"type": kind}
    )
    assert hits(volley(firers, squad("blues", x, 1, "blue"), UNHURT)) == {"blues-0": strengths}


def test_a_unit_that_has_fired_does_not_then_draw_its_pistols():
    firers = squad("reds", 10, 2, "red", weapons=[PISTOL, BOLTER])
    assert list(refusals(volley(firers, squad("blues", 15, 1, "blue"), UNHURT, times=2))) == [2]


def test_a_unit_with_nothing_to_fire_is_an_error():
    models = squad("reds", 10, 1, "red", weapons=[SWORD]) + squad("blues", 15, 1, "blue")
    actions = [{"do": "shoot", "by": "reds", "target": "blues"}]
    found = problem({"game": "horus-heresy", "models": models, "actions": actions})
    assert found.message == "reds has no weapon to fire"


def test_a_volley_is_told_in_a_few_lines():
    """reds-5 is 12.42" from blues-1 and reds-4 11.53"."""
    firers = squad("reds", 10, 10, "red", weapons=[BOLTER | {"range": 12}])
    dice = {"to-hit": [6, 6, 6, 6, 1], "wound": [6, 6, 6, 1], "save": [6, 1, 6]}
    ruling = volley(firers, squad("blues", 21, 2, "blue"), dice)
    assert steps(ruling) == [
        "reds-0, reds-1, reds-2, reds-3 and reds-4 aim bolter at blues.",
        "reds-5, reds-6, reds-7, reds-8 and reds-9 hold their fire, out of range.",
        "That is 4 hits from 5 shots at BS 4.",
        "blues suffers 3 wounds from 4 hits (S4 against T4).",
        "blues takes 3 wounds at S4 AP5: blues-0 is removed.",
    ]


def test_a_volley_at_a_vehicle_is_summed_up():
    firers = [m | {"at": [2, 21 + n]} for n, m in enumerate(squad("reds", 0, 6, "red"))]
    firers = [m | {"weapons": [BOLTER | {"S": 7}]} for m in firers]
    dice = {"to-hit": "always 6", "penetration": [1, 2, 6, 3, 4, 5]}
    ruling = volley(firers, [trooper("hull", 24, unit="blues") | TANK], dice)
    assert "blues suffers 1 glancing hit from 6 hits." in steps(ruling)
    assert (len(steps(ruling)), health(ruling, "hull")) == (5, 3)


@pytest.mark.parametrize(
    ("kind", "strength", "is_rolled"),
    [
        ("Heavy 1", 6, False),
        ("Heavy 1", 7, True),
        ("Heavy 1, Rending (6+)", 3, False),
        ("Heavy 1, Rending (6+)", 4, True),
        ("Heavy 1, Armourbane", 1, True),
    ],
)
def test_no_die_is_rolled_that_could_not_glance(kind, strength, is_rolled):
    """Against Front 13. A script that lists the die all the same is not at fault."""
    dice = {"to-hit": 6, "penetration": [1, 1] if "bane" in kind else 1}
    ruling = fire(weapon={"type": kind, "S": strength}, target=TANK, dice=dice)
    assert bool(needed(ruling, "penetration")) == is_rolled


def test_no_rending_die_is_rolled_that_could_not_glance():
    dice = {"to-hit": 6, "penetration": 5}
    ruling = fire(weapon={"type": "Heavy 1, Rending (5+)", "S": 4}, target=TANK, dice=dice)
    assert needed(ruling, "rending") == []


def test_no_pinning_die_is_rolled_that_could_not_pass():
    weapon = {"type": "Heavy 1, Pinning, Shell Shock (3)", "AP": 1}
    ruling = fire(
        weapon=weapon, target={"stats": {"Ld": 4, "W": 2}}, dice={"to-hit": 6, "wound": 6}
    )
    assert "pinned" in ruling.state.models["target"].status


def test_only_one_profile_of_a_weapon_fires():
    modes = [
        BOLTER | {"id": name, "S": s, "mode-of": "launcher"} for name, s in (("a", 5), ("b", 8))
    ]
    firers = squad("reds", 10, 1, "red", weapons=[*modes, BOLTER], stats={"type": "Dreadnought"})
    assert hits(volley(firers, squad("blues", 15, 1, "blue"), UNHURT)) == {"blues-0": [5, 4]}


def test_firing_protocols_fires_that_many_weapons():
    weapons = [PISTOL, BOLTER, BOLTER | {"id": "rifle", "S": 6}]
    firers = squad("reds", 10, 1, "red", weapons=weapons, abilities=["Firing Protocols (2)"])
    ruling = volley(firers, squad("blues", 16, 1, "blue"), UNHURT)
    assert sorted(hits(ruling)["blues-0"]) == [4, 6]
    assert not any("taken to have a rule" in line for line in ruling.assumptions)


def test_a_volleys_verdict_names_the_unit_and_no_rule_of_a_melee_weapon():
    firers = squad("reds", 10, 4, "red", weapons=[BOLTER, SWORD])
    ruling = volley(firers, squad("blues", 16, 2, "blue"), UNHURT)
    assert ruling.verdicts == ["The 4 shots score 4 hits, on blues; nobody is hurt."]
    assert ruling.warnings == []


@pytest.mark.parametrize(
    ("firers", "shots", "is_summed_up"),
    [(3, 1, False), (4, 1, True), (1, 20, False), (1, 21, True)],
)
def test_four_firers_or_over_twenty_hits_are_summed_up(firers, shots, is_summed_up):
    reds = squad("reds", 10, firers, "red", weapons=[BOLTER | {"type": f"Assault {shots}"}])
    dice = {"to-hit": "always 6", "wound": "always 6", "save": "always 6"}
    said = steps(volley(reds, squad("blues", 16, 1, "blue"), dice))
    assert (
        f"blues takes {firers * shots} wounds at S4 AP5: nobody is hurt." in said
    ) == is_summed_up


def test_a_summed_up_pool_counts_only_the_wounds_that_are_taken():
    reds = squad("reds", 10, 4, "red", weapons=[BOLTER | {"AP": 1}])
    dice = {"to-hit": "always 6", "wound": "always 6"}
    assert steps(volley(reds, squad("blues", 16, 1, "blue", stats={"W": 3}), dice))[-2:] == [
        "blues takes 3 wounds at S4 AP1: blues-0 is removed.",
        "blues has nobody left who can take the other 1 wound.",
    ]
    said = steps(volley(reds, squad("blues", 16, 2, "blue", stats={"W": 3}), dice))
    assert said[-1] == "blues takes 4 wounds at S4 AP1: blues-0 is removed; blues-1 loses 1 W."


def test_in_a_volley_the_defender_may_still_allocate():
    reds = squad("reds", 10, 4, "red", weapons=[BOLTER | {"AP": 1}])
    action = {"do": "shoot", "by": "reds", "target": "blues", "choices": {"allocate": "blues-2"}}
    action["dice"] = {"to-hit": "always 6", "wound": [6, 1, 1, 1]}
    assert removed(play("horus-heresy", [*reds, *squad("blues", 16, 3, "blue")], action)) == {
        "blues-2"
    }


def test_a_weapon_is_fired_by_those_of_the_unit_who_have_it():
    reds = squad("reds", 10, 2, "red", weapons=[BOLTER])
    reds[1]["weapons"] = [MELTA]
    action = {"do": "shoot", "by": "reds", "with": "melta", "target": "blues", "dice": UNHURT}
    models = [*reds, *squad("blues", 15, 1, "blue")]
    assert hits(play("horus-heresy", models, action)) == {"blues-0": [8]}
    actions = [action | {"with": "lance"}]
    assert (
        "lance" in problem({"game": "horus-heresy", "models": models, "actions": actions}).message
    )


def test_each_firer_takes_the_nearest_of_the_unit():
    reds, blues = squad("reds", 10, 2, "red", weapons=[BOLTER]), squad("blues", 16, 2, "blue")
    assert hits(volley(reds, blues, UNHURT)) == {"blues-0": [4], "blues-1": [4]}


def test_the_dead_neither_fire_nor_are_fired_at():
    reds, blues = (
        squad(unit, x, 1, unit, weapons=[MELTA]) for unit, x in (("reds", 10), ("blues", 15))
    )
    at_blues = {"do": "shoot", "by": "reds", "target": "blues"}
    back = {"do": "shoot", "by": "blues", "target": "reds"}
    kills = at_blues | {"dice": {"to-hit": 6, "wound": 6}}
    assert refusals(
        play("horus-heresy", [*reds, *blues], kills, back, {"do": "end-turn"}, at_blues)
    ) == {
        2: "blues has no model left that can fire",
        4: "blues has no model left",
    }


def test_firing_protocols_counts_a_weapon_that_was_fired_earlier():
    weapons = [PISTOL, BOLTER, BOLTER | {"id": "rifle", "S": 6}]
    reds = squad("reds", 10, 1, "red", weapons=weapons, abilities=["Firing Protocols (2)"])
    rest = {"do": "shoot", "by": "reds", "target": "blues", "dice": UNHURT}
    ruling = play(
        "horus-heresy",
        [*reds, *squad("blues", 16, 1, "blue")],
        rest | {"with": "rifle"},
        rest,
        rest,
    )
    assert (hits(ruling), list(refusals(ruling))) == ({"blues-0": [6, 4]}, [3])


def test_a_model_with_another_rule_still_fires_one_weapon():
    reds = squad("reds", 10, 1, "red", weapons=[PISTOL, BOLTER], abilities=["Stubborn"])
    assert hits(volley(reds, squad("blues", 16, 1, "blue"), UNHURT)) == {"blues-0": [4]}


def test_a_template_is_fired_with_no_weapon_named_and_a_melee_weapon_never():
    flamer = {"id": "flamer", "range": "Template", "S": 3, "type": "Assault 1"}
    reds = squad("reds", 10, 1, "red", weapons=[SWORD | {"range": 12, "S": 9}, flamer])
    assert hits(volley(reds, squad("blues", 15, 1, "blue"), UNHURT)) == {"blues-0": [3]}


def test_a_weapon_with_no_range_cannot_roll_to_hit():
    assert "no range" in refusals(fire(weapon={"type": "Assault 1", "range": "-"}))[1]


def test_a_firer_that_has_burnt_itself_to_death_burns_no_more():
    ruling = fire(dice={"to-hit": [1, 1], "save": [1]}, weapon={"type": "Assault 2, Gets Hot"})
    assert removed(ruling) == {"gunner"}


def test_each_model_fires_one_profile_of_each_of_its_weapons():
    profiles = [("a", 5, "launcher"), ("b", 6, "launcher"), ("c", 7, "cannon"), ("d", 8, "cannon")]
    weapons = [BOLTER | {"id": name, "S": s, "mode-of": whole} for name, s, whole in profiles]
    firers = squad("reds", 10, 2, "red", weapons=weapons, stats={"type": "Dreadnought"})
    assert hits(volley(firers, squad("blues", 15, 1, "blue"), UNHURT)) == {"blues-0": [5, 7, 5, 7]}


def test_a_third_weapon_is_more_than_firing_protocols_allows():
    weapons = [PISTOL, BOLTER, BOLTER | {"id": "rifle"}]
    firer, action = (
        {"weapons": weapons, "abilities": "Firing Protocols (2)"},
        {"with": ["pistol", "bolter", "rifle"]},
    )
    ruling = fire(firer=firer, action=action, target={"at": [15, 24]}, dice=UNHURT)
    assert any("taken to have a rule" in line for line in ruling.assumptions)


def test_a_unit_that_cannot_fire_gives_its_first_models_reason():
    firers = squad("reds", 10, 2, "red", weapons=[MELTA])
    assert "from reds-0" in refusals(volley(firers, squad("blues", 30, 1, "blue"), {}))[1]
