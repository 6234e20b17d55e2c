"""Where an aimed marker comes down. Nothing here knows about hits or wounds."""

from dataclasses import replace
from typing import Literal, NamedTuple

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.dice import SCATTER_DIE, TWO_D6, Roll
from basecontact.rules.horus_heresy import placing
from basecontact.rules.horus_heresy.aiming import hole_radius
from basecontact.rules.horus_heresy.hooks import Ref, rules_of
from basecontact.rules.horus_heresy.records import Marker, Shot
from basecontact.rules.referee import Finding
from basecontact.rules.rule import YES_OR_NO, Choice, Question, Rule

SCATTER, SCATTER_DISTANCE = Roll("scatter", SCATTER_DIE), Roll("scatter-distance", TWO_D6)
REROLL = Choice("reroll", YES_OR_NO)
ON_TABLE = Question("on-table")


class Lying(NamedTuple):
    """A marker on its way down, or where it came to rest."""

    marker: Marker
    laid: int
    """What the log knows it by."""
    name: str
    outcome: str
    """Like `scatters 3" north`."""
    is_lost: bool = False


class Throw(NamedTuple):
    face: float | Literal["hit"]
    total: int = 0
    skill: int | None = None
    """The BS that comes off the total. None for a shot that is fired blind."""

    @property
    def drift(self) -> tuple[float, float]:
        """Its direction and distance."""
        if self.face == "hit":
            return 0.0, 0.0
        return self.face, max(0, self.total - (self.skill or 0))

    def __str__(self) -> str:
        if self.face == "hit":
            return "a Hit"
        if self.skill is None:
            return f"the full {self.total}, since the target is unseen"
        return f"{self.total} less BS {self.skill}"


def aimed_marker(shot: Shot) -> Marker:
    assert isinstance(shot.aimed, Marker), "a shot is aimed before it lands"
    return shot.aimed


def lay(ref: Ref, marker: Marker, number: int | None, outcome: str = "") -> Lying:
    """`number` is its place among several."""
    laid = verbs.place_marker(ref, marker, label=f"marker {number}" if number else "")
    return Lying(marker, laid, f"Marker {number}" if number else "The marker", outcome)


def scatter(ref: Ref, shot: Shot, number: int | None, leads_salvo: bool = False) -> Lying:
    throw = _throw(ref, shot)
    if _is_rerolled(ref, shot, throw):
        _pass_over_distance(ref, shot, throw, 1 if leads_salvo else None)
        throw = _throw(ref, shot)
    _pass_over_distance(ref, shot, throw, 0 if leads_salvo else None)
    lying = lay(ref, aimed_marker(shot), number)
    marker, outcome = verbs.drift(ref, lying.laid, lying.marker, *throw.drift)
    ref.say(f"{lying.name} {outcome}: {throw}.")
    return settle(ref, shot, lying._replace(marker=marker, outcome=outcome))


def settle(ref: Ref, shot: Shot, lying: Lying) -> Lying:
    """A marker is lost if its hole is off the table. Otherwise a rule may yet shift it."""
    if not _is_on_table(ref, shot, lying.marker.at):
        verbs.lift_marker(ref, lying.laid)
        ref.say(f"{lying.name} has its hole off the table, so the shot is lost.")
        return lying._replace(is_lost=True)
    for rule in shot.rules:
        if (marker := rule.shift(ref, shot, lying.marker, lying.laid)) != lying.marker:
            lying = lying._replace(marker=marker, outcome=f"{lying.outcome}, then shifts,")
    return lying


def reroll_from(ref: Ref, shot: Shot, is_arrow: bool) -> Rule | None:
    """The rule that lets this scatter be re-rolled, if there is one."""
    rules = (*shot.rules, *rules_of(ref, shot.firer.id))
    return next((r.rule for r in rules if r.rerolls_scatter(ref, shot, is_arrow)), None)


def _throw(ref: Ref, shot: Shot) -> Throw:
    if (face := ref.roll(SCATTER, shot.target)) == "hit":
        return Throw(face)
    total = ref.roll(SCATTER_DISTANCE, shot.target)
    return Throw(face, total, ref.stats(shot.firer).BS if shot.is_seen else None)


def _pass_over_distance(ref: Ref, shot: Shot, throw: Throw, throws_to_come: int | None) -> None:
    """A script may list the 2D6 that were thrown with a Hit, or leave them out."""
    later = ref.scripted(SCATTER, shot.target)[:throws_to_come]
    arrows = sum(face != "hit" for face in later)
    if throw.face == "hit" and len(ref.scripted(SCATTER_DISTANCE, shot.target)) > arrows:
        ref.discard(SCATTER_DISTANCE, shot.target)


def _is_rerolled(ref: Ref, shot: Shot, throw: Throw) -> bool:
    if (granted := reroll_from(ref, shot, throw.face != "hit")) is None:
        return False
    aimed = aimed_marker(shot)
    landed = replace(aimed, at=sim.scatter(aimed.at, *throw.drift))
    is_worse = _worth(ref, shot, landed) < _worth(ref, shot, aimed)
    why = f"it would do {'worse than' if is_worse else 'as well as'} where it was aimed"
    with ref.applying(granted):
        if not ref.agrees(REROLL, shot.firer.id, why, by_default=is_worse):
            return False
        verbs.outline(ref, "before the re-roll", landed)
        ref.say(f"{shot.firer.id} re-rolls the scatter die and the 2D6.")
    return True


def _worth(ref: Ref, shot: Shot, marker: Marker) -> int:
    """The enemies under a marker, less the friends."""
    if placing.is_off_table(ref, marker.at):
        return 0
    under = (ref[model] for model in placing.bases_near(ref, marker))
    return sum(-1 if model.is_friend_of(ref[shot.firer.id]) else 1 for model in under)


def _is_on_table(ref: Ref, shot: Shot, at: sim.Point) -> bool:
    room, line = ref.table.inside_by(sim.disc(at))
    if room >= sim.NEAR_MISS:
        return True
    room += hole_radius(ref, room)
    is_on = room >= -sim.TOLERANCE
    label = f"{words.inches(abs(room))} {'on' if is_on else 'off'} the table"
    found = Finding(is_on, abs(room), f"The hole is {label}.", line, label, decisive=True)
    return ref.call(ON_TABLE, shot.target, found)
