"""The words round the table: the title above; the caption, dice and legend below."""

from dataclasses import dataclass, field, replace

from basecontact.render import dice
from basecontact.render.drawing import Area, Box, Colour, Disc, Font, Shape, Stroke, Text
from basecontact.render.lettering import from_left, shortened, width_of, wrapped
from basecontact.render.theme import Theme
from basecontact.render.timeline import Beat
from basecontact.rules import events
from basecontact.rules.ruling import Ruling
from basecontact.sim import Vector

MARGIN = 20

_TITLE, _SMALL = Font(23, bold=True), Font(16)
_CAPTION, _ONE_OF_MANY, _CAVEAT = Font(27, bold=True), Font(21, bold=True), Font(19)
_STEPS = Font(18)
_MOST_VERDICTS = 5
_MOST_DICE_ROWS = 3
_LEGEND_ROW = 34


@dataclass
class Column:
    """Sets things one under another, between the margins."""

    width: float
    theme: Theme
    bottom: float = 0.0
    shapes: list[Shape] = field(default_factory=list)

    def paragraph(self, text: str, font: Font, colour: Colour, most_lines: int) -> None:
        for line in wrapped(text, font, self.width - 2 * MARGIN, most_lines):
            self.shapes.append(from_left(line, (MARGIN, self.bottom), font, colour))
            self.bottom += font.line_height

    def sentences(
        self, lead: str, sentences: list[str], font: Font, colour: Colour, most_lines: int
    ) -> None:
        """As many whole sentences as fit, and how many did not."""
        for shown in range(min(len(sentences), 4 * most_lines), 0, -1):
            left = len(sentences) - shown
            more = [f"The written ruling has {left} more."] if left else []
            text = " ".join(filter(None, (lead, *sentences[:shown], *more)))
            if (
                shown == 1
                or len(wrapped(text, font, self.width - 2 * MARGIN, most_lines + 1)) <= most_lines
            ):
                self.paragraph(text, font, colour, most_lines)
                return

    def rows(self, widths: list[float], gap: float, height: float) -> list[Vector]:
        """Where each of some items goes, filling rows from the left."""
        places, x = [], float("inf")
        for width in widths:
            if x + width > self.width - MARGIN:
                x, self.bottom = MARGIN, self.bottom + height
            places.append(Vector(x, self.bottom - height))
            x += width + gap
        return places


def heading(ruling: Ruling, width: float, theme: Theme) -> Column:
    column = Column(width, theme, 12)
    column.paragraph(ruling.title, _TITLE, theme.ink, 2)
    switchable = (read for read in ruling.every(events.Consulted) if read.others)
    readings = ", ".join(f"{read.reading} = {read.option}" for read in switchable)
    subtitle = f"{ruling.edition}. Readings: {readings}" if readings else ruling.edition
    column.paragraph(subtitle, _SMALL, theme.faint, 2)
    column.bottom += 10
    return column


def caption(ruling: Ruling, beat: Beat, width: float, theme: Theme, with_steps: bool) -> Column:
    column, doubt = Column(width, theme, 12), ruling.doubt if beat.action is None else None
    if doubt:
        column.paragraph(doubt[0], _ONE_OF_MANY, theme.warning, 2)
    if len(beat.captions) == 1:
        column.paragraph(beat.captions[0], _CAPTION, theme.ink, 4)
    else:
        for number, verdict in enumerate(beat.captions[:_MOST_VERDICTS], 1):
            column.paragraph(f"{number}. {verdict}", _ONE_OF_MANY, theme.ink, 2)
        if more := beat.captions[_MOST_VERDICTS:]:
            column.paragraph(f"The written ruling has {len(more)} more.", _CAVEAT, theme.faint, 1)
    if beat.action is None:
        column.bottom += 4
        if doubt:
            column.paragraph(doubt[1], _CAVEAT, theme.warning, 3)
        for caveat in ruling.caveats:
            column.paragraph(caveat, _CAVEAT, theme.warning, 2)
        if with_steps:
            column.bottom += 4
            steps = [event.caption for event in ruling.every(events.Explained)]
            told = [step for step in steps if step not in beat.captions]
            column.sentences("How:", told, _STEPS, theme.ink, 6)
        column.sentences("Assumed:", ruling.assumptions, _SMALL, theme.faint, 4)
    column.bottom += 12
    _dice(column, beat.dice)
    return column


def legend(keys: list[tuple[str, list[Shape]]], width: float, theme: Theme) -> Column:
    column = Column(width, theme)
    texts = [shortened(meaning, _SMALL, 200) for meaning, _ in keys]
    places = column.rows([36 + width_of(text, _SMALL) for text in texts], 16, _LEGEND_ROW)
    for text, (_, key), at in zip(texts, keys, places, strict=True):
        column.shapes += shifted(key, at + Vector(15, _LEGEND_ROW / 2))
        column.shapes.append(from_left(text, at + Vector(36, 6), _SMALL, theme.faint))
    column.bottom += 8
    return column


def shifted(shapes: list[Shape], by: Vector) -> list[Shape]:
    def shift(shape: Shape) -> Shape:
        match shape:
            case Disc():
                return replace(shape, centre=shape.centre + by)
            case Area() | Stroke():
                return replace(shape, points=[point + by for point in shape.points])
            case Text(box=box):
                return replace(shape, box=Box.centred(box.centre + by, box.width, box.height))

    return [shift(shape) for shape in shapes]


def _dice(column: Column, groups: list[list[events.Rolled]]) -> None:
    top = column.bottom
    places = column.rows([dice.width_of_group(rolls) for rolls in groups], 22, dice.ROW_HEIGHT)
    limit = top + _MOST_DICE_ROWS * dice.ROW_HEIGHT
    for rolls, at in zip(groups, places, strict=True):
        if at.y < limit - 1:
            column.shapes += dice.group(rolls, at, column.theme)
    if column.bottom > limit + 1:
        column.bottom = limit
        column.paragraph("The written ruling has the other dice.", _SMALL, column.theme.faint, 1)
