"""Reading YAML and JSON, with the line of every value.

PyYAML's own typing would turn the ids `no` and `010` into False and 8, and would drop a repeated
key in silence. So we take its parser's events, keep scalars as text, and let the scenario's
fields type them.
"""

import codecs
import json
import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any

import yaml

from basecontact.rules import problems
from basecontact.rules.problems import Mistake, Problem, ScenarioError, Source
from basecontact.rules.ruling import Ruling
from basecontact.rules.saved import is_saved_ruling, read_ruling

_MOST_BYTES = 2_000_000
_MOST_SAVED_BYTES = 50_000_000
_MOST_VALUES = 500_000
_DEEPEST = 32
_NOTHING = ("", "~", "null", "Null", "NULL")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')


def read_file(path: Path, most_bytes: int = _MOST_BYTES) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        mistake = Mistake(
            f"it cannot be read: {error.strerror}", "Give the path of a scenario file."
        )
        raise Source(str(path)).error([mistake]) from None
    if len(raw) > most_bytes:
        mistake = Mistake(f"it is over {most_bytes // 10**6} MB", "Split it into smaller ones.")
        raise Source(str(path)).error([mistake])
    return _decoded(raw)


def read_saved(path: Path) -> Ruling | None:
    """The ruling in a file, if that is what it holds."""
    try:
        data = json.loads(read_file(path, _MOST_SAVED_BYTES))
    except (ScenarioError, ValueError, RecursionError):
        return None  # reading it as a scenario will say what is wrong
    with Source(str(path)).reporting():
        return read_ruling(data) if is_saved_ruling(data) else None


def read_text(text: str, name: str) -> tuple[object, Source]:
    if text.lstrip().startswith("{") and _is_json(text):
        # YAML is nearly a superset of JSON, but it has no tabs and no split \u pairs.
        text = _JSON_STRING.sub(lambda s: json.dumps(json.loads(s[0]), ensure_ascii=False), text)
        text = text.replace("\t", " ")
    reader = _Reader(name)
    try:
        return reader.document(yaml.parse(text, _LOADER)), Source(name, reader.lines)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, name) from None
    except (yaml.YAMLError, UnicodeError):
        mistake = Mistake("it is not a text file", "Save the scenario as plain text, in UTF-8.")
        raise Source(name).error([mistake]) from None


def _decoded(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _syntax_error(error: yaml.MarkedYAMLError, text: str, name: str) -> ScenarioError:
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    lines = text.splitlines() or [""]
    line = min(marks[0].line, len(lines) - 1) if marks else 0
    fix = "Check the indentation, brackets and quotes on this line and the one before."
    if "\t" in lines[line]:
        fix = "Indent with spaces: YAML allows no tabs."
    elif "mapping values are not allowed" in str(error.problem):
        fix = "Put text that holds a colon in quotes, and line each key up with its neighbours."
    elif "flow" in str(error.context) and marks[-1].line <= line:
        line = marks[-1].line
        fix = "Close the bracket that opens here. Inside one, put text with , [ ] or : in quotes."
    return ScenarioError([Problem(name, line + 1, "", f"not valid YAML: {error.problem}", fix)])


class _Reader:
    def __init__(self, name: str) -> None:
        self.lines: dict[problems.Path, int] = {}
        self._name, self._values = name, 0
        self._anchors: dict[str, tuple[object, int]] = {}

    def document(self, events: Iterator[yaml.Event]) -> object:
        documents = []
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                documents.append((event, self._value(next(events), events, ())))
        documents = [(start, value) for start, value in documents if value is not None]
        if len(documents) > 1:
            raise self._error(
                documents[1][0], "a second scenario starts here", "Keep one to a file."
            )
        return documents[0][1] if documents else None

    def _value(
        self, event: yaml.Event, events: Iterator[yaml.Event], path: problems.Path
    ) -> object:
        self.lines.setdefault(Source.key(path), _line(event))
        if len(path) > _DEEPEST:
            raise self._error(event, "this is nested too deeply", "Close the brackets before it.")
        before = self._values
        value: object
        self._values += 1
        match event:
            case yaml.AliasEvent(anchor=anchor):
                if anchor not in self._anchors:
                    fix = f"Mark an earlier value &{anchor}, or put this text in quotes."
                    raise self._error(event, f"*{anchor} refers to nothing", fix)
                copied, size = self._anchors[anchor]
                self._values += size
                if self._values > _MOST_VALUES:
                    raise self._error(event, "aliases make this too large", "Use fewer of them.")
                return copied
            case yaml.ScalarEvent():
                value = None if not event.style and event.value in _NOTHING else event.value
            case yaml.SequenceStartEvent():
                items = enumerate(_until(yaml.SequenceEndEvent, events))
                value = [self._value(item, events, (*path, place)) for place, item in items]
            case _:
                value = self._mapping(events, path)
        if anchor := getattr(event, "anchor", None):
            self._anchors[anchor] = value, self._values - before
        return value

    def _mapping(self, events: Iterator[yaml.Event], path: problems.Path) -> dict[str, object]:
        mapping: dict[str, object] = {}
        for key in _until(yaml.MappingEndEvent, events):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._error(key, "a key must be plain text", "Look for a doubled bracket.")
            if key.value in mapping:
                raise self._error(key, f"'{key.value}' is given twice", "Keep one.")
            self.lines.setdefault(Source.key((*path, key.value)), _line(key))
            mapping[key.value] = self._value(next(events), events, (*path, key.value))
        merged = mapping.get("<<")
        shared: list[Any] = merged if isinstance(merged, list) else [merged]
        if all(isinstance(other, dict) for other in shared):
            del mapping["<<"]
            for other in shared:
                mapping = other | mapping
        return mapping

    def _error(self, event: yaml.Event, message: str, fix: str) -> ScenarioError:
        return ScenarioError([Problem(self._name, _line(event), "", message, fix)])


def _until(end: type[yaml.Event], events: Iterator[yaml.Event]) -> Iterator[yaml.Event]:
    return takewhile(lambda event: not isinstance(event, end), events)


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
