"""The shooting sequence: every shot is aimed, then every shot lands, then wounds are rolled."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Annotated, Literal

from pydantic import Field

from basecontact import sim
from basecontact.rules import spots, telling, words
from basecontact.rules.horus_heresy import clock, phases, turn_order
from basecontact.rules.horus_heresy.cards import Trooper
from basecontact.rules.horus_heresy.damage import work_out
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hits import score
from basecontact.rules.horus_heresy.hooks import Delivery, Ref, amended
from basecontact.rules.horus_heresy.records import Landing, Shot
from basecontact.rules.horus_heresy.template import TemplateWeapon
from basecontact.rules.horus_heresy.to_hit import DirectFire
from basecontact.rules.horus_heresy.vehicle_damage import lost_weapons
from basecontact.rules.horus_heresy.weapons import Weapon
from basecontact.rules.problems import Mistake
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.scenario.abilities import in_order
from basecontact.rules.scenario.entry import Id, ModelId, ModelOrUnitId, OneOrMore
from basecontact.rules.scenario.places import Spot


@GAME.action
class Shoot(phases.InPhase):
    rule = Rule(
        "shoot",
        "Shooting",
        "public",
        "A model, or each model of a unit that has the weapon, fires at an enemy model. A model "
        "that cannot take the shot holds its fire. A weapon that fires twice in a turn is "
        "warned of.",
    )
    do: Literal["shoot"] = "shoot"
    by: ModelOrUnitId
    weapons: Annotated[tuple[Id, ...], Field(min_length=1), OneOrMore] = Field(
        alias="with", description="The id of the weapon, or a list of several."
    )
    target: ModelId
    aim: Spot | None = None
    tip: Spot | None = None
    visible: bool | None = None

    def named(self) -> list[str]:
        return [self.by, self.target]

    def describe(self) -> str:
        return f"{self.by} fires {words.listing(self.weapons)} at {self.target}."

    def check(self, cards: Callable[[str], list[Trooper]]) -> None:
        if self.weapons[1:] and len(set(map(words.fold, self.weapons))) < len(self.weapons):
            fix = "Name it once. For two alike, give the model two weapons with different ids."
            raise Mistake("a weapon is named twice", fix, ("with",))
        deliveries = [_delivery(weapon) for _, weapon in self._armed(cards(self.by))]
        if self.tip and not any(isinstance(delivery, TemplateWeapon) for delivery in deliveries):
            raise Mistake("only a template has a tip", "Take it out.", ("tip",))
        if self.aim and all(delivery.rolls_to_hit for delivery in deliveries):
            raise Mistake("only a marker or a template has an aim", "Take it out.", ("aim",))

    def carry_out(self, ref: Ref) -> list[str]:
        landings = self._fire(ref)
        _name_what_is_not_applied(ref, (s.model for each in landings for s in each.strikes))
        return [_scored(ref, landings), *work_out(ref, landings)]

    def _fire(self, ref: Ref) -> list[Landing]:
        """Everything up to the hits: where each shot comes down, and on whom."""
        aimed = ref.groundwork(self.legal_shots)
        clock.shoots(ref, aimed[0].firer.id)
        if len(ref.scenario.actions) > 1:
            turn_order.remark_on_shots(ref, aimed)
        landings, by_kind = [], defaultdict(list)
        for shot in [each for one in aimed for each in [one] * number_of_shots(ref, one)]:
            is_tested = not shot.delivery.rolls_to_hit
            if is_tested and any(rule.misfires(ref, shot, None) for rule in shot.rules):
                landings.append(Landing(shot, "The shot misfires", misfired=True))
            else:
                by_kind[type(shot.delivery)].append(shot)
        for kind, shots in by_kind.items():
            with ref.applying(kind.rule):
                landings += shots[0].delivery.land(ref, shots)
        return landings

    def _armed(self, cards: list[Trooper]) -> list[tuple[Trooper, Weapon]]:
        armed = {}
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
        target = ref.in_play(self.target).id
        aim, tip = (spots.find(ref, spot) if spot else None for spot in (self.aim, self.tip))
        armed = self._armed([ref.card(model) for model in ref.state.members(self.by)])
        shots, refusals = [], []
        for firer, weapon in (pair for pair in armed if not ref[pair[0].id].removed):
            delivery, strengths = _delivery(weapon), _strengths(ref, firer, weapon)
            shot = Shot(firer, weapon, delivery, strengths, target, aim, tip, self.visible)
            try:
                shots.append(_aim(ref, shot))
            except Refusal as refusal:
                refusals.append((firer.id, refusal))
        if not shots:
            raise (
                refusals[0][1]
                if refusals
                else Refusal(f"{self.by} has no model left that can fire it")
            )
        _say_who_aims(ref, shots)
        for holder, why in refusals:
            ref.say(f"{holder} holds its fire: {why}.")
        return shots


def _delivery(weapon: Weapon) -> Delivery:
    if weapon.range.template:
        return TemplateWeapon()
    listed = in_order(rule for rule in weapon.type.rules if isinstance(rule, Delivery))
    return listed[0] if listed else DirectFire()


def _strengths(ref: Ref, firer: Trooper, weapon: Weapon) -> tuple[int, ...]:
    if weapon.S.on_users is None:
        return weapon.S.values
    return (max(ref.stats(firer).S + weapon.S.on_users, 1),)


def _aim(ref: Ref, shot: Shot) -> Shot:
    firer, weapon = shot.firer.id, shot.weapon
    if weapon.id in lost_weapons(ref[firer]):
        raise Refusal(f"{firer}'s {weapon.id} has been destroyed")
    for written, name in weapon.type.slips:
        ref.assume(f"In the type of {weapon.id}, '{written}' is read as {name}.")
    for written, name in weapon.type.unknown:
        ref.warn(f"'{written}' on {weapon.id} is not applied (nearest name we know: {name}).")
    _name_what_is_not_applied(ref, (firer, shot.target))
    for rule in shot.rules:
        rule.check(ref, shot)
    with ref.applying(shot.delivery.rule):
        if ref[shot.target].is_friend_of(ref[firer]):
            raise Refusal(f"{shot.target} is not an enemy of {firer}")
        for model in (m for m in (firer, shot.target) if "in-combat" in ref[m].status):
            ref.warn(f"{model} is in combat, and any ban on shooting there is not applied.")
        return shot.delivery.aim(ref, shot)


def _say_who_aims(ref: Ref, shots: list[Shot]) -> None:
    alike = defaultdict(list)
    for shot in shots:
        alike[type(shot.delivery), shot.told].append(shot.firer.id)
    for (kind, told), firers in alike.items():
        aims = "aim" if len(set(firers)) > 1 else "aims"
        ref.say(f"{telling.roll_call(ref, firers)} {aims} {told}.", kind.rule)


def number_of_shots(ref: Ref, shot: Shot) -> int:
    number: int | None = None
    number = amended(ref, shot.rules, lambda rule, so_far: rule.shots(ref, shot, so_far), number)
    if number is None:
        ref.assume(f"{shot.weapon.id} gives no number of shots, so it fires once.")
    return number or 1


def _name_what_is_not_applied(ref: Ref, models: Iterable[str]) -> None:
    for model in models:
        for sub_type in ref.card(model).stats.type.not_applied:
            ref.warn(f"The sub-type {sub_type} of {ref[model].unit_id} is not applied.")


def _scored(ref: Ref, landings: list[Landing]) -> str:
    if len(landings) == 1:
        return landings[0].told
    strikes = [strike for landing in landings for strike in landing.strikes]
    return f"The {len(landings)} shots score {score(ref, strikes)}"
