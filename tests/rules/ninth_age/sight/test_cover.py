"""Cover from terrain and models. A bolt needs 4+ in the open."""

import pytest

import basecontact

from support.ninth_age import BALL, BOLT, block, consulted, fire, gunner, shot, trooper
from support.play import box, calls, needed

NONE, SOFT, HARD = "4+", "5+", "6+"
FOE = trooper("foe", 24, 24)
RANK = block(10, 10)
"""Its front runs from x = 19 to 29, at y = 23.5."""
MEDIUM, LARGE = {"stats": {"type": "cavalry"}}, {"abilities": ["Large Target"]}


def bolt(*terrain, target="spears", action=(), weapon=BOLT, **table):
    table = table if "models" in table else {"units": [RANK]} | table
    action = shot({"to-hit": 2}, target=target, **dict(action))
    return fire(weapon, action, terrain=terrain, **table)


def needs(*terrain, **rest):
    (need,) = needed(bolt(*terrain, **rest), "to-hit")
    return need


def over(kind, left, right):
    """Terrain that the rank's front lies in, so that every firer finds as much of it hidden."""
    return box(kind, kind, left, 23.499, right, 23.6)


@pytest.mark.parametrize(
    ("kind", "need"),
    [
        ("cover", SOFT),
        ("obscuring", SOFT),
        ("wall", HARD),
        ("impassable", HARD),
        ("difficult", NONE),
    ],
)
def test_each_kind_of_terrain(kind, need):
    ruling = bolt(box("it", kind, 10, 22, 27, 23))
    assert (needed(ruling, "to-hit"), ruling.warnings) == ([need], [])
    assert any("(cover-grades)" in line for line in ruling.assumptions) == (need != NONE)


@pytest.mark.parametrize(("right", "need"), [(23.99, NONE), (24, NONE), (24.01, SOFT)])
def test_more_than_half_must_be_hidden(right, need):
    ruling = bolt(over("cover", 10, right))
    assert needed(ruling, "to-hit") == [need]
    assert calls(ruling, "soft-cover")["spears"].margin == pytest.approx(abs(right - 24), abs=1e-3)


@pytest.mark.parametrize(("right", "need"), [(24.4, NONE), (24.6, SOFT)])
def test_the_firer_looks_from_its_best_point(right, need):
    # Halfway, the line from the base's east side at (25, 5) to the front's middle is at x = 24.5.
    assert needs(box("hedge", "cover", 10, 14.2, right, 14.3)) == need


@pytest.mark.parametrize(
    ("wall", "hedge", "need"), [(22, 23, NONE), (22, 25, SOFT), (25, 29, HARD)]
)
def test_soft_and_hard_obstacles_add_up_to_soft_cover(wall, hedge, need):
    assert needs(over("wall", 10, wall), over("cover", 21, hedge)) == need


@pytest.mark.parametrize(("at", "need"), [([24, 5], NONE), ([40, 24], SOFT), ([8, 24], NONE)])
def test_only_the_side_that_faces_the_firer_counts(at, need):
    assert needs(box("wood", "cover", 28, 20, 32, 28), machine={"at": at}) == need


@pytest.mark.parametrize("base", ['1x1"', '2"', 'oval 2x3"'])
@pytest.mark.parametrize(("bottom", "need"), [(20, SOFT), (26, NONE)])
def test_a_lone_model_in_a_wood_or_before_it(base, bottom, need):
    wood = box("wood", "cover", 20, bottom, 28, 28)
    assert needs(wood, target="foe", models=[FOE | {"base": base}]) == need


@pytest.mark.parametrize(
    ("kind", "bottom", "need"), [("cover", 2, NONE), ("wall", 6, NONE), ("wall", 6.1, HARD)]
)
def test_terrain_that_the_firer_is_in_or_fires_over_is_ignored(kind, bottom, need):
    assert needs(box("it", kind, 20, bottom, 28, 8)) == need


@pytest.mark.parametrize(
    ("reading", "top", "need"),
    [("behind", 23, HARD), ("touching", 23, NONE), ("touching", 23.5, HARD)],
)
def test_under_one_reading_a_wall_must_be_touched(reading, top, need):
    ruling = bolt(box("wall", "wall", 10, 22, 38, top), readings={"cover-walls": reading})
    assert (needed(ruling, "to-hit"), "cover-walls" in consulted(ruling)) == ([need], top == 23)


@pytest.mark.parametrize(
    ("between", "target", "need"),
    [
        ({}, {}, SOFT),
        (MEDIUM, {}, HARD),
        (MEDIUM, MEDIUM, SOFT),
        ({}, LARGE, NONE),
        (MEDIUM, LARGE, SOFT),
    ],
)
def test_models_give_cover_by_height(between, target, need):
    screen = trooper("screen", 23, 22, base='1x8"', **between)
    assert needs(models=[screen], units=[RANK | target]) == need


def test_neither_end_is_hidden_by_its_own_unit():
    crew = trooper("crew", 24, 8, "red", base='1x8"', unit="battery")
    assert needs(models=[crew], units=[block(25, 5)], machine={"unit": "battery"}) == NONE


WALL = box("wall", "wall", 10, 22, 38, 23)


