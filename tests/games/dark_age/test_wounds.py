"""What a hit is worth, and the Dying."""

import pytest

from support.dark_age import (
    END_TURN,
    HIT,
    MISS,
    RIPOSTE,
    SAVE,
    WOUND,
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


def squad(count, **rest):
    return [
        fighter(f"mate-{n}", "blue", [20, 12 + 2 * n], unit="squad", **rest) for n in range(count)
    ]


@pytest.mark.parametrize(("health", "panicked"), [(1, {"panic": 1}), (2, {})])
def test_a_horrible_death_panics_the_squad(health, panicked):
    victim = {"unit": "squad", "health": health}
    ruling = fight(blow(WOUND), has="Horrible Death", target=victim, others=squad(2))
    assert state(ruling, "mate-1").counters == panicked


@pytest.mark.parametrize(("die", "panicked"), [(12, {}), (13, {"panic": 1})])
def test_a_squad_tests_once_below_half_strength(die, panicked):
    line = [fighter(f"m{n}", "blue", [14, 6 + 2 * n], unit="squad", health=1) for n in range(5)]
    shots = [blow(WOUND) | {"target": f"m{n}"} for n in range(4)]
    shots[2] = blow(WOUND, panic=die) | {"target": "m2"}
    ruling = shoot(*shots, gap=20, others=line, attacker={"stats": {"AP": 4}})
    assert state(ruling, "m4").counters == panicked


@pytest.mark.parametrize(("die", "refused"), [(12, []), (13, [2])])
def test_one_panic_test_decides_for_the_whole_squad(die, refused):
    actions = [do("activate", "mate-0", dice={"panic": die}), do("aim", "mate-1")]
    ruling = fight(*actions, others=squad(2, counters=["Panic"]))
    assert list(refusals(ruling)) == refused
    assert bool(state(ruling, "mate-1").counters) == bool(refused)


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


def test_defensive_numb_lends_1_hp_once_a_game():
    ruling = fight(attack(), attack(), RIPOSTE, has="Numb", target=FRIEND)
    assert (state(ruling).health, state(ruling).counters) == (4, {"numbed-wound": 1})
    assert (list(refusals(ruling)), needed(ruling, "to-hit")) == ([2], at_most(8))


def test_the_lent_hp_goes_at_the_end_of_the_game():
    harm = blow(WOUND) | {"choices": {"numb": "offensive"}}
    ruling = fight(attack(), harm, has="Numb", target=FRIEND | {"health": 1})
    assert (removed(ruling), state(ruling).counters) == (set(), {"numbed-wound": 1})
    ended = fight(attack(), harm, END_GAME, attack(), has="Numb", target=FRIEND | {"health": 1})
    assert (removed(ended), refusals(ended)) == ({"target"}, {4: "the game is over"})


def test_numb_keeps_a_dying_friend_for_one_activation():
    dying = {"has": "Numb", "target": FRIEND | {"health": 0}}
    assert state(fight(attack(), END_TURN, RIPOSTE, **dying)).counters == {"dying": 1}
    assert removed(fight(attack(), RIPOSTE, END_TURN, **dying)) == {"target"}
    assert removed(fight(END_TURN, **dying)) == {"target"}


@pytest.mark.parametrize(("save", "counters"), [(12, {}), (13, {"numbed-wound": 1})])
def test_numb_at_range_is_a_whole_shot(save, counters):
    after = state(shoot(blow(save), has="Numb", target=FRIEND))
    assert (after.health, after.counters) == (3, counters)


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
