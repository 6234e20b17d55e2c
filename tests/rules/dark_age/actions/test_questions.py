"""Gaps, sight, and the fields that bear on them. The target is 5" away, centre to centre."""

import pytest

from basecontact.rules.log import events

from support.dark_age import HUGE, LARGE, MISS, fighter, shoot
from support.play import box, calls, needed, problem, refusals

LOOK = {"do": "sight", "from": "attacker", "to": "target"}


def between(y=10, **rest):
    return {"others": [fighter("screen", "blue", [12.5, y], **rest)]}


def ground(kind, **rest):
    return {"terrain": [box("screen", kind, 12, 9, 13, 11, **rest)]}


@pytest.mark.parametrize(
    ("table", "sees"),
    [
        ({}, True),
        (between(), True),
        (between(**LARGE), False),
        (between(10.4, **LARGE), False),
        (between(10.6, **LARGE), True),
        (between(**LARGE) | {"target": LARGE}, True),
        (between(**{"blocks-sight": True}), False),
        (between(**{"blocks-sight": False}, **HUGE), True),
        (ground("wall"), True),
        (ground("wall", cover="obscured"), False),
        (ground("impassable"), False),
        (ground("impassable", cover="none"), True),
    ],
)
def test_sight_goes_by_sizes_and_grades_as_a_shot_does(table, sees):
    ruling = shoot(LOOK, gap=4, **table)
    assert [call.answer for call in ruling.every(events.Called)] == [sees]
    shot = shoot(MISS if sees else MISS | {"dice": {}}, gap=4, **table)
    assert ("completely obscures" not in refusals(shot).get(1, "")) == sees


def test_the_margin_is_from_the_line_between_centres():
    sight = calls(shoot(LOOK, gap=4, **between(10.54, **LARGE)), "sight")["target"]
    assert (sight.margin, sight.close) == (pytest.approx(0.04), True)


def test_a_base_that_does_not_block_sight_is_still_partial_cover():
    ruling = shoot(MISS, gap=4, **between(**{"blocks-sight": False}, **HUGE))
    assert needed(ruling, "to-hit") == ["8 or less"]


def test_a_gap_to_terrain():
    ruling = shoot({"do": "measure", "from": "attacker", "to": "screen"}, gap=4, **ground("cover"))
    assert ruling.every(events.Measured)[0].gap == pytest.approx(1.5)


@pytest.mark.parametrize(
    ("part", "field"),
    [
        ({"models": [{"id": "a", "height": 2}]}, "models[1].height"),
        ({"models": [{"id": "a", "elevation": 2}]}, "models[1].elevation"),
        (ground("wall", height=2), "terrain[1].height"),
        (ground("wall", elevation=2), "terrain[1].elevation"),
        ({"assume": {"model-heights": {"model": 2}}}, "assume.model-heights"),
    ],
)
def test_heights_are_refused_with_the_cause(part, field):
    found = problem({"game": "dark-age", **part})
    assert (found.field, "Dark Age" in found.message) == (field, True)


@pytest.mark.parametrize(("y", "sees"), [(11.2, False), (16, True)])
def test_a_unit_is_seen_if_any_of_its_models_is(y, sees):
    squad = [fighter(f"m{n}", "blue", [18, at], unit="squad") for n, at in enumerate((10, y))]
    ruling = shoot(LOOK | {"to": "squad"}, gap=4, others=squad, **ground("impassable"))
    assert calls(ruling, "sight")["squad"].answer == sees
