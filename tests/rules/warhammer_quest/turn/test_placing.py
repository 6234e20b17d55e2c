"""Placing monsters, and what they do as they come."""

import pytest

from basecontact.rules.log import events

from support.play import model, needed, problem, refusals, removed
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
    chosen,
    counters,
    do,
    lost,
    move,
    placed,
    rolled,
    scenario,
    struck,
    told,
    wall,
)

PLACE = do("place")


def apart(ruling, one, other):
    return max(abs(a - b) for a, b in zip(at(ruling, one), at(ruling, other), strict=True))


def beside(ruling, warrior, monsters):
    return sum(apart(ruling, warrior, monster) == 1 for monster in monsters)


def group(letters, *abilities, **fields):
    return dict.fromkeys(letters, card(*abilities, unit=f"the {letters}", **fields))


def test_monsters_are_shared_evenly_and_only_the_remainder_is_drawn_for():
    ruling = arena("....... .A...B. .......", do("place", draw="B"), **group("abcde"))
    assert [beside(ruling, warrior, "abcde") for warrior in "AB"] == [2, 3]


def test_the_cheapest_come_first_the_rest_overflow_and_the_last_are_discarded():
    cards = {"a": card(gold=90), "b": card(gold=50), "c": card(gold=20)}
    ruling = arena("A..", PLACE, PLACE, **cards)
    assert (at(ruling, "c"), at(ruling, "b"), "a" in ruling.state.models) == ((1, 0), (2, 0), False)
    assert list(refusals(ruling)) == [2]


def test_casters_go_first_and_furthest_and_shooters_last_within_the_section():
    cards = {"a": card(weapons=[BOW]), "b": card(), "c": card("Magic (dark, 1)")}
    ruling = arena(
        "A.......", PLACE, sections=[{"id": "room", "from": [0, 0], "to": [5, 0]}], **cards
    )
    assert [(e.model, e.at[0]) for e in ruling.every(events.Placed)[1:]] == [
        ("c", 5),
        ("b", 1),
        ("a", 4),
    ]


def test_only_the_named_group_is_placed_and_a_square_can_be_chosen():
    place = do("place", {"group": "a"}, {"square": [0, 1]})
    ruling = arena("... .A.", place, a=card(), b=card())
    assert (at(ruling, "a"), "b" in ruling.state.models) == ((0, 1), False)
    wrong = scenario("A...", do("place", choices={"square": [3, 0]}), a=card())
    assert "[1, 0]" in problem(wrong).fix


@pytest.mark.parametrize(("first", "shares"), [("A", [3, 5]), ("B", [0, 8])])
def test_a_gang_fills_one_ring_and_then_draws_again(first, shares):
    ruling = arena("...... ....B. A.....", do("place", draw=first), **group("abcdefgh", "Gang Up"))
    assert [beside(ruling, warrior, "abcdefgh") for warrior in "AB"] == shares


def test_guards_surround_their_ward():
    ruling = arena("...... A.....", PLACE, w=card("Magic (dark)"), **group("abc", "Guards (w)"))
    assert (at(ruling, "w")[0], beside(ruling, "w", "abc")) == (5, 3)


def test_a_rider_comes_with_its_mount():
    ruling = arena("A..", do("place", {"group": "r"}), w=card(), r=card("Rides (w)"))
    assert at(ruling, "r") == at(ruling, "w") == (1, 0)


def test_a_bolt_thrower_faces_the_warriors_with_its_crew_behind():
    cards = {"m": card("Bolt Thrower (the abc)"), **group("abc")}
    ruling = arena("...... .....A ......", PLACE, activate("m", bolt_thrower=2), **cards)
    assert [at(ruling, name)[0] for name in "mab"] == [1, 0, 0]
    assert (model(ruling, "m").facing, apart(ruling, "c", "A")) == (0, 1)


def test_a_large_monster_moves_others_to_the_nearest_free_squares():
    place = do("place", choices={"square": {"m": [0, 0]}, "facing": "north"}, draw=["A", "B"])
    ruling = arena(".B.. .A..", place, m=card("Large Monster"))
    assert [at(ruling, name) for name in "mAB"] == [(0, 0), (2, 0), (2, 1)]
    assert model(ruling, "m").facing == 90


