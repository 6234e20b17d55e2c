"""The referee for tabletop miniatures geometry."""

from basecontact.api import load, resolve
from basecontact.rules.problems import Problem, ScenarioError
from basecontact.rules.ruling import Ruling
from basecontact.rules.scenario.scenario import Scenario

__all__ = ["Problem", "Ruling", "Scenario", "ScenarioError", "load", "resolve"]
