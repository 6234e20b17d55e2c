"""The render command."""

from pathlib import Path
from typing import Annotated

import typer

from basecontact.api import ruling_in
from basecontact.cli.options import File, Readings, Seed, switched
from basecontact.rules.problems import Mistake, Source
from basecontact.writing import write_whole

_UNBUILT_FORMATS = (".svg", ".html", ".mp4")


def render(
    file: File,
    output: Annotated[Path, typer.Option("--output", "-o", help="A .png or .gif file to write.")],
    seed: Seed = None,
    reading: Readings = None,
) -> None:
    """Draw the ruling as a diagram or an animation."""
    from basecontact.render.export import FORMATS  # here, so that other commands load no pygame

    ruling, suffix = ruling_in(file, seed, switched(reading)), output.suffix.lower()
    if suffix not in FORMATS:
        why = (
            f"{suffix} is not built yet"
            if suffix in _UNBUILT_FORMATS
            else "that is no picture format"
        )
        raise Source(str(output)).error([Mistake(why, f"End the name in {' or '.join(FORMATS)}.")])
    write_whole(output, FORMATS[suffix](ruling))
    print(f"Wrote {output}")
