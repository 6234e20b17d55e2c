"""Abilities of close assault."""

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
    do,
    fight,
    fighter,
    riposte,
    shoot,
    state,
    steps,
)
from support.play import calls, hits, needed, refusals

FENCER = {"weapons": [arms("Parry", id="dagger", AS=5), arms("Parry", AS=7), arms(id="axe", AS=9)]}
REACH = {"weapon": {"RN": "RE (2)"}}
LARGE, HUGE = {"stats": {"size": "large"}}, {"stats": {"size": "huge"}}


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


def ring():
    return [
        fighter("edge", "red", [10, 12], facing="south"),
        fighter("beyond", "blue", '1.01" from attacker at -60'),
        fighter("behind", "blue", '0.2" from attacker at 170', facing="east"),
    ]


@pytest.mark.parametrize(
    ("ability", "order"),
    [("Arc Attack", ["target", "edge"]), ("Arc 360", ["behind", "target", "edge"])],
)
def test_an_arc_takes_in_both_sides_nearest_first(ability, order):
    sweep = attack({"to-hit": f"always {HIT}", "save": f"always {SAVE}"}, target=None)
    assert list(hits(fight(sweep, gap=0.5, has=ability, others=ring()))) == order


def test_an_arc_gives_each_gap_that_it_measured():
    measured = calls(fight(MISS, has="Arc Attack", others=ring()[1:]), "covered")
    gaps = {model: call.label for model, call in measured.items()}
    assert gaps == {"target": '0"', "behind": '0.2"', "beyond": '1.01"'}


def test_reach_does_not_lengthen_an_arc_and_the_ruling_says_so():
    ruling = fight(attack(), gap=1.5, has="Arc Attack", **REACH)
    assert (list(refusals(ruling)), "Reach is not applied" in ruling.warnings[0]) == ([1], True)


def test_an_arc_with_nobody_in_it_is_refused():
    assert "nobody" in refusals(fight(attack(target=None), gap=1.1, has="Arc Attack"))[1]
    assert "not in" in refusals(fight(attack(target="behind"), has="Arc Attack", others=ring()))[1]


@pytest.mark.parametrize(("facing", "legal"), [(90, False), (91, True)])
def test_a_rear_attack_needs_the_users_own_rear(facing, legal):
    action = MISS if legal else attack()
    assert bool(refusals(fight(action, has="Rear Attack", attacker={"facing": facing}))) != legal


def test_a_skewer_needs_a_prone_target():
    assert refusals(fight(attack(), has="Skewer"))
    assert hits(fight(blow(), has="Skewer", target={"status": "prone"})) == {"target": [6]}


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


@pytest.mark.parametrize(("die", "counters"), [(12, {"pin": 1}), (13, {})])
def test_a_pin_needs_its_roll(die, counters):
    assert state(fight(blow(pin=die), has="Pin 12")).counters == counters


def test_a_prone_target_is_pinned_with_no_roll_and_then_hit_automatically():
    ruling = fight(blow(), attack({"save": SAVE}), has="Pin 12", target={"status": "prone"})
    assert (state(ruling).counters, hits(ruling)) == ({"pin": 1}, {"target": [6, 6]})


@pytest.mark.parametrize("gap", [0, 1])
def test_each_ap_buys_a_pinner_only_one_automatic_hit(gap):
    pinning = attack({"to-hit": [HIT, 19], "pin": 5, "save": SAVE})
    held = attack({"to-hit": [19, 19], "save": SAVE})  # the first is only for MAL
    ruling = fight(pinning, held, has="Pin 12", weapon={"RN": "RE 2", "attacks": 2}, gap=gap)
    assert (len(hits(ruling)["target"]), len(needed(ruling, "to-hit"))) == (2, 3)


def test_a_pinned_model_can_only_try_to_escape():
    stuck = [riposte(), do("stand"), do("aim"), do("hold"), do("move", to=[14, 10])]
    tries = [
        do("escape", dice={"to-hit": [11, HIT], "save": SAVE}),
        do("escape", dice={"to-hit": 10}),
    ]
    ruling = fight(blow(pin=5), *stuck, *tries, has="Pin 12")
    assert list(refusals(ruling)) == [2, 3, 4, 5, 6]
    assert (hits(ruling), state(ruling).status, state(ruling).counters) == (
        {"target": [4, 6]},
        set(),
        {},
    )


