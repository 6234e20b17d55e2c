import pytest

from basecontact import sim

from support.ninth_age import BALL, DEADLY, block, consulted, fire, shot, spears, struck, trooper
from support.play import box, calls, hits, model, needed, refusals, removed

FILE = [trooper(name, 24, 24 + 1.5 * place) for place, name in enumerate("abcd")]


def ball(dice=DEADLY, **rest):
    return shot({"to-hit": 6} | dice, **rest)


@pytest.mark.parametrize(("length", "last"), [(4.01, "d"), (4, "c"), (0.2, "a")])
def test_strength_is_halved_once_and_the_line_ends(length, last):
    ruling = fire(BALL | {"length": length}, ball(), models=FILE)
    assert struck(ruling) == [(name, 10 if name == "a" else 5) for name in "abcd" if name <= last]


@pytest.mark.parametrize(
    ("length", "roll", "count"), [("D6", 2, 2), ('D3+1"', 2, 3), ("2D6", 9, 4)]
)
def test_a_rolled_length(length, roll, count):
    ruling = fire(BALL | {"length": length}, ball(DEADLY | {"line-length": roll}), models=FILE)
    assert len(struck(ruling)) == count


@pytest.mark.parametrize(
    ("reading", "wounds", "hit"),
    [("continues", [1, 6, 1], "abc"), ("stops", [1], "a"), ("stops", [6, 1], "ab")],
)
def test_who_stops_the_ball(reading, wounds, hit):
    readings = {"cannon-first-survives": reading}
    ruling = fire(BALL, ball({"wound": wounds}), models=FILE, readings=readings)
    assert "".join(hits(ruling)) == hit


@pytest.mark.parametrize(
    ("reading", "full", "half"), [("up", 7, 4), ("down", 7, 3), ("up", 8, 4), ("down", 1, 1)]
)
def test_halving_an_odd_strength(reading, full, half):
    ruling = fire(BALL | {"S": full}, ball(), models=FILE[:2], readings={"cannon-halving": reading})
    assert hits(ruling)["b"] == [half]


def test_models_are_hit_as_the_line_reaches_them_not_by_their_centres():
    models = [FILE[0], trooper("wide", 28.9, 25.5, base='1x10"'), trooper("near", 24, 27)]
    assert list(hits(fire(BALL, ball(), models=models))) == ["a", "wide", "near"]


@pytest.mark.parametrize(("x", "is_hit"), [(24.49, True), (24.5, False)])
def test_the_line_has_no_width(x, is_hit):
    ruling = fire(BALL, ball(), models=[FILE[0], trooper("aside", x, 26)])
    assert ("aside" in hits(ruling)) == is_hit


@pytest.mark.parametrize("facing", [270, 0, 37, 123.4])
def test_along_a_seam_it_hits_one_file(facing):
    place = {"at": list(sim.scatter((24, 24), facing, 15))}
    action = ball(aim=list(sim.scatter((24, 24), facing, 1.2)))
    ruling = fire(BALL, action, units=[block(10, 4, facing=facing)], machine=place)
    assert struck(ruling) == [("spears-2", 10), ("spears-6", 5), ("spears-10", 5)]
    assert {name for name, call in calls(ruling, "covered").items() if call.answer} == set(
        hits(ruling)
    )


def test_on_a_seam_it_keeps_to_the_file_of_the_model_named():
    ruling = fire(BALL, ball(target="spears-3", aim=[24, 23]), units=[block(12, 4)])
    assert list(hits(ruling)) == ["spears-3", "spears-7", "spears-11"]


def test_through_corners_it_hits_only_the_diagonal():
    ruling = fire(BALL, ball(aim=[23, 23]), units=[block(9, 3)], machine={"at": [10, 10]})
    assert list(hits(ruling)) == ["spears-3", "spears-5", "spears-7"]


