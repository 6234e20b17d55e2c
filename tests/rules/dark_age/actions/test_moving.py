"""Activations, moves and holds. MV is 3 and AP is 3."""

import pytest

from basecontact.rules.log import events

from support.dark_age import (
    END_TURN,
    MISS,
    RIPOSTE,
    SAVE,
    arms,
    at_most,
    attack,
    do,
    fight,
    fighter,
    go,
    laid,
    shoot,
    state,
    steps,
)
from support.play import box, needed, refusals


@pytest.mark.parametrize(("y", "ap"), [(13, 1), (13.01, 2), (19, 3), (19.01, None)])
def test_each_ap_moves_mv(y, ap):
    me = state(shoot(go([10, y])), "attacker")
    assert (me.spent.get("AP"), me.at, me.facing) == (
        (ap, (10, y), 90) if ap else (None, (10, 10), 0)
    )


def test_waypoints_lead_round_what_blocks():
    rock = {"terrain": [box("rock", "impassable", 9, 11, 11, 12)]}
    assert "rock is in" in refusals(shoot(go([10, 13], via=[]), **rock))[1]
    me = state(shoot(go([10, 13], via=[[8, 10], [8, 13]], facing="SW"), **rock), "attacker")
    assert (me.at, me.spent["AP"], me.facing) == (pytest.approx((10, 13)), 3, 225)
    assert "target is in" in refusals(shoot(go([16, 10], via=[])))[1]
    assert "edge" in refusals(shoot(go([0.4, 10]), attacker={"stats": {"MV": 9}}))[1]


def test_ground_with_no_rule_is_named():
    assert (
        "mud" in shoot(go([10, 13]), terrain=[box("mud", "difficult", 9, 11, 11, 12)]).warnings[0]
    )


def test_ap_lost_in_a_shard_field_shortens_the_move():
    mine = {"id": "mine", "PW": 6, "abilities": ["Scatter Shards", "Stun"]}
    run = do("move", to=[23, 10], dice={"scatter-shards": 7, "save": SAVE})
    ruling = shoot(run, **laid(mine, [17, 10]))
    assert ruling.outcome.startswith('target is stopped after 6"')
    assert [move.distance for move in ruling.every(events.Moved)] == pytest.approx([1.5, 4.5])
    assert steps(ruling)[-2:] == [
        'target moves 4.5" more, for 1 AP.',
        'target can go no further, 3" short.',
    ]


def test_aiming_helps_one_shot_and_is_lost_by_moving():
    aim = do("aim", "attacker")
    assert needed(shoot(aim, MISS, MISS), "to-hit") == at_most(12, 10)
    assert needed(shoot(aim, go([10, 11]), MISS), "to-hit") == at_most(10)
    assert needed(shoot(aim, MISS, assume={"aim": 3}), "to-hit") == at_most(13)


def test_standing():
    ruling = fight(do("stand"), do("stand"), target={"status": "prone", "stats": {"AP": 1}})
    assert (state(ruling).status, state(ruling).spent["AP"], list(refusals(ruling))) == (
        set(),
        1,
        [2],
    )


@pytest.mark.parametrize("action", ["aim", "hold"])
@pytest.mark.parametrize(("ap", "spent"), [(1, None), (2, 2)])
def test_a_prone_model_needs_an_ap_to_stand_and_one_to_act(action, ap, spent):
    ruling = shoot(do(action), target={"status": "prone", "stats": {"AP": ap}})
    assert state(ruling).spent.get("AP") == spent


def test_a_hold_ends_the_activation_and_buys_one_shot():
    ruling = shoot(do("hold", "attacker"), go([10, 11]), MISS, attack())
    assert (list(refusals(ruling)), state(ruling, "attacker").spent["AP"]) == ([2, 4], 1)
    assert state(shoot(do("hold"), END_TURN)).status == {"on-hold"}
    assert state(shoot(do("hold"), END_TURN, do("activate"))).status == set()


def test_a_model_activates_once_a_turn():
    assert list(refusals(fight(do("activate"), do("activate"), END_TURN, do("activate")))) == [2]


