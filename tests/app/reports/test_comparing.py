"""Other readings, close calls the other way, and saved rulings."""

import json

import pytest

import basecontact
from basecontact.api.rulings import ruling_in, run_scenario
from basecontact.reports.comparison import compare_readings, compare_scenarios
from basecontact.rules.log.differences import differences

from support.dark_age import arms, fighter


def compared(scenario):
    return compare_readings(run_scenario(scenario, None, None)).to_dict()


def test_it_names_the_readings_that_matter_and_those_that_are_fixed():
    result = compared("half-an-inch")
    assert {a["name"]: a["differs"] for a in result["alternatives"]} == {
        "kb-rounding = down": True,
        "kb-rounding = up": False,
        "kb-path = centre-line": False,
    }
    assert "ends at (13, 10), not (13.25, 10); not prone" in result["alternatives"][0]["changes"][0]
    assert result["not_compared"] == ["kb-direction", "kb-blocker", "kb-power"]


@pytest.mark.parametrize(
    ("name", "summary"),
    [
        ("push-chain", "No reading changes the outcome."),
        ("burst", "This ruling consulted no reading that can be switched."),
    ],
)
def test_it_says_when_nothing_changes(name, summary):
    assert (compared(name)["summary"], compared(name)["differs"]) == (summary, False)


def test_a_scripted_die_stays_with_its_model_and_a_new_one_is_marked():
    # `rim` only touches the blast, and is nearer its centre than the larger `far`.
    models = [
        fighter("bomber", "red", [10, 10], weapons=[arms("BL 2", RN=12)]),
        fighter("rim", "blue", [20, 12.5]),
        fighter("far", "blue", [20, 7.2], base='2"', health=1),
    ]
    throw = {
        "do": "attack",
        "by": "bomber",
        "with": "weapon",
        "aim": [20, 10],
        "dice": {"to-hit": 2, "save": 19},
    }
    (other,) = compared({"game": "dark-age", "models": models, "actions": [throw]})["alternatives"]
    assert [change.split(":")[0] for change in other["changes"]] == ["rim"]
    assert other["new_dice"] == 1


def test_two_scenarios():
    wall, graze = (
        (name, basecontact.resolve(name)) for name in ("back-to-the-wall", "grazed-in-passing")
    )
    assert compare_scenarios(wall, wall).summary == "The two have the same outcome."
    assert "ends at (13.65, 10), not (10, 10)" in str(compare_scenarios(wall, graze))


def test_a_close_call_comes_first_and_says_what_else_would_have_happened():
    assert basecontact.resolve("grazed-in-passing").verdict == (
        "Too close for a tape: ogre is 0.039\" into brute's path. As measured: kicker hits brute, "
        'which is knocked back 3.65" into ogre, falls prone, takes a PW 1 knock-back hit and loses '
        'no HP. The other way: kicker hits brute, which is knocked back 7" and loses no HP.'
    )
    assert basecontact.resolve("hook-and-tug").verdict.endswith(
        "Either way, the outcome is the same."
    )


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "saved.json").write_text(json.dumps(data))
        return str(tmp_path / "saved.json")

    return save


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data.update(format=2), "format 2"),
        (lambda data: data["events"].pop(), "cut short"),
        (lambda data: data["events"].pop(1), "does not follow"),
        (lambda data: data["events"][1].update(at="here"), "damaged"),
    ],
)
def test_a_damaged_saved_ruling_is_an_error(saved, damage, message):
    data = basecontact.resolve("push-chain").to_dict()
    damage(data)
    with pytest.raises(basecontact.ScenarioError, match=message):
        ruling_in(saved(data), None, {})


def test_a_saved_ruling_is_not_resolved_again(saved):
    path = saved(basecontact.resolve("wedge").to_dict())
    with pytest.raises(basecontact.ScenarioError, match="only replayed"):
        ruling_in(path, 3, {})
    with pytest.raises(basecontact.ScenarioError, match="saved ruling, not a scenario"):
        basecontact.load(path)


def test_the_other_way_is_told_even_when_a_scripted_choice_would_not_be_open():
    _, otherwise = basecontact.resolve("straddler").doubt
    assert otherwise.startswith("The other way: ")
    assert "A scripted choice would not be open" in otherwise


@pytest.mark.parametrize(("x", "changes"), [(15, 0), (16, 1)])
def test_a_question_counts_as_a_change_only_if_its_answer_does(x, changes):
    def measured(x):
        models = [{"id": "a", "at": [10, 10]}, {"id": "b", "at": [x, 10]}]
        asked = {"do": "measure", "from": "a", "to": "b"}
        return basecontact.resolve({"game": "sandbox", "models": models, "actions": [asked]})

    told = differences(measured(15), other := measured(x))
    assert told.count(other.verdict) == changes
