import pytest

from basecontact.rules.log import events

from support.play import box, calls, hits, model, play, problem


def disc(name, x, y=10):
    return {"id": name, "at": [x, y], "base": '1"'}


def go(do, distance=8, **rest):
    return {"do": do, "model": "a", "direction": "east", "distance": distance, **rest}


@pytest.mark.parametrize("do", ["slide", "shove"])
@pytest.mark.parametrize(
    ("kind", "x"), [("impassable", 13.5), ("wall", 13.5), ("dangerous", 18), ("obscuring", 18)]
)
def test_only_solid_terrain_stops_a_move(do, kind, x):
    ruling = play("sandbox", [disc("a", 10)], go(do), terrain=[box("t", kind, 14, 5, 15, 15)])
    assert model(ruling, "a").at == pytest.approx((x, 10))


def test_a_slide_stops_at_a_base_and_a_shove_carries_it_to_the_edge():
    models, table = [disc("a", 10), disc("b", 13)], {"width": 16}
    slid, shoved = (play("sandbox", models, go(do), table=table) for do in ("slide", "shove"))
    assert [model(slid, name).at[0] for name in "ab"] == pytest.approx([12, 13])
    assert [model(shoved, name).at[0] for name in "ab"] == pytest.approx([14.5, 15.5])
    assert shoved.every(events.Touched)[0].contact == pytest.approx((16, 10))


def test_a_later_action_sees_where_things_now_are():
    measure = {"do": "measure", "from": "a", "to": "b"}
    template = {"do": "template", "shape": "circle", "at": "a", "diameter": 1.1}
    ruling = play(
        "sandbox", [disc("a", 10), disc("b", 13)], measure, go("slide"), measure, template
    )
    assert [m.gap for m in ruling.every(events.Measured)] == pytest.approx([2, 0], abs=1e-9)
    assert hits(ruling) == {"a": [None], "b": [None]}


def test_a_base_ruled_past_another_still_cannot_end_on_it():
    ruling = play(
        "sandbox", [disc("a", 10), disc("b", 13)], go("slide", 3, calls={"blocked": False})
    )
    assert model(ruling, "a").at == pytest.approx((12, 10))


@pytest.mark.parametrize(
    ("kind", "sees"), [("impassable", False), ("obscuring", False), ("wall", True), ("cover", True)]
)
def test_what_stops_sight(kind, sees):
    models, sight = (
        [disc("a", 10), disc("between", 12), disc("b", 20)],
        {"do": "sight", "from": "a", "to": "b"},
    )
    ruling = play("sandbox", models, sight, terrain=[box("t", kind, 14, 5, 15, 15)])
    assert calls(ruling, "sight")["b"].answer == sees


EAST = {"from": [10, 10], "direction": "east"}


@pytest.mark.parametrize(
    "template",
    [
        {"shape": "circle", "at": [15, 10], "diameter": 6},
        {"shape": "line", **EAST, "length": 8},
        {"shape": "line", **EAST, "length": 8, "width": 2},
        {"shape": "sweep", **EAST, "length": 7, "diameter": 2},
        {"shape": "cone", **EAST, "length": 8, "angle": 40},
        {"shape": "teardrop", **EAST, "length": 8, "width": 3},
        {"shape": "polygon", "points": [[10, 5], [18, 10], [10, 15], [14, 10]]},
    ],
)
@pytest.mark.parametrize(("x", "margin", "hit"), [(18.45, 0.05, True), (19.4, 0.9, False)])
def test_every_template_here_ends_at_eighteen_inches(template, x, margin, hit):
    ruling = play("sandbox", [disc("a", x), disc("far", 19.6, 12)], {"do": "template", **template})
    assert list(calls(ruling, "covered")) == ["a"]
    call = calls(ruling, "covered")["a"]
    assert (call.answer, call.margin, call.close) == (hit, pytest.approx(margin), margin < 1 / 16)
    assert ("a" in hits(ruling)) == hit


def test_a_template_declared_to_touch_a_base_is_no_close_call():
    flame = {"do": "template", "shape": "teardrop", "from": "touching a at east", "direction": 0}
    call = calls(play("sandbox", [disc("a", 10)], flame), "covered")["a"]
    assert (call.answer, call.close) == (False, False)


NOTCH = [[6, 5], [9, 5], [9, 9], [8, 9], [8, 6], [7, 6], [7, 9], [6, 9]]


