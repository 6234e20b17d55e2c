"""Declaring a charge, its reaction, and its roll. Also, asking who fights."""

from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import model_validator

from basecontact import sim
from basecontact.rules import calls, words
from basecontact.rules.dice import Roll
from basecontact.rules.fields.entry import ModelOrUnitId, one_of
from basecontact.rules.ninth_age.actions.move import Path
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.formations import regiments, unit_arcs
from basecontact.rules.ninth_age.formations.regiments import Regiment, regiment, whole_regiment
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.ninth_age.moving import blocked_path, charges, contact, flight, pace
from basecontact.rules.ninth_age.moving.blocked_path import BLOCKED_PATH, Blocked
from basecontact.rules.ninth_age.moving.charge_paths import Merit, Route, Search
from basecontact.rules.ninth_age.moving.field import Field, draw, fan
from basecontact.rules.ninth_age.sight.line_of_sight import SIGHT, unit_sees
from basecontact.rules.problems import Mistake
from basecontact.rules.referee import Action, Finding, Referee
from basecontact.rules.rule import Question, Refusal, Rule
from basecontact.rules.values import Written, read_coordinate
from basecontact.rules.verdict import Clause, Summary

_BEST_ROLL = 12

CHARGE, REACHES = Roll("charge", pace.EACH_DIE), Question("reaches")
_Reaction = Literal["hold", "flee", "stand-and-shoot"]
_Offset = Annotated[float, Written(read_coordinate, "A length, to the charger's left if positive.")]


class _Declared(NamedTuple):
    charger: Regiment
    target: Regiment
    """Both with any gaps closed."""
    movement: float
    flees: bool
    way: Route | Blocked


