"""The peak memory of exporting a GIF with 200 models. It must stay under 400 MB.

An argument gives the number of slides, for a longer ruling. Needs Linux or macOS.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

_EXPORT = """
import resource, sys
from basecontact.cli import command_line
command_line()(sys.argv[1:], standalone_mode=False)
try:  # on Linux, getrusage would count the parent's peak too
    status = open("/proc/self/status").read()
    print(int(status.partition("VmHWM:")[2].split()[0]) * 1024)
except FileNotFoundError:
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def scenario(slides: int) -> dict[str, object]:
    """Ten rows of twenty bases, all in view. Each action slides one, in 30 frames."""
    models = [
        {
            "id": f"m{row}-{place}",
            "side": "red" if row % 2 else "blue",
            "base": "32mm",
            "at": [12 + 1.3 * place, 14 + 1.4 * row],
        }
        for row in range(10)
        for place in range(20)
    ]
    ends = "m0-19", "m9-0"
    actions = [
        {
            "do": "slide",
            "model": ends[turn % 2],
            "direction": 180 * (turn % 2),
            "distance": 2 if turn < 2 else 0.1,
        }
        for turn in range(slides)
    ]
    return {"title": "Two hundred models", "game": "sandbox", "models": models, "actions": actions}


def measure() -> dict[str, float]:
    if sys.platform == "win32":
        return {}
    return {f"peak with {slides} slides, MB": peak(slides) for slides in (3, 40)}


def peak(slides: int) -> float:
    """The most resident memory, in MB, of a fresh process that rules and writes the GIF."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "crowd.json"
        source.write_text(json.dumps(scenario(slides)), "utf-8")
        render = ["render", str(source), "-o", str(source.with_suffix(".gif"))]
        said = subprocess.check_output([sys.executable, "-c", _EXPORT, *render], text=True)
    return int(said.split()[-1]) / 1e6
