import math
from fractions import Fraction
from itertools import product

import pytest

import basecontact
from basecontact.rules.log import events

from support.play import box, calls, refusals, removed
from support.regiments import (
    block,
    centre,
    charge,
    having,
    hero,
    lone,
    machine,
    mistake,
    move,
    orcs,
    place,
    rule,
    spears,
)

CORRIDOR = [box("crag", "impassable", 19, 8, 21.5, 17), box("rock", "impassable", 26.5, 8, 29, 17)]


def low(*args):
    return box(*args, height=0.2)


@pytest.mark.parametrize(("dice", "y"), [((1, 1), 11.5), ((2, 1), 17.5)])
def test_a_charge_arrives_on_reaching_the_gap_exactly(dice, y):
    assert place(rule([spears(), orcs(y=19)], charge(*dice)), "spears-3") == (24, y, 90)


@pytest.mark.parametrize(("abilities", "dice"), [([], 2), (["Swiftstride"], 3)])
def test_the_odds_of_arriving_are_exact(abilities, dice):
    """The gap is 11.5", so M 4 needs 8."""
    units = [spears(abilities=abilities, count=1, files=1), orcs(y=22.5, count=1, files=1)]
    odds = basecontact.odds({"game": "ninth-age", "units": units, "actions": [charge()]})
    ways = sum(sum(sorted(faces)[-2:]) >= 8 for faces in product(range(1, 7), repeat=dice))
    assert odds.exact
    assert odds.outcomes[1]["spears reaches orcs"] == pytest.approx(Fraction(ways, 6**dice))


@pytest.mark.parametrize(
    ("target", "terrain", "reason"),
    [
        (orcs(y=28.5), [], 'orcs is 16.5" away, 0.5" beyond the 16" of the best roll'),
        (orcs(y=4), [], "no model in the front rank of spears sees orcs"),
        (orcs(), [box("wood", "obscuring", 10, 13, 40, 14)], "no model in the front rank"),
        (orcs(side="red"), [], "not an enemy"),
        (orcs(), [low("bog", "impassable", 10, 13, 40, 14)], "is blocked by bog"),
    ],
)
def test_a_charge_that_cannot_be_declared(target, terrain, reason):
    assert reason in refusals(rule([spears(), target], charge(), terrain=terrain))[1]


def test_a_given_path_is_told_what_it_clips():
    rock = low("rock", "impassable", 26.2, 14, 28, 14.5)
    ruling = rule([spears(), orcs()], charge(path=[]), charge(3, 3), terrain=[rock])
    assert refusals(ruling) == {1: 'that path clips rock by 0.3"'}
    assert having(ruling, "fighting", "spears") == set(range(1, 11))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"path": [{"wheel": 5}, {"wheel": -5}]}, "one wheel"),
        ({"path": [{"wheel": 5}, {"forward": 1}]}, "one wheel"),
        ({"path": [], "offset": 0}, "already fixes where"),
        ({"reaction": "flee", "path": []}, "not aligned with"),
        ({"reaction": "flee", "offset": 0}, "not aligned with"),
        ({"reaction": "flee", "alongside": "spears"}, "not aligned with"),
    ],
)
def test_fields_that_do_not_go_together(fields, message):
    assert message in mistake([spears(), orcs()], charge(**fields))


def test_the_player_may_choose_among_the_best_places():
    ruling = rule([spears(), orcs()], charge(offset=2), charge(3, 3, offset=1))
    assert refusals(ruling) == {1: "that path brings 8 models into contact, where 10 can be"}
    assert place(ruling, "spears-3") == (23, 16.5, 90)


@pytest.mark.parametrize(("first", "to_go"), [([], 6), ([{"forward": 2}], 4)])
def test_a_given_wheel_is_followed_and_the_door_closed(first, to_go):
    """The right corner meets y = 17 at x = 21.5 + 5 / cos 5, less tan 5 for each inch to go."""
    x = 21.5 + 5 / math.cos(math.radians(5)) - to_go * math.tan(math.radians(5))
    ruling = rule([spears(), orcs()], charge(3, 3, path=[*first, {"wheel": 5}]))
    assert place(ruling, "spears-5") == (x - 0.5, 16.5, 90)


def test_corners_are_lined_up_against_a_wider_unit():
    """Half a file out, 5 meet 6. Lined up, they meet 7."""
    ruling = rule([spears(), orcs(count=10, files=10)], charge(3, 3))
    assert len(having(ruling, "fighting", "orcs")) == 7


