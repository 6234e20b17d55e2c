"""The tank is at (10, 24) facing east, 2" wide and 4" long, so its diagonals rise 1 in 2."""

import math
import random

import pytest

from basecontact.rules.log import events

from support.horus_heresy import ON_TARGET, TANK, fire, landed, mistake, trooper
from support.play import box, calls, hits, refusals

HULL = TANK | {"facing": "east"}
HIT = {"to-hit": "always 6", "wound": "always 1"}
UNHURT = ON_TARGET | {"wound": "always 1"}


def shoot(at, *others, firer=(), dice=None, **weapon):
    gun = {"type": "Heavy 1"} | weapon
    terrain = gun.pop("terrain", [])
    return fire(
        *others, weapon=gun, firer=HULL | dict(firer), target={"at": at}, dice=dice, terrain=terrain
    )


def is_refused(at, **given):
    try:
        return bool(refusals(shoot(at, **given)))
    except AssertionError:  # it asked for a die
        return False


def inside_by(arc, x, y):
    """For a point in the hull's frame that is beside an edge of the arc, not behind its corner."""
    return {
        "front": (x - 2 * abs(y)) / math.sqrt(5),
        "rear": (-x - 2 * abs(y)) / math.sqrt(5),
        "hull-left": (2 * y - abs(x)) / math.sqrt(5),
        "hull-right": (-2 * y - abs(x)) / math.sqrt(5),
        "left": y,
        "right": -y,
        "centreline": min(x, 1 - abs(y)),
    }.get(arc, math.inf)


@pytest.mark.parametrize(
    "arc", ["front", "rear", "hull-left", "hull-right", "left", "right", "centreline", "turret"]
)
def test_a_weapon_bears_on_any_part_of_a_base_in_its_arc_however_the_hull_faces(arc):
    rng = random.Random(arc)
    for step in range(12):
        facing, turn = rng.uniform(0, 360), math.radians(30 * step + rng.uniform(-10, 10))
        way = turn + math.radians(facing)
        at = [10 + 7 * math.cos(way), 24 + 7 * math.sin(way)]
        is_out = inside_by(arc, 7 * math.cos(turn), 7 * math.sin(turn)) < -0.5
        assert is_refused(at, arc=arc, firer={"facing": facing}) == is_out


def test_a_refusal_says_by_how_much_and_names_the_rule():
    ruling = shoot([20, 22], arc="left")
    assert refusals(ruling) == {1: "target is 1.5\" outside the left arc of gunner's gun"}
    assert ruling.every(events.Refused)[0].rule == "weapon-arcs"


def test_no_arc_on_a_vehicle_is_named_as_assumed():
    ruling = shoot([2, 24], dice=HIT)
    assert "No `arc` is given for gunner's gun, so it bears all round." in ruling.assumptions


def test_range_runs_from_the_mount():
    assert hits(shoot([24, 24], range=12, dice=HIT)) == {"target": [5]}
    assert 'is 14.5" from gunner' in refusals(shoot([24, 24], range=12, mount=[-1, 0]))[1]


def test_sight_runs_from_the_mount_and_its_height():
    wall = [box("wall", "wall", 13, 20, 13.5, 28, height=1.6)]
    assert not is_refused([24, 24], terrain=wall, mount=[2, 0, 1.7])
    assert is_refused([24, 24], terrain=wall, mount=[2, 0, 1.5])


def test_only_the_part_in_the_arc_may_be_the_part_that_is_seen():
    screen = [box("screen", "impassable", 22, 23.9, 23, 27)]
    assert not is_refused([24, 24], terrain=screen, mount=[0, 0], arc="right")
    assert is_refused([24, 24], terrain=screen, mount=[0, 0], arc="left")


def test_the_shot_goes_to_a_model_of_the_unit_that_is_in_the_arc():
    other = trooper("other", 20, 26, unit="squad")
    ruling = fire(
        other,
        weapon={"type": "Heavy 1", "arc": "left", "AP": 1},
        firer=HULL,
        target={"at": [20, 22], "unit": "squad"},
        dice={"to-hit": 6, "wound": 6},
    )
    assert [name for name, model in ruling.state.models.items() if model.removed] == ["other"]


def test_a_marker_has_its_hole_in_the_arc():
    ((_, y),) = landed(shoot([24, 23.8], arc="left", type="Heavy 1, Blast", dice=UNHURT))
    assert 24 - 1e-6 <= y <= 23.8 + 0.5 - 0.125


def test_a_template_starts_at_the_edge_by_its_mount():
    flamer = {"range": "Template", "mount": [-1.5, 0.9], "arc": "left"}
    ruling = shoot([8.5, 30], dice={"wound": 1}, **flamer)
    assert hits(ruling) == {"target": [5]}
    assert landed(ruling) == [pytest.approx((8.5, 25), abs=0.02)]
    assert is_refused([19, 25.5], **flamer)


@pytest.mark.parametrize(("mount", "armour"), [([0, 0], "Front"), ([0, 1.5], "Side")])
def test_the_armour_met_faces_the_mount(mount, armour):
    ruling = fire(
        weapon={"type": "Heavy 1", "S": 1, "mount": mount},
        firer=HULL | {"at": [14, 28]},
        target=TANK,
        dice={"to-hit": 6},
    )
    assert f"struck on its {armour}" in ruling.outcome


@pytest.mark.parametrize(("choices", "armour"), [({}, "Front"), ({"facing": "Side"}, "Side")])
def test_on_a_diagonal_the_owner_picks_the_facing(choices, armour):
    ruling = fire(
        weapon={"type": "Heavy 1", "S": 1},
        firer={"at": [14, 29]},
        target=TANK,
        dice={"to-hit": 6},
        action={"choices": choices},
    )
    assert f"struck on its {armour}" in ruling.outcome
    assert calls(ruling, "end-on")["target"].margin == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize(
    ("weapon", "message"),
    [
        ({"arc": "frnt"}, "there is no arc 'frnt'"),
        ({"mount": [1]}, "is not a mount"),
        ({"mount": [10, 0]}, 'is 9.5" off its model'),
    ],
)
def test_bad_arcs_and_mounts(weapon, message):
    assert message in mistake(weapon=weapon).message


@pytest.mark.parametrize(("y", "is_out"), [(19.1, False), (18.9, True)])
def test_an_arc_reaches_the_far_parts_of_a_large_target(y, is_out):
    weapon, target = {"type": "Heavy 1", "arc": "left"}, {"at": [24, y], "base": '10"'}
    ruling = fire(weapon=weapon, firer=HULL, target=target, dice=HIT)
    assert (bool(refusals(ruling)), calls(ruling, "in-arc")["target"].margin) == (
        is_out,
        pytest.approx(0.1),
    )
