"""Pushing bases out of the way, in chains. Every push ends in true contact or reports a jam."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pymunk.autogeometry import simplify_curves

from basecontact.sim.moves.crowd import Crowd
from basecontact.sim.moves.slides import Encounter, slide
from basecontact.sim.shapes.concave import nearest_piece
from basecontact.sim.shapes.contact import first_contact, separation, way_out
from basecontact.sim.shapes.convex import Convex
from basecontact.sim.shapes.plane import ORIGIN, Point, Vector, bearing, heading
from basecontact.sim.shapes.tolerance import TOLERANCE, id_order, nearest_first
from basecontact.sim.space.table import Table, Thing, Which

_BACKING_STRIDE = 0.125  # inches
_GLANCING = 1e-4  # a contact that is square to a base's move, to within this, did not cause it
_SMOOTH = 0.005  # inches by which a drawn path may leave the true one


class Shift(NamedTuple):
    """One base, pushed by another."""

    id: str
    move: Vector
    by: str
    begins: float
    """How far the first base had slid when this one was touched."""
    contact: Point
    """Where it touches its pusher: afterwards or, if it gave way in a curve, at first."""
    via: tuple[Vector, ...] = ()
    """The moves that it had made on the way, if that was curved."""


class Jam(NamedTuple):
    """A base that had no more room, and what it is up against."""

    id: str
    against: Thing
    contact: Point


class Push(NamedTuple):
    distance: float
    """How far the first base goes: less than was asked if there is a jam."""
    shifts: list[Shift]
    """In the order in which they begin."""
    jam: Jam | None


def shove(table: Table, model: str, direction: float, distance: float, fixed: Which) -> Push:
    """Slide a base that carries along every base it meets, until one meets something fixed."""
    chain = _carry(table, model, direction, {model: distance}, fixed, landing=None)
    if jam := chain.jam:
        distance = max(0.0, distance - chain.excess)
        chain = _carry(table, model, direction, {model: distance}, fixed, landing=None)
    return _report(table, model, direction, distance, chain.moves(direction), jam)


def plough(table: Table, model: str, direction: float, distance: float, fixed: Which) -> Push:
    """Slide a base, with each that it meets giving way along their contact normal."""
    met = _entered(table, model, direction, distance, fixed)
    wall = next((each for each in met if fixed(each.thing)), None)
    limit = wall.distance if wall else distance
    crowd = Crowd(table, model, direction, fixed)
    crowd.distance = min(met[0].distance, limit) if met else limit
    begins: dict[str, float] = {}
    paths: defaultdict[str, list[Vector]] = defaultdict(list)
    pushers: dict[str, tuple[str, Point]] = {}
    last = crowd.distance
    for _ in crowd.plough(limit):
        moves = {b.id: move for b, move in crowd.moves.items() if abs(move) > TOLERANCE / 2}
        if moves.keys() - begins.keys():
            slid = {**moves, model: heading(direction) * crowd.distance}
            after = {base: table[base].outline.shifted(move) for base, move in slid.items()}
            for base, by, contact in _who_pushed_whom(model, slid, after):
                begins.setdefault(base, last)
                pushers.setdefault(base, (by, contact))
        for base, move in moves.items():
            paths[base].append(move)
        last = crowd.distance
    stuck = (model, wall.thing) if wall else None
    if crowd.distance < limit - TOLERANCE:
        stuck = crowd.tightest() or stuck
    ends = {base: path[-1] for base, path in paths.items()}
    jam = _jam(table, ends | {model: heading(direction) * crowd.distance}, stuck)
    shifts = [
        Shift(base, path[-1], pushers[base][0], begins[base], pushers[base][1], _bends(path))
        for base, path in paths.items()
    ]
    return Push(crowd.distance, nearest_first(shifts, lambda s: s.begins, lambda s: s.id), jam)


def push_clear(
    table: Table,
    model: str,
    direction: float,
    distance: float,
    fixed: Which,
    along: Literal["slide", "centres"] = "slide",
) -> Push:
    """Set a base down at the end of a slide, and push clear the bases that it lands on.

    `slide` pushes each the same way as the slide, by the least that clears. `centres` lets the
    crowd part freely, with the least total squared movement. If that leaves a base inside
    something fixed, the slide is shortened to the longest at which all fit.
    """
    crossed = _entered(table, model, direction, distance, fixed)
    land = _land_along_slide if along == "slide" else _land_along_centres
    distance, moves, jam = land(table, model, direction, distance, fixed, crossed)
    return _report(table, model, direction, distance, moves, jam)


_Stuck = tuple[str, Thing] | None
_Landed = tuple[float, dict[str, Vector], _Stuck]


@dataclass
class _Chain:
    distances: dict[str, float] = field(default_factory=dict)
    jam: _Stuck = None
    excess: float = 0.0
    """How far past its limit the jammed base would go."""

    def note_jam(self, base: str, against: Thing, excess: float) -> None:
        if self.jam is None or excess > self.excess + TOLERANCE / 2:
            self.jam, self.excess = (base, against), excess

    def moves(self, direction: float) -> dict[str, Vector]:
        return {base: heading(direction) * inches for base, inches in self.distances.items()}


def _entered(
    table: Table, model: str, direction: float, distance: float, fixed: Which
) -> list[Encounter]:
    """The bases and fixed things in a path. Other terrain is only ground."""
    path = slide(table, model, direction, distance, lambda t: t.kind == "base" or fixed(t), near=0)
    return [met for met in path if met.enters]


def _carry(
    table: Table,
    model: str,
    direction: float,
    first: Mapping[str, float],
    fixed: Which,
    landing: Convex | None,
) -> _Chain:
    """Pass a push down the line. It ends because convex bases can't each be behind the other."""
    way, chain = heading(direction), _Chain(dict(first))
    waiting = set(first)
    while waiting:
        pusher = max(waiting, key=lambda base: (chain.distances[base], base))
        waiting.remove(pusher)
        for met in _entered(table, pusher, direction, chain.distances[pusher], fixed):
            if met.thing is table[model]:
                continue
            inches = chain.distances[pusher] - met.distance
            if fixed(met.thing):
                chain.note_jam(pusher, met.thing, inches)
                continue
            outline = met.thing.outline
            if landing and _is_pushed_under(outline, outline.shifted(way * inches), landing):
                inches = way_out(outline, landing, way)
            if inches > chain.distances.get(met.thing.id, 0) + TOLERANCE / 1000:
                chain.distances[met.thing.id] = inches
                waiting.add(met.thing.id)
    return chain


