"""Run every benchmark, or those named, each in a fresh process."""

import importlib
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def report(name: str) -> None:
    module = importlib.import_module(name)
    figures = module.measure()
    load = f" (load average {os.getloadavg()[0]:.1f})" if hasattr(os, "getloadavg") else ""
    print(f"\n{name}: {module.__doc__.splitlines()[0]}{load}")
    for label, value in figures.items():
        print(f"  {label:42}{value:10.4g}")


if __name__ == "__main__":
    known = [
        file.stem for file in sorted(HERE.glob("*.py")) if "\ndef measure(" in file.read_text()
    ]
    names = sys.argv[1:] or known
    if not set(names) <= set(known):
        sys.exit(f"The benchmarks are: {', '.join(known)}.")
    if len(names) == 1:
        report(names[0])
    else:
        sys.exit(max([subprocess.run([sys.executable, HERE, name]).returncode for name in names]))
