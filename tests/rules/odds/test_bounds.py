import pytest

import basecontact
from basecontact.api.odds import unmet_odds


def unmet(outcome):
    """The cart is 1.74 inches away, so 2D6 always reach it."""
    models = [{"id": "a", "at": [10, 10]}, {"id": "cart", "at": [13, 10]}]
    slide = {"do": "slide", "model": "a", "direction": "east", "distance": "2D6"}
    expect = {"odds": {"outcomes": {outcome: "at most 5%"}}}
    scenario = {"game": "sandbox", "models": models, "actions": [slide], "expect": expect}
    return unmet_odds(basecontact.load(scenario))


def test_an_outcome_that_occurs_is_held_to_its_bound():
    assert unmet("A meets Cart") == ["odds.outcomes.A meets Cart: expected at most 5%, got 100.00%"]


@pytest.mark.parametrize("outcome", ["a meets nothing", "a meets the east edge of the table"])
def test_an_outcome_that_never_occurs_has_no_chance(outcome):
    assert unmet(outcome) == []


@pytest.mark.parametrize("outcome", ["a meets crat", "a meats cart", "a hits cart"])
def test_a_misspelt_outcome_does_not_pass_for_one_that_never_occurs(outcome):
    with pytest.raises(basecontact.ScenarioError, match="a meets cart"):
        unmet(outcome)
