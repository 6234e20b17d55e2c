import math

import pytest

import basecontact
from basecontact.rules.log import events

from support.ninth_age import consulted, said
from support.play import box, calls, needed, refusals
from support.regiments import (
    block,
    centre,
    hero,
    lone,
    mistake,
    move,
    orcs,
    place,
    rule,
    spears,
    warnings,
)

MACHINE = {"id": "gun", "side": "red", "at": [10, 10], "base": '2x4"'} | {
    "stats": {"type": "war-machine"}
}


@pytest.mark.parametrize(
    ("step", "end"),
    [
        ({"forward": 4}, (24, 14.5)),
        ({"back": 2}, (24, 8.5)),
        ({"left": 2}, (22, 10.5)),
        ({"right": 2}, (26, 10.5)),
    ],
)
def test_each_direction_has_its_allowance(step, end):
    further = {kind: inches + 0.25 for kind, inches in step.items()}
    ruling = rule([spears()], move(further), move(step))
    assert '0.25" more than' in refusals(ruling).pop(1)
    assert place(ruling, "spears-3") == (*end, 90)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (move({"back": 1}, {"wheel": 5}), "cannot be mixed"),
        (move({"left": 1}, march=True), "only forwards"),
        (move({"pivot": 10}), "takes a `reform`"),
        (move({"files": 2}), "takes a `reform`"),
        (move({"forward": 1}, model="spears-1"), "moves as a whole"),
        (move(), "goes nowhere"),
    ],
)
def test_steps_that_a_unit_may_not_take(action, reason):
    assert reason in refusals(rule([spears()], action))[1]


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (move({"back": 1, "left": 1}), "one thing"),
        (move({}), "one thing"),
        (move(*[{"forward": 0.01}] * 51), "too long"),
        ({"do": "reform", "model": "spears"}, "changes nothing"),
        ({"do": "reform", "model": "spears", "facing": "scatter"}, "not rolled"),
    ],
)
def test_mistakes(action, message):
    assert message in mistake([spears()], action)


@pytest.mark.parametrize(("reading", "refused"), [("arc", [1]), ("chord", [])])
def test_a_wheel_costs_its_arc_or_its_chord(reading, refused):
    """47 degrees on a front of 5" is 4.10" round and 3.99" across."""
    ruling = rule([spears()], move({"wheel": 47}), readings={"wheel-cost": reading})
    assert list(refusals(ruling)) == refused


@pytest.mark.parametrize("path", [[{"wheel": 90}], [{"wheel": 30}] * 3])
def test_a_deep_column_is_held_by_its_rear_model(path):
    """The wheel costs only 1.57", but the last model swings hypot(0.5, 5.5) * sqrt(2)."""
    ruling = rule([spears(count=6, files=1)], move(*path))
    assert refusals(ruling)[1].startswith(
        'spears-6 would end 7.81" from where it stood, 3.81" more'
    )


def test_the_slowest_model_sets_the_pace_and_a_missing_m_is_assumed():
    slow = [hero(27, 10.5, stats={"M": 3})]
    assert 'the 3" allowed' in refusals(rule([spears()], move({"forward": 4}), models=slow))[1]
    ruling = rule([spears(stats={})], move({"forward": 5}))
    assert 'the 4" allowed' in refusals(ruling)[1]
    assert any("movement-stats" in each.caption for each in ruling.every(events.Assumed))
    assert "not a number" in refusals(rule([spears(stats={"M": "2D6"})], move({"forward": 1})))[1]


def test_a_unit_moves_once_a_turn_and_not_when_engaged_or_fleeing():
    step = move({"forward": 1})
    assert list(refusals(rule([spears()], step, step, {"do": "end-turn"}, step))) == [2]
    assert "engaged with orcs" in refusals(rule([spears(), orcs(y=12)], move({"back": 1})))[1]
    assert "fleeing" in refusals(rule([spears(status="fleeing")], step))[1]


def test_a_move_ends_more_than_an_inch_away():
    ruling = rule([spears(), orcs(y=16)], *(move({"forward": n}) for n in (3.25, 3, 2.99)))
    assert refusals(ruling) == {
        1: 'spears would be 0.75" from orcs at the end, 0.25" inside the spacing of 1"',
        2: 'spears would be 1" from orcs at the end, exactly the spacing of 1"',
    }
    readings = {"spacing-tie": "allowed"}
    assert not refusals(rule([spears(), orcs(y=16)], move({"forward": 3}), readings=readings))


