"""Graviton Pulse and Haywire, which roll dice of their own in place of the roll to wound."""

from collections.abc import Sequence

from basecontact.rules import verbs, words
from basecontact.rules.dice import D6, Needs, Roll, at_least
from basecontact.rules.horus_heresy import clock, units
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import OwnRoll, Ref
from basecontact.rules.horus_heresy.records import Defence, Strike, Toll, Wound
from basecontact.rules.rule import Reading, Rule

PULSE, HAYWIRE = Roll("graviton-pulse", D6), Roll("haywire", D6)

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
DAMAGE_AP = Reading(
    "haywire-damage-ap", "Does AP add to the damage table after Haywire?", {"adds": "Yes."}
)

_ALWAYS_FAILS = 6


@GAME.ability
class GravitonPulse(OwnRoll):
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
            if not ref.test(PULSE, strike.model, _safe_on(ref, strengths[-1])).passed:
                if strike.S:
                    ref.reading(INSTANT_DEATH)
                only = (strike.model,) if tester == "stays" else None
                wounds.append(strike.wound()._replace(S=None, only=only))
        if wounds:
            ref.assume("A Graviton Pulse's wounds are saved as usual, against the weapon's AP.")
        against = words.listing(dict.fromkeys(f"S{strength}" for strength in strengths))
        ref.say(f"{_suffers(ref, strikes, wounds)} (testing its {against}).")
        return wounds

    def after_attack(self, ref: Ref, toll: Toll) -> list[str]:
        if not (ground := toll.ground):
            return []
        with ref.applying(self.rule):
            for landing in (landing for landing in toll.landings if landing.ground):
                ref.reading(FIELD_STANDING if landing.strikes else FIELD_COUNT)
            for circle in ground:
                verbs.leave_marker(ref, circle, "graviton field", ("difficult", "dangerous"))
            ref.reading(FIELD_EXPIRY)
            ref.assume("A Game Turn is both players' turns.")
            until = f"until Game Turn {ref.state.turn + 1} ends"
            ref.say(f"The ground that was covered is difficult and dangerous {until}.")
        several = f"{len(ground)} graviton fields remain"
        return [several if ground[1:] else "a graviton field remains"]

    @classmethod
    def phase_ends(cls, ref: Ref) -> list[str]:
        laid = [marker for marker in ref.state.markers.values() if marker.rule == cls.rule.id]
        old = [marker for marker in laid if marker.turn < ref.state.turn]
        if not old or not clock.is_last_of(ref, clock.GAME_TURN):
            return []
        gone = f"{words.names(marker.id for marker in old)} {'fade' if old[1:] else 'fades'}"
        with ref.applying(cls.rule):
            for marker in old:
                verbs.lift_marker(ref, marker.number)
            ref.say(f"Game Turn {ref.state.turn} is over, so {gone}.")
        return [gone]


@GAME.ability
class Haywire(OwnRoll):
    rule = Rule(
        "haywire",
        "Haywire",
        "sheet",
        "Against a unit with a Vehicle, Dreadnought or Automata in it, a D6 replaces each roll to "
        "wound or penetrate. 1 does nothing. 2-5 is a glancing hit, or a wound that allows only an "
        "invulnerable save and damage mitigation. 6 is a penetrating hit, or a wound on a "
        "Dreadnought or Automata that allows nothing.",
        readings=(MIXED_UNIT, SIX_OTHER, VEHICLE_SAVES, DAMAGE_AP),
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
            die, bites = ref.test(HAYWIRE, strike.model, at_least(2))
            if bites and ref.card(strike.model).stats.is_vehicle:
                wounds.append(_on_vehicle(ref, strike, die))
            elif bites:
                wounds += _on_troops(ref, strike, die)
        ref.say(f"{_suffers(ref, strikes, wounds)}.")
        return wounds


def _safe_on(ref: Ref, strength: int) -> Needs:
    or_equal = strength < _ALWAYS_FAILS and ref.reading(UNDER) == "or-equal"
    most = min(strength if or_equal else strength - 1, _ALWAYS_FAILS - 1)
    return Needs(f"{most} or less" if most > 0 else "less than 1", lambda die: die <= most)


def _machines(ref: Ref, model: str) -> tuple[str, ...]:
    return tuple(m for m in units.members(ref, model) if ref.card(m).stats.is_machine)


def _on_vehicle(ref: Ref, strike: Strike, die: int) -> Wound:
    if ref.card(strike.model).abilities or ref.scenario.terrain:
        ref.reading(VEHICLE_SAVES)
    if die == 6 and strike.AP in (1, 2):
        ref.reading(DAMAGE_AP)
    return strike.wound()._replace(on_hull="penetrating" if die == 6 else "glancing")


def _on_troops(ref: Ref, strike: Strike, die: int) -> list[Wound]:
    if die < 6:
        return [strike.wound()._replace(pool="Haywire").without(Defence.ARMOUR | Defence.COVER)]
    wound = strike.wound()._replace(pool="Haywire 6").without(Defence.EVERY)
    machines = _machines(ref, strike.model)
    if len(machines) == len(units.members(ref, strike.model)) or ref.reading(SIX_OTHER) == "wound":
        return [wound]
    return [wound._replace(only=machines)] if strike.model in machines else []


def _suffers(ref: Ref, strikes: Sequence[Strike], wounds: Sequence[Wound]) -> str:
    kinds = [f"{wound.on_hull} hit" if wound.on_hull else "wound" for wound in wounds]
    suffered = [words.count(kinds.count(kind), kind) for kind in dict.fromkeys(kinds)]
    unit, hits = ref[strikes[0].model].unit_id, words.count(len(strikes), "hit")
    return f"{unit} suffers {words.listing(suffered or ['nothing'])} from {hits}"
