"""The models: their bases, what has befallen them, and their names."""

from collections import defaultdict
from dataclasses import dataclass

from basecontact import sim
from basecontact.render import symbols
from basecontact.render.drawing import Area, Box, Font, Shape
from basecontact.render.labels import NAME, NOTE, Label
from basecontact.render.sheet import KEY_AT, Sheet
from basecontact.render.timeline import Moment
from basecontact.rules import events
from basecontact.rules.state import ModelState
from basecontact.sim import Point, Vector

_MOST_NAMES = 16
_KEY = symbols.ring(KEY_AT, 12)


@dataclass(frozen=True)
class Figure:
    """A model where it is on screen."""

    model: ModelState
    outline: list[Vector]
    radius: float

    @property
    def box(self) -> Box:
        return Box.around(self.outline)


def figure_of(sheet: Sheet, model: ModelState, at: Point) -> Figure:
    base, scale = model.base, sheet.camera.scale
    radius = min(base.width, base.depth) * scale * (0.4 if base.shape == "squares" else 0.5)
    points = base.placed(at, model.facing).outline(24 if radius < 12 else 64)
    return Figure(model, sheet.camera.pixels(points), radius)


def in_view(sheet: Sheet, moment: Moment) -> list[Figure]:
    """Those on the move come last, to be drawn on top; those removed come first."""
    moved = {e.model for e, _ in moment.shown if isinstance(e, events.Moved) and e.how != "push"}
    models = sorted(
        moment.state.models.values(), key=lambda m: (not m.removed, m.id in moved, m.id)
    )
    places = ((model, moment.position(model.id)) for model in models)
    seen = sheet.camera.seen
    figures = (
        figure_of(sheet, model, at)
        for model, at in places
        if seen.grown(model.base.width + model.base.depth).holds(at)
    )
    return [figure for figure in figures if figure.box.overlap(sheet.camera.view)]


def draw_bases(sheet: Sheet, figures: list[Figure]) -> None:
    theme = sheet.theme
    for side in sorted({figure.model.side for figure in figures if figure.model.side}):
        sheet.legend[side] = symbols.base(_KEY, sheet.liveries[side], theme)
    for figure in figures:
        model, centre = figure.model, figure.box.centre
        sheet.clutter.boxes.append(figure.box)
        if model.removed:
            key = symbols.removed(_KEY, KEY_AT, 12, theme)
            sheet.draw(
                symbols.removed(figure.outline, centre, figure.radius, theme), "removed", key
            )
            continue
        is_prone = "prone" in model.status
        sheet.draw(symbols.base(figure.outline, sheet.liveries[model.side], theme, is_prone))
        if model.base.shape != "squares":
            key = _facing(sheet, KEY_AT + (7, 0), Vector(1, 0), 13)
            ahead = sim.heading(-model.facing)
            nose = centre + ahead * (model.base.depth * sheet.camera.scale / 2 - 1)
            sheet.draw(_facing(sheet, nose, ahead, min(figure.radius * 0.36, 13)), "facing", key)


def draw_badges(sheet: Sheet, figures: list[Figure], moment: Moment) -> None:
    """Over the paths and templates, so that nothing hides them."""
    theme, strengths = sheet.theme, defaultdict(list)
    for event, _ in moment.shown:
        if isinstance(event, events.Hit):
            strengths[event.model].append(event.strength)
    in_blocks = {s for f in figures if f.model.ranked for s in strengths[f.model.id] if s}
    for figure in figures:
        model, centre, hits = figure.model, figure.box.centre, strengths[figure.model.id]
        if "prone" in model.status and not model.removed:
            key = symbols.prone(KEY_AT, 13, theme)
            sheet.draw(symbols.prone(centre, min(figure.radius * 0.6, 25), theme), "prone", key)
        size = min(max(figure.radius * 0.7, 12), 18)
        texts = ["" if strength is None else str(strength) for strength in hits]
        texts = texts if len(texts) <= 2 else [f"x{len(texts)}"]
        for place, text in enumerate(texts):
            at = centre + sim.heading(-125 + 70 * place) * figure.radius
            if model.ranked and not model.removed and len(texts) == 1:
                at, size = centre, min(figure.radius * 0.72, 18)
            strongest = len(in_blocks) > 1 and hits[place] == max(in_blocks)
            meaning = "hit, at this strength" if text else "hit"
            key = symbols.hit(KEY_AT, 14, str(hits[place]) if text else "", theme)
            sheet.draw(symbols.hit(at, size, text, theme, strongest), meaning, key)
            sheet.clutter.boxes += [Box.centred(at, 2 * size, 2 * size)] * 3
        for place, count in enumerate(() if model.removed else model.counters.values()):
            at = centre + sim.heading(50 + 45 * place) * figure.radius
            key = symbols.counter(KEY_AT, 11, str(count), theme)
            sheet.draw(symbols.counter(at, 11, str(count), theme), "counters", key)


def name_figures(sheet: Sheet, figures: list[Figure], moment: Moment) -> None:
    """A block is named once. In a crowd, only those who take part are named."""
    involved = {e.model for e in moment.whole if isinstance(e, events.Hit | events.Moved)}
    involved |= {m for e in moment.whole if isinstance(e, events.Declared) for m in e.models}
    moving = {e.model for e, done in moment.shown if isinstance(e, events.Moved) and done < 1}
    view, blocks = sheet.camera.view, defaultdict[str, list[Vector]](list)
    loners = [figure for figure in figures if not figure.model.ranked]
    for figure in figures:
        model = figure.model
        if model.ranked:
            blocks[model.unit or ""] += map(view.grown(-30).nearest, figure.outline)
        is_named = not model.ranked and (len(loners) <= _MOST_NAMES or model.id in involved)
        if view.holds(figure.box.centre) and (
            is_named or _condition(model)[: -1 if model.removed else None]
        ):
            lines: list[tuple[str, Font]] = [
                (model.id, NAME),
                *((c, NOTE) for c in _condition(model)),
            ]
            rank = 6 if model.id in moving else 1 if model.id in involved else 3
            is_round = model.base.shape != "rectangle"
            sheet.labels.append(Label(lines, sheet.theme.ink, figure.box, rank, is_round))
    for block, points in blocks.items():
        sheet.labels.append(Label([(block, NAME)], sheet.theme.ink, Box.around(points), rank=3))


def _condition(model: ModelState) -> list[str]:
    if model.removed:
        return ["removed"]
    hurt = [f"health {model.health}/{model.full_health}"] * (model.health < model.full_health)
    counters = (f"{name} x{count}" for name, count in model.counters.items())
    return [text] if (text := ", ".join((*sorted(model.status), *hurt, *counters))) else []


def _facing(sheet: Sheet, nose: Vector, ahead: Vector, size: float) -> list[Shape]:
    back, aside = nose - ahead * size, ahead.perpendicular() * (size * 0.65)
    return [Area([nose, back + aside, back - aside], sheet.theme.ink)]
