"""The gallery's screen: laying out a page of cards, searching, and opening what is picked."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame_gui

from basecontact.editing.draft import Draft
from basecontact.files import library
from basecontact.lessons import recent
from basecontact.lessons.catalogue import items
from basecontact.lessons.checking import LessonDraft
from basecontact.lessons.course import Course, LessonCourse, PracticeCourse
from basecontact.lessons.lesson import Lesson, load_lesson
from basecontact.lessons.progress import Progress
from basecontact.lessons.writing.authoring import StepDraft, holds_lesson, open_draft
from basecontact.render.formats.paint import paint_over
from basecontact.render.scene.drawing import Box, Font, Shape
from basecontact.render.scene.lettering import from_left
from basecontact.render.scene.theme import load_theme
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.packages import game_ids
from basecontact.rules.problems import ScenarioError
from basecontact.rules.verdict.complaints import complaint
from basecontact.window.common import dialogs
from basecontact.window.common.screen import Pixel, Screen, has_command
from basecontact.window.common.widgets import BAR, ROW, ButtonRow, Widgets, highlight
from basecontact.window.editor import Editor, Subject, opened
from basecontact.window.gallery.cards import CARD_SIZE, Card, Painter, edit_button
from basecontact.window.gallery.pages import HOME, RULINGS, Pages
from basecontact.window.lesson.ambiguity_screen import AmbiguityScreen
from basecontact.window.lesson.screen import LessonScreen, preview_screen
from basecontact.window.photo import photo_screen
from basecontact.window.table import overlays
from basecontact.window.table.workspace import Notice

_GAP, _HEADING = 14, 54
_SEARCH_WIDTH = 270
_PHOTOGRAPH = "From a photograph"
_SCROLL = {pygame.K_DOWN: 80, pygame.K_UP: -80, pygame.K_PAGEDOWN: 500, pygame.K_PAGEUP: -500}
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class Slot(NamedTuple):
    rect: pygame.Rect
    """On the whole page, before scrolling."""
    card: Card


class Gallery(Screen):
    draws_in_pixels = True

    def __init__(self, size: Pixel | None, theme: str, page: str = HOME) -> None:
        super().__init__(size)
        self._theme_name, self._theme, self._progress = theme, load_theme(theme), Progress()
        self._painter, self._messages = Painter(self._theme), self._progress.take_messages()
        self._pages = Pages(self, self._progress)
        self.page, self._query, self._scrolled = page, "", 0
        self._unindexed = list(items())
        self._pressed: Card | None = None
        self.lay_out()

    def lay_out(self) -> None:
        self.widgets = widgets = Widgets(self.screen.size, self._theme)
        row = ButtonRow(widgets)
        self._home = row.button(HOME, partial(self.turn_to, HOME))
        row.menu("Games", [*game_ids(), RULINGS], self.turn_to)
        row.gap()
        row.button("Open", self._ask_for_file)
        row.menu("New table", game_ids(), lambda game: self._edit(Draft.empty(game)))
        row.menu("New lesson", game_ids(), lambda game: self._edit(StepDraft.new(game)))
        box = pygame.Rect(self.screen.width - _GAP - _SEARCH_WIDTH, row.at[1], _SEARCH_WIDTH, ROW)
        self._search = widgets.entry(
            box, self._query, "Search by rule, like knock back", self._open_chosen, None
        )
        widgets.when(self._search, pygame_gui.UI_TEXT_ENTRY_CHANGED, lambda e: self._find(e.text))
        self._painter.forget({str(file.path) for file in recent.recent_files()})
        self._arrange()

    def recover(self, message: str) -> None:
        self._messages = [message]

    def handle(self, event: pygame.Event) -> None:
        widgets = self.widgets
        if event.type == pygame.TEXTINPUT and not (widgets.is_typing or widgets.is_asking):
            widgets.manager.set_focus_set(self._search)
        if event.type == pygame.KEYDOWN and self._takes_key(event):
            return
        if widgets.handle(event) or widgets.covers(self.pointer):
            return
        if event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
        elif event.type == pygame.MOUSEWHEEL:
            self._scroll(-event.y * _SCROLL[pygame.K_DOWN])
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._click()
        elif event.type == pygame.MOUSEBUTTONDOWN:
            slot = self._under_pointer()
            self._messages, self._pressed = [], slot.card if slot else None

    def update(self, seconds: float) -> bool:
        """Do one slow job per frame: draw a visible thumbnail, or index one item for search."""
        highlight(self._home, self.page == HOME and not self._query)
        if any(self._painter.make_thumbnail(s.card, s.rect.size) for s in self._in_view()):
            return True
        if not (self._unindexed and (self._query or self._search.is_focused)):
            return False
        self._unindexed.pop(0).rules  # noqa: B018 (fills the cache)
        if self._query:
            self._arrange()
        return bool(self._query)

    def draw(self) -> None:
        theme, pixels = self._theme, self.widgets.pixels
        page = self.pixels.subsurface(pixels(self._page).clip(self.pixels.get_rect()))
        self.pixels.fill(theme.paper)
        hovered = self._under_pointer()
        for slot in self._in_view():
            rect = pixels(slot.rect.move(0, -self._scrolled))
            page.blit(self._painter.picture(slot.card, slot.rect.size), rect)
            colour, width = (theme.ink, 2) if slot is hovered else (theme.off_table, 1)
            if slot is self._chosen:
                colour, width = theme.passed, 3
            pygame.draw.rect(page, colour, rect, round(width * self.density))
        shapes: list[Shape] = [
            from_left(text, (_GAP, top + 16 - self._scrolled), Font(21, bold=True), theme.ink)
            for top, text in self._headings
        ]
        if self._messages:
            view = Box(0, 0, *self._page.size)
            shapes += overlays.notice(Notice(self._messages, True), view, theme)
        paint_over(page, shapes, self.density)
        if self._length > self._page.height:
            share = page.height / self._length
            bar = page.width - 7, self._scrolled * share, 5, self._page.height * share
            page.fill(theme.ghost, bar)
        pygame.draw.line(page, theme.off_table, (0, 0), (page.width, 0))
        self.flip("Gallery")

    def turn_to(self, page: str) -> None:
        self.page = page
        self._search.set_text("")
        self._find("")

    def take_lesson(self, name: str) -> None:
        self._teach(LessonCourse(load_lesson(name), self._progress))

    def practise(self, game: str) -> None:
        self._teach(PracticeCourse(game, None, None, self._progress))

    def edit(self, name: str) -> None:
        self._attempt(lambda: self._edit(open_draft(name)))

    def open_file(self, path: Path) -> None:
        """A lesson is taken, a photograph is traced, and anything else is edited or played."""
        self._attempt(lambda: self._learn(path) if holds_lesson(path) else self._edit(opened(path)))

    def offer(self, games: Sequence[str], pick: Callable[[str], object]) -> None:
        """A menu beneath the card that was opened."""
        assert self._chosen
        near = self._chosen.rect.move(0, self._page.top - self._scrolled)
        self.widgets.menu(near, games, pick)

    def start_dispute(self) -> None:
        def start(game: str) -> None:
            if game == _PHOTOGRAPH:
                self._ask_for_file()
            else:
                self._edit(Draft(library.starter(game), f"new {game} table"))

        self.offer([*game_ids(), _PHOTOGRAPH], start)

    @property
    def _page(self) -> pygame.Rect:
        return pygame.Rect(0, BAR, self.screen.width, self.screen.height - BAR)

    def _arrange(self) -> None:
        unread = self._unindexed
        found = (i for i in items() if i.matches(self._query, by_rule=i not in unread))
        shelves = self._pages.found([*found]) if self._query else self._pages.shelves(self.page)
        self.slots, self._headings, top = list[Slot](), list[tuple[int, str]](), 0
        for heading, cards in shelves:
            self._headings.append((top, heading))
            self.slots += self._placed(cards, top + _HEADING)
            top = self.slots[-1].rect.bottom + _GAP
        if not self.slots:
            self._headings = [(0, "Searching…" if unread else "Nothing here shows that.")]
        tagged = (slot for slot in self.slots if slot.card.tag or self._query)
        self._chosen: Slot | None = next(tagged, None)
        self._length = top
        self._scroll(0)

    def _placed(self, cards: Sequence[Card], top: int) -> Iterator[Slot]:
        """Large cards share one row, and the others are spread to fill each of theirs."""
        room, (width, height) = self._page.width - _GAP, CARD_SIZE
        across = len(cards) if cards[0].is_large else room // (width + _GAP)
        for place, card in enumerate(cards):
            row, column = divmod(place, across)
            at = _GAP + column * (room // across), top + row * (height + _GAP)
            yield Slot(pygame.Rect(at, (room // across - _GAP, height)), card)

    def _takes_key(self, event: pygame.Event) -> bool:
        if self.widgets.is_asking:
            return event.key == pygame.K_ESCAPE and dialogs.close_topmost(self.widgets)
        if event.key in _SCROLL:
            self._scroll(_SCROLL[event.key])
        elif event.key == pygame.K_ESCAPE:
            self.turn_to(self.page if self._query else HOME)
        elif event.key == pygame.K_o and has_command(event):
            self._ask_for_file()
        elif event.key in _STEPS and not self._query:
            self._choose_beside(_STEPS[event.key])
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._open_chosen()
        else:
            return False
        return True

    def _choose_beside(self, way: int) -> None:
        place = self.slots.index(self._chosen) + way if self._chosen else 0
        self._chosen = chosen = self.slots[place % len(self.slots)]
        lowest = chosen.rect.bottom + _GAP - self._page.height
        self._scroll(min(max(self._scrolled, lowest), chosen.rect.top - _HEADING) - self._scrolled)

    def _click(self) -> None:
        """A card opens as the button comes up, so that the next screen gets no half of a click."""
        card, self._pressed = self._pressed, None
        if (slot := self._under_pointer()) and slot.card == card:
            self._chosen, card = slot, slot.card
            is_on_edit = edit_button(slot.rect).collidepoint(self._on_page)
            (card.edit if card.edit and is_on_edit else card.open)()

    def _in_view(self) -> list[Slot]:
        seen = pygame.Rect((0, self._scrolled), self._page.size)
        return [slot for slot in self.slots if slot.rect.colliderect(seen)]

    @property
    def _on_page(self) -> Pixel:
        return self.pointer[0], self.pointer[1] - self._page.top + self._scrolled

    def _under_pointer(self) -> Slot | None:
        under = (slot for slot in self.slots if slot.rect.collidepoint(self._on_page))
        return next(under, None) if self._page.collidepoint(self.pointer) else None

    def _scroll(self, pixels: int) -> None:
        self._scrolled = max(min(self._scrolled + pixels, self._length - self._page.height), 0)

    def _find(self, query: str) -> None:
        self._query, self._scrolled = query, 0
        self._arrange()

    def _open_chosen(self) -> None:
        if self._chosen:
            self._chosen.card.open()

    def _ask_for_file(self) -> None:
        folder = next((file.path.parent for file in recent.recent_files()), Path())
        dialogs.FileDialog(self.widgets, "Open a file", "Open", folder, "", self.open_file)

    def _attempt(self, act: Callable[[], None]) -> None:
        try:
            act()
        except ScenarioError as error:
            self._messages = list(complaint(error.problems[0]))

    def _learn(self, path: Path) -> None:
        def begin(lesson: Lesson) -> Screen:
            return self._screen_for(LessonCourse(lesson, self._progress))

        if (draft := LessonDraft(str(path))).error:
            self.go(lambda: AmbiguityScreen(draft, None, self._theme_name, begin))
        else:
            self.go(lambda: begin(draft.lesson))
        recent.remember(path)

    def _teach(self, course: Course) -> None:
        self.go(lambda: self._screen_for(course))

    def _screen_for(self, course: Course) -> Screen:
        return LessonScreen(course, None, self._theme_name, self.resumed)

    def _edit(self, subject: Subject) -> None:
        if isinstance(subject, Path):
            self.go(photo_screen(subject, self._theme_name, self._editor_for))
        else:
            self.go(partial(self._editor_for, subject))

    def _editor_for(self, subject: Draft | Ruling) -> Screen:
        return Editor(subject, None, self._theme_name, ("Gallery", self.resumed), preview_screen)
