"""The kicker stands due west of the target, which is at (10, 10). Large bases are 2", medium 1"."""

import math

import pytest

from support.play import box, calls, hits, model, needed, play, removed

LARGE = {"base": '2"', "stats": {"size": "large", "AR": 16, "HP": 5}}


def medium(name, x, y=10, **rest):
    return {"id": name, "side": "blue", "at": [x, y], "base": '1"', **rest}


def large(name, x, y=10):
    return {"id": name, "side": "blue", "at": [x, y], **LARGE}


def kick(*others, roll=10, test=10, target=(), kicker=(), action=(), **rest):
    weapon = {"id": "kick", "AS": 6, "PW": 4, "RN": "CA", "abilities": ["Knock Back (12)"]}
    models = [
        {**large("target", 10), "facing": "west", **dict(target)},
        {"id": "kicker", "side": "red", "at": "touching target at west", **LARGE, **dict(kicker)},
        *others,
    ]
    models[1]["weapons"] = [weapon]
    dice = {"to-hit": 5, "knock-back": test, "save": "always 2"}
    dice |= {"knock-back-distance": roll} if roll else {}
    attack = {"do": "attack", "by": "kicker", "with": "kick", "target": "target", "dice": dice}
    return play("dark-age", models, attack | dict(action), **rest)


def outcome(ruling, name="target"):
    state = model(ruling, name)
    return pytest.approx(state.at[0], abs=1e-6), "prone" in state.status


def test_a_clear_slide_neither_floors_nor_hurts():
    ruling = kick(roll=9)
    assert outcome(ruling) == (14.5, False)
    assert hits(ruling) == {"target": [4]}


@pytest.mark.parametrize(
    ("kicker", "target", "most"),
    [("large", "large", 12), ("huge", "medium", 16), ("small", "large", 8)],
)
def test_size_shifts_the_target_number(kicker, target, most):
    sizes = {"kicker": {"stats": {"size": kicker}}, "target": {"stats": {"size": target}}}
    assert outcome(kick(test=most, **sizes)) == (15, False)
    assert outcome(kick(test=most + 1, roll=None, **sizes)) == (10, False)


@pytest.mark.parametrize(
    ("rounding", "status", "distance"),
    [
        ("exact", [], 3.5),
        ("down", [], 3),
        ("up", [], 4),
        ("exact", ["prone"], 1.75),
        ("down", ["prone"], 1),
        ("up", ["prone"], 2),
    ],
)
def test_a_roll_of_seven(rounding, status, distance):
    ruling = kick(roll=7, target={"status": status}, readings={"kb-rounding": rounding})
    assert outcome(ruling)[0] == 10 + distance


@pytest.mark.parametrize(("gap", "power"), [(0, 0), (1.99, 0), (3.9999999, 2), (3.99, 1)])
def test_the_impact_is_half_the_distance_travelled(gap, power):
    ruling = kick(large("blocker", 12 + gap), roll=18)
    assert outcome(ruling) == (10 + gap, True)
    assert outcome(ruling, "blocker") == (12 + gap, False)
    assert hits(ruling) == {"target": [4, power]}
    assert needed(ruling, "save") == [f"{16 - power} or less", "12 or less"]


def test_just_reaching_a_blocker_is_no_impact():
    ruling = kick(large("blocker", 17))
    assert outcome(ruling) == (15, False)
    assert calls(ruling, "blocked")["blocker"].close


@pytest.mark.parametrize(
    ("kind", "stops"),
    [
        ("impassable", True),
        ("wall", True),
        ("dangerous", True),
        ("difficult", False),
        ("obscuring", False),
    ],
)
def test_what_terrain_stops_a_slide(kind, stops):
    ruling = kick(terrain=[box("piece", kind, 13, 5, 14, 15)])
    assert outcome(ruling) == ((12, True) if stops else (15, False))


def test_terrain_that_the_target_stands_in_does_not_stop_it():
    ruling = kick(terrain=[box("bog", "dangerous", 9.5, 5, 20, 15)])
    assert outcome(ruling) == (15, False)
    assert any("starts in or on bog" in line for line in ruling.to_dict()["assumptions"])


