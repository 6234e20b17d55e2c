import math

import pytest

from basecontact.rules.log import events

from support.horus_heresy import TANK, move, refused_by, run, shot, trooper
from support.play import box, calls, model, needed, play, problem, refusals

SQUAD = [trooper("a", 20, 23, "red", unit="squad"), trooper("b", 20, 25, "red", unit="squad")]
TRUCK = trooper("truck", 20, side="red", **TANK | {"facing": "east"})
MUD = box("mud", "difficult", 22.5, 20, 23.5, 28)


def go(*actions, models=SQUAD, **rest):
    return play("horus-heresy", models, *actions, **rest)


def squad_to(x, y=24, **action):
    return move(x, y, model="squad", **action)


def at(ruling, name):
    return pytest.approx(tuple(model(ruling, name).at), abs=1e-6)


def typed(kind, **card):
    return [each | {"stats": {"type": kind}, **card} for each in SQUAD]


def test_a_unit_keeps_its_formation_and_its_models_do_not_block_each_other():
    ruling = go(squad_to(20, 30))
    assert (at(ruling, "a"), at(ruling, "b")) == ((20, 29), (20, 31))


@pytest.mark.parametrize(
    ("models", "furthest"),
    [
        (SQUAD, 5),
        (typed("Infantry (Light)"), 5),
        (typed("Infantry", abilities="Move Through Cover"), 7),
    ],
)
def test_one_model_in_difficult_terrain_slows_them_all(models, furthest):
    mud = [box("mud", "difficult", 21, 22, 22, 23)]
    assert not refusals(go(squad_to(20 + furthest), models=models, terrain=mud))
    assert refusals(go(squad_to(20.01 + furthest), models=models, terrain=mud))


@pytest.mark.parametrize(
    ("models", "furthest"),
    [
        (SQUAD, 11),
        ([SQUAD[0] | {"stats": {"I": 2}}, SQUAD[1]], 9),
        (typed("Infantry", abilities="Fleet (2)"), 13),
        ([SQUAD[0] | {"abilities": "Fleet (2)"}, SQUAD[1]], 11),
        (typed("Infantry (Light)"), 12),
    ],
)
def test_a_run_adds_the_lowest_initiative(models, furthest):
    assert not refusals(go(squad_to(20 + furthest, run=True), models=models))
    assert "run is" in refusals(go(squad_to(20.01 + furthest, run=True), models=models))[1]


@pytest.mark.parametrize(
    ("kind", "rule"),
    [
        ("Infantry (Heavy)", "heavy-sub-type"),
        ("Infantry (Close-order)", "close-order"),
        ("Vehicle", "running"),
    ],
)
def test_who_cannot_run(kind, rule):
    assert refused_by(go(squad_to(21, run=True), models=typed(kind))) == [rule]


def test_only_light_troops_shoot_after_running():
    dash, rifle = move(11, model="gunner", run=True), {"type": "Assault 1"}
    assert "has run" in refusals(run(dash, shot(), weapon=rifle))[2]
    light = {"stats": {"type": "Infantry (Light)"}}
    assert needed(run(dash, shot({"to-hit": 1}), weapon=rifle, firer=light), "to-hit") == ["6+"]


@pytest.mark.parametrize(("y", "rules"), [(26, []), (26.01, ["coherency"]), (23.9, ["move"])])
def test_a_unit_must_end_in_coherency_and_not_on_itself(y, rules):
    assert refused_by(go({"do": "move", "model": "squad", "places": {"b": [20, y]}})) == rules


def test_a_model_with_a_place_finds_its_way_round():
    """Two tangents of 2" and an arc of 73.7° at a radius of 1.5"."""
    post = {"id": "post", "kind": "impassable", "circle": {"at": [22.5, 23], "radius": 1}}
    ruling = go(squad_to(25, places={"a": [25, 23]}), terrain=[post])
    moved = next(each for each in ruling.every(events.Moved) if each.model == "a")
    assert moved.distance == pytest.approx(4 + 1.5 * (math.pi - 2 * math.acos(0.6)))


def test_a_place_is_for_one_of_the_unit():
    action = squad_to(25, places={"truck": [25, 23]})
    models = [*SQUAD, TRUCK | {"at": [5, 5]}]
    found = problem({"game": "horus-heresy", "models": models, "actions": [action]})
    assert "not part of squad" in found.message


def pivot(**fields):
    return {"do": "pivot", "model": "truck", **fields}


