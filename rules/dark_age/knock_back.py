"""Knock Back."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from basecontact import sim
from basecontact.rules import words
from basecontact.rules.dark_age import forced_slide
from basecontact.rules.dark_age.cards import Fighter
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import GANGING_UP, PRONE, Blow, WeaponAbility
from basecontact.rules.dark_age.saves import at_most, size_of
from basecontact.rules.dice import D20, Roll
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Reading, Rule

TEST, DISTANCE = Roll("knock-back", D20), Roll("knock-back-distance", D20)

ROUNDING = Reading(
    "kb-rounding",
    "Is a halved knock-back distance rounded?",
    {"exact": "No, halves are kept.", "down": "Yes, down.", "up": "Yes, up."},
)
DIRECTION = Reading(
    "kb-direction",
    "Which way is straight back?",
    {"centres": "From the attacker's centre through the target's."},
)
_ROUND: dict[str, Callable[[float], float]] = {
    "exact": float,
    "down": sim.round_down,
    "up": sim.round_up,
}


@GAME.ability
class KnockBack(WeaponAbility):
    rule = Rule(
        "knock-back",
        "Knock Back (KB X)",
        "sheet",
        "On a hit, roll X or less, with +2 for each size that the attacker is larger and -2 for "
        "each smaller. The target slides half a d20 straight back, or a quarter if prone, and "
        "floors the smaller models that it crosses. A model at least its size, a wall, or "
        "dangerous or impassable terrain stops it: it falls prone and takes a hit at half the "
        "inches travelled. Smaller models under its final spot are pushed clear, in chains. The "
        "weapon gets no bonus for ganging up. Evading is not built yet.",
        aliases=("KB",),
        readings=(ROUNDING, DIRECTION, *forced_slide.READINGS),
        rolls=(TEST, DISTANCE),
        questions=forced_slide.QUESTIONS,
    )
    target_number: Annotated[int, Field(ge=1, le=20)]

    def before_rolling(self, blow: Blow) -> None:
        blow.modifiers = [modifier for modifier in blow.modifiers if modifier.name != GANGING_UP]

    def before_saves(self, ref: Referee[Fighter], blow: Blow) -> None:
        attacker, target = blow.attacker.id, blow.target.id
        if attacker == target:
            ref.warn(f"Knock Back is not applied to {target}: a malfunction has no direction.")
            return
        for_size = 2 * (size_of(ref, attacker) - size_of(ref, target))
        sum_ = f"KB {self.target_number}" + (f", {for_size:+} for size" if for_size else "")
        if not ref.test(TEST, target, at_most(self.target_number + for_size)).passed:
            ref.say(f"{target} is not knocked back ({sum_}).")
            blow.effects.append("is not knocked back")
            return

        die, rounded = ref.roll(DISTANCE, target), _ROUND[ref.reading(ROUNDING)]
        distance, how = rounded(die / 2), f"half of {die}"
        if PRONE in ref[target].status:
            distance, how = rounded(distance / 2), f"{how}, halved again as it is prone"
        ref.say(f"{target} is knocked back ({sum_}) up to {words.inches(distance)}: {how}.")
        ref.reading(DIRECTION)
        direction = sim.bearing(ref[attacker].at, ref[target].at)
        blow.effects += forced_slide.knock_back(ref, blow.target, direction, float(distance))
