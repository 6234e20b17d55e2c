"""AS 6 against DF 4, and PW 4 against AR 16. Bases are 1" across."""

import pytest

from support.dark_age import (
    END_TURN,
    HIT,
    MISS,
    SAVE,
    WOUND,
    arms,
    at_most,
    attack,
    blow,
    fight,
    fighter,
    shoot,
)
from support.play import box, hits, model, needed, refusals, removed


@pytest.mark.parametrize(
    ("dice", "health"),
    [
        ({"to-hit": 11}, 3),
        ({"to-hit": 10, "save": 12}, 3),
        ({"to-hit": 10, "save": 13}, 2),
        ({"to-hit": 10, "save": 20}, 1),
        ({"to-hit": 1}, 2),
    ],
)
def test_hit_and_save(dice, health):
    assert model(fight(attack(dice)), "target").health == health


@pytest.mark.parametrize(
    ("saves", "health"), [([12, 12], 3), ([13, 5], 2), ([13, 13], 2), ([20, 20], 1), ([5, 20], 1)]
)
def test_a_multiplier_needs_every_save_and_costs_one_wound(saves, health):
    ruling = fight(attack({"to-hit": 5, "save": saves}), weapon={"PW": "4x2"})
    assert model(ruling, "target").health == health


def test_a_one_always_passes_and_a_twenty_always_fails():
    assert hits(fight(attack({"to-hit": 20}), weapon={"AS": 30})) == {}
    assert model(fight(attack({"to-hit": 5, "save": 1}), weapon={"PW": 30}), "target").health == 3


def test_the_dying_are_removed_and_cannot_be_attacked():
    ruling = fight(attack({"to-hit": 5, "save": 19}), attack(), target={"health": 1})
    assert removed(ruling) == {"target"}
    assert refusals(ruling) == {2: "target has been removed"}


@pytest.mark.parametrize(("die", "struck"), [(17, {}), (18, {"attacker": [4]})])
def test_a_malfunction_hits_the_user(die, struck):
    assert hits(fight(attack({"to-hit": die, "save": "always 2"}), weapon={"MAL": 18})) == struck


@pytest.mark.parametrize(
    ("situation", "charge", "bonus"),
    [
        ({}, True, 1),
        ({"target": {"facing": "north"}}, False, 0),
        ({"target": {"facing": 89}}, False, 1),
        ({"target": {"status": ["prone"]}}, False, 2),
        (
            {"others": [fighter("mate", "red", [12, 10]), fighter("pal", "red", [11, 11.01])]},
            False,
            2,
        ),
        (
            {"others": [fighter("far", "red", [12.03, 10]), fighter("foe", "blue", [11, 11])]},
            False,
            0,
        ),
    ],
)
def test_close_assault_bonuses_raise_skill_and_power(situation, charge, bonus):
    ruling = fight(attack({"to-hit": 5, "save": 2}, charge=charge), **situation)
    assert needed(ruling, "to-hit") == [f"{10 + bonus} or less"]
    assert hits(ruling) == {"target": [4 + bonus]}


def test_a_close_assault_needs_contact():
    assert not refusals(fight(MISS, gap=0.02))
    assert (
        'needs base contact, and attacker is 0.03" from' in refusals(fight(attack(), gap=0.03))[1]
    )


def test_action_points_last_a_turn():
    ruling = fight(MISS, MISS, attack(), {"do": "end-turn"}, MISS, attacker={"stats": {"AP": 2}})
    assert refusals(ruling) == {3: "attacker needs 1 AP, and has 0 of its 2 left this turn"}


def test_a_charge_is_free_once():
    charge = attack({"to-hit": 19}, charge=True)
    ruling = fight(charge, attack(charge=True), MISS, attack(), attacker={"stats": {"AP": 1}})
    assert list(refusals(ruling)) == [2, 4]


def test_a_prone_attacker_pays_to_stand():
    ruling = fight(MISS, attack(), attacker={"status": ["prone"], "stats": {"AP": 2}})
    assert (model(ruling, "attacker").status, list(refusals(ruling))) == (set(), [2])


