"""From hits to casualties."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from basecontact.rules import telling, verbs, words
from basecontact.rules.dice import D6, Roll, at_least
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Reading, Rule
from basecontact.rules.scenario.models import Block

WOUND, SAVE = Roll("wound", D6), Roll("save", D6)
CASUALTY_TIMING = Reading(
    "casualty-timing", "When are casualties removed?", {"after-shot": "After the whole shot."}
)
WOUNDS = GAME.rule(
    Rule(
        "wound",
        "Wounds, armour and casualties",
        "assumed",
        "A hit wounds on 4 + T - S, from 2+ to 6+. Armour is worse by each point of S over 3, and "
        "a 1 fails. A block loses models from its rear rank wherever the hits fell, finishing one "
        "before the next; a lone rank loses alternate ends.",
        readings=(CASUALTY_TIMING,),
        rolls=(WOUND, SAVE),
    )
)


def wound_and_save(ref: Referee[Trooper], strengths: Mapping[str, int]) -> str:
    """Resolve each model's hit in turn, and only then take casualties. Gives the upshot."""
    before = {model.id: model.health for model in ref.state.in_play()}
    with ref.applying(WOUNDS):
        ref.assume("Wounds need 4 + T - S, and armour is worse by each point of S over 3.")
        unsaved: dict[str, list[str]] = defaultdict(list)
        for model, strength in strengths.items():
            if _gets_through(ref, ref.card(model), strength):
                unsaved[ref[model].unit_id].append(model)
        hits = Counter(ref[model].unit_id for model in strengths)
        tallies = (
            f"{group} suffers {words.count(len(unsaved[group]), 'unsaved wound')} from "
            f"{words.count(count, 'hit')}"
            for group, count in hits.items()
        )
        ref.say(f"{'; '.join(tallies)}.")
        for model in (model for models in unsaved.values() for model in models):
            _take_wound(ref, model)
        upshot = telling.casualties(ref, before)
        if any(unsaved.values()):
            from_rear = any(ref[model].ranked for models in unsaved.values() for model in models)
            ref.say(f"{upshot}{', from the rear' if from_rear else ''}.")
    return upshot or "nobody is hurt"


def _gets_through(ref: Referee[Trooper], victim: Trooper, strength: int) -> bool:
    stats = ref.stats(victim)
    if not ref.test(WOUND, victim.id, at_least(min(max(4 + stats.T - strength, 2), 6))).passed:
        return False
    if stats.Save is None or (needed := stats.Save + max(0, strength - 3)) > 6:
        return True
    return not ref.test(SAVE, victim.id, at_least(max(needed, 2))).passed


def _take_wound(ref: Referee[Trooper], struck: str) -> None:
    card, victim = ref.card(struck), struck
    if isinstance(card, Block):
        ref.reading(CASUALTY_TIMING)
        ref.assume("A block's casualties leave from its rear rank, wherever the hits fell.")
        victim = _next_to_fall(ref, card) or struck
    elif len(ref.state.unit_of(struck)) > 1:
        ref.warn(f"{struck} is in no block, so its wound stays on it and passes to nobody else.")
    verbs.damage(ref, victim, 1)
    if not ref[victim].health:
        verbs.remove(ref, victim)


def _next_to_fall(ref: Referee[Trooper], member: Block) -> str | None:
    everyone = (f"{member.block_id}-{place}" for place in range(1, member.count + 1))
    standing = [model for model in everyone if not ref[model].removed]
    if not standing:
        return None
    lost_from_last_rank = min(member.files, member.count) - len(standing)
    return standing[0] if lost_from_last_rank > 0 and lost_from_last_rank % 2 else standing[-1]
