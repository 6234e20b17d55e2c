"""Damage that comes at the very end of the turn."""

from basecontact.rules.dice import TOTAL
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.damage import lose, suffer
from basecontact.rules.warhammer_quest.entries import entry
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.kinds import Condition, Trait, condition
from basecontact.rules.warhammer_quest.roster import warriors
from basecontact.rules.warhammer_quest.squares import adjacent, point_at
from basecontact.rules.warhammer_quest.underway import Blow, Time
from basecontact.rules.warhammer_quest.values import NamedDice, d6s


@condition
class Doomed(Condition):
    """One counter for each Wound to come."""

    rule = entry(
        "fatal-damage",
        "The Wounds from its attacks are taken at the very end of the turn, after all healing, so "
        "a Warrior whom they bring to 0 is dead.",
    )
    acts_at = Time.FATAL

    def act(self, ref: Ref, bearer: Fighter) -> None:
        wounds = self.on(ref, bearer)
        with ref.applying(self.rule):
            self.clear(ref, bearer)
            if ref[bearer.id].health:
                lose(ref, bearer, wounds, "From Fatal Damage, ")


@GAME.ability
class FatalDamage(Trait):
    rule = Doomed.rule
    for_weapons = "any"

    def delays(self, ref: Ref, blow: Blow, working: str) -> bool:
        if blow.is_attack:
            Doomed.add(ref, blow.target, blow.wounds)
            self.say(ref, f"{working}, which {blow.target.id} will take as the turn ends.")
        return blow.is_attack


class Baleful(Trait):
    """Does Fatal Damage to the Warriors beside it."""

    acts_at = Time.FATAL

    def act(self, ref: Ref, bearer: Fighter) -> None:
        with ref.applying(self.rule):
            for warrior in warriors(ref):
                if adjacent(ref, bearer, warrior):
                    point_at(ref, bearer, warrior)
                    self.harm(
                        ref, bearer, warrior, f"{warrior.id} ends the turn beside {bearer.id}"
                    )

    def harm(self, ref: Ref, bearer: Fighter, warrior: Fighter, lead: str) -> None:
        suffer(ref, bearer, warrior, self.die(), d6s(1), lead)


@GAME.ability
class TombRot(Baleful):
    rule = entry(
        "tomb-rot",
        "At the end of the turn, each Warrior beside it takes these dice as Fatal Damage, past "
        "Toughness and armour.",
        TOTAL,
        "public",
    )

    dice: NamedDice

    def harm(self, ref: Ref, bearer: Fighter, warrior: Fighter, lead: str) -> None:
        suffer(ref, bearer, warrior, self.die(), self.dice, lead)
