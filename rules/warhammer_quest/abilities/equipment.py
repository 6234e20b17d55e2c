"""Magic armour, items and weapons, and the tables that they are rolled on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field

from basecontact.rules import verbs, words
from basecontact.rules.common.amounts import Amount
from basecontact.rules.common.hooks import each
from basecontact.rules.dice import D6, Die, Needs
from basecontact.rules.rule import Rule
from basecontact.rules.warhammer_quest.abilities.arms import Rolled, distinct
from basecontact.rules.warhammer_quest.abilities.defence import saves
from basecontact.rules.warhammer_quest.abilities.lasting_harm import FatalAura
from basecontact.rules.warhammer_quest.abilities.psychology import deepen
from basecontact.rules.warhammer_quest.board.roster import (
    ANIMATED,
    draw,
    is_alive,
    is_slain,
    warriors,
)
from basecontact.rules.warhammer_quest.board.squares import point_at
from basecontact.rules.warhammer_quest.board.traits import modifier, passes, roll_of, traits
from basecontact.rules.warhammer_quest.cards import Fighter, Ref
from basecontact.rules.warhammer_quest.combat.blows import land
from basecontact.rules.warhammer_quest.combat.damage import remove, suffer
from basecontact.rules.warhammer_quest.game import GAME, entry
from basecontact.rules.warhammer_quest.hooks import MonsterAbility
from basecontact.rules.warhammer_quest.records import (
    DAMAGE,
    PAST_ARMOUR,
    Activity,
    Blow,
    Bout,
    FearTest,
    StatName,
    Time,
)
from basecontact.rules.warhammer_quest.values import d6s


def gear(id_: str, summary: str, die: Die[int] | None = None) -> Rule:
    return entry(id_, summary, die, "public")


class Gear(MonsterAbility):
    deadly_if: ClassVar[tuple[str, ...]] = ()
    """What kills a Warrior who does it: `take`, `use`."""


class Table(Rolled):
    results: ClassVar[tuple[type[Gear], ...]]

    count: Annotated[int, Field(ge=1, le=6)] = 1

    def roll(self, ref: Ref, bearer: Fighter) -> list[str]:
        die = roll_of(self)
        rolls = distinct(ref, self.count, die, lambda: str(ref.roll(die, bearer.id)))
        names = words.listing(each.rule.heading for each in self._look_up(bearer, rolls))
        ref.say(f"The {self.rule.heading} roll gives {bearer.type} {names}.")
        return rolls

    def brings(self, ref: Ref, bearer: Fighter) -> list[MonsterAbility]:
        return self._look_up(bearer, self.rolled(ref, bearer))

    def _look_up(self, bearer: Fighter, rolls: Sequence[str]) -> list[MonsterAbility]:
        table = bearer.tables.get(self.rule.id) or [result() for result in self.results]
        return [table[int(roll) - 1] for roll in rolls]


def table(id_: str, results: Sequence[type[Gear]], *aliases: str) -> Rule:
    listed = ", ".join(f"{roll} {each.rule.heading}" for roll, each in enumerate(results, 1))
    summary = f"One D6 for the group, with duplicates rolled again: {listed}."
    return entry(id_, f"{summary} The model's `tables` can replace these.", D6, aliases=aliases)


class _Armour(Gear):
    deadly_if = ("take", "use")


@GAME.ability
class ChaosArmour(_Armour):
    rule = gear("chaos-armour", "A 4+ undoes any hit, and it resists spells on 5+.", D6)

    def avoids(self, ref: Ref, blow: Blow) -> bool:
        return saves(self, ref, blow, 4)

    def resistance(self, ref: Ref, so_far: int | None) -> int | None:
        return min(so_far or 5, 5)


@GAME.ability
class CursedIron(_Armour):
    rule = gear(
        "armour-of-cursed-iron",
        "Adds the Strength of each blow to its Toughness, unless the blow ignores armour.",
    )

    def softens(self, ref: Ref, blow: Blow) -> None:
        if "armour" not in blow.ignores:
            blow.toughness.append(modifier(self, blow.strength or 0))


@GAME.ability
class Doom(_Armour):
    rule = gear("armour-of-doom", "Its attackers have -1 to hit, and 1 Attack fewer.")
    to_be_hit = -1

    def attacks_against(self, ref: Ref, bout: Bout, count: int) -> int:
        if count == 1:
            ref.assume("The Armour of Doom can leave a Warrior with no Attacks at all.")
        return count - 1


@GAME.ability
class Destruction(_Armour):
    rule = gear(
        "arcane-armour-of-destruction",
        "When it would lose Wounds, a 1 on a D6 gives them to the attacker instead, less his own "
        "Toughness and armour.",
        D6,
    )

    def deflects(self, ref: Ref, blow: Blow, working: str) -> bool:
        if not blow.attacker.is_warrior:
            return False
        if not ref.test(roll_of(self), blow.target.id, Needs("1", lambda die: die == 1)).passed:
            return False
        ref.say(f"{working}, which the armour throws back.")
        lead, back = f"It comes back at {blow.attacker.id}", Amount(plus=blow.wounds)
        suffer(ref, blow.target, blow.attacker, DAMAGE, back, lead, frozenset())
        return True


@GAME.ability
class Venom(_Armour, FatalAura):
    rule = gear(
        "venom-armour",
        "At the end of the turn, each Warrior beside it takes D6 Fatal Damage on a 1 to 3, past "
        "Toughness and armour.",
        D6,
    )

    def harm(self, ref: Ref, bearer: Fighter, warrior: Fighter, lead: str) -> None:
        if passes(ref, self, warrior, 4):
            ref.say(f"{lead}, and escapes the venom.")
        else:
            suffer(ref, bearer, warrior, DAMAGE, d6s(1), lead)


@GAME.ability
class Carnage(_Armour):
    rule = gear(
        "armour-of-carnage",
        "+2 Toughness, unless the blow ignores armour, and +1 Attack. Once the wearer is dead it "
        "rolls at the start of each turn: on 1 or 2 it is removed, and otherwise it fights on "
        "with 1 Attack and the wearer's weapons, but no other ability, and cannot be hurt.",
        D6,
    )
    acts_at = Time.TURN_START
    acts_when_down = True
    on_death = "stays"
    order = 5

    def softens(self, ref: Ref, blow: Blow) -> None:
        if "armour" not in blow.ignores:
            blow.toughness.append(modifier(self, 2))

    def forbids(self, ref: Ref, bearer: Fighter, activity: Activity) -> str | None:
        return "is an empty armour" if activity == "cast" and is_slain(ref, bearer) else None

    def attacks(self, ref: Ref, bout: Bout, count: int) -> int:
        return count + 1 if ref[bout.attacker.id].health else 1

    def act(self, ref: Ref, bearer: Fighter) -> None:
        if ref[bearer.id].health:
            return
        if passes(ref, self, bearer, 3):
            ref.assume("An empty armour has its wearer's stats and weapons, and nothing more.")
            verbs.set_status(ref, bearer.id, ANIMATED)
            ref.say(f"{bearer.id}'s empty armour fights on.")
        else:
            remove(ref, [bearer], f"{bearer.id}'s empty armour falls apart.")


@GAME.ability
class MagicArmour(Table):
    results = (ChaosArmour, CursedIron, Doom, Destruction, Venom, Carnage)
    rule = table("magic-armour", results)


@GAME.ability
class RingOfResistance(Gear):
    rule = gear("ring-of-resistance", "It resists spells on 6+, or on one less than it did.")
    order = 1

    def resistance(self, ref: Ref, so_far: int | None) -> int | None:
        return 6 if so_far is None else max(so_far - 1, 1)


@GAME.ability
class CloakOfShadows(Gear):
    rule = gear("cloak-of-shadows", "Attacks on it are at -1 to hit.")
    to_be_hit = -1


@GAME.ability
class WarpstoneTalisman(Gear):
    rule = gear(
        "warpstone-talisman",
        "A Warrior who rolls a natural 1 to hit it takes the blow himself, less his own Toughness "
        "and armour.",
    )

    def on_fumble(self, ref: Ref, blow: Blow) -> None:
        warrior = blow.attacker
        if is_alive(ref, warrior.id):
            ref.say(f"The talisman turns {warrior.id}'s blow on himself.")
            land(ref, replace(blow, target=warrior, natural=None))


@GAME.ability
class DoomfireRing(Gear):
    rule = gear(
        "doomfire-ring",
        "Each turn it hits a drawn Warrior on 4+, for 2D6 plus twice its level, less Toughness.",
        D6,
    )
    acts_at = Time.OWN_TURN

    def act(self, ref: Ref, bearer: Fighter) -> None:
        if not warriors(ref):
            return
        target = draw(ref, warriors(ref), bearer)
        point_at(ref, bearer, target)
        blow = Blow(bearer, target, "other", d6s(2), ignores=PAST_ARMOUR)
        each(ref, traits(ref, target), lambda t: t.aimed_at(ref, blow))
        hits = blow.cannot_miss or passes(ref, self, target, 4)
        ref.say(f"{bearer.id}'s ring {'hits' if hits else 'misses'} {target.id}.")
        if hits:
            blow.added.append(modifier(self, 2 * ref.stats(bearer).level))
            land(ref, blow)


@GAME.ability
class MaskOfKadon(Gear):
    rule = gear("mask-of-kadon", "Causes Fear of its level + 3, or turns its Fear into Terror.")
    order = 1

    def frightens(self, ref: Ref, bearer: Fighter, warrior: Fighter, tests: list[FearTest]) -> None:
        deepen(tests, ref.stats(bearer).level + 3)


@GAME.ability
class CollarOfVengeance(Gear, FatalAura):
    rule = gear(
        "collar-of-vengeance",
        "At the end of the turn, each Warrior beside it takes D6 Fatal Damage, past Toughness and "
        "armour.",
        D6,
    )


@GAME.ability
class MagicItem(Table):
    results = (
        RingOfResistance, CloakOfShadows, WarpstoneTalisman, DoomfireRing, MaskOfKadon,
        CollarOfVengeance,
    )  # fmt: skip
    rule = table("magic-item", results, "magic-items")


_MAGIC_ARMOUR_PIERCED = 3


class _Blade(Gear):
    deadly_if = ("use",)
    for_weapons = "melee"
    on_death = "lasts"

    def aiming(self, ref: Ref, blow: Blow) -> None:
        blow.is_enchanted |= blow.is_melee

    def on_damage(self, ref: Ref, blow: Blow) -> None:
        if blow.is_melee and not blow.replaced_by:
            self.cut(ref, blow)

    def cut(self, ref: Ref, blow: Blow) -> None:
        """What it does to the damage of an ordinary melee hit."""


@GAME.ability
class CuttingEdge(_Blade):
    rule = gear("cutting-edge-sword", "Adds its level to melee damage.")

    def cut(self, ref: Ref, blow: Blow) -> None:
        blow.added.append(modifier(self, ref.stats(blow.attacker).level))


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

    def aiming(self, ref: Ref, blow: Blow) -> None:
        super().aiming(ref, blow)
        if blow.is_melee:
            blow.reroll = self.rule

    def cut(self, ref: Ref, blow: Blow) -> None:
        blow.added.append(modifier(self, ref.roll(roll_of(self), blow.target.id)))


@GAME.ability
class Insanity(_Blade):
    rule = gear(
        "sword-of-insanity",
        "Causes Fear of twice each Warrior's Battle-level, or turns its Fear into Terror.",
    )
    order = 1

    def frightens(self, ref: Ref, bearer: Fighter, warrior: Fighter, tests: list[FearTest]) -> None:
        deepen(tests, 2 * ref.stats(warrior).level)


@GAME.ability
class Damned(_Blade):
    rule = gear("blade-of-the-damned", "Its damage dice count double, before Strength is added.")

    def cut(self, ref: Ref, blow: Blow) -> None:
        blow.added.append(modifier(self, blow.rolled))


@GAME.ability
class MagicWeapon(Table):
    results = (CuttingEdge, Distortion, Pain, Blackblade, Insanity, Damned)
    rule = table("magic-weapon", results, "magic-weapons")
