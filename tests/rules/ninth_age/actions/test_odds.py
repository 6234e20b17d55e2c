"""A catapult's exact odds, and the direction die."""

import math

import pytest

import basecontact
from basecontact.rules.log import events

from support.ninth_age import END_TURN, ON_TARGET, STONE, block, fire, gunner, shot, trooper

SPECK = trooper("foe", 24, 24, base='0.5"')
"""The disc still covers it after a drift of 1", but not of 2"."""


def unrolled(*actions, models=(), **rest):
    return {"game": "ninth-age", "models": [gunner(STONE), *models], "actions": actions, **rest}


def chance_of_a_hit(model, scenario):
    odds = basecontact.odds(scenario, of="hits").to_dict()
    assert odds["exact"]
    assert sum(odds["hits"].values()) == pytest.approx(1, abs=1e-5)
    return odds["models"].get(model, {}).get("hit", 0)


@pytest.mark.parametrize("faces", [0, 1, 2, 5])
def test_the_odds_follow_the_direction_dies_hit_faces(faces):
    scenario = unrolled(shot(), models=[SPECK], assume={"hit-faces": faces})
    assert chance_of_a_hit("foe", scenario) == pytest.approx(faces / 6 * 5 / 6, abs=1e-6)


def test_fired_blind_only_a_hit_with_a_one_or_a_two_stays_near():
    scenario = unrolled(shot(visible=False), models=[SPECK])
    assert chance_of_a_hit("foe", scenario) == pytest.approx(2 / 6 * 2 / 6, abs=1e-6)


@pytest.mark.parametrize(("gap", "reaches"), [(4, 3), (4.01, 2), (6, 1)])
def test_the_odds_count_an_explosion(gap, reaches):
    crew = trooper("crew", 25.5 + gap, 5, "red")
    scenario = unrolled(shot(), models=[crew], assume={"misfire-table": {"explosion": 2}})
    assert chance_of_a_hit("crew", scenario) == pytest.approx(1 / 6 * 2 / 6 * reaches / 6, abs=1e-6)
    assert chance_of_a_hit("machine", scenario) == 0


@pytest.mark.parametrize(("faces", "least", "most"), [(0, 0, 0), (2, 4, 16), (5, 20, 29)])
def test_the_direction_die_is_thrown_with_its_hit_faces(faces, least, most):
    shots = [shot({"scatter-distance": 1}), END_TURN] * 30
    ruling = basecontact.resolve(unrolled(*shots, assume={"hit-faces": faces}))
    assert least <= sum(roll.value == "hit" for roll in ruling.every(events.Rolled)) <= most
    assert f"a Hit on {faces} of its 6 faces" in ruling.assumptions[0]


def test_a_scripted_direction_die_assumes_nothing():
    assert not any("hit-faces" in line for line in fire(STONE, shot(ON_TARGET)).assumptions)


def test_a_hit_on_a_character_counts_for_the_trooper_that_takes_it():
    lord = trooper(
        "lord", 24, 24, base='0.5"', unit="spears", facing="south", abilities=["Character"]
    )
    scenario = unrolled(shot(), models=[lord], units=[block(5, 5, at=[24, 40])])
    assert chance_of_a_hit("lord", scenario) == 0
    assert chance_of_a_hit("spears-3", scenario) == pytest.approx(2 / 6 * 5 / 6, abs=1e-6)


def test_a_stone_that_drifts_hits_by_the_angle_that_a_base_fills():
    """A roll of 2 puts the centre 4" out, and it must fall within 1.75" of a speck 4" out."""
    scenario = unrolled(shot(), models=[SPECK | {"at": [28, 24]}])
    share = 2 * math.asin(1.75 / 2 / 4) / math.pi
    assert chance_of_a_hit("foe", scenario) == pytest.approx(4 / 6 * 1 / 6 * share, abs=1e-5)
