"""The side panel's Lesson tab: the lesson's title, its steps, and the form of the step on show."""

import html
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial

import pygame
from pygame_gui.elements import UIButton, UITextEntryBox

from basecontact import sim
from basecontact.editing.draft import Draft
from basecontact.editing.edits import GONE
from basecontact.lessons.writing.authoring import FIRST_WORDS, StepDraft
from basecontact.lessons.writing.step_form import (
    SAYS,
    Act,
    Choice,
    Heading,
    Note,
    Row,
    StepForm,
    Switch,
    Words,
    faults_of,
)
from basecontact.render.scene.drawing import Box, Shape
from basecontact.render.scene.theme import Theme
from basecontact.window.common.styling import look_for
from basecontact.window.common.widgets import (
    ROW,
    ScrollingPage,
    TextField,
    TextFields,
    Widgets,
    highlight,
    width_for,
)
from basecontact.window.table import overlays
from basecontact.window.table.workspace import Workspace

_MARGIN, _LABEL, _LINE, _GAP = 8, 78, 25, 3
_PICKER, _NUMBERS_ACROSS = 28, 10


def step_badge(draft: StepDraft, view: Box, theme: Theme) -> list[Shape]:
    """Which table this is, and the referee's answer or what is wrong with the step."""
    heading, faults, answer = _standing(draft, draft.text, draft.place, draft.shows_second)
    lines = faults[:2] or [f"The answer is: {answer}."] * bool(answer)
    colour = theme.warning if faults else theme.ink
    heading += " does not work yet" * bool(faults)
    return overlays.plate([heading, *lines], sim.Vector(10, 10), view, theme, colour)


@lru_cache(maxsize=1)
def _standing(draft: StepDraft, *_: object) -> tuple[str, list[str], str]:
    """The further arguments renew the cache."""
    name = "the solution" if draft.shows_solution else draft.table.name
    heading = f"Step {draft.place + 1}{f' ({name})' * bool(name)}"
    return heading, faults_of(draft.lesson, draft.place), StepForm(draft).answer


