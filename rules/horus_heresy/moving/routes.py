"""Checking the way that a player gives for a model: its straight legs, and its pivots."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from basecontact import sim
from basecontact.rules import sliding, verbs, words
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.moving import levels, terrain
from basecontact.rules.horus_heresy.moving.planning import KEEP_AWAY
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Question, Refusal

BLOCKED = Question(sliding.BLOCKED.name, can_be_overruled=False)
TOO_NEAR = Question("too-near")


class Stop(NamedTuple):
    """How far along its route a Vehicle is stopped, and by which terrain or model."""

    distance: float
    by: str


@dataclass
class Route:
    """A model's move so far. Each step is checked as it is added, and may raise a Refusal.

    It passes through those that move `with_it`.
    """

    ref: Ref
    model: str
    with_it: tuple[str, ...] = ()
    steps: list[sim.Turning | sim.Track] = field(default_factory=list)
    ground: list[terrain.Crossed] = field(default_factory=list)
    length: float = 0.0
    stop: Stop | None = None

    def __post_init__(self) -> None:
        self.at, self.facing = sim.vector(self.ref[self.model].at), self.ref[self.model].facing

    @property
    def outline(self) -> sim.Convex:
        return self.ref[self.model].base.placed(self.at, self.facing)

    @property
    def centre(self) -> sim.Vector:
        """What it pivots about: the middle of the rectangle that holds it."""
        return sim.vector(self.ref[self.model].base.box(self.at, self.facing)[1])

    @property
    def points(self) -> list[sim.Point]:
        onward = (at for _, track in self._tracks() for at in track.points[1:])
        return [self.ref[self.model].at, *onward]

    @property
    def gone(self) -> float:
        return self.stop.distance if self.stop else self.length

    def outline_after(self, distance: float) -> sim.Convex:
        before, track = [each for each in self._tracks() if each[0] <= distance][-1]
        at = track.at(distance - before)
        return track.outline.shifted(sim.vector(at) - track.points[0])

    def meets(self, hull: sim.Convex, after: float = 0.0) -> float | None:
        """How far it has gone when it runs into a hull that is there from `after` inches on."""
        for before, track in self._tracks():
            for start, end in track.inside(hull.parts):
                if before + end > after + sim.TOLERANCE:
                    return before + start
        return None

    def go(self, *points: sim.Point) -> None:
        ref, model, track = self.ref, self.model, sim.Track(self.outline, (self.at, *points))
        if not track.legs:
            return
        self.steps.append(track)

        def is_in_the_way(thing: sim.Thing) -> bool:
            return self._blocks(thing, terrain.kinds_for(ref, model, track, thing))

        sliding.require_clear(ref, model, track, is_in_the_way, BLOCKED)
        if levels.drop(levels.floor_of(ref.table, model), track.points):
            raise Refusal(f"{model} would leave the floor it stands on, and {levels.NO_CLIMBING}")
        self._keep_away(track)
        self._cross(track)
        self.at, self.length = sim.vector(points[-1]), self.length + track.length

    def follow(self, path: sim.Path) -> None:
        """Take a path that is known to be legal."""
        if path.legs:
            self.steps.append(track := sim.Track(self.outline, path.points))
            self._cross(track, is_found=True)
            self.at, self.length = path.end, self.length + path.length

    def face(self, facing: float) -> None:
        """Pivot the shorter way round, unless only the longer is clear."""
        angle = 180 - (self.facing - facing + 180) % 360
        ways = (angle, angle - 360 if angle > 0 else angle + 360)
        clear = (way for way in ways if not any(met.enters for met in self._swing(way)))
        self.pivot(next(clear, angle))

    def pivot(self, angle: float) -> None:
        if abs(angle) < 1e-9:
            return
        ref, model, turning = self.ref, self.model, sim.Turning(self.centre, angle)
        for met in self._swing(angle):
            found = sliding.in_the_path(model, met)
            found = found._replace(decisive=met.enters, settled=found.margin <= sim.TOLERANCE)
            if ref.call(BLOCKED, met.thing.id, found):
                verbs.outline(ref, "where it touches", sim.Polygon(tuple(met.mover.outline())))
                clips = f"would clip {met.thing.id} by {words.inches(found.margin)}"
                raise Refusal(f"{model} {clips}, after {words.degrees(met.distance)} of its pivot")
        self.steps.append(turning)
        self.at, self.facing = turning.carries(self.at, abs(angle)), self.facing + angle
        for enemy, apart in ref.table.within(self.outline, 2 * KEEP_AWAY, self._is_enemy):
            self._require_gap(enemy, apart)

    def make(self, how: str) -> None:
        """Log the move, as far as any `stop`."""
        ref, model, left = self.ref, self.model, self.stop.distance if self.stop else math.inf
        for step in self.steps:
            if isinstance(step, sim.Turning):
                sliding.carry(ref, model, step, step.extent, "pivot")
            elif left < step.length:
                verbs.move(ref, model, step.between(0, left)[1:], how, short_of=step.points[-1])
                return
            else:
                exact = min(step.length, self.length)  # the points of a bend lie just outside it
                verbs.move(ref, model, step.points[1:], how, distance=exact)
                left -= step.length

    def _tracks(self) -> Iterator[tuple[float, sim.Track]]:
        """Each with the inches that come before it."""
        before = 0.0
        for step in self.steps:
            if isinstance(step, sim.Track):
                yield before, step
                before += step.length

    def _cross(self, track: sim.Track, is_found: bool = False) -> None:
        known = {piece.id for piece in self.ground}
        crossed = terrain.along(self.ref, self.model, track, is_found)
        new = (piece for piece in crossed if piece.id not in known)
        self.ground += (piece._replace(distance=self.length + piece.distance) for piece in new)

    def _swing(self, angle: float) -> list[sim.Encounter]:
        def is_in_the_way(thing: sim.Thing) -> bool:
            return self._blocks(thing, terrain.counts_as(self.ref, self.model, thing, True))

        table, start = self.ref.table, self.outline
        return sim.turn(table, self.model, self.centre, angle, is_in_the_way, start=start)

    def _blocks(self, thing: sim.Thing, kinds: frozenset[str]) -> bool:
        if thing.kind == "base":
            return thing.id not in self.with_it
        return sliding.is_solid(replace(thing, traits=kinds)) and not thing.is_under(self.outline)

    def _is_enemy(self, thing: sim.Thing) -> bool:
        return thing.kind == "base" and self.ref[thing.id].is_enemy_of(self.ref[self.model])

    def _keep_away(self, track: sim.Track) -> None:
        """One that starts too near an enemy may go no nearer, and must end clear of it."""
        ending = track.outline.shifted(sim.vector(track.points[-1]) - track.points[0])
        around = sim.Track(track.outline.grown(KEEP_AWAY), track.points)
        for met in around.crossings(self.ref.table, self._is_enemy):
            base = met.thing.outline
            if met.apart.gap < met.at_start - sim.TOLERANCE:
                self._require_gap(met.thing, track.clearance(base))
            elif (apart := sim.separation(base, ending)).gap < KEEP_AWAY - sim.TOLERANCE:
                self._require_gap(met.thing, apart)

    def _require_gap(self, enemy: sim.Thing, apart: sim.Separation) -> None:
        ref, model = self.ref, self.model
        apart = apart.through_the_air(enemy.span.bottom - ref[model].span.bottom)
        text, found = too_near(model, enemy.id, apart)
        if ref.call(TOO_NEAR, enemy.id, found):
            raise Refusal(f"{text}, and must stay {words.inches(KEEP_AWAY)} from an enemy")


def too_near(model: str, other: str, apart: sim.Separation) -> tuple[str, Finding]:
    """Whether a model would be within 1" of something, in words and as a call."""
    is_too_near = (spare := apart.gap - KEEP_AWAY) < -sim.TOLERANCE
    gap, margin = words.inches(max(apart.gap, 0)), abs(spare)
    text = f"{model} would come within {gap} of {other}"
    label = f"{gap} (at least {words.inches(KEEP_AWAY)})"
    found = Finding(is_too_near, margin, f"{text}.", apart.line, label, decisive=is_too_near)
    return text, found._replace(settled=margin <= sim.TOLERANCE)
