"""Activations, moves, holds and frantic runs. MV is 3 and AP is 3."""

import pytest

from basecontact.rules import events

from support.dark_age import (
    END_TURN,
    HIT,
    MISS,
    RIPOSTE,
    SAVE,
    WOUND,
    arms,
    at_most,
    attack,
    blow,
    do,
    fight,
    fighter,
    laid,
    riposte,
    shoot,
    state,
    steps,
)
from support.play import box, hits, needed, refusals, removed


def go(to, **rest):
    return do("move", "attacker", to=to, **rest)


@pytest.mark.parametrize(("y", "ap"), [(13, 1), (13.01, 2), (19, 3), (19.01, None)])
def test_each_ap_moves_mv(y, ap):
    me = state(shoot(go([10, y])), "attacker")
    assert (me.spent.get("AP"), me.at, me.facing) == (
        (ap, (10, y), 90) if ap else (None, (10, 10), 0)
    )


def test_waypoints_lead_round_what_blocks():
    rock = {"terrain": [box("rock", "impassable", 9, 11, 11, 12)]}
    assert "rock is in" in refusals(shoot(go([10, 13]), **rock))[1]
    me = state(shoot(go([10, 13], via=[[8, 10], [8, 13]], facing="SW"), **rock), "attacker")
    assert (me.at, me.spent["AP"], me.facing) == (pytest.approx((10, 13)), 3, 225)
    assert "target is in" in refusals(shoot(go([16, 10])))[1]
    assert "edge" in refusals(shoot(go([0.4, 10]), attacker={"stats": {"MV": 9}}))[1]


def test_ground_with_no_rule_is_named():
    assert (
        "mud" in shoot(go([10, 13]), terrain=[box("mud", "difficult", 9, 11, 11, 12)]).warnings[0]
    )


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
    ("dice", "verdict"), [([7, 8], "red wins"), ([8, 7], "blue wins"), ([7, 7], "red and blue tie")]
)
def test_the_low_roll_wins_the_initiative(dice, verdict):
    assert fight({"do": "initiative", "dice": {"initiative": dice}}).outcome.startswith(verdict)


def kick(**dice):
    return blow(f"always {SAVE}", knock_back=2, knock_back_distance=12, **dice)


def holding(name, at, **rest):
    return fighter(name, "blue", at, status="on-hold", **rest)


@pytest.mark.parametrize(("die", "aside", "x"), [(12, 11, 17), (13, 10.6, 13.2)])
def test_a_blocker_that_evades_lets_the_slide_run_on(die, aside, x):
    ruling = fight(kick(evade=die), has="KB 9", others=[holding("sentry", [14, 10.6])])
    sentry = state(ruling, "sentry")
    assert (sentry.at, sentry.status, state(ruling).at) == (
        pytest.approx((14, aside)),
        set(),
        pytest.approx((x, 10)),
    )


def test_an_evader_takes_the_other_side_if_it_must_and_needs_the_mv():
    wall = [box("rock", "impassable", 8, 10.8, 20, 12)]
    ruling = fight(kick(evade=2), has="KB 9", others=[holding("sentry", [14, 10.2])], terrain=wall)
    assert state(ruling, "sentry").at == pytest.approx((14, 9))
    slow = [holding("sentry", [14, 10], stats={"MV": 0.9}), holding("unreached", [16, 10])]
    assert state(fight(kick(), has="KB 9", others=slow)).at == (13, 10)


@pytest.mark.parametrize(
    ("sentry", "choices"),
    [({"status": "on-hold, prone"}, {}), ({"counters": "Entangle"}, {}), ({}, {"evade": False})],
)
def test_a_model_that_cannot_or_will_not_evade_blocks_and_stays_on_hold(sentry, choices):
    others = [holding("sentry", [14, 10]) | sentry]
    ruling = fight(kick() | {"choices": choices}, has="KB 9", others=others)
    assert (state(ruling).at, "on-hold" in state(ruling, "sentry").status) == ((13, 10), True)


