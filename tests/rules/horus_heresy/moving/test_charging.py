import math
from itertools import combinations

import pytest

import basecontact
from basecontact.rules.log import events

from support.horus_heresy import TANK, chosen, end, move, run, shot, status, trooper
from support.play import box, calls, model, needed, play, problem, refusals, removed

CHARGER = trooper("a", 20, side="red", unit="squad")
CRATER = {"id": "crater", "kind": "difficult", "circle": {"at": [23.75, 24], "radius": 1.68}}
MARSH = box("marsh", "difficult", 22, 0, 23, 48)


def charge(roll=None, dice=(), **action):
    rolls = ({"charge": roll} if roll else {}) | dict(dice)
    return {"do": "charge", "by": "a", "target": "foe", "dice": rolls, **action}


def go(*actions, gap=6.5, others=(), card=(), foe=(), **rest):
    models = [CHARGER | dict(card), trooper("foe", 21 + gap) | dict(foe), *others]
    return play("horus-heresy", models, *actions, **rest)


def arrives(ruling):
    return "in-combat" in status(ruling, "foe")


def at(ruling, name="a"):
    return pytest.approx(tuple(model(ruling, name).at), abs=1e-5)


def gone(ruling):
    return next(moved.distance for moved in ruling.every(events.Moved))


def mate(name, x, y=24, **rest):
    return trooper(name, x, y, "red", unit="squad", **rest)


@pytest.mark.parametrize(
    ("card", "distance"),
    [
        ({"stats": {"Move": 4}}, 6),
        ({}, 7),
        ({"stats": {"Move": 8}}, 8),
        ({"stats": {"Move": 12}}, 9),
        ({"stats": {"Move": 13}}, 10),
        ({"abilities": "Fleet (2)"}, 9),
        ({"stats": {"Move": 16}, "abilities": "Fleet (3)"}, 12),
    ],
)
def test_how_far_a_roll_of_seven_goes(card, distance):
    assert arrives(go(charge(7), gap=distance, card=card))
    beyond = charge(7) if distance < 12 else charge()
    assert not arrives(go(beyond, gap=distance + 0.01, card=card))


def test_the_modifiers_can_be_replaced():
    assert arrives(go(charge(5), assume={"charge-modifiers": {7: 2}}))


@pytest.mark.parametrize(("roll", "gap", "x"), [(5, 6.5, 23), (6, 6.5, 23), (2, 2.5, 21)])
def test_a_surge_is_half_the_roll_rounded_up(roll, gap, x):
    assert at(go(charge(roll), gap=gap)) == (x, 24)


def test_a_surge_halts_an_inch_from_the_enemy():
    assert at(go(charge(3), gap=2.5, terrain=[MARSH])) == (21.5, 24)


@pytest.mark.parametrize(("option", "x"), [("dice", 22), ("modified", 23)])
def test_what_a_surge_is_half_of(option, x):
    ruling = go(charge(4), card={"stats": {"Move": 8}}, readings={"surge-distance": option})
    assert at(ruling) == (x, 24)


def test_the_way_round_is_two_tangents_and_an_arc():
    ruling = go(charge(8), terrain=[CRATER])
    tangent, arc = math.sqrt(3.75**2 - 2.18**2), 2.18 * (math.pi - 2 * math.acos(2.18 / 3.75))
    assert gone(ruling) == pytest.approx(2 * tangent + arc - 1)
    assert not any(call.close for call in ruling.every(events.Called))


@pytest.mark.parametrize(("roll", "does"), [(8, False), (9, True)])
def test_going_through_costs_two_inches(roll, does):
    assert arrives(go(charge(roll, choices={"route": "through"}), terrain=[CRATER])) == does
    assert arrives(go(charge(roll), terrain=[MARSH])) == does


def test_a_model_that_starts_in_difficult_terrain_slows_its_unit():
    mud, others = box("mud", "difficult", 17, 23, 18, 25), [mate("b", 18)]
    assert not arrives(go(charge(8), others=others, terrain=[mud]))


@pytest.mark.parametrize(("option", "does"), [("path", False), ("gap", True)])
def test_what_the_roll_is_compared_with(option, does):
    pit = CRATER | {"kind": "impassable", "height": 0.1}
    assert arrives(go(charge(7), terrain=[pit], readings={"charge-measure": option})) == does


def test_cavalry_is_not_slowed_and_may_die_on_the_way():
    rider, dice = {"stats": {"type": "Cavalry"}}, {"dangerous-terrain": 1}
    ruling = go(charge(7, dice), card=rider, terrain=[MARSH])
    assert (gone(ruling), removed(ruling), arrives(ruling)) == (pytest.approx(6.5), {"a"}, False)


@pytest.mark.parametrize(("roll", "does"), [(7, False), (8, True)])
def test_a_foe_behind_a_barricade_is_reached_by_touching_the_wall(roll, does):
    ruling = go(charge(roll), terrain=[box("wall", "wall", 26.5, 0, 27, 48)])
    assert (arrives(ruling), at(ruling)) == (does, (26 if does else 24, 24))