def test_unscripted_a_large_monster_moves_nobody_if_it_need_not():
    ruling = arena(".... A...", PLACE, m=card("Large Monster"))
    assert (at(ruling, "m"), at(ruling, "A")) == ((1, 0), (0, 0))


def test_a_large_monster_with_nowhere_to_move_others_is_refused():
    assert "no room" in refusals(arena("AB. C..", PLACE, m=card("Large Monster")))[1]


@pytest.mark.parametrize("ability", ["ambush", "ambush-magic"])
@pytest.mark.parametrize(("die", "attacks"), [(4, 0), (5, 2)])
def test_one_roll_springs_the_whole_ambush(ability, die, attacks):
    place = do("place", to_hit="always 1", **{ability: die})
    assert len(struck(arena(".A.", place, **group("ab", f"{ability} 5+")))) == attacks


@pytest.mark.parametrize(("phase", "actions"), [("power", [1, 2, 4]), ("monsters", [1, 4])])
def test_only_power_phase_arrivals_attack_again_that_turn(phase, actions):
    place, monsters = (
        do("place", {"phase": phase}, to_hit=1),
        do("monsters-phase", to_hit="always 1"),
    )
    ruling = arena("A.", place, monsters, END, monsters, m=card("Ambush A"))
    assert [roll.action for roll in ruling.every(events.Rolled)] == actions


def test_a_tagged_ability_ambushes_in_place_of_the_attacks():
    dragon = card("Ambush A (breathe fire)", "Breathe Fire 1")
    assert lost(arena("A.", do("place", breathe_fire=1, damage=5), m=dragon), "A") == 2


@pytest.mark.parametrize(("ability", "attacks"), [("Ambush A", 0), ("Ambush Magic A", 1)])
def test_a_spell_comes_before_an_ambush_unless_it_is_magical(ability, attacks):
    wizard = card(spells=[{"id": "zap", "casting": 0, "damage": 20}])
    place = do("place", {"reply": {"by": "A", "spell": "zap", "target": "m"}}, to_hit="always 1")
    ruling = arena("A.", place, A=wizard, m=card(ability))
    assert (len(struck(ruling)), removed(ruling)) == (attacks, {"m"})


def test_a_magical_ambush_gives_a_caster_an_extra_set_of_spells():
    caster = card("Ambush Magic A", "Magic (dark, 2)", spells=[{"id": "dart", "damage": 4}])
    assert lost(arena("A..", PLACE, do("monsters-phase"), m=caster), "A") == 4 * (4 - 3)


@pytest.mark.parametrize(("ability", "needs"), [("Drop (rock, 3+, 5)", 3), ("Throw (spear, 5)", 5)])
def test_drop_and_throw_are_one_attack_on_arrival(ability, needs):
    cards = {"m": card(ability, BS="5+", A=2), "A": card(armour=1)}
    assert lost(arena("A.", do("place", to_hit=needs - 1), **cards), "A") == 0
    assert lost(arena("A.", do("place", to_hit=needs, damage=2), **cards), "A") == 2 + 5 - 3 - 1


def test_every_warrior_tests_for_terror_as_it_is_placed():
    ruling = arena("A..B", do("place", terror={"A": 4, "B": 5}), **group("ab", "Terror 5"))
    assert (counters(ruling, "A"), counters(ruling, "B")) == ({"terror": 1}, {})


def test_a_newcomer_breathes_fire_only_if_it_is_there_as_the_turn_starts():
    dragon, fiery = card("Breathe Fire 1"), do("power-phase", power=3, breathe_fire=1, damage=5)
    event = do("power-phase", {"event": "m"}, power=1)
    assert lost(arena("A.", PLACE, fiery, m=dragon), "A") == 5 - 3
    assert lost(arena("A.", event, END, fiery, m=dragon), "A") == 5 - 3


def test_monsters_placed_after_the_warriors_phase_wait():
    ruling = arena("A.", do("warriors-phase"), PLACE, do("monsters-phase"), m=card())
    assert (at(ruling, "m"), struck(ruling)) == ((1, 0), [])


