"""The rules of models: those that a card lists, and those that come with a unit type."""

from basecontact.rules.common.wounding import Save
from basecontact.rules.dice import D6, Roll
from basecontact.rules.horus_heresy import units
from basecontact.rules.horus_heresy.abilities.base import ExactModelRule, OnD6
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.moving.hooks import MovingRule
from basecontact.rules.horus_heresy.records import Defence, Protection
from basecontact.rules.rule import Rule


@GAME.ability
class InvulnerableSave(ExactModelRule):
    rule = Rule(
        "invulnerable-save",
        "Invulnerable saves",
        "public",
        "A save that AP does not deny. A Vehicle takes it against glancing and penetrating hits.",
        aliases=("Invulnerable",),
    )
    rating: OnD6

    def defend(self, ref: Ref, protection: Protection) -> None:
        if Defence.INVULNERABLE in protection.wound.defences:
            protection.saves.append(Save(self.rating, "invulnerable save", self.rule))


@GAME.ability
class FeelNoPain(ExactModelRule):
    rule = Rule(
        "feel-no-pain",
        "Feel No Pain",
        "public",
        "Damage mitigation: this roll cancels an unsaved wound, unless it causes Instant Death.",
        rolls=(Roll("feel-no-pain", D6),),
    )
    rating: OnD6

    def defend(self, ref: Ref, protection: Protection) -> None:
        wound = protection.wound
        if Defence.RESILIENCE in wound.defences and not (wound.instant_death or wound.on_hull):
            protection.mitigations.append(_mitigation(self.rule, self.rating))


@GAME.ability
class Shrouded(ExactModelRule):
    rule = Rule(
        "shrouded",
        "Shrouded",
        "public",
        "Damage mitigation, on 6+ unless it says otherwise: it cancels an unsaved wound, or a hit "
        "on a Vehicle. It is no use against what ignores cover, or to a Fearless model.",
        rolls=(Roll("shrouded", D6),),
    )
    rating: OnD6 = 6

    def defend(self, ref: Ref, protection: Protection) -> None:
        is_fearless = units.ignoring(ref, [protection.model], "fear")
        if Defence.CONCEALMENT in protection.wound.defences and not is_fearless:
            protection.mitigations.append(_mitigation(self.rule, self.rating))


@GAME.ability
class EternalWarrior(ExactModelRule):
    rule = Rule(
        "eternal-warrior",
        "Eternal Warrior",
        "public",
        "A wound that would cause Instant Death costs it only what any other would. Primarchs "
        "have it.",
    )
    comes_with = ("Primarch",)
    ignores = ("instant death",)


@GAME.ability
class Fearless(ExactModelRule):
    rule = Rule(
        "fearless",
        "Fearless",
        "public",
        "Its unit passes Pinning tests without rolling. Dreadnoughts, Automata and Primarchs all "
        "have it.",
    )
    comes_with = ("Dreadnought", "Automata", "Primarch")
    ignores = ("fear",)


@GAME.ability
class Stubborn(ExactModelRule):
    rule = Rule("stubborn", "Stubborn", "public", "Its unit ignores Shell Shock's penalty to Ld.")
    ignores = ("Ld penalties",)


@GAME.ability
class Inexorable(ExactModelRule):
    rule = Rule(
        "inexorable",
        "Inexorable",
        "public",
        "A unit whose models all have it ignores Shell Shock's penalty to Ld.",
    )
    ignores = ("Ld penalties",)
    needs_whole_unit = True


@GAME.ability
class Primarch(ExactModelRule):
    rule = Rule(
        "primarch",
        "Primarchs",
        "public",
        "The type Primarch is a Character that ignores penalties to its stats, and fires Snap "
        "Shots at its own BS. Its player, not the defender, allocates the wounds that it causes.",
    )
    comes_with = ("Primarch",)
    ignores = ("stat penalties",)


