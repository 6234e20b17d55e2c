"""Abilities that leave a marker on the table: smoke, toxic clouds and shard fields."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import ClassVar

from basecontact import sim
from basecontact.rules import calls, verbs, words
from basecontact.rules.common.modifiers import Modifier
from basecontact.rules.dark_age.abilities import traits
from basecontact.rules.dark_age.abilities.lingering import Poison
from basecontact.rules.dark_age.basics import arcs, counters, ground, rolls
from basecontact.rules.dark_age.blows import COVER, Blow, Use
from basecontact.rules.dark_age.combat import hits, ranged_assault, templates
from basecontact.rules.dark_age.combat.ranged_assault import ON_THE_LINE, crossing
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Delivery, MarkerAbility, Play, Ref, Stop
from basecontact.rules.dice import D20, Roll, at_least
from basecontact.rules.fields.abilities import OnOdds
from basecontact.rules.log.events import Token
from basecontact.rules.log.state import Marker
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Question, Reading, Rule
from basecontact.rules.values import Size
from basecontact.rules.verdict import Clause
from basecontact.sim.moves.track import Track
from basecontact.sim.sight.reach import ahead_of, depth_inside

IN_CLOUD, WHOLLY_IN_CLOUD = Question("in-cloud"), Question("wholly-in-cloud")
SMOKE_LINE = Reading(
    "smoke-line",
    "When does a shot pass through a cloud?",
    {
        "centre-line": "When the line between the centres does, or either base is in it.",
        "corridor": "When any of the corridor between the two bases does.",
    },
)
CLOUD_ENTRY = Reading(
    "cloud-entry", "When is a model in a toxic cloud?", {"overlap": "When any of its base is."}
)

_SMOKE = Modifier("smoke", -4, COVER)
_FILTERED = (traits.NonLiving, traits.ToxicCult, traits.EnviroFilters)
PASSAGE = Roll("scatter-shards", D20)
_FIELD_RADIUS = 1.0


@GAME.ability
class SmokeCloud(Delivery, MarkerAbility):
    rule = Rule(
        "smoke-cloud",
        "Smoke Cloud (BL X)",
        "sheet",
        "It is thrown as a blast is, and leaves a cloud of radius X. A shot through it is at -4, "
        "as is a close assault by a base wholly inside; that does not add to cover or other "
        "clouds. In Lingering Effects, 11 or more takes a cloud off.",
        aliases=("Smoke Cloud BL",),
        readings=(SMOKE_LINE,),
        rolls=(Roll("smoke-cloud", D20),),
        questions=(ON_THE_LINE, WHOLLY_IN_CLOUD),
    )
    on_odds = OnOdds.CHANGES_SHOT
    needs = ("AS", "RN")
    needs_range = True
    marker_name = "smoke"
    kinds: ClassVar[tuple[str, ...]] = ("smoke",)

    radius: Size

    @classmethod
    def parameters(cls, name: str, written: Sequence[str]) -> Mapping[str, object]:
        return super().parameters(name, [re.sub(r"(?i)^bl(ast)? ?", "", v) for v in written])

    def marker_at(self, at: sim.Point) -> sim.Circle:
        return sim.Circle(at, 2 * self.radius)

    def plan(self, ref: Ref, use: Use) -> Play:
        def land(circle: sim.Circle, how: str) -> Clause:
            cloud = verbs.leave_marker(ref, circle, self.marker_name, self.kinds, use.attacker.id)
            ref.say(f"{cloud.id} hangs there, {words.inches(self.radius)} in radius.")
            return Clause(use.attacker.id, f"throw a cloud that {how}")

        return templates.plan_throw(ref, use, self.radius, land)

    @classmethod
    def modify_attack(
        cls, ref: Ref, markers: list[Marker], attacker: str, mark: sim.Convex | None
    ) -> Iterator[Modifier]:
        for cloud in markers:
            if _screens(ref, cloud, attacker, mark) if mark else _encloses(ref, cloud, attacker):
                yield _SMOKE

    @classmethod
    def linger_on_table(cls, ref: Ref, markers: list[Marker]) -> None:
        for cloud in markers:
            clears = ref.test(Roll(cls.rule.id, D20), cloud.owner, at_least(11)).passed
            if clears:
                verbs.lift_marker(ref, cloud.number)
            ref.say(f"{cloud.id} {'blows away' if clears else 'hangs on'}.")


@GAME.ability
class ToxicCloud(SmokeCloud):
    rule = Rule(
        "toxic-cloud",
        "Toxic Cloud (BL X)",
        "sheet",
        "Smoke that also gives a Poison (4) counter to a model that enters it, that activates in "
        "it, and for each AP spent without leaving it.",
        aliases=("Toxic Cloud BL",),
        readings=(SMOKE_LINE, CLOUD_ENTRY, ground.FORCED_MOVE),
        rolls=(Roll("toxic-cloud", D20),),
        questions=(IN_CLOUD, ground.ENTERS),
    )
    marker_name = "toxic cloud"
    kinds = ("toxic",)

    def on_use(self, ref: Ref, use: Use) -> None:
        ref.assume("A toxic cloud that lands on a model poisons it only when it next acts there.")

    @classmethod
    def on_the_way(
        cls, ref: Ref, markers: list[Marker], model: str, track: Track, pace: float | None
    ) -> Iterable[Stop]:
        clouds = [ground.shape_of(cloud) for cloud in ground.entered(ref, markers, model, track)]
        starts_inside = any(sim.separation(c, track.legs[0].outline).overlaps for c in clouds)
        poison = partial(cls._poison, ref, model)
        for start, end in track.inside(clouds):
            if start > sim.TOLERANCE or not starts_inside:
                yield Stop(cls.rule, start, partial(poison, "enters a toxic cloud"))
            for begun, done in track.strides(pace) if pace else ():
                is_inside = begun > start + sim.TOLERANCE or (begun == start == 0 and starts_inside)
                if is_inside and done <= end + sim.TOLERANCE:
                    yield Stop(cls.rule, done, partial(poison, "spends 1 AP in a toxic cloud"))

    @classmethod
    def on_staying(cls, ref: Ref, markers: list[Marker], model: str, why: str) -> None:
        for cloud in markers:
            apart = ground.gap_to(cloud, ref.table[model].outline)
            found = crossing(model, apart, cloud.id)._replace(decisive=False)
            if apart.gap < sim.NEAR_MISS and ref.call(IN_CLOUD, model, found):
                cls._poison(ref, model, f"{why} in a toxic cloud")
                return

    @classmethod
    def _poison(cls, ref: Ref, model: str, why: str) -> None:
        ref.reading(CLOUD_ENTRY)
        if trait := next((t for t in ref.card(model).abilities if isinstance(t, _FILTERED)), None):
            ref.say(f"{model} {why}, but has {trait.rule.heading}.")
        elif counters.inflict(ref, model, Poison, Token(4), why):
            ref.mention(Clause(model, "be poisoned by a toxic cloud"))


def _screens(ref: Ref, cloud: Marker, shooter: str, mark: sim.Convex) -> bool:
    ends = ref.table[shooter].outline, mark
    apart = ground.gap_to(cloud, sim.wrap(*ends))
    if apart.gap >= sim.NEAR_MISS:
        return False
    if ref.reading(SMOKE_LINE) == "centre-line":
        parts = (sim.hull(end.centre for end in ends), *ends)
        apart = min((ground.gap_to(cloud, part) for part in parts), key=lambda a: a.gap)
    found = crossing(cloud.id, apart, "the line of the shot")
    return ref.call(ON_THE_LINE, shooter, found._replace(decisive=True))


def _encloses(ref: Ref, cloud: Marker, model: str) -> bool:
    depth, line = depth_inside(ref.table[model].outline, ground.shape_of(cloud))
    inside = depth >= -sim.TOLERANCE
    label = f"{words.inches(abs(depth))} {'inside' if inside else 'out of'} {cloud.id}"
    found = Finding(inside, abs(depth), f"{model}'s base is {label}.", line, label, True)
    return depth > -sim.NEAR_MISS and ref.call(WHOLLY_IN_CLOUD, model, found)


@GAME.ability
class ScatterShards(Delivery, MarkerAbility):
    rule = Rule(
        "scatter-shards",
        "Scatter Shards",
        "sheet",
        'A model that is not engaged lays a field of radius 1" against its base, rolling only for '
        "MAL. Whoever passes through rolls its best AS or less, or the field explodes, with all "
        "that touch it: the mover and everyone inside take one hit. A damaging template sets a "
        "field off, and so does a shot aimed into it, after a PS test.",
        readings=(ground.FORCED_MOVE, templates.TEMPLATE_TOUCH),
        rolls=(PASSAGE,),
        questions=(ground.ENTERS, calls.COVERED),
    )
    on_odds = OnOdds.CHANGES_SHOT
    needs = ("PW",)
    needs_direction = False
    lays_template = True
    marker_name = "shard field"
    kinds = ("explosive",)

    def marker_at(self, at: sim.Point) -> sim.Circle:
        return sim.Circle(at, 2 * _FIELD_RADIUS)

    def plan(self, ref: Ref, use: Use) -> Play:
        user = ref[use.attacker.id]
        ranged_assault.require_unengaged(ref, user.id)
        aim = ranged_assault.point_of(ref, use)
        direction = sim.bearing(user.at, aim) if aim != user.at else arcs.facing_for(ref, use)

        def play() -> list[Clause]:
            circle = self.marker_at(ahead_of(user.outline, direction, _FIELD_RADIUS))
            name, weapon = self.marker_name, use.weapon.id
            field = verbs.leave_marker(ref, circle, name, self.kinds, user.id, weapon)
            where = f"against its base, {words.direction(direction)}"
            ref.say(done := Clause(user.id, "lay", field.id, where))
            return [done]

        return hits.unless_it_misfires(ref, use, play)

    @classmethod
    def on_the_way(
        cls, ref: Ref, markers: list[Marker], model: str, track: Track, pace: float | None
    ) -> Iterator[Stop]:
        crossed = ground.entered(ref, markers, model, track)
        if crossed and any(isinstance(t, traits.ShardWalk) for t in ref.card(model).abilities):
            ref.say(f"{model} has Shard Walk, and will set off no field.", traits.ShardWalk.rule)
            return
        entries = {at: f for f in crossed for at, _ in track.inside([ground.shape_of(f)])}
        for start, _ in track.inside(map(ground.shape_of, crossed)):
            yield Stop(cls.rule, start, partial(cls._pass, ref, model, entries[start]))

    @classmethod
    def shot_at(
        cls, ref: Ref, markers: list[Marker], use: Use, fire: Callable[[], bool]
    ) -> Play | None:
        aim, shooter = sim.disc(ranged_assault.point_of(ref, use)), use.attacker.id
        inside = (f for f in markers if ground.gap_to(f, aim).gap <= sim.TOLERANCE)
        if (field := next(inside, None)) is None:
            return None

        def play() -> list[Clause]:
            with ref.applying(cls.rule):
                tried = rolls.test_psyche(ref, PASSAGE, shooter)
                picks = "picks" if tried.passed else "fails to pick"
                ref.say(f"{shooter} {picks} out {field.id} ({tried.sum}).")
                if not (tried.passed and fire()):
                    return [Clause(shooter, "fail to set off", field.id)]
                cls._explode(ref, field)
                return [Clause(shooter, "set off", field.id)]

        return play

    @classmethod
    def blasted(cls, ref: Ref, markers: list[Marker], template: sim.Template) -> None:
        for field in markers:
            is_covered = sim.clearance(template.pieces(), ground.shape_of(field)).overlaps
            if is_covered and field.number in ref.state.markers:
                cls._explode(ref, field)

    @classmethod
    def _pass(cls, ref: Ref, model: str, field: Marker) -> None:
        if field.number not in ref.state.markers:
            return
        skill = rolls.best_skill(ref, ref.card(model).weapons)
        tried = rolls.test(ref, PASSAGE, model, {"AS": skill})
        outcome = "gets safely through" if tried.passed else "sets off"
        ref.say(f"{model} {outcome} {field.id} ({tried.sum}).")
        if not tried.passed:
            cls._explode(ref, field, model)

    @classmethod
    def _explode(cls, ref: Ref, first: Marker, mover: str | None = None) -> None:
        """Lift the fields at once, so that nothing sets them off again, and queue their hits."""
        fields, caught = _joined_to(ref, first), {mover: first} if mover else {}
        for field in fields:
            caught |= dict.fromkeys(_inside(ref, field, fields, mover), field)
            verbs.lift_marker(ref, field.number)
        ref.say(Clause([field.id for field in fields], "explode"))

        def land() -> None:
            blows = [_blow(ref, field, m) for m, field in caught.items() if not ref[m].removed]
            hit = ref.names(blow.target.id for blow in blows)
            templates.land_together(ref, blows, f"The shards hit {hit}.")

        ref.later(cls.rule, land)


def _joined_to(ref: Ref, first: Marker) -> list[Marker]:
    fields, joined = ground.left_by(ref, first.rule), [first]
    for field in joined:
        near = (f for f in fields if ground.gap_to(f, ground.shape_of(field)).gap <= sim.TOLERANCE)
        joined += [other for other in near if other not in joined]
    return joined


def _inside(ref: Ref, field: Marker, fields: list[Marker], mover: str | None) -> list[str]:
    """Each model is judged once, against the field that it is nearest to or deepest in."""

    def is_its_own(model: str) -> bool:
        outline = ref.table[model].outline
        nearest = min(fields, key=lambda f: round(ground.gap_to(f, outline).gap, 6))
        return model != mover and nearest is field

    return calls.under(ref, field.template, templates.TEMPLATE_TOUCH, among=is_its_own)


def _blow(ref: Ref, field: Marker, model: str) -> Blow:
    owner = ref.card(field.owner or "")
    weapon = owner.weapon(field.source or "")
    return Blow(owner, weapon, ref.card(model), "other", origin=field.template.at)
