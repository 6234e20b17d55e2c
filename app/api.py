"""The Python front door."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from basecontact import library
from basecontact.files import read_file, read_text
from basecontact.rules import referee
from basecontact.rules.problems import Mistake, Source, nearest
from basecontact.rules.ruling import Ruling
from basecontact.rules.scenario.reading import read_scenario
from basecontact.rules.scenario.scenario import Scenario

Loadable = str | os.PathLike[str] | Mapping[str, Any]


def load(source: Loadable) -> Scenario:
    """Read a scenario from a file, the name of a built-in ruling, or a dict.

    Raises ScenarioError, whose `problems` each give the file, line, field and likely fix.
    """
    if not isinstance(source, str | os.PathLike):
        return read_scenario(source, Source("scenario"))
    name = os.fspath(source)
    if not os.path.isfile(name) and name in library.rulings():  # noqa: PTH113
        return read_scenario(*read_text(library.rulings()[name].read_text("utf-8"), name))
    if not os.path.exists(name):  # noqa: PTH110 (unlike Path's, this takes any name at all)
        guess = nearest(name, library.rulings())
        fix = f"Did you mean '{guess}'?" if guess else "Check the path, or see `basecontact list`."
        raise Source(name).error([Mistake("there is no such file or built-in ruling", fix)])
    return read_scenario(*read_file(Path(name)))


def resolve(
    scenario: Scenario | Loadable,
    seed: int | None = None,
    readings: Mapping[str, str] | None = None,
) -> Ruling:
    """Rule on a scenario, or on anything that `load` takes.

    Dice that are not scripted come from `seed`, by default the scenario's own. `readings` are
    laid over the scenario's.
    """
    if not isinstance(scenario, Scenario):
        scenario = load(scenario)
    with Source("readings").reporting():
        switched = scenario.rulebook.read_readings(readings or {})
    chosen_seed = scenario.seed if seed is None else seed
    return referee.resolve(scenario, chosen_seed, {**scenario.readings, **switched})
