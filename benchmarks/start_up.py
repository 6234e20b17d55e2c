"""A whole `basecontact run`, against a process that only imports what it stands on."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

COMMANDS = (
    ("-c", "import pymunk, numpy, pydantic, yaml"),
    ("-m", "basecontact", "run", "push-chain"),
)


def seconds(arguments: tuple[str, ...], cache: str) -> float:
    """With bytecode kept, as it is after an ordinary install."""
    env = {**os.environ, "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL, env=env)
    return time.perf_counter() - began


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as cache:
        _, *rounds = ([seconds(command, cache) for command in COMMANDS] for _ in range(32))
    imports, run = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
    return {"imports, ms": imports, "run, ms": run, "run, ratio": run / imports}
