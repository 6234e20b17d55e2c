"""Legal shots, sight, and the roll to hit."""

import pytest

from support.ninth_age import (
    BALL,
    BOLT,
    DEADLY,
    END_TURN,
    FLAME,
    HARMLESS,
    ON_TARGET,
    STONE,
    block,
    fire,
    gunner,
    shot,
    trooper,
)
from support.play import box, calls, hits, needed, play, refusals

FOE = trooper("foe", 24, 24)
MISS = {"to-hit": "always 2"}
SMALL, MEDIUM, LARGE = {}, {"stats": {"type": "cavalry"}}, {"abilities": ["Large Target"]}


def sees(*models, weapon=BOLT, target="foe", **rest):
    ruling = fire(weapon, shot(MISS, target=target), models=models, **rest)
    assert bool(refusals(ruling)) != calls(ruling, "sight")["machine"].answer
    return not refusals(ruling)


def screen(**rest):
    return trooper("screen", 24, 20, base='1x6"', **rest)


@pytest.mark.parametrize("weapon", [BOLT, BALL])
@pytest.mark.parametrize(
    ("firer", "between", "target", "is_seen"),
    [
        (SMALL, SMALL, SMALL, True),
        (SMALL, MEDIUM, SMALL, False),
        (SMALL, MEDIUM, MEDIUM, True),
        (SMALL, LARGE, MEDIUM, False),
        (SMALL, LARGE, LARGE, True),
        (LARGE, LARGE, SMALL, True),
    ],
)
def test_a_base_blocks_if_taller_than_both_ends(weapon, firer, between, target, is_seen):
    assert sees(screen(**between), FOE | target, weapon=weapon, machine=firer) == is_seen


def test_the_firers_own_unit_never_blocks():
    own = screen(side="red", unit="crew", **LARGE)
    assert (sees(own, FOE, machine={"unit": "crew"}), sees(own, FOE)) == (True, False)


def test_heights_are_assumed_only_where_a_base_is_in_the_way():
    def told(*models):
        ruling = fire(BOLT, shot(MISS, target="foe"), models=models)
        return any("(heights)" in line for line in ruling.assumptions)

    assert (told(FOE), told(FOE, screen())) == (False, True)
    assert sees(screen(**MEDIUM), FOE, assume={"heights": {"cavalry": "small"}})


@pytest.mark.parametrize(("edge", "is_seen"), [(26, True), (27, False)])
def test_seeing_any_model_is_seeing_its_unit(edge, is_seen):
    table = {"units": [block(5, 5)], "terrain": [box("wood", "obscuring", 10, 22, edge, 23)]}
    assert sees(target="spears", **table) == is_seen


def test_of_two_models_either_may_be_the_one_in_sight():
    for left, right in ((10, 24.2), (23.8, 38)):
        wood = box("wood", "obscuring", left, 22, right, 23)
        assert sees(target="spears", units=[block(2, 2)], terrain=[wood])


@pytest.mark.parametrize(
    ("table", "is_direct"),
    [
        ({"terrain": [box("wood", "obscuring", 20, 14, 28, 16)]}, False),
        ({"terrain": [box("wall", "wall", 20, 14, 28, 16)]}, True),
        ({"models": [screen(**MEDIUM)]}, False),
        ({"models": [screen(**MEDIUM), FOE | MEDIUM]}, True),
    ],
)
def test_a_catapult_that_cannot_see_fires_blind(table, is_direct):
    dice = {"scatter": "hit", "scatter-distance": 1} | HARMLESS
    assert ("catapult-indirect" not in fire(STONE, shot(dice), **table).rules) == is_direct


@pytest.mark.parametrize(
    ("kind", "x", "is_legal"),
    [("chariot", 35.99, True), ("chariot", 36.01, False), ("war-machine", 40, True)],
)
def test_only_a_war_machine_pivots(kind, x, is_legal):
    # The arc's edge leaves (25, 6), and passes the corner of a base at (36, 16).
    firer = {"base": '2x2"', "facing": "north", "stats": {"type": kind}}
    ruling = fire(BOLT, shot(MISS, target="foe"), models=[trooper("foe", x, 16)], machine=firer)
    assert (not refusals(ruling)) == is_legal