@pytest.mark.parametrize("missile", ["Throw (spear, 4)", "Drop (rock, 4+, 4)"])
@pytest.mark.parametrize("die", [3, 4])
def test_an_ambush_gives_no_second_throw_or_drop(missile, die):
    monster = card(missile, f"Ambush 4+ ({missile.split()[0]})")
    assert struck(arena("A.", do("place", ambush=die, to_hit=1), m=monster)) == ["A"]


@pytest.mark.parametrize(
    "abilities",
    [["Throw (spear, 4)"], ["Drop (rock, 4+, 4)"], ["Throw (spear, 4)", "Ambush Magic A (throw)"]],
)
def test_a_throw_or_drop_comes_before_any_spell(abilities):
    wizard = card(spells=[{"id": "zap", "casting": 0, "damage": 20}])
    place = do("place", {"reply": {"by": "A", "spell": "zap", "target": "m"}}, to_hit=1)
    ruling = arena("A.", place, A=wizard, m=card(*abilities))
    assert (struck(ruling), removed(ruling)) == (["A"], {"m"})


def test_two_ambushes_give_one_shot():
    archer = card("Ambush A", "Ambush Magic A", weapons=[BOW])
    assert struck(arena("A...", do("place", to_hit=1), m=archer)) == ["A"]


def test_a_bolt_thrower_shoots_from_ambush():
    cards = {"m": card("Bolt Thrower (the ab)", "Ambush A"), **group("ab")}
    ruling = arena("...... .....A", do("place", bolt_thrower=5), **cards)
    assert [hit.model for hit in ruling.every(events.Hit)] == ["A"]


HALL = {"id": "hall", "from": [0, 0], "to": [1, 3]}


@pytest.mark.parametrize(
    ("picture", "rest", "odd"),
    [
        ("..#. .... .... A.#.", {}, []),
        ("..#. ..o. .o.. A.#.", {}, []),
        ("..#. ..#. .... A.#.", {}, ["[1, 1] is 1"]),
        (".... ..#. .... A...", {}, ["[1, 3] is 1"]),
        (".... .... .... A...", {}, ["[1, 0] is 4"]),
        (".... .... .... A...", {"walls": [{"square": [1, 2], "side": "east", "length": 2}]}, []),
        (".... .... .... A...", {"sections": [HALL, HALL | {"from": [3, 3], "to": [2, 0]}]}, []),
        ("... ... A..", {"sections": [HALL | {"to": [2, 0]}]}, ["[0, 0] is 3"]),
    ],
)
def test_a_doorway_that_is_not_two_squares_wide_is_named(picture, rest, odd):
    warnings = arena(picture, END, **{"sections": [HALL]} | rest).warnings
    assert [warning.partition("at ")[2].partition(" wide")[0] for warning in warnings] == odd


def test_a_late_arrival_cannot_attack_or_move_but_defends_itself():
    place, deeds = do("place", {"phase": "monsters"}), (attack("m", "A"), move("m", [2, 0]))
    ruling = arena(
        "A..", place, *deeds, activate("m"), attack("A", "m", parry=5), m=card("Parry 5+")
    )
    assert ["Monsters' Phase" in why for why in refusals(ruling).values()] == [True] * 3


def test_a_throw_needs_a_warrior_in_sight():
    thrower = card("Throw (spear, 4)", weapons=[BOW])
    ruling = arena("A#. ...", do("place"), m=thrower)
    assert "m sees nobody to throw its spear at." in told(ruling)


def test_two_ambushes_give_one_extra_set_of_spells():
    spells = [{"id": "dart", "damage": 4}]
    caster = card("Ambush Magic A", "Ambush A (magic)", "Dark Magic 1", spells=spells)
    assert lost(arena("A..", PLACE, m=caster), "A") == 4 - 3


@pytest.mark.parametrize(("choices", "scripted"), [({"square": [2, 0]}, True), ({}, False)])
def test_where_a_large_monster_is_put_is_reported_as_a_choice(choices, scripted):
    ruling = arena(".... A...", do("place", choices=choices), m=card("Large Monster"))
    assert [(e.name, e.scripted) for e in ruling.every(events.Chose)] == [("square", scripted)]


def test_a_monster_placed_between_two_warriors_keeps_to_its_own():
    ruling = arena("A.B", do("place", draw="B"), activate("m", to_hit=1), m=card())
    assert struck(ruling) == ["B"]


