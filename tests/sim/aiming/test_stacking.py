import math
import random
from itertools import combinations

import numpy as np
import pytest

from basecontact import sim
from basecontact.sim.aiming.stacking import circle_among, most_covered

from support.oracle import (
    box,
    coin,
)


def by_crossings(wanted, barred, reach):
    """Try each centre, and a hair each way from wherever two rings cross."""
    points = list(wanted)
    for (ax, ay), (bx, by) in combinations([*wanted, *barred], 2):
        apart = math.dist((ax, ay), (bx, by))
        if apart < 2 * reach:
            aside = math.sqrt(reach**2 - apart**2 / 4) / apart
            for way in (-aside, aside):
                x, y = (ax + bx) / 2 - way * (by - ay), (ay + by) / 2 + way * (bx - ax)
                turns = (n * math.tau / 24 for n in range(24))
                points += [(x + 0.001 * math.cos(t), y + 0.001 * math.sin(t)) for t in turns]
    legal = (p for p in points if all(math.dist(p, b) > reach for b in barred))
    return max((sum(math.dist(p, w) < reach for w in wanted) for p in legal), default=0)


@pytest.mark.parametrize("seed", range(12))
def test_the_most_covered_agrees_with_trying_every_crossing(seed):
    rng = random.Random(seed)
    points = [(rng.uniform(0, 9), rng.uniform(0, 9)) for _ in range(14)]
    wanted, barred = points[seed % 3 :], points[: seed % 3]
    goal = sim.Goal(*(tuple(sim.disc(p, 0.5) for p in some) for some in (wanted, barred)))
    assert most_covered(3, goal) == by_crossings(wanted, barred, 2)


def test_an_earlier_place_is_kept_only_if_it_cannot_be_beaten():
    table = sim.Table(48, 48)
    goal = sim.Goal(tuple(sim.disc((x, 10), 0.5) for x in (10, 13)))
    lone, between = sim.Circle((10, 10), 6), sim.Circle((11.5, 10), 6)
    assert circle_among(table, 3, [lone, between], goal).template.at == (11.5, 10)
    assert circle_among(table, 3, [lone], goal).covers == 2


@pytest.mark.parametrize(
    ("wanted", "barred", "most"),
    [
        ([], [], 0),
        ([coin(5, 5)] * 3, [], 3),
        ([coin(5, 5), coin(8.98, 5)], [], 2),
        ([coin(5, 5), coin(8.995, 5)], [], 1),
        ([sim.disc((5, 5), 3), coin(5.5, 5)], [], 2),
        ([coin(5, 5)], [sim.disc((5.2, 5), 2)], 0),
        ([coin(5, 5)], [coin(5.008, 5)], 0),
        ([coin(5, 5)], [coin(5.02, 5)], 1),
        ([coin(5, 5), coin(6, 5)], [sim.disc((5.5, 5), 0.6)], 1),
        ([sim.disc((5, 5), 3)], [coin(5, 5), coin(5, 5)], 1),
        ([coin(5, 5)], [box(0, 0, 9, 9)], 1),
        ([coin(5, 5)], [coin(*sim.scatter((5, 5), 45 * n, 2.05)) for n in range(8)], 1),
        ([coin(5, 5)], [sim.disc(sim.scatter((5, 5), way, 5.3), 5) for way in (90, 250)], 0),
    ],
)
def test_the_most_covered_ignores_slivers_and_errs_on_more(wanted, barred, most):
    assert most_covered(3, sim.Goal(tuple(wanted), tuple(barred))) == most


def test_a_place_that_cannot_be_beaten_needs_no_search(monkeypatch):
    monkeypatch.delattr("basecontact.sim.aiming.stacking.circle_within")
    zones = [sim.Circle(at, 6) for at in ((-0.1, 10), (1, 11), (0, 10))]
    goal = sim.Goal((coin(1, 10), box(0.5, 8, 1, 9)), (coin(1, 12.9),))
    assert circle_among(sim.Table(48, 48), 3, zones, goal) == (sim.Circle((0, 10), 3), 2, True)


@pytest.mark.parametrize("seed", range(8))
def test_the_most_covered_among_bases_of_any_size_is_what_a_fine_grid_finds(seed):
    rng = random.Random(seed)
    bases = [
        sim.disc((rng.uniform(0, 7), rng.uniform(0, 7)), rng.choice([0.2, 0.5, 2]))
        for _ in range(9)
    ]
    grid = np.add.outer(*(np.linspace(-3, 10, 261) * unit for unit in (1, 1j)))
    gaps = np.array([abs(grid - complex(*base.centre)) - base.rounding - 0.5 for base in bases])

    def best(spare):
        return ((gaps[2:] < -spare).sum(axis=0) * (gaps[:2] > spare).all(axis=0)).max()

    assert (
        best(0.005) <= most_covered(1, sim.Goal(tuple(bases[2:]), tuple(bases[:2]))) <= best(-0.04)
    )