@pytest.mark.parametrize(
    ("gap", "reading", "reason"),
    [
        (0.6, "closer", None),
        (0.6, "same", '0.4" inside the spacing of 1"'),
        (0.4, "closer", '0.1" inside the spacing of 0.5"'),
        (0.4, "same", '0.6" inside the spacing of 1"'),
        (-0.2, "closer", 'would clip rock by 0.2" as it moves 8" forward'),
    ],
)
def test_passing_a_rock(gap, reading, reason):
    rock = box("rock", "impassable", 26.5 + gap, 13, 30, 14)
    action, readings = move({"forward": 8}, march=True), {"spacing-in-passing": reading}
    refused = refusals(rule([spears()], action, terrain=[rock], readings=readings))
    assert reason in refused[1] if reason else not refused


def test_the_rear_corner_swings_out():
    """It is hypot(5, 2) from the pivot at x = 21.5, so it reaches x = 26.885."""
    rock = box("rock", "impassable", 26.8, 10, 30, 12)
    refused = refusals(rule([spears()], move({"wheel": 40}), terrain=[rock]))
    assert (
        refused[1]
        == f'spears would clip rock by {math.hypot(5, 2) - 5.3:.3f}" as it wheels 40° left'
    )


def test_a_unit_that_starts_close_may_stay_as_close_and_no_closer():
    friend = block("bows", 29.3, 10, 90, side="red")
    assert not refusals(rule([spears(), friend], move({"forward": 1})))
    assert 'the spacing of 0.3"' in refusals(rule([spears(), friend], move({"right": 0.1})))[1]


def test_a_wall_is_crossed_and_the_edge_is_not():
    wall = box("wall", "wall", 20, 12, 28, 12.5)
    assert not refusals(rule([spears()], move({"forward": 4}), terrain=[wall]))
    refused = refusals(rule([spears(at=[24, 2])], move({"back": 1.5})))
    assert 'cross the south edge of the table by 0.5"' in refused[1]


@pytest.mark.parametrize(("rolled", "y"), [(7, 18.5), (8, 14.5)])
def test_a_march_near_an_enemy_is_tested(rolled, y):
    action = move({"forward": 8}, march=True, dice={"march-test": rolled})
    assert place(rule([spears(), orcs(37, 10)], action), "spears-3") == (24, y, 90)


@pytest.mark.parametrize("enemy", [orcs(37.1, 10), orcs(33, 10, status="fleeing")])
def test_a_distant_or_fleeing_enemy_forces_no_test(enemy):
    ruling = rule([spears(), enemy], move({"forward": 8}, march=True))
    assert place(ruling, "spears-3") == (24, 18.5, 90)


def test_a_failed_march_stops_where_it_has_room():
    """The rock is 0.8" to the side, from y = 14, so the front must stop short of y = 13.4."""
    action = move({"forward": 8}, march=True, dice={"march-test": 12})
    rock = box("rock", "impassable", 27.3, 14, 28, 14.5)
    ruling = rule([spears(), orcs(14, 10)], action, terrain=[rock])
    assert 12.8 <= ruling.state.models["spears-3"].at[1] < 12.9


def test_light_troops_pay_for_each_models_own_path():
    """The outer rear centre is hypot(4.5, 1.5) from the pivot: 48 degrees is 3.97"."""
    light = spears(abilities=["Light Troops"])
    assert not refusals(rule([light], move({"wheel": 48})))
    assert refusals(rule([light], move({"wheel": 49})))
    assert not refusals(rule([light], move({"pivot": 20}, {"forward": 1}, {"files": 4})))


def reform(**rest):
    return {"do": "reform", "model": "spears"} | rest


def test_a_reform_keeps_the_centre():
    ruling = rule([spears()], reform(facing="east", files=2))
    places = {(round(m.at[0], 6), round(m.at[1], 6), m.facing) for m in ruling.state.in_play()}
    assert places == {(x, y, 0) for x in range(22, 27) for y in (9.5, 10.5)}


def test_a_wide_unit_turns_about_by_changing_places():
    ruling = rule([spears(count=20, files=20)], reform(facing="south"))
    assert place(ruling, "spears-1") == (14.5, 10, 270)
    # At right angles, the ends are 9.5" from the centre and so from the nearest new place.
    assert refusals(rule([spears(count=20, files=20)], reform(facing="east")))


