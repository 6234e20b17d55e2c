"""Fear and its kin, Break, Hate and Frenzy."""

import pytest

from basecontact.rules.log import events

from support.play import needed, refusals, removed
from support.warhammer_quest import (
    BOW,
    END,
    MISSES,
    SIXES,
    activate,
    arena,
    attack,
    card,
    cast,
    counters,
    do,
    lost,
    move,
    rolled,
    shoot,
    struck,
)


@pytest.mark.parametrize(
    ("ability", "failed"), [("fear", "5+"), ("terror", "6+"), ("greater-daemon", "6+")]
)
@pytest.mark.parametrize("die", [3, 4])
def test_die_and_level_must_beat_the_rating_once_for_the_type(ability, failed, die):
    kin = card(f"{ability} 5", unit="kin")
    blows = attack("A", "m", to_hit=2, **{ability: die}), END, attack("A", "n", to_hit=2), END
    ruling = arena("mAn .p.", *blows, attack("A", "p", to_hit=2), m=kin, n=kin, A=card(level=2))
    assert needed(ruling, "to-hit") == [failed if die == 3 else "4+"] * 2 + ["4+"]


def test_only_the_worse_of_fear_and_terror_counts_but_other_penalties_add():
    cards = {"m": card("Fear 9", "Terror 9", "Daemonic 1", WS=1), "A": card()}
    ruling = arena("Am", attack("A", "m", fear=2, terror=2, to_hit=2), **cards)
    assert needed(ruling, "to-hit") == ["5+"]


def test_fear_ends_with_the_combat():
    ruling = arena("Am", attack("A", "m", fear=1, to_hit=6, damage=6), m=card("Fear 5", W=1))
    assert counters(ruling, "A") == {}


def test_a_natural_one_before_a_greater_daemon_freezes_for_a_turn():
    turn = attack("A", "m", greater_daemon=1), attack("m", "A", damage=2), move("A", [0, 0]), END
    cards = {"m": card("Greater Daemon 3"), "A": card(level=9)}
    ruling = arena(".Am", *turn, attack("A", "m", to_hit=2), **cards)
    assert (lost(ruling, "A"), list(refusals(ruling)), needed(ruling, "to-hit")) == (2, [3], ["4+"])


@pytest.mark.parametrize(("die", "gone"), [(1, "a"), (2, "abc")])
def test_a_type_breaks_on_a_roll_of_its_survivors(die, gone):
    cards = dict.fromkeys("abc", card("Break", unit="goblins", W=1)) | {"d": card("Break")}
    actions = attack("A", "a", to_hit=4, damage=4), do("end-turn", **{"break": die}), END
    assert removed(arena("Aa.bcd", *actions, **cards)) == set(gone)


@pytest.mark.parametrize(("race", "needs"), [("elf", ["5+", "5+"]), ("dwarf", ["4+"])])
def test_hate_gives_an_attack_and_costs_accuracy(race, needs):
    ruling = arena(
        "Am", attack("m", "A", to_hit="always 2"), m=card("Hate (Elves)"), A=card(race=race)
    )
    assert needed(ruling, "to-hit") == needs


def test_frenzy_is_tried_each_turn_and_doubles_once_before_bonuses():
    misses = {"to_hit": "always 2"}
    turns = [attack("A", "m", **misses, **dice) for dice in ({"frenzy": 4}, {"frenzy": 5}, {})]
    berserker = card("Frenzy 5+", "Hate (m)", A=3)
    ruling = arena("Am", turns[0], END, turns[1], END, turns[2], A=berserker)
    rolls = [roll.action for roll in ruling.every(events.Rolled) if roll.name == "to-hit"]
    assert [rolls.count(action) for action in (1, 3, 5)] == [4, 7, 7]


