import json
import re
from itertools import islice

import pytest

from basecontact import sim
from basecontact.files import library
from basecontact.lessons import practice, terminal
from basecontact.lessons.course import LessonCourse
from basecontact.lessons.lesson import load_lesson
from basecontact.lessons.progress import Progress
from basecontact.lessons.questions import question_of
from basecontact.rules.log import events

from support.lessons import LESSON


def test_the_terminal_asks_marks_and_keeps_score(cli):
    typed = "\nscuot\nscout and guard\nshow\n4\n10\nbunch\n"
    said = cli("learn", "mine.yaml", "--terminal", typed=typed, mine=LESSON).out
    parts = [
        "Who is hit?",
        "Did you mean 'scout'?",
        'Not quite.\n  The answer is: guard.\n  scout is not hit. It is 0.91" clear',
        "One way is 20.4, 20.6.",
        "Where does brute end up?",
        "3 of 5 right.",
    ]
    assert sorted(parts, key=said.index) == parts
    assert Progress().status_of("mine.yaml", 5) == "2 to retry"


def test_a_lesson_with_drags_is_finished_in_the_terminal(cli):
    lesson = """
game: sandbox
models:
  - {id: a, name: Old Tom, at: [10, 10], base: '1"'}
  - {id: b, at: [20, 10], base: '1"'}
steps:
  - say: Go.
    play: {goal: [{near: b, of: a, within: 5}]}
    then: [{do: walk, model: a, to: [15, 10], within: 8}]
  - say: Meet.
    try: {drag: [a, b], goal: [{near: b, of: a}], solution: {a: [19, 10]}}
"""
    typed = "19, 30\n2 east\nhint\n6 east\n3, 3\nb 4 west\nruler a b\nhint\nb old tom\n"
    said = cli("learn", "mine.yaml", "--terminal", typed=typed, mine=lesson).out
    parts = [
        'Take your turn so that a is within 5" of b.',
        "That is not allowed",
        'That leaves a 7" from b',
        "One way is 15, 10.",
        "Move a or b so that a touches b.",
        "Say which thing to move.",
        "b (no side) is at (16, 10)",
        '  a is 5" from b.',
        "One way is a 19, 10.",
        "b (no side) is at (11, 10)",
        "2 of 2 right.",
    ]
    assert sorted(parts, key=said.index) == parts
    assert Progress().status_of("mine.yaml", 2) == "done"


@pytest.mark.parametrize("name", ["horus-heresy-first-turn", "warhammer-quest-first-turn"])
def test_each_move_and_attack_of_a_first_turn_can_be_typed(name, monkeypatch, capsys):
    def follow_the_hints(prompt):
        found = re.search(r"One way is (.*)\.\n", capsys.readouterr().out)
        return found[1] if found else "hint" if course.step.teaching.play else "show"

    course = LessonCourse(load_lesson(name), Progress())
    monkeypatch.setattr("builtins.input", follow_the_hints)
    terminal.teach(course)
    assert course.score.right == sum(bool(step.teaching.play) for step in course.lesson.steps) > 1


def test_the_terminal_shows_a_card(cli):
    said = cli("learn", "mine.yaml", "--terminal", typed="card bomber\n", mine=LESSON).out
    assert re.search(r"grenade: AS 6, PW 5, RN 8.*Blast \(2\)", said)


def test_the_terminal_tells_a_block_by_ranks_and_takes_members_by_number(cli):
    lesson = """
game: sandbox
units: [{id: pike, count: 4, files: 2, at: [10, 10], base: '1"', facing: north}]
actions: [{do: template, shape: circle, at: [10, 11.2], diameter: 1}]
steps: [{say: Look., predict: {who: hit}}, {say: Count., predict: {how-many: hit}}]
"""
    said = cli("learn", "mine.yaml", "--terminal", typed="1 2\n40\n", mine=lesson).out
    assert "pike-1 to pike-2 (no side) stand from (9.5, 10.5) to (10.5, 10.5)" in said
    assert "The answer is: 2." in said
    assert "1 of 2 right." in said


def test_with_no_display_learn_uses_the_terminal_and_the_gallery_says_what_to_try(cli, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    assert "Step 1 of" in cli("learn", "base-contact").out
    assert "base-contact" in cli("learn").out
    assert "basecontact learn start-here" in cli().out


def test_lessons_are_listed_and_rules_point_to_them(cli):
    kinds = {entry["name"]: entry["kind"] for entry in json.loads(cli("list", "--json").out)}
    assert (kinds["base-contact"], kinds["push-chain"]) == ("lesson", "ruling")
    assert "base-contact" in cli("rules", "dark-age", "close-assault").out
    assert "push-chain" in cli("rules", "dark-age", "knock-back").out
    assert "push-chain" not in cli("rules", "dark-age", "blast").out


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        (("learn", "push-chain"), "steps"),
        (("learn", "--practice", "dark-age", "--rule", "blsat"), "blast"),
        (("learn", "base-contact", "-o", "lesson.png"), ".html"),
    ],
)
def test_asking_for_the_wrong_thing_gets_the_fix(cli, arguments, fix):
    refused = cli(*arguments)
    assert refused.code == 2
    assert fix in refused.err


@pytest.mark.parametrize("game", library.drills())
def test_practice_is_seeded_varied_and_never_too_close_to_judge(game):
    drills = practice.drills(game)
    dealt = list(islice(practice.deals(drills, 1), 3 * len(drills)))
    again = next(practice.deals(drills, 1))
    assert again.tables[0].data == dealt[0].tables[0].data
    assert len({str(question_of(step).answer) for step in dealt}) > len(drills)
    calls = [call for step in dealt for call in step.tables[0].ruling.every(events.Called)]
    assert not [call for call in calls if sim.TOLERANCE < call.margin < 0.2]


def test_practice_keeps_score_from_one_day_to_the_next(cli):
    for _ in range(2):
        cli(
            "learn",
            "--practice",
            "dark-age",
            "--rule",
            "blast",
            "--terminal",
            typed="nobody\nnobody\n",
        )
    assert Progress().score("dark-age").asked == 4


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "lessons"', b"\xff\xfe", b'{"format": 1}'])
def test_a_damaged_progress_file_is_set_aside_and_never_overwritten(data_folder, damage):
    data_folder.mkdir()
    for number in (1, 2):
        (data_folder / "progress.json").write_bytes(damage)
        progress = Progress()
        progress.did_step("base-contact", 1, True)
        aside = data_folder / f"progress-damaged-{number}.json"
        assert aside.read_bytes() == damage
        assert str(aside) in progress.take_messages()[0]
    assert Progress().status_of("base-contact", 1) == "done"


def test_a_newer_progress_file_is_left_alone(data_folder):
    data_folder.mkdir()
    (data_folder / "progress.json").write_text('{"format": 2}')
    progress = Progress()
    progress.practised("dark-age", True)
    assert (data_folder / "progress.json").read_text() == '{"format": 2}'
    assert "newer" in progress.take_messages()[0]


def test_two_windows_do_not_undo_each_others_progress():
    one, other = Progress(), Progress()
    one.did_step("first", 1, True)
    other.did_step("second", 1, False)
    assert [Progress().status_of(name, 1) for name in ("first", "second")] == ["done", "1 to retry"]
