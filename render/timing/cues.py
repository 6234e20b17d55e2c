"""Passing effects, and the stretches of time that things take. No effect changes the state."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from basecontact.rules.log.events import Called
from basecontact.rules.log.state import ModelState
from basecontact.sim import Template, Vector

GLIDE, DWELL = 0.4, 1.1
"""The seconds that the camera takes to move, and stays in a close-up."""


class Pace(NamedTuple):
    """Both take and give a share, from 0 to 1."""

    way_gone: Callable[[float], float]
    time_taken: Callable[[float], float]


STEADY = Pace(float, float)
SMOOTH = Pace(lambda t: t * t * (3 - 2 * t), lambda way: 0.5 - math.sin(math.asin(1 - 2 * way) / 3))


def slowing(made: float) -> Pace:
    """Even friction, on a throw that is stopped once it has `made` this share of its way."""
    stop = 1 - math.sqrt(1 - made)
    return Pace(
        lambda time: (1 - (1 - time * stop) ** 2) / made,
        lambda way: (1 - math.sqrt(1 - way * made)) / stop,
    )


class CameraPlan(NamedTuple):
    """The time that a camera needs."""

    glides: frozenset[int] = frozenset()
    """The beats that begin with a glide."""
    close_up: Called | None = None


@dataclass(frozen=True)
class Interval:
    """The time that an event takes, in seconds."""

    begin: float
    end: float
    pace: Pace = SMOOTH

    def share(self, time: float) -> float:
        if time >= self.end:
            return 1.0
        return min(self.pace.way_gone(max(time - self.begin, 0) / (self.end - self.begin)), 1)

    def part(self, first: float, last: float) -> "Interval":
        """The time in which it goes from one share of its way to another."""
        start, stop = self.pace.time_taken(first), self.pace.time_taken(last)
        pace = Pace(
            lambda t: (
                max(self.pace.way_gone(start + t * (stop - start)) - first, 0) / (last - first)
            ),
            lambda way: (
                (self.pace.time_taken(first + way * (last - first)) - start) / (stop - start)
            ),
        )
        seconds = self.end - self.begin
        return Interval(self.begin + start * seconds, self.begin + stop * seconds, pace)


@dataclass(frozen=True)
class CloseUp:
    """All stands still while the camera moves in on a call, and back."""

    call: Called


@dataclass(frozen=True)
class Tumble:
    """The step's dice roll in."""


@dataclass(frozen=True)
class Lunge:
    """The figure leans out and back. Its base does not move."""

    model: ModelState
    at: Vector


@dataclass(frozen=True)
class Flight:
    start: Vector
    end: Vector
    is_lobbed: bool = False


@dataclass(frozen=True)
class Blast:
    template: Template
    is_fiery: bool
    """Otherwise it is a ripple: nothing was fired and nobody is hit, or a model lands there."""


@dataclass(frozen=True)
class Flash:
    at: Vector


@dataclass(frozen=True)
class Loss:
    model: ModelState
    health: int


@dataclass(frozen=True)
class Passing:
    """A hit on one member of a unit costs another its health."""

    start: Vector
    end: Vector


@dataclass(frozen=True)
class Fall:
    model: str
    is_down: bool
    """False if it gets up."""


@dataclass(frozen=True)
class Lift:
    model: ModelState


@dataclass(frozen=True)
class SetDown:
    model: ModelState


Effect = CloseUp | Tumble | Lunge | Flight | Blast | Flash | Loss | Passing | Fall | Lift | SetDown


class Cue(NamedTuple):
    effect: Effect
    begin: float
    end: float

    def share(self, time: float) -> float:
        return (time - self.begin) / (self.end - self.begin)
