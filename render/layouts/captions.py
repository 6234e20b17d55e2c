"""The words round the table: the title, the verdict, the steps, the dice and the small print."""

from collections.abc import Sequence

from basecontact.render.layouts import dice
from basecontact.render.layouts.panel import MARGIN, SMALL, Column
from basecontact.render.scene import symbols
from basecontact.render.scene.drawing import Area, Box, Disc, Font
from basecontact.render.scene.lettering import centred, width_of
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.sim import Vector

TITLE, PLAIN = Font(22, bold=True), Font(19)

_LARGE, _ONE_OF_MANY, _NUMBER = Font(25, bold=True), Font(20, bold=True), Font(15, bold=True)
_LONGEST_LARGE = 220  # letters
_MOST_DICE_ROWS = 2


def heading(column: Column, title: str, subtitle: str) -> None:
    column.bottom += 14
    column.paragraph(title, TITLE, column.theme.ink, 4)
    column.paragraph(subtitle, SMALL, column.theme.faint, 3)
    column.bottom += 10


def readings(ruling: Ruling) -> list[str]:
    """Each point of the rules that could be read another way, with the answer that was taken."""
    return [read.caption for read in ruling.every(events.Consulted) if read.others]


def headline(column: Column, text: str, large: bool = True) -> None:
    font = _LARGE if large and len(text) <= _LONGEST_LARGE else _ONE_OF_MANY
    column.paragraph(text, font, column.theme.ink, 10)


def verdict(column: Column, ruling: Ruling, most: int, large: bool = True) -> None:
    """Add any close call, then the verdicts of up to `most` actions, then the caveats."""
    verdicts = ruling.verdicts or [ruling.outcome]
    _close_call(column, ruling)
    if len(verdicts) == 1:
        headline(column, verdicts[0], large)
    else:
        for number, text in enumerate(verdicts[:most], 1):
            verdict_of_action(column, number, text)
        _more(column, len(verdicts) - most)
    _caveats(column, ruling)


def verdict_of_action(column: Column, number: int, text: str) -> None:
    column.paragraph(f"Action {number}: {text}", _ONE_OF_MANY, column.theme.ink, 6)
    column.bottom += 4


def doubts(column: Column, ruling: Ruling) -> None:
    """All that `verdict` adds but the verdicts."""
    _close_call(column, ruling)
    _caveats(column, ruling)


def _close_call(column: Column, ruling: Ruling) -> None:
    if ruling.doubt:
        column.paragraph(ruling.doubt[0], _ONE_OF_MANY, column.theme.warning, 4)
        column.bottom += 4


def _caveats(column: Column, ruling: Ruling) -> None:
    for caveat in filter(None, (*(ruling.doubt or ())[1:], *ruling.caveats)):
        column.bottom += 4
        column.paragraph(caveat, PLAIN, column.theme.warning, 5)


def band(column: Column, words: Column, is_close_call: bool = False) -> None:
    """Add `words` on a tinted band."""
    theme = column.theme
    accent = theme.warning if is_close_call else theme.ink
    box = Box(0, column.bottom, column.width, column.bottom + words.bottom + 18)
    column.shapes.append(Area(box.corners, accent.mixed(theme.paper, 0.93)))
    column.shapes.append(Area(box._replace(right=7).corners, accent))
    column.bottom += 9
    column.add(words)
    column.bottom = box.bottom


def steps(column: Column, numbered: Sequence[tuple[int, str]], most: int) -> None:
    theme = column.theme
    width = max((width_of(str(number), _NUMBER) + 10 for number, _ in numbered), default=0)
    width = max(width, 23)
    for number, text in numbered[:most]:
        plate = Box(MARGIN, column.bottom + 1, MARGIN + width, column.bottom + 24)
        column.shapes.append(Area(symbols.rounded(plate, 11), theme.faint))
        column.shapes.append(centred(str(number), plate.centre, _NUMBER, theme.paper))
        column.paragraph(text, PLAIN, theme.ink, 6, indent=width + 9)
        column.bottom += 4
    _more(column, len(numbered) - most)


def changes(column: Column, sentences: list[str], most: int) -> None:
    theme = column.theme
    if sentences:
        column.paragraph("What changes", _ONE_OF_MANY, theme.measure, 1)
    for text in sentences[:most]:
        column.shapes.append(Disc(Vector(MARGIN + 5, column.bottom + 14), 3, theme.measure))
        column.paragraph(text, PLAIN, theme.measure, 4, indent=18)
    if left := sentences[most:]:
        column.paragraph(f"The written comparison has {len(left)} more.", PLAIN, theme.faint, 1)


def rolls(column: Column, groups: list[list[events.Rolled]]) -> None:
    """The dice, with a volley's summed up."""
    top, groups = column.bottom + 8, dice.with_volleys_joined(groups)
    column.bottom = top
    widths = [dice.width_of_group(rolls, summed=True) for rolls in groups]
    limit = top + _MOST_DICE_ROWS * dice.ROW_HEIGHT
    for group, at in zip(groups, column.rows(widths, 16, dice.ROW_HEIGHT), strict=True):
        if at.y < limit - 1:
            column.shapes += dice.group(group, at, column.theme, summed=True)
    if column.bottom > limit + 1:
        column.bottom = limit
        column.paragraph("The written ruling has the other dice.", SMALL, column.theme.faint, 1)


def small_print(column: Column, *rulings: Ruling) -> None:
    """What all of the rulings read alike, and what any assumed."""
    first, *others = map(readings, rulings)
    shared = [text for text in first if all(text in other for other in others)]
    column.sentences("How the rules were read:", shared, SMALL, column.theme.faint, 4)
    assumed = dict.fromkeys(text for ruling in rulings for text in ruling.assumptions)
    column.sentences("Assumed:", list(assumed), SMALL, column.theme.faint, 6)
    column.bottom += 14


def _more(column: Column, left_out: int) -> None:
    if left_out > 0:
        column.paragraph(f"The written ruling has {left_out} more.", PLAIN, column.theme.faint, 1)
