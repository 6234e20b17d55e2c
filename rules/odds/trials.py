"""Reading off what came of one run of the real referee."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from basecontact.rules import events
from basecontact.rules.odds.figures import NO_SIDE, Fact, Of
from basecontact.rules.referee import Referee
from basecontact.rules.state import ModelState


def trial(ref: Referee[Any], of: Of) -> set[Fact]:
    """Play a scenario through."""
    before = dict(ref.state.models)
    ref.play()
    facts = set(_from_log(ref))
    if of == "damage":
        facts.update(_from_position(before, ref.state.models))
    return facts


def plain_stats(ref: Referee[Any]) -> Fact:
    return Fact("plain", "\n".join(ref.plain.admissions(ref.scenario.cards)))


def _from_log(ref: Referee[Any]) -> Iterator[Fact]:
    counts, actor = {"hits": 0, "enemies": 0, "friends": 0}, ""
    for event in ref.events[len(ref.scenario.opening) :]:
        match event:
            case events.Hit(model=model):
                yield Fact("model", model, "hit")
                counts["hits"] += 1
                if actor in ref.state.models:
                    counts["friends" if ref[model].is_friend_of(ref[actor]) else "enemies"] += 1
            case events.Declared():
                actor = event.models[0] if event.models else ""
            case events.Refused():
                yield Fact("refused", str(event.action), event.reason)
            case events.Warned() | events.Assumed():
                yield Fact(event.type, event.caption)
    yield from (Fact("count", name, count) for name, count in counts.items())


def _from_position(before: dict[str, ModelState], after: dict[str, ModelState]) -> Iterator[Fact]:
    casualties = Counter[str]()
    for name, model in after.items():
        casualties[model.side or NO_SIDE] += model.removed
        start = before.get(name)
        if model is start and not model.status:
            continue
        held = start.counters if start else {}
        fates = [*model.status, *(c for c, n in model.counters.items() if n > held.get(c, 0))]
        fates += ["removed"] * model.removed
        if model.removed or model.health < (start.health if start else model.full_health):
            fates.append("hurt")
        yield from (Fact("model", name, fate) for fate in fates)
    yield from (Fact("casualties", side, count) for side, count in casualties.items())
