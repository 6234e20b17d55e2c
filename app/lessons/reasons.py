"""Why an answer is what it is, in the referee's own words and measurements."""

import re

from basecontact import sim
from basecontact.lessons.facts import HIT, HITS, bears_on, state_of
from basecontact.rules import events, words
from basecontact.rules.ruling import Ruling

_MOST_REASONS = 3


def for_model(model: str, what: str, is_so: bool, ruling: Ruling) -> str:
    deciding = _steps_deciding(what, [model], ruling)
    why = [*deciding[-1:], *_measured(model, ruling)]
    if what in (HIT, HITS) and why[1:]:
        why = why[1:]  # the step would only list who is hit
    why = why or _far_from_a_template(model, ruling) or _steps_naming(model, ruling)[-1:]
    told = " ".join((f"{model} {state_of(what, 'is' if is_so else 'is not')}.", *why))
    return told.replace(f". {model} is ", ". It is ", 1)


def for_fact(what: str, models: list[str], ruling: Ruling) -> list[str]:
    deciding = _steps_deciding(what, models, ruling)[-_MOST_REASONS:]
    calls = [call for call in ruling.every(events.Called) if call.is_shown]
    closest = [call.caption for call in sorted(calls, key=lambda call: call.margin)[:1]]
    told = deciding or [ruling.outcome]
    return [*told, *(line for line in closest if line.rstrip(".") not in " ".join(told))]


def split_number(needs: str) -> tuple[int | None, str]:
    """`9 or less` as 9 and the rest."""
    found = re.fullmatch(r"(\d+)(\D*)", needs)
    return (int(found[1]), found[2]) if found else (None, needs)


def _steps_deciding(what: str, models: list[str], ruling: Ruling) -> list[str]:
    def decides(event: events.Event) -> bool:
        return (
            bears_on(what, event) and getattr(event, "model", models[0] if models else "") in models
        )

    return [s.said.caption for s in ruling.steps if any(map(decides, (*s.evidence, s.said)))]


def _measured(model: str, ruling: Ruling) -> list[str]:
    """The most telling call on it: the last that was answered yes, or else the last."""
    calls = [
        c for c in ruling.every(events.Called) if c.model == model and _names(c.caption, model)
    ]
    return [call.caption for call in sorted(calls, key=lambda call: call.answer)[-1:]]


def _steps_naming(model: str, ruling: Ruling) -> list[str]:
    return [step.said.caption for step in ruling.numbered_steps if _names(step.said.caption, model)]


def _far_from_a_template(model: str, ruling: Ruling) -> list[str]:
    """The referee makes no call on a model that is well clear."""
    landed: dict[int, sim.Template] = {}
    for event in ruling.events:
        if isinstance(event, events.MarkerMoved) or (
            isinstance(event, events.MarkerPlaced) and not event.aiming
        ):
            landed[event.marker] = event.template
    start = ruling.start.models[model]
    gaps = [sim.nearest_piece(template.pieces(), start.outline).gap for template in landed.values()]
    return (
        [f"It is {words.inches(min(gaps))} clear of the template."]
        if gaps and min(gaps) > 0
        else []
    )


def _names(caption: str, model: str) -> bool:
    return bool(re.search(rf"(?<![\w-]){re.escape(model)}(?![\w-])", caption))
