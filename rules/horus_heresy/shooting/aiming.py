"""Where a marker may be aimed, and where it goes if the scenario does not say."""

import math
from collections.abc import Iterator
from dataclasses import replace

from basecontact import sim
from basecontact.rules import calls, verbs, words
from basecontact.rules.common import spots
from basecontact.rules.fields.places import Taped
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.records import Marker, Shot, Unable
from basecontact.rules.horus_heresy.shooting import mounts, targeting
from basecontact.rules.log import events
from basecontact.rules.problems import Mistake
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Choice, Question, Reading, Refusal
from basecontact.sim.aiming.legal import centre_within

ON_BASE = Question("on-base")

AIM_POINT = Reading(
    "aim-point",
    "Where on the target may the marker's hole go?",
    {"anywhere": "Anywhere on its base.", "centre": "Only on the centre of its base."},
)
HOLE_SIZE = Reading(
    "hole-size",
    "How big is the marker's hole?",
    {
        "disc-for-aiming": '0.25" across for aiming; a point for range and the table edge.',
        "point": "It is always a point.",
        "disc": 'Always 0.25" across: it is in range, or on the table, if any part of it is.',
    },
)
RIM_CONTACT = Reading(
    "rim-contact",
    "Is a base that only touches the rim under the marker?",
    {"overlap": "No.", "tangent": "Yes."},
)
FIRER_UNDER_MARKER = Reading(
    "firer-under-marker",
    "May the marker be aimed over the firer?",
    {"friend": "No: it is a friend.", "exempt": "Yes, and it can then be hit."},
)


HOLE_RADIUS = 0.125
_CENTRED = 0.001
_LEEWAY = 0.001  # so that the point is still legal when it is typed back, rounded


def aim_point(ref: Ref, shot: Shot) -> sim.Point:
    return shot.aim or ref[shot.target].at


def aim_marker(ref: Ref, shot: Shot, marker: Marker, name: str, is_lobbed: bool) -> Shot:
    """A lobbed shot needs either a line of sight or to be past its minimum range, not both."""
    verbs.place_marker(ref, marker, aiming=True)
    mounts.require_arc(ref, shot, sim.disc(marker.at), f"the hole on {shot.target}")
    is_seen = targeting.sees_target(ref, shot)
    if not is_seen and not is_lobbed:
        raise targeting.unseen(shot)
    if not is_seen:
        _require_beyond_minimum(ref, shot)
    _require_hole_on_base(ref, shot, marker.at)
    try:
        _require_range(ref, shot, marker.at, is_lobbed, is_seen)
        if friends := friends_under(ref, shot, marker):
            covered = words.names(friends)
            raise Refusal(f"the marker may not be aimed over a friend, and it covers {covered}")
    except Refusal as refusal:
        if shot.aim or ref.reading(AIM_POINT) == "centre" or _was_overruled(ref):
            raise
        reason = f"{refusal}. No other aim on {shot.named} is legal either"
        raise Unable(reason, "with no legal aim") from None
    text = f"{name} at {shot.target}"
    if shot.is_aim_chosen:
        text += f", with its hole at {words.point(marker.at)} since the centre is no legal aim"
    return replace(shot, aimed=marker, is_seen=is_seen, description=text)


def friends_under(ref: Ref, shot: Shot, marker: Marker) -> list[str]:
    firer, pieces, models = ref[shot.firer.id], marker.pieces(), ref.state.models
    near = (base for piece in pieces for base in ref.table.bases_near(piece, sim.NEAR_MISS))
    if not (friends := {base for base in near if firer.is_friend_of(models[base])}):
        return []  # measuring every base under a clover is slow, and would tell us nothing
    is_over_firer = sim.nearest_piece(pieces, firer.outline).gap <= sim.TOLERANCE
    if is_over_firer and ref.reading(FIRER_UNDER_MARKER) == "exempt":
        friends.remove(firer.id)
    return calls.protected_under(ref, marker, friends.__contains__, RIM_CONTACT)


def hole_radius(ref: Ref, margin: float) -> float:
    """For range and the table's edge, when the hole's centre is `margin` from the limit."""
    matters = abs(margin) <= HOLE_RADIUS + sim.TOLERANCE
    return HOLE_RADIUS if matters and ref.reading(HOLE_SIZE) == "disc" else 0.0


def _was_overruled(ref: Ref) -> bool:
    return any(isinstance(event, events.Called) and event.overruled for event in ref.so_far)


