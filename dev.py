"""Set up a virtual environment, then run the demo, checks or benchmarks. Needs Python 3.11."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
SOURCE = ("app", "assets", "render", "rules", "sim")
DEMO = "push-chain"
USAGE = "demo | test [pytest arguments] | lint | mutate AREA | benchmark [names]"


def run(tool: str, *arguments: str) -> None:
    # Where bytecode is turned off, as in many containers, each process would compile the package.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    if code := subprocess.run([str(TOOLS / tool), *arguments], cwd=ROOT, env=env).returncode:
        sys.exit(code)


def install(extras: str) -> None:
    """Install the project, unless that was done for these dependencies and these files."""
    files = [f for folder in SOURCE for f in (ROOT / folder).rglob("*.*") if f.suffix != ".pyc"]
    # Windows may get hard links, which go stale when git replaces a file.
    listed = [(file, os.name == "nt" and file.stat().st_mtime_ns) for file in sorted(files)]
    recipe = (ROOT / "pyproject.toml").read_bytes() + repr(listed).encode()
    digest = hashlib.sha256(recipe).hexdigest() + extras.rstrip("]")  # so that more will do
    stamp = VENV / "installed"
    if stamp.exists() and stamp.read_text().startswith(digest) and (ROOT / "build").exists():
        return
    print("Installing into .venv ...", flush=True)
    if not any(TOOLS.glob("pip*")):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")  # as `python -m venv` does
    # Strict mode links each file into place, which lets mypy and import-linter see the package.
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    run("python", *pip, "--editable", f".{extras}", "--config-settings", "editable_mode=strict")
    stamp.write_text(digest)


def demo() -> None:
    install("")
    run("basecontact", "run", DEMO)
    run("basecontact", "render", DEMO, "-o", f"out/{DEMO}.gif")
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        run("basecontact", "view", DEMO)
    else:
        print("There is no display, so the window stays shut. Open the GIF instead.")


def test() -> None:
    """Everything; or, given pytest's arguments, only those tests."""
    install("[dev]")
    if sys.argv[2:]:
        run("pytest", *sys.argv[2:])
    else:
        lint()
        run("pytest", "--numprocesses", "auto", "--dist", "worksteal")


def lint() -> None:
    install("[dev]")
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy", "-p", "basecontact")
    run("mypy", "examples")
    run("lint-imports")


def mutate() -> None:
    install("[dev,mutation]")
    run("python", "tests/mutation", *sys.argv[2:])


def benchmark() -> None:
    install("[dev]")
    run("python", "benchmarks", *sys.argv[2:])


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("basecontact needs Python 3.11 or later.")
    commands = {each.__name__: each for each in (demo, test, lint, mutate, benchmark)}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(f"Usage: python3 dev.py {USAGE}")
    commands[sys.argv[1]]()