@GAME.action
class Charge(Action[Trooper]):
    rule = Rule(
        "charge",
        "Charge",
        "public",
        "A model of the front rank must see the target, M + 12 must reach it, and there must be "
        "room. The charge arrives if M + 2D6 is at least the gap between the footprints, however "
        "long the path. An engaged target holds. To Stand and Shoot, the charger must be in the "
        "front arc and further away than its own M. This is from later editions.",
        rolls=(CHARGE,),
        questions=(calls.IN_RANGE, REACHES),
        outcomes=("{} reaches {}", "the charge fails"),
    )
    do: Literal["charge"] = "charge"
    by: ModelOrUnitId
    target: ModelOrUnitId
    reaction: Annotated[_Reaction, one_of("reaction", *get_args(_Reaction))] | None = None
    path: Path | None = None
    """At most a `forward` and then a `wheel`. The charger then runs straight to contact."""
    offset: _Offset | None = None
    """Where it ends: from the middle of the charged side to the middle of its own front."""
    alongside: ModelOrUnitId | None = None
    """A friend that charges the same target next, and for which room is left."""

    @model_validator(mode="after")
    def _has_one_way(self) -> Self:
        given = self._aligning
        if "path" in given and "offset" in given:
            raise Mistake("a `path` already fixes where the charge ends", "Keep one.", ("offset",))
        if given and self.reaction == "flee":
            raise Mistake("a target that flees is not aligned with", "Take it out.", (given[0],))
        kinds = [step.kind for step in self.path or ()]
        if kinds not in ([], ["forward"], ["wheel"], ["forward", "wheel"]):
            fix = "Write it like [{forward: 2}, {wheel: 30}]. The run to contact follows."
            raise Mistake("a charge's path is a run forwards and then one wheel", fix, ("path",))
        return self

    @property
    def _aligning(self) -> list[str]:
        """The fields that are given, of those that say where the charge ends."""
        return [key for key in ("path", "offset", "alongside") if getattr(self, key) is not None]

    def named(self) -> list[str]:
        return [self.by, self.target]

    def describe(self) -> str:
        return f"{self.by} declares a charge on {self.target}."

    def chances(self, ref: Referee[Trooper]) -> dict[str, float] | None:
        """Tests for dangerous terrain may be too many to try, and they come after this."""
        charger, target, movement, flees, way = self._declare(ref)
        if flees:
            return None
        chance = pace.chance_of_rolling(ref, charger, _to_cover(charger, target, way)[0] - movement)
        return {
            _outcome(charger, target, True): chance,
            _outcome(charger, target, False): 1 - chance,
        }

    def resolve(self, ref: Referee[Trooper]) -> Summary:
        charger, target, movement, flees, way = ref.groundwork(self._declare)
        for unit in (charger, target):
            if unit.furthest_from(regiment(ref, unit.name))[0] > sim.TOLERANCE:
                regiments.rearrange(ref, unit)
                ref.say(f"{unit.name} closes its gaps.")
        pace.spend_move(ref, charger)
        done, found = list[Clause](), None if flees else way
        if flees:
            fled = flight.turn_tail(ref, target, flight.away_from(target, charger))
            done = flight.run(ref, *fled)
            target = Regiment(target.name, {m: ref[m] for m in target.models}, fled[0].facing)
            if left := regiments.survivors(ref, target):
                target = left
                found = Search(ref, Field(ref, charger), charger, target, None, True).best()
        dice = pace.roll_distance(ref, charger, CHARGE)
        if found and _reaches(ref, charger, target, found, movement, dice):
            ref.outcome(_outcome(charger, target, True))
            return Summary([*done, *_arrive(ref, charger, found)])
        if not found:
            ref.say(f"{charger.name} now has no way to {target.name}.")
        ref.outcome(_outcome(charger, target, False))
        gone = words.inches(charges.fail(ref, charger, target.centre, dice[0]))
        failed = Clause(charger.name, "fail to reach", target.name)
        return Summary([*done, failed, Clause(charger.name, "move", rest=gone)])

    def _declare(self, ref: Referee[Trooper]) -> _Declared:
        charger, target = whole_regiment(ref, self.by), regiment(ref, self.target)
        _require_able(ref, charger, target)
        movement = pace.movement(ref, charger)
        most = movement + _BEST_ROLL
        draw(ref, f"charge range {words.inches(most)}", fan(charger, most))
        gap = _require_range(ref, charger, target, movement)
        with ref.applying(SIGHT):
            sight = unit_sees(ref, charger.block.ranks[0], list(target.models), target.name)
            is_seen = ref.call(calls.SIGHT, target.name, sight)
        if not is_seen:
            raise Refusal(f"no model in the front rank of {charger.name} sees {target.name}", SIGHT)
        side = charges.charged_side(ref, charger, target)
        flees = self._flees(ref, charger, target, gap <= movement + sim.TOLERANCE)
        where = f"the {unit_arcs.named(side)} of " if side else ""
        ref.say(f"{charger.name} is to charge {where}{target.name}, {words.inches(gap)} away.")
        charger = charges.closed_up(ref, charger, target)
        target = target if flees else charges.closed_up(ref, target, charger)
        field = Field(ref, charger, target)
        for thing, apart in field.near(charger.box, -sim.TYPED_CONTACT - sim.TOLERANCE):
            by = words.inches(-apart.gap)
            raise Refusal(f"the rectangle round {charger.name} overlaps {thing.id} by {by}")
        with ref.applying(charges.CHARGE_MOVE):
            way = self._way(ref, charges.search_for(ref, field, charger, target, side), movement)
        return _Declared(charger, target, movement, flees, way)

    def _flees(
        self, ref: Referee[Trooper], charger: Regiment, target: Regiment, is_close: bool
    ) -> bool:
        """Refuse a reaction that the target cannot make."""
        if pace.is_fleeing(target):
            if self.reaction not in (None, "flee"):
                raise Refusal(f"{target.name} is fleeing, and can only flee again")
            if given := self._aligning:
                raise Refusal(f"{target.name} is fleeing, so the charge takes no `{given[0]}`")
            return True
        if self.reaction in (None, "hold"):
            return False
        if contact.foes(ref, target):
            raise Refusal(f"{target.name} is engaged, and can only hold")
        if self.reaction == "flee":
            flight.require_able_to_flee(ref, target)
            return True
        if is_close:
            raise Refusal(f"{charger.name} is within its own M, too near for a Stand and Shoot")
        if charges.charged_side(ref, charger, target) not in ("front", None):
            raise Refusal(f"{target.name} can Stand and Shoot only into its front arc")
        ref.assume("A Stand and Shoot's shots are a `shoot` action, given before the charge.")
        return False

    def _way(self, ref: Referee[Trooper], search: Search, movement: float) -> Route | Blocked:
        if not (best := search.best()):
            is_free = self.path is None and self.offset is None
            if is_free and (blocked := blocked_path.find(ref, search, movement + _BEST_ROLL)):
                return blocked
            if is_free:
                raise Refusal(search.why_none(search.ignoring(search.field.things).best()))
        judge = self._judge(ref, search)
        if best and self.alongside:
            others = filter(None, map(search.at, sorted(search.offsets)))
            best = min((best, *others), key=lambda r: (judge(r), abs(r.docking.wheel)))
        if best and self.path is None and self.offset is None:
            return best
        search = search.ignoring(())  # afresh, so that only this path's hindrances are named
        if not (given := self._given(search)):
            raise Refusal(search.why_none(self._given(search.ignoring(search.field.things)), True))
        if best and (merit := judge(given)) > (most := judge(best)):
            draw(ref, f"{given.charger.name} as given", given.ends(ref)[0].footprint)
            raise Refusal(merit.shortfall(most, search.target.name, self.alongside))
        return given

    def _given(self, search: Search) -> Route | None:
        if self.offset is not None:
            return search.at(self.offset)
        amounts = {step.kind: step.amount for step in self.path or ()}
        wheel = amounts.get("wheel", 0.0)
        return search.following(amounts.get("forward", 0.0) if wheel else 0.0, wheel)

    def _judge(self, ref: Referee[Trooper], search: Search) -> Callable[[Route], Merit]:
        if not self.alongside:
            return Merit.of
        friend = charges.closed_up(ref, whole_regiment(ref, self.alongside), search.target)
        if friend.name == search.charger.name:
            raise Refusal(f"{friend.name} cannot charge alongside itself")
        _require_able(ref, friend, search.target)
        _require_range(ref, friend, search.target, pace.movement(ref, friend))
        side = charges.charged_side(ref, friend, search.target)
        return lambda route: Merit.shared(ref, route, friend, side)


