"""The best place to aim a round marker."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from basecontact.rules.log import events
from basecontact.rules.odds.aims import AimPoint, Aims
from basecontact.rules.odds.enumerating import enumerated
from basecontact.rules.odds.figures import PRECISION, Progress, captions, mean, summed_up
from basecontact.rules.odds.kernel import Landings, lone_shot, scatter_of
from basecontact.rules.odds.sampling import Sampler, samples_for
from basecontact.rules.odds.trials import Series, Trial
from basecontact.rules.problems import Mistake
from basecontact.rules.referee import Referee, Scatter, ScatteringAction
from basecontact.rules.referee.unmodelled import unmodelled_rules
from basecontact.rules.rule import Refusal
from basecontact.rules.scenario.opening import set_up
from basecontact.rules.scenario.scenario import Scenario
from basecontact.sim import NEAR_MISS, TOLERANCE, Circle, Point
from basecontact.sim.aiming.drift import Array, Zones

MOST_POINTS = 2000

_STEPS = (0.1, 0.2, 0.25, 0.4, 0.5, 0.8, 1.0, 2.0, 4.0, 10.0, 50.0, 250.0)
_WITHIN = 4.0  # inches from an enemy's base
_REFINED, _FINER = 4, 4  # how many of the best points get a finer grid, and how much finer
_MOST_PAIRS = 20_000  # of points and bases at a time, to keep the arrays small
_MOST_RULED_POINTS, _ROUGH_SAMPLES = 120, 100  # where each point takes whole rulings
_MOST_MISFIRES = 20  # in a row, before a shot is taken to lay no marker
_CANNOT = Mistake(
    "aim needs a first action that lays a round or scattering marker",
    "Give one such shot, with no overruled calls. For any other, compare places with `odds`.",
    ("actions",),
)


class _BeyondTheKernel(Exception):
    pass


class _Aimed(NamedTuple):
    action: ScatteringAction[Any]
    at: Point | None = None
    """None for the scenario's own aim."""
    enemy: str | None = None


