"""Counters: who gets one, how many, what each does, and when it goes."""

import pytest

from basecontact.rules import events

from support.dark_age import (
    END_TURN,
    LINGER,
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
    linger,
    riposte,
    shoot,
    state,
)
from support.play import calls, hits, needed, problem, refusals


def bearing(*counters, **rest):
    return {"target": {"counters": counters, **rest}}


@pytest.mark.parametrize(
    ("ability", "counter", "most"),
    [
        ("Acid", "acid", 1),
        ("Bleed", "bleed", 1),
        ("Blind", "blind", 1),
        ("Blood Pathogens", "blood-pathogens", 1),
        ("Entangle", "entangle", 3),
        ("Fear Toxin", "fear-toxin", 1),
        ("Fire (12)", "fire", 1),
        ("Frantic Toxin", "frantic-toxin", 1),
        ("Ingest", "ingest", 1),
        ("Paralyzing Poison", "paralyzing-poison", 3),
        ("Poison (5)", "poison", 3),
        ("Rot", "rot", 4),
        ("Stun", "stun", 1),
        ("Whiplash", "whiplash", 4),
    ],
)
def test_saved_hits_leave_counters_up_to_the_cap_and_a_miss_leaves_none(ability, counter, most):
    strong = {"stats": {"AP": 5}}
    assert state(fight(*[blow()] * 4, has=ability, attacker=strong)).counters == {counter: most}
    assert state(fight(MISS, has=ability)).counters == {}


@pytest.mark.parametrize(
    ("trait", "spared"),
    [
        (
            "Non-Living",
            {
                "Bleed",
                "Blood Pathogens",
                "Fear Toxin",
                "Frantic Toxin",
                "Ingest",
                "Paralyzing Poison",
            },
        ),
        ("Tough as Nails", {"Bleed"}),
        ("Blood Cult", {"Blood Pathogens"}),
        ("Immunity to Poison", {"Poison 5", "Paralyzing Poison"}),
        ("Acid Blood", {"Acid"}),
        ("Toxic Cult", set()),
    ],
)
def test_immunities(trait, spared):
    every = {
        "Acid",
        "Bleed",
        "Blood Pathogens",
        "Fear Toxin",
        "Frantic Toxin",
        "Ingest",
        "Paralyzing Poison",
        "Poison 5",
        "Rot",
    }
    rulings = {name: fight(blow(), has=name, target={"abilities": trait}) for name in every}
    assert {name for name, ruling in rulings.items() if not state(ruling).counters} == spared


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ({"counters": ["Bleed", "Bleed"]}, "cannot hold 2 bleed counters"),
        ({"counters": ["Poison 5", "Poison 5"]}, "cannot hold 2 poison counters"),
        ({"counters": ["Bleed"], "abilities": ["Non-Living"]}, "immune"),
        ({"counters": ["Hook 8"]}, "cannot be typed"),
        ({"counters": ["Dying"]}, "cannot hold 1 dying counter"),
    ],
)
def test_counters_that_no_game_could_give_are_errors(target, message):
    assert message in problem({"game": "dark-age", "models": [{"id": "a"} | target]}).message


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


def test_blindness_doubles_range_and_lasts_one_activation():
    gunner = {"counters": ["Blind"]}
    ruling = shoot(MISS, MISS, END_TURN, MISS, gap=9, attacker=gunner)
    assert needed(ruling, "to-hit") == at_most(4, 4, 8)


def test_blindness_gained_after_acting_lasts_into_the_next_turn():
    ruling = fight(RIPOSTE, blow(), END_TURN, RIPOSTE, END_TURN, RIPOSTE, has="Blind")
    assert needed(ruling, "to-hit") == at_most(10, 10, 8, 10)


def test_fear_costs_2_on_all_but_saves_and_never_twice():
    scared = {"counters": ["Fear Toxin"], "weapons": [arms("Parry", "KP 12")]}
    dread = {"abilities": ["Fear"], "stats": {"PS": 13}}
    dice = {"to-hit": 2, "knock-prone": 19, "save": 2}
    ruling = fight(blow(parry=19), riposte(dice), target=scared, attacker=dread)
    assert state(ruling).counters == {"fear": 1, "fear-toxin": 1}
    assert [needed(ruling, roll) for roll in ("parry", "to-hit", "knock-prone", "save")] == [
        at_most(4), at_most(10, 8), at_most(10), at_most(12, 12),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("gap", "psyche", "afraid"), [(8, 13, True), (8.01, 13, False), (8, 12, False)]
)
def test_fear_needs_a_higher_psyche_within_8(gap, psyche, afraid):
    dread = {"abilities": ["Cause Fear"], "stats": {"PS": psyche}}
    assert bool(state(fight(do("activate"), gap=gap, attacker=dread)).counters) == afraid


