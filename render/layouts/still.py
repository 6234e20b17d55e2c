"""One picture that proves a verdict, or shows one step. The table takes at least half of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from basecontact.render.layouts import captions, insets, panel
from basecontact.render.layouts.panel import Column
from basecontact.render.scene.drawing import Box, Scene, Shape
from basecontact.render.table.camera import Camera, best_height, marks_the_table, subject_of
from basecontact.render.table.renderer import TableRenderer
from basecontact.render.timing.beats import verdict_beat
from basecontact.render.timing.timeline import Moment, at_rest, numbers_of_beats
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.problems import Mistake
from basecontact.sim import Vector

WIDTH = 720  # narrow, so that the lettering can still be read across a phone

_LEAST_HEIGHT, _MOST_HEIGHT, _MOST_HEIGHT_OF_SEVERAL = 300, 680, 500
_TALLEST_FOR_STEPS = 620  # the steps are left out if the table would have to be made taller
_MOST_FRAMES, _MOST_STEPS = 4, 13
_MOST_VERDICTS, _MOST_VERDICTS_TOGETHER = 12, 4


class _Frame(NamedTuple):
    """One view of the table."""

    moment: Moment
    subject: Box
    dice: list[list[events.Rolled]]
    action: int | None = None
    """Given if there are others, so that its own verdict goes over it."""


def of_verdict(
    ruling: Ruling, renderer: TableRenderer, with_steps: bool, including: Sequence[Vector]
) -> Scene:
    *frames, last = _frames(ruling, renderer)
    frames.append(last._replace(subject=Box.around([*last.subject.corners, *including])))
    words = Column(WIDTH, renderer.theme)
    if frames[0].action is None:
        captions.verdict(words, ruling, _MOST_VERDICTS)
    else:
        captions.doubts(words, ruling)
    numbered = [(n, each.said.caption) for n, each in enumerate(ruling.numbered_steps, 1)]
    is_doubtful = bool(ruling.doubt)
    has_steps = ruling.every(events.Explained) and len(numbered) <= _MOST_STEPS
    if with_steps and has_steps and len(frames) == 1:
        scene = _laid_out(ruling, renderer, frames, words, is_doubtful, numbered)
        if scene.layers[0].clip.height <= max(_TALLEST_FOR_STEPS, _height(frames[0])):
            return scene
    return _laid_out(ruling, renderer, frames, words, is_doubtful)


def of_step(ruling: Ruling, renderer: TableRenderer, step: int) -> Scene:
    timeline, steps = renderer.timeline, ruling.numbered_steps
    if step not in (numbers := numbers_of_beats(ruling, timeline)):
        fix = f"Give one from 1 to {len(steps)}, as `basecontact run` numbers them."
        raise Mistake(f"there is no step {step}", fix if steps else "Leave the step out.")
    place, words = numbers.index(step), Column(WIDTH, renderer.theme)
    words.paragraph(f"Step {step} of {len(steps)}", panel.SMALL, renderer.theme.faint, 1)
    captions.headline(words, steps[step - 1].said.caption)
    beat, moment = timeline.beats[place], timeline.at(at_rest(timeline, place))
    part = beat.evidence if marks_the_table(beat.evidence) else moment.whole
    frame = _Frame(moment, subject_of(ruling, part), beat.dice)
    return _laid_out(ruling, renderer, [frame], words, is_doubtful=False)


def _frames(ruling: Ruling, renderer: TableRenderer) -> list[_Frame]:
    """One for each action that marks the table. Of too many, the deciding one and the last."""
    timeline = renderer.timeline
    ends = {beat.action: place for place, beat in enumerate(timeline.beats) if beat.action}
    beats = {action: [b for b in timeline.beats if b.action == action] for action in ends}
    logs = {action: [e for beat in beats[action] for e in beat.evidence] for action in ends}
    marking = [action for action in ends if marks_the_table(logs[action])]
    if len(marking) < 2:
        return [_Frame(_with_proof(timeline.last), subject_of(ruling), timeline.beats[-1].dice)]
    deciding = timeline.deciding_call.action if timeline.deciding_call else None
    chosen = sorted(marking, key=lambda action: (action != deciding, -action))[:_MOST_FRAMES]
    frames = []
    for action in sorted(chosen):
        moment = timeline.at(at_rest(timeline, ends[action]))
        moment = _with_proof(moment) if action == deciding else moment
        subject = subject_of(ruling, [event for event, _ in moment.shown] or logs[action])
        frames.append(_Frame(moment, subject, verdict_beat(ruling, beats[action]).dice, action))
    return frames


def _with_proof(moment: Moment) -> Moment:
    """The deciding call is shown even if the marks made with it have been cleared."""
    call = moment.deciding_call
    if call is None or any(event is call for event, _ in moment.shown):
        return moment
    return replace(moment, shown=[(call, 1.0), *moment.shown])


def _height(frame: _Frame) -> int:
    most = _MOST_HEIGHT_OF_SEVERAL if frame.action else _MOST_HEIGHT
    return round(best_height(frame.subject, WIDTH, _LEAST_HEIGHT, most))


def _laid_out(
    ruling: Ruling,
    renderer: TableRenderer,
    frames: list[_Frame],
    words: Column,
    is_doubtful: bool,
    steps: Sequence[tuple[int, str]] = (),
) -> Scene:
    """A taller table may add to the legend, so it is laid out again until the table has half."""
    heights = [_height(frame) for frame in frames]
    while True:
        page = Column(WIDTH, renderer.theme)
        captions.heading(page, ruling.title, ruling.edition)
        page.bottom = round(page.bottom)
        if words.shapes:
            captions.band(page, words, is_doubtful)
        _add_frames(page, ruling, renderer, list(zip(frames, heights, strict=True)))
        captions.steps(page, steps, _MOST_STEPS)
        captions.small_print(page, ruling)
        if (short := round(page.bottom) - 2 * sum(heights)) <= 0:
            return page.scene()
        heights = [height + short // len(heights) + 1 for height in heights]


def _add_frames(
    page: Column, ruling: Ruling, renderer: TableRenderer, frames: list[tuple[_Frame, int]]
) -> None:
    told, keys = 0, dict[str, list[Shape]]()
    for frame, height in frames:
        if frame.action:
            _add_verdicts(page, ruling, range(told + 1, frame.action + 1))
            told = frame.action
        canvas = renderer.canvas(
            frame.moment, Camera.framing(frame.subject, Box(0, 0, WIDTH, height))
        )
        page.table(canvas)
        keys |= canvas.legend
        if frame is frames[-1][0]:
            page.add(panel.legend(list(keys.items()), WIDTH, page.theme))
        page.add(insets.magnified(ruling, frame.moment, canvas, WIDTH))
        captions.rolls(page, frame.dice)
    if told:
        _add_verdicts(page, ruling, range(told + 1, len(ruling.verdicts) + 1))


def _add_verdicts(page: Column, ruling: Ruling, actions: range) -> None:
    words, left_out = Column(WIDTH, page.theme), actions[:-_MOST_VERDICTS_TOGETHER]
    if left_out:
        which = (
            f"actions {left_out[0]} to {left_out[-1]}" if left_out[1:] else f"action {left_out[0]}"
        )
        words.paragraph(f"The written ruling has {which}.", panel.SMALL, page.theme.faint, 1)
    for action in actions[len(left_out) :]:
        captions.verdict_of_action(words, action, ruling.verdicts[action - 1])
    if actions:
        captions.band(page, words)
