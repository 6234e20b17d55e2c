"""The geometric calls that games share: under a template, in range, in sight."""

from collections.abc import Callable
from typing import Any

from basecontact.rules import words
from basecontact.rules.referee import Finding, Referee
from basecontact.rules.rule import Question, Reading, Refusal
from basecontact.rules.scenario.values import Range
from basecontact.sim import (
    NEAR_MISS,
    TOLERANCE,
    Convex,
    Coverage,
    Template,
    Thing,
    Which,
    sees,
    separation,
)

COVERED = Question("covered")
COVERS_PROTECTED = Question("covers-protected")
IN_RANGE = Question("in-range")
SIGHT = Question("sight")


def stops_sight(thing: Thing) -> bool:
    return not thing.traits.isdisjoint(("impassable", "obscuring"))


def under(
    ref: Referee[Any],
    template: Template,
    tangent: Reading | None = None,
    laid_against: str | None = None,
) -> list[str]:
    """The models under a template, nearest to its origin first.

    `tangent` is the game's reading on a base that only touches, cited if there is one.
    `laid_against` is a model that the template was declared to touch.
    """
    found = ref.table.covered_by(template)
    if tangent and any(abs(coverage.apart.gap) <= TOLERANCE for coverage in found):
        ref.reading(tangent)
    return _cover(ref, COVERED, found, show_closest=True, laid_against=laid_against)


def protected_under(
    ref: Referee[Any], template: Template, protected: Callable[[str], bool]
) -> list[str]:
    """The models that a template may not be aimed over, and is."""
    found = [coverage for coverage in ref.table.covered_by(template) if protected(coverage.id)]
    over = any(coverage.apart.overlaps for coverage in found)
    return _cover(ref, COVERS_PROTECTED, found, show_closest=over)


def require_range(
    ref: Referee[Any],
    firer: str,
    target: Convex,
    about: str,
    reach: Range,
    named: str,
    always_show: bool = False,
) -> float:
    """The distance from a firer's base to a target; the action is refused if it is out of range."""
    apart = separation(ref.table[firer].outline, target)
    gap = max(apart.gap, 0.0)
    too_near = reach.least > 0 and abs(gap - reach.least) < abs(gap - reach.most)
    limit, spare = (reach.least, gap - reach.least) if too_near else (reach.most, reach.most - gap)
    within = spare >= -TOLERANCE
    how = {
        (False, True): "within the range",
        (False, False): "beyond the range",
        (True, True): "outside the minimum range",
        (True, False): "inside the minimum range",
    }[too_near, within]
    away = f"{named} is {words.inches(gap)} from {firer}"
    caption = f"{away}, {words.inches(abs(spare))} {how} of {words.inches(limit)}"
    label = f"{words.inches(gap)} (range {reach})"
    found = Finding(
        within, abs(spare), f"{caption}.", apart.line, label, decisive=always_show or not within
    )
    if not ref.call(IN_RANGE, about, found):
        raise Refusal(f"{named} is ruled out of range" if within else caption)
    return gap


def in_sight(
    ref: Referee[Any],
    viewer: str,
    target: Convex,
    about: str,
    named: str,
    blocks: Which = stops_sight,
    ruled: bool | None = None,
    always_show: bool = False,
) -> bool:
    sight = sees(ref.table, ref.table[viewer].outline, target, blocks)
    margin = abs(sight.clearance)
    if sight.nearest is None:
        caption, label = f"{viewer} sees {named}, with nothing near the line.", "in sight"
    elif sight.clear:
        caption = f"{viewer} sees {named}, {words.inches(margin)} clear of {sight.nearest.id}."
        label = f"in sight by {words.inches(margin)}"
    else:
        caption = f"{sight.nearest.id} hides {named} from {viewer} by {words.inches(margin)}."
        label = f"hidden by {words.inches(margin)}"
    if sight.nearest and ruled is None:
        ref.assume("Sight is flat: it is judged from above, between the bases.")
    decisive = always_show or not sight.clear
    found = Finding(sight.clear, margin, caption, sight.line, label, decisive, sightline=True)
    return ref.call(SIGHT, about, found, ruled)


def _cover(
    ref: Referee[Any],
    question: Question,
    found: list[Coverage],
    show_closest: bool,
    laid_against: str | None = None,
) -> list[str]:
    settled = [c for c in found if c.id == laid_against and abs(c.apart.gap) <= TOLERANCE]
    by_margin = sorted(found, key=lambda coverage: round(abs(coverage.apart.gap), 6))
    closest = {c.apart.overlaps: c.id for c in reversed(by_margin) if c not in settled}
    covered = []
    for coverage in found:
        model, is_under = coverage.id, coverage.apart.overlaps
        margin = abs(coverage.apart.gap)
        label = f"{words.inches(margin)} {'under' if is_under else 'clear'}"
        caption = f"{model} is {label}{'' if is_under else ' of'} the template."
        if margin <= TOLERANCE:
            label, caption = "only touching", f"{model} only touches the template."
        decisive = show_closest and closest.get(is_under) == model and margin < NEAR_MISS
        line = coverage.apart.line
        finding = Finding(is_under, margin, caption, line, label, decisive, coverage in settled)
        if ref.call(question, model, finding):
            covered.append(model)
    return covered
