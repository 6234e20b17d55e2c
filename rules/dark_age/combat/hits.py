"""One blow, from the roll to hit to its last effect. It names no ability."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from basecontact.rules import verbs, words
from basecontact.rules.common.hooks import each, first
from basecontact.rules.common.modifiers import Modifier, total
from basecontact.rules.dark_age.basics import counters, rolls
from basecontact.rules.dark_age.basics.action_points import has_rf
from basecontact.rules.dark_age.blows import RANGE, Blow, Harm, Power, Use
from basecontact.rules.dark_age.cards import Weapon
from basecontact.rules.dark_age.damage.saves import lose_hp, plain_hit, save_against
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Play, Ref
from basecontact.rules.dice import D20, Needs, Roll
from basecontact.rules.referee import Test
from basecontact.rules.rule import Reading, Refusal, Rule
from basecontact.rules.verdict import Clause

MALFUNCTIONS = "have a malfunction"
_HITS, _CRITICAL, _MISSES = "hit", "land a critical hit on", "miss"

TO_HIT = Roll("to-hit", D20)
HIT_ORDER = Reading(
    "hit-order",
    "In what order does a hit act?",
    {"knocks-first": "Knock Back, then Knock Prone, then the save, then counters."},
)
GAME.rule(
    Rule(
        "hit",
        "Hits",
        "public",
        "Roll AS + the target's DF or less. A 1 is a critical hit, which allows no parry and no "
        "save. Then come the parry, knock-back, falling prone, saves, counters, effects of damage "
        "or of a save, explosions, and removing the Dying. PW is fixed by the roll.",
        readings=(HIT_ORDER,),
        rolls=(TO_HIT,),
    )
)
MALFUNCTION = GAME.rule(
    Rule(
        "malfunction",
        "Malfunctions",
        "public",
        "On a die to hit of MAL or more, the weapon hits its user in place of the target, at its "
        "plain PW and with its abilities. An attack that hits automatically still rolls that die.",
    )
)


def strike(ref: Ref, blow: Blow, may_malfunction: bool = True) -> Blow:
    roll_to_hit(ref, blow, may_malfunction)
    follow_through(ref, blow)
    return blow


def outcomes(*blows: Blow) -> list[Clause]:
    """What an attacker did: `hits guard and scout, and misses medic`."""
    targets = defaultdict[str, list[str]](list)
    for blow in blows:
        targets[blow.outcome] += [blow.target.id] * (blow.outcome != MALFUNCTIONS)
    return [Clause(blows[0].attacker.id, verb, whom) for verb, whom in targets.items() if verb]


def unless_it_misfires(ref: Ref, use: Use, play: Play) -> Play:
    """For an attack that cannot miss."""
    return lambda: [Clause(use.attacker.id, MALFUNCTIONS)] if misfires(ref, use) else play()


def roll_to_hit(ref: Ref, blow: Blow, may_malfunction: bool) -> None:
    """Set the blow's `outcome`. A malfunction is resolved at once, with its hits."""
    use = Use(blow.attacker, blow.weapon, blow.target.id)
    _prepare(ref, blow)
    if blow.automatic:
        failed = may_malfunction and misfires(ref, use)
        how, blow.outcome = blow.automatic, _HITS
    else:
        user, defence = blow.attacker.id, ref.stats(blow.target).DF
        die = roll_skill(ref, user, blow.weapon.AS, defence, blow.modifiers, use.about)
        failed = may_malfunction and malfunctions(ref, use, die.rolled)
        blow.critical = die.rolled.shows(rolls.CRITICAL)
        how = die.sum
        blow.outcome = _CRITICAL if blow.critical else _HITS if die.passed else _MISSES
    if failed:
        blow.outcome = MALFUNCTIONS
        return
    rolled, parry = Clause(use.attacker.id, blow.outcome, use.about, f"({how})"), None
    if blow.outcome != _MISSES:
        abilities = (ability for weapon in blow.target.weapons for ability in weapon.rules)
        parry = first(ref, abilities, lambda ability: ability.defend(ref, blow))
        if blow.cancelled:
            blow.outcome = "be parried by"
        else:
            _connect(ref, blow)
    ref.say(lambda: f"{ref.phrase(rolled)}. {parry or ''}".strip())


def roll_skill(
    ref: Ref, attacker: str, skill: int, defence: int, modifiers: Sequence[Modifier], about: str
) -> rolls.Attempt:
    for_range = total(modifier for modifier in modifiers if modifier.name == RANGE)
    hindrances = counters.condition(ref, attacker, for_range).to_hit
    plain = {"AS": skill, "DF": defence}
    return rolls.test(ref, TO_HIT, attacker, plain, (*modifiers, *hindrances), about)


