"""Why an answer is what it is, in the referee's own words and measurements."""

import re
from collections.abc import Iterator

from basecontact import sim
from basecontact.lessons.facts import (
    ALLOWED,
    HIT,
    HITS,
    MOVED,
    REMOVED,
    WOUNDED,
    Fact,
    decides_fact,
    state_of,
)
from basecontact.rules import words
from basecontact.rules.calls import COVERED, IN_RANGE, SIGHT
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling, Step
from basecontact.rules.verdict.retelling import NO_TABLE

MOST_REASONS = 4

_SELECTING = {COVERED.name, "in-line", "crossed", "enters", "caught", "in-explosion", "engaged"}
"""The calls that pick out who is affected. Others, such as cover or an arc, only modify a roll."""
_REACHING = {IN_RANGE.name, SIGHT.name}
"""The calls that can rule a model out, but never pick it."""
_BEHIND, _IN_LINE, _TO_HIT = "in-rear", "in-line", "to-hit"


def refusal(refused: events.Refused) -> str:
    return f"That is not allowed: {refused.reason.rstrip('.')}."


def for_model(model: str, what: str, is_so: bool, ruling: Ruling) -> str:
    why = _why_so(model, what, ruling) if is_so else [next(_why_not(model, what, ruling))]
    why = [re.sub(rf"^{re.escape(model)} is ", "It is ", line) for line in why]
    return " ".join((f"{model} {state_of(what, 'is' if is_so else 'is not')}.", *why))


def for_fact(what: str, models: list[str], ruling: Ruling) -> list[str]:
    """The steps that decide it, and the closest call that does."""
    calls = ruling.every(events.Called)
    deciding = _steps_deciding(what, models, ruling)[-MOST_REASONS:]
    if what == ALLOWED:
        calls = [] if deciding else [c for c in calls if c.question in _REACHING or c.is_shown]
        calls = [call for call in calls if call.answer and call.action == len(ruling.verdicts)]
        moves = _steps_deciding(MOVED, list(ruling.state.models), ruling)[-1:]
        deciding = deciding or ["No rule forbids it.", *moves]
    elif what in (HIT, HITS):
        calls = [call for call in calls if call.model in models and call.question in _SELECTING]
        # One template may miss a model that another hits.
        calls = [call for call in calls if call.answer or call.model not in _hit(ruling)]
    elif what == MOVED:
        deciding = _with_its_tests(deciding, ruling)
        calls = [call for call in calls if call.answer and call.is_shown]
    else:
        calls, deciding = [], _with_its_tests(deciding, ruling)
    lines = deciding or _last_tests(ruling) or [ruling.outcome]
    closest = [call.caption for call in sorted(calls, key=lambda call: call.margin)[:1]]
    return [*lines, *(line for line in closest if line.rstrip(".") not in " ".join(lines))]


def for_needs(roll: events.Rolled, step: Step) -> list[str]:
    """The step that made a roll. If that gives no working, the table that it read comes first."""
    caption, needs = step.said.caption, roll.needs or ""
    if needs in caption or "(" in caption:
        return [caption]
    tables = (e.caption for e in step.evidence if isinstance(e, events.Assumed))
    return [*(NO_TABLE.assumption(table) for table in tables if needs in table), caption]


def _why_so(model: str, what: str, ruling: Ruling) -> list[str]:
    picked = [call.caption for call in _calls_on(model, _SELECTING, ruling) if call.answer][-1:]
    deciding = _steps_deciding(what, [model], ruling)[-1:]
    if what not in (HIT, HITS):
        return deciding or picked
    if _templates(ruling):
        return picked or deciding
    rolled = [s.said.caption for s in ruling.steps if _rolls_to_hit(s, model, passed=True)][-1:]
    if rolled and any(event.models[1:2] == (model,) for event in ruling.every(events.Declared)):
        picked = ["It is the target."]
    return [*picked, *(rolled or deciding)]