@pytest.mark.parametrize(("reading", "facing"), [("midpoint", 180), ("most-models", 90)])
def test_the_side_charged(reading, facing):
    """The arcs part on x + y = 43.5, and three of the five centres are short of it."""
    units = [spears(at=[32.6, 10]), orcs()]
    ruling = rule(units, charge(6, 6), readings={"charged-side": reading})
    assert ruling.state.models["spears-1"].facing == pytest.approx(facing)


def test_a_round_war_machine_is_touched_anywhere_and_fought_by_six():
    gun = {"id": "orcs", "side": "blue", "at": [25, 18], "base": '2"'}
    ruling = rule([spears()], charge(3, 3), models=[gun | {"stats": {"type": "war-machine"}}])
    assert place(ruling, "spears-3") == (24, 16.5, 90)
    assert len(having(ruling, "fighting", "spears")) == 6


def test_a_second_enemy_is_avoided_even_at_the_cost_of_contact():
    units = [spears(), orcs(count=3, files=3, y=17.5), block("gobs", 26.8, 17.5, 270, 1, 1)]
    ruling = rule(units, charge(3, 3))
    assert ruling.state.models["spears-5"].at[0] + 0.5 < 26.3
    assert not having(ruling, "fighting", "gobs")


def test_a_second_enemy_that_cannot_be_avoided_is_charged():
    units = [spears(), orcs(22.5, 18, count=2, files=1), block("gobs", 25.5, 18, 270, 2, 1)]
    ruling = rule(units, charge(3, 3), terrain=CORRIDOR)
    assert having(ruling, "fighting", "gobs") == {1, 2}
    assert "cannot help charging gobs too" in ruling.outcome


def test_an_engaged_target_does_not_turn():
    behind = block("allies", 0, 0, 250, side="red") | {"at": '0" from orcs at 70°'}
    ruling = rule([spears(), orcs(24, 19.3, 250), behind], charge(), terrain=CORRIDOR)
    assert "cannot close the door" in refusals(ruling)[1]
    assert "orcs is engaged" in refusals(ruling)[1]


def test_a_blocked_path_makes_the_target_reform():
    """Its friend stands where it would have to turn to."""
    units = [spears(), orcs(24, 19.3, 250), block("gobs", 22, 18.1, 270, 1, 1)]
    ruling = rule(units, charge(3, 3), terrain=CORRIDOR)
    assert "blocked-path" in ruling.rules
    assert place(ruling, "spears-3") == (24, 17.0053, 90)
    # Clear of the friend, whose east side is at x = 22.5, and one file over, so all ten touch.
    assert place(ruling, "orcs-3") == (25, 18.0053, 270)


def test_room_is_left_for_a_friend():
    units = [spears(at=[22, 10]), block("axes", 28.5, 10, 90, side="red"), orcs()]
    second = charge(6, 6, by="axes")
    ruling = rule(units, charge(6, 6, alongside="axes"), second)
    ours = having(ruling, "fighting", "spears"), having(ruling, "fighting", "axes")
    assert sum(map(len, ours)) == 2 * 7


@pytest.mark.parametrize("way", [1, -1])
def test_a_failed_charge_wheels_and_then_goes_straight(way):
    """The centre line passes (29, 21) once the front has turned about (26.5, 11) by this much."""
    angle = math.atan2(2.5, 10) + math.asin(2.5 / math.hypot(2.5, 10))
    ruling = rule([spears(), orcs(24 + 5 * way, 21)], charge(1, 3))
    ahead, left = 3 - 5 * angle - 0.5, 0.5
    x = 24 + way * (2.5 + ahead * math.sin(angle) - left * math.cos(angle))
    y = 11 + ahead * math.cos(angle) + left * math.sin(angle)
    assert place(ruling, f"spears-{3 + 2 * way}") == (x, y, 90 - way * math.degrees(angle))
    assert ruling.outcome == 'spears fails to reach orcs and moves 3".'


def test_a_failed_charge_spends_no_more_than_its_die_on_the_wheel():
    ruling = rule([spears(), orcs(31, 21)], charge(1, 1))
    sin, cos = math.sin(1 / 5), math.cos(1 / 5)
    end = 26.5 - 2.5 * cos - sin, 11 + 2.5 * sin - cos, 90 - math.degrees(1 / 5)
    assert centre(ruling, "spears") == end