@pytest.mark.parametrize(
    ("dice", "verdict"), [([7, 8], "red wins"), ([8, 7], "blue wins"), ([7, 7], "blue and red tie")]
)
def test_the_low_roll_wins_the_initiative(dice, verdict):
    assert fight({"do": "initiative", "dice": {"initiative": dice}}).outcome.startswith(verdict)


@pytest.mark.parametrize(("y", "spent"), [(16, 3), (16.01, None)])
def test_a_prone_model_pays_to_stand_before_it_moves(y, spent):
    me = state(shoot(go([10, y]), attacker={"status": "prone"}), "attacker")
    assert (me.spent.get("AP"), bool(me.status)) == (spent, not spent)


@pytest.mark.parametrize(("x", "facing"), [(11.4, 0), (11.6, 90)])
def test_an_oblong_base_turns_only_if_it_has_room(x, facing):
    turn, wide = do("move", "attacker", facing="north"), {"base": '2x1"'}
    ruling = shoot(turn, attacker=wide, terrain=[box("rock", "impassable", x - 0.5, 5, 12, 15)])
    assert state(ruling, "attacker").facing == facing


@pytest.mark.parametrize(
    ("weapon", "action", "spent"),
    [
        ({"RN": "RE 2"}, MISS, None),
        ({"abilities": "RE 2"}, MISS, None),
        ({"RN": "Stream"}, attack({"save": SAVE}), None),
        ({"RN": "RE 2"}, MISS | {"charge": True}, 1),
        ({"abilities": "Arc Attack"}, MISS, 1),
    ],
)
def test_only_a_shot_is_free_from_on_hold(weapon, action, spent):
    me = state(fight(action, gap=1, weapon=weapon, attacker={"status": "on-hold"}), "attacker")
    assert (me.spent.get("AP"), me.status) == (spent, set())


def test_a_group_with_a_close_weapon_is_not_shot_from_on_hold():
    armed = {"weapons": ["rifle", "club"], "groups": {"weapon": ["rifle", "club"]}}
    ruling = fight(attack({"to-hit": 18}), gap=2, attacker=armed | {"status": "on-hold"})
    assert state(ruling, "attacker").spent["AP"] == 1


def test_a_held_shot_does_not_end_the_activation_that_it_interrupts():
    sentry = {"weapons": [arms(RN=12)], "status": "on-hold"}
    ruling = shoot(MISS, RIPOSTE, MISS, attacker={"counters": "Blind"}, target=sentry)
    assert needed(ruling, "to-hit") == at_most(8, 10, 8)


def test_each_of_three_sides_rolls_for_initiative():
    roll, third = (
        {"do": "initiative", "dice": {"initiative": [9, 9, 8]}},
        fighter("c", "green", [20, 20]),
    )
    assert fight(roll, others=[third]).outcome == "green wins the initiative."


def test_a_walker_stops_if_a_blast_throws_someone_into_its_way():
    mine = {"id": "mine", "PW": 6, "abilities": ["Scatter Shards", "KB 9"]}
    field = laid(mine, [17, 11.4], others=[fighter("thrown", "blue", [18, 11.1])])
    dice = {
        "scatter-shards": 7,
        "knock-back": {"target": 19, "thrown": 2},
        "knock-back-distance": 4,
    }
    ruling = shoot(do("move", to=[23, 10], dice=dice | {"save": f"always {SAVE}"}), **field)
    assert state(ruling).at == pytest.approx((17 - (1.5**2 - 1.4**2) ** 0.5, 10))


def test_with_no_ap_a_model_can_turn_but_not_stand():
    spent = {"stats": {"AP": 1}, "counters": "Stun"}
    turned = fight(do("move", facing="north"), target=spent)
    assert turned.outcome == "target stays where it is, facing north."
    assert list(refusals(fight(do("stand"), target=spent | {"status": "prone"}))) == [1]


def test_a_mover_faces_along_its_last_leg():
    ruling = shoot(go([8, 12], via=[[10, 12]]))
    (moved,) = ruling.every(events.Moved)
    assert list(moved.path) == [pytest.approx(at) for at in ((10, 10), (10, 12), (8, 12))]
    assert state(ruling, "attacker").facing == 180
