import pytest

from support.ninth_age import FLAME, HARMLESS, fire, shot, struck, trooper
from support.play import box, hits, refusals

WALL = box("wall", "wall", 20, 26, 28, 26.2)


def sweep(inches, **rest):
    return shot({"flame-distance": inches} | HARMLESS, **rest)


@pytest.mark.parametrize(
    ("x", "y", "is_hit"),
    [
        (24, 22.01, True),
        (24, 21.99, False),
        (24, 28.99, True),
        (24, 29.01, False),
        (25.99, 25.5, True),
        (26.01, 25.5, False),
        (25.55, 28.55, True),  # the corner is 1.485" from where the disc stops
        (25.57, 28.57, False),
    ],
)
def test_the_flame_hits_all_that_the_disc_passes_over(x, y, is_hit):
    ruling = fire(FLAME, sweep(3), models=[trooper("foe", x, y)])
    assert hits(ruling) == ({"foe": [5]} if is_hit else {})


def test_it_sweeps_straight_away_from_the_machine_and_hits_the_nearest_first():
    models = [trooper("a", 36, 21), trooper("b", 33, 17), trooper("north", 33, 21)]
    assert struck(fire(FLAME, sweep(5, aim=[33, 17]), models=models)) == [("b", 5), ("a", 5)]


@pytest.mark.parametrize(
    ("models", "reason"),
    [
        ([trooper("friend", 24, 30.99, "red")], "a friend"),
        ([trooper("friend", 24, 31.01, "red")], ""),
        ([trooper("friend", 24, 22.01, "red")], "a friend"),
        ([trooper("foe", 24, 30.9), trooper("friend", 24, 31.9, "red")], "close combat"),
    ],
)
def test_the_danger_zone_may_hold_nothing_protected(models, reason):
    refused = refusals(fire(FLAME, shot() if reason else sweep(1), models=models))
    assert reason in refused[1] if reason else not refused


def test_the_model_beneath_the_aim_point_is_hit_first():
    models = [trooper("big", 22.1, 24, base='4x4"'), trooper("a", 24.7, 24)]
    assert list(hits(fire(FLAME, sweep(1), models=models))) == ["big", "a"]


def test_the_machine_may_not_stand_in_its_own_danger_zone():
    assert "covers machine" in refusals(fire(FLAME, shot(aim=[24, 7.49])))[1]
    assert not refusals(fire(FLAME, sweep(1, aim=[24, 7.51])))


def test_the_aim_point_must_be_in_range_and_in_sight():
    assert "beyond the range" in refusals(fire(FLAME | {"range": 17.99}, shot()))[1]
    wood = box("wood", "obscuring", 20, 14, 28, 16)
    assert "cannot see" in refusals(fire(FLAME, shot(), terrain=[wood]))[1]


@pytest.mark.parametrize(
    ("reading", "hit"), [("ignored", ["before", "behind", "far"]), ("clip", ["before"])]
)
def test_whether_a_wall_stops_the_flame(reading, hit):
    models = [trooper("before", 24, 25), trooper("behind", 24, 26.8), trooper("far", 24, 29)]
    ruling = fire(FLAME, sweep(5), models=models, terrain=[WALL], readings={"flame-walls": reading})
    assert list(hits(ruling)) == hit


def test_a_wall_that_stops_the_flame_shelters_friends_too():
    table = {"models": [trooper("friend", 24, 26.8, "red")], "terrain": [WALL]}
    assert refusals(fire(FLAME, shot(), **table))
    clipped = fire(FLAME, sweep(5), readings={"flame-walls": "clip"}, **table)
    assert (refusals(clipped), hits(clipped)) == ({}, {})


def test_a_wall_shelters_a_friend_from_a_sweep_that_stops_short_of_it():
    table = {"models": [trooper("friend", 24, 26.8, "red")], "terrain": [WALL]}
    assert (
        hits(fire(FLAME, sweep(1, aim=[24, 24.9]), readings={"flame-walls": "clip"}, **table)) == {}
    )


def test_with_no_size_the_disc_is_the_assumed_one():
    unsized, models = FLAME | {"template": None}, [trooper("foe", 26.5, 24)]
    ours = fire(unsized, sweep(1), models=models)
    assert (hits(ours), ours.assumptions[0]) == (
        {},
        "A flame cannon's disc is 3\" across (flame-template).",
    )
    assert hits(fire(unsized, sweep(1), models=models, assume={"flame-template": 5})) == {
        "foe": [5]
    }


def test_a_type_may_carry_the_discs_size():
    weapon = FLAME | {"type": 'flame-cannon (5")', "template": None}
    assert list(hits(fire(weapon, sweep(1), models=[trooper("foe", 26.9, 24)]))) == ["foe"]


@pytest.mark.parametrize(("reading", "is_refused"), [("ignored", True), ("clip", False)])
def test_a_post_that_stops_the_flame_shortens_its_danger_zone_and_its_sweep(reading, is_refused):
    """Both are in sight past the post, and more than the disc's radius beyond it."""
    models = [trooper("friend", 25.4, 28.5, "red"), trooper("foe", 22.6, 28.5)]
    table = {
        "terrain": [box("post", "wall", 23.9, 26, 24.1, 26.2)],
        "readings": {"flame-walls": reading},
    }
    ruling = fire(FLAME, shot() if is_refused else sweep(5), models=models, **table)
    assert (bool(refusals(ruling)), hits(ruling)) == (is_refused, {})


def test_only_a_wall_shelters_and_not_the_one_that_is_aimed_at():
    terrain = [box("wall", "wall", 20, 23.9, 28, 24.1), box("hedge", "cover", 20, 24.5, 28, 24.6)]
    table = {"terrain": terrain, "readings": {"flame-walls": "clip"}}
    assert list(hits(fire(FLAME, sweep(1), models=[trooper("foe", 24, 25.5)], **table))) == ["foe"]
