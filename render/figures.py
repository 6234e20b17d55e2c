"""The models: their bases, what has befallen them, and their names."""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from basecontact import sim
from basecontact.render import symbols
from basecontact.render.drawing import Area, Box, Font, Pen, Stroke
from basecontact.render.labels import NAME, NOTE, Label
from basecontact.render.lettering import centred
from basecontact.render.sheet import KEY_AT, KEY_LINE, KEY_RING, Sheet
from basecontact.render.timeline import Moment
from basecontact.rules import events, words
from basecontact.rules.state import ModelState
from basecontact.sim import Point, Vector
from basecontact.sim.polygons import clipped

_MOST_NAMES = 16
_CARRIED = 0.6  # the size of a rider, beside its mount's
_NUMBERED = 21  # the least radius with room for a block member's number


@dataclass(frozen=True)
class Figure:
    """A model where it is on screen."""

    model: ModelState
    outline: list[Vector]
    front: list[Vector]
    box: Box
    radius: float


def figure_of(sheet: Sheet, model: ModelState, at: Point, size: float = 1) -> Figure:
    x, y = sheet.camera.pixel(at)
    radius, *parts = _look(model.base, model.facing, sheet.camera.scale * size)
    outline, front = ([Vector(x + a, y + b) for a, b in part] for part in parts)
    return Figure(model, outline, front, Box.around(outline), radius)


@lru_cache(maxsize=256)
def _look(base: sim.Base, facing: float, scale: float) -> tuple[float, list[Vector], list[Vector]]:
    """A base's radius, outline and front, in pixels from where it is at."""
    radius = min(base.width, base.depth) * scale * (0.4 if base.shape == "squares" else 0.5)
    inches = base.placed(sim.ORIGIN, facing).outline(24 if radius < 20 else 48)
    outline = [Vector(x * scale, -y * scale) for x, y in inches]
    # The front is a dark band, since a pointer would be taken for the head of an arrow.
    ahead = sim.heading(-facing)
    aside, thickness = ahead.perpendicular(), min(max(radius * 0.16, 2.5), 7)
    edge = ahead * (base.depth * scale / 2 - thickness)
    front = clipped(outline, edge, edge + aside)
    for side in (1, -1):
        end = aside * (side * radius * 0.55)
        front = clipped(front, end, end + ahead * side)
    return radius, outline, front


def in_view(sheet: Sheet, moment: Moment) -> list[Figure]:
    """Those on the move come last, to be drawn on top; those removed come first."""
    moved = {e.model for e, _ in moment.shown if isinstance(e, events.Moved) and e.how != "push"}
    lowest = {model.at: model.id for model in reversed(moment.state.in_play())}
    carried = {model.id for model in moment.state.in_play() if lowest[model.at] != model.id}
    models = sorted(
        (model for model in moment.state.models.values() if model.id not in moment.cleared),
        key=lambda m: (not m.removed, m.id in moved, m.id in carried, m.id),
    )
    places = ((model, moment.position(model.id)) for model in models)
    seen = sheet.camera.seen
    figures = (
        figure_of(sheet, model, at, _CARRIED if model.id in carried else 1)
        for model, at in places
        if seen.grown(model.base.width + model.base.depth).holds(at)
    )
    return [figure for figure in figures if figure.box.overlap(sheet.camera.view)]


def draw_bases(sheet: Sheet, figures: list[Figure]) -> None:
    theme = sheet.theme
    for side in sorted({figure.model.side for figure in figures if figure.model.side}):
        sheet.sides[side] = symbols.base(KEY_RING, sheet.liveries[side], theme)
    band = Area(_look(sim.Base("round", 1, 1), 0, 24)[2], theme.ink)
    front_key = [*symbols.base(KEY_RING, theme.no_side, theme, pale=True), band]
    for figure in figures:
        model, centre = figure.model, figure.box.centre
        sheet.clutter.boxes.append(figure.box)
        sheet.clutter.named.append((centre, figure.radius))
        is_numbered = model.ranked and figure.radius >= _NUMBERED
        if is_numbered:
            font, at = Font(round(min(figure.radius * 0.5, 15))), centre + (0, figure.radius * 0.55)
            sheet.draw([centred(model.id.rpartition("-")[2], at, font, theme.ink)])
        if model.removed:
            key = symbols.removed(KEY_RING, KEY_AT, 12, theme)
            size = figure.radius * (0.7 if is_numbered else 1)
            sheet.draw(symbols.removed(figure.outline, centre, size, theme), "removed", key)
            continue
        is_prone = "prone" in model.status
        sheet.draw(symbols.base(figure.outline, sheet.liveries[model.side], theme, is_prone))
        if model.base.shape != "squares":
            sheet.draw([Area(figure.front, theme.ink)], "front", front_key)


