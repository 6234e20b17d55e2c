"""A ruling as a strip of panels, numbered by its steps."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from basecontact.render.layouts import captions, insets, panel
from basecontact.render.layouts.panel import MARGIN, Column
from basecontact.render.scene.drawing import Box, Scene
from basecontact.render.scene.theme import Theme
from basecontact.render.table.camera import Camera, best_height, subject_of
from basecontact.render.table.renderer import TableRenderer
from basecontact.render.timing.timeline import Timeline, at_rest, numbers_of_beats
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling, Step
from basecontact.rules.verdict.retelling import retold

PANEL_WIDTH = 620

_TABLE_HEIGHTS = 300, 520
_MOST_TWO_ACROSS = 8
_MOST_BY_CHANGE, _MOST_PANELS = 12, 24
_STEPS_IN_A_PANEL = 12

_TableChange = (
    events.Moved | events.MarkerPlaced | events.MarkerMoved | events.MarkerLifted | events.Hit
    | events.Removed | events.StatusChanged | events.Routed | events.Placed | events.Traced
)  # fmt: skip
"""What changes the table enough to be worth a panel."""


class _NumberedStep(NamedTuple):
    number: int
    step: Step
    beat: int


def panel_camera(subject: Box) -> Camera:
    height = round(best_height(subject, PANEL_WIDTH - 2 * MARGIN, *_TABLE_HEIGHTS))
    return Camera.framing(subject, Box(MARGIN, 0, PANEL_WIDTH - MARGIN, height))


def storyboard(ruling: Ruling, theme: Theme) -> Scene:
    ruling = retold(ruling)
    renderer, camera = TableRenderer(ruling, theme), panel_camera(subject_of(ruling))
    timeline, runs = renderer.timeline, _runs(ruling, renderer.timeline)
    shown = runs[:_MOST_PANELS]
    moments = [timeline.at(at_rest(timeline, run[-1].beat)) for run in shown]
    moments = moments or [timeline.at(0)]
    canvases = [renderer.canvas(moment, camera) for moment in moments]
    panels = [Column(PANEL_WIDTH, theme, 16) for _ in canvases]
    for column, canvas, run in zip(panels, canvases, shown or [[]], strict=True):
        column.paragraph(_name(ruling, run), captions.TITLE, theme.ink, 1)
        column.bottom += 6
        column.table(canvas)
        column.bottom += 4
        captions.steps(column, [(t.number, t.step.said.caption) for t in run], _STEPS_IN_A_PANEL)
        captions.rolls(column, [rolls for numbered in run for rolls in numbered.step.dice])
        column.bottom += 8

    across = min(len(panels), 2) if len(panels) <= _MOST_TWO_ACROSS else 3
    page = Column(PANEL_WIDTH * across, theme)
    words = Column(page.width, theme)
    captions.heading(page, ruling.title, ruling.edition)
    captions.verdict(words, ruling, _MOST_PANELS)
    captions.band(page, words, is_close_call=bool(ruling.doubt))
    page.grid(panels, across)
    if len(runs) > len(shown):
        rest = f"The written ruling goes on to step {runs[-1][-1].number}."
        page.paragraph(rest, captions.PLAIN, theme.warning, 1)
    keys = {meaning: key for canvas in canvases for meaning, key in canvas.legend}
    page.add(panel.legend(list(keys.items()), page.width, theme))
    page.add(insets.magnified(ruling, timeline.last, canvases[-1], page.width))
    captions.small_print(page, ruling)
    return page.scene()


def _runs(ruling: Ruling, timeline: Timeline) -> list[list[_NumberedStep]]:
    """The steps of each panel. One ends at each change on the table or, if too many, each clear."""
    numbers, batches = numbers_of_beats(ruling, timeline), list[list[_NumberedStep]]()
    numbered = (
        _NumberedStep(n, step, numbers.index(n)) for n, step in enumerate(ruling.numbered_steps, 1)
    )
    ends = {beat.action: place for place, beat in enumerate(timeline.beats)}
    for action, group in groupby(numbered, lambda each: each.step.said.action):
        *others, last = group
        batches += _split_at_clears([*others, last._replace(beat=ends[action])], timeline)
    runs = [run for batch in batches for run in _between_changes(batch)]
    return runs if len(runs) <= _MOST_BY_CHANGE else batches


def _split_at_clears(
    action: list[_NumberedStep], timeline: Timeline
) -> Iterator[list[_NumberedStep]]:
    """Group steps whose marks show together. Steps with nothing to show join the next group."""

    def first_mark(numbered: _NumberedStep) -> list[int]:
        return [id(event) for event in timeline.at(timeline.starts[numbered.beat]).whole[:1]]

    batch: list[_NumberedStep] = []
    for _, together in groupby(action, first_mark):
        if any(map(_changes_table, batch)):
            yield batch
            batch = []
        batch += together
    yield batch


def _between_changes(batch: list[_NumberedStep]) -> Iterator[list[_NumberedStep]]:
    """Steps after the last change stay in its panel, so that no picture is shown twice."""
    cuts = [place for place, numbered in enumerate(batch, 1) if _changes_table(numbered)][:-1]
    return (batch[start:end] for start, end in pairwise([0, *cuts, len(batch)]))


def _changes_table(numbered: _NumberedStep) -> bool:
    return any(isinstance(event, _TableChange) for event in numbered.step.evidence)


def _name(ruling: Ruling, run: list[_NumberedStep]) -> str:
    if not run:
        return ""
    first, last = run[0], run[-1]
    name = f"Steps {first.number} to {last.number}" if run[1:] else f"Step {first.number}"
    return f"{name} (action {first.step.said.action})" if ruling.verdicts[1:] else name
