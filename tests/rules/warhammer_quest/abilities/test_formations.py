"""Ranks, gangs, guards, riders and large monsters."""

import pytest

import basecontact

from support.play import hits, needed, refusals
from support.warhammer_quest import (
    BOW,
    END,
    MISSES,
    SIXES,
    activate,
    arena,
    at,
    attack,
    card,
    do,
    heal,
    lost,
    move,
    rolled,
    scenario,
    shoot,
    struck,
    told,
    wall,
)

GANGER = card("Gang Up", unit="gang")
GOBLIN = card(unit="goblins", W=1)
KILL = {"to_hit": 6, "damage": 6}


@pytest.mark.parametrize(
    ("picture", "straight", "knight"),
    [
        ("A.m", True, True),
        ("Anm", True, True),
        ("..m .n. A..", True, True),
        ("ABm", False, False),
        ("Aom", False, False),
        ("A..m", False, False),
        ("..m An.", False, True),
        (".Bm A..", False, True),
        (".Bm AC.", False, False),
    ],
)
def test_reach_from_the_second_rank(picture, straight, knight):
    def reaches(option):
        rest = {"m": card("Fight in Ranks"), "readings": {"ranks-line": option}}
        return not refusals(basecontact.resolve(scenario(picture, attack("m", "A"), **rest)))

    assert (reaches("straight"), reaches("knight")) == (straight, knight)


def test_a_spearman_who_cannot_get_adjacent_takes_the_second_rank():
    ruling = arena("An..m", activate("m", to_hit=1), m=card("Fight in Ranks"))
    assert (at(ruling, "m"), struck(ruling)) == ((2, 0), ["A"])


@pytest.mark.parametrize(
    ("picture", "needs", "strength"),
    [("aA.b", "4+", 3), ("aAb", "3+", 4), ("abc dAe fgh", "2+", 10)],
)
def test_a_gang_in_contact_attacks_as_one(picture, needs, strength):
    cards = {letter: GANGER for letter in picture if letter.islower()}
    ruling = arena(picture, attack("a", "A", to_hit=4, damage=1), attack("b", "A"), **cards)
    assert (needed(ruling, "to-hit"), hits(ruling), list(refusals(ruling))) == (
        [needs],
        {"A": [strength]},
        [2],
    )


def test_a_gang_keeps_to_its_warrior_until_he_is_dead():
    actions = attack("a", "A", to_hit=1), END, attack("a", "B"), attack("a", "A", **KILL), END
    ruling = arena("AaB", *actions, attack("a", "B", to_hit=1), a=GANGER, A=card(health=1))
    assert list(refusals(ruling)) == [3]


def test_guards_hold_until_their_ward_is_slain_and_then_gain_an_attack():
    cards = {"g": card("Guards (w)"), "w": card(W=1), "A": card(weapons=[BOW])}
    actions = move("g", [1, 1]), activate("g"), END, shoot("A", "w", **KILL)
    ruling = arena("...g A..w", *actions, activate("g", to_hit=[1, 1]), **cards)
    assert (list(refusals(ruling)), at(ruling, "g")[0]) == ([1], 1)
    assert struck(arena("Agw", activate("g", to_hit=1), **cards)) == ["A"]


def test_rider_and_mount_move_and_attack_together():
    actions = (
        move("r", [2, 0]),
        move("w", [1, 0]),
        attack("r", "A", to_hit=[1, 1]),
        attack("w", "A"),
    )
    ruling = arena("A..w", *actions, r=card("Rides (w)"))
    assert (at(ruling, "r"), struck(ruling), list(refusals(ruling))) == ((1, 0), ["A", "A"], [1, 4])


def test_only_missiles_reach_a_rider_until_the_mount_is_dead():
    cards = {"r": card("Rides (w)"), "w": card(health=1), "B": card(weapons=[BOW])}
    actions = attack("A", "r"), shoot("B", "r", to_hit=6, damage=2), attack("A", "w", **KILL), END
    ruling = arena("Aw.B", *actions, attack("A", "r", to_hit=6, damage=1), **cards)
    assert (list(refusals(ruling)), lost(ruling, "r")) == ([1], 2 + 2)


