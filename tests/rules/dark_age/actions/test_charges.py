"""Charging, and breaking from combat. MV is 3 and AP is 3."""

import pytest

from support.dark_age import (
    END_TURN,
    HIT,
    MISS,
    RIPOSTE,
    SAVE,
    WOUND,
    arms,
    attack,
    blow,
    do,
    fight,
    fighter,
    go,
    state,
)
from support.play import hits, needed, refusals, removed


@pytest.mark.parametrize("to", ["target", "touching target at west", [13.01, 10], [12.99, 10]])
def test_a_move_into_contact_is_a_charge_for_one_attack(to):
    ruling = fight(go(to), blow(), blow(), blow(), attack(), gap=3)
    assert (hits(ruling), list(refusals(ruling))) == ({"target": [5, 4, 4]}, [5])


def test_a_charge_from_a_distance_plays_the_move():
    ruling = fight(blow() | {"charge": True}, gap=9)
    assert (state(ruling, "attacker").at, hits(ruling)) == (
        pytest.approx((19, 10)),
        {"target": [5]},
    )
    assert "needs 4 AP" in refusals(fight(attack(charge=True), gap=9.1))[1]


def test_only_the_first_attack_of_a_group_gets_the_charge():
    both = attack({"to-hit": [HIT, HIT], "save": [SAVE, SAVE]}, charge=True)
    assert hits(fight(both, weapon={"attacks": 2})) == {"target": [5, 4]}


@pytest.mark.parametrize(
    ("dice", "struck"),
    [({"break": 12}, {}), ({"break": 13, "to-hit": HIT, "save": SAVE}, {"attacker": [4]})],
)
def test_breaking_costs_an_ap_and_a_check(dice, struck):
    ruling = fight(go([7, 10], dice=dice))
    me = state(ruling, "attacker")
    assert (hits(ruling), me.at, me.spent["AP"]) == (struck, (7, 10), 2)


def test_no_check_is_made_against_an_enemy_that_is_no_longer_touched():
    dice = {"break": 13, "to-hit": HIT, "knock-back": 2, "knock-back-distance": 4, "save": SAVE}
    second = [fighter("the-other", "blue", [10, 11])]
    ruling = fight(go([7, 10], dice=dice), target={"weapons": [arms("KB 9")]}, others=second)
    assert (len(needed(ruling, "break")), state(ruling, "attacker").at) == (
        1,
        pytest.approx((8, 10)),
    )


def test_a_prone_or_unwilling_enemy_makes_no_free_attack():
    leave = go([7, 10], dice={"break": 13})
    assert needed(fight(leave, target={"status": "prone"}), "to-hit") == []
    assert needed(fight(leave | {"choices": {"free-attack": False}}), "to-hit") == []


def test_turning_on_the_spot_is_free_and_breaks_from_nobody():
    me = state(fight(do("move", "attacker", facing="north")), "attacker")
    assert (me.facing, me.spent.get("AP")) == (90, None)


def test_a_free_attack_can_stop_the_move():
    dice = {"break": 13, "to-hit": HIT, "knock-prone": 2, "save": SAVE}
    assert state(
        fight(go([7, 10], dice=dice), target={"weapons": [arms("KP 9")]}), "attacker"
    ).at == (10, 10)


@pytest.mark.parametrize(("goal", "x"), [(4, 7), (7, 7), (8, 8)])
def test_ap_lost_to_a_free_attack_shortens_the_move(goal, x):
    dice = {"break": 13, "to-hit": HIT, "save": SAVE}
    ruling = fight(go([goal, 10], dice=dice), target={"weapons": [arms("Stun")]})
    assert state(ruling, "attacker").at == pytest.approx((x, 10))


def test_a_charge_that_is_illegal_as_declared_moves_nobody():
    for illegal in ({"has": "Skewer"}, {"target": {"side": "red"}}):
        ruling = fight(attack(charge=True), gap=3, **illegal)
        assert (list(refusals(ruling)), state(ruling, "attacker").at) == ([1], (10, 10))


def test_a_charger_that_never_arrives_makes_no_attack():
    mines = {
        "others": [fighter("sapper", "blue", [30, 30], weapons=["shard-pouch"])],
        "markers": [{"at": [13, 10], "by": "sapper", "with": "shard-pouch"}],
    }
    charge = attack({"scatter-shards": 15, "save": WOUND}, charge=True)
    ruling = fight(charge, gap=5, has="RE 6", attacker={"health": 1}, **mines)
    assert (removed(ruling), hits(ruling)) == ({"attacker"}, {"attacker": [6]})


def test_a_point_blank_weapon_makes_a_free_attack():
    dice = {"break": 13, "to-hit": HIT, "save": SAVE}
    assert hits(fight(go([7, 10], dice=dice), target={"weapons": ["pistol"]})) == {"attacker": [4]}


@pytest.mark.parametrize(
    ("between", "power"),
    [([], 5), ([RIPOSTE], 4), ([END_TURN], 4), ([attack({"tremor": 19}) | {"with": "stomp"}], 4)],
)
def test_a_charge_is_lost_if_anything_else_comes_first(between, power):
    ruling = fight(go("target"), *between, blow(), gap=2, attacker={"weapons": [arms(), "stomp"]})
    assert hits(ruling) == {"target": [power]}


