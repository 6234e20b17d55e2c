"""A facing or a size that nobody gave is warned of wherever it decides something."""

import pytest

from support.dark_age import HIT, MISS, SAVE, attack, blow, do, fight, fighter, linger, shoot

NOT_GIVEN = {"facing": None}
GUESS = "has no `facing` given. It is taken to face east, which"
BEHIND = [fighter("behind", "blue", [9, 10], facing="east")]
AT_NOTHING = attack(target=None)


@pytest.mark.parametrize("reach", [{}, {"gap": 1, "has": "RE 2"}])
def test_a_rear_bonus_from_a_guessed_facing(reach):
    ruling = fight(blow(), target=NOT_GIVEN, **reach)
    assert ruling.warnings == [f"target {GUESS} puts attacker in its rear arc."]
    assert fight(blow(), target={"facing": "east"}, **reach).warnings == []


def test_a_guessed_facing_that_gives_nothing_is_only_assumed():
    ruling = fight(attack({"to-hit": 19}, by="target", target="attacker"), attacker=NOT_GIVEN)
    assert ruling.warnings == []
    assert "attacker has no facing given, so it faces east." in ruling.assumptions


@pytest.mark.parametrize(
    ("action", "rest", "effect"),
    [
        (MISS, {"has": "Arc Attack", "others": BEHIND}, "puts behind in its rear arc"),
        (attack(), {"has": "Shock Wave", "others": BEHIND}, "puts behind in its rear arc"),
        (attack(), {"has": "Rear Attack"}, "puts target in its front arc"),
        (AT_NOTHING, {"has": "Tremor", "gap": 9}, "centres its tremor to the east"),
        (
            attack(target=None, aim=[9, 10]),
            {"has": "Tremor"},
            "puts the tremor's centre in its rear arc",
        ),
        (AT_NOTHING, {"has": "Scatter Shards", "gap": 9}, "lays its field to the east"),
    ],
)
def test_an_attackers_own_guessed_facing(action, rest, effect):
    assert fight(action, attacker=NOT_GIVEN, **rest).warnings == [f"attacker {GUESS} {effect}."]
    assert fight(action, **rest).warnings == []


def test_a_facing_is_no_guess_once_the_model_has_turned_or_a_judge_has_ruled():
    turned = fight(do("move", facing="east"), blow(), target=NOT_GIVEN)
    ruled = fight(blow() | {"calls": {"in-rear": False}}, target=NOT_GIVEN)
    assert (turned.warnings, ruled.warnings) == ([], [])


def test_a_hatched_pud_has_no_facing_given():
    stab = attack({"to-hit": 19}, target="pud-1")
    hatched = [blow(), linger(save=20), stab]
    ruling = fight(*hatched, gap=1, has=["Ingest", "RE 2"], target={"stats": {"HP": 1}})
    assert ruling.warnings == [f"pud-1 {GUESS} puts attacker in its rear arc."]


KICK = blow(f"always {SAVE}", knock_back=2, knock_back_distance=8)


@pytest.mark.parametrize(
    ("base", "stats", "usually"),
    [
        ("39mm", {}, None),
        ("40mm", {}, "large"),
        ("50mm", {}, "huge"),
        ("50mm", {"size": "medium"}, None),
    ],
)
def test_a_size_that_the_base_belies(base, stats, usually):
    ogre = [fighter("ogre", "blue", [13, 10], base=base, stats=stats)]
    warning = f"ogre has no `size` given. It is taken as medium, though a {base} base is usually"
    expected = [f"{warning} {usually}."] if usually else []
    assert fight(KICK, has="KB 9", others=ogre).warnings == expected
    assert shoot(MISS, gap=5, others=ogre).warnings == expected


def test_sizes_that_are_not_compared_or_are_alike_either_way_need_no_warning():
    big = {"base": "40mm"}
    knock = attack({"to-hit": HIT, "knock-prone": 19, "save": SAVE})
    assert shoot(blow(), attacker=big).warnings == []
    assert shoot(knock, has="KP 9", attacker=big, target=big).warnings == []
    assert len(shoot(knock, has="KP 9", attacker=big).warnings) == 1