def test_a_death_blow_takes_mount_then_rider_then_the_next():
    blows = attack("A", "w", {"death-blow": "clockwise"}, to_hit="always 6", damage="always 6")
    cards = dict.fromkeys("wxn", GOBLIN) | {
        "r": card("Rides (w)", W=1),
        "s": card("Rides (x)", W=1),
    }
    assert struck(arena("wx An", blows, **cards)) == list("wrxsn")


def test_a_large_monster_is_never_pinned_and_turns_on_another_after_a_kill():
    cards = {"m": card("Large Monster", A=3), "A": card(health=1)}
    ruling = arena("..B.. m.A..", attack("m", "A", to_hit=[6, 1, 1], damage=6), **cards)
    assert struck(ruling) == ["A", "B", "B"]
    assert at(arena("...A .m..", move("m", [0, 0]), m=cards["m"]), "m") == (0, 0)


def test_a_mounted_guard_holds_its_mount_back():
    ruling = arena("A...hw", activate("h"), r=card("Rides (h)", "Guards (w)"))
    assert at(ruling, "h") == (4, 0)


def test_a_ganger_in_the_second_rank_is_not_in_contact():
    cards = dict.fromkeys("abc", card("Gang Up", "Fight in Ranks", unit="gang"))
    actions = attack("c", "A", to_hit=1), attack("a", "A", to_hit=1)
    assert needed(arena(".b. Aac", *actions, **cards), "to-hit") == ["4+", "3+"]


@pytest.mark.parametrize(
    ("picture", "dice", "victims"),
    [
        ("..A..B. ....... .a.b.c.", {"draw": "B"}, "B"),
        ("..A..B. ..a.... ....b.c", {}, "A"),
        ("A....B #..... #abc..", {"draw": "A"}, "AB"),
    ],
)
def test_a_gang_that_starts_on_the_board_fills_one_ring_first(picture, dice, victims):
    phase = do("monsters-phase", to_hit="always 1", **dice)
    assert set(struck(arena(picture, phase, **dict.fromkeys("abc", GANGER)))) == set(victims)


FLYING_ARCHER = {"m": card("Fly", M=0), "r": card("Rides (m)", weapons=[BOW], I=9)}


def test_a_mount_may_attack_only_the_warrior_that_its_rider_shot_at():
    actions = shoot("r", "B", to_hit=1), attack("m", "A")
    assert "shot at" in refusals(arena("Am..B", *actions, **FLYING_ARCHER))[2]


def test_an_unscripted_rider_shoots_at_the_warrior_that_its_mount_can_fight():
    assert struck(arena("Am..B", activate("m", to_hit=[1, 1]), **FLYING_ARCHER)) == ["A", "A"]


def test_a_large_monster_that_is_never_pinned_too_draws_each_turn():
    turns = activate("m", draw="A", to_hit=1), END, activate("m", draw="B", to_hit=1)
    giant = card("Large Monster", "Never Pinned", footprint="1x1")
    assert struck(arena("AmB", *turns, m=giant)) == ["A", "B"]


@pytest.mark.parametrize("column", [0, 1])
def test_no_spear_goes_through_a_wall(column):
    ruling = arena("A.m", attack("m", "A"), m=card("Fight in Ranks"), walls=wall(column, 0, "east"))
    assert list(refusals(ruling)) == [1]


def test_a_spearman_closes_to_contact_if_it_can():
    assert at(arena("A...m", activate("m", **MISSES), m=card("Fight in Ranks")), "m") == (1, 0)


def test_a_gang_is_of_one_type_with_the_ability_and_able_to_fight():
    cards = {
        "a": GANGER, "b": GANGER, "c": card("Gang Up"), "d": card(unit="gang"),
        "e": GANGER | {"counters": "web"},
    }  # fmt: skip
    ruling = arena(
        "abc dAe",
        attack("a", "A", **SIXES),
        attack("c", "A", **MISSES),
        attack("d", "A", **MISSES),
        **cards,
    )
    assert (hits(ruling), needed(ruling, "to-hit")) == ({"A": [4]}, ["3+", "4+", "4+"])


def test_a_gang_makes_one_attack_for_each_in_its_profile():
    cards = dict.fromkeys("ab", card("Gang Up", unit="gang", A=2))
    assert needed(arena("aAb", do("monsters-phase", **MISSES), **cards), "to-hit") == ["3+"] * 2


