"""The shooting sequence: every shot is aimed, then every shot lands, then wounds are rolled."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import Field

from basecontact import sim
from basecontact.rules import words
from basecontact.rules.common import spots
from basecontact.rules.common.hooks import amend, each
from basecontact.rules.fields.abilities import in_order
from basecontact.rules.fields.entry import Id, ModelOrUnitId, OneOrMore
from basecontact.rules.fields.places import Spot
from basecontact.rules.horus_heresy import turns, units
from basecontact.rules.horus_heresy.abilities import weapon_types
from basecontact.rules.horus_heresy.abilities.aftermath import ShockPulse
from basecontact.rules.horus_heresy.abilities.blasts import Barrage
from basecontact.rules.horus_heresy.abilities.template import TemplateWeapon
from basecontact.rules.horus_heresy.actions import phases
from basecontact.rules.horus_heresy.actions.odds import scatter_of
from basecontact.rules.horus_heresy.cards import Trooper, Weapon
from basecontact.rules.horus_heresy.damage.sequence import resolve_hits
from basecontact.rules.horus_heresy.damage.vehicles import lost_weapons
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Delivery, Ref
from basecontact.rules.horus_heresy.records import Landing, Shot
from basecontact.rules.horus_heresy.shooting import salvo, targeting, telling
from basecontact.rules.horus_heresy.shooting.hits import DirectFire, misfire, scores
from basecontact.rules.problems import Mistake
from basecontact.rules.referee import Scatter, ScatteringAction
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.verdict import Plural, Summary

_FEWEST_IN_VOLLEY = 4  # models


@GAME.action
class Shoot(phases.InPhase, ScatteringAction[Trooper]):
    rule = Rule(
        "shoot",
        "Shooting",
        "public",
        "A model, or each model of a unit, fires at an enemy model or unit. With no weapon named, "
        "a Vehicle, Fortification, Dreadnought, Automata or Monstrous model fires all that it "
        "has, and any other model fires one. A model that cannot take the shot holds its fire. A "
        "weapon fires once in a turn, and no shot goes into or out of a combat.",
    )
    do: Literal["shoot"] = "shoot"
    by: ModelOrUnitId
    weapons: Annotated[tuple[Id, ...], Field(min_length=1), OneOrMore] = Field(
        (), alias="with", description="The id of a weapon, or several. Left out, all that may fire."
    )
    target: ModelOrUnitId
    aim: Spot | None = None
    tip: Spot | None = None
    visible: bool | None = None

    def named(self) -> list[str]:
        return [self.by, self.target]

    def scatter(self, ref: Ref) -> Scatter | None:
        shots = self.legal_shots(ref)
        markers = sum(_number_of_shots(ref, shot) for shot in shots)
        return scatter_of(ref, shots, markers, self.choices)

    def aimed_at(self, point: sim.Point, enemy: str | None) -> Self | None:
        return self.model_copy(update={"aim": point, "target": enemy}) if enemy else None

    def describe(self) -> str:
        weapons = f" {words.listing(self.weapons)}" if self.weapons else ""
        return f"{self.by} fires{weapons} at {self.target}."

    def check(self, cards: Callable[[str], list[Trooper]]) -> None:
        if self.weapons[1:] and len(set(map(words.fold, self.weapons))) < len(self.weapons):
            fix = "Name it once. For two alike, give the model two weapons with different ids."
            raise Mistake("a weapon is named twice", fix, ("with",))
        deliveries = [_delivery(weapon) for _, weapon in self._armed(cards(self.by))]
        if not deliveries:
            raise Mistake(f"{self.by} has no weapon to fire", "Give it `weapons`.", ("by",))
        if self.tip and not any(isinstance(delivery, TemplateWeapon) for delivery in deliveries):
            raise Mistake("only a template has a tip", "Take it out.", ("tip",))
        if self.aim and all(delivery.rolls_to_hit for delivery in deliveries):
            raise Mistake("only a marker or a template has an aim", "Take it out.", ("aim",))

    def carry_out(self, ref: Ref) -> Summary:
        landings = self._fire(ref)
        strikes = [strike for landing in landings for strike in landing.strikes]
        units.name_unknown_sub_types(ref, (strike.model for strike in strikes))
        attack = resolve_hits(ref, landings)
        could_hurt = strikes or any(landing.backfire for landing in landings)
        several = Plural(f"The {len(landings)} shots")
        done = [scores(ref, several, strikes)] if landings[1:] else landings[0].clauses
        return Summary(done, "nobody is hurt" if could_hurt and not attack.unresolved else "")

    def _fire(self, ref: Ref) -> list[Landing]:
        """Everything up to the hits: where each shot comes down, and on whom."""
        aimed = ref.groundwork(self.legal_shots)
        turns.note_shooting(ref, aimed[0].firer.id)
        if len(ref.scenario.actions) > 1:
            turns.note_shots(ref, aimed)
            for shot in aimed:
                ShockPulse.note_shot(ref, shot.firer.id)
        landings, by_kind = [], defaultdict(list)
        for shot in [one for one in aimed for _ in range(_number_of_shots(ref, one))]:
            if not shot.delivery.rolls_to_hit and (lost := misfire(ref, shot)):
                landings.append(lost)
            else:
                by_kind[type(shot.delivery)].append(shot)
        for kind, shots in by_kind.items():
            with ref.applying(kind.rule):
                landings += shots[0].delivery.land(ref, shots)
        return landings

    def _armed(self, cards: list[Trooper]) -> list[tuple[Trooper, Weapon]]:
        armed: dict[tuple[str, str], tuple[Trooper, Weapon]] = {}
        for card in () if self.weapons else cards:
            armed |= {(card.id, weapon.id): (card, weapon) for weapon in _ranged(card)}
        for name in self.weapons:
            mistakes = []
            for card in cards:
                try:
                    armed[card.id, card.weapon(name).id] = card, card.weapon(name)
                except Mistake as mistake:
                    mistakes.append(mistake)
            if len(mistakes) == len(cards):
                raise mistakes[0]
        return sorted(armed.values(), key=lambda pair: sim.id_order(pair[0].id))

    def legal_shots(self, ref: Ref) -> list[Shot]:
        """One for each weapon that can fire."""
        shots: list[Shot] = []
        refused = []
        for declared in self._declared(ref):
            if self._is_passed_over(ref, declared, shots):
                continue
            try:
                shots.append(_aim(ref, declared, shots))
            except Refusal as refusal:
                refused.append((declared, refusal))
        if not shots:
            nobody = Refusal(
                f"{self.by} has no model left that can fire{' it' * bool(self.weapons)}"
            )
            raise refused[0][1] if refused else nobody
        holding = []
        for declared, why in refused:
            if self._is_passed_over(ref, declared, shots):
                continue
            if following := _as_follower(ref, declared, shots):
                shots.append(following)
            else:
                holding.append((declared, why))
        telling.say_who_aims(ref, shots)
        telling.say_who_holds(ref, holding, shots)
        return shots

    def _is_passed_over(self, ref: Ref, shot: Shot, shots: list[Shot]) -> bool:
        """With no weapon named: whether its model has fired all that it may, or another mode."""
        if self.weapons:
            return False
        firer, whole = shot.firer, shot.weapon.mode_of
        fired = [each.weapon for each in shots if each.firer.id == firer.id]
        if whole and any(weapon.mode_of == whole for weapon in fired):
            ref.assume("A weapon with several profiles fires one. Name another in `with`.")
            return True
        if _fires_all(firer):
            return False
        if len(_ranged(firer)) > (most := _most_weapons(ref, firer)):
            ref.assume(
                "A model that may not fire all its weapons takes the strongest that has a shot, "
                "and a Pistol last. Name others in `with`."
            )
        return len(fired) + len(turns.fired(ref, firer.id)) >= most

    def _declared(self, ref: Ref) -> list[Shot]:
        """One for each weapon, not yet aimed."""
        targets = self._targets(ref)
        aim, tip = (spots.find(ref, spot) if spot else None for spot in (self.aim, self.tip))
        armed = self._armed([ref.card(model) for model in ref.state.members(self.by)])
        armed = [pair for pair in armed if not ref[pair[0].id].removed]
        if not self.weapons:
            armed = [
                (firer, weapon)
                for firer, weapon in armed
                if _fires_all(firer) or len(turns.fired(ref, firer.id)) < _most_weapons(ref, firer)
            ]
        armed.sort(key=lambda pair: not weapon_types.goes_first(ref, pair[0].id, pair[1]))
        in_volley = len({firer.id for firer, _ in armed}) >= _FEWEST_IN_VOLLEY
        if aim and targets[1:]:
            gaps = {
                model: sim.separation(sim.disc(aim), ref[model].outline).gap for model in targets
            }
            targets = sim.nearest_first(targets, gaps.__getitem__, str)[:1]
        shots = []
        for firer, weapon in armed:
            profile = _delivery(weapon), _strengths(ref, firer, weapon)
            shot = Shot(firer, weapon, *profile, targets[0], self.target, aim, tip, self.visible)
            shot.in_volley = in_volley
            if targets[1:]:
                shot.target = targeting.nearest_first(ref, shot, targets)[0]
            shots.append(shot)
        return shots

    def _targets(self, ref: Ref) -> list[str]:
        if (members := ref.state.members(self.target)) in ([], [self.target]):
            return [ref.in_play(self.target).id]
        if standing := [model for model in members if not ref[model].removed]:
            return standing
        raise Refusal(f"{self.target} has no model left")


def _fires_all(card: Trooper) -> bool:
    return card.stats.is_machine or "Monstrous" in card.stats.type.sub_types


def _most_weapons(ref: Ref, card: Trooper) -> int:
    """For a model that does not fire all that it has."""
    return max((rule.weapons_fired() for rule in units.rules_of(ref, card.id)), default=1)


def _ranged(card: Trooper) -> list[Weapon]:
    """For a model that fires only one, in the order that it would choose them."""
    weapons = [weapon for weapon in card.weapons if weapon.range.span or weapon.range.template]
    weapons = [weapon for weapon in weapons if not weapon_types.is_melee(weapon)]
    if _fires_all(card):
        return weapons
    return sorted(weapons, key=lambda w: (w.type.is_pistol, -max(w.S.values, default=0)))


def _delivery(weapon: Weapon) -> Delivery:
    if weapon.range.template:
        return TemplateWeapon()
    listed = in_order(rule for rule in weapon.type.rules if isinstance(rule, Delivery))
    return listed[0] if listed else DirectFire()


def _strengths(ref: Ref, firer: Trooper, weapon: Weapon) -> tuple[int, ...]:
    if weapon.S.on_users is None:
        return weapon.S.values
    return (max(ref.stats(firer).S * weapon.S.times + weapon.S.on_users, 1),)


def _aim(ref: Ref, shot: Shot, alongside: list[Shot]) -> Shot:
    """`alongside` are this action's legal shots so far."""
    firer, weapon = shot.firer.id, shot.weapon
    if weapon.id in lost_weapons(ref[firer]):
        raise Refusal(f"{firer}'s {weapon.id} has been destroyed")
    if "breached" in ref[firer].status:
        raise Refusal(f"{firer} is breached, so it cannot fire")
    for written, name in weapon.type.typos:
        ref.assume(f"In the type of {weapon.id}, '{written}' is read as {name}.")
    units.name_unknown_sub_types(ref, (firer, shot.target))
    _forbid_combat(ref, firer, shot.target)
    turns.forbid_second_shot(ref, shot)
    earlier = turns.fired(ref, firer) + [s.weapon for s in alongside if s.firer.id == firer]
    if weapon.mode_of and (used := [one for one in earlier if one.mode_of == weapon.mode_of]):
        raise Refusal(f"{firer} fires its {weapon.mode_of} as {used[0].id} in this turn")
    by_moving = weapon_types.limit_from_moving(ref, shot, earlier)
    snap = turns.snap_shots_only(ref, firer) or ShockPulse.limit_on(ref, firer) or by_moving
    shot = replace(shot, snap=snap)
    each(ref, shot.rules, lambda rule: rule.declare(ref, shot))
    with ref.applying(shot.delivery.rule):
        if ref[shot.target].is_friend_of(ref[firer]):
            raise Refusal(f"{shot.named} is not an enemy of {firer}")
        shot = shot.delivery.aim(ref, shot)
    others = [rule for rule in shot.rules if not isinstance(rule, Delivery)]
    shot = amend(ref, others, lambda rule, so_far: rule.aim(ref, so_far), shot)
    if earlier and not _fires_all(shot.firer):
        _allow_another_weapon(ref, firer, len(earlier) + 1)
    return shot


