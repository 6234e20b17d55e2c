"""A whole `basecontact run`, against a process that only imports what it stands on."""

import statistics
import subprocess
import sys
import time

COMMANDS = (
    ("-c", "import pymunk, numpy, pydantic, yaml"),
    ("-m", "basecontact", "run", "push-chain"),
)


def seconds(arguments: tuple[str, ...]) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def measure() -> dict[str, float]:
    rounds = [[seconds(command) for command in COMMANDS] for _ in range(9)]
    imports, run = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
    return {"imports, ms": imports, "run, ms": run, "run, ratio": run / imports}
