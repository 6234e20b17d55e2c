"""Opening the display, running its loop, and keeping unsaved work after a crash."""

import os
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from basecontact.editing.draft import Draft
from basecontact.files.folders import data_folder
from basecontact.lessons.checking import LessonDraft
from basecontact.lessons.course import Course, LessonCourse
from basecontact.lessons.lesson import Lesson
from basecontact.lessons.progress import Progress
from basecontact.render.scene.theme import load_theme
from basecontact.rules.log.ruling import Ruling
from basecontact.window.common import monitor
from basecontact.window.common.screen import Screen
from basecontact.window.editor import Editor
from basecontact.window.gallery import Gallery
from basecontact.window.lesson.ambiguity_screen import AmbiguityScreen
from basecontact.window.lesson.screen import LessonScreen, preview_screen
from basecontact.window.photo import photo_screen

_FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1  # seconds; a slow machine plays slowly rather than skipping a move
_MOST_IN_A_ROW = 3


class NoDisplay(Exception):
    pass


def show(subject: Draft | Ruling, theme: str = "light") -> None:
    """A saved ruling is played, and cannot be edited."""
    _run(lambda: Editor(subject, None, theme, None, preview_screen), fills_screen=False)


def trace(picture: Path, theme: str = "light") -> None:
    """Mark a photograph, and then edit the scenario that it makes."""
    edit = partial(Editor, size=None, theme=theme, preview=preview_screen)
    _run(photo_screen(picture, theme, edit), fills_screen=False)


def browse(theme: str = "light", fills_screen: bool = False) -> None:
    _run(lambda: Gallery(None, theme), fills_screen)


def teach(course: Course, theme: str, fills_screen: bool) -> None:
    _run(lambda: _lesson_screen(course, theme), fills_screen)


def disambiguate_and_teach(draft: LessonDraft, theme: str, fills_screen: bool) -> None:
    """Ask what an ambiguous lesson means, and then teach it."""

    def begin(lesson: Lesson) -> Screen:
        return _lesson_screen(LessonCourse(lesson, Progress()), theme)

    _run(lambda: AmbiguityScreen(draft, None, theme, begin), fills_screen)


def _lesson_screen(course: Course, theme: str) -> Screen:
    return LessonScreen(course, None, theme, lambda: Gallery(None, theme))


def _run(first: Callable[[], Screen], fills_screen: bool) -> None:
    """Open the window, and run it until it is closed."""
    named = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    if sys.platform == "linux" and not any(map(os.environ.get, named)):
        raise NoDisplay
    monitor.ask_for_true_pixels()
    try:
        pygame.display.init()  # not pygame.init(), which would also start the audio
    except pygame.error:
        raise NoDisplay from None
    try:
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise NoDisplay  # SDL falls back on this when it cannot reach the display
        pygame.display.set_allow_screensaver(True)  # pygame would keep the machine awake
        with monitor.opened(_icon(), fills_screen):
            screen, clock, guard = first(), pygame.time.Clock(), CrashGuard()
            while screen.is_open:
                seconds = min(clock.tick(_FRAMES_A_SECOND) / 1000, _LONGEST_FRAME)
                screen = guard.advance(screen, seconds)
    finally:
        pygame.display.quit()


def _icon() -> pygame.Surface:
    """Two bases in contact."""
    icon, sides = pygame.Surface((64, 64), pygame.SRCALPHA), load_theme().sides
    pygame.draw.aacircle(icon, sides[0].colour, (22, 41), 21)
    pygame.draw.aacircle(icon, sides[1].colour, (47, 16), 15)
    return icon


class CrashGuard:
    """Runs each frame. After an error the window carries on, unless every frame fails."""

    def __init__(self) -> None:
        self._failures = 0
        self._copies: dict[str, Path] = {}

    def advance(self, screen: Screen, seconds: float) -> Screen:
        """Run one frame, and return the screen for the next."""
        try:
            screen.tick(seconds)
            screen, self._failures = screen.onward() if screen.onward else screen, 0
        except KeyboardInterrupt:
            self._keep(screen.unsaved)
            raise
        except Exception as error:
            self._failures += 1
            kept = self._keep(screen.unsaved)
            if self._failures == _MOST_IN_A_ROW:
                error.add_note(f"The window cannot carry on. {kept}".strip())
                raise
            traceback.print_exception(error)
            screen.onward, screen.quiet = None, 0.0
            screen.recover(f"That failed, through a fault in basecontact:\n{error!r:.120}\n{kept}")
        return screen

    def _keep(self, text: str | None) -> str:
        """Save a copy of unsaved work. Return a message that says where, and print it too."""
        if text is None:
            return ""
        try:
            if text not in self._copies:
                self._copies[text] = _copy_of(text)
        except OSError:
            print(f"Your unsaved work:\n{text}", file=sys.stderr)
            return "Your unsaved work is printed in the terminal."
        message = f"A copy of your unsaved work is in:\n{self._copies[text]}"
        print(message, file=sys.stderr)
        return message


def _copy_of(text: str) -> Path:
    folder = data_folder() / "rescued"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(
        dir=folder, prefix=time.strftime("%Y-%m-%d-%H%M-"), suffix=".yaml", delete=False
    ) as file:
        file.write(text.encode(errors="replace"))
    return Path(file.name)
