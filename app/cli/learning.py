"""The learn command, and the gallery."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from basecontact.cli.options import Force, ThemeName
from basecontact.cli.waiting import progress_bar
from basecontact.files.writing import PICTURE, check_overwrite, write_atomically
from basecontact.rules.problems import Mistake, Source

if TYPE_CHECKING:
    from basecontact.lessons.lesson import Lesson

_NO_DISPLAY = """There is no display, so the gallery cannot open. Try these:
  basecontact list                   the built-in rulings and lessons
  basecontact run push-chain         a ruling, in writing
  basecontact learn start-here       a first lesson, in the terminal"""


def learn(
    lesson: Annotated[
        str | None, typer.Argument(metavar="[LESSON]", help="A file, or a built-in lesson.")
    ] = None,
    practice: Annotated[
        str | None, typer.Option(metavar="GAME", help="Deal endless positions.")
    ] = None,
    rule: Annotated[str | None, typer.Option(metavar="ID", help="Practise only this rule.")] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Deal the same positions again.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write the lesson as one .html file.")
    ] = None,
    force: Force = False,
    terminal: Annotated[
        bool, typer.Option("--terminal", help="Ask here, and open no window.")
    ] = False,
    full_screen: Annotated[bool, typer.Option("--full-screen", help="For a room.")] = False,
    theme: ThemeName = "light",
) -> None:
    """Take a lesson, or practise. With neither, see what lessons there are."""
    # Here, so that other commands load none of this.
    from basecontact.lessons import terminal as in_terminal
    from basecontact.lessons.checking import LessonDraft
    from basecontact.lessons.course import Course, LessonCourse, PracticeCourse
    from basecontact.lessons.progress import Progress
    from basecontact.lessons.recent import remember

    with Source("learn").reporting():
        _check_options(lesson, practice, output, rule is not None or seed is not None)
    check_overwrite(output, PICTURE, force, [lesson])
    course: Course | None = None
    if practice:
        course = PracticeCourse(practice, rule, seed, Progress())
    elif lesson:
        draft = LessonDraft(lesson)
        if draft.error:
            if not (terminal or output):
                from basecontact.window import NoDisplay, disambiguate_and_teach

                with suppress(NoDisplay):
                    return disambiguate_and_teach(draft, theme, full_screen)
            raise draft.error
        if output:
            return _export(draft.lesson, output, theme)
        course = LessonCourse(draft.lesson, Progress())
        if draft.path:
            remember(draft.path)
    if not terminal:
        from basecontact.window import NoDisplay, browse, teach

        with suppress(NoDisplay):
            return teach(course, theme, full_screen) if course else browse(theme, full_screen)
    return in_terminal.teach(course) if course else _list_lessons()


def gallery(otherwise: str) -> None:
    from basecontact.window import NoDisplay, browse

    try:
        browse()
    except NoDisplay:
        print(otherwise, _NO_DISPLAY, sep="\n\n")


def _check_options(
    lesson: str | None, practice: str | None, output: Path | None, deals: bool
) -> None:
    if lesson and practice:
        raise Mistake("a lesson and practice are two things", "Ask for one.")
    if deals and not practice:
        raise Mistake("--rule and --seed are for practice", "Add --practice GAME.")
    if output and not (lesson and output.suffix.lower() == ".html"):
        raise Mistake(
            "-o writes a lesson as a web page", "Name a lesson, and end the file in .html."
        )


def _export(lesson: "Lesson", output: Path, theme: str) -> None:
    from basecontact.lessons.page.web import lesson_page
    from basecontact.render.scene.theme import load_theme

    with progress_bar(f"Making {output.name}") as bar:
        write_atomically(output, lesson_page(lesson, load_theme(theme), bar))
    print(f"Wrote {output}")


def _list_lessons() -> None:
    from basecontact.lessons import syllabus
    from basecontact.lessons.progress import Progress

    progress = Progress()
    for game, lessons in {"": [syllabus.start()], **syllabus.courses()}.items():
        print(f"{game}: {syllabus.standing(game, progress)}" if game else "Before any game")
        following = syllabus.next_in(game, progress)
        for item in lessons:
            status = progress.status_of(item.name, item.length)
            print(f"{'next' * (item is following):>6} {item.name:27} {item.title} ({status})")
    print(*progress.take_messages(), "Take one with: basecontact learn NAME", sep="\n")
