"""Gaps measured from rendered photographs of eight models, against the truth.

Each is worked as in the window: two bases are clicked, the offers are accepted, and any base that
was not offered is clicked. Wrong offers are rejected, and counted. No handle is ever dragged.
"""

import math
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

import numpy as np

import basecontact
from basecontact.photos.tracing import Tracing
from basecontact.rules.log import events

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support import studio

SEEDS = range(2000, 2040)
"""The fitting was tuned on seeds under 2000, and on 2000 itself."""
UNHIDDEN = 0.25  # a base with no more of its outline hidden


def worked(shot: studio.Shot, counts: Counter[str]) -> tuple[Tracing, list[studio.Standing]]:
    """The tracing, and the model that each of its bases is."""
    tracing, traced = Tracing(shot.picture, Path("table.jpg")), []
    chance = np.random.default_rng(0)

    def is_on(base, model) -> bool:
        """Whether someone would take the ring to be on that base, at a glance."""
        ring = shot.lens.ring(model.x, model.y, 0, model.millimetres * studio.MM / 2)
        misses = [np.hypot(*(ring - point).T).min() for point in base.rim]
        is_sized = math.isclose(base.diameter, model.millimetres * studio.MM)
        return is_sized and max(misses) < 0.2 * np.ptp(ring[:, 0]) / 2

    def click(model) -> None:
        nonlocal tracing
        diameter = model.millimetres * studio.MM
        spot = model[:2] + chance.uniform(-0.2, 0.2, 2) * diameter
        base = tracing.base_at(shot.lens.pixel(*spot, 0.15), diameter, "red")
        counts["clicks"] += 1
        if base.is_fitted and is_on(base, model):
            counts["fitted"] += 1
            tracing = tracing.with_bases(base)
            traced.append(model)

    waiting = list(shot.models)
    while waiting and len(traced) < 2:
        click(waiting.pop(0))
    offers = tracing.others("red")
    counts["offers"] += len(offers)
    for model in list(waiting):
        offer = next((offer for offer in offers if is_on(offer, model)), None)
        is_unhidden = shot.hidden[shot.models.index(model)] <= UNHIDDEN
        counts.update(sought=1, unhidden=is_unhidden, found=bool(offer))
        counts["unhidden found"] += is_unhidden and bool(offer)
        if offer:
            tracing = tracing.with_bases(offer)
            traced.append(model)
            waiting.remove(model)
    for model in waiting:
        click(model)
    counts.update(bases=len(shot.models), traced=len(traced))
    return tracing, traced


def gaps(tracing: Tracing, models: list[studio.Standing]) -> list[tuple[float, float]]:
    """For each gap of up to 6 inches, how far out it is, and the error that the ruling states."""
    named = combinations(zip(tracing.names, models, strict=True), 2)
    pairs = [(a, b, gap) for (a, one), (b, other) in named if (gap := studio.gap(one, other)) <= 6]
    # Asking about the true gap makes each margin the miss.
    actions = [{"do": "measure", "from": a, "to": b, "within": round(g, 4)} for a, b, g in pairs]
    ruling = basecontact.resolve(tracing.scenario | {"actions": actions})
    return [(abs(call.margin), call.error) for call in ruling.every(events.Called)]


def measure() -> dict[str, float]:
    counts, results = Counter[str](), []
    for seed in SEEDS:
        tracing, models = worked(studio.random_shot(seed), counts)
        counts["refused"] += bool(tracing.problem)
        results += [] if tracing.problem else gaps(tracing, models)
    misses, errors = np.array(results).T
    return {
        "pictures": len(SEEDS),
        "pictures refused": counts["refused"],
        "gaps": len(results),
        'within 0.1", %': 100 * np.mean(misses <= 0.1),
        "95th percentile miss, inches": np.percentile(misses, 95),
        "stated error covers the truth, %": 100 * np.mean(misses <= errors),
        "median stated error, inches": np.median(errors),
        "unhidden bases found, %": 100 * counts["unhidden found"] / counts["unhidden"],
        "all bases found, %": 100 * counts["found"] / counts["sought"],
        "wrong offers, %": 100 * (1 - counts["found"] / counts["offers"]),
        "clicks that fitted the rim, %": 100 * counts["fitted"] / counts["clicks"],
        "bases left for the handles, %": 100 * (1 - counts["traced"] / counts["bases"]),
    }