def test_a_caster_whose_magical_ambush_names_an_ability_still_gets_its_spells():
    abilities = "Ambush Magic A (breathe-fire)", "Breathe Fire 1", "Dark Magic 1"
    caster = card(*abilities, spells=[{"id": "dart", "damage": 4}])
    ruling = arena("A..", do("place", breathe_fire=1, damage=5), m=caster)
    assert lost(ruling, "A") == (4 - 3) + (5 - 3)


def test_a_warrior_frozen_as_a_daemon_is_placed_cannot_be_missed_by_its_ambush():
    place = do("place", greater_daemon=1, damage=5)
    assert lost(arena("A.", place, m=card("Greater Daemon 5", "Ambush Magic A")), "A") == 5


LARGE = card("Large Monster")


def put_at(square):
    return do("place", choices={"square": {"m": square}})


def test_a_large_monster_moves_another_aside():
    ruling = arena("....... A.n....", put_at([1, 0]), m=LARGE, n=LARGE)
    assert [at(ruling, name) for name in "mn"] == [(1, 0), (3, 0)]


def test_a_small_model_moved_aside_leaves_room_for_a_large_one():
    """The nearest free square to A is in the only row that n fits."""
    ruling = arena(".... ..Ao n...", put_at([1, 0]), m=LARGE, n=card(footprint="4x1"))
    assert [at(ruling, name) for name in "mn"] == [(1, 0), (0, 2)]
    assert at(ruling, "A") in {(0, 0), (0, 1), (3, 0)}


def test_a_large_monster_is_not_put_where_another_would_have_no_room():
    assert "no room" in refusals(arena("...... An.###", PLACE, m=LARGE, n=LARGE))[1]


def test_a_bolt_thrower_is_not_moved_for_a_large_monster():
    cards = {"m": LARGE, "t": card("Bolt Thrower (the ab)"), **group("ab")}
    wrong = scenario("a..... bt...A", put_at([1, 0]), **cards)
    assert "cannot be put at [1, 0]" in problem(wrong).message


@pytest.mark.parametrize(("place", "square"), [(put_at([4, 0]), (4, 0)), (PLACE, (0, 0))])
def test_a_large_monster_may_go_anywhere_but_unscripted_stays_in_the_section(place, square):
    sections = [{"id": "room", "from": [0, 0], "to": [1, 1]}]
    ruling = arena("...... .A....", place, m=LARGE, sections=sections)
    assert at(ruling, "m") == square


def test_placing_needs_a_warrior_on_his_feet():
    assert "on his feet" in refusals(arena("A.", PLACE, A=card(health=0), m=card()))[1]


@pytest.mark.parametrize("picture", ["A.#..", "A.o.."])
def test_monsters_are_placed_only_where_they_could_walk_from(picture):
    assert at(arena(picture, PLACE, m=card(weapons=[BOW])), "m") == (1, 0)


def test_every_section_with_a_warrior_in_it_is_used_and_the_first_listed_holds_a_square():
    rooms = [{"id": name, "from": [x, 0], "to": [x + 2, 0]} for name, x in (("a", 0), ("b", 2))]
    place = do("place", draw="always A")
    ruling = arena("A...B..", place, sections=rooms, **group("mnpq"))
    assert sorted(at(ruling, name)[0] for name in placed(ruling)) == [1, 2, 3]
    assert at(arena("A......", PLACE, sections=rooms, m=card(weapons=[BOW])), "m") == (2, 0)


def test_a_monster_is_not_put_beside_its_warrior_in_another_section():
    rooms = [{"id": "hall", "from": [1, 0], "to": [3, 0]}]
    assert at(arena(".An.", PLACE, sections=rooms, m=card()), "m") == (3, 0)


def test_the_sides_of_a_warrior_are_filled_before_his_corners():
    ruling = arena("... .A. ...", PLACE, **group("abcd"))
    assert {at(ruling, name) for name in "abcd"} == {(0, 1), (1, 0), (2, 1), (1, 2)}


def test_one_that_overflows_is_fewest_steps_away_and_then_nearest():
    assert at(arena("a... Ab.. cd..", PLACE, n=card(), e=card(at=[1, 2])), "n") == (2, 1)
    assert at(arena("ab.... A#.... ##....", PLACE, n=card()), "n") == (2, 2)


