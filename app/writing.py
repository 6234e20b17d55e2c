"""Writing a file whole or not at all."""

import os
from pathlib import Path

from basecontact.rules.problems import Mistake, Source


def write_whole(path: Path, content: bytes) -> None:
    partial = path.with_name(f".basecontact-{os.getpid()}.partial") if path.name else path
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        mistake = Mistake(f"it cannot be written: {error.strerror}", "Choose another place.")
        raise Source(str(path)).error([mistake]) from None
    finally:
        if partial.is_file():
            partial.unlink()
