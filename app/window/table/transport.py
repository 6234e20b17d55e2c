"""The buttons and keys that play a ruling."""

from collections.abc import Callable

from basecontact.window.table.player import SPEEDS, Player
from basecontact.window.widgets import ROW, ButtonRow, Widgets

WIDTH = 330


def player_keys(player: Player) -> dict[str, Callable[[], object]]:
    return {
        "space": player.play_or_pause,
        "right": player.forward,
        "left": player.back,
        "home": player.restart,
        "end": player.finish,
    }


class Transport:
    def __init__(self, widgets: Widgets, player: Callable[[], Player], bottom: int) -> None:
        self._player, row = player, ButtonRow(widgets, (12, bottom - ROW - 7))
        row.button("Restart", lambda: player().restart())
        row.button("Back", lambda: player().back())
        self._play = row.button("Pause", lambda: player().play_or_pause())
        row.button("Next", lambda: player().forward())
        self._speed = row.menu("0.25x", [f"{speed:g}x" for speed in SPEEDS], self._set_speed)

    def update(self) -> None:
        player = self._player()
        texts = "Pause" if player.playing else "Play", f"{player.speed:g}x"
        for button, text in zip((self._play, self._speed), texts, strict=True):
            if button.text != text:
                button.set_text(text)

    def _set_speed(self, text: str) -> None:
        self._player().speed = float(text.removesuffix("x"))
