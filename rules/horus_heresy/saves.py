"""What stands between a wound and a casualty: a save, then damage mitigation."""

from basecontact.rules import verbs
from basecontact.rules.dice import D6, Roll, at_least
from basecontact.rules.horus_heresy.cover import cover_save
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ref, amended, first_that, rules_of
from basecontact.rules.horus_heresy.records import Defence, Save, Toll, Wound
from basecontact.rules.rule import Rule

SAVE = Roll("save", D6)

SAVES = GAME.rule(
    Rule(
        "save",
        "Saves",
        "public",
        "A model takes one save against each wound: its best of armour, invulnerable and cover. AP "
        "equal to its Save or better denies the armour, and a 1 always fails. If the wound gets "
        "through, it makes at most one damage mitigation roll. An unsaved wound at twice its "
        "Toughness causes Instant Death.",
        rolls=(SAVE,),
    )
)


def take_wound(ref: Ref, toll: Toll, victim: str, wound: Wound) -> None:
    with ref.applying(SAVES):
        if wound.S and wound.S >= 2 * ref.stats(ref.card(victim)).T:
            wound = wound._replace(instant_death=True)
            if ref[victim].health > 1 or ref.card(victim).abilities:
                ref.assume("An unsaved wound at twice a model's Toughness causes Instant Death.")
        for _ in range(wound.times):
            if not ref[victim].removed and (why := gets_through(ref, toll, victim, wound)):
                toll.unsaved.append(wound)
                _suffer(ref, victim, wound, why)


def gets_through(ref: Ref, toll: Toll, victim: str, wound: Wound) -> str | None:
    """Why a wound is not stopped, as in `fails its 3+ save`. If it is stopped, this says so."""
    save = _best_save(ref, toll, victim, wound)
    if save is None:
        why = _why_no_save(ref, victim, wound)
    elif any(_passes(ref, victim, save) for _ in range(1 + save.is_rerolled)):
        ref.say(f"{victim} makes its {save}.")
        return None
    else:
        why = f"fails its {save}{' twice' if save.is_rerolled else ''}"
    offers = [(r.mitigation(ref, victim, wound), r.rule) for r in rules_of(ref, victim)]
    if offered := [(needs, rule) for needs, rule in offers if needs]:
        needs, rule = min(offered, key=lambda offer: offer[0])
        with ref.applying(rule):
            if ref.test(rule.rolls[0].of(D6), victim, at_least(needs)).passed:
                ref.say(f"{victim} {why}, but {rule.heading} cancels it.")
                return None
        why += f", fails its {rule.heading} roll"
    return why


def loss(ref: Ref, victim: str, wound: Wound) -> int:
    return amended(ref, wound.rules, lambda rule, so_far: rule.loss(ref, victim, so_far), 1)


def _best_save(ref: Ref, toll: Toll, victim: str, wound: Wound) -> Save | None:
    others = [rule.save(wound) for rule in rules_of(ref, victim)]
    saves = [save for save in (_armour_save(ref, victim, wound), *others) if save]
    if (
        (ref.scenario.terrain or ref.state.markers)
        and wound.strike
        and Defence.COVER in wound.defences
    ):
        saves += filter(None, [cover_save(ref, toll, victim, wound.strike, to_beat=_best(saves))])
    if saves[1:]:
        ref.assume("A model takes one save against each wound, its best.")
    if saves and wound.on_hull:
        ref.assume("A Vehicle may take a cover or invulnerable save against a hit on its hull.")
    return _best(saves)


def _best(saves: list[Save]) -> Save | None:
    return min(saves, key=lambda save: save.risk, default=None)


def _armour_save(ref: Ref, victim: str, wound: Wound) -> Save | None:
    if wound.on_hull or Defence.ARMOUR not in wound.defences:
        return None
    if wound.shot and "AP" not in wound.shot.weapon.model_fields_set:
        ref.assume(f"{wound.shot.weapon.id} has no AP given, so it denies no save.")
    armour = ref.stats(ref.card(victim)).Save
    if armour is None or (wound.AP is not None and armour >= wound.AP):
        return None
    rule = first_that(ref, [victim], lambda rule: rule.rerolls_armour(ref, victim, wound))
    return Save(armour, "armour", rule, is_rerolled=rule is not None)


def _passes(ref: Ref, victim: str, save: Save) -> bool:
    with ref.applying(save.rule or SAVES):
        return ref.test(SAVE, victim, at_least(max(save.needs, 2))).passed


def _why_no_save(ref: Ref, victim: str, wound: Wound) -> str:
    if wound.on_hull:
        return "has no save"
    if Defence.ARMOUR not in wound.defences:
        may_save = Defence.INVULNERABLE in wound.defences
        return "has no invulnerable save" if may_save else "may not save"
    armour = ref.stats(ref.card(victim)).Save
    return f"is denied its {armour} save by AP{wound.AP}" if armour else "has no save"


def _suffer(ref: Ref, victim: str, wound: Wound, why: str) -> None:
    outright = wound.instant_death and ref[victim].health > 1
    if outright and (rule := first_that(ref, [victim], lambda rule: rule.survives_instant_death)):
        ref.say(f"{victim} does not suffer Instant Death.", rule)
        outright = False
    lost = verbs.damage(ref, victim, ref[victim].health if outright else loss(ref, victim, wound))
    if ref[victim].health:
        ref.say(f"{victim} {why}, and loses {lost} W.")
    else:
        verbs.remove(ref, victim)
        ref.say(f"{victim} {why}, and is removed{' by Instant Death' if outright else ''}.")
