"""The window."""

import basecontact.render  # noqa: F401 (first, as it silences pygame's banner)
from basecontact.window.display import NoDisplay, browse, show, teach

__all__ = ["NoDisplay", "browse", "show", "teach"]
