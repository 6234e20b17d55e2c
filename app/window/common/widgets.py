"""pygame_gui's widgets in our theme, each with its callback attached."""

from collections.abc import Callable, Mapping, Sequence
from textwrap import shorten

import pygame
import pygame_gui
from pygame_gui.core import IContainerLikeInterface, UIElement
from pygame_gui.elements import (
    UIButton,
    UILabel,
    UIPanel,
    UIScrollingContainer,
    UISelectionList,
    UITextEntryBox,
    UITextEntryLine,
)

from basecontact.render.scene.lettering import printable, shortened, width_of, wrapped
from basecontact.render.scene.theme import Theme
from basecontact.rules import words
from basecontact.window.common import monitor
from basecontact.window.common.styling import FONT, MENU_ROW, gui_theme, look_for

ROW = 30
BAR = 42
"""The height of the row of buttons along the top."""

_LINE, _MOST_LINES = 20, 8
_MOST_MENU_ROWS, _WIDEST_MENU = 18, 520
_MOST_UNSEARCHED, _SEARCH_WIDTH, _SEARCH_LABEL = 18, 240, 64
_MOST_LISTED, _LONGEST_NOTE = 200, 60
_PAGE_MARGIN, _SCROLL_BAR = 8, 22
_MENU_LAYER = 500  # above any dialog

Options = Sequence[str] | Mapping[str, str]
"""Names, or names each with a note."""
Acts = Mapping[str, Callable[[], object]]
"""What each line of a menu does."""
Container = IContainerLikeInterface | None
TextField = UITextEntryLine | UITextEntryBox


class _Entry(UITextEntryLine):
    """A text field in the typeface that its text needs. Its hint is faint, and goes on focus."""

    hint = ""

    def focus(self) -> None:
        self.placeholder_text = ""
        super().focus()  # type: ignore[no-untyped-call]

    def unfocus(self) -> None:
        self.placeholder_text = self.hint
        super().unfocus()  # type: ignore[no-untyped-call]

    def update(self, time_delta: float) -> None:
        text = self.get_text()
        look = look_for(text) if text or self.is_focused else look_for(self.hint, "hint")
        if self.object_ids[-1] != look:
            self.change_object_id(look)
        super().update(time_delta)


class Widgets:
    """Its callers give sizes in points. The elements' own rectangles are in pixels."""

    def __init__(self, size: tuple[int, int], theme: Theme) -> None:
        pygame.font.init()
        self.area, self.density = pygame.Rect((0, 0), size), monitor.density()
        self.manager = pygame_gui.UIManager(
            self.pixels(self.area).size,
            gui_theme(theme, self.density),
            enable_live_theme_updates=False,
        )
        self.manager.mouse_pos_scale_factor = [monitor.pixels_per_unit()] * 2
        self._on: dict[tuple[UIElement, int], Callable[[pygame.Event], object]] = {}
        self._menu: _Menu | None = None

    def pixels(self, rect: pygame.Rect) -> pygame.Rect:
        return monitor.scaled(rect, self.density)

    def place_of(self, element: UIElement) -> pygame.Rect:
        return monitor.scaled(pygame.Rect(element.rect), 1 / self.density)

    @property
    def is_typing(self) -> bool:
        focused = self.manager.get_focus_set() or ()
        return any(isinstance(each, TextField) for each in focused)

    def when(self, element: UIElement, kind: int, act: Callable[[pygame.Event], object]) -> None:
        self._on = {key: other for key, other in self._on.items() if key[0].alive()}
        self._on[element, kind] = act

    def handle(self, event: pygame.Event) -> bool:
        """Say whether a widget took the event."""
        if act := self._on.get((getattr(event, "ui_element", None), event.type)):  # type: ignore[arg-type]
            act(event)
            return True
        if self._menu and self._dismisses_menu(event, self._menu):
            self.close_menu()
            return True
        return bool(self.manager.process_events(monitor.in_units(event)))

    def button(
        self, rect: pygame.Rect, text: str, press: Callable[[], object], inside: Container = None
    ) -> UIButton:
        text = _fitted(text, rect.width - 8)
        button = UIButton(self.pixels(rect), text, self.manager, inside, object_id=look_for(text))
        self.when(button, pygame_gui.UI_BUTTON_PRESSED, lambda _: press())
        return button

    def label(
        self,
        rect: pygame.Rect,
        text: str,
        inside: Container,
        heading: bool = False,
        faint: bool = False,
    ) -> UILabel:
        text = _fitted(text, rect.width * (0.88 if heading else 1) - 2)
        look = look_for(text, "heading" if heading else "faint" if faint else "plain")
        return UILabel(self.pixels(rect), text, self.manager, inside, object_id=look)

    def entry(
        self,
        rect: pygame.Rect,
        text: str,
        hint: str,
        enter: Callable[[], object],
        inside: Container,
    ) -> UITextEntryLine:
        look = look_for(text) if text else look_for(hint, "hint")
        entry = _Entry(
            self.pixels(rect),
            self.manager,
            inside,
            object_id=look,
            initial_text=text,
            placeholder_text=hint,
        )
        entry.hint = hint
        self.when(entry, pygame_gui.UI_TEXT_ENTRY_FINISHED, lambda _: enter())
        return entry

    def menu(self, near: pygame.Rect, offered: Options, pick: Callable[[str], object]) -> None:
        """A list to choose from, beneath or above something. A long one can be searched."""
        self.close_menu()
        notes = offered if isinstance(offered, Mapping) else dict.fromkeys(offered, "")
        self._menu = _Menu(self, near, notes, pick)

    def menu_of(self, near: pygame.Rect, acts: Acts) -> None:
        self.menu(near, list(acts), lambda line: acts[line]())

    @property
    def is_asking(self) -> bool:
        """Whether a menu or a dialog is open."""
        return bool(self._menu or self.manager.get_window_stack().get_full_stack())

    def covers(self, point: tuple[int, int]) -> bool:
        """Whether a menu or a dialog has the pointer."""
        has_dialog = bool(self.manager.get_window_stack().get_full_stack())
        return has_dialog or bool(self._menu and self._menu.rect.collidepoint(point))

    def close_menu(self) -> None:
        if self._menu:
            self._menu.kill()
        self._menu = None

    def _dismisses_menu(self, event: pygame.Event, menu: "_Menu") -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            return not menu.rect.collidepoint(event.pos)
        return bool(event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE)


