"""The odds and aim commands."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer

from basecontact.api.odds import aim as find_aims
from basecontact.api.odds import odds as find_odds
from basecontact.api.rulings import load
from basecontact.api.varying import variants
from basecontact.cli.options import (
    File,
    Force,
    Json,
    Readings,
    Seed,
    ThemeName,
    parse_readings,
    print_result,
)
from basecontact.cli.waiting import progress_bar
from basecontact.files.parsing import bad_input
from basecontact.files.writing import PICTURE, check_overwrite
from basecontact.reports.odds import aim_report, odds_report, varied_aims_report, varied_report
from basecontact.rules.fields.expectations import read_chance
from basecontact.rules.log.ruling import FORMAT
from basecontact.rules.odds.aims import Aims
from basecontact.rules.odds.figures import PRECISION, Odds
from basecontact.rules.problems import Source
from basecontact.rules.scenario.scenario import Scenario

if TYPE_CHECKING:
    from basecontact.reports.export import OddsExporter

T = TypeVar("T")
_Output = Annotated[Path | None, typer.Option("--output", "-o", help="Draw it, as .png or .svg.")]
_VARY = "Try each value: squad.base=25mm,32mm, squad.gap=0..2:0.5, gunner.BS=2..5, or a reading."
_Vary = Annotated[list[str] | None, typer.Option("--vary", metavar="WHAT=VALUES", help=_VARY)]


def odds(
    file: File,
    of: Annotated[
        Literal["hits", "damage"], typer.Option("--of", help="Stop at hits, or go on to damage.")
    ] = "damage",
    vary: _Vary = None,
    keep_dice: Annotated[
        bool, typer.Option("--keep-dice", help="Keep the scripted dice, and roll only the rest.")
    ] = False,
    precision: Annotated[
        str, typer.Option("--precision", metavar="P", help="Sample until each chance is within P.")
    ] = f"{PRECISION:.0%}",
    cores: Annotated[
        int | None, typer.Option("--cores", metavar="N", help="Sample on N cores, not all.")
    ] = None,
    output: _Output = None,
    force: Force = False,
    theme: ThemeName = "light",
    seed: Seed = None,
    reading: Readings = None,
    as_json: Json = False,
) -> None:
    """Give the chances of hits, casualties and friendly fire."""
    check_overwrite(output, PICTURE, force, [file])
    scenario, readings = load(file), parse_readings(reading)
    within, exporter = _chance("--precision", precision), _exporter(output, file, scenario, theme)
    find = partial(find_odds, of=of, seed=seed, keep_dice=keep_dice, precision=within, cores=cores)
    if not vary:
        found = _ask(find, "Sampling", scenario, readings)
        if exporter:
            exporter.odds(found)
        print_result(found.to_dict() if as_json else odds_report(scenario, found), output)
        return
    key, results = _ask_each(find, "Sampling", file, vary, readings)
    if exporter:
        exporter.varied(key, results)
    data = _varied_data(key, "odds", results)
    print_result(data if as_json else varied_report(scenario, key, results), output)


def aim(
    file: File,
    max_friendly_fire: Annotated[
        str,
        typer.Option("--max-friendly-fire", metavar="P", help="The most risk to friends, like 5%."),
    ] = "100%",
    vary: _Vary = None,
    output: _Output = None,
    force: Force = False,
    theme: ThemeName = "light",
    reading: Readings = None,
    as_json: Json = False,
) -> None:
    """Find where a scattering marker would hit the most enemies."""
    check_overwrite(output, PICTURE, force, [file])
    scenario, limit = load(file), _chance("--max-friendly-fire", max_friendly_fire)
    exporter, readings = _exporter(output, file, scenario, theme), parse_readings(reading)
    find = partial(find_aims, max_friendly_fire=limit)
    if not vary:
        aims = _ask(find, "Aiming", scenario, readings)
        if exporter:
            exporter.aims(aims)
        print_result(aims.to_dict() if as_json else aim_report(scenario, aims), output)
        return
    key, results = _ask_each(find, "Aiming", file, vary, readings)
    if exporter:
        exporter.varied_aims(key, results)
    data = _varied_data(key, "aims", results)
    print_result(data if as_json else varied_aims_report(scenario, key, results), output)


def _ask(find: Callable[..., T], label: str, scenario: Scenario, readings: Mapping[str, str]) -> T:
    with progress_bar(label) as bar:
        return find(scenario, readings=readings, progress=bar)


def _ask_each(
    find: Callable[..., T], label: str, file: str, vary: list[str], readings: Mapping[str, str]
) -> tuple[str, dict[str, T]]:
    """What is varied, and the answer at each of its values."""
    if vary[1:]:
        raise bad_input("--vary", "only one thing can be varied at a time", "Run it once for each.")
    key, every = variants(file, vary[0])
    return key, {
        v.value: _ask(find, f"{label} {v.value}", v.scenario, {**readings, **v.readings})
        for v in every
    }


def _varied_data(key: str, name: str, results: Mapping[str, Odds | Aims]) -> dict[str, object]:
    rows = [{"value": value, name: found.to_dict()} for value, found in results.items()]
    return {"format": FORMAT, "vary": key, "results": rows}


def _chance(option: str, typed: str) -> float:
    with Source(option).reporting():
        return read_chance(typed)


def _exporter(
    output: Path | None, file: str, scenario: Scenario, theme: str
) -> "OddsExporter | None":
    if output is None:
        return None
    from basecontact.reports.export import OddsExporter

    return OddsExporter(output, scenario, theme, Path(file).parent)