def test_fear_in_contact_is_measured_as_no_gap():
    ruling = fight(do("activate"), attacker={"abilities": ["Fear"], "stats": {"PS": 13}})
    assert calls(ruling, "in-range")["attacker"].label == '0"'


def test_fear_goes_once_out_of_range():
    away = do("move", to=[22, 10])
    dread = {"abilities": ["Fear"], "stats": {"PS": 13}}
    assert state(fight(away, END_TURN, do("activate"), gap=7, attacker=dread)).counters == {}


@pytest.mark.parametrize("ability", ["Stun", "Paralyzing Poison"])
def test_ap_is_lost_now_or_else_next_turn(ability):
    two, three = [RIPOSTE] * 2, [RIPOSTE] * 3
    now = fight(blow(), *two, riposte(), END_TURN, *three, has=ability)
    assert list(refusals(now)) == [4]
    assert "having lost 1 to" in refusals(now)[4]
    later = fight(*three, blow(), END_TURN, LINGER, *two, riposte(), END_TURN, *three, has=ability)
    assert list(refusals(later)) == [9]


def test_a_model_whose_activation_is_over_loses_its_ap_next_turn():
    ruling = fight(do("hold"), blow(), END_TURN, RIPOSTE, RIPOSTE, riposte(), has="Stun")
    assert list(refusals(ruling)) == [6]


def test_a_friend_loses_no_ap_to_a_stun():
    assert state(fight(blow(), has="Stun", target={"side": "red"})).counters == {}


def test_paralysis_spares_the_free_attack_of_a_charge():
    numb = bearing(*["Paralyzing Poison"] * 3)
    assert list(refusals(fight(riposte(), riposte({"to-hit": 19}, charge=True), **numb))) == [1]


def test_whiplash_needs_a_save_and_waits_for_the_next_activation():
    assert state(fight(blow(WOUND), has="Whiplash")).counters == {}
    turns = [RIPOSTE, blow(), blow(), RIPOSTE, END_TURN, END_TURN, RIPOSTE, riposte(), END_TURN]
    ruling = fight(*turns, has="Whiplash")
    assert (list(refusals(ruling)), state(ruling).counters) == ([8], {})


def test_an_entangled_model_is_open_and_helpless_until_it_frees_itself():
    actions = [riposte(), do("move", to=[14, 10]), do("escape"), riposte(), do("escape"), RIPOSTE]
    ruling = fight(MISS, *actions, **bearing("Entangle", "Entangle"))
    assert (needed(ruling, "to-hit"), list(refusals(ruling))) == (at_most(12, 10), [2, 3, 5])
    assert needed(shoot(MISS, **bearing("Entangle")), "to-hit") == at_most(8)
    assert refusals(fight(attack(), has="Skewer", **bearing("Entangle")))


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


def test_rot_does_not_touch_the_save_against_ingest():
    assert needed(fight(linger(save=2, rot=2), **bearing("Ingest", "Rot")), "save") == at_most(16)


@pytest.mark.parametrize(
    ("ability", "most"), [("Entangle", 2), ("Paralyzing Poison", 2), ("Poison 5", 1)]
)
def test_a_cap_is_the_targets_own_ap_or_the_hp_that_it_has_left(ability, most):
    ruling = fight(*[blow()] * 3, has=ability, target={"stats": {"AP": 2}, "health": 1})
    assert list(state(ruling).counters.values()) == [most]


@pytest.mark.parametrize(("ability", "counter"), [("Fire 9", "fire"), ("Bleed", "bleed")])
@pytest.mark.parametrize(
    "held", [{"abilities": "Fortitude", "health": 1}, {"health": 0, "counters": "Dying"}]
)
def test_a_model_that_stays_at_0_hp_still_takes_counters(ability, counter, held):
    assert state(fight(blow(WOUND), has=ability, target=held)).counters == {"dying": 1, counter: 1}


