"""Saving a table from the window as a lesson's step."""

from pathlib import Path
from typing import Any

from basecontact.api import text_of
from basecontact.editing.draft import Version
from basecontact.editing.edits import Block, Edit, appended, at, edited_text, with_numbers
from basecontact.files.mending import data_in
from basecontact.files.writing import write_whole
from basecontact.lessons.checking import faults_in
from basecontact.lessons.facts import ALLOWED, HIT, HITS, MOVED, REMOVED, Fact, state_of
from basecontact.lessons.files import is_lesson, read_lesson
from basecontact.rules import events, words
from basecontact.rules.problems import Mistake, Source

NOTHING = "Nothing: just watch"

_NOT_A_STEPS = ("game", "title", "format", "expect")


def questions_for(version: Version) -> dict[str, dict[str, str] | None]:
    """What could be asked about a table, each with how a lesson writes it."""
    ruling = version.ruling
    final = ruling.state.in_play()
    conditions = sorted({name for model in final for name in (*model.status, *model.counters)})
    asks: dict[str, dict[str, str] | None] = {
        f"Who {state_of(what, 'is')}?": {"who": what} for what in (HIT, REMOVED, *conditions)
    }
    asks |= {
        f"Where does {model} end up?": {"where": model}
        for model in Fact().who_is(MOVED, ruling)[:4]
    }
    tests = dict.fromkeys(roll.name for roll in ruling.every(events.Rolled) if roll.needs)
    asks |= {f"What does {name} need?": {"needs": name} for name in tests}
    return asks | {
        "How many hits?": {"how-many": HITS},
        "Is it allowed?": {"whether": ALLOWED},
        NOTHING: None,
    }


def save_as_step(version: Version, path: Path, say: str, predict: dict[str, str] | None) -> int:
    """Add it to the lesson in a file, or begin one there. Gives the step's number."""
    game, title = version.scenario.game, version.scenario.title or path.stem
    text = (
        text_of(str(path))
        if path.exists()
        else edited_text(f"game: {game}\n", [(("title",), title)], False)
    )
    data: Any = data_in(text, str(path))[0]
    with Source(str(path)).reporting():
        if path.exists() and not is_lesson(data):
            raise Mistake("this file is not a lesson", "Choose a lesson to add to, or a new name.")
        if words.fold(at(data, "game")) != words.fold(game):
            raise Mistake(f"this lesson is not for {game}", "Choose another, or a new name.")
    own = {
        key: with_numbers(value)
        for key, value in version.data.items()
        if words.fold(key) not in _NOT_A_STEPS
    }
    # What the lesson's steps share must not show through where this table has nothing.
    blanked = {
        key: type(value)()
        for key, value in data.items()
        if isinstance(value, list | dict) and words.fold(key) != "steps" and at(own, key) is None
    }
    step_path, _ = appended(data, ("steps",), None)
    edits: list[Edit] = [
        (
            step_path,
            Block({"say": say, **({"predict": predict} if predict else {}), **blanked, **own}),
        )
    ]
    text = edited_text(text, edits, path.suffix.lower() == ".json" and text.lstrip()[:1] == "{")
    faults_in(read_lesson(*data_in(text, str(path))))
    write_whole(path, text.encode())
    return int(step_path[-1]) + 1
