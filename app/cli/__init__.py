"""The command line. Exit 0 is done or passed, 1 a failed expectation, and 2 bad input."""

import io
import sys
from collections.abc import Iterable
from dataclasses import asdict
from importlib import import_module

import typer

from basecontact.cli.options import print_json
from basecontact.rules.problems import ScenarioError

_COMMANDS = {
    "run": ("ruling", "run"),
    "view": ("ruling", "view"),
    "render": ("drawing", "render"),
    "compare": ("comparing", "compare"),
    "odds": ("odds", "odds"),
    "aim": ("odds", "aim"),
    "learn": ("learning", "learn"),
    "test": ("checking", "test"),
    "import": ("importing", "import_rosters"),
    "list": ("reference", "list_built_in"),
    "rules": ("reference", "rules"),
    "profiles": ("reference", "profiles"),
    "schema": ("reference", "schema"),
    "new": ("reference", "new"),
}


def command_line(commands: Iterable[str] = _COMMANDS) -> typer.Typer:
    """Only the modules of these commands are imported."""
    app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(_start)
    for name in commands:
        module, function = _COMMANDS[name]
        app.command(name)(getattr(import_module(f"{__name__}.{module}"), function))
    return app


def _start(context: typer.Context) -> None:
    """The referee for tabletop miniatures geometry. With no command, it opens the gallery."""
    if context.invoked_subcommand is None:
        from basecontact.cli.learning import gallery

        gallery(otherwise=context.get_help())


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may not have every letter
    typed = sys.argv[1:] if arguments is None else arguments
    try:
        command_line(_COMMANDS.keys() & typed[:1] or _COMMANDS)(arguments, prog_name="basecontact")
    except ScenarioError as error:
        print(error, file=sys.stderr)
        if "--json" in typed:
            print_json({"errors": [asdict(problem) for problem in error.problems]})
        sys.exit(2)
