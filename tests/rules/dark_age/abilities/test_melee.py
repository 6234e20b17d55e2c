"""Abilities of close assault."""

import pytest

from support.dark_age import (
    FENCER,
    HIT,
    HUGE,
    LARGE,
    MISS,
    REACH,
    RIPOSTE,
    SAVE,
    SAVES,
    arms,
    at_most,
    attack,
    blow,
    do,
    fight,
    fighter,
    riposte,
    shoot,
    state,
)
from support.play import hits, needed, refusals


@pytest.mark.parametrize(
    ("dice", "struck", "health"),
    [
        ({"parry": 7}, {}, 3),
        ({"parry": 8, "save": SAVE}, {"target": [4]}, 3),
        ({"parry": 20}, {"target": [4]}, 1),
    ],
)
def test_a_parry_uses_the_best_parrying_weapon_once(dice, struck, health):
    ruling = fight(attack({"to-hit": HIT} | dice), target=FENCER)
    assert (hits(ruling), state(ruling).health) == (struck, health)


def test_a_parry_comes_before_every_effect():
    after = state(fight(attack({"to-hit": HIT, "parry": 7}), has=["KP 19", "Bleed"], target=FENCER))
    assert (after.status, after.counters) == (set(), {})


def test_what_cannot_be_parried():
    rulings = [
        fight(attack({"to-hit": 1}), target=FENCER),
        fight(blow(), has="Brutal", target=FENCER),
        fight(blow(), target=FENCER | {"facing": 89}),
        fight(blow(), gap=1, target=FENCER | {"facing": "east"}, **REACH),
        shoot(blow(), target=FENCER),
        fight(blow() | {"choices": {"parry": False}}, target=FENCER),
    ]
    assert [len(hits(ruling)) for ruling in rulings] == [1] * 6
    assert not hits(fight(attack({"to-hit": HIT, "parry": 7}), gap=1, target=FENCER, **REACH))


@pytest.mark.parametrize(
    ("sizes", "needs"), [({}, 10), ({"attacker": LARGE}, 12), ({"target": HUGE}, 6)]
)
def test_knock_prone_goes_by_size_and_does_not_raise_its_own_power(sizes, needs):
    for die, status in ((needs, {"prone"}), (needs + 1, set())):
        ruling = fight(blow(knock_prone=die), has="KP 10", **sizes)
        assert (state(ruling).status, hits(ruling)) == (status, {"target": [4]})


def test_knock_back_comes_before_knock_prone():
    ruling = fight(blow(knock_back=5, knock_back_distance=8, knock_prone=5), has=["KP 10", "KB 10"])
    assert (state(ruling).at, state(ruling).status) == ((15, 10), {"prone"})


def test_a_model_knocked_off_the_table_faces_nothing_more():
    edge = {"table": {"width": 13}, "readings": {"table-edge": "casualty"}}
    kick = attack({"to-hit": HIT, "knock-back": 5, "knock-back-distance": 8})
    after = state(fight(kick, has=["KP 10", "KB 10"], **edge))
    assert (after.removed, after.status) == (True, set())


def test_reach_strikes_out_to_its_range_and_gains_from_the_rear():
    assert "beyond the range" in refusals(fight(attack(), gap=2.01, **REACH))[1]
    assert hits(fight(blow(), gap=2, **REACH)) == {"target": [4]}
    rear = fight(blow(), gap=2, target={"facing": "east"}, has="Reach (2)")
    assert (needed(rear, "to-hit"), hits(rear)) == (at_most(11), {"target": [5]})


@pytest.mark.parametrize(("between", "needs"), [({}, 10), (LARGE, 8)])
def test_reach_works_while_engaged_and_passes_over_equals(between, needs):
    others = [
        fighter("between", "blue", "touching attacker at 40", **between),
        fighter("mate", "red", [14, 10]),
    ]
    assert needed(fight(MISS, gap=2, others=others, **REACH), "to-hit") == at_most(needs)


@pytest.mark.parametrize(
    ("dice", "attacks"),
    [
        ({"break": [12, 12]}, 0),
        ({"break": [12, 13], "to-hit": 19}, 1),
        ({"break": 13, "to-hit": 19}, 1),
    ],
)
def test_breaking_from_reach_takes_two_checks(dice, attacks):
    ruling = fight(do("move", to=[14, 10], dice=dice), **REACH)
    assert (len(needed(ruling, "to-hit")), state(ruling).at) == (attacks, (14, 10))


def test_point_blank_keeps_the_skill_bonuses_but_not_the_power():
    others, turned = [fighter("mate", "red", [11, 11])], {"facing": "east", "status": "prone"}
    ruling = shoot(
        blow() | {"charge": True}, gap=0, has="Point Blank", others=others, target=turned
    )
    assert (needed(ruling, "to-hit"), hits(ruling)) == (at_most(15), {"target": [6]})
    assert "engaged" in refusals(shoot(attack(), gap=0))[1]


