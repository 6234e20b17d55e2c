"""Multiple Barrages: later markers are laid from the first."""

import math
from collections.abc import Sequence
from dataclasses import replace

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.fields.places import Spot
from basecontact.rules.horus_heresy import units
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.records import Landing, Marker, Shot
from basecontact.rules.horus_heresy.shooting import aiming, markers
from basecontact.rules.horus_heresy.shooting.hits import reroll_from
from basecontact.rules.horus_heresy.shooting.markers import (
    OVERLAPPING,
    LaidMarker,
    MarkerWeapon,
    total_up,
)
from basecontact.rules.problems import Mistake
from basecontact.rules.rule import Choice, Reading, Rule
from basecontact.sim.aiming.stacking import circle_among

LEAD, PLACE = Choice("lead"), Choice("place", kind=Spot)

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


def land(ref: Ref, barrage: MarkerWeapon, shots: Sequence[Shot]) -> list[Landing]:
    with ref.applying(SALVO):
        landings = _walk(ref, barrage, _lead_first(ref, shots))
    total_up(ref, SALVO, landings)
    return landings


def has_a_nearer_lead(ref: Ref, shot: Shot, legal: Sequence[Shot]) -> bool:
    """If so, this shot's marker is laid from another, and need not be aimed as that one is."""
    leads = [other for other in legal if type(other.delivery) is type(shot.delivery)]
    return any(_gap(ref, lead) < _gap(ref, shot) - sim.TOLERANCE for lead in leads)


def _gap(ref: Ref, shot: Shot) -> float:
    """From the firer to the target's unit."""
    return min(ref.table.gap(shot.firer.id, one).gap for one in units.members(ref, shot.target))


def _walk(ref: Ref, barrage: MarkerWeapon, shots: list[Shot]) -> list[Landing]:
    first = markers.scatter(ref, shots[0], 1, leads_salvo=True)
    laid, landings = [first.marker], [barrage.hit(ref, shots[0], first)]
    if first.is_lost and ref.reading(LEAD_OFF_TABLE) == "salvo":
        ref.say("The rest of the salvo is lost with it.")
        return [*landings, *(Landing(shot, ()) for shot in shots[1:])]
    if shots[2:]:
        ref.reading(ROLL_ORDER)
    for number, shot in enumerate(shots[1:], 2):
        landed = _follow(ref, shot, number, laid)
        landings.append(barrage.hit(ref, shot, landed) if landed else Landing(shot, ()))
        laid += [landed.marker] if landed and not landed.is_lost else []
    return [
        one._replace(strikes=tuple(s._replace(origin=first.marker.at) for s in one.strikes))
        for one in landings
    ]


def _lead_first(ref: Ref, shots: Sequence[Shot]) -> list[Shot]:
    firers = {shot.firer.id: shot for shot in shots}
    gaps = {firer: _gap(ref, shot) for firer, shot in firers.items()}
    lead, *rest = sim.nearest_first(firers, gaps.__getitem__, str)
    tied = [lead, *(firer for firer in rest if gaps[firer] - gaps[lead] <= sim.TOLERANCE)]
    traits = [
        (ref.card(firer).stats.BS, firers[firer].is_seen, firers[firer].weapon) for firer in tied
    ]
    if any(one != traits[0] for one in traits) or ref.scripted_choice(LEAD, lead, peek=True):
        ref.reading(LEAD_TIE)
        tied.sort(key=lambda firer: (not firers[firer].is_seen, -ref.card(firer).stats.BS))
        lead = ref.choose(LEAD, lead, tied, "the one that scatters least")
    if rest:
        how = "as near as any" if tied[1:] else "nearest"
        ref.say(f"{lead} is {how} to {ref[shots[0].target].unit_id}, so it fires marker 1.")
    return sorted(shots, key=lambda shot: shot.firer.id != lead)


def _follow(ref: Ref, shot: Shot, number: int, laid: list[Marker]) -> LaidMarker | None:
    marker, first = markers.aimed_marker(shot), laid[0]
    face = ref.roll(markers.SCATTER, shot.target)
    if face == "hit":
        return _place(ref, shot, number, laid)
    if reroll_from(ref, shot, "arrow"):
        ref.reading(REROLL)
    landed = markers.lay(ref, replace(marker, at=first.at), number)
    moved, _ = verbs.drift(ref, landed.laid, landed.marker, face, _rim_to_rim(marker, first))
    ref.say(f"{landed.name} lands {words.direction(face)}, rim to rim with marker 1.")
    return markers.settle(ref, shot, landed._replace(marker=moved))


def _place(ref: Ref, shot: Shot, number: int, laid: list[Marker]) -> LaidMarker | None:
    """After a Hit: where the scenario says, or else where it covers the most enemies."""
    marker = markers.aimed_marker(shot)
    zones = [sim.Circle(earlier.at, 2 * _rim_to_rim(marker, earlier)) for earlier in laid]
    on_rim = ref.reading(HIT_PLACEMENT) == "rim"
    if (scripted := ref.scripted_choice(PLACE, shot.firer.id)) is not None:
        marker = replace(marker, at=aiming.as_scripted(ref, PLACE, scripted))
        _check_placed(ref, shot, marker, zones, on_rim)
    elif best := _best_place(ref, shot, zones, on_rim):
        marker = replace(marker, at=best.at)
    else:
        ref.reading(HIT_FRIENDS)
        ref.say(f"Marker {number} rolls a Hit, but has no place on the table clear of friends.")
        return None
    why = "a legal place that covers the most enemies" if scripted is None else None
    ref.chose(PLACE, words.point(marker.at), why)
    landed = markers.lay(ref, marker, number)
    ref.say(f"{landed.name} rolls a Hit, and is placed at {words.point(marker.at)}.")
    return markers.settle(ref, shot, landed)


def _best_place(ref: Ref, shot: Shot, zones: list[sim.Circle], on_rim: bool) -> sim.Circle | None:
    diameter, first = markers.aimed_marker(shot).diameter, zones[0].at
    reach = max(math.dist(first, zone.at) + zone.diameter / 2 for zone in zones) + diameter / 2
    goal = aiming.goal_for(ref, shot, first, reach)
    if goal.barred:
        ref.reading(HIT_FRIENDS)
    found = (sim.circle_on_rim if on_rim else circle_among)(ref.table, diameter, zones, goal)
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
