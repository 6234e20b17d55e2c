"""Counters that go on doing harm."""

import pytest

from basecontact.rules.log import events

from support.dark_age import (
    END_TURN,
    LINGER,
    RIPOSTE,
    SAVE,
    WOUND,
    arms,
    at_most,
    attack,
    bearing,
    blow,
    do,
    fight,
    fighter,
    linger,
    riposte,
    shoot,
    state,
)
from support.play import hits, needed, refusals


@pytest.mark.parametrize(("die", "health", "left"), [(12, 3, {}), (13, 2, {"acid": 1})])
def test_acid_hits_at_4_and_only_a_save_clears_it(die, health, left):
    ruling = fight(linger(save=die), **bearing("Acid"))
    assert (hits(ruling), state(ruling).health, state(ruling).counters) == (
        {"target": [4]},
        health,
        left,
    )


@pytest.mark.parametrize(("die", "health", "left"), [(10, 3, {}), (11, 2, {"bleed": 1})])
def test_bleeding(die, health, left):
    after = state(fight(linger(bleed=die), **bearing("Bleed")))
    assert (after.health, after.counters) == (health, left)


def test_pathogens_weaken_with_each_pass_until_they_are_gone():
    ruling = fight(*[linger(save=[2, 2])] * 4, LINGER, **bearing("Blood Pathogens"))
    assert needed(ruling, "save") == at_most(12, 12, 13, 13, 14, 14, 15, 15)
    assert state(ruling).counters == {}


def test_failing_against_pathogens_costs_no_hp_but_footing_and_an_ap():
    # Of 3 AP, one is lost and one goes on standing. The next turn has all 3.
    turns = [linger(save=[12, 13]), RIPOSTE, riposte(), END_TURN, RIPOSTE, RIPOSTE, RIPOSTE]
    ruling = fight(*turns, **bearing("Blood Pathogens"))
    assert (state(ruling).health, list(refusals(ruling))) == (3, [3])


@pytest.mark.parametrize(("die", "health", "left"), [(15, 3, {}), (16, 2, {"poison": 1})])
def test_poison_takes_no_modifier(die, health, left):
    after = state(fight(linger(poison=die), **bearing("Poison 5", "Fear Toxin")))
    assert (after.health, after.counters) == (health, {"fear-toxin": 1} | left)


def test_every_poison_is_tested_and_then_the_weakest_are_trimmed():
    counters = bearing("Poison 2", "Poison 9", "Poison 5")
    ruling = fight(linger(poison=[19, 2, 19]), linger(poison=2), **counters)
    assert needed(ruling, "poison") == at_most(18, 11, 15, 15)
    assert state(ruling).health == 1


def test_a_wound_trims_poison():
    ruling = fight(blow(WOUND), **bearing("Poison 5", "Poison 5", "Poison 5"))
    assert state(ruling).counters == {"poison": 2}


def test_rot_spares_its_own_save_and_clears_on_11():
    ruling = fight(blow(), blow(), blow(), linger(rot=[10, 11, 20]), has="Rot")
    assert needed(ruling, "save") == at_most(12, 10, 8)
    assert state(ruling).counters == {"rot": 1}


def test_lingering_effects_go_by_listed_model_and_then_by_counter():
    others = [fighter("a-last", "blue", [20, 20], counters=["Bleed"])]
    dice = linger(bleed=[11, 1], save=2, rot=11)
    ruling = fight(dice, others=others, **bearing("Rot", "Bleed", "Acid"))
    assert needed(ruling, "save") == at_most(10)  # the rot had yet to clear
    assert (state(ruling).health, state(ruling, "a-last").counters) == (2, {})


@pytest.mark.parametrize(
    ("tries", "dice", "burns"),
    [
        (3, {"fire": 12}, False),
        (1, {"fire": 13, "save": 2}, True),
        (9, {"fire": [13] * 3, "save": 2}, True),
    ],
)
def test_putting_a_fire_out(tries, dice, burns):
    ruling = fight(do("activate", extinguish=tries, dice=dice), **bearing("Fire 12"))
    assert (hits(ruling), state(ruling).counters) == (
        ({"target": [7]}, {"fire": 1}) if burns else ({}, {})
    )


