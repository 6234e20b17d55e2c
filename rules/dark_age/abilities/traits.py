"""Abilities of models. Each counter lists those that it spares."""

from basecontact.rules.dark_age.blows import Blow
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Ref, Trait
from basecontact.rules.rule import Rule


@GAME.ability
class NonLiving(Trait):
    rule = Rule(
        "non-living",
        "Non-Living",
        "sheet",
        "Immune to Bleed, Blood Pathogens, Fear Toxin, Frantic Toxin, Ingest, Paralyzing Poison "
        "and toxic clouds.",
    )


@GAME.ability
class ToughAsNails(Trait):
    rule = Rule("tough-as-nails", "Tough as Nails", "sheet", "Immune to Bleed.")


@GAME.ability
class BloodCult(Trait):
    rule = Rule("blood-cult", "Blood Cult", "sheet", "Immune to Blood Pathogens.")


@GAME.ability
class ToxicCult(Trait):
    rule = Rule("toxic-cult", "Toxic Cult", "sheet", "A toxic cloud does not poison it.")


@GAME.ability
class EnviroFilters(Trait):
    rule = Rule("enviro-filters", "Enviro Filters", "sheet", "A toxic cloud does not poison it.")


@GAME.ability
class ImmunityToPoison(Trait):
    rule = Rule(
        "immunity-to-poison",
        "Immunity to Poison",
        "sheet",
        "Immune to Paralyzing Poison and, we assume, to Poison from any source.",
    )


@GAME.ability
class AcidBlood(Trait):
    rule = Rule(
        "acid-blood",
        "Acid Blood",
        "public",
        "Immune to Acid. What its blood does to an attacker is not known to us, so a ruling names "
        "that and does not apply it.",
    )

    def wounded(self, ref: Ref, blow: Blow) -> None:
        if blow.way == "close":
            ref.warn(f"What {blow.target.id}'s Acid Blood does to its attacker is not applied.")


@GAME.ability
class Fortitude(Trait):
    rule = Rule(
        "fortitude",
        "Fortitude",
        "public",
        "At 0 HP it gets a Dying counter and acts on, until its next activation ends or its "
        "damage reaches twice its HP.",
    )
    fights_on = True


@GAME.ability
class ShardWalk(Trait):
    rule = Rule(
        "shard-walk",
        "Shard Walk",
        "public",
        "Never sets off a shard field, though one can hurt it.",
    )
