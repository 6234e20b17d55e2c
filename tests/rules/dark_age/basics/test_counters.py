"""Counters: who gets one, how many, what each does, and when it goes."""

import pytest

from basecontact.rules.log import events

from support.dark_age import (
    END_TURN,
    LINGER,
    MISS,
    RIPOSTE,
    WOUND,
    arms,
    at_most,
    attack,
    bearing,
    blow,
    do,
    fight,
    riposte,
    shoot,
    state,
)
from support.play import calls, hits, needed, problem, refusals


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


def test_a_model_never_has_less_than_no_ap():
    ruling = fight(riposte({"to-hit": 19}, charge=True), **bearing(*["Whiplash"] * 4))
    assert refusals(ruling) == {}


def test_paralysis_takes_what_ap_is_left_and_the_rest_next_turn():
    actions = [RIPOSTE, RIPOSTE, blow(), blow(), riposte(), END_TURN, RIPOSTE, RIPOSTE, riposte()]
    assert list(refusals(fight(*actions, has="Paralyzing Poison"))) == [5, 9]


def test_whiplash_before_an_activation_takes_its_ap_that_turn():
    actions = [blow(), RIPOSTE, RIPOSTE, riposte(), END_TURN, *[RIPOSTE] * 3]
    assert list(refusals(fight(*actions, has="Whiplash"))) == [4]


def test_an_entangled_model_may_aim_but_not_stand_and_pays_for_each_escape():
    actions = [do("aim"), do("escape"), do("escape"), do("escape")]
    ruling = shoot(*actions, **bearing(*["Entangle"] * 3))
    assert (list(refusals(ruling)), state(ruling).counters) == ([4], {"entangle": 1})
    assert list(refusals(shoot(do("stand"), **bearing("Entangle", status="prone")))) == [1]


@pytest.mark.parametrize(("readings", "power"), [({}, 4), ({"entangle-prone": "both"}, 6)])
def test_entangle_raises_the_number_to_hit_and_not_the_power(readings, power):
    ruling = fight(blow(), readings=readings, **bearing("Entangle"))
    assert (needed(ruling, "to-hit"), hits(ruling)) == (at_most(12), {"target": [power]})


def test_an_entangled_model_makes_a_free_attack():
    leave = do("move", "attacker", to=[8, 10], dice={"break": 19, "to-hit": 5, "save": 2})
    assert list(hits(fight(leave, **bearing("Entangle")))) == ["attacker"]


@pytest.mark.parametrize(
    ("ap", "readings", "carried"),
    [(2, {}, {"stun": 1}), (2, {"paid-counter": "blocks"}, {}), (1, {}, {})],
)
def test_a_stun_carries_over_unless_stun_alone_took_the_last_ap(ap, readings, carried):
    actions = [*[RIPOSTE] * (ap - 1), blow(), riposte(), END_TURN]
    ruling = fight(*actions, has="Stun", readings=readings, **bearing("Stun", stats={"AP": ap}))
    assert (state(ruling).counters, list(refusals(ruling))) == (carried, [ap + 1])


def test_a_second_stun_on_a_model_with_no_ap_left_adds_nothing():
    ruling = fight(do("hold"), blow(), blow(), END_TURN, do("activate"), has="Stun")
    assert "has 2 of its 3 AP left" in ruling.verdicts[-1]
