"""Which cards each page of the gallery holds."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, Protocol

from basecontact.editing.draft import Draft
from basecontact.files import library
from basecontact.files.reading import read_saved
from basecontact.lessons import practice, syllabus
from basecontact.lessons.catalogue import Item, items
from basecontact.lessons.lesson import load_lesson, read_lesson
from basecontact.lessons.preview import set_up_of, without_outcome
from basecontact.lessons.progress import Progress
from basecontact.lessons.recent import Recent, recent_files
from basecontact.render.scene.lettering import printable
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.scenario.game import load_game
from basecontact.window.gallery.cards import Card

HOME, RULINGS = "Home", "Every ruling"

_LEARN, _DISPUTE, _WHAT_IF = "blast-on-a-squad", "push-chain", "stone-on-a-friend"


class Shelf(NamedTuple):
    heading: str
    cards: Sequence[Card]


class Ways(Protocol):
    """Where a card can lead."""

    def turn_to(self, page: str) -> None: ...
    def take_lesson(self, name: str) -> None: ...
    def practise(self, game: str) -> None: ...
    def edit(self, name: str) -> None: ...
    def open_file(self, path: Path) -> None: ...
    def offer(self, games: Sequence[str], pick: Callable[[str], object]) -> None: ...
    def start_dispute(self) -> None: ...


class Pages:
    def __init__(self, ways: Ways, progress: Progress) -> None:
        self._ways, self._progress = ways, progress

    def shelves(self, page: str) -> list[Shelf]:
        """`page` is HOME, RULINGS or a game's id."""
        if page == HOME:
            every = list(self._home())
        elif page == RULINGS:
            every = self.found([item for item in items() if item.kind == "ruling"])
        else:
            every = list(self._game(page))
        return [shelf for shelf in every if shelf.cards]

    def found(self, wanted: Sequence[Item]) -> list[Shelf]:
        by_game = groupby(wanted, key=lambda item: item.game)
        return [Shelf(load_game(g).edition, [*map(self._card, found)]) for g, found in by_game]

    def _home(self) -> Iterator[Shelf]:
        files = recent_files()
        yield Shelf("Welcome. What have you come for?", list(self._welcome()))
        yield Shelf("Courses", [self._course(game) for game in syllabus.courses()])
        yield Shelf("Your lessons", [self._file(file) for file in files if file.is_lesson])
        yield Shelf("Recent files", [self._file(file) for file in files if not file.is_lesson])

    def _welcome(self) -> Iterator[Card]:
        ways, start, courses = self._ways, syllabus.start(), list(syllabus.courses())
        lesson = syllabus.resumed(self._progress)
        said, learn = (
            "Pick a game, and take its course.",
            partial(ways.offer, courses, ways.turn_to),
        )
        if lesson:
            said, learn = f"Next: {lesson.title}.", partial(ways.take_lesson, lesson.name)
        if lesson is start:
            said = "Five minutes on models, inches and dice. It assumes nothing."
        tag = "Start here" if lesson is start else "Carry on" * bool(lesson)
        rulings = {item.name: item for item in items()}
        yield Card(
            "learn",
            "Learn to play",
            said,
            lambda: rulings[_LEARN].rulings[0],
            learn,
            tag=tag,
            is_large=True,
        )
        yield Card(
            "dispute",
            "Settle a dispute",
            "Put down the models, or open a photograph. Give the dice, and get a ruling to share.",
            lambda: rulings[_DISPUTE].rulings[0],
            ways.start_dispute,
            is_large=True,
        )
        yield Card(
            "what-if",
            "Test a rule or a design",
            "Open a worked ruling, change a base or a weapon, and see the odds move.",
            lambda: rulings[_WHAT_IF].rulings[0],
            partial(ways.turn_to, RULINGS),
            is_large=True,
        )

    def _course(self, game: str) -> Card:
        first = syllabus.courses()[game][0]
        return Card(
            f"{game} course",
            syllabus.standing(game, self._progress),
            load_game(game).edition,
            partial(_cover_of, first),
            partial(self._ways.turn_to, game),
            teaches=True,
        )

    def _game(self, game: str) -> Iterator[Shelf]:
        progress, edition = self._progress, load_game(game).edition
        lessons, following = syllabus.courses().get(game, []), syllabus.next_in(game, progress)
        cards = [self._card(syllabus.start(), "Before any game")]
        cards += [
            self._card(item, f"Lesson {number}", "Next" * (item is following))
            for number, item in enumerate(lessons, 1)
        ]
        if game in library.drills():
            score = progress.score(game)
            kind, title = (
                f"Practice{f', {score}' * bool(score.asked)}",
                "Random positions, without end",
            )
            picture = partial(_first_drill, game)
            cards.append(Card(game, kind, title, picture, partial(self._ways.practise, game), True))
        yield Shelf(
            f"{edition}: {syllabus.standing(game, progress)}" if lessons else edition, cards
        )
        rulings = (item for item in items() if (item.game, item.kind) == (game, "ruling"))
        yield Shelf("Rulings", [*map(self._card, rulings)])

    def _card(self, item: Item, kind: str = "Lesson", tag: str = "") -> Card:
        if item.kind == "ruling":
            edit = partial(self._ways.edit, item.name)
            return Card(item.name, "Ruling", item.title, lambda: item.rulings[0], edit)
        kind = f"{kind}, {self._progress.status_of(item.name, item.length)}"
        take = partial(self._ways.take_lesson, item.name)
        return Card(item.name, kind, item.title, partial(_cover_of, item), take, True, tag)

    def _file(self, file: Recent) -> Card:
        name, (title, steps) = str(file.path), file.described()
        kind = f"Lesson, {self._progress.status_of(name, steps)}" if steps else "Table"
        said = title if title == file.path.name else f"{title} ({file.path.name})"
        edit = partial(self._ways.edit, name) if steps else None
        opener = partial(self._ways.open_file, file.path)
        picture = partial(_picture_of, file.path, bool(steps))
        return Card(name, kind, printable(said), picture, opener, bool(steps), edit=edit)


def _cover_of(lesson: Item) -> Ruling:
    """A picture that gives no answer away."""
    steps = read_lesson(lesson.data, lesson.source).steps
    if steps[-1].teaching.then:
        return set_up_of(steps[0].tables[0].ruling)
    return without_outcome(steps[-1].tables[-1].ruling)


def _first_drill(game: str) -> Ruling:
    return without_outcome(practice.drills(game)[0].tables[0].ruling)


def _picture_of(path: Path, is_lesson: bool) -> Ruling:
    if is_lesson:
        return without_outcome(load_lesson(str(path)).steps[0].tables[0].ruling)
    return read_saved(path) or Draft.open(str(path)).shown