def draw_badges(sheet: Sheet, figures: list[Figure], moment: Moment) -> None:
    """Over the paths and templates, so that nothing hides them."""
    theme, strengths = sheet.theme, defaultdict(list)
    for event, _ in moment.shown:
        if isinstance(event, events.Hit):
            strengths[event.model].append(event.strength)
    in_blocks = {s for f in figures if f.model.ranked for s in strengths[f.model.id] if s}
    movers = [figure for figure in figures if figure.model.id in moment.moving]
    for figure in figures:
        model, centre, hits = figure.model, figure.box.centre, strengths[figure.model.id]
        if any(m is not figure and m.box.holds(centre) for m in movers):
            continue  # its badges would seem to belong to the base that is passing over it
        if "prone" in model.status and not model.removed:
            key = symbols.prone(KEY_AT, 13, theme)
            sheet.draw(symbols.prone(centre, min(figure.radius * 0.6, 25), theme), "prone", key)
        size = min(max(figure.radius * 0.7, 12), 18)
        texts = ["" if strength is None else str(strength) for strength in hits]
        texts = texts if len(texts) <= (1 if model.ranked else 2) else [f"x{len(texts)}"]
        for place, text in enumerate(texts):
            at = centre + sim.heading(-125 + 70 * place) * figure.radius
            if model.ranked and model.removed:
                size = min(figure.radius * 0.55, 17)
                at = centre + sim.heading(-135 + 90 * place) * (figure.radius * 0.8)
            elif model.ranked and len(texts) == 1:
                raised = 0.3 if figure.radius >= _NUMBERED else 0
                at = centre - (0, figure.radius * raised)
                size = min(figure.radius * (0.85 - raised), 17)
            strongest = len(in_blocks) > 1 and hits[place] == max(in_blocks)
            meaning = "strongest hit" if strongest else "hit (strength)" if text else "hit"
            key = symbols.hit(KEY_AT, 14, str(hits[place]) if text else "", theme, strongest)
            sheet.draw(symbols.hit(at, size, text, theme, strongest), meaning, key)
            sheet.clutter.boxes += [Box.centred(at, 2 * size, 2 * size)] * 3
        if not model.removed:
            _draw_counters(sheet, figure)


def _draw_counters(sheet: Sheet, figure: Figure) -> None:
    """Round the lower rim, each kind with its initials, and as a pile if there are several."""
    size = min(max(figure.radius * 0.4, 9), 13)
    spacing = math.degrees(2 * size / max(figure.radius, size))
    for place, (name, count) in enumerate(figure.model.counters.items()):
        at = figure.box.centre + sim.heading(40 + spacing * place) * figure.radius
        key = symbols.counter(KEY_AT, 12, name, 1, sheet.theme)
        sheet.draw(symbols.counter(at, size, name, count, sheet.theme), name, key)
        sheet.clutter.boxes += [Box.centred(at, 2 * size, 2 * size)] * 3


def draw_tethers(sheet: Sheet, moment: Moment) -> None:
    pen, models = Pen(sheet.theme.passed, 3.5, dashed=True), moment.state.models
    for model in moment.state.in_play():
        for name, tokens in model.tokens.items():
            for other in (models[t.tied_to] for t in tokens if t.tied_to and t.tied_to in models):
                ends = sheet.camera.pixels(moment.position(end.id) for end in (model, other))
                sheet.draw([Stroke(ends, pen)], f"{name} line", [Stroke(KEY_LINE, pen)])
                sheet.keep_clear(ends)


def name_figures(sheet: Sheet, figures: list[Figure], moment: Moment) -> None:
    """A block is named once. In a crowd, only the first few who take part are named."""
    actors = [m for e in moment.whole if isinstance(e, events.Declared) for m in e.models]
    affected = [e.model for e in moment.whole if isinstance(e, events.Hit | events.Moved)]
    involved = set(list(dict.fromkeys((*actors, *affected)))[:_MOST_NAMES])
    spare = _MOST_NAMES
    moves = (e for e, done in moment.marked if isinstance(e, events.Moved) and done == 1)
    pushed = {move.model: move.distance for move in moves if move.how == "push"}
    view, blocks = sheet.camera.view, defaultdict[str, list[Figure]](list)
    loners = [figure for figure in figures if not figure.model.ranked]
    for figure in figures:
        blocks[figure.model.unit or ""] += [figure] * figure.model.ranked
    shared = {block: _shared_notes(members) for block, members in blocks.items()}
    for figure in figures:
        model = figure.model
        notes = _notes(model, pushed.get(model.id))
        if model.ranked:
            notes = [note for note in notes if note not in shared[model.unit or ""]]
            is_named = bool(notes) and not model.removed
        else:
            is_named = len(loners) <= _MOST_NAMES or model.id in involved
            if notes and spare and not is_named:
                is_named, spare = True, spare - 1
        if is_named and view.holds(figure.box.centre):
            rank = 6 if model.id in moment.moving else 1 if model.id in involved else 3
            is_round = model.base.shape != "rectangle"
            lines = _lines(model.id, notes)
            sheet.labels.append(Label(lines, sheet.theme.ink, figure.box, rank, is_round))
    for block, members in blocks.items():
        if points := [view.grown(-30).nearest(at) for member in members for at in member.outline]:
            lines = _lines(block, shared[block])
            sheet.labels.append(Label(lines, sheet.theme.ink, Box.around(points), rank=3))


def _lines(name: str, notes: list[str]) -> list[tuple[str, Font]]:
    return [(name, NAME), *((note, NOTE) for note in notes)]


def _shared_notes(members: list[Figure]) -> list[str]:
    """What is true of a whole block is written once, under its name."""
    each = [_notes(member.model, None) for member in members if not member.model.removed]
    return [note for note in each[0] if all(note in notes for notes in each)] if each else []


def _notes(model: ModelState, pushed: float | None) -> list[str]:
    if model.removed:
        return ["removed"]
    hurt = [f"health {model.health}/{model.full_health}"] * (model.health != model.full_health)
    counters = [f"{name} x{held}" if held > 1 else name for name, held in model.counters.items()]
    notes = (
        ", ".join(sorted(model.status)),
        *hurt,
        *(", ".join(counters[place : place + 2]) for place in range(0, len(counters), 2)),
        f"pushed {words.inches(pushed)}" if pushed else "",
    )
    return [note for note in notes if note]