def test_the_model_with_the_shortest_way_goes_first():
    pit, others = CRATER | {"kind": "impassable", "height": 0.1}, [mate("b", 21, 28)]
    ruling = go(
        charge(7), others=others, terrain=[pit | {"circle": {"at": [23, 23.5], "radius": 1.5}}]
    )
    first = next(iter(ruling.every(events.Moved)))
    assert (first.model, first.distance) == ("b", pytest.approx(math.hypot(6.5, 4) - 1))


def test_a_follower_prefers_an_untouched_enemy():
    others = [mate("b", 18.5), trooper("far", 27.5, 26.5, unit="guard")]
    ruling = go(charge(9), others=others, foe={"unit": "guard"})
    assert math.dist(model(ruling, "b").at, (27.5, 26.5)) == pytest.approx(1)


def test_a_follower_that_cannot_touch_goes_as_near_as_it_can():
    assert at(go(charge(7), others=[mate("b", 17.5)]), "b") == (24.5, 24)


@pytest.mark.parametrize(("option", "is_straight"), [("passes", True), ("blocks", False)])
def test_whether_a_unit_is_in_its_own_way(option, is_straight):
    others = [mate("c", 17.9, stats={"I": 0}), mate("d", 16.9, stats={"I": 2})]
    action = {"do": "pile-in", "model": "squad"}
    ruling = go(action, gap=0, others=others, readings={"own-unit": option})
    assert (model(ruling, "d").at[1] == pytest.approx(24)) == is_straight


@pytest.mark.parametrize(
    "base", ["oval 75x42mm", '1x2"', {"hull": [[1, 0], [-1, 1], [0, 0], [-1, -1]]}]
)
def test_a_base_of_any_shape_charges(base):
    ruling = go(charge(12), {"do": "measure", "from": "a", "to": "foe"}, card={"base": base},
                others=[trooper("friend", 24, 24.3, "red")])  # fmt: skip
    assert arrives(ruling)
    assert next(iter(ruling.every(events.Measured))).gap == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize(
    ("situation", "why"),
    [
        ({"card": {"status": "pinned"}}, "pinned"),
        ({"card": {"status": "in-combat"}}, "in combat"),
        ({"card": TANK}, "Vehicle"),
        ({"foe": {"side": "red"}}, "not an enemy"),
        ({"gap": 11.01, "card": {"stats": {"Move": 4}}}, "beyond the range"),
        ({"terrain": [box("ruin", "impassable", 23, 20, 24, 28)]}, "cannot see"),
        ({"foe": {"elevation": 2}}, "between levels"),
    ],
)
def test_a_charge_that_cannot_be_declared(situation, why):
    assert why in refusals(go(charge(), **situation))[1]


def test_no_charge_after_a_run_and_no_move_after_a_charge():
    assert "ran" in refusals(go(move(21, model="a", run=True), charge()))[2]
    assert list(refusals(go(charge(2), charge(), move(19, model="a")))) == [2, 3]


@pytest.mark.parametrize(
    ("kind", "abilities", "may"),
    [
        ("Assault 1", [], True),
        ("Heavy 1", [], False),
        ("Ordnance 1", [], False),
        ("Rapid Fire", [], False),
        ("Heavy 1", ["Relentless"], True),
    ],
)
def test_charging_after_shooting(kind, abilities, may):
    action = charge(2 * may, by="gunner", target="target")
    firer = {"abilities": abilities, "at": [15, 24]}
    ruling = run(shot({"to-hit": "always 1"}), action, weapon={"type": kind}, firer=firer)
    assert bool(refusals(ruling)) != may


@pytest.mark.parametrize(("terrain", "ways"), [([], 21), ([CRATER], 15), ([MARSH], 10)])
def test_the_odds_of_arriving_are_exact(terrain, ways):
    models = [CHARGER, trooper("foe", 27.5)]
    scenario = {"game": "horus-heresy", "models": models, "terrain": terrain, "actions": [charge()]}
    odds = basecontact.odds(scenario)
    assert odds.exact
    assert odds.outcomes[1]["squad's charge arrives"] == pytest.approx(ways / 36)


@pytest.mark.parametrize(
    ("kind", "gap", "fights"),
    [("Infantry", 2, True), ("Infantry", 2.01, False), ("Infantry (Skirmish)", 3, True)],
)
def test_who_is_engaged(kind, gap, fights):
    stats = {"stats": {"type": kind}}
    action = {"do": "engaged", "model": "squad"}
    ruling = go(action, gap=0, card=stats, others=[mate("b", 19 - gap, **stats)])
    assert (status(ruling, "a"), bool(status(ruling, "b"))) == ({"engaged"}, fights)


@pytest.mark.parametrize(("option", "x"), [("initiative", 18), ("three", 17)])
def test_how_far_a_pile_in_goes(option, x):
    action, readings = {"do": "pile-in", "model": "squad"}, {"pile-in-distance": option}
    ruling = go(action, gap=0, others=[mate("b", 14)], readings=readings)
    assert (at(ruling), at(ruling, "b")) == ((20, 24), (x, 24))


