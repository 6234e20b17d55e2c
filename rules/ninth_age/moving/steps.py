"""The steps of a `path`, and what each does to a unit."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Self, get_args

from pydantic import PositiveInt, model_validator

from basecontact import sim
from basecontact.rules import words
from basecontact.rules.fields.entry import Entry
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.formations import regiments
from basecontact.rules.ninth_age.formations.regiments import Regiment
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.problems import Mistake
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Reading, Rule
from basecontact.rules.values import Angle, Length
from basecontact.sim.moves.docking import wheel_lengths

Kind = Literal["forward", "back", "left", "right", "wheel", "pivot", "files"]
Path = Sequence[tuple[Kind, float]]
OFF_FACING = {"forward": 0, "left": 90, "back": 180, "right": 270}

WHEEL_COST = Reading(
    "wheel-cost",
    "How is a wheel measured?",
    {"arc": "Along the outer front corner's arc.", "chord": "Straight across that arc."},
)
WHEELS = GAME.rule(
    Rule(
        "wheels",
        "Wheels",
        "assumed",
        "One front corner stays still and the other swings forwards. The whole unit pays that "
        "corner's distance, and its rear corner must be clear as it swings out.",
        readings=(WHEEL_COST,),
    )
)


class Step(Entry):
    forward: Length | None = None
    back: Length | None = None
    left: Length | None = None
    right: Length | None = None
    wheel: Angle | None = None
    """Positive is to the left, about the front left corner."""
    pivot: Angle | None = None
    """About the centre, for a lone model or Light Troops."""
    files: PositiveInt | None = None
    """A new width, for Light Troops."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in get_args(Kind)) != 1:
            fix = "List them in order, like [{wheel: 30}, {forward: 2}]."
            raise Mistake("each step does exactly one thing", fix)
        return self

    @property
    def kind(self) -> Kind:
        kind: Kind = next(kind for kind in get_args(Kind) if getattr(self, kind) is not None)
        return kind

    @property
    def amount(self) -> float:
        return float(getattr(self, self.kind))


class Leg(NamedTuple):
    """A step, as taken from where the unit then stands."""

    kind: Kind
    amount: float
    start: Regiment
    end: Regiment
    motion: sim.Motion | None
    """None if its models change places."""

    def __str__(self) -> str:
        if self.kind == "files":
            return f"forms {words.count(int(self.amount), 'file')}"
        if self.kind in OFF_FACING:
            return f"moves {words.inches(self.amount)} {self.kind}"
        return f"{self.kind}s {words.turn(self.amount)}"

    def take(self, ref: Referee[Trooper]) -> None:
        if self.motion:
            regiments.carry(ref, self.start, self.motion)
        else:
            regiments.rearrange(ref, self.end)


def leg(ref: Referee[Trooper], unit: Regiment, kind: Kind, amount: float) -> Leg:
    motion: sim.Motion
    if kind == "files":
        return Leg(
            kind, amount, unit, regiments.reformed(ref, unit, unit.facing, int(amount)), None
        )
    if kind in OFF_FACING:
        motion = sim.Straight((unit.facing + OFF_FACING[kind]) % 360, amount)
    else:
        motion = unit.wheel(amount) if kind == "wheel" else sim.Turning(unit.centre, amount)
    end = unit.after(motion)
    if kind == "pivot" and unit.is_uniform and not unit.is_lone:
        # Light Troops reform, so to face about each model need only turn where it stands.
        shuffled = regiments.reformed(ref, unit, end.facing, len(unit.block.files))
        if shuffled.furthest_from(unit)[0] < end.furthest_from(unit)[0] - sim.TYPED_CONTACT:
            return Leg(kind, amount, unit, shuffled, None)
    return Leg(kind, amount, unit, end, motion)


def legs_of(ref: Referee[Trooper], unit: Regiment, path: Path) -> list[Leg]:
    legs: list[Leg] = []
    for kind, amount in path:
        if amount:
            legs.append(leg(ref, legs[-1].end if legs else unit, kind, amount))
    return legs


def moves(legs: Iterable[Leg]) -> list[tuple[Regiment, sim.Motion]]:
    """Each leg's motion, with where it starts. Models that change places stand at both ends."""
    found: list[tuple[Regiment, sim.Motion]] = []
    for leg in legs:
        if leg.motion:
            found.append((leg.start, leg.motion))
        else:
            found += [(unit, unit.ahead(0)) for unit in (leg.start, leg.end)]
    return found


def wheel_cost(ref: Referee[Trooper], unit: Regiment, angle: float) -> float:
    arc, chord = wheel_lengths(unit.block.footprint.width, angle)
    ref.cite(WHEELS)
    return arc if ref.reading(WHEEL_COST) == "arc" else chord
