import math

import pytest

import basecontact

from support.horus_heresy import ON_TARGET, TANK, fire, landed, position, run, shot, trooper
from support.play import box, calls, hits, needed, refusals

RIFLE = {"type": "Heavy 1", "AP": 1}
WOUNDS = {"to-hit": 6, "wound": 6}
LOOK = {"do": "sight", "from": "gunner", "to": "target"}
# Its open end is ahead, and its origin is in the gap between the arms.
FORK = [[-2, -2], [2, -2], [2, -1], [-1, -1], [-1, 1], [2, 1], [2, 2], [-2, 2]]
TEE = [[-2, -1], [0, -1], [0, -2], [2, -2], [2, 2], [0, 2], [0, 1], [-2, 1]]


def tank(**rest):
    return trooper("tank", 17) | TANK | {"facing": "north"} | rest


@pytest.mark.parametrize(
    ("between", "target", "sees"),
    [
        (tank(), {}, False),
        (tank(height=1.4), {}, True),
        (tank(), {"stats": {"type": "Dreadnought"}}, True),
        (tank(), {"elevation": 3}, True),
        (tank(**{"blocks-sight": False}), {}, True),
        (trooper("giant", 17, base='2"', height=3), {}, True),
        (trooper("giant", 17, base='2"', height=3, **{"blocks-sight": True}), {}, False),
    ],
)
def test_sight_goes_by_heights(between, target, sees):
    assert calls(run(LOOK, others=[between], target=target), "sight")["target"].answer == sees


def test_heights_by_type_are_named_and_can_be_replaced():
    assert any("tank, so taken as 2" in each for each in run(LOOK, others=[tank()]).assumptions)
    low = run(LOOK, others=[tank()], assume={"model-heights": {"vehicle": 1}})
    assert calls(low, "sight")["target"].answer


@pytest.mark.parametrize("kind", ["Heavy 1", "Heavy 1, Blast"])
def test_range_goes_through_the_air(kind):
    ruling = fire(weapon={"type": kind, "range": 14}, target={"elevation": 9})
    assert "beyond the range" in refusals(ruling)[1]


def test_half_range_goes_through_the_air():
    """The flat gap is 12, and the rise 5."""
    weapon, dice = {"type": "Rapid Fire", "range": 25}, {"to-hit": "always 1"}
    for elevation, shots in ((0, 2), (5, 1)):
        ruling = fire(weapon=weapon, target={"at": [23, 24], "elevation": elevation}, dice=dice)
        assert len(needed(ruling, "to-hit")) == shots


def test_a_template_is_judged_from_above():
    target = {"at": [17, 24], "elevation": 9}
    ruling = fire(
        weapon={"range": "Template", "type": "Assault 1"}, target=target, dice={"wound": 1}
    )
    assert hits(ruling) == {"target": [5]}


@pytest.mark.parametrize(("height", "saves"), [(0.4, []), (0.5, ["5+"])])
def test_a_wall_gives_cover_if_it_hides_a_quarter_of_the_height(height, saves):
    """From 1.5" up, its far edge at 13" throws a shadow 1.5 - (1.5 - h) * 13.6 / 13 high."""
    wall = box("wall", "wall", 22.5, 20, 23, 28, height=height)
    ruling = fire(weapon=RIFLE, dice=WOUNDS | ({"save": 6} if saves else {}), terrain=[wall])
    assert needed(ruling, "save") == saves


def test_a_model_above_an_area_of_cover_is_not_in_it():
    scrub = box("scrub", "cover", 23, 23, 25, 25, height=0.3)
    assert needed(fire(weapon=RIFLE, dice=WOUNDS | {"save": 6}, terrain=[scrub]), "save") == ["6+"]
    above = fire(weapon=RIFLE, dice=WOUNDS, terrain=[scrub], target={"elevation": 1})
    assert needed(above, "save") == []