@pytest.mark.parametrize(("gap", "goes_on"), [(4, True), (4.01, False)])
def test_a_final_pile_in_with_no_contact_ends_the_combat(gap, goes_on):
    locked, action = {"status": "in-combat"}, {"do": "pile-in", "model": "a", "final": True}
    assert arrives(go(action, gap=gap, card=locked, foe=locked)) == goes_on


def test_only_a_unit_in_combat_piles_in():
    assert "not in combat" in refusals(go({"do": "pile-in", "model": "a"}))[1]


def fall_back(roll):
    return {"do": "fall-back", "model": "a", "edge": "west", "dice": {"fall-back": roll}}


def test_falling_back_leaves_the_combat_and_is_not_slowed():
    locked, mud = {"status": "in-combat"}, box("mud", "difficult", 15, 0, 16, 48)
    ruling = go(fall_back(7), gap=0, card=locked, foe=locked, terrain=[mud])
    assert (at(ruling), status(ruling, "a"), arrives(ruling)) == ((13, 24), {"falling-back"}, False)


def test_cavalry_falls_back_on_three_dice():
    ruling = go(fall_back(18), card={"stats": {"type": "Cavalry"}})
    assert (at(ruling), [roll.die for roll in ruling.every(events.Rolled)]) == ((2, 24), ["3D6"])


@pytest.mark.parametrize(("x", "is_lost"), [(7.5, True), (7.51, False)])
def test_a_unit_that_touches_its_edge_is_destroyed(x, is_lost):
    ruling = go(fall_back(7), card={"at": [x, 24]}, others=[mate("b", x + 2)])
    assert removed(ruling) == ({"a", "b"} if is_lost else set())


@pytest.mark.parametrize(("option", "lost"), [("unit", {"a", "b"}), ("model", {"a"})])
def test_a_model_in_a_dead_end_is_trapped(option, lost):
    corners = [[18, 22], [22, 22], [22, 23], [19, 23], [19, 25], [22, 25], [22, 26], [18, 26]]
    alley = {"id": "alley", "kind": "impassable", "polygon": corners}
    others, readings = [mate("b", 20, 26.6)], {"trapped": option}
    assert removed(go(fall_back(7), others=others, terrain=[alley], readings=readings)) == lost


def test_a_vehicle_may_drive_out_of_a_combat_which_frees_both():
    away = {"do": "move", "model": "foe", "to": [33, 24]}
    ruling = go(
        charge(12), {"do": "end-player-turn"}, away, foe=TANK | {"id": "foe", "at": [28, 24]}
    )
    assert not refusals(ruling)
    assert at(ruling, "foe") == (33, 24)
    assert not status(ruling, "a") and not status(ruling, "foe")


@pytest.mark.parametrize(("between", "lost"), [([], 1), ([{"do": "end-player-turn"}], 0)])
def test_a_light_model_has_no_cover_in_the_turn_in_which_it_runs(between, lost):
    gun = {"id": "gun", "range": 48, "S": 9, "AP": 2, "type": "Heavy 1"}
    dash = {"do": "move", "model": "a", "to": [12, 24], "run": True}
    fire = {"do": "shoot", "by": "foe", "target": "a"}
    fire |= {"dice": {"to-hit": 6, "wound": 6, "save": "always 6"}}
    cards = {"card": {"stats": {"type": "Infantry (Light)"}}, "foe": {"weapons": [gun]}}
    ruling = go(dash, *between, fire, terrain=[box("wood", "cover", 10, 22, 14, 26)], **cards)
    assert len(removed(ruling)) == lost


@pytest.mark.parametrize(
    ("move", "bonus"),
    [(1, -1), (0.5, -1), (4.9, -1), (5, 0), (7.9, 0), (10.9, 1), (11, 2), (12.9, 2)],
)
def test_the_modifier_goes_by_the_slowest_charger(move, bonus):
    ruling = go(
        charge(7),
        others=[mate("b", 18.5, stats={"Move": move})],
        card={"stats": {"Move": 13}},
        gap=5,
    )
    assert calls(ruling, "arrives")["a"].margin == pytest.approx(2 + bonus)


@pytest.mark.parametrize(("modifiers", "distance"), [({7: 12}, 12), ({7: -12}, 0)])
def test_a_charge_is_between_nothing_and_twelve_inches(modifiers, distance):
    ruling = go(charge(), gap=13, assume={"charge-modifiers": modifiers})
    assert calls(ruling, "in-range")["foe"].margin == pytest.approx(13 - distance)


@pytest.mark.parametrize("bonus", [13, -13])
def test_a_modifier_is_at_most_twelve(bonus):
    assert problem({"game": "horus-heresy", "assume": {"charge-modifiers": {7: bonus}}})


@pytest.mark.parametrize(
    ("kind", "wall_at", "tests"),
    [
        ("Cavalry", 23, 1),
        ("Cavalry", 26.5, 1),
        ("Cavalry (Antigrav)", 26.5, 0),
        ("Infantry (Antigrav)", 26.5, 0),
    ],
)
def test_a_barricade_does_not_slow_those_whom_difficult_terrain_would_not(kind, wall_at, tests):
    wall, dice = (
        box("wall", "wall", wall_at, 0, wall_at + 0.5, 48),
        {"dangerous-terrain": "always 6"},
    )
    ruling = go(charge(7, dice), card={"stats": {"type": kind}}, terrain=[wall])
    assert (arrives(ruling), len(needed(ruling, "dangerous-terrain"))) == (True, tests)