@pytest.mark.parametrize(("dice", "caught"), [((3, 4), True), ((3, 3), False)])
def test_a_target_that_flees_must_be_reached_where_it_stops(dice, caught):
    action = charge(reaction="flee", dice={"flee": [2, 3], "charge": list(dice)})
    ruling = rule([spears(), orcs()], action)
    assert len(removed(ruling)) == 10 * caught
    assert place(ruling, "spears-3") == (24, 21.5 if caught else 13.5, 90)


@pytest.mark.parametrize(
    ("target", "reason"), [(orcs(y=16), "too near"), (orcs(facing=90), "only into its front")]
)
def test_a_stand_and_shoot_needs_room_and_the_front_arc(target, reason):
    assert reason in refusals(rule([spears(), target], charge(reaction="stand-and-shoot")))[1]


def test_skirmishers_close_on_the_nearest_model():
    loose = orcs(count=6, files=3, gap=0.5, abilities=["Skirmishers"])
    ruling = rule([spears(), loose], charge(3, 3))
    assert place(ruling, "orcs-1") == (25.5, 17.25, 270)
    assert place(ruling, "orcs-6") == (23.5, 18.25, 270)


def test_a_charge_draws_its_range():
    reach = rule([spears(), orcs()], charge(3, 3)).every(events.Outlined)[0]
    assert max(y for _, y in reach.areas[0].points) == pytest.approx(27)


@pytest.mark.parametrize("base", ["oval 60x90mm", "40mm", "40x40mm"])
def test_a_lone_charger_ends_touching_a_round_base(base):
    beast = {"id": "spears", "side": "red", "at": [23.5, 10], "base": base, "facing": 90}
    target = {"id": "orcs", "side": "blue", "at": [24, 18], "base": '2"'}
    table = rule([], charge(3, 3), models=[beast, target]).state.build_table()
    assert table.gap("spears", "orcs").gap == pytest.approx(0, abs=1e-6)


def test_two_files_are_brought_against_a_round_monster():
    monster = {"id": "orcs", "side": "blue", "at": [24.2, 18], "base": '2"'}
    assert having(rule([spears()], charge(3, 3), models=[monster]), "fighting", "spears") == {
        3,
        4,
        8,
        9,
    }


@pytest.mark.parametrize("typed", [5, 7, "3+4", [7, 1], [0, 1]])
def test_a_total_is_never_taken_for_one_die(typed):
    action = charge() | {"dice": {"charge": typed}}
    with pytest.raises(basecontact.ScenarioError, match="List each die"):
        rule([spears(), orcs()], action)


@pytest.mark.parametrize(
    "action", [charge(3, 3), {"do": "move", "model": "spears", "path": [{"back": 1}]}]
)
def test_a_unit_that_has_shot_cannot_then_move_unless_that_was_a_reaction(action):
    units = [spears(weapons=["bow"]), orcs()]
    shot = {"do": "shoot", "by": "spears", "with": "bow", "target": "orcs"}
    shot |= {"dice": {"to-hit": "always 1"}}
    assert "moving comes first" in refusals(rule(units, shot, action | {"dice": {}}))[2]
    assert not refusals(rule(units, shot | {"stand-and-shoot": True}, action))


@pytest.mark.parametrize(
    ("y", "dice", "declared", "rolled", "arrives"),
    [
        (28, (6, 6), 0, 0, True),
        (20.25, (3, 4), 7.75, 2.75, True),
        (20.25, (1, 3), 7.75, 0.25, False),
    ],
)
def test_the_margins_of_a_charge(y, dice, declared, rolled, arrives):
    ruling = rule([spears(), orcs(y=y)], charge(*dice))
    in_range, reaches = (calls(ruling, asked)["orcs"] for asked in ("in-range", "reaches"))
    assert (in_range.margin, reaches.margin) == pytest.approx((declared, rolled))
    assert (reaches.answer, bool(having(ruling, "fighting", "orcs"))) == (arrives, arrives)


def test_a_judge_can_overrule_either_distance():
    near, far = [spears(), orcs()], [spears(), orcs(y=28.1)]
    assert "ruled out of range" in refusals(rule(near, charge(calls={"in-range": False})))[1]
    ruling = rule(far, charge(6, 6, calls={"in-range": True, "reaches": True}))
    assert place(ruling, "spears-3") == (24, 26.6, 90)