@pytest.mark.parametrize(("keeps", "needs", "facing"), [(True, 14, 0), (False, 11, 180)])
def test_an_assaulted_pinner_holds_on_or_turns(keeps, needs, facing):
    # Its victim gangs up for +1. Holding on, it is also prone for +2, and struck from the rear.
    others = [fighter("rescuer", "blue", [9, 10], facing="east", weapons=[arms()])]
    rescue = attack({"to-hit": 19}, by="rescuer", target="attacker", choices={"keep-pin": keeps})
    ruling = fight(blow(pin=5), rescue, has="Pin 12", others=others)
    assert needed(ruling, "to-hit") == at_most(10, needs)
    assert (bool(state(ruling).counters), state(ruling, "attacker").facing) == (keeps, facing)


def test_a_model_knocked_out_of_reach_falls_but_is_not_pinned():
    after = state(fight(blow(knock_back=2, knock_back_distance=4, pin=2), has=["KB 9", "Pin 9"]))
    assert (after.status, after.counters) == ({"prone"}, {})


def test_an_escape_needs_no_ap_for_standing():
    ruling = fight(
        blow(pin=5), do("escape", dice={"to-hit": HIT}), has="Pin 12", target={"stats": {"AP": 1}}
    )
    assert (refusals(ruling), state(ruling).status) == ({}, set())


def test_a_pin_at_reach_makes_no_contact_and_ends_out_of_reach():
    pinning = {"gap": 1, "has": "Pin 12", **REACH}
    assert state(fight(blow(pin=5), do("move", "attacker", to=[9, 10]), **pinning)).counters == {
        "pin": 1
    }
    assert state(fight(blow(pin=5), do("move", "attacker", to=[8.9, 10]), **pinning)).counters == {}


@pytest.mark.parametrize(("die", "struck"), [(17, set()), (18, {"attacker", "target", "friend"})])
def test_shard_shatter_hits_all_who_touch(die, struck):
    others = [fighter("friend", "red", [9, 10]), fighter("near", "red", [10, 11.1])]
    action = attack({"to-hit": die, "save": f"always {SAVE}"})
    assert (
        set(hits(fight(action, has="Shard Shatter", weapon={"MAL": 18}, others=others))) == struck
    )


@pytest.mark.parametrize(
    ("size", "reading", "needs"),
    [("large", "modified", 16), ("large", "flat", 14), ("small", "modified", 12)],
)
def test_a_tremor_floors_all_but_those_with_their_own(size, reading, needs):
    others = [
        fighter("kin", "blue", [12, 12], weapons=["stomp"]),
        fighter("far", "blue", [15.01, 10]),
    ]
    for die, status in ((needs, {"prone"}), (needs + 1, set())):
        ruling = fight(
            attack({"tremor": die}, target=None), gap=1, has="Tremor", others=others,
            attacker={"stats": {"size": size}}, readings={"tremor-size": reading},
        )  # fmt: skip
        assert (state(ruling).status, hits(ruling)) == (status, {})


@pytest.mark.parametrize(("aim", "reason"), [([11.51, 10], "beyond"), ([9, 10], "front arc")])
def test_where_a_tremor_may_not_be_centred(aim, reason):
    assert reason in refusals(fight(attack(aim=aim, target=None), has="Tremor"))[1]


@pytest.mark.parametrize(
    ("size", "reading", "x", "status"),
    [
        ("huge", "both", 13, set()),
        ("large", "both", 13, {"prone"}),
        ("medium", "both", 16, {"prone"}),
        ("medium", "knock-back", 16, set()),
    ],
)
def test_a_shock_wave_goes_by_size(size, reading, x, status):
    wave = attack({"knock-back-distance": "always 6"}, target=None)
    friend = {"side": "red", "stats": {"size": size}}
    after = state(
        fight(
            wave,
            gap=2,
            has="Shock Wave",
            attacker=HUGE,
            target=friend,
            readings={"shock-wave": reading},
        )
    )
    assert (after.at, after.status, after.counters) == ((x, 10), status, {"stun": 1})


def test_a_shock_wave_ends_the_activation_and_leaves_a_debt():
    wave, end = attack(target=None), {"do": "end-turn"}
    assert state(fight(wave, gap=2.01, has="Shock Wave")).counters == {}
    assert "over" in refusals(fight(wave, wave, has="Shock Wave"))[2]
    spent = {"has": "Shock Wave", "attacker": {"stats": {"AP": 1}}}
    assert "needs 2 AP" in refusals(fight(wave, end, wave, **spent))[3]


def test_a_shock_waves_debt_is_paid_once_and_before_any_kind_of_attack():
    armed = {"weapons": [arms("Hook 8", RN=8), "thunderclap"], "stats": {"AP": 2}}
    owing = [blow(), attack(target=None) | {"with": "thunderclap"}, END_TURN]
    tug = {"do": "tug", "by": "attacker", "target": "target", "dice": {"hook": 19, "save": SAVE}}
    tugged = fight(*owing, tug, attack(), END_TURN, MISS, MISS, gap=3, attacker=armed)
    assert list(refusals(tugged)) == [5]
    held = fight(*owing, do("hold", "attacker"), attack(), gap=3, attacker=armed)
    assert "owes 1 AP" in refusals(held)[5]


