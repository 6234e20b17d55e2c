"""Opening the display, and the loop that runs the window."""

import os
import sys

import pygame

from basecontact.editing.draft import Draft
from basecontact.rules.ruling import Ruling
from basecontact.window.frame import Window

_FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1  # seconds; a slow machine plays slowly rather than skipping a move
_SIZE = 1280, 800


class NoDisplay(Exception):
    pass


def show(subject: Draft | Ruling, theme: str = "light") -> None:
    """Run the window until it is closed. A saved ruling is played, and cannot be edited."""
    named = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    if sys.platform == "linux" and not any(map(os.environ.get, named)):
        raise NoDisplay
    try:
        pygame.display.init()  # not pygame.init(), which would also start the audio
    except pygame.error:
        raise NoDisplay from None
    try:
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise NoDisplay  # SDL falls back on this when it cannot reach the display
        width, height = pygame.display.get_desktop_sizes()[0]
        window = Window(subject, (min(_SIZE[0], width), min(_SIZE[1], height - 60)), theme)
        clock = pygame.time.Clock()
        while window.is_open:
            window.tick(min(clock.tick(_FRAMES_A_SECOND) / 1000, _LONGEST_FRAME))
    finally:
        pygame.display.quit()
