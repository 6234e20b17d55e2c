"""The roll to wound."""

from collections.abc import Sequence

from basecontact.rules import words
from basecontact.rules.dice import D6, Roll, at_least
from basecontact.rules.horus_heresy import units
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ref, amended
from basecontact.rules.horus_heresy.records import Strike, Wound, WoundRoll
from basecontact.rules.rule import Rule

WOUND = Roll("wound", D6)

WOUNDS = GAME.rule(
    Rule(
        "wound",
        "To wound",
        "public",
        "4+ if S equals T, one better for each point more, to 2+. 5+ at one less, 6 at two or "
        "three less, and impossible below that. A mixed unit uses its majority T, the higher on "
        "a tie. No die is re-rolled twice.",
        rolls=(WOUND,),
    )
)

_PIERCING = 2


def can_roll_to_wound(ref: Ref, strike: Strike) -> bool:
    """With no Strength, that takes a rule with a number of its own."""
    own = (rule.to_wound(ref, strike, WoundRoll(None)).needs for rule in strike.rules)
    return strike.S is not None or any(own)


def roll_to_wound(ref: Ref, strikes: Sequence[Strike]) -> list[Wound]:
    """For hits on the troops of one unit."""
    if not strikes or not (troops := units.troops(ref, strikes[0].model)):
        return []
    unit = ref[troops[0]].unit_id
    with ref.applying(WOUNDS):
        toughnesses = [ref.stats(ref.card(model)).T for model in troops]
        toughness = units.majority(toughnesses)
        if len(set(toughnesses)) > 1:
            ref.assume(
                f"A mixed unit uses its majority T, the higher on a tie: T{toughness} for {unit}."
            )
        rolls = [(strike, _terms(ref, strike, toughness)) for strike in strikes]
        wounds = [wound for strike, roll in rolls for wound in _roll(ref, strike, roll)]
        strengths = words.listing(dict.fromkeys(f"S{s.S}" if s.S else "no S" for s in strikes))
        suffered, hits = words.count(len(wounds), "wound"), words.count(len(strikes), "hit")
        ref.say(f"{unit} suffers {suffered} from {hits} ({strengths} against T{toughness}).")
    return wounds


def _terms(ref: Ref, strike: Strike, toughness: int) -> WoundRoll:
    chart = WoundRoll(_needed(strike.S, toughness) if strike.S else None)
    return amended(ref, strike.rules, lambda rule, roll: rule.to_wound(ref, strike, roll), chart)


def _needed(strength: int, toughness: int) -> int | None:
    return None if toughness - strength >= 4 else min(max(4 + toughness - strength, 2), 6)


def _roll(ref: Ref, strike: Strike, roll: WoundRoll) -> list[Wound]:
    if roll.needs is None:
        return []
    needs = at_least(roll.needs)
    die, wounds = ref.test(WOUND, strike.model, needs)
    if roll.rerolls_success if wounds else roll.rerolls_failure:
        die, wounds = ref.test(WOUND, strike.model, needs)
    if wounds and roll.pierces_on and die >= roll.pierces_on:
        return [strike.wound()._replace(AP=min(strike.AP or _PIERCING, _PIERCING))]
    return [strike.wound()] if wounds else []