def _why_not(model: str, what: str, ruling: Ruling) -> Iterator[str]:
    """The likeliest cause comes first. There is always one."""
    if what == REMOVED and ruling.start.models[model].ranked:  # it need not be the one struck
        yield from _steps_deciding(what, list(ruling.state.models), ruling)[-1:]
    hit, is_actor = _hit(ruling), model == _actor(ruling)
    is_bystander = model not in hit and not is_actor
    if is_bystander:
        yield from _why_missed(model, ruling)
    yield from _why_unaffected(model, what, ruling)
    refusals = ruling.every(events.Refused)
    if refusals and len(refusals) == len(ruling.verdicts):
        yield refusal(refusals[-1])
    if model not in hit and (clear := clearance(model, what, ruling)):
        yield f"It is {words.inches(clear[0])} {clear[1]}."
    if is_actor:
        yield "Its action does not move it." if what == MOVED else "It is the one that acts."
    if is_bystander:
        # An arc can only matter to a model that nobody rolled at by leaving it out of a sweep.
        yield from (call.caption for call in _calls_on(model, {_BEHIND}, ruling) if call.answer)
    if is_bystander and what in (WOUNDED, REMOVED) and hit:
        last = ruling.numbered_steps[-1]
        yield f"It is never hit.{f' {last.said.caption}' * (not last.evidence)}"
    yield from _steps_deciding(MOVED, [model], ruling)[-1:]
    yield from _steps_naming([model], ruling)[-1:]
    if is_bystander and what in (HIT, HITS) and _is_under_a_template(model, ruling):
        struck = _steps_deciding(what, list(hit), ruling)[:MOST_REASONS]
        yield " ".join(("It is under the template, but no hit falls on it.", *struck))
    if any(isinstance(e, events.Change) and e.action and _is_on(model, e) for e in ruling.events):
        yield ruling.outcome
    # The first step to name those that are affected tells how they were picked.
    picking = _steps_naming(Fact().who_is(what, ruling), ruling)
    declared = [event.caption for event in ruling.every(events.Declared)]
    yield " ".join(("Nothing is done to it.", *(picking or declared)[:1]))


def _steps_naming(models: list[str], ruling: Ruling) -> list[str]:
    captions = (step.said.caption for step in ruling.numbered_steps)
    return [caption for caption in captions if any(_named(m).search(caption) for m in models)]


def _is_on(model: str, event: events.Event) -> bool:
    return getattr(event, "model", None) == model


def _is_under_a_template(model: str, ruling: Ruling) -> bool:
    pieces = [piece for shape in _templates(ruling) for piece in shape.pieces()]
    outline = ruling.start.models[model].outline
    return bool(pieces) and sim.nearest_piece(pieces, outline).gap <= sim.TOLERANCE


def _why_missed(model: str, ruling: Ruling) -> Iterator[str]:
    """From the rolls to hit it that failed, and the calls that left it out."""
    yield from (s.said.caption for s in ruling.steps if _rolls_to_hit(s, model, passed=False))
    if _templates(ruling):  # a template hits what it covers, in range and in sight or not
        calls = _calls_on(model, _SELECTING, ruling)
    else:
        calls = _calls_on(model, _SELECTING | _REACHING, ruling)
        rolls = [r for r in ruling.every(events.Rolled) if (r.name, r.model) == (_TO_HIT, model)]
        if rolls and all(roll.passed is False for roll in rolls):
            rolled = words.listing([words.face(roll.value) for roll in rolls])
            yield f"It takes {rolls[0].needs} to hit, and the dice show {rolled}."
    yield from (call.caption for call in reversed(calls) if not call.answer)


def _hit(ruling: Ruling) -> set[str]:
    return {each.model for each in ruling.every(events.Hit)}


def _rolls_to_hit(step: Step, model: str, passed: bool) -> bool:
    rolls = (event for event in step.evidence if isinstance(event, events.Rolled))
    names_it = _named(model).search(step.said.caption)
    return bool(names_it) and any(
        (roll.name, roll.model, roll.passed) == (_TO_HIT, model, passed) for roll in rolls
    )


def _said(step: Step) -> str:
    return refusal(step.said) if isinstance(step.said, events.Refused) else step.said.caption


