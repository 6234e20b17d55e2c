"""Turns a ruling into scenes, and paints them. It reads only events, and decides nothing."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # the banner would land in our output