def test_a_charge_buys_no_free_attack_at_a_distance():
    far = [fighter("far", "blue", [12, 13])]
    ruling = fight(go("target"), MISS | {"target": "far"}, gap=2, has="RE 3", others=far)
    assert state(ruling, "attacker").spent["AP"] == 2


@pytest.mark.parametrize(("moves", "declared"), [([go("target")], False), ([], True)])
def test_a_group_with_one_close_weapon_takes_the_charge(moves, declared):
    armed = {"weapons": [arms(), "rifle"], "groups": {"both": ["weapon", "rifle"]}}
    ruling = fight(*moves, blow() | {"with": "both", "charge": declared}, gap=2, attacker=armed)
    assert (hits(ruling), state(ruling, "attacker").spent["AP"]) == ({"target": [5]}, 1)


def test_a_model_may_break_and_charge_a_second_time():
    second = [fighter("second", "blue", [7, 10], facing="east")]
    again = blow(**{"break": 2}) | {"charge": True, "target": "second"}
    ruling = fight(blow() | {"charge": True}, again, others=second)
    assert hits(ruling) == {"target": [5], "second": [5]}
    assert state(ruling, "attacker").spent["AP"] == 2


def test_circling_an_enemy_is_no_charge():
    circle = go([11, 11], via=[[10, 11]], dice={"break": 2})
    assert hits(fight(circle, blow())) == {"target": [4]}


def test_a_friend_is_neither_charged_nor_broken_from():
    ruling = fight(go("target"), blow(), go([10, 10]), gap=2, target={"side": "red"})
    assert (hits(ruling), state(ruling, "attacker").spent["AP"]) == ({"target": [4]}, 3)


def test_a_charge_with_no_rf_left_moves_nobody():
    ruling = fight(MISS, attack(charge=True), gap=2, has="RE 2", weapon={"RF": 1})
    assert (list(refusals(ruling)), state(ruling, "attacker").at) == ([2], (10, 10))


def test_breaking_from_two_is_1_ap_and_a_check_for_each():
    second = [
        fighter(
            "the-other", "blue", [10, 11], weapons=[arms("Skewer", id="spike", PW=9), arms(PW=7)]
        )
    ]
    dice = {"break": [12, 13], "to-hit": HIT, "save": SAVE}
    ruling = fight(go([4, 10], dice=dice), others=second)
    assert hits(ruling) == {"attacker": [8]}  # its first weapon cannot be used; the target gangs up
    assert state(ruling, "attacker").spent["AP"] == 3


@pytest.mark.parametrize("facing", ["west", "east", None])
def test_a_charge_with_rear_attack_backs_in_and_strikes(facing):
    charge = blow() | {"charge": True}
    ruling = fight(charge, gap=2, has="Rear Attack", attacker={"facing": facing})
    assert (hits(ruling), ruling.state.models["attacker"].facing) == ({"target": [5]}, 180)


@pytest.mark.parametrize(("moves", "declared"), [([go("target")], False), ([], True)])
@pytest.mark.parametrize(("side", "at"), [("blue", [12, 13]), ("red", [9, 10])])
def test_a_group_charges_the_first_of_its_targets(moves, declared, side, at):
    both = attack({"to-hit": [HIT, 19], "save": SAVE}, target=["target", "other"], charge=declared)
    other = [fighter("other", side, at)]
    ruling = fight(*moves, both, gap=2, has="RE 3", weapon={"attacks": 2}, others=other)
    me = state(ruling, "attacker")
    assert (hits(ruling), me.at, me.spent["AP"]) == ({"target": [5]}, pytest.approx((12, 10)), 1)


def test_a_held_attack_is_no_charge():
    assert hits(fight(blow(), has="RE 2", attacker={"status": "on-hold"})) == {"target": [4]}


def test_an_unarmed_enemy_takes_one_check():
    ruling = fight(go([7, 10], dice={"break": 2}), target={"weapons": []})
    assert len(needed(ruling, "break")) == 1


def test_a_check_is_still_made_against_a_third_enemy_once_the_second_is_dead():
    """The first one's free attack malfunctions, and its shrapnel kills the second."""
    others = [
        fighter("the-2nd", "blue", "touching attacker at 60", health=1),
        fighter("the-3rd", "blue", [9, 10]),
    ]
    dice = {
        "break": [13, 2],
        "to-hit": 18,
        "save": {"the-2nd": WOUND, "target": SAVE, "attacker": SAVE},
    }
    brittle = {"weapons": [arms("Shard Shatter", MAL=18)]}
    ruling = fight(go([10, 7], dice=dice), target=brittle, others=others)
    assert (removed(ruling), len(needed(ruling, "break"))) == ({"the-2nd"}, 2)


def test_a_charger_whose_attack_proves_illegal_on_arrival_still_moves():
    ruling = fight(attack(aim=[20, 10], charge=True), gap=2, has="Tremor")
    assert (state(ruling, "attacker").at, hits(ruling)) == (pytest.approx((12, 10)), {})
    assert "cannot attack" in ruling.outcome
