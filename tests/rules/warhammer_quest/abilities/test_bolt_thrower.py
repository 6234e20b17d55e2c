"""The bolt thrower and its crew."""

import pytest

from basecontact.rules.log import events

from support.play import hits, model, refusals
from support.warhammer_quest import (
    END,
    MISSES,
    activate,
    arena,
    at,
    attack,
    card,
    consulted,
    counters,
    do,
    lost,
    move,
    placed,
    rolled,
    struck,
    told,
    wall,
)

MACHINE = card("Bolt Thrower (goblins)")


def battery(picture, *actions, **rest):
    crew = {letter: card(unit="goblins", W=1) for letter in picture if letter in "abcd"}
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


@pytest.mark.parametrize("die", [5, 6])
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
        ("a.. bmA", True),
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


def test_a_bolt_whose_damage_is_not_known_is_not_told_as_harmless():
    assert (
        battery("a.... bm..A", activate("m", bolt_thrower=5)).verdict
        == "m attacks; the attack hits."
    )


@pytest.mark.parametrize(("die", "result"), [(1, "Breaks"), (4, "Miss"), (5, "Hit"), (6, "Pierce")])
def test_each_result_is_named(die, result):
    ruling = battery("a.... bm..A", activate("m", bolt_thrower=die))
    assert told(ruling)[0] == f"m shoots at A, and rolls {result}."


def test_last_turns_target_is_a_reading_only_when_he_is_in_the_arc():
    shot = activate("m", bolt_thrower=2)
    assert consulted(battery("a... bm.A", shot)) == {"bolt-rear", "bolt-arc"}
    assert "bolt-repeat" in consulted(battery("a... bm.A", shot, END, activate("m")))


def test_a_third_goblin_behind_the_machine_does_not_take_a_crewmans_place():
    actions = activate("m", bolt_thrower=2), move("a", [0, 2]), move("c", [1, 0]), move("a", [1, 2])
    assert list(refusals(battery(".a... bm..A c....", *actions))) == [3]


def test_the_machine_has_no_site_without_room_for_two_crew():
    cards = {"m": MACHINE, **dict.fromkeys("ab", card(unit="goblins"))}
    assert "The bolt thrower is set up" not in str(told(arena("A.....", do("place"), **cards)))


def test_a_bolt_that_pierces_stops_at_a_wall_and_passes_over_the_fallen():
    effects = {"bolt-effects": {"damage": 5, "pierce": "carries-on"}}
    shot = activate("m", bolt_thrower=6)
    ruling = battery("a....... bm.ABC#D", shot, assume=effects, B=card(health=0))
    assert set(hits(ruling)) == {"A", "C"}


@pytest.mark.parametrize(
    ("effects", "shots"), [(None, 1), ({"damage": 3}, 1), ({"breaks": "misses"}, 2)]
)
def test_a_machine_that_breaks_shoots_no_more(effects, shots):
    turns = activate("m", bolt_thrower=1, draw="A"), END, activate("m", bolt_thrower="always 2")
    rest = {"assume": {"bolt-effects": effects}} if effects else {}
    ruling = battery("a...B bm..A", *turns, **rest)
    rolls = [roll.name for roll in ruling.every(events.Rolled)]
    assert (rolls.count("bolt-thrower"), ruling.warnings) == (shots, [])


@pytest.mark.parametrize(("option", "shots"), [("shoots", 1), ("silenced", 0)])
def test_a_reading_lets_a_warrior_beside_it_silence_the_machine(option, shots):
    shot = activate("m", bolt_thrower="always 2")
    ruling = battery("a.. bmA", shot, readings={"bolt-pinned": option})
    assert len(ruling.every(events.Rolled)) == shots
    assert ruling.verdict.endswith("it is pinned.") == (not shots)


@pytest.mark.parametrize(("stats", "wounds"), [({}, 7 - 3), ({"S": 5}, 7 + 5 - 3)])
def test_a_bolt_does_the_damage_on_its_machines_card(stats, wounds):
    cards = {"m": card("Bolt Thrower (goblins)", damage="2D6", **stats), "A": card(armour=2)}
    ruling = battery("a.... bm..A", activate("m", bolt_thrower=5, damage=7), **cards)
    assert (lost(ruling, "A"), ruling.warnings) == (wounds, [])


MISS = activate("m", bolt_thrower="always 2")
CARRIES_ON = {"bolt-effects": {"damage": 5, "pierce": "carries-on"}}