class AimJudge:
    """Judges aim points for a scenario's one shot. The real rules say which are legal."""

    most_points = MOST_POINTS
    samples = 0
    """How many rulings each figure comes from, if it is not exact."""

    def __init__(self, scenario: Scenario, readings: Mapping[str, str]) -> None:
        if (action := lone_shot(scenario)) is None:
            raise scenario.source.error([_CANNOT])
        self.scenario, self._readings, self._action = scenario, readings, action
        state, _ = set_up(scenario.opening)
        firers = [state.models[m] for m in state.members(next(iter(action.named()), ""))][:1]
        self.enemies = [m for m in state.in_play() if not any(map(m.is_friend_of, firers))]
        self._bases = Zones.around(((m.base, m.at, m.facing) for m in self.enemies), 0.0)
        self.firer = firers[0].id if firers else None
        self.diameter: float | None = None
        """The marker's, once there has been a legal shot."""
        self._ref: Referee[Any]
        self._cleared = defaultdict[str, list[tuple[Scatter, float]]](list)
        """Steady shots by target, each with how far its aim may move with no call made close."""
        self.warnings: dict[str, None] = {}
        self.assumptions: dict[str, None] = {}
        self.refusal = "there is no enemy to aim at"

    def declared(self) -> list[AimPoint]:
        return self._score([_Aimed(self._action)])

    def judge(self, points: Array, progress: Progress | None = None) -> list[AimPoint]:
        aimed, judged = self.aimed(points), []
        size = max(min(_MOST_PAIRS // len(self.scenario.cards), self.most_points // 4), 1)
        for start in range(0, len(aimed), size):
            judged += self._score(aimed[start : start + size])
            if progress:
                progress(min(start + size, len(aimed)), len(aimed))
        return judged

    def grid(self, step: float) -> Array:
        """The points of a grid with this spacing that are near an enemy."""
        cells: set[tuple[int, int]] = set()
        for model in self.enemies:
            reach = math.hypot(model.base.width, model.base.depth) / 2 + _WITHIN
            x, y = (
                range(math.ceil((v - reach) / step), int((v + reach) // step) + 1) for v in model.at
            )
            cells.update((column, row) for column in x for row in y)
        points: Array = np.round(np.array(sorted(cells), float).reshape(-1, 2) * step, 6)
        return points

    def aimed(self, points: Array) -> list[_Aimed]:
        """The action for each point that the game can aim at, with the enemy there."""
        found = []
        for some in np.array_split(points, len(points) * len(self.enemies) // 10**6 + 1):
            gaps = self._bases.gaps(some) if self.enemies else np.full((len(some), 1), math.inf)
            nearest = zip(some.tolist(), gaps.argmin(1), gaps.min(1).tolist(), strict=True)
            for (x, y), place, gap in nearest:
                enemy = self.enemies[place].id if gap <= 0 else None
                if gap <= _WITHIN and (action := self._action.aimed_at((x, y), enemy)):
                    found.append(_Aimed(action, (x, y), enemy))
        return found

    def _score(self, aimed: Iterable[_Aimed]) -> list[AimPoint]:
        legal = [(*seen, aim.enemy) for aim in aimed if (seen := self._legal_shot(aim))]
        if not legal:
            return []
        landings = Landings(self._ref, shots := [shot for shot, *_ in legal])
        if landings.ovals():
            self.assumptions['An oval base is taken as a polygon, within 0.001" of it.'] = None
        if any(map(shots[0].leads_on, landings.reached())):
            self.warnings["Hits that follow from the marker's own are not counted."] = None
        figures = zip(legal, *(each.tolist() for each in landings.by_shot()), strict=True)
        return [
            AimPoint(shot.marker.at, enemy, hits, risk, is_close)
            for (shot, is_close, enemy), hits, risk in figures
        ]

    def _legal_shot(self, aimed: _Aimed) -> tuple[Scatter, bool] | None:
        """A legal shot, and whether any call on it is close."""
        action, at, enemy = aimed
        for near, leeway in self._cleared.get(enemy or "", ()):
            if at and math.dist(at, near.marker.at) < leeway:
                return near._replace(marker=Circle(at, near.marker.diameter)), False
        try:
            ref, shot = scatter_of(self.scenario, self._readings, action)
        except Refusal as refusal:
            self.refusal = str(refusal) if action is self._action else self.refusal
            return None
        if shot is None:
            raise _BeyondTheKernel
        log = ref.events[len(self.scenario.opening) :]
        self.warnings |= dict.fromkeys(captions(log, events.Warned))
        self.assumptions |= dict.fromkeys(captions(log, events.Assumed))
        if self.diameter is None:
            self._ref, self.firer, self.diameter = ref, shot.firer, shot.marker.diameter
            self.assumptions |= dict.fromkeys(ref.defaults.captions(self.scenario.entries))
        calls = [event for event in log if isinstance(event, events.Called)]
        # No margin changes faster than the aim moves, and what was not called is a wide miss.
        leeway = min([NEAR_MISS, *(call.margin for call in calls)]) - self.scenario.tape - TOLERANCE
        if shot.is_steady and enemy and leeway > 0:
            self._cleared[enemy].append((shot, leeway))
        return shot, any(call.close for call in calls)


class _RefereeJudge(AimJudge):
    """For a shot that the kernel cannot describe: every fall of the dice, or else a sample."""

    most_points = _MOST_RULED_POINTS

    def _score(self, aimed: Iterable[_Aimed]) -> list[AimPoint]:
        return [point for action, _, enemy in aimed if (point := self._ruled(action, enemy))]

    def _ruled(self, action: ScatteringAction[Any], enemy: str | None) -> AimPoint | None:
        scenario = replace(self.scenario, actions=(action,))
        if not (laid := self._first_marker(scenario, action is self._action)):
            return None
        chances = None if self.samples else enumerated(scenario, self._readings, "hits")
        if chances is None:
            self.samples = self.samples or _ROUGH_SAMPLES
            chances = Sampler(scenario, 0, self._readings, "hits").chances(self.samples, None, None)
        odds = summed_up(chances, (), "hits", "enumerated")
        self.warnings |= dict.fromkeys(odds.warnings)
        self.assumptions |= dict.fromkeys(odds.assumptions)
        marker, is_close = laid
        self.diameter = marker.diameter
        return AimPoint(
            marker.at, enemy, mean(odds.hits.on_enemies), odds.hits.friendly_fire, is_close
        )

    def _first_marker(self, scenario: Scenario, is_declared: bool) -> tuple[Circle, bool] | None:
        """Where a legal shot is aimed, and whether any call before that is close."""
        for seed in range(_MOST_MISFIRES):
            (trial := Trial(Series(scenario, self._readings), seed)).play()
            if isinstance(last := trial.events[-1], events.Refused):
                self.refusal = last.reason if is_declared else self.refusal
                return None
            is_close = False
            for event in trial.events:
                match event:
                    case events.Called(close=True):
                        is_close = True
                    case events.MarkerPlaced(template=Circle() as marker):
                        return marker, is_close
        raise scenario.source.error([_CANNOT])


def best_aims(
    scenario: Scenario,
    readings: Mapping[str, str],
    max_friendly_fire: float,
    progress: Progress | None = None,
) -> Aims:
    """Tries a grid, each enemy's centre, the scenario's own aim, and then near the best."""
    first = replace(scenario, actions=scenario.actions[:1])
    try:
        aims = _searched(AimJudge(first, readings), max_friendly_fire, progress)
    except _BeyondTheKernel:
        aims = _searched(_RefereeJudge(first, readings), max_friendly_fire, progress)
    left_out = ["Only the first action is aimed, and the others are left out."]
    warnings = (*left_out * bool(scenario.actions[1:]), *unmodelled_rules(scenario), *aims.warnings)
    return replace(aims, warnings=warnings)


def _searched(judge: AimJudge, max_friendly_fire: float, progress: Progress | None) -> Aims:
    declared, step = judge.declared(), _step(judge)
    # The centres come first, since they have the widest margins and so clear most of the grid.
    centres = judge.judge(np.array([model.at for model in judge.enemies]).reshape(-1, 2))
    grid = judge.judge(judge.grid(step), progress)
    if judge.diameter is None:
        mistake = Mistake(f"no aim is legal: {judge.refusal}", "See why with `run`.", ("actions",))
        raise judge.scenario.source.error([mistake])

    def ranked(points: list[AimPoint]) -> list[AimPoint]:
        allowed = (point for point in points if point.risks_at_most(max_friendly_fire))
        return sorted(
            allowed, key=lambda p: (p.close, -round(p.enemy_hits, 9), round(p.friendly_fire, 9))
        )

    def safest(points: list[AimPoint]) -> AimPoint:
        return min(
            points, key=lambda p: (round(p.friendly_fire, 9), p.close, -round(p.enemy_hits, 9))
        )

    tried = [*declared, *centres, *grid]
    likely = ranked(tried)[:_REFINED]
    if judge.samples:  # a rough sample flatters whichever point was lucky
        judge.samples = samples_for(PRECISION)
        declared = judge.declared()
        tried = [*declared, *judge.judge(np.array([p.at for p in (*likely, safest(tried))]))]
    else:
        offsets = np.mgrid[-_FINER : _FINER + 1, -_FINER : _FINER + 1].reshape(2, -1).T
        for point in likely:
            tried += judge.judge(np.round(offsets * step / _FINER + point.at, 2))
    return Aims(
        firer=judge.firer,
        diameter=judge.diameter,
        step=step,
        enemies={model.id: model.at for model in judge.enemies},
        points=tuple(grid),
        best=next(iter(ranked(tried)), None),
        safest=safest(tried),
        declared=next(iter(declared), None),
        max_friendly_fire=max_friendly_fire,
        warnings=tuple(judge.warnings),
        assumptions=tuple(judge.assumptions),
        samples=judge.samples,
    )


def _step(judge: AimJudge) -> float:
    """The finest grid spacing that gives about as many points as it can afford."""
    rough = 0.4
    area = len(judge.aimed(judge.grid(rough))) * rough**2
    return next((step for step in _STEPS if area / step**2 <= judge.most_points), _STEPS[-1])