def test_cavalry_does_not_test_for_a_barricade_that_it_leaves_behind():
    walls = [box("behind", "wall", 19, 0, 19.5, 48), box("ahead", "wall", 23, 0, 23.5, 48)]
    ruling = go(
        charge(7, {"dangerous-terrain": [6]}), card={"stats": {"type": "Cavalry"}}, terrain=walls
    )
    assert arrives(ruling)


@pytest.mark.parametrize(
    ("wall", "gap", "fights"),
    [
        ({}, 2, True),
        ({}, 2.01, False),
        ({"height": 1.4}, 2, True),
        ({"height": 1.5}, 2, False),
        ({"height": 1, "elevation": 2}, 2, False),
        ({"kind": ["wall", "impassable"]}, 2, False),
        ({"kind": "cover"}, 2, False),
    ],
)
def test_which_walls_are_fought_over(wall, gap, fights):
    piece = box("wall", "wall", 20.5, 20, 20.5 + gap, 28) | wall
    ruling = go({"do": "engaged", "model": "a"}, gap=gap, terrain=[piece])
    assert bool(status(ruling, "a")) == fights


def test_both_must_touch_the_wall():
    wall = box("wall", "wall", 20.5, 20, 21, 28)
    assert not status(go({"do": "engaged", "model": "a"}, gap=0.6, terrain=[wall]), "a")


def test_a_friend_in_contact_is_nobody_to_fight():
    assert not status(go({"do": "engaged", "model": "a"}, gap=0, foe={"side": "red"}), "a")


def test_the_link_to_a_model_in_contact_does_not_chain_and_ends_with_the_phase():
    action, others = {"do": "engaged", "model": "squad"}, [mate("b", 17.1), mate("c", 14.2)]
    ruling = go(action, gap=0, others=others)
    assert [bool(status(ruling, name)) for name in "abc"] == [True, True, False]
    assert not status(go(action, end("phase"), gap=0, others=others), "a")


def test_the_way_round_is_taken_when_both_arrive():
    ruling = go(charge(9), terrain=[CRATER])
    assert (chosen(ruling, "route"), gone(ruling) > 7.7) == ([("round", False)], True)


def test_a_failed_charge_surges_by_the_way_that_came_nearest():
    """Round is 7.81", and through is 8.5" with its cost. The first tangent is 3.05" long."""
    ruling = go(charge(6), terrain=[CRATER])
    x, y = model(ruling, "a").at
    sine = 2.18 / 3.75
    assert (x - 20, abs(y - 24)) == pytest.approx((3 * math.sqrt(1 - sine**2), 3 * sine), abs=0.01)
    assert 'by 1.81"' in ruling.outcome
    assert at(go(charge(6, choices={"route": "through"}), terrain=[CRATER])) == (23, 24)


@pytest.mark.parametrize(("terrain", "roll"), [([], 7), ([MARSH], 9)])
def test_the_roll_that_is_needed_is_said(terrain, roll):
    said = " ".join(step.said.caption for step in go(charge(2), terrain=terrain).steps)
    assert f"needs a roll of {roll}." in said


def test_with_no_way_at_all_a_charge_fails_and_surges_up_to_what_bars_it():
    moat = box("moat", "impassable", 23, 0, 24, 48, height=0.1)
    ruling = go(
        charge(12),
        terrain=[moat],
        card={"stats": {"Move": 8}},
        readings={"surge-distance": "modified"},
    )
    assert (arrives(ruling), at(ruling)) == (False, (22.5, 24))


def test_a_surge_keeps_the_unit_in_coherency():
    """The leader is held 1" from the foe, and the other goes its full 2" towards it."""
    ruling = go(charge(3), gap=2.5, terrain=[MARSH], others=[mate("b", 17)])
    assert (at(ruling), at(ruling, "b")) == ((21.5, 24), (19, 24))


@pytest.mark.parametrize(
    ("situation", "why"),
    [
        ({"card": {"stats": {"Move": 0}}}, "no Move"),
        ({"card": {"status": "falling-back"}}, "falling back"),
        ({"gap": 0}, "already in contact"),
        ({"foe": {"side": None}}, "no `side`"),
        ({"others": [mate("b", 18, elevation=2)]}, 'b stands 2" above a'),
        ({"card": {"elevation": 2}}, 'foe stands 2" below a'),
    ],
)
def test_other_charges_that_cannot_be_declared(situation, why):
    assert why in refusals(go(charge(), **situation))[1]


def test_no_charge_crosses_the_gap_between_two_roofs():
    roofs = [box(f"roof-{x}", "impassable", x, 22, x + 3, 26, height=3) for x in (19, 26)]
    ruling = go(charge(), card={"elevation": 3}, foe={"elevation": 3}, terrain=roofs)
    assert "no way to foe on its floor" in refusals(ruling)[1]


