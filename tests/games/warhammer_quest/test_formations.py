"""Ranks, gangs, guards, riders, large monsters and the bolt thrower."""

import pytest

import basecontact
from basecontact.rules import events

from support.play import hits, needed, refusals
from support.warhammer_quest import (
    BOW,
    END,
    activate,
    arena,
    at,
    attack,
    card,
    counters,
    do,
    lost,
    move,
    scenario,
    shoot,
    struck,
)

GANGER = card("Gang Up", unit="gang")
GOBLIN = card(unit="goblins", W=1)
MACHINE = card("Bolt Thrower (goblins)")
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


def battery(picture, *actions, **rest):
    crew = {letter: GOBLIN for letter in picture if letter in "abcd"}
    return arena(picture, *actions, **{"m": MACHINE} | crew | rest)


@pytest.mark.parametrize(
    ("die", "wounds", "left"),
    [
        (1, [0, 0], {"disabled": 1}),
        (2, [0, 0], {}),
        (4, [0, 0], {}),
        (5, [5, 0], {}),
        (6, [5, 5], {}),
    ],
)
def test_the_bolt_throwers_table_with_effects_supplied(die, wounds, left):
    effects = {"bolt-effects": {"breaks": "disabled", "damage": "2D6", "pierce": "carries-on"}}
    shot = activate("m", bolt_thrower=die, damage="always 8")
    ruling = battery("a.......  bm..A.B#", shot, assume=effects, A=card(armour=3))
    assert ([lost(ruling, w) for w in "AB"], counters(ruling, "m")) == (wounds, left)


@pytest.mark.parametrize("die", [1, 5, 6])
def test_effects_that_are_not_known_are_named_and_not_applied(die):
    ruling = battery("a.... bm..A", activate("m", bolt_thrower=die))
    assert (lost(ruling, "A"), counters(ruling, "m")) == (0, {})
    assert "not known, and was not applied" in ruling.warnings[0]


@pytest.mark.parametrize(
    ("picture", "shoots"),
    [
        ("...A a... bm..", True),
        ("...A .... a... bm..", False),
        (f"a{'.' * 21} bm{'.' * 19}A", True),
        (f"a{'.' * 22} bm{'.' * 20}A", False),
        ("a.#. bm#A", False),
        ("a.. bmA", False),
    ],
)
def test_a_target_must_be_in_the_arc_in_range_and_in_sight(picture, shoots):
    ruling = battery(picture, activate("m", bolt_thrower="always 2"))
    assert bool(ruling.every(events.Rolled)) == shoots


@pytest.mark.parametrize(("option", "shots"), [("two", 0), ("one", 1)])
def test_a_reading_lets_one_crewman_shoot(option, shots):
    ruling = battery(
        "am..A", activate("m", bolt_thrower="always 2"), readings={"bolt-crew": option}
    )
    assert len(ruling.every(events.Rolled)) == shots


def test_it_never_shoots_at_the_same_warrior_two_turns_running():
    turns = [activate("m", bolt_thrower="always 2"), END] * 3
    assert [roll.action for roll in battery("a... bm.A", *turns).every(events.Rolled)] == [1, 5]


def test_machine_and_crew_do_nothing_else():
    actions = move("m", [2, 0]), move("a", [2, 1]), attack("a", "A"), attack("m", "A")
    assert list(refusals(battery("aA. bm.", *actions))) == [1, 2, 3, 4]


@pytest.mark.parametrize(
    "nearest",
    [
        card(unit="goblins", champion=True),
        card("Magic (goblin, 1)", unit="goblins"),
        card(unit="orcs"),
    ],
)
def test_only_a_plain_trooper_of_the_type_comes_to_serve(nearest):
    ruling = battery("c...b.. ....... am....A", activate("m", bolt_thrower=2), c=nearest)
    assert (at(ruling, "b"), at(ruling, "c")) == ((0, 1), (0, 2))


def test_the_relief_is_drawn_on_a_tie_and_free_of_pinning_for_one_turn():
    assert at(battery("...b. am... ...c.", activate("m", draw="c")), "c") == (0, 0)
    ruling = battery("....bA am....", move("b", [0, 1]))
    assert at(ruling, "b") == (0, 1)


def test_the_machine_acts_at_its_crews_lowest_initiative():
    def first(slowest):
        cards = {
            "a": card(unit="goblins", I=9),
            "b": card(unit="goblins", I=slowest),
            "n": card(I=5),
        }
        ruling = battery("a...n bm..A", do("monsters-phase", bolt_thrower=2, to_hit=1), **cards)
        return ruling.every(events.Rolled)[0].name

    assert (first(4), first(6)) == ("to-hit", "bolt-thrower")


def test_a_mounted_guard_holds_its_mount_back():
    ruling = arena("A...hw", activate("h"), r=card("Rides (h)", "Guards (w)"))
    assert at(ruling, "h") == (4, 0)


def test_a_ganger_in_the_second_rank_is_not_in_contact():
    cards = dict.fromkeys("abc", card("Gang Up", "Fight in Ranks", unit="gang"))
    actions = attack("c", "A", to_hit=1), attack("a", "A", to_hit=1)
    assert needed(arena(".b. Aac", *actions, **cards), "to-hit") == ["4+", "3+"]


def test_a_bolt_whose_damage_is_not_known_is_not_told_as_harmless():
    assert battery("a.... bm..A", activate("m", bolt_thrower=5)).verdict == "m attacks, and hits."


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