class LessonPage:
    def __init__(
        self,
        workspace: Workspace,
        widgets: Widgets,
        rect: pygame.Rect,
        draft: StepDraft,
        commands: Mapping[str, Act],
        add_from_file: Act,
    ) -> None:
        """`commands` are buttons for the lesson as a whole."""
        self._workspace, self._widgets, self._rect, self._draft = workspace, widgets, rect, draft
        self._commands, self._add_from_file = commands, add_from_file
        self._page: ScrollingPage | None = None
        self._rows: list[Row] = []
        self.entries = TextFields(widgets, self._enter)
        self._buttons: dict[UIButton, bool] = {}
        """Whether each is lit."""
        self._showing: object = None
        self._shape: object = None
        self._count = len(draft.lesson.steps)

    def update(self) -> None:
        self.entries.update()
        draft = self._draft
        # Leaving a field can change the form, and a new form would lose the click that left it.
        is_clicking = any(button.held or button.pressed_event for button in self._buttons)
        showing = draft.text, draft.place, draft.shows_second
        if showing != self._showing and not is_clicking:
            self._showing = showing
            self._refresh()
        for button, is_lit in self._buttons.items():
            highlight(button, is_lit)

    def kill(self) -> None:
        self.entries.leave()
        if self._page:
            self._page.kill()

    def _all_rows(self) -> Iterator[Row]:
        draft = self._draft
        count = len(draft.lesson.steps)
        yield Words("Title", draft.written("title") or "", self._retitle, "none")
        yield Switch("", "", self._commands)
        yield Heading(f"Step {draft.place + 1} of {count}")
        for first in range(0, count, _NUMBERS_ACROSS):
            places = range(first, min(first + _NUMBERS_ACROSS, count))
            shows = {str(place + 1): partial(draft.show, place) for place in places}
            yield Switch("", str(draft.place + 1), shows)
        arranging: dict[str, Act] = {
            "Add step": self._offer_tables,
            "Earlier": partial(draft.move_step, -1),
            "Later": partial(draft.move_step, 1),
            "Delete step": self._delete,
        }
        yield Switch("", "", arranging)
        yield from StepForm(draft).rows()

    def _retitle(self, title: str) -> None:
        self._draft.rewrite([(("title",), title or GONE)])

    def _delete(self) -> None:
        number = self._draft.place + 1
        self._draft.delete_step()
        self._workspace.say(f"Step {number} is deleted. Undo brings it back.")

    def _offer_tables(self) -> None:
        draft = self._draft
        tables: dict[str, Act] = {
            "With a copy of this table": lambda: draft.add_step(draft.version),
            "With an empty table": lambda: draft.add_step(Draft.empty(draft.lesson.game).version),
            "With a table from a file": self._add_from_file,
        }
        self._offer(next(b for b in self._buttons if b.text == "Add step"), tables)

    def _offer(self, button: UIButton, options: Mapping[str, Act]) -> None:
        near = self._widgets.place_of(button)
        self._widgets.menu(near, list(options), lambda name: self._do(options[name]))

    def _do(self, act: Act) -> None:
        self._workspace.attempt(act)

    def _refresh(self) -> None:
        rows = self._rows = list(self._all_rows())
        count = len(self._draft.lesson.steps)
        is_new_step = count > self._count and self._draft.step.teaching.say == FIRST_WORDS
        self._count = count
        shape = self._draft.place, [_shape_of(row) for row in rows]
        if shape != self._shape:
            self._shape = shape
            self._build()
        for place, field in self.entries.by_place.items():
            if isinstance(row := rows[place], Words) and _typed_in(field) != _on_a_line(row.text):
                _fill(field, row.text)
        if is_new_step:
            self.entries.focus(next(n for n, row in enumerate(rows) if row.label == SAYS))

    def _build(self) -> None:
        scrolled, typing_in = self._page.scrolled if self._page else 0, self.entries.typing_in
        if self._page:
            self._page.kill()
        self.entries, self._buttons = TextFields(self._widgets, self._enter), {}
        self._page = page = ScrollingPage(self._widgets, self._rect)
        for place, row in enumerate(self._rows):
            self._add(page, place, row)
        page.finish(scrolled)
        if typing_in is not None and typing_in in self.entries.by_place:
            self.entries.focus(typing_in)

    def _add(self, page: ScrollingPage, place: int, row: Row) -> None:
        widgets, fields = self._widgets, self.entries.by_place
        column, inside = page.column, page.inside
        if isinstance(row, Note):
            column.text(row.label, faint=True)
            column.skip(_GAP)
            return
        if isinstance(row, Heading):
            column.skip(_MARGIN)
        is_long = isinstance(row, Words) and row.lines > 1
        rect = column.row(ROW - 6 if is_long else ROW)
        if row.label:
            width = rect.width if isinstance(row, Heading) else _LABEL
            label = pygame.Rect(rect.topleft, (width, rect.height))
            widgets.label(label, row.label, inside, heading=isinstance(row, Heading))
            rect = pygame.Rect(rect.left + _LABEL, rect.top, rect.width - _LABEL, rect.height)
        match row:
            case Heading(remove=remove) if remove:
                rect.left, rect.width = rect.right - width_for("Remove"), width_for("Remove")
                self._button(rect, "Remove", lambda _: self._do(remove))
            case Choice():
                self._add_choice(rect, row, place)
            case Switch():
                self._add_switch(rect, row)
            case Words() if is_long:
                box = widgets.pixels(column.row(row.lines * _LINE + 20))
                if row.hint and not row.text:
                    widgets.label(rect, f"If blank: {row.hint}", inside, faint=True)
                look = look_for(row.text)
                fields[place] = UITextEntryBox(box, "", widgets.manager, inside, None, look)
            case Words():
                enter = partial(self._enter, place)
                fields[place] = widgets.entry(rect, row.text, row.hint, enter, inside)

    def _add_choice(self, rect: pygame.Rect, row: Choice, place: int) -> None:
        picker = pygame.Rect(rect.right - _PICKER + 2, rect.top, _PICKER - 2, rect.height)
        rect.width -= _PICKER
        shown = self._button(rect, row.shown, lambda button: self._choose(button, place))
        self._button(picker, "…", lambda _: self._choose(shown, place))

    def _add_switch(self, rect: pygame.Rect, row: Switch) -> None:
        are_numbers = not row.label and row.shown
        shares = {text: 1 if are_numbers else width_for(text) for text in row.options}
        stride = (rect.width + _GAP) / (_NUMBERS_ACROSS if are_numbers else sum(shares.values()))
        left = float(rect.left)
        for text, act in row.options.items():
            cell = pygame.Rect(left, rect.top, shares[text] * stride - _GAP, rect.height)
            self._button(cell, text, partial(self._press, act), text == row.shown)
            left += shares[text] * stride

    def _press(self, act: Act, _: UIButton) -> None:
        self._do(act)

    def _choose(self, button: UIButton, place: int) -> None:
        if isinstance(row := self._rows[place], Choice):
            self._offer(button, row.options)

    def _button(
        self, rect: pygame.Rect, text: str, press: Callable[[UIButton], object], lit: bool = False
    ) -> UIButton:
        assert self._page
        button: UIButton = self._widgets.button(
            rect, text, lambda: press(button), self._page.inside
        )
        self._buttons[button] = lit
        return button

    def _enter(self, place: int) -> None:
        row, field = self._rows[place], self.entries.by_place[place]
        if isinstance(row, Words) and (text := _typed_in(field)) != _on_a_line(row.text):
            self._do(partial(row.put, text))  # what is refused stays in the field, to be put right


def _shape_of(row: Row) -> object:
    """What must stay the same for the row to keep its widgets."""
    match row:
        case Words():
            return (
                row.label,
                row.hint,
                row.lines > 1 and (look_for(row.text), row.hint and not row.text),
            )
        case Choice() | Switch():
            return row.label, row.shown, isinstance(row, Switch) and list(row.options)
        case Heading():
            return row.label, row.remove is None
    return row.label


def _typed_in(field: TextField) -> str:
    return _on_a_line(field.get_text())


def _on_a_line(text: str) -> str:
    return " ".join(text.split())


def _fill(field: TextField, text: str) -> None:
    """A box of several lines reads its text as HTML."""
    field.set_text(html.escape(text) if isinstance(field, UITextEntryBox) else text)
    if not field.is_focused:
        # Or it would show a cursor.
        field.unfocus()  # type: ignore[no-untyped-call]
