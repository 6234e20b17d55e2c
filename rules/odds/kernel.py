"""The exact hits of a scattering marker, from a game's `Scatter` and the geometry alone."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any

import numpy as np

from basecontact import sim
from basecontact.rules.odds.figures import Hits, Spread
from basecontact.rules.problems import ScenarioError
from basecontact.rules.referee import Referee, Scatter, ScatteringAction
from basecontact.rules.rule import Refusal
from basecontact.rules.scenario.scenario import Scenario
from basecontact.sim.aiming.drift import Arcs, Array, Zones

_POINT = sim.Base("round", 0, 0)


def lone_shot(scenario: Scenario) -> ScatteringAction[Any] | None:
    """The scenario's one action, if it may scatter and nothing about it is scripted."""
    match scenario.actions:
        case [ScatteringAction() as action] if not (action.dice or action.calls):
            return action
    return None


def scatter_of(
    scenario: Scenario, readings: Mapping[str, str], action: ScatteringAction[Any]
) -> tuple[Referee[Any], Scatter | None]:
    """Ask the game. An illegal shot raises its Refusal."""
    ref: Referee[Any] = Referee(scenario, 0, readings)
    return ref, action.scatter(ref)


def exact_hits(scenario: Scenario, readings: Mapping[str, str]) -> tuple[Hits, Referee[Any]] | None:
    """The exact hits, with the referee that was used. None if the kernel does not apply."""
    if (action := lone_shot(scenario)) is None:
        return None
    try:
        ref, scatter = scatter_of(scenario, readings, action)
    except (Refusal, ScenarioError):
        return None  # the referee will say why
    if scatter is None:
        return None
    landings = Landings(ref, [scatter])
    if landings.ovals():
        return None
    hits = landings.hits()
    if any(chance and scatter.leads_on(model) for model, chance in hits.models.items()):
        return None
    return hits, ref


