"""The peak memory of exporting a GIF with 200 models. It must stay under 400 MB.

Needs Linux or macOS.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

_EXPORT = """
import resource, sys
from basecontact.cli import app
app(sys.argv[1:], standalone_mode=False)
try:  # on Linux, getrusage would count the parent's peak too
    status = open("/proc/self/status").read()
    print(int(status.partition("VmHWM:")[2].split()[0]) * 1024)
except FileNotFoundError:
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def scenario(shoves: int = 20) -> dict[str, object]:
    """Ten rows of twenty bases, all in view. Each action shoves a whole row."""
    models = [
        {
            "id": f"m{row}-{place}",
            "side": "red" if row % 2 else "blue",
            "base": "32mm",
            "at": [8 + 1.3 * place, 14 + 1.8 * row],
        }
        for row in range(10)
        for place in range(20)
    ]
    actions = [
        {"do": "shove", "model": f"m{turn % 10}-0", "direction": "east", "distance": 2}
        for turn in range(shoves)
    ]
    return {"title": "Two hundred models", "game": "sandbox", "models": models, "actions": actions}


def measure() -> float:
    """The most resident memory, in MB, of a fresh process that rules and writes the GIF."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "crowd.json"
        source.write_text(json.dumps(scenario()), "utf-8")
        render = ["render", str(source), "-o", str(source.with_suffix(".gif"))]
        said = subprocess.check_output([sys.executable, "-c", _EXPORT, *render], text=True)
    return int(said.split()[-1]) / 1e6


if __name__ == "__main__":
    print(f"A GIF of 200 models peaks at {measure():.0f} MB.")
