"""Abilities that change what a model's attacks do, or make attacks of their own."""

from basecontact.rules import verbs, words
from basecontact.rules.common.amounts import Amount
from basecontact.rules.dice import D3, D6, TOTAL, Lot, Roll, at_least
from basecontact.rules.warhammer_quest.abilities.psychology import OneTurnCondition
from basecontact.rules.warhammer_quest.board.roster import (
    draw,
    is_ahead_of_warriors,
    is_alive,
    warriors,
)
from basecontact.rules.warhammer_quest.board.squares import point_at
from basecontact.rules.warhammer_quest.board.traits import passes, roll_of, stat
from basecontact.rules.warhammer_quest.cards import Condition, Fighter, Ref
from basecontact.rules.warhammer_quest.combat.blows import replace_damage
from basecontact.rules.warhammer_quest.combat.damage import remove, suffer, wound
from basecontact.rules.warhammer_quest.game import GAME, condition, entry, fixed
from basecontact.rules.warhammer_quest.hooks import MonsterAbility, SharedAbility
from basecontact.rules.warhammer_quest.records import (
    DAMAGE,
    PAST_ARMOUR,
    RAW,
    Activity,
    Blow,
    Bout,
    Remedy,
    Time,
)
from basecontact.rules.warhammer_quest.values import NamedDice, Rating, SomeDice, d6s

NATURAL = fixed(
    "natural-trigger",
    "Do modifiers count towards Claw, Hug and Impale?",
    "natural",
    "No: they go by the bare die, and need a hit.",
)
FIRE_REACH = fixed(
    "fire-reach",
    "Whom can fire reach?",
    "all",
    "Any Warrior, seen or not, with damage rolled for each.",
)


def shows(ref: Ref, blow: Blow, least: int) -> bool:
    if blow.is_melee and any(modifier.amount for modifier in blow.to_hit):
        ref.reading(NATURAL)
    return blow.shows(least)


@GAME.ability
class Assassinate(SharedAbility):
    rule = entry(
        "assassinate",
        "Its melee hits ignore armour. With a rating, a natural roll to hit that high ignores "
        "Toughness too.",
    )
    for_weapons = "melee"

    rating: Rating | None = None

    def on_hit(self, ref: Ref, blow: Blow) -> None:
        if blow.is_melee and not blow.replaced_by:
            is_deadly = self.rating is not None and blow.shows(self.rating)
            blow.ignores |= RAW if is_deadly else PAST_ARMOUR
            ref.say(f"The blow ignores {'Toughness and ' if is_deadly else ''}armour.")


@GAME.ability
class Claw(SharedAbility):
    rule = entry("claw", "A melee hit with a die that high ignores armour.", readings=(NATURAL,))
    for_weapons = "melee"

    rating: Rating

    def on_hit(self, ref: Ref, blow: Blow) -> None:
        if not blow.replaced_by and shows(ref, blow, self.rating):
            blow.ignores |= PAST_ARMOUR
            ref.say(f"On a {blow.natural}, the claw ignores armour.")


@GAME.ability
class Impale(SharedAbility):
    rule = entry(
        "impale",
        "A melee hit with a 6 does D3 more Wounds afterwards, which nothing reduces. A hit that "
        "hugs, chills or webs does not.",
        D3,
        readings=(NATURAL,),
    )
    for_weapons = "melee"

    def after_hit(self, ref: Ref, blow: Blow) -> None:
        if not blow.replaced_by and shows(ref, blow, 6) and is_alive(ref, blow.target.id):
            lead = f"{blow.target.id} is impaled"
            wound(ref, blow.extra(roll_of(self), Amount(D3)), lead)


