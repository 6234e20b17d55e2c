"""Turns that carry on, hints, the glossary, reasons, and where a learner goes next."""

import re
from itertools import islice

import pytest

from basecontact import ScenarioError
from basecontact.files import library
from basecontact.lessons import practice, syllabus
from basecontact.lessons.checking import lesson_failures
from basecontact.lessons.course import LessonCourse, PracticeCourse
from basecontact.lessons.glossary import glossary
from basecontact.lessons.hints import hints_for
from basecontact.lessons.lesson import load_lesson
from basecontact.lessons.preview import in_view, preview_of
from basecontact.lessons.progress import Progress
from basecontact.lessons.questions import PickModels, PickOption, question_of

from support.lessons import LESSON, lesson
from support.packages import installed, python_in

TURN = """\
game: sandbox
models: [{id: a, at: [10, 10], base: '1"'}, {id: b, at: [20, 10], base: '1"'}]
steps:
  - say: Go.
    ask: Close in.
    play: {goal: [{near: b, of: a, within: 5}]}
    then: [{do: walk, model: a, to: [15, 10], within: 8}]
  - say: It answers.
    predict: {where: b}
    then: [{do: walk, model: b, to: a, within: 5}]
"""


def test_a_step_that_carries_on_starts_where_the_last_one_ended():
    ruling = lesson(TURN).steps[1].tables[0].ruling
    assert ruling.start.models["a"].at == (15, 10)
    assert len(ruling.verdicts) == 1


@pytest.mark.parametrize(("to", "stands", "ends"), [(17, True, 18), (13, False, 16)])
def test_the_learners_move_stands_unless_it_would_make_a_later_step_untrue(to, stands, ends):
    course = LessonCourse(lesson(TURN), Progress())
    assert course.played({"do": "walk", "model": "a", "to": [to, 10]}) == stands
    course.forward()
    assert question_of(course.step).answer == pytest.approx((ends, 10))


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("to: a,", "too: a,", 10, "'to'"),
        ("near: b", "near: bb", 6, "'b'"),
        ("    predict: {where: b}", "    models: []", 9, "sets the table"),
        ("    predict: {where: b}", "    hint: Look.", 8, "Give predict"),
        ("walk, model: a, to: [15, 10], within: 8", "turn, model: a, angle: 9", 6, "aim, path"),
    ],
)
def test_a_mistake_in_a_turn_is_reported_at_its_line(old, new, line, said):
    with pytest.raises(ScenarioError) as raised:
        lesson_failures(lesson(TURN.replace(old, new)))
    assert (raised.value.problems[0].line, said in raised.value.problems[0].fix) == (line, True)


def test_a_model_answer_that_misses_its_goal_fails_the_lesson():
    (fault,) = lesson_failures(lesson(TURN.replace("within: 5}]}", "within: 3}]}")))
    assert 'leaves a 4" from b, and the goal is 3" or less' in fault


def test_wrong_options_are_the_slips_that_people_make():
    question = question_of(load_lesson("range-and-cover").steps[3])  # 8 + 4, and -4 for cover
    assert question.mistakes["12 or less"] == "That leaves out the -4 for cover."
    assert "wrong way round" in question.mistakes["16 or less"]
    assert {"8 or less", *question.mistakes} <= set(question.options)


def test_an_authors_mistake_is_offered_and_may_not_be_the_answer():
    def with_mistake(number):
        return lesson(
            LESSON.replace("{needs: to-hit}", f"{{needs: to-hit}}\n    mistakes: {{{number}: No.}}")
        )

    assert (
        question_of(with_mistake(2).steps[3]).mark("2 or less").reasons[0]
        == "You said 2 or less. No."
    )
    assert "it is the answer" in lesson_failures(with_mistake(10))[0]


def test_a_target_is_hit_for_being_the_target_and_a_throwers_miss_spares_nobody():
    for step in islice(practice.deals(practice.drills("dark-age"), 5815), 12):
        about = getattr(question_of(step), "about", {})
        if step.teaching.rule in ("full-auto", "pierce"):
            assert about["guard"].startswith("guard is hit. It is the target.")
        assert not [why for why in about.values() if "corridor" in why or "misses" in why]


def test_a_legal_shot_is_explained_by_its_range_and_not_by_its_dice():
    why = question_of(load_lesson("range-and-cover").steps[0]).why
    assert why[0] == "No rule forbids it."
    assert 'within the range of 8"' in why[1]