def test_a_charge_goes_to_those_of_the_target_that_are_on_its_level():
    low = trooper("low", 28.5, 24, unit="guard")
    ruling = go(charge(8), gap=3, foe={"unit": "guard", "elevation": 3}, others=[low])
    assert at(ruling) == (27.5, 24)


def test_one_charger_that_sees_one_of_the_target_is_enough():
    screen = box("screen", "obscuring", 23, 23, 24, 25)
    assert refusals(go(charge(), terrain=[screen]))
    assert arrives(go(charge(7), terrain=[screen], others=[mate("b", 20, 27)]))


def test_a_charger_ends_clear_of_an_enemy_that_it_did_not_charge():
    """The straight way would end touching both."""
    ruling = go(charge(8), others=[trooper("bystander", 26.5, 25)])
    assert math.dist(model(ruling, "a").at, (26.5, 25)) == pytest.approx(1.05)
    assert (arrives(ruling), status(ruling, "bystander")) == (True, set())


def test_a_follower_touches_an_enemy_that_is_taken_if_there_is_no_other():
    ruling = go(charge(9), others=[mate("b", 19, 25)])
    assert math.dist(model(ruling, "b").at, (27.5, 24)) == pytest.approx(1)
    assert status(ruling, "b") == {"in-combat"}


def test_a_follower_does_not_leave_coherency_to_reach_an_untouched_enemy():
    """The far one could be touched only from 4.5" off the leader's centre, or more."""
    others = [mate("b", 19, 27), trooper("far", 26.5, 29.5, unit="guard")]
    ruling = go(charge(9), others=others, foe={"unit": "guard"})
    assert math.dist(model(ruling, "b").at, (27.5, 24)) == pytest.approx(1)


def test_a_follower_is_slowed_with_its_leader():
    assert at(go(charge(9), others=[mate("b", 17.5)], terrain=[MARSH]), "b") == (24.5, 24)


def test_a_combat_goes_on_if_any_charger_is_left_in_contact():
    mines, dice = box("mines", "dangerous", 22, 0, 23, 48), {"dangerous-terrain": [1, 6]}
    ruling = go(charge(9, dice), others=[mate("b", 19, 25)], terrain=[mines])
    assert (removed(ruling), status(ruling, "b"), arrives(ruling)) == ({"a"}, {"in-combat"}, True)


def test_a_surge_tests_for_dangerous_terrain():
    mines = box("mines", "dangerous", 21, 0, 22, 48)
    assert removed(go(charge(3, {"dangerous-terrain": 1}), terrain=[mines])) == {"a"}


def test_the_chances_of_a_charge_sum_to_one():
    scenario = {
        "game": "horus-heresy",
        "models": [CHARGER, trooper("foe", 27.5)],
        "actions": [charge()],
    }
    assert basecontact.odds(scenario).outcomes[1]["squad's charge fails"] == pytest.approx(15 / 36)


LOCKED = {"status": "in-combat"}


def pile_in(model="squad", **action):
    return {"do": "pile-in", "model": model, **action}


def test_a_pile_in_that_is_not_final_leaves_the_combat_on():
    ruling = go(pile_in(), gap=5, card=LOCKED, foe=LOCKED)
    assert (at(ruling), status(ruling, "a"), arrives(ruling)) == ((24, 24), {"in-combat"}, True)


def test_only_the_model_that_is_named_piles_in():
    ruling = go(pile_in("c"), gap=0, others=[mate("b", 20, 27), mate("c", 21, 20)])
    assert (at(ruling, "b"), at(ruling, "c")) == ((20, 27), (21, 23))
    assert status(ruling, "c") == {"engaged"}


def test_a_pile_in_goes_to_the_nearest_enemy_that_is_in_combat():
    others = [
        trooper("idle", 17.5),
        trooper("far", 20, 30, **LOCKED),
        trooper("pal", 20, 22, "red", **LOCKED),
    ]
    assert at(go(pile_in(), gap=3, card=LOCKED, foe=LOCKED, others=others)) == (23, 24)


@pytest.mark.parametrize(
    ("situation", "why"),
    [
        ({"card": LOCKED}, "not in combat"),
        ({"foe": LOCKED}, "not in combat"),
        ({"card": LOCKED | TANK, "foe": LOCKED}, "Vehicle"),
        ({"card": LOCKED, "foe": LOCKED | {"elevation": 2}}, "between levels"),
    ],
)
def test_who_cannot_pile_in(situation, why):
    assert why in refusals(go(pile_in(), **situation))[1]


def test_a_pile_in_goes_up_to_a_barricade_and_tests_for_dangerous_terrain():
    terrain = [box("wall", "wall", 23, 0, 23.5, 48), box("mines", "dangerous", 21, 0, 22, 48)]
    action = pile_in(dice={"dangerous-terrain": 6})
    ruling = go(action, gap=3, card=LOCKED, foe=LOCKED, terrain=terrain)
    assert (at(ruling), status(ruling, "a")) == ((22.5, 24), {"in-combat", "engaged"})


