"""The side panel: the list of steps, the selection's form, the actions and the readings."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

import pygame
from pygame_gui.elements import UIButton

from basecontact.editing import forms
from basecontact.editing.edits import Edit
from basecontact.editing.entities import Entity
from basecontact.editing.forms import Part
from basecontact.editing.version import Version
from basecontact.files.parsing import at
from basecontact.render.formats.paint import paint_over
from basecontact.render.scene.drawing import Area, Box, Colour, Font, Shape
from basecontact.render.scene.lettering import HINTING, from_left, wrapped
from basecontact.render.table.renderer import TableRenderer
from basecontact.render.timing.timeline import numbers_of_beats
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.window.common.dialogs import ask_meaning
from basecontact.window.common.monitor import scaled
from basecontact.window.common.widgets import (
    ROW,
    ButtonRow,
    ScrollingPage,
    Widgets,
    highlight,
    width_for,
)
from basecontact.window.editor.form_page import FormPage
from basecontact.window.editor.lesson_page import LessonPage
from basecontact.window.table.workspace import Workspace

WIDTH = 360
LESSON, STEPS, EDIT, ACTIONS, READINGS = "Lesson", "Steps", "Edit", "Actions", "Readings"

_MARGIN = 8
_MOST_CALLS = 6
_PLAIN, _BOLD = Font(14), Font(14, bold=True)
_PADDING, _INDENT = 5, 34


class Sidebar:
    def __init__(
        self,
        workspace: Workspace,
        widgets: Widgets,
        rect: pygame.Rect,
        tab: str,
        lesson_page: Callable[[pygame.Rect], LessonPage] | None = None,
    ) -> None:
        """With `lesson_page`, which makes it, there is a tab for the lesson."""
        self._lesson_page = lesson_page
        self._lesson: LessonPage | None = None
        self._workspace, self._widgets, self.rect, self.tab = workspace, widgets, rect, tab
        self._body = pygame.Rect(
            rect.left + 1, rect.top + ROW + 10, rect.width - 1, rect.height - ROW - 10
        )
        self.steps = Steps(workspace, self._body, widgets.density)
        texts = {name: name for name in (STEPS, EDIT, ACTIONS, READINGS)}
        if lesson_page:
            texts = {LESSON: LESSON, **texts, STEPS: "Ruling"}  # a lesson has steps of its own
        widths = {name: width_for(text) for name, text in texts.items()}
        spare = (rect.width - _MARGIN - sum(widths.values())) // len(texts)
        self._tabs: dict[str, UIButton] = {}
        left = rect.left + _MARGIN
        for name, text in texts.items():
            box = pygame.Rect(left, rect.top + 4, widths[name] + spare - 4, ROW)
            self._tabs[name] = widgets.button(box, text, partial(self.open, name))
            left = box.right + 4
        self._page: ScrollingPage | None = None
        self._form: FormPage | None = None
        self._showing: tuple[object, ...] = ()
        self._shape: object = None
        self._subject: object = None

    @property
    def shows_steps(self) -> bool:
        return self.tab == STEPS and not self._workspace.ambiguity

    def open(self, tab: str) -> None:
        self.tab = tab

    def next_field(self, step: int) -> None:
        if page := self._lesson or self._form:
            page.entries.move_on(step)

    def leave_field(self) -> None:
        if page := self._lesson or self._form:
            page.entries.leave()

    def update(self) -> None:
        if self._form:
            self._form.update()
        self._update_lesson()
        for name, button in self._tabs.items():
            highlight(button, name == self.tab and not self._workspace.ambiguity)
        showing = (
            self.tab,
            tuple(self._workspace.chosen),
            id(self._workspace.version),
            self._workspace.ambiguity,
        )
        if showing != self._showing:
            self._showing = showing
            self._refresh()

    def draw(self, screen: pygame.Surface) -> None:
        if self.shows_steps:
            self.steps.draw(screen)

    def _update_lesson(self) -> None:
        draft = self._workspace.draft
        if not (self._lesson_page and self.tab == LESSON and draft and not draft.error):
            if self._lesson:
                self._lesson.kill()
            self._lesson = None
            return
        self._lesson = self._lesson or self._lesson_page(self._body)
        self._lesson.update()

    def _refresh(self) -> None:
        workspace, version = self._workspace, self._workspace.version
        entity = workspace.selected if self.tab == EDIT else None
        parts, calls = list[Part](), list[events.Called]()
        if version and self.tab == EDIT and not workspace.ambiguity:
            parts = forms.form_of(version, entity)
        elif version and self.tab == ACTIONS and not workspace.ambiguity:
            parts = forms.action_forms(version)
            calls = list(_open_calls(version, workspace.renderer.ruling))[:_MOST_CALLS]
        about = workspace.selection if entity else []
        fields = [field for part in parts for field in part.fields]
        headings = [part.heading for part in parts]
        shape = self.tab, len(about), headings, [(f.path, f.hint) for f in fields], calls
        if self._form and fields and shape == self._shape:
            self._form.about = about
            self._form.show(fields)
            return
        subject = self.tab, entity and entity.path
        scrolled = self._page.scrolled if self._page and self._subject == subject else 0
        if self._page:
            self._page.kill()
        self._shape, self._subject, self._form, self._page = shape, subject, None, None
        if self.tab not in (LESSON, STEPS) or workspace.ambiguity:
            self._page = page = ScrollingPage(self._widgets, self._body)
            self._close_calls(page, calls)
            self._fill(page, parts, about)
            page.finish(scrolled)

    def _fill(self, page: ScrollingPage, parts: list[Part], about: list[Entity]) -> None:
        workspace, column = self._workspace, page.column
        if workspace.draft and workspace.ambiguity:
            column.skip(_MARGIN)
            ask_meaning(column, workspace.draft, workspace.choose)
        elif self.tab == READINGS:
            self._readings(page)
        elif not workspace.draft:
            column.text("A saved ruling can be played, but not changed.")
        elif about:
            self._buttons_for(page, about)
        elif self.tab == EDIT:
            column.text("Click a model or terrain to edit it.")
        elif not parts:
            column.text("There are none. Choose Action above, and drag from the model that acts.")
        self._form = FormPage(workspace, self._widgets, page)
        self._form.about = about
        for part in parts:
            self._form.add(part)

    def _close_calls(self, page: ScrollingPage, calls: list[events.Called]) -> None:
        def settle(call: events.Called, answer: bool) -> None:
            path = "actions", call.action - 1, "calls", call.question, call.model
            self._workspace.edit(lambda _: [(path, answer)], keep_dice=True)

        if calls:
            page.column.text("Close calls for the players to settle", heading=True)
        for call in calls:
            page.column.skip(_MARGIN)
            page.column.text(call.caption)
            row = ButtonRow(self._widgets, page.column.row(ROW + 4).topleft, inside=page.inside)
            row.button("Agree", partial(settle, call, call.answer))
            row.button("Overrule", partial(settle, call, not call.answer))

    def _buttons_for(self, page: ScrollingPage, about: list[Entity]) -> None:
        entity = about[-1]
        if about[1:]:
            page.column.text(
                f"{len(about)} are selected. A change is made to them all, "
                f"but for {entity.id}'s name, place and weapons.",
                faint=True,
            )
        version = self._workspace.version
        assert version
        row = ButtonRow(self._widgets, page.column.row().topleft, inside=page.inside)
        offers = (
            ("Add weapon", forms.profile_choices(version, "weapons"), forms.armed_with),
            ("Use profile", forms.profile_choices(version, "models"), forms.as_profile),
        )
        for text, names, make in () if entity.is_terrain else offers:
            if names:
                row.menu(text, names, partial(self._to_selected, make))
        row.button("Delete", self._workspace.delete_selected)

    def _to_selected(self, make: Callable[[Version, Entity, str], list[Edit]], name: str) -> None:
        if entity := self._workspace.selected:
            self._workspace.edit(lambda version: make(version, entity, name))

    def _readings(self, page: ScrollingPage) -> None:
        column, consulted = page.column, self._workspace.renderer.ruling.every(events.Consulted)
        if not consulted:
            column.text("This ruling turns on no open point of the rules.")
        for read in sorted(consulted, key=lambda read: not read.others):
            question, mark, answer = read.caption.partition("? ")
            column.text(question + mark, heading=True)
            column.text(answer + ("" if read.others else " This is fixed."))
            if read.others and (version := self._workspace.version):
                answers = version.scenario.rulebook.readings[read.reading].options
                others = {words.title(other): answers[other] for other in read.others}
                row = ButtonRow(self._widgets, column.row().topleft, inside=page.inside)
                row.menu("Read it another way", others, partial(self._switch, read))
            column.skip(_MARGIN)

    def _switch(self, read: events.Consulted, picked: str) -> None:
        option = next(other for other in read.others if words.title(other) == picked)
        if draft := self._workspace.draft:
            draft.readings.pop(read.reading, None)
        self._workspace.edit(lambda _: [(("readings", read.reading), option)], keep_dice=True)


def _open_calls(version: Version, ruling: Ruling) -> Iterator[events.Called]:
    """The close calls that one more entry in an action's `calls` would settle."""
    questions, made = version.scenario.rulebook.questions, set[tuple[int, str, str]]()
    for call in ruling.every(events.Called):
        # A scripted answer goes to the first call of its kind.
        is_first = (key := (call.action, call.question, call.model)) not in made
        made.add(key)
        if is_first and call.close and call.model and questions[call.question].can_be_overruled:
            script = at(version.data, "actions", call.action - 1, "calls", call.question)
            if script is None or (isinstance(script, Mapping) and call.model not in script):
                yield call


