"""Getting Wounds back."""

from basecontact.rules import verbs, words
from basecontact.rules.dice import TOTAL, Roll
from basecontact.rules.warhammer_quest.afflictions import afflict_as_due
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.traits import traits
from basecontact.rules.warhammer_quest.underway import Remedy
from basecontact.rules.warhammer_quest.values import Amount

HEAL = Roll("heal", TOTAL)


def heal(ref: Ref, patient: Fighter, dice: Amount | None, remedy: Remedy, means: str) -> None:
    was_down = not ref[patient.id].health
    if dice:
        gained = verbs.heal(ref, patient.id, dice.throw(ref, HEAL, patient.id))
        has = ref[patient.id].health
        ref.say(
            f"With {means}, {patient.id} regains {words.count(gained, 'Wound')}, and has {has}."
        )
    for trait in traits(ref, patient):
        trait.healed(ref, patient, remedy)
    if was_down and ref[patient.id].health:
        afflict_as_due(ref, patient, "due on waking")
