"""The `test` command."""

import os
import re
import sys
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Literal
from xml.etree import ElementTree

import typer

from basecontact.api import resolve, text_of
from basecontact.chances.api import unmet_odds
from basecontact.cli.options import Json, Readings, Seed, print_json, switched
from basecontact.files import read_text
from basecontact.rules.expect import failures
from basecontact.rules.problems import Mistake, ScenarioError, Source
from basecontact.rules.scenario.reading import read_scenario
from basecontact.writing import write_whole

_SUFFIXES = (".yaml", ".yml", ".json")
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


@dataclass(frozen=True)
class Outcome:
    name: str
    result: Literal["passed", "failed", "error"]
    messages: list[str]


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
    seed: Seed = None,
    reading: Readings = None,
    as_json: Json = False,
) -> None:
    """Check each scenario against its `expect`, and that each lesson works."""
    readings = switched(reading)
    names = [name for path in paths for name in _scenarios_in(path)]
    outcomes = [_check(name, seed, readings, strict) for name in names]
    for outcome in outcomes:
        if outcome.result == "error":
            print(*outcome.messages, sep="\n", file=sys.stderr)
    if as_json:
        print_json([asdict(outcome) for outcome in outcomes])
    else:
        _print(outcomes)
    if junit:
        write_whole(junit, _junit(outcomes))
    results = {outcome.result for outcome in outcomes}
    raise typer.Exit(2 if "error" in results else 1 if "failed" in results else 0)


def _scenarios_in(path: str) -> Iterator[str]:
    if not os.path.isdir(path):  # noqa: PTH112 (unlike Path's, this takes any name at all)
        yield path
    elif files := sorted(f for f in Path(path).rglob("*") if f.suffix.lower() in _SUFFIXES):
        yield from map(str, files)
    else:
        mistake = Mistake(
            "there are no scenarios in it", f"Their names end in {', '.join(_SUFFIXES)}."
        )
        raise Source(path).error([mistake])


def _check(name: str, seed: int | None, readings: dict[str, str], strict: bool) -> Outcome:
    from basecontact.lessons.checking import faults_in  # here, so that other commands start quickly
    from basecontact.lessons.files import is_lesson, read_lesson

    try:
        data, source = read_text(text_of(name), name)
        if is_lesson(data):
            messages = faults_in(read_lesson(data, source), strict)
        else:
            scenario = read_scenario(data, source)
            messages = failures(scenario.expect, resolve(scenario, seed, readings), strict)
            messages += unmet_odds(scenario, seed, readings)
    except ScenarioError as error:
        return Outcome(name, "error", [str(problem) for problem in error.problems])
    return Outcome(name, "failed" if messages else "passed", messages)


def _print(outcomes: list[Outcome]) -> None:
    for outcome in outcomes:
        print(
            {"passed": "ok   ", "failed": "FAIL ", "error": "ERROR"}[outcome.result], outcome.name
        )
        for message in outcome.messages if outcome.result == "failed" else ():
            print(f"        {message}")
    passed = sum(outcome.result == "passed" for outcome in outcomes)
    print(f"{passed} passed, {len(outcomes) - passed} failed")


def _junit(outcomes: list[Outcome]) -> bytes:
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
        if messages:
            tag = "failure" if outcome.result == "failed" else "error"
            ElementTree.SubElement(case, tag, message=messages[0]).text = "\n".join(messages)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))
