"""Drawing what has been marked on a photograph."""

from collections.abc import Iterator, Sequence

from basecontact.photos.rims import ring_through
from basecontact.photos.tracing import SIDES, TracedBase, Tracing
from basecontact.render.scene import symbols
from basecontact.render.scene.drawing import Area, Box, Colour, Disc, Font, Pen, Shape, Stroke
from basecontact.render.scene.lettering import centred, width_of
from basecontact.render.scene.theme import Theme
from basecontact.sim import Point, Vector
from basecontact.window.photo.picture_view import Placer

HANDLE = 4  # pixels
_CLEAR = 18
_FONT = Font(13, bold=True)


def marks_of(
    tracing: Tracing, offers: Sequence[TracedBase], begun: Sequence[Point], theme: Theme, at: Placer
) -> list[Shape]:
    """`begun` holds the points of whatever is being clicked out."""
    shapes, styles = list[Shape](), theme.side_styles(SIDES)
    named = list[tuple[Box, str, Colour]]()

    def line(points: list[Vector], colour: Colour, dashed: bool = False) -> None:
        shapes.extend(
            (Stroke(points, Pen(theme.paper, 3)), Stroke(points, Pen(colour, 1.5, dashed)))
        )

    def outline(pixels: Sequence[Point], name: str, colour: Colour, dashed: bool = False) -> None:
        points = [*map(at, pixels)]
        line([*points, points[0]], colour, dashed)
        named.append((Box.around(points), name, colour))

    for piece in tracing.terrain:
        outline(piece.corners, piece.kind, theme.ink)
    if tracing.marks:
        width, depth = tracing.marks[2].at
        outline(
            [mark.pixel for mark in tracing.marks], f'{width:.4g}" by {depth:.4g}"', theme.measure
        )
    for offer in offers:
        outline(ring_through(offer.rim), f"{offer.size}?", theme.warning, dashed=True)
    for name, base in zip(tracing.names, tracing.bases, strict=True):
        outline(ring_through(base.rim), f"{name}, {base.size}", styles[base.side].colour)
    shapes += _labels(named, theme)
    if tracing.arrow:
        arrow = symbols.arrow([*map(at, tracing.arrow)], Pen(theme.refused, 2.5))
        shapes += symbols.halo(arrow, theme.paper) + arrow
    if begun[1:]:
        line([*map(at, begun)], theme.ink, dashed=True)
    handles = (*begun, *tracing.points)
    return shapes + [Disc(at(point), HANDLE, theme.paper, Pen(theme.ink, 1)) for point in handles]


def _labels(named: list[tuple[Box, str, Colour]], theme: Theme) -> Iterator[Shape]:
    """Each goes on the side of its outline where it hides least."""
    taken = [box.grown(HANDLE) for box, *_ in named]
    for box, name, colour in named:
        (x, y), aside = box.centre, (box.width + width_of(name, _FONT)) / 2 + _CLEAR / 2
        places = (x, box.bottom + _CLEAR), (x + aside, y), (x - aside, y), (x, box.top - _CLEAR)
        texts = (centred(name, place, _FONT, colour) for place in places)
        text = min(texts, key=lambda text: sum(map(text.box.overlap, taken)))
        taken.append(text.box.grown(2))
        yield from (Area(symbols.rounded(taken[-1], 4), theme.paper), text)