def test_only_a_survivor_catches_fire():
    assert state(fight(blow(WOUND), has="Fire 12", target={"health": 1})).counters == {}


def test_a_fire_that_kills_stops_the_attack_without_refusing_it():
    ruling = fight(riposte({"save": WOUND}), **bearing("Fire 12", health=1))
    assert (state(ruling).removed, refusals(ruling), needed(ruling, "to-hit")) == (True, {}, [])


@pytest.mark.parametrize(("die", "health"), [(16, 3), (17, 2)])
def test_ingest_saves_on_plain_armour(die, health):
    after = state(fight(linger(save=die), **bearing("Ingest")))
    assert (after.health, after.counters) == (health, {"ingest": 1})


def test_a_20_against_ingest_hatches_a_pud_for_each_hp():
    ruling = fight(blow(), linger(save=20), LINGER, has="Ingest")
    assert [(m.id, m.side) for m in ruling.state.in_play()][1:] == [
        (f"pud-{n}", "red") for n in (1, 2, 3)
    ]


def test_a_corpse_hatches_one_pud_in_the_next_lingering_effects():
    dying = {"has": "Ingest", "target": {"health": 1}}
    assert [m.rule for m in fight(blow(WOUND), **dying).state.markers.values()] == ["ingest"]
    late = fight(blow(), linger(save=17), **dying)
    assert "pud-1" not in late.state.models
    hatched = fight(blow(), linger(save=17), LINGER, **dying)
    assert state(hatched, "pud-1").at == pytest.approx((10.5 + 15 / 25.4, 10))
    assert (list(hatched.state.models)[2:], hatched.state.markers) == (["pud-1"], {})


def test_ingest_stops_regeneration_but_not_healing():
    ruling = fight(do("heal", regenerate=True), do("heal"), **bearing("Ingest", health=1))
    assert (list(refusals(ruling)), state(ruling).health) == ([1], 2)


def test_a_turn_ends_once_whatever_comes_before_lingering_effects():
    between = [END_TURN, {"do": "initiative", "dice": {"initiative": [1, 2]}}, LINGER]
    ruling = fight(*[RIPOSTE] * 3, blow(), *between, RIPOSTE, RIPOSTE, riposte(), has="Stun")
    assert list(refusals(ruling)) == [10]


def test_rot_lowers_the_save_against_ingest():
    assert needed(fight(linger(save=2, rot=2), **bearing("Ingest", "Rot")), "save") == at_most(14)


@pytest.mark.parametrize(
    ("tries", "dice", "spent"), [(3, [13, 12], 2), (2, [13, 13], 2), (0, [], None)]
)
def test_each_try_at_a_fire_costs_1_ap(tries, dice, spent):
    action = do("activate", extinguish=tries, dice={"fire": dice, "save": f"always {SAVE}"})
    assert state(fight(action, **bearing("Fire 12"))).spent.get("AP") == spent


def test_a_pinned_model_cannot_put_its_fire_out():
    burn = do("activate", extinguish=3, dice={"save": SAVE})
    assert hits(fight(blow(pin=2), burn, has=["Pin 9", "Fire 12"])) == {"target": [4, 7]}


def test_a_model_that_runs_off_the_table_burns_no_more():
    run = do("activate", dice={"frantic-toxin": 19, "scatter": "east"})
    ruling = fight(run, table={"width": 15}, **bearing("Fire 9", "Frantic Toxin", "Ingest"))
    assert (state(ruling).removed, hits(ruling), ruling.state.markers) == (True, {}, {})


def test_a_model_that_one_counter_kills_faces_no_other():
    ruling = fight(linger(save=WOUND), **bearing("Acid", "Bleed", "Rot", health=1))
    assert (state(ruling).removed, needed(ruling, "bleed")) == (True, [])


