"""Writing a file whole or not at all."""

import errno
import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path

from basecontact.rules.problems import Mistake, Source


def write_whole(path: Path, content: bytes) -> None:
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a pipe or a device must not be replaced
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            _replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        mistake = Mistake(f"it cannot be written: {error.strerror}", "Choose another place.")
        raise Source(str(path)).error([mistake]) from None


def _replace(file: Path, content: bytes) -> None:
    if (exists := file.exists()) and not file.stat().st_mode & stat.S_IWUSR:
        raise PermissionError(errno.EACCES, "it is read-only")  # a rename would not mind that
    partial = file.with_name(f".basecontact-{os.getpid()}.partial")
    try:
        partial.write_bytes(content)
        if exists:
            shutil.copymode(file, partial)
        partial.replace(file)
    finally:
        with suppress(OSError):
            partial.unlink()
