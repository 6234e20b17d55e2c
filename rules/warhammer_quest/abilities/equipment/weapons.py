"""Magic weapons."""

from basecontact.rules import verbs
from basecontact.rules.dice import D6
from basecontact.rules.warhammer_quest.abilities.equipment.tables import Gear, Table, gear, table
from basecontact.rules.warhammer_quest.abilities.psychology import deepen
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.dread import Dread
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.underway import DAMAGE, Blow, StatName

_MAGIC_ARMOUR_PIERCED = 3


class _Blade(Gear):
    deadly_if = ("use",)
    for_weapons = "melee"
    outlasts_death = True

    def aiming(self, ref: Ref, blow: Blow) -> None:
        blow.is_enchanted |= blow.is_melee

    def on_damage(self, ref: Ref, blow: Blow) -> None:
        if blow.is_melee and blow.roll == DAMAGE:
            self.cut(ref, blow)

    def cut(self, ref: Ref, blow: Blow) -> None:
        """What it does to the damage of an ordinary melee hit."""


@GAME.ability
class CuttingEdge(_Blade):
    rule = gear("cutting-edge-sword", "Adds its level to melee damage.")

    def cut(self, ref: Ref, blow: Blow) -> None:
        blow.added.append(self.modifier(ref.stats(blow.attacker).level))


@GAME.ability
class Distortion(_Blade):
    rule = gear("sword-of-distortion", "Attacks on it are at -1 to hit, and it has +1 Toughness.")
    to_be_hit = -1

    def bonus(self, ref: Ref, bearer: Fighter, stat: StatName) -> int:
        return int(stat == "T")


@GAME.ability
class Pain(_Blade):
    rule = gear("sword-of-pain", "Ignores ordinary armour, and 3 points of `magic-armour`.")

    def cut(self, ref: Ref, blow: Blow) -> None:
        blow.armour, blow.magic_armour = 0, max(blow.magic_armour - _MAGIC_ARMOUR_PIERCED, 0)


@GAME.ability
class Blackblade(_Blade):
    rule = gear(
        "cursed-blackblade", "Its first miss each turn is rolled again, and it adds D6 damage.", D6
    )

    def rerolls(self, ref: Ref, blow: Blow) -> bool:
        if not blow.is_melee or verbs.spent(ref, blow.attacker.id, self.rule.id):
            return False
        verbs.spend(ref, blow.attacker.id, self.rule.id)
        self.say(ref, f"{blow.attacker.id} rolls its first miss of the turn again.")
        return True

    def cut(self, ref: Ref, blow: Blow) -> None:
        blow.added.append(self.modifier(ref.roll(self.die(), blow.target.id)))


@GAME.ability
class Insanity(_Blade):
    rule = gear(
        "sword-of-insanity",
        "Causes Fear of twice each Warrior's Battle-level, or turns its Fear into Terror.",
    )
    order = 1

    def frightens(self, ref: Ref, bearer: Fighter, warrior: Fighter, by: list[Dread]) -> None:
        deepen(by, 2 * ref.stats(warrior).level)


@GAME.ability
class Damned(_Blade):
    rule = gear("blade-of-the-damned", "Its damage dice count double, before Strength is added.")

    def cut(self, ref: Ref, blow: Blow) -> None:
        blow.added.append(self.modifier(blow.rolled))


@GAME.ability
class MagicWeapon(Table):
    results = (CuttingEdge, Distortion, Pain, Blackblade, Insanity, Damned)
    rule = table("magic-weapon", results, "magic-weapons")
