"""Using the window as a person does: through mouse and key events, and nothing else."""

from contextlib import contextmanager

import pygame
from pygame_gui.elements import UIButton, UILabel, UITextEntryLine

from basecontact import sim
from basecontact.window.common.screen import Screen
from basecontact.window.editor import Editor


class User:
    def __init__(self, subject, size=(1280, 1100)):
        """`subject` is what to edit, or another screen."""
        self.window = subject if isinstance(subject, Screen) else Editor(subject, size)
        self.wait()

    @property
    def _table(self):
        return self.window.exercise.active if hasattr(self.window, "exercise") else self.window

    @property
    def workspace(self):
        return self._table.workspace

    @property
    def models(self):
        return self.workspace.ruling.state.models

    def wait(self, seconds=0.0):
        for _ in range(3):  # a widget's answer to an event is itself an event
            self.window.tick(seconds / 3)
            is_left = bool(self.window.onward)
            self.window = self.window.onward() if is_left else self.window
            if not (seconds or is_left or pygame.event.peek()):
                break

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.wait()

    def point_at(self, pixel):
        pixel = round(pixel[0]), round(pixel[1])
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        return pixel

    def drag_pixels(self, first, *rest, release=True):
        pixel = self.point_at(first)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
        for onward in rest:
            pixel = self.point_at(onward)
        if release:
            self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=1)

    def drag(self, *points, release=True):
        """Through points of the table; with one, it is a click."""
        self.drag_pixels(*map(self._table.view.pixel, points), release=release)

    def right_click(self, point):
        pixel = self.point_at(self._table.view.pixel(point))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=pixel, button=pygame.BUTTON_RIGHT)

    @contextmanager
    def holding(self, modifier):
        pygame.key.set_mods(modifier)
        try:
            yield
        finally:
            pygame.key.set_mods(0)

    def press_beside(self, name, *texts, nth=0):
        """The button of that text which is on a field's row, such as its picker."""
        label = [label for label in self._showing(UILabel) if label.text == name][nth]
        row = (b for b in self._showing(UIButton) if b.rect.centery == label.rect.centery)
        self.drag_pixels(next(b for b in row if b.text == texts[0]).rect.center)
        self.press(*texts[1:])

    def press(self, *texts):
        """Each is the start of a button's text, or of a menu's line. The topmost is taken."""
        for text in texts:
            buttons = self._showing(UIButton)
            found = [b for b in buttons if b.text == text or b.text.startswith(f"{text}:")]
            self.drag_pixels(max(found, key=lambda button: button.layer).rect.center)

    def key(self, name, mod=0):
        key = pygame.key.key_code(name)
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode=name * (len(name) == 1))
        self.post(pygame.KEYUP, key=key, mod=mod, unicode="")

    def type(self, text):
        """Over whatever is in the field that has the cursor, and then Enter."""
        self.key("a", pygame.KMOD_CTRL)
        self.key("backspace")
        self.post(pygame.TEXTINPUT, text=text)
        self.key("return")

    def fill(self, **fields):
        for name, text in fields.items():
            label = next(label for label in self._showing(UILabel) if label.text == name)
            beside = sim.vector(label.rect.midright)
            entry = min(
                self._showing(UITextEntryLine), key=lambda e: beside.get_distance(e.rect.midleft)
            )
            self.drag_pixels(entry.rect.center)
            self.type(str(text))

    def set_die(self, name, face, nth=0):
        rect = [rect for rect, roll in self.window.strip.dice if roll.name == name][nth]
        self.drag_pixels(rect.center)
        self.press(str(face))

    @property
    def reads(self):
        """All the text of the labels and fields on show."""
        return " ".join(each.text for each in self._showing(UILabel | UITextEntryLine))

    def picture(self):
        self.window.draw()
        return pygame.image.tobytes(self.window.screen, "RGB")

    def _showing(self, kind):
        sprites = self.window.widgets.manager.get_sprite_group().sprites()
        return [each for each in sprites if isinstance(each, kind) and each.visible]
