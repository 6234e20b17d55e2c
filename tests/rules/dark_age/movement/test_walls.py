"""A base can cross a wall, but never comes to rest astride one."""

import math

import pytest

from basecontact.rules.log import events

from support.dark_age import SAVE, SAVES, blow, do, fight, fighter, go, laid, state, throw
from support.play import box, refusals

NORTH = {"gap": 9, "terrain": [box("wall", "wall", 5, 12, 15, 12.5)]}


@pytest.mark.parametrize(("y", "legal"), [(11.5, True), (11.6, False), (12.9, False), (13, True)])
def test_a_move_ends_on_one_side_or_the_other(y, legal):
    refused = {} if legal else {1: "attacker cannot end its move astride wall"}
    assert refusals(fight(go([10, y]), **NORTH)) == refused


def test_a_frantic_run_stops_short():
    run = do("activate", "attacker", dice={"frantic-toxin": 19, "scatter": "north"})
    wild = {"counters": "Frantic Toxin", "stats": {"AP": 1, "MV": 2}}
    assert tuple(state(fight(run, attacker=wild, **NORTH), "attacker").at) == pytest.approx(
        (10, 11.5)
    )


def test_a_walker_that_is_floored_on_a_wall_goes_back():
    mines = {"id": "mines", "PW": 4, "abilities": ["Scatter Shards", "KP 19"]}
    walk = go([10, 16], dice={"scatter-shards": 19, "knock-prone": 2, "save": SAVE})
    ruling = fight(walk, **NORTH, **laid(mines, [10, 13.5]))
    assert list(ruling.every(events.Moved)[-1].path) == [pytest.approx((10, y)) for y in (12, 11.5)]


def test_a_pud_is_set_down_against_it():
    ruling = fight(throw([10, 12.1]), has="Throwing Puds", weapon={"RN": 12}, **NORTH)
    assert tuple(state(ruling, "pud-1").at) == pytest.approx((10, 12 - 15 / 25.4), abs=1e-4)


def test_an_evader_does_not_step_onto_it():
    sentry = [fighter("sentry", "blue", [14, 10.6], status="on-hold")]
    kick = blow(SAVES["save"], knock_back=2, knock_back_distance=12, evade=2)
    wall = [box("wall", "wall", 5, 11.2, 25, 11.7)]
    ruling = fight(kick, has="KB 9", others=sentry, terrain=wall)
    assert tuple(state(ruling, "sentry").at) == pytest.approx((14, 9))


def test_a_walker_that_is_thrown_off_a_wall_stays_where_it_lands():
    mines = {"id": "mines", "PW": 4, "abilities": ["Scatter Shards", "KB 19"]}
    dice = {"scatter-shards": 19, "knock-back": 2, "knock-back-distance": 6, "save": SAVE}
    ruling = fight(go([10, 16], dice=dice), **NORTH, **laid(mines, [10, 13.5]))
    assert tuple(state(ruling, "attacker").at) == pytest.approx((10, 9))


def test_a_move_to_a_model_goes_round_a_wall_that_it_would_end_astride():
    ruling = fight(go("target"), gap=3, terrain=[box("wall", "wall", 12.9, 9.8, 13.1, 10.2)])
    x, y = state(ruling, "attacker").at
    assert math.dist((x, y), (14, 10)) == pytest.approx(1)
    assert math.dist((x, abs(y - 10)), (13.1, 0.2)) >= 0.5 - 1e-6


@pytest.mark.parametrize(
    ("via", "y", "refused"), [([11, 10], 12, [1]), ([10, 12], 14, []), ([10, 10.3], 10.5, [])]
)
def test_only_the_end_of_a_stated_way_must_be_clear_of_it(via, y, refused):
    assert list(refusals(fight(go([10, y], via=[via]), **NORTH))) == refused


def test_a_frantic_run_that_clears_a_wall_goes_all_the_way():
    run = do("activate", "attacker", dice={"frantic-toxin": 19, "scatter": "north"})
    wild = {"counters": "Frantic Toxin", "stats": {"AP": 1, "MV": 4}}
    assert tuple(state(fight(run, attacker=wild, **NORTH), "attacker").at) == pytest.approx(
        (10, 14)
    )
