"""A newcomer's journeys, with mouse and keys alone."""

import pygame
import pytest

from basecontact import sim
from basecontact.lessons import syllabus
from basecontact.lessons.course import LessonCourse, PracticeCourse
from basecontact.lessons.hints import hints_for
from basecontact.lessons.lesson import load_lesson
from basecontact.lessons.progress import Progress
from basecontact.lessons.questions import PickModels, PickOption
from basecontact.window.editor import Editor
from basecontact.window.gallery import Gallery
from basecontact.window.lesson.ending import Ending
from basecontact.window.lesson.screen import LessonScreen
from basecontact.window.table import overlays
from basecontact.window.table.meanings import meaning

from support.lessons import LESSON
from support.window import User

SIZE = 1024, 768
pytestmark = pytest.mark.usefixtures("display")


def taking(name, step=1):
    course = LessonCourse(load_lesson(name), Progress())
    course.place = step - 1
    return User(LessonScreen(course, SIZE, "light", lambda: Gallery(None, "light")))


def said(user):
    return " ".join(line.text for line in user.window.panel.lines)


def click_card(user, name):
    slot = next(slot for slot in user.window.slots if slot.card.name == name)
    user.drag_pixels(slot.rect.move(0, 42).center)


def answer(user):
    """Give the right answer to the step on screen."""
    exercise = user.window.exercise
    question, start = exercise.question, exercise.active.table.ruling.start
    if exercise.task:
        for name, end in exercise.task.solution.items():
            held = {entity.id: entity.centre for entity in user.workspace.entities}
            user.drag(held.get(name) or user.workspace.handles[0].at, end)
    elif exercise.turn:
        (end,) = hints_for(exercise.step, None)[-1].spots
        bases = [sim.vector(start.models[model].at) for model in exercise.turn.actors]
        middle = sum(bases, sim.ORIGIN) / len(bases)
        user.drag(bases[0], end + (bases[0] - middle) * exercise.turn.is_move)
    else:
        if isinstance(question, PickOption):
            user.press(question.answer)
        elif isinstance(question, PickModels):
            for model in question.answer:
                user.drag(start.models[model].at)
        elif question:
            user.drag(question.answer)
        user.key("return")
    assert not exercise.is_open, (exercise.step.teaching.say, exercise.faults)


def finish_lesson(user):
    while isinstance(user.window, LessonScreen):
        answer(user)
        user.key("return")
    assert "This lesson is done." in said(user)


def test_a_course_is_taken_from_the_first_launch_to_its_end():
    lessons = syllabus.courses()["ninth-age"]
    left, progress = (lessons[0], lessons[2]), Progress()
    user = User(Gallery(SIZE, "light"))
    assert len(user.window.slots) == 3 + 4
    click_card(user, "learn")
    finish_lesson(user)
    user.press("Your first turn of The Ninth Age")
    for done in (lesson for lesson in lessons if lesson not in left):
        for step in range(done.length):
            progress.did_step(done.name, step + 1, True)
    for lesson in left:
        assert user.window.course.title == lesson.title
        finish_lesson(user)
        ending = said(user)
        user.key("return")
    assert f"You have finished the course: {len(lessons)} of {len(lessons)} lessons" in ending
    assert isinstance(user.window.course, PracticeCourse)
    assert syllabus.next_in("ninth-age", Progress()) is None


@pytest.mark.parametrize("game", ["dark-age", "horus-heresy", "warhammer-quest"])
def test_each_course_opens_with_a_turn_played_by_hand_and_then_marks_the_next_lesson(game):
    user = User(Gallery(SIZE, "light"))
    click_card(user, f"{game} course")
    user.key("return")
    assert user.window.course.lesson.name == f"{game}-first-turn"
    finish_lesson(user)
    user.press("Back to the gallery")
    assert [slot.card.tag for slot in user.window.slots][:4] == ["", "", "Next", ""]


