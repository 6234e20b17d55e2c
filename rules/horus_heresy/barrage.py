"""Barrage: one shot, direct or indirect, or a salvo that walks off its first marker."""

import math
from collections.abc import Sequence
from dataclasses import replace

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.horus_heresy import aiming, clock, scatter, units
from basecontact.rules.horus_heresy.blast import OVERLAPPING, Blast, MarkerWeapon, total_up
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.records import Landing, Marker, PenetrationRoll, Shot, Strike
from basecontact.rules.horus_heresy.scatter import Lying
from basecontact.rules.problems import Mistake
from basecontact.rules.rule import Choice, Reading, Rule
from basecontact.rules.scenario.places import Spot

LEAD, PLACE = Choice("lead"), Choice("place", kind=Spot)

COVER_ORIGIN = Reading(
    "cover-origin",
    "From where is cover judged against a single Barrage shot?",
    {"firer": "From the firer.", "marker": "From the marker's centre."},
)
SIGHT = Reading(
    "barrage-los", "Whose sight makes a Barrage direct?", {"lead": "The lead weapon's own."}
)
LEAD_TIE = Reading(
    "barrage-lead-tie", "Which of two equally near weapons leads?", {"attacker": "Either may."}
)
LEAD_OFF_TABLE = Reading(
    "barrage-lead-off-table",
    "What is lost if marker 1 leaves the table?",
    {"marker": "Only that marker; the others are still laid from it.", "salvo": "The whole salvo."},
)
HIT_PLACEMENT = Reading(
    "barrage-hit-placement",
    "Where may a later marker go on a Hit?",
    {
        "contact": "Touching or overlapping an earlier one.",
        "rim": "Rim to rim with an earlier one.",
    },
)
HIT_FRIENDS = Reading(
    "barrage-hit-friends", "May a marker placed after a Hit cover friends?", {"never": "No."}
)
ROLL_ORDER = Reading(
    "barrage-roll-order", "When are later markers placed?", {"singly": "Each as it is rolled."}
)
REROLL = Reading(
    "barrage-reroll", "Which of a salvo's dice may be re-rolled?", {"lead": "Only marker 1's."}
)

SALVO = GAME.rule(
    Rule(
        "multiple-barrage",
        "Multiple Barrages",
        "sheet",
        "When a unit fires two or more Barrage shots, the weapon nearest the target unit scatters "
        "marker 1. Each other shot rolls only the scatter die. An arrow lays its marker that way, "
        "rim to rim with marker 1; a Hit lets the attacker lay it in contact with any earlier one. "
        "Wounds are rolled on the total, and cover is judged from the centre of marker 1.",
        readings=(
            LEAD_OFF_TABLE, HIT_PLACEMENT, LEAD_TIE, HIT_FRIENDS, ROLL_ORDER, REROLL, OVERLAPPING
        ),
        choices=(LEAD, PLACE),
    )
)  # fmt: skip


class Lobbed(MarkerWeapon):
    """What a Barrage of any shape shares."""

    def effect(self, changed: object) -> str:
        return "A Barrage always meets Side armour." if isinstance(changed, PenetrationRoll) else ""

    def aim(self, ref: Ref, shot: Shot) -> Shot:
        shot = aiming.aim_marker(ref, shot, self.marker(ref, shot), is_lobbed=True)
        if shot.is_seen:
            return shot
        if len(units.members(ref, shot.firer.id)) > 1:
            ref.reading(SIGHT)
        return replace(shot, told=f"{shot.told}, unseen")

    def to_penetrate(self, strike: Strike, roll: PenetrationRoll) -> PenetrationRoll:
        return roll._replace(on_side=True)


