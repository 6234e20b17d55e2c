"""The models: their bases, their names, and badges for hits, counters and being prone."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from basecontact import sim
from basecontact.render.scene import symbols
from basecontact.render.scene.drawing import (
    Area,
    Art,
    Box,
    Disc,
    Font,
    Pen,
    Shape,
    Stamp,
)
from basecontact.render.scene.lettering import centred
from basecontact.render.table.canvas import KEY_AT, KEY_RING, Canvas
from basecontact.render.table.labels import NAME, NOTE, Label
from basecontact.render.table.miniatures import (
    Footprint,
    Pose,
    Stance,
    base_of,
    footprint,
    miniature,
    shadow,
)
from basecontact.render.table.photograph import traced_base
from basecontact.render.timing import cues
from basecontact.render.timing.timeline import Moment
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.state import ModelState
from basecontact.sim import Vector, heading

_MOST_NAMES = 16
_CARRIED = 0.6  # the size of a rider, beside its mount's
_LUNGE = 0.75  # of its base's radius
_STEPS = 6
_MOVING = -2  # the rank of a mover's label, which hides any that it passes
_NUMBERED = 21  # the least radius with room for a block member's number
# Angles round the rim, in order of preference. On screen they run clockwise.
_HIT_TURNS = (-125, -55, 125, -160, -20, -90, 55, 90, 160)
_COUNTER_TURNS = range(40, 400, 10)
_PRONE_TURNS = (90, -90, 0, 180, 45, 135, -45, -135)


@dataclass(frozen=True)
class Figure:
    """A model where it is on screen."""

    model: ModelState
    at: Vector
    pose: Pose
    look: Footprint
    box: Box
    stance: Stance

    @property
    def radius(self) -> float:
        return self.look.radius

    @property
    def centre(self) -> Vector:
        return self.box.centre

    @cached_property
    def outline(self) -> list[Vector]:
        return [self.at + point for point in self.look.outline]

    @property
    def is_numbered(self) -> bool:
        return self.model.ranked and self.radius >= _NUMBERED


def figure_of(canvas: Canvas, model: ModelState, size: float = 1) -> Figure:
    pixel = canvas.camera.pixel(model.at)
    look = footprint(pose := Pose(model.base, model.facing, canvas.camera.scale * size))
    return Figure(model, pixel, pose, look, look.box.shifted(pixel), Stance(_is_pale(model)))


def in_view(canvas: Canvas, moment: Moment) -> list[Figure]:
    """The visible models in drawing order: removed ones first, and moving ones last."""
    moved = {e.model for e, _ in moment.shown if isinstance(e, events.Moved) and e.how != "push"}
    lowest = {(model.at, model.span.bottom): model.id for model in reversed(moment.state.in_play())}
    carried = {m.id for m in moment.state.in_play() if lowest[m.at, m.span.bottom] != m.id}
    models = sorted(
        (model for model in moment.state.models.values() if model.id not in moment.cleared),
        key=lambda m: (not m.removed, m.span.bottom, m.id in moved, m.id in carried, m.id),
    )
    sizes = ((moment.posed(model.id), _CARRIED if model.id in carried else 1) for model in models)
    figures = {model.id: figure_of(canvas, model, size) for model, size in sizes}
    for effect, share in moment.effects:
        if isinstance(effect, cues.Fall) and (figure := figures.get(effect.model)):
            fallen = _stepped(share**2 if effect.is_down else 1 - share)
            figures[effect.model] = replace(figure, stance=Stance(fallen))
        elif isinstance(effect, cues.Lunge) and (figure := figures.pop(effect.model.id, None)):
            way = (canvas.camera.pixel(effect.at) - figure.centre).normalized()
            lean = way * figure.radius * _LUNGE * _stepped(math.sin(math.pi * share) ** 2)
            figures[effect.model.id] = replace(figure, stance=figure.stance._replace(lean=lean))
    return [figure for figure in figures.values() if figure.box.overlap(canvas.camera.view)]


def draw_aloft(canvas: Canvas, model: ModelState, height: float) -> None:
    """A model in the hand. At a `height` of 1 it is about to leave the picture."""
    rising = figure_of(canvas, model, 1 + 0.4 * _stepped(height))
    above = rising.at - Vector(-1, 4) * rising.radius * height**3
    canvas.cover([_miniature(canvas, replace(rising, at=above))])


def _stepped(share: float) -> float:
    """To the nearest of a few values, since each is drawn and kept."""
    return round(share * _STEPS) / _STEPS


def draw_bases(canvas: Canvas, figures: list[Figure]) -> None:
    theme = canvas.theme
    for side in sorted({f.model.side for f in figures if f.model.side and not f.model.removed}):
        canvas.sides[side] = base_of(KEY_RING, canvas.side_styles[side], theme)
    band = Area(footprint(Pose(sim.Base("round", 1, 1), 0, 24)).front, theme.ink)
    front_key = [*symbols.base(KEY_RING, theme.no_side, theme, pale=True), band]
    standing = [figure for figure in figures if not figure.model.removed]
    stood_on = {figure.at for figure in standing}
    for figure in figures:
        canvas.occupied.boxes.append(figure.box)
        canvas.occupied.named.append((figure.centre, figure.radius))
        if figure.model.removed:
            meaning = "" if figure.at in stood_on else "removed"
            canvas.draw(
                _remains(canvas, figure), meaning, symbols.removed(KEY_RING, KEY_AT, 12, theme)
            )
    for _, level in groupby(standing, lambda figure: figure.model.span.bottom):
        together = list(level)
        if not (theme.is_plain or canvas.backdrop):
            canvas.draw([_shadow(canvas, figure) for figure in together])
        for figure in together:
            meaning = "front" if _has_front(figure.model) else ""
            canvas.draw([_miniature(canvas, figure)], meaning, front_key)
    for figure in figures:
        if figure.is_numbered:
            _number(canvas, figure)


def _miniature(canvas: Canvas, figure: Figure) -> Stamp:
    model, role = figure.model, canvas.roles[figure.model.id]
    style, looks = canvas.side_styles[model.side], (figure.stance, _has_front(model))

    def draw() -> Art:
        if canvas.backdrop:
            return traced_base(canvas, figure.look, model, _has_front(model))
        return miniature(figure.pose, role, style, canvas.theme, *looks)

    return Stamp(figure.at, canvas.kept((figure.pose, role, model.side, looks), draw))


def _shadow(canvas: Canvas, figure: Figure) -> Stamp:
    model, (bottom, top) = figure.model, figure.model.span
    height = top - bottom if math.isfinite(top) else min(model.base.width, model.base.depth)
    sizes = figure.pose, 0 if _is_pale(model) else height, bottom
    return Stamp(figure.at, canvas.kept(sizes, lambda: shadow(*sizes)))


def _remains(canvas: Canvas, figure: Figure) -> list[Shape]:
    """A cross, over a faint likeness of what was there."""
    theme, size = canvas.theme, figure.radius * (0.6 if figure.is_numbered else 1)
    likeness = [] if theme.is_plain else [_miniature(canvas, figure)]
    return [*likeness, *symbols.removed(figure.outline, figure.centre, size, theme)]


def _number(canvas: Canvas, figure: Figure) -> None:
    """A member's number, on a tag in the corner of its base."""
    font, theme = Font(round(min(figure.radius * 0.5, 14))), canvas.theme
    at = figure.centre + Vector(0.56, 0.6) * figure.radius
    number = centred(figure.model.id.rpartition("-")[2], at, font, theme.ink)
    tag = Box.centred(at, max(number.box.width + 4, font.size + 1), font.size + 1)
    canvas.draw([Area(tag.corners, theme.paper)])
    canvas.occupied.numbers.append(number)
    canvas.occupied.boxes += [number.box] * 3


