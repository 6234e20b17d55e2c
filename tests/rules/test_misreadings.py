"""Input that is valid, but would give a confident ruling on something that was not meant."""

import pytest

import basecontact
from basecontact.api import hear
from basecontact.rules import events
from basecontact.rules.expect import failures
from basecontact.rules.scenario.values import read_direction


def shot(gunner=(), at="8\" from gunner at 12 o'clock", **dice):
    first = {"id": "gunner", "side": "red", "weapons": ["sample-launcher"], **dict(gunner)}
    dice = {"scatter": "north", "scatter-distance": 9, **dice}
    return {
        "game": "horus-heresy",
        "models": [first, {"id": "sgt", "side": "blue", "at": at}],
        "actions": [
            {
                "do": "shoot",
                "by": "gunner",
                "with": "sample-launcher",
                "target": "sgt",
                "dice": dice,
            }
        ],
    }


def warnings(typed):
    return " ".join(basecontact.resolve(typed).warnings)


def test_an_edge_that_nobody_gave_is_owned_up_to():
    far = '18" from gunner at north'  # 24 + 19.26 + 5 is past the edge at 48
    assert "edge is a guess" in warnings(shot(at=far))
    assert warnings(shot({"at": [24, 24]}, at=far)) == warnings(shot()) == ""


@pytest.mark.parametrize(
    "slip", [{"scatter": 12}, {"at": '8" from gunner at 12'}, {"gunner": {"facing": "12"}}]
)
def test_a_bare_hour_is_degrees_with_a_warning(slip):
    assert "For the clock, write 12 o'clock" in warnings(shot(**slip))


def test_half_past_two_is_15_degrees():
    assert read_direction("2:30 o'clock") == 15


def test_two_dice_listed_for_a_2d6_get_the_fix():
    assert "A 2D6 is given as its total." in warnings(shot(**{"scatter-distance": [4, 5]}))


def test_one_model_spelt_two_ways_is_refused():
    with pytest.raises(basecontact.ScenarioError, match="given twice"):
        basecontact.load(shot(wound={"Sgt": 1, "sgt": 2}))


@pytest.mark.parametrize(("base", "warns"), [("20mm", True), ("20x20mm", False)])
def test_a_block_on_round_bases_is_pointed_out_where_they_are_square(base, warns):
    block = {"id": "spears", "count": 10, "files": 5, "at": [24, 24], "base": base}
    assert ("round bases" in warnings({"game": "ninth-age", "units": [block]})) == warns


@pytest.mark.parametrize("models", [{}, {"sgt": {}}])
def test_an_expect_that_checks_nothing_fails(models):
    scenario = basecontact.load(shot() | {"expect": {"models": models}})
    assert "nothing was checked" in failures(scenario.expect, basecontact.resolve(scenario))[0]


@pytest.mark.parametrize(
    ("first", "saves", "second", "maul"),
    [("exact", [3, 8, 15], "down", [8, 15]), ("down", [8, 15], "exact", [8, 15])],
)
def test_a_die_stays_with_its_roll_when_a_reading_adds_or_drops_another(first, saves, second, maul):
    """3.5" reaches the wall, for an impact with a save of its own; 3" does not."""
    weapon = {"id": "maul", "AS": 6, "PW": "5x2", "RN": "CA", "abilities": ["KB (12)"]}
    dice = {"to-hit": 4, "knock-back": 9, "knock-back-distance": 7, "save": saves}
    typed = {
        "game": "dark-age",
        "terrain": [{"id": "wall", "kind": "wall", "at": '3.25" from saint at east', "length": 4}],
        "models": [
            {"id": "brute", "side": "red", "weapons": [weapon]},
            {"id": "saint", "side": "blue", "at": "touching brute at east", "stats": {"HP": 4}},
        ],
        "actions": [
            {"do": "attack", "by": "brute", "with": "maul", "target": "saint", "dice": dice}
        ],
    }
    other = hear(typed, 0, {"kb-rounding": first}).again({"kb-rounding": second})
    assert [roll.value for roll in other.every(events.Rolled)[-2:]] == maul
