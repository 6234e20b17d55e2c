"""A model's own move along a track: what limits it, what it costs, and what it meets."""

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.common.hooks import each
from basecontact.rules.dark_age.basics import action_points, counters, ground
from basecontact.rules.dark_age.blows import AIMING
from basecontact.rules.dark_age.damage.casualties import settle
from basecontact.rules.dark_age.hooks import Ref
from basecontact.sim.moves.room import overlapping
from basecontact.sim.moves.track import Leg, Track

_SLOWING = ("wall", "difficult", "dangerous")


def blocks_walking(thing: sim.Thing) -> bool:
    return thing.kind != "terrain" or "impassable" in thing.traits


def blocks_standing(thing: sim.Thing) -> bool:
    """A wall can be crossed, but no base can stand astride it."""
    return blocks_walking(thing) or _is_wall(thing)


def wall_under(ref: Ref, outline: sim.Convex) -> sim.Thing | None:
    return next(iter(overlapping(ref.table, outline, _is_wall)), None)


def last_footing(ref: Ref, track: Track, distance: float) -> float:
    """`distance` along a track or, if that is astride a wall, where the base met the wall."""
    if not track.legs or not wall_under(ref, outline_at(track, distance)):
        return distance
    walls = (wall for leg in track.legs for wall in overlapping(ref.table, leg.swept, _is_wall))
    crossings = track.inside(piece for wall in walls for piece in wall.pieces)
    return max((start for start, _ in crossings if start < distance), default=distance)


def outline_at(track: Track, distance: float) -> sim.Convex:
    first = track.legs[0]
    return first.outline.shifted(sim.vector(track.at(distance)) - first.start)


def first_met(ref: Ref, model: str, leg: Leg, further: float = 0.0) -> sim.Encounter | None:
    length = leg.length + further
    path = sim.slide(ref.table, model, leg.direction, length, blocks_walking, start=leg.outline)
    return next((met for met in path if met.enters), None)


def leashed(ref: Ref, model: str, track: Track) -> tuple[float, str] | None:
    """If a counter cuts the move short: how far the model gets, and why."""
    for leg in track.legs:
        limits = _limits(ref, model, leg)
        if limit := min(filter(None, limits), default=None):
            return leg.after + limit[0], limit[1]
    return None


def ap_for(ref: Ref, model: str, distance: float) -> int:
    return sim.round_up(distance / ref.stats(ref.card(model)).MV)


def can_walk_on(ref: Ref, model: str, from_: sim.Point) -> bool:
    """Whether it is still where it stopped, and able to move."""
    return ref[model].at == from_ and counters.is_ready(ref, model, "move")


def walk(ref: Ref, model: str, track: Track, how: str = "walk") -> float:
    """Move, paying as it goes, until the end or until it is stopped. Returns how far it got."""
    _warn_of_rough_ground(ref, model, track)
    verbs.set_status(ref, model, AIMING, on=False)
    gone, here = 0.0, ref[model].at
    pace = ref.card(model).stats.MV
    for stop in (*ground.stops_on(ref, model, track, pace), None):
        goal = stop.distance if stop else track.length
        # It may have lost AP since it set out.
        end = min(goal, (ap_for(ref, model, gone) + action_points.left(ref, model)) * pace)
        if end > gone + sim.TOLERANCE and _is_still_open(ref, model, track.between(gone, end)):
            _advance(ref, model, track, gone, end, how)
            gone, here = end, ref[model].at
        if gone < goal - sim.TOLERANCE:
            break
        if stop:
            with ref.applying(stop.rule):
                stop.happen()
        settle(ref)
        if not can_walk_on(ref, model, here):
            break
    if gone and ref[model].at == here and not ref[model].removed:
        gone = _back_off_wall(ref, model, track, gone, how)
    if gone < track.length - sim.TOLERANCE and not ref[model].removed:
        ref.say(f"{model} can go no further, {words.inches(track.length - gone)} short.")
    return gone


def face(ref: Ref, model: str, facing: float, is_chosen: bool = False) -> None:
    """A base that is not round turns only if there is room."""
    turned = ref[model].base.placed(ref[model].at, facing)
    others = [t for t in overlapping(ref.table, turned, blocks_standing) if t.id != model]
    if turned.is_disc or not others:
        verbs.turn(ref, model, facing, is_chosen)
    else:
        ref.say(f"{model} has no room to turn: {others[0].id} is in the way.")


def _limits(ref: Ref, model: str, leg: Leg) -> list[tuple[float, str] | None]:
    return each(ref, counters.held_by(ref, model), lambda kind: kind.leash(ref, model, leg))


def _is_wall(thing: sim.Thing) -> bool:
    return "wall" in thing.traits


def _back_off_wall(ref: Ref, model: str, track: Track, gone: float, how: str) -> float:
    footing = last_footing(ref, track, gone)
    if (back := gone - footing) > sim.TOLERANCE:
        verbs.move(ref, model, track.between(footing, gone)[-2::-1], how)
        ref.say(f"{model} cannot stop astride a wall, and goes back {words.inches(back)}.")
    return footing


def _is_still_open(ref: Ref, model: str, path: tuple[sim.Point, ...]) -> bool:
    """A blast may have thrown somebody into the way since the move was checked."""
    track = Track(ref.table[model].outline, path)
    blocked = any(first_met(ref, model, leg) for leg in track.legs)
    return not blocked and not leashed(ref, model, track)


def _advance(ref: Ref, model: str, track: Track, start: float, end: float, how: str) -> None:
    cost = ap_for(ref, model, end) - ap_for(ref, model, start)
    action_points.pay(ref, model, cost, staying=False)
    verbs.move(ref, model, track.between(start, end)[1:], how)
    price = f", for {cost} AP" if cost else ""
    ref.say(f"{model} moves {words.inches(end - start)}{' more' if start else ''}{price}.")


def _warn_of_rough_ground(ref: Ref, model: str, track: Track) -> None:
    for leg in track.legs:
        for piece in overlapping(ref.table, leg.swept, lambda t: not t.traits.isdisjoint(_SLOWING)):
            ref.warn(f"We have no rule for crossing {piece.id}, so it does nothing to {model}.")
