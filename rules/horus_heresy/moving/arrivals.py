"""Finding room on the table for models that start off it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from basecontact import sim
from basecontact.rules import verbs
from basecontact.rules.horus_heresy import turns, units
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.moving import levels
from basecontact.rules.horus_heresy.moving.planning import Plan
from basecontact.rules.horus_heresy.reserves import Reserve
from basecontact.rules.rule import Refusal
from basecontact.sim.moves.ways import Room

_BEYOND = 100.0  # inches: further than any scatter or move goes over an edge


def waiting(ref: Ref, name: str) -> list[Reserve]:
    """A unit that has yet to come on, or a refusal. A model that is named comes first."""
    cards = ref.scenario.cards
    unit = (cards[name].unit or name) if name in cards else name
    members = [card for card in cards.values() if (card.unit or card.id) == unit]
    reserves = [c for c in members if isinstance(c, Reserve) and c.id not in ref.state.models]
    if not reserves:
        raise Refusal(f"{unit} is not waiting in `reserves`")
    return sorted(reserves, key=lambda card: card.id != name)


def shape_of(card: Reserve) -> sim.Convex:
    return card.base.placed(sim.ORIGIN, card.facing)


@lru_cache(maxsize=16)
def huddle(*bases: tuple[sim.Base, float]) -> list[sim.Vector]:
    """Where bases with those facings stand in the open, each as near to the first as it can."""
    places: list[sim.Vector] = []
    outlines: list[sim.Convex] = []
    for base, facing in bases:
        places.append(next(Room(base.placed(sim.ORIGIN, facing), outlines).places(sim.ORIGIN)))
        outlines.append(base.placed(places[-1], facing))
    return places


def span_of(ref: Ref, card: Reserve) -> sim.Span:
    """It comes on at ground level."""
    heights = ref.scenario.rulebook.heights(ref.scenario.assume)
    return sim.Span(0.0, card.height or heights[card.height_class])


def obstacles(
    plan: Plan, card: Reserve, around: sim.Point, horizon: float
) -> Iterator[tuple[sim.Thing, float, Sequence[sim.Convex]]]:
    """What a model cannot be set down on: each thing, the gap to keep, and its ground."""
    span = span_of(plan.ref, card)
    for thing in plan.table.near(sim.disc(around, shape_of(card).radius), horizon):
        if (gap := plan.gap_from(card.id, thing, span, at_an_end=True)) is not None:
            yield thing, gap, [_all_beyond(thing, plan)] if thing.kind == "edge" else thing.pieces


def room_for(plan: Plan, card: Reserve, around: sim.Point, horizon: float) -> Room:
    """Where a model can be set down, clear of those `obstacles`."""
    found = obstacles(plan, card, around, horizon)
    return Room(shape_of(card), [piece.grown(gap) for _, gap, ground in found for piece in ground])


def _all_beyond(edge: sim.Thing, plan: Plan) -> sim.Convex:
    """An edge's own piece stops at the table's corners."""
    width, height, corner = plan.ref.state.layout.surface
    (piece,), middle = edge.pieces, sim.Vector(width, height) / 2 + corner
    out = (piece.centre - middle).normalized() * _BEYOND
    return piece.swept(out).swept(out.perpendicular()).swept(-out.perpendicular())


def bring_on(ref: Ref, card: Reserve, at: sim.Point) -> None:
    """It counts as having moved, and cannot move again in this turn."""
    ref.bring_on(card, card.base, at)
    units.name_unknown_sub_types(ref, [card.id])
    levels.name_heights(ref, [card.id], 0.0)
    turns.note_acting(ref, card.id)
    turns.note_move(ref, card.id, 0.0)
    verbs.spend(ref, card.id, "move")


def lose(ref: Ref, cards: Sequence[Reserve], at: sim.Point) -> None:
    for card in cards:
        ref.bring_on(card, card.base, at)
        verbs.remove(ref, card.id, "lost for want of room")
    if cards:
        ref.say(f"There is no room for {ref.names(card.id for card in cards)}.")
