"""Melee, missiles and death-blows."""

import pytest

import basecontact
from basecontact.rules.log import events

from support.play import hits, model, needed, refusals, removed
from support.warhammer_quest import (
    BOW,
    END,
    MISSES,
    SIXES,
    arena,
    at,
    attack,
    card,
    chosen,
    counters,
    do,
    heal,
    lost,
    move,
    scenario,
    shoot,
    struck,
    wall,
)

WEAK = card(W=2)


@pytest.mark.parametrize(
    ("own", "other", "needs"),
    [(5, 2, 2), (4, 2, 3), (4, 3, 3), (3, 3, 4), (3, 6, 4), (3, 7, 5), (3, 9, 5), (3, 10, 6)],
)
def test_the_chart_to_hit(own, other, needs):
    ruling = arena("Am", attack("A", "m", to_hit=1), A=card(WS=own), m=card(WS=other))
    assert needed(ruling, "to-hit") == [f"{needs}+"]


@pytest.mark.parametrize(("die", "armour", "wounds"), [(6, 0, 6), (3, 2, 1), (1, 4, 0)])
def test_damage_is_never_less_than_nothing(die, armour, wounds):
    ruling = arena("Am", attack("m", "A", to_hit=4, damage=die), A=card(armour=armour))
    assert (lost(ruling, "A"), hits(ruling)) == (wounds, {"A": [3]})


def test_a_natural_six_hits_and_a_natural_one_misses():
    assert hits(arena("Am", attack("A", "m", to_hit=6, damage=1), m=card("Daemonic 5")))
    webbed = card(counters=["web"], WS=1)
    assert not hits(arena("Am", attack("m", "A", to_hit=1), A=webbed))


@pytest.mark.parametrize(
    ("picture", "target", "rest", "why"),
    [
        ("A.m", "m", {}, "it is 2 squares away"),
        ("A# .m", "m", {}, "a wall or a corner"),
        ("Am", "m", {"walls": [{"square": [0, 0], "side": "east"}]}, "a wall or a corner"),
        ("AB", "B", {}, "own side"),
        ("Am", "m", {"A": card(health=0)}, "0 Wounds"),
        ("A.", "m", {"m": card()}, "not on the table"),
    ],
)
def test_illegal_attacks_are_refused(picture, target, rest, why):
    assert why in refusals(arena(picture, attack("A", target), **rest))[1]


def test_attacks_are_spent_until_the_turn_ends():
    miss = attack("m", "A", to_hit=[1, 1])
    assert list(refusals(arena("Am", miss, attack("m", "A"), END, miss, m=card(A=2)))) == [2]


def test_only_a_warrior_keeps_spare_attacks():
    kill = {"to_hit": 6, "damage": 6}
    twice = attack("A", "m", **kill), attack("A", "n", to_hit=1), attack("A", "n")
    assert list(refusals(arena("mAn", *twice, A=card(A=2), m=card(health=1)))) == [3]
    twice = attack("m", "A", **kill), attack("m", "B")
    assert list(refusals(arena("AmB", *twice, m=card(A=2), A=card(health=1)))) == [2]


def test_a_fallen_warrior_is_no_target_and_dies_unless_healed():
    fall, hurt = attack("m", "A", to_hit=6, damage=6), card(health=2)
    ruling = arena("mAn", fall, attack("n", "A"), END, A=hurt)
    assert (list(refusals(ruling)), removed(ruling)) == ([2], {"A"})
    ruling = arena("mA", fall, heal("A", "1D6", heal=4), END, A=hurt)
    assert (model(ruling, "A").health, removed(ruling)) == (4, set())


def test_healing_stops_at_starting_wounds():
    assert lost(arena("A", heal("A", 9), A=card(health=10)), "A") == 0


@pytest.mark.parametrize(("die", "wounds"), [(4, 0), (5, 2)])
def test_a_shot_needs_bs_and_has_the_weapons_strength(die, wounds):
    dice = {"damage": 2} if wounds else {}
    ruling = arena("A....m", shoot("A", "m", to_hit=die, **dice), A=card(weapons=[BOW]))
    assert lost(ruling, "m") == wounds


