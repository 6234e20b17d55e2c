"""Blasts, or a single Barrage shot, described for the exact odds."""

from collections import defaultdict
from collections.abc import Container, Mapping
from functools import cache

from basecontact import sim
from basecontact.rules.dice import SCATTER_DIE, TWO_D6
from basecontact.rules.fields.abilities import OnOdds
from basecontact.rules.horus_heresy.abilities.blasts import Barrage
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.records import Shot
from basecontact.rules.horus_heresy.shooting import aiming, markers
from basecontact.rules.horus_heresy.shooting.hits import ballistic_skill, reroll_from
from basecontact.rules.horus_heresy.units import rules_of
from basecontact.rules.log import events
from basecontact.rules.referee import Scatter


def scatter_of(
    ref: Ref, shots: list[Shot], markers: int, choices: Container[str]
) -> Scatter | None:
    """`choices` are the names of those that the action scripts."""
    if any(isinstance(event, events.Rolled) for event in ref.so_far):  # such as for the shots
        return None
    if markers > 1 and any(isinstance(shot.delivery, Barrage) for shot in shots):
        return None  # each marker of a salvo is laid by the one before
    first, *others = (_scatter_of(ref, shot, choices) for shot in shots)
    if first is None or not all(other and _fall_alike(first, other) for other in others):
        return None
    return first._replace(markers=markers)


def _fall_alike(one: Scatter, other: Scatter) -> bool:
    return (one.marker, one.drifts, one.rerolls) == (other.marker, other.drifts, other.rerolls)


def _scatter_of(ref: Ref, shot: Shot, choices: Container[str]) -> Scatter | None:
    if any(rule.on_odds & (OnOdds.CHANGES_SHOT | OnOdds.ADDS_HITS) for rule in shot.rules):
        return None
    if _has(ref, shot.firer.id, OnOdds.CHANGES_SHOT):
        return None
    rerolls = reroll_from(ref, shot, "arrow") is not None
    hole = aiming.hole_radius(ref, 0.0)
    # The default re-roll is decided under the default readings, so others must be sampled.
    is_plain = not hole and ref.reading(aiming.RIM_CONTACT) == aiming.RIM_CONTACT.default
    if rerolls and (markers.REROLL.name in choices or not is_plain):
        return None

    @cache
    def leads_on(entry: str) -> bool:
        model = ref.scenario.entries[entry].id
        return ref.card(model).stats.is_vehicle or _has(ref, model, OnOdds.ADDS_HITS)

    marker, is_anywhere = markers.aimed_marker(shot), ref.reading(aiming.AIM_POINT) == "anywhere"
    return Scatter(
        shot.firer.id,
        sim.Circle(marker.at, marker.diameter),
        _drifts(ballistic_skill(ref, shot) if shot.is_seen else None),
        aiming.RIM_CONTACT,
        lost_beyond=hole,
        rerolls=rerolls,
        leads_on=lambda model: leads_on(ref.card(model).entry_id),
        # The depth of a point in a concave hull is found by a search, and may be overstated.
        is_steady=is_plain and is_anywhere and not ref[shot.target].base.points,
    )


def _has(ref: Ref, model: str, effect: OnOdds) -> bool:
    return any(rule.on_odds & effect for rule in rules_of(ref, model))


@cache
def _drifts(skill: int | None) -> Mapping[float, float]:
    drifts = defaultdict(float, {0.0: SCATTER_DIE.hit_chance})
    for total, chance in TWO_D6.chances.items():
        _, inches = markers.Throw(0.0, total, skill).drift
        drifts[inches] += (1 - SCATTER_DIE.hit_chance) * chance
    return dict(drifts)