def _is_pushed_under(before: Convex, after: Convex, landing: Convex) -> bool:
    gap = separation(landing, after).gap
    return gap < -TOLERANCE and gap < separation(landing, before).gap - TOLERANCE


def _under(landing: Convex, distance: float, crossed: Iterable[Encounter]) -> list[Thing]:
    reached = (met.thing for met in crossed if met.distance < distance)
    return [thing for thing in reached if nearest_piece(thing.pieces, landing).overlaps]


def _land_along_slide(
    table: Table,
    model: str,
    direction: float,
    distance: float,
    fixed: Which,
    crossed: list[Encounter],
) -> _Landed:
    way, jam = heading(direction), None
    while distance > TOLERANCE:
        landing = table[model].outline.shifted(way * distance)
        under = _under(landing, distance, crossed)
        clear = {t.id: way_out(t.outline, landing, way) for t in under if not fixed(t)}
        chain = _carry(table, model, direction, clear, fixed, landing)
        for thing in filter(fixed, under):
            piece = nearest_piece(thing.pieces, landing).pieces[0]
            chain.note_jam(model, thing, way_out(landing, piece, -way))
        if chain.jam is None:
            return distance, chain.moves(direction), jam
        # The whole chain backs up inch for inch, so nothing longer than this can fit.
        distance, jam = distance - max(chain.excess, TOLERANCE), chain.jam
    return 0.0, {}, jam


