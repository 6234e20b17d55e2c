"""Graviton Pulse: a test of Strength in place of the roll to wound, and the field that stays."""

from collections.abc import Sequence

from basecontact.rules import verbs, words
from basecontact.rules.dice import D6, Needs, Roll
from basecontact.rules.horus_heresy import clock, units
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hits import suffers
from basecontact.rules.horus_heresy.hooks import OwnRoll, Ref
from basecontact.rules.horus_heresy.records import Strike, Toll, Wound
from basecontact.rules.rule import Reading, Rule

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
        ref.say(f"{suffers(ref, strikes, wounds)} (testing its {against}).")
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


def _safe_on(ref: Ref, strength: int) -> Needs:
    or_equal = strength < _ALWAYS_FAILS and ref.reading(UNDER) == "or-equal"
    most = min(strength if or_equal else strength - 1, _ALWAYS_FAILS - 1)
    return Needs(f"{most} or less" if most > 0 else "less than 1", lambda die: die <= most)