@dataclass(frozen=True)
class _Row:
    beat: int | None
    top: float
    lines: list[str]
    font: Font
    colour: Colour

    @property
    def bottom(self) -> float:
        return self.top + len(self.lines) * self.font.line_height + 2 * _PADDING


class Steps:
    def __init__(self, workspace: Workspace, rect: pygame.Rect, density: float) -> None:
        self._workspace, self.rect, self._density = workspace, rect, density
        self._scrolled, self._rows = 0.0, list[_Row]()
        self._listed: TableRenderer | None = None
        self._current, self._numbers = -1, list[int | None]()
        self._picture: pygame.Surface | None = None

    def scroll(self, pixels: float) -> None:
        furthest = max(self._rows[-1].bottom - self.rect.height, 0) if self._rows else 0
        self._scrolled, self._picture = min(max(self._scrolled + pixels, 0), furthest), None

    def click(self, pixel: tuple[int, int]) -> None:
        y = pixel[1] - self.rect.top + self._scrolled
        for row in self._rows:
            if row.beat is not None and row.top <= y < row.bottom:
                self._workspace.player.go_to(row.beat)

    def draw(self, screen: pygame.Surface) -> None:
        if self._listed is not self._workspace.renderer:
            self._listed, self._rows, self._current = self._workspace.renderer, self._lay_out(), -1
            self._numbers = numbers_of_beats(self._workspace.ruling, self._listed.timeline)
        if self._current != self._workspace.player.step:
            self._current = self._workspace.player.step
            row = next(row for row in self._rows if row.beat == self._current)
            in_view = max(min(self._scrolled, row.top), min(row.bottom - self.rect.height, row.top))
            self.scroll(in_view - self._scrolled)
        self._picture = self._picture or self._paint()
        screen.blit(self._picture, scaled(self.rect, self._density))

    def _lay_out(self) -> list[_Row]:
        workspace, theme, rows = self._workspace, self._workspace.theme, list[_Row]()

        def add(beat: int | None, text: str, font: Font, colour: Colour) -> None:
            lines = wrapped(text, font, (self.rect.width - _INDENT - 10) / HINTING, 60)
            rows.append(_Row(beat, rows[-1].bottom if rows else 0, lines, font, colour))

        for place, beat in enumerate(workspace.renderer.timeline.beats):
            opens = beat.action is None or any(
                isinstance(e, events.Declared) for e in beat.evidence
            )
            text = workspace.renderer.ruling.verdict if beat.action is None else beat.captions[0]
            add(place, text, _BOLD if opens else _PLAIN, theme.ink)
        for warning in workspace.renderer.ruling.warnings:
            add(None, warning, _PLAIN, theme.warning)
        for assumption in workspace.renderer.ruling.assumptions:
            add(None, f"Assumed: {assumption}", _PLAIN, theme.faint)
        return rows

    def _paint(self) -> pygame.Surface:
        theme, shapes = self._workspace.theme, list[Shape]()
        for row in self._rows:
            top = row.top - self._scrolled
            if row.bottom < self._scrolled or top > self.rect.height:
                continue
            if row.beat == self._current:
                box = Box(0, top, self.rect.width, row.bottom - self._scrolled)
                shapes.append(Area(box.corners, theme.paper.mixed(theme.sides[0].colour, 0.16)))
            if row.beat is not None and (number := self._numbers[row.beat]):
                shapes.append(from_left(str(number), (6, top + _PADDING), _PLAIN, theme.faint))
            for place, line in enumerate(row.lines):
                at = _INDENT, top + _PADDING + place * row.font.line_height
                shapes.append(from_left(line, at, row.font, row.colour))
        picture = pygame.Surface(scaled(self.rect, self._density).size)
        picture.fill(theme.paper)
        paint_over(picture, shapes, self._density)
        return picture
