"""Checking the odds against the bounds that a scenario expects."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from basecontact.rules import words
from basecontact.rules.fields.expectations import Bound, ExpectedOdds
from basecontact.rules.odds.figures import Odds, Z, percent
from basecontact.rules.odds.query import Query, odds_of, without_dice
from basecontact.rules.problems import unknown
from basecontact.rules.scenario.scenario import Scenario
from basecontact.sim.space.table import EDGES

_FINEST = 0.005


class _Check(NamedTuple):
    key: str
    bound: Bound
    chance: float
    samples: int
    """0 if it is exact."""

    @property
    def interval(self) -> tuple[float, float]:
        """The Wilson score interval, which is accurate near 0 and 1."""
        if not self.samples:
            return self.chance, self.chance
        chance, pull = self.chance, Z**2 / self.samples
        spread = math.sqrt(pull * chance * (1 - chance) + pull**2 / 4)
        return (chance + pull / 2 - spread) / (1 + pull), (chance + pull / 2 + spread) / (1 + pull)

    @property
    def holds(self) -> bool:
        return all(map(self.bound.allows, self.interval))

    @property
    def is_open(self) -> bool:
        low, high = self.interval
        return not self.holds and low <= self.bound.most and high >= self.bound.least

    def __str__(self) -> str:
        told = f"odds.{self.key}: expected {self.bound}, got {self.chance:.2%}"
        if self.samples:
            told += f" ({' to '.join(map(percent, self.interval))}, from {self.samples:,} samples)"
        return told + (", which is too close to call" if self.is_open else "")


def unmet(scenario: Scenario, expected: ExpectedOdds, query: Query) -> list[str]:
    """A line for each bound that fails. One too close to call is sampled again, more finely."""
    scenario, query = without_dice(scenario), replace(query, of=expected.needs)
    for precision in (query.precision, _FINEST):
        odds = odds_of(scenario, replace(query, precision=precision))
        _check_outcomes(scenario, expected, odds)
        checks = list(_checks(expected, odds))
        if not any(check.is_open for check in checks):
            break
    return [str(check) for check in checks if not check.holds]


def _check_outcomes(scenario: Scenario, expected: ExpectedOdds, odds: Odds) -> None:
    """A misspelt outcome would never occur, and so would pass every upper bound."""
    seen = [each for chances in odds.outcomes.values() for each in chances]
    for each in expected.outcomes:
        if words.fold(each) not in map(words.fold, seen) and not is_declared(each, scenario):
            at = "expect", "odds", "outcomes", each
            raise scenario.source.error([unknown("outcome", each, seen, at)])


def is_declared(outcome: str, scenario: Scenario) -> bool:
    """Whether some rule could word an outcome so, about things that are in the scenario."""
    units = (card.unit for card in scenario.cards.values() if card.unit)
    names = "|".join(map(words.fold, {*scenario.cards, *units, *scenario.terrain, *EDGES}))
    forms = (form for rule in scenario.rulebook.rules.values() for form in rule.outcomes)
    patterns = (f"(?:{names})".join(map(words.fold, form.split("{}"))) for form in forms)
    return any(re.fullmatch(pattern, words.fold(outcome)) for pattern in patterns)


def _checks(expected: ExpectedOdds, odds: Odds) -> Iterator[_Check]:
    of_hits, models = odds.samples if odds.hits.method == "sampled" else 0, odds.models
    if expected.friendly_fire:
        yield _Check("friendly-fire", expected.friendly_fire, odds.hits.friendly_fire, of_hits)
    last = odds.outcomes[max(odds.outcomes)] if odds.outcomes else {}
    outcomes = {words.fold(each): chance for each, chance in last.items()}
    for each, bound in expected.outcomes.items():
        samples = 0 if odds.exact_outcomes else odds.samples
        yield _Check(f"outcomes.{each}", bound, outcomes.get(words.fold(each), 0.0), samples)
    for model, bounds in expected.models.items():
        for fate, bound in bounds.items():
            chance, samples = models.get(model, {}).get(fate, 0.0), odds.samples
            key = f"models.{model}.{fate}"
            yield _Check(key, bound, chance, of_hits if fate == "hit" else samples)
