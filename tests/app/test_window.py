import pygame
import pytest

import basecontact
from basecontact.window import NoDisplay, controls, show
from basecontact.window.viewer import Viewer


@pytest.fixture
def viewer():
    pygame.display.init()
    yield Viewer(basecontact.resolve("push-chain"))
    pygame.display.quit()


def press(viewer, key):
    return viewer.handle(pygame.Event(pygame.KEYDOWN, key=key))


def screen(viewer):
    viewer.draw()
    return pygame.image.tobytes(pygame.display.get_surface(), "RGB")


def brute(viewer):
    return viewer.player.timeline.at(viewer.player.time).position("brute")[0]


def test_it_plays_to_the_verdict_and_stops(viewer):
    first = screen(viewer)
    viewer.player.tick(60)
    assert (brute(viewer), viewer.player.playing) == (15, False)
    assert screen(viewer) != first


def test_space_pauses_and_plays(viewer):
    press(viewer, pygame.K_SPACE)
    viewer.player.tick(1)
    assert viewer.player.time == 0
    press(viewer, pygame.K_SPACE)
    viewer.player.tick(1)
    assert viewer.player.time == 1


def test_stepping_plays_one_step_and_can_go_back(viewer):
    for _ in range(3):
        press(viewer, pygame.K_RIGHT)
        viewer.player.tick(0.5)
    assert 10 < brute(viewer) < 15
    viewer.player.tick(60)
    assert (viewer.player.step, brute(viewer), viewer.player.playing) == (3, 15, False)
    press(viewer, pygame.K_LEFT)
    assert (viewer.player.step, brute(viewer)) == (2, 10)


def test_a_click_on_a_dot_goes_to_that_step(viewer):
    width, height = 900, 900
    viewer.handle(pygame.Event(pygame.VIDEORESIZE, size=(width, height)))
    x = controls.controls(viewer.player, width)[-2].box.centre.x
    viewer.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(x, height - 30)))
    assert viewer.player.step == 4


def test_it_closes(viewer):
    assert press(viewer, pygame.K_r)
    assert not press(viewer, pygame.K_ESCAPE)
    assert not viewer.handle(pygame.Event(pygame.QUIT))


def test_with_no_display_it_says_so(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    with pytest.raises(NoDisplay):
        show(basecontact.resolve("wedge"))