@pytest.mark.parametrize(
    ("at", "aim", "every", "capped"),
    [
        ([15.4, 6.7], [23.4, 22.7], [4, 3, 8, 13, 12], [4, 8, 13]),
        ([6.7, 15.2], [22.7, 23.2], [4, 9, 8, 7, 12, 11], [4, 8, 7, 11]),
    ],
)
def test_one_model_a_rank_or_from_a_flank_a_file(at, aim, every, capped):
    for reading, places in (("none", every), ("one-per-rank", capped)):
        table = {"units": [block(15, 5)], "readings": {"cannon-line-cap": reading}}
        ruling = fire(BALL, ball(aim=aim), machine={"at": at}, **table)
        assert list(hits(ruling)) == [f"spears-{place}" for place in places]


def test_the_rear_rank_stays_on_the_line_until_the_shot_is_over():
    ruling = fire(BALL, ball(target="spears"), units=[block(3, 1)])
    assert (list(hits(ruling)), removed(ruling)) == (sorted(spears(1, 2, 3)), spears(1, 2, 3))


@pytest.mark.parametrize(
    ("terrain", "hit"),
    [
        (box("it", "wall", 20, 26.1, 28, 26.4), "ab"),
        (box("it", "impassable", 20, 24.6, 28, 24.9), "a"),
        (box("it", "wall", 23.99, 24.6, 28, 24.9), "a"),
        (box("it", "wall", 24, 24.6, 28, 24.9), "abcd"),
        (box("it", "obscuring", 20, 24.6, 28, 24.9), "abcd"),
        (box("it", "wall", 20, 23, 28, 23.4), "abcd"),
        (box("it", "wall", 20, 23, 28, 24), "abcd"),
        (box("it", "wall", 20, 23, 28, 24.2), "a"),
    ],
)
def test_only_a_wall_past_the_aim_point_cuts_the_line(terrain, hit):
    assert "".join(hits(fire(BALL, ball(), models=FILE, terrain=[terrain]))) == hit


def test_friends_on_the_line_are_hit_or_forbid_the_shot():
    def table(y, **rest):
        return {"models": [FILE[0], trooper("friend", 24, y, "red")], **rest}

    rolled, long = BALL | {"length": "D6"}, ball(DEADLY | {"line-length": 6})
    ban, wall = {"cannon-friends": "refused"}, box("wall", "wall", 20, 26, 28, 26.2)
    assert hits(fire(rolled, long, **table(30.49)))["friend"] == [5]
    assert "a friend" in refusals(fire(rolled, shot(), **table(30.49, readings=ban)))[1]
    assert not refusals(fire(rolled, long, **table(30.5, readings=ban)))
    assert not refusals(fire(rolled, long, **table(30.49, readings=ban, terrain=[wall])))


@pytest.mark.parametrize(
    ("action", "is_legal"),
    [
        ({"target": "a", "aim": [24.5, 24]}, True),
        ({"target": "a", "aim": [24.51, 24]}, False),
        ({"target": "b", "aim": [24, 24]}, False),
        ({"aim": [24.51, 24]}, False),
        ({"aim": [30, 24]}, False),
    ],
)
def test_the_aim_point_must_be_on_the_target(action, is_legal):
    ruling = fire(BALL, ball(**action) if is_legal else shot(**action), models=FILE[:2])
    assert (not refusals(ruling), "a" in hits(ruling)) == (is_legal, is_legal)


def test_with_no_aim_it_picks_the_nearest_model_in_sight():
    wood = box("wood", "obscuring", 10, 22, 25.5, 23)
    assert list(hits(fire(BALL, ball(target="spears"), units=[block(5, 5)]))) == ["spears-3"]
    hidden = fire(BALL, ball(target="spears"), units=[block(5, 5)], terrain=[wood])
    assert list(hits(hidden)) == ["spears-1"]


