"""One state of a scenario that is being edited, with its ruling."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from basecontact.api.odds import quick_odds
from basecontact.api.rulings import run_scenario
from basecontact.editing.edits import Edit, edited_data
from basecontact.library import read_with_library
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.log.state import State
from basecontact.rules.problems import ScenarioError, Source
from basecontact.rules.referee.run import Run
from basecontact.rules.scenario.scenario import Scenario


@dataclass(frozen=True)
class Version:
    data: Any
    scenario: Scenario
    first_run: Run
    ruling: Ruling

    @cached_property
    def start(self) -> State:
        return self.ruling.start

    @cached_property
    def odds(self) -> str | None:
        """A one-line summary of the odds, if they can be calculated quickly."""
        return quick_odds(self.scenario, self.first_run.readings)

    def before(self, action: int) -> State:
        """The position as an action begins. They are counted from 1."""
        return State(event for event in self.ruling.events if event.action < action)

    def refuses(self, action: int) -> bool:
        return any(event.action == action for event in self.ruling.every(events.Refused))

    def after(self, edits: Iterable[Edit], seed: int | None = None) -> "Version | None":
        """What some edits would give, or None if they would break the scenario."""
        data = edited_data(self.data, edits)
        try:
            scenario = read_with_library(data, Source(""))
            seed = self.ruling.seed if seed is None else seed
            run = run_scenario(scenario, seed, self.first_run.readings)
            return Version(data, scenario, run, run.ruling)
        except ScenarioError:
            return None