@pytest.mark.parametrize(
    ("facing", "picture", "shoots"),
    [
        ("north", ".A. .m. a.b", True),
        ("west", "..a Am. ..b", True),
        ("south", "ab. .m. .A.", True),
        ("east", ".a. bmA ...", False),
        ("east", "a.. bm. .A.", False),
        ("east", "a.. .mA b..", True),
        ("east", "a.. #mA b..", False),
    ],
)
def test_the_crew_stand_in_the_three_squares_behind(facing, picture, shoots):
    still = dict.fromkeys("ab", card(unit="goblins", M=0))
    ruling = battery(picture, MISS, m=MACHINE | {"facing": facing}, **still)
    assert bool(rolled(ruling)) == shoots


def test_a_machine_with_no_crew_cannot_shoot_on_any_reading():
    ruling = battery(".m.A#a", MISS, readings={"bolt-crew": "one"})
    assert (rolled(ruling), at(ruling, "a")) == ([], (5, 0))


def test_the_target_is_drawn_from_the_arc_without_last_turns():
    turns = activate("m", draw="B", bolt_thrower=5), END, activate("m", bolt_thrower=5)
    assert list(hits(battery("aC.B bm.A", *turns))) == ["B", "A"]


def test_a_broken_machine_frees_its_crew_and_calls_no_more():
    broken = MACHINE | {"counters": "disabled"}
    ruling = battery("...c..... a........ bm......A", activate("m"), move("a", [1, 1]), m=broken)
    assert (rolled(ruling), at(ruling, "a"), at(ruling, "c")) == ([], (1, 1), (3, 2))


@pytest.mark.parametrize(
    ("nearest", "more"),
    [
        (card(unit="goblins", footprint="2x1"), {}),
        (card(unit="goblins", counters="web"), {}),
        (card(), {"r": card("Rides (c)", unit="goblins")}),
    ],
)
def test_one_who_is_large_held_or_mounted_does_not_come_to_serve(nearest, more):
    ruling = battery("c...b.. ....... am....A", MISS, c=nearest, **more)
    assert at(ruling, "b") == (0, 1)


def test_only_as_many_come_as_are_needed_and_the_nearest_first():
    ruling = battery("..a..c. .m....A ...b...", MISS)
    assert [at(ruling, name) for name in "abc"] == [(0, 2), (0, 0), (5, 2)]
    assert rolled(ruling) == ["bolt-thrower"]


def test_a_relief_keeps_coming_though_another_is_now_nearer():
    picture = "........b.c am......... ..........A"
    turns = activate("m"), move("c", [6, 2]), END, move("c", [2, 2]), activate("m", bolt_thrower=2)
    ruling = battery(picture, *turns)
    assert (at(ruling, "b")[0], at(ruling, "c")) == (0, (2, 2))


def test_a_relief_stops_once_another_has_filled_the_gap():
    turns = activate("m"), END, move("c", [0, 2]), activate("m", bolt_thrower=2)
    ruling = battery("........b.c am......... ..........A", *turns, c=card(unit="goblins", M=12))
    assert at(ruling, "b")[0] == 4


def test_a_relief_is_free_of_pinning_only_in_the_turn_in_which_he_is_called():
    picture = "............ am.......bA. ............"
    chase = activate("m"), END, move("A", [6, 1], escape="always 6"), activate("m")
    ruling = battery(picture, *chase, A=card(M=6))
    assert (refusals(ruling), at(ruling, "b")[0]) == ({}, 5)


def test_only_the_nearest_is_free_of_pinning_and_only_while_there_is_a_gap():
    assert list(refusals(battery("..b..cA am.....", move("c", [4, 1])))) == [1]
    assert list(refusals(battery("b....cA am.....", move("c", [4, 1])))) == [1]


def test_a_relief_moves_no_more_that_turn_though_the_machine_breaks():
    ruling = battery("..b.... am....A", activate("m", bolt_thrower=1), move("b", [1, 1]))
    assert "has 0" in refusals(ruling)[2]


def test_crew_and_machine_defend_themselves():
    cards = {"a": card("Parry 2+", unit="goblins"), "m": card("Bolt Thrower (goblins)", "Parry 2+")}
    blows = attack("A", "a", parry=2), END, attack("A", "m", parry=2)
    assert rolled(battery("aA bm", *blows, **cards)) == ["parry", "parry"]


def test_the_machines_own_initiative_does_not_count():
    cards = dict.fromkeys("ab", card(unit="goblins", I=4)) | {"n": card(I=5), "p": card(I=3)}
    machine = card("Bolt Thrower (goblins)", I=9)
    phase = do("monsters-phase", bolt_thrower=2, **MISSES)
    assert rolled(battery("a...n bm..A ....p", phase, m=machine, **cards)) == [
        "to-hit",
        "bolt-thrower",
        "to-hit",
    ]


def test_supplied_damage_takes_the_place_of_the_cards():
    machine = card("Bolt Thrower (goblins)", damage="2D6", S=5)
    assert (
        lost(battery("a... bm.A", activate("m", bolt_thrower=5), m=machine, assume=CARRIES_ON), "A")
        == 2
    )


