"""Who goes where in a reform, against trying every order."""

import math
from itertools import permutations

import pytest

from basecontact import sim
from basecontact.sim.moves.regrouping import assigned

from support.oracle import (
    seeded,
)


def cost(starts, ends):
    lengths = [math.dist(start, end) for start, end in zip(starts, ends, strict=True)]
    return round(max(lengths), 6), round(sum(length**2 for length in lengths), 6)


@seeded(12)
def test_the_furthest_goes_least_and_leaders_go_to_the_front(rng):
    starts = {name: (rng.uniform(0, 3), rng.uniform(0, 3)) for name in "abcde"}
    places = [(rng.uniform(0, 3), rng.uniform(0, 3)) for _ in starts]
    leaders, front = sorted(rng.sample("abcde", rng.randint(0, 3))), rng.randint(1, 3)
    rows = ["abcde".index(name) for name in leaders[:front]]
    orders = (ends for ends in permutations(places) if all(ends[n] in places[:front] for n in rows))
    best = min(orders, key=lambda ends: cost(starts.values(), ends))
    assert assigned(starts, places, leaders, front) == dict(zip(starts, best, strict=True))


@pytest.mark.parametrize(("count", "before", "after"), [(6, 2, 3), (10, 2, 5)])
def test_a_reform_costs_the_same_at_any_facing(count, before, after):
    base, costs = sim.Base("rectangle", 0.8, 0.8), set()
    for facing in (0, 17, 33, 90, 211.7):
        starts, places = (
            sim.Ranks(count, n, base).places((20, 30), facing) for n in (before, after)
        )
        costs.add(cost(starts, assigned(dict(enumerate(starts)), places, (), after).values()))
    assert len(costs) == 1
