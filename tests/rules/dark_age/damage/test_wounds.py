"""What a hit is worth, and the Dying."""

import pytest

from support.dark_age import (
    END_TURN,
    HIT,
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
    shoot,
    state,
)
from support.play import hits, needed, refusals, removed

END_GAME = {"do": "end-game"}
FRIEND = {"side": "red"}


@pytest.mark.parametrize(
    ("dice", "lost"),
    [({"save": 12}, 0), ({"save": 13}, 2), ({"save": 20}, 3), ({"to-hit": 1}, 2)],
)
def test_extreme_damage(dice, lost):
    ruling = fight(attack({"to-hit": HIT} | dice), has="ED 2", target={"stats": {"HP": 5}})
    assert state(ruling).health == 5 - lost


@pytest.mark.parametrize(("reading", "health"), [("once", 2), ("each", 1)])
def test_the_multiplier_reading(reading, health):
    ruling = fight(blow([13, 13]), weapon={"PW": "4x2"}, readings={"multiplier": reading})
    assert state(ruling).health == health


@pytest.mark.parametrize(("has", "health"), [((), 3), ("Cauterize", 2)])
def test_cauterized_hp_cannot_be_healed(has, health):
    assert (
        state(fight(blow(WOUND), do("heal", HP=5), has=has, target={"health": 2})).health == health
    )


def test_poison_cauterizes_and_numb_still_lends_hp():
    ill = {"counters": ["Poison 5"], **FRIEND}
    assert state(fight(linger(poison=19), do("heal"), target=ill)).health == 2
    assert state(fight(linger(poison=19), attack(), has="Numb", target=ill)).health == 3


def test_crush_hits_automatically_for_the_rest_of_the_activation():
    others = [fighter("second", "blue", [10, 11], facing="south", weapons=[{"profile": "sabre"}])]
    crushed = attack({"to-hit": 17, "save": SAVE}, target="second")
    actions = [attack({"to-hit": 11}), blow(), crushed, END_TURN, attack({"to-hit": 11})]
    ruling = fight(*actions, has="Crush", weapon={"MAL": 18}, others=others)
    assert hits(ruling) == {"target": [4], "second": [4]}
    jammed = fight(blow(), attack({"to-hit": 18, "save": SAVE}), has="Crush", weapon={"MAL": 18})
    assert hits(jammed) == {"target": [4], "attacker": [4]}


def test_a_malfunction_is_no_crushing_hit():
    ruling = fight(
        attack({"to-hit": 18, "save": SAVE}),
        attack({"to-hit": 11}),
        has="Crush",
        weapon={"MAL": 18},
    )
    assert hits(ruling) == {"attacker": [4]}


def test_detonate_follows_a_save_once_an_activation():
    actions = [blow(WOUND), blow([SAVE, 12, 13]), blow()]
    ruling = fight(*actions, has="Detonate", weapon={"PW": 6})
    assert (hits(ruling), state(ruling).health) == ({"target": [6, 6, 4, 6]}, 1)
    assert hits(fight(blow() | {"choices": {"detonate": "no"}}, has="Detonate")) == {"target": [4]}


def test_fortitude_acts_on_until_its_next_activation_ends():
    tough = {"abilities": ["Fortitude"], "health": 1}
    assert removed(fight(blow(WOUND), END_TURN, RIPOSTE, RIPOSTE, target=tough)) == set()
    assert removed(fight(blow(WOUND), END_TURN, RIPOSTE, MISS | {"dice": {}}, target=tough)) == {
        "target"
    }
    assert removed(fight(blow(WOUND), END_GAME, target=tough)) == {"target"}


@pytest.mark.parametrize(("damage", "gone"), [(5, set()), (6, {"target"})])
def test_fortitude_ends_at_twice_its_hp(damage, gone):
    assert (
        removed(fight(blow(WOUND), has=f"ED {damage}", target={"abilities": "Fortitude"})) == gone
    )


def test_healing_saves_a_dying_model():
    tough = {"abilities": ["Fortitude"], "health": 1}
    after = state(fight(blow(WOUND), do("heal"), RIPOSTE, END_TURN, target=tough))
    assert (after.removed, after.counters) == (False, {})


@pytest.mark.parametrize(("save", "needs"), [(12, 10), (13, 8)])
def test_offensive_numb_needs_a_wound(save, needs):
    assert needed(fight(blow(save), RIPOSTE, has="Numb"), "to-hit") == at_most(10, needs)


