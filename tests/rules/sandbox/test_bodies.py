"""Turns, units, hulls and heights, as a scenario asks for them."""

import json
import math

import pytest

import basecontact
from basecontact.rules.log import events

from support.play import box, calls, model, play, problem

FORK = {"hull": [[-1, -2], [2, -2], [2, -1], [0, -1], [0, 1], [2, 1], [2, 2], [-1, 2]]}
POST = box("post", "wall", 20, 9.9, 20.2, 10.1)
BLOCK = {"id": "block", "at": [10, 10], "base": '1x1"', "count": 4, "files": 3}


def disc(name, x, y=10, across=1, **rest):
    return {"id": name, "at": [x, y], "base": f'{across}"', **rest}


def go(do="slide", distance=8, model="a", **rest):
    return {"do": do, "model": model, "direction": "east", "distance": distance, **rest}


def scenario(models, *actions, **rest):
    return {"game": "sandbox", "models": models, "actions": actions, **rest}


def test_a_curve_stops_where_the_chord_between_centres_is_one_base():
    curve = {"do": "turn", "model": "a", "angle": 120, "about": [10, 15]}
    ruling = play("sandbox", [disc("a", 10), disc("b", 15, 15)], curve)
    assert model(ruling, "a").facing == pytest.approx(90 - 2 * math.degrees(math.asin(0.1)))
    assert ruling.every(events.Moved)[0].against == "b"


def test_a_short_rear_rank_leaves_a_notch_that_moves_with_the_unit():
    # Facing east, the rear rank's one model is on the left, from y = 10.5 to 11.5.
    back = go(model="block", direction="west")
    ends = [
        model(play("sandbox", [disc("post", 6, y)], back, units=[BLOCK]), "block-1").at[0]
        for y in (11, 9)
    ]
    assert ends == pytest.approx([8, 7])


def test_a_hull_takes_a_base_between_its_prongs():
    ruling = play("sandbox", [{"id": "a", "at": [10, 10], "base": FORK}, disc("b", 16)], go())
    assert model(ruling, "a").at == pytest.approx((15.5, 10))


@pytest.mark.parametrize(
    ("through", "distance", "x"),
    [("smaller", 9, 16), ("smaller", 3.5, 11.5), ("all", 14, 24), (["big"], 14, 11.5)],
)
def test_a_base_passes_over_others_and_backs_up_off_them(through, distance, x):
    models = [disc("a", 10, across=2), disc("small", 13), disc("big", 19, across=4)]
    ruling = play("sandbox", models, go(distance=distance, through=through))
    assert model(ruling, "a").at == pytest.approx((x, 10))


def test_directions_and_distances_may_wait_on_the_table_and_the_dice():
    models = [disc("a", 10), disc("b", 7, 6)]
    away = go(direction="away from b", distance="D6+1", dice={"distance": 4})
    assert model(play("sandbox", models, away), "a").at == pytest.approx((13, 14))
    scattered = go(direction="scatter", distance=2, dice={"scatter": "north"})
    assert model(play("sandbox", models, scattered), "a").at == pytest.approx((10, 12))


def test_a_contact_push_sends_a_base_aside():
    ruling = play("sandbox", [disc("a", 10), disc("b", 13, 10.6)], go("shove", push="contact"))
    assert model(ruling, "a").at == pytest.approx((18, 10))
    assert model(ruling, "b").at[1] == pytest.approx(11, abs=0.01)


@pytest.mark.parametrize(("height", "x"), [(1.9, 18), (2.1, 13.5)])
def test_a_model_passes_under_a_floor_if_it_fits(height, x):
    floor = box("floor", "impassable", 14, 5, 15, 15, elevation=2, height=0.25)
    ruling = play("sandbox", [disc("a", 10, height=height)], go(), terrain=[floor])
    assert model(ruling, "a").at == pytest.approx((x, 10))


