import math
import re
from pathlib import Path

import numpy as np
import pytest

import basecontact
from basecontact import geometry
from basecontact.geometry import Slide, covered, gap, sees, slide

from support.play import box

POSITION = {
    "terrain": [box("ruin", "impassable", 5, 14, 15, 15)],
    "models": [
        {"id": "a", "at": [10, 10], "base": '1"'},
        {"id": "b", "at": [14, 10.6], "base": '1"'},
        {"id": "c", "at": [10, 20], "base": '2x4"'},
    ],
}


def test_a_slide_stops_at_what_it_would_enter():
    # Centres 1 apart and 0.6 out of line are 0.8 apart along it.
    near = pytest.approx
    assert slide(POSITION, "a", "east", 9) == Slide(near((13.2, 10)), near(3.2), "b")
    assert slide(POSITION, "a", 90, "20cm") == Slide(near((10, 13.5)), near(3.5), "ruin")
    assert slide(POSITION, "a", "west", 2) == Slide(near((8, 10)), 2, None)
    assert slide(POSITION, "a", "south", 20).blocker == "the south edge of the table"


def test_a_template_covers_what_it_enters_and_not_what_it_touches():
    assert covered(POSITION, "circle", (10, 12), diameter=3) == []
    assert covered(POSITION, "circle", (10, 12), diameter=3.01) == ["a"]
    assert covered(POSITION, "line", "c", direction="south", length=12) == ["c", "a"]
    assert covered(POSITION, "polygon", points=[(13, 9), (15, 9), (14, 11)]) == ["b"]


@pytest.mark.parametrize("game", ["sandbox", "dark-age", "horus-heresy", "ninth-age"])
def test_gaps_and_sight_in_a_loaded_scenario_of_any_game(game):
    position = basecontact.load({"game": game, **POSITION})
    assert slide(position, "a", "north", 1).distance == 1
    assert gap(position, "a", "c") == pytest.approx(8.5)
    assert (sees(position, "a", "b"), sees(position, "a", "c")) == (True, False)


def test_bad_input_is_a_scenario_error():
    with pytest.raises(basecontact.ScenarioError, match="no model, unit or terrain 'd'"):
        gap(POSITION, "a", "d")
    with pytest.raises(basecontact.ScenarioError, match="Did you mean 'diameter'"):
        covered(POSITION, "circle", "a", diametre=3)
    with pytest.raises(basecontact.ScenarioError, match="Give its `diameter`"):
        covered(POSITION, "circle", "a", radius=3)
    with pytest.raises(basecontact.ScenarioError, match="board of squares"):
        gap("broken-swing", "a", "b")


@pytest.mark.parametrize(
    ("function", "arguments", "field"),
    [
        ("gap", ("a", "d"), "other"),
        ("within", ("a", "b", None), "distance"),
        ("hidden", ("d", "a"), "viewer"),
        ("covered", ("cone", "d"), "at"),
        ("path", ("a", "d"), "to"),
    ],
)
def test_a_mistake_names_the_function_and_its_parameter(function, arguments, field):
    with pytest.raises(basecontact.ScenarioError) as raised:
        getattr(geometry, function)(POSITION, *arguments)
    problem = raised.value.problems[0]
    assert (problem.file, problem.field) == (function, field)
    assert [Path(entry.path).name for entry in raised.traceback.filter(raised)] == [
        "test_geometry.py"
    ]


def test_points_may_be_numpy_arrays():
    assert gap(POSITION, "a", np.array([13, 14])) == pytest.approx(4.5)
    corners = np.array([(13, 9), (15, 9), (14, 11)])
    assert covered(POSITION, "polygon", points=corners) == ["b"]
    assert covered(POSITION, "polygon", points=list(corners)) == ["b"]


def test_the_manuals_example_holds():
    page = (Path(__file__).parents[2] / "docs" / "testing.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])


BLOCK = {"id": "block", "at": [30, 30], "base": '1x1"', "count": 5, "files": 3, "facing": "north"}


def test_a_unit_slides_and_turns_as_one():
    # Its front rank runs from (28.5, 31) to (31.5, 31), and the wall is 1.5" ahead of that.
    position = {"units": [BLOCK], "terrain": [box("wall", "wall", 20, 32.5, 40, 33)]}
    near = pytest.approx
    assert slide(position, "block", "north", 4) == Slide(near((30, 31.5)), near(1.5), "wall")
    wheel = geometry.turn(position, "block", 60, about="front-left")
    assert (wheel.angle, wheel.facing, wheel.blocker) == (near(30), near(120), "wall")
    assert gap(position, "block", "wall") == near(1.5)


def test_a_shove_gives_every_base_that_moved():
    ends = geometry.shove(POSITION, "a", "east", 4.2)
    assert ends == {"a": pytest.approx((14.2, 10)), "b": pytest.approx((15, 10.6))}


def test_a_round_base_finds_its_way_and_another_is_checked():
    pond = {"id": "pond", "kind": "impassable", "circle": {"at": [15, 10], "radius": 2}}
    position = {"terrain": [pond], "models": [POSITION["models"][0], POSITION["models"][2]]}
    # Two tangents to a circle of 2.5" from 5" away, and the 60° of it that lie between them.
    way = geometry.path(position, "a", (20, 10))
    assert way.length == pytest.approx(2 * math.sqrt(25 - 6.25) + 2.5 * math.pi / 3)
    assert geometry.path(position, "a", (15, 10)) is None
    assert geometry.path(position, "c", (20, 4)) is None
    assert geometry.path(position, "c", (20, 4), via=[(20, 20)]).length == pytest.approx(26)


def test_within_and_wholly_within():
    asked = [(3.5, False), (3.49, False), (4.5, True), (4.49, True)]
    answers = [geometry.within(POSITION, "a", "ruin", *each) for each in asked]
    assert answers == [True, False, True, False]


def test_how_much_is_hidden():
    thin = '0.02x0.02"'
    models = [
        {"id": "eye", "at": [10, 10], "base": thin, "height": 2},
        {"id": "post", "at": [20, 10], "base": thin, "height": 2},
    ]
    # A line from 2" up that just clears 1.5" halfway along comes down to 1" of the post's 2".
    position = {"models": models, "terrain": [box("wall", "wall", 14, 5, 15, 15, height=1.5)]}
    assert geometry.hidden(position, "eye", "post") == pytest.approx(0.5, abs=0.002)
    assert geometry.hidden(position, "Eye", "POST") == geometry.hidden(position, "eye", "post")


def test_dice_are_never_rolled_unasked():
    with pytest.raises(basecontact.ScenarioError, match="needs dice"):
        slide(POSITION, "a", "east", "D6")
