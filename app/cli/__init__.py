"""The command line. Exit 0 is done or passed, 1 a failed expectation, and 2 bad input."""

import io
import sys
from collections.abc import Iterable
from importlib import import_module, metadata
from typing import Annotated

import typer

from basecontact.cli.options import print_json
from basecontact.files.parsing import bad_input
from basecontact.rules.problems import ScenarioError

_COMMANDS = {
    "run": ("ruling", "run"),
    "view": ("ruling", "view"),
    "render": ("ruling", "render"),
    "compare": ("ruling", "compare"),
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


def _start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """The referee for tabletop miniatures geometry. With no command, it opens the gallery."""
    if version:
        print(f"basecontact {metadata.version('basecontact')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from basecontact.cli.learning import gallery

        gallery(otherwise=context.get_help())


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected output is UTF-8, even on Windows. A console keeps its own encoding.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    typed = sys.argv[1:] if arguments is None else arguments
    try:
        _run(command_line(_COMMANDS.keys() & typed[:1] or _COMMANDS), arguments)
    except ScenarioError as error:
        print(error, file=sys.stderr)
        if "--json" in typed:
            print_json({"errors": [problem.to_dict() for problem in error.problems]})
        sys.exit(2)


def _run(app: typer.Typer, arguments: list[str] | None) -> None:
    """Report an unusable path as bad input. Even checking that a file exists can fail."""
    try:
        app(arguments, prog_name="basecontact")
    except OSError as error:
        if error.filename is None:
            raise
        raise bad_input(
            error.filename, f"it cannot be used: {error.strerror}", "Check the path."
        ) from None
