"""A form's fields as widgets: a line of text, a line with a picker, or a switch."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame_gui.elements import UIButton

from basecontact.editing import forms, options
from basecontact.editing.entities import Entity
from basecontact.editing.forms import Field, Part
from basecontact.editing.options import Option
from basecontact.window.common.widgets import (
    ScrollingPage,
    TextFields,
    Widgets,
    highlight,
    width_for,
)
from basecontact.window.editor.prompts import ask_values
from basecontact.window.table.workspace import Workspace

_MARGIN, _LABEL, _PICKER, _SWITCH = 8, 100, 28, 52
_SHORT_LABEL = 6
_ANSWERS = {"Yes": "true", "No": "false"}


class FormPage:
    def __init__(self, workspace: Workspace, widgets: Widgets, page: ScrollingPage) -> None:
        self._workspace, self._widgets = workspace, widgets
        self._column, self._inside = page.column, page.inside
        self.about: list[Entity] = []
        """The form is that of the last. A change to it is made to the others too."""
        self._fields: list[Field] = []
        self.entries = TextFields(widgets, self._enter)
        self._switches: list[tuple[int, str, UIButton]] = []

    def add(self, part: Part) -> None:
        self._column.skip(_MARGIN)
        rect = self._column.row()
        if path := part.removal:
            rect.width -= width_for("Remove")
            remove = partial(
                self._workspace.edit,
                lambda version: forms.without(
                    version, self.about[-1] if self.about else None, path
                ),
            )
            box = pygame.Rect(rect.topright, (width_for("Remove"), rect.height))
            self._widgets.button(box, "Remove", remove, self._inside)
        self._widgets.label(rect, part.heading, self._inside, heading=True)
        column = 0
        for field in part.fields:
            is_short = self._is_short(part, field)
            if column == 0 or not is_short:
                rect = self._column.row()
            half = rect.width // 2
            cell = pygame.Rect(rect.left + column * (half + 4), rect.top, half - 4, rect.height)
            self._add_field(field, cell if is_short else rect, 54 if is_short else _LABEL)
            column = 1 - column if is_short else 0

    def show(self, fields: list[Field]) -> None:
        """Put new values in the same widgets, so that the cursor stays where it is."""
        self._fields = fields
        for place, entry in self.entries.by_place.items():
            if entry.get_text() != fields[place].text:
                entry.set_text(fields[place].text)

    def update(self) -> None:
        self.entries.update()
        for place, value, button in self._switches:
            field = self._fields[place]
            said = (field.text or field.hint).lower()
            highlight(button, _ANSWERS.get(said.capitalize(), said) == value)

    def _is_short(self, part: Part, field: Field) -> bool:
        label = field.label
        is_stat = len(label) <= _SHORT_LABEL and part.heading == forms.STATS
        fits = is_stat or (len(label) <= 3 and label.isupper())
        return fits and not (options.is_switch(field) or self._has_options(field))

    def _has_options(self, field: Field) -> bool:
        version = self._workspace.version
        return bool(version and options.has_options(version, field))

    def _add_field(self, field: Field, rect: pygame.Rect, label: int) -> None:
        widgets, inside, place = self._widgets, self._inside, len(self._fields)
        self._fields.append(field)
        if options.is_switch(field):
            label = max(label, width_for(field.label))
        widgets.label(pygame.Rect(rect.topleft, (label, rect.height)), field.label, inside)
        box = pygame.Rect(rect.left + label, rect.top, rect.width - label, rect.height)
        if options.is_switch(field):
            for nth, (text, value) in enumerate(_ANSWERS.items()):
                cell = pygame.Rect(box.left + nth * _SWITCH, box.top, _SWITCH - 2, box.height)
                button = widgets.button(cell, text, partial(self._switch, place, value), inside)
                self._switches.append((place, value, button))
            return
        if self._has_options(field):
            box.width -= _PICKER
            cell = pygame.Rect(box.right + 2, box.top, _PICKER - 2, box.height)
            text = "+" if options.is_list(field) else "…"
            picker: UIButton = widgets.button(
                cell, text, lambda: self._offer(place, picker), inside
            )
        enter = partial(self._enter, place)
        self.entries.by_place[place] = widgets.entry(box, field.text, field.hint, enter, inside)

    def _enter(self, place: int) -> None:
        text = self.entries.by_place[place].get_text()
        if text != self._fields[place].text and not self._set(place, text):
            self.show(self._fields)  # a refused value goes back to what it was

    def _switch(self, place: int, value: str) -> None:
        """A second click leaves it to the default again."""
        self._set(place, "" if self._fields[place].text == value else value)

    def _set(self, place: int, text: str) -> bool:
        field = self._fields[place]
        return self._workspace.edit(
            lambda version: forms.filled_in_all(version, self.about, field, text)
        )

    def _offer(self, place: int, picker: UIButton) -> None:
        field, version = self._fields[place], self._workspace.version
        assert version
        held = options.items_of(field) if options.is_list(field) else []

        def put(items: list[str]) -> None:
            self._set(place, options.text_of_list(field, items))

        def take(option: Option) -> None:
            if option.asks:
                ask_values(self._widgets, option, lambda text: put([*held, text]))
            else:
                put([*held, option.text])

        offered = [each for each in options.options_for(version, field) if each.text not in held]
        acts: dict[str, Callable[[], None]] = {
            **{f"Remove {item}": partial(put, [o for o in held if o != item]) for item in held},
            **{option.text: partial(take, option) for option in offered},
        }
        notes = dict.fromkeys(acts, "") | {option.text: option.note for option in offered}
        entry = self.entries.by_place[place]
        near = self._widgets.place_of(entry).union(self._widgets.place_of(picker))
        self._widgets.menu(near, notes, lambda name: acts[name]())