def _allow_another_weapon(ref: Ref, firer: str, weapons: int) -> None:
    allowing = [rule for rule in units.rules_of(ref, firer) if rule.weapons_fired() >= weapons]
    if allowing:
        ref.cite(allowing[0].rule)
    else:
        ref.assume(f"{firer} is taken to have a rule that lets it fire more than one weapon.")


def _forbid_combat(ref: Ref, firer: str, target: str) -> None:
    fighting = {model.unit_id for model in ref.state.in_play() if "in-combat" in model.status}
    for model, ban in ((firer, "fire"), (target, "be fired at")):
        if (unit := ref[model].unit_id) in fighting:
            raise Refusal(f"{unit} is in combat, so it cannot {ban}")


def _as_follower(ref: Ref, shot: Shot, legal: list[Shot]) -> Shot | None:
    """A later weapon of a salvo needs only some legal shot at the target's unit."""
    if not isinstance(shot.delivery, Barrage) or not salvo.has_a_nearer_lead(ref, shot, legal):
        return None
    if not (shot.aim or units.members(ref, shot.target)[1:]):
        return None
    try:
        return _aim(ref, replace(shot, named=ref[shot.target].unit_id, aim=None), legal)
    except Refusal:
        return None


def _number_of_shots(ref: Ref, shot: Shot) -> int:
    number: int | None = None
    number = amend(ref, shot.rules, lambda rule, so_far: rule.shots(ref, shot, so_far), number)
    if number is None:
        ref.assume(f"{shot.weapon.id} gives no number of shots, so it fires once.")
    extra = each(ref, units.rules_of(ref, shot.firer.id), lambda rule: rule.extra_shots(ref, shot))
    return (number or 1) + sum(extra)
