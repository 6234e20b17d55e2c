"""Writing a file whole or not at all."""

import os
import shutil
from pathlib import Path

from basecontact.rules.problems import Mistake, Source


def write_whole(path: Path, content: bytes) -> None:
    real = path.resolve() if path.is_symlink() else path
    partial = real.with_name(f".basecontact-{os.getpid()}.partial") if path.name else path
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        if real.is_file():
            shutil.copymode(real, partial)
        partial.replace(real)
    except OSError as error:
        mistake = Mistake(f"it cannot be written: {error.strerror}", "Choose another place.")
        raise Source(str(path)).error([mistake]) from None
    finally:
        if partial.is_file():
            partial.unlink()
