"""A scenario that is being edited: its text, its ruling, its history and its file."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ruamel.yaml.error import YAMLError

from basecontact.api import hear, text_of
from basecontact.chances.api import quick_odds
from basecontact.editing.dice import kept_in_place, kept_scripts
from basecontact.editing.edits import Edit, edited_data, edited_text
from basecontact.files.mending import data_in
from basecontact.files.writing import write_whole
from basecontact.rules.game import load_game
from basecontact.rules.problems import Mistake, ScenarioError, Source
from basecontact.rules.referee.hearing import Hearing
from basecontact.rules.ruling import Ruling
from basecontact.rules.scenario.reading import read_scenario
from basecontact.rules.scenario.scenario import Scenario
from basecontact.rules.state import State

_EMPTY_BOARD = "board:\n" + '  - ".........."\n' * 6


@dataclass(frozen=True)
class Version:
    """One state of the scenario that can be ruled on."""

    data: Any
    scenario: Scenario
    hearing: Hearing
    ruling: Ruling

    @cached_property
    def start(self) -> State:
        return self.ruling.start

    @cached_property
    def odds(self) -> str | None:
        """In a line, where they can be had at once."""
        return quick_odds(self.scenario, self.hearing.readings)


class Draft:
    """The text is the truth. An edit that would leave it unusable is refused."""

    def __init__(
        self,
        text: str,
        name: str,
        path: Path | None = None,
        seed: int | None = None,
        readings: Mapping[str, str] | None = None,
        pins_dice: bool = True,
    ) -> None:
        self.name, self.path = name, path
        self.seed, self.readings = seed, dict(readings or {})
        """Laid over the text's own, as the command line's are."""
        self._pins_dice = pins_dice
        """Whether a drag keeps each scripted die with the model that it was for."""
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self.text = self._opened = self._saved = text.replace("\r\n", "\n")
        self._past: list[str] = []
        self._future: list[str] = []
        self._stamp = self._stamp_on_disk()
        self.error: ScenarioError | None = None
        """What is wrong with the text, while `version` is the last that was good."""
        self.version = self._rule_on(self.text)
        self.in_view = self.version
        """The version, or a change to it which is only being tried."""

    @classmethod
    def open(
        cls, name: str, seed: int | None = None, readings: Mapping[str, str] | None = None
    ) -> "Draft":
        text, path = text_of(name), Path(name)
        return cls(text, name, path if path.is_file() else None, seed, readings)

    @classmethod
    def empty(cls, game: str) -> "Draft":
        book = load_game(game)
        board = _EMPTY_BOARD if "board" in book.setting.model_fields else ""
        return cls(f"game: {book.id}\n{board}", f"new {book.id} table")

    @property
    def shown(self) -> Ruling:
        return self.in_view.ruling

    @property
    def is_unsaved(self) -> bool:
        return self.text != self._saved

    def preview(self, edits: Sequence[Edit]) -> bool:
        """Show a move without making it, and say whether it could be made."""
        pins = kept_scripts(self.version) if self._pins_dice else ()
        data = edited_data(self.version.data, [*pins, *edits])
        try:
            self.in_view = self._hear(data, Source(self.name))
        except ScenarioError:
            return False
        return True

    def change(self, edits: Sequence[Edit], keep_dice: bool = False) -> None:
        """With `keep_dice`, each scripted die stays with the roll and model that it was for."""
        self.in_view = self.version
        if self.error:
            raise self.error
        if not edits:
            return
        text = self._edited(edits)
        version = self._rule_on(text)
        if keep_dice and self._pins_dice and (pins := kept_in_place(self.version, version)):
            text = self._edited([*pins, *edits])
            version = self._rule_on(text)
        if text != self.text:
            self._past.append(self.text)
            self._future.clear()
        self.text, self.version, self.in_view = text, version, version

    def undo(self) -> None:
        if self._past:
            self._future.append(self.text)
            self._become(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self.text)
            self._become(self._future.pop())

    def reset(self) -> None:
        """Go back to how it was opened. That can be undone."""
        self._replace(self._opened)

    def save(self, path: Path) -> None:
        text = self.text
        if _is_json(path) and not _is_json(self.path):
            text = edited_text(json.dumps(self.version.data), [], as_json=True)
        write_whole(path, text.replace("\n", self._newline).encode())
        self.path, self.name, self.text, self._saved = path, str(path), text, text
        self._stamp = self._stamp_on_disk()

    def reload(self) -> bool:
        """Take up a change made to the file by something else. That too can be undone."""
        if (stamp := self._stamp_on_disk()) in (self._stamp, None):
            return False
        self._stamp = stamp
        try:
            self._saved = text_of(self.name).replace("\r\n", "\n")
        except ScenarioError as error:
            self.error = error
        else:
            self._replace(self._saved)
        return True

    def _replace(self, text: str) -> None:
        if text != self.text:
            self._past.append(self.text)
            self._future.clear()
        self._become(text)

    def _become(self, text: str) -> None:
        self.text, self.error = text, None
        try:
            self.version = self._rule_on(text)
        except ScenarioError as error:
            self.error = error
        self.in_view = self.version

    def _edited(self, edits: Sequence[Edit]) -> str:
        try:
            return edited_text(
                self.text, edits, _is_json(self.path) and self.text.lstrip()[:1] == "{"
            )
        except (YAMLError, ValueError) as error:
            mistake = Mistake(
                f"it cannot be rewritten: {error}", "Edit this file in a text editor."
            )
            raise Source(self.name).error([mistake]) from None

    def _rule_on(self, text: str) -> Version:
        version = self._hear(*data_in(text, self.name))
        return replace(version, ruling=version.hearing.with_close_calls_weighed())

    def _hear(self, data: Any, source: Source) -> Version:
        scenario = read_scenario(data, source)
        hearing = hear(scenario, self.seed, self.readings)
        return Version(data, scenario, hearing, hearing.ruling)

    def _stamp_on_disk(self) -> tuple[int, int] | None:
        try:
            stat = self.path.stat() if self.path else None
        except OSError:  # an editor may be half way through replacing it
            return None
        return stat and (stat.st_mtime_ns, stat.st_size)


def _is_json(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == ".json"
