"""Choosing how to find the odds: the kernel, then every fall of the dice, then a sample."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from basecontact.rules.log import events
from basecontact.rules.odds.enumerating import enumerated
from basecontact.rules.odds.figures import PRECISION, Odds, Of, Progress, captions, summed_up
from basecontact.rules.odds.kernel import exact_hits
from basecontact.rules.odds.sampling import Sampler, samples_for
from basecontact.rules.problems import ScenarioError
from basecontact.rules.referee import Action, Referee
from basecontact.rules.referee.unmodelled import unmodelled_rules
from basecontact.rules.rule import Refusal
from basecontact.rules.scenario.scenario import Scenario

_NEVER = 1e-12


@dataclass(frozen=True)
class Query:
    seed: int
    readings: Mapping[str, str]
    of: Of = "damage"
    precision: float = PRECISION
    cores: int | None = None
    progress: Progress | None = None


def without_dice(scenario: Scenario) -> Scenario:
    actions = (action.model_copy(update={"dice": {}}) for action in scenario.actions)
    return replace(scenario, actions=tuple(actions))


def odds_of(scenario: Scenario, query: Query) -> Odds:
    """A scripted choice that some dice would make illegal is ignored, with a warning."""
    try:
        odds = _odds_of(scenario, query)
        return replace(odds, warnings=(*unmodelled_rules(scenario), *odds.warnings))
    except ScenarioError as error:
        at_fault = re.match(r"actions\[([0-9]+)\]\.choices\.([^.\[]+)", error.problems[0].field)
        if not at_fault:
            raise
        place, name = int(at_fault[1]) - 1, at_fault[2]
        actions = list(scenario.actions)
        choices = dict(actions[place].choices)
        if choices.pop(name, None) is None:
            raise
    actions[place] = actions[place].model_copy(update={"choices": choices})
    odds = odds_of(replace(scenario, actions=tuple(actions)), query)
    why = f"Action {place + 1}'s choice of {name} is not always open, so the default is taken."
    return replace(odds, warnings=(why, *odds.warnings))


def _odds_of(scenario: Scenario, query: Query) -> Odds:
    worked_out = exact_hits(scenario, query.readings)
    if worked_out and query.of == "hits":
        hits, ref = worked_out
        log = ref.events[len(scenario.opening) :]
        assumed = (*captions(log, events.Assumed), *ref.defaults.captions(scenario.entries))
        return Odds(hits, "kernel", warnings=captions(log, events.Warned), assumptions=assumed)
    odds = _by_referee(scenario, query)
    if any(action.calls for action in scenario.actions):
        why = "The scenario's overruled calls hold, however the dice fall."
        odds = replace(odds, warnings=(*odds.warnings, why))
    if not odds.exact and (chances := _exact_outcomes(scenario, query)):
        odds = replace(odds, outcomes={1: chances}, calculated=True)
    return replace(odds, hits=worked_out[0]) if worked_out else odds


def _exact_outcomes(scenario: Scenario, query: Query) -> dict[str, float]:
    """Those of a scenario's one action, if nothing is scripted and it can calculate them."""
    match scenario.actions:
        case [Action() as action] if not (action.dice or action.calls or action.choices):
            with suppress(Refusal):
                chances = action.chances(Referee(scenario, 0, query.readings)) or {}
                return {words: chance for words, chance in chances.items() if chance > _NEVER}
    return {}


def _by_referee(scenario: Scenario, query: Query) -> Odds:
    models = [event.model for event in scenario.opening if isinstance(event, events.Placed)]
    if (chances := enumerated(scenario, query.readings, query.of)) is not None:
        return summed_up(chances, models, query.of, "enumerated")
    samples = samples_for(query.precision)
    sampler = Sampler(scenario, query.seed, query.readings, query.of)
    chances = sampler.chances(samples, query.cores, query.progress)
    return summed_up(chances, models, query.of, "sampled", samples)
