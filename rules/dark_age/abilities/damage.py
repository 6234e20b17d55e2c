"""Abilities that change what a hit or a wound is worth."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from basecontact.rules import verbs, words
from basecontact.rules.dark_age.basics import action_points, counters
from basecontact.rules.dark_age.blows import Blow, Power
from basecontact.rules.dark_age.cards import Weapon
from basecontact.rules.dark_age.combat import hits
from basecontact.rules.dark_age.damage import casualties
from basecontact.rules.dark_age.damage.casualties import Dying
from basecontact.rules.dark_age.damage.saves import armour_of
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Ref, WeaponAbility
from basecontact.rules.fields.abilities import OnOdds
from basecontact.rules.problems import Mistake
from basecontact.rules.rule import YES_OR_NO, Choice, Rule

DETONATE, CONDUCTOR = Choice("detonate", YES_OR_NO), Choice("conduction")


@GAME.ability
class ExtremeDamage(WeaponAbility):
    rule = Rule(
        "extreme-damage",
        "Extreme Damage (ED X)",
        "sheet",
        "A failed save, or a critical hit, costs X HP in place of 1.",
        aliases=("ED",),
    )
    on_odds = OnOdds.NOTHING
    hp: Annotated[int, Field(ge=1, le=20)]

    def before_rolling(self, ref: Ref, blow: Blow) -> None:
        blow.harm.hp = self.hp


@GAME.ability
class Cauterize(WeaponAbility):
    rule = Rule(
        "cauterize",
        "Cauterize",
        "sheet",
        "HP lost to the weapon cannot be healed or regenerated. Numb still lends HP.",
    )
    on_odds = OnOdds.NOTHING

    def before_rolling(self, ref: Ref, blow: Blow) -> None:
        blow.harm.cauterizes = True


@GAME.ability
class Conduction(WeaponAbility):
    rule = Rule(
        "conduction",
        "Conduction",
        "sheet",
        "The model with the highest AR under the template rolls one more save, and its wound is "
        "cauterized. The attacker settles a tie.",
        choices=(CONDUCTOR,),
    )
    on_odds = OnOdds.NOTHING

    def check(self, weapon: Weapon) -> None:
        if not any(ability.lays_template for ability in weapon.rules):
            fix = "Add one, like Blast (2), or give RN: Spray."
            raise Mistake("conduction needs a template", fix, ("abilities",))

    def under_template(self, ref: Ref, blows: Sequence[Blow]) -> None:
        armour = {blow.target.id: armour_of(ref, blow.target.id) for blow in blows}
        tied = [model for model, value in armour.items() if value == max(armour.values())]
        chosen = ref.choose(CONDUCTOR, blows[0].attacker.id, tied, "nearest the template's origin")
        (blow,) = (blow for blow in blows if blow.target.id == chosen)
        blow.extra_saves += 1
        blow.harm.cauterizes = True
        ref.say(f"{chosen} has the highest AR under the template, so it faces {blow.power}.")


@GAME.ability
class Crush(WeaponAbility):
    rule = Rule(
        "crush",
        "Crush",
        "sheet",
        "After one hit, the weapon's other attacks in that activation hit automatically, at any "
        "target, and cannot be parried. Each still rolls for MAL, and saves apply.",
    )
    on_odds = OnOdds.ADDS_HITS

    def before_rolling(self, ref: Ref, blow: Blow) -> None:
        user = blow.attacker.id
        if action_points.is_active(ref, user) and verbs.spent(ref, user, self._resource(blow)):
            blow.automatic, blow.can_be_parried = "Crush", False

    def before_saves(self, ref: Ref, blow: Blow) -> None:
        if blow.way != "other" and action_points.is_active(ref, blow.attacker.id):
            verbs.spend(ref, blow.attacker.id, self._resource(blow))

    def under_template(self, ref: Ref, blows: Sequence[Blow]) -> None:
        ref.assume("A template's hits are automatic already, so Crush adds nothing to them.")

    def _resource(self, blow: Blow) -> str:
        return f"crushing hit with {blow.weapon.id}"


@GAME.ability
class Detonate(WeaponAbility):
    rule = Rule(
        "detonate",
        "Detonate",
        "sheet",
        "Once an activation, the attacker may give a target that saved a further PW 4x2 hit.",
        choices=(DETONATE,),
    )
    on_odds = OnOdds.ADDS_HITS

    def on_result(self, ref: Ref, blow: Blow) -> None:
        user, target = blow.attacker.id, blow.target.id
        if not blow.saved or verbs.spent(ref, user, "detonation") or user == target:
            return
        is_foe = not ref[target].is_friend_of(ref[user])
        if ref.agrees(DETONATE, target, "it is used on the first enemy to save", is_foe):
            verbs.spend(ref, user, "detonation")
            caption = f"{user} detonates {blow.weapon.id}: {target} takes a PW 4x2 hit."
            hits.further_hit(ref, blow, target, Power(4, 2), "the detonation", caption)


@GAME.ability
class HorribleDeath(WeaponAbility):
    rule = Rule(
        "horrible-death",
        "Horrible Death",
        "sheet",
        "If the weapon's attack leaves a member of a squad Dying, the squad panics at once, with "
        "no test. The impact of its knock-back counts, as does a detonation or a ricochet.",
    )
    on_odds = OnOdds.ADDS_HITS

    def on_result(self, ref: Ref, blow: Blow) -> None:
        victim = blow.target.id  # even one that saved, since an impact may have killed it
        if ref[victim].health or counters.count(ref, victim, Dying):
            return
        mates = (mate.id for mate in ref.state.unit_of(victim) if mate.health)
        if squad := [mate for mate in mates if not counters.count(ref, mate, casualties.Panic)]:
            for mate in squad:
                counters.give(ref, mate, casualties.Panic)
            ref.say(f"{victim}'s horrible death panics {words.names(squad)}.")
