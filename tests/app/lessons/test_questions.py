import pytest

from basecontact import ScenarioError
from basecontact.lessons import goals, preview
from basecontact.lessons.checking import lesson_failures
from basecontact.lessons.questions import question_of
from basecontact.lessons.telling import told_ask
from basecontact.rules.log import events

from support.lessons import KNOCKED_TO, LESSON, lesson

WHO, TRY, WHERE, NEEDS, COMPARE = lesson().steps


def test_a_wrong_pick_gets_the_reason_and_the_measurement():
    question = question_of(WHO)
    assert question.mark(frozenset({"guard"})) == (True, [])
    assert question.mark(frozenset({"scout"})) == (
        False,
        [
            'guard is hit. It is 0.59" under the template.',
            'scout is not hit. It is 0.91" clear of the template.',
        ],
    )


def test_the_answer_follows_the_table_and_not_the_author():
    moved = lesson(LESSON.replace("[22.5, 20]", "[21.2, 20]"))
    assert question_of(moved.steps[0]).answer == {"guard", "scout"}


@pytest.mark.parametrize(("out", "is_right"), [(0, True), (0.45, True), (0.55, False)])
def test_a_place_is_right_within_half_an_inch(out, is_right):
    marked = question_of(WHERE).mark((KNOCKED_TO[0], KNOCKED_TO[1] + out))
    assert marked.is_right == is_right
    assert marked.reasons[0] == f'brute ends {out}" from your mark.'


def test_what_a_roll_needs_and_which_table_has_more():
    needs, compared = question_of(NEEDS), question_of(COMPARE)
    assert (needs.answer, compared.answer) == ("10 or less", "Bunched")
    assert needs.answer in needs.options
    assert [why.split(".")[0] for why in compared.why] == ["Spread has 1", "Bunched has 2"]


@pytest.mark.parametrize(
    ("predict", "answer"),
    [
        ("{how-many: hit}", "1"),
        ("{how-many: hit, side: red}", "0"),
        ("{whether: hit, of: scout}", "No"),
        ("{whether: allowed}", "Yes"),
    ],
)
def test_counts_and_yes_or_no(predict, answer):
    assert question_of(lesson(LESSON.replace("{who: hit}", predict)).steps[0]).answer == answer


def test_a_posed_table_gives_nothing_away():
    ruling = WHERE.tables[0].ruling
    without_outcome = preview.without_outcome(ruling, show_template=True)
    assert without_outcome.state.models == ruling.start.models
    assert not [
        e
        for kind in (events.Hit, events.Called, events.Rolled)
        for e in without_outcome.every(kind)
    ]
    assert preview.dice_given(WHO.tables[0].ruling, "hit") == "Dice: to-hit 1."


def test_a_goal_says_what_it_lacks_and_its_solution_meets_it():
    task, table = TRY.teaching.attempt, TRY.tables[0]
    assert goals.shortfalls(task, table.ruling) == [
        "Blue models hit: 1, and the goal is at least 2."
    ]
    assert goals.shortfalls(task, goals.solved(task, table)) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("{aim: [20.4, 20.6]}", "{aim: [18, 20]}", "Step 2: the solution does not meet the goal"),
        ("at-least: 2", "at-least: 1", "Step 2: the goal holds before anything is moved"),
    ],
)
def test_a_goal_that_does_not_work_fails_the_test_command(cli, old, new, fault):
    assert cli("test", "mine.yaml", mine=LESSON).code == 0
    failed = cli("test", "mine.yaml", mine=LESSON.replace(old, new))
    assert failed.code == 1
    assert fault in failed.out


