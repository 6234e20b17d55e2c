import pytest

import basecontact
from basecontact.rules.log import events

from support.horus_heresy import (
    HARMLESS,
    ON_TARGET,
    TANK,
    chosen,
    end,
    fire,
    health,
    position,
    shot,
    status,
    trooper,
)
from support.play import box, hits, needed, refusals, removed

GUN = {"id": "turret", "range": 24, "S": 5, "type": "Heavy 1, Blast"}


def shell(*others, dice, kind="Heavy 1, Blast", strength=8, piercing=4, tank=(), **rest):
    weapon = {"S": strength, "AP": piercing, "type": kind}
    dice = {"scatter": "always hit"} | dice
    return fire(*others, dice=dice, weapon=weapon, target=TANK | dict(tank), **rest)


def penetrate(rolled, *others, dice=(), **rest):
    return shell(*others, dice={"penetration": 6, "vehicle-damage": rolled} | dict(dice), **rest)


# The hull is 2" by 4", so its diagonals lie 26.57 degrees either side of its facing.
@pytest.mark.parametrize(
    ("facing", "armour"),
    [(180, "Front"), (154, "Front"), (153, "Side"), (90, "Side"), (27, "Side"), (26, "Rear")],
)
def test_the_diagonals_divide_the_facings(facing, armour):
    ruling = shell(dice={"penetration": 1}, strength=4, tank={"facing": facing})
    assert f"struck on its {armour};" in ruling.outcome


def test_a_judge_can_overrule_the_facing():
    action, tank = {"calls": {"end-on": True}}, {"facing": 153}
    ruling = shell(dice={"penetration": 1}, tank=tank, action=action)
    assert "its Front" in ruling.outcome
    assert any("is ruled to be in another arc" in step.said.caption for step in ruling.steps)


@pytest.mark.parametrize(
    "kind", ["Barrage, Blast", "Apocalyptic Mega-blast", "Apocalyptic Barrage"]
)
def test_what_falls_from_above_meets_side_armour(kind):
    dice = {"penetration": 3, "strike": "always 1"}
    assert health(shell(dice=dice, kind=f"Heavy 1, {kind}")) == 3


@pytest.mark.parametrize(("die", "left", "tables"), [(4, 4, 0), (5, 3, 0), (6, 3, 1)])
def test_equal_glances_and_more_penetrates(die, left, tables):
    ruling = shell(dice={"penetration": die, "vehicle-damage": "always 1"})
    assert (health(ruling), len(needed(ruling, "vehicle-damage"))) == (left, tables)


@pytest.mark.parametrize(
    ("kind", "dice", "left"),
    [
        ("Ordnance 1, Blast", {"penetration": [2, 5]}, 3),
        ("Ordnance 1, Blast", {"penetration": [4, 4]}, 4),
        ("Destroyer 1, Blast", {"penetration": [2, 1, 3], "destroyer": 3}, 1),
        ("Destroyer 1, Blast", {"penetration": [2, 2, 2]}, 4),
        ("Heavy 1, Blast, Rending (3+)", {"penetration": 3, "rending": 2}, 3),
        ("Heavy 1, Blast, Rending (3+)", {"penetration": 2}, 4),
        ("Heavy 1, Blast, Breaching (3+)", {"penetration": 4}, 4),
        ("Heavy 1, Blast, Brutal (3)", {"penetration": 5}, 3),
        ("Heavy 1, Blast, Sunder", {"penetration": [1, 5]}, 3),
        ("Heavy 1, Blast, Sunder", {"penetration": [5]}, 3),
    ],
)
def test_rules_that_change_penetration(kind, dice, left):
    assert health(shell(dice=dice, kind=kind)) == left


def test_sunder_may_gamble_a_glancing_hit():
    action = {"choices": {"reroll-glancing": True}}
    ruling = shell(dice={"penetration": [5, 1]}, kind="Heavy 1, Blast, Sunder", action=action)
    assert health(ruling) == 4


