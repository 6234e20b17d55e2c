"""The d20 test, and armour saves."""

from basecontact.rules import verbs
from basecontact.rules.dark_age.cards import SIZES, Fighter, Power
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dice import D20, Needs, Roll
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Reading, Rule

CRITICAL, FUMBLE = 1, 20

SAVE = Roll("save", D20)
MULTIPLIER = Reading(
    "multiplier",
    "How much does a PW 4x2 hit cost?",
    {"once": "1 HP if any of its saves fails."},
)
SAVES = GAME.rule(
    Rule(
        "save",
        "Armour saves",
        "public",
        "Roll AR - PW or less on a d20, or lose 1 HP; a 20 costs 1 more. PW 4x2 is two saves, "
        "and both are needed. A model at 0 HP is removed once the attack is over.",
        readings=(MULTIPLIER,),
        rolls=(SAVE,),
    )
)


def at_most(target: int) -> Needs:
    """A 1 always passes and a 20 always fails, whatever the target number."""
    needed = min(max(target, CRITICAL), FUMBLE - 1)
    return Needs(f"{needed} or less" if needed > CRITICAL else "1", lambda die: die <= needed)


def size_of(ref: Referee[Fighter], model: str) -> int:
    return SIZES.index(ref.stats(ref.card(model)).size)


def save_against(ref: Referee[Fighter], victim: Fighter, hit: Power, what: str) -> None:
    """Roll the saves for one hit."""
    with ref.applying(SAVES):
        armour = ref.stats(victim).AR
        dice = [
            ref.test(SAVE, victim.id, at_most(armour - hit.power)) for _ in range(hit.multiplier)
        ]
        for die in dice:
            own_up_to_natural(ref, die.value, armour - hit.power)
        failed = sum(not die.passed for die in dice)
        if failed > 1:
            ref.reading(MULTIPLIER)
        fumbled = any(die.value == FUMBLE for die in dice)
        lost = verbs.damage(ref, victim.id, 1 + fumbled) if failed else 0
        sum_ = f"AR {armour} against {hit}"
        if not failed:
            ref.say(f"{victim.id} saves against {what} ({sum_}).")
        else:
            cost = f" and loses {lost} HP" if lost else ", with no HP left to lose"
            extra = ", as a 20 costs 1 more" if lost > 1 else ""
            ref.say(f"{victim.id} fails to save against {what} ({sum_}){cost}{extra}.")


def own_up_to_natural(ref: Referee[Fighter], die: int, target: int) -> None:
    if (die == CRITICAL and target < CRITICAL) or (die == FUMBLE and target >= FUMBLE):
        ref.assume("A 1 always passes and a 20 always fails, whatever the target number.")