@pytest.mark.parametrize("base", ['2x3"', '2"', 'oval 2x3"'])
@pytest.mark.parametrize(("edge", "is_seen"), [(24.9, True), (25.1, False)])
def test_with_no_aim_it_shoots_at_a_base_whose_middle_is_hidden(base, edge, is_seen):
    giant = trooper("giant", 24, 24, base=base, facing="south")
    table = {"models": [giant], "terrain": [box("house", "impassable", 20, 20, edge, 22)]}
    ruling = fire(BALL, ball(target="giant") if is_seen else shot(target="giant"), **table)
    assert ("giant" in hits(ruling), not refusals(ruling)) == (is_seen, is_seen)
    assert any("a part of giant" in line for line in ruling.assumptions) == is_seen
    assert not is_seen or calls(ruling, "on-base")["giant"].margin > 0.01


@pytest.mark.parametrize(("count", "first"), [(5, "spears-5"), (4, "spears-4")])
def test_with_no_aim_a_cannon_that_cannot_pivot_keeps_to_its_front_arc(count, first):
    # At x = 30.2 the arc begins at y = 11.2. The middles are at y = 8, 9, 10 and so on.
    wagon = {"base": '2x2"', "facing": "north", "stats": {"type": "chariot"}}
    column = block(count, 1, at=[30.2, 7.5 + count / 2])
    ruling = fire(BALL, ball(target="spears"), units=[column], machine=wagon)
    assert list(hits(ruling)) == [first]


def test_with_sight_overruled_it_aims_at_the_nearest_middle():
    table = {"units": [block(5, 5)], "terrain": [box("wood", "obscuring", 10, 22, 25.5, 23)]}
    assert list(hits(fire(BALL, ball(target="spears", visible=True), **table))) == ["spears-3"]


def test_cover_does_not_count_and_a_large_target_does():
    giant = trooper("giant", 24, 24, abilities=["Large Target"])
    assert needed(fire(BALL, ball(cover="hard"), models=FILE[:1]), "to-hit") == ["4+"]
    assert needed(fire(BALL, ball(), models=[giant]), "to-hit") == ["3+"]


@pytest.mark.parametrize(
    ("skill", "dice", "misfires"),
    [(3, [1], True), (3, [2], False), (6, [1], True), (0, [6, 1], False), (0, [1], True)],
)
def test_only_a_natural_one_on_the_first_die_misfires(skill, dice, misfires):
    action = shot({"to-hit": dice, "misfire": "always 3"})
    ruling = fire(BALL, action, models=FILE, machine={"stats": {"BS": skill}})
    assert (hits(ruling), "jammed" in model(ruling, "machine").status) == ({}, misfires)


def test_a_hopeless_shot_can_still_misfire():
    table = {"models": FILE, "assume": {"hit-number": 13}}
    assert hits(fire(BALL, shot({"to-hit": 6}), **table)) == {}
    assert model(fire(BALL, shot({"to-hit": 1, "misfire": 3}), **table), "machine").status


@pytest.mark.parametrize(("rules", "second"), [("MW 2", 1), ("[MW 2]", 2)])
def test_later_hits_keep_the_rules_that_are_not_bracketed(rules, second):
    ogres = [each | {"stats": {"W": 3}} for each in FILE[:2]]
    ruling = fire(BALL | {"abilities": rules}, ball(), models=ogres)
    assert (model(ruling, "a").health, model(ruling, "b").health) == (1, second)


@pytest.mark.parametrize(("profile", "left"), [("cannon", 2), ("empire-cannon", 1)])
def test_only_one_built_in_cannon_multiplies_later_wounds(profile, left):
    models = [trooper("first", 24, 24), trooper("second", 24, 25, stats={"W": 3})]
    action = shot({"to-hit": 6, "line-length": 3, "multiple-wounds": "always 1"} | DEADLY)
    ruling = fire({"profile": profile}, action, models=models)
    assert ruling.state.models["second"].health == left


def test_a_plain_shot_cites_no_reading():
    assert consulted(fire(BALL, ball(), models=FILE)) == set()