@pytest.mark.parametrize(("x", "is_legal"), [(29.99, True), (30.01, False)])
def test_the_front_arc_follows_the_diagonals_if_the_scenario_says_so(x, is_legal):
    # A diagonal of the 2" by 4" base passes (29.5, 16), the corner of a base at (30, 15.5).
    firer = {"base": '2x4"', "facing": "north", "stats": {"type": "chariot"}}
    table = {"models": [trooper("foe", x, 15.5)], "assume": {"arc-lines": "diagonals"}}
    ruling = fire(BOLT, shot(MISS, target="foe"), machine=firer, **table)
    assert (not refusals(ruling)) == is_legal


WAGON = {"base": '2x2"', "facing": "north", "stats": {"type": "chariot"}}


@pytest.mark.parametrize(("terrain", "is_seen"), [([], True), ([(22, 11, 32.1, 11.9)], False)])
def test_only_what_is_in_the_front_arc_can_be_seen(terrain, is_seen):
    # The rank runs from x = 28 to 38, and leaves the arc by x = 32. Rock hides just that much.
    table = {"terrain": [box("rock", "impassable", *edges) for edges in terrain]}
    rank = block(10, 10, at=[33, 12.5])
    assert sees(target="spears", units=[rank], machine=WAGON, **table) == is_seen


def test_a_rear_model_looks_from_the_front_of_its_file():
    # A wall of rock shuts in the west file; the east file looks past it.
    crews = gunner(BOLT, id="crew", base='2x2"', facing="north", count=4, files=2)
    table = {"units": [crews], "terrain": [box("rock", "impassable", 20, 7, 24.1, 8)]}
    actions = (shot(MISS, by=f"crew-{place}", target="foe") for place in (1, 2, 3, 4))
    assert list(refusals(play("ninth-age", [FOE], *actions, **table))) == [1, 3]


@pytest.mark.parametrize("weapon", [STONE, BOLT, BALL])
@pytest.mark.parametrize(("x", "is_engaged"), [(29.02, True), (29.03, False)])
def test_a_unit_is_in_close_combat_if_any_base_touches_an_enemy(weapon, x, is_engaged):
    dice = MISS | HARMLESS | {"scatter": "always hit", "scatter-distance": "always 1"}
    table = {"units": [block(9, 9)], "models": [trooper("friend", x, 24, "red")]}
    refused = refusals(fire(weapon, shot(dice, target="spears"), **table))
    assert "close combat" in refused[1] if is_engaged else not refused


@pytest.mark.parametrize(
    ("action", "models", "reason"),
    [
        ({}, [FOE, trooper("charger", 24, 3.5)], "machine is engaged"),
        ({"moved": True}, [FOE], "has moved"),
        ({}, [FOE | {"side": "red"}], "is a friend"),
        ({"aim": [24, 48.1]}, [FOE], "off the table"),
    ],
)
def test_illegal_shots(action, models, reason):
    assert reason in refusals(fire(BOLT, shot(target="foe", **action), models=models))[1]


@pytest.mark.parametrize("weapon", [BOLT, BALL])
@pytest.mark.parametrize(
    ("reach", "needs"), [(15.49, []), (15.5, ["5+"]), (30.99, ["5+"]), (31, ["4+"])]
)
def test_range_and_half_range_run_to_the_units_nearest_base(weapon, reach, needs):
    action = shot(MISS, target="spears-23")
    assert needed(fire(weapon | {"range": reach}, action, units=[block(25, 5)]), "to-hit") == needs