@pytest.mark.parametrize(("option", "penalty"), [(None, 2 + 2), ("worst", 2), ("all", 1 + 2 + 2)])
def test_a_greater_daemons_penalty_adds_to_the_others(option, penalty):
    wizard = card(spells=[{"id": "zap", "casting": 1, "damage": 1}], counters="power x9", WS=7)
    blow = attack("A", "m", fear=2, terror=2, greater_daemon=2, to_hit=1)
    spell = do("cast", {"by": "A", "spell": "zap", "target": "m"})
    rest = {"A": wizard, "m": card("Fear 9", "Terror 9", "Greater Daemon 9")}
    ruling = arena("Am", blow, spell, readings={"fear-stack": option} if option else {}, **rest)
    assert needed(ruling, "to-hit") == [f"{min(2 + penalty, 6)}+"]
    assert counters(ruling, "A")["power"] == 9 - 1 - penalty


def test_a_greater_daemon_is_faced_whomever_a_warrior_fights():
    daemon = card("Greater Daemon 5", "Fear 5")
    assert struck(arena("nA..m", attack("A", "n", greater_daemon=1), m=daemon)) == []
    assert lost(arena("nA..m", attack("n", "A", greater_daemon=1, damage=4), m=daemon), "A") == 4


@pytest.mark.parametrize("name", "Am")
def test_frenzy_is_rolled_with_nobody_in_reach(name):
    ruling = arena("A..m", activate(name, frenzy=5), **{name: card("Frenzy 5+", M=0)})
    assert counters(ruling, name) == {"frenzy": 1}


@pytest.mark.parametrize(("hated", "order"), [("A", "AB"), ("B", "ABB")])
def test_the_attack_that_hate_gives_goes_only_to_the_hated(hated, order):
    giant = card("Large Monster", f"Hate ({hated})", A=2, footprint="1x1")
    blows = attack("m", "A", to_hit="always 6", damage="always 1")
    assert struck(arena("AmB", blows, m=giant, A=card(health=1))) == list(order)


@pytest.mark.parametrize(
    ("ability", "level", "needs"),
    [("fear", 5, "1+"), ("fear", 9, "1+"), ("terror", 1, "5+"), ("greater-daemon", 9, "2+")],
)
def test_a_high_level_passes_on_anything_but_a_one_before_a_greater_daemon(ability, level, needs):
    blow = attack("A", "m", **MISSES, **{ability: 6})
    assert needed(arena("Am", blow, A=card(level=level), m=card(f"{ability} 5")), ability) == [
        needs
    ]


def test_each_type_is_feared_separately():
    blows = attack("A", "m", fear=1, **MISSES), END, attack("A", "n", fear=2, **MISSES), END
    ruling = arena("mAn", *blows, attack("A", "m", **MISSES), **dict.fromkeys("mn", card("Fear 5")))
    assert (needed(ruling, "to-hit"), counters(ruling, "A")) == (["5+"] * 3, {"fear": 2})


def test_a_type_is_faced_again_in_the_next_combat():
    first = attack("A", "m", fear=6, **SIXES), END
    cards = dict.fromkeys("mn", card("Fear 5", unit="kin", W=1))
    assert counters(arena("Am", *first, do("place", fear=1), **cards), "A") == {"fear": 1}


def test_a_fallen_warrior_takes_no_test():
    assert rolled(arena("A.m", do("monsters-phase"), A=card(health=0), m=card("Terror 5"))) == []


def test_a_shot_brings_a_test_for_fear():
    ruling = arena(
        "A.m", shoot("A", "m", fear=1, **MISSES), A=card(weapons=[BOW]), m=card("Fear 5")
    )
    assert needed(ruling, "to-hit") == ["6+"]


@pytest.mark.parametrize(
    ("abilities", "option", "needs"),
    [
        ("fear terror", "daemon-adds", "4+"),
        ("fear terror", "all", "5+"),
        ("fear greater-daemon", "daemon-adds", "5+"),
        ("fear greater-daemon", "worst", "4+"),
        ("terror greater-daemon", "worst", "4+"),
        ("greater-daemon", "worst", "4+"),
    ],
)
def test_how_two_failed_tests_add_up_from_two_to_hit(abilities, option, needs):
    blow = attack("A", "m", **MISSES, **dict.fromkeys(abilities.split(), 2))
    cards = {"A": card(WS=7), "m": card(*(f"{name} 9" for name in abilities.split()))}
    assert needed(arena("Am", blow, readings={"fear-stack": option}, **cards), "to-hit") == [needs]


