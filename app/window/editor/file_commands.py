"""New, Open, Save and Export, none of which loses unsaved work without asking."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from basecontact.editing.draft import Draft
from basecontact.files.parsing import bad_input
from basecontact.files.reading import read_saved
from basecontact.files.writing import write_atomically
from basecontact.lessons import recent
from basecontact.lessons.checking import lesson_failures
from basecontact.lessons.page.web import lesson_page
from basecontact.lessons.writing.authoring import StepDraft, holds_lesson, open_draft
from basecontact.lessons.writing.step_form import faults_of
from basecontact.photos.opening import is_picture
from basecontact.photos.straightening import with_backdrop
from basecontact.render.timing.timeline import numbers_of_beats
from basecontact.reports.export import export
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.problems import ScenarioError
from basecontact.window.common import dialogs
from basecontact.window.common.dialogs import FileDialog
from basecontact.window.common.widgets import Widgets
from basecontact.window.table.workspace import Workspace

Subject = Draft | Ruling | Path
"""What a file opens as. A photograph is left as its path."""

EXPORTS = {
    "Diagram (PNG)": ".png",
    "Diagram (SVG)": ".svg",
    "This step (PNG)": ".png",
    "Storyboard (PNG)": ".png",
    "Animation (GIF)": ".gif",
    "Video (MP4)": ".mp4",
    "Web page (HTML)": ".html",
}


@dataclass
class LastLesson:
    """The lesson that was last saved or opened, which the next step is offered to."""

    path: Path | None = None


class FileCommands:
    def __init__(
        self,
        workspace: Workspace,
        widgets: Widgets,
        last_lesson: LastLesson,
        take: Callable[[Subject], None],
        progress: Callable[[int, int], None],
    ) -> None:
        self._workspace, self._widgets, self._last_lesson = workspace, widgets, last_lesson
        self._take, self._progress = take, progress

    def after_saving(self, go_on: Callable[[], object]) -> None:
        if (draft := self._workspace.draft) and draft.is_unsaved:
            answers = {"Save": lambda: self.save(then=go_on), "Discard": go_on}
            what = "lesson" if isinstance(draft, StepDraft) else "table"
            question = f"This {what} has changes that are not saved."
            dialogs.ask(self._widgets, "Unsaved changes", question, answers)
        else:
            go_on()

    def new(self, game: str) -> None:
        self.after_saving(lambda: self._take(Draft.empty(game)))

    def new_lesson(self, game: str) -> None:
        self.after_saving(lambda: self._take(StepDraft.new(game)))

    def open(self) -> None:
        folder = self._named("").parent
        self.after_saving(
            lambda: FileDialog(self._widgets, "Open a file", "Open", folder, "", self.load)
        )

    def load(self, path: Path) -> None:
        self._workspace.attempt(lambda: self._take(opened(path)))

    def save(self, elsewhere: bool = False, then: Callable[[], object] = lambda: None) -> None:
        workspace, draft = self._workspace, self._workspace.draft
        if draft is None:
            workspace.say("A saved ruling has no changes to save.")
            return

        def write(path: Path) -> None:
            if workspace.attempt(lambda: draft.save(path)):
                workspace.say(f"Saved {path}")
                recent.remember(path)
                if isinstance(draft, StepDraft):
                    self._last_lesson.path = path
                then()

        def write_unless_lesson(path: Path) -> None:
            if holds_lesson(path) and not isinstance(draft, StepDraft):
                question = f"{path.name} is a lesson. This table can go in it, after its steps."
                answers = {"Add a step": partial(self._add_to_lesson, path, then)}
                dialogs.ask(self._widgets, "Save in a lesson", question, answers)
            elif path == draft.path and not elsewhere:
                dialogs.confirm_overwrite(self._widgets, draft, partial(write, path))
            else:
                self._confirm_replace(path, write)

        if draft.path and not elsewhere:
            write_unless_lesson(draft.path)
        else:
            self._ask_where("Save as", "Save", self._named(".yaml"), write_unless_lesson)

    def save_as_step(self) -> None:
        """Put the table at the end of a lesson, and carry on in that lesson."""
        draft = self._workspace.draft
        if draft is None:
            self._workspace.say("A lesson's step needs a table that can be edited.")
        elif not self._has_no_ruling():
            start = self._last_lesson.path or self._named("").with_name("lesson.yaml")
            title = "Add to a lesson, or name a new one"
            choose = partial(self._ask_where, title, "Add step", start, self._add_to_lesson)
            # The table's own file is about to be closed.
            if draft.path:
                self.after_saving(choose)
            else:
                choose()

    def add_table_from_file(self) -> None:
        draft = self._workspace.draft
        assert isinstance(draft, StepDraft)

        def add(path: Path) -> None:
            self._workspace.attempt(lambda: draft.add_step(Draft.open(str(_meant(path))).version))

        folder = self._named("").parent
        FileDialog(self._widgets, "Choose a table for the step", "Add step", folder, "", add)

    def when_lesson_works(self, verb: str, go_on: Callable[[], object]) -> None:
        """Show the first step that has a fault. Go on, or ask, unless it cannot be taken at all."""
        draft = self._workspace.draft
        if not isinstance(draft, StepDraft) or self._has_no_ruling():
            return
        faults = (faults_of(draft.lesson, place) for place in range(len(draft.lesson.steps)))
        place, fault = next(((n, found[0]) for n, found in enumerate(faults) if found), (0, ""))
        if not fault:
            go_on()
            return
        answers: dict[str, Callable[[], object]] = {
            "Go to it": lambda: self._workspace.attempt(partial(draft.show, place))
        }
        with suppress(ScenarioError):
            lesson_failures(draft.lesson)
            answers[f"{verb} anyway"] = go_on
        dialogs.ask(self._widgets, f"Step {place + 1} does not work yet", fault, answers)

    def export_lesson(self) -> None:
        workspace, draft = self._workspace, self._workspace.draft
        assert isinstance(draft, StepDraft)

        def write(path: Path) -> None:
            page = partial(lesson_page, draft.lesson, workspace.theme, self._progress)
            if workspace.attempt(lambda: write_atomically(path, page())):
                workspace.say(f"Wrote {path}")

        def choose_file() -> None:
            start, confirm = self._named(".html"), partial(self._confirm_replace, write=write)
            self._ask_where("The lesson as a web page", "Export", start, confirm)

        self.when_lesson_works("Export", choose_file)

    def export(self, what: str) -> None:
        if self._has_no_ruling():
            return
        workspace = self._workspace
        numbers = numbers_of_beats(workspace.ruling, workspace.renderer.timeline)
        step = numbers[workspace.player.step] if what.startswith("This step") else None

        def source() -> str:
            draft = workspace.draft
            if isinstance(draft, StepDraft):
                return draft.scenario_text
            return draft.whole_text if draft else json.dumps(workspace.ruling.to_dict(), indent=2)

        def write(path: Path) -> None:
            draw = partial(
                export,
                theme=workspace.theme_name,
                step=step,
                storyboard=what.startswith("Storyboard"),
            )
            if workspace.attempt(
                lambda: draw(workspace.ruling, path, source(), progress=self._progress)
            ):
                workspace.say(f"Wrote {path}")

        start = self._named(EXPORTS[what])
        self._ask_where(what, "Export", start, lambda path: self._confirm_replace(path, write))

    def _add_to_lesson(self, path: Path, then: Callable[[], object] = lambda: None) -> None:
        workspace, version = self._workspace, self._workspace.version
        assert version

        def add() -> None:
            if not os.path.lexists(path):
                lesson = StepDraft.starting_with(version, version.scenario.title or path.stem)
            elif holds_lesson(path):
                lesson = StepDraft.open(str(path))
                lesson.show(len(lesson.lesson.steps) - 1)
                lesson.add_step(version)
            else:
                fix = "Choose a lesson to add to, or a new name."
                raise bad_input(path.name, "this file is not a lesson", fix)
            lesson.save(path)
            recent.remember(path)
            self._take(lesson)
            workspace.say(f"Saved as step {lesson.place + 1} of {path}", "Now give it its words.")

        if not self._has_no_ruling() and workspace.attempt(add):
            then()

    def _has_no_ruling(self) -> bool:
        """Return True and show an error if the text has no valid ruling."""
        if is_unruled := bool(self._workspace.draft and self._workspace.draft.error):
            fix = (
                "Choose a meaning first." if self._workspace.ambiguity else "Fix its mistake first."
            )
            self._workspace.say("This file has no ruling yet.", fix, is_error=True)
        return is_unruled

    def _ask_where(self, title: str, verb: str, start: Path, then: Callable[[Path], None]) -> None:
        def picked(path: Path) -> None:
            then(_suffixed(path, start.suffix))

        FileDialog(self._widgets, title, verb, start.parent, start.name, picked)

    def _confirm_replace(self, path: Path, write: Callable[[Path], None]) -> None:
        if os.path.lexists(path):
            replace = {"Replace it": partial(write, path)}
            dialogs.ask(self._widgets, "Replace a file", f"{path.name} already exists.", replace)
        else:
            write(path)

    def _named(self, suffix: str) -> Path:
        draft = self._workspace.draft
        if draft and draft.path:
            return draft.path.absolute().with_suffix(suffix)
        if draft and Path(draft.name).is_absolute():  # a photograph's, beside that
            return Path(draft.name + suffix)
        is_built_in = draft and " " not in draft.name
        usual = "lesson" if isinstance(draft, StepDraft) else "ruling"
        return Path.cwd() / f"{draft.name if draft and is_built_in else usual}{suffix}"


def opened(path: Path) -> Subject:
    """Raises ScenarioError. All but a photograph join the recent files."""
    if is_picture(path := _meant(path)):
        return path
    saved = read_saved(path)
    subject = with_backdrop(saved, path.parent) if saved else open_draft(str(path))
    recent.remember(path)
    return subject


def _meant(path: Path) -> Path:
    return path if os.path.lexists(path) else _suffixed(path, ".yaml")


def _suffixed(path: Path, suffix: str) -> Path:
    """Add the suffix if the name has none. The `.5` of `round 1.5` is not a suffix."""
    return path if path.suffix[1:2].isalpha() else path.with_name(path.name + suffix)