@pytest.mark.parametrize(
    ("rest", "need"),
    [
        ({"action": {"cover": "none"}}, NONE),
        ({"action": {"cover": "soft"}}, SOFT),
        ({"action": {"calls": {"hard-cover": False}}}, NONE),
        ({"assume": {"cover-grades": {"wall": "soft"}}}, SOFT),
        ({"weapon": BALL}, NONE),
    ],
)
def test_what_sets_a_walls_hard_cover_aside(rest, need):
    assert needs(WALL, **rest) == need


def test_the_odds_count_cover():
    table = {"models": [gunner(BOLT), FOE], "terrain": [WALL], "actions": [shot(target="foe")]}
    odds = basecontact.odds({"game": "ninth-age", **table}, of="hits").to_dict()
    assert odds["models"]["foe"]["hit"] == pytest.approx(1 / 6)


def test_the_margin_of_hard_cover_and_a_judges_soft_cover():
    ruling = bolt(
        over("wall", 10, 23), over("cover", 23, 23.5), action={"calls": {"soft-cover": True}}
    )
    margins = [calls(ruling, asked)["spears"].margin for asked in ("hard-cover", "soft-cover")]
    assert (needed(ruling, "to-hit"), margins) == ([SOFT], pytest.approx([1, 0.5], abs=1e-3))


def test_terrain_of_two_kinds_gives_the_better_cover():
    assert needs(box("ruin", ["cover", "wall"], 10, 22, 38, 23)) == HARD
    assert (
        needs(box("ruin", ["cover", "wall"], 10, 22, 38, 23), readings={"cover-walls": "touching"})
        == SOFT
    )


def test_only_walls_need_be_touched_and_one_model_is_enough():
    table = {"readings": {"cover-walls": "touching"}}
    assert needs(box("hedge", "cover", 10, 22, 38, 23), **table) == SOFT
    bent = {
        "id": "wall",
        "kind": "wall",
        "polygon": [[10, 22], [38, 22], [38, 23], [19.5, 23], [19.5, 23.48], [10, 23.48]],
    }
    assert needs(bent, **table) == HARD


@pytest.mark.parametrize(
    ("piece", "need"),
    [
        (box("it", "cover", 20, 6.02, 28, 8), NONE),
        (box("it", "cover", 20, 6.03, 28, 8), SOFT),
        (box("it", "obscuring", 20, 6, 25, 8), SOFT),
        (box("it", "obscuring", 20, 2, 28, 8), NONE),
        (box("it", "wall", 20, 6, 28, 22, height=1.2), NONE),
        (box("it", "wall", 20, 6.1, 28, 23.4, height=1.2), HARD),
    ],
)
def test_a_firer_shoots_freely_over_what_it_touches_only_if_that_is_low(piece, need):
    assert needs(piece, action={"visible": True}) == need


@pytest.mark.parametrize("base", ['2"', 'oval 2x3"'])
@pytest.mark.parametrize(("right", "need"), [(24, NONE), (24.1, SOFT)])
def test_a_lone_curved_base_is_hidden_across_its_width(base, right, need):
    ruling = bolt(
        box("wood", "cover", 20, 23.99, right, 26),
        target="foe",
        models=[FOE | {"base": base, "facing": 270}],
    )
    assert needed(ruling, "to-hit") == [need]
    assert calls(ruling, "soft-cover")["foe"].margin == pytest.approx(right - 24, abs=0.01)


def test_a_unit_of_round_bases_is_hidden_across_its_whole_front():
    """The hedge hides 40% of the pair's front, and most of one base."""
    pair, hedge = block(2, 2, base='1" round'), box("hedge", "cover", 24.2, 23.499, 30, 25)
    assert needs(hedge, units=[pair]) == NONE


@pytest.mark.parametrize(
    ("screen", "table", "need"),
    [
        ({"blocks-sight": True}, {}, HARD),
        ({"height": 1.25}, {}, SOFT),
        ({"height": 1.3}, {}, HARD),
        ({"elevation": 2}, {}, NONE),
        ({}, {"machine": {"elevation": 30}}, NONE),
        ({}, {"machine": {"height": 30}}, NONE),
        ({}, {"machine": MEDIUM | {"facing": "north"}}, SOFT),
        (MEDIUM, {"readings": {"sight-over-models": "true-sight"}}, HARD),
    ],
)
def test_a_model_screens_its_whole_width_unless_real_heights_are_given(screen, table, need):
    models = [trooper("screen", 23, 22, base='1x8"', **screen)]
    assert needs(models=models, units=[RANK], weapon=BOLT | {"range": 99}, **table) == need


def test_the_best_point_is_one_that_escapes_hard_cover_even_if_more_is_hidden_from_it():
    """From the base's east side the wall hides under half, and the hedge the rest."""
    wall, hedge = (
        box("wall", "wall", 10, 14.2, 24.2, 14.3),
        box("hedge", "cover", 24.2, 14.2, 26.4, 14.3),
    )
    assert needs(wall, hedge) == SOFT


@pytest.mark.parametrize(("height", "is_assumed"), [({}, False), ({"height": 1}, True)])
def test_the_models_heights_are_assumed_only_if_the_cover_has_one(height, is_assumed):
    ruling = bolt(box("hedge", "cover", 10, 22, 38, 23, **height))
    assert any("(model-heights)" in line for line in ruling.assumptions) == is_assumed
