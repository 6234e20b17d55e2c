"""Commands that give one ruling: in writing, or in a window."""

from basecontact.api import ruling_in
from basecontact.cli.options import File, Json, Readings, Seed, print_json, switched
from basecontact.report import report
from basecontact.rules.problems import Mistake, Source


def run(file: File, seed: Seed = None, reading: Readings = None, as_json: Json = False) -> None:
    """Give the verdict, then the steps, close calls and assumptions."""
    ruling = ruling_in(file, seed, switched(reading))
    if as_json:
        print_json(ruling.to_dict())
    else:
        print(report(ruling))


def view(file: File, seed: Seed = None, reading: Readings = None) -> None:
    """Play the ruling in a window."""
    from basecontact.window import NoDisplay, show

    try:
        show(ruling_in(file, seed, switched(reading)))
    except NoDisplay:
        fix = f"Draw it to a file instead: basecontact render {file} -o ruling.gif"
        raise Source("view").error(
            [Mistake("there is no display to open a window on", fix)]
        ) from None
