"""The turn, curve or wheel that a drag means, and the points by which one is adjusted."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from math import copysign, sqrt
from typing import NamedTuple

from basecontact import sim
from basecontact.editing.position import typed
from basecontact.rules import words
from basecontact.rules.log.state import State
from basecontact.rules.values import read_angle, read_length
from basecontact.rules.words import rounded
from basecontact.sim.shapes.blocks import formation_of

LEFT, RIGHT = "front-left", "front-right"
Fields = dict[str, object]

_STRIDES = {"forward": 0, "left": 90, "back": 180, "right": 270}
_NEAR_THE_MIDDLE = 0.3  # of the way out to the side
_LEAST_BEND, _LEAST_WHEEL = 1.0, 3.0  # degrees
_ABEAM = 0.02  # inches: a pivot is saved to 0.01"


class Grip(NamedTuple):
    """A point that can be dragged, and the fields that a drag of it gives."""

    at: sim.Vector
    fields: Callable[[sim.Point], Fields]
    start: sim.Vector | None = None
    """Where it was before the step, if the rules may limit that step."""


class Stance(NamedTuple):
    """Where a model or a whole unit stands."""

    centre: sim.Vector
    facing: float
    right: sim.Vector
    left: sim.Vector
    """The front corners of its bounding rectangle."""

    @classmethod
    def of(cls, state: State, name: str) -> "Stance | None":
        """None if none of it is on the table."""
        members = [m for m in state.in_play() if name in (m.id, m.unit)]
        if not members:
            return None
        box = formation_of({m.id: m.outline for m in members}, members[0].facing)
        centre = box.at if members[1:] else members[0].at
        return cls(sim.vector(centre), members[0].facing, *box.outline.corners[:2])

    @property
    def front(self) -> sim.Vector:
        return (self.left + self.right) / 2

    def turned(self, pivot: sim.Point, angle: float) -> "Stance":
        centre, right, left = map(sim.rotation(pivot, angle), (self.centre, self.right, self.left))
        return Stance(centre, self.facing + angle, right, left)

    def shifted(self, by: sim.Vector) -> "Stance":
        return Stance(self.centre + by, self.facing, self.right + by, self.left + by)

    def to_the_left(self, point: sim.Point) -> float:
        return sim.heading(self.facing).cross(sim.vector(point) - self.front)

    def pivot_and_outer(self, is_left: bool) -> tuple[sim.Vector, sim.Vector]:
        return (self.left, self.right) if is_left else (self.right, self.left)


def straight(start: sim.Point, end: sim.Point) -> Fields:
    distance = rounded(sim.vector(start).get_distance(end), 2)
    return {"direction": round(sim.bearing(start, end)), "distance": distance}


def facing(stance: Stance, end: sim.Point) -> Fields:
    return {"facing": round(sim.bearing(stance.centre, end)) % 360}


def about_centre(stance: Stance, held: sim.Point, end: sim.Point) -> Fields:
    """The point that is held follows the pointer. Held by its middle, it turns to face it."""
    is_middle = stance.centre.get_distance(held) < _leeway(stance)
    return {"angle": _swept(stance.centre, stance.front if is_middle else held, end)}


def about_corner(stance: Stance, held: sim.Point, end: sim.Point) -> Fields:
    """About the corner across from where it is held or, held by its middle, nearer the pointer."""
    side = stance.to_the_left(held)
    is_left = stance.to_the_left(end) > side if abs(side) < _leeway(stance) else side < 0
    pivot, _ = stance.pivot_and_outer(is_left)
    return {"angle": _swept(pivot, held, end), "about": LEFT if is_left else RIGHT}


def along_curve(stance: Stance, end: sim.Point) -> Fields:
    """The arc that sets off straight ahead and brings its centre to `end`."""
    off = _signed(sim.bearing(stance.centre, end) - stance.facing)
    off = copysign(min(max(abs(off), _LEAST_BEND), 180 - _LEAST_BEND), off)
    radius = stance.centre.get_distance(end) / (2 * sim.heading(off).y)
    pivot = stance.centre + sim.heading(stance.facing + 90) * radius
    return {"angle": rounded(2 * off, 1), "about": typed(pivot)}


def turn_grip(stance: Stance, about: str | sim.Point, angle: float) -> Grip:
    """The grip at the end of a turn."""
    if about in (LEFT, RIGHT):
        pivot, held = stance.pivot_and_outer(about == LEFT)
    elif isinstance(about, str) or stance.centre.get_distance(about) < _ABEAM:
        pivot, held = stance.centre, stance.front + sim.heading(stance.facing)
    else:
        pivot, held = sim.vector(about), stance.centre
        if abs((pivot - held).dot(sim.heading(stance.facing))) < _ABEAM:
            return Grip(sim.rotation(pivot, angle)(held), partial(along_curve, stance))
    at = sim.rotation(pivot, angle)(held)
    return Grip(at, lambda end: {"angle": _swept(pivot, held, end, angle)})


def wheel(stance: Stance, held: sim.Point, end: sim.Point) -> list[Fields]:
    """A wheel only goes forwards, so its pivot is the corner that makes it do so."""
    turn = about_corner(stance, held, end)
    angle = read_angle(turn["angle"])
    return [{"wheel": rounded(abs(angle) if turn["about"] == LEFT else -abs(angle), 1)}]


def steps_to(stance: Stance, by: sim.Vector) -> list[Fields]:
    """The steps that take its front by an offset: back, sideways, or a wheel and an advance."""
    off = _signed(sim.bearing(sim.ORIGIN, by) - stance.facing)
    if abs(off) < _LEAST_WHEEL or abs(off) > 70:
        way = min(_STRIDES, key=lambda way: abs(_signed(off - _STRIDES[way])))
        return [{way: _along(by, stance.facing + _STRIDES[way])}]
    pivot, end = stance.pivot_and_outer(off > 0)[0], stance.front + by
    ahead = sqrt(max(pivot.get_distance(end) ** 2 - pivot.get_distance(stance.front) ** 2, 0))
    angle = _swept(pivot, stance.front + sim.heading(stance.facing) * ahead, end)
    advance: list[Fields] = [{"forward": rounded(ahead, 2)}] if round(ahead, 2) else []
    return [{"wheel": angle}, *advance]


def step_grips(stance: Stance, path: Sequence[object]) -> Iterator[Grip]:
    """A grip at the end of each step of a path, up to the first that cannot be dragged."""
    for step in path:
        if not (isinstance(step, Mapping) and len(step) == 1):
            return
        ((key, amount),) = step.items()
        if words.fold(key) == "wheel":
            angle = read_angle(amount)
            pivot, outer = stance.pivot_and_outer(angle > 0)
            stance = stance.turned(pivot, angle)
            fields = partial(_wheeled, key, pivot, outer, angle)
            yield Grip(sim.rotation(pivot, angle)(outer), fields, outer)
        elif words.fold(key) in _STRIDES:
            start, direction = stance.front, stance.facing + _STRIDES[words.fold(key)]
            stance = stance.shifted(sim.heading(direction) * read_length(amount))
            yield Grip(stance.front, partial(_strode, key, start, direction), start)
        else:
            return


def _wheeled(key: str, pivot: sim.Point, outer: sim.Point, was: float, end: sim.Point) -> Fields:
    angle = _swept(pivot, outer, end, was)
    return {key: max(angle, 1) if was > 0 else min(angle, -1)}


def _strode(key: str, start: sim.Vector, direction: float, end: sim.Point) -> Fields:
    return {key: _along(sim.vector(end) - start, direction)}


def _along(by: sim.Vector, direction: float) -> float:
    return rounded(max(by.dot(sim.heading(direction)), 0.01), 2)


def _swept(pivot: sim.Point, held: sim.Point, end: sim.Point, near: float = 0) -> int:
    """The whole degrees that bring `held` round to `end`, the way that is closer to `near`."""
    angle = near + _signed(sim.bearing(pivot, end) - sim.bearing(pivot, held) - near)
    return round(min(max(angle, -360), 360))


def _signed(degrees: float) -> float:
    return (degrees + 180) % 360 - 180


def _leeway(stance: Stance) -> float:
    return _NEAR_THE_MIDDLE * stance.front.get_distance(stance.left)
