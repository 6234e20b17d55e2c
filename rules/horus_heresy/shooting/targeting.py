"""Arc, sight and range to a unit, for which any of its models will do."""

from collections.abc import Iterable
from dataclasses import replace

from basecontact import sim
from basecontact.rules import calls, words
from basecontact.rules.horus_heresy import units
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.records import Shot, Unable
from basecontact.rules.horus_heresy.shooting import mounts
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Question, Refusal
from basecontact.rules.values import Range

HALF_RANGE = Question("half-range")


def sees_target(ref: Ref, shot: Shot) -> bool:
    firer, target = shot.firer.id, shot.target
    found = calls.line_of_sight(
        ref,
        firer,
        mounts.part_in_arc(ref, shot, target),
        ref[target].span,
        target,
        blockers(ref, firer, target),
        mounts.origin(ref, shot),
        mounts.heights(ref, shot),
    )
    is_shown = (found.decisive or found.side_view is not None) and not shot.in_volley
    return ref.call(calls.SIGHT, target, found._replace(decisive=is_shown), shot.visible)


def is_in_view(ref: Ref, shot: Shot, model: str) -> bool:
    """In the weapon's arc, and seen. No call is made, and `visible: true` holds for every model."""
    if not mounts.bears_on(ref, shot, model):
        return False
    ends = mounts.origin(ref, shot), mounts.part_in_arc(ref, shot, model)
    spans, blocks = (
        (mounts.heights(ref, shot), ref[model].span),
        blockers(ref, shot.firer.id, model),
    )
    return shot.visible or sim.can_see(ref.table, *ends, blocks, spans)


def gap_to(ref: Ref, shot: Shot, model: str) -> float:
    """From the weapon to the part of a model that is in its arc."""
    return max(mounts.tape(ref, shot, mounts.part_in_arc(ref, shot, model), model).gap, 0.0)


def require_range(
    ref: Ref, shot: Shot, target: sim.Convex, span: Range, named: str, past_minimum: bool = False
) -> None:
    """`target` is on the shot's target, and at its level."""
    try:
        calls.require_range(
            ref,
            shot.firer.id,
            target,
            shot.target,
            span,
            named,
            past_minimum=past_minimum,
            start=mounts.origin(ref, shot),
            quiet=shot.in_volley,
        )
    except Refusal as refusal:
        raise Unable(str(refusal), "out of range", refusal.rule) from None


def unseen(shot: Shot) -> Unable:
    return Unable(f"{shot.firer.id} cannot see {shot.target}", "out of sight")


def blockers(ref: Ref, *ends: str) -> sim.Which:
    """What stops a line of sight between some models."""

    def blocks(thing: sim.Thing) -> bool:
        if thing.kind == "base":
            return thing.id not in ends and ref.card(thing.id).stops_sight
        return calls.stops_sight(thing)

    return blocks if units.any_stops_sight(ref) else calls.stops_sight  # which looks at no base


def nearest_first(ref: Ref, shot: Shot, models: Iterable[str]) -> list[str]:
    return sim.nearest_first(models, lambda model: gap_to(ref, shot, model), str)


def at_unit(ref: Ref, shot: Shot, span: Range | None = None) -> Shot:
    """The shot at a model that the firer sees, within any `span`; or raise a Refusal.

    That is the shot's own target if it will do, and otherwise the nearest of its unit that will.
    """
    others = [model for model in units.members(ref, shot.target) if model != shot.target]
    if not others or shot.visible is False:
        return _judged(ref, shot, span)
    if _is_in_range(ref, shot, shot.target, span) and is_in_view(ref, shot, shot.target):
        try:
            return _judged(ref, shot, span)
        except Refusal:  # the scenario overrules the tape for this model
            if (other := _nearest_seen(ref, shot, others, span)) is None:
                raise
    elif (other := _nearest_seen(ref, shot, others, span)) is None:
        # The nearest that is seen comes closest to being a target, so it shows why none is.
        other = _nearest_seen(ref, shot, [shot.target, *others]) or shot.target
    return _judged(ref, replace(shot, target=other), span)


def with_half_range_judged(ref: Ref, shot: Shot) -> Shot:
    """To the nearest model of the target's unit that the firer sees."""
    if shot.within_half_range is not None or shot.weapon.range.span is None:
        return shot
    nearest = _nearest_seen(ref, shot, units.members(ref, shot.target)) or shot.target
    is_within = is_within_half_range(
        ref, shot, mounts.part_in_arc(ref, shot, nearest), nearest, nearest
    )
    return replace(shot, within_half_range=is_within)


def is_within_half_range(ref: Ref, shot: Shot, target: sim.Convex, about: str, named: str) -> bool:
    if (span := shot.weapon.range.span) is None:
        return False
    apart, half = mounts.tape(ref, shot, target, about), span.most / 2
    spare, away = half - apart.gap, words.inches(max(apart.gap, 0))
    is_within = spare >= -sim.TOLERANCE
    how = f"{words.inches(abs(spare))} {'within' if is_within else 'beyond'} half range"
    caption, label = f"{named} is {away} from {shot.firer.id}, {how}.", f"{away} ({how})"
    return ref.call(HALF_RANGE, about, Finding(is_within, abs(spare), caption, apart.line, label))


def _judged(ref: Ref, shot: Shot, span: Range | None) -> Shot:
    target = shot.target
    mounts.require_arc(ref, shot, ref[target].outline, target)
    if not sees_target(ref, shot):
        raise unseen(shot)
    if span:
        part = mounts.part_in_arc(ref, shot, target)
        require_range(ref, shot, part, span, target, shot.weapon.range.past_minimum)
    return shot


def _nearest_seen(ref: Ref, shot: Shot, models: list[str], span: Range | None = None) -> str | None:
    in_range = (model for model in models if _is_in_range(ref, shot, model, span))
    ranked = nearest_first(ref, shot, in_range)
    return next((model for model in ranked if is_in_view(ref, shot, model)), None)


def _is_in_range(ref: Ref, shot: Shot, model: str, span: Range | None) -> bool:
    if span is None:
        return True
    gap = gap_to(ref, shot, model)
    nearest = span.least + (sim.TOLERANCE if shot.weapon.range.past_minimum else -sim.TOLERANCE)
    return nearest < gap <= span.most + sim.TOLERANCE