@pytest.mark.parametrize(
    ("picture", "distant", "every", "none"),
    [
        ("A..m", True, True, True),
        ("AB.m", True, False, True),
        ("A.Bm", False, False, True),
        ("A.om", True, True, True),
        ("A.#m", False, False, False),
        ("...m .B.. .... A...", True, True, True),
        ("...m .B.. ..C. A...", True, True, True),
        ("...m ..B. .... A...", False, False, True),
        ("..m .#. A..", False, False, False),
        ("..m #.. A..", False, False, False),
    ],
)
def test_what_screens_a_shot(picture, distant, every, none):
    def is_seen(option):
        rest = {"A": card(weapons=[BOW]), "readings": {"missile-screen": option}}
        return not refusals(basecontact.resolve(scenario(picture, shoot("A", "m"), **rest)))

    assert [is_seen(option) for option in ("distant", "all", "none")] == [distant, every, none]


def test_a_shooter_must_be_armed_unpinned_and_fresh():
    archer, miss = card(weapons=[BOW]), shoot("A", "m", to_hit=1)
    assert "no missile weapon" in refusals(arena("A.m", shoot("A", "m")))[1]
    assert "pinned by n" in refusals(arena("nA.m", shoot("A", "m"), A=archer))[1]
    ruling = arena("A.m", miss, shoot("A", "m"), move("m", [1, 0]), attack("A", "m"), A=archer)
    assert list(refusals(ruling)) == [2, 4]


def swing(picture, kills, way="clockwise", **rest):
    blows = {"to_hit": [6] * kills, "damage": [6] * kills}
    cards = {letter: WEAK for letter in picture if letter.islower() and letter != "o"}
    return struck(arena(picture, attack("A", "a", {"death-blow": way}, **blows), **cards | rest))


@pytest.mark.parametrize(
    ("picture", "way", "order"),
    [
        ("hab gAc fed", "clockwise", "abcdefgh"),
        ("hab gAc fed", "anticlockwise", "ahgfedcb"),
        (".ab .A. ..c", "clockwise", "ab"),
        (".aB .Ac", "clockwise", "a"),
        (".a# .Ac", "clockwise", "a"),
        (".ao .Ac", "clockwise", "a"),
    ],
)
def test_a_death_blow_goes_round_the_ring(picture, way, order):
    assert swing(picture, len(order), way) == list(order)


def test_a_reading_lets_the_swing_skip_gaps_but_not_friends():
    skips = {"readings": {"death-blow-gap": "skips"}}
    assert swing(".ab .A. ..c", 3, **skips) == ["a", "b", "c"]
    assert swing(".ab .AB ..c", 2, **skips) == ["a", "b"]


def test_a_survivor_or_a_wounded_victim_ends_the_swing():
    assert swing(".ab .Ac", 2, b=card(W=8)) == ["a", "b"]
    assert swing(".ab .Ac", 2, b=card(W=2, health=1)) == ["a", "b"]
    assert struck(arena("ab A.", attack("A", "a", to_hit=6, damage=6), a=card(health=1))) == ["a"]


def test_a_large_monster_is_struck_once_and_the_swing_goes_on_past_it():
    assert swing("... a.b .A.", 2, a=card(W=2, footprint="2x2")) == ["a", "b"]


def test_unscripted_the_swing_goes_the_longer_way():
    blows = attack("A", "a", to_hit="always 6", damage="always 6")
    ruling = arena("bad cA.", blows, **dict.fromkeys("abcd", WEAK))
    assert (removed(ruling), ruling.every(events.Chose)[0].scripted) == (set("abc"), False)


def test_monsters_and_missiles_earn_no_death_blow():
    blow = {"to_hit": 6, "damage": 6}
    assert struck(arena("AB m.", attack("m", "A", **blow), A=WEAK, B=WEAK)) == ["A"]
    assert struck(arena("A.m ..n", shoot("A", "m", **blow), A=card(weapons=[BOW]), m=WEAK)) == ["m"]


def test_armed_with_gives_a_weapon_and_its_strength():
    ruling = arena("Am", attack("m", "A", to_hit=4, damage=1), m=card("Armed With (halberd, S5)"))
    assert lost(ruling, "A") == 1 + 5 - 3
    ruling = arena("A.m", shoot("m", "A", to_hit=4, damage=1), m=card("Armed With (Bow, 4)"))
    assert lost(ruling, "A") == 1 + 4 - 3


@pytest.mark.parametrize(("die", "are_far"), [(3, True), (4, False)])
def test_one_die_arms_the_whole_group(die, are_far):
    orc = card("Armed With Choice (1-3 bow, 4-6 sword)", unit="orcs")
    ruling = arena("A.... .....", do("place", armed_with_choice=die), m=orc, n=orc)
    assert [at(ruling, orc)[0] == 4 for orc in "mn"] == [are_far] * 2