@pytest.mark.parametrize(("has", "refused"), [((), []), ("Point Blank", [2])])
def test_point_blank_has_one_rf_for_all_its_groups(has, refused):
    grouped = attack({"to-hit": [] if refused else 19}) | {"with": "volley"}
    gunner = {"groups": {"volley": ["weapon"]}}
    assert (
        list(refusals(shoot(MISS, grouped, has=has, weapon={"RF": 1}, attacker=gunner))) == refused
    )


@pytest.mark.parametrize(("die", "struck"), [(17, set()), (18, {"attacker", "target", "friend"})])
def test_shard_shatter_hits_all_who_touch(die, struck):
    others = [fighter("friend", "red", [9, 10]), fighter("near", "red", [10, 11.1])]
    action = attack({"to-hit": die, "save": f"always {SAVE}"})
    assert (
        set(hits(fight(action, has="Shard Shatter", weapon={"MAL": 18}, others=others))) == struck
    )


@pytest.mark.parametrize(
    ("has", "gap", "needs", "power"),
    [("RE 2", 0, 12, 6), ("RE 2", 1, 8, 4), ("RE 5", 4.01, 7, 4)],
)
def test_reach_is_a_close_assault_in_contact_and_a_shot_beyond(has, gap, needs, power):
    ruling = fight(blow(), has=has, gap=gap, target={"status": "prone"})
    assert (needed(ruling, "to-hit"), hits(ruling)) == (at_most(needs), {"target": [power]})


def test_point_blank_out_of_contact_is_a_plain_shot():
    assert needed(shoot(MISS, gap=5, has="Point Blank"), "to-hit") == at_most(9)


def test_one_reach_weapon_among_others_is_enough_for_two_checks():
    leave = do("move", to=[14, 10], dice={"break": [12, 12]})
    ruling = fight(leave, attacker={"weapons": ["sabre", "man-catcher"]})
    assert needed(ruling, "break") == at_most(12, 12)


def test_a_fumbled_parry_costs_1_more_than_the_weapons_damage():
    sturdy = FENCER | {"stats": {"HP": 9}}
    assert state(fight(attack({"to-hit": HIT, "parry": 20}), has="ED 3", target=sturdy)).health == 5


@pytest.mark.parametrize("has", ["KP 9", "Pin 9"])
def test_a_prone_target_faces_no_roll_to_floor_it(has):
    assert state(fight(blow(), has=has, target={"status": "prone"})).status == {"prone"}


def test_reach_has_its_own_rear_bonus_in_contact():
    plain = {"target": {"facing": "east"}, "assume": {"rear": {"AS": 0, "PW": 0}}}
    ruling = fight(blow(), has="RE 2", **plain)
    assert (needed(ruling, "to-hit"), hits(ruling)) == (at_most(11), {"target": [5]})
    assert hits(fight(blow(), **plain)) == {"target": [4]}


def test_a_free_attack_counts_against_rf():
    pistol = {"weapons": [arms("Point Blank", RN=8, RF=1)]}
    leave = do("move", "attacker", to=[8, 10], dice={"break": 19})
    caught = leave | {"dice": {"break": 19, "to-hit": 19}}
    assert "has made its 1 attack" in refusals(fight(caught, riposte(), target=pistol))[2]
    spent = fight(RIPOSTE, leave, target=pistol)
    assert (len(needed(spent, "to-hit")), spent.warnings) == (1, [])


def test_a_parrying_weapon_of_no_skill_is_not_taken_for_no_weapon():
    ruling = fight(blow(parry=2), target={"weapons": [arms("Parry", AS=0)]})
    assert needed(ruling, "parry") == ["1"]


def test_reach_passes_over_an_equal_but_not_over_a_larger_model_beyond_it():
    others = [fighter("equal", "red", [11.5, 10]), fighter("ogre", "red", [13, 10.8], **LARGE)]
    assert needed(fight(MISS, gap=4, has="RE 4", others=others), "to-hit") == at_most(8)


def test_shrapnel_knocks_its_user_away_from_the_mark_and_the_others_away_from_the_user():
    dice = {"to-hit": 18, "knock-back": "always 2", "knock-back-distance": "always 4", **SAVES}
    ruling = fight(
        attack(dice),
        has=["Shard Shatter", "KB 9"],
        weapon={"MAL": 18},
        attacker={"facing": "north"},
    )
    ends = [state(ruling, name).at for name in ("attacker", "target")]
    assert ends == [pytest.approx((8, 10)), pytest.approx((13, 10))]
