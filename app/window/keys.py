"""The keys and buttons whose meaning or name depends on the platform."""

import sys

import pygame

COMMAND, OPTION = ("Cmd", "Option") if sys.platform == "darwin" else ("Ctrl", "Alt")


def has_command(event: pygame.Event) -> bool:
    """Ctrl or Cmd. With Alt, it is how Windows types such letters as [ on many keyboards."""
    is_held = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    return bool(is_held) and not event.mod & pygame.KMOD_ALT


def is_wheel_click(event: pygame.Event) -> bool:
    """pygame reports each turn of the wheel a second time, as a press and a release."""
    is_button = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return is_button and event.button in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