def test_only_the_front_rank_need_see_and_a_judge_can_overrule_it():
    """A giant in the rear rank would see over the hedge."""
    table = {"terrain": [box("hedge", "obscuring", 10, 13, 40, 13.1, height=1.5)]}
    table["models"] = [hero(24, 8.5, abilities=["Character", "Large Target"])]
    units = [spears(count=2, files=1), orcs(count=1, files=1)]
    ruling = rule(units, charge(), charge(3, 3, calls={"sight": True}), **table)
    assert list(refusals(ruling)) == [1]


@pytest.mark.parametrize(
    ("units", "fields", "reason"),
    [
        ([spears(stats={"type": "war-machine"}), orcs()], {}, "cannot charge"),
        ([spears(), orcs(elevation=1)], {}, "another elevation"),
        ([spears(status="fleeing"), orcs()], {}, "spears is fleeing"),
        ([spears(), orcs(), block("gobs", 24, 8, 90)], {}, "engaged with gobs"),
        ([spears(), orcs()], {"by": "spears-1"}, "moves as a whole"),
        ([spears(), orcs()], {"alongside": "spears"}, "alongside itself"),
        ([spears(), orcs(), block("far", 5, 3, 90, side="red")], {"alongside": "far"}, "beyond"),
        ([spears(), orcs(), block("gobs", 31, 10, 90)], {"alongside": "gobs"}, "not an enemy"),
        ([spears(), orcs()], {"path": [{"wheel": 80}]}, "does not bring the front of spears"),
        ([spears(), orcs()], {"offset": 6}, "does not bring the front of spears"),
    ],
)
def test_who_cannot_charge_and_how(units, fields, reason):
    assert reason in refusals(rule(units, charge(**fields)))[1]


def test_a_charge_is_the_units_move_and_forbids_its_shot():
    shot = {"do": "shoot", "by": "spears", "with": "bow", "target": "orcs"}
    ruling = rule([spears(weapons=["bow"]), orcs(y=22)], charge(1, 1), move({"back": 1}), shot)
    assert "already moved" in refusals(ruling)[2]
    assert "charged or fled" in refusals(ruling)[3]


@pytest.mark.parametrize(("corner", "reason"), [(24.9, 'overlaps rock by 0.1"'), (24.98, "")])
def test_a_round_charger_needs_room_for_its_rectangle(corner, reason):
    table = {"models": [lone("spears", 24, 10, side="red", base='2"')]}
    table["terrain"] = [box("rock", "impassable", corner, 8, 27, 9.2)]
    refused = refusals(rule([orcs()], charge() if reason else charge(3, 3), **table))
    assert reason in refused[1] if reason else not refused


@pytest.mark.parametrize(
    ("target", "fields", "reason"),
    [
        (orcs(status="fleeing"), {"reaction": "hold"}, "can only flee again"),
        (orcs(status="fleeing"), {"path": []}, "takes no `path`"),
        (orcs(status="fleeing"), {"offset": 0}, "takes no `offset`"),
        (orcs(stats={"type": "war-machine"}), {"reaction": "flee"}, "cannot flee"),
        (orcs(y=38), {"reaction": "flee"}, "can only hold"),
        (orcs(y=38), {"reaction": "stand-and-shoot"}, "can only hold"),
    ],
)
def test_reactions_that_a_target_cannot_make(target, fields, reason):
    units = [spears(at=[24, target["at"][1] - 8]), target, block("guard", 24, 40, 270, side="red")]
    assert reason in refusals(rule(units, charge(**fields)))[1]


@pytest.mark.parametrize(
    ("target", "reaction"),
    [
        (lone("orcs", 24, 15.51, 270), "stand-and-shoot"),
        (lone("orcs", 24, 16.01, 90, base='2"'), "stand-and-shoot"),
        (lone("orcs", 24, 12, 90), "hold"),
    ],
)
def test_reactions_that_leave_the_target_standing(target, reaction):
    ruling = rule([spears()], charge(1, 1, reaction=reaction), models=[target])
    assert "fighting" in ruling.state.models["orcs"].status


@pytest.mark.parametrize("fields", [{}, {"reaction": "flee"}])
def test_a_fleeing_target_flees_again(fields):
    action = charge(dice={"flee": [3, 4], "charge": [2, 1]}, **fields)
    ruling = rule([spears(), orcs(status="fleeing")], action)
    assert (centre(ruling, "orcs"), centre(ruling, "spears")) == ((24, 25, 90), (24, 12, 90))