def test_a_gap_goes_through_the_air():
    models = [disc("a", 10), disc("b", 15, elevation=3)]
    ruling = play("sandbox", models, {"do": "measure", "from": "a", "to": "b"})
    assert ruling.every(events.Measured)[0].gap == pytest.approx(5)


@pytest.mark.parametrize(("height", "sees"), [(1.49, True), (1.51, False)])
def test_a_model_that_blocks_sight_does_so_to_its_height(height, sees):
    tank = {"id": "tank", "at": [15, 10], "base": '8x1"', "height": height, "blocks-sight": True}
    ruling = play(
        "sandbox", [disc("a", 10), disc("b", 20), tank], {"do": "sight", "from": "a", "to": "b"}
    )
    assert calls(ruling, "sight")["b"].answer is sees
    assert any("for a and b" in told for told in ruling.assumptions)


def test_the_odds_of_a_move_are_those_of_what_it_meets():
    # The gap is 3.5", so three faces in six reach.
    odds = basecontact.odds(scenario([disc("a", 10), disc("b", 14.5)], go(distance="D6")))
    assert (odds.exact, odds.outcomes) == (True, {1: {"a meets b": 0.5, "a meets nothing": 0.5}})


def test_a_scattering_template_has_exact_odds_over_a_hull():
    # It lands 1" from the middle of the fork's mouth, and a disc of 0.5" reaches a prong if it is
    # over 0.5" to either side (240° in all), or the crook if it is over 0.5" back (120°, of which
    # 60° are those again).
    blast = {"do": "template", "shape": "circle", "at": [11, 10], "diameter": 1, "scatter": 1}
    odds = basecontact.odds(scenario([{"id": "a", "at": [10, 10], "base": FORK}], blast), "hits")
    assert (odds.hits.method, odds.hits.models["a"]) == ("kernel", pytest.approx(5 / 6, abs=1e-5))


def test_aim_finds_the_pair_that_one_template_covers():
    blast = {"do": "template", "shape": "circle", "at": [30, 30], "diameter": 3}
    aims = basecontact.aim(scenario([disc("a", 10), disc("b", 13), disc("c", 30)], blast))
    assert aims.best.enemy_hits == 2


def test_a_saved_turn_of_a_unit_replays(cli, tmp_path):
    wheel = {"do": "turn", "model": "block", "angle": 90, "about": "front-left"}
    ruling = play("sandbox", [], wheel, units=[BLOCK])
    (tmp_path / "saved.json").write_text(json.dumps(ruling.to_dict()))
    assert json.loads(cli("run", "saved.json", "--json").out) == ruling.to_dict()
    assert model(ruling, "block-3").at == pytest.approx((13.5, 11))


@pytest.mark.parametrize(
    ("holds", "fails"),
    [
        ({"stopped-by": ["wall"]}, {"stopped-by": ["nothing"]}),
        ({"travelled": {"a": 3.5}}, {"travelled": {"a": 3.4}}),
        ({"within": [True]}, {"within": [False]}),
        ({"hidden": ["at most 60%"]}, {"hidden": ["at least 60%"]}),
    ],
)
def test_expect_checks_moves_and_questions(cli, tmp_path, holds, fails):
    actions = (
        {"do": "sight", "from": "a", "to": "b"},
        go(),
        {"do": "measure", "from": "a", "to": "wall", "within": 1},
    )
    wall = box("wall", "wall", 14, 5, 15, 15, height=1)
    for expect, code in ((holds, 0), (fails, 1)):
        file = scenario([disc("a", 10), disc("b", 20)], *actions, terrain=[wall], expect=expect)
        (tmp_path / "case.json").write_text(json.dumps(file))
        assert cli("test", "case.json").code == code


