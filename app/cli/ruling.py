"""The commands on one ruling: run, view, render and compare."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from basecontact.api.rulings import clean_text, ruling_in, run_scenario
from basecontact.cli.options import (
    File,
    Force,
    Json,
    Readings,
    ReducedMotion,
    Seed,
    ThemeName,
    parse_readings,
    print_result,
)
from basecontact.cli.waiting import progress_bar
from basecontact.files.parsing import bad_input
from basecontact.files.reading import read_saved
from basecontact.files.writing import PICTURE, check_overwrite
from basecontact.reports.ruling import report
from basecontact.rules import words
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.packages import game_ids
from basecontact.rules.problems import ScenarioError


def run(file: File, seed: Seed = None, reading: Readings = None, as_json: Json = False) -> None:
    """Give the verdict, then the steps, close calls and assumptions."""
    with progress_bar("Ruling"):
        ruling = ruling_in(file, seed, parse_readings(reading))
    print_result(ruling.to_dict() if as_json else report(ruling))


def view(
    file: Annotated[
        str,
        typer.Argument(
            metavar="[FILE]", help="A scenario, lesson, saved ruling or photograph; or a game."
        ),
    ] = "dark-age",
    seed: Seed = None,
    reading: Readings = None,
    theme: ThemeName = "light",
    reduced_motion: ReducedMotion = False,
) -> None:
    """Play a ruling in a window, and edit it there."""
    from basecontact.editing.draft import Draft  # here, so that other commands load none of this
    from basecontact.lessons.writing.authoring import open_draft
    from basecontact.photos.opening import is_picture
    from basecontact.render.scene.theme import REDUCED_MOTION
    from basecontact.window import NoDisplay, show, trace

    if reduced_motion:
        os.environ[REDUCED_MOTION] = "1"
    readings = parse_readings(reading)
    subject: Draft | Ruling | Path
    if not Path(file).is_file() and words.fold(file) in map(words.fold, game_ids()):
        subject = Draft.empty(file)
    elif is_picture(Path(file)):
        if seed is not None or readings:
            fix = "Leave out --seed and --reading, or give the scenario that was made from it."
            raise bad_input(file, "a photograph has no dice or readings yet", fix)
        subject = Path(file)
    elif read_saved(Path(file)):
        subject = _pictured(file, seed, readings)
    else:
        subject = open_draft(file, seed, readings)
    try:
        if isinstance(subject, Path):
            trace(subject, theme)
        else:
            show(subject, theme)
    except NoDisplay:
        fix = "Draw it to a file instead: basecontact render FILE -o ruling.gif"
        raise bad_input("view", "there is no display to open a window on", fix) from None


def render(
    file: File,
    output: Annotated[
        Path, typer.Option("--output", "-o", help="A .png, .svg, .gif, .mp4 or .html to write.")
    ],
    step: Annotated[
        int | None, typer.Option("--step", metavar="N", help="Draw step N, as `run` numbers them.")
    ] = None,
    storyboard: Annotated[
        bool, typer.Option("--storyboard", help="Draw the steps as numbered panels.")
    ] = False,
    force: Force = False,
    theme: ThemeName = "light",
    seed: Seed = None,
    reading: Readings = None,
    reduced_motion: ReducedMotion = False,
) -> None:
    """Draw the ruling as a diagram, an animation or a web page."""
    from basecontact.reports.export import export

    with progress_bar("Ruling"):
        ruling, typed = _pictured(file, seed, parse_readings(reading)), ""
    check_overwrite(output, PICTURE, force, [file, *_photographs(file, ruling)])
    with suppress(ScenarioError):  # a saved ruling may be larger than a scenario can be
        typed = clean_text(file)
    with progress_bar(f"Drawing {output.name}") as bar:
        export(
            ruling,
            output,
            typed,
            theme=theme,
            step=step,
            storyboard=storyboard,
            reduced_motion=reduced_motion,
            progress=bar,
        )
    print(f"{ruling.no_backdrop}\nWrote {output}".lstrip())


def _pictured(file: str, seed: int | None, readings: Mapping[str, str]) -> Ruling:
    from basecontact.photos.straightening import with_backdrop

    return with_backdrop(ruling_in(file, seed, readings), Path(file).parent)


def _photographs(file: str, ruling: Ruling) -> list[Path]:
    photograph = ruling.start.layout.photograph
    return [Path(file).parent / photograph.file] if photograph else []


def compare(
    file: File,
    other: Annotated[str | None, typer.Argument(metavar="[OTHER]", help="A second one.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Draw them side by side, as .png or .svg.")
    ] = None,
    force: Force = False,
    theme: ThemeName = "light",
    seed: Seed = None,
    reading: Readings = None,
    as_json: Json = False,
) -> None:
    """Show which readings change the outcome, or how two scenarios differ."""
    from basecontact.reports.comparison import compare_readings, compare_scenarios

    check_overwrite(output, PICTURE, force, filter(None, (file, other)))
    readings = parse_readings(reading)
    with progress_bar("Comparing"):
        if other is None:
            comparison = compare_readings(run_scenario(file, seed, readings))
        else:
            first, second = ((name, _pictured(name, seed, readings)) for name in (file, other))
            comparison = compare_scenarios(first, second)
    if output:
        from basecontact.reports.export import export_comparison, with_backdrops

        drawn = comparison if other else with_backdrops(comparison, Path(file).parent)
        export_comparison(drawn, output, theme=theme)
    print_result(comparison.to_dict() if as_json else str(comparison), output)