@GAME.ability
class Barrage(Lobbed):
    rule = Rule(
        "barrage",
        "Barrage",
        "sheet",
        "A Blast that may be fired at a model that it sees, even inside its minimum range, or at "
        "one that it does not, if that is beyond the minimum. Fired unseen, an arrow moves it the "
        "whole 2D6. Vehicles are hit on Side armour.",
        readings=(COVER_ORIGIN, SIGHT),
    )
    order = -2

    def marker(self, ref: Ref, shot: Shot) -> Marker:
        if _payload(shot) not in shot.rules:
            ref.assume(f'{shot.weapon.id} names no size of Blast, so its marker is 3" across.')
        return _payload(shot).marker(ref, shot)

    def strike(
        self, ref: Ref, shot: Shot, lying: Lying
    ) -> tuple[list[Strike], tuple[sim.Circle, ...]]:
        return _payload(shot).strike(ref, shot, lying)

    def land(self, ref: Ref, shots: Sequence[Shot]) -> list[Landing]:
        _warn_if_split(ref, ref[shots[0].firer.id].unit_id)
        if len(shots) == 1:
            return super().land(ref, shots)
        with ref.applying(SALVO):
            landings = self._salvo(ref, _lead_first(ref, shots))
        total_up(ref, SALVO, landings)
        return landings

    def cover_origin(self, ref: Ref, strike: Strike, so_far: sim.Point | None) -> sim.Point | None:
        return strike.centre if so_far is None and ref.reading(COVER_ORIGIN) == "marker" else so_far

    def _salvo(self, ref: Ref, shots: list[Shot]) -> list[Landing]:
        first = scatter.scatter(ref, shots[0], 1, leads_salvo=True)
        laid, landings = [first.marker], [self.hit(ref, shots[0], first)]
        if first.is_lost and ref.reading(LEAD_OFF_TABLE) == "salvo":
            ref.say("The rest of the salvo is lost with it.")
            return [*landings, *(Landing(shot, "The shot is lost") for shot in shots[1:])]
        if shots[2:]:
            ref.reading(ROLL_ORDER)
        for number, shot in enumerate(shots[1:], 2):
            lying = _follow(ref, shot, number, laid)
            landings.append(self.hit(ref, shot, lying) if lying else Landing(shot, "It is lost"))
            laid += [lying.marker] if lying and not lying.is_lost else []
        return [
            each._replace(strikes=tuple(s._replace(origin=first.marker.at) for s in each.strikes))
            for each in landings
        ]


def _payload(shot: Shot) -> MarkerWeapon:
    """The rule that gives a Barrage its marker."""
    markers = (r for r in shot.rules if isinstance(r, MarkerWeapon) and not isinstance(r, Lobbed))
    return next(markers, Blast())


def _warn_if_split(ref: Ref, unit: str) -> None:
    fired = f"{unit}: last fired a Barrage in phase"
    with ref.applying(SALVO):
        if ref.state.notes.get(fired) == clock.now(ref):
            ref.warn(
                f"{unit} has already fired a Barrage in this phase. Its shots must be one salvo, "
                "which is not applied across actions: name the unit in `by`, or end the turn."
            )
    verbs.note(ref, None, fired, clock.now(ref))


def _lead_first(ref: Ref, shots: Sequence[Shot]) -> list[Shot]:
    targets = units.members(ref, shots[0].target)
    firers = {shot.firer.id: shot for shot in shots}
    gaps = {firer: min(ref.table.gap(firer, each).gap for each in targets) for firer in firers}
    lead, *rest = sim.nearest_first(firers, gaps.__getitem__, str)
    tied = [lead, *(firer for firer in rest if gaps[firer] - gaps[lead] <= sim.TOLERANCE)]
    traits = [
        (ref.card(firer).stats.BS, firers[firer].is_seen, firers[firer].weapon) for firer in tied
    ]
    if any(each != traits[0] for each in traits) or ref.wish(LEAD, lead, peek=True):
        ref.reading(LEAD_TIE)
        tied.sort(key=lambda firer: (not firers[firer].is_seen, -ref.card(firer).stats.BS))
        lead = ref.choose(LEAD, lead, tied, "the one that scatters least")
    if rest:
        how = "as near as any" if tied[1:] else "nearest"
        ref.say(f"{lead} is {how} to {ref[shots[0].target].unit_id}, so it fires marker 1.")
    return sorted(shots, key=lambda shot: shot.firer.id != lead)