@pytest.mark.parametrize(
    ("picture", "rest", "victims"),
    [
        ("a....... bmnA.pB.", {}, "ApB"),
        ("a........ bm.A.B..C", {"walls": wall(6, 0, "east")}, "AB"),
        (".....B .....C a..A.. .....D bm....", {}, "AB"),
        (f"a{'.' * 22} bmA{'.' * 18}BC", {}, "AB"),
    ],
)
def test_a_bolt_that_pierces_hits_everyone_beyond_on_its_line_within_range(picture, rest, victims):
    shot = activate("m", bolt_thrower=6, draw="always A")
    assert list(hits(battery(picture, shot, assume=CARRIES_ON, **rest))) == list(victims)


def test_pierce_that_is_not_known_hits_one_warrior():
    ruling = battery(
        "a..... bm.A.B", activate("m", bolt_thrower=6), assume={"bolt-effects": {"damage": 5}}
    )
    assert hits(ruling) == {"A": [None]}


def set_up(picture, machine=MACHINE, **rest):
    return arena(
        picture, do("place"), m=machine, **dict.fromkeys("ab", card(unit="goblins")), **rest
    )


@pytest.mark.parametrize(
    ("picture", "axis", "place", "facing"),
    [
        ("...... A..... ......", 0, 4, 180),
        (".A. ... ... ... ... ...", 1, 1, 90),
        ("... ... ... ... ... .A.", 1, 4, 270),
    ],
)
def test_it_is_set_up_as_far_off_as_it_can_be_facing_the_warriors(picture, axis, place, facing):
    ruling = set_up(picture)
    assert (at(ruling, "m")[axis], model(ruling, "m").facing) == (place, facing)


def test_it_keeps_the_facing_on_its_card_and_prefers_a_site_with_a_target():
    ruling = set_up(".......... ...A...... ..........", MACHINE | {"facing": "east"})
    assert (at(ruling, "m")[0], model(ruling, "m").facing) == (1, 0)


def test_it_is_set_up_after_casters_and_before_the_rest_with_its_first_crewman_straight_behind():
    place = do("place", choices={"square": {"m": [3, 1]}})
    cards = {"n": card(), "m": MACHINE | {"stats": {"gold": 9}}, "p": card("Orc Magic", gold=99)}
    ruling = arena(
        "...... A..... ......", place, **cards, **dict.fromkeys("abc", card(unit="goblins", gold=5))
    )
    assert (placed(ruling), at(ruling, "a")) == ("pmabnc", (4, 1))


def test_nobody_else_is_called_while_a_relief_is_on_his_way():
    ruling = battery("..........bc am..........", activate("m"), END, activate("m"))
    assert (at(ruling, "b")[0], at(ruling, "c")) == (2, (11, 1))


def test_both_reliefs_leave_the_warriors_who_pin_them():
    ruling = battery("...aA. .m.... ....bB", activate("m", bolt_thrower=2, draw="always A"))
    assert [at(ruling, name)[0] for name in "ab"] == [0, 0]


def test_a_broken_machine_calls_no_relief():
    ruling = battery("..b.. .m..A", activate("m"), m=MACHINE | {"counters": "disabled"})
    assert at(ruling, "b") == (2, 1)


def test_the_machine_does_not_count_as_a_warriors_attacker():
    assert struck(battery("a...... bmA.n.B", activate("n", draw="A", **MISSES))) == ["A"]


def test_the_armour_of_destruction_throws_back_only_a_warriors_damage():
    shot, knight = activate("m", bolt_thrower=6), card("Arcane Armour of Destruction")
    assert lost(battery("a.... bm.An", shot, assume=CARRIES_ON, n=knight), "n") == 5 - 3


def test_the_arc_is_drawn_on_the_floor_that_it_sees():
    (arc,) = battery("a.o. bm.A ..#.", MISS).every(events.Outlined)
    assert {area.at for area in arc.areas} == {(2, 1), (3, 1), (3, 2)}


def test_the_second_relief_is_free_of_pinning_while_the_first_is_still_on_his_way():
    ruling = battery(".......a.. .m........ ........bB", activate("m"))
    assert [at(ruling, name)[0] for name in "ab"] == [3, 4]


@pytest.mark.parametrize(("die", "is_named"), [(5, False), (6, True)])
def test_pierce_is_named_as_not_known_only_when_it_is_rolled(die, is_named):
    ruling = battery(
        "a... bm.A", activate("m", bolt_thrower=die), assume={"bolt-effects": {"damage": 5}}
    )
    assert ["Pierce is not known" in warning for warning in ruling.warnings] == [True] * is_named


def test_any_monster_that_is_marked_disabled_does_nothing():
    assert "is broken" in refusals(arena("Am", attack("m", "A"), m=card(counters="disabled")))[1]