def _has_front(model: ModelState) -> bool:
    return model.has_facing and model.base.shape != "squares"


def _is_pale(model: ModelState) -> bool:
    return "prone" in model.status


def name_figures(canvas: Canvas, figures: list[Figure], moment: Moment) -> None:
    """Label the models. A block gets one label, as does a unit in a crowd."""
    actors = [m for e in moment.whole if isinstance(e, events.Declared) for m in e.models]
    affected = [e.model for e in moment.whole if isinstance(e, events.Hit | events.Moved)]
    involved = set(list(dict.fromkeys((*actors, *affected)))[:_MOST_NAMES])
    moves = (e for e, done in moment.marked if isinstance(e, events.Moved) and done == 1)
    pushed = {move.model: move.distance for move in moves if move.how == "push"}
    is_crowd = sum(not figure.model.ranked for figure in figures) > _MOST_NAMES
    units, singles = defaultdict[str, list[Figure]](list), list[Figure]()
    for figure in figures:
        unit = figure.model.unit if figure.model.ranked or is_crowd else None
        (units[unit] if unit else singles).append(figure)
    singles += (units.pop(unit)[0] for unit, members in [*units.items()] if _is_alone(members))
    named = involved | {figure.model.id for figure in singles if len(singles) <= _MOST_NAMES}
    own = {figure.model.id: _notes(figure.model, pushed.get(figure.model.id)) for figure in figures}
    shared = {unit: _shared_notes(members, own) for unit, members in units.items()}
    walked = {movement.lead.model for movement in moment.movement_of.values()}
    refilled = {f.model.at for f in figures if f.model.id in walked and not f.model.removed}
    spare, badged = _MOST_NAMES, _with_status_badges(figures)
    for figure in figures:
        model = figure.model
        told = (*shared.get(model.unit or "", ()), *[_status(model)] * (model.id in badged))
        notes = [note for note in own[model.id] if note not in told]
        is_named = bool(notes) and not model.removed if model.ranked else model.id in named
        if notes and spare and not (is_named or model.ranked):
            is_named, spare = True, spare - 1
        is_named &= not (model.removed and model.at in refilled)
        if is_named and canvas.camera.view.holds(figure.centre):
            rank = _MOVING if model.id in moment.moving else 1 if model.id in involved else 3
            _name_model(canvas, figure, notes, rank)
    for unit, members in units.items():
        if any(canvas.camera.view.holds(member.centre) for member in members):
            rank = _MOVING if members[0].model.id in moment.moving else 3
            _name_unit(canvas, members, _lines(unit_name(members[0].model), shared[unit]), rank)


