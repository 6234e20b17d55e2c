"""Heights and hulls. The machine's edge is at y = 6, and the foe's front at y = 23.5."""

import pytest

from support.ninth_age import (
    BALL,
    BOLT,
    FLAME,
    HARMLESS,
    ON_TARGET,
    STONE,
    block,
    consulted,
    fire,
    shot,
    struck,
    trooper,
)
from support.play import box, calls, needed, play, refusals

FOE = trooper("foe", 24, 24)
LOOK = {"do": "sight", "from": "machine", "to": "foe"}
QUIET = {"to-hit": "always 2", "flame-distance": "always 1", "wound": "always 1"}
QUIET |= {"scatter": "always hit", "scatter-distance": "always 1"}
TRUE_SIGHT = {"readings": {"sight-over-models": "true-sight"}}
MEDIUM, LARGE = {"stats": {"type": "cavalry"}}, {"abilities": ["Large Target"]}
HORSESHOE = {"hull": [[-1, -2], [2, -2], [2, -1], [-0.5, -1], [-0.5, 1], [2, 1], [2, 2], [-1, 2]]}


def screen(y=20, **rest):
    return trooper("screen", 24, y, base='1x12"', **rest)


def wall(height, y=15, kind="wall", **rest):
    return box("wall", kind, 4, y, 44, y + 0.01) | {"height": height} | rest


def sees(*models, **table):
    """The question and the shot must agree."""
    ruling = fire(BOLT, LOOK, shot(QUIET, target="foe"), models=models, **table)
    answer = calls(ruling, "sight")["foe"].answer
    assert answer != bool(refusals(ruling))
    return answer


@pytest.mark.parametrize(
    ("kind", "is_seen"),
    [("Swarm", True), ("War Beast", True), ("Monstrous Beast", False), ("Ridden Monster", False)],
)
def test_each_type_has_its_height(kind, is_seen):
    assert sees(screen(stats={"type": kind}), FOE) == is_seen


@pytest.mark.parametrize(
    ("fields", "table", "is_seen"),
    [
        ({"height": 1.3}, {}, False),
        (MEDIUM | {"height": 1}, {}, True),
        (MEDIUM | {"blocks-sight": False}, {}, True),
        ({"blocks-sight": True}, {}, False),
        (MEDIUM | {"elevation": 0.5}, {}, True),
        (MEDIUM, {"machine": {"elevation": 1}}, True),
        (MEDIUM, {"assume": {"model-heights": {"medium": 1}}}, True),
        ({"stats": {"type": "swarm"}}, {"assume": {"heights": {"swarm": "large"}}}, False),
    ],
)
def test_a_models_own_fields_count(fields, table, is_seen):
    assert sees(screen(**fields), FOE, **table) == is_seen


@pytest.mark.parametrize(("y", "is_seen"), [(7, False), (20, True)])
def test_true_sight_hides_a_giant_behind_a_rider_that_is_near_the_viewer(y, is_seen):
    # From 1.25" at y = 4 to 4" at y = 23.5, the best line is 1.6" up at y = 6.5.
    models = screen(y, **MEDIUM), FOE | LARGE
    assert (sees(*models), sees(*models, **TRUE_SIGHT)) == (True, is_seen)


def test_the_reading_is_named_only_if_a_model_is_in_the_way():
    def is_named(*models):
        return "sight-over-models" in consulted(fire(BOLT, LOOK, models=models))

    assert (is_named(FOE), is_named(FOE, screen())) == (False, True)


@pytest.mark.parametrize(("height", "is_seen"), [(2.75, True), (2.85, False)])
def test_a_giant_is_seen_over_a_wall(height, is_seen):
    # From 1.25" at y = 4 to 4" at y = 23.5, the best line is 2.80" up at y = 15.
    assert sees(FOE | LARGE, terrain=[wall(height)]) == is_seen


