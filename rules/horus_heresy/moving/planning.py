"""Finding the paths of a unit's models, one after another, before any of them is moved."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from basecontact import sim
from basecontact.rules import sliding, verbs, words
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.moving import coherency, levels, terrain
from basecontact.rules.rule import Reading
from basecontact.sim.moves.ways import Room, Ways, Zone, kept_from

KEEP_AWAY = 1.0
"""The inches that a model stays from an enemy."""

OWN_UNIT = Reading(
    "own-unit",
    "May a model that charges, piles in or falls back pass through its own unit?",
    {"passes": "Yes: only other units are in its way.", "blocks": "No: it goes round every base."},
)


class Plan:
    """`table` is the position once the `paths` so far are taken. Nothing is logged until `make`.

    Models stay `keep_away` from enemies. They go round terrain that they `avoid`, and over solid
    terrain that they `cross`.
    """

    def __init__(
        self,
        ref: Ref,
        models: Sequence[str],
        keep_away: float = KEEP_AWAY,
        avoid: frozenset[str] = frozenset(),
        cross: sim.Which = lambda _: False,
        passes_mates: bool | None = None,
    ) -> None:
        self.ref, self.models, self.table = ref, models, ref.table.fork()
        self.paths: dict[str, sim.Path] = {}
        self._keep_away, self._avoid, self._cross = keep_away, avoid, cross
        if passes_mates is None:
            passes_mates = len(models) < 2 or ref.reading(OWN_UNIT) == "passes"
        self._passes_mates = passes_mates
        self.link, _ = coherency.allowed_gap(ref, models)

    def ways(self, model: str, horizon: float, others: Iterable[sim.Convex] = ()) -> Ways:
        """For paths of up to `horizon` inches, that do not end on `others`."""
        base = self.table[model]
        blockers: list[sim.Convex] = []
        taken = list(others)
        near = self.table.near(base.outline, horizon + KEEP_AWAY)
        if not base.outline.is_disc:
            self.ref.assume("A base that is not round keeps its facing as it finds its way.")
        for thing in (thing for thing in near if thing is not base):
            if (gap := self.gap_from(model, thing, base.span, at_an_end=False)) is not None:
                blockers += kept_from(base.outline, thing.pieces, gap)
            if self.gap_from(model, thing, base.span, at_an_end=True) is not None:
                inside = sim.nearest_piece(thing.pieces, base.outline).gap < -sim.TYPED_CONTACT
                taken += thing.pieces if gap is None or inside else ()
        floor = levels.floor_of(self.table, model)
        return Ways(base.outline, blockers, taken, lambda p: not levels.drop(floor, p.points))

    def gap_from(
        self, model: str, thing: sim.Thing, span: sim.Span, at_an_end: bool
    ) -> float | None:
        """How far a model must keep from something, or None if that is not in its way."""
        if thing.kind == "base" and self.is_enemy(thing.id):
            rise = thing.span.bottom - span.bottom
            if abs(rise) < self._keep_away:
                return math.sqrt(self._keep_away**2 - rise**2)
        if thing.kind == "terrain":
            kinds = terrain.counts_as(self.ref, model, thing, at_an_end)
            if kinds & self._avoid and terrain.is_underfoot(thing, span):
                return 0.0
            is_crossed = self._cross(thing) and not at_an_end
            if is_crossed or not sliding.is_solid(replace(thing, traits=kinds)):
                return None
        elif thing.id in self.models and self._passes_mates and not at_an_end:
            return None
        return 0.0 if thing.span.overlaps(span) else None

    def is_enemy(self, other: str) -> bool:
        sides = {self.ref.card(model).side for model in (self.models[0], other)}
        return len(sides) == 2 and None not in sides

    def bases(self, models: Iterable[str]) -> list[sim.Convex]:
        return [self.table[model].outline for model in models]

    def coherent(self, room: Room) -> tuple[Zone, ...]:
        """Where a model is in coherency with one that has moved. No limit if none has."""
        return (room.zone(self.bases(self.paths), self.link),) if self.paths else ()

    def take(self, model: str, path: sim.Path | None) -> None:
        """With no path, it stays."""
        outline = self.table[model].outline
        self.paths[model] = path = path or sim.Path(outline.centre)
        if path.legs:
            self.table.move(model, outline.shifted(path.end - path.start))

    def in_order(self, away: Callable[[str], float]) -> Iterator[str]:
        """Those yet to move, nearest first, but each next to one that has gone if any is."""
        waiting = sim.nearest_first((m for m in self.models if m not in self.paths), away, str)
        while waiting:
            linked = (m for m in waiting if any(self._is_linked(m, each) for each in self.paths))
            waiting.remove(model := next(linked, waiting[0]))
            yield model

    def approach(self, ways: Ways, path: sim.Path | None, inches: float) -> sim.Path | None:
        """As far along a path as keeps coherency; or else into coherency; or else as far."""
        chain = self.coherent(ways)
        part = path and ways.along(path, inches)
        if not chain or (part and ways.is_in(chain[0], part.end)):
            return part
        return ways.nearest(part.end if part else ways.start, inches, *chain) or part

    def make(self, how: str, models: Iterable[str] = ()) -> dict[str, list[terrain.Crossed]]:
        """Move those models, or all. Gives the ground that each one crossed."""
        grounds = {}
        for model in models or self.paths:
            if (path := self.paths[model]).length > sim.TOLERANCE:
                track = sim.Track(self.ref[model].outline, path.points)
                grounds[model] = terrain.along(self.ref, model, track, is_found=True)
                grounds[model] += terrain.climbed(self.ref, model, track, self._cross)
                verbs.move(self.ref, model, path.points[1:], how, distance=path.length)
        return grounds

    def _is_linked(self, one: str, other: str) -> bool:
        return self.ref.table.gap(one, other).gap <= self.link + sim.TOLERANCE


def how_far(lengths: Iterable[float]) -> str:
    """`3"`, or if they differ, `up to 3"`."""
    every = [length for length in lengths if length > sim.TOLERANCE] or [0.0]
    return "up to " * (max(every) - min(every) > 0.005) + words.inches(max(every))