@pytest.mark.parametrize(
    ("y", "terrain", "lost"), [(42, [], 10), (18, [low("bog", "impassable", 1, 20, 47, 21)], 0)]
)
def test_a_charge_fails_if_flight_leaves_it_no_way(y, terrain, lost):
    dice = {"flee": [3, 3], "charge": [5, 6], "dangerous-terrain": "always 6"}
    units, table = [spears(at=[24, y - 8]), orcs(y=y)], {"width": 48, "height": 48}
    ruling = rule(units, charge(reaction="flee", dice=dice), terrain=terrain, table=table)
    assert (centre(ruling, "spears"), len(removed(ruling))) == ((24, y - 2, 90), lost)


@pytest.mark.parametrize(
    ("character", "dice", "y"),
    [(["Swiftstride"], (1, 4, 3), 22.5), (["Swiftstride"], (2, 4, 2), 14.5), ([], (2, 4), 14.5)],
)
def test_swiftstride_keeps_the_best_two_if_all_have_it(character, dice, y):
    units = [spears(abilities=["Swiftstride"]), orcs(y=24, count=20, files=20)]
    units[1]["at"] = [24.5, 23.5]
    models = [hero(27, 10.5, abilities=["Character", *character], stats={"M": 5})]
    units[0]["stats"] = {"M": 5}
    assert place(rule(units, charge(*dice), models=models), "spears-3") == (24, y, 90)


def test_a_swift_unit_must_list_all_three_dice():
    assert "rolls 3 dice" in mistake([spears(abilities=["Swiftstride"]), orcs()], charge(3, 3))


@pytest.mark.parametrize(
    ("table", "gone"),
    [
        ({"models": [lone("it", 26.9, 13.5)]}, 1.9),
        ({"models": [lone("it", 26.9, 13.5)], "assume": {"failed-charge-gap": 0.5}}, 1.5),
        ({"models": [lone("it", 26.9, 13.5, side="red")]}, 2),
        ({"terrain": [low("it", "impassable", 26.4, 13, 27, 14)]}, 2),
        ({"terrain": [low("it", "impassable", 26.4, 13, 27, 14) | {"elevation": 3}]}, 4),
    ],
)
def test_a_failed_charge_stops_at_what_is_in_its_way_and_short_of_an_enemy(table, gone):
    ruling = rule([spears(), orcs(y=26)], charge(1, 4), **table)
    assert centre(ruling, "spears") == (24, 10 + gone, 90)
    assert ruling.outcome.endswith(f'moves {gone}".')


def test_a_failed_charge_whose_wheel_is_stopped_goes_straight_on():
    """The rear left corner swings out from 5" to 5.2" west of the pivot."""
    angle = math.atan2(2, 5) - math.acos(5.2 / math.hypot(5, 2))
    rock = low("rock", "impassable", 19, 8, 21.3, 10)
    ruling = rule([spears(), orcs(29, 21)], charge(1, 3), terrain=[rock])
    ahead = 3 - 5 * angle - 1
    x = 26.5 + ahead * math.sin(angle) - 2.5 * math.cos(angle)
    y = 11 + ahead * math.cos(angle) + 2.5 * math.sin(angle)
    assert centre(ruling, "spears") == (x, y, 90 - math.degrees(angle))


@pytest.mark.parametrize(("x", "files", "side"), [(32.3, 4, "front"), (33, 4, "left flank")])
def test_a_front_rank_that_is_split_evenly_charges_the_flank(x, files, side):
    """The arcs part at x = 33 for the front rank's centres."""
    units = [spears(at=[x, 10], count=2 * files, files=files), orcs()]
    ruling = rule(units, charge(6, 6), readings={"charged-side": "most-models"})
    assert ruling.outcome.startswith(f"spears charges orcs in the {side}")


@pytest.mark.parametrize(("x", "margin"), [(32.6, 0.4), (33.3, 0.3), (29, 4)])
def test_the_margin_of_most_models_is_that_of_the_middle_one(x, margin):
    ruling = rule(
        [spears(at=[x, 10]), orcs()], charge(1, 1), readings={"charged-side": "most-models"}
    )
    assert calls(ruling, "in-flank")["orcs"].margin == pytest.approx(margin / math.sqrt(2))


@pytest.mark.parametrize(("base", "is_flank"), [('2"', False), ('2x2"', True)])
def test_a_round_charger_is_in_the_arc_that_holds_its_centre(base, is_flank):
    ruling = rule([orcs()], charge(1, 1), models=[lone("spears", 33, 10, side="red", base=base)])
    assert calls(ruling, "in-flank")["orcs"].answer == is_flank