@pytest.mark.parametrize(
    ("rolled", "piercing", "effect"),
    [
        (3, 3, {"shaken"}),
        (4, 3, {"stunned"}),
        (5, 3, set()),
        (6, 3, {"immobilised"}),
        (3, 2, {"stunned"}),
        (4, 1, {"immobilised"}),
    ],
)
def test_the_damage_table(rolled, piercing, effect):
    ruling = penetrate(rolled, piercing=piercing, tank={"weapons": [GUN]})
    assert (status(ruling), health(ruling)) == (effect, 3)


def test_rending_leaves_the_ap_alone_on_the_table():
    ruling = penetrate(3, dice={"rending": 1}, kind="Heavy 1, Blast, Rending (6+)")
    assert status(ruling) == {"shaken"}


def test_a_destroyed_weapon_cannot_fire_and_then_there_is_none_to_lose():
    reply = shot(by="target", target="gunner") | {"with": "turret"}
    again = shot(ON_TARGET | {"penetration": 6, "vehicle-damage": 5})
    ruling = penetrate(5, tank={"weapons": [GUN]}, then=[reply, end("turn"), again])
    assert "has been destroyed" in refusals(ruling)[2]
    assert status(ruling) == {"immobilised"}


def test_a_player_picks_the_weapon():
    tank, action = (
        {"weapons": [GUN, GUN | {"id": "sponson"}]},
        {"choices": {"weapon-destroyed": "sponson"}},
    )
    assert "its sponson" in penetrate(5, tank=tank, action=action).outcome


def test_a_second_immobilisation_costs_another_hull_point():
    assert health(penetrate(6, tank={"status": "immobilised"})) == 2


def test_a_wreck_stays_as_terrain():
    behind = trooper("behind", 30)
    later = shot(ON_TARGET | {"wound": 6, "save": 6}, target="behind")
    ruling = shell(
        behind, dice={"penetration": 5}, piercing=3, tank={"health": 1}, then=[end("turn"), later]
    )
    assert (removed(ruling), needed(ruling, "save")) == ({"target"}, ["6+"])
    assert [marker.label for marker in ruling.state.markers.values()] == ["wreck 1"]


def test_a_wreck_is_no_cover_against_the_shot_that_made_it():
    dice, kind = {"penetration": 5, "wound": 6}, "Heavy 1, Large Blast"
    ruling = shell(trooper("behind", 26.6), dice=dice, kind=kind, piercing=3, tank={"health": 1})
    assert removed(ruling) == {"target", "behind"}


@pytest.mark.parametrize(("assume", "strength"), [({}, 8), ({"explosion-strength": 4}, 4)])
def test_an_explosion_reaches_from_the_hull(assume, strength):
    others = trooper("in", 29.5), trooper("out", 24, 28.51)
    ruling = penetrate(6, *others, dice={"explosion": 3} | HARMLESS, piercing=2, assume=assume)
    assert hits(ruling) == {"target": [8], "in": [strength]}
    assert (removed(ruling), ruling.state.markers) == ({"target"}, {})


def test_an_explosion_hits_the_facing_towards_it_and_allows_armour():
    others = trooper("lorry", 29) | TANK | {"facing": "east"}, trooper("man", 24, 26.5)
    dice = {"penetration": {"target": 6, "lorry": 1}, "explosion": 2, "wound": 6, "save": 3}
    ruling = penetrate(5, *others, dice=dice, piercing=1)
    assert (health(ruling, "lorry"), health(ruling, "man")) == (3, 1)


@pytest.mark.parametrize(
    ("situation", "dice", "left"),
    [
        ({"tank": {"abilities": "Invulnerable (5+)"}}, {"save": 5}, 4),
        ({"tank": {"abilities": "Invulnerable (5+)"}}, {"save": 4}, 3),
        ({"terrain": [box("wall", "wall", 20, 20, 21, 28)]}, {"save": 5}, 4),
        ({"tank": {"abilities": "Shrouded"}}, {"shrouded": 6}, 4),
        ({"tank": {"abilities": "Feel No Pain (2+)"}}, {}, 3),
    ],
)
def test_what_a_vehicle_may_roll_against_a_hit(situation, dice, left):
    assert health(shell(dice={"penetration": 5} | dice, **situation)) == left