@GAME.ability
class HeavySubType(MovingRule):
    rule = Rule(
        "heavy-sub-type",
        "The Heavy sub-type",
        "public",
        "A unit whose models are all of a type like Infantry (Heavy) re-rolls failed armour saves "
        "against markers and templates. A unit with any such model cannot run.",
    )
    comes_with = ("Heavy",)
    stops_running = True

    def defend(self, ref: Ref, protection: Protection) -> None:
        shot = protection.wound.shot
        if shot and not shot.delivery.rolls_to_hit and units.all_have(ref, protection.model, self):
            protection.rerolls_armour = self.rule


@GAME.ability
class Skirmish(ExactModelRule):
    rule = Rule(
        "skirmish",
        "The Skirmish sub-type",
        "public",
        'A unit whose models are all of a type like Infantry (Skirmish) is in coherency with 3" '
        "gaps, and its cover saves are one better, to 2+.",
    )
    comes_with = ("Skirmish",)
    coherency = 3.0

    def defend(self, ref: Ref, protection: Protection) -> None:
        if units.all_have(ref, protection.model, self):
            protection.improves_cover = self.rule


@GAME.ability
class CloseOrder(MovingRule):
    rule = Rule(
        "close-order",
        "The Close-order sub-type",
        "public",
        'A unit whose models are all of a type like Infantry (Close-order) is in coherency with 1" '
        "gaps. If none has gone more than half its Move, it fires Heavy weapons as if stationary. "
        "A unit with any such model cannot run.",
    )
    comes_with = ("Close-order",)
    stops_running = True
    coherency = 1.0
    ignores = ("half a move",)


@GAME.ability
class Relentless(ExactModelRule):
    rule = Rule(
        "relentless",
        "Relentless",
        "public",
        "It fires Heavy and Ordnance weapons as if it had not moved, and may charge after firing "
        "those or Rapid Fire weapons. So do Dreadnoughts, Primarchs and Monstrous models.",
    )
    comes_with = ("Dreadnought", "Primarch", "Monstrous")
    ignores = ("moving",)


@GAME.ability
class Monstrous(ExactModelRule):
    rule = Rule(
        "monstrous",
        "The Monstrous sub-type",
        "public",
        "A unit with a model of a type like Infantry (Monstrous) cannot be pinned.",
    )
    comes_with = ("Monstrous",)
    ignores = ("pinned",)


@GAME.ability
class Cavalry(MovingRule):
    rule = Rule(
        "cavalry",
        "Cavalry",
        "public",
        "The type Cavalry cannot be pinned. Difficult terrain does not slow it, and is dangerous "
        "to it instead. It falls back 3D6 inches.",
    )
    falls_back = 3
    is_sure_footed = True
    comes_with = ("Cavalry",)
    ignores = ("pinned",)

    def terrain_kinds(self, so_far: frozenset[str], at_an_end: bool) -> frozenset[str]:
        return so_far - {"difficult"} | {"dangerous"} if "difficult" in so_far else so_far


@GAME.ability
class Antigrav(MovingRule):
    rule = Rule(
        "antigrav",
        "The Antigrav sub-type",
        "public",
        "A model of a type like Cavalry (Antigrav) is not slowed by terrain, and ignores what it "
        "only passes over. It tests for dangerous terrain that it starts or ends in.",
    )
    comes_with = ("Antigrav",)
    is_sure_footed = True
    order = 1  # after Cavalry has made difficult terrain dangerous

    def terrain_kinds(self, so_far: frozenset[str], at_an_end: bool) -> frozenset[str]:
        return so_far - {"difficult"} if at_an_end else frozenset()


@GAME.ability
class Reinforced(ExactModelRule):
    rule = Rule(
        "reinforced",
        "The Reinforced sub-type",
        "public",
        "A Vehicle (Reinforced) fires as usual when shaken or stunned. Stunned, it cannot move.",
    )
    comes_with = ("Reinforced",)
    ignores = ("shaken", "stunned")


def _mitigation(rule: Rule, needs: int) -> Save:
    return Save(needs, rule.heading, rule, rule.rolls[0].of(D6))
