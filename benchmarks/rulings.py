"""Whole rulings and sampled trials, against only creating their bodies in pymunk."""

import subprocess
import sys
from functools import partial
from pathlib import Path

from common import blast, bodies, race

import basecontact
from basecontact.rules.odds.sampling import Sampler

TRIALS = 100
DICE = {"scatter": 20, "scatter-distance": 7}

_PEAK = """
import resource, basecontact, common
basecontact.resolve(common.blast(2000, 50))
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def peak_megabytes() -> float:
    # A child starts from its parent's peak, so a small shell stands between the two.
    command = ["sh", "-c", '"$0" -c "$1"; true', sys.executable, _PEAK]
    peak = int(subprocess.check_output(command, cwd=Path(__file__).parent))
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def measure() -> dict[str, float]:
    samplers = (Sampler(basecontact.load(blast(20, 5, size)), 0, {}, "damage") for size in (3, 5))
    blasts, large_blasts, few = race(
        11,
        *(partial(sampler.batch, range(TRIALS)) for sampler in samplers),
        lambda: [bodies(20) for _ in range(TRIALS)],
    )
    small, large = blast(200, 20, dice=DICE), blast(2000, 50, dice=DICE)
    ruling, many, huge = race(
        11,
        lambda: basecontact.resolve(small),
        lambda: bodies(200),
        lambda: basecontact.resolve(large),
    )
    return {
        "20 bodies, ms": few / TRIALS,
        'one trial of a 3" blast, ms': blasts / TRIALS,
        'one trial of a 3" blast, ratio': blasts / few,
        'one trial of a 5" blast, ms': large_blasts / TRIALS,
        'one trial of a 5" blast, ratio': large_blasts / few,
        "200 bodies, ms": many,
        "ruling on 200 models, ms": ruling,
        "ruling on 200 models, ratio": ruling / many,
        "ruling on 2,000 models, ms": huge,
        "2,000 to 200, ratio": huge / ruling,
        **({} if sys.platform == "win32" else {"2,000 models, peak MB": peak_megabytes()}),
    }
