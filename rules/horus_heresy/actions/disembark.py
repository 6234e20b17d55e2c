"""Getting out of a transport."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.common import spots
from basecontact.rules.fields.entry import ModelOrUnitId, OneOrMore, one_of
from basecontact.rules.fields.places import Spot
from basecontact.rules.horus_heresy import turns
from basecontact.rules.horus_heresy.actions import phases
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.moving import arrivals, coherency, levels, terrain
from basecontact.rules.horus_heresy.moving.hooks import shared
from basecontact.rules.horus_heresy.moving.planning import KEEP_AWAY, Plan, how_far
from basecontact.rules.horus_heresy.reserves import Reserve
from basecontact.rules.rule import Assumption, Refusal, Rule
from basecontact.rules.verdict import Clause, Summary
from basecontact.sim.moves.ways import Room

_SIDES = {"rear": 180, "left": 90, "right": -90, "front": 0}
_Sides = Annotated[
    tuple[Annotated[str, one_of("side of a hull", *_SIDES)], ...], Field(min_length=1), OneOrMore
]
ACCESS = Assumption[tuple[str, ...]](
    "access-points",
    _Sides,
    lambda sides: f"A transport has an access point in the middle of its {words.listing(sides)}.",
    ["rear", "left", "right"],
)

_STAND_OFF = 3.0  # inches from the access point at which a unit gathers, if it is told nothing


class _Exit(NamedTuple):
    side: str
    point: sim.Point
    out: sim.Vector


@GAME.action
class Disembark(phases.InPhase):
    rule = Rule(
        "disembark",
        "Disembarking",
        "public",
        'Each model is placed touching an access point, 1" from enemies, and then makes its move. '
        "The unit ends in coherency, and cannot charge in that turn. In an emergency, models are "
        "placed touching the hull anywhere, and any that do not fit are lost. The source is the "
        "third edition. We assume that the transport must not have gone over Combat Speed.",
        assumes=(ACCESS,),
    )
    brings_on = True
    do: Literal["disembark"] = "disembark"
    model: ModelOrUnitId
    to: Spot | None = None
    """The point that the unit gathers round, or gets as near to as it can."""
    access: _Sides | None = None
    """The sides of the hull whose middles are its access points."""
    emergency: bool = False

    def named(self) -> list[str]:
        return [self.model]

    def describe(self) -> str:
        return f"{self.model} is to disembark{' in an emergency' * self.emergency}."

    def carry_out(self, ref: Ref) -> Summary:
        cards = arrivals.waiting(ref, self.model)
        transport, unit = self._transport(ref, cards), cards[0].unit or cards[0].id
        to = None if self.to is None else spots.find(ref, self.to)
        if self.emergency:
            done = _bail_out(ref, cards, transport, to)
        else:
            sides = self.access or ref.assumed(ACCESS)
            done = _walk_out(ref, cards, transport, [_exit(ref, transport, s) for s in sides], to)
        is_ready = shared(ref, [transport], lambda rule: rule.lets_passengers_charge)
        if not is_ready or turns.did(ref, transport, "arrived"):
            turns.note_deed(ref, [card.id for card in cards], "disembarked")
        coherency.mention_if_broken(ref, cards[0].id)
        return Summary([Clause(unit, "disembark from", transport, done)])

    def _transport(self, ref: Ref, cards: Sequence[Reserve]) -> str:
        if not (transport := cards[0].aboard) or any(card.aboard != transport for card in cards):
            raise Refusal(f"{self.model} is not all `aboard` one transport")
        if transport not in ref.state.models:
            raise Refusal(f"{transport} is not on the table")
        levels.require_grounded(ref, [transport])
        if not self.emergency:
            ref.in_play(transport)
            if turns.has_moved(ref, transport, over_half=True):
                raise Refusal(f"{transport} moved at Cruising Speed, so nobody can get out")
        elif ref[transport].removed:
            ref.warn(f"Any harm to those who were aboard {transport} is not applied.")
        return transport


def _exit(ref: Ref, transport: str, side: str) -> _Exit:
    """Where the line through the middle of that side meets the hull."""
    state = ref[transport]
    _, centre = state.base.box(state.at, state.facing)
    out, far = sim.heading(state.facing + _SIDES[side]), 2 * state.outline.radius
    line = sim.Track(sim.disc(centre + out * far, sim.TOLERANCE / 10), (centre + out * far, centre))
    entry = min((start for start, _ in line.inside(state.outline.parts)), default=far)
    return _Exit(side, centre + out * (far - entry), out)


def _room(plan: Plan, card: Reserve, transport: str) -> Room:
    hull = plan.ref[transport].outline
    reach = hull.radius + arrivals.shape_of(card).radius + KEEP_AWAY
    room = arrivals.room_for(plan, card, hull.centre, reach)
    room.take(hull)  # a wreck is no obstacle, but nobody is placed on it
    return room


def _set_down(plan: Plan, card: Reserve, at: sim.Point) -> None:
    plan.table.place(card.id, card.base.placed(at, card.facing), arrivals.span_of(plan.ref, card))


def _bail_out(ref: Ref, cards: Sequence[Reserve], transport: str, to: sim.Point | None) -> str:
    plan, hull = Plan(ref, [card.id for card in cards], passes_mates=True), ref[transport].outline
    near, lost = _exit(ref, transport, "rear").point if to is None else to, []
    for card in cards:
        room = _room(plan, card, transport)
        touching = room.zone([hull])
        ways = (room.places(near, touching, *chain) for chain in (plan.coherent(room), ()))
        if (at := next((at for places in ways for at in places), None)) is None:
            lost.append(card)
        else:
            _set_down(plan, card, at)
            plan.take(card.id, None)
    for card in (card for card in cards if card.id in plan.paths):
        arrivals.bring_on(ref, card, plan.paths[card.id].start)
    if plan.paths:
        ref.say(Clause(list(plan.paths), "be placed against the hull of", transport))
    arrivals.lose(ref, lost, hull.centre)
    terrain.endanger(ref, {model: terrain.under(ref, model) for model in plan.paths})
    return "in an emergency"


def _walk_out(
    ref: Ref, cards: Sequence[Reserve], transport: str, exits: list[_Exit], to: sim.Point | None
) -> str:
    plan, used = _planned(ref, cards, transport, exits, to, 0.0)
    if _is_slowed(plan) and (cost := terrain.slowed_by(ref, plan.models)):
        plan, used = _planned(ref, cards, transport, exits, to, cost)
    grounds = {}
    for card in cards:
        arrivals.bring_on(ref, card, plan.paths[card.id].start)
        grounds[card.id] = terrain.under(ref, card.id)
        grounds |= plan.make("move", [card.id])
        turns.note_move(ref, card.id, plan.paths[card.id].length)
    way_out = f"by the {used.side} access point"
    verbs.outline(ref, "access point", sim.Circle(used.point, 0.3))
    gone = how_far(path.length for path in plan.paths.values())
    ref.say([Clause(plan.models, f"get out {way_out}"), Clause(plan.models, f"move {gone}")])
    terrain.endanger(ref, grounds)
    return way_out


def _planned(
    ref: Ref,
    cards: Sequence[Reserve],
    transport: str,
    exits: list[_Exit],
    to: sim.Point | None,
    cost: float,
) -> tuple[Plan, _Exit]:
    """By the access point nearest to `to`, or the first, that the whole unit can get out of."""
    for way in sorted(exits, key=lambda way: 0 if to is None else abs(sim.vector(to) - way.point)):
        plan = Plan(ref, [card.id for card in cards], passes_mates=True)
        goal = way.out * _STAND_OFF + way.point if to is None else to
        doorways = [_doorway(plan, card, transport, way) for card in cards]
        if len(open_to := [doorway for doorway in doorways if doorway]) < len(cards):
            continue
        for place, (card, doorway) in enumerate(zip(cards, open_to, strict=True)):
            _set_down(plan, card, doorway.centre)
            move = max(ref.stats(card).Move - cost, 0.0)
            ways = plan.ways(card.id, move, set(open_to[place + 1 :]))
            if (path := ways.nearest(goal, move, *plan.coherent(ways))) is None:
                break
            plan.take(card.id, path)
        else:
            return plan, way
    sides = words.listing((way.side for way in exits), "or")
    raise Refusal(f"there is no room to get out of {transport} by its {sides} access point")


def _doorway(plan: Plan, card: Reserve, transport: str, way: _Exit) -> sim.Convex | None:
    """A model's base as it is placed touching an access point, if it can be."""
    room = _room(plan, card, transport)
    at = next(room.places(way.point + way.out * 0.01, room.zone([sim.disc(way.point)])), None)
    return None if at is None else card.base.placed(at, card.facing)


def _is_slowed(plan: Plan) -> bool:
    def meets_difficult(model: str, path: sim.Path) -> bool:
        base = plan.table[model]
        track = sim.Track(base.outline.shifted(path.start - path.end), path.points)
        near = track.crossings(plan.table, lambda thing: terrain.is_underfoot(thing, base.span))
        inside = (met.thing for met in near if met.apart.overlaps)
        return any("difficult" in terrain.kinds_for(plan.ref, model, track, t) for t in inside)

    return any(meets_difficult(model, path) for model, path in plan.paths.items())