def test_fear_makes_only_his_own_spells_on_that_type_dearer():
    spells = [{"id": "zap", "casting": 1, "damage": 1}]
    cards = {"A": card(spells=spells, counters="power x6"), "m": card("Fear 5")}
    ruling = arena("A.m.n", cast("A", "zap", "m", fear=1), cast("A", "zap", "n"), **cards)
    assert counters(ruling, "A")["power"] == 6 - 2 - 1


@pytest.mark.parametrize(("phase", "left"), [("power", [0, 0]), ("monsters", [1, 0])])
def test_a_freeze_lasts_for_one_warriors_phase(phase, left):
    place = do("place", {"phase": phase}, greater_daemon=1)
    rulings = (arena("A.", place, *[END] * ends, m=card("Greater Daemon 5")) for ends in (1, 2))
    assert [counters(ruling, "A").get("frozen", 0) for ruling in rulings] == left


def test_a_typed_freeze_ends_with_the_turn():
    assert counters(arena("Am", END, A=card(counters="frozen")), "A") == {}


def test_a_type_breaks_only_in_a_turn_in_which_it_loses_a_model():
    cards = dict.fromkeys("abc", card("Break", unit="goblins", W=1)) | {"d": card(W=1)}
    first = attack("A", "a", **SIXES), do("end-turn", **{"break": 1})
    assert removed(arena("aAd.bc", *first, attack("A", "d", **SIXES), END, **cards)) == set("ad")


def test_each_type_rolls_to_break():
    cards = {name: card("Break", unit=unit, W=1) for unit in ("ab", "cd") for name in unit}
    actions = (
        attack("A", "a", **SIXES),
        attack("A", "c", **SIXES),
        do("end-turn", **{"break": [1, 1]}),
    )
    assert removed(arena("aAc.bd", *actions, A=card(A=2), **cards)) == set("abcd")


def test_hate_does_not_spoil_a_shot():
    ruling = arena("A.m", shoot("m", "A", **MISSES), m=card("Hate (A)", weapons=[BOW]))
    assert needed(ruling, "to-hit") == ["4+"]


@pytest.mark.parametrize("hated", ["Orcs and Black Orcs", "Elves and Orcs", "Orcs and Elves"])
def test_a_monster_is_hated_once_though_both_its_race_and_type_are_named(hated):
    cards = {"A": card(f"Hate {hated}"), "m": card(race="orc", unit="black-orcs")}
    assert needed(arena("Am", attack("A", "m", **MISSES), **cards), "to-hit") == ["5+", "5+"]


def test_frenzy_is_rolled_once_a_turn_and_only_with_an_enemy_about():
    assert struck(arena("Am", activate("m", frenzy=4, **MISSES), m=card("Frenzy 5+"))) == ["A"]
    assert rolled(arena("A", activate("A"), A=card("Frenzy 5+"))) == []


def test_frenzy_ends_with_the_combat_and_poison_does_not():
    hero = card(counters=["frenzy", "poison"])
    assert counters(arena("Am", attack("A", "m", **SIXES), A=hero, m=card(W=1)), "A") == {
        "poison": 1
    }


def test_frenzy_doubles_before_any_attack_is_added_or_taken():
    berserker = card("Armour of Carnage", counters="frenzy", A=2)
    assert len(struck(arena("Am", attack("m", "A", **MISSES), m=berserker))) == 2 * 2 + 1


def test_a_warrior_who_has_used_his_hate_has_no_attack_for_another():
    blows = attack("A", "m", **MISSES), attack("A", "n")
    assert list(refusals(arena("mAn", *blows, A=card("Hate (m)")))) == [2]