def _follow(ref: Ref, shot: Shot, number: int, laid: list[Marker]) -> Lying | None:
    marker, first = scatter.aimed_marker(shot), laid[0]
    face = ref.roll(scatter.SCATTER, shot.target)
    if face == "hit":
        return _place(ref, shot, number, laid)
    if scatter.reroll_from(ref, shot, is_arrow=True):
        ref.reading(REROLL)
    lying = scatter.lay(ref, replace(marker, at=first.at), number, "lands")
    moved, _ = verbs.drift(ref, lying.laid, lying.marker, face, _rim_to_rim(marker, first))
    ref.say(f"{lying.name} lands {words.direction(face)}, rim to rim with marker 1.")
    return scatter.settle(ref, shot, lying._replace(marker=moved))


def _place(ref: Ref, shot: Shot, number: int, laid: list[Marker]) -> Lying | None:
    """After a Hit: where the scenario says, or else where it covers the most enemies."""
    marker = scatter.aimed_marker(shot)
    zones = [sim.Circle(earlier.at, 2 * _rim_to_rim(marker, earlier)) for earlier in laid]
    on_rim = ref.reading(HIT_PLACEMENT) == "rim"
    if (wished := ref.wish(PLACE, shot.firer.id)) is not None:
        marker = replace(marker, at=scatter.find_place(ref, PLACE, wished))
        _check_placed(ref, shot, marker, zones, on_rim)
    elif best := _best_place(ref, shot, zones, on_rim):
        marker = replace(marker, at=best.at)
    else:
        ref.reading(HIT_FRIENDS)
        ref.say(f"Marker {number} rolls a Hit, but has no place on the table clear of friends.")
        return None
    why = "a legal place that covers the most enemies" if wished is None else None
    ref.chose(PLACE, words.point(marker.at), why)
    lying = scatter.lay(ref, marker, number, "is placed")
    ref.say(f"{lying.name} rolls a Hit, and is placed at {words.point(marker.at)}.")
    return scatter.settle(ref, shot, lying)


def _best_place(ref: Ref, shot: Shot, zones: list[sim.Circle], on_rim: bool) -> sim.Circle | None:
    diameter, first = scatter.aimed_marker(shot).diameter, zones[0].at
    reach = max(math.dist(first, zone.at) + zone.diameter / 2 for zone in zones) + diameter / 2
    goal = aiming.goal_for(ref, shot, first, reach)
    if goal.barred:
        ref.reading(HIT_FRIENDS)
    found = (sim.circle_on_rim if on_rim else sim.circle_within)(ref.table, diameter, zones, goal)
    return found.template if found else None


def _check_placed(
    ref: Ref, shot: Shot, marker: Marker, zones: list[sim.Circle], on_rim: bool
) -> None:
    """The dice are already rolled, so a place that is not legal is a mistake in the script."""
    gaps = [math.dist(zone.at, marker.at) - zone.diameter / 2 for zone in zones]
    if (miss := min(map(abs, gaps) if on_rim else gaps)) > sim.TYPED_CONTACT:
        how = "lying rim to rim with" if on_rim else "touching"
        fault = f"is {words.inches(miss)} from {how} an earlier one"
    elif friends := aiming.friends_under(ref, shot, marker):
        fault = f"would cover a friend, {words.names(friends)}"
    else:
        return
    earlier = words.listing(dict.fromkeys(words.point(zone.at) for zone in zones))
    fix = f"Move it, or leave it out for the best place. The earlier markers are at {earlier}."
    message = f"a marker at {words.point(marker.at)} {fault}"
    raise ref.input_error(Mistake(message, fix, ("choices", PLACE.name)))


def _rim_to_rim(one: Marker, other: Marker) -> float:
    return (one.diameter + other.diameter) / 2