@pytest.mark.parametrize(("length", "dice"), [(0, {}), ("D6-1", {"line-length": 1})])
def test_a_line_of_no_length_hits_only_the_model_aimed_at(length, dice):
    models = [trooper("first", 24, 24), trooper("second", 24, 25)]
    ruling = fire(BALL | {"length": length}, shot(DEADLY | {"to-hit": 6} | dice), models=models)
    assert struck(ruling) == [("first", 10)]


@pytest.mark.parametrize(
    ("action", "table", "hit"),
    [
        ({"calls": {"covered": {"b": False}}}, {}, "acd"),
        ({"calls": {"on-base": True}, "aim": [24.6, 24]}, {}, "a"),
        (
            {"calls": {"cuts-line": False}},
            {"terrain": [box("it", "wall", 20, 24.6, 28, 24.9)]},
            "abcd",
        ),
        (
            {"calls": {"cuts-line": True}},
            {"terrain": [box("it", "wall", 24.1, 26.1, 28, 26.4)]},
            "ab",
        ),
    ],
)
def test_a_judge_can_overrule_each_call(action, table, hit):
    assert "".join(hits(fire(BALL, ball(**action), models=FILE, **table))) == hit


def test_a_judge_can_move_the_line_to_the_other_side_of_a_seam():
    action = ball(aim=[24, 23.2], calls={"covered": {"spears-3": False, "spears-4": True}})
    ruling = fire(BALL, action, units=[block(4, 2)])
    assert list(hits(ruling)) == ["spears-1", "spears-4"]
    made = calls(ruling, "covered")
    assert [(made[m].margin, made[m].close) for m in ("spears-1", "spears-4")] == [
        (0, False),
        (0, True),
    ]


@pytest.mark.parametrize(("y", "close"), [(23.5, False), (23.51, True), (23.8, False)])
def test_an_aim_that_is_declared_on_the_rim_is_no_close_call(y, close):
    assert calls(fire(BALL, ball(aim=[24, y]), models=FILE[:1]), "on-base")["a"].close == close


@pytest.mark.parametrize(("x", "is_refused"), [(23.5, True), (24.5, False)])
def test_along_a_seam_only_a_friend_on_the_side_that_is_hit_forbids_the_shot(x, is_refused):
    models = [
        trooper("a", 23.5, 24),
        trooper("friend", x, 27, "red"),
        trooper("it", 48 - x, 27, None),
    ]
    action = shot(target="a", aim=[24, 24]) if is_refused else ball(target="a", aim=[24, 24])
    ruling = fire(BALL, action, models=models, readings={"cannon-friends": "refused"})
    assert bool(refusals(ruling)) == is_refused


def test_a_close_combat_on_the_line_forbids_the_shot_under_one_reading():
    models = [FILE[0], trooper("other", 24, 27), trooper("friend", 25, 27, "red")]
    ruling = fire(BALL, shot(), models=models, readings={"cannon-friends": "refused"})
    assert "a unit in close combat" in refusals(ruling)[1]


def test_the_cap_is_for_each_unit_apart():
    """Both units are shot in the front, and the line slants through two bases of each rank."""
    units = [block(2, 2), block(2, 2, id="axes", at=[24.75, 27])]
    table = {"machine": {"at": [19.25, 5]}, "readings": {"cannon-line-cap": "one-per-rank"}}
    ruling = fire(BALL, ball(aim=[23.9, 23.6]), units=units, **table)
    assert list(hits(ruling)) == ["spears-2", "axes-2"]


def test_the_bonus_against_a_large_target_adds_to_other_modifiers():
    giant = trooper("giant", 24, 24, abilities=["Hard Target", "Large Target"])
    assert needed(fire(BALL, ball(), models=[giant]), "to-hit") == ["4+"]


def test_a_ball_needs_to_see_its_aim_point():
    wood = box("wood", "obscuring", 10, 22, 25.5, 23)
    assert (
        "cannot see the aim point"
        in refusals(fire(BALL, shot(), units=[block(5, 5)], terrain=[wood]))[1]
    )