class _Menu:
    def __init__(
        self,
        widgets: Widgets,
        near: pygame.Rect,
        notes: Mapping[str, str],
        pick: Callable[[str], object],
    ) -> None:
        self._widgets, self._notes, self._pick = widgets, notes, pick
        search = ROW if len(notes) > _MOST_UNSEARCHED or any(notes.values()) else 0
        widths = (width_of(line, FONT) + 60 for line in self._lines_for(""))
        size = (
            max(near.width, _SEARCH_WIDTH * bool(search), *widths),
            min(len(notes), _MOST_MENU_ROWS) * MENU_ROW + 6 + search,
        )
        self.rect = rect = pygame.Rect(near.bottomleft, size)
        if rect.bottom > widgets.area.bottom and near.top >= rect.height:
            rect.bottom = near.top
        rect.clamp_ip(widgets.area)
        self._panel = UIPanel(widgets.pixels(rect), _MENU_LAYER, widgets.manager)
        listed = widgets.pixels(pygame.Rect(0, search, rect.width, rect.height - search))
        self._list = UISelectionList(listed, [], widgets.manager, container=self._panel)
        widgets.when(self._list, pygame_gui.UI_SELECTION_LIST_NEW_SELECTION, self._clicked)
        self._show("")
        if search:
            box = pygame.Rect(_SEARCH_LABEL, 0, rect.width - _SEARCH_LABEL, ROW)
            widgets.label(
                pygame.Rect(8, 0, _SEARCH_LABEL - 8, ROW), "Search", self._panel, faint=True
            )
            entry = widgets.entry(box, "", "", self._take_first, self._panel)
            widgets.when(entry, pygame_gui.UI_TEXT_ENTRY_CHANGED, lambda e: self._show(e.text))
            widgets.manager.set_focus_set(entry)

    def kill(self) -> None:
        self._widgets.manager.set_focus_set(None)
        self._panel.kill()

    def _lines_for(self, query: str) -> dict[str, str]:
        """The names that match, by their lines. Those that start with the query come first."""
        wanted, notes = words.fold(query), self._notes
        found = sorted(
            (name for name in notes if wanted in words.fold(f"{name} {notes[name]}")),
            key=lambda n: (not words.fold(n).startswith(wanted), wanted not in words.fold(n)),
        )
        return {_line(name, notes[name]): name for name in found[:_MOST_LISTED]}

    def _show(self, query: str) -> None:
        self._found = self._lines_for(query)
        self._list.set_item_list([(line, look_for(line)) for line in self._found])

    def _clicked(self, event: pygame.Event) -> None:
        self._take(self._found[event.text])

    def _take_first(self) -> None:
        if self._found:
            self._take(next(iter(self._found.values())))

    def _take(self, name: str) -> None:
        self._widgets.close_menu()
        self._pick(name)


