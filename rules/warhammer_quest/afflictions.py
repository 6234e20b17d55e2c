"""Points that come off a stat, at once or when they fall due."""

from typing import Literal

from basecontact.rules import verbs
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.damage import remove
from basecontact.rules.warhammer_quest.hooks import Ref, noted
from basecontact.rules.warhammer_quest.kinds import CONDITIONS, Condition
from basecontact.rules.warhammer_quest.traits import stat

Delay = Literal["due on waking", "due at turn end"]


def afflict(ref: Ref, victim: Fighter, kind: type[Condition]) -> None:
    """Take a point off a stat."""
    assert kind.saps
    if ref[victim.id].removed:
        return
    with ref.applying(kind.rule):
        kind.add(ref, victim)
        left = stat(ref, victim, kind.saps)
        told = f"{kind.rule.heading} brings {victim.id} down to {kind.saps} {left}"
        if left:
            ref.say(f"{told}.")
        else:
            remove(ref, [victim], f"{told}, which is death.")


def afflict_later(ref: Ref, victim: Fighter, kind: type[Condition], when: Delay) -> None:
    with ref.applying(kind.rule):
        verbs.note(ref, victim.id, when, tuple(sorted({*noted(ref, victim, when), kind.rule.id})))


def afflict_as_due(ref: Ref, victim: Fighter, when: Delay) -> None:
    due = noted(ref, victim, when)
    verbs.note(ref, victim.id, when, None)
    for name in due:
        afflict(ref, victim, type(CONDITIONS[name]))