def test_rate_of_fire():
    assert list(refusals(fight(MISS, MISS, attack(), weapon={"RF": 2}))) == [3]


@pytest.mark.parametrize(("gap", "needs"), [(4, 10), (4.01, 9), (8, 9), (8.01, 8), (12, 8)])
def test_range_costs_one_for_each_four_inches(gap, needs):
    assert needed(shoot(MISS, gap=gap), "to-hit") == [f"{needs} or less"]


@pytest.mark.parametrize(
    ("situation", "needs"),
    [
        ({"others": [fighter("screen", "blue", [12, 10.99])]}, 8),
        ({"others": [fighter("aside", "blue", [12, 11])]}, 10),
        ({"others": [fighter("behind", "red", [9.01, 10])]}, 10),
        ({"others": [fighter("giant", "blue", [12, 10.6], stats={"size": "large"})]}, 8),
        ({"terrain": [box("hedge", "cover", 12, 9, 12.5, 11, cover="partial")]}, 8),
        ({"terrain": [box("wall", "wall", 12, 9, 12.5, 11)]}, 6),
        ({"terrain": [box("wall", "wall", 12, 10.1, 12.5, 11)]}, 10),
        (
            {
                "terrain": [box("wall", "wall", 13, 9, 13.2, 11)],
                "others": [fighter("s", "blue", [12, 10])],
            },
            6,
        ),
        ({"target": {"status": ["prone"]}}, 8),
        ({"others": [fighter("mate", "red", [15, 10])]}, 8),
        ({"others": [fighter("mate", "red", [15, 10]), fighter("foe", "blue", [16, 10])]}, 6),
    ],
)
def test_cover_and_melees_make_a_shot_harder(situation, needs):
    assert needed(shoot(MISS, **situation), "to-hit") == [f"{needs} or less"]


@pytest.mark.parametrize(
    ("situation", "reason"),
    [
        ({"gap": 12.01}, "beyond the range"),
        ({"others": [fighter("foe", "blue", [9, 10])]}, "engaged"),
        ({"others": [fighter("giant", "blue", [12, 10.4], stats={"size": "large"})]}, "obscures"),
        ({"terrain": [box("wood", "obscuring", 12, 9.9, 13, 10.1)]}, "obscures"),
    ],
)
def test_shots_that_are_refused(situation, reason):
    assert reason in refusals(shoot(attack(), **situation))[1]


@pytest.mark.parametrize(("die", "skill", "struck"), [(19, 30, True), (2, 0, False)])
def test_only_a_one_and_a_twenty_override_the_target_number(die, skill, struck):
    action = attack({"to-hit": die, "save": f"always {SAVE}"})
    assert bool(hits(fight(action, weapon={"AS": skill}, target={"stats": {"DF": 0}}))) == struck


def test_a_critical_hit_with_a_multiplier_is_one_wound():
    assert model(fight(attack({"to-hit": 1}), weapon={"PW": "4x3"}), "target").health == 2


def test_a_malfunction_has_the_weapons_abilities_but_no_bonus():
    jam = attack({"to-hit": 18, "save": WOUND}, charge=True)
    ruling = fight(jam, has=["ED 2", "Bleed"], weapon={"MAL": 18}, target={"status": "prone"})
    user = model(ruling, "attacker")
    assert (hits(ruling), user.health, user.counters) == ({"attacker": [4]}, 1, {"bleed": 1})


@pytest.mark.parametrize(
    ("assume", "needs", "power"),
    [({}, 16, 10), ({"ganging-up": {"AS": 0, "PW": 3}, "rear": {"AS": 2, "PW": 0}}, 15, 13)],
)
def test_close_assault_bonuses_add_up(assume, needs, power):
    mates = [fighter("mate", "red", [12, 10]), fighter("pal", "red", [11, 11])]
    helpless = {"facing": "east", "status": "prone"}
    ruling = fight(blow() | {"charge": True}, target=helpless, others=mates, assume=assume)
    assert (needed(ruling, "to-hit"), hits(ruling)) == (at_most(needs), {"target": [power]})


