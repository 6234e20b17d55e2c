"""Abilities that keep a model from harm."""

from collections.abc import Mapping, Sequence

from basecontact.rules import verbs, words
from basecontact.rules.dice import D6, TOTAL
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.entries import entry, fixed
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.kinds import Knack, Trait
from basecontact.rules.warhammer_quest.traits import hindrance
from basecontact.rules.warhammer_quest.underway import Blow, StatName, Time
from basecontact.rules.warhammer_quest.values import Points, Rating, SomeDice

PARRY_TIMING = fixed(
    "parry-timing", "When is a parry rolled?", "before", "For every attack, before the roll to hit."
)


@GAME.ability
class Daemonic(Knack):
    rule = entry("daemonic", "Weapons that are not magical take the penalty to hit it.")

    penalty: Points

    def aimed_at(self, ref: Ref, blow: Blow) -> None:
        if blow.is_mundane:
            blow.to_hit.append(self.modifier(-self.penalty))


@GAME.ability
class Parry(Knack):
    rule = entry("parry", "The roll turns a melee attack aside.", D6, readings=(PARRY_TIMING,))
    for_weapons = "melee"

    rating: Rating

    def wards_off(self, ref: Ref, blow: Blow) -> bool:
        if not blow.is_melee or hindrance(ref, blow.target, "defend"):
            return False
        ref.reading(PARRY_TIMING)
        parries = self.passes(ref, blow.target, self.rating)
        outcome = "parries" if parries else "fails to parry"
        self.say(ref, f"{blow.target.id} {outcome} {blow.attacker.id}'s attack.")
        return parries


def saves(trait: Trait, ref: Ref, blow: Blow, needs: int) -> bool:
    """A roll that makes a hit count for nothing."""
    is_saved = trait.passes(ref, blow.target, needs)
    outcome = "saves" if is_saved else "does not save"
    trait.say(ref, f"The roll for {trait.rule.heading} {outcome} {blow.target.id}.")
    return is_saved


@GAME.ability
class Dodge(Knack):
    rule = entry("dodge", "The roll avoids a melee or missile hit.", D6)
    order = -2

    rating: Rating

    def avoids(self, ref: Ref, blow: Blow) -> bool:
        if blow.kind == "missile":
            ref.assume("Dodge works against missiles as well as in melee.")
        is_able = blow.is_attack and not hindrance(ref, blow.target, "defend")
        return is_able and saves(self, ref, blow, self.rating)


@GAME.ability
class Tattoos(Knack):
    rule = entry("tattoos", "The roll undoes anything that has rolled to hit it, and hit.", D6)
    order = -1

    rating: Rating

    def avoids(self, ref: Ref, blow: Blow) -> bool:
        return saves(self, ref, blow, self.rating)


@GAME.ability
class IgnoreBlows(Knack):
    rule = entry("ignore-blows", "The roll shrugs off a melee or missile hit.", D6)
    order = 1

    rating: Rating

    def avoids(self, ref: Ref, blow: Blow) -> bool:
        return blow.is_attack and saves(self, ref, blow, self.rating)


@GAME.ability
class IgnorePain(Knack):
    rule = entry("ignore-pain", "That many more Wounds come off each melee or missile hit.")

    points: Points

    def softens(self, ref: Ref, blow: Blow) -> None:
        if blow.is_attack:
            blow.added.append(self.modifier(-self.points))


@GAME.ability
class ProtectionRing(Knack):
    rule = entry("protection-ring", "Adds that much to its Toughness.")

    points: Points

    def bonus(self, ref: Ref, bearer: Fighter, stat: StatName) -> int:
        return self.points if stat == "T" else 0


@GAME.ability
class Regenerate(Knack):
    rule = entry(
        "regenerate",
        "At the end of each turn that it survives, it regains these dice in Wounds, up to what it "
        "started with. One whose `race` is vampire has no such limit.",
        TOTAL,
    )
    acts_at = Time.RECOVERY

    dice: SomeDice

    @classmethod
    def parameters(cls, name: str, written: Sequence[str]) -> Mapping[str, object]:
        return super().parameters(name, ["D".join(written)] if len(written) == 2 else written)

    def act(self, ref: Ref, bearer: Fighter) -> None:
        state, is_capped = ref[bearer.id], not bearer.is_a("vampire")
        if is_capped and state.health >= state.full_health:
            return
        with ref.applying(self.rule):
            gained = verbs.heal(
                ref, bearer.id, self.dice.throw(ref, self.die(), bearer.id), is_capped
            )
            has = ref[bearer.id].health
            ref.say(f"{bearer.id} regenerates {words.count(gained, 'Wound')}, and has {has}.")
