"""Placing labels so that none covers another, and each covers as little else as it can."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from basecontact.render.scene import symbols
from basecontact.render.scene.drawing import (
    Area,
    Box,
    Colour,
    Font,
    Pen,
    Shape,
    Stroke,
    Text,
    nearest_on,
    sides_of,
)
from basecontact.render.scene.lettering import centred, shortened, width_of
from basecontact.render.scene.theme import Theme
from basecontact.sim import Vector, heading

NAME, NOTE = Font(20, bold=True), Font(17)
MEASUREMENT = Font(19, bold=True)

_WIDEST = 300
_PADDING = 5
_BESIDE = 12  # pixels, beyond which a label needs a line to what it names
_DISTANCES = (3, 24, 48, 80, 115, 150, 190, 240)
_WAYS = [heading(turn) for turn in (270, 90, 0, 180, 315, 225, 45, 135)]
_WAYS += [heading(turn) for turn in (292, 248, 68, 112, 338, 202, 22, 158)]

# The penalty for each fault of a position, in pixels of extra distance.
_A_PIXEL_COVERED, _A_LINE_COVERED, _A_NUMBER_COVERED = 0.4, 45, 25
_AMBIGUOUS, _A_LABEL_CROSSED, _A_BASE_CROSSED = 70, 200, 300

_STAYING_PUT = -90

_SPOTS = sorted((far + way, (far, way)) for far in _DISTANCES for way in range(len(_WAYS)))

_Line = tuple[Vector, Vector]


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
    outline: Sequence[Vector] = ()
    """The true edge of what it names, where `about` is only a guide."""
    rivals: Sequence[Box] = ()
    """Similar things that it must not cover, or it would seem to name them."""

    @property
    def key(self) -> Hashable:
        """The same for one label from frame to frame."""
        return self.lines[0][0], self.about if self.boxed else None


Spot = tuple[float, int]
"""How far a label is from what it names, and the place of its direction in `_WAYS`."""


class Boxes(list[Box]):
    def touching(self, box: Box) -> list[Box]:
        left, top, right, bottom = box
        return [b for b in self if b[0] < right and b[2] > left and b[1] < bottom and b[3] > top]

    def overlap(self, box: Box) -> float:
        return sum(map(box.overlap, self.touching(box)))


@dataclass
class Occupied:
    """The parts of a picture that labels should avoid."""

    boxes: Boxes = field(default_factory=Boxes)
    """Covered only at a cost. A box that is listed several times costs so many times more."""
    lines: list[_Line] = field(default_factory=list)
    named: list[tuple[Vector, float]] = field(default_factory=list)
    """The centre and radius of each thing that a name could be taken to belong to."""
    taken: Boxes = field(default_factory=Boxes)
    """Never covered."""
    numbers: list[Text] = field(default_factory=list)
    """The numbers on a scale or on a block's members. Any that a label covers is not drawn."""
    spots: dict[Hashable, Spot] = field(default_factory=dict)
    """Where each label was put, by its key."""
    liked: Mapping[Hashable, Spot] = field(default_factory=dict)
    """Where each will be later, and so had better be now."""


def place(
    labels: list[Label],
    occupied: Occupied,
    view: Box,
    theme: Theme,
    held: Mapping[Hashable, Spot] | None = None,
) -> list[Shape]:
    """A label with no room anywhere near is left out.

    With `held`, each keeps to its spot there, so that it moves smoothly with what it names.
    """
    leaders: list[Shape] = []
    plates: list[Shape] = []
    for label in sorted(labels, key=lambda label: label.rank):
        lines = [(shortened(text, font, _WIDEST), font) for text, font in label.lines]
        width = max(width_of(text, font) for text, font in lines) + 2 * _PADDING
        height = sum(font.line_height for _, font in lines)
        spot = _best(label, width, height, occupied, view) if held is None else held.get(label.key)
        if spot is None:
            continue
        box = _box_at(label, width, height, spot)
        box = Box.centred(_centres(view, width, height).nearest(box.centre), width, height)
        if occupied.taken.touching(box.grown(-0.01)):
            continue
        occupied.spots.setdefault(label.key, spot)
        occupied.taken.append(box.grown(2))
        anchor, end = leader = _leader(label, box)
        if is_astray := _is_ambiguous(label, box, leader, occupied):
            anchor = anchor.interpolate_to(label.about.centre, 0 if label.outline else 0.35)
        if is_astray or anchor.get_distance(end) > _BESIDE:
            leaders.append(Stroke([anchor, end], Pen(label.colour, 1.2)))
            occupied.lines.append((anchor, end))
        edge = Pen(label.colour, 1.2) if label.boxed else None
        fill = theme.paper if label.boxed else theme.paper.faded(0.78)
        plates.append(Area(symbols.rounded(box, 5), fill, edge))
        top = box.top
        for text, font in lines:
            middle = box.centre.x, top + font.line_height / 2
            plates.append(centred(text, middle, font, label.colour))
            top += font.line_height
    numbers = (text for text in occupied.numbers if not occupied.taken.touching(text.box))
    return [*numbers, *leaders, *plates]


