"""The bar under the picture: its buttons, and a dot for each step."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from basecontact.render import symbols
from basecontact.render.drawing import Area, Box, Disc, Font, Layer, Pen, Scene, Shape
from basecontact.render.lettering import centred
from basecontact.render.theme import load_theme
from basecontact.window.player import Player

HEIGHT = 64

_BUTTON = 92, 46
_GAP = 8


@dataclass(frozen=True)
class Control:
    box: Box
    press: Callable[[], None]
    shapes: list[Shape]


def controls(player: Player, width: int) -> list[Control]:
    theme, found = load_theme(), []
    for place, (name, key, press) in enumerate(
        (
            ("Restart", "R", player.restart),
            ("Back", "Left", player.back),
            ("Pause" if player.playing else "Play", "Space", player.play_or_pause),
            ("Next", "Right", player.forward),
        )
    ):
        box = Box.centred((20 + (place + 0.5) * (_BUTTON[0] + _GAP), HEIGHT / 2), *_BUTTON)
        shapes: list[Shape] = [
            Area(symbols.rounded(box, 7), theme.paper, Pen(theme.faint, 1)),
            centred(name, box.centre - (0, 8), Font(17, bold=True), theme.ink),
            centred(key, box.centre + (0, 11), Font(12), theme.faint),
        ]
        found.append(Control(box, press, shapes))

    left, steps = found[-1].box.right + 20, len(player.timeline.beats)
    stride = min((width - 20 - left) / steps, 36)
    for step in range(steps):
        box = Box.centred((left + (step + 0.5) * stride, HEIGHT / 2), stride, _BUTTON[1])
        radius = min(stride / 2.5, 9 if step == player.step else 6)
        dot = Disc(
            box.centre, radius, theme.ink if step <= player.step else theme.paper, Pen(theme.ink, 1)
        )
        found.append(Control(box, partial(player.go_to, step), [dot]))
    return found


def bar(found: list[Control], width: int) -> Scene:
    shapes = [shape for control in found for shape in control.shapes]
    return Scene(width, HEIGHT, load_theme().table, [Layer(Box(0, 0, width, HEIGHT), shapes)])
