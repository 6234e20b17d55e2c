"""The built-in rulings, against the `expect` that each one carries."""

import pytest

import basecontact
from basecontact.files import library
from basecontact.rules.referee.expect import failures


@pytest.mark.parametrize("name", library.rulings())
def test_a_built_in_ruling_is_as_worked_out_from_the_rules(name):
    scenario = basecontact.load(name)
    assert failures(scenario.expect, basecontact.resolve(scenario), strict=True) == []
