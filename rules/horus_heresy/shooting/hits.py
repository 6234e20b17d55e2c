"""Rolling to hit, and what every kind of shot shares: misfires, and logging hits."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from basecontact import sim
from basecontact.rules import calls, verbs, words
from basecontact.rules.common.hooks import each, first
from basecontact.rules.dice import D6, Roll, at_least
from basecontact.rules.fields.entry import Entry
from basecontact.rules.horus_heresy import units
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Delivery, FiringRule, Ref, Thrown
from basecontact.rules.horus_heresy.records import Landing, Shot, Strike
from basecontact.rules.horus_heresy.shooting import mounts, targeting
from basecontact.rules.horus_heresy.units import rules_of
from basecontact.rules.rule import Assumption, Refusal, Rule
from basecontact.rules.verdict import Clause

_Face = Annotated[int, Field(ge=2, le=6)]
_Skill = Annotated[int, Field(ge=1, le=100)]


def _rows(table: Mapping[int, int]) -> str:
    return ", ".join(f"BS {skill} on {needs}+" for skill, needs in sorted(table.items()))


class ToHitTable(Entry):
    skill: dict[_Skill, _Face]
    snap_shot: _Face

    def describe(self) -> str:
        rows = _rows(self.skill)
        return f"Shots are taken to hit: {rows}, and a Snap Shot on {self.snap_shot}+."


TABLE = Assumption[ToHitTable]("to-hit", ToHitTable, ToHitTable.describe)
SECOND_CHANCE = Assumption[dict[int, int]](
    "second-chance",
    dict[_Skill, _Face],
    lambda needs: f"A miss is taken to be re-rolled: {_rows(needs)}.",
)
_BEST_ROLL = 2
TO_HIT = Roll("to-hit", D6)


class DirectFire(Delivery):
    rule = Rule(
        "to-hit",
        "Rolling to hit",
        "assumed",
        "A weapon with no marker or template needs a model of the target's unit in sight and in "
        "range, and rolls a D6 for each shot against the firer's BS. Above BS 5, a miss that no "
        "other rule re-rolls has a second chance. Wounds go to models in sight and in range.",
        rolls=(TO_HIT,),
        questions=(calls.SIGHT, calls.IN_RANGE),
        assumes=(TABLE, SECOND_CHANCE),
    )
    rolls_to_hit = True

    def aim(self, ref: Ref, shot: Shot) -> Shot:
        firer, reach = shot.firer.id, shot.weapon.range
        if reach.span is None:
            raise Refusal(f"{shot.weapon.id} has no range to shoot with")
        if not ref.stats(shot.firer).BS:
            raise Refusal(f"{firer} has BS 0")
        shot = targeting.at_unit(ref, shot, reach.span)
        part = mounts.part_in_arc(ref, shot, shot.target)
        verbs.trace(ref, *mounts.tape(ref, shot, part, shot.target).line)
        return replace(shot, description=f"at {shot.target}")

    def land(self, ref: Ref, shots: Sequence[Shot]) -> list[Landing]:
        landings = [_roll(ref, shot) for shot in shots]
        ref.say(lambda: _tally(ref, shots, landings))
        return landings

    def spreads_to(self, ref: Ref, shot: Shot, model: str) -> bool:
        away, span = targeting.gap_to(ref, shot, model), shot.weapon.range.span
        is_in_range = span is not None and away <= span.most + sim.TOLERANCE
        return is_in_range and targeting.is_in_view(ref, shot, model)


GAME.rule(DirectFire.rule)


def _roll(ref: Ref, shot: Shot) -> Landing:
    needs = at_least(_needed(ref, shot))
    die, hits = ref.test(TO_HIT, shot.target, needs)
    if not hits and (granted := reroll_from(ref, shot, die)):
        with ref.applying(granted.rule):
            granted.rerolled(ref, shot)
            die, hits = ref.test(TO_HIT, shot.target, needs)
    elif not hits and (again := _second_chance(ref, shot)):
        die, hits = ref.test(TO_HIT, shot.target, at_least(again))
    if lost := misfire(ref, shot, die):
        return lost
    if not hits:
        return Landing(shot, (Clause("The shot", "miss", shot.target),))
    strike = shot.strike(shot.target)
    verbs.hit(ref, strike.model, strike.S)
    return Landing(shot, (Clause("The shot", "hit", shot.target),), (strike,))


def _tally(ref: Ref, shots: Sequence[Shot], landings: Sequence[Landing]) -> str:
    hits = words.count(sum(len(landing.strikes) for landing in landings), "hit")
    skills = sorted({ballistic_skill(ref, shot) for shot in shots if not shot.snap})
    aimed = f" at BS {words.listing(map(str, skills))}" if skills else ""
    return f"That is {hits} from {words.count(len(shots), 'shot')}{aimed}."


def ballistic_skill(ref: Ref, shot: Shot) -> int:
    skill = ref.stats(shot.firer).BS
    return min(skill, 1) if "blinded" in ref[shot.firer.id].status else skill


def _needed(ref: Ref, shot: Shot) -> int:
    table, skill = ref.assumed(TABLE), ballistic_skill(ref, shot)
    needs = table.skill[max(listed for listed in table.skill if listed <= skill)]
    bonuses = each(ref, rules_of(ref, shot.firer.id), lambda rule: rule.hit_bonus(ref, shot))
    return max((table.snap_shot if _loses_skill(ref, shot) else needs) - sum(bonuses), _BEST_ROLL)


def _second_chance(ref: Ref, shot: Shot) -> int | None:
    skill = ballistic_skill(ref, shot)
    rows = [listed for listed in ref.assumed(SECOND_CHANCE, quietly=True) if listed <= skill]
    return ref.assumed(SECOND_CHANCE)[max(rows)] if rows and not _loses_skill(ref, shot) else None


def _loses_skill(ref: Ref, shot: Shot) -> bool:
    """Whether it is a Snap Shot that costs the firer its BS."""
    if not shot.snap:
        return False
    if rule := units.ignoring(ref, [shot.firer.id], "stat penalties"):
        ref.cite(rule)
    return rule is None


def announce(ref: Ref, lead: str, strikes: Sequence[Strike]) -> None:
    """Log some hits, and say who took them, zone by zone."""
    for strike in strikes:
        verbs.hit(ref, strike.model, strike.S)

    def in_zone(zone: str) -> str:
        models = ref.names(strike.model for strike in strikes if strike.zone == zone)
        return f"{models} in its {zone} zone" if zone else models

    zones = dict.fromkeys(strike.zone for strike in strikes)
    ref.say(lambda: f"{lead} {'; '.join(map(in_zone, zones)) or 'nobody'}.")


def scores(ref: Ref, subject: str, strikes: Sequence[Strike]) -> Clause:
    """`The clover scores 3 hits, on sgt and medic`. A volley's hits are on a unit."""

    def struck(strike: Strike) -> str:
        is_volley = strike.shot and strike.shot.in_volley and strike.shot.delivery.rolls_to_hit
        is_pooled = is_volley and not ref.card(strike.model).stats.is_vehicle
        return ref[strike.model].unit_id if is_pooled else strike.model

    verb = f"score {words.count(len(strikes), 'hit')}{', on' if strikes else ''}"
    return Clause(subject, verb, [*map(struck, strikes)])


def hitting(subject: str, strikes: Sequence[Strike]) -> Clause:
    return Clause(subject, "hit", [strike.model for strike in strikes] or "nobody")


def misfire(ref: Ref, shot: Shot, to_hit: int | None = None) -> Landing | None:
    if backfire := first(ref, shot.rules, lambda rule: rule.misfires(ref, shot, to_hit)):
        return Landing(shot, (Clause("The shot", "misfire"),), backfire=backfire)
    return None


def reroll_from(ref: Ref, shot: Shot, thrown: Thrown) -> FiringRule | None:
    """The rule of the weapon or the firer that allows a re-roll, if there is one."""
    rules: list[FiringRule] = [*shot.rules, *rules_of(ref, shot.firer.id)]
    rules.sort(key=lambda rule: rule.order)
    return first(ref, rules, lambda r: r if r.rerolls(ref, shot, thrown) else None)