@pytest.mark.parametrize(
    ("old", "new", "line", "fix"),
    [
        ("{who: hit}", "{who: hti}", 11, "hit"),
        ("{who: hit}", "{who: hit, side: bleu}", 11, "blue"),
        ("{where: brute}", "{where: brut}", 19, "brute"),
        ("drag: aim", "drag: [aim, gaurd]", 15, "guard"),
        ("weapons: [ram]", "weapons: [rma]", 21, "ram"),
        ("[19, 22]", "[12, 20.5]", 5, ""),
        ("    predict: {who", "    perdict: {who", 11, "predict"),
    ],
)
def test_a_mistake_is_reported_at_its_line_in_the_lesson(old, new, line, fix):
    with pytest.raises(ScenarioError) as raised:
        lesson_failures(lesson(LESSON.replace(old, new)))
    problem = raised.value.problems[0]
    assert (problem.file, problem.line) == ("mine.yaml", line)
    assert fix in problem.fix


def rifle_shot(task, dice="{to-hit: [1, 2]}", at="[20, 20]"):
    return lesson(f"""
game: horus-heresy
models:
  - {{id: gunner, name: Kell, side: red, at: [10, 20], weapons: [sample-rifle]}}
  - {{id: vox, side: blue, at: {at}}}
  - {{id: medic, side: blue, at: [20, 30]}}
actions: [{{do: shoot, by: gunner, target: vox, dice: {dice}}}]
steps: [{{say: Look., {task}}}]
""").steps[0]


def test_every_model_that_is_not_hit_has_a_reason():
    about = question_of(rifle_shot("predict: {who: hit}")).about
    assert about["gunner"] == "gunner is not hit. It is the one that acts."
    assert "3+" in about["vox"]  # BS 4
    assert "Nothing is done to it. gunner fires" in about["medic"]
    out_of_range = question_of(rifle_shot("predict: {who: hit}", "{}", "[40, 20]")).about
    assert "That is not allowed" in out_of_range["medic"]


def test_a_model_far_from_a_template_that_nobody_laid_is_said_to_be_clear():
    (step,) = lesson("""
game: sandbox
models: [{id: far, at: [20, 10], base: '1"'}]
actions: [{do: template, shape: circle, at: [10, 10], diameter: 3}]
steps: [{say: Look., predict: {who: hit}}]
""").steps
    assert question_of(step).about["far"] == 'far is not hit. It is 8" clear of the template.'


def test_what_a_roll_needs_is_explained_by_the_stat():
    question = question_of(rifle_shot("predict: {needs: to-hit}"))
    assert (question.ask, question.answer) == ("What does the roll to hit need?", "3+")
    assert "BS 4" in " ".join(question.why)


@pytest.mark.parametrize(
    ("task", "ask"),
    [
        ("predict: {where: gunner}", "Where does Kell end up?"),
        (
            "try: {drag: gunner, goal: [{how-many: hit, side: blue, at-most: 0}], solution: {}}",
            "Move Kell so that the number of blue models hit is 0.",
        ),
    ],
)
def test_a_question_that_the_author_leaves_out_uses_names(task, ask):
    assert told_ask(rifle_shot(task)) == ask


def test_a_drag_is_posed_with_the_template_that_it_is_about():
    posed = preview.preview_of(TRY, TRY.tables[0])
    assert [marker for marker in posed.every(events.MarkerPlaced) if not marker.aiming]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{who: hit}", "{who: knock-back}", "thing to ask about"),
        ("{who: hit}", "{who: allowed}", "about the action"),
        ("{who: hit}", "{how-many: hit, of: guard, side: red}", "not on the red side"),
        ("{needs: to-hit}", "{needs: to-hit, of: brut}", "brut"),
        ("how-many: hit, side: blue, at-least: 2", "near: gaurd, of: scout", "gaurd"),
    ],
)
def test_a_question_that_has_no_true_answer_is_refused(old, new, said):
    with pytest.raises(ScenarioError, match=said):
        lesson_failures(lesson(LESSON.replace(old, new)))


@pytest.mark.parametrize(("game", "counter"), [("dark-age", "poison"), ("warhammer-quest", "web")])
def test_a_counter_that_nobody_gets_can_be_asked_about(game, counter):
    table = 'board: [".."]' if game == "warhammer-quest" else ""
    text = f"game: {game}\n{table}\nsteps: [{{say: Look., predict: {{whether: {counter}}}}}]"
    assert question_of(lesson(text).steps[0]).answer == "No"