def test_a_square_war_machine_has_no_sides_and_is_met_where_the_charger_comes_to_it():
    ruling = rule([spears()], charge(3, 3), models=[machine("orcs", 27, 18, base='2x2"')])
    assert (centre(ruling, "spears"), calls(ruling, "in-flank")) == ((24, 16, 90), {})


def test_an_unengaged_target_turns_about_the_point_of_contact():
    """Its front left corner is nearest, and it turns 20 degrees to lie flush."""
    sin, cos = math.sin(math.radians(20)), math.cos(math.radians(20))
    x, y = 24 - sin + 2.5 * cos, 19.3 - cos - 2.5 * sin
    ruling = rule([spears(), orcs(24, 19.3, 250)], charge(3, 3), terrain=CORRIDOR)
    assert centre(ruling, "spears") == (24, y - 1, 90)
    assert centre(ruling, "orcs") == (x - 2.5, y + 1, 270)
    assert "orcs turns 20° to meet it" in ruling.outcome


def test_a_given_path_may_not_turn_the_target_needlessly():
    """Straight ahead, the rear right corner has no room to swing as the door closes."""
    rock = low("rock", "impassable", 18, 15, 21.5, 17)
    ruling = rule([spears(), orcs(24, 19.3, 250)], charge(path=[]), terrain=[rock])
    assert refusals(ruling)[1].startswith("that path turns orcs by 20°, where 0°")


def test_a_given_path_may_not_touch_a_second_enemy_needlessly():
    units = [spears(), orcs(count=3, files=3, y=17.5), block("gobs", 26.8, 17.5, 270, 1, 1)]
    assert "touches another enemy" in refusals(rule(units, charge(offset=0)))[1]


def test_a_given_place_must_leave_room_for_the_friend():
    units = [spears(count=9, files=9, at=[22, 10]), block("axes", 30, 10, 90, side="red"), orcs()]
    assert "no room for axes" in refusals(rule(units, charge(offset=0, alongside="axes")))[1]


def test_what_a_path_clips_is_a_call_that_cannot_be_overruled():
    rock = low("rock", "impassable", 26.2, 14, 28, 14.5)
    call = calls(rule([spears(), orcs()], charge(path=[]), terrain=[rock]), "in-the-way")["rock"]
    assert (call.answer, call.margin) == (True, pytest.approx(0.3))
    assert "in-the-way" in mistake([spears(), orcs()], charge(calls={"in-the-way": False}))


def line_abreast(*others, facing=270, dice=(), **table):
    """From x = 25 to 37, with their front at y = 15, the spears are in the orcs' east flank."""
    units = [spears(at=[31, 14.5], count=12, files=12), orcs(facing=facing), *others]
    return rule(units, charge(*dice), **table)


GOBS = block("gobs", 32, 18.5, 270, 20, 10)


def test_a_target_whose_flank_a_friend_shields_reforms_to_show_that_flank():
    ruling = line_abreast(GOBS, dice=(1, 1))
    assert centre(ruling, "spears") == (31, 16.5, 90)
    assert centre(ruling, "orcs") == (26, 19.5, 180)


def test_the_tables_edge_excuses_a_blocked_path():
    """The rear right corner has no room to swing out in a wheel to the left."""
    ruling = line_abreast(dice=(1, 1), table={"width": 37, "height": 48})
    assert (centre(ruling, "spears"), ruling.state.models["orcs-1"].facing) == ((31, 16.5, 90), 180)


def test_a_blocked_path_is_measured_straight_ahead():
    """The orcs' front, which slopes at 10 degrees, is met 1" east of their centre."""
    run = 3 - 1 / math.cos(math.radians(10)) + math.tan(math.radians(10))
    ruling = line_abreast(GOBS | {"at": [32.3, 19]}, facing=280, dice=(1, 1))
    assert calls(ruling, "reaches")["orcs"].margin == pytest.approx(6 - run)


@pytest.mark.parametrize(
    ("others", "terrain"),
    [
        ([GOBS | {"side": "red"}], []),
        ([GOBS, block("guard", 32, 20.5, 270, side="red")], []),
        ([GOBS, block("guard", 24, 19.5, 270, 1, 1, side="red")], []),
        ([GOBS | {"at": [32, 17.5]}], []),
        ([], [low("rock", "impassable", 27, 17.5, 37, 19.5)]),
        ([GOBS], [low("rock", "impassable", 5, 21.5, 45, 22)]),
    ],
    ids=[
        "a friend",
        "an engaged enemy",
        "an engaged target",
        "an enemy met first",
        "a rock",
        "both",
    ],
)
def test_what_does_not_excuse_a_blocked_path(others, terrain):
    assert list(refusals(line_abreast(*others, terrain=terrain))) == [1]


