"""Magic armour."""

from basecontact.rules import verbs
from basecontact.rules.dice import D6, Needs
from basecontact.rules.warhammer_quest.abilities.defence import saves
from basecontact.rules.warhammer_quest.abilities.equipment.tables import Gear, Table, gear, table
from basecontact.rules.warhammer_quest.abilities.fatal_damage import Baleful
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.damage import remove, suffer
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.roster import ANIMATED, is_slain
from basecontact.rules.warhammer_quest.underway import DAMAGE, Blow, Bout, Deed, Time
from basecontact.rules.warhammer_quest.values import Amount, d6s


class _Armour(Gear):
    deadly_if = ("take", "use")


@GAME.ability
class ChaosArmour(_Armour):
    rule = gear("chaos-armour", "A 4+ undoes any hit, and it resists spells on 5+.", D6)

    def avoids(self, ref: Ref, blow: Blow) -> bool:
        return saves(self, ref, blow, 4)

    @property
    def resists_on(self) -> int:
        return 5


@GAME.ability
class CursedIron(_Armour):
    rule = gear(
        "armour-of-cursed-iron",
        "Adds the Strength of each blow to its Toughness, unless the blow ignores armour.",
    )

    def softens(self, ref: Ref, blow: Blow) -> None:
        if "armour" not in blow.ignores:
            blow.toughness.append(self.modifier(blow.strength or 0))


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
        with ref.applying(self.rule):
            if not ref.test(self.die(), blow.target.id, Needs("1", lambda die: die == 1)).passed:
                return False
            ref.say(f"{working}, which the armour throws back.")
            lead, back = f"It comes back at {blow.attacker.id}", Amount(plus=blow.wounds)
            suffer(ref, blow.target, blow.attacker, DAMAGE, back, lead, frozenset())
        return True


@GAME.ability
class Venom(_Armour, Baleful):
    rule = gear(
        "venom-armour",
        "At the end of the turn, each Warrior beside it takes D6 Fatal Damage on a 1 to 3, past "
        "Toughness and armour.",
        D6,
    )

    def harm(self, ref: Ref, bearer: Fighter, warrior: Fighter, lead: str) -> None:
        if self.passes(ref, warrior, 4):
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
    acts_when_down = stays_when_slain = outlasts_death = True
    order = 5

    def softens(self, ref: Ref, blow: Blow) -> None:
        if "armour" not in blow.ignores:
            blow.toughness.append(self.modifier(2))

    def forbids(self, ref: Ref, bearer: Fighter, deed: Deed) -> str | None:
        return "is an empty armour" if deed == "cast" and is_slain(ref, bearer) else None

    def attacks(self, ref: Ref, bout: Bout, count: int) -> int:
        return count + 1 if ref[bout.attacker.id].health else 1

    def act(self, ref: Ref, bearer: Fighter) -> None:
        if ref[bearer.id].health:
            return
        with ref.applying(self.rule):
            if self.passes(ref, bearer, 3):
                ref.assume("An empty armour has its wearer's stats and weapons, and nothing more.")
                verbs.set_status(ref, bearer.id, ANIMATED)
                ref.say(f"{bearer.id}'s empty armour fights on.")
            else:
                remove(ref, [bearer], f"{bearer.id}'s empty armour falls apart.")


@GAME.ability
class MagicArmour(Table):
    results = (ChaosArmour, CursedIron, Doom, Destruction, Venom, Carnage)
    rule = table("magic-armour", results)
