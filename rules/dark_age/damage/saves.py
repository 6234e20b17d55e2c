"""Armour saves, and losing HP."""

from basecontact.rules import verbs
from basecontact.rules.dark_age.basics import counters
from basecontact.rules.dark_age.basics.rolls import FUMBLE, roll_under
from basecontact.rules.dark_age.blows import Harm, Power
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Ref
from basecontact.rules.dice import D20, Roll
from basecontact.rules.referee import Test
from basecontact.rules.rule import Reading, Rule
from basecontact.rules.verdict import Clause

CAUTERIZED, OVERKILL = "cauterized HP", "damage past 0 HP"

SAVE = Roll("save", D20)
MULTIPLIER = Reading(
    "multiplier",
    "How much does a PW 4x2 hit cost?",
    {"once": "One wound if any of its saves fails.", "each": "One wound for each that fails."},
)
SAVES = GAME.rule(
    Rule(
        "save",
        "Armour saves",
        "public",
        "Roll AR - PW or less on a d20, or lose 1 HP; a 20 costs 1 more, once. PW 4x2 is two "
        "saves, and both are needed. A hit that a rule gives as just a PW allows only saves.",
        readings=(MULTIPLIER,),
        rolls=(SAVE,),
    )
)


def armour_of(ref: Ref, model: str) -> int:
    return ref.stats(ref.card(model)).AR + counters.condition(ref, model).armour


def roll_saves(ref: Ref, model: str, hit: Power) -> tuple[list[Test], str]:
    """The dice, and the sum in words."""
    armour, plain = armour_of(ref, model), ref.card(model).stats.AR
    dice = [roll_under(ref, SAVE, model, armour - hit.power) for _ in range(hit.multiplier)]
    worn = f", down from {plain}," if armour != plain else ""
    return dice, f"AR {armour}{worn} against {hit}"


def save_against(ref: Ref, model: str, hit: Power, what: str, harm: Harm | None = None) -> bool:
    """Roll the saves for one hit, take any damage, and say whether it was saved."""
    harm = harm or Harm()
    with ref.applying(SAVES):
        dice, sum_ = roll_saves(ref, model, hit)
        failed = sum(not die.passed for die in dice)
        wounds = failed if failed > 1 and ref.reading(MULTIPLIER) == "each" else 1
    if not failed:
        ref.say(f"{model} saves against {what} ({sum_}).", SAVES)
        return True
    fumbled = any(die.shows(FUMBLE) for die in dice)
    cost = lose_hp(ref, model, wounds * harm.hp + fumbled, what, harm.cauterizes)
    extra = " A 20 costs 1 more." if fumbled else ""
    ref.say(f"{model} fails to save against {what} ({sum_}), and {cost}.{extra}", SAVES)
    return False


def plain_hit(
    ref: Ref, model: str, hit: Power, what: str, caption: str, harm: Harm | None = None
) -> bool:
    """A hit that allows no parry and carries no ability. Says whether it was saved."""
    verbs.hit(ref, model, hit.power, "PW")
    ref.say(caption)
    return save_against(ref, model, hit, what, harm)


def lose_hp(ref: Ref, model: str, amount: int, cause: str, cauterized: bool = False) -> str:
    """Returns the loss in words. The verdict blames it on the rule that is being applied."""
    lost = verbs.damage(ref, model, amount)
    if mark_wounded(ref, model) and amount and not lost:
        ref.mention(Clause(model, f"be wounded again by {cause}"))
    verbs.tally(ref, model, OVERKILL, amount - lost)
    verbs.tally(ref, model, CAUTERIZED, lost * cauterized)
    if not lost:
        return f"takes {amount} more damage, with no HP left"
    return f"loses {lost} {'cauterized ' * cauterized}HP"


def mark_wounded(ref: Ref, model: str) -> bool:
    """Record a wound for the verdict. Returns whether it is the model's first of this action."""
    return ref.once("wounded", model)