def frantic(direction="east", die=9, **dice):
    return do("activate", dice={"frantic-toxin": die, "scatter": f"always {direction}", **dice})


FRANTIC = {"counters": ["Frantic Toxin"]}


@pytest.mark.parametrize(("die", "x", "refused"), [(8, 11, []), (9, 20, [2])])
def test_a_frantic_model_runs_with_all_its_ap_and_no_check(die, x, refused):
    pit = [box("pit", "dangerous", 14, 9, 15, 11)]
    ruling = fight(frantic(die=die), do("hold"), target=FRANTIC, terrain=pit)
    assert (state(ruling).at, state(ruling).counters, list(refusals(ruling))) == (
        (x, 10),
        {},
        refused,
    )


def test_a_frantic_run_ends_at_a_rock_a_tether_or_off_the_table():
    rock = [box("rock", "impassable", 14, 9, 15, 11)]
    assert state(fight(frantic(), target=FRANTIC, terrain=rock)).at == pytest.approx((13.5, 10))
    hooked = shoot(blow(), frantic(), has=["Hook 8", "Frantic Toxin"], weapon={"RN": 6})
    assert state(hooked).at == pytest.approx((17, 10))
    assert removed(fight(frantic(), target=FRANTIC, table={"width": 20, "height": 20})) == {
        "target"
    }


@pytest.mark.parametrize(("gap", "attacks"), [(3, 2), (3.01, 1), (6.01, 0)])
def test_leftover_ap_go_on_whoever_it_meets_with_no_charge(gap, attacks):
    armed = FRANTIC | {"weapons": [arms(), arms(id="axe", PW=6), arms(id="gun", RN=9)]}
    run = frantic(to_hit=f"always {HIT}", save=f"always {SAVE}", frantic_weapon="always axe")
    ruling = fight(run, target=armed, others=[fighter("friend", "blue", [12 + gap, 10])])
    assert hits(ruling).get("friend", []) == [6] * attacks


@pytest.mark.parametrize(
    "stuck", [{"counters": "Frantic Toxin, Entangle"}, FRANTIC | {"stats": {"MV": 0}}]
)
def test_a_frantic_model_that_cannot_run_still_loses_its_activation(stuck):
    ruling = fight(frantic(), do("escape"), do("hold"), target=stuck)
    assert (state(ruling).at, list(refusals(ruling))) == ((11, 10), [2, 3])


def test_a_frantic_model_that_entangles_itself_attacks_no_more():
    netter = FRANTIC | {"weapons": [arms("Entangle", MAL=19)]}
    assert hits(fight(frantic("west", to_hit=19, save=SAVE), target=netter)) == {"target": [4]}


def test_a_frantic_model_keeps_to_its_rate_of_fire():
    run = frantic("west", to_hit=19)
    assert len(needed(fight(run, target=FRANTIC | {"weapons": [arms(RF=1)]}), "to-hit")) == 1


def test_a_frantic_model_does_not_make_the_attack_it_was_given():
    action = riposte({"frantic-toxin": 9, "scatter": "west", "to-hit": HIT, "save": WOUND})
    ruling = fight(action, target=FRANTIC, attacker={"health": 1})
    assert (removed(ruling), refusals(ruling)) == ({"attacker"}, {})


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


def test_a_group_with_one_close_weapon_takes_the_charge():
    armed = {"weapons": [arms(), "rifle"], "groups": {"both": ["weapon", "rifle"]}}
    for actions in ([go("target"), blow()], [blow() | {"charge": True}]):
        actions[-1] |= {"with": "both"}
        ruling = fight(*actions, gap=2, attacker=armed)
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


@pytest.mark.parametrize(("mv", "at"), [(1, (14, 11)), (0.59, (14, 10.4))])
def test_a_smaller_model_that_evades_stays_on_its_feet(mv, at):
    pup = [holding("pup", [14, 10.4], stats={"size": "small", "MV": mv})]
    after = state(fight(kick(evade="always 12"), has="KB 9", others=pup), "pup")
    assert (after.at, "prone" in after.status) == (pytest.approx(at), mv < 0.6)


