"""One blow, from aiming it to what follows the damage."""

from typing import Literal

from basecontact.rules import verbs
from basecontact.rules.common.amounts import Amount
from basecontact.rules.common.hooks import each, first
from basecontact.rules.common.modifiers import counted, listed, total
from basecontact.rules.dice import D6, Roll, at_least
from basecontact.rules.rule import Rule
from basecontact.rules.warhammer_quest.board.roster import standing
from basecontact.rules.warhammer_quest.board.squares import point_at
from basecontact.rules.warhammer_quest.board.traits import (
    attacker_traits,
    first_of_all,
    in_hand,
    modifier,
    roll_of,
    stat,
    traits,
)
from basecontact.rules.warhammer_quest.cards import Fighter, Ref, Weapon
from basecontact.rules.warhammer_quest.combat.damage import WOUNDS, wound
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Hooks
from basecontact.rules.warhammer_quest.records import RAW, Blow

Outcome = Literal["parried", "missed", "saved", "landed"]

TO_HIT = Roll("to-hit", D6)
HITTING = GAME.rule(
    Rule(
        "to-hit",
        "Rolling to hit",
        "public",
        "In melee, WS more than double the target's needs 2+, and higher needs 3+. Otherwise it "
        "is 4+, or 5+ against more than double one's own, or 6+ against more than treble. A "
        "missile needs BS. Modifiers add up; a natural 1 misses and a natural 6 hits.",
        rolls=(TO_HIT,),
    )
)


def melee_blow(ref: Ref, attacker: Fighter, target: Fighter) -> Blow:
    return armed_blow(ref, attacker, target, in_hand(ref, attacker))


def armed_blow(ref: Ref, attacker: Fighter, target: Fighter, weapon: Weapon | None) -> Blow:
    dice = weapon.damage if weapon and weapon.damage else ref.stats(attacker).damage
    strength = weapon.S if weapon and weapon.S is not None else stat(ref, attacker, "S")
    kind: Literal["missile", "melee"] = "missile" if weapon and weapon.missile else "melee"
    return Blow(attacker, target, kind, dice, strength, weapon=weapon)


def strike(ref: Ref, blow: Blow, text: str, needs: int | None = None) -> Outcome:
    """`text` starts the step: `orc attacks elf`. `needs` takes the place of WS or BS."""
    point_at(ref, blow.attacker, blow.target)
    defending = traits(ref, blow.target)
    each(ref, attacker_traits(ref, blow), lambda t: t.aiming(ref, blow))
    blow.to_hit += [modifier(trait, trait.to_be_hit) for trait in defending]
    each(ref, defending, lambda t: t.aimed_at(ref, blow))
    first_of_all(ref, standing(ref), lambda t, bearer: t.distracts(ref, bearer, blow))
    if blow.is_parried:
        return "parried"
    if _hits(ref, blow, text, needs):
        return land(ref, blow)
    if blow.natural == 1:
        each(ref, defending, lambda t: t.on_fumble(ref, blow))
    return "missed"


def land(ref: Ref, blow: Blow) -> Outcome:
    """The blow has hit."""
    if first(ref, traits(ref, blow.target), lambda t: t.avoids(ref, blow)):
        return "saved"
    attacking = attacker_traits(ref, blow)
    each(ref, attacking, lambda t: t.on_hit(ref, blow))
    verbs.hit(ref, blow.target.id, blow.strength)
    if blow.dice:
        with ref.applying(WOUNDS):
            wound(ref, blow)
    each(ref, attacking, lambda t: t.after_hit(ref, blow))
    return "landed"


def replace_damage(
    ref: Ref, blow: Blow, by: Hooks, dice: Amount | None, caption: str, strength: int | None = None
) -> None:
    """Make a hit do an ability's dice instead, past Toughness and armour. The first one wins."""
    if earlier := blow.replaced_by:
        ref.assume(f"A hit does only one thing: {earlier.heading}, not {by.rule.heading}.")
        return
    blow.replaced_by, blow.roll, blow.ignores = by.rule, roll_of(by), RAW
    blow.dice, blow.strength = dice, strength
    ref.say(caption)


def _hits(ref: Ref, blow: Blow, text: str, needs: int | None) -> bool:
    if blow.cannot_miss:
        ref.say(f"{text}, and cannot miss.")
        return True
    needs, basis = (needs, []) if needs else _skill(ref, blow)
    modified = needs - total(blow.to_hit)
    if not 2 <= modified <= 6:
        ref.assume("Whatever the modifiers, a natural 1 misses and a natural 6 hits.")
    needed = at_least(min(max(modified, 2), 6))
    with ref.applying(HITTING):
        blow.natural, hits = ref.test(TO_HIT, blow.target.id, needed)
        if not hits and blow.reroll and not verbs.spent(ref, blow.attacker.id, blow.reroll.id):
            verbs.spend(ref, blow.attacker.id, blow.reroll.id)
            ref.say(f"{blow.attacker.id} rolls its first miss of the turn again.", blow.reroll)
            blow.natural, hits = ref.test(TO_HIT, blow.target.id, needed)
        ref.say(lambda: _caption(text, needed.text, listed(blow.to_hit, *basis), hits))
    return hits


def _caption(text: str, needed: str, reasons: str, hits: bool) -> str:
    why = f" ({reasons})" if reasons else ""
    return f"{text}, needing {needed}{why}, and {'hits' if hits else 'misses'}."


def _skill(ref: Ref, blow: Blow) -> tuple[int, list[str]]:
    if not blow.is_melee:
        skill = ref.stats(blow.attacker).BS
        assert skill
        return skill, [f"BS {skill}"] if counted(blow.to_hit) else []
    own, other = stat(ref, blow.attacker, "WS"), stat(ref, blow.target, "WS")
    return _melee_chart(own, other), [f"WS {own} against {other}"]


def _melee_chart(own: int, other: int) -> int:
    """The roll that hits, by the two Weapon Skills."""
    if own > other:
        return 2 if own > 2 * other else 3
    if other <= 2 * own:
        return 4
    return 5 if other <= 3 * own else 6
