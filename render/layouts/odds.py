"""Pictures of the odds: chances on the bases, a heat map of aims, and a range of values."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from basecontact import sim
from basecontact.render.layouts import captions, panel
from basecontact.render.layouts.charts import Bar, bar_chart
from basecontact.render.layouts.panel import Column
from basecontact.render.scene import symbols
from basecontact.render.scene.drawing import (
    Area,
    Box,
    Colour,
    Disc,
    Font,
    Pen,
    Scene,
    Shape,
)
from basecontact.render.scene.lettering import centred
from basecontact.render.scene.theme import Theme
from basecontact.render.table import figures, ground, labels, markers
from basecontact.render.table.camera import Camera, best_height
from basecontact.render.table.canvas import KEY_AT, KEY_BOX, KEY_RING, Canvas
from basecontact.render.table.casting import cast
from basecontact.render.timing.timeline import Moment
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Backdrop
from basecontact.rules.log.state import State
from basecontact.rules.odds import summaries
from basecontact.rules.odds.aims import AimPoint, Aims
from basecontact.rules.odds.figures import Odds, Spread, mean, percent
from basecontact.rules.verdict.retelling import Voice

_TABLE, _CHARTS = 760, 440
_TABLE_HEIGHTS = 380, 720
_IN_VIEW = 0.1  # of the highest chance
_WHITE = Colour(255, 255, 255)
_FEW_BARS = 4
_NEAR_AIM = 7.0  # inches
_LEAST_BAR = 0.001
_LEAST_LETTERED = 10  # pixels of radius
# It darkens evenly, so it reads in grey and to colour-blind eyes.
_HEAT = [Colour(*bytes.fromhex(rgb)) for rgb in ("fdf2c0", "fdc16a", "f0764f", "b73779", "641a80")]


class Subject(NamedTuple):
    title: str
    edition: str
    opening: Sequence[events.Event]
    game: str = ""
    backdrop: Backdrop | None = None
    no_backdrop: str = ""
    """Why its photograph is not drawn."""

    @property
    def voice(self) -> Voice:
        return Voice(self.opening)


def odds_picture(subject: Subject, odds: Odds, theme: Theme) -> Scene:
    state, fate = State(subject.opening), "hit"
    if not any(odds.hits.models.values()) and odds.fates:
        fate = "hurt"
    chances = {m: fates[fate] for m, fates in odds.models.items() if m in state.models}
    least = _IN_VIEW * max(chances.values(), default=0)
    shown = (state.models[model].outline for model, chance in chances.items() if chance >= least)
    canvas, moment = _canvas(subject, [Box(*each.bounds()) for each in shown], theme)
    models = figures.in_view(canvas, moment)
    figures.draw_bases(canvas, [figure for figure in models if not chances[figure.model.id]])
    for figure in (figure for figure in models if chances[figure.model.id]):
        _draw_chance(canvas, figure, chances[figure.model.id])
    key = [Area(KEY_RING, pen=Pen(theme.faint, 1.5))]
    canvas.keys[f"chance of being {fate}, in %"] = [*key, centred("%", KEY_AT, Font(13), theme.ink)]

    charts = Column(_CHARTS, theme)
    _histogram(charts, "Hits", odds.hits.total, theme.template)
    for side, spread in odds.casualties.items():
        if mean(spread):
            colour = canvas.side_styles.get(side, theme.no_side).colour
            _histogram(charts, f"Casualties, {side}", spread, colour)
    page = _page(subject, _TABLE + _CHARTS, [summaries.headline(odds)], theme)
    page.add(_finished(canvas, models, moment), charts)
    return _with_small_print(
        page, subject, [summaries.method(odds)], odds.warnings, odds.assumptions
    )


def aim_picture(subject: Subject, aims: Aims, theme: Theme) -> Scene:
    state, named = State(subject.opening), aims.advised
    worths = [point.enemy_hits for point in (named, *aims.points)]
    lowest, highest = min(worths), max(worths)
    warm = (point for point in aims.points if point.enemy_hits >= _IN_VIEW * highest)
    boxes = [Box.centred(point.at, aims.step, aims.step) for point in warm]
    if named.friendly_fire:
        friends = (model for model in state.in_play() if model.id not in aims.enemies)
        near = (model for model in friends if math.dist(model.at, named.at) < _NEAR_AIM)
        boxes += [Box(*model.outline.bounds()) for model in near]
    canvas, moment = _canvas(subject, [*boxes, Box.centred(named.at, *[aims.diameter] * 2)], theme)
    models = figures.in_view(canvas, moment)
    targets = {point.target for point in aims.points}
    figures.draw_bases(canvas, [figure for figure in models if figure.model.id not in targets])
    for point in aims.points:
        _draw_cell(canvas, aims, point, (point.enemy_hits - lowest) / (highest - lowest or 1))
    for figure in models:
        canvas.draw([Area(figure.outline, pen=Pen(theme.ink, 1.5))])
        canvas.occupied.boxes.append(figure.box)
    for share in (0, 0.5, 1):
        worth = lowest + share * (highest - lowest)
        canvas.keys.setdefault(f"{worth:.2f} enemy hits", [Area(KEY_BOX.corners, _heat(share))])
    if aims.declared and aims.declared != named:
        _draw_aim(canvas, aims.declared.at, aims.diameter, "the scenario's aim", theme.ink, True)
    _draw_aim(canvas, named.at, aims.diameter, "best" if aims.best else "safest", theme.passed)
    if named.target:
        canvas.note(subject.voice.names[named.target], canvas.camera.pixel(named.at), theme.ink, 0)
    page = _page(subject, _TABLE, summaries.advice(aims), theme)
    page.add(_finished(canvas, models, moment))
    how = f"Only legal aim points are coloured. {summaries.aim_method(aims)}"
    return _with_small_print(page, subject, [how], aims.warnings, aims.assumptions)


def varied_picture(subject: Subject, key: str, results: Mapping[str, Odds], theme: Theme) -> Scene:
    def means(spreads: Iterable[tuple[Spread, bool]]) -> list[Bar]:
        return [
            Bar(value, mean(each), f"{mean(each):.2f}", odds.mean_interval(each) if rough else 0)
            for (value, odds), (each, rough) in zip(results.items(), spreads, strict=True)
        ]

    every, risks = results.values(), {v: odds.hits.friendly_fire for v, odds in results.items()}
    hits = means((odds.hits.on_enemies, odds.hits.method == "sampled") for odds in every)
    charts = [("Expected enemy hits", hits, theme.template)]
    if any(risks.values()):
        bars = [Bar(value, risk, percent(risk)) for value, risk in risks.items()]
        charts.append(("Chance of friendly fire", bars, theme.refused))
    sides = dict.fromkeys(s for odds in every for s, lost in odds.casualties.items() if mean(lost))
    for side, style in theme.side_styles(sides).items():
        if side:
            lost = means((odds.casualties.get(side, {}), not odds.exact) for odds in every)
            charts.append((f"Expected casualties, {side}", lost, style.colour))
    page = _charts_page(subject, f"The odds as {subject.voice.field(key)} varies", charts, theme)
    return _with_small_print(
        page, subject, summaries.methods(results), summaries.warnings(results), ()
    )


def varied_aims_picture(
    subject: Subject, key: str, results: Mapping[str, Aims], theme: Theme
) -> Scene:
    points = [(value, aims.advised) for value, aims in results.items()]
    hits = [Bar(value, point.enemy_hits, f"{point.enemy_hits:.2f}") for value, point in points]
    risks = [Bar(value, each.friendly_fire, percent(each.friendly_fire)) for value, each in points]
    charts = [("Expected enemy hits", hits, theme.template)]
    if any(point.friendly_fire for _, point in points):
        charts.append(("Chance of friendly fire", risks, theme.refused))
    page = _charts_page(
        subject, f"The best aim as {subject.voice.field(key)} varies", charts, theme
    )
    how, warnings = summaries.aim_methods(results), summaries.aim_warnings(results)
    return _with_small_print(page, subject, how, warnings, ())


def _charts_page(
    subject: Subject, headline: str, charts: list[tuple[str, list[Bar], Colour]], theme: Theme
) -> Column:
    abreast = 2 if len(charts[0][1]) <= _FEW_BARS else 1
    columns = [Column(_TABLE / abreast, theme) for _ in range(abreast)]
    for chart, column in zip(charts, cycle(columns)):
        bar_chart(column, *chart)
    page = _page(subject, _TABLE, [headline], theme)
    page.add(*columns)
    return page


def _page(subject: Subject, width: float, lines: Sequence[str], theme: Theme) -> Column:
    page, words = Column(width, theme), Column(width, theme)
    captions.heading(page, subject.title, subject.edition)
    lines = [*map(subject.voice.say, lines)]
    captions.headline(words, lines[0])
    for line in lines[1:]:
        words.paragraph(line, captions.PLAIN, theme.ink, 3)
    captions.band(page, words)
    page.bottom += 8
    return page


def _with_small_print(
    page: Column,
    subject: Subject,
    how: Sequence[str],
    warnings: Sequence[str],
    assumptions: Sequence[str],
) -> Scene:
    voice = subject.voice
    page.sentences("", [*map(voice.say, how)], panel.SMALL, page.theme.ink, 4)
    notes = [*map(voice.say, warnings), *filter(None, [subject.no_backdrop])]
    page.sentences("", notes, panel.SMALL, page.theme.warning, 4)
    page.sentences(
        "Assumed:", [*map(voice.assumption, assumptions)], panel.SMALL, page.theme.faint, 4
    )
    page.bottom += 14
    return page.scene()


def _canvas(subject: Subject, boxes: list[Box], theme: Theme) -> tuple[Canvas, Moment]:
    state = State(map(subject.voice.event, subject.opening))
    layout = state.layout
    corners = [corner for box in boxes for corner in box.corners]
    around = Box.around(corners or Box(0, 0, layout.width, layout.height).corners)
    view = Box(0, 0, _TABLE, round(best_height(around, _TABLE, *_TABLE_HEIGHTS)))
    side_styles = theme.side_styles(model.side for model in state.models.values())
    roles, moment = cast(subject.opening, subject.game), Moment(state, [], [])
    canvas = Canvas(
        Camera.framing(around, view), theme, side_styles, roles, backdrop=subject.backdrop
    )
    ground.draw_ground(canvas, layout)
    markers.draw_lasting(canvas, moment)
    return canvas, moment


def _finished(canvas: Canvas, models: list[figures.Figure], moment: Moment) -> Column:
    figures.name_figures(canvas, models, moment)
    ground.draw_scale(canvas, moment.state.layout)
    canvas.draw(
        labels.place(canvas.labels, canvas.occupied, canvas.camera.view.grown(-4), canvas.theme)
    )
    column = Column(_TABLE, canvas.theme)
    column.table(canvas)
    column.add(panel.legend(canvas.legend, _TABLE, canvas.theme))
    return column


def _draw_chance(canvas: Canvas, figure: figures.Figure, chance: float) -> None:
    """Draw a base with its chance. A higher chance has a deeper colour."""
    side, theme = figure.model.side, canvas.theme
    colour = canvas.side_styles[side].colour
    fill = theme.paper.mixed(colour, 0.06 + 0.94 * chance)
    canvas.draw([Area(figure.outline, fill, Pen(colour.mixed(theme.ink, 0.35), 1.5))])
    if side:
        canvas.sides[side] = symbols.base(KEY_RING, canvas.side_styles[side], theme)
    canvas.occupied.boxes += [figure.box] * 3
    canvas.occupied.named.append((figure.box.centre, figure.radius))
    if figure.radius >= _LEAST_LETTERED:
        font = Font(round(min(figure.radius * 0.62 + 3, 24)), bold=True)
        ink = _WHITE if chance > 0.75 else theme.ink
        canvas.draw([centred(_short(chance), figure.box.centre, font, ink)])


def _draw_cell(canvas: Canvas, aims: Aims, point: AimPoint, share: float) -> None:
    size, theme = aims.step * canvas.camera.scale + 0.6, canvas.theme
    cell = Box.centred(canvas.camera.pixel(point.at), size, size).corners
    if point.risks_at_most(aims.max_friendly_fire):
        canvas.draw([Area(cell, _heat(share))])
    else:
        key = [Area(KEY_BOX.corners, theme.off_table)]
        meaning = f"friendly fire over {100 * aims.max_friendly_fire:g}%"
        canvas.draw([Area(cell, theme.off_table)], meaning, key)


def _draw_aim(
    canvas: Canvas, at: sim.Point, diameter: float, name: str, colour: Colour, dashed: bool = False
) -> None:
    def marker(centre: sim.Vector, radius: float) -> list[Shape]:
        ring = symbols.ring(centre, radius, 72)
        halo = Area(ring, pen=Pen(canvas.theme.paper, 5.5))
        dot = Disc(centre, 4, colour, Pen(canvas.theme.paper, 1.5))
        return [halo, Area(ring, pen=Pen(colour, 2.5, dashed)), dot]

    canvas.draw(
        marker(canvas.camera.pixel(at), diameter / 2 * canvas.camera.scale),
        name,
        marker(KEY_AT, 12),
    )


def _histogram(column: Column, name: str, spread: Spread, colour: Colour) -> None:
    likely = [number for number, chance in spread.items() if chance >= _LEAST_BAR] or list(spread)
    chances = {n: spread.get(n, 0.0) for n in range(min(likely), max(likely) + 1)}
    bars = [Bar(str(n), chance, _short(chance)) for n, chance in chances.items()]
    bar_chart(column, f"{name} (mean {mean(spread):.2f}), in %", bars, colour)


def _short(chance: float) -> str:
    """A whole percentage. It is 0 or 100 only if it is exactly so."""
    if percent(chance) in ("0%", "100%") or 0.005 < chance < 0.995:
        return f"{100 * chance:.0f}"
    return "<1" if chance < 0.5 else ">99"


def _heat(share: float) -> Colour:
    place = min(int(share * (len(_HEAT) - 1)), len(_HEAT) - 2)
    return _HEAT[place].mixed(_HEAT[place + 1], min(share * (len(_HEAT) - 1) - place, 1))
