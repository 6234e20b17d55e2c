"""The screen from which lessons and rulings are chosen."""

from basecontact.window.gallery.gallery import Gallery

__all__ = ["Gallery"]
