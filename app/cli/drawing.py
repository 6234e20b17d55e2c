"""The render command."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from basecontact.api import ruling_in, text_of
from basecontact.cli.options import File, Readings, Seed, ThemeName, switched
from basecontact.rules.problems import ScenarioError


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
    theme: ThemeName = "light",
    seed: Seed = None,
    reading: Readings = None,
) -> None:
    """Draw the ruling as a diagram, an animation or a web page."""
    from basecontact.exporting import export  # here, so that other commands load no pygame

    ruling, typed = ruling_in(file, seed, switched(reading)), ""
    with suppress(ScenarioError):  # a saved ruling may be larger than a scenario can be
        typed = text_of(file)
    with progress_bar(f"Drawing {output.name}") as bar:
        export(ruling, output, typed, theme=theme, step=step, storyboard=storyboard, progress=bar)
    print(f"Wrote {output}")


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None] | None]:
    """On a terminal only, and not until there is progress to show."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
    ) as bar:
        task = bar.add_task(label, visible=False)
        yield lambda done, total: bar.update(task, completed=done, total=total, visible=True)
