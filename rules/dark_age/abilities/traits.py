"""Abilities of models. Each counter lists those that it spares."""

from basecontact import sim
from basecontact.rules import calls, words
from basecontact.rules.common.modifiers import Modifier
from basecontact.rules.dark_age.basics import counters
from basecontact.rules.dark_age.blows import Blow, Condition
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Affliction, Ref, Trait
from basecontact.rules.fields.abilities import OnOdds
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Rule

_FEAR_REACH = 8.0


class _Passive(Trait):
    on_odds = OnOdds.NOTHING


@GAME.ability
class NonLiving(_Passive):
    rule = Rule(
        "non-living",
        "Non-Living",
        "sheet",
        "Immune to Bleed, Blood Pathogens, Fear Toxin, Frantic Toxin, Ingest, Paralyzing Poison "
        "and toxic clouds.",
        aliases=("Non-Living Unit", "Non-Living Units"),
    )


@GAME.ability
class ToughAsNails(_Passive):
    rule = Rule("tough-as-nails", "Tough as Nails", "sheet", "Immune to Bleed.")


@GAME.ability
class BloodCult(_Passive):
    rule = Rule("blood-cult", "Blood Cult", "sheet", "Immune to Blood Pathogens.")


@GAME.ability
class ToxicCult(_Passive):
    rule = Rule("toxic-cult", "Toxic Cult", "sheet", "A toxic cloud does not poison it.")


@GAME.ability
class EnviroFilters(_Passive):
    rule = Rule("enviro-filters", "Enviro Filters", "sheet", "A toxic cloud does not poison it.")


@GAME.ability
class ImmunityToPoison(_Passive):
    rule = Rule(
        "immunity-to-poison",
        "Immunity to Poison",
        "sheet",
        "Immune to Paralyzing Poison and, we assume, to Poison from any source.",
    )


@GAME.ability
class AcidBlood(_Passive):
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
class Fortitude(_Passive):
    rule = Rule(
        "fortitude",
        "Fortitude",
        "public",
        "At 0 HP it gets a Dying counter and acts on, until its next activation ends or its "
        "damage reaches twice its HP.",
    )
    fights_on = True


@GAME.ability
class ShardWalk(_Passive):
    rule = Rule(
        "shard-walk",
        "Shard Walk",
        "public",
        "Never sets off a shard field, though one can hurt it.",
    )


@GAME.ability
class Fear(Trait, Affliction):
    rule = Rule(
        "fear",
        "Fear",
        "public",
        'An enemy of lower PS that activates within 8" of this model gets a counter: -2 to every '
        "target number but a save's. It is judged afresh at each activation.",
        aliases=("Cause Fear",),
        questions=(calls.IN_RANGE,),
    )
    on_odds = OnOdds.NOTHING

    @classmethod
    def affect(cls, ref: Ref, model: str, condition: Condition) -> None:
        condition.penalties.append(Modifier("fear", -2, "fear"))


def check_fear(ref: Ref, model: str) -> None:
    """Give or drop the Fear counter of a model that activates."""
    near = ref.table.within(ref.table[model].outline, _FEAR_REACH + sim.NEAR_MISS, sim.is_base)
    causes = [(base.id, apart) for base, apart in near if _frightens(ref, base.id, model)]
    if not causes and not counters.count(ref, model, Fear):
        return
    with ref.applying(Fear.rule):
        ref.assume("Fear lasts until the model activates with nothing to fear.")
        for cause, apart in causes:
            away, spare = words.inches(max(apart.gap, 0)), _FEAR_REACH - apart.gap
            caption = f'{cause} is {away} from {model}, and its Fear reaches 8".'
            found = Finding(spare >= -sim.TOLERANCE, abs(spare), caption, apart.line, away, True)
            if ref.call(calls.IN_RANGE, cause, found):
                counters.give(ref, model, Fear)
                ref.say(f"{model} is afraid of {cause}, whose PS is higher.")
                return
        if counters.count(ref, model, Fear):
            counters.drop(ref, model, Fear)
            ref.say(f"{model} has nothing near it to fear, and loses its counter.")


def _frightens(ref: Ref, other: str, model: str) -> bool:
    card = ref.card(other)
    if ref[other].is_friend_of(ref[model]) or not any(isinstance(t, Fear) for t in card.abilities):
        return False
    return ref.stats(card).PS > ref.stats(ref.card(model)).PS
