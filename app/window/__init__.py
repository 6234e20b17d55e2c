"""The window."""

import basecontact.render  # noqa: F401 (first, as it silences pygame's banner)
from basecontact.window.viewer import NoDisplay, show

__all__ = ["NoDisplay", "show"]
