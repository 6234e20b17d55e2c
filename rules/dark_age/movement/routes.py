"""The way that a model takes to where it is sent: as stated, or the shortest way round."""

from collections.abc import Sequence
from typing import NamedTuple

from basecontact import sim
from basecontact.rules.common import spots
from basecontact.rules.dark_age.basics import action_points
from basecontact.rules.dark_age.hooks import Ref
from basecontact.rules.dark_age.movement import walking
from basecontact.rules.fields.places import Taped
from basecontact.sim.moves.room import overlapping, snug
from basecontact.sim.moves.track import Track

_SEARCHED = 3  # times a model's whole move, so that a refusal can say how long the way round is


class Route(NamedTuple):
    track: Track
    is_found: bool = False
    """Whether we chose it. It is then known to be clear."""
    round_what: str | None = None
    """What is in the way of the straight line."""
    why_not_round: str = ""
    """Why a straight line that is blocked was kept."""


def stated(ref: Ref, model: str, waypoints: Sequence[sim.Point | Taped]) -> Route:
    """In straight lines from each waypoint to the next."""
    me, outline = ref[model], ref.table[model].outline
    shape = me.base.placed(sim.ORIGIN, me.facing)
    points = [me.at, *(spots.find(ref, spot, shape) for spot in waypoints)]
    if not (legs := Track(outline, points).legs):
        return Route(Track(outline, ()))
    # It stops against a model that it was sent to, and against one that its end all but touches.
    goal, leg = _models_at(ref, waypoints[-1], model), legs[-1]
    met = walking.first_met(ref, model, leg, sim.TYPED_CONTACT)
    if met and (met.thing.id in goal or met.distance >= leg.length - sim.TYPED_CONTACT):
        is_direct = met.thing.id in goal and len(legs) == 1
        is_there = is_direct and ref.table.in_contact(model, met.thing.id)
        points[-1] = sim.scatter(leg.start, leg.direction, 0 if is_there else met.distance)
    return Route(Track(outline, points))


def shortest(ref: Ref, model: str, to: sim.Point | Taped) -> Route:
    """Straight there if that will do, and otherwise by the shortest clear path."""
    return ref.groundwork(lambda ref: _shortest(ref, model, to))


def _shortest(ref: Ref, model: str, to: sim.Point | Taped) -> Route:
    straight, goal = stated(ref, model, [to]), _models_at(ref, to, model)
    track = straight.track
    if not track.legs:
        return straight
    met = walking.first_met(ref, model, track.legs[0])
    there = walking.outline_at(track, track.length)
    blocker = met.thing.id if met else None
    reach = action_points.left(ref, model) * ref.card(model).stats.MV
    if not (blocker or (goal and _falls_short(ref, goal, there, track.length > reach))):
        return straight
    if not track.outline.is_disc:
        return straight._replace(why_not_round="only a round base finds its own way round")
    pieces = [piece for other in goal for piece in ref.table[other].pieces]
    if (end := pieces or _free_spot(ref, model, there)) is None:
        return straight
    limit = track.length + _SEARCHED * reach
    for blocks in (walking.blocks_walking, walking.blocks_standing):
        if not (path := sim.shortest_path(ref.table, model, end, blocks, limit)):
            break
        if not walking.wall_under(ref, track.outline.shifted(path.end - path.start)):
            return Route(Track(track.outline, path.points), True, blocker)
    return straight._replace(why_not_round="there is no way round within its reach")


def _models_at(ref: Ref, spot: sim.Point | Taped, mover: str) -> list[str]:
    """The models that a spot names, if it is only an id."""
    named = ref.state.members(name) if (name := spots.id_of(spot)) else []
    return [model for model in named if model != mover and not ref[model].removed]


def _falls_short(ref: Ref, goal: Sequence[str], there: sim.Convex, is_too_far: bool) -> bool:
    """Whether heading for the goal's centre fails, where heading for its nearest point may not."""
    bases = [ref.table[other].outline for other in goal]
    touches = any(sim.separation(base, there).gap <= sim.TYPED_CONTACT for base in bases)
    is_one_disc = len(bases) == 1 and bases[0].is_disc
    return not touches or bool(walking.wall_under(ref, there)) or (is_too_far and not is_one_disc)


def _free_spot(ref: Ref, model: str, there: sim.Convex) -> sim.Point | None:
    """Where the move can end: there, or against something that it all but touches there."""
    blocks = ref.table.level_with(model, walking.blocks_standing)
    nudge = snug(ref.table, there, blocks, sim.TYPED_CONTACT)
    is_free = not overlapping(ref.table, there.shifted(nudge), blocks)
    return there.centre + nudge if is_free and abs(nudge) <= sim.TYPED_CONTACT else None