def misfires(ref: Ref, use: Use) -> bool:
    """Roll for MAL alone, for an attack that cannot miss. With no MAL there is no roll."""
    if (limit := use.weapon.MAL) is None:
        ref.discard(TO_HIT, use.about)
        return False
    die = ref.test(TO_HIT, use.about, Needs(f"under MAL {limit}", lambda value: value < limit))
    return malfunctions(ref, use, die)


def malfunctions(ref: Ref, use: Use, die: Test) -> bool:
    user, weapon = use.attacker, use.weapon
    if not die.meets(lambda value: value >= (weapon.MAL or math.inf)):
        return False
    with ref.applying(MALFUNCTION):
        caption = f"{weapon.id} malfunctions on {die.value}"
        if "PW" not in weapon.model_fields_set:
            ref.say(f"{caption}. It has no PW, so it hurts nobody.")
            set_off_weapons(ref, Blow(user, weapon, user, "other"))
            return True
        ref.assume("A malfunction hits the weapon's user, at its plain PW, and not the target.")
        others = [*chain(*each(ref, weapon.rules, lambda a: a.on_malfunction(ref, user.id)))]
        blows = [Blow(user, weapon, ref.card(model), "other") for model in (user.id, *others)]
        blows[0].origin = use.aim or ref[use.about].at  # it bursts on the side that it points to
        land_all(ref, blows, f"{caption}, and hits {words.names([user.id, *others])}.")
    return True


def land_all(ref: Ref, blows: Sequence[Blow], caption: str) -> None:
    """Blows that need no roll and allow no parry."""
    for blow in blows:
        _prepare(ref, blow)
        _connect(ref, blow)
    ref.say(caption)
    for blow in blows:
        follow_through(ref, blow)


def require_attack(ref: Ref, use: Use, group: str) -> None:
    """Refuse an attack that the weapon's RF or abilities do not allow."""
    if not has_rf(ref, use, group):
        made = words.count(use.weapon.RF or 0, "attack")
        raise Refusal(f"{use.weapon.id} has made its {made} this turn")
    if use.target:
        ref.in_play(use.target)
    each(ref, use.weapon.rules, lambda ability: ability.require(ref, use))


def require_victim(ref: Ref, use: Use, model: str) -> None:
    each(ref, use.weapon.rules, lambda ability: ability.require_victim(ref, use, model))


def _prepare(ref: Ref, blow: Blow) -> None:
    each(ref, blow.weapon.rules, lambda ability: ability.before_rolling(ref, blow))


def _connect(ref: Ref, blow: Blow) -> None:
    blow.landed = True
    verbs.hit(ref, blow.target.id, blow.power.power, "PW")


def follow_through(ref: Ref, blow: Blow) -> None:
    """Resolve the saves and effects of a blow that has landed. The Dying are removed later."""
    victim, abilities = blow.target, blow.weapon.rules
    # A slide can take the victim off the table between one ability and the next.
    in_time = (ability for ability in abilities if blow.landed and not ref[victim.id].removed)
    each(ref, in_time, lambda ability: ability.before_saves(ref, blow))
    if not blow.landed or ref[victim.id].removed:
        return
    blow.saved = _is_saved(ref, blow)
    each(ref, abilities, lambda ability: ability.after_saves(ref, blow))
    each(ref, abilities, lambda ability: ability.on_result(ref, blow))
    if not blow.saved:
        each(ref, victim.abilities, lambda trait: trait.wounded(ref, blow))
    set_off_weapons(ref, blow)


def further_hit(ref: Ref, blow: Blow, model: str, hit: Power, what: str, caption: str) -> Blow:
    """A second hit at its own PW. Of the weapon's abilities, only those of a wound apply."""
    harm = Harm(cauterizes=blow.harm.cauterizes)
    further = replace(blow, target=ref.card(model), way="other", flight=None, harm=harm)
    further.saved = False
    if not plain_hit(ref, model, hit, what, caption, harm):
        each(ref, blow.weapon.rules, lambda ability: ability.on_result(ref, further))
    return further


def set_off_weapons(ref: Ref, blow: Blow) -> None:
    def set_off(weapon: Weapon) -> None:
        each(ref, weapon.rules, lambda ability: ability.bearer_hit(ref, blow, weapon))

    for weapon in blow.target.weapons:
        set_off(weapon)


def _is_saved(ref: Ref, blow: Blow) -> bool:
    victim, harm = blow.target.id, blow.harm
    if not (blow.critical or blow.fumbled):
        return save_against(ref, victim, blow.power, blow.weapon.id, harm)
    why = "A critical hit allows no save" if blow.critical else "A fumble counts as a save of 20"
    ref.assume(f"{why}.")
    cost = lose_hp(ref, victim, harm.hp + blow.fumbled, blow.weapon.id, harm.cauterizes)
    ref.say(f"{why}: {victim} {cost}.")
    return False