def _land_along_centres(
    table: Table,
    model: str,
    direction: float,
    distance: float,
    fixed: Which,
    crossed: list[Encounter],
) -> _Landed:
    jam: _Stuck = None
    fits = too_far = distance
    while True:
        under = _under(table[model].outline.shifted(heading(direction) * fits), fits, crossed)
        crowd = Crowd(table, model, direction, fixed)
        if solid := next(filter(fixed, under), None):
            jam = model, solid
        elif crowd.land(fits, under) or not fits:
            break
        else:
            jam = crowd.tightest() or jam
        fits, too_far = max(0.0, fits - _BACKING_STRIDE), fits
    if fits < too_far:
        walls = [met for met in crossed if fixed(met.thing) and fits <= met.distance < too_far]
        limit = walls[0].distance if walls else too_far
        crowd.press_on(limit)
        jam = (
            (model, walls[0].thing)
            if walls and limit - crowd.distance < TOLERANCE
            else crowd.tightest() or jam
        )
    crowd.settle()
    return crowd.distance, {base.id: move for base, move in crowd.moves.items()}, jam


def _report(
    table: Table,
    model: str,
    direction: float,
    distance: float,
    moves: Mapping[str, Vector],
    stuck: _Stuck,
) -> Push:
    """Work out from the final positions who pushed whom, when and where."""
    moves = {base: move for base, move in moves.items() if abs(move) > TOLERANCE / 2}
    moves[model] = heading(direction) * distance
    after = {base: table[base].outline.shifted(move) for base, move in moves.items()}
    begins, shifts = {model: 0.0}, []
    for base, by, contact in _who_pushed_whom(model, moves, after):
        stride, way = abs(moves[by]), heading(bearing(ORIGIN, moves[by]))
        free = first_contact(table[by].outline, table[base].outline, way, stride) or 0.0
        begins[base] = begins[by] + (distance - begins[by]) * (free / stride if stride else 0)
        shifts.append(Shift(base, moves[base], by, begins[base], contact))
    jam = _jam(table, moves, stuck)
    return Push(distance, nearest_first(shifts, lambda s: s.begins, lambda s: s.id), jam)


def _jam(table: Table, moves: Mapping[str, Vector], stuck: _Stuck) -> Jam | None:
    if stuck is None:
        return None
    base, against = stuck
    outline = table[base].outline.shifted(moves.get(base, ORIGIN))
    return Jam(base, against, nearest_piece(against.pieces, outline).line[0])


def _bends(path: list[Vector]) -> tuple[Vector, ...]:
    return tuple(simplify_curves([ORIGIN, *path], _SMOOTH)[1:-1])


def _who_pushed_whom(
    model: str, moves: Mapping[str, Vector], after: Mapping[str, Convex]
) -> Iterator[tuple[str, str, Point]]:
    """Each pushed base after its pusher: the one touching it from behind, or else the nearest."""
    boxes = {base: outline.bounds(TOLERANCE) for base, outline in after.items()}
    waiting, pushers = sorted(set(moves) - {model}, key=id_order), [model]
    for by in pushers:
        for base in [base for base in waiting if boxes[base].intersects(boxes[by])]:
            apart = separation(after[by], after[base])
            if (
                apart.gap <= 10 * TOLERANCE
                and apart.normal.dot(moves[base].normalized()) > _GLANCING
            ):
                waiting.remove(base)
                pushers.append(base)
                yield base, by, apart.line[0]
        if waiting and by == pushers[-1]:
            pairs = ((b, p, separation(after[p], after[b])) for b in waiting for p in pushers)
            base, nearest, apart = min(pairs, key=lambda pair: round(pair[2].gap, 6))
            waiting.remove(base)
            pushers.append(base)
            yield base, nearest, apart.line[0]