def test_a_weapons_abilities_go_with_that_weapon_alone():
    weapons = [{"id": "spear", "abilities": ["Fight in Ranks"]}, BOW | {"abilities": ["Poison"]}]
    cards = {"m": card(weapons=weapons), "A": card(health=1)}
    for blow, left in ((attack, {}), (shoot, {"poison": 1})):
        ruling = arena("A.m", blow("m", "A", to_hit=6, damage=6), heal("A", 1), **cards)
        assert counters(ruling, "A") == left


def test_a_group_that_has_rolled_for_bows_can_be_told_to_shoot():
    orc = card("Armed With Choice (1-3 bow, 4-6 sword)")
    actions = do("place", armed_with_choice=1), shoot("m", "A", to_hit=1)
    assert struck(arena("A...", *actions, m=orc)) == ["A"]


ARCHER = card(weapons=[BOW])


def test_a_weapon_has_its_own_dice_and_strength_or_its_bearers():
    for weapon, damage, wounds in (({"S": 0, "damage": 2}, 9, 9 - 3), ({}, 6, 6 + 4 - 3)):
        hero = card(weapons=[{"id": "flail", **weapon}])
        assert lost(arena("Am", attack("A", "m", to_hit=6, damage=damage), A=hero), "m") == wounds


def test_magic_armour_is_on_top_of_armour_and_is_ignored_with_it():
    knight = card(armour=1, stats={"magic-armour": 2})
    for abilities, wounds in (([], 6 - 1 - 2), (["Assassinate"], 6)):
        assert (
            lost(arena("Am", attack("m", "A", **SIXES), A=knight, m=card(*abilities)), "A")
            == wounds
        )


@pytest.mark.parametrize(("penalty", "needs"), [(1, "5+"), (2, "6+"), (3, "6+")])
def test_a_penalty_stops_at_a_natural_six(penalty, needs):
    ruling = arena("Am", attack("A", "m", **MISSES), m=card(f"Daemonic {penalty}"))
    assert needed(ruling, "to-hit") == [needs]


def test_a_shooter_names_his_weapon_or_uses_the_first():
    hero = card(weapons=[{"id": "axe"}, BOW, {"id": "gun", "missile": True, "S": 6}])
    for fields, strength in (({}, 3), ({"with": "gun"}, 6)):
        shot = do("shoot", {"by": "A", "target": "m", **fields}, **SIXES)
        assert hits(arena("A.m", shot, A=hero)) == {"m": [strength]}


@pytest.mark.parametrize(
    ("picture", "target", "cards", "why"),
    [
        ("A.B", "B", {}, "own side"),
        ("A.m", "m", {"A": card(weapons=[BOW], BS="-")}, "no BS"),
        ("A.m", "m", {"A": card(weapons=[BOW], counters="web")}, "webbed"),
        ("A.m", "m", {"A": card(weapons=[BOW], counters="broken-weapon-arm")}, "broken"),
        ("A.nm", "m", {}, "n hides m"),
    ],
)
def test_illegal_shots_are_refused(picture, target, cards, why):
    assert why in refusals(arena(picture, shoot("A", target), **{"A": ARCHER} | cards))[1]


def test_a_model_that_has_fought_does_not_shoot():
    ruling = arena("nA.m", attack("A", "n", **SIXES), shoot("A", "m"), A=ARCHER, n=WEAK)
    assert list(refusals(ruling)) == [2]


@pytest.mark.parametrize(("picture", "is_seen"), [("A.#m", True), ("A..m", False)])
def test_the_players_can_overrule_the_line_of_sight(picture, is_seen):
    shot = shoot("A", "m", **MISSES) | {"calls": {"sight": is_seen}}
    assert struck(arena(picture, shot, A=ARCHER)) == ["m"] * is_seen


@pytest.mark.parametrize(
    ("picture", "cards"),
    [
        ("A.Bm", {"B": card(health=0)}),
        ("A.... ..#m.", {"m": card(footprint="2x2")}),
        ("....m A.#..", {"A": card(weapons=[BOW], footprint="2x2")}),
        ("mA", {"A": card("Never Pinned", weapons=[BOW])}),
    ],
)
def test_shots_that_are_allowed(picture, cards):
    assert struck(arena(picture, shoot("A", "m", **MISSES), **{"A": ARCHER} | cards)) == ["m"]


