"""The screen on which a scenario is played, changed and saved."""

from basecontact.window.editor.editor import Editor
from basecontact.window.editor.file_commands import Subject, opened

__all__ = ["Editor", "Subject", "opened"]
