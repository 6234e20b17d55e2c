"""Rolling to hit, for a weapon with neither a marker nor a template."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from basecontact import sim
from basecontact.rules import calls, verbs, words
from basecontact.rules.dice import D6, Roll, at_least
from basecontact.rules.horus_heresy import clock, sight
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Delivery, Ref, rules_of
from basecontact.rules.horus_heresy.records import Landing, Shot
from basecontact.rules.rule import Assumption, Refusal, Rule
from basecontact.rules.scenario.entry import Entry

_Face = Annotated[int, Field(ge=2, le=6)]


class ToHitTable(Entry):
    skill: dict[Annotated[int, Field(ge=1, le=100)], _Face]
    snap_shot: _Face

    def told(self) -> str:
        rows = ", ".join(f"BS {skill} on {needs}+" for skill, needs in sorted(self.skill.items()))
        return f"Shots are taken to hit: {rows}, and a Snap Shot on {self.snap_shot}+."


TABLE = Assumption[ToHitTable]("to-hit", ToHitTable, ToHitTable.told)
TO_HIT = Roll("to-hit", D6)


class DirectFire(Delivery):
    rule = Rule(
        "to-hit",
        "Rolling to hit",
        "assumed",
        "A weapon with no marker or template needs its target in sight and in range, and rolls a "
        "D6 for each shot against the firer's BS. Wounds go to models in sight and in range.",
        rolls=(TO_HIT,),
        questions=(calls.SIGHT, calls.IN_RANGE),
        assumes=(TABLE,),
    )
    rolls_to_hit = True

    def aim(self, ref: Ref, shot: Shot) -> Shot:
        firer, target, reach = shot.firer.id, shot.target, shot.weapon.range
        if reach.span is None:
            raise Refusal(f"{shot.weapon.id} has no range to shoot with")
        if not ref.stats(shot.firer).BS:
            raise Refusal(f"{firer} has BS 0")
        if not sight.sees_target(ref, shot):
            raise Refusal(f"{firer} cannot see {target}")
        base = ref.table[target].outline
        calls.require_range(
            ref, firer, base, target, reach.span, target, past_minimum=reach.past_minimum
        )
        verbs.trace(ref, *ref.table.gap(firer, target).line)
        return replace(shot, told=f"at {target}")

    def land(self, ref: Ref, shots: Sequence[Shot]) -> list[Landing]:
        landings = [_roll(ref, shot) for shot in shots]
        hits = words.count(sum(len(landing.strikes) for landing in landings), "hit")
        ref.say(f"That is {hits} from {words.count(len(shots), 'shot')}.")
        return landings

    def spreads_to(self, ref: Ref, shot: Shot, model: str) -> bool:
        away = sim.separation(ref[shot.firer.id].outline, ref.table[model].outline).gap
        span = shot.weapon.range.span
        is_in_range = span is not None and away <= span.most + sim.TOLERANCE
        return is_in_range and sight.is_in_view(ref, shot, model)


GAME.rule(DirectFire.rule)


def _roll(ref: Ref, shot: Shot) -> Landing:
    needs = at_least(_needed(ref, shot))
    die, hits = ref.test(TO_HIT, shot.target, needs)
    for rule in (*shot.rules, *rules_of(ref, shot.firer.id)) if not hits else ():
        if rule.rerolls_miss(die):
            with ref.applying(rule.rule):
                die, hits = ref.test(TO_HIT, shot.target, needs)
            break
    if any(rule.misfires(ref, shot, die) for rule in shot.rules):
        return Landing(shot, "The shot misfires", misfired=True)
    if not hits:
        return Landing(shot, f"The shot misses {shot.target}")
    strike = shot.strike(shot.target)
    verbs.hit(ref, strike.model, strike.S)
    return Landing(shot, f"The shot hits {shot.target}", (strike,))


def _needed(ref: Ref, shot: Shot) -> int:
    table, skill = ref.assumed(TABLE), ref.stats(shot.firer).BS
    if clock.snap_shots_only(ref, shot.firer.id):
        return table.snap_shot
    row = max(listed for listed in table.skill if listed <= skill)
    if row < skill:
        ref.warn(f"BS {skill} is taken as BS {row}: what more it gives is not applied.")
    return table.skill[row]
