"""The window that plays a ruling."""

import os
import sys
from collections.abc import Callable

import pygame

from basecontact.render.film import WIDTH, Film
from basecontact.render.lettering import printable
from basecontact.render.paint import paint
from basecontact.rules.ruling import Ruling
from basecontact.window import controls
from basecontact.window.player import Player

_FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1  # seconds; a slow machine plays slowly rather than skipping a move


class NoDisplay(Exception):
    pass


def show(ruling: Ruling) -> None:
    """Play a ruling until the window is closed."""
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
        viewer, clock = Viewer(ruling), pygame.time.Clock()
        while all(map(viewer.handle, pygame.event.get())):
            viewer.player.tick(min(clock.tick(_FRAMES_A_SECOND) / 1000, _LONGEST_FRAME))
            viewer.draw()
    finally:
        pygame.display.quit()


class Viewer:
    def __init__(self, ruling: Ruling) -> None:
        self._ruling, self._film = ruling, Film(ruling)
        self._natural_height = self._film.height + controls.HEIGHT
        self.player = Player(self._film.timeline)
        self._on_screen: tuple[int, float, bool] | None = None
        tallest = pygame.display.get_desktop_sizes()[0][1] - 100
        size = WIDTH, min(self._natural_height, tallest)
        pygame.display.set_caption(printable(ruling.title) or "basecontact")
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self._fit(size)

    def handle(self, event: pygame.event.Event) -> bool:
        """Act on an event, and say whether to stay open."""
        player = self.player
        if event.type == pygame.KEYDOWN:
            keys: dict[int, Callable[[], None]] = {
                pygame.K_SPACE: player.play_or_pause,
                pygame.K_RIGHT: player.forward,
                pygame.K_LEFT: player.back,
                pygame.K_r: player.restart,
                pygame.K_END: lambda: player.go_to(len(player.timeline.beats) - 1),
            }
            if event.key in keys:
                keys[event.key]()
            return event.key not in (pygame.K_ESCAPE, pygame.K_q)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            at = event.pos[0] / self._zoom, event.pos[1] / self._zoom - self._film.height
            for control in controls.controls(player, self._film.width):
                if control.box.holds(at):
                    control.press()
        elif event.type == pygame.VIDEORESIZE:
            self._fit(event.size)
        elif event.type == pygame.WINDOWEXPOSED:
            self._on_screen = None
        return event.type != pygame.QUIT

    def draw(self) -> None:
        film, player, screen = self._film, self.player, pygame.display.get_surface()
        begin, end = film.timeline.beats[player.step].motion
        since = player.time - film.timeline.starts[player.step]
        frame = player.step, min(max(since, begin), end), player.playing
        if screen and frame != self._on_screen:
            self._on_screen, scene = frame, film.scene_at(player.time)
            bar = controls.bar(controls.controls(player, film.width), film.width)
            screen.fill(scene.background)
            screen.blit(paint(scene, self._zoom))
            screen.blit(paint(bar, self._zoom), (0, film.height * self._zoom))
            pygame.display.flip()

    def _fit(self, size: tuple[int, int]) -> None:
        """Lay the picture out for the window, shrinking it all if the window is small."""
        width, height = max(size[0], 100), max(size[1], 100)
        self._zoom = min(width / WIDTH, height / self._natural_height)
        room = round(height / self._zoom) - controls.HEIGHT
        self._film = Film(self._ruling, round(width / self._zoom), room)
        self._on_screen = None
