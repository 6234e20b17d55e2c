"""Templates: their sizes, scatter and shielding. Bases are 1" across."""

import pytest

import basecontact
from basecontact.rules.log import events

from support.play import box, calls, hits, play, problem

EAST = {"from": [10, 10], "direction": "east"}
CIRCLE = {"shape": "circle", "at": [10, 10], "diameter": 2}
SHIELDED = CIRCLE | {"diameter": 10, "shielded": True}


def disc(name, x, y=10, **rest):
    return {"id": name, "at": [x, y], "base": '1"', **rest}


def lay(template, *models, **rest):
    return play("sandbox", models, {"do": "template", **template}, **rest)


def scenario(template, *models, **rest):
    return {
        "game": "sandbox",
        "models": models,
        "actions": [{"do": "template", **template}],
        **rest,
    }


@pytest.mark.parametrize(
    ("template", "at", "clear_by"),
    [
        ({"shape": "line", "length": 8}, (14, 10.6), 0.1),
        ({"shape": "line", "length": 8, "width": 2}, (14, 11.6), 0.1),
        ({"shape": "teardrop"}, (18.85, 10), 0.1),
        ({"shape": "teardrop", "tip": 2.75}, (14, 11.975), 0.1),
        ({"shape": "teardrop"}, (10.125 - 0.725 * 0.6, 10 + 0.725 * 0.8), 0.1),  # round the tip
        ({"shape": "teardrop", "length": 3, "width": 3}, (11.5, 12.1), 0.1),
        ({"shape": "cone", "length": 3, "angle": 360}, (6.4, 10), 0.1),
        ({"shape": "cone", "length": 3, "angle": 0.5}, (13.6, 10), 0.1),
    ],
)
def test_where_a_templates_edge_lies(template, at, clear_by):
    call = calls(lay(EAST | template, disc("a", *at)), "covered")["a"]
    assert (call.answer, call.margin) == (False, pytest.approx(clear_by))


@pytest.mark.parametrize(
    ("size", "assumed"), [({}, True), ({"length": 8}, True), ({"length": 8, "width": 3}, False)]
)
def test_a_teardrops_size_is_assumed_unless_both_measures_are_given(size, assumed):
    assert bool(lay({"shape": "teardrop", **EAST, **size}).assumptions) == assumed


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ({"shape": "cone", **EAST}, "needs `length` and `angle`"),
        ({"shape": "circle", "angle": 9}, "no `angle`"),
        (CIRCLE | {"radius": 1}, "no radius"),
        (CIRCLE | {"hit-faces": 1}, "only a template that scatters"),
        (CIRCLE | {"scatter": 1, "hit-faces": 7}, "out of bounds"),
        (CIRCLE | {"scatter": 1, "hit-faces": -1}, "out of bounds"),
        ({"shape": "cone", **EAST, "length": 3, "angle": 0}, "out of bounds"),
        ({"shape": "cone", **EAST, "length": 3, "angle": 360.5}, "out of bounds"),
        ({"shape": "polygon", "points": [[1, 1], [2, 1], [2, 2]], "scatter": 1}, "cannot scatter"),
        ({"shape": "teardrop", **EAST, "length": 2.7}, "no teardrop"),
        ({"shape": "teardrop", **EAST, "width": 0.2}, "no teardrop"),
    ],
)
def test_a_template_that_makes_no_sense_is_an_error(template, message):
    assert message in problem(scenario(template)).message


@pytest.mark.parametrize(
    ("arrow", "hit", "told"),
    [
        ("hit", "a", "The circle lands on target and hits a."),
        ("east", "b", 'The circle scatters 4" east and hits b.'),
    ],
)
def test_a_template_scatters_unless_the_die_shows_a_hit(arrow, hit, told):
    dice = {"scatter": arrow, "distance": 4}
    ruling = lay(
        CIRCLE | {"scatter": "D6", "hit-faces": 2, "dice": dice}, disc("a", 10), disc("b", 14)
    )
    assert (list(hits(ruling)), ruling.outcome) == ([hit], told)
    assert [laid.aiming for laid in ruling.every(events.MarkerPlaced)] == [True, False]


@pytest.mark.parametrize("faces", [0, 2, 6])
def test_the_odds_of_a_scatter_weigh_the_hit_faces_and_each_distance(faces):
    """It reaches 1.5" from the base's centre, so of the six distances only 1" still hits."""
    blast = CIRCLE | {"scatter": "D6", "hit-faces": faces}
    found = basecontact.odds(scenario(blast, disc("a", 10)), "hits").hits
    stays = faces / 6
    assert (found.method, found.models["a"]) == ("kernel", pytest.approx(stays + (1 - stays) / 6))


def test_the_odds_count_the_friends_of_whoever_lays_it_apart():
    models = disc("gunner", 20, side="red"), disc("mate", 10, side="red")
    assert basecontact.odds(scenario(CIRCLE | {"by": "gunner"}, *models)).hits.friendly_fire == 1
    assert lay(CIRCLE | {"by": "gunner"}, *models).every(events.Declared)[0].models == ("gunner",)


def screen(kind="impassable", **rest):
    return box("screen", kind, 12, 9, 12.2, 11, **rest)


@pytest.mark.parametrize(
    ("terrain", "base", "safe"),
    [
        ([], {}, False),
        ([screen()], {}, True),
        ([screen("wall")], {}, False),
        ([screen(height=1)], {}, True),
        ([screen(elevation=2, height=1)], {}, False),
        ([screen(height=1)], {"elevation": 1}, False),
        ([screen(height=1.01)], {"elevation": 1}, True),
    ],
)
def test_only_impassable_terrain_that_rises_past_a_base_shields_it(terrain, base, safe):
    ruling = lay(SHIELDED, disc("a", 14, **base), terrain=terrain)
    assert list(hits(ruling)) == ["a"] * (not safe)
    assert ("a is shielded" in ruling.outcome) == safe


def test_a_base_shields_nobody():
    ruling = lay(SHIELDED, disc("a", 14), disc("big", 12, base='2"', **{"blocks-sight": True}))
    assert set(hits(ruling)) == {"a", "big"}


def test_a_wall_shields_only_a_base_whose_covered_part_is_all_behind_it():
    models = disc("behind", 14), disc("peeping", 14, 12.2)
    ruling = lay(SHIELDED, *models, terrain=[screen()])
    assert list(hits(ruling)) == ["peeping"]
    assert {name: call.answer for name, call in calls(ruling, "shielded").items()} == {
        "behind": True,
        "peeping": False,
    }
    assert len(hits(lay(CIRCLE | {"diameter": 10}, *models, terrain=[screen()]))) == 2


@pytest.mark.parametrize(("terrain", "hit"), [([], ["a"]), ([screen()], [])])
def test_a_base_that_is_ruled_covered_can_still_be_shielded(terrain, hit):
    ruled = SHIELDED | {"calls": {"covered": {"a": True}}}
    assert list(hits(lay(ruled, disc("a", 15.51), terrain=terrain))) == hit


@pytest.mark.parametrize(
    ("template", "chance"), [(SHIELDED, 0), ({"shape": "line", **EAST, "length": 8}, 1)]
)
def test_the_odds_of_a_template_that_is_no_plain_circle_follow_its_ruling(template, chance):
    found = basecontact.odds(scenario(template, disc("a", 14), terrain=[screen()]), "hits")
    assert found.hits.models.get("a", 0) == chance
