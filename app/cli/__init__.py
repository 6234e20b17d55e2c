"""The command line. Exit 0 is done or passed, 1 a failed expectation, and 2 bad input."""

import io
import sys
from dataclasses import asdict

import typer

from basecontact.cli import (
    checking,
    comparing,
    drawing,
    importing,
    learning,
    odds,
    reference,
    ruling,
)
from basecontact.cli.options import print_json
from basecontact.rules.problems import ScenarioError

app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None)
app.command("run")(ruling.run)
app.command("view")(ruling.view)
app.command("render")(drawing.render)
app.command("compare")(comparing.compare)
app.command("odds")(odds.odds)
app.command("aim")(odds.aim)
app.command("learn")(learning.learn)
app.command("test")(checking.test)
app.command("import")(importing.import_rosters)
app.command("list")(reference.list_built_in)
app.command("rules")(reference.rules)
app.command("profiles")(reference.profiles)
app.command("schema")(reference.schema)
app.command("new")(reference.new)


@app.callback(invoke_without_command=True)
def _start(context: typer.Context) -> None:
    """The referee for tabletop miniatures geometry. With no command, it opens the gallery."""
    if context.invoked_subcommand is None:
        learning.gallery(otherwise=context.get_help())


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may not have every letter
    try:
        app(arguments, prog_name="basecontact")
    except ScenarioError as error:
        print(error, file=sys.stderr)
        if "--json" in (sys.argv if arguments is None else arguments):
            print_json({"errors": [asdict(problem) for problem in error.problems]})
        sys.exit(2)