class Landings:
    """Everywhere that some shots can land. They differ only in their aims and their drifts."""

    def __init__(self, ref: Referee[Any], shots: Sequence[Scatter]) -> None:
        self._shots, shot = shots, shots[0]
        self._models, firer = ref.state.in_play(), ref.state.models.get(shot.firer or "")
        self._friends = {m.id for m in self._models if firer and m.is_friend_of(firer)}
        radii = np.array(sorted({0.0, *(inches for each in shots for inches in each.drifts)}))
        chances = np.array([[each.drifts.get(r, 0.0) for r in radii.tolist()] for each in shots])
        centres = np.array([each.marker.at for each in shots])
        edge = _table(ref, shot.lost_beyond, centres, radii[-1])
        self._arcs = arcs = Arcs(centres, radii, self._zones(ref, shot), *edge)
        self._shot, self._chance = arcs.ring // len(radii), chances.ravel()[arcs.ring] * arcs.share
        # The table, if a marker could leave it, is one more zone, after the bases.
        self._lands = (
            arcs.count(np.arange(len(self._models) + 1) == len(self._models)) if edge else 1
        )
        is_friend = np.array([model.id in self._friends for model in self._models])
        self._on_friends, self._on_enemies = self._count(is_friend), self._count(~is_friend)
        if shot.rerolls:
            self._reroll(arcs.share * (arcs.ring % len(radii) == 0))
        self._under = arcs.total(self._chance * self._lands)[: len(self._models)].tolist()

    def ovals(self) -> list[str]:
        """Those that a marker may reach. With any, the figures are close but not exact."""
        return [
            model.id
            for model, chance in zip(self._models, self._under, strict=True)
            if chance and model.base.shape == "oval"
        ]

    def reached(self) -> list[str]:
        return [model.id for model, chance in zip(self._models, self._under, strict=True) if chance]

    def by_shot(self) -> tuple[Array, Array]:
        """Each shot's expected hits on enemies, and its chance of any on friends."""
        hits = self._each_shot(self._chance * self._on_enemies)
        risks = self._each_shot(self._chance * (self._on_friends > 0))
        for place, shot in enumerate(self._shots):
            for chance, victims in shot.mishaps:
                friends = len(self._friends.intersection(victims))
                hits[place] += chance * (len(victims) - friends)
                risks[place] += chance * bool(friends)
        markers = np.array([shot.markers for shot in self._shots])
        return hits * markers, _in_any(risks, markers)

    def hits(self) -> Hits:
        """The chances of hits, when there is only one shot."""
        (shot,) = self._shots
        counts = self._on_enemies + self._on_friends, self._on_enemies, self._on_friends
        chances = (np.bincount(n, self._chance).tolist() for n in counts)
        spreads = [defaultdict[int, float](float, enumerate(each)) for each in chances]
        models = dict(zip((model.id for model in self._models), self._under, strict=True))
        if shot.taken_by:
            models |= self._passed_on({model: shot.taken_by(model) for model in self.reached()})
        for chance, victims in shot.mishaps:
            friends = len(self._friends.intersection(victims))
            numbers = len(victims), len(victims) - friends, friends
            for spread, number in zip(spreads, numbers, strict=True):
                spread[number] += chance
            for victim in victims:
                models[victim] += chance
        if shot.markers > 1:
            models = {model: _in_any(chance, shot.markers) for model, chance in models.items()}
        total, on_enemies, on_friends = (_summed(spread, shot.markers) for spread in spreads)
        return Hits(total, on_enemies, on_friends, models, "kernel")

    def _zones(self, ref: Referee[Any], shot: Scatter) -> Zones:
        option = ref.reading(shot.touch) if shot.touch else None
        allowance = sim.TOLERANCE if option in ("tangent", "centre") else -sim.TOLERANCE
        bases = ((_POINT if option == "centre" else m.base, m.at, m.facing) for m in self._models)
        return Zones.around(bases, shot.marker.diameter / 2 + allowance)

    def _count(self, which: Array) -> Array:
        return self._arcs.count(np.append(which, False)) * self._lands

    def _each_shot(self, weights: Array) -> Array:
        return np.bincount(self._shot, weights, len(self._shots))

    def _reroll(self, on_target: Array) -> None:
        worth = self._on_enemies - self._on_friends
        is_worse = worth < np.round(self._each_shot(on_target * worth))[self._shot]
        thrown_again = self._each_shot(self._chance * is_worse)[self._shot]
        self._chance = self._chance * (~is_worse + thrown_again)

    def _passed_on(self, takers: Mapping[str, str]) -> dict[str, float]:
        """New chances for those who pass their hits on, and those who take them."""
        chances = {}
        for name in {name for pair in takers.items() if pair[0] != pair[1] for name in pair}:
            shields = np.array([takers.get(model.id) == name for model in self._models])
            chances[name] = float(self._chance @ (self._count(shields) > 0))
        return chances


def _table(ref: Referee[Any], margin: float | None, centres: Array, drift: float) -> list[Zones]:
    """Where a marker is not lost, unless none can be."""
    layout = ref.state.layout
    half = np.array((layout.width, layout.height)) / 2
    x, y = middle = half + layout.corner
    if margin is None or not layout.edges or (np.abs(centres - middle) + drift <= half).all():
        return []
    depth, width = 2 * (half + margin + sim.TOLERANCE)
    return [Zones.around([(sim.Base("rectangle", width, depth), (x, y), 0.0)], 0.0)]


def _in_any(chance: Any, markers: Any) -> Any:
    return 1 - (1 - chance) ** markers


def _summed(spread: Spread, markers: int) -> Spread:
    """The distribution of the total over several independent markers."""
    one = np.array([spread.get(number, 0.0) for number in range(max(spread) + 1)])
    every = reduce(np.convolve, [one] * markers)
    return {number: chance for number, chance in enumerate(every.tolist()) if chance}