def test_an_illegal_move_is_explained_and_tried_again_and_the_learners_own_move_stands():
    user = taking("warhammer-quest-first-turn")
    user.drag((1, 1), (6, 0))
    assert "not allowed: Barbarian needs 5 steps" in said(user)
    user.drag((1, 1), (3, 2))
    assert "2 squares from Goblin" in said(user)
    user.drag((1, 1), (4, 0))
    assert str(user.window.course.score) == "1 of 1 right"
    user.key("return")
    assert user.models["barbarian"].at == (4, 0)


def test_a_legal_move_that_leaves_no_shot_is_not_accepted():
    user = taking("dark-age-first-turn")
    user.drag((13, 23), (14.5, 23))
    assert user.window.exercise.is_open
    assert "spoils what must come next" in said(user)


def test_an_answer_changes_until_checked_and_stays_beside_the_right_one():
    user = taking("base-contact", 3)  # AS 6, DF 4 and 1 for the rear
    user.press("11 or less", "10 or less")
    assert not user.window.course.score.asked
    user.press("Check", "Next step", "Previous")
    for part in (
        "Your answer: 10 or less",
        "Right answer: 11 or less",
        "leaves out the +1 for rear",
    ):
        assert part in said(user)


def test_the_ending_scores_what_was_passed_over_and_retries_only_what_was_missed():
    user = taking("base-contact")
    assert "That is not allowed" not in said(user)
    answer(user)
    user.press("Next step")
    assert "not allowed" not in said(user)
    user.press("Show me", "Next step", "Next step", "Alone", "Check", "Finish")
    assert isinstance(user.window, Ending)
    assert "1 of 4 right. 3 steps to retry." in said(user)
    assert not Progress().is_done("base-contact", 4)
    user.press("Retry what I missed")
    assert user.window.course.heading == "Retry 1 of 3: step 2"
    finish_lesson(user)
    assert Progress().status_of("base-contact", 4) == "done"


def test_the_ruler_measures_once_and_gives_no_answer():
    user = taking("start-here", 2)
    user.key("r")
    user.drag((17, 20), (23, 21))
    texts = (getattr(s, "text", "") for s in user.window.ruler.shapes(user._table.view.camera))
    assert any('Scout to Guard: 4.82"' in text for text in texts)  # the root of 37, less 32 mm
    assert user.window.exercise.is_open
    user.press("Hint", "Hint")
    assert "ringed" in said(user)
    answer(user)


def test_a_stat_is_spelt_out_at_first_use_and_under_the_pointer():
    user = taking("base-contact", 3)
    assert "AS: Assault." in said(user)
    assert "AR: Armor." not in said(user)
    pane = user.window.exercise.active
    card = overlays.card(pane.with_cards, user.models["guard"], sim.ORIGIN, pane.view.camera.view)
    assert any("DF 4" in getattr(shape, "text", "") for shape in card)
    line = next(line for line in user.window.panel.lines if line.text.startswith("DF"))
    user.point_at((line.box.left + 4, line.box.centre.y))
    note = meaning(user.window, "dark-age", user.window.theme, user.window.panel.lines)
    assert note[2].text.startswith("Defense.")


def test_the_gallery_opens_files_and_lists_them_afterwards(tmp_path):
    (tmp_path / "club.yaml").write_text(LESSON, "utf-8")
    (tmp_path / "table.yaml").write_text("game: dark-age\n")
    (tmp_path / "bad.yaml").write_text("game: drak-age\n")
    user = User(gallery := Gallery((1280, 1400), "light"))
    for name, screen in (("bad", Gallery), ("club", LessonScreen), ("table", Editor)):
        user.key("o", pygame.KMOD_CTRL)
        user.type(str(tmp_path / f"{name}.yaml"))
        assert isinstance(user.window, screen)
        if screen is not Gallery:
            user.press("Gallery")
    assert [slot.card.kind for slot in gallery.slots[7:]] == ["Lesson, 5 steps", "Table"]
    (tmp_path / "table.yaml").write_text("game: [")
    user = User(Gallery((1280, 1400), "light"))
    for _ in range(4):
        user.wait()
    click_card(user, str(tmp_path / "club.yaml"))
    assert user.window.course.heading == "Step 1 of 5"
