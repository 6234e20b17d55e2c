"""A teacher writes and looks after a lesson in the window, with mouse and keys alone.

Bases are 30 mm, so Blast (2) catches a centre within 2.59" of the aim.
"""

import pygame
import pytest
from pygame_gui.elements import UIButton, UILabel, UITextEntryBox

from basecontact.editing.draft import Draft
from basecontact.lessons.checking import lesson_failures
from basecontact.lessons.lesson import load_lesson
from basecontact.lessons.progress import Progress
from basecontact.lessons.questions import question_of
from basecontact.lessons.writing.authoring import open_draft
from basecontact.window.editor import Editor
from basecontact.window.lesson.screen import preview_screen

from support.lessons import LESSON
from support.window import User

CTRL = pygame.KMOD_CTRL
pytestmark = pytest.mark.usefixtures("display")


class Teacher(User):
    def say(self, text, box=0):
        self.drag_pixels(self._showing(UITextEntryBox)[box].rect.center)
        self.key("a", CTRL)
        self.post(pygame.TEXTINPUT, text=text)

    def choose(self, label, option):
        self.drag_pixels(self._beside(label))
        if "Search" in self.reads:
            self.type(option)
        else:
            self.press(option)

    def _beside(self, text):
        label = next(each for each in self._showing(UILabel) if each.text == text)
        return label.rect.right + 20, label.rect.centery

    def add_step(self, say, learner=None):
        self.press("Add step", "With a copy of this table")
        self.post(pygame.TEXTINPUT, text=say)
        if learner:
            self.choose("Learner", learner)


@pytest.fixture
def club(tmp_path):
    (path := tmp_path / "club.yaml").write_bytes(f"# Ours\n{LESSON}".replace("\n", "\r\n").encode())
    return path


@pytest.fixture
def teacher(club):
    return Teacher(open_draft(str(club)))


def says(path):
    return [step.teaching.say for step in load_lesson(str(path)).steps]


@pytest.mark.usefixtures("few_spots")
def test_a_five_step_lesson_is_written_closed_reopened_changed_and_exported(tmp_path):
    user = Teacher(Draft.empty("dark-age"))
    user.press("New", "A lesson for dark-age")
    user.fill(Title="Blasts: <b>& kicks")
    user.say("A blast hits what it touches.")
    x, y = user.window.view.camera.middle
    user.press("Base", "red")
    user.drag((x - 6, y))
    user.press("Base", "blue")
    user.drag((x, y + 2))
    user.drag((x + 3.5, y))
    user.press("Action", "attack")
    user.drag((x - 6, y), (x, y))
    user.type("grenade")
    user.set_die("to-hit", 1)
    user.press("Lesson")
    near, far = [model.id for model in user.models.values() if model.side == "blue"]

    user.add_step("Who is under it?", "Answers a question")
    user.fill(**{"Hint 1": "Measure from the aim."})
    user.add_step("The thrower picks the spot.", "Drags to a goal")
    user.say("Hit both.", box=1)
    user.press("Solution")
    user.drag((x, y), (x + 1.6, y + 0.8))
    user.press("Start")
    user.add_step("Spread out.", "Compares two tables")
    user.fill(Called="Spread")
    user.press("Second")
    user.fill(Called="Bunched")
    user.drag((x + 3.5, y), (x + 2, y - 1))
    user.press("Lesson")
    user.add_step("Count them.", "Answers a question")
    user.choose("Question", "How many hits?")
    user.post(pygame.QUIT)
    user.press("Save")
    user.type("friday")
    assert not user.window.is_open

    user = Teacher(editor := Editor(Draft.empty("sandbox"), (1024, 708), preview=preview_screen))
    user.key("o", CTRL)
    user.type("friday")
    user.press("5", "Earlier")
    user.say("Count them: 1, 2.")
    user.press("Preview")
    assert user.window.course.step.teaching.say == "Count them: 1, 2."
    user.press("Show me", "Back to editing")
    assert user.window is editor
    assert not Progress().path.exists()
    user.press("1", "Delete step", "Undo")
    user.key("s", CTRL)
    lesson = load_lesson("friday.yaml")
    assert lesson.title == "Blasts: <b>& kicks"
    assert says("friday.yaml") == [
        "A blast hits what it touches.",
        "Who is under it?",
        "The thrower picks the spot.",
        "Count them: 1, 2.",
        "Spread out.",
    ]
    answers = [question and question.answer for question in map(question_of, lesson.steps)]
    assert answers == [None, {near}, None, "2", "Bunched"]
    assert lesson.steps[1].teaching.hint == ("Measure from the aim.",)
    assert lesson.steps[2].teaching.attempt.goal[0].at_least == 2
    assert lesson_failures(lesson) == []

    user.press("Export as a web page")
    user.key("return")
    page = (tmp_path / "friday.html").read_text("utf-8")
    assert "Count them: 1, 2." in page
    assert "<b>& kicks" not in page
    assert far in page


