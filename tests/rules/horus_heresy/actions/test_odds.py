"""The chance that a marker hits, which is exact for plain Blasts and sampled for the rest."""

import pytest

import basecontact

from support.horus_heresy import blast, gunner, position, shot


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
