"""Marking the bases and terrain in a photograph."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from basecontact.editing.draft import Draft
from basecontact.window.common.screen import Screen, ScreenFactory


def photo_screen(picture: Path, theme: str, edit: Callable[[Draft], Screen]) -> ScreenFactory:
    """Open the picture now, or raise ScenarioError. `edit` makes the screen that follows."""
    from basecontact.window.photo.screen import PhotoScreen, opened  # it loads SciPy

    return partial(PhotoScreen, opened(picture), None, theme, edit)
