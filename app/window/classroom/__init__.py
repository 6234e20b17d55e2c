"""The screen on which a lesson is taken."""

from basecontact.window.classroom.classroom import Classroom

__all__ = ["Classroom"]