def test_those_who_join_in_keep_to_that_warrior_too():
    actions = attack("a", "A", **MISSES), END, attack("b", "B"), attack("c", "B", **MISSES)
    ruling = arena("aAbBc", *actions, **dict.fromkeys("abc", GANGER))
    assert (list(refusals(ruling)), needed(ruling, "to-hit")) == ([3], ["3+", "4+"])


def test_a_gang_neither_leaves_nor_follows_a_warrior_who_is_only_down():
    first = attack("a", "A", **MISSES), move("A", [1, 0], escape=6), END
    actions = *first, attack("n", "A", **SIXES), activate("a")
    ruling = arena("n.Aa..B", *actions, a=GANGER, A=card(health=1))
    assert (at(ruling, "a"), struck(ruling)) == ((3, 0), ["A", "A"])


def test_a_ganger_follows_its_warrior_past_a_nearer_one():
    turns = attack("a", "A", **MISSES), move("A", [0, 0], escape=6), END, activate("a", **MISSES)
    assert struck(arena("..Aa.B", *turns, a=GANGER)) == ["A", "A"]


@pytest.mark.parametrize(
    ("picture", "dice", "victim"),
    [
        ("A#.a..B", {}, "B"),
        ("...... Ab.a.B", {}, "A"),
        ("Ab.a..B", {}, "B"),
        ("...... An.a.B", {"draw": "B"}, "B"),
    ],
)
def test_a_ganger_goes_where_there_is_a_way_and_room_and_its_gang(picture, dice, victim):
    cards = {name: GANGER for name in "ab" if name in picture}
    assert struck(arena(picture, activate("a", **MISSES, **dice), **cards)) == [victim]


@pytest.mark.parametrize(
    ("picture", "victim"), [("A.....ab....B", "B"), ("............. A.....ab....B", "A")]
)
def test_a_ganger_counts_those_on_their_way_as_taking_up_room(picture, victim):
    turns = activate("a", draw="always A"), activate("b")
    cards = {
        "a": card("Gang Up", unit="gang", M=1),
        "b": card("Gang Up", "Ethereal", unit="gang", M=1),
    }
    assert f"b picks out {victim}." in told(arena(picture, *turns, **cards))


def test_a_ganger_with_no_way_to_anyone_comes_as_near_as_it_can():
    assert at(arena("An...a", activate("a"), a=GANGER), "a") == (2, 0)


def test_guards_whose_ward_has_fled_or_not_come_are_free_but_not_enraged():
    guard = card("Guards (w)")
    assert struck(arena("A.g", activate("g", **MISSES), g=guard, w=card())) == ["A"]
    cards = dict.fromkeys("vw", card("Break", unit="cowards", W=1))
    flight = attack("A", "v", **SIXES), do("end-turn", **{"break": 1}), activate("g", **MISSES)
    assert struck(arena("vA.gw", *flight, g=guard, **cards)) == ["v", "A"]


def test_guards_shoot_and_hold_back_nobody_else():
    actions = activate("g", **MISSES), move("n", [1, 1]), move("w", [2, 1])
    ruling = arena("A..nw ....g", *actions, g=card("Guards (w)", weapons=[BOW]))
    assert (struck(ruling), refusals(ruling)) == (["A"], {})


RIDER = card("Rides (w)")


def test_a_rider_on_foot_moves_by_itself_and_blocks_its_square():
    actions = shoot("A", "w", **SIXES), move("n", [3, 0]), move("r", [2, 0])
    ruling = arena("A..wn", *actions, r=RIDER, w=card(W=1), A=card(weapons=[BOW]))
    assert (list(refusals(ruling)), at(ruling, "r")) == ([2], (2, 0))


def test_a_mount_goes_on_without_its_dead_rider():
    cards = {"r": card("Rides (w)", W=1), "A": card(weapons=[BOW])}
    ruling = arena("A..w", shoot("A", "r", **SIXES), activate("w", **MISSES), **cards)
    assert (struck(ruling), at(ruling, "w"), at(ruling, "r")) == (["r", "A"], (1, 0), (3, 0))


def test_a_rider_reaches_whatever_its_large_mount_does():
    ruling = arena("..A w..", attack("r", "A", **MISSES), r=RIDER, w=card(footprint="2x2"))
    assert struck(ruling) == ["A", "A"]


