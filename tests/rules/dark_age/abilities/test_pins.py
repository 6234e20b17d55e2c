"""Pin: holding a model down, and getting free."""

import pytest

from basecontact import ScenarioError

from support.dark_age import (
    FENCER,
    HIT,
    HUGE,
    LARGE,
    MISS,
    REACH,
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
    state,
    steps,
)
from support.play import hits, needed, refusals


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


def test_a_pinned_model_cannot_parry():
    ruling = fight(blow(parry=19, pin=5), attack({"save": SAVE}), has="Pin 12", target=FENCER)
    assert len(needed(ruling, "parry")) == 1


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


def test_a_pinner_that_strikes_again_is_not_said_to_lose_its_hold():
    ruling = fight(blow(pin=2), attack({"save": SAVE}), has="Pin 9")
    assert "no position" not in " ".join(steps(ruling))


@pytest.mark.parametrize("pin", ["Pin 19", "Pin"])
@pytest.mark.parametrize(("die", "counters"), [(12, {"pin": 1}), (13, {})])
def test_pin_rides_on_the_weapons_one_knock_prone_roll(pin, die, counters):
    assert state(fight(blow(knock_prone=die), has=[pin, "KP 12"])).counters == counters


def test_pin_needs_a_number_from_somewhere():
    with pytest.raises(ScenarioError, match="pin needs a number"):
        fight(blow(), has="Pin")


def test_a_pinners_free_attack_can_miss():
    ruling = fight(blow(pin=2), do("escape", dice={"to-hit": [19, 19]}), has="Pin 9")
    assert hits(ruling) == {"target": [4]}


def test_a_pinner_that_is_kept_only_by_numb_lets_go():
    others = [
        fighter("sniper", "blue", [10, 14], weapons=[arms(RN=9)]),
        fighter("medic", "red", [30, 30], weapons=[arms("Numb")]),
    ]
    shot = blow(WOUND) | {"by": "sniper", "target": "attacker"}
    ruling = fight(
        blow(pin=2), shot, has="Pin 9", attacker={"health": 1, "stats": {"HP": 2}}, others=others
    )
    assert (state(ruling, "attacker").counters, state(ruling).counters) == ({"dying": 1}, {})