@pytest.mark.parametrize(("unit", "saves"), [("armour", ["6+"]), ("battery", [])])
def test_a_vehicle_of_a_third_unit_gives_cover(unit, saves):
    low = tank(height=1.3, unit=unit, side="red")
    ruling = fire(low, weapon=RIFLE, dice=WOUNDS | ({"save": 6} if saves else {}))
    assert needed(ruling, "save") == saves


def hull(points):
    return TANK | {"base": {"hull": points}}


@pytest.mark.parametrize("points", [FORK, TEE])
def test_the_hole_is_put_on_a_concave_hull(points):
    ruling = fire(target=hull(points), weapon={"S": 1}, dice=ON_TARGET)
    ((x, y),) = landed(ruling)
    assert hits(ruling) == {"target": [1]}
    assert (x, y) == (24, 24) if points is TEE else abs(y - 24) >= 1.125 or x >= 25.125


def test_a_marker_in_the_gap_of_a_hull_misses_it():
    weapon = {"S": 1, "type": 'Heavy 1, Blast (1.5")'}
    dice = {"scatter": "west", "scatter-distance": 6}
    ruling = fire(target=hull(FORK), weapon=weapon, dice=dice, action={"aim": [25.5, 24]})
    assert (landed(ruling), hits(ruling)) == ([(23.5, 24)], {})


def test_a_template_keeps_off_the_concave_hull_that_fires_it():
    weapon = {"range": "Template", "type": "Assault 1"}
    firer = hull(TEE) | {"facing": "east"}
    ruling = fire(weapon=weapon, firer=firer, target={"at": [9, 30]}, dice={"wound": 1})
    assert hits(ruling) == {"target": [5]}


def test_facings_go_by_the_rectangle_round_a_hull_wherever_its_origin_is():
    """It lies from x 24 to 28. The firer is 12" ahead of its middle, and 5.5" aside."""
    target = hull([[-4, -1], [0, -1], [0, 1], [-4, 1]])
    ruling = fire(
        weapon={"type": "Heavy 1", "S": 1},
        firer={"at": [14, 29.5]},
        target=target,
        dice={"to-hit": 6},
    )
    assert "struck on its Front" in ruling.outcome


def test_an_explosion_reaches_through_the_air():
    near = [trooper("low", 24, 27), trooper("high", 24, 21, elevation=3)]
    dice = {"to-hit": 6, "penetration": 6, "vehicle-damage": 6, "explosion": 3, "wound": 1}
    ruling = fire(*near, weapon={"type": "Heavy 1", "S": 10, "AP": 1}, target=TANK, dice=dice)
    assert set(hits(ruling)) == {"target", "low"}


def test_the_odds_of_hitting_a_concave_hull():
    """The marker reaches 0.25", so it clears the hull only in the gap or beyond the outline."""
    aim, radius = (25.5, 24), 0.25
    bars = [(25, 22, 26, 26), (22, 22, 26, 23), (22, 25, 26, 26)]

    def is_hit(far, turn):
        x, y = aim[0] + far * math.cos(turn), aim[1] + far * math.sin(turn)
        gaps = (math.hypot(max(a - x, x - c, 0), max(b - y, y - d, 0)) for a, b, c, d in bars)
        return min(gaps) < radius

    drifts = [max(one + other - 4, 0) for one in range(1, 7) for other in range(1, 7)]
    on_arrow = sum(is_hit(far, (n + 0.5) * math.tau / 720) for far in drifts for n in range(720))
    walker = hull(FORK) | {"stats": {"type": "Dreadnought"}}  # a Vehicle's odds are sampled
    models = position([], weapon={"S": 1, "type": 'Heavy 1, Blast (0.5")'}, target=walker)
    scenario = {"game": "horus-heresy", "models": models, "actions": [shot(aim=list(aim))]}
    expected = 1 / 3 + 2 / 3 * on_arrow / (36 * 720)
    assert basecontact.odds(scenario, "hits").hits.models["target"] == pytest.approx(
        expected, abs=0.002
    )
