"""The gunner is at (10, 24) and the target at (24, 24). Bases are 1" across."""

import pytest

from basecontact.rules import events

from support.play import box, calls, hits, model, needed, play, problem, refusals, removed

HARMLESS = {"wound": "always 1"}
ON_TARGET = {"scatter": "hit"}


def trooper(name, x, y=24, side="blue", **rest):
    return {"id": name, "side": side, "at": [x, y], "base": '1"', **rest}


def gunner(name="gunner", y=24, **weapon):
    profile = {"id": "gun", "range": 36, "S": 5, "AP": 4, "type": 'Heavy 1, Blast (3")'} | weapon
    return trooper(name, 10, y, side="red", weapons=[profile], unit="battery")


def fire(*others, dice=None, weapon=(), target=(), action=(), **rest):
    models = [gunner(**dict(weapon)), trooper("target", 24) | dict(target), *others]
    shot = {"do": "shoot", "by": "gunner", "with": "gun", "target": "target", "dice": dice or {}}
    return play("horus-heresy", models, shot | dict(action), **rest)


@pytest.mark.parametrize(
    ("keyword", "diameter"),
    [
        ("Blast", 3),
        ('Large Blast (5")', 5),
        ('Large (5") Blast', 5),
        ("massive blast", 7),
        ("Apocalyptic Blast (10\u201d)", 10),
    ],
)
def test_the_four_sizes_are_diameters(keyword, diameter):
    reach = diameter / 2 + 0.5
    others = trooper("in", 24 + reach - 0.01), trooper("tangent", 24, 24 + reach)
    ruling = fire(*others, dice=ON_TARGET | HARMLESS, weapon={"type": f"Heavy 1, {keyword}"})
    assert hits(ruling) == {"target": [5], "in": [5]}
    assert calls(ruling, "covered")["in"].margin == pytest.approx(0.01)
    assert calls(ruling, "covered")["in"].close


@pytest.mark.parametrize(("rolled", "drift"), [(2, 0), (4, 0), (5, 1), (12, 8)])
def test_an_arrow_moves_it_by_the_roll_less_skill(rolled, drift):
    ruling = fire(dice={"scatter": "north", "scatter-distance": rolled} | HARMLESS)
    assert [moved.template.at for moved in ruling.every(events.MarkerMoved)] == (
        [(24, 24 + drift)] if drift else []
    )


@pytest.mark.parametrize(("height", "struck"), [(25, {"target": [5]}), (24.99, {})])
def test_a_hole_off_the_table_loses_the_shot(height, struck):
    dice = {"scatter": "north", "scatter-distance": 5} | HARMLESS
    assert hits(fire(dice=dice, table={"height": height})) == struck


@pytest.mark.parametrize(
    ("situation", "reason"),
    [
        ({"action": {"aim": [24.38, 24]}}, "wholly on"),
        ({"action": {"aim": [24.3, 24]}, "readings": {"aim-point": "centre"}}, "centred"),
        ({"weapon": {"range": 13.49}}, "beyond the range"),
        ({"weapon": {"range": "14-48"}}, "minimum range"),
        ({"target": {"side": "red"}}, "not an enemy"),
        ({"target": {"at": [11.9, 24]}}, "covers gunner"),
        ({"action": {"visible": False}}, "cannot see"),
        ({"terrain": [box("ruin", "impassable", 15, 23, 16, 25)]}, "cannot see"),
    ],
)
def test_illegal_aims_are_refused(situation, reason):
    ruling = fire(**situation)
    assert reason in refusals(ruling)[1]
    assert ruling.every(events.Refused)[0].rule == "blast"


@pytest.mark.parametrize(
    "situation",
    [
        {"action": {"aim": [24.375, 24]}},
        {"weapon": {"range": 13.5}},
        {"terrain": [box("wall", "wall", 15, 23, 16, 25)]},
        {"terrain": [box("ruin", "impassable", 15, 23, 16, 25)], "action": {"visible": True}},
    ],
)
def test_aims_that_are_just_legal(situation):
    assert hits(fire(dice=ON_TARGET | HARMLESS, **situation)) == {"target": [5]}


def test_a_friend_may_be_scattered_onto_but_not_aimed_over():
    assert "covers friend" in refusals(fire(trooper("friend", 25.99, side="red")))[1]
    dice = {"scatter": "east", "scatter-distance": 7} | HARMLESS
    assert hits(fire(trooper("friend", 26, side="red"), dice=dice)) == {"friend": [5]}


@pytest.mark.parametrize(
    ("toughness", "needs"),
    [(2, "2+"), (3, "2+"), (4, "3+"), (5, "4+"), (6, "5+"), (7, "6+"), (8, "6+"), (9, None)],
)
def test_the_wound_chart_for_strength_five(toughness, needs):
    ruling = fire(dice=ON_TARGET | HARMLESS, target={"stats": {"T": toughness}})
    assert needed(ruling, "wound") == ([needs] if needs else [])


