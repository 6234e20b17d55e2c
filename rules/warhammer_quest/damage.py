"""Losing Wounds, and death."""

from basecontact.rules import verbs, words
from basecontact.rules.dice import Roll
from basecontact.rules.rule import Rule
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.kinds import CONDITIONS
from basecontact.rules.warhammer_quest.roster import in_play, is_left, rider_of
from basecontact.rules.warhammer_quest.traits import behind, bonuses, traits
from basecontact.rules.warhammer_quest.underway import (
    DAMAGE,
    RAW,
    Blow,
    Protection,
    in_words,
)
from basecontact.rules.warhammer_quest.values import Amount

WOUNDS = GAME.rule(
    Rule(
        "damage",
        "Damage",
        "assumed",
        "Damage is the dice plus Strength, less Toughness and armour. A monster at 0 Wounds is "
        "removed at once. A Warrior at 0 lies in his square, neither acting nor pinning nor "
        "being targeted, and dies at the end of the turn unless he is healed.",
        rolls=(DAMAGE,),
    )
)

SLAIN = "life"
"""Spent in the turn in which a monster dies."""
FACED = "faced"
"""The note of the tests for fear that a Warrior has taken in this combat."""


def wound(ref: Ref, blow: Blow, lead: str = "") -> None:
    """Roll a blow's damage and apply it. `lead` is a sentence to say first."""
    assert blow.dice
    target = blow.target
    attacking, defending = behind(ref, blow), traits(ref, target)
    blow.rolled = blow.dice.throw(ref, blow.roll, target.id)
    if "armour" not in blow.ignores:
        blow.armour, blow.magic_armour = ref.stats(target).armour, target.stats.magic_armour
    for trait in attacking:
        trait.on_damage(ref, blow)
    for trait in defending:
        trait.softens(ref, blow)
    working = f"{lead}{'. ' if lead else ''}The damage is {_add_up(ref, blow)}"
    if not (blow.wounds and ref[target.id].health):
        fate = "is unhurt" if ref[target.id].health else "can be hurt no more"
        ref.say(f"{working}, and {target.id} {fate}.")
        return
    if any(trait.deflects(ref, blow, working) for trait in defending):
        return
    if not any(trait.delays(ref, blow, working) for trait in attacking):
        lose(ref, target, blow.wounds, f"{working}, so ")
    for trait in attacking:
        trait.after_wounding(ref, blow)


def suffer(
    ref: Ref,
    source: Fighter,
    victim: Fighter,
    roll: Roll[int],
    dice: Amount,
    lead: str,
    ignores: frozenset[Protection] = RAW,
) -> None:
    """Damage that is no attack: it needs no roll to hit, and adds no Strength."""
    wound(ref, Blow(source, victim, "other", dice, roll=roll, ignores=ignores), lead)


def lose(ref: Ref, victim: Fighter, wounds: int, lead: str) -> None:
    lost = verbs.damage(ref, victim.id, wounds)
    if left := ref[victim.id].health:
        ref.say(f"{lead}{victim.id} loses {words.count(lost, 'Wound')}, leaving {left}.")
    elif victim.is_warrior:
        ref.assume("A Warrior at 0 Wounds lies in his square until he is healed or the turn ends.")
        ref.say(f"{lead}{victim.id} falls, at 0 Wounds.")
    else:
        verbs.spend(ref, victim.id, SLAIN)
        if any(trait.stays_when_slain for trait in traits(ref, victim)):
            ref.say(f"{lead}{victim.id} is slain, but is left in its square.")
        else:
            remove(ref, [victim], f"{lead}{victim.id} is slain.")


def remove(ref: Ref, models: list[Fighter], caption: str) -> None:
    for model in models:
        verbs.remove(ref, model.id)
    riders = [rider.id for model in models if (rider := rider_of(ref, model))]
    ref.say(f"{caption} {words.names(riders)} will fight on foot." if riders else caption)
    if not is_left(ref, "monsters"):
        _end_combat(ref)


def _end_combat(ref: Ref) -> None:
    for model in in_play(ref):
        verbs.note(ref, model.id, FACED, None)
        over = [
            CONDITIONS[name] for name in ref[model.id].counters if CONDITIONS[name].ends_with_combat
        ]
        for kind in over:
            kind.clear(ref, model)
        if over:
            names = words.listing(kind.rule.id for kind in over)
            ref.say(f"With no monsters left, {model.id} is rid of {names}.")


def _add_up(ref: Ref, blow: Blow) -> str:
    """Work out the Wounds, and give the sum."""
    terms = [(blow.strength or 0, "Strength"), *in_words(blow.added)]
    if "toughness" not in blow.ignores:
        terms.append((-ref.stats(blow.target).T, "Toughness"))
        toughness = [*bonuses(ref, blow.target, "T"), *blow.toughness]
        terms += [(-amount, name) for amount, name in in_words(toughness)]
    terms.append((-blow.armour - blow.magic_armour, "armour"))
    blow.wounds = max(blow.rolled + sum(amount for amount, _ in terms), 0)
    written = "".join(f" {'+' if n > 0 else '-'} {abs(n)} {name}" for n, name in terms if n)
    return f"{blow.rolled}{written} = {blow.wounds}" if written else str(blow.wounds)