@GAME.action
class WhoFights(Action[Trooper]):
    rule = contact.WHO_FIGHTS
    do: Literal["who-fights"] = "who-fights"
    model: ModelOrUnitId

    def named(self) -> list[str]:
        return [self.model]

    def describe(self) -> str:
        return f"Who may fight in the combat of {self.model}?"

    def resolve(self, ref: Referee[Trooper]) -> Summary:
        unit = regiment(ref, self.model)
        return Summary(contact.tell_who_fights(ref, unit) or [Clause(unit.name, "touch no enemy")])


def _require_able(ref: Referee[Trooper], charger: Regiment, target: Regiment) -> None:
    if pace.is_machine(ref, charger):
        raise Refusal(f"{charger.name} is a war machine, and cannot charge")
    if not charger.first.is_enemy_of(target.first):
        raise Refusal(f"{target.name} is not an enemy of {charger.name}: they need different sides")
    contact.require_free(ref, charger)
    if charger.first.span.bottom != target.first.span.bottom:
        raise Refusal(f"{target.name} stands at another elevation, and charges are on one level")


def _require_range(
    ref: Referee[Trooper], charger: Regiment, target: Regiment, movement: float
) -> float:
    apart = charger.gap_to(target)
    found = _reach(target.name, apart.gap, apart.line, movement + _BEST_ROLL, "the best roll")
    if not ref.call(calls.IN_RANGE, target.name, found._replace(decisive=not found.answer)):
        ruled = f"{target.name} is ruled out of range"
        raise Refusal(ruled if found.answer else found.caption.removesuffix("."))
    return apart.gap


def _reach(
    target: str, gap: float, line: tuple[sim.Point, sim.Point], reach: float, by: str
) -> Finding:
    spare, away = reach - gap, words.inches(gap)
    how = f"{words.inches(abs(spare))} {'beyond' if spare < -sim.TOLERANCE else 'within'}"
    how = "exactly at" if abs(spare) <= sim.TOLERANCE else how
    caption = f"{target} is {away} away, {how} the {words.inches(reach)} of {by}."
    label = f"{away} (range {words.inches(reach)})"
    return Finding(spare >= -sim.TOLERANCE, abs(spare), caption, line, label, decisive=True)


def _outcome(charger: Regiment, target: Regiment, arrives: bool) -> str:
    return f"{charger.name} reaches {target.name}" if arrives else "the charge fails"


def _to_cover(
    charger: Regiment, target: Regiment, way: Route | Blocked
) -> tuple[float, tuple[sim.Point, sim.Point]]:
    """The inches that M and the roll must reach, and the line that they are measured on."""
    if isinstance(way, Blocked):
        front = charger.edge("front").centre
        return way.run, (front, sim.scatter(front, charger.facing, way.run))
    apart = charger.gap_to(target)
    return apart.gap, apart.line


def _reaches(
    ref: Referee[Trooper],
    charger: Regiment,
    target: Regiment,
    way: Route | Blocked,
    movement: float,
    dice: list[int],
) -> bool:
    gap, line = _to_cover(charger, target, way)
    by = f"M {words.number(movement)} and a roll of {sum(dice)}"
    found = _reach(target.name, gap, line, movement + sum(dice), by)
    reaches = ref.call(REACHES, target.name, found)
    ref.say(found.caption)
    return reaches


def _arrive(ref: Referee[Trooper], charger: Regiment, way: Route | Blocked) -> list[Clause]:
    if isinstance(way, Route):
        return charges.arrive(ref, way)
    with ref.applying(BLOCKED_PATH):
        told = f"Its path is blocked, so {charger.name} goes {words.inches(way.run)} straight on."
        charges.straight_on(ref, charger, way.run, told)
        if not regiments.survivors(ref, charger):
            return [Clause(charger.name, "be lost on the way to", way.target.name)]
        regiments.rearrange(ref, way.target)
        ref.say(f"{way.target.name} reforms against it.")
    return charges.engage(ref, charger.name, way.target.name, way.side)