@pytest.mark.parametrize(
    ("piece", "is_direct"),
    [
        (wall(1), True),
        (wall(1.3), False),
        (box("tower", "impassable", 22, 23.9, 26, 26) | {"height": 1.5}, True),
    ],
)
def test_bare_ground_is_small_and_so_is_a_roof(piece, is_direct):
    ruling = fire(STONE, shot(ON_TARGET), terrain=[piece])
    assert ("catapult-indirect" not in ruling.rules) == is_direct


@pytest.mark.parametrize(
    ("table", "need"),
    [
        ({"terrain": [wall(0.6, 23.48)]}, "4+"),
        ({"terrain": [wall(0.65, 23.48)]}, "6+"),
        ({"terrain": [wall(0.65, 23.48, "cover")]}, "5+"),
        ({"terrain": [wall(5, 23.48, elevation=0.65)]}, "4+"),
        ({"terrain": [wall(1, 15)], "machine": {"elevation": 5}}, "4+"),
        ({"models": [FOE, screen(22.9, height=0.5)]}, "4+"),
        ({"models": [FOE, screen(22.9, height=1)]}, "5+"),
        ({"models": [FOE, screen(**{"blocks-sight": False})]}, "4+"),
        (
            {"models": [FOE, screen(10)], "machine": {"stats": {"type": "war-machine"}} | LARGE},
            "4+",
        ),
        ({"models": [FOE | MEDIUM, screen(22.9)]}, "5+"),
        (
            {"models": [FOE | MEDIUM, screen(22.9)], "assume": {"model-heights": {"medium": 3}}}
            | TRUE_SIGHT,
            "4+",
        ),
    ],
)
def test_cover_needs_over_half_of_the_targets_height_hidden(table, need):
    ruling = fire(BOLT, shot({"to-hit": 1}, target="foe"), **{"models": [FOE]} | table)
    assert needed(ruling, "to-hit") == [need]


@pytest.mark.parametrize("weapon", [BOLT, BALL, STONE, FLAME])
@pytest.mark.parametrize(("reach", "is_legal"), [(19.99, False), (20.01, True)])
def test_range_runs_through_the_air(weapon, reach, is_legal):
    foe = trooper("foe", 24, 22.5, elevation=12)  # 16" along and 12" up
    action = shot(QUIET, target="foe", aim=[24, 22])
    assert (not refusals(fire(weapon | {"range": reach}, action, models=[foe]))) == is_legal


@pytest.mark.parametrize(("elevation", "hits"), [(0, 1), (3, 2)])
def test_a_ball_passes_under_a_bridge(elevation, hits):
    table = {
        "models": [FOE, trooper("next", 24, 27)],
        "terrain": [wall(1, 25, elevation=elevation)],
    }
    assert len(struck(fire(BALL, shot({"to-hit": 6} | HARMLESS), **table))) == hits


def test_a_ball_bounces_along_a_roof():
    models = [FOE | {"elevation": 1}, trooper("next", 24, 27, elevation=1)]
    roof = box("keep", "impassable", 20, 23, 28, 30) | {"height": 1}
    assert (
        len(struck(fire(BALL, shot({"to-hit": 6} | HARMLESS), models=models, terrain=[roof]))) == 2
    )


@pytest.mark.parametrize(("elevation", "is_hit"), [(3.9, True), (4.1, False)])
def test_an_explosion_is_measured_through_the_air(elevation, is_hit):
    dice = {"flame-distance": 6, "misfire": 1, "explosion": 5} | HARMLESS
    crew = trooper("crew", 28.5, 5, "red", elevation=elevation)  # 3" along
    assert bool(struck(fire(FLAME, shot(dice), models=[crew]))) == is_hit


def test_an_enemy_on_the_floor_above_is_not_in_close_combat():
    above = trooper("above", 24, 5, elevation=3)
    assert not refusals(fire(BOLT, shot({"to-hit": 1}, target="foe"), models=[FOE, above]))


@pytest.mark.parametrize("weapon", [BOLT, BALL])
@pytest.mark.parametrize("top", [23.6, 28])
def test_a_base_flush_with_the_edge_of_its_wood_is_seen(weapon, top):
    wood = box("wood", "obscuring", 20, 23.5, 28, top)
    assert not refusals(fire(weapon, shot(QUIET, target="foe"), models=[FOE], terrain=[wood]))