@pytest.mark.parametrize(
    ("reach", "gap", "band", "needs"),
    [(3, 0.5, 4, 10), (7, 7, 4, 9), (8.5, 8, 4, 9), (8.5, 8.01, 4, 8), (12, 6.01, 3, 8)],
)
def test_range_bands_are_the_same_for_any_rn(reach, gap, band, needs):
    ruling = shoot(MISS, gap=gap, weapon={"RN": reach}, assume={"range-band": band})
    assert needed(ruling, "to-hit") == at_most(needs)


@pytest.mark.parametrize(
    ("kind", "declared", "needs"),
    [
        ("cover", {}, [6]),
        ("difficult", {}, [10]),
        ("impassable", {}, []),
        (["difficult", "wall"], {}, [6]),
        ("impassable", {"cover": "none"}, [10]),
        ("obscuring", {"cover": "cover"}, [6]),
        ("difficult", {"cover": "obscured"}, []),
    ],
)
def test_terrain_gives_its_declared_grade_or_else_that_of_its_kind(kind, declared, needs):
    piece = box("piece", kind, 12, 9, 12.5, 11, **declared)
    ruling = shoot(attack({"to-hit": "always 19"}), terrain=[piece])
    assert needed(ruling, "to-hit") == at_most(*needs)


@pytest.mark.parametrize("equal", ["attacker", "target"])
def test_a_base_obscures_only_if_it_is_larger_than_both_ends(equal):
    large = {"stats": {"size": "large"}}
    ruling = shoot(MISS, others=[fighter("giant", "blue", [12, 10], **large)], **{equal: large})
    assert needed(ruling, "to-hit") == at_most(8)


def test_friends_in_contact_make_no_melee():
    others = [fighter("its-mate", "blue", [15, 10]), fighter("my-mate", "red", [9, 10])]
    assert needed(shoot(MISS, others=others), "to-hit") == at_most(10)


@pytest.mark.parametrize(
    ("targets", "struck"),
    [
        (["target", "near"], {"target": [4], "near": [7, 7]}),
        (["near", "target", "near"], {"near": [4, 7], "target": [7]}),
        (["target", "far", "near"], {"target": [4], "near": [7]}),
    ],
)
def test_a_group_takes_its_weapons_and_targets_in_order(targets, struck):
    armed = {"weapons": [arms(), arms(id="axe", PW=7, attacks=2)]}
    armed["groups"] = {"both": ["weapon", "axe"]}
    others = [fighter("near", "blue", [10, 11], facing="south"), fighter("far", "blue", [20, 20])]
    action = attack({"to-hit": f"always {HIT}", "save": f"always {SAVE}"}, target=targets)
    ruling = fight(action | {"with": "both"}, attacker=armed, others=others)
    assert (hits(ruling), model(ruling, "attacker").spent["AP"]) == (struck, 1)


@pytest.mark.parametrize(("save", "dice"), [(SAVE, [18, 11]), (WOUND, [18])])
def test_a_group_goes_on_after_a_malfunction_unless_that_kills(save, dice):
    weapon = {"attacks": 2, "MAL": 18}
    ruling = fight(attack({"to-hit": dice, "save": save}), weapon=weapon, attacker={"health": 1})
    assert len(needed(ruling, "to-hit")) == len(dice)


def test_each_weapon_has_its_own_rf_afresh_each_turn():
    armed = {"weapons": [arms(RF=1), arms(id="axe", RF=1)]}
    ruling = fight(MISS, MISS | {"with": "axe"}, attack(), END_TURN, MISS, attacker=armed)
    assert list(refusals(ruling)) == [3]


def test_a_weapon_has_its_rf_afresh_in_each_group():
    gunner = {"groups": {"one": ["weapon"], "two": ["weapon"]}}
    shots = [MISS | {"with": "one"}, MISS | {"with": "two"}, attack() | {"with": "one"}]
    assert list(refusals(shoot(*shots, weapon={"RF": 1}, attacker=gunner))) == [3]


def test_a_shot_at_no_distance_has_no_bonus_for_range():
    ruling = shoot(MISS, gap=0, weapon={"RN": 3}, target={"side": "red"})
    assert needed(ruling, "to-hit") == at_most(10)