@GAME.ability
class Chill(MonsterAbility):
    rule = entry(
        "chill",
        "Its melee hits do these dice instead, past Toughness and armour. A Warrior brought to 0 "
        "Wounds is dead at once.",
        TOTAL,
    )
    for_weapons = "melee"
    order = -1

    dice: SomeDice

    def on_hit(self, ref: Ref, blow: Blow) -> None:
        if blow.is_melee:
            text = f"The touch chills {blow.target.id}, past Toughness and armour."
            replace_damage(ref, blow, self, self.dice, text)

    def after_hit(self, ref: Ref, blow: Blow) -> None:
        if blow.replaced_by == self.rule and not ref[blow.target.id].health:
            remove(ref, [blow.target], f"The chill kills {blow.target.id} outright.")


@GAME.ability
class BreatheFire(MonsterAbility):
    rule = entry(
        "breathe-fire",
        "At the start of each turn, D6 Warriors take these dice less Toughness. Any who are "
        "spared are drawn.",
        D6,
        readings=(FIRE_REACH,),
    )
    acts_at = Time.TURN_START

    dice: SomeDice

    def act(self, ref: Ref, bearer: Fighter) -> None:
        if not (caught := warriors(ref)):
            return
        ref.reading(FIRE_REACH)
        for _ in range(len(caught) - ref.roll(roll_of(self), bearer.id)):
            caught.remove(draw(ref, caught, bearer))
        for warrior in caught:
            point_at(ref, bearer, warrior)
        ref.say(f"{bearer.id} breathes fire on {words.names(w.id for w in caught)}.")
        for warrior in caught:
            verbs.hit(ref, warrior.id, None)
            suffer(ref, bearer, warrior, DAMAGE, self.dice, f"{warrior.id} burns", PAST_ARMOUR)


ARM = Roll("hug-arm", Lot(("weapon", "shield")))
FEE = Roll("healer", D6)
BREAK_FREE = Roll("break-free", D6)
HYPNOTISE_TARGET = fixed(
    "hypnotise-target", "Whom does it hypnotise?", "target", "The Warrior that it attacks."
)

_FEE = 50
_TO_BREAK_FREE = 7


class _BrokenArm(Condition):
    """A second counter means that it was broken again."""

    def healed(self, ref: Ref, bearer: Fighter, remedy: Remedy) -> None:
        if remedy == "healer":
            gold = ref.roll(FEE, bearer.id) * _FEE * min(self.on(ref, bearer), 2)
            self.clear(ref, bearer)
            ref.say(f"{bearer.id}'s {self.rule.heading.lower()} is set, for {gold} gold.")


@condition
class BrokenWeaponArm(_BrokenArm):
    rule = entry(
        "broken-weapon-arm",
        "He cannot attack or shoot until a healer sets it, for D6 x 50 gold, or double that "
        "if it was broken twice.",
        rolls=(FEE,),
    )

    def forbids(self, ref: Ref, bearer: Fighter, activity: Activity) -> str | None:
        return "has a broken weapon arm" if activity in ("attack", "shoot") else None


@condition
class BrokenShieldArm(_BrokenArm):
    rule = entry(
        "broken-shield-arm",
        "With his weapon arm broken too, he can only move. A healer sets it for the same fee.",
        rolls=(FEE,),
    )

    def forbids(self, ref: Ref, bearer: Fighter, activity: Activity) -> str | None:
        is_helpless = BrokenWeaponArm.on(ref, bearer) and activity not in ("move", "escape")
        return "has both arms broken" if is_helpless else None