@pytest.mark.parametrize(("side", "is_excused"), [("blue", True), ("red", False)])
def test_impassable_terrain_may_share_the_blame_only_with_two_enemies(side, is_excused):
    """The gobs are met on the way, and the lone model as the door closes."""
    table = {"terrain": [low("rock", "impassable", 5, 24, 45, 25)]}
    table["models"] = [lone("it", 27.1, 18, side=side)]
    ruling = line_abreast(GOBS | {"at": [33, 18.5]}, dice=(1, 1) * is_excused, **table)
    assert ("blocked-path" in ruling.rules) == is_excused


def test_a_blocked_target_changes_its_width_as_little_as_it_can():
    """Between the charger and an enemy 4.5" beyond there is room for four files, and not five."""
    ruling = line_abreast(GOBS, dice=(1, 1), models=[lone("wyrm", 25, 22, base='40x1"')])
    ours = [model for model in ruling.state.in_play() if model.unit == "orcs"]
    assert {model.facing for model in ours} == {180}
    assert {round(model.at[1], 4) for model in ours} == {17.5, 18.5, 19.5, 20.5}


@pytest.mark.parametrize(
    ("leader", "end"), [([], (26.5, 18.5, 180)), ([lone("a", 26, 21, 270, base='1x2"')], None)]
)
def test_a_target_in_a_narrow_gap_forms_one_rank_or_else_shows_another_side(leader, end):
    """The gap is 1.7" wide. A unit with bases of two sizes cannot change its width."""
    gobs = block("gobs", 33, 18.5, 270, 24, 12)
    column, trolls = orcs(26, 18.5, count=3, files=1), block("trolls", 20.3, 18.5, 270, 20, 10)
    units = [spears(at=[31, 14.5], count=12, files=12), column, gobs, trolls]
    models = [each | {"unit": "orcs", "abilities": ["Character"]} for each in leader]
    ruling = rule(units, charge(1, 1), models=models)
    assert ruling.outcome.startswith(
        f"spears charges orcs in the {'left flank' if end else 'front'}"
    )
    assert not end or centre(ruling, "orcs") == end


def test_a_target_with_no_depth_to_spare_forms_one_file():
    units = [spears(at=[31, 14.5], count=12, files=12), orcs(y=17.5, count=5)]
    models = [lone("gobs", 32, 17.8, base='10x1"'), lone("wyrm", 25, 19, base='40x1"')]
    ruling = rule(units, charge(1, 1), models=models)
    assert centre(ruling, "orcs") == (24.5, 17.5, 180)


def test_a_charger_that_is_lost_on_a_blocked_path_leaves_the_target_as_it_stood():
    units = [spears(at=[30, 14.5], count=10, files=10), orcs(), GOBS]
    action = charge(dice={"charge": [1, 1], "dangerous-terrain": "always 1"})
    ruling = rule(units, action, terrain=[box("bog", "dangerous", 20, 15.5, 40, 16)])
    assert (len(removed(ruling)), centre(ruling, "orcs")) == (10, (24, 18, 270))


def test_skirmishers_close_up_to_charge_and_a_character_need_not_be_one():
    """Their bases are 1" wide and 2" deep."""
    loose = spears(count=6, files=3, gap=0.5, base='1x2"', abilities=["Skirmishers"])
    leader = hero(21, 11.25, base='1x2"')
    ruling = rule([loose, orcs(25.5, 23, count=1, files=1)], charge(1, 1), models=[leader])
    models = ruling.state.models
    gaps = [
        math.dist(models["spears-1"].at, models[m].at) for m in ("hero", "spears-2", "spears-4")
    ]
    assert gaps == pytest.approx([1, 1, 2])


def test_skirmishers_that_flee_keep_their_gaps():
    loose = orcs(count=3, files=3, gap=0.5, abilities=["Skirmishers"])
    ruling = rule(
        [spears(), loose], charge(reaction="flee", dice={"flee": [3, 3], "charge": [1, 1]})
    )
    assert place(ruling, "orcs-1") == (22.5, 24, 90)


@pytest.mark.parametrize("path", [[], [{"forward": 0.2}], [{"forward": 3}]])
def test_a_path_with_no_wheel_runs_straight_to_contact(path):
    assert centre(rule([spears(), orcs(y=12.5)], charge(1, 1, path=path)), "spears") == (
        24,
        10.5,
        90,
    )


