"""Frantic Toxin. MV is 3 and AP is 3."""

import pytest

from support.dark_age import (
    END_TURN,
    HIT,
    SAVE,
    WOUND,
    arms,
    at_most,
    blow,
    do,
    fight,
    fighter,
    laid,
    riposte,
    shoot,
    state,
)
from support.play import box, hits, needed, refusals, removed

FRANTIC = {"counters": ["Frantic Toxin"]}


def frantic(direction="east", die=9, **dice):
    return do("activate", dice={"frantic-toxin": die, "scatter": f"always {direction}", **dice})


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


@pytest.mark.parametrize(("counters", "status"), [("", set()), (", Stun", {"prone"})])
def test_a_prone_frantic_model_stands_if_it_has_the_ap(counters, status):
    floored = {"counters": f"Frantic Toxin{counters}", "status": "prone", "stats": {"AP": 1}}
    after = state(fight(frantic(), target=floored))
    assert (after.status, after.at) == (status, (11, 10))


def test_a_frantic_model_cannot_attack_with_an_ap_that_it_owes():
    armed = {"weapons": [arms(), "thunderclap"], "stats": {"AP": 1}}
    actions = [riposte() | {"with": "thunderclap"}, END_TURN, blow(), frantic("west")]
    assert hits(fight(*actions, has="Frantic Toxin", target=armed)) == {"target": [4]}


def test_a_frantic_run_gives_no_facing_to_a_model_that_had_none():
    assert not state(fight(frantic(), target=FRANTIC | {"facing": None})).has_facing