@pytest.mark.parametrize(
    ("counters", "needs"),
    [
        (["Blind"], 8),
        (["Fear Toxin", "Numb"], 6),
        (["Numb", "Numbed Wound"], 8),
        (["Blind", "Fear Toxin", "Numb"], 4),
    ],
)
def test_penalties_of_different_kinds_add_up(counters, needs):
    assert needed(fight(RIPOSTE, **bearing(*counters)), "to-hit") == at_most(needs)


def test_blindness_doubles_no_penalty_but_range():
    ruling = shoot(MISS, gap=5, attacker={"counters": "Blind"}, target={"status": "prone"})
    assert needed(ruling, "to-hit") == at_most(4)


@pytest.mark.parametrize("ending", [do("hold"), {"do": "end-game"}, LINGER])
def test_whatever_ends_an_activation_ends_blindness(ending):
    assert state(fight(RIPOSTE, ending, **bearing("Blind"))).counters == {}


def test_fear_comes_before_every_test_of_an_activation():
    dice = {"panic": 2, "frantic-toxin": 2, "fire": 2}
    dread = {"abilities": "Fear", "stats": {"PS": 13}}
    beset = bearing("Fire 9", "Frantic Toxin", "Panic")
    ruling = fight(do("activate", extinguish=1, dice=dice), attacker=dread, **beset)
    rolls = [(roll.name, roll.needs) for roll in ruling.every(events.Rolled)]
    assert rolls == list(zip(dice, at_most(10, 6, 7), strict=True))


@pytest.mark.parametrize("bold", [{"side": "red", "abilities": "Fear"}, {"abilities": "Fortitude"}])
def test_only_an_enemy_with_fear_frightens(bold):
    ruling = fight(do("activate", "attacker"), target=bold | {"stats": {"PS": 19}})
    assert state(ruling, "attacker").counters == {}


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


def test_fear_does_not_touch_bleeding():
    assert needed(fight(linger(bleed=2), **bearing("Bleed", "Fear Toxin")), "bleed") == at_most(10)


@pytest.mark.parametrize(("turns", "left"), [(1, 1), (2, 0)])
def test_ap_lost_to_pathogens_waits_for_an_activation_and_adds_to_other_losses(turns, left):
    actions = [*[linger(save=[2, 19])] * turns, END_TURN, blow(), do("activate")]
    ruling = fight(*actions, has="Stun", **bearing("Blood Pathogens"))
    assert f"has {left} of its 3 AP left" in ruling.verdicts[-1]


def test_a_model_never_has_less_than_no_ap():
    ruling = fight(riposte({"to-hit": 19}, charge=True), **bearing(*["Whiplash"] * 4))
    assert refusals(ruling) == {}


def test_paralysis_takes_what_ap_is_left_and_the_rest_next_turn():
    actions = [RIPOSTE, RIPOSTE, blow(), blow(), riposte(), END_TURN, RIPOSTE, RIPOSTE, riposte()]
    assert list(refusals(fight(*actions, has="Paralyzing Poison"))) == [5, 9]


def test_whiplash_before_an_activation_takes_its_ap_that_turn():
    actions = [blow(), RIPOSTE, RIPOSTE, riposte(), END_TURN, *[RIPOSTE] * 3]
    assert list(refusals(fight(*actions, has="Whiplash"))) == [4]


@pytest.mark.parametrize("before", [[RIPOSTE], [END_TURN, RIPOSTE], [LINGER, RIPOSTE]])
def test_lingering_effects_end_a_turn_that_is_under_way(before):
    assert refusals(fight(*before, LINGER, RIPOSTE, target={"stats": {"AP": 1}})) == {}


def test_an_entangled_model_may_aim_but_not_stand_and_pays_for_each_escape():
    actions = [do("aim"), do("escape"), do("escape"), do("escape")]
    ruling = shoot(*actions, **bearing(*["Entangle"] * 3))
    assert (list(refusals(ruling)), state(ruling).counters) == ([4], {"entangle": 1})
    assert list(refusals(shoot(do("stand"), **bearing("Entangle", status="prone")))) == [1]


def test_only_a_20_against_ingest_bursts():
    assert state(fight(linger(save=19), **bearing("Ingest"))).health == 2
    burst = fight(linger(save=20), **bearing("Ingest", health=1))
    assert (len(burst.state.in_play()), burst.state.markers) == (4, {})


def test_a_corpses_pud_is_on_the_side_that_infested_it():
    ruling = fight(blow(WOUND), LINGER, has="Ingest", target={"health": 1})
    assert state(ruling, "pud-1").side == "red"
