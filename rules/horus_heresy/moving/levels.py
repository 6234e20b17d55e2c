"""Models that stand above the ground. They keep their elevation: climbing is not applied."""

from collections.abc import Sequence

from basecontact import sim
from basecontact.rules import words
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.rule import Refusal

NO_CLIMBING = "moving between levels is not applied"
ANYWHERE = 1e3  # inches: further than any table is long
_SEAM = 1e-4  # a line of no width must not slip between two pieces of a floor


def floor_of(table: sim.Table, model: str) -> list[sim.Thing]:
    """The terrain whose top is level with a model's base, if it stands on any."""
    base = table[model]
    if not base.span.bottom:
        return []
    near = table.near(base.outline, ANYWHERE, bases=False)
    level = [t for t in near if abs(t.span.top - base.span.bottom) <= sim.TYPED_CONTACT]
    return level if any(piece.is_under(base.outline) for piece in level) else []


def drop(floor: Sequence[sim.Thing], points: Sequence[sim.Point]) -> bool:
    """Whether a base's centre would leave its floor, along these points."""
    track = sim.Track(sim.disc(points[0], _SEAM), points)
    if not (floor and track.legs):
        return False
    stretches = track.inside(piece for thing in floor for piece in thing.pieces)
    return sum(end - start for start, end in stretches) < track.length - _SEAM


def name_heights(ref: Ref, models: Sequence[str], reach: float) -> None:
    """Say what the move leans on, where things stand at different levels."""
    for model in models:
        base = ref.table[model]
        if base.span.bottom:
            ref.assume("A model that moves keeps its elevation: it neither climbs nor falls.")
        near = ref.table.near(base.outline, reach)
        if any(thing.span.bottom > base.span.bottom for thing in near):
            ref.assume_heights([model])
        below = (t for t in near if t.kind == "base" and t.span.bottom < base.span.bottom)
        ref.assume_heights(thing.id for thing in below)


def are_level(ref: Ref, one: str, other: str) -> bool:
    return abs(ref[one].span.bottom - ref[other].span.bottom) <= sim.TOLERANCE


def require_level(ref: Ref, one: str, other: str) -> None:
    if not are_level(ref, one, other):
        rise = ref[other].span.bottom - ref[one].span.bottom
        where = f"{words.inches(abs(rise))} {'above' if rise > 0 else 'below'}"
        raise Refusal(f"{other} stands {where} {one}, and {NO_CLIMBING}")


def require_grounded(ref: Ref, models: Sequence[str]) -> None:
    for model in models:
        if height := ref[model].span.bottom:
            raise Refusal(f"{model} stands {words.inches(height)} up, and {NO_CLIMBING}")
