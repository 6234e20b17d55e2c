"""The referee for tabletop miniatures geometry."""

from basecontact.api import load, resolve
from basecontact.odds_api import aim, odds
from basecontact.rules.odds.aims import Aims
from basecontact.rules.odds.figures import Odds
from basecontact.rules.problems import Problem, ScenarioError
from basecontact.rules.ruling import Ruling
from basecontact.rules.scenario.scenario import Scenario

__all__ = [
    "Aims",
    "Odds",
    "Problem",
    "Ruling",
    "Scenario",
    "ScenarioError",
    "aim",
    "load",
    "odds",
    "resolve",
]
