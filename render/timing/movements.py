"""Where a base, or a unit that moves as one body, is at any point of its move."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from basecontact import sim
from basecontact.rules.log import events
from basecontact.rules.log.state import ModelState, State
from basecontact.sim import Point, Vector, vector

_SWEEP_STEP, _COARSEST_SWEEP_STEP = 2, 15  # degrees
_MOST_SWEPT_PIECES = 300
_ARC_STEP = 3  # degrees


@dataclass(frozen=True, eq=False)
class Movement:
    """One move of one body. A share is how much of the move is made, from 0 to 1."""

    moves: list[events.Moved]
    movers: list[ModelState]
    """For each move, its model as it set off."""

    @property
    def lead(self) -> events.Moved:
        return self.moves[0]

    @property
    def is_turn(self) -> bool:
        return self.lead.pivot is not None

    @property
    def goes_anywhere(self) -> bool:
        return bool(self.lead.angle or self.lead.distance)

    def posed(self, share: float) -> list[ModelState]:
        pairs = zip(self.movers, self.moves, strict=True)
        return [part_way(mover, move, share) for mover, move in pairs]

    def in_full(self) -> "Movement":
        """As it would have gone if nothing had stopped it."""
        moves = [
            replace(move, path=(*move.path[:-1], move.short_of), angle=move.full_angle)
            if move.short_of
            else move
            for move in self.moves
        ]
        return Movement(moves, self.movers)

    def pieces(self, models: list[ModelState] | None = None) -> list[sim.Convex]:
        """The ground under the body, as it set off or else as `models` stand."""
        return sim.merged(part for model in models or self.movers for part in model.outline.parts)

    def track(self, share: float = 1) -> list[Vector]:
        """The line that its arrow follows."""
        if self.is_turn:
            return self._arc(0, self.lead.angle * share)
        return [
            point + self._marked - self.lead.path[0] for point in travelled(self.lead.path, share)
        ]

    def rest_of_track(self) -> list[Vector]:
        """The part that it did not make."""
        if self.is_turn:
            return self._arc(self.lead.angle, self.lead.full_angle)
        offset, move = self._marked - self.lead.path[0], self.lead
        return [offset + move.path[-1], offset + (move.short_of or move.path[-1])]

    def swept(self, share: float = 1) -> list[sim.Convex]:
        """The ground that it passes over, in pieces that overlap."""
        pieces, move = self.pieces(), self.lead
        if move.pivot is None:
            offsets = [point - move.path[0] for point in travelled(move.path, share)]
            stops = [[piece.shifted(offset) for offset in offsets] for piece in pieces]
        else:
            angle = move.angle * share
            fine = min(abs(angle) / _SWEEP_STEP, _MOST_SWEPT_PIECES / len(pieces))
            steps = math.ceil(max(fine, abs(angle) / _COARSEST_SWEEP_STEP, 1))
            turns = [angle * step / steps for step in range(steps + 1)]
            flat = (sim.hull(piece.outline(48)) if piece.curve else piece for piece in pieces)
            stops = [[piece.turned(move.pivot, turn) for turn in turns] for piece in flat]
        return [sim.wrap(*leg) for places in stops for leg in pairwise(places)]

    @cached_property
    def _marked(self) -> Vector:
        """The point that the arrow follows: the middle or, if that hardly moves, one far out."""
        centres = [mover.outline.centre for mover in self.movers]
        middle, pivot = sum(centres, sim.ORIGIN) / len(centres), self.lead.pivot
        if pivot is None:
            return middle
        ahead = sim.heading(self.movers[0].facing)
        edge = (corner for piece in self.pieces() for corner in piece.outline(24))
        furthest = max(edge, key=lambda at: (round(at.get_distance(pivot), 3), at.dot(ahead)))
        is_curve = middle.get_distance(pivot) > 0.6 * furthest.get_distance(pivot)
        contacts = (move.contact for move in self.moves if move.contact)
        toucher = next(map(sim.rotation(pivot, -self.lead.angle), contacts), furthest)
        is_far_out = toucher.get_distance(pivot) > 0.6 * furthest.get_distance(pivot)
        return middle if is_curve else toucher if is_far_out else furthest

    def _arc(self, start: float, end: float) -> list[Vector]:
        steps, pivot = math.ceil(abs(end - start) / _ARC_STEP) or 1, self.lead.pivot or sim.ORIGIN
        turns = (start + (end - start) * step / steps for step in range(steps + 1))
        return [sim.rotation(pivot, turn)(self._marked) for turn in turns]


def movements_of(log: Iterable[events.Event]) -> dict[int, Movement]:
    """By the `id` of each move. The moves of one body's members share a movement."""
    state, found, last = State(), dict[int, Movement](), None
    for event in log:
        if isinstance(event, events.Moved):
            if last is None or not _joins(event, last):
                last = Movement([], [])
            last.moves.append(event)
            last.movers.append(state.models[event.model])
            found[id(event)] = last
        elif isinstance(event, events.Explained | events.Declared):
            last = None
        state.apply(event)
    return found


def _joins(move: events.Moved, movement: Movement) -> bool:
    is_alike = move.body is not None and move.body == movement.lead.body
    return is_alike and all(move.model != other.model for other in movement.moves)


def move_timings(evidence: Iterable[events.Event]) -> dict[int, tuple[float, float]]:
    """When each move begins and ends, by its `id`, as shares of its step's motion.

    A model that makes several moves in one step makes them one after another.
    """
    legs = defaultdict[str, list[events.Moved]](list)
    for event in evidence:
        if isinstance(event, events.Moved):
            legs[event.model].append(event)
    return {
        id(move): ((place + move.cue) / len(moves), (place + 1) / len(moves))
        for moves in legs.values()
        for place, move in enumerate(moves)
    }


def part_way(mover: ModelState, move: events.Moved, share: float) -> ModelState:
    if move.pivot is None:
        return mover._replace(at=travelled(move.path, share)[-1])
    turn = move.angle * share
    return mover._replace(
        at=sim.rotation(move.pivot, turn)(move.path[0]), facing=mover.facing + turn
    )


def travelled(path: tuple[Point, ...], share: float) -> list[Vector]:
    """The first part of a path, by length."""
    points = [vector(point) for point in path]
    left = share * sum(a.get_distance(b) for a, b in pairwise(points))
    for place, (a, b) in enumerate(pairwise(points), 1):
        if left < (length := a.get_distance(b)):
            return [*points[:place], a.interpolate_to(b, left / length)]
        left -= length
    return points