def test_a_shock_wave_ends_its_attack_group():
    both = {"weapons": ["thunderclap", "club"], "groups": {"weapon": ["thunderclap", "club"]}}
    assert hits(fight(attack(), attacker=both)) == {}


def test_an_arc_gives_its_charge_to_the_model_charged():
    sweep = attack({"to-hit": f"always {HIT}", "save": f"always {SAVE}"}, charge=True)
    friend = [fighter("a-friend", "red", [10, 11], facing="south")]
    assert hits(fight(sweep, has="Arc Attack", others=friend)) == {"a-friend": [4], "target": [5]}


def test_a_pinned_model_cannot_parry():
    ruling = fight(blow(parry=19, pin=5), attack({"save": SAVE}), has="Pin 12", target=FENCER)
    assert len(needed(ruling, "parry")) == 1


SWEEP = attack({"to-hit": f"always {HIT}", "save": f"always {SAVE}"})


@pytest.mark.parametrize("named", [{}, {"target": []}])
@pytest.mark.parametrize(
    ("limit", "struck"), [("Skewer", ["target", "fallen"]), ("Rear Attack", ["target", "upright"])]
)
def test_an_arc_passes_over_those_that_its_weapon_may_not_strike(named, limit, struck):
    others = [
        fighter("fallen", "blue", [8.5, 10], status="prone"),
        fighter("upright", "blue", [10.5, 11.5]),
    ]
    turned = {"attacker": {"facing": "west"}, "target": {"status": "prone"}}
    ruling = fight(SWEEP | named, has=["Arc 360", limit], others=others, **turned)
    assert list(hits(ruling)) == struck
    assert f"{' and '.join(struck)}. weapon strikes only" in steps(ruling)[0]


@pytest.mark.parametrize(
    ("has", "reason"),
    [
        ("Arc 360, Skewer", "weapon strikes only the prone, and target is standing"),
        ("Arc 360, Rear Attack", "weapon strikes only to attacker's rear, and target is in front"),
        ("Tremor, Skewer", "weapon has Skewer, so it needs a target"),
    ],
)
def test_an_attack_with_nobody_that_it_may_strike_is_refused(has, reason):
    assert refusals(fight(attack(target=None), has=has.split(", "))) == {1: reason}


def test_an_arc_with_no_target_gives_its_charge_to_the_nearest_enemy():
    others = [fighter("friend", "red", [13, 11], facing="south"), fighter("foe", "blue", [14, 8.9])]
    run = do("move", "attacker", to="target")
    ruling = fight(run, SWEEP | {"target": []}, gap=3, has="Arc Attack", others=others)
    assert hits(ruling) == {"friend": [4], "target": [5], "foe": [4]}


def test_an_arc_ends_when_its_user_floors_itself():
    jam = attack({"to-hit": 19, "knock-prone": 2, "save": SAVE})
    ruling = fight(jam, has=["Arc Attack", "KP 9"], weapon={"MAL": 19}, others=ring())
    assert hits(ruling) == {"attacker": [4]}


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


@pytest.mark.parametrize(("sizes", "needs"), [({"attacker": LARGE}, 11), ({"target": HUGE}, 5)])
def test_a_pin_goes_by_size(sizes, needs):
    assert needed(fight(blow(pin=19), has="Pin 9", **sizes), "pin") == at_most(needs)


def test_only_the_pinner_with_the_pinning_weapon_hits_automatically():
    armed = {"weapons": [arms("Pin 9"), arms("Pin 9", id="spare")]}
    mate = [fighter("mate", "red", [11, 11], weapons=[arms("Pin 9")])]
    actions = [blow(pin=2), MISS | {"with": "spare"}, MISS | {"by": "mate"}]
    ruling = fight(*actions, attacker=armed, others=mate)
    assert (needed(ruling, "to-hit"), len(hits(ruling)["target"])) == (at_most(11, 13, 13), 1)


@pytest.mark.parametrize(
    ("weapons", "needs"),
    [([arms(AS=3), arms(id="axe", AS=8), arms(id="gun", AS=9, RN=9)], 10), ([], 8)],
)
def test_an_escape_costs_1_ap_and_is_the_best_close_skill_against_the_pinners_df(weapons, needs):
    sides = {"attacker": {"stats": {"DF": 2}}, "target": {"weapons": weapons}}
    ruling = fight(blow(pin=2), do("escape", dice={"to-hit": HIT}), has="Pin 9", **sides)
    assert (needed(ruling, "to-hit"), state(ruling).spent["AP"]) == (at_most(10, needs), 1)