@pytest.mark.parametrize(("spare", "is_legal"), [(0.01, True), (-0.01, False)])
def test_a_hull_is_checked_as_it_turns(spare, is_legal):
    """Its corners sweep √5", though it reaches only 2" before and after."""
    wall = box("wall", "wall", 20 + math.sqrt(5) + spare, 20, 23, 28)
    ruling = go(pivot(angle=90), models=[TRUCK], terrain=[wall])
    assert model(ruling, "truck").facing == 90 * is_legal
    assert is_legal or 'clip wall by 0.01"' in refusals(ruling)[1]


def test_a_facing_is_reached_the_shorter_way_round():
    ruling = go(pivot(facing=-90), models=[TRUCK])
    assert [moved.angle for moved in ruling.every(events.Moved)] == [-90]


@pytest.mark.parametrize(("y", "is_legal"), [(27.5, True), (27.49, False)])
def test_a_pivot_ends_an_inch_from_enemies(y, is_legal):
    assert bool(refusals(go(pivot(angle=90), models=[TRUCK, trooper("foe", 20, y)]))) != is_legal


def test_a_pivot_is_not_a_move_but_needs_a_vehicle_that_can_move():
    assert not refusals(go(pivot(angle=90), move(20, 31, model="truck"), models=[TRUCK]))
    assert refusals(go(pivot(angle=90), models=[TRUCK | {"status": "immobilised"}]))


def test_steering_takes_a_hull_through_a_gap_that_it_cannot_slide_through():
    walls = [box("left", "wall", 10, 27, 18.9, 28), box("right", "wall", 21.1, 27, 30, 28)]
    assert refusals(go(move(20, 31, model="truck"), models=[TRUCK], terrain=walls))
    ruling = go(move(20, 31, model="truck", steer=True), models=[TRUCK], terrain=walls)
    assert (at(ruling, "truck"), model(ruling, "truck").facing) == ((20, 31), 90)


ROOF = box("roof", "impassable", 18, 20, 24, 28, height=3)
SNIPER = trooper("a", 20, side="red", elevation=3)


@pytest.mark.parametrize(("x", "is_legal"), [(24, True), (24.1, False)])
def test_a_model_stays_on_its_floor(x, is_legal):
    ruling = go(move(x, model="a"), models=[SNIPER], terrain=[ROOF])
    assert ("between levels" in refusals(ruling).get(1, "")) != is_legal


def test_what_is_on_another_level_neither_slows_nor_keeps_a_model_away():
    floor = ROOF | {"elevation": 2.5, "height": 0.5}
    wire = box("wire", "difficult", 21, 20, 22, 28, elevation=3, height=1)
    below = trooper("b", 17)
    ruling = go(move(24, model="b"), models=[SNIPER, below], terrain=[floor, wire])
    assert at(ruling, "b") == (24, 24)


@pytest.mark.parametrize(
    ("mates", "is_legal"), [({"abilities": "Move Through Cover"}, True), ({}, False)]
)
def test_a_model_that_moves_alone_needs_its_whole_unit_to_move_through_cover(mates, is_legal):
    models = [SQUAD[0] | {"abilities": "Move Through Cover"}, SQUAD[1] | mates]
    ruling = go(move(27, 23, model="a"), models=models, terrain=[MUD])
    assert bool(refusals(ruling)) != is_legal


def column(*xs):
    return [TRUCK | {"id": f"at-{x}", "at": [x, 24], "unit": "squad"} for x in xs]


@pytest.mark.parametrize("xs", [(10, 15, 20), (20, 15, 10), (10, 20, 15)])
def test_those_behind_a_vehicle_that_is_immobilised_stop_against_it(xs):
    """The leader's nose meets the mud after 1". The others never reach it, so they do not test."""
    mud, dice = box("mud", "difficult", 23, 20, 24, 28), {"dangerous-terrain": [1]}
    ruling = go(squad_to(20, dice=dice), models=column(*xs), terrain=[mud])
    assert [at(ruling, f"at-{x}") for x in (10, 15, 20)] == [(13, 24), (17, 24), (21, 24)]
    assert [model(ruling, f"at-{x}").health for x in (10, 15, 20)] == [4, 4, 3]
    assert "at-15 stops at at-20" in ruling.outcome