def test_a_warrior_who_falls_makes_no_more_attacks():
    cards = {"A": card(A=3, health=1), "m": card("Warpstone Talisman")}
    assert struck(arena("Am", attack("A", "m", to_hit=1, damage=1), **cards)) == ["m"]


def test_a_warriors_spare_attacks_are_counted_one_by_one():
    blows = attack("A", "m", to_hit=[1, 6], damage=6), attack("A", "n", to_hit=[1, 1])
    assert struck(arena("mAn", *blows, A=card(A=4), m=card(health=1))) == list("mmnn")


def test_attacks_cannot_be_made_with_none():
    assert struck(arena("Am", attack("m", "A"), m=card(A=0))) == []


@pytest.mark.parametrize(
    ("picture", "gap", "order", "is_chosen"),
    [
        ("bac .Ad", "ends", "acd", True),
        ("bac dA.", "ends", "abd", True),
        ("bac .A.", "ends", "ac", True),
        ("ba. .Ac ..d", "ends", "ab", True),
        ("bac .AB d..", "skips", "abd", True),
        (".a. .A. ...", "ends", "a", False),
    ],
)
def test_which_way_an_unscripted_swing_goes(picture, gap, order, is_chosen):
    cards = {letter: WEAK for letter in picture if letter.islower()}
    ruling = arena(picture, attack("A", "a", **SIXES), readings={"death-blow-gap": gap}, **cards)
    assert (struck(ruling), chosen(ruling)) == (list(order), [("death-blow", False)] * is_chosen)


def test_a_scripted_way_round_is_followed_though_it_is_the_shorter():
    assert swing("bac .Ad", 2, "anticlockwise") == ["a", "b"]


def test_a_skipping_swing_stops_at_an_obstacle_or_a_wall():
    skips = {"readings": {"death-blow-gap": "skips"}}
    assert swing("ao. .Ab", 1, **skips) == ["a"]
    assert swing("a.. .Ab", 1, walls=wall(1, 1, "east"), **skips) == ["a"]


def test_a_swing_that_skips_gaps_strikes_a_large_monster_once_and_passes_the_slain():
    cards = {"b": card(W=2, footprint="2x1"), "readings": {"death-blow-gap": "skips"}}
    assert swing("b.c aA.", 3, **cards) == list("abc")


@pytest.mark.parametrize(("gap", "order"), [("ends", "ba"), ("skips", "bac")])
def test_a_slain_monster_that_is_left_in_its_square_is_a_gap(gap, order):
    cards = {"a": WEAK, "b": card("Armour of Carnage", W=2, health=1), "c": WEAK, "A": card(A=2)}
    blows = (attack("A", name, **SIXES) for name in "ba")
    ruling = arena("abc .A.", *blows, readings={"death-blow-gap": gap}, **cards)
    assert struck(ruling) == list(order)


def test_a_death_blow_brings_a_test_for_fear_of_the_next_monster():
    ruling = arena("ab A.", attack("A", "a", fear=1, **SIXES), a=WEAK, b=card("Fear 5"))
    assert needed(ruling, "to-hit") == ["4+", "5+"]


def test_a_death_blow_costs_no_attack():
    blows = attack("A", "a", **SIXES), attack("A", "b", **MISSES)
    assert struck(arena("ab A.", *blows, a=WEAK, A=card(A=2))) == list("abb")


def test_a_blow_from_the_second_rank_earns_no_death_blow():
    cards = {"A": card("Fight in Ranks"), "a": WEAK}
    assert struck(arena("bc. A.a", attack("A", "a", **SIXES), **cards)) == ["a"]


def test_a_large_target_is_seen_by_any_of_its_squares_and_the_nearest_line_is_named():
    rest = {"A": ARCHER, "m": card(footprint="2x2")}
    assert struck(arena("..... A.nm.", shoot("A", "m", **MISSES), **rest)) == ["m"]
    assert "n hides m" in refusals(arena("..p.. A.nm.", shoot("A", "m"), **rest))[1]
    assert "p hides m" in refusals(arena("..p.A m.n..", shoot("A", "m"), **rest))[1]


@pytest.mark.parametrize(
    ("picture", "line"), [("...#A m..#.", ((4, 1), (1, 1))), ("A#... .#.m.", ((0, 1), (3, 1)))]
)
def test_a_blocked_shot_at_a_large_target_is_measured_on_the_shortest_line(picture, line):
    ruling = arena(picture, shoot("A", "m"), A=ARCHER, m=card(footprint="2x2"))
    assert [call.line for call in ruling.every(events.Called)] == [line]
