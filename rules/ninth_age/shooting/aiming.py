"""What may be aimed at: range, friends, and units in close combat."""

from collections.abc import Callable
from functools import cache, reduce
from itertools import product

from basecontact import sim
from basecontact.rules import calls, verbs, words
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.formations import units
from basecontact.rules.ninth_age.formations.regiments import every_regiment
from basecontact.rules.ninth_age.hooks import Shot
from basecontact.rules.ninth_age.moving import contact
from basecontact.rules.ninth_age.sight.line_of_sight import Mark, mark_at
from basecontact.rules.referee import Finding, Referee
from basecontact.rules.rule import Question, Reading, Refusal

_MARK_DRAWN = 0.25

ENGAGED = Question("engaged")

MINIMUM_RANGE = Reading(
    "minimum-range", "Does a minimum range apply?", {"aim-point": "Yes, to what is aimed at."}
)


def mark(ref: Referee[Trooper], point: sim.Point) -> None:
    """Show where a shot with no disc is aimed."""
    verbs.place_marker(ref, sim.Circle(point, _MARK_DRAWN), aiming=True)


def is_engaged(ref: Referee[Trooper], model: str, by_call: bool = True) -> bool:
    """Whether its unit is in contact with an enemy. Without `by_call`, it is only measured."""
    if (found := _contact(ref, model)) is None:
        return False
    return ref.call(ENGAGED, ref[model].unit_id, found) if by_call else found.answer


def _contact(ref: Referee[Trooper], model: str) -> Finding | None:
    """The gap between a model's unit and the closest enemy, if any is near."""
    me = ref[model]

    def is_enemy(thing: sim.Thing) -> bool:
        return sim.is_base(thing) and ref[thing.id].is_enemy_of(me)

    members, reach = units.members(ref, model), max(contact.widest_gap(ref), sim.NEAR_MISS)
    if not any(map(is_enemy, ref.table.near(_box_round(ref, members), reach))):
        return None  # one query for the whole unit saves one for each base
    near = [
        (apart.through_the_air(enemy.span.bottom - ref[member].span.bottom), member, enemy.id)
        for member in members
        for enemy, apart in ref.table.within(ref.table[member].outline, sim.NEAR_MISS, is_enemy)
    ]
    found = _between(ref, *min(near, key=lambda pair: round(pair[0].gap, 6))) if near else None
    return found if found and found.answer else _across_a_gap(ref, me.unit_id) or found


def _between(ref: Referee[Trooper], apart: sim.Separation, member: str, enemy: str) -> Finding:
    touches, gap = ref.table.in_contact(member, enemy), max(apart.gap, 0.0)
    label = "in contact" if touches else f"{words.inches(gap)} apart"
    caption = f"{member} and {enemy} are {label}."
    return Finding(touches, gap, caption, apart.line, label, decisive=touches, settled=touches)


def _across_a_gap(ref: Referee[Trooper], name: str) -> Finding | None:
    """Units are in contact across a short rank's gap, though no bases touch."""
    unit = next(each for each in every_regiment(ref) if each.name == name)
    if not (foes := contact.foes(ref, unit)):
        return None
    caption = f"{name} and {foes[0].name} are in contact across a gap in the ranks."
    line = unit.gap_to(foes[0]).line
    return Finding(True, 0.0, caption, line, "in contact", decisive=True, settled=True)


def _box_round(ref: Referee[Trooper], models: list[str]) -> sim.Convex:
    boxes = (ref.table[model].outline.bounds() for model in models)
    left, bottom, right, top = reduce(lambda one, other: one.merge(other), boxes)
    return sim.hull(product((left, right), (bottom, top)))


def protection(ref: Referee[Trooper], shot: Shot, by_call: bool = True) -> Callable[[str], bool]:
    """Tells whether a model is a friend, or in a unit in close combat."""
    firer = ref[shot.firer.id]
    unit_is_engaged = cache(lambda unit: is_engaged(ref, ref.state.members(unit)[0], by_call))
    return lambda model: ref[model].is_friend_of(firer) or unit_is_engaged(ref[model].unit_id)


def require_none_covered(ref: Referee[Trooper], shot: Shot, what: str, covered: list[str]) -> None:
    """Refuse a template that is aimed over these protected models, if there are any."""
    friends = [model for model in covered if ref[model].is_friend_of(ref[shot.firer.id])]
    if named := friends or covered:
        why = "a friend" if friends else "a unit in close combat"
        raise Refusal(f"{what} may not cover {why}, and it covers {words.names(named)}")


def aim_disc(ref: Referee[Trooper], shot: Shot, disc: sim.Circle) -> float:
    """Show a disc at the aim point, which must be in range. Gives the range."""
    verbs.place_marker(ref, disc, aiming=True)
    return _require_range(ref, shot, mark_at(ref, shot.aim), "the aim point")


def range_to(ref: Referee[Trooper], firer: str, target: Mark) -> float:
    apart = sim.separation(ref[firer].outline, target.outline)
    return max(apart.through_the_air(target.span.bottom - ref[firer].span.bottom).gap, 0.0)


def _require_range(ref: Referee[Trooper], shot: Shot, target: Mark, named: str) -> float:
    firer, reach = shot.firer.id, shot.weapon.range
    if reach.least and range_to(ref, firer, target) < reach.least:
        ref.reading(MINIMUM_RANGE)
    return calls.require_range(
        ref, firer, target.outline, firer, reach, named, elevation=target.span.bottom
    )


def require_free_enemy(ref: Referee[Trooper], shot: Shot, model: str) -> None:
    unit = ref[model].unit_id
    if ref[model].is_friend_of(ref[shot.firer.id]):
        raise Refusal(f"{unit} is a friend, and cannot be shot at")
    if is_engaged(ref, model):
        raise Refusal(f"{unit} is in close combat, and cannot be shot at")


def require_legal_target(ref: Referee[Trooper], shot: Shot, model: str) -> sim.Separation:
    """For a shot at a model's unit. Gives the range, which runs to its nearest base."""
    firer, unit = shot.firer.id, ref[model].unit_id
    require_free_enemy(ref, shot, model)
    closest = units.nearest(ref, units.members(ref, model), firer)
    _require_range(ref, shot, Mark(ref[closest].outline, ref[closest].span, (closest,)), unit)
    return ref.table.gap(firer, closest)