def unit_name(member: ModelState) -> str:
    """A block's members are called by its name and their number. A unit of several has its own."""
    if member.ranked and member.name and member.id.rpartition("-")[0] == member.unit:
        return member.name.rpartition(" ")[0]
    return words.title(member.unit_id)


def _is_alone(members: list[Figure]) -> bool:
    return len(members) == 1 and not members[0].model.ranked


def _name_model(canvas: Canvas, figure: Figure, notes: list[str], rank: int) -> None:
    model = figure.model
    is_round = model.base.shape not in ("rectangle", "hull")
    is_boxy = is_round or not (model.facing % 90 or model.base.points)
    outline = () if is_boxy else figure.outline
    lines = _lines(model.name or model.id, notes)
    canvas.labels.append(
        Label(lines, canvas.theme.ink, figure.box, rank, is_round, outline=outline)
    )


def _name_unit(
    canvas: Canvas, members: list[Figure], lines: list[tuple[str, Font]], rank: int
) -> None:
    frame, size = canvas.camera.view.grown(-30), members[0].radius
    edge = sim.hull([member.centre for member in members], size).outline(8)
    whole = Box.around([corner for m in members for corner in (m.box[:2], m.box[2:])])
    about = Box.around([frame.nearest(corner) for corner in whole.corners])
    canvas.labels.append(Label(lines, canvas.theme.ink, about, rank, outline=edge))


def _lines(name: str, notes: list[str]) -> list[tuple[str, Font]]:
    return [(name, NAME), *((note, NOTE) for note in notes)]


def _status(model: ModelState) -> str:
    return ", ".join(map(words.spaced, sorted(model.status)))


def _with_status_badges(figures: list[Figure]) -> set[str]:
    """Where many of a block but not all have a status, a label for each would be a tangle."""
    members = [f.model for f in figures if f.model.ranked and not f.model.removed]
    sizes = Counter(model.unit for model in members)
    alike = Counter((model.unit, model.status) for model in members)
    return {m.id for m in members if m.status and 1 < alike[m.unit, m.status] < sizes[m.unit]}


def _shared_notes(members: list[Figure], notes: dict[str, list[str]]) -> list[str]:
    """The notes that every member has. They are written once, under the unit's name."""
    each = [notes[member.model.id] for member in members if not member.model.removed]
    return [note for note in each[0] if all(note in own for own in each)] if each else []


def _notes(model: ModelState, pushed: float | None) -> list[str]:
    if model.removed:
        return ["removed"]
    if model.health == model.full_health and not (
        model.status or model.counters or pushed or model.span.bottom
    ):
        return []
    hurt = [f"health {model.health}/{model.full_health}"] * (model.health != model.full_health)
    counters = [words.spaced(name) + f" x{n}" * (n > 1) for name, n in model.counters.items()]
    notes = (
        _status(model),
        *hurt,
        f"{words.inches(model.span.bottom)} up" if model.span.bottom else "",
        *(", ".join(counters[place : place + 2]) for place in range(0, len(counters), 2)),
        f"pushed {words.inches(pushed)}" if pushed else "",
    )
    return [note for note in notes if note]