def test_those_ahead_of_a_vehicle_that_is_immobilised_drive_on():
    """The last one starts in the mud."""
    mud, dice = box("mud", "difficult", 10, 20, 14, 28), {"dangerous-terrain": [1]}
    ruling = go(squad_to(19.5, dice=dice), models=column(15, 20), terrain=[mud])
    assert (at(ruling, "at-15"), at(ruling, "at-20")) == ((15, 24), (22, 24))


def test_a_vehicle_stops_on_the_leg_on_which_it_fails_and_tests_no_further():
    pieces = [box("mud", "difficult", 10, 27, 30, 27.5), box("bog", "difficult", 10, 27.6, 30, 28)]
    drive = move(21, 28, {"dangerous-terrain": [1]}, "truck", via=[[21, 24]], facing="north")
    ruling = go(drive, models=[TRUCK], terrain=pieces)
    assert (at(ruling, "truck"), model(ruling, "truck").facing) == ((21, 26), 0)
    assert [moved.distance for moved in ruling.every(events.Moved)] == pytest.approx([3])


def test_a_vehicle_that_steers_is_stopped_after_its_turn():
    mud = box("mud", "difficult", 10, 28, 30, 29)
    drive = move(22, 27, {"dangerous-terrain": [1]}, "truck", via=[[22, 24]], steer=True)
    ruling = go(drive, models=[TRUCK], terrain=[mud])
    assert (at(ruling, "truck"), model(ruling, "truck").facing) == ((22, 26), 90)


def test_a_vehicle_with_one_hull_point_is_wrecked_by_terrain():
    drive = move(22, 24, {"dangerous-terrain": 1}, "truck")
    ruling = go(drive, models=[TRUCK | {"health": 1}], terrain=[MUD])
    assert [marker.label for marker in ruling.state.markers.values()] == ["wreck 1"]


@pytest.mark.parametrize("fields", [{}, {"via": [[21, 23]], "places": {"a": [21, 23]}}])
def test_a_move_needs_somewhere_to_go(fields):
    actions = [{"do": "move", "model": "squad", **fields}]
    assert (
        "no `to`" in problem({"game": "horus-heresy", "models": SQUAD, "actions": actions}).message
    )


@pytest.mark.parametrize(
    "fields",
    [{}, {"angle": 9, "facing": "north"}, {"facing": "scatter"}, {"angle": 361}, {"angle": -361}],
)
def test_a_pivot_turns_in_one_way_by_at_most_a_circle(fields):
    assert problem({"game": "horus-heresy", "models": [TRUCK], "actions": [pivot(**fields)]})


@pytest.mark.parametrize(
    ("fields", "angle"),
    [
        ({"angle": 360}, 360),
        ({"angle": -360}, -360),
        ({"angle": 0.5}, 0.5),
        ({"facing": 179}, 179),
        ({"facing": 181}, -179),
        ({"facing": "towards foe"}, 90),
    ],
)
def test_how_far_a_pivot_turns(fields, angle):
    ruling = go(pivot(**fields), models=[TRUCK, trooper("foe", 20, 40)])
    assert [moved.angle for moved in ruling.every(events.Moved)] == pytest.approx([angle])


@pytest.mark.parametrize("side", [1, -1])
def test_a_facing_is_reached_the_longer_way_if_only_that_is_clear(side):
    """The corner at (2, 1) alone sweeps as far as the post, which is 13° to its left."""
    corners = [[2, side], [0, -side], [-2, 0]]
    spot = [20 + 2.2 * math.cos(math.radians(40)), 24 + side * 2.2 * math.sin(math.radians(40))]
    post = {"id": "post", "kind": "wall", "circle": {"at": spot, "radius": 0.01}}
    models = [TRUCK | {"base": {"hull": corners}}]
    ruling = go(pivot(facing=side * 30), models=models, terrain=[post])
    assert [moved.angle for moved in ruling.every(events.Moved)] == pytest.approx([side * -330])


@pytest.mark.parametrize(
    ("actions", "card", "why"),
    [
        ([pivot(angle=0)], {}, "already faces"),
        ([pivot(facing="east")], {}, "already faces"),
        ([pivot(angle=9)], {"stats": {"type": "Fortification"}}, "no Move"),
        ([pivot(angle=9)], {"status": "in-combat"}, "in combat"),
        ([move(20, model="truck")], {}, "already there"),
        ([move(20, model="truck", steer=True)], {}, "already there"),
    ],
)
def test_pivots_and_moves_that_come_to_nothing(actions, card, why):
    assert why in refusals(go(*actions, models=[TRUCK | card]))[1]