def test_a_rider_whose_mount_fells_the_warrior_has_lost_its_attacks():
    ruling = arena("AwB", attack("w", "A", **SIXES), attack("r", "B"), r=RIDER, A=card(health=1))
    assert (struck(ruling), list(refusals(ruling))) == (["A"], [2])


def test_a_rider_may_shoot_only_the_warrior_that_its_mount_shot_at():
    cards = {"w": card(weapons=[BOW]), "r": card("Rides (w)", weapons=[BOW])}
    first = shoot("w", "B", **MISSES)
    ruling = arena("A.w.B", first, shoot("r", "A"), shoot("r", "B", **MISSES), **cards)
    assert (list(refusals(ruling)), struck(ruling)) == ([2], ["B", "B"])
    assert struck(arena("A.w.B", first, activate("r", **MISSES), **cards)) == ["B", "B"]


def test_a_mount_whose_rider_shoots_or_casts_stays_back():
    for rider in (card("Rides (w)", weapons=[BOW]), card("Rides (w)", "Orc Magic")):
        assert at(arena("A...w", activate("w", **MISSES), r=rider), "w") == (4, 0)
    archer = card("Rides (w)", weapons=[BOW])
    assert at(arena("###w A...", activate("w", **MISSES), r=archer), "w") == (3, 0)


def test_a_mount_whose_rider_has_shot_moves_no_more_unscripted():
    cards = {"w": card("Fly"), "r": card("Rides (w)", weapons=[BOW])}
    assert rolled(arena("A.w.B", shoot("r", "B", **MISSES), activate("w"), **cards)) == ["to-hit"]


def test_a_rider_and_its_mount_count_as_one_attacker():
    assert struck(arena("wA.m.Bn", activate("m", draw="A", **MISSES), r=RIDER)) == ["A"]


def test_a_rider_that_survives_ends_the_death_blow():
    cards = {"w": GOBLIN, "n": GOBLIN, "r": RIDER}
    assert struck(arena("wn A.", attack("A", "w", **SIXES), **cards)) == ["w", "r"]


GIANT = card("Large Monster", A=2, footprint="1x1")


@pytest.mark.parametrize(("choices", "second"), [({}, "C"), ({"next-target": "B"}, "B")])
def test_spare_attacks_go_to_the_weakest_in_reach_or_as_chosen(choices, second):
    cards = {"m": GIANT, "A": card(health=1), "C": card(health=9), "D": card(health=2)}
    ruling = arena(".C.. AmBD", attack("m", "A", choices, **SIXES), **cards)
    assert struck(ruling) == ["A", second]


def test_a_large_monster_keeps_to_its_warrior_until_he_is_down():
    turns = activate("m", draw="B", **SIXES), END, activate("m", **SIXES), heal("A", 1)
    assert struck(arena("Am.B", *turns, m=GIANT, B=card(W=30))) == ["B"] * 4
    turns = (
        activate("m", draw="B", **MISSES),
        END,
        attack("n", "B", **SIXES),
        activate("m", **MISSES),
    )
    assert struck(arena("Am.Bn", *turns, m=GIANT, B=card(health=1))) == list("BBBAA")


def test_a_ganger_shoots_alone():
    ruling = arena("A.a", shoot("a", "A", **SIXES), a=card("Gang Up", weapons=[BOW]))
    assert (needed(ruling, "to-hit"), hits(ruling)) == (["4+"], {"A": [3]})


def test_a_flying_ganger_keeps_to_its_warrior():
    turns = attack("a", "A", **MISSES), END, activate("a", **MISSES)
    assert struck(arena(".Aa.B", *turns, a=card("Gang Up", "Fly"))) == ["A", "A"]


def test_other_abilities_neither_keep_spare_attacks_nor_bind_a_monster_to_its_warrior():
    turns = activate("m", draw="A", **MISSES), END, attack("m", "B", **SIXES)
    assert struck(arena("AmB", *turns, m=card("Poison", A=2), B=card(health=1))) == list("AAB")


def test_a_large_monster_takes_two_squares_each_way():
    assert basecontact.load(scenario(".. m.", m=card("Large Monster"))).cards["m"].size == (2, 2)
