"""Whether a close assault can be made, and its modifiers."""

from collections.abc import Iterator

from basecontact import sim
from basecontact.rules import words
from basecontact.rules.dark_age.cards import Fighter
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import GANGING_UP, PRONE, Modifier
from basecontact.rules.referee import Finding, Referee
from basecontact.rules.rule import Question, Refusal, Rule

IN_CONTACT = Question("in-contact")
IN_REAR = Question("in-rear")

CLOSE_ASSAULT = GAME.rule(
    Rule(
        "close-assault",
        "Close assault",
        "assumed",
        "The bases must touch. A charge, the target's rear arc and each other friend touching it "
        "give +1 AS and +1 PW; a prone target gives +2 of each. Arcs are 180 degrees, judged by "
        "the attacker's centre, and the boundary is front.",
        questions=(IN_CONTACT, IN_REAR),
    )
)


def close_assault(
    ref: Referee[Fighter], attacker: str, target: str, charge: bool
) -> list[Modifier]:
    with ref.applying(CLOSE_ASSAULT):
        apart, touching = ref.table.gap(attacker, target), ref.table.in_contact(attacker, target)
        gap = words.inches(max(apart.gap, 0))
        where = "in base contact with" if touching else f"{gap} from"
        caption = f"{attacker} is {where} {target}."
        found = Finding(
            touching, max(apart.gap, 0), caption, apart.line, gap, not touching, touching
        )
        if not ref.call(IN_CONTACT, target, found):
            raise Refusal(
                f"a close assault needs base contact, and {attacker} is {gap} from {target}"
            )
        return list(_modifiers(ref, attacker, target, charge))


def _modifiers(
    ref: Referee[Fighter], attacker: str, target: str, charge: bool
) -> Iterator[Modifier]:
    if charge:
        yield Modifier("charge", 1, 1, "A charge gives +1 AS as well as its +1 PW.")
    if _is_behind(ref, attacker, target):
        yield Modifier("rear", 1, 1, "An attack from the rear 180 degrees gets +1 AS and +1 PW.")
    if PRONE in ref[target].status:
        yield Modifier("prone", 2, 2, "A close assault on a prone model gets +2 AS and +2 PW.")
    others = (other for other in ref.table.touching(target) if other != attacker)
    if gang := sum(ref[other].is_friend_of(ref[attacker]) for other in others):
        assumption = "Each other friend touching the target gives +1 AS and +1 PW."
        yield Modifier(GANGING_UP, gang, gang, assumption)


def _is_behind(ref: Referee[Fighter], attacker: str, target: str) -> bool:
    victim = ref[target]
    arc = sim.arc_of(ref[attacker].at, victim.base, victim.at, victim.facing, "halves")
    if "facing" not in ref.card(target).model_fields_set:
        ref.assume(f"{target} has no facing given, so it faces east.")
    label = f"{words.inches(arc.margin)} inside the {arc.side} arc"
    caption = f"{attacker}'s centre is {label} of {target}."
    return ref.call(
        IN_REAR, target, Finding(arc.side == "rear", arc.margin, caption, arc.line, label)
    )
