"""The attack sequence: pay, roll to hit, abilities, saves, and remove the dying."""

from collections.abc import Callable
from typing import Literal

from pydantic import Field

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.dark_age.cards import Fighter, Power
from basecontact.rules.dark_age.close_assault import close_assault
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import PRONE, Blow
from basecontact.rules.dark_age.ranged_assault import ranged_assault
from basecontact.rules.dark_age.saves import CRITICAL, at_most, own_up_to_natural, save_against
from basecontact.rules.dice import D20, Roll
from basecontact.rules.problems import Mistake
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.scenario.abilities import in_order
from basecontact.rules.scenario.actions import Action
from basecontact.rules.scenario.entry import Id, ModelId
from basecontact.rules.scenario.places import Spot

TO_HIT = Roll("to-hit", D20)


@GAME.action
class Attack(Action[Fighter]):
    rule = Rule(
        "attack",
        "Attacks",
        "public",
        "For 1 AP, roll AS + the target's DF or less on a d20. A 1 is a critical hit, which "
        "allows no save; MAL or more hits the user instead. A weapon makes RF attacks a turn. "
        "`charge: true` says that the attacker has just charged into contact, so the attack is "
        "free. A prone attacker first pays 1 AP to stand.",
        rolls=(TO_HIT,),
    )
    do: Literal["attack"] = "attack"
    by: ModelId
    weapon: Id = Field(alias="with")
    target: ModelId | None = None
    charge: bool = False
    aim: Spot | None = None

    def named(self) -> list[str]:
        return [self.by, self.target or self.by]

    def describe(self) -> str:
        return (
            f"{self.by} {'charges' if self.charge else 'attacks'} {self.target} with {self.weapon}."
        )

    def check(self, cards: Callable[[str], list[Fighter]]) -> None:
        weapon = cards(self.by)[0].weapon(self.weapon)
        if self.aim is not None:
            fix = "Give a `target`. Template weapons are not built yet."
            raise Mistake(f"{weapon.id} has no template to aim", fix, ("aim",))
        if self.target in (None, self.by):
            raise Mistake("an attack needs a `target`", "Name another model.", ("target",))
        if self.charge and weapon.RN is not None:
            raise Mistake(
                "a shot cannot be a charge", "Use a CA weapon, or no charge.", ("charge",)
            )

    def resolve(self, ref: Referee[Fighter]) -> str:
        attacker, target = ref.in_play(self.by), ref.in_play(self.target or self.by)
        blow = Blow(attacker, target, attacker.weapon(self.weapon))
        self._require_means(ref, blow)
        if blow.weapon.RN is None:
            blow.modifiers = close_assault(ref, attacker.id, target.id, self.charge)
        else:
            blow.modifiers = ranged_assault(ref, attacker.id, target.id, blow.weapon.RN)
        for ability in in_order(blow.weapon.abilities):
            ability.before_rolling(blow)
        self._pay(ref, blow)

        die, hit = _roll_to_hit(ref, blow)
        if blow.weapon.MAL and die >= blow.weapon.MAL:
            ref.assume("A malfunction hits the weapon's user, at its plain PW, and not the target.")
            blow, verdict = Blow(attacker, attacker, blow.weapon), f"{blow.weapon.id} malfunctions"
            _land(ref, blow, f"{verdict} on {die}, and hits {attacker.id}.", critical=False)
            return f"{verdict} and hits {attacker.id}, which {words.listing(blow.effects)}."
        if not hit:
            ref.say(f"{attacker.id} misses {target.id} ({_sum(ref, blow)}).")
            return f"{attacker.id} misses {target.id}."
        hits = "critically hits" if die == CRITICAL else "hits"
        _land(ref, blow, f"{attacker.id} {hits} {target.id} ({_sum(ref, blow)}).", die == CRITICAL)
        return f"{attacker.id} {hits} {target.id}, which {words.listing(blow.effects)}."

    def _cost(self, ref: Referee[Fighter]) -> int:
        return (PRONE in ref[self.by].status) + (not self.charge)

    def _require_means(self, ref: Referee[Fighter], blow: Blow) -> None:
        weapon = blow.weapon
        if self.charge and verbs.spent(ref, self.by, "charge"):
            raise Refusal(f"{self.by} has had its charge this turn, and has not moved since")
        if weapon.RF and verbs.spent(ref, self.by, f"RF of {weapon.id}") >= weapon.RF:
            raise Refusal(f"{weapon.id} has made its {words.count(weapon.RF, 'attack')} this turn")
        used, cost = verbs.spent(ref, self.by, "AP"), self._cost(ref)
        if used + cost > blow.attacker.stats.AP:
            left = ref.stats(blow.attacker).AP - used
            raise Refusal(f"{self.by} needs {cost} AP, and has {left} left this turn")

    def _pay(self, ref: Referee[Fighter], blow: Blow) -> None:
        verbs.spend(ref, self.by, "AP", self._cost(ref))
        verbs.spend(ref, self.by, "charge", self.charge)
        verbs.spend(ref, self.by, f"RF of {blow.weapon.id}", blow.weapon.RF is not None)
        if PRONE in ref[self.by].status:
            ref.assume("A prone model must pay 1 AP to stand before it acts.")
            verbs.set_status(ref, self.by, PRONE, on=False)
            ref.say(f"{self.by} pays 1 AP to stand.")
        me = ref[self.by]
        if ref[blow.target.id].is_friend_of(me):
            ref.assume(f"{self.by} may attack {blow.target.id}, though they are friends.")
        if sim.arc_of(ref[blow.target.id].at, me.base, me.at, me.facing, "halves").side == "rear":
            ref.assume(f"{self.by} may attack a target behind it, and keeps its facing.")


def _roll_to_hit(ref: Referee[Fighter], blow: Blow) -> tuple[int, bool]:
    for modifier in blow.modifiers:
        if modifier.assumption:
            ref.assume(modifier.assumption)
    needed = blow.weapon.AS + ref.stats(blow.target).DF + sum(m.to_hit for m in blow.modifiers)
    die = ref.test(TO_HIT, blow.target.id, at_most(needed))
    own_up_to_natural(ref, die.value, needed)
    return die


def _sum(ref: Referee[Fighter], blow: Blow) -> str:
    modifiers = (
        f" {'+' if m.to_hit > 0 else '-'} {abs(m.to_hit)} {m.name}" for m in blow.modifiers
    )
    return f"AS {blow.weapon.AS} + DF {ref.stats(blow.target).DF}{''.join(modifiers)}"


def _land(ref: Referee[Fighter], blow: Blow, caption: str, critical: bool) -> None:
    # PW is fixed now: falling prone in the course of the attack does not raise it.
    victim, power = blow.target, Power(blow.power, blow.weapon.PW.multiplier)
    health = ref[victim.id].health
    verbs.hit(ref, victim.id, power.power)
    ref.say(caption)

    for ability in in_order(blow.weapon.abilities):
        with ref.applying(ability.rule):
            ability.before_saves(ref, blow)
    if ref[victim.id].removed:
        return

    if critical:
        ref.assume("A critical hit allows no save.")
        lost = verbs.damage(ref, victim.id, 1)
        ref.say(f"A critical hit allows no save: {victim.id} loses {lost} HP.")
    else:
        save_against(ref, victim, power, blow.weapon.id)

    if ref[victim.id].health:
        blow.effects.append(f"loses {health - ref[victim.id].health or 'no'} HP")
    else:
        verbs.remove(ref, victim.id)
        ref.say(f"{victim.id} is at 0 HP, and is removed.")
        blow.effects.append("is killed")