def test_the_lent_hp_goes_at_the_end_of_the_game():
    harm = blow(WOUND) | {"choices": {"numb": "offensive"}}
    ruling = fight(attack(), harm, has="Numb", target=FRIEND | {"health": 1})
    assert (removed(ruling), state(ruling).counters) == (set(), {"numbed-wound": 1})
    ended = fight(attack(), harm, END_GAME, attack(), has="Numb", target=FRIEND | {"health": 1})
    assert (removed(ended), refusals(ended)) == ({"target"}, {4: "the game is over"})


@pytest.mark.parametrize(("save", "counters"), [(12, {}), (13, {"numbed-wound": 1})])
def test_numb_at_range_is_a_whole_shot(save, counters):
    after = state(shoot(blow(save), has="Numb", target=FRIEND | {"health": 2}))
    assert (after.health, after.counters) == (2, counters)


def test_acid_blood_is_named_where_it_would_act():
    assert "Acid Blood" in fight(blow(WOUND), target={"abilities": "Acid Blood"}).warnings[0]
    assert fight(blow(), target={"abilities": "Acid Blood"}).warnings == []


def test_fortitude_does_not_outlast_the_game():
    lent = {"abilities": "Fortitude", "health": 1, "counters": "Numbed Wound"}
    assert removed(fight(END_GAME, target=lent)) == {"target"}


def test_nobody_is_healed_once_the_game_is_over():
    assert refusals(fight(END_GAME, do("heal"), target={"health": 1})) == {2: "the game is over"}


@pytest.mark.parametrize(("counter", "health"), [("Numb", 3), ("Numbed Wound", 2)])
def test_numb_counters_come_off_as_the_game_ends(counter, health):
    after = state(fight(END_GAME, target={"counters": counter, "health": 3}))
    assert (after.counters, after.health) == ({}, health)


@pytest.mark.parametrize(
    ("reading", "saves", "lost"),
    [("each", [13, 13, 13], 6), ("each", [20, 12, 20], 5), ("once", [20, 13, 20], 3)],
)
def test_extreme_damage_counts_for_each_wound_and_a_20_only_once(reading, saves, lost):
    heavy = {"has": "ED 2", "weapon": {"PW": "4x3"}, "readings": {"multiplier": reading}}
    assert state(fight(blow(saves), target={"stats": {"HP": 9}}, **heavy)).health == 9 - lost


@pytest.mark.parametrize(
    ("target", "amount", "health"),
    [
        ({"health": 1}, 1, 2),
        ({"health": 1}, 2, 3),
        ({"health": 3}, 1, 3),
        ({"health": 1, "counters": "Numbed Wound"}, 9, 4),
    ],
)
def test_healing_stops_at_full_hp_with_any_that_is_lent(target, amount, health):
    ruling = fight(do("heal", HP=amount, regenerate=True), target=target)
    assert state(ruling).health == health


@pytest.mark.parametrize(("dice", "health"), [({"to-hit": 1}, 2), ({"to-hit": HIT, "save": 20}, 1)])
def test_a_critical_hit_and_a_20_cauterize_too(dice, health):
    assert state(fight(attack(dice), do("heal", HP=9), has="Cauterize")).health == health


def test_crush_is_one_weapons_and_needs_a_hit_that_is_not_parried():
    armed = {"weapons": [arms("Crush"), arms("Crush", id="spare")]}
    assert hits(fight(blow(), MISS | {"with": "spare"}, attacker=armed)) == {"target": [4]}
    parried = attack({"to-hit": HIT, "parry": 2})
    assert hits(fight(parried, MISS, has="Crush", target={"weapons": ["sabre"]})) == {}


def test_crush_does_nothing_outside_its_users_activation():
    held = shoot(blow(), MISS, has="Crush", attacker={"status": "on-hold"})
    after = shoot(blow(), do("hold", "attacker"), MISS, has="Crush")
    assert (hits(held), hits(after)) == ({"target": [4]}, {"target": [4]})


@pytest.mark.parametrize(("choices", "struck"), [({}, [4]), ({"detonate": True}, [4, 4])])
def test_detonate_is_used_on_a_friend_only_by_choice(choices, struck):
    action = blow(f"always {SAVE}") | {"choices": choices}
    assert hits(fight(action, has="Detonate", target=FRIEND)) == {"target": struck}


def test_detonate_is_back_next_turn():
    action = blow([SAVE] * 3)
    assert needed(fight(action, END_TURN, action, has="Detonate"), "save") == at_most(*[12] * 6)