def test_a_dragged_model_changes_only_its_own_step(teacher, club):
    before = load_lesson(str(club))
    teacher.drag((22.5, 20), (21, 19))
    teacher.key("s", CTRL)
    after = load_lesson(str(club))
    assert [step.teaching for step in after.steps] == [step.teaching for step in before.steps]
    assert question_of(after.steps[0]).answer == {"guard", "scout"}
    assert after.steps[1].tables[0].data == before.steps[1].tables[0].data
    assert club.read_bytes().startswith(b"# Ours\r\n")
    assert club.read_bytes().count(b"\n") == club.read_bytes().count(b"\r\n")


def test_a_solution_dragged_into_contact_stays_in_contact():
    teacher = Teacher(open_draft("base-contact"))
    draft = teacher.workspace.draft
    place = next(n for n, step in enumerate(draft.lesson.steps) if step.teaching.attempt)
    teacher.press(str(place + 1), "Solution")
    start, guard = teacher.models["raider"].at, teacher.models["guard"].at
    teacher.drag(start, (guard[0] - 0.86, guard[1] + 0.86))
    assert draft.step.teaching.attempt.solution["raider"][1] > guard[1] + 0.5
    assert lesson_failures(draft.lesson) == []


@pytest.mark.parametrize(
    "mishap",
    [
        lambda user: user.press("2"),
        lambda user: user.press("Edit"),
        lambda user: user.key("escape"),
        lambda user: user.post(pygame.VIDEORESIZE, size=(1100, 700)),
        lambda user: (user.post(pygame.QUIT), user.press("Cancel")),
    ],
)
def test_words_that_are_half_typed_are_kept(teacher, club, mishap):
    teacher.say("A long &amp; <i>thought")
    mishap(teacher)
    teacher.key("s", CTRL)
    assert says(club)[:2] == ["A long &amp; <i>thought", "The thrower picks the spot."]


def test_a_step_that_does_not_work_is_saved_and_reopened_but_not_exported(teacher, club):
    teacher.press("3")
    teacher.drag(teacher.workspace.ruling.start.models["brute"].at)
    teacher.key("delete")
    teacher.key("s", CTRL)
    teacher = Teacher(open_draft(str(club)))
    teacher.press("Export as a web page")
    assert "brute" in teacher.reads
    with pytest.raises(ValueError, match="empty"):
        teacher.press("Export anyway")
    teacher.press("Go to it")
    assert "Step 3 of 5" in teacher.reads


def test_the_second_table_goes_to_the_same_lesson_as_the_first(tmp_path):
    user = Teacher(Draft.open("push-chain"))
    user.press("Save", "As a lesson step")
    user.type("friday")
    user.press("New", "dark-age", "Save", "As a lesson step")
    user.key("return")
    assert len(says("friday.yaml")) == 2
    assert [path.name for path in tmp_path.glob("*.yaml")] == ["friday.yaml"]


def test_a_table_saved_over_a_lesson_joins_it_and_takes_no_seed_from_it(club):
    club.write_text(f"seed: 77\n{LESSON}", "utf-8")
    user = Teacher(draft := Draft.open("push-chain"))
    user.key("s", CTRL)
    user.type("club.yaml")
    with pytest.raises(ValueError, match="empty"):
        user.press("Replace it")
    user.press("Add a step")
    *_, compared, added = load_lesson(str(club)).steps
    assert compared.teaching.say == "Spread out."
    assert added.tables[0].scenario.seed == draft.version.scenario.seed


def test_a_step_is_never_saved_over_a_file_that_is_no_lesson(tmp_path):
    (path := tmp_path / "table.yaml").write_text("game: dark-age\n")
    user = Teacher(Draft.open("push-chain"))
    user.press("Save", "As a lesson step")
    user.type("table")
    assert user.workspace.notice.is_error
    assert path.read_text() == "game: dark-age\n"


def test_a_turn_is_written_for_the_learner_to_play_by_hand():
    user = Teacher(Draft.empty("sandbox"))
    user.press("New", "A lesson for sandbox", "Base", "red")
    x, y = user.window.view.camera.middle
    user.drag((x, y))
    user.press("Action", "slide")
    user.drag((x, y), (x + 2, y))
    user.press("Lesson")
    user.add_step("Now you.")
    user.press("Action", "slide")
    user.drag((x + 2, y), (x + 2, y + 1))
    user.choose("Learner", "Makes the move by hand")
    table = user.workspace.draft.step.tables[0]
    assert (table.played, len(table.ruling.verdicts)) == (1, 1)
    assert user.workspace.draft.step.teaching.play


def test_a_lesson_that_could_mean_two_things_asks_and_is_then_edited(club):
    dice = "dice: {to-hit: 20, scatter: 9}}\nsteps"
    club.write_text(LESSON.replace("dice: {to-hit: 1}}\nsteps", dice), "utf-8")
    teacher = Teacher(draft := open_draft(str(club)))
    teacher.press(next(b.text for b in teacher._showing(UIButton) if "clock" in b.text))
    assert not draft.error
    assert "Step 1 of 5" in teacher.reads


def test_a_lesson_that_changes_on_disk_is_read_again(teacher, club):
    teacher.press("5")
    club.write_text("game: dark-age\nsteps: 7\n")
    teacher.wait(2)
    assert teacher.workspace.notice.is_error
    club.write_text(LESSON[: LESSON.index("  - say: The thrower")], "utf-8")
    teacher.wait(2)
    assert "Step 1 of 1" in teacher.reads