@GAME.ability
class Hug(MonsterAbility):
    rule = entry(
        "hug",
        "A melee hit with a die that high does D6 + Strength instead, past Toughness and armour. "
        "A 6 on that D6 breaks a random arm, and if it was already broken does another D6.",
        D6,
        rolls=(ARM,),
        readings=(NATURAL,),
    )
    for_weapons = "melee"
    order = -1

    rating: Rating

    def on_hit(self, ref: Ref, blow: Blow) -> None:
        if shows(ref, blow, self.rating):
            text = f"On a {blow.natural}, {blow.attacker.id} crushes {blow.target.id} in a hug."
            replace_damage(ref, blow, self, d6s(1), text, blow.strength)

    def after_hit(self, ref: Ref, blow: Blow) -> None:
        victim = blow.target
        if blow.replaced_by != self.rule or blow.rolled != 6 or ref[victim.id].removed:
            return
        side = ref.roll(ARM, victim.id)
        arm = BrokenWeaponArm if side == "weapon" else BrokenShieldArm
        arm.add(ref, victim)
        text = f"{victim.id}'s {side} arm breaks"
        if arm.on(ref, victim) > 1 and ref[victim.id].health:
            wound(ref, blow.extra(roll_of(self), d6s(1)), f"{text} again")
        else:
            ref.say(f"{text}.")


@condition
class Hypnotised(OneTurnCondition):
    rule = entry(
        "hypnotise",
        "Before it attacks, the roll keeps its Warrior from trying to escape pinning for a full "
        "turn. He can still fight.",
        D6,
        readings=(HYPNOTISE_TARGET,),
    )

    def forbids(self, ref: Ref, bearer: Fighter, activity: Activity) -> str | None:
        return "is hypnotised" if activity == "escape" else None


@GAME.ability
class Hypnotise(MonsterAbility):
    rule = Hypnotised.rule

    rating: Rating

    def before_attacks(self, ref: Ref, bout: Bout) -> None:
        ref.reading(HYPNOTISE_TARGET)
        if passes(ref, self, bout.target, self.rating):
            Hypnotised.lay(ref, bout.target, not is_ahead_of_warriors(ref, bout.attacker))
            ref.say(f"{bout.attacker.id} hypnotises {bout.target.id}, who cannot now escape.")
        else:
            ref.say(f"{bout.attacker.id} fails to hypnotise {bout.target.id}.")


@condition
class Webbed(Condition):
    rule = entry(
        "web",
        "Its hit does no damage, but webs the Warrior, who can then do nothing. Each further "
        "Attack on him is a bite that cannot miss, for these dice past Toughness and armour. Other "
        "monsters have +2 to hit him. D6 + Strength of 7 frees him as the Warriors' Phase starts.",
        TOTAL,
        "public",
        rolls=(BREAK_FREE,),
    )
    acts_at = Time.WARRIORS_PHASE
    acts_when_down = False
    to_be_hit = 2

    def forbids(self, ref: Ref, bearer: Fighter, activity: Activity) -> str | None:
        return "is webbed"

    def act(self, ref: Ref, bearer: Fighter) -> None:
        needs = at_least(max(_TO_BREAK_FREE - stat(ref, bearer, "S"), 1))
        if is_free := ref.test(BREAK_FREE, bearer.id, needs).passed:
            self.clear(ref, bearer)
        ref.say(f"{bearer.id} {'breaks out of' if is_free else 'is still held in'} the web.")


@GAME.ability
class Web(MonsterAbility):
    rule = Webbed.rule
    for_weapons = "melee"
    order = -2

    dice: NamedDice

    def aiming(self, ref: Ref, blow: Blow) -> None:
        if blow.is_melee and Webbed.on(ref, blow.target):
            blow.cannot_miss = True

    def on_hit(self, ref: Ref, blow: Blow) -> None:
        spider, victim = blow.attacker.id, blow.target.id
        if blow.is_melee and Webbed.on(ref, blow.target):
            bites = f"{spider} bites {victim}, past Toughness and armour."
            replace_damage(ref, blow, self, self.dice, bites)
        elif blow.is_melee:
            replace_damage(ref, blow, self, None, f"{spider} spins its web instead of wounding.")

    def after_hit(self, ref: Ref, blow: Blow) -> None:
        if blow.replaced_by == self.rule and not blow.dice:
            Webbed.add(ref, blow.target)
            ref.say(f"{blow.target.id} is caught in the web.")