def _steps_deciding(what: str, models: list[str], ruling: Ruling) -> list[str]:
    def decides(event: events.Event) -> bool:
        return decides_fact(what, event) and (
            what == ALLOWED or getattr(event, "model", "") in models
        )

    return [_said(step) for step in ruling.steps if any(map(decides, (*step.evidence, step.said)))]


def _with_its_tests(deciding: list[str], ruling: Ruling) -> list[str]:
    """One step alone often gives only the result. The step before it then has the cause."""
    said = [_said(step) for step in ruling.steps]
    if len(deciding) != 1 or not (place := said.index(deciding[0])):
        return deciding
    before, own = ruling.steps[place - 1 : place + 1]
    is_cause = before.dice and not own.dice and before.said.action == own.said.action
    return [said[place - 1], *deciding] if is_cause else deciding


def _last_tests(ruling: Ruling) -> list[str]:
    """Where something did not happen, the steps at which it came to nothing."""
    if refused := ruling.every(events.Refused):
        return [refusal(refused[-1])]
    return [_said(step) for step in ruling.numbered_steps][-2:]


def _calls_on(model: str, questions: set[str], ruling: Ruling) -> list[events.Called]:
    """A call on the actor is about its aim, unless the actor is under its own template."""
    asked = questions & {COVERED.name} if model == _actor(ruling) else questions
    return [c for c in ruling.every(events.Called) if c.model == model and c.question in asked]


def _named(model: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-]){re.escape(model)}(?![\w-])")


def _why_unaffected(model: str, what: str, ruling: Ruling) -> Iterator[str]:
    """Sentences that name the model, from refusals and its own rolls and calls. Latest first."""
    if model in _hit(ruling) and what not in (REMOVED, WOUNDED):  # its rolls are only saves
        return
    is_actor = _actor(ruling) == model and what != MOVED
    for step in reversed(ruling.steps):
        rolls = (roll for like in step.dice for roll in like if roll.needs or what != MOVED)
        called = (event.model for event in step.evidence if isinstance(event, events.Called))
        is_tried = not is_actor and model in (*called, *(roll.model for roll in rolls))
        if is_tried or isinstance(step.said, events.Refused):
            yield from filter(_named(model).search, re.split(r"(?<=\.) ", _said(step)))


def clearance(model: str, what: str, ruling: Ruling) -> tuple[float, str] | None:
    """How far a model is from being caught, and by what. The referee may make no call on it."""
    models, actor = ruling.start.models, _actor(ruling)
    if ruling.start.layout.board or (model == actor and not _templates(ruling)):
        return None
    zones = [area for zone in ruling.every(events.Outlined) for area in zone.areas]
    slides = [move for move in ruling.every(events.Moved) if len(move.path) == 2]
    pieces: list[sim.Convex] = []
    if shapes := _templates(ruling) or zones:
        where = "outside the shaded zone" if shapes is zones else "clear of the template"
        pieces = [piece for shape in shapes for piece in shape.pieces()]
    elif slides and what not in (HIT, HITS, WOUNDED, REMOVED):
        slide = max(slides, key=lambda move: move.distance)
        mover, where = ruling.state.models[slide.model], f"clear of {slide.model}'s path"
        ends = (mover.base.placed(at, mover.facing) for at in slide.path)
        pieces = [sim.hull(corner for end in ends for corner in end.outline(72))]
    elif any(call.question == _IN_LINE for call in ruling.every(events.Called)):
        where = "clear of the line of the shot"
        pieces = [sim.hull(shot.line) for shot in ruling.every(events.Traced)]
    if pieces and (gap := sim.nearest_piece(pieces, models[model].outline).gap) > sim.TOLERANCE:
        return gap, where
    return None


def _actor(ruling: Ruling) -> str:
    return next((event.models[0] for event in ruling.every(events.Declared) if event.models), "")


def _templates(ruling: Ruling) -> list[sim.Template]:
    """The final position of each template."""
    landed: dict[int, sim.Template] = {}
    for event in ruling.events:
        match event:
            case events.MarkerMoved() | events.MarkerPlaced(aiming=False, stays=False):
                landed[event.marker] = event.template
    return list(landed.values())