@pytest.mark.parametrize("name", library.lessons())
def test_every_built_in_lesson_works_with_scripted_dice_and_has_hints_and_reasons(name):
    assert name not in library.rulings()
    built_in = load_lesson(name)
    assert lesson_failures(built_in, strict=True) == []
    for step in built_in.steps:
        question = question_of(step)
        assert preview_of(step, step.tables[0]).events
        assert in_view(step).width
        assert bool(hints := hints_for(step, question)) == step.teaching.has_task
        if isinstance(question, PickOption):
            assert question.answer in question.options
            assert not any(hint.text == f"Rule out: {question.answer}." for hint in hints)
        if isinstance(question, PickModels):
            assert all(why.partition(". ")[2] for why in question.about.values())


@pytest.mark.parametrize("game", syllabus.courses())
def test_the_glossary_has_every_stat_that_a_games_lessons_use(game):
    steps = (step for item in syllabus.courses()[game] for step in item.data["steps"])
    text = " ".join(f"{step['say']} {step.get('ask', '')}" for step in steps)
    known = {text[start:end] for start, end, _ in glossary(game).mentions(text)}
    assert set(re.findall(r"\b[A-Z]{2,}(?![a-z])", text)) <= known


def test_a_stat_is_found_beside_its_number_and_an_article_is_no_stat():
    def names(text):
        return [term.name for term in glossary("horus-heresy").terms_in(text)]

    assert names("A 6 is enough at S8 and AP3, on 2D6. Templates spare no Units.") == [
        "S", "AP", "2d6", "template", "unit",
    ]  # fmt: skip
    assert names("stats: W 1, A 2") == ["W", "A"]


def test_a_word_is_spelt_out_once_and_a_stat_in_every_lesson():
    def new_terms():
        course = LessonCourse(load_lesson("base-contact"), Progress())
        course.place = 2
        names = [term.name for term in course.new_terms]
        course.answered(True)
        return names

    assert new_terms() == ["d20", "AS", "DF"]
    assert new_terms() == ["AS", "DF"]


def test_practice_returns_to_a_missed_rule_until_it_is_got_right():
    course, rules = PracticeCourse("dark-age", None, 0, Progress()), []
    for is_right in (False, True, True, False, True, True, True, True):
        rules.append(course.step.teaching.rule)
        assert ("missed" in course.heading) == (course.place in (3, 6))
        course.answered(is_right)
        course.forward()
    assert [place for place, rule in enumerate(rules) if rule == "blast"] == [0, 3, 6]
    assert Progress().missed_rules("dark-age") == []


def test_practice_opens_with_a_rule_that_was_missed_in_a_lesson():
    LessonCourse(load_lesson("knocked-back"), Progress()).answered(False)
    assert PracticeCourse("dark-age", None, None, Progress()).step.teaching.rule == "knock-back"


def test_a_course_goes_by_number_from_its_first_turn():
    for game, lessons in syllabus.courses().items():
        assert lessons[0].name == f"{game}-first-turn"
    names = [item.name for item in syllabus.courses()["horus-heresy"]]
    assert names.index("charging") == names.index("moving") + 1


def test_the_terminal_has_hints_a_ruler_a_retry_and_the_next_lesson(cli):
    typed = "hint\nruler raider guard\nyes\nguard\n11\ngang\ny\nno\n"
    said = cli("learn", "base-contact", "--terminal", typed=typed).out
    parts = [
        "Is there any gap",
        '  raider is 0.4" from guard.',
        "AS: Assault.",
        "3 of 4 right.",
        "Retry 1 of 1: step 1",
        "basecontact learn charges-and-arcs",
    ]
    assert sorted(parts, key=said.index) == parts


def test_another_package_brings_a_glossary_of_its_own(tmp_path):
    (tmp_path / "club").mkdir()
    (tmp_path / "club" / "__init__.py").touch()
    (tmp_path / "club" / "glossary.yaml").write_text("base: A coaster.\nZQ: Zeal.\n")
    installed(tmp_path, 'project = {name = "c", entry-points."basecontact.data".sandbox = "club"}')
    code = (
        "from basecontact.lessons.glossary import glossary;"
        "print(*glossary('sandbox').terms_in('Bases have ZQ 3.'))"
    )
    assert python_in(tmp_path, "-c", code).strip() == "base: A coaster. ZQ: Zeal."