def test_a_hull_pivots_about_its_middle_wherever_its_origin_is():
    """It lies from x 16 to 20, so it turns about (18, 24)."""
    hull = {"base": {"hull": [[-4, -1], [0, -1], [0, 1], [-4, 1]]}}
    assert at(go(pivot(angle=90), models=[TRUCK | hull]), "truck") == (18, 26)
    steered = go(move(18, 28, model="truck", steer=True), models=[TRUCK | hull])
    assert at(steered, "truck") == (18, 30)


def test_a_move_may_end_with_a_pivot():
    ruling = go(move(23, model="truck", facing="south"), models=[TRUCK])
    assert (at(ruling, "truck"), model(ruling, "truck").facing % 360) == ((23, 24), 270)


def to_place(x, y, **action):
    return {"do": "move", "model": "a", "places": {"a": [x, y]}, **action}


@pytest.mark.parametrize(
    ("card", "action", "tests"),
    [({"Move": 7}, {}, 0), ({"Move": 5}, {}, 1), ({"Move": 5, "I": 1}, {"run": True}, 0)],
)
def test_a_model_goes_round_dangerous_terrain_if_it_has_the_move(card, action, tests):
    """The way round is 5.93"."""
    mines = {"id": "mines", "kind": "dangerous", "circle": {"at": [22.5, 23], "radius": 1}}
    step = to_place(25, 23, dice={"dangerous-terrain": "always 6"}, **action)
    ruling = go(step, models=[SQUAD[0] | {"stats": card}], terrain=[mines])
    assert (at(ruling, "a"), len(needed(ruling, "dangerous-terrain"))) == ((25, 23), tests)


@pytest.mark.parametrize(
    ("other", "why"),
    [
        (trooper("foe", 27, 23), None),
        (trooper("foe", 26.9, 23), 'within 0.9" of foe'),
        (trooper("pal", 26.1, 23, "red"), None),
        (trooper("pal", 25.5, 23, "red"), "pal"),
    ],
)
def test_a_place_is_clear_of_friends_and_an_inch_from_enemies(other, why):
    """A post stands on the straight line, so that only a way that is found is legal."""
    post = {"id": "post", "kind": "wall", "circle": {"at": [22, 23.7], "radius": 0.3}}
    ruling = go(to_place(25, 23), models=[SQUAD[0], other], terrain=[] if why else [post])
    assert why in refusals(ruling)[1] if why else at(ruling, "a") == (25, 23)


def test_a_place_that_is_too_far_round_is_refused_with_the_length_of_the_way():
    post = {"id": "post", "kind": "impassable", "circle": {"at": [22.5, 23], "radius": 1}}
    ruling = go(to_place(25, 23), models=[SQUAD[0] | {"stats": {"Move": 5}}], terrain=[post])
    assert refusals(ruling) == {1: 'a has 5.93" to go, but its Move is 5"'}


def test_models_with_places_may_swap_and_the_others_may_still_move():
    swap = {"do": "move", "model": "squad", "places": {"a": [20, 25], "b": [20, 23]}}
    models = [*SQUAD, trooper("c", 20, 27, "red", unit="squad")]
    ruling = go(swap, move(21, 27, model="c"), move(21, 25, model="a"), models=models)
    assert [moved.distance for moved in ruling.every(events.Moved)] == pytest.approx([2, 2, 1])
    assert list(refusals(ruling)) == [3]


def test_a_unit_is_as_slow_as_its_slowest_model():
    models = [SQUAD[0], SQUAD[1] | {"stats": {"Move": 5}}]
    assert refusals(go(squad_to(26), models=models)) == {1: 'b has 6" to go, but its Move is 5"'}


def test_difficult_terrain_may_leave_no_move_at_all():
    ruling = go(
        move(20.5, 23, model="a"),
        models=[SQUAD[0] | {"stats": {"Move": 1}}],
        terrain=[box("mud", "difficult", 19, 22, 21, 24)],
    )
    assert calls(ruling, "within-move")["a"].margin == pytest.approx(0.5)


def test_a_unit_may_end_with_its_bases_touching():
    assert not refusals(go({"do": "move", "model": "squad", "places": {"b": [20, 24]}}))


def test_a_unit_that_loses_its_middle_to_terrain_is_out_of_coherency():
    models = [trooper(f"m{y}", 20, y, "red", unit="squad") for y in (21, 24, 27)]
    mines = [box("mines", "dangerous", 21, 23, 22, 25)]
    ruling = go(squad_to(23, dice={"dangerous-terrain": 1}), models=models, terrain=mines)
    assert "squad is out of coherency" in ruling.outcome