@pytest.mark.parametrize(
    ("actions", "target", "gone"),
    [
        ([blow(WOUND)] * 2, {"health": 1}, False),
        ([blow(WOUND)] * 3, {"health": 1}, True),
        ([blow(WOUND)] * 2, {"health": 1, "counters": "Numbed Wound"}, True),
        ([blow(WOUND), blow(WOUND), do("heal"), blow(20)], {"health": 1}, False),
    ],
)
def test_damage_past_0_hp_adds_up_until_the_model_is_healed(actions, target, gone):
    tough = target | {"abilities": "Fortitude", "stats": {"HP": 2}}
    assert state(fight(*actions, target=tough)).removed == gone


def test_a_model_that_starts_dying_in_its_own_activation_has_one_more():
    jam = attack({"to-hit": 18, "save": WOUND})
    tough = {"attacker": {"abilities": "Fortitude", "health": 1}, "weapon": {"MAL": 18}}
    assert removed(fight(jam, END_TURN, **tough)) == set()
    assert removed(fight(jam, END_TURN, do("hold", "attacker"), **tough)) == {"attacker"}


def test_numb_may_be_declared_defensive_on_a_foe_for_1_ap():
    ruling = fight(attack(choices={"numb": "defensive"}), has="Numb", target={"health": 1})
    assert (state(ruling).health, state(ruling, "attacker").spent["AP"]) == (2, 1)


def test_a_malfunction_numbs_its_user_as_it_would_a_foe():
    ruling = fight(attack({"to-hit": 18, "save": WOUND}), has="Numb", weapon={"MAL": 18})
    assert state(ruling, "attacker").counters == {"numb": 1}


def test_a_friend_numbed_once_gains_nothing_from_a_blast_of_it():
    blast = attack({"to-hit": HIT, "save": WOUND}, target=None, aim=[14, 10])
    medic = {"has": ["Numb", "BL 1"], "target": FRIEND | {"health": 2}}
    assert state(shoot(blast, blast, **medic)).health == 1
    assert removed(shoot(blast, blast, blast, **medic)) == {"target"}


@pytest.mark.parametrize(
    "action", [END_TURN, LINGER, END_GAME, {"do": "initiative"}, do("activate")]
)
def test_nothing_follows_the_end_of_the_game(action):
    assert refusals(fight(END_GAME, action)) == {2: "the game is over"}


@pytest.mark.parametrize("dice", [{"to-hit": 1}, {"to-hit": HIT, "parry": 20}])
def test_a_hit_that_allows_no_save_sets_off_what_needs_a_wound_and_not_a_save(dice):
    ruling = fight(attack(dice), has=["Numb", "Whiplash"], target={"weapons": ["sabre"]})
    assert state(ruling).counters == {"numb": 1}


@pytest.mark.parametrize(("has", "health"), [(["Detonate"], 3), (["Detonate", "Cauterize"], 2)])
def test_a_detonation_is_cauterized_as_its_weapons_wounds_are(has, health):
    assert state(fight(blow([SAVE, SAVE, WOUND]), do("heal"), has=has)).health == health


@pytest.mark.parametrize(
    ("has", "action"),
    [
        ("Detonate", blow([SAVE, SAVE, WOUND])),
        ("KB 12", blow([WOUND, SAVE], knock_back=5, knock_back_distance=10)),
    ],
)
def test_horrible_death_counts_all_that_the_attack_does(has, action):
    squad = [fighter(f"mate-{x}", "blue", [x, 10], unit="squad") for x in (12, 20)]
    victim = {"health": 1, "unit": "squad"}
    ruling = fight(action, has=[has, "Horrible Death"], target=victim, others=squad)
    assert (removed(ruling), state(ruling, "mate-20").counters) == ({"target"}, {"panic": 1})


def test_a_crushing_hit_counts_though_it_knocks_its_victim_off_the_table():
    edge = {"table": {"width": 13}, "readings": {"table-edge": "casualty"}}
    kick = attack({"to-hit": HIT, "knock-back": 5, "knock-back-distance": 8})
    crush = attack({"knock-back": 19, "save": SAVE}, target="second")
    second = [fighter("second", "blue", [10, 11], facing="south")]
    assert "second" in hits(fight(kick, crush, has=["Crush", "KB 9"], others=second, **edge))


@pytest.mark.parametrize(
    ("has", "amount", "told"),
    [
        ((), 2, "target regains 1 HP."),
        ("Cauterize", 1, "target regains no HP and has 1 cauterized HP that cannot be healed."),
    ],
)
def test_healing_says_what_it_could_not_restore(has, amount, told):
    assert fight(blow(WOUND), do("heal", HP=amount), has=has).verdicts[1] == told


def test_healing_that_is_enough_says_nothing_of_cauterized_hp():
    ruling = fight(blow(WOUND), do("heal"), has="Cauterize", target={"health": 2})
    assert ruling.verdicts[1] == "target regains 1 HP."