def test_a_reform_needs_room_only_at_its_end():
    rock = box("rock", "impassable", 20, 12.1, 28, 13)
    assert not refusals(rule([spears()], reform(facing="south"), terrain=[rock]))
    assert 'clip rock by 0.4"' in refusals(rule([spears()], reform(facing=0), terrain=[rock]))[1]


def test_a_swift_reform_advances_afterwards():
    ruling = rule([spears()], reform(facing="east", path=[{"forward": 4}]))
    assert place(ruling, "spears-3") == (28.5, 10, 0)


def test_a_war_machine_pivots_for_nothing_but_does_not_march():
    pivot = {"do": "pivot", "model": "gun", "facing": "north"}
    march, advance = (move({"forward": 1}, model="gun", march=m) for m in (True, False))
    ruling = rule([spears()], pivot, march, advance, pivot | {"model": "spears"}, models=[MACHINE])
    assert list(refusals(ruling)) == [2, 4]
    assert place(ruling, "gun") == (10, 11, 90)


def test_a_move_draws_its_reach_even_when_refused():
    (reach, _) = rule([spears()], move({"forward": 5})).every(events.Outlined)
    assert max(y for _, y in reach.areas[0].points) == pytest.approx(15)


def test_a_swift_about_face_turns_each_model_where_it_stands():
    """Turned as one body, a front model would end 8.06" from its start, of the 8" allowed."""
    action = {"do": "reform", "model": "spears", "facing": 270, "path": [{"forward": 4}]}
    ruling = rule([spears(count=20)], action)
    assert not refusals(ruling)
    assert place(ruling, "spears-1") == (22, 7.5, 270)


def test_light_troops_face_about_for_nothing():
    ruling = rule([spears(abilities=["Light Troops"])], move({"pivot": 180}, {"forward": 4}))
    assert not refusals(ruling)
    assert place(ruling, "spears-1") == (22, 6.5, 270)


def test_light_troops_need_room_where_they_reform_on_the_way():
    """Ten wide, they reach x = 29."""
    path = move({"files": 10}, {"back": 2}, march=True)
    rock = box("rock", "impassable", 28.5, 10, 30, 12)
    ruling = rule([spears(abilities=["Light Troops"])], path, terrain=[rock])
    assert 'clip rock by 0.5" as it forms 10 files' in refusals(ruling)[1]


@pytest.mark.parametrize(
    ("action", "margin", "close", "verdict"),
    [
        (move({"forward": 4}), 0, False, 'spears advances 4".'),
        (move({"forward": 1}, {"forward": 1.5}), 1.5, False, 'spears advances 2.5".'),
        (move({"left": 1.5}), 0.5, False, 'spears moves 1.5".'),
        (move({"forward": 7}, march=True), 1, False, 'spears marches 7".'),
        (
            move({"forward": 1}, {"forward": 1}, {"wheel": -18}),
            2 - math.pi / 2,
            False,
            'spears advances 3.57" and ends facing 72°',
        ),
        (move({"forward": 4.01}), 0.01, True, "Refused: the move costs"),
        (move({"forward": 8.5}, march=True), 0.5, False, "Refused: the move costs"),
        (
            move({"forward": 1}, calls={"too-far": True}),
            3,
            False,
            "Refused: the move is ruled too long",
        ),
    ],
)
def test_what_a_move_uses_and_has_to_spare(action, margin, close, verdict):
    ruling = rule([spears()], action)
    (call,) = ruling.every(events.Called)
    assert (call.margin, call.close) == (pytest.approx(margin), close)
    assert ruling.outcome[: len(verdict)] == verdict


@pytest.mark.parametrize(
    ("angle", "corner", "pivot"), [(30, 1, 21.5), (-30, 5, 26.5), (0.5, 1, 21.5)]
)
def test_a_wheel_is_about_the_front_corner_on_the_side_that_it_turns_to(angle, corner, pivot):
    across, turn = math.copysign(0.5, angle), math.radians(angle)
    x = pivot + across * math.cos(turn) + 0.5 * math.sin(turn)
    y = 11 + across * math.sin(turn) - 0.5 * math.cos(turn)
    assert place(rule([spears()], move({"wheel": angle})), f"spears-{corner}") == (x, y, 90 + angle)


