"""What several benchmarks share."""

import gc
import statistics
import time
from collections.abc import Callable

import pymunk

BASE = 32 / 25.4


def blast(models: int, files: int, inches: int = 5, **action: object) -> dict[str, object]:
    """A blast at BS 4 into the middle of a block, with a quarter of an inch between bases."""
    gun = {"id": "gun", "range": 200, "S": 6, "AP": 4, "type": f"Heavy 1, Blast ({inches})"}
    count = models - 1
    target = f"horde-{count // files // 2 * files + files // 2}"
    return {
        "game": "horus-heresy",
        "table": {"width": 120, "height": 120},
        "models": [{"id": "gunner", "side": "red", "at": [5, 60], "weapons": [gun]}],
        "units": [
            {"id": "horde", "side": "blue", "count": count, "files": files, "gap": 0.25}
            | {"at": [60, 60]}
        ],
        "actions": [{"do": "shoot", "by": "gunner", "with": "gun", "target": target, **action}],
    }


def bodies(count: int) -> pymunk.Space:
    """The yardstick: a space with so many round bases, and nothing done with it."""
    space = pymunk.Space()
    for number in range(count):
        body = pymunk.Body(1, float("inf"))
        body.position = 1.5 * (number % 50), 1.5 * (number // 50)
        space.add(body, pymunk.Circle(body, BASE / 2))
    return space


def race(rounds: int, *runners: Callable[[], object]) -> list[float]:
    """Each one's median CPU time in milliseconds. They take turns, so they meet the same load."""
    times = [[_milliseconds(runner) for runner in runners] for _ in range(rounds)]
    return [statistics.median(taken) for taken in zip(*times, strict=True)]


def _milliseconds(runner: Callable[[], object]) -> float:
    """Collecting is left out, or one side would pay to free what the other had made."""
    gc.collect()
    gc.disable()
    began = time.process_time()
    made = runner()
    taken = time.process_time() - began
    del made
    gc.enable()
    return 1000 * taken