def test_of_equally_good_places_beside_a_friend_it_wheels_least():
    """The target is wide enough for both to go straight ahead, with their corners lined up."""
    units = [
        spears(at=[19.5, 10]),
        block("axes", 28.5, 10, 90, side="red"),
        orcs(count=20, files=20),
    ]
    assert centre(rule(units, charge(6, 6, alongside="axes")), "spears") == (19.5, 16.5, 90)


def test_the_call_that_settles_a_charge_is_the_one_shown():
    def shown(ruling):
        return [call.question for call in ruling.every(events.Called) if call.decisive]

    assert shown(rule([spears(), orcs()], charge(3, 3))) == ["reaches"]
    assert shown(rule([spears(), orcs(y=29)], charge())) == ["in-range"]


@pytest.mark.parametrize("way", [1, -1])
def test_a_narrow_charger_goes_for_the_small_bases_beside_a_wide_one(way):
    """Square on to the first small base it touches three, and square on to the wide one two."""
    ogre = lone("ogre", 24 - 1.5 * way, 17.5, 270, base='3x1"', unit="orcs")
    units = [spears(count=1, files=1), orcs(24 + 1.5 * way, 17.5, count=3, files=3)]
    assert centre(rule(units, charge(3, 3), models=[ogre]), "spears") == (24 + way / 2, 16.5, 90)


@pytest.mark.parametrize("way", [1, -1])
def test_a_charger_brings_its_small_bases_against_a_narrow_target(way):
    ogre = hero(24 - 1.5 * way, 10, base='3x1"')
    units = [spears(at=[24 + 1.5 * way, 10], count=3, files=3), orcs(y=17.5, count=1, files=1)]
    assert place(rule(units, charge(3, 3), models=[ogre]), "hero") == (24 - 2 * way, 16.5, 90)


def test_a_charge_may_be_declared_on_a_unit_of_which_one_model_is_seen_by_one_file():
    wood = box("wood", "obscuring", 10, 12, 26, 16)
    assert centre(rule([spears(), orcs()], charge(3, 3), terrain=[wood]), "spears") == (24, 16, 90)


def test_a_given_path_is_judged_where_it_ends_after_its_wheel():
    units = [spears(count=9, files=9, at=[22, 10]), block("axes", 30, 10, 90, side="red"), orcs()]
    action = charge(path=[{"forward": 1}, {"wheel": -10}], alongside="axes")
    assert "no room for axes" in refusals(rule(units, action))[1]


def test_wide_skirmishers_close_up_until_their_bases_touch():
    loose = spears(count=3, files=3, gap=0.5, base='2x1"', abilities=["Skirmishers"])
    models = rule([loose, orcs(y=23)], charge(1, 1)).state.models
    gaps = [math.dist(models["spears-2"].at, models[f"spears-{n}"].at) for n in (1, 3)]
    assert gaps == pytest.approx([2, 2])


@pytest.mark.parametrize("fields", [{"offset": 0}, {"path": []}])
def test_a_charge_that_is_told_where_to_go_gets_no_blocked_path(fields):
    units = [spears(at=[31, 14.5], count=12, files=12), orcs(), GOBS]
    assert list(refusals(rule(units, charge(**fields)))) == [1]


def test_two_chargers_share_a_front_so_that_the_most_models_fight():
    """Side by side on a front of four, each has two bases against it and one at a corner."""
    ours = {"count": 4, "files": 4}
    units = [
        spears(at=[20, 10], **ours),
        block("axes", 28, 10, 90, side="red", **ours),
        orcs(count=8, files=4),
    ]
    ruling = rule(units, charge(6, 6, alongside="axes"), charge(6, 6, by="axes"))
    assert len(having(ruling, "fighting", "spears")) + len(having(ruling, "fighting", "axes")) == 6
    assert having(ruling, "fighting", "orcs") == set(range(1, 9))


def test_exactly_two_enemies_let_a_rock_share_the_blame():
    """The rock leaves no room to wheel into the flank, even with both enemies gone."""
    table = {"terrain": [low("rock", "impassable", 5, 21.5, 45, 22)]}
    table["models"] = [lone("it", 27.1, 18)]
    ruling = line_abreast(GOBS | {"at": [33, 18.5]}, dice=(1, 1), **table)
    assert "blocked-path" in ruling.rules
