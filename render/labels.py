"""Placing labels so that none covers another, and each covers as little else as it can."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import pygame

from basecontact.render import symbols
from basecontact.render.drawing import Area, Box, Colour, Font, Pen, Shape, Stroke
from basecontact.render.lettering import centred, shortened, width_of
from basecontact.render.theme import Theme
from basecontact.sim import Vector, heading

NAME, NOTE = Font(20, bold=True), Font(17)
MEASUREMENT = Font(19, bold=True)

_WIDEST = 300
_PADDING = 5
_DISTANCES = (3, 24, 48, 80, 120, 170, 230)
_TURNS = (270, 90, 0, 180, 315, 225, 45, 135, 292, 248, 68, 112, 338, 202, 22, 158)


@dataclass(frozen=True)
class Label:
    lines: list[tuple[str, Font]]
    colour: Colour
    about: Box
    """What it names. It goes outside this."""
    rank: int
    """Lower is placed first, and so gets the better spot."""
    is_round: bool = False
    boxed: bool = False


@dataclass
class Clutter:
    """What a label should keep off."""

    boxes: list[Box] = field(default_factory=list)
    lines: list[tuple[Vector, Vector]] = field(default_factory=list)
    named: list[tuple[Vector, float]] = field(default_factory=list)
    """The centre and radius of each thing that a name could be taken to belong to."""
    taken: list[Box] = field(default_factory=list)
    """Never covered."""


def place(labels: list[Label], clutter: Clutter, view: Box, theme: Theme) -> list[Shape]:
    """A label with no room anywhere near is left out."""
    leaders: list[Shape] = []
    plates: list[Shape] = []
    for label in sorted(labels, key=lambda label: label.rank):
        lines = [(shortened(text, font, _WIDEST), font) for text, font in label.lines]
        width = max(width_of(text, font) for text, font in lines) + 2 * _PADDING
        height = sum(font.line_height for _, font in lines)
        box = _best(label, width, height, clutter, view)
        if box is None:
            continue
        clutter.taken.append(box.grown(2))
        anchor, end = _leader(label, box)
        if is_astray := _is_ambiguous(label, box, clutter):
            anchor = anchor.interpolate_to(label.about.centre, 0.35)
        if is_astray or anchor.get_distance(end) > 12:
            leaders.append(Stroke([anchor, end], Pen(label.colour, 1.2)))
            clutter.lines.append((anchor, end))
        edge = Pen(label.colour, 1.2) if label.boxed else None
        fill = theme.paper if label.boxed else theme.table.faded(0.8)
        plates.append(Area(symbols.rounded(box, 5), fill, edge))
        top = box.top
        for text, font in lines:
            middle = box.centre.x, top + font.line_height / 2
            plates.append(centred(text, middle, font, label.colour))
            top += font.line_height
    return [*leaders, *plates]


def _best(label: Label, width: float, height: float, clutter: Clutter, view: Box) -> Box | None:
    best, least, rects = None, float("inf"), [*map(_rect, clutter.boxes)]
    for distance in _DISTANCES:
        if distance >= least:
            break
        for cost, box in _spots(label, width, height, distance):
            if cost >= least:
                break
            if not all(map(view.holds, box.corners)) or any(map(box.overlap, clutter.taken)):
                continue
            cost += sum(box.overlap(clutter.boxes[n]) for n in _rect(box).collidelistall(rects)) / 3
            if cost >= least:
                continue
            leader = _leader(label, box)
            cost += 45 * sum(box.clip(*line) is not None for line in clutter.lines)
            cost += 35 * _is_ambiguous(label, box, clutter)
            cost += 150 * _bases_crossed(label, leader, clutter)
            cost += 200 * sum(other.clip(*leader) is not None for other in clutter.taken)
            if cost < least:
                best, least = box, cost
    return best


def _rect(box: Box) -> pygame.FRect:
    """With hundreds of bases, pygame finds those that a box touches far faster than we can."""
    return pygame.FRect(box.left, box.top, box.width, box.height)


def _is_ambiguous(label: Label, box: Box, clutter: Clutter) -> bool:
    """Whether a name would be about as near to another base as to its own."""
    if label.boxed:
        return False
    anchor, end = _leader(label, box)
    mine = anchor.get_distance(end) + 8
    return any(
        box.nearest(centre).get_distance(centre) - radius < mine and not label.about.holds(centre)
        for centre, radius in clutter.named
        if abs(centre.x - end.x) < mine + radius + box.width
        and abs(centre.y - end.y) < mine + radius + box.height
    )


def _bases_crossed(label: Label, leader: tuple[Vector, Vector], clutter: Clutter) -> int:
    """A name whose line runs over another base is taken for that one's."""
    reach = Box.around([*leader])
    others = () if label.boxed else clutter.named
    near = (each for each in others if reach.grown(each[1]).holds(each[0]))
    cores = (
        Box.centred(at, 1.4 * size, 1.4 * size) for at, size in near if not label.about.holds(at)
    )
    return min(sum(core.clip(*leader) is not None for core in cores), 2)


def _spots(
    label: Label, width: float, height: float, distance: float
) -> Iterator[tuple[float, Box]]:
    """Places round what is labelled, the most wanted first."""
    for preference, turn in enumerate(_TURNS):
        way = heading(turn)
        edge = _edge(label, way) + way * distance
        longer = max(abs(way.x), abs(way.y))
        centre = edge + Vector(way.x * width, way.y * height) / (2 * longer)
        yield distance + preference, Box.centred(centre, width, height)


def _edge(label: Label, way: Vector) -> Vector:
    stretch = 1 if label.is_round else 1 / max(abs(way.x), abs(way.y))
    return label.about.centre + Vector(way.x * label.about.width, way.y * label.about.height) * (
        stretch / 2
    )


def _leader(label: Label, box: Box) -> tuple[Vector, Vector]:
    end = box.nearest(label.about.centre)
    if label.is_round:
        return _edge(label, (end - label.about.centre).normalized()), end
    return label.about.nearest(end), end