@pytest.mark.parametrize(("march", "inches"), [(False, 4), (True, 8)])
def test_a_lone_model_pivots_for_nothing(march, inches):
    ruling = rule(
        [spears(count=1, files=1)], move({"pivot": -90}, {"forward": inches}, march=march)
    )
    assert place(ruling, "spears-1") == (24 + inches, 10, 0)


@pytest.mark.parametrize(
    ("ours", "character", "is_light"),
    [
        ("Light Troops", ["Light Troops"], True),
        ("Light Troops", [], False),
        ("Skirmishers", [], True),
        ("Swiftstride", ["Swiftstride"], False),
    ],
)
def test_a_character_slows_light_troops_but_not_skirmishers(ours, character, is_light):
    models = [hero(27, 10.5, abilities=["Character", *character])]
    ruling = rule([spears(abilities=[ours])], move({"back": 4}), models=models)
    assert (not refusals(ruling)) == is_light


def test_a_character_that_skirmishes_does_not_make_its_unit_do_so():
    models = [hero(27, 10.5, abilities=["Character", "Skirmishers"])]
    assert refusals(rule([spears()], move({"back": 4}), models=models))
    assert not refusals(rule([], move({"back": 4}), models=models))


@pytest.mark.parametrize(("abilities", "count"), [(["Fly"], 1), (["Swiftstride"], 0)])
def test_flying_is_named_as_not_modelled(abilities, count):
    assert len(warnings(rule([spears(abilities=abilities)], move({"forward": 1})))) == count


@pytest.mark.parametrize(
    ("ours", "character", "needs"),
    [({}, {}, 7), ({"Ld": 5}, {"Ld": 9}, 9), ({"Ld": 8}, {"Ld": 6}, 8)],
)
def test_a_unit_tests_on_its_best_leadership(ours, character, needs):
    action = move({"forward": 1}, march=True, dice={"march-test": 2})
    ruling = rule(
        [spears(stats=ours), orcs(14, 10)], action, models=[hero(27, 10.5, stats=character)]
    )
    assert needed(ruling, "march-test") == [f"{needs} or less"]


@pytest.mark.parametrize(
    ("others", "margins", "is_tested"),
    [
        ([lone("it", 35.5, 10)], {"it": 0.5}, False),
        ([lone("it", 36.1, 10)], {}, False),
        ([lone("it", 30, 10, side="red")], {}, False),
        ([lone("a", 35.5, 10), lone("it", 15, 10)], {"it": 2}, True),
        ([lone("it", 31, 10, elevation=3)], {"it": 3}, True),
        ([lone("it", 33, 10, elevation=8)], {}, False),
    ],
)
def test_the_nearest_enemy_on_any_level_decides_the_march_test(others, margins, is_tested):
    action = move({"forward": 1}, march=True, dice={"march-test": "always 2"})
    ruling = rule([spears()], action, models=others)
    assert {m: c.margin for m, c in calls(ruling, "enemy-near").items()} == pytest.approx(margins)
    assert bool(needed(ruling, "march-test")) == is_tested


def failed_march(*path, unit=None, **table):
    action = move(*path, march=True, dice={"march-test": 12})
    return rule([unit or spears(), orcs(13, 5)], action, **table)


@pytest.mark.parametrize(
    ("path", "same"),
    [
        ([{"forward": 3}], [{"forward": 3}]),
        ([{"forward": 1}, {"forward": 2}, {"forward": 3}], [{"forward": 4}]),
        ([{"forward": 4}, {"wheel": -10}], [{"forward": 4}]),
        ([{"forward": 3}, {"wheel": -30}], [{"forward": 3}, {"wheel": -math.degrees(1 / 5)}]),
    ],
)
def test_a_failed_march_follows_its_path_for_m(path, same):
    ruling, advance = failed_march(*path), rule([spears()], move(*same)).state.models["spears-1"]
    assert place(ruling, "spears-1") == (*advance.at, advance.facing)
    assert ("fails its march test" in ruling.outcome) == (path != same)


@pytest.mark.parametrize("path", [[{"wheel": -90}], [{"wheel": -30}] * 3])
def test_a_failed_march_leaves_no_model_further_than_m(path):
    """The last of the column is hypot(0.5, 5.5) from the pivot, and the front is 1" wide."""
    most = math.degrees(2 * math.asin(2 / math.hypot(0.5, 5.5)))
    ruling = failed_march(*path, unit=spears(count=6, files=1, at=[22, 10]))
    assert most - math.degrees(0.05) < 90 - ruling.state.models["spears-1"].facing <= most