@pytest.mark.parametrize(
    ("dice", "pinned"),
    [
        ({"knock-prone": 10, "save": SAVE}, True),
        ({"knock-prone": 9, "save": SAVE}, False),
        ({"knock-prone": 10, "save": WOUND}, False),
    ],
)
def test_a_pin_ends_when_the_pinner_falls_or_dies(dice, pinned):
    sniper = [fighter("sniper", "blue", [10, 14], weapons=[arms("KP 9", RN=9)])]
    shot = attack({"to-hit": HIT} | dice, by="sniper", target="attacker")
    ruling = fight(blow(pin=2), shot, has="Pin 9", attacker={"health": 1}, others=sniper)
    assert needed(ruling, "to-hit") == at_most(10, 8)  # into a melee, but not at a prone model
    assert bool(state(ruling).counters) == pinned


@pytest.mark.parametrize(("pins", "needs"), [(True, 12), (False, 10)])
def test_only_a_pinner_that_holds_someone_is_open_to_assault(pins, needs):
    rescuer = [fighter("rescuer", "blue", [10, 11], weapons=[arms()])]
    rescue = attack({"to-hit": 19}, by="rescuer", target="attacker")
    armed = {"weapons": [arms("Pin 9", "RE 2"), arms("Pin 9", id="spare")]}
    ruling = fight(blow(pin=9 if pins else 10), rescue, gap=1, attacker=armed, others=rescuer)
    assert needed(ruling, "to-hit") == at_most(10, needs)


def test_an_entangled_pinner_lets_go_but_cannot_turn():
    rescuer = [fighter("rescuer", "blue", [9, 10], weapons=[arms("Entangle")])]
    rescue = blow() | {"by": "rescuer", "target": "attacker"}
    actions = [blow(pin=2), rescue, rescue | {"choices": {"keep-pin": False}}]
    ruling = fight(*actions, has="Pin 9", others=rescuer)
    assert (state(ruling).counters, state(ruling, "attacker").facing) == ({}, 0)


@pytest.mark.parametrize(
    ("towards", "at", "shaken"),
    [
        ({}, [14.99, 10], True),
        ({}, [15.01, 10], False),
        ({"target": "m"}, [10, 14.99], True),
        ({"aim": [10, 11.5]}, [10, 14.99], True),
        ({"aim": [10, 11]}, [10, 14.51], False),
    ],
)
def test_a_tremor_reaches_3_from_a_centre_within_1(towards, at, shaken):
    stomp = attack({"tremor": "always 14"}, target=None) | towards
    ruling = fight(stomp, gap=9, has="Tremor", others=[fighter("m", "red", at)])
    assert (bool(state(ruling, "m").status), refusals(ruling)) == (shaken, {})


@pytest.mark.parametrize("has", ["Tremor", "Shock Wave"])
def test_a_quake_that_malfunctions_shakes_nobody(has):
    jam = attack({"to-hit": 18, "save": SAVE})
    ruling = fight(jam, has=has, weapon={"MAL": 18}, attacker=LARGE)
    after = state(ruling)
    assert (hits(ruling), after.status, after.counters) == ({"attacker": [4]}, set(), {})


def test_a_shock_wave_throws_the_furthest_first_and_spares_those_behind():
    others = [fighter("far", "blue", [12.5, 10]), fighter("behind", "blue", [8.5, 10])]
    wave = attack({"knock-back-distance": "always 4"})
    ruling = fight(wave, has="Shock Wave", attacker=HUGE, others=others)
    ends = [state(ruling, name).at[0] for name in ("target", "far", "behind")]
    assert (ends, hits(ruling)) == (pytest.approx([13, 14.5, 8.5]), {})
    assert state(ruling, "behind").counters == {}


@pytest.mark.parametrize(("waves_first", "refused"), [(True, []), (False, [7])])
def test_a_shock_wave_is_paid_for_at_once_if_it_can_be(waves_first, refused):
    wave = [attack(target=None) | {"with": "thunderclap"}]
    turn = wave if waves_first else [MISS, MISS, *wave]
    third = attack() if refused else MISS
    armed = {"weapons": [arms(), "thunderclap"]}
    ruling = fight(*turn, END_TURN, MISS, MISS, third, attacker=armed)
    assert list(refusals(ruling)) == refused
    assert state(fight(*turn, attacker=armed), "attacker").spent["AP"] == (2 if waves_first else 3)


def test_a_shock_waves_debt_does_not_touch_a_move():
    wave, walk = attack(target=None), do("move", "attacker", to=[10, 13])
    actions = [wave, END_TURN, walk, END_TURN, wave]
    ruling = fight(*actions, gap=5, has="Shock Wave", attacker={"stats": {"AP": 1}})
    assert list(refusals(ruling)) == [5]