class ButtonRow:
    """Buttons from left to right, in the top bar unless `at` says. They wrap at `right`."""

    def __init__(
        self,
        widgets: Widgets,
        at: tuple[int, int] = (6, (BAR - ROW) // 2),
        height: int = ROW,
        right: float = float("inf"),
        inside: Container = None,
    ) -> None:
        self._widgets, self._left, self._height, self._right = widgets, at[0], height, right
        self.at, self._inside = at, inside

    def button(self, text: str, press: Callable[[], object]) -> UIButton:
        roominess = self._height - ROW
        rect = pygame.Rect(self.at, (width_for(text) + 2 * roominess, self._height))
        if rect.right > self._right:
            rect.topleft = self._left, rect.bottom + 4
        self.at = rect.right + 3, rect.top
        return self._widgets.button(rect, text, press, self._inside)

    def menu(self, text: str, options: Options, pick: Callable[[str], object]) -> UIButton:
        widgets = self._widgets
        button: UIButton = self.button(
            text, lambda: widgets.menu(widgets.place_of(button), options, pick)
        )
        return button

    def menu_of(self, text: str, acts: Acts) -> UIButton:
        return self.menu(text, list(acts), lambda line: acts[line]())

    def gap(self) -> None:
        self.at = self.at[0] + 10, self.at[1]


class Column:
    """Text and buttons from top to bottom."""

    def __init__(
        self, widgets: Widgets, at: tuple[int, int], width: int, inside: Container = None
    ) -> None:
        self._widgets, self._width, self._inside = widgets, width, inside
        self._left, self.bottom = at

    def row(self, height: int = ROW) -> pygame.Rect:
        self.skip(height)
        return pygame.Rect(self._left, self.bottom - height, self._width, height - 2)

    def skip(self, height: int) -> None:
        self.bottom += height

    def text(self, text: str, heading: bool = False, faint: bool = False) -> None:
        for line in wrapped(printable(text), FONT, self._width - 8, _MOST_LINES):
            self._widgets.label(self.row(_LINE).inflate(0, 4), line, self._inside, heading, faint)

    def button(self, text: str, press: Callable[[], object]) -> None:
        """Add a button. A label that is too long for it is written above it."""
        if width_for(text) > self._width:
            self.text(text)
            text = "Choose this"
        self._widgets.button(self.row(ROW + 6), text, press, self._inside)


class ScrollingPage:
    """A column that scrolls. Fill its `column`, and then `finish` it."""

    def __init__(self, widgets: Widgets, rect: pygame.Rect) -> None:
        self._widgets, self._width = widgets, rect.width - _SCROLL_BAR
        self.inside = UIScrollingContainer(
            widgets.pixels(rect),
            widgets.manager,
            allow_scroll_x=False,
            should_grow_automatically=False,
        )
        self.column = Column(
            widgets, (_PAGE_MARGIN, 0), self._width - 2 * _PAGE_MARGIN, self.inside
        )

    @property
    def scrolled(self) -> float:
        """How far down it is, in pixels."""
        return -self.inside.scrollable_container.relative_rect.top

    def finish(self, scrolled: float) -> None:
        whole = pygame.Rect(0, 0, self._width, self.column.bottom + _PAGE_MARGIN)
        width, height = self._widgets.pixels(whole).size
        self.inside.set_scrollable_area_dimensions((width, height))
        if scrolled and (bar := self.inside.vert_scroll_bar):
            bar.set_scroll_from_start_percentage(scrolled / height)

    def kill(self) -> None:
        self.inside.kill()


class TextFields:
    """A form's text fields, by their places in it. One that loses the cursor is entered."""

    def __init__(self, widgets: Widgets, enter: Callable[[int], None]) -> None:
        self._widgets, self._enter = widgets, enter
        self.by_place: dict[int, TextField] = {}
        self.typing_in: int | None = None

    def update(self) -> None:
        focused = next((place for place, field in self.by_place.items() if field.is_focused), None)
        if focused != self.typing_in:
            self.leave()
            self.typing_in = focused

    def focus(self, place: int) -> None:
        field = self.by_place[place]
        self._widgets.manager.set_focus_set(field)
        field.select_range = [0, len(field.get_text())]

    def move_on(self, step: int) -> None:
        if self.typing_in is not None:
            places = list(self.by_place)
            self.focus(places[(places.index(self.typing_in) + step) % len(places)])

    def leave(self) -> None:
        """Commit the field that is being typed in, as Enter would."""
        place, self.typing_in = self.typing_in, None
        if place is not None:
            self._enter(place)


def enable(button: UIButton, on: bool) -> None:
    if button.is_enabled and not on:
        button.disable()
    elif on and not button.is_enabled:
        button.enable()


def highlight(button: UIButton, on: bool) -> None:
    # When the pointer leaves a button, pygame_gui draws it as normal even if it is selected.
    shape = button.drawable_shape
    if on and not (button.is_selected and shape and shape.active_state.state_id == "selected"):
        button.select()
    elif button.is_selected and not on:
        button.unselect()


def width_for(text: str) -> int:
    return round(width_of(text, FONT)) + 18


def _line(name: str, note: str) -> str:
    """The start of the note, cut at a word."""
    return _fitted(
        f"{name}: {shorten(note, _LONGEST_NOTE, placeholder='…')}" if note else name, _WIDEST_MENU
    )


def _fitted(text: str, width: float) -> str:
    return shortened(printable(text), FONT, width)