def test_only_those_whom_the_slide_would_reach_try_to_evade():
    others = [
        fighter("pup", "blue", [12.5, 10], stats={"size": "small"}),
        holding("aside", [13.5, 8.99]),
        holding("sentry", [15, 10.5]),
        holding("shielded", [17, 10]),
    ]
    assert len(needed(fight(kick(evade=13), has="KB 9", others=others), "evade")) == 1


def test_an_evasion_is_a_move_of_the_models_own():
    gas = laid("gas-bomb", [14, 13.4], others=[holding("sentry", [14, 10.6])])
    ruling = fight(kick(evade=2), has="KB 9", readings={"forced-move": "own-moves"}, **gas)
    assert state(ruling, "sentry").counters == {"poison": 1}


def test_a_hook_can_hold_a_model_back_from_evading():
    angler = fighter("angler", "red", [14, 5], weapons=[arms("Hook 8", RN=4.7)])
    hooked = blow() | {"by": "angler", "target": "sentry"}
    ruling = fight(hooked, kick(), has="KB 9", others=[angler, holding("sentry", [14, 10.6])])
    assert state(ruling, "sentry").at == (14, 10.6)


@pytest.mark.parametrize(
    "target", [{"status": "prone"}, {"counters": "Frantic Toxin, Stun"}, {"stats": {"MV": 2}}]
)
def test_a_frantic_run_is_as_long_as_the_ap_left_for_it(target):
    after = state(fight(frantic(), target=FRANTIC | {"facing": "north"} | target))
    assert (after.at, after.facing, after.status) == (pytest.approx((17, 10)), 0, set())


@pytest.mark.parametrize(("x", "struck"), [(16, {"friend": [4, 4]}), (18.5, {})])
def test_a_frantic_model_on_a_hook_attacks_only_what_it_reaches(x, struck):
    run = frantic(to_hit=f"always {HIT}", save=f"always {SAVE}")
    friend = [fighter("friend", "blue", [x, 10])]
    ruling = shoot(blow(), run, has=["Hook 8", "Frantic Toxin"], weapon={"RN": 6}, others=friend)
    assert hits(ruling) == {"target": [4]} | struck


def test_a_frantic_model_draws_from_groups_that_are_wholly_close():
    armed = {"weapons": [arms(), "rifle"], "groups": {"mixed": ["weapon", "rifle"]}}
    ruling = fight(frantic("west", to_hit=[19] * 3), target=FRANTIC | armed)
    assert needed(ruling, "to-hit") == at_most(10, 10, 10)


def test_a_frantic_model_that_is_floored_on_its_way_attacks_nobody():
    mine = {"id": "mine", "PW": 6, "abilities": ["Scatter Shards", "KP 12"]}
    field = laid(mine, [14, 10], others=[fighter("friend", "blue", [16, 10])])
    ruling = fight(frantic(scatter_shards=7, knock_prone=2, save=SAVE), target=FRANTIC, **field)
    assert (state(ruling).at, hits(ruling)) == (pytest.approx((12.5, 10)), {"target": [6]})
    assert state(ruling).status == {"prone"}


def test_each_of_three_sides_rolls_for_initiative():
    roll, third = (
        {"do": "initiative", "dice": {"initiative": [9, 9, 8]}},
        fighter("c", "green", [20, 20]),
    )
    assert fight(roll, others=[third]).outcome == "green wins the initiative."


def test_a_charger_that_is_entangled_on_arrival_makes_no_attack():
    mine = {"id": "mine", "PW": 6, "abilities": ["Scatter Shards", "Entangle"]}
    charge = attack({"scatter-shards": 7, "save": f"always {SAVE}"}, charge=True)
    ruling = fight(charge, gap=3, **laid(mine, [14.49, 10]))
    assert (needed(ruling, "to-hit"), "but cannot attack" in ruling.outcome) == ([], True)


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