@pytest.mark.parametrize(("facing", "is_seen"), [("north", True), ("east", False)])
def test_a_unit_sees_only_into_its_front_arc(facing, is_seen):
    look = {"do": "sight", "from": "spears", "to": "foe"}
    ruling = play("ninth-age", [FOE], look, units=[block(10, 5, at=[24, 8], facing=facing)])
    assert calls(ruling, "sight")["foe"].answer == is_seen


@pytest.mark.parametrize(("right", "is_seen"), [(26, True), (27, False)])
def test_a_unit_sees_if_any_file_does(right, is_seen):
    look, rock = (
        {"do": "sight", "from": "spears", "to": "foe"},
        box("rock", "impassable", 10, 9.1, right, 10),
    )
    table = {"units": [block(10, 5, at=[24, 8], facing="north")], "terrain": [rock]}
    assert calls(play("ninth-age", [FOE], look, **table), "sight")["foe"].answer == is_seen


def test_measuring():
    ruling = fire(BOLT, {"do": "measure", "from": "machine", "to": "foe"}, models=[FOE])
    assert ruling.outcome == 'machine and foe are 17.5" apart.'


@pytest.mark.parametrize("weapon", [BOLT, BALL, STONE, FLAME])
def test_a_hull_whose_middle_is_hollow_can_fire_and_be_hit(weapon):
    action = shot(QUIET | {"to-hit": "always 6"}, target="foe")
    foe = FOE | {"base": HORSESHOE, "facing": "south"}
    wagon = {"base": HORSESHOE, "facing": "north", "stats": {"type": "chariot"}}
    hedge = box("hedge", "cover", 10, 15, 40, 16) | {"height": 1}
    ruling = fire(weapon, action, models=[foe], machine=wagon, terrain=[hedge])
    assert [model for model, _ in struck(ruling)] == ["foe"]


@pytest.mark.parametrize("base", ['2"', '2x2"'])
def test_a_point_is_seen_over_a_low_wall_and_past_the_end_of_a_wood(base):
    # From (25, 6) to (24, 24) the line is at x = 24.5 by y = 15, so it clears the wood.
    terrain = [wall(1, 10), box("wood", "obscuring", 10, 14.9, 24.3, 15)]
    firer = {"base": base, "facing": "north", "stats": {"type": "chariot"}}
    ruling = fire(STONE, shot(ON_TARGET), terrain=terrain, machine=firer)
    assert "catapult-indirect" not in ruling.rules


def test_a_model_cannot_be_asked_to_see_its_own_unit():
    look = {"do": "sight", "from": "spears-1", "to": "spears"}
    assert "share a model" in refusals(play("ninth-age", [], look, units=[block(2, 2)]))[1]


@pytest.mark.parametrize(
    ("ruled", "verdict"), [({}, "machine sees foe."), ({"sight": False}, "machine cannot see foe.")]
)
def test_the_answer_to_a_question_of_sight(ruled, verdict):
    assert fire(BOLT, LOOK | {"calls": ruled}, models=[FOE]).outcome == verdict


def test_a_unit_is_seen_if_its_tallest_model_is():
    giant = trooper("giant", 24, 26, unit="spears", facing="south", **LARGE)
    table = {"units": [block(1, 1)]}
    for others, is_seen in (([giant], True), ([], False)):
        table["models"] = [screen(**MEDIUM), *others]
        assert (not refusals(fire(BOLT, shot(QUIET, target="spears"), **table))) == is_seen


def test_a_unit_sees_if_its_tallest_model_does():
    giant = trooper("giant", 24, 7, unit="spears", facing="north", **LARGE)
    look = {"do": "sight", "from": "spears", "to": "foe"}
    models, units = [FOE, giant, screen(**MEDIUM)], [block(1, 1, at=[24, 8], facing="north")]
    assert calls(play("ninth-age", models, look, units=units), "sight")["foe"].answer