def test_a_base_that_just_fits_a_notch_only_touches_it():
    template = {"do": "template", "shape": "polygon", "points": NOTCH}
    ruin = {"id": "ruin", "kind": "impassable", "polygon": NOTCH}
    ruling = play("sandbox", [disc("a", 7.5, 7)], template, terrain=[ruin])
    assert (hits(ruling), calls(ruling, "covered")["a"].margin) == ({}, pytest.approx(0, abs=1e-9))
    snug = {"id": "a", "at": [7.5, 6.5], "base": '1.03"'}
    assert model(play("sandbox", [snug], terrain=[ruin]), "a").at == (7.5, 6.5)


@pytest.mark.parametrize(("start", "end"), [(13.6, 13.6), (14.5, 21.5), (15.4, 21.5)])
def test_a_base_on_one_arm_of_a_wall_is_still_stopped_by_the_other(start, end):
    corners = [[14, 5], [23, 5], [23, 15], [22, 15], [22, 6], [15, 6], [15, 15], [14, 15]]
    wall = {"id": "wall", "kind": "wall", "polygon": corners}
    ruling = play("sandbox", [disc("a", start)], go("slide", 12), terrain=[wall])
    assert model(ruling, "a").at[0] == pytest.approx(end)


def test_a_shove_calls_each_base_that_it_meets_or_just_misses():
    models = [disc("a", 10), disc("b", 13), disc("c", 15, 11.05), disc("far", 15, 14)]
    met = play("sandbox", models, go("shove")).every(events.Called)
    assert [(call.model, call.answer, call.close) for call in met] == [
        ("b", True, False),
        ("c", False, True),
    ]


def test_a_long_chain_is_told_by_its_furthest_push():
    models = [disc("a", 10), *(disc(f"m{n}", 10 + 1.5 * n) for n in range(1, 6))]
    assert 'pushing 5 models by up to 3.5"' in play("sandbox", models, go("shove", 4)).verdict


@pytest.mark.parametrize(("ruled", "overruled"), [(True, False), (False, True)])
def test_a_judge_who_agrees_with_the_tape_overrules_nothing(ruled, overruled):
    look = {"do": "sight", "from": "a", "to": "b", "calls": {"sight": ruled}}
    (call,) = play("sandbox", [disc("a", 10), disc("b", 15)], look).every(events.Called)
    assert (call.answer, call.overruled) == (ruled, overruled)


def test_the_nearest_miss_of_a_slide_is_shown():
    models = [
        {"id": "a", "at": [10, 10], "base": '1"'},
        {"id": "near", "at": [12, 11.2], "base": '1"'},
        {"id": "wide", "at": [14, 8.5], "base": '1"'},
    ]
    slide = {"do": "slide", "model": "a", "direction": "east", "distance": 6}
    made = calls(play("sandbox", models, slide), "blocked")
    assert [(name, call.label) for name, call in made.items() if call.decisive] == [
        ("near", '0.2" clear')
    ]


@pytest.mark.parametrize(("distance", "cause"), [(5, 'wall would stop it after 2"'), (1.5, "end")])
def test_a_slide_that_was_ruled_past_a_base_says_why_it_backs_up(distance, cause):
    models = [{"id": "a", "at": [10, 10], "base": '2"'}, {"id": "b", "at": [12, 10], "base": '1"'}]
    slide = {"do": "slide", "model": "a", "direction": "east", "distance": distance}
    wall = box("wall", "wall", 13, 5, 14, 15)
    ruling = play("sandbox", models, slide | {"calls": {"blocked": {"b": False}}}, terrain=[wall])
    assert model(ruling, "a").at == pytest.approx((10.5, 10))
    assert cause in ruling.verdict
    assert "stops at b" not in ruling.verdict


@pytest.mark.parametrize(("push", "called"), [("along", ["b", "c"]), ("contact", ["b"])])
def test_only_bases_that_are_carried_along_make_calls_of_their_own(push, called):
    ruling = play(
        "sandbox", [disc("a", 10), disc("b", 13), disc("c", 20.05)], go("shove", push=push)
    )
    assert list(calls(ruling, "meets")) == called


@pytest.mark.parametrize(("distance", "jams", "margin"), [(3.48, False, 0.02), (3.7, True, 0.2)])
def test_a_jam_is_called_by_how_much_further_the_shove_would_have_gone(distance, jams, margin):
    wall = box("wall", "wall", 15, 5, 25, 15)
    ruling = play("sandbox", [disc("a", 10), disc("b", 13)], go("shove", distance), terrain=[wall])
    call = calls(ruling, "meets")["wall"]
    assert (call.answer, call.margin) == (jams, pytest.approx(margin))


def test_no_judge_can_overrule_what_a_shove_meets():
    shove = go("shove", calls={"meets": False})
    found = problem(
        {"game": "sandbox", "models": [disc("a", 10), disc("b", 13)], "actions": [shove]}
    )
    assert "meets" in found.message
