"""New, Open, Save and Export, none of which loses unsaved work without asking."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from basecontact.editing.draft import Draft
from basecontact.exporting import export
from basecontact.files.reading import read_saved
from basecontact.lessons import authoring
from basecontact.render.timing.steps import numbers_of_beats
from basecontact.rules.ruling import Ruling
from basecontact.window.editor import dialogs
from basecontact.window.editor.file_dialog import pick_file
from basecontact.window.table.desk import Desk
from basecontact.window.widgets import Widgets

EXPORTS = {
    "Diagram (PNG)": ".png",
    "Diagram (SVG)": ".svg",
    "This step (PNG)": ".png",
    "Storyboard (PNG)": ".png",
    "Animation (GIF)": ".gif",
    "Video (MP4)": ".mp4",
    "Web page (HTML)": ".html",
}


class Filing:
    def __init__(
        self,
        desk: Desk,
        widgets: Widgets,
        take: Callable[[Draft | Ruling], None],
        progress: Callable[[int, int], None],
    ) -> None:
        self._desk, self._widgets, self._take, self._progress = desk, widgets, take, progress

    def once_saved(self, go_on: Callable[[], object]) -> None:
        if self._desk.draft and self._desk.draft.is_unsaved:
            answers = {"Save": lambda: self.save(then=go_on), "Discard": go_on}
            dialogs.ask(
                self._widgets,
                "Unsaved changes",
                "This table has changes that are not saved.",
                answers,
            )
        else:
            go_on()

    def new(self, game: str) -> None:
        self.once_saved(lambda: self._take(Draft.empty(game)))

    def open(self) -> None:
        self.once_saved(
            lambda: pick_file(self._widgets, "Open", self._named("").parent, self.load, False)
        )

    def load(self, path: Path) -> None:
        self._desk.attempt(lambda: self._take(read_saved(path) or Draft.open(str(path))))

    def save(self, elsewhere: bool = False, then: Callable[[], object] = lambda: None) -> None:
        desk, draft = self._desk, self._desk.draft
        if draft is None:
            desk.say("A saved ruling has no changes to save.")
            return

        def write(path: Path) -> None:
            if desk.attempt(lambda: draft.save(path)):
                desk.say(f"Saved {path}")
                then()

        if draft.path and not elsewhere:
            write(draft.path)
        else:
            pick_file(self._widgets, "Save as", self._named(".yaml"), write, True)

    def save_as_step(self) -> None:
        desk, version = self._desk, self._desk.version
        if not (version and version.ruling.verdicts):
            desk.say("A lesson's step needs a table that can be edited, with an action.")
            return
        questions = authoring.questions_for(version)

        def write(say: str, question: str, path: Path) -> None:
            def save() -> None:
                number = authoring.save_as_step(version, path, say, questions[question])
                desk.say(
                    f"Saved as step {number} of {path}", f"Take it with: basecontact learn {path}"
                )

            desk.attempt(save)

        def choose_file(say: str, question: str) -> None:
            title, start = (
                "Add to a lesson, or name a new one",
                self._named("").with_name("lesson.yaml"),
            )
            pick_file(self._widgets, title, start, partial(write, say, question), True, adds=True)

        dialogs.describe_step(self._widgets, list(questions), choose_file)

    def export(self, what: str) -> None:
        desk = self._desk
        numbers = numbers_of_beats(desk.ruling, desk.stage.timeline)
        step = numbers[desk.player.step] if what.startswith("This step") else None
        source = desk.draft.text if desk.draft else json.dumps(desk.ruling.to_dict(), indent=2)

        def write(path: Path) -> None:
            draw = partial(
                export, theme=desk.theme_name, step=step, storyboard=what.startswith("Storyboard")
            )
            if desk.attempt(lambda: draw(desk.ruling, path, source, progress=self._progress)):
                desk.say(f"Wrote {path}")

        pick_file(self._widgets, "Export", self._named(EXPORTS[what]), write, True)

    def _named(self, suffix: str) -> Path:
        draft = self._desk.draft
        if draft and draft.path:
            return draft.path.absolute().with_suffix(suffix)
        is_built_in = draft and " " not in draft.name
        return Path.cwd() / f"{draft.name if draft and is_built_in else 'ruling'}{suffix}"