@pytest.mark.parametrize(("rise", "is_legal"), [(0.6, True), (0.5, False)])
def test_the_inch_from_an_enemy_goes_through_the_air(rise, is_legal):
    """The path passes 0.8" from it, as seen from above."""
    foe = trooper("foe", 23, 24.8, elevation=rise)
    assert bool(refusals(go(move(26, 23, model="a"), models=[SQUAD[0], foe]))) != is_legal


@pytest.mark.parametrize(("rise", "kept"), [(0, 2), (0.6, 1.8), (1, 1), (1.5, 0)])
def test_a_way_that_is_found_keeps_that_inch_too(rise, kept):
    """It goes round a circle of radius `kept`, from 2.5" before the centre to 2.5" after."""
    models = [SQUAD[0], trooper("foe", 22.5, 23, elevation=rise)]
    (moved,) = go(to_place(25, 23), models=models).every(events.Moved)
    tangents, arc = 2 * math.sqrt(2.5**2 - kept**2), 2 * kept * math.asin(kept / 2.5)
    assert moved.distance == pytest.approx(tangents + arc)


def test_a_floor_may_be_of_two_pieces_and_slows_those_on_it():
    halves = [
        box("west", "difficult", 18, 20, 22, 28, height=3),
        box("east", "cover", 22, 20, 28, 28, height=3),
    ]
    assert not refusals(go(move(25, model="a"), models=[SNIPER], terrain=halves))
    assert "west cuts" in refusals(go(move(25.1, model="a"), models=[SNIPER], terrain=halves))[1]


def test_a_model_with_no_floor_under_it_keeps_its_elevation():
    ruling = go(
        move(27, model="a"), models=[SNIPER], terrain=[box("far", "wall", 1, 1, 2, 2, height=3)]
    )
    assert (at(ruling, "a"), model(ruling, "a").span.bottom) == ((27, 24), 3)
    assert any("neither climbs nor falls" in told for told in ruling.assumptions)


def test_a_place_off_the_floor_is_refused():
    assert "between levels" in refusals(go(to_place(25, 24), models=[SNIPER], terrain=[ROOF]))[1]


def test_a_follower_stops_against_a_leader_that_fails_on_its_second_leg():
    """The leader's nose meets the mud at x 24, after 1" north and 2" east."""
    mud, dice = box("mud", "difficult", 24, 20, 25, 28), {"dangerous-terrain": [1]}
    drive = squad_to(21.5, 25, dice=dice, via=[[17.5, 25]])
    ruling = go(drive, models=column(15, 20), terrain=[mud])
    assert (at(ruling, "at-15"), at(ruling, "at-20")) == ((18, 25), (22, 25))


def test_a_vehicle_that_is_stopped_shows_where_it_was_going():
    drive = move(24, 25, {"dangerous-terrain": 1}, "truck", via=[[21, 24], [21, 25]])
    (moved,) = go(drive, models=[TRUCK], terrain=[box("mud", "difficult", 24, 20, 25, 28)]).every(
        events.Moved
    )
    assert [tuple(point) for point in moved.path] == [
        (20, 24),
        (21, 24),
        (21, 25),
        pytest.approx((22, 25)),
    ]
    assert tuple(moved.short_of) == (24, 25)


def test_a_move_gives_its_corners_and_a_refused_one_its_route():
    (moved,) = go(move(22, 25, model="truck", via=[[22, 24]]), models=[TRUCK]).every(events.Moved)
    assert [tuple(point) for point in moved.path] == [(20, 24), (22, 24), (22, 25)]
    (route,) = go(move(22, 30, model="truck", via=[[22, 24]]), models=[TRUCK]).every(events.Routed)
    assert ([tuple(point) for point in route.path], route.label) == (
        [(20, 24), (22, 24), (22, 30)],
        '8"',
    )


def test_a_verdict_gives_the_longest_of_moves_that_differ():
    assert 'moves 2"' in go(squad_to(22)).outcome
    assert 'moves up to 2.1"' in go(squad_to(22, places={"a": [22.1, 23]})).outcome


def test_a_way_that_is_found_is_no_close_call_for_the_terrain_that_it_hugs():
    mud = {"id": "mud", "kind": "difficult", "circle": {"at": [22.5, 23], "radius": 1}}
    assert calls(go(to_place(25, 23), models=SQUAD[:1], terrain=[mud]), "crosses") == {}


