"""Graviton Pulse and Haywire, which share out the hits of a graviton weapon and roll for them."""

from collections.abc import Sequence
from dataclasses import replace

from basecontact.rules import verbs, words
from basecontact.rules.dice import D6, Needs, Roll, at_least
from basecontact.rules.horus_heresy import turns, units
from basecontact.rules.horus_heresy.abilities.base import ExactWeaponRule
from basecontact.rules.horus_heresy.damage.to_wound import suffers, toughness_of
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ending, LastingRule, OwnRoll, Ref
from basecontact.rules.horus_heresy.records import Attack, Defence, Strike, Wound
from basecontact.rules.rule import Reading, Rule
from basecontact.rules.verdict import Clause, Plural

PULSE = Roll("graviton-pulse", D6)

UNDER = Reading(
    "graviton-under",
    "What roll is safe from a Graviton Pulse?",
    {"below": "Less than the model's S.", "or-equal": "The model's S or less."},
)
TESTER = Reading(
    "graviton-tester",
    "Whose Strength is tested against a Graviton Pulse?",
    {
        "covered": "That of each model hit, and the wounds go to the unit's pool.",
        "majority": "The unit's majority S, and the wounds go to its pool.",
        "stays": "That of each model hit, and the wound stays on that model.",
    },
)
INSTANT_DEATH = Reading(
    "graviton-instant-death", "Can a Graviton Pulse kill outright by Strength?", {"never": "No."}
)
FIELD_COUNT = Reading(
    "graviton-field-count",
    "Which markers leave a graviton field?",
    {"every": "Each that stays on the table, whether or not it hits anybody."},
)
FIELD_EXPIRY = Reading(
    "graviton-field-expiry",
    "When does a graviton field go?",
    {"next": "As the Game Turn after this one ends."},
)
FIELD_STANDING = Reading(
    "graviton-field-standing",
    "When does a model in a new graviton field test?",
    {"on-moving": "Only when it moves."},
)

_ALWAYS_FAILS = 6
HAYWIRE = Roll("haywire", D6)

MIXED_UNIT = Reading(
    "haywire-mixed-unit",
    "What does a hit on a living model roll, in a unit with a machine?",
    {"by-model": "Graviton Pulse if the weapon has it.", "all": "Haywire."},
)
SIX_OTHER = Reading(
    "haywire-six-other",
    "What does Haywire's 6 do to a model that is no machine?",
    {"nothing": "Nothing.", "wound": "It takes a wound that nothing can stop."},
)
VEHICLE_SAVES = Reading(
    "haywire-vehicle-saves",
    "What may a Vehicle roll against Haywire?",
    {"all": "Cover, an invulnerable save and Shrouded, as usual."},
)
KILLS_OUTRIGHT = Reading(
    "haywire-instant-death",
    "Can a Haywire wound kill outright by the weapon's Strength?",
    {"never": "No: the Haywire die takes the place of Strength.", "strength": "Yes."},
)
DAMAGE_AP = Reading(
    "haywire-damage-ap", "Does AP add to the damage table after Haywire?", {"adds": "Yes."}
)


@GAME.ability
class GravitonPulse(OwnRoll, LastingRule, ExactWeaponRule):
    rule = Rule(
        "graviton-pulse",
        "Graviton Pulse",
        "sheet",
        "There is no roll to wound a model that is no Vehicle, Dreadnought or Automata. It rolls "
        "a D6 for each hit, and is wounded unless that is under its S; a 6 always wounds. It saves "
        "against the weapon's AP. A marker then stays as difficult and dangerous terrain until the "
        "next Game Turn ends.",
        readings=(UNDER, TESTER, INSTANT_DEATH, FIELD_COUNT, FIELD_EXPIRY, FIELD_STANDING),
        rolls=(PULSE,),
    )
    order = 1

    def claims(self, ref: Ref, strike: Strike) -> bool:
        return not ref.card(strike.model).stats.is_machine

    def roll(self, ref: Ref, strikes: Sequence[Strike]) -> list[Wound]:
        members = units.members(ref, strikes[0].model)
        living = [member for member in members if not ref.card(member).stats.is_machine]
        tester = ref.reading(TESTER) if living[1:] else TESTER.default
        wounds, strengths = [], []
        for strike in strikes:
            tested = living if tester == "majority" else [strike.model]
            strengths.append(units.majority(ref.stats(ref.card(model)).S for model in tested))
            if not _is_safe(ref, strike.model, strengths[-1]):
                if strike.S:
                    ref.reading(INSTANT_DEATH)
                only = (strike.model,) if tester == "stays" else None
                wounds.append(strike.wound(S=None, only=only))
        if wounds:
            ref.assume("A Graviton Pulse's wounds are saved as usual, against the weapon's AP.")
        against = words.listing(dict.fromkeys(f"S{strength}" for strength in strengths))
        ref.say(f"{suffers(ref, strikes, wounds)} (testing its {against}).")
        return wounds

    def after_attack(self, ref: Ref, attack: Attack) -> None:
        if not (ground := attack.ground):
            return
        for landing in (landing for landing in attack.landings if landing.ground):
            ref.reading(FIELD_STANDING if landing.strikes else FIELD_COUNT)
        for circle in ground:
            verbs.leave_marker(ref, circle, "graviton field", ("difficult", "dangerous"))
        ref.reading(FIELD_EXPIRY)
        ref.assume("A Game Turn is both players' turns.")
        until = f"until Game Turn {ref.state.turn + 1} ends"
        ref.say(f"The ground that was covered is difficult and dangerous {until}.")
        fields = Plural(f"{len(ground)} graviton fields") if ground[1:] else "a graviton field"
        ref.mention(Clause(fields, "remain"))

    @classmethod
    def phase_ends(cls, ref: Ref, ending: Ending) -> None:
        laid = [marker for marker in ref.state.markers.values() if marker.rule == cls.rule.id]
        old = [marker for marker in laid if marker.turn < ref.state.turn]
        if old and ending is Ending.PHASE and turns.is_last_of(ref, turns.GAME_TURN):
            for marker in old:
                verbs.lift_marker(ref, marker.number)
            ref.mention(gone := Clause(tuple(marker.id for marker in old), "fade"))
            ref.say(f"Game Turn {ref.state.turn} is over, so {ref.phrase(gone)}.")