def test_a_failed_march_does_not_change_files_by_halves():
    light = spears(abilities=["Light Troops"])
    assert place(failed_march({"forward": 3.5}, {"files": 10}, unit=light), "spears-1") == (
        22,
        14,
        90,
    )


@pytest.mark.parametrize(
    ("rock", "margin", "is_legal"),
    [
        ((20, 16.25, 28, 17), 0.25, True),
        ((20, 16.45, 28, 17), 0.45, True),
        ((20, 16.55, 28, 17), None, True),
        ((20, 15.75, 28, 17), 0.25, False),
        ((20, 14.75, 28, 17), 1.25, False),
        ((27.3, 14, 28, 15), 0.2, False),
    ],
)
def test_the_margin_of_the_spacing_is_that_of_the_worst_moment(rock, margin, is_legal):
    ruling = rule([spears()], move({"forward": 4}), terrain=[box("rock", "impassable", *rock)])
    margins = [call.margin for call in calls(ruling, "too-close").values()]
    assert (margins, not refusals(ruling)) == (pytest.approx([margin] if margin else []), is_legal)


@pytest.mark.parametrize(
    ("y", "ruled", "reason"),
    [(15.5, False, ""), (16.2, True, "ruled too close"), (14.9, False, "clip")],
)
def test_a_judge_can_overrule_the_spacing_but_not_a_collision(y, ruled, reason):
    table = {
        "game": "ninth-age",
        "units": [spears()],
        "terrain": [box("rock", "impassable", 20, y, 28, 17)],
    }
    ruling = basecontact.resolve(
        table | {"actions": [move({"forward": 4}, calls={"too-close": ruled})]}
    )
    assert reason in refusals(ruling)[1] if reason else not refusals(ruling)


@pytest.mark.parametrize(
    ("gap", "reading", "is_legal"),
    [(0.5, "closer", True), (0.49, "closer", False), (0.5, "same", False), (1, "same", True)],
)
def test_a_unit_may_pass_at_exactly_the_spacing(gap, reading, is_legal):
    rock = box("rock", "impassable", 26.5 + gap, 13, 30, 14)
    action, readings = move({"forward": 8}, march=True), {"spacing-in-passing": reading}
    assert (not refusals(rule([spears()], action, terrain=[rock], readings=readings))) == is_legal


@pytest.mark.parametrize(("away", "is_legal"), [(0.5, True), (0.6, False)])
def test_a_unit_that_gets_clear_may_not_come_close_again(away, is_legal):
    light, rock = spears(abilities=["Light Troops"]), box("rock", "impassable", 27, 5, 30, 15)
    ruling = rule([light], move({"left": away}, {"right": away}), terrain=[rock])
    assert (not refusals(ruling)) == is_legal


def test_a_unit_that_starts_at_exactly_the_spacing_may_keep_to_it():
    rock = box("rock", "impassable", 27.5, 5, 30, 25)
    assert not refusals(rule([spears()], move({"forward": 2}), terrain=[rock]))


@pytest.mark.parametrize("y", [2, 2.7, 3])
def test_the_edge_needs_no_spacing(y):
    ruling = rule([spears(at=[24, y])], move({"back": 1}), readings={"spacing-in-passing": "same"})
    assert (refusals(ruling), calls(ruling, "too-close")) == ({}, {})


@pytest.mark.parametrize(
    ("table", "is_legal"),
    [
        ({"models": [lone("it", 24, 14, elevation=3)]}, True),
        ({"models": [lone("it", 24, 14, elevation=1)]}, False),
        ({"terrain": [box("it", "impassable", 20, 13, 28, 14, elevation=3)]}, True),
        ({"models": [lone("it", 29, 18, base='6"')]}, True),
    ],
)
def test_a_unit_passes_under_what_is_above_it_and_round_a_round_base(table, is_legal):
    """The corner of the round base's square is 0.5" into the path, and its rim 0.9" clear."""
    assert (not refusals(rule([spears()], move({"forward": 3.7}), **table))) == is_legal