def test_those_crossed_fall_and_those_landed_on_are_pushed():
    ruling = kick(medium("crossed", 12, 11.4), medium("missed", 12, 8.5), medium("under", 15.5))
    assert outcome(ruling, "crossed") == (12, True)
    assert outcome(ruling, "missed") == (12, False)
    assert outcome(ruling, "under") == (16.5, False)


def test_stopped_on_top_of_a_small_model_it_pushes_that_and_the_blocker():
    ruling = kick(medium("under", 14), large("blocker", 16), roll=18)
    assert outcome(ruling) == (14, True)
    assert outcome(ruling, "under") == (15.5, False)
    assert outcome(ruling, "blocker") == (17, False)
    assert hits(ruling) == {"target": [4, 2]}


@pytest.mark.parametrize("direction", ["slide", "centres"])
def test_with_no_room_the_slide_shortens_and_nobody_falls(direction):
    wall = box("wall", "wall", 16.5, 5, 17, 15)
    ruling = kick(medium("under", 15.5), terrain=[wall], readings={"push-direction": direction})
    assert outcome(ruling) == (14.5, False)
    assert outcome(ruling, "under") == (16, False)
    assert hits(ruling) == {"target": [4]}
    assert not any(call["close"] for call in ruling.to_dict()["calls"])


@pytest.mark.parametrize(
    ("direction", "at"),
    [("slide", (15 + math.sqrt(1.5**2 - 0.8**2), 10.8)), ("centres", (15.9, 11.2))],
)
def test_push_direction(direction, at):
    ruling = kick(medium("under", 15.6, 10.8), readings={"push-direction": direction})
    assert model(ruling, "under").at == pytest.approx(at, abs=1e-6)


def test_under_the_centre_line_reading_a_graze_passes():
    others = large("grazed", 13, 11.9), medium("brushed", 12, 8.8)
    whole = kick(*others)
    assert outcome(whole) == (13 - math.sqrt(2**2 - 1.9**2), True)
    assert calls(whole, "blocked")["grazed"].margin == pytest.approx(0.1)
    line = kick(*others, readings={"kb-path": "centre-line"})
    assert (outcome(line), outcome(line, "brushed")) == ((15, False), (12, False))


def test_under_the_centre_line_reading_it_still_cannot_end_in_a_wall():
    ruling = kick(
        terrain=[box("wall", "wall", 14, 10.6, 20, 15)], readings={"kb-path": "centre-line"}
    )
    assert outcome(ruling) == (14 - 0.8, False)


@pytest.mark.parametrize(
    ("edge", "prone", "strengths", "lost"),
    [
        ("stop", False, [4], set()),
        ("wall", True, [4, 1], set()),
        ("casualty", False, [4], {"target"}),
    ],
)
def test_the_table_edge(edge, prone, strengths, lost):
    ruling = kick(table={"width": 14}, readings={"table-edge": edge})
    assert (outcome(ruling), hits(ruling)["target"], removed(ruling)) == (
        (13, prone),
        strengths,
        lost,
    )


def test_a_knock_back_weapon_gets_nothing_for_ganging_up():
    ruling = kick({"id": "mate", "side": "red", "at": "touching target at north"})
    assert (needed(ruling, "to-hit"), hits(ruling)) == (["10 or less"], {"target": [4]})


def test_a_judge_can_overrule_a_graze_either_way():
    passes = kick(large("other", 13, 11.99), action={"calls": {"blocked": {"other": False}}})
    assert outcome(passes) == (15, False)
    stops = kick(large("other", 13, 12.01), action={"calls": {"blocked": {"other": True}}})
    assert outcome(stops) == (13, True)
    assert calls(stops, "blocked")["other"].overruled


def test_a_blocker_typed_in_contact_allows_no_travel():
    ruling = kick(large("blocker", 12.01))
    assert (model(ruling, "target").at, hits(ruling)) == ((10, 10), {"target": [4, 0]})


