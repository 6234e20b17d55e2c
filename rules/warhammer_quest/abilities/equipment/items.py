"""Magic items."""

from dataclasses import replace

from basecontact.rules.dice import D6
from basecontact.rules.warhammer_quest.abilities.equipment.tables import Gear, Table, gear, table
from basecontact.rules.warhammer_quest.abilities.fatal_damage import Baleful
from basecontact.rules.warhammer_quest.abilities.psychology import deepen
from basecontact.rules.warhammer_quest.blows import land
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.dread import Dread
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.roster import draw, is_alive, warriors
from basecontact.rules.warhammer_quest.squares import point_at
from basecontact.rules.warhammer_quest.traits import traits
from basecontact.rules.warhammer_quest.underway import PAST_ARMOUR, Blow, Time
from basecontact.rules.warhammer_quest.values import d6s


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
            with ref.applying(self.rule):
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
        with ref.applying(self.rule):
            target = draw(ref, warriors(ref), bearer)
            point_at(ref, bearer, target)
            blow = Blow(bearer, target, "other", d6s(2), ignores=PAST_ARMOUR)
            for trait in traits(ref, target):
                trait.aimed_at(ref, blow)
            hits = blow.cannot_miss or self.passes(ref, target, 4)
            ref.say(f"{bearer.id}'s ring {'hits' if hits else 'misses'} {target.id}.")
            if hits:
                blow.added.append(self.modifier(2 * ref.stats(bearer).level))
                land(ref, blow)


@GAME.ability
class MaskOfKadon(Gear):
    rule = gear("mask-of-kadon", "Causes Fear of its level + 3, or turns its Fear into Terror.")
    order = 1

    def frightens(self, ref: Ref, bearer: Fighter, warrior: Fighter, by: list[Dread]) -> None:
        deepen(by, ref.stats(bearer).level + 3)


@GAME.ability
class CollarOfVengeance(Gear, Baleful):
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