@pytest.mark.parametrize("counter", ["Fear Toxin", "Numb"])
@pytest.mark.parametrize(("readings", "needs"), [({}, 8), ({"bleed-test": "flat"}, 10)])
def test_fear_and_numb_make_bleeding_harder_to_stop(counter, readings, needs):
    ruling = fight(linger(bleed=2), readings=readings, **bearing("Bleed", counter))
    assert needed(ruling, "bleed") == at_most(needs)


@pytest.mark.parametrize("turns", [1, 2])
def test_ap_lost_to_pathogens_waits_for_an_activation_and_adds_only_to_other_losses(turns):
    actions = [*[linger(save=[2, 19])] * turns, END_TURN, blow(), do("activate")]
    ruling = fight(*actions, has="Stun", **bearing("Blood Pathogens"))
    assert "has 1 of its 3 AP left" in ruling.verdicts[-1]


@pytest.mark.parametrize("before", [[RIPOSTE], [END_TURN, RIPOSTE], [LINGER, RIPOSTE]])
def test_lingering_effects_end_a_turn_that_is_under_way(before):
    assert refusals(fight(*before, LINGER, RIPOSTE, target={"stats": {"AP": 1}})) == {}


def test_only_a_20_against_ingest_bursts():
    assert state(fight(linger(save=19), **bearing("Ingest"))).health == 2
    burst = fight(linger(save=20), **bearing("Ingest", health=1))
    assert (len(burst.state.in_play()), burst.state.markers, burst.warnings) == (4, {}, [])


def test_a_corpses_pud_is_on_the_side_that_infested_it():
    ruling = fight(blow(WOUND), LINGER, has="Ingest", target={"health": 1})
    assert state(ruling, "pud-1").side == "red"


@pytest.mark.parametrize(("side", "counters"), [("blue", {"blood-pathogens": 1}), ("red", {})])
def test_pathogens_infect_only_an_enemy(side, counters):
    ruling = fight(blow(), has="Blood Pathogens", target={"side": side})
    assert ruling.state.models["target"].counters == counters


@pytest.mark.parametrize(("readings", "needs"), [({}, 12), ({"rot-timing": "before-save"}, 10)])
def test_rot_against_the_save_of_its_own_hit(readings, needs):
    ruling = fight(blow(), has="Rot", readings=readings)
    assert needed(ruling, "save") == at_most(needs)
    assert ruling.state.models["target"].counters == {"rot": 1}


def test_a_model_that_its_own_explosion_kills_never_catches_fire():
    keg = {"health": 1, "weapons": [arms("Kaboom 15")]}
    after = state(shoot(blow([SAVE, WOUND], kaboom=15), has="Fire 12", target=keg))
    assert (after.removed, after.counters) == (True, {})


def test_a_fire_is_left_to_burn_unless_told_and_hits_once_a_turn():
    ruling = fight(do("activate", dice={"save": SAVE}), blow(), RIPOSTE, **bearing("Fire 12"))
    assert hits(ruling) == {"target": [7, 4]}


@pytest.mark.parametrize(
    ("actions", "turns"),
    [([LINGER, END_TURN, LINGER], 2), ([END_TURN, LINGER, LINGER], 2), ([LINGER, LINGER], 2)],
)
def test_lingering_effects_end_the_turn_unless_it_has_just_ended(actions, turns):
    assert len(fight(*actions).every(events.TurnEnded)) == turns


def test_a_body_that_is_knocked_off_the_table_hatches_nothing():
    edge = {"table": {"width": 13}, "readings": {"table-edge": "casualty"}}
    kick = attack({"to-hit": 5, "knock-back": 5, "knock-back-distance": 8})
    ruling = fight(kick, has="KB 10", **bearing("Ingest"), **edge)
    assert (state(ruling).removed, ruling.state.markers) == (True, {})
