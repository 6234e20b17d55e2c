"""Questions that stop everything else: whether to save, what a step says, what a die shows."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame
from pygame_gui.elements import UIWindow

from basecontact.editing import dice
from basecontact.editing.edits import with_numbers
from basecontact.render.scene.lettering import wrapped
from basecontact.rules import events, words
from basecontact.rules.dice import Dice
from basecontact.window.looks import FONT
from basecontact.window.table.desk import Desk
from basecontact.window.widgets import ROW, Widgets, width_for

_GAP, _LINE, _TITLE = 10, 22, 32
_QUESTION_WIDTH, _WIDE = 440, 760
_FACE, _FACES_ACROSS, _MOST_FACES = 46, 6, 24
_BEARINGS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


def ask(
    widgets: Widgets, title: str, question: str, answers: Mapping[str, Callable[[], object]]
) -> None:
    lines = wrapped(question, FONT, _QUESTION_WIDTH - 3 * _GAP, 4)
    window = _window(widgets, title, (_QUESTION_WIDTH, len(lines) * _LINE + ROW + 3 * _GAP))
    for place, line in enumerate(lines):
        widgets.label(
            pygame.Rect(_GAP, _GAP + place * _LINE, _QUESTION_WIDTH - 2 * _GAP, _LINE), line, window
        )
    rect = pygame.Rect(_GAP, len(lines) * _LINE + 2 * _GAP, 0, ROW)
    for text, answer in {**answers, "Cancel": lambda: None}.items():
        rect.width = width_for(text)
        widgets.button(rect.copy(), text, partial(_close_and, window, answer), window)
        rect.left = rect.right + _GAP


def describe_step(
    widgets: Widgets, questions: list[str], then: Callable[[str, str], object]
) -> None:
    """Asks what a lesson's step says, and which question it puts."""
    window = _window(widgets, "Save as a lesson step", (_WIDE, 5 * (ROW + 4) + 2 * _GAP))
    rows = [pygame.Rect(_GAP, _GAP + n * (ROW + 4), _WIDE - 2 * _GAP, ROW) for n in range(5)]

    def go_on() -> None:
        window.kill()
        then(say.get_text() or "What happens here?", question.text)

    widgets.label(rows[0], "The one idea that it teaches, in plain words", window)
    say = widgets.entry(rows[1], "", "A blast hits every base that it touches.", go_on, window)
    widgets.label(rows[2], "The question. The referee works out its answer.", window)
    question = widgets.button(
        rows[3],
        questions[0],
        lambda: widgets.menu(question.rect, questions, question.set_text),
        window,
    )
    widgets.button(pygame.Rect(rows[4].topleft, (120, ROW)), "Choose a file", go_on, window)
    widgets.manager.set_focus_set(say)


def change_die(desk: Desk, widgets: Widgets, roll: events.Rolled, near: pygame.Rect) -> None:
    faces = _faces(roll)
    rows = -(-len(faces) // _FACES_ACROSS)
    size = _FACES_ACROSS * _FACE + 2 * _GAP, (rows + 1) * (ROW + 2) + 2 * _GAP + 6
    about = f" for {roll.model}" if roll.model else ""
    window = _window(widgets, f"{roll.name}{about}", size, above=near)

    def settle(value: object) -> None:
        window.kill()
        desk.edit(lambda version: dice.with_die(version, roll, value))

    for place, face in enumerate(faces):
        row, column = divmod(place, _FACES_ACROSS)
        rect = pygame.Rect(_GAP + column * _FACE, _GAP + row * (ROW + 2), _FACE - 2, ROW)
        widgets.button(rect, str(face), partial(settle, face), window)
    rect = pygame.Rect(_GAP, _GAP + rows * (ROW + 2) + 6, _FACE * _FACES_ACROSS // 2 - 2, ROW)
    entry = widgets.entry(
        rect, "", words.face(roll.value), lambda: settle(with_numbers(entry.get_text())), window
    )
    widgets.manager.set_focus_set(entry)
    if dice.die_of(roll):
        widgets.button(
            rect.move(rect.width + 2, 0), "Re-roll", lambda: settle(dice.thrown_again(roll)), window
        )


def close_topmost(widgets: Widgets) -> bool:
    open_now = widgets.manager.get_window_stack().get_full_stack()
    if open_now:
        open_now[-1].kill()
    return bool(open_now)


def _faces(roll: events.Rolled) -> list[object]:
    die = dice.die_of(roll)
    if isinstance(die, Dice):
        totals = range(die.count, die.count * die.sides + 1)
        return list(totals) if len(totals) <= _MOST_FACES else []
    return [*_BEARINGS, *["hit"] * (roll.die != "arrow")] if die else []


def _window(
    widgets: Widgets, title: str, size: tuple[int, int], above: pygame.Rect | None = None
) -> UIWindow:
    screen = pygame.Rect((0, 0), widgets.manager.window_resolution)
    rect = pygame.Rect(0, 0, size[0] + 2, size[1] + _TITLE)
    if above:
        rect.midbottom = above.centerx, above.top - 4
    else:
        rect.center = screen.center
    window = UIWindow(rect.clamp(screen), widgets.manager, title)
    window.set_blocking(True)
    return window


def _close_and(window: UIWindow, answer: Callable[[], object]) -> None:
    window.kill()
    answer()