def _require_range(ref: Ref, shot: Shot, at: sim.Point, is_lobbed: bool, is_seen: bool) -> None:
    reach = shot.weapon.range
    if reach.span is None:
        ref.warn(f"{shot.weapon.id} has no range in inches, so none is checked.")
        return
    span = replace(reach.span, least=0.0) if is_lobbed else reach.span
    apart = mounts.tape(ref, shot, sim.disc(at), shot.target)
    # A hole with a size is measured to whichever side of it helps.
    outwards = hole_radius(ref, apart.gap - span.least) if span.least else 0.0
    inwards = hole_radius(ref, apart.gap - span.most)
    hole = sim.disc(apart.normal * (outwards - inwards) + at)
    named = "the hole" if is_seen else f"the hole, on the unseen {shot.target},"
    targeting.require_range(ref, shot, hole, span, named, reach.past_minimum)


def _require_beyond_minimum(ref: Ref, shot: Shot) -> None:
    """For a target that is unseen. It is measured to the base, wherever the hole is on that."""
    target, span = shot.target, shot.weapon.range.span
    if span is None or not span.least:
        return
    if targeting.gap_to(ref, shot, target) - span.least < sim.NEAR_MISS:
        base, named = mounts.part_in_arc(ref, shot, target), f"the unseen {target}"
        targeting.require_range(ref, shot, base, span, named, past_minimum=True)


def _require_hole_on_base(ref: Ref, shot: Shot, at: sim.Point) -> None:
    model = shot.target
    apart = sim.clearance(ref.table[model].pieces, sim.disc(at))
    off_centre = math.dist(at, ref[model].at)
    matters = off_centre > _CENTRED or -apart.gap < HOLE_RADIUS
    radius = 0.0 if matters and ref.reading(HOLE_SIZE) == "point" else HOLE_RADIUS
    room = -apart.gap - radius
    fits = room >= -sim.TOLERANCE
    label = f"{words.inches(abs(room))} {'inside' if fits else 'over'} the edge"
    line = sim.vector(at) + apart.normal * radius, apart.line[0]
    caption = f"The hole is {label} of {model}'s base."
    found = Finding(fits, abs(room), caption, line, label, not fits, settled=shot.is_aim_chosen)
    if not ref.call(ON_BASE, model, found):
        raise Refusal(f"the marker's hole must lie wholly on {model}'s base")
    if off_centre > _CENTRED and ref.reading(AIM_POINT) == "centre":
        raise Refusal(f"the hole must be centred on {model}, and is {words.inches(off_centre)} off")


def with_legal_aim(
    ref: Ref, shot: Shot, marker: Marker, is_lobbed: bool, may_turn: bool = False
) -> Shot:
    """Choose a legal target and aim, making no call. With none, `aim_marker` will refuse it."""
    if shot.aim:
        return shot
    for model in _targets(ref, shot, is_lobbed):
        at_model = replace(shot, target=model)
        if aim := _legal_aim(ref, at_model, marker, is_lobbed, may_turn):
            is_centre = aim == ref[model].at
            return at_model if is_centre else replace(at_model, aim=aim, is_aim_chosen=True)
    return shot


def _targets(ref: Ref, shot: Shot, is_lobbed: bool) -> Iterator[str]:
    """Of a unit, those that are seen come first, since a marker scatters less from them."""
    if shot.named == shot.target:
        yield shot.target
        return
    standing = (model for model in ref.state.members(shot.named) if not ref[model].removed)
    span, unseen = shot.weapon.range.span, []
    for model in targeting.nearest_first(ref, shot, standing):
        gap = targeting.gap_to(ref, shot, model)
        if span and gap > span.most:
            break
        if shot.visible is not False and targeting.is_in_view(ref, shot, model):
            yield model
        elif is_lobbed and not (span and gap <= span.least + sim.TOLERANCE):
            unseen.append(model)
    yield from unseen