def test_what_is_assumed_of_a_hull_is_owned_up_to():
    tank = {"abilities": ["Invulnerable Save (5+)"]}
    ruling = shell(dice={"penetration": 6, "save": 5}, kind="Heavy 1, Barrage", tank=tank)
    told = " ".join(ruling.assumptions)
    assert ("at full Strength" in told, "invulnerable save against" in told) == (True, True)


@pytest.mark.parametrize(
    ("kind", "strength", "dice", "needs"),
    [
        ("Heavy 1", 8, {"penetration": 4}, [("5+", False)]),
        ("Ordnance 1", 8, {"penetration": [5, 2]}, [("5+", True), ("5+", False)]),
        ("Heavy 1", 13, {"penetration": 1, "vehicle-damage": 1}, [("1+", True)]),
        ("Heavy 1", 6, {"penetration": 6}, []),
        (
            "Heavy 1, Rending (5+)",
            6,
            {"penetration": 5, "rending": 1},
            [("5+", True), ("2+", False)],
        ),
        (
            "Heavy 1, Rending (3+)",
            4,
            {"penetration": 6, "rending": 3},
            [("6+", True), ("3+", True)],
        ),
        ("Heavy 1, Rending (6+)", 9, {"penetration": 4}, [("4+", True)]),
        ("Destroyer 1", 6, {"penetration": [3, 3, 3]}, [(None, None)] * 3),
    ],
)
def test_a_penetration_die_shows_the_least_that_could_glance(kind, strength, dice, needs):
    ruling = shell(dice=dice, kind=f"{kind}, Blast", strength=strength)
    rolls = (
        roll for roll in ruling.every(events.Rolled) if roll.name in ("penetration", "rending")
    )
    assert [(roll.needs, roll.passed) for roll in rolls] == needs


@pytest.mark.parametrize(
    ("kind", "man_at", "margin"),
    [
        ("Large Blast", 35, '0.5" under the template'),
        ("Large Blast", 29.9, '0.5" under the template'),
        ("Large Blast, Haywire", 29.9, '0.5" under the template'),
        ("Apocalyptic Mega-blast", 29.9, '0.5" under the inner zone'),
    ],
)
def test_by_how_much_a_hull_is_clipped_is_written_once(kind, man_at, margin):
    """The hole is 2" from the hull's side. A base at 29.9 is nearer still to the rim."""
    others = trooper("aimed", 24, 27), trooper("man", 24, man_at)
    dice = {"penetration": "always 1", "haywire": "always 1"} | HARMLESS
    ruling = shell(*others, dice=dice, kind=f"Heavy 1, {kind}", action={"target": "aimed"})
    shown = [call.caption for call in ruling.every(events.Called) if call.decisive]
    said = [step.said.caption for step in ruling.steps]
    assert [*shown, *said].count(f"target is {margin}.") == 1


def test_the_facing_is_given_with_its_margin():
    """14" ahead of the hull's centre is 14 sin 26.57 from either diagonal."""
    said = [step.said.caption for step in shell(dice={"penetration": 1}).steps]
    assert "gunner is 6.26\" inside target's front arc, so its hits meet Front armour." in said


@pytest.mark.parametrize(
    ("kind", "strength", "dice", "left"),
    [
        ("Heavy 1, Armourbane, Rending (5+)", 1, {"penetration": [5, 5], "rending": [1, 1]}, 3),
        ("Heavy 1, Armourbane, Rending (3+)", 1, {"penetration": [3, 3], "rending": [3, 3]}, 3),
        ("Heavy 1, Armourbane, Rending (3+)", 1, {"penetration": [3, 3], "rending": [3, 2]}, 4),
        ("Ordnance 1, Rending (5+)", 6, {"penetration": [6, 6], "rending": [1]}, 3),
        ("Heavy 1, Rending (5+)", 8, {"penetration": 5, "rending": 1, "vehicle-damage": 1}, 3),
        ("Heavy 1, Sunder", 4, {"penetration": [1, 1]}, 4),
        ("Heavy 1, Sunder", 8, {"penetration": [6], "vehicle-damage": 1}, 3),
        ("Heavy 1, Sunder", 8, {"penetration": [1, 1]}, 4),
        ("Destroyer 1, Armourbane", 1, {"penetration": [4, 1, 4, 4], "destroyer": 1}, 3),
    ],
)
def test_rules_that_add_dice_work_together(kind, strength, dice, left):
    assert health(shell(dice=dice, kind=f"{kind}, Blast", strength=strength)) == left