@pytest.mark.parametrize(
    ("edge", "place"), [("east", (27, 24)), ("north", (20, 31)), ("south", (20, 17))]
)
def test_falling_back_goes_to_the_edge_that_is_named(edge, place):
    assert at(go(fall_back(7) | {"edge": edge}, foe={"at": [5, 5]})) == place


@pytest.mark.parametrize(
    ("situation", "why"),
    [({"card": TANK}, "Vehicle"), ({"card": {"elevation": 2}}, "between levels")],
)
def test_who_cannot_fall_back(situation, why):
    assert why in refusals(go(fall_back(7) | {"dice": {}}, **situation))[1]


def test_a_unit_that_is_only_part_cavalry_falls_back_on_two_dice():
    models = [CHARGER | {"stats": {"type": "Cavalry"}}, mate("b", 18, abilities="Fleet (1)")]
    scenario = {"game": "horus-heresy", "models": models, "actions": [fall_back(13)]}
    assert "2D6 cannot roll" in problem(scenario).message


def test_falling_back_skirts_an_enemy_by_an_inch():
    """It leaves along the tangent to a circle of 2", whose centre is 5" away."""
    x, y = model(go(fall_back(4), foe={"at": [15, 24]}), "a").at
    assert (20 - x, abs(y - 24)) == pytest.approx((4 * math.sqrt(21) / 5, 4 * 2 / 5), abs=0.01)


def test_a_model_that_is_walled_off_from_its_edge_runs_along_the_wall():
    ruling = go(fall_back(7), terrain=[box("cliff", "impassable", 18, 0, 19.5, 48)])
    assert (at(ruling), removed(ruling)) == ((20, 17), set())


def test_a_model_slants_as_little_as_it_must_to_go_the_whole_way():
    """The wall is 5" off, so 7" needs a slant of 44.4°, and ways are tried at every 5°."""
    x, y = model(go(fall_back(7), terrain=[box("cliff", "impassable", 14, 0, 14.5, 48)]), "a").at
    assert (20 - x, abs(y - 24)) == pytest.approx((7 / math.sqrt(2), 7 / math.sqrt(2)))


def test_a_model_that_starts_on_its_edge_is_destroyed():
    assert removed(go(fall_back(2), card={"at": [0.5, 24]})) == {"a"}


def test_falling_back_tests_for_dangerous_terrain():
    action = fall_back(7) | {"dice": {"fall-back": 7, "dangerous-terrain": 1}}
    assert removed(go(action, terrain=[box("mines", "dangerous", 15, 0, 16, 48)])) == {"a"}


def test_an_enemy_that_still_touches_another_unit_stays_in_combat():
    other = trooper("other", 22, side="red", **LOCKED)
    ruling = go(fall_back(7), gap=0, card=LOCKED, foe=LOCKED, others=[other])
    assert (status(ruling, "a"), arrives(ruling)) == ({"falling-back"}, True)


def test_the_chance_of_arriving_is_exact_when_the_tests_for_terrain_are_too_many_to_try():
    models = [CHARGER | {"stats": {"W": 20}}, trooper("foe", 27.5)]
    terrain = [box(f"mines-{n}", "dangerous", 20 + n / 10, 0, 22, 48) for n in range(14)]
    scenario = {"game": "horus-heresy", "models": models, "terrain": terrain, "actions": [charge()]}
    odds = basecontact.odds(scenario, precision=0.25, cores=1)
    assert not odds.exact
    assert odds.outcomes[1] == pytest.approx(
        {"squad's charge arrives": 21 / 36, "squad's charge fails": 15 / 36}
    )


def test_a_short_charge_needs_no_minimum():
    assert arrives(go(charge(2), gap=0.5))


def test_terrain_may_leave_a_charge_no_distance_at_all():
    ruling = go(charge(2), gap=2.5, card={"stats": {"Move": 4}}, terrain=[MARSH])
    assert calls(ruling, "arrives")["a"].margin == pytest.approx(2.5)


def test_the_longest_charge_is_measured_between_the_nearest_pair():
    far = [mate("b", 18), trooper("rear", 34, unit="guard")]
    ruling = go(charge(12), gap=11, others=far, foe={"unit": "guard"})
    assert calls(ruling, "in-range")["foe"].margin == pytest.approx(1)


def test_of_two_chargers_the_shorter_way_wins_even_if_it_is_found_first():
    """Both must skirt the pit. The gap of b is shorter than the way of a, but its way is longer."""
    pit = CRATER | {"kind": "impassable", "height": 0.1}
    ruling = go(charge(8), others=[mate("b", 18.9)], terrain=[pit])
    assert list(calls(ruling, "arrives")) == ["a"]


def test_of_two_equal_ways_the_first_models_is_taken():
    ruling = go(charge(8), card={"at": [20, 23]}, others=[mate("b", 20, 25)])
    assert list(calls(ruling, "arrives")) == ["a"]


