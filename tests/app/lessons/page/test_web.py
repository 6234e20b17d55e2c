"""An exported lesson, taken on a phone in a real Chromium.

In its drag step, Blast (2) hits a 30 mm base whose centre is within 2.59" of the aim, which
must be within 8" of the thrower's base.
"""

import math

import pytest
from playwright.sync_api import expect

from basecontact.lessons.page.spots import answers_for
from basecontact.lessons.page.web import lesson_page
from basecontact.render.scene.drawing import Box
from basecontact.render.scene.theme import load_theme

from support.browser import PHONE
from support.lessons import LESSON, lesson

REACH, WIDTH = 2 + 15 / 25.4, 30 / 25.4
GUARD, SCOUT = (19, 22), (22.5, 20)

SPREADING = LESSON[: LESSON.index("steps:")].replace("[22.5, 20]", "[19, 20.5]") + (
    """\
steps:
  - say: Spread out.
    ask: Get both clear.
    hint: <img src=x onerror=alert(1)>
    try:
      drag: [guard, scout]
      goal: [{how-many: hit, at-most: 0}]
      solution: {guard: [19, 23.5], scout: [22, 20.5]}
"""
)
BY_HAND = """\
game: horus-heresy
models:
  - {id: scout, side: red, at: [12, 20], profile: legionary}
  - {id: sentry, side: blue, at: [24, 20], facing: west, profile: legionary}
steps:
  - say: A Legionary moves up to 7".
    ask: Move the scout to within 6" of the sentry.
    play: {goal: [{near: sentry, of: scout, within: 6}]}
    then: [{do: move, model: scout, to: [18, 20]}]
"""


def export(folder, text):
    (path := folder / "lesson.html").write_bytes(lesson_page(lesson(text), load_theme()))
    return path


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    return export(tmp_path_factory.mktemp("lesson"), LESSON)


class Phone:
    def __init__(self, page):
        self.page, self.step = page, page.locator(".step:visible")
        self.marked = self.step.locator(".marked")

    def tap(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).tap()

    def drag(self, inches, piece=0):
        """With a finger, by so many inches east and north. A base is the scale."""
        shape = self.step.locator(".piece").nth(piece)
        shape.scroll_into_view_if_needed()
        box = shape.locator("circle").bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        scale = shape.locator("polygon").evaluate(
            "shape => shape.getBBox().width * shape.getScreenCTM().a"
        ) / (4 if "aim" in shape.get_attribute("aria-label") else WIDTH)
        touch = self.page.context.new_cdp_session(self.page)
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            at = {"x": x + share * inches[0] * scale, "y": y - share * inches[1] * scale}
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at]})
        self.page.wait_for_timeout(150)  # a flick would swallow the next tap
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.fixture
def phone(visit, exported):
    return Phone(visit(exported, PHONE, has_touch=True, reduced_motion="reduce"))


def test_a_lesson_is_taken_by_touch_and_what_was_missed_is_retried(phone):
    page, step = phone.page, phone.step
    expect(page.locator("h1")).to_have_text("Blasts & <b>kicks</b>, Жук")
    expect(step.locator(".say")).to_contain_text("</script>")
    expect(step.locator(".player")).to_be_hidden()
    step.get_by_role("checkbox", name="scout").tap()
    phone.tap("Check")
    expect(phone.marked).to_contain_text('cout is not hit. It is 0.91" clear')
    expect(step.locator(".player")).to_be_visible()

    phone.tap("Next step")
    phone.drag((-1, 1))
    expect(phone.marked).to_contain_text("hit: 1, and the goal is at least 2")
    phone.drag((2.3, -0.1))
    expect(phone.marked).to_have_text("Right.")

    phone.tap("Next step")
    step.locator(".posed svg").tap(position={"x": 10, "y": 10})
    phone.tap("Check")
    expect(phone.marked).to_contain_text("from your mark")
    phone.tap("Next step", "9 or less", "10 or less", "Check", "Next step", "Bunched", "Check")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE
    phone.tap("Finish")
    expect(page.locator(".ending h2")).to_have_text("3 of 5 right")
    expect(page.locator(".missed li")).to_contain_text(["Step 1: Who is hit?", "Step 3: Where"])

    phone.tap("Retry what I missed")
    step.get_by_role("checkbox", name="guard").tap()
    phone.tap("Check", "Next step")
    expect(step.locator("h2")).to_have_text("Step 3 of 5")
    phone.tap("Show me")
    expect(phone.marked).to_contain_text('slides 4" east')
    phone.tap("Finish")
    expect(page.locator(".ending")).to_contain_text("4 of 5 right 3 at the first go.")