def test_a_big_monster_is_placed_only_where_all_of_it_fits():
    big = card(footprint="2x2")
    assert at(arena("..... A....", PLACE, m=big, walls=wall(1, 0, "north")), "m") == (2, 0)
    assert at(arena("..... A....", PLACE, m=big | {"weapons": [BOW]}), "m") == (3, 0)
    assert at(arena("..... ....A", PLACE, m=big), "m") == (2, 0)
    rooms = [{"id": "hall", "from": [0, 0], "to": [1, 1]}]
    assert placed(arena("... A..", PLACE, m=big, sections=rooms)) == ""


def test_of_the_furthest_squares_a_shooter_takes_one_with_a_view():
    assert at(arena("..nA...", PLACE, m=card(weapons=[BOW])), "m") == (6, 0)


def test_monsters_already_there_count_in_the_sharing_out():
    assert at(arena("nA...B.", PLACE, m=card()), "m")[0] in (4, 6)


def test_nobody_is_drawn_for_a_monster_that_has_no_room():
    assert rolled(arena("AB", PLACE, m=card())) == []


@pytest.mark.parametrize(
    ("cards", "order"),
    [
        ({"a": card(weapons=[BOW]), "b": card(gold=9)}, "ba"),
        ({"a": card(weapons=[BOW]), "b": card("Gang Up", gold=9)}, "ba"),
        ({"a": card(gold=9), "b": card("Gang Up", gold=5), "c": card(gold=1)}, "cba"),
        ({"a": card(), "b": card("Orc Magic", gold=9)}, "ba"),
        (
            {"g": card("Guards (w)"), "a": card(gold=5), "w": card(gold=3), "b": card(gold=1)},
            "bwga",
        ),
        ({"g": card("Guards (w)"), "w": card(gold=3), "x": card(gold=3)}, "wxg"),
        ({"g": card("Orc Magic", "Guards (w)"), "w": card(gold=3)}, "wg"),
        ({"g": card("Guards (w)"), "a": card(), "w": card("Orc Magic")}, "wga"),
        ({"a": card(), "b": card("Gang Up", "Orc Magic")}, "ba"),
        ({"a": card(), "b": card("Orc Magic", "Large Monster")}, "ab"),
        ({"w": card(), "r": card("Rides (w)", weapons=[BOW]), "a": card(gold=9)}, "awr"),
        ({"a": card(), "w": card(), "r": card("Rides (w)", "Orc Magic")}, "wra"),
    ],
)
def test_the_order_of_placing(cards, order):
    assert placed(arena("....... A......", PLACE, **cards)) == order


def test_guards_whose_ward_is_not_there_are_shared_out():
    ruling = arena("A...", do("place", {"group": "g"}), g=card("Guards (w)"), w=card())
    assert at(ruling, "g") == (1, 0)


def test_a_guard_draws_whom_to_throw_at():
    place = do("place", draw="A", **MISSES)
    assert struck(arena("...w A..B", place, g=card("Guards (w)", "Throw (axe, 3)"))) == ["A"]


def test_gangers_left_over_from_every_ring_come_as_near_as_they_can():
    ruling = arena("A...", PLACE, **group("ab", "Gang Up"))
    assert [at(ruling, name) for name in "ab"] == [(1, 0), (2, 0)]


def test_a_group_may_be_named_by_its_unit_and_a_mount_brings_its_rider():
    cards = {"w": card(unit="wolves"), "r": card("Rides (w)"), "n": card()}
    assert placed(arena("A..", do("place", {"group": "wolves"}), **cards)) == "wr"


def test_the_discarded_stay_out_through_later_placings():
    actions = (
        do("place", {"group": "a"}),
        do("place", {"group": "b"}),
        attack("A", "m", **SIXES),
        PLACE,
    )
    ruling = arena("Am", *actions, m=card(W=1), a=card(), b=card())
    assert (placed(ruling), list(refusals(ruling))) == ("", [4])


@pytest.mark.parametrize(("phase", "attacks"), [({}, 0), ({"phase": "power"}, 1)])
def test_monsters_placed_after_the_monsters_phase_wait_unless_the_phase_is_given(phase, attacks):
    actions = do("monsters-phase"), do("place", phase), attack("m", "A", **MISSES)
    assert len(struck(arena("A.", *actions, m=card()))) == attacks