def test_a_charger_further_from_the_foe_may_be_nearer_to_its_barricade():
    """The foe is 1.5" behind its wall's face. A pit makes the way of a longer than that of b."""
    terrain = [
        box("wall", "wall", 25.5, 0, 27, 48),
        box("pit", "impassable", 22, 23.6, 22.2, 24.4, height=0.1),
    ]
    ruling = go(charge(9), others=[mate("b", 19.95, 25.3)], terrain=terrain)
    assert (list(calls(ruling, "arrives")), gone(ruling)) == (["b"], pytest.approx(5.05))


def test_under_the_gap_reading_difficult_terrain_on_the_straight_line_is_paid_for():
    ruling = go(charge(8), terrain=[CRATER], readings={"charge-measure": "gap"})
    assert calls(ruling, "arrives")["a"].margin == pytest.approx(0.5)
    assert not arrives(ruling)


def test_of_two_ways_that_fail_the_one_through_may_come_nearer():
    """Round the long marsh is over 10", and through it 8.5"."""
    ruling = go(charge(6), terrain=[box("marsh", "difficult", 22, 20, 23, 28)])
    assert (chosen(ruling, "route"), at(ruling)) == ([("through", False)], (23, 24))
    assert 'by 2.5"' in ruling.outcome


def test_a_charge_that_is_a_little_short_says_by_how_much():
    assert 'by 0.5"' in go(charge(6)).outcome


def test_a_charger_touches_what_is_in_its_way_and_keeps_no_inch_from_other_enemies():
    assert gone(go(charge(7), others=[trooper("bystander", 23, 25)])) == pytest.approx(6.5)
    ruling = go(charge(9), others=[trooper("bystander", 24, 25)], terrain=[MARSH])
    assert gone(ruling) == pytest.approx(6.5)


@pytest.mark.parametrize("side", ["red", "blue"])
@pytest.mark.parametrize("terrain", [[], [MARSH]])
def test_a_charger_goes_round_a_model_of_another_unit(side, terrain):
    ruling = go(charge(9), others=[trooper("other", 23.75, side=side)], terrain=terrain)
    tangent, arc = math.sqrt(3.75**2 - 1), 2 * math.asin(1 / 3.75)
    assert gone(ruling) == pytest.approx(2 * tangent + arc - 1)


def test_followers_do_not_end_on_each_other_or_on_a_barricade():
    others = [mate("b", 18.9), mate("c", 17.8)]
    ruling = go(charge(12), others=others, terrain=[box("wall", "wall", 26, 0, 26.2, 48)])
    places = [model(ruling, name).at for name in "abc"]
    assert min(math.dist(*pair) for pair in combinations(places, 2)) > 1 - 1e-5
    assert min(abs(x - 26.1) for x, _ in places) > 0.6 - 1e-5


def test_a_model_that_is_far_behind_surges_into_coherency_rather_than_straight_on():
    """The leader ends at (23, 24). Straight at the foe, b would end 3.3" from its centre."""
    ruling = go(charge(6), others=[mate("b", 20, 28.9)])
    place = model(ruling, "b").at
    assert (math.dist(place, (23, 24)), math.dist(place, (20, 28.9)) <= 3 + 1e-5) == (
        pytest.approx(3),
        True,
    )


def test_a_model_that_cannot_reach_coherency_surges_straight_on():
    assert at(go(charge(6), others=[mate("b", 10)]), "b") == (13, 24)


def test_a_follower_that_cannot_touch_sets_out_round_what_is_in_its_way():
    """It leaves along the tangent to a circle of 1.5", whose centre is 5" away."""
    post = {"id": "post", "kind": "impassable", "circle": {"at": [15, 24], "radius": 1}}
    x, y = model(go(pile_in(), gap=0, others=[mate("b", 10)], terrain=[post]), "b").at
    assert (x - 10, abs(y - 24)) == pytest.approx((4 * math.sqrt(1 - 0.09), 4 * 0.3), abs=0.01)


def test_a_model_is_engaged_by_the_nearest_of_those_in_contact():
    others = [mate("b", 22), mate("c", 24.5)]
    assert status(go({"do": "engaged", "model": "squad"}, gap=0, others=others), "c") == {"engaged"}


def test_models_far_apart_on_one_wall_are_not_in_contact():
    wall = box("wall", "wall", 20.5, 10, 21, 40)
    assert not status(
        go({"do": "engaged", "model": "a"}, foe={"at": [21.5, 26.8]}, terrain=[wall]), "a"
    )


def test_a_vehicle_that_leaves_a_combat_must_get_an_inch_clear():
    slide = {"do": "move", "model": "foe", "to": [22.5, 24.5]}
    ruling = go(slide, card=LOCKED, foe=TANK | LOCKED | {"at": [22.5, 24]})
    assert "must stay" in refusals(ruling)[1]


def test_falling_back_goes_on_round_an_enemy_and_then_straight_for_the_edge():
    round_it = math.sqrt(21) + 2 * math.asin(2 / 5)
    x, y = model(go(fall_back(9), foe={"at": [15, 24]}), "a").at
    assert (x, abs(y - 24)) == pytest.approx((15 - (9 - round_it), 2), abs=0.01)


