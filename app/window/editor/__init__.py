"""The screen on which a scenario is played, changed and saved."""

from basecontact.window.editor.editor import Editor

__all__ = ["Editor"]
