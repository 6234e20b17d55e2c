"""The chance that a marker hits, which is exact for plain Blasts and sampled for the rest."""

import math

import pytest

import basecontact

from support.horus_heresy import blast, gunner, position, shot, trooper


def odds(*others, weapon=(), firer=(), target=(), action=(), **rest):
    models = position(others, weapon, target, firer)
    scenario = {"game": "horus-heresy", "models": models, "actions": [shot(**dict(action))], **rest}
    return basecontact.odds(scenario, "hits", precision=0.25, cores=1).hits


def chance(most):
    """Of a Hit, or an arrow and 2D6 of at most this."""
    ways = sum(one + other <= most for one in range(1, 7) for other in range(1, 7))
    return 1 / 3 + 2 / 3 * ways / 36


# The marker covers its target if it drifts under 2".
ONCE = chance(5)


@pytest.mark.parametrize(
    ("situation", "expected"),
    [
        ({}, ONCE),
        ({"firer": {"stats": {"BS": 2}}}, chance(3)),
        ({"weapon": {"type": 'Heavy 1, Blast (0.5")'}}, chance(4)),
        ({"weapon": blast("Barrage")}, ONCE),
        (
            {"weapon": {"type": "Heavy 1, Barrage, Large Blast"}, "action": {"visible": False}},
            chance(2),
        ),
        ({"weapon": blast("Twin-linked")}, 1 - (1 - ONCE) ** 2),
        ({"weapon": {"type": "Heavy 2, Blast"}}, 1 - (1 - ONCE) ** 2),
        ({"readings": {"rim-contact": "tangent"}}, chance(6)),
        ({"readings": {"hole-size": "disc"}}, ONCE),
    ],
)
def test_the_chance_that_a_marker_covers_its_target(situation, expected):
    found = odds(**situation)
    assert (found.method, found.models["target"]) == ("kernel", pytest.approx(expected))


TWIN = {"weapon": blast("Twin-linked")}


@pytest.mark.parametrize(
    "situation",
    [
        {"weapon": {"type": "Heavy 2, Barrage"}},
        {"weapon": {"type": "Heavy D3, Blast"}},
        {"weapon": blast("Gets Hot")},
        {"weapon": blast("Deflagrate")},
        TWIN | {"action": {"choices": {"reroll": False}}},
        TWIN | {"readings": {"hole-size": "disc"}},
        TWIN | {"readings": {"rim-contact": "tangent"}},
        {"target": {"stats": {"type": "Vehicle"}}},
    ],
)
def test_what_the_plain_sum_leaves_out_is_sampled(situation):
    assert odds(**situation).method == "sampled"


@pytest.mark.parametrize(("second", "is_exact"), [({}, True), ({"stats": {"BS": 2}}, False)])
def test_two_blasts_are_summed_only_if_they_fall_alike(second, is_exact):
    assert (
        odds(gunner("second", 26) | second, action={"by": "battery"}).method == "kernel"
    ) == is_exact


def test_the_best_aim_is_on_an_enemys_base():
    models = position([], target={"base": '0.4"'})
    aims = basecontact.aim({"game": "horus-heresy", "models": models, "actions": [shot()]})
    assert {point.target for point in aims.points} == {"target"}
    assert aims.best.enemy_hits == pytest.approx(ONCE)


def test_the_chance_that_a_marker_strays_onto_a_neighbour():
    """By the law of cosines, for each drift that can bring the hole within 2" of it."""
    drifts = [one + other - 4 for one in range(1, 7) for other in range(1, 7)]
    turns = (math.acos(min((far**2 + 9 - 4) / (6 * far), 1)) for far in drifts if far > 0)
    assert odds(trooper("other", 27)).models["other"] == pytest.approx(
        2 / 3 * sum(turns) / math.pi / 36
    )


@pytest.mark.parametrize(("hole", "room"), [("point", 0.6), ("disc", 0.725)])
def test_a_marker_whose_hole_leaves_the_table_hits_nobody(hole, room):
    """Only a drift of 1", from a roll of 5, both covers the target and can leave the table."""
    lost = 2 / 3 * 4 / 36 * math.acos(room) / math.pi
    found = odds(target={"at": [24, 0.6]}, readings={"hole-size": hole})
    assert found.models["target"] == pytest.approx(ONCE - lost)