def test_a_rending_die_that_only_makes_a_glance_penetrate_needs_nothing():
    dice = {"penetration": 5, "rending": 1, "vehicle-damage": 1}
    assert needed(shell(dice=dice, kind="Heavy 1, Blast, Rending (5+)"), "rending") == [None]


def test_only_sunder_offers_to_reroll_a_glance():
    assert chosen(shell(dice={"penetration": 5}), "reroll-glancing") == []
    ruling = penetrate(1, kind="Heavy 1, Blast, Sunder")
    assert chosen(ruling, "reroll-glancing") == []


def test_hits_on_a_vehicle_that_is_already_destroyed_are_lost():
    mate, tank = trooper("mate", 40, unit="squadron") | TANK, {"health": 1, "unit": "squadron"}
    ruling = shell(mate, dice={"penetration": [5, 6]}, kind="Heavy 2, Blast", tank=tank)
    assert (removed(ruling), health(ruling, "mate")) == ({"target"}, 4)


def test_an_explosion_has_no_ap_on_the_damage_table():
    lorry = trooper("lorry", 29) | TANK | {"facing": "east"}
    dice = {"penetration": [6, 6], "vehicle-damage": [6, 6], "explosion": 1}
    ruling = shell(lorry, dice=dice, piercing=1)
    assert (status(ruling, "lorry"), health(ruling, "lorry")) == ({"immobilised"}, 3)


def test_an_explosions_wounds_go_to_any_of_the_unit_and_cover_is_judged_from_its_centre():
    others = trooper("near", 28, unit="squad"), trooper("far", 40, unit="squad")
    wall, action = box("wall", "wall", 26.5, 20, 27, 28), {"choices": {"allocate": "far"}}
    dice = {"explosion": 2, "wound": 6, "save": 4}
    ruling = penetrate(
        6,
        *(man | {"stats": {"Save": "6+"}} for man in others),
        dice=dice,
        piercing=1,
        terrain=[wall],
        action=action,
    )
    assert (needed(ruling, "save"), removed(ruling)) == (["5+"], {"target", "far"})


def test_an_explosion_on_a_roof_reaches_those_beside_it():
    near = trooper("near", 28, elevation=3), trooper("below", 24, 27)
    ruling = penetrate(
        6, *near, dice={"explosion": 2} | HARMLESS, piercing=1, tank={"elevation": 3}
    )
    assert set(hits(ruling)) == {"target", "near"}


def test_a_shaken_vehicle_recovers_after_its_own_next_turn():
    assert status(penetrate(1, then=[end("player-turn")])) == {"shaken"}
    assert status(penetrate(1, then=[end("turn")])) == set()


def test_on_a_diagonal_the_owner_takes_a_thicker_side():
    ruling = shell(dice={"penetration": 1}, tank={"facing": "east"}, firer={"at": [14, 29]})
    assert "struck on its Side" in ruling.outcome


def test_hits_from_above_and_from_ahead_each_meet_their_own_armour():
    weapons = [GUN | {"id": "gun", "S": 8}, GUN | {"S": 8, "type": "Heavy 1, Barrage"}]
    ruling = shell(
        dice={"penetration": [1, 1]}, firer={"weapons": weapons}, action={"with": ["gun", "turret"]}
    )
    assert needed(ruling, "penetration") == ["5+", "3+"]


@pytest.mark.parametrize(("strength", "needs"), [(7, "1+"), (5, "3+")])
def test_a_rending_die_needs_what_the_roll_is_short_by(strength, needs):
    dice = {"penetration": 5, "rending": 1}
    assert needed(
        shell(dice=dice, kind="Heavy 1, Blast, Rending (5+)", strength=strength), "rending"
    ) == [needs]


def test_only_the_dice_that_a_futile_hit_would_have_rolled_are_passed_over():
    action = shot(ON_TARGET | {"penetration": [1, 1]})
    scenario = {"game": "horus-heresy", "models": position([], target=TANK), "actions": [action]}
    assert basecontact.resolve(scenario).unused