def _legal_aim(
    ref: Ref, shot: Shot, marker: Marker, is_lobbed: bool, may_turn: bool
) -> sim.Point | None:
    firer, base = mounts.origin(ref, shot), ref.table[shot.target].outline
    centre, span = ref[shot.target].at, shot.weapon.range.span
    friends = _friends_in_reach(ref, shot, base, marker.diameter / 2)
    is_strict = shot.weapon.range.past_minimum

    def range_to_spare(at: sim.Point) -> float:
        if span is None:
            return sim.NEAR_MISS
        gap = mounts.tape(ref, shot, sim.disc(at), shot.target).gap
        if is_lobbed or not span.least:
            return span.most - gap
        return min(span.most - gap, gap - span.least - 2 * sim.TOLERANCE * is_strict)

    def depth(at: sim.Point) -> float:
        return -sim.clearance(base.parts, sim.disc(at)).gap

    def in_arc_by(at: sim.Point) -> float:
        return mounts.inside_arc_by(ref, shot, sim.disc(at))

    if not mounts.bears_on(ref, shot, shot.target):
        return None
    spare = range_to_spare(centre)
    is_on_base = not ref[shot.target].base.points or depth(centre) >= HOLE_RADIUS
    may_be_aimed_at = is_on_base and in_arc_by(centre) >= -sim.TOLERANCE
    is_in_range = spare >= -sim.TOLERANCE or spare + hole_radius(ref, spare) >= 0
    centred = replace(marker, at=centre)
    if is_in_range and may_be_aimed_at and _is_clear(ref, centred, friends, may_turn):
        return centre
    if ref.reading(AIM_POINT) == "centre":
        return None
    size = ref.reading(HOLE_SIZE)
    inset, slack = HOLE_RADIUS * (size != "point"), HOLE_RADIUS * (size == "disc")

    def room(at: sim.Point) -> float:
        return min(depth(at) - inset, range_to_spare(at) + slack, in_arc_by(at))

    # The rim has most room to spare, and may hold the only legal point, which a search misses.
    inwards = -sim.separation(firer, base).normal
    ways = [sim.separation(friend, base).normal for friend in friends]
    ways = [*ways, inwards] if is_in_range else [inwards, -inwards, *ways]
    rim = [base.furthest(way) - way * (inset + more) for more in (_LEEWAY, 0) for way in ways]
    return centre_within(marker, base, friends, room, rim, may_turn)


def _friends_in_reach(
    ref: Ref, shot: Shot, base: sim.Convex, reach: float
) -> tuple[sim.Convex, ...]:
    firer, models = ref[shot.firer.id], ref.state.models
    friends = {m for m in ref.table.bases_near(base, reach) if firer.is_friend_of(models[m])}
    is_in_reach = firer.id in friends and sim.separation(firer.outline, base).gap < reach
    if is_in_reach and ref.reading(FIRER_UNDER_MARKER) == "exempt":
        friends.remove(firer.id)
    return tuple(ref.table[friend].outline for friend in sorted(friends))


def _is_clear(ref: Ref, marker: Marker, friends: tuple[sim.Convex, ...], may_turn: bool) -> bool:
    if not friends:
        return True
    if may_turn and isinstance(marker, sim.Cluster):
        return sim.cluster_turned(marker, sim.Goal((), friends)) is not None
    gap = min(sim.nearest_piece(marker.pieces(), friend).gap for friend in friends)
    if abs(gap) <= sim.TOLERANCE:
        return ref.reading(RIM_CONTACT) != "tangent"
    return gap > 0


def bases_near(ref: Ref, template: sim.Template, within: float = -sim.TOLERANCE) -> list[str]:
    """By default, those under it."""
    near = (ref.table.within(piece, within, sim.is_base) for piece in template.pieces())
    return list(dict.fromkeys(base.id for each in near for base, _ in each))


def goal_for(ref: Ref, shot: Shot, around: sim.Point, within: float) -> sim.Goal:
    """Whom a player wants under a marker that may reach this far from a point, and whom not."""
    firer, enemies, friends = ref[shot.firer.id], [], []
    for base, _ in ref.table.within(sim.disc(around), within, sim.is_base):
        if not ref[base.id].is_friend_of(firer):
            enemies.append(base.outline)
        elif base.id != firer.id or ref.reading(FIRER_UNDER_MARKER) == "friend":
            friends.append(base.outline)
    return sim.Goal(tuple(enemies), tuple(friends))


def is_off_table(ref: Ref, at: sim.Point) -> bool:
    return ref.table.inside_by(sim.disc(at))[0] < -sim.TOLERANCE


def as_scripted(ref: Ref, choice: Choice, spot: sim.Point | Taped) -> sim.Point:
    """The dice are rolled by now, so it is too late to refuse."""
    try:
        return spots.find(ref, spot)
    except Refusal as refusal:
        fix = "Measure from something that is still there."
        raise ref.input_error(Mistake(str(refusal), fix, ("choices", choice.name))) from None
