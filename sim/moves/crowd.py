"""A crowd of bases that gives way to one that lands in it, or ploughs into it.

Pymunk's contact solver finds who goes which way. It overshoots, and says nothing of a jam, so
its answer is checked and then settled into true contact with the least total squared movement.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import pymunk

from basecontact.sim.shapes.concave import nearest_piece
from basecontact.sim.shapes.contact import Separation, separation
from basecontact.sim.shapes.convex import Convex, hull, pymunk_shape
from basecontact.sim.shapes.plane import ORIGIN, Vector, heading
from basecontact.sim.shapes.settle import Demand, least_movement
from basecontact.sim.shapes.tolerance import TOLERANCE, TYPED_CONTACT
from basecontact.sim.space.table import Table, Thing, Which, is_base

_SOLVER_REACH = 6.0  # inches round the landing that the solver is shown
_SOLVER_STEPS = 80
_SOLVER_GIVES_UP = 2 * TYPED_CONTACT  # an overlap that the solver leaves this deep is a jam
_NEIGHBOUR_GAP = 0.25  # bases further apart than this put no limit on each other
_SETTLING_ROUNDS = 200
_STRIDE = 0.04  # inches, in ploughing
_WEDGED = 5
"""A base that would go so many times as fast as the one that pushes it is wedged."""

Moves = dict[Thing, Vector]


class _Contact(NamedTuple):
    other: Thing
    base: Thing
    apart: Separation
    spare: float
    """How much nearer they may come."""


class Crowd:
    """The other bases, once `model` has gone `distance` and each has made its move in `moves`."""

    def __init__(self, table: Table, model: str, direction: float, fixed: Which) -> None:
        self._table, self._fixed = table, fixed
        self._slider, self._way = table[model], heading(direction)
        self._least_gap = cache(self._typed_overlap)
        self._landed_on: list[Thing] = []
        self.distance = 0.0
        self.moves: Moves = {}

    def land(self, distance: float, under: list[Thing]) -> bool:
        """Set the slider down on some bases, and part them roughly. False if they jam."""
        self.distance, self._landed_on = distance, under
        landing = self._slider.outline.shifted(self._way * distance)
        nearby = self._near(self._slider, landing, _SOLVER_REACH) if under else []
        things = [t for t in nearby if nearest_piece(t.pieces, landing).gap < _SOLVER_REACH]
        self.moves = self._solve(landing, things) if under else {}
        # An overlap with something that the solver was not shown is no jam, and is parted next.
        shown = {self._slider, *things}
        contacts = (c for c in self._contacts(distance, self.moves) if c.other in shown)
        if any(contact.spare < -_SOLVER_GIVES_UP for contact in contacts):
            return False
        return self._take(distance, self._cleared(distance, self.moves, {}))

    def settle(self) -> None:
        """Take the least movement from where all began, until no contact turns any further."""
        for _ in range(_SETTLING_ROUNDS):
            before = self.moves
            if not self._take(self.distance, self._cleared(self.distance, before, {})):
                break
            if _greatest_change(before, self.moves) < TOLERANCE / 100:
                break

    def press_on(self, limit: float) -> None:
        """Go on from where it has landed, as far towards `limit` as all will fit."""
        stride = (limit - self.distance) / 2
        while stride > TOLERANCE / 100:
            further = self.distance + stride
            if further >= limit or not self._take(further, self._cleared(further, self.moves, {})):
                stride /= 2

    def plough(self, limit: float) -> Iterator[None]:
        """Slide on, as far towards `limit` as it can, with each base giving way as it is touched.

        Yields after each stride. A stride is solved with its contacts as they are half way along,
        which keeps to the true curve within about 0.001".
        """
        stride = _STRIDE
        while (left := limit - self.distance) > 0 and stride > TOLERANCE / 100:
            step = min(stride, left)
            before, further = self.moves, self.distance + step
            moves = self._cleared(further, before, before, self.distance)
            if moves is not None:
                halfway = {
                    base: (move + before.get(base, ORIGIN)) / 2 for base, move in moves.items()
                }
                moves = self._cleared(further, halfway, before, further - step / 2)
            if moves is None or _greatest_change(before, moves) > _WEDGED * step:
                stride = step / 2
            elif self._take(further, moves):
                yield
                # The last strides are short, so that it ends in true contact.
                stride = min(
                    _STRIDE,
                    max((limit - further) / 2, 1e-3),
                    2 * stride if step < 1e-3 else _STRIDE,
                )
            else:
                stride = step / 2

    def tightest(self) -> tuple[str, Thing] | None:
        """The base that is hardest up against something fixed, and that thing."""
        moves = self.moves
        while True:  # a jam may be further down a chain of bases that could not start to move
            contacts = list(self._contacts(self.distance, moves))
            ahead = (
                c.base if c.apart.normal.dot(self._way) > 0 else c.other
                for c in contacts
                if c.spare < TOLERANCE and abs(c.apart.normal.dot(self._way)) > TOLERANCE
            )
            held = [t for t in ahead if not (t in moves or t is self._slider or self._fixed(t))]
            if not held:
                break
            moves = moves | dict.fromkeys(held, ORIGIN)
        tightest = min(
            (c for c in contacts if c.other is not self._slider and self._fixed(c.other)),
            key=lambda c: (round(c.spare, 6), c.base.id, c.other.id),
            default=None,
        )
        return (tightest.base.id, tightest.other) if tightest else None

    def _take(self, distance: float, moves: Moves | None) -> bool:
        """Make these the moves, if they leave everything clear."""
        if moves is None or any(c.spare < -TOLERANCE for c in self._contacts(distance, moves)):
            return False
        if self._went_through_a_wall(moves):
            return False
        self.distance, self.moves = distance, moves
        return True

    def _cleared(
        self, distance: float, moves: Moves, start: Moves, measured_at: float | None = None
    ) -> Moves | None:
        """The moves nearest to `start` that clear the slider at `distance`, or None if they jam.

        Each contact is taken as flat, as it lies after `moves` with the slider at `measured_at`.
        That errs towards a gap, since the pieces are convex.
        """
        measured_at = distance if measured_at is None else measured_at
        while True:
            place, demands = {base: n for n, base in enumerate(moves)}, []
            for other, base, apart, spare in self._contacts(measured_at, moves):
                pusher, made = None, moves.get(base, ORIGIN) - start.get(base, ORIGIN)
                if other is self._slider:
                    made += self._way * (distance - measured_at)
                elif not self._fixed(other):
                    pusher = place.setdefault(other, len(place))
                    made -= moves.get(other, ORIGIN) - start.get(other, ORIGIN)
                pushed = place.setdefault(base, len(place))
                demands.append(Demand(pusher, pushed, apart.normal, apart.normal.dot(made) - spare))
            if (solved := least_movement(len(place), demands)) is None:
                return None
            ends = (
                (base, start.get(base, ORIGIN) + more)
                for base, more in zip(place, solved, strict=True)
            )
            cleared = {b: move for b, move in ends if abs(move) > 1e-12 or b in self._landed_on}
            if not (newcomers := [base for base in cleared if base not in moves]):
                return cleared
            moves = moves | dict.fromkeys(newcomers, ORIGIN)  # their own neighbours now count

    def _solve(self, landing: Convex, things: list[Thing]) -> Moves:
        """Run the solver in the slide's own frame, with the bodies in an order of our choosing.

        Its answer depends on both, and so would otherwise change when the table is turned,
        mirrored or listed differently. It parts coincident centres along +x, which is the slide.
        """
        way, left, origin = self._way, self._way.perpendicular(), landing.centre

        def local(point: Vector) -> Vector:
            return Vector(round((point - origin).dot(way), 9), round((point - origin).dot(left), 9))

        bases = [t for t in things if not self._fixed(t)]
        bases.sort(key=lambda t: (local(t.outline.centre).x, abs(local(t.outline.centre).y), t.id))
        if next(filter(None, (local(base.outline.centre).y for base in bases)), 0) < 0:
            left = -left

        space = pymunk.Space()
        space.collision_slop, space.damping, space.iterations = 0, 0, 30
        space.collision_bias = 0.7  # in small strides, or a base would leap over its neighbour

        owners: dict[pymunk.Body, Thing] = {}

        def begin(arbiter: pymunk.Arbiter, *_: object) -> None:
            one, other = (owners[body] for body in arbiter.bodies)
            arbiter.process_collision = _can_meet(one, other) and _can_meet(other, one)

        def add(thing: Thing, outline: Convex, body: pymunk.Body) -> pymunk.Body:
            owners[body], body.position = thing, local(outline.centre)
            space.add(body)
            for piece in outline.parts:
                corners = piece.corners
                if piece.curve:
                    turns = (heading(degrees) for degrees in range(0, 360, 5))
                    corners = tuple(piece.furthest(way * turn.x + left * turn.y) for turn in turns)
                space.add(
                    pymunk_shape(body, [local(c) - body.position for c in corners], piece.rounding)
                )
            return body

        space.on_collision(begin=begin)
        fixed = ((thing, piece) for thing in filter(self._fixed, things) for piece in thing.pieces)
        for thing, piece in ((self._slider, landing), *fixed):
            add(thing, piece, pymunk.Body(body_type=pymunk.Body.STATIC))
        bodies = {base: add(base, base.outline, pymunk.Body(1, float("inf"))) for base in bases}
        for _ in range(_SOLVER_STEPS):
            space.step(1)
        moves = {base: body.position - local(base.outline.centre) for base, body in bodies.items()}
        return {
            base: way * move.x + left * move.y
            for base, move in moves.items()
            if abs(move) > TOLERANCE or base in self._landed_on
        }

    def _contacts(self, distance: float, moves: Moves) -> Iterator[_Contact]:
        """Between the slider and the bases, and between each moved base and its neighbours."""
        slider = self._slider.outline.shifted(self._way * distance)
        now = {base: base.outline.shifted(move) for base, move in moves.items()}
        ahead = (b for b in self._near(self._slider, slider, _NEIGHBOUR_GAP) if not self._fixed(b))
        for base in dict.fromkeys((*now, *ahead)):
            if base.span.overlaps(self._slider.span):
                yield from self._between(
                    self._slider, slider.parts, base, now.get(base, base.outline)
                )
        for base, outline in now.items():
            for other in self._near(base, outline, _NEIGHBOUR_GAP):
                if other not in now and not other.is_under(base.outline):
                    yield from self._between(other, other.pieces, base, outline)
        boxes = {base: outline.bounds(_NEIGHBOUR_GAP / 2) for base, outline in now.items()}
        for other, base in combinations(now, 2):
            if boxes[other].intersects(boxes[base]) and other.span.overlaps(base.span):
                yield from self._between(other, now[other].parts, base, now[base])

    def _between(
        self, other: Thing, pieces: tuple[Convex, ...], base: Thing, outline: Convex
    ) -> Iterator[_Contact]:
        least = self._least_gap(other, base)
        for piece, part in product(pieces, outline.parts):
            apart = separation(piece, part)
            yield _Contact(other, base, apart, apart.gap - least)

    def _near(self, mover: Thing, outline: Convex, within: float) -> list[Thing]:
        near = filter(self._table.level_with(mover.id), self._table.near(outline, within))
        return [t for t in near if t is not self._slider and (t.kind == "base" or self._fixed(t))]

    def _typed_overlap(self, other: Thing, base: Thing) -> float:
        """Bases that were typed overlapping a little are not parted for that alone."""
        if other is self._slider and base in self._landed_on:
            return 0.0
        return min(0.0, nearest_piece(other.pieces, base.outline).gap)

    def _went_through_a_wall(self, moves: Moves) -> bool:
        for base, move in moves.items():
            # After a landing, a base moves straight from where it stood. Ploughed, it moves on.
            so_far = ORIGIN if self._landed_on else self.moves.get(base, ORIGIN)
            track = hull(base.outline.centre + end for end in (so_far, move))
            walls = self._table.level_with(base.id, self._fixed)
            crossed = self._table.within(track, -TOLERANCE, walls)
            if any(not wall.is_under(base.outline) for wall, _ in crossed):
                return True
        return False


def _can_meet(thing: Thing, base: Thing) -> bool:
    """Whether they share some height, and the first is not ground that the second stands in."""
    return thing.span.overlaps(base.span) and not (is_base(base) and thing.is_under(base.outline))


def _greatest_change(before: Moves, after: Moves) -> float:
    changes = (after.get(base, ORIGIN) - before.get(base, ORIGIN) for base in {*before, *after})
    return max(map(abs, changes), default=0.0)