def draw_badges(canvas: Canvas, figures: list[Figure], moment: Moment) -> None:
    taken = defaultdict[str, list[events.Hit]](list)
    for event, _ in moment.shown:
        if isinstance(event, events.Hit):
            taken[event.model].append(event)
    in_blocks = {
        hit.strength for f in figures if f.model.ranked for hit in taken[f.model.id] if hit.strength
    }
    strongest = max(in_blocks) if len(in_blocks) > 1 else 0
    badged = _with_status_badges(figures)
    movers = [figure for figure in figures if figure.model.id in moment.moving]
    for figure in figures:
        model = figure.model
        if not canvas.camera.view.holds(figure.centre):
            continue
        if any(m is not figure and m.box.holds(figure.centre) for m in movers):
            continue  # its badges would seem to belong to the base that is passing over it
        if "prone" in model.status and not model.removed:
            _draw_prone(canvas, figure)
        if hits := taken[model.id]:
            _draw_hits(canvas, figure, hits, strongest)
        if model.id in badged and model.status != {"prone"}:
            _draw_status(canvas, figure)
        if not model.removed:
            _draw_counters(canvas, figure)


def _draw_prone(canvas: Canvas, figure: Figure) -> None:
    """The badge goes where it hides no figure, and no mark such as an arrowhead."""
    size = min(max(figure.radius * 0.4, 8), 19)
    aside = (
        (figure.centre + heading(turn) * max(size + 7, figure.radius * 0.8), size)
        for turn in _PRONE_TURNS
    )
    middle = [(figure.centre, min(figure.radius * 0.6, 25))] * canvas.theme.is_plain
    at, size = _clearest(canvas, [*middle, *aside])
    key = symbols.prone(KEY_AT, 13, canvas.theme)
    canvas.draw(symbols.prone(at, size, canvas.theme), "prone", key)


def _draw_hits(canvas: Canvas, figure: Figure, hits: list[events.Hit], strongest: int) -> None:
    are_counted = len(hits) > (1 if figure.model.ranked else 2)
    for hit in hits[:1] if are_counted else hits:
        at, size = _clearest(canvas, _places_for_a_hit(figure))
        is_strongest = bool(strongest) and hit.strength == strongest
        sample = "" if hit.strength is None else f"{hit.stat}{hit.strength}"
        text = f"x{len(hits)}" if are_counted else sample
        meaning = "strongest hit" if is_strongest else "hit (strength)" if sample else "hit"
        key = symbols.hit(KEY_AT, 14, sample, canvas.theme, is_strongest)
        canvas.draw(symbols.hit(at, size, text, canvas.theme, is_strongest), meaning, key)


def _places_for_a_hit(figure: Figure) -> list[tuple[Vector, float]]:
    """In a block, the rim is shared with the neighbours, so a badge stays inside it."""
    centre, radius = figure.centre, figure.radius
    if not figure.model.ranked:
        size = min(max(radius * 0.7, 14), 20)
        return [(centre + heading(turn) * radius, size) for turn in _HIT_TURNS]
    if figure.model.removed:
        return [(centre + heading(t) * radius * 0.8, min(radius * 0.55, 17)) for t in (-135, -45)]
    raised = 0.3 if figure.is_numbered else 0
    size = min(radius * (0.95 - raised), 18)
    return [(centre + Vector(aside, -raised) * radius, size) for aside in (-raised, 0, 0.35)]


def _draw_status(canvas: Canvas, figure: Figure) -> None:
    def dot(centre: Vector, radius: float) -> list[Shape]:
        return [Disc(centre, radius, symbols.colour_for(status, theme), Pen(theme.paper, 2))]

    status, theme = _status(figure.model), canvas.theme
    at = figure.centre - Vector(0.4, 0.4) * figure.radius
    canvas.draw(dot(at, min(max(figure.radius * 0.4, 4), 9)), status, dot(KEY_AT, 8))


def _draw_counters(canvas: Canvas, figure: Figure) -> None:
    """Each kind with its initials, and as a pile if there are several."""
    size = min(max(figure.radius * 0.4, 9), 13)
    for name, count in figure.model.counters.items():
        rim = ((figure.centre + heading(turn) * figure.radius, size) for turn in _COUNTER_TURNS)
        at, _ = _clearest(canvas, rim)
        key = symbols.counter(KEY_AT, 12, name, 1, canvas.theme)
        canvas.draw(symbols.counter(at, size, name, count, canvas.theme), words.spaced(name), key)


def _clearest(canvas: Canvas, places: Iterable[tuple[Vector, float]]) -> tuple[Vector, float]:
    """Choose and reserve the centre and radius that hide the least."""

    def core(place: tuple[Vector, float]) -> Box:
        return Box.centred(place[0], 1.7 * place[1], 1.7 * place[1])

    def cost(place: tuple[Vector, float]) -> tuple[bool, int]:
        is_cut = not canvas.camera.view.grown(-place[1]).holds(place[0])
        return is_cut, round(canvas.spots.overlap(core(place)) / 20)

    best = min(places, key=cost)
    canvas.spots.append(core(best))
    canvas.occupied.boxes += [core(best).grown(2)] * 3
    return best
