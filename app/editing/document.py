"""Text that is being edited: its undo history, its file, and any error in it."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from basecontact.api.rulings import clean_text
from basecontact.editing.edits import Edit, edited_text, rewriting, with_numbers
from basecontact.files.cleanup import is_json, parse_data
from basecontact.files.writing import write_atomically
from basecontact.library import carried
from basecontact.rules.problems import Meaning, Problem, ScenarioError


class Document(ABC):
    def __init__(self, text: str, name: str, path: Path | None) -> None:
        self.name, self.path = name, path
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self.text = self._saved = text.replace("\r\n", "\n")
        self.is_new = False
        """Whether it holds work that is in no file yet."""
        self._past: list[str] = []
        self._future: list[str] = []
        self._stamp = self._stamp_on_disk()
        self.error: ScenarioError | None = None
        """What is wrong with the text."""
        self._set_text(self.text)

    @property
    def is_unsaved(self) -> bool:
        return self.is_new or self.text != self._saved

    @property
    def whole_text(self) -> str:
        """With the library's profiles that it names written in, so that it opens anywhere."""
        return carried(self.text.encode(errors="replace"), self.name).decode()

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def ambiguity(self) -> Problem | None:
        """The first value that could mean two things."""
        return next((p for p in self.error.problems if p.meanings), None) if self.error else None

    @property
    def change_on_disk(self) -> tuple[int, int] | None:
        """The file's time and size, if another program changed it since it was read or saved."""
        return None if (stamp := self._stamp_on_disk()) == self._stamp else stamp

    def choose(self, ambiguity: Problem, meaning: Meaning) -> None:
        """Resolve one ambiguity. Unlike other edits, this may leave errors in the text."""
        self._replace(self._edited([(ambiguity.path, with_numbers(meaning.spelling))]))

    def undo(self) -> None:
        if self._past:
            self._future.append(self.text)
            self._set_text(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self.text)
            self._set_text(self._future.pop())

    def reset(self) -> None:
        """Go back to how it was last saved, or else opened. That can be undone."""
        self._replace(self._saved)

    def save(self, path: Path) -> None:
        self._save_as(path, self.text)

    def _save_as(self, path: Path, text: str) -> None:
        text = carried(text.encode(errors="replace"), self.name).decode()
        if path.suffix.lower() == ".json" and not is_json(text):
            text = edited_text(json.dumps(parse_data(text, self.name)[0]), [])
        write_atomically(path, text.replace("\n", self._newline).encode())
        self.path, self.name, self._saved = path, str(path), text
        self.is_new = False
        if text != self.text:
            self._set_text(text)
        self._stamp = self._stamp_on_disk()

    def reload(self) -> None:
        """Read the file again. This can be undone."""
        stamp = self._stamp_on_disk()
        self._saved, self._stamp = clean_text(str(self.path)).replace("\r\n", "\n"), stamp
        self._replace(self._saved)

    @abstractmethod
    def _load(self) -> None:
        """Parse the current text, or raise ScenarioError."""

    def _replace(self, text: str) -> None:
        self._remember(text)
        self._set_text(text)

    def _remember(self, text: str) -> None:
        if text != self.text:
            self._past.append(self.text)
            self._future.clear()

    def _edit_history(self, edits: Sequence[Edit]) -> None:
        now = self.text
        for texts in (self._past, self._future):
            for place, text in enumerate(texts):
                self.text = text  # `_edited` works on it
                with suppress(ScenarioError):
                    texts[place] = self._edited(edits)
        self.text = now

    def _set_text(self, text: str) -> None:
        self.text, self.error = text, None
        try:
            self._load()
        except ScenarioError as error:
            self.error = error

    def _edited(self, edits: Sequence[Edit]) -> str:
        with rewriting(self.name):
            return edited_text(self.text, edits)

    def _stamp_on_disk(self) -> tuple[int, int] | None:
        try:
            stat = self.path.stat() if self.path else None
        except OSError:  # an editor may be half way through replacing it
            return None
        return stat and (stat.st_mtime_ns, stat.st_size)