@pytest.mark.parametrize(("others", "needs"), [([6], "5+"), ([4, 6], "3+")])
def test_a_mixed_unit_uses_its_majority_toughness(others, needs):
    mates = [
        trooper(f"m{n}", 30 + 2 * n, unit="squad", stats={"T": t}) for n, t in enumerate(others)
    ]
    ruling = fire(*mates, dice=ON_TARGET | HARMLESS, target={"unit": "squad"})
    assert needed(ruling, "wound") == [needs]


@pytest.mark.parametrize(
    ("armour", "piercing", "save", "dies"),
    [
        ("3+", 4, 3, False),
        ("3+", 4, 2, True),
        ("4+", 4, None, True),
        ("6+", "-", 6, False),
        ("-", "-", None, True),
    ],
)
def test_armour_saves(armour, piercing, save, dies):
    dice = ON_TARGET | {"wound": 6} | ({"save": save} if save else {})
    ruling = fire(dice=dice, weapon={"AP": piercing}, target={"stats": {"Save": armour}})
    assert model(ruling, "target").removed == dies


@pytest.mark.parametrize(("strength", "health"), [(7, 2), (8, 0)])
def test_twice_toughness_is_instant_death(strength, health):
    weapon, target = {"S": strength, "AP": 1}, {"stats": {"W": 3}}
    ruling = fire(dice=ON_TARGET | {"wound": 6}, weapon=weapon, target=target)
    assert model(ruling, "target").health == health


def squad(*others, choices=None, **first):
    """Two hits and two unsaveable wounds on a unit that has a third model far from the marker."""
    near = trooper("near", 25.5, unit="squad", stats=first.get("stats", {}))
    action = {"choices": choices} if choices else {}
    dice, target = ON_TARGET | {"wound": [6, 6]}, {"unit": "squad", **first}
    return fire(near, *others, dice=dice, weapon={"AP": 1}, target=target, action=action)


def test_unscripted_wounds_go_to_those_nearest_the_centre():
    ruling = squad(trooper("far", 40, unit="squad"))
    assert removed(ruling) == {"target", "near"}
    assert [chose.scripted for chose in ruling.every(events.Chose)] == [False, False]


def test_the_defender_may_pick_a_model_that_was_not_covered():
    ruling = squad(trooper("far", 40, unit="squad"), choices={"allocate": ["far", "near"]})
    assert removed(ruling) == {"far", "near"}


def test_one_model_takes_wounds_until_it_is_dead():
    ruling = squad(stats={"W": 3})
    assert [model(ruling, name).health for name in ("target", "near")] == [1, 3]


@pytest.mark.parametrize(
    ("kind", "lost"),
    [("Infantry", {"hurt", "target"}), ("Infantry (Character)", {"target", "near"})],
)
def test_a_wounded_model_goes_first_unless_it_is_a_character(kind, lost):
    hurt = trooper("hurt", 40, unit="squad", stats={"W": 2, "type": kind}, health=1)
    assert removed(squad(hurt)) == lost


@pytest.mark.parametrize("distances", [[3, 12, 3], [3, 12], [12], 12])
def test_each_shot_scatters_and_a_hit_needs_no_distance(distances):
    dice = {"scatter": ["hit", "north", "hit"], "scatter-distance": distances, "wound": "always 6"}
    ruling = fire(trooper("other", 24, 32), dice=dice, weapon={"type": "Heavy 3, Blast", "AP": 1})
    assert hits(ruling) == {"target": [5, 5], "other": [5]}


def test_a_unit_fires_with_all_who_can():
    second, short = gunner("second", 26), gunner("short", 22, range=6)
    ruling = fire(
        second, short, dice={"scatter": ["hit", "hit"]} | HARMLESS, action={"by": "battery"}
    )
    assert hits(ruling) == {"target": [5, 5]}
    assert any("short holds its fire" in step.said.caption for step in ruling.steps)


def test_what_is_not_built_is_named_in_the_ruling():
    tank = fire(dice=ON_TARGET, target={"stats": {"type": "Vehicle", "HP": 3}})
    assert "armour penetration is not built" in tank.warnings[0]
    assert "not resolved" in tank.outcome
    walled = fire(
        dice=ON_TARGET | {"wound": 6, "save": 6}, terrain=[box("wall", "wall", 22, 20, 23, 28)]
    )
    assert "cover save" in walled.warnings[0]


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ("Heavy 1, Blast, Pinning", "no ability 'Pinning'"),
        ("Heavy 1, Blast, Rending (6+)", "no ability 'Rending'"),
        ("Heavy 1", "roll to hit, which is not built yet"),
        ('Heavy 1, Large Blast (7")', 'is 5", not 7"'),
        ("Heavy 1, Blast, Large Blast", "twice"),
    ],
)
def test_weapons_that_cannot_be_fired_are_errors(keywords, message):
    shot = {"do": "shoot", "by": "gunner", "with": "gun", "target": "target"}
    models = [gunner(type=keywords), trooper("target", 24)]
    assert message in problem({"game": "horus-heresy", "models": models, "actions": [shot]}).message


def test_a_refusal_says_when_another_aim_might_do():
    assert "No aim is given" in refusals(fire(weapon={"range": 13.4}))[1]
    assert "No aim" not in refusals(fire(weapon={"range": 13.4}, action={"aim": [24, 24]}))[1]
