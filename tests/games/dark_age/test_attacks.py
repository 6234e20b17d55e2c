"""AS 6 against DF 4, and PW 4 against AR 16. Bases are 1" across."""

import pytest

from support.dark_age import MISS, attack, fight, fighter, shoot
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