@pytest.mark.parametrize(
    ("units", "models", "action", "reason"),
    [
        ([spears()], [], reform(files=11), "too few models"),
        ([spears()], [hero(27.5, 10, base='2x2"')], reform(files=3), "several sizes"),
        ([spears(), orcs(y=12)], [], reform(files=3), "engaged"),
        ([spears(stats={"M": 1})], [], reform(files=10), 'the 2" allowed'),
        (
            [spears(stats={"M": 1})],
            [hero(27.5, 10, base='2x2"')],
            reform(facing=270),
            'the 2" allowed',
        ),
        ([spears()], [], reform(files=4, path=[{"forward": 4.25}]), 'the 4" allowed'),
        ([spears(), orcs(y=16)], [], reform(facing=90, path=[{"forward": 3.5}]), "spacing"),
    ],
)
def test_reforms_that_are_refused(units, models, action, reason):
    assert reason in refusals(rule(units, action, models=models))[1]


@pytest.mark.parametrize(("inches", "is_legal"), [(0.9, True), (1.1, False)])
def test_a_swift_reform_moves_no_model_over_twice_m_in_all(inches, is_legal):
    """Two models 12" wide close into a file: each goes 6" across, and one 0.5" forwards."""
    wide = spears(count=2, files=2, base='12x1"', stats={"M": math.hypot(6, 1.5) / 2})
    ruling = rule([wide], reform(files=1, path=[{"forward": inches / 3}] * 3))
    assert (not refusals(ruling)) == is_legal


def test_a_reform_may_move_a_model_exactly_twice_m():
    """Turned about as one body, the ends of a rank of five change places."""
    ruling = rule([spears(count=5, stats={"M": 2})], reform(facing="south"))
    assert place(ruling, "spears-1") == (26, 10, 270)


def test_a_reform_keeps_the_facing_and_the_gaps_and_puts_a_character_in_front():
    loose = spears(count=3, files=3, gap=0.5)
    ruling = rule([loose], reform(files=2), models=[hero(24, 8.5)])
    places = {(round(m.at[0], 6), round(m.at[1], 6), m.facing) for m in ruling.state.in_play()}
    assert places == {(x, y, 90) for x in (23.25, 24.75) for y in (8.5, 10)}
    assert ruling.state.models["hero"].at[1] == pytest.approx(10)
    assert ruling.outcome == "spears reforms 2 wide, facing north."


@pytest.mark.parametrize(("path", "needs"), [([], []), ([{"forward": 1}], ["5+"])])
def test_a_reform_is_a_move_and_only_a_swift_one_allows_a_shot(path, needs):
    shot = {"do": "shoot", "by": "spears", "with": "bow", "target": "orcs"}
    actions = (
        reform(facing="towards orcs", path=path),
        move({"back": 1}),
        shot | {"dice": {"to-hit": "always 1"}},
    )
    ruling = rule([spears(count=1, files=1, weapons=["bow"]), orcs(34, 10, 180)], *actions)
    assert centre(ruling, "spears") == (24 + len(path), 10, 0)
    assert ("already moved" in refusals(ruling)[2], needed(ruling, "to-hit")) == (True, needs)


@pytest.mark.parametrize(
    ("facing", "other", "reason"),
    [
        (30, lone("it", 20, 20), ""),
        (330, lone("it", 20, 20), ""),
        (30, lone("it", 12.5, 10), "engaged"),
        (90, lone("it", 10, 12.2, side="red"), "clip it"),
    ],
)
def test_a_war_machine_pivots_the_short_way_if_it_is_free_and_has_room(facing, other, reason):
    ruling = rule([], {"do": "pivot", "model": "gun", "facing": facing}, models=[MACHINE, other])
    assert reason in refusals(ruling)[1] if reason else place(ruling, "gun") == (10, 10, facing)
    assert reason or said(ruling) == [f"gun pivots 30° {'left' if facing == 30 else 'right'}."]


def test_a_unit_faces_as_its_troopers_do_wherever_its_character_looks():
    """So its footprint is 6" by 2", and its rear is at y = 9."""
    askew = hero(27.3, 10, facing=45, base='1" round')
    ruling = rule(
        [spears(), orcs(y=4, facing=90)],
        move({"forward": 3}, model="orcs"),
        models=[askew | {"id": "a"}],
    )
    assert "exactly the spacing" in refusals(ruling)[1]


