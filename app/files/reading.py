"""Reading files: their bytes, their text, or the ruling saved in them."""

import json
import re
import sys
from functools import cache
from pathlib import Path
from typing import BinaryIO

from basecontact.files.parsing import NOT_TEXT, bad_input
from basecontact.rules.log.ruling import Ruling, is_saved_ruling
from basecontact.rules.problems import Mistake, ScenarioError, Source

STANDARD_INPUT = "-"
MOST_BYTES = 50_000_000
"""The limit for any file. Scenarios have a lower one."""
MOST_SCENARIO_BYTES = 2_000_000
_ENCODING_CLUE = re.compile(rb"[\0\x80-\xbb\xbf-\xff](?<![\x91-\x97\xa0\xb0])")
"""Bytes that hint at the encoding: non-ASCII and zeros, but not quotes, fractions or degrees."""


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        if str(path) == STANDARD_INPUT:
            raw = _piped(sys.stdin.buffer) if sys.stdin else b""
        else:
            with path.open("rb") as file:
                raw = file.read(most_bytes + 1)
    except OSError as error:
        raise bad_input(
            path, f"it cannot be read: {error.strerror}", "Give the path of a file."
        ) from None
    if len(raw) > most_bytes:
        raise bad_input(path, f"it is over {most_bytes // 10**6} MB", "Split it into smaller ones.")
    return raw


@cache
def _piped(stream: BinaryIO) -> bytes:
    """A command may ask for its file twice, and a pipe gives it only once."""
    return stream.read(MOST_BYTES + 1)


def encoding_of(raw: bytes) -> str:
    # Detect from the non-ASCII lines only: English keys would outweigh a Russian title.
    telling = b"".join(filter(_ENCODING_CLUE.search, raw.splitlines(keepends=True)))
    if not telling:
        return "utf-8" if raw.isascii() else "cp1252"
    import chardet  # here, as it adds a quarter to a short run

    found = chardet.detect(
        telling,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        # The first reads stray bytes as control characters, and the second Italian as Vietnamese.
        exclude_encodings=["tis-620", "cp1258"],
        prefer_superset=True,
    )
    if found["encoding"] is None:
        raise Mistake(*NOT_TEXT)
    return found["encoding"]


def decoded(raw: bytes) -> str:
    try:
        return raw.decode(encoding_of(raw))
    except UnicodeDecodeError as error:
        why = f"it begins as {error.encoding} text, but byte {error.start + 1:,} is not"
        raise Mistake(why, "Save it again, in UTF-8.") from None


def read_file(path: Path, most_bytes: int = MOST_SCENARIO_BYTES) -> str:
    with Source(str(path)).reporting():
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
    from basecontact.rules.log.saved import read_ruling  # here, as it is slow to import

    with Source(str(path)).reporting():
        return read_ruling(data)
