"""The `test` command."""

import re
import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from xml.etree import ElementTree

import typer

from basecontact.cli.options import Json, Readings, Seed, print_json, switched
from basecontact.writing import write_whole

if TYPE_CHECKING:
    from basecontact.checking import Outcome

_LABELS = {"passed": "ok   ", "recorded": "WROTE", "failed": "FAIL ", "error": "ERROR"}
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def test(
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH...", help="Files, folders or built-in names.")
    ],
    strict: Annotated[
        bool, typer.Option("--strict", help="Fail on any roll or choice that is not scripted.")
    ] = False,
    junit: Annotated[
        Path | None, typer.Option("--junit", metavar="FILE", help="Write a JUnit report.")
    ] = None,
    pictures: Annotated[
        Path | None, typer.Option("--pictures", metavar="DIR", help="Draw each failure there.")
    ] = None,
    record: Annotated[
        bool, typer.Option("--record", help="Write a first `expect` in each file that has none.")
    ] = False,
    seed: Seed = None,
    reading: Readings = None,
    as_json: Json = False,
) -> None:
    """Check each scenario against its `expect`, and that each lesson works."""
    from basecontact.checking import Checker  # here, so that other commands start quickly

    checker, outcomes = Checker(seed, switched(reading), strict, pictures, record), []
    for outcome in (each for path in paths for each in checker.check_all(path)):
        outcomes.append(outcome)
        if not as_json:
            _print(outcome)
        if outcome.result == "error":
            print(*outcome.messages, sep="\n", file=sys.stderr)
    results = Counter(outcome.result for outcome in outcomes)
    if junit:
        write_whole(junit, _junit(outcomes))
    if as_json:
        print_json([asdict(outcome) for outcome in outcomes])
    else:
        tally = f"{results['passed']} passed, {results['failed'] + results['error']} failed"
        print(tally + f", {results['recorded']} recorded for you to check" * record)
    raise typer.Exit(2 if results["error"] else 1 if results["failed"] else 0)


def _print(outcome: "Outcome") -> None:
    messages = () if outcome.result == "error" else outcome.messages
    print(f"{_LABELS[outcome.result]} {outcome.name}", *messages, sep="\n        ", flush=True)


def _junit(outcomes: list["Outcome"]) -> bytes:
    results = [outcome.result for outcome in outcomes]
    counts = {
        "tests": len(results),
        "failures": results.count("failed"),
        "errors": results.count("error"),
    }
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root, "testsuite", {k: str(n) for k, n in counts.items()}, name="basecontact"
    )
    for outcome in outcomes:
        name, *messages = (_NOT_XML.sub("?", text) for text in (outcome.name, *outcome.messages))
        case = ElementTree.SubElement(suite, "testcase", classname="basecontact", name=name)
        if outcome.result in ("failed", "error"):
            tag = "failure" if outcome.result == "failed" else "error"
            ElementTree.SubElement(case, tag, message=messages[0]).text = "\n".join(messages)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))
