import pytest

from support.horus_heresy import (
    CANNON,
    HARMLESS,
    ON_TARGET,
    TANK,
    blast,
    chosen,
    end,
    fire,
    health,
    move,
    shot,
    status,
    trooper,
)
from support.play import box, hits, needed, removed

CALM = {"concussive": "always 2"}
ROBOT = {"stats": {"type": "Automata", "W": 3, "Save": "2+"}}


def pulse(*others, dice, weapon=(), **rest):
    return fire(*others, dice=ON_TARGET | CALM | dice, weapon=CANNON | dict(weapon), **rest)


@pytest.mark.parametrize(
    ("strength", "die", "left"), [(4, 3, 1), (4, 4, 0), (1, 1, 0), (7, 5, 1), (7, 6, 0)]
)
def test_a_model_must_roll_under_its_strength_and_a_six_fails(strength, die, left):
    ruling = pulse(dice={"graviton-pulse": die}, target={"stats": {"S": strength, "Save": "4+"}})
    assert (health(ruling), hits(ruling)) == (left, {"target": [None]})


def test_armour_saves_against_it_at_the_weapons_ap():
    assert health(pulse(dice={"graviton-pulse": 6, "save": 3})) == 1


def test_it_never_kills_outright_by_strength():
    ruling = pulse(dice={"graviton-pulse": 6}, weapon={"S": 8, "AP": 1}, target={"stats": {"W": 3}})
    assert health(ruling) == 2


def test_every_marker_on_the_table_leaves_a_field_even_with_no_hits():
    dice = {"scatter": ["north", "south", "east"], "scatter-distance": "always 12"}
    weapon = {"type": "Heavy 3, Blast, Graviton Pulse"}
    ruling = pulse(dice=dice, weapon=weapon, table={"height": 30})
    assert [marker.template.at for marker in ruling.state.markers.values()] == [(24, 16), (32, 24)]


def test_a_weapon_with_no_marker_leaves_no_field():
    weapon, dice = (
        {"S": "*", "type": "Pistol 1, Graviton Pulse*"},
        {"to-hit": 6, "graviton-pulse": 1},
    )
    assert fire(dice=dice, weapon=weapon).state.markers == {}


@pytest.mark.parametrize(
    ("die", "left", "effect"), [(1, 4, set()), (2, 3, set()), (5, 3, set()), (6, 3, {"shaken"})]
)
def test_haywire_against_a_vehicle(die, left, effect):
    ruling = pulse(dice={"haywire": die, "vehicle-damage": "always 3"}, target=TANK)
    assert (health(ruling), status(ruling)) == (left, effect)


def test_ap_adds_to_the_damage_table_but_not_to_the_haywire_die():
    assert health(pulse(dice={"haywire": 1}, weapon={"AP": 1}, target=TANK)) == 4
    ruling = pulse(dice={"haywire": 6, "vehicle-damage": 2}, weapon={"AP": 1}, target=TANK)
    assert status(ruling) == {"stunned"}


def test_a_vehicle_saves_even_against_a_six():
    target = TANK | {"abilities": "Invulnerable (5+)"}
    assert health(pulse(dice={"haywire": 6, "save": 5}, target=target)) == 4


@pytest.mark.parametrize(
    ("dice", "left"),
    [
        ({"haywire": 1}, 3),
        ({"haywire": 2, "save": 6}, 3),
        ({"haywire": 5, "save": 5, "feel-no-pain": 5}, 3),
        ({"haywire": 5, "save": 5, "feel-no-pain": 4}, 2),
        ({"haywire": 6}, 2),
    ],
)
def test_haywire_allows_no_armour_or_cover_and_on_a_six_nothing(dice, left):
    target = ROBOT | {"abilities": ["Invulnerable (6+)", "Feel No Pain (5+)"]}
    wall = box("wall", "wall", 22, 20, 22.5, 28)
    assert health(pulse(dice=dice, target=target, terrain=[wall])) == left


def test_haywire_alone_claims_a_whole_mixed_unit_and_no_other():
    robot, weapon = trooper("robot", 40, unit="squad", **ROBOT), blast("Haywire")
    mixed = fire(robot, dice=ON_TARGET | {"haywire": 2}, weapon=weapon, target={"unit": "squad"})
    assert removed(mixed) == {"target"}
    assert needed(fire(robot, dice=ON_TARGET | HARMLESS, weapon=weapon), "wound") == ["3+"]


