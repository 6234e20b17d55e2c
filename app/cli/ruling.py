"""Commands that give one ruling: in writing, as a picture, or in a window."""

from pathlib import Path
from typing import Annotated

import typer

from basecontact.api import resolve
from basecontact.cli.options import File, Json, Readings, Seed, print_json, switched
from basecontact.report import report
from basecontact.rules.problems import Mistake, Source
from basecontact.writing import write_whole

_UNBUILT_FORMATS = (".svg", ".html", ".mp4")


def run(file: File, seed: Seed = None, reading: Readings = None, as_json: Json = False) -> None:
    """Give the verdict, then the steps, close calls and assumptions."""
    ruling = resolve(file, seed, switched(reading))
    if as_json:
        print_json(ruling.to_dict())
    else:
        print(report(ruling))


def render(
    file: File,
    output: Annotated[Path, typer.Option("--output", "-o", help="A .png or .gif file to write.")],
    seed: Seed = None,
    reading: Readings = None,
) -> None:
    """Draw the ruling as a diagram or an animation."""
    from basecontact.render.export import FORMATS  # here, so that other commands load no pygame

    ruling, suffix = resolve(file, seed, switched(reading)), output.suffix.lower()
    if suffix not in FORMATS:
        why = (
            f"{suffix} is not built yet"
            if suffix in _UNBUILT_FORMATS
            else "that is no picture format"
        )
        raise Source(str(output)).error([Mistake(why, f"End the name in {' or '.join(FORMATS)}.")])
    write_whole(output, FORMATS[suffix](ruling))
    print(f"Wrote {output}")


def view(file: File, seed: Seed = None, reading: Readings = None) -> None:
    """Play the ruling in a window."""
    from basecontact.window import NoDisplay, show

    try:
        show(resolve(file, seed, switched(reading)))
    except NoDisplay:
        fix = f"Draw it to a file instead: basecontact render {file} -o ruling.gif"
        raise Source("view").error(
            [Mistake("there is no display to open a window on", fix)]
        ) from None
