"""Reading files: their bytes, their text, or the ruling saved in them."""

import json
import sys
from functools import cache
from pathlib import Path
from typing import BinaryIO

from basecontact.rules.problems import Mistake, ScenarioError, Source
from basecontact.rules.ruling import Ruling
from basecontact.rules.saved import is_saved_ruling, read_ruling

STANDARD_INPUT = "-"
MOST_BYTES = 50_000_000
"""Of any file at all. A scenario has less."""
MOST_SCENARIO_BYTES = 2_000_000


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        if str(path) == STANDARD_INPUT:
            raw = _piped(sys.stdin.buffer) if sys.stdin else b""
        else:
            with path.open("rb") as file:
                raw = file.read(most_bytes + 1)
    except OSError as error:
        mistake = Mistake(f"it cannot be read: {error.strerror}", "Give the path of a file.")
        raise Source(str(path)).error([mistake]) from None
    if len(raw) > most_bytes:
        mistake = Mistake(f"it is over {most_bytes // 10**6} MB", "Split it into smaller ones.")
        raise Source(str(path)).error([mistake])
    return raw


@cache
def _piped(stream: BinaryIO) -> bytes:
    """A command may ask for its file twice, and a pipe gives it only once."""
    return stream.read(MOST_BYTES + 1)


def decoded(raw: bytes) -> str:
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def read_file(path: Path, most_bytes: int = MOST_SCENARIO_BYTES) -> str:
    return decoded(read_bytes(path, most_bytes))


def read_saved(path: Path) -> Ruling | None:
    """The ruling in a file, if that is what it holds."""
    try:
        can_be_read_again = str(path) == STANDARD_INPUT or path.is_file()
        text = read_file(path, MOST_BYTES) if can_be_read_again else ""
        data = json.loads(text) if '"verdict"' in text else None
    except (ScenarioError, OSError, ValueError, RecursionError):
        return None  # reading it as a scenario will say what is wrong
    if not (isinstance(data, dict) and is_saved_ruling(data)):
        return None
    with Source(str(path)).reporting():
        return read_ruling(data)