def test_a_six_on_a_machine_cannot_be_given_to_its_keeper():
    keeper, target = trooper("keeper", 40, unit="squad"), ROBOT | {"unit": "squad"}
    ruling = pulse(keeper, dice={"haywire": 6}, target=target)
    assert (health(ruling), chosen(ruling, "allocate")) == (2, [])


def test_a_hit_that_no_rule_resolves_is_named():
    weapon = {"S": "-", "type": "Heavy 1, Blast, Graviton Pulse"}
    ruling = fire(dice=ON_TARGET, weapon=weapon, target=TANK)
    assert "damage to target is not resolved" in ruling.outcome
    assert "no Strength" in ruling.warnings[0]


def test_the_built_in_cannon_and_targets():
    others = [
        {"id": "walker", "side": "blue", "at": [24, 27], "profile": "contemptor"},
        {"id": "tank", "side": "blue", "at": [24, 20], "profile": "rhino"},
    ]
    dice = {
        "graviton-pulse": 4,
        "haywire": {"walker": 3, "tank": 4},
        "save": [2, 4],
        "concussive": 10,
    }
    firer, action = {"weapons": ["graviton-charge-cannon"]}, {"with": "graviton-charge-cannon"}
    ruling = fire(*others, dice=ON_TARGET | dice, firer=firer, action=action)
    assert [health(ruling, name) for name in ("target", "walker", "tank")] == [0, 5, 2]
    assert (needed(ruling, "save"), needed(ruling, "concussive")) == (["3+", "5+"], ["9 or less"])
    assert ruling.warnings == []


@pytest.mark.parametrize(("strength", "needs"), [(1, None), (2, "1 or less")])
def test_the_weakest_cannot_pass(strength, needs):
    dice = {"scatter": "hit", "graviton-pulse": 2, "save": 6, "concussive": 2}
    ruling = fire(dice=dice, weapon=CANNON, target={"stats": {"S": strength}})
    assert needed(ruling, "graviton-pulse") == ([needs] if needs else [])


def test_haywire_does_not_kill_outright_a_machine_whose_toughness_was_lowered():
    """Rad-phage leaves T4, against S8."""
    weapons = [
        {"id": "rad", "range": 36, "S": 5, "AP": 1, "type": "Assault 1, Rad-phage"},
        {"id": "arc", "range": 36, "S": 8, "type": "Assault 1, Haywire"},
    ]
    first = [shot({"to-hit": 6, "wound": 6}) | {"with": "rad"}]
    target = {"stats": {"type": "Automata", "T": 5, "W": 4}}
    dice, firer = {"to-hit": 6, "haywire": 6}, {"weapons": weapons}
    assert (
        health(fire(dice=dice, firer=firer, target=target, first=first, action={"with": "arc"}))
        == 2
    )


@pytest.mark.parametrize(
    ("strength", "needs"), [(5, "5 or less"), (6, "5 or less"), (9, "5 or less")]
)
def test_a_six_fails_under_either_reading(strength, needs):
    target, readings = {"stats": {"S": strength}}, {"graviton-under": "or-equal"}
    ruling = pulse(dice={"graviton-pulse": 1}, target=target, readings=readings)
    assert needed(ruling, "graviton-pulse") == [needs]


def test_of_two_models_the_majority_strength_is_the_higher():
    strong, readings = (
        trooper("strong", 40, unit="squad", stats={"S": 5}),
        {"graviton-tester": "majority"},
    )
    ruling = pulse(strong, dice={"graviton-pulse": 1}, target={"unit": "squad"}, readings=readings)
    assert needed(ruling, "graviton-pulse") == ["4 or less"]


def test_a_field_outlasts_a_scenario_that_stops_in_the_last_phase_of_its_turn():
    endings = [end("turn"), end("player-turn"), end("phase"), end("phase")]
    ruling = pulse(dice={"graviton-pulse": 1}, then=[*endings, move(11, model="gunner")])
    assert len(ruling.state.markers) == 1


def test_a_clover_leaves_one_field_for_each_circle_that_is_struck():
    weapon, dice = {"type": "Heavy 3, Apocalyptic Barrage, Graviton Pulse"}, {"strike": [1, 6, 3]}
    ruling = pulse(
        dice=dice | {"graviton-pulse": "always 1"},
        weapon=weapon,
        action={"choices": {"rotation": 0}},
    )
    assert [marker.template.at for marker in ruling.state.markers.values()] == [
        (24, 24),
        (26.5, 26.5),
    ]