def test_the_page_keeps_the_place_and_the_marks(phone):
    phone.tap("Next step", "Next step", "Next step", "9 or less", "Check")
    phone.page.reload()
    expect(phone.step.locator("h2")).to_have_text("Step 4 of 5")
    expect(phone.step.locator(".option.wrong")).to_have_text("9 or less")
    expect(phone.step.locator(".option.right")).to_have_text("10 or less")
    expect(phone.page.locator(".score")).to_have_text("0 of 1 right")
    phone.tap("Next step", "Finish", "Start again")
    phone.page.reload()
    expect(phone.step.locator("h2")).to_have_text("Step 1 of 5")
    expect(phone.page.locator(".score")).to_be_empty()


def test_a_damaged_record_starts_the_lesson_afresh(phone):
    for stored in ("{", "7", '{"route": [0], "place": 9, "given": {}}'):
        phone.page.evaluate("text => localStorage.setItem(localStorage.key(0), text)", stored)
        phone.page.reload()
        expect(phone.step.locator("h2")).to_have_text("Step 1 of 5")


def test_a_stat_is_spelt_out_at_first_use_and_on_a_tap(phone):
    phone.tap("Next step", "Next step", "Next step")
    expect(phone.step.locator(".terms:visible b")).to_have_text(["AS", "DF"])
    phone.step.locator(".say abbr").last.tap()
    expect(phone.page.locator(".meaning")).to_contain_text("DF: ")
    phone.step.get_by_text("Stats and weapons").tap()
    expect(phone.step.locator(".cards li:visible").first).to_contain_text("Ram: AS 6, PW 4x2")


def test_models_are_picked_and_an_aim_is_moved_by_keyboard(visit, exported):
    page = visit(exported)
    page.get_by_role("checkbox", name="guard").press("Space")
    page.get_by_role("button", name="Check").press("Enter")
    expect(page.locator(".score")).to_have_text("1 of 1 right")
    page.get_by_role("button", name="Next step").press("Enter")
    for key in ("ArrowLeft", "Enter"):
        page.get_by_role("button", name="Move the aim").press(key)
    expect(page.locator(".step:visible .marked")).to_contain_text("Not there.")


@pytest.mark.usefixtures("few_spots")
def test_two_models_are_dragged_clear(visit, tmp_path):
    phone = Phone(visit(export(tmp_path, SPREADING), PHONE, has_touch=True))
    phone.tap("Hint")
    expect(phone.step.locator(".hints")).to_have_text("<img src=x onerror=alert(1)>")
    phone.drag((0, 1.5))
    expect(phone.marked).to_contain_text("hit: 1, and the goal is at most 0")
    phone.drag((3, 0), piece=1)
    expect(phone.marked).to_have_text("Right.")


@pytest.mark.usefixtures("few_spots")
def test_a_move_is_made_by_hand(visit, tmp_path):
    phone = Phone(visit(export(tmp_path, BY_HAND), PHONE, has_touch=True))
    phone.drag((2, 0))
    expect(phone.marked).to_contain_text('the goal is 6" or less')
    phone.drag((3.5, 0))
    expect(phone.marked).to_have_text("Right.")


def test_every_spot_is_judged_as_the_geometry_says():
    answers = answers_for(lesson().steps[1], None, Box(16, 17, 24, 24))
    (aim,) = answers.pieces
    hits_both = [max(math.dist(at, GUARD), math.dist(at, SCOUT)) <= REACH for at in aim.spots]
    in_range = [math.dist(at, (12, 20)) <= 8 + WIDTH / 2 for at in aim.spots]
    judged = [not faults for faults in answers.faults]
    assert 10 < sum(judged) < len(judged) / 2
    assert judged == [both and near for both, near in zip(hits_both, in_range, strict=True)]


@pytest.mark.usefixtures("few_spots")
def test_two_models_on_one_another_are_not_judged():
    answers = answers_for(lesson(SPREADING).steps[0], None, Box(16, 17, 24, 25))
    guard, scout = answers.pieces
    pairs = [(one, other) for one in guard.spots for other in scout.spots]
    assert None in answers.faults
    for (one, other), faults in zip(pairs, answers.faults, strict=True):
        if math.dist(one, other) < WIDTH - 0.02:
            assert faults is None
        elif faults is not None:
            assert (not faults) == all(math.dist(at, (19, 20)) > REACH for at in (one, other))