@pytest.mark.parametrize(
    ("action", "abilities", "needs"),
    [
        ({}, [], "3+"),
        ({"moved": True}, [], "4+"),
        ({"stand-and-shoot": True}, [], "4+"),
        ({"cover": "soft"}, [], "4+"),
        ({"cover": "hard"}, [], "5+"),
        ({}, ["Skirmishers"], "4+"),
        ({"cover": "soft"}, ["Skirmishers", "Hard Target"], "6+"),
        ({}, ["Large Target"], "3+"),
    ],
)
def test_modifiers_to_hit(action, abilities, needs):
    firer = {"facing": "north", "stats": {"type": "chariot", "BS": 4}}
    table = {"models": [FOE | {"abilities": abilities}], "machine": firer}
    assert needed(fire(BOLT, shot(MISS, target="foe", **action), **table), "to-hit") == [needs]


@pytest.mark.parametrize(
    ("need", "dice", "is_hit"),
    [
        (1, [1], False),
        (1, [2], True),
        (6, [5], False),
        (6, [6], True),
        (7, [5], False),
        (7, [6, 3], False),
        (7, [6, 4], True),
        (8, [6, 4], False),
        (8, [6, 5], True),
        (9, [6, 5], False),
        (9, [6, 6], True),
        (10, [], False),
    ],
)
def test_the_hit_table(need, dice, is_hit):
    table = {
        "machine": {"stats": {"BS": 10 - need}},
        "assume": {"hit-modifiers": {"soft-cover": -3}},
    }
    action = shot({"to-hit": dice} | HARMLESS, target="foe", cover="soft")
    assert bool(hits(fire(BOLT, action, models=[FOE], **table))) == is_hit


@pytest.mark.parametrize(
    ("weapon", "dice"),
    [(STONE, ON_TARGET), (FLAME, {"flame-distance": 1}), (BOLT, MISS), (BALL, MISS)],
)
def test_a_weapon_fires_once_a_turn(weapon, dice):
    again = shot(dice | HARMLESS, target="foe")
    ruling = fire(weapon, again, shot(target="foe"), END_TURN, again, models=[FOE])
    assert refusals(ruling) == {2: "machine has already fired gun this turn"}


def test_neither_a_refused_shot_nor_a_stand_and_shoot_uses_up_the_turns_shot():
    plain = shot(MISS, target="foe")
    reaction = plain | {"stand-and-shoot": True}
    ruling = fire(BOLT, plain | {"visible": False}, reaction, plain, reaction, models=[FOE])
    assert list(refusals(ruling)) == [1, 4]


@pytest.mark.parametrize("weapon", [BOLT, BALL])
def test_a_target_that_has_been_removed_cannot_be_shot_again(weapon):
    kill = shot({"to-hit": 6} | DEADLY, target="foe")
    ruling = fire(weapon, kill, END_TURN, shot(target="foe", aim=[24, 24]), models=[FOE])
    assert refusals(ruling) == {3: "foe is not on the table"}


def test_a_refusal_names_the_friends_under_the_disc_before_those_in_combat():
    fight = [FOE, trooper("friend", 25, 24, "red")]
    ruling = fire(STONE, shot(), shot(aim=[22.5, 24]), models=fight)
    assert list(refusals(ruling).values()) == [
        "the aimed disc may not cover a friend, and it covers friend",
        "the aimed disc may not cover a unit in close combat, and it covers foe",
    ]


@pytest.mark.parametrize(("x", "ruled"), [(25, False), (25.5, True)])
def test_a_judge_can_overrule_close_combat(x, ruled):
    action = shot(MISS, target="foe", calls={"engaged": ruled})
    assert (
        bool(refusals(fire(BOLT, action, models=[FOE, trooper("friend", x, 24, "red")]))) == ruled
    )


@pytest.mark.parametrize(
    ("friends", "found"),
    [([25], [(0, False)]), ([25.03], [(0.03, True)]), ([22.4, 25.3], [(0.3, False)]), ([26.1], [])],
)
def test_the_call_on_close_combat_is_about_the_nearest_enemy(friends, found):
    models = [FOE, *(trooper(f"friend-{n}", x, 24, "red") for n, x in enumerate(friends))]
    made = calls(fire(BOLT, shot(MISS, target="foe"), models=models), "engaged").values()
    assert [(round(call.margin, 6), call.close) for call in made] == found