def test_only_the_newcomers_of_the_type_with_the_ability_ambush():
    ambusher = card("Ambush A", unit="rats")
    cards = {"a": ambusher, "b": ambusher, "c": card(unit="rats"), "d": card("Ambush 6+")}
    assert len(struck(arena("a.. .A.", do("place", ambush=1, **MISSES), **cards))) == 1


def test_two_types_with_the_same_ambush_roll_separately():
    place = do("place", ambush={"a": 4, "b": 3}, **MISSES)
    assert struck(arena(".A.", place, **dict.fromkeys("ab", card("Ambush 4+")))) == ["A"]


def test_an_ambush_is_all_its_attacks_with_its_rider_and_gang():
    assert (
        len(
            struck(
                arena(
                    "A.",
                    do("place", **MISSES),
                    w=card("Ambush A", A=2),
                    r=card("Rides (w)", "Ambush A"),
                )
            )
        )
        == 3
    )
    gang = group("ab", "Ambush A", "Gang Up")
    ruling = arena(".A.", do("place", **MISSES), do("monsters-phase", **MISSES), **gang)
    assert needed(ruling, "to-hit") == ["3+", "3+"]


def test_a_shot_from_ambush_is_not_the_turns_shot():
    archer = card("Ambush A", weapons=[BOW])
    assert struck(arena("A..", do("place", **MISSES), activate("m", **MISSES), m=archer)) == [
        "A",
        "A",
    ]


@pytest.mark.parametrize(
    ("ability", "dice"),
    [
        ("Chill 1", {"chill": 3}),
        ("Frenzy 6+", {"frenzy": 1, "damage": 3}),
        ("Magic Item", {"magic_item": 1, "damage": 3}),
    ],
)
def test_an_ambush_that_names_what_is_no_attack_of_its_own_is_an_ordinary_one(ability, dice):
    assert (
        lost(arena("A.", do("place", to_hit=6, **dice), m=card(f"{ability} (Ambush A)")), "A") == 3
    )


def test_a_magical_ambush_gives_a_caster_its_spells_and_its_attacks_unless_it_names_its_magic():
    spells = [{"id": "dart", "damage": 4}]
    for ambush, attacks in (("Ambush Magic A", 1), ("Ambush Magic A (magic)", 0)):
        ruling = arena("A.", do("place", **MISSES), m=card(ambush, "Dark Magic 1", spells=spells))
        assert (lost(ruling, "A"), len(struck(ruling))) == (1, attacks)


def test_a_plain_ambush_gives_no_spells():
    caster = card("Ambush A", "Dark Magic 1", spells=[{"id": "dart", "damage": 4}])
    assert lost(arena("A..", PLACE, m=caster), "A") == 0


@pytest.mark.parametrize("missile", ["Throw (spear, 4)", "Drop (rock, 4+, 4)"])
def test_a_missile_on_arrival_goes_at_its_own_warrior_or_else_one_who_is_standing(missile):
    assert struck(arena("A.B", do("place", draw="B", **MISSES), m=card(missile))) == ["B"]
    assert struck(
        arena("A..B", do("place", draw="B", **MISSES), m=card(missile, weapons=[BOW]))
    ) == ["B"]
    cards = group("mn", missile) | {"A": card(health=1)}
    assert struck(arena(".A.", do("place", **SIXES), **cards)) == ["A"]
    ruling = arena(
        "...... .A..B.",
        do("place", **SIXES),
        **group("mnpq", missile),
        A=card(health=1),
        B=card(W=30),
    )
    assert struck(ruling) == list("ABBB")


def test_a_thrown_weapon_is_a_missile_with_its_monsters_dice():
    cards = {"m": card("Throw (spear, 4)", "Chill 1", damage=2), "A": card("Parry 2+")}
    assert lost(arena("A.", do("place", to_hit=4, damage=9), **cards), "A") == 9 + 4 - 3


