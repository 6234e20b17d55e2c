"""The screen on which a photograph is marked, before it goes to the editor."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_args

import pygame

from basecontact import sim
from basecontact.editing.draft import Draft
from basecontact.editing.photograph import text_of
from basecontact.photos.finding import MILLIMETRES
from basecontact.photos.opening import open_picture
from basecontact.photos.tracing import SIDES, TracedBase, TracedTerrain, Tracing, games
from basecontact.render.formats.paint import paint_over
from basecontact.render.scene.drawing import Colour, Font, Shape
from basecontact.render.scene.lettering import from_left, printable, shortened
from basecontact.render.scene.theme import load_theme
from basecontact.rules.fields.terrain import Kind
from basecontact.rules.problems import Mistake, ScenarioError
from basecontact.rules.values import read_base, read_size
from basecontact.window.common import dialogs
from basecontact.window.common.screen import Pixel, Screen, has_command
from basecontact.window.common.widgets import BAR, Acts, ButtonRow, Column, Widgets, highlight
from basecontact.window.photo.marks import HANDLE, marks_of
from basecontact.window.photo.picture_view import PictureView

BASE, CORNERS, TERRAIN, ARROW = "Base", "Four corners", "Terrain", "Scatter die"
_HINTS = {
    BASE: "Click a round base, and say its size. Drag a handle to where the base meets the table.",
    CORNERS: "Click round a rectangle that lies on the table, such as a tray or the table itself.",
    TERRAIN: "Click round it where it meets the table. Click the first corner again to finish.",
    ARROW: "Click the tail of the scatter die's arrow, and then its head.",
}
_OFFERED = (
    "Dashed rings are offers. Check each size: a click accepts it, and a right click rejects it."
)
_NOT_FOUND = "No rim shows there. Drag the ring's handles to where the base meets the table."
_OTHER, _REMOVE = "Another size", "Remove"
_STRIP, _FONT = 52, Font(14)
_LEAST_DRAG, _GRIP = 4, HANDLE + 3  # pixels


def opened(path: Path) -> Tracing:
    """Raises ScenarioError."""
    return Tracing(open_picture(path), path.resolve())


class PhotoScreen(Screen):
    draws_in_pixels = True

    def __init__(
        self,
        tracing: Tracing,
        size: Pixel | None,
        theme: str,
        edit: Callable[[Draft], Screen],
    ) -> None:
        """`edit` makes the screen that follows."""
        super().__init__(size)
        self._theme, self._edit = load_theme(theme), edit
        self._tool, self._side = BASE, SIDES[0]
        self._begin(tracing)

    def _begin(self, tracing: Tracing) -> None:
        self.tracing = self._shown = tracing
        self._past: list[tuple[Tracing, list[TracedBase]]] = []
        self.offers: list[TracedBase] = []
        self._has_looked, self._said = False, ""
        self._begun: list[sim.Point] = []
        self._pressed_at: Pixel | None = None
        self._held: int | None = None
        self._is_dragging, self._last = False, self.pointer
        self.view = PictureView(tracing.picture, self._picture_rect)
        self.lay_out()

    @property
    def unsaved(self) -> str | None:
        return text_of(self.tracing.scenario, self.tracing.arrow) if self._past else None

    def lay_out(self) -> None:
        self.view.fit(self._picture_rect)
        self.widgets = Widgets(self.screen.size, self._theme)
        row = ButtonRow(self.widgets)
        self._tools = {tool: row.button(tool, partial(self._take_tool, tool)) for tool in _HINTS}
        row.gap()
        self._sides = {s: row.button(s.title(), partial(self._take_side, s)) for s in SIDES}
        row.gap()
        row.button("Find bases", self._look)
        row.button("Accept all", lambda: self._accept(*self.offers))
        row.button("Undo", self._undo)
        row.gap()
        row.menu("Done", games(), self._finish)

    def recover(self, message: str) -> None:
        self._shown, self._pressed_at, self._held = self.tracing, None, None
        self.lay_out()
        dialogs.show_crash(self.widgets, message)

    def close(self) -> None:
        self._after_asking(super().close)

    def update(self, seconds: float) -> bool:
        for name, button in (self._tools | self._sides).items():
            highlight(button, name in (self._tool, self._side))
        if not (self._has_looked or self.tracing.problem) and self.quiet:
            self._look()
        return False

    def handle(self, event: pygame.Event) -> None:
        is_escape = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
        if is_escape and dialogs.close_topmost(self.widgets):
            return
        is_taken = self.widgets.handle(event)
        if event.type == pygame.DROPFILE:
            self._after_asking(partial(self._open, Path(event.file)))
        elif event.type == pygame.MOUSEMOTION:
            self._move(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed_at:
            self._release(event.pos, event.button)
        elif is_taken or self.widgets.covers(self.pointer) or self.widgets.is_typing:
            return
        elif event.type == pygame.MOUSEBUTTONDOWN and self.view.rect.collidepoint(event.pos):
            self._pressed_at, self._last, self._is_dragging = event.pos, event.pos, False
            self._held = self._handle_at(event.pos) if event.button == pygame.BUTTON_LEFT else None
        elif event.type == pygame.MOUSEWHEEL:
            self.view.wheel(event.y, self.pointer)
        elif is_escape:
            self._begun = []
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_z and has_command(event):
            self._undo()

    def draw(self) -> None:
        self.pixels.fill(self._theme.paper)
        marks = partial(marks_of, self._shown, self.offers, self._begun, self._theme)
        self.view.draw(self.pixels, self.density, self._theme, marks, self._magnified)
        paint_over(self.pixels, self._strip(), self.density)
        self.flip(printable(self.tracing.path.name))

    @property
    def _picture_rect(self) -> pygame.Rect:
        return pygame.Rect(0, BAR, self.screen.width, self.screen.height - BAR - _STRIP)

    @property
    def _magnified(self) -> sim.Point | None:
        if self.widgets.is_asking or not self.view.shows(self.pointer):
            return None
        if (
            handle := self._held if self._pressed_at else self._handle_at(self.pointer)
        ) is not None:
            return self._shown.points[handle]
        return None if self._tool == BASE else self.view.pixel(self.pointer)

    def _strip(self) -> list[Shape]:
        theme, hint = self._theme, _OFFERED if self.offers and self._tool == BASE else ""
        lines = (self._said or hint or _HINTS[self._tool], theme.ink), self._state
        top, width = self.view.rect.bottom + 6, self.screen.width - 24
        return [
            from_left(shortened(printable(text), _FONT, width), (10, top + 21 * n), _FONT, colour)
            for n, (text, colour) in enumerate(lines)
        ]

    @property
    def _state(self) -> tuple[str, Colour]:
        tracing, theme = self.tracing, self._theme
        if not (tracing.marks or tracing.bases[1:]):
            return "Two round bases, or four corners, fix the scale and perspective.", theme.faint
        if tracing.problem:
            return tracing.trouble, theme.refused
        return "The scale is fixed. Each further base makes it surer.", theme.passed

    def _take_tool(self, tool: str) -> None:
        self._tool, self._begun, self._said = tool, [], ""

    def _take_side(self, side: str) -> None:
        self._side = side

    def _change(self, tracing: Tracing) -> None:
        self._past.append((self.tracing, self.offers))
        self.tracing = self._shown = tracing
        self.offers = [offer for offer in self.offers if not tracing.has_base_at(offer.centre)]
        self._begun, self._said = [], ""

    def _undo(self) -> None:
        if self._begun:
            self._begun.pop()
        elif self._past:
            self.tracing, self.offers = self._past.pop()
            self._shown, self._said = self.tracing, ""

    def _look(self) -> None:
        if self.tracing.problem:
            return
        self._has_looked, self._said = True, "Looking for the other bases…"
        self.draw()
        self.offers, self.quiet = self.tracing.others(self._side), 0.0
        self._said = "" if self.offers else "No other bases were found. Click any that there are."

    def _accept(self, *offers: TracedBase) -> None:
        if offers:
            self._change(self.tracing.with_bases(*(o._replace(side=self._side) for o in offers)))

    def _handle_at(self, at: Pixel) -> int | None:
        distances = [self.view.place(point).get_distance(at) for point in self.tracing.points]
        is_near = distances and min(distances) <= _GRIP and not self._begun
        return distances.index(min(distances)) if is_near else None

    def _move(self, at: Pixel) -> None:
        if self._pressed_at is None:
            return
        by = sim.vector(at) - self._pressed_at
        self._is_dragging |= abs(by) >= (_LEAST_DRAG if self._held is None else 1)
        if self._is_dragging and self._held is not None:
            to = by / self.view.zoom + self.tracing.points[self._held]
            self._shown = self.tracing.with_point(self._held, (to.x, to.y))
        elif self._is_dragging:
            self.view.pan(sim.vector(at) - self._last)
            self._last = at

    def _release(self, at: Pixel, button: int) -> None:
        self._move(at)
        self._pressed_at, pixel = None, self.view.pixel(at)
        if self._shown is not self.tracing:
            self._change(self._shown)
        elif self._is_dragging or not self.view.shows(at):
            return
        elif button == pygame.BUTTON_RIGHT:
            self._reject(pixel)
        elif button == pygame.BUTTON_LEFT and self._tool == BASE:
            self._click_base(pixel)
        elif button == pygame.BUTTON_LEFT:
            self._click_point(pixel)

    def _reject(self, pixel: sim.Point) -> None:
        if any(offer.holds(pixel) for offer in self.offers):
            self._change(self.tracing)
            self.offers = [offer for offer in self.offers if not offer.holds(pixel)]
        elif (rest := self.tracing.without(pixel)) is not self.tracing:
            self._change(rest)

    def _click_base(self, pixel: sim.Point) -> None:
        def add(diameter: float) -> None:
            base = self.tracing.base_at(pixel, diameter, self._side)
            self._change(self.tracing.with_bases(base))
            self._said = "" if base.is_fitted else _NOT_FOUND

        if offer := next((offer for offer in self.offers if offer.holds(pixel)), None):
            self._accept(offer)
        elif base := next((base for base in self.tracing.bases if base.holds(pixel)), None):

            def swap(new: TracedBase) -> None:
                self._change(self.tracing.with_base_changed(base, new))

            more = {f"{s.title()} side": partial(swap, base._replace(side=s)) for s in SIDES}
            self._ask_size(
                lambda diameter: swap(base._replace(diameter=diameter)),
                {**more, _REMOVE: partial(self._reject, pixel)},
            )
        else:
            self._ask_size(add, {})

    def _ask_size(self, then: Callable[[float], None], more: Acts) -> None:
        def typed(text: str) -> None:
            if (base := read_base(text)).shape != "round":
                raise Mistake("only round bases are fitted", "Add any other in the editor.")
            then(base.width)

        answers = {f"{size}mm": partial(typed, f"{size}mm") for size in MILLIMETRES}
        other = partial(self._ask, "How wide is the base?", "65mm", typed)
        self._menu({**answers, _OTHER: other, **more})

    def _click_point(self, pixel: sim.Point) -> None:
        points, tracing = self._begun, self.tracing
        repeated = [self.view.place(point).get_distance(self.pointer) <= _GRIP for point in points]

        def lay(kind: str) -> None:
            piece = TracedTerrain(tuple(points), kind)
            self._change(replace(tracing, terrain=(*tracing.terrain, piece)))

        def measure(text: str) -> None:
            if len(sides := text.lower().replace("by", "x").split("x")) != 2:
                raise Mistake(
                    "this needs two lengths", 'Write it like 125mm x 100mm, or 72" x 48".'
                )
            self._change(tracing.with_rectangle(points, *(read_size(s.strip()) for s in sides)))

        if not (any(repeated) or (self._tool == CORNERS and points[3:])):
            points.append(pixel)
        if self._tool == TERRAIN and any(repeated) and points[2:]:
            self._menu({kind: partial(lay, kind) for kind in get_args(Kind)})
        elif self._tool == ARROW and points[1:]:
            self._change(replace(tracing, arrow=tuple(points)))
        elif self._tool == CORNERS and points[3:]:
            self._ask("How long are the first side and the second?", "125mm x 100mm", measure)

    def _menu(self, acts: Acts) -> None:
        self.widgets.menu_of(pygame.Rect(self.pointer, (0, 0)).move(12, 0), acts)

    def _ask(self, question: str, example: str, then: Callable[[str], None]) -> None:
        """`then` may raise Mistake, which leaves the question open."""

        def answer() -> None:
            try:
                then(entry.get_text())
            except Mistake as mistake:
                self._said = f"{mistake.message}. {mistake.fix}"
            else:
                window.kill()
                self.widgets.manager.set_focus_set(None)

        window = dialogs.dialog(self.widgets, "Size", (400, 136))
        column = Column(self.widgets, (dialogs.GAP, dialogs.GAP), 380, window)
        column.text(question)
        column.text(f"Like {example}", faint=True)
        entry = self.widgets.entry(column.row(36), "", "", answer, window)
        column.button("OK", answer)
        self.widgets.manager.set_focus_set(entry)

    def _finish(self, game: str) -> None:
        tracing = replace(self.tracing, game=game)
        if tracing.problem:
            dialogs.ask(self.widgets, "Not yet", tracing.trouble, {}, cancel="Go back")
            return
        draft = Draft.of_photograph(text_of(tracing.scenario, tracing.arrow), tracing.path)
        self.go(lambda: self._edit(draft))

    def _open(self, path: Path) -> None:
        try:
            self._begin(opened(path))
        except ScenarioError as error:
            problem = error.problems[0]
            self._said = f"{path.name}: {problem.message}. {problem.fix}"

    def _after_asking(self, go_on: Callable[[], object]) -> None:
        dialogs.close_all(self.widgets)
        if self._past:
            question = "What you have marked is not saved. To keep it, press Done and then save."
            dialogs.ask(self.widgets, "Unsaved marks", question, {"Discard": go_on})
        else:
            go_on()