@pytest.mark.parametrize("right", [24.48, 24.6])
def test_a_units_margin_of_sight_is_that_of_its_best_file(right):
    """A wood runs from the rank to the foe, and the east side of each is at x = 24.5."""
    look = {"do": "sight", "from": "spears", "to": "foe"}
    table = {
        "units": [block(3, 3, at=[23, 8], facing="north")],
        "terrain": [box("wood", "obscuring", 10, 9, right, 23)],
    }
    call = calls(play("ninth-age", [FOE], look, **table), "sight")["foe"]
    assert (call.answer, call.margin) == (right < 24.5, pytest.approx(abs(right - 24.5), abs=1e-3))


def test_an_aim_point_between_two_models_is_as_tall_as_the_taller():
    models = [trooper("a", 23.5, 24), trooper("b", 24.5, 24, **LARGE)]
    ruling = fire(STONE, shot(ON_TARGET | HARMLESS), models=models, terrain=[wall(2)])
    assert "catapult-indirect" not in ruling.rules


@pytest.mark.parametrize(("kind", "is_direct"), [("wall", True), ("cover", False)])
def test_an_aim_point_lies_on_top_of_solid_terrain_alone(kind, is_direct):
    terrain = [wall(2), box("it", kind, 22, 23.9, 26, 26, height=3)]
    assert (
        "catapult-indirect" not in fire(STONE, shot(ON_TARGET), terrain=terrain).rules
    ) == is_direct


@pytest.mark.parametrize(
    ("piece", "is_kept"), [(wall(1), True), (wall(9, elevation=2), True), (wall(1.3), False)]
)
def test_the_default_aim_sees_over_and_under_walls(piece, is_kept):
    piece = piece | {"polygon": [[4, 20], [44, 20], [44, 20.1], [4, 20.1]]}
    ruling = fire(FLAME, shot(QUIET, target="foe"), models=[FOE], terrain=[piece])
    assert any("aims at the middle of foe." in line for line in ruling.assumptions) == is_kept


def test_an_aim_point_beside_a_giant_is_still_bare_ground():
    table = {"models": [trooper("giant", 24.6, 24, **LARGE), screen(**MEDIUM)]}
    assert "catapult-indirect" in fire(STONE, shot(ON_TARGET | HARMLESS), **table).rules


def test_a_war_machine_sees_behind_the_troops_of_its_unit():
    gun = trooper("z", 26, 8, unit="spears", base='2"', stats={"type": "war-machine"})
    look = {"do": "sight", "from": "spears", "to": "foe"}
    assert calls(play("ninth-age", [FOE, gun], look, units=[block(1, 1, at=[24, 8])]), "sight")[
        "foe"
    ].answer


@pytest.mark.parametrize(
    ("table", "is_assumed"),
    [({}, False), ({"terrain": [wall(1)]}, True), ({"terrain": [wall(1)], "models": [FOE]}, False)],
)
def test_the_height_of_bare_ground_is_assumed_only_where_it_bears(table, is_assumed):
    told = fire(STONE, shot(ON_TARGET | HARMLESS), **table).assumptions
    assert any("Bare ground" in line for line in told) == is_assumed


@pytest.mark.parametrize("name", ["a-giant", "z-giant"])
@pytest.mark.parametrize("y", [22, 26])
def test_the_tallest_model_is_seen_wherever_it_stands_and_whatever_it_is_called(name, y):
    giant = trooper(name, 24, y, unit="spears", facing="south", **LARGE)
    look = {"do": "sight", "from": "machine", "to": "spears"}
    ruling = fire(BOLT, look, models=[screen(**MEDIUM), giant], units=[block(1, 1)])
    assert calls(ruling, "sight")["spears"].answer


def test_a_wall_hides_the_front_of_a_unit_but_not_a_file_that_shows_beside_it():
    look = {"do": "sight", "from": "machine", "to": "spears"}
    pair = [trooper(name, x, 24, unit="spears") for name, x in (("a", 24), ("b", 30))]
    ruling = fire(BOLT, look, models=pair, terrain=[box("wood", "obscuring", 20, 20, 27, 23)])
    assert calls(ruling, "sight")["spears"].answer