def test_enemies_on_one_floor_keep_an_inch_apart():
    models = [SNIPER, trooper("foe", 24, elevation=3)]
    assert "must stay" in refusals(go(move(22.1, model="a"), models=models, terrain=[ROOF]))[1]
    models[1]["at"] = [22.5, 24]
    (moved,) = go(to_place(25, 24), models=models).every(events.Moved)
    assert moved.distance == pytest.approx(3 + 4 * math.asin(0.8))


def test_a_model_that_starts_too_near_an_enemy_may_not_go_nearer_on_its_way_out():
    models = [SQUAD[0], trooper("foe", 21.5, 23)]
    assert refusals(go(move(20, 27, model="a", via=[[20.2, 23]]), models=models))
    assert not refusals(go(move(20, 27, model="a", via=[[20, 23.5]]), models=models))


def test_an_antigrav_hull_may_not_pivot_into_what_it_could_fly_over():
    skimmer = TRUCK | {"stats": {"type": "Vehicle (Antigrav)"}}
    post = {"id": "post", "kind": "impassable", "circle": {"at": [20, 26], "radius": 0.2}}
    assert "clip post" in refusals(go(pivot(angle=90), models=[skimmer], terrain=[post]))[1]


def test_antigrav_tests_for_the_terrain_that_it_starts_in():
    rider, dice = SQUAD[0] | {"stats": {"type": "Cavalry (Antigrav)"}}, {"dangerous-terrain": [6]}
    mines = [box("mines", "dangerous", 19, 22, 21, 24)]
    ruling = go(move(25, 23, dice, "a", via=[[23, 23]]), models=[rider], terrain=mines)
    assert needed(ruling, "dangerous-terrain") == ["2+"]


def test_a_rule_that_does_nothing_for_moving_adds_nothing_to_a_run():
    models = typed("Infantry", abilities="Deep Strike")
    assert refusals(go(squad_to(31.01, run=True), models=models))


def test_the_top_of_another_model_is_no_floor():
    tank = TRUCK | {"height": 3}
    assert not refusals(go(move(26, model="a"), models=[SNIPER, tank]))


def to_places(**places):
    return {"do": "move", "model": "squad", "places": places}


def test_the_model_that_goes_furthest_is_the_one_that_is_measured():
    assert "b has 7.5" in refusals(go(to_places(a=[26, 23], b=[27.5, 25])))[1]


@pytest.mark.parametrize(("y", "is_legal"), [(24, True), (23.9, False)])
def test_models_that_both_move_may_end_touching_but_not_overlapping(y, is_legal):
    ruling = go(to_places(a=[22, 23], b=[22, y]))
    assert at(ruling, "b") == (22, y) if is_legal else '0.1" on top of b' in refusals(ruling)[1]


def test_a_place_may_be_given_as_touching_another_model():
    ruling = go(to_places(a="touching pal at west"), models=[*SQUAD, trooper("pal", 22, 23, "red")])
    assert at(ruling, "a") == (21, 23)


def test_a_model_finds_its_way_to_the_place_that_another_leaves():
    post = {"id": "post", "kind": "wall", "circle": {"at": [20, 24], "radius": 0.1}}
    ruling = go(to_places(a=[20, 25], b=[20, 23]), terrain=[post])
    assert (at(ruling, "a"), at(ruling, "b")) == ((20, 25), (20, 23))


def test_a_model_that_starts_too_near_an_enemy_must_take_a_place_that_is_clear():
    models = [SQUAD[0], trooper("foe", 21.5, 23)]
    assert 'within 0.7" of foe' in refusals(go(to_place(19.8, 23), models=models))[1]


def test_a_vehicle_that_may_leave_a_combat_is_still_held_by_anything_else():
    held = TRUCK | {"status": ["in-combat", "falling-back"]}
    assert "falling back" in refusals(go(move(22, model="truck"), models=[held]))[1]


def test_a_vehicle_that_is_held_up_where_it_stands_still_tests_for_the_mud_under_it():
    """The two are nose to tail, and both start in the mud."""
    mud, dice = box("mud", "difficult", 10, 20, 30, 28), {"dangerous-terrain": [1, 1]}
    ruling = go(squad_to(20, dice=dice), models=column(16, 20), terrain=[mud])
    assert [model(ruling, f"at-{x}").health for x in (16, 20)] == [3, 3]