def _is_safe(ref: Ref, model: str, strength: int) -> bool:
    or_equal = strength < _ALWAYS_FAILS and ref.reading(UNDER) == "or-equal"
    most = min(strength if or_equal else strength - 1, _ALWAYS_FAILS - 1)
    if most < 1:
        ref.discard(PULSE, model)
        return False
    return ref.test(PULSE, model, Needs(f"{most} or less", lambda die: die <= most)).passed


@GAME.ability
class Haywire(OwnRoll, ExactWeaponRule):
    rule = Rule(
        "haywire",
        "Haywire",
        "sheet",
        "Against a unit with a Vehicle, Dreadnought or Automata in it, a D6 replaces each roll to "
        "wound or penetrate. 1 does nothing. 2-5 is a glancing hit, or a wound that allows only an "
        "invulnerable save and damage mitigation. 6 is a penetrating hit, or a wound on a "
        "Dreadnought or Automata that allows nothing.",
        readings=(MIXED_UNIT, SIX_OTHER, VEHICLE_SAVES, DAMAGE_AP, KILLS_OUTRIGHT),
        rolls=(HAYWIRE,),
    )

    def claims(self, ref: Ref, strike: Strike) -> bool:
        if ref.card(strike.model).stats.is_machine:
            return True
        if not _machines(ref, strike.model):
            return False
        rivals = (rule for rule in strike.rules if isinstance(rule, OwnRoll) and rule is not self)
        is_contested = any(rival.claims(ref, strike) for rival in rivals)
        return not is_contested or ref.reading(MIXED_UNIT) == "all"

    def roll(self, ref: Ref, strikes: Sequence[Strike]) -> list[Wound]:
        wounds = []
        for strike in strikes:
            die, has_effect = ref.test(HAYWIRE, strike.model, at_least(2))
            if has_effect and ref.card(strike.model).stats.is_vehicle:
                wounds.append(_on_vehicle(ref, strike, die))
            elif has_effect:
                wounds += _on_troops(ref, strike, die)
        ref.say(f"{suffers(ref, strikes, wounds)}.")
        return wounds


def _machines(ref: Ref, model: str) -> tuple[str, ...]:
    return tuple(m for m in units.members(ref, model) if ref.card(m).stats.is_machine)


def _on_vehicle(ref: Ref, strike: Strike, die: int) -> Wound:
    if ref.card(strike.model).abilities or ref.scenario.terrain:
        ref.reading(VEHICLE_SAVES)
    if die == 6 and strike.AP in (1, 2):
        ref.reading(DAMAGE_AP)
    return strike.wound(on_hull="penetrating" if die == 6 else "glancing")


def _on_troops(ref: Ref, strike: Strike, die: int) -> list[Wound]:
    wound, troops = strike.wound(), units.troops(ref, strike.model)
    is_overwhelming = any((strike.S or 0) >= 2 * toughness_of(ref, model) for model in troops)
    if is_overwhelming and ref.reading(KILLS_OUTRIGHT) == "never":
        wound.S = None
    if die < 6:
        return [replace(wound, pool="Haywire").without(Defence.ARMOUR | Defence.COVER)]
    wound = replace(wound, pool="Haywire 6").without(Defence.EVERY)
    machines = _machines(ref, strike.model)
    if len(machines) == len(units.members(ref, strike.model)) or ref.reading(SIX_OTHER) == "wound":
        return [wound]
    return [replace(wound, only=machines)] if strike.model in machines else []