@pytest.mark.parametrize(("reach", "ruled", "needs"), [(34, False, "4+"), (36, True, "5+")])
def test_a_judge_can_overrule_long_range(reach, ruled, needs):
    action = shot(MISS, target="foe", calls={"long-range": ruled})
    ruling = fire(BOLT | {"range": reach}, action, models=[FOE])
    assert needed(ruling, "to-hit") == [needs]
    assert calls(ruling, "long-range")["machine"].margin == pytest.approx(0.5)


@pytest.mark.parametrize(("ruled", "is_legal"), [({}, False), ({"in-front": True}, True)])
def test_a_judge_can_overrule_the_front_arc(ruled, is_legal):
    action = shot(MISS, target="foe", calls=ruled)
    ruling = fire(BOLT, action, models=[trooper("foe", 36.5, 16)], machine=WAGON)
    assert (not refusals(ruling)) == is_legal
    assert calls(ruling, "in-front")["machine"].margin == pytest.approx(0.5 / 2**0.5)


def test_a_corner_on_the_edge_of_the_front_arc_is_in_it():
    ruling = fire(BOLT, shot(MISS, target="foe"), models=[trooper("foe", 36, 16)], machine=WAGON)
    assert calls(ruling, "in-front")["machine"].answer


def test_a_stated_sight_sets_the_front_arc_aside():
    action = shot(MISS, target="foe", visible=True)
    assert not refusals(fire(BOLT, action, models=[trooper("foe", 40, 5)], machine=WAGON))


def test_an_aim_may_lie_on_the_tables_edge():
    assert not refusals(fire(STONE, shot(ON_TARGET, aim=[24, 48])))


@pytest.mark.parametrize(
    ("action", "needs"),
    [
        ({}, ["5+"]),
        ({"stand-and-shoot": True}, ["5+"]),
        ({"stand-and-shoot": True, "moved": True}, ["6+"]),
    ],
)
@pytest.mark.parametrize("march", [False, True])
def test_a_move_does_not_count_against_a_stand_and_shoot(march, action, needs):
    move = {"do": "move", "model": "machine", "path": [{"forward": 1}], "march": march}
    ruling = fire(BOLT, move, shot(MISS, target="foe", **action), models=[FOE], machine=WAGON)
    assert needed(ruling, "to-hit") == ([] if march and not action else needs)


@pytest.mark.parametrize(
    ("first", "is_legal"),
    [({"do": "pivot", "facing": "north"}, True), ({"do": "move", "path": [{"forward": 1}]}, False)],
)
def test_a_war_machine_may_fire_after_a_pivot_but_not_after_a_move(first, is_legal):
    ruling = fire(BOLT, first | {"model": "machine"}, shot(MISS, target="foe"), models=[FOE])
    assert (not refusals(ruling)) == is_legal


def test_a_firer_that_has_been_removed_cannot_fire():
    explodes = shot({"flame-distance": 6, "misfire": 1, "explosion": 1})
    assert refusals(fire(FLAME, explodes, END_TURN, shot())) == {3: "machine is not on the table"}


@pytest.mark.parametrize(
    ("abilities", "moved", "needs"),
    [
        ("Unwieldy", False, "4+"),
        ("Unwieldy", True, "6+"),
        ("Move or Fire", False, "4+"),
        ("Quick to Fire", True, "4+"),
        ("Quick to Fire", False, "4+"),
        ("no-hit-modifiers, +1 to hit", True, "4+"),
    ],
)
def test_rules_that_turn_on_whether_the_firer_moved(abilities, moved, needs):
    action = shot(MISS, target="foe", moved=moved)
    ruling = fire(BOLT | {"abilities": abilities}, action, models=[FOE], machine=WAGON)
    assert needed(ruling, "to-hit") == [needs]


def test_a_shot_that_cannot_hit_is_not_rolled_and_its_die_is_not_missed():
    ruling = fire(BOLT, shot({"to-hit": 6}, target="foe"), models=[FOE], assume={"hit-number": 13})
    assert (needed(ruling, "to-hit"), ruling.outcome) == ([], "The bolt cannot hit foe.")