def test_a_reply_that_cannot_be_cast_does_not_stop_the_ambush():
    wizard = card(spells=[{"id": "zap", "casting": 1, "damage": 20}])
    place = do("place", {"reply": {"by": "A", "spell": "zap", "target": "m"}}, **MISSES)
    ruling = arena("A.", place, A=wizard, m=card("Ambush A"))
    assert (struck(ruling), refusals(ruling)) == (["A"], {})


def test_an_ambusher_killed_by_the_reply_leaves_the_rest_to_it():
    wizard = card(spells=[{"id": "zap", "casting": 0, "damage": 20}])
    place = do("place", {"reply": {"by": "A", "spell": "zap", "target": "a"}}, **MISSES)
    assert struck(arena(".A.", place, A=wizard, **group("ab", "Ambush A"))) == ["A"]


@pytest.mark.parametrize(("placer", "column"), [("A", 1), ("B", 5)])
def test_unscripted_a_large_monster_goes_by_its_placer_and_then_draws_its_warrior(placer, column):
    actions = do("place", draw=[placer, "A"]), activate("m", **MISSES)
    ruling = arena("........ A......B", *actions, m=LARGE)
    assert (ruling.every(events.Placed)[-1].at, struck(ruling)) == ((column, 0), ["A"])


def test_unscripted_a_large_monster_moves_as_few_as_it_can():
    ruling = arena("#n.p# .qA..", PLACE, m=LARGE)
    assert (at(ruling, "m"), [moved.model for moved in ruling.every(events.Moved)]) == (
        (2, 0),
        ["A", "p"],
    )


def test_a_model_is_moved_aside_by_the_fewest_steps_or_to_a_chosen_square():
    rest = {"m": LARGE, "walls": wall(0, 0, "east")}
    assert at(arena("..... .A...", put_at([1, 0]), **rest), "A") == (0, 1)
    place = do("place", choices={"square": {"m": [1, 0], "A": [4, 0]}})
    assert at(arena("..... .A...", place, **rest), "A") == (4, 0)


def test_a_model_is_moved_aside_out_of_the_room_only_if_it_must_be():
    assert at(arena("..## A.#.", PLACE, m=LARGE), "A") == (3, 0)
    assert at(arena("#..#### .A.#...", put_at([1, 0]), m=LARGE), "A") == (0, 0)


def test_a_large_monster_needs_floor_with_no_wall_through_it():
    assert "no room" in refusals(arena("..# ..A", PLACE, m=LARGE, walls=wall(0, 0, "north")))[1]


def test_a_second_large_monster_with_no_room_is_discarded():
    assert placed(arena("... A..", PLACE, **group("mn", "Large Monster"))) == "m"


def test_a_large_monster_carries_its_rider_and_may_face_east():
    place = do("place", choices={"facing": "east"})
    ruling = arena("... A..", place, m=LARGE | {"facing": "south"}, r=card("Rides (m)"))
    assert (at(ruling, "r"), model(ruling, "m").facing) == ((1, 0), 0)


def test_two_kinds_of_magic_give_one_extra_set_of_spells():
    spells = [{"id": "dart", "damage": 4}]
    caster = card("Ambush Magic A", "Dark Magic 1", "Orc Magic 1", spells=spells)
    assert lost(arena("A..", PLACE, m=caster), "A") == 2 * (4 - 3)


@pytest.mark.parametrize(("picture", "choices"), [("... A..", 1), (".... Ao..", 0)])
def test_a_large_monsters_square_is_a_choice_only_if_there_are_two(picture, choices):
    assert len(chosen(arena(picture, PLACE, m=LARGE))) == choices


@pytest.mark.parametrize(("picture", "size"), [("..#.#. n.#A#.", "2x1"), ("..#### n.#A..", "1x2")])
def test_a_long_model_is_not_moved_aside_into_squares_of_another_shape(picture, size):
    assert "no room" in refusals(arena(picture, PLACE, m=LARGE, n=card(footprint=size)))[1]


def test_an_ambush_on_two_or_more_is_rolled_for():
    assert struck(arena("A.", do("place", ambush=1), m=card("Ambush 2+"))) == []


def test_the_draw_for_a_gang_is_about_its_first_waiting_monster():
    ruling = arena("... A.B", do("place", draw={"a": "B"}), **group("ab", "Gang Up"))
    assert beside(ruling, "B", "ab") == 2
