"""Abilities that hold a Warrior fast, or break his arms."""

from basecontact.rules.dice import D6, TOTAL, Lot, Roll, at_least
from basecontact.rules.warhammer_quest.abilities.offence import NATURAL, shows
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.damage import wound
from basecontact.rules.warhammer_quest.entries import entry, fixed
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.kinds import Condition, Passing, Trait, condition
from basecontact.rules.warhammer_quest.roster import is_ahead_of_warriors
from basecontact.rules.warhammer_quest.traits import stat
from basecontact.rules.warhammer_quest.underway import Blow, Bout, Deed, Instead, Remedy, Time
from basecontact.rules.warhammer_quest.values import NamedDice, Rating, d6s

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
            self.say(ref, f"{bearer.id}'s {self.rule.heading.lower()} is set, for {gold} gold.")


@condition
class BrokenWeaponArm(_BrokenArm):
    rule = GAME.rule(
        entry(
            "broken-weapon-arm",
            "He cannot attack or shoot until a healer sets it, for D6 x 50 gold, or double that "
            "if it was broken twice.",
            rolls=(FEE,),
        )
    )

    def forbids(self, ref: Ref, bearer: Fighter, deed: Deed) -> str | None:
        return "has a broken weapon arm" if deed in ("attack", "shoot") else None


@condition
class BrokenShieldArm(_BrokenArm):
    rule = GAME.rule(
        entry(
            "broken-shield-arm",
            "With his weapon arm broken too, he can only move. A healer sets it for the same fee.",
            rolls=(FEE,),
        )
    )

    def forbids(self, ref: Ref, bearer: Fighter, deed: Deed) -> str | None:
        is_helpless = BrokenWeaponArm.on(ref, bearer) and deed not in ("move", "escape")
        return "has both arms broken" if is_helpless else None


@GAME.ability
class Hug(Trait):
    rule = entry(
        "hug",
        "A melee hit with a die that high does D6 + Strength instead, past Toughness and armour. "
        "A 6 on that D6 breaks a random arm, and if it was already broken does another D6.",
        D6,
        rolls=(ARM,),
        readings=(NATURAL,),
    )
    for_weapons = "melee"

    rating: Rating

    def instead(self, ref: Ref, blow: Blow) -> Instead | None:
        told = f"On a {blow.natural}, {blow.attacker.id} crushes {blow.target.id} in a hug."
        return Instead(d6s(1), told, blow.strength) if shows(ref, blow, self.rating) else None

    def after_hit(self, ref: Ref, blow: Blow) -> None:
        victim = blow.target
        if blow.roll != self.die() or blow.rolled != 6 or ref[victim.id].removed:
            return
        with ref.applying(self.rule):
            side = ref.roll(ARM, victim.id)
            arm = BrokenWeaponArm if side == "weapon" else BrokenShieldArm
            arm.add(ref, victim)
            told = f"{victim.id}'s {side} arm breaks"
            if arm.on(ref, victim) > 1 and ref[victim.id].health:
                wound(ref, blow.extra(self.die(), d6s(1)), f"{told} again")
            else:
                ref.say(f"{told}.")


@condition
class Hypnotised(Passing):
    rule = entry(
        "hypnotise",
        "Before it attacks, the roll keeps its Warrior from trying to escape pinning for a full "
        "turn. He can still fight.",
        D6,
        readings=(HYPNOTISE_TARGET,),
    )

    def forbids(self, ref: Ref, bearer: Fighter, deed: Deed) -> str | None:
        return "is hypnotised" if deed == "escape" else None


@GAME.ability
class Hypnotise(Trait):
    rule = Hypnotised.rule

    rating: Rating

    def before_attacks(self, ref: Ref, bout: Bout) -> None:
        ref.reading(HYPNOTISE_TARGET)
        if self.passes(ref, bout.target, self.rating):
            Hypnotised.lay(ref, bout.target, not is_ahead_of_warriors(ref, bout.attacker))
            self.say(ref, f"{bout.attacker.id} hypnotises {bout.target.id}, who cannot now escape.")
        else:
            self.say(ref, f"{bout.attacker.id} fails to hypnotise {bout.target.id}.")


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

    def forbids(self, ref: Ref, bearer: Fighter, deed: Deed) -> str | None:
        return "is webbed"

    def act(self, ref: Ref, bearer: Fighter) -> None:
        needs = at_least(max(_TO_BREAK_FREE - stat(ref, bearer, "S"), 1))
        with ref.applying(self.rule):
            if is_free := ref.test(BREAK_FREE, bearer.id, needs).passed:
                self.clear(ref, bearer)
            ref.say(f"{bearer.id} {'breaks out of' if is_free else 'is still held in'} the web.")


@GAME.ability
class Web(Trait):
    rule = Webbed.rule
    for_weapons = "melee"
    order = -2

    dice: NamedDice

    def aiming(self, ref: Ref, blow: Blow) -> None:
        if blow.is_melee and Webbed.on(ref, blow.target):
            blow.cannot_miss = True

    def instead(self, ref: Ref, blow: Blow) -> Instead | None:
        spider, victim = blow.attacker.id, blow.target.id
        if not blow.is_melee:
            return None
        if Webbed.on(ref, blow.target):
            return Instead(self.dice, f"{spider} bites {victim}, past Toughness and armour.")
        return Instead(None, f"{spider} spins its web instead of wounding.")

    def after_hit(self, ref: Ref, blow: Blow) -> None:
        if blow.roll == self.die() and not blow.dice:
            Webbed.add(ref, blow.target)
            self.say(ref, f"{blow.target.id} is caught in the web.")