def _best(label: Label, width: float, height: float, occupied: Occupied, view: Box) -> Spot | None:
    best, least = None, float("inf")
    numbers, room = Boxes(text.box for text in occupied.numbers), width * height
    liked = occupied.liked.get(label.key)
    for least_cost, spot in [(_STAYING_PUT, liked), *_SPOTS] if liked else _SPOTS:
        if least_cost >= least:
            break
        cost, box = float(least_cost), _box_at(label, width, height, spot)
        if view.overlap(box) < room - 0.01 or occupied.taken.touching(box):
            continue
        cost += _A_PIXEL_COVERED * occupied.boxes.overlap(box)
        if cost >= least:
            continue
        cost += _A_PIXEL_COVERED * sum(map(box.overlap, label.rivals))
        cost += _A_NUMBER_COVERED * len(numbers.touching(box))
        cost += _A_LINE_COVERED * sum(box.clip(*line) is not None for line in occupied.lines)
        if cost >= least:
            continue
        leader = _leader(label, box)
        crossed = occupied.taken.touching(Box.around([*leader]).grown(1))
        cost += _A_LABEL_CROSSED * sum(
            b.clip(*leader) is not None and not b.overlap(label.about) for b in crossed
        )
        if cost < least:
            cost += _AMBIGUOUS * _is_ambiguous(label, box, leader, occupied)
            cost += _A_BASE_CROSSED * _bases_crossed(label, leader, occupied)
        if cost < least:
            best, least = spot, cost
    return best


def _is_ambiguous(label: Label, box: Box, leader: _Line, occupied: Occupied) -> bool:
    """Whether a name would be about as near to another base as to its own."""
    mine = leader[0].get_distance(leader[1]) + 8
    near = _others(label, box.grown(mine), occupied)
    return any(box.nearest(centre).get_distance(centre) - radius < mine for centre, radius in near)


def _bases_crossed(label: Label, leader: _Line, occupied: Occupied) -> int:
    """How many other bases the leader line crosses, up to 2."""
    near = _others(label, Box.around([*leader]), occupied)
    return min(sum(nearest_on(leader, at).get_distance(at) < radius for at, radius in near), 2)


def _others(label: Label, reach: Box, occupied: Occupied) -> list[tuple[Vector, float]]:
    """The bases within reach that a label could be taken for the name of."""
    left, top, right, bottom = reach
    return [
        (at, radius)
        for at, radius in (() if label.boxed else occupied.named)
        if left - radius < at.x < right + radius and top - radius < at.y < bottom + radius
        if not label.about.holds(at)
    ]


def _box_at(label: Label, width: float, height: float, spot: Spot) -> Box:
    (distance, way), (west, north, east, south) = spot, label.about
    x, y = _WAYS[way]
    longer = 2 * max(abs(x), abs(y))
    edge = 2 if label.is_round else longer
    across = (east - west) / edge + distance + width / longer
    down = (south - north) / edge + distance + height / longer
    return Box.centred(
        ((west + east) / 2 + x * across, (north + south) / 2 + y * down), width, height
    )


def _centres(view: Box, width: float, height: float) -> Box:
    """Where the middle of a label may be, for it to be wholly in view."""
    return Box.centred(view.centre, view.width - width, view.height - height)


def _edge(label: Label, way: Vector) -> Vector:
    stretch = 1 if label.is_round else 1 / max(abs(way.x), abs(way.y))
    return label.about.centre + Vector(way.x * label.about.width, way.y * label.about.height) * (
        stretch / 2
    )


def _leader(label: Label, box: Box) -> _Line:
    """From what is labelled to the label."""
    if label.outline:
        sides, middle = sides_of(label.outline), box.centre
        anchors = [nearest_on(side, box.nearest(nearest_on(side, middle))) for side in sides]
        anchor = min(anchors, key=lambda at: math.dist(at, box.nearest(at)))
        return anchor, box.nearest(anchor)
    end = box.nearest(label.about.centre)
    if label.is_round:
        return _edge(label, (end - label.about.centre).normalized()), end
    return label.about.nearest(end), end
