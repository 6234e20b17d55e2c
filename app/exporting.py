"""Writing a ruling to a picture file."""

from collections.abc import Callable
from pathlib import Path

from basecontact.render.export import FORMATS
from basecontact.rules.problems import Mistake, Source
from basecontact.rules.ruling import Ruling
from basecontact.writing import write_whole

SUFFIXES = tuple(FORMATS)


def export(
    ruling: Ruling,
    path: Path,
    source_text: str,
    *,
    theme: str = "light",
    step: int | None = None,
    storyboard: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> None:
    """Write the format that the suffix names, whole or not at all."""
    if (suffix := path.suffix.lower()) not in FORMATS:
        mistake = Mistake("that is no picture format", f"End the name in {' or '.join(FORMATS)}.")
        raise Source(str(path)).error([mistake])
    write_whole(path, FORMATS[suffix](ruling))
