"""Daemonic rewards."""

import pytest

from basecontact.rules.log import events

from support.play import hits, needed, problem, refusals, removed
from support.warhammer_quest import (
    MISSES,
    SIXES,
    activate,
    arena,
    at,
    attack,
    card,
    consulted,
    counters,
    do,
    given,
    lost,
    move,
    rolled,
    scenario,
)


@pytest.mark.parametrize(
    ("god", "rewards"),
    [
        ("Khorne", "drain-power spellbreaker"),
        ("Tzeentch", "flames-of-tzeentch all-seeing-eye master-of-sorcery power-of-tzeentch"),
        ("Nurgle", "stream-of-corruption plague-flail master-of-sorcery cloud-of-flies"),
        ("Slaanesh", "tormentor aura-of-slaanesh master-of-sorcery"),
    ],
)
def test_each_gods_table(god, rewards):
    for die, reward in enumerate(rewards.split(), 1):
        assert reward in given(f"Daemonic Rewards ({god})", daemonic_rewards=die)
    assert "warp-staff" in given(
        f"Daemonic Rewards ({god})", daemonic_rewards=die + 1, general_reward=12
    )


def test_the_general_table_has_no_six():
    names = (
        "daemonic-robes withering-gaze ward-of-chaos daemonblade daemonic-strength lord-of-chaos "
        "massive-stature battlemaster daemonic-arrogance warp-staff"
    )
    for total, reward in zip((2, 3, 4, 5, 7, 8, 9, 10, 11, 12), names.split(), strict=True):
        assert reward in given(
            "Daemonic Rewards (Khorne)", daemonic_rewards=6, general_reward=[6, total]
        )


def test_a_reward_that_is_not_known_does_only_what_the_scenario_supplies():
    blow = attack("m", "A", daemonic_rewards=2, to_hit=6, damage=4)
    cards = {"m": card("Daemonic Rewards (Khorne)"), "A": card(armour=1)}
    ruling = arena("Am", blow, **cards)
    assert (lost(ruling, "A"), "Spellbreaker is not known" in ruling.warnings[0]) == (3, True)
    supplied = {"reward-effects": {"Spellbreaker": {"bonus": {"S": 2}, "abilities": "Claw 6+"}}}
    ruling = arena("Am", blow, assume=supplied, **cards)
    assert (lost(ruling, "A"), ruling.warnings) == (6, [])


def test_the_stream_catches_the_slow_on_its_line():
    phase = do("monsters-phase", draw="C", stream_of_corruption=[3, 4, 4], damage=[5, 12])
    ruling = arena("....D. m.A.BC", phase, m=card("Stream of Corruption", M=0))
    assert [lost(ruling, warrior) for warrior in "ABCD"] == [0, 5, 12, 0]
    assert (counters(ruling, "B"), counters(ruling, "C")) == ({}, {"stream-of-corruption": 1})


def test_the_stream_stays_in_its_section():
    rest = {
        "sections": [{"id": "den", "from": [0, 0], "to": [1, 0]}],
        "m": card("Stream of Corruption", M=0),
    }
    assert not arena("m..A", do("monsters-phase"), **rest).every(events.Rolled)


@pytest.mark.parametrize(
    ("picture", "needs", "refused"), [(".Am .n.", "5+", [1]), (".A.m .n..", "4+", [])]
)
def test_the_aura_holds_and_distracts_those_beside_it(picture, needs, refused):
    cards = {"m": card("Aura of Slaanesh"), "A": card(escape="auto")}
    assert needed(arena(picture, attack("A", "n", to_hit=2), **cards), "to-hit") == [needs]
    assert list(refusals(arena(picture, move("A", [0, 1]), **cards))) == refused


def test_a_supplied_reward_can_make_a_caster():
    supplied = {"reward-effects": {"master-of-sorcery": {"abilities": ["Magic (chaos, 1)"]}}}
    daemon = card("Daemonic Rewards (Nurgle)", spells=[{"id": "dart", "damage": 5}])
    ruling = arena(
        "A...", do("place", daemonic_rewards=3), activate("m"), m=daemon, assume=supplied
    )
    assert (at(ruling, "m"), lost(ruling, "A")) == ((3, 0), 2)


def test_rewards_are_all_different():
    both = given("Daemonic Rewards (Khorne, 2)", daemonic_rewards=[2, 2, 1])
    assert "spellbreaker-and-drain-power" in both


@pytest.mark.parametrize(("bonus", "needs"), [(1, "3+"), (20, "2+"), (-2, "5+"), (-20, "6+")])
def test_a_supplied_bonus_changes_its_stat_alone(bonus, needs):
    supplied = {"reward-effects": {"battlemaster": {"bonus": {"WS": bonus}}}}
    ruling = arena(
        "Am", attack("m", "A", **SIXES), m=card("Battlemaster", "Warp Staff"), assume=supplied
    )
    assert (needed(ruling, "to-hit"), hits(ruling)) == ([needs], {"A": [3]})


def test_a_stat_is_never_less_than_nothing():
    supplied = {"reward-effects": {"battlemaster": {"bonus": {"S": -9}}}}
    assert hits(
        arena("Am", attack("m", "A", **SIXES), m=card("Battlemaster"), assume=supplied)
    ) == {"A": [0]}


@pytest.mark.parametrize(
    "effects",
    [
        {"daemonblade": {"bonus": {"S": 21}}},
        {"daemonblade": {"bonus": {"S": -21}}},
        {"drain-power": {}},
    ],
)
def test_effects_that_cannot_be_supplied(effects):
    assert "reward-effects" in problem(scenario("m", assume={"reward-effects": effects})).field


@pytest.mark.parametrize("damage", [3, 18])
def test_the_stream_hits_on_three_dice_past_toughness_and_armour(damage):
    turn = activate("m", stream_of_corruption=12, damage=damage)
    ruling = arena("A#m", turn, m=card("Stream of Corruption"), A=card(W=20, armour=2))
    assert (lost(ruling, "A"), hits(ruling)) == (damage, {"A": [None]})


def test_the_stream_kills_at_no_toughness():
    turn = activate("m", stream_of_corruption=12, damage=12)
    assert removed(arena("A#m", turn, m=card("Stream of Corruption"), A=card(T=1))) == {"A"}


def test_two_auras_give_one_penalty_and_none_to_a_monster():
    cards = dict.fromkeys("mn", card("Aura of Slaanesh"))
    ruling = arena("mn A.", attack("A", "m", **MISSES), attack("n", "A", **MISSES), **cards)
    assert needed(ruling, "to-hit") == ["5+", "4+"]


def test_one_reward_is_one_roll_on_the_general_table():
    place = do("place", daemonic_rewards=6, general_reward=2)
    ruling = arena("A.", place, m=card("Daemonic Rewards (Khorne, 1)"))
    assert (rolled(ruling), consulted(ruling)) == (["daemonic-rewards", "general-reward"], set())