def test_even_a_step_back_out_of_a_shallow_bay_is_doubling_back():
    corners = [
        [18, 22],
        [19.8, 22],
        [19.8, 23.5],
        [19.5, 23.5],
        [19.5, 24.5],
        [19.8, 24.5],
        [19.8, 26],
        [18, 26],
    ]
    bay = {"id": "bay", "kind": "impassable", "polygon": corners}
    assert removed(go(fall_back(7), terrain=[bay])) == {"a"}


@pytest.mark.parametrize(("bottom", "y"), [(22, 31), (25, 17)])
def test_a_model_that_is_walled_off_runs_whichever_way_is_open(bottom, y):
    walls = [
        box("cliff", "impassable", 18, 0, 19.5, 48),
        box("spur", "impassable", 19.5, bottom, 40, bottom + 1),
    ]
    assert at(go(fall_back(7), terrain=walls)) == (20, y)


def test_the_model_nearest_its_edge_falls_back_first():
    """The other sets out to skirt it where it ends, 9" off."""
    ruling = go(fall_back(7), others=[mate("b", 18)], readings={"own-unit": "blocks"})
    assert (at(ruling, "b"), abs(model(ruling, "a").at[1] - 24)) == ((11, 24), pytest.approx(7 / 9))


def test_a_straggler_falls_back_into_coherency():
    ruling = go(fall_back(7), card={"at": [19, 24]}, others=[mate("b", 20, 27.5)])
    assert (at(ruling), math.dist(model(ruling, "b").at, (12, 24))) == ((12, 24), pytest.approx(3))


def test_a_model_piles_in_to_an_untouched_enemy_before_a_nearer_one():
    others = [mate("b", 21, 21.5), trooper("far", 23, 24, unit="guard")]
    ruling = go(pile_in(), gap=0, foe={"unit": "guard"}, others=others)
    assert math.dist(model(ruling, "b").at, (23, 24)) == pytest.approx(1)


def test_a_model_piles_in_to_keep_coherency_with_those_in_contact_and_not_with_the_rest():
    """The far enemy is in reach, but only in coherency with b, which has yet to move."""
    others = [mate("b", 23, 31), mate("c", 21, 28), trooper("far", 21, 31, unit="guard")]
    assert at(go(pile_in("c"), gap=0, foe={"unit": "guard"}, others=others), "c") == (21, 25)


def test_a_pile_in_takes_the_nearest_place_on_a_barricade_that_is_in_contact():
    wall, card = box("wall", "wall", 23, 0, 23.5, 48), LOCKED | {"at": [20, 27]}
    ruling = go(pile_in(), gap=3, card=card, foe=LOCKED, terrain=[wall])
    assert at(ruling) == (22.5, 24 + math.sqrt(3**2 - 1.5**2))


def test_a_unit_that_touches_nobody_piles_in_to_one_enemy_unit():
    others = [mate("b", 20, 26, **LOCKED), trooper("other", 20, 29.5, **LOCKED)]
    ruling = go(pile_in(), gap=2, card=LOCKED, foe=LOCKED, others=others)
    assert math.dist(model(ruling, "b").at, (23, 24)) == pytest.approx(1)


@pytest.mark.parametrize("roll", [6, 7])
def test_with_no_way_at_all_a_surge_is_still_half_the_distance(roll):
    moat, readings = (
        box("moat", "impassable", 29, 0, 30, 48, height=0.1),
        {"surge-distance": "modified"},
    )
    assert at(
        go(charge(roll), gap=10, terrain=[moat], card={"stats": {"Move": 8}}, readings=readings)
    ) == (24, 24)


@pytest.mark.parametrize(
    ("edge", "cliff", "axis"),
    [
        ("east", (20.5, 0, 22, 48), 1),
        ("west", (18, 0, 19.5, 48), 1),
        ("north", (0, 24.5, 72, 26), 0),
        ("south", (0, 22, 72, 23.5), 0),
    ],
)
def test_running_along_a_wall_is_not_doubling_back_whichever_the_edge(edge, cliff, axis):
    ruling = go(
        fall_back(7) | {"edge": edge},
        foe={"at": [5, 5]},
        terrain=[box("cliff", "impassable", *cliff)],
    )
    gone = [abs(now - start) for now, start in zip(model(ruling, "a").at, (20, 24), strict=True)]
    assert (gone[axis], gone[1 - axis], removed(ruling)) == (
        pytest.approx(7),
        pytest.approx(0),
        set(),
    )


def test_with_no_table_and_no_coordinates_there_is_no_edge_to_fall_back_to():
    ruling = play("horus-heresy", [{"id": "a"}], fall_back(7) | {"dice": {}})
    assert "no edge" in refusals(ruling)[1]


@pytest.mark.parametrize(("half", "sets_out"), [(5.5, True), (7, False)])
def test_a_pile_in_sets_out_on_a_detour_of_up_to_six_inches(half, sets_out):
    """Round the ends of the cliff is under 6" further than the gap, or over 8"."""
    cliff = box("cliff", "impassable", 24.9, 24 - half, 25.1, 24 + half)
    ruling = go(pile_in(), gap=9, card=LOCKED, foe=LOCKED, terrain=[cliff])
    assert (abs(model(ruling, "a").at[1] - 24) > 2) == sets_out