@pytest.mark.parametrize(
    ("entry", "field", "said"),
    [
        ({"base": {"hull": [[0, 0], [2, 2], [2, 0], [0, 2]]}}, "base", "crosses"),
        ({"base": {"hull": [[0, 0], [2, 2]]}}, "base", "no area"),
        ({"height": -1}, "height", "less than nothing"),
        ({"elevation": -1}, "elevation", "less than nothing"),
        ({"height": 3}, "at", "overlaps floor"),
    ],
)
def test_bad_bodies_are_named(entry, field, said):
    floor = box("floor", "impassable", 5, 5, 15, 15, elevation=2, height=0.25)
    found = problem(scenario([disc("a", 10) | entry], terrain=[floor]))
    assert field in found.field
    assert said in found.message


def test_aim_goes_round_a_wall_that_shields(monkeypatch):
    monkeypatch.setattr("basecontact.rules.odds.aiming._FINER", 1)
    # Between the two, the wall hides one of them. From beyond its end, the blast reaches both.
    blast = {"do": "template", "shape": "circle", "at": [10, 10], "diameter": 3, "shielded": True}
    wall = box("wall", "impassable", 10.7, 9.4, 10.9, 10.6)
    models = [disc("a", 10, base='1x1"'), disc("b", 11.6, base='1x1"')]
    aims = basecontact.aim(scenario(models, blast, terrain=[wall]))
    assert (aims.declared.enemy_hits, aims.best.enemy_hits, aims.samples) == (1, 2, 0)


@pytest.mark.parametrize(
    ("about", "end"),
    [
        ("centre", (10, 10)),
        ("center", (10, 10)),
        ("front-left", (12, 10)),
        ("front right", (10, 8)),
    ],
)
def test_a_base_turns_about_its_centre_or_a_front_corner(about, end):
    turn = {"do": "turn", "model": "a", "angle": 90, "about": about}
    ruling = play("sandbox", [{"id": "a", "at": [10, 10], "base": '2x2"'}], turn)
    assert model(ruling, "a").at == pytest.approx(end)


def test_a_move_that_is_stopped_says_how_far_short():
    slid = play("sandbox", [disc("a", 10), disc("b", 14)], go())
    assert slid.outcome == 'a slides 3" east and stops at b, 5" short.'
    curve = {"do": "turn", "model": "a", "angle": 100, "about": [10, 11]}
    # On a circle of radius 1", a chord of 1" spans 60°.
    turned = play("sandbox", [disc("a", 10), disc("b", 11, 11)], curve)
    assert turned.outcome.endswith("stops at b, 70° short.")


@pytest.mark.parametrize(
    ("through", "x"), [("smaller", 12), ("all", 19.5), (["b", "c"], 19.5), (["b"], 15)]
)
def test_a_base_passes_over_no_terrain_and_none_of_its_own_size_is_smaller(through, x):
    models = [disc("a", 10), disc("b", 13), disc("c", 16)]
    ruling = play("sandbox", models, go(distance=12, through=through), terrain=[POST])
    assert model(ruling, "a").at[0] == pytest.approx(x)


def test_terrain_is_never_a_smaller_base():
    ruling = play("sandbox", [disc("a", 10)], go(distance=12, through="smaller"), terrain=[POST])
    assert model(ruling, "a").at[0] == pytest.approx(19.5)


def test_all_is_no_id_in_a_list_of_bases():
    assert (
        "all" in problem(scenario([disc("a", 10), disc("b", 13)], go(through=["all", "b"]))).message
    )


def test_the_odds_of_a_shove_say_who_is_pushed_and_whether_it_jams():
    # It reaches b on 3 or more, and b reaches the edge on 6.
    models, shove = [disc("a", 10), disc("b", 13.5)], go("shove", "D6")
    odds = basecontact.odds(scenario(models, shove, table={"width": 17}))
    chances = {told.split(" against")[0]: chance for told, chance in odds.outcomes[1].items()}
    assert chances == pytest.approx(
        {"b is pushed": 4 / 6, "the shove is free": 5 / 6, "the shove jams": 1 / 6}
    )