def test_the_centre_line_ends_with_the_slide():
    corners = [[13, 10.6], [17, 10.6], [17, 5], [18, 5], [18, 11], [13, 11]]
    wall = {"id": "wall", "kind": "wall", "polygon": corners}
    assert outcome(kick(terrain=[wall], readings={"kb-path": "centre-line"})) == (13 - 0.8, False)


@pytest.mark.parametrize(("gap", "close"), [(0, False), (3.9, False), (3.99, True), (4, True)])
def test_an_impact_near_an_even_inch_is_a_close_call(gap, close):
    assert calls(kick(large("blocker", 12 + gap)), "harder-impact")["target"].close == close


def test_a_model_lost_over_the_edge_pushes_nobody():
    ruling = kick(medium("small", 13), table={"width": 14}, readings={"table-edge": "casualty"})
    assert (removed(ruling), outcome(ruling, "small")) == ({"target"}, (13, True))


@pytest.mark.parametrize(
    ("gap", "power"), [(2, 1), (2.99, 1), (3.01, 1), (5.99, 2), (6, 3), (9.9, 4)]
)
def test_each_full_2_inches_adds_1_to_the_impact(gap, power):
    assert hits(kick(large("blocker", 12 + gap), roll=20)) == {"target": [4, power]}


@pytest.mark.parametrize(("size", "x", "floored"), [("huge", 11.5, False), ("small", 15, True)])
def test_it_is_size_and_not_the_base_that_blocks(size, x, floored):
    ruling = kick(medium("other", 13, stats={"size": size}))
    assert (outcome(ruling), outcome(ruling, "other")) == ((x, not floored), (13, floored))


@pytest.mark.parametrize(
    ("x", "ends", "floored"), [(13.5, 13.5, True), (13.51, 16.5, False), (16.5, 16.5, False)]
)
def test_a_model_falls_only_if_the_base_ends_clear_beyond_it(x, ends, floored):
    assert outcome(kick(medium("small", x)), "small") == (ends, floored)


def test_a_slide_goes_along_the_line_of_centres():
    ruling = kick(kicker={"at": [8.4, 8.8]})
    assert model(ruling, "target").at == pytest.approx((14, 13))


@pytest.mark.parametrize(
    "limit", [{"table": {"width": 16.5}}, {"terrain": [box("pit", "dangerous", 16.5, 5, 17, 15)]}]
)
def test_nobody_is_pushed_off_the_table_or_into_danger(limit):
    ruling = kick(medium("under", 15.5), **limit)
    assert (outcome(ruling), outcome(ruling, "under")) == ((14.5, False), (16, False))


def test_a_slide_shortened_by_a_push_never_meets_its_blocker():
    ruling = kick(medium("under", 15.5), roll=20, terrain=[box("wall", "wall", 16.5, 5, 17, 15)])
    assert (outcome(ruling), hits(ruling)) == ((14.5, False), {"target": [4]})


def test_a_model_lost_over_the_edge_floors_none_that_it_only_passes():
    ruling = kick(
        medium("aside", 12, 11.51), table={"width": 14}, readings={"table-edge": "casualty"}
    )
    assert outcome(ruling, "aside") == (12, False)


@pytest.mark.parametrize(("y", "stopped"), [(10.99, True), (11.01, False)])
def test_the_centre_line_is_blocked_by_any_base_that_it_crosses(y, stopped):
    ruling = kick(large("other", 13, y), roll=20, readings={"kb-path": "centre-line"})
    assert outcome(ruling) == ((13 - math.sqrt(4 - 0.99**2), True) if stopped else (20, False))


def test_under_the_centre_line_reading_a_graze_of_the_edge_still_counts():
    readings = {"kb-path": "centre-line", "table-edge": "wall"}
    ruling = kick(kicker={"at": [8.4, 8.8]}, table={"height": 13.7}, readings=readings)
    assert outcome(ruling) == (13.6, True)  # 4.5" of its 5", on a slope of 3 in 4


def test_the_centre_line_is_blocked_by_terrain_that_it_reaches():
    ruling = kick(terrain=[box("wall", "wall", 14, 5, 15, 15)], readings={"kb-path": "centre-line"})
    assert outcome(ruling) == (13, True)