def test_light_troops_pivot_as_one_body_unless_changing_places_is_shorter():
    ruling = rule([spears(abilities=["Light Troops"])], move({"pivot": 20}))
    assert {moved.angle for moved in ruling.every(events.Moved)} == {20}
    used = 2 * math.hypot(2, 0.5) * math.sin(math.radians(10))
    assert calls(ruling, "too-far")["spears"].margin == pytest.approx(4 - used)


def test_light_troops_add_up_each_models_steps():
    """The outer rear centre swings furthest, and then all go 1"."""
    ruling = rule([spears(abilities=["Light Troops"])], move({"wheel": 30}, {"back": 1}))
    used = math.hypot(4.5, 1.5) * math.pi / 6 + 1
    assert calls(ruling, "too-far")["spears"].margin == pytest.approx(4 - used)


def test_the_tape_of_a_wheel_lies_on_the_outer_front_corner():
    for angle, x in ((30, 26.5), (-30, 21.5)):
        call = calls(rule([spears()], move({"wheel": angle})), "too-far")["spears"]
        assert tuple(call.line[0]) == pytest.approx((x, 11))


def test_each_step_says_how_much_is_used_so_far():
    ruling = rule([spears()], reform(files=2, path=[{"forward": 1}, {"forward": 1.5}]))
    assert [line.rpartition(": ")[2] for line in said(ruling)[1:]] == ['1" used.', '2.5" used.']
    assert ruling.outcome.endswith('advances 2.5".')


def test_a_swift_reform_may_back_off_only_half_m_and_is_no_march():
    assert refusals(rule([spears()], reform(files=2, path=[{"back": 2.1}])))
    assert not refusals(rule([spears()], reform(files=2, path=[{"back": 2}])))


def test_a_failed_march_with_no_room_anywhere_goes_nowhere():
    """A rock runs 0.8" from the side, from just ahead of where the front is 1" clear of it."""
    rock = box("rock", "impassable", 27.3, 11.61, 28, 15)
    assert centre(failed_march({"forward": 8}, terrain=[rock]), "spears") == (24, 10, 90)


@pytest.mark.parametrize("last", [{"forward": 0.01}, {"left": 0.1}])
def test_the_spacing_is_excused_by_where_a_move_starts_and_judged_where_it_ends(last):
    path = move({"forward": 0.5}, {"forward": 2.75}, last)
    assert "at the end" in refusals(rule([spears(abilities=["Light Troops"]), orcs(y=16)], path))[1]


@pytest.mark.parametrize("steps", [1, 3])
def test_a_march_test_is_measured_from_where_the_march_starts(steps):
    action = move(*[{"forward": 6 / steps}] * steps, march=True)
    assert centre(rule([spears(), orcs(y=20.5)], action), "spears") == (24, 16, 90)


def test_something_that_is_passed_safely_does_not_excuse_what_comes_after():
    rocks = [box("a", "impassable", 27.7, 12, 29, 12.1), box("b", "impassable", 20, 18, 28, 19)]
    assert (
        "clip b" in refusals(rule([spears()], move({"forward": 8}, march=True), terrain=rocks))[1]
    )


@pytest.mark.parametrize(("gap", "is_cited"), [(0.9, True), (1, False), (-0.2, False)])
def test_the_reading_on_passing_is_cited_only_where_it_bears(gap, is_cited):
    rock = box("rock", "impassable", 26.5 + gap, 13, 30, 14)
    ruling = rule([spears()], move({"forward": 8}, march=True), terrain=[rock])
    assert ("spacing-in-passing" in consulted(ruling)) == is_cited


def test_a_unit_with_no_stats_marches_eight_inches_and_tests_on_seven():
    def march(inches):
        action = move({"forward": inches}, march=True, dice={"march-test": "always 2"})
        return rule([spears(stats={}), orcs(14, 10)], action)

    assert (needed(march(8), "march-test"), list(refusals(march(8.1)))) == (["7 or less"], [1])


def test_the_spacing_is_judged_by_the_nearest_pass_of_a_path():
    """It passes the rock at 0.3" on the first step, and at 0.45" on the last."""
    light, rock = spears(abilities=["Light Troops"]), box("rock", "impassable", 26.8, 12.2, 28, 13)
    path = move({"forward": 3}, {"left": 0.15}, {"forward": 4}, march=True)
    assert calls(rule([light], path, terrain=[rock]), "too-close")["rock"].margin == pytest.approx(
        0.2
    )
