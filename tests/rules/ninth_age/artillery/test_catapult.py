import math

import pytest

import basecontact
from basecontact.rules.log import events

from support.ninth_age import HARMLESS, ON_TARGET, STONE, block, fire, shot, struck, trooper
from support.play import MM, calls, hits, model, needed, refusals


def drift(ruling):
    return sum(moved.distance for moved in ruling.every(events.MarkerMoved))


@pytest.mark.parametrize("aim", [(24, 24), (24.2, 23.9), (25.9, 26.3)])
def test_the_disc_hits_every_square_that_it_enters(aim):
    side = 20 * MM
    centres = [(24 + side * x, 24 + side * y) for x in range(-3, 4) for y in range(-3, 4)]
    gaps = ([max(abs(a - b) - side / 2, 0) for a, b in zip(c, aim, strict=True)] for c in centres)
    under = sum(math.hypot(*gap) < 1.5 for gap in gaps)
    ruling = fire(STONE, shot(ON_TARGET | HARMLESS, aim=aim), units=[block(49, 7, base="20x20mm")])
    assert [strength for _, strength in struck(ruling)] == [9] + [3] * (under - 1)


@pytest.mark.parametrize(
    ("reading", "hit"),
    [
        ("overlap", {"centred", "clipped"}),
        ("tangent", {"centred", "clipped", "touching"}),
        ("centre", {"centred"}),
    ],
)
def test_what_counts_as_under_the_disc(reading, hit):
    models = [
        trooper("centred", 24, 25.49),
        trooper("clipped", 24, 22.49),
        trooper("touching", 26, 24),
        trooper("clear", 21.99, 24),
    ]
    readings = {"template-touch": reading}
    assert (
        set(hits(fire(STONE, shot(ON_TARGET | HARMLESS), models=models, readings=readings))) == hit
    )


@pytest.mark.parametrize(
    ("reading", "x", "refused"),
    [
        ("overlap", 25.99, True),
        ("overlap", 26, False),
        ("tangent", 26, True),
        ("centre", 25.6, False),
    ],
)
def test_the_ban_on_friends_follows_the_same_reading(reading, x, refused):
    ruling = fire(
        STONE,
        shot({} if refused else ON_TARGET),
        models=[trooper("friend", x, 24, "red")],
        readings={"template-touch": reading},
    )
    assert bool(refusals(ruling)) == refused


def test_on_a_seam_one_model_takes_the_centre_and_over_a_gap_none():
    seam = fire(STONE, shot(ON_TARGET | HARMLESS), units=[block(4, 2)])
    assert struck(seam) == [("spears-1", 9), ("spears-2", 3), ("spears-3", 3), ("spears-4", 3)]
    gap = fire(STONE, shot(ON_TARGET | HARMLESS), units=[block(4, 2, gap=0.1)])
    assert list(hits(gap).values()) == [[3]] * 4


@pytest.mark.parametrize(("unit", "is_close"), [("spears", False), ("pikes", True)])
def test_a_seam_is_a_close_call_only_if_it_matters_who_is_hit(unit, is_close):
    models = [trooper("a", 23.5, 24, unit="spears"), trooper("b", 24.5, 24, unit=unit)]
    ruling = fire(STONE, shot(ON_TARGET | HARMLESS), models=models)
    assert calls(ruling, "under-centre")["a"].close == is_close


def test_under_one_reading_the_firer_picks_on_a_seam():
    action = shot(ON_TARGET | HARMLESS, choices={"centre": "spears-4"})
    ruling = fire(STONE, action, units=[block(4, 2)], readings={"centre-on-seam": "firer"})
    assert struck(ruling) == [("spears-4", 9), ("spears-1", 3), ("spears-2", 3), ("spears-3", 3)]


@pytest.mark.parametrize("strength", [3, "3[9]"])
def test_the_model_beneath_the_centre_is_hit_first(strength):
    models = [
        trooper("big", 22.1, 24, base='4x4"'),
        trooper("far", 25.7, 24),
        trooper("a", 24.7, 24),
    ]
    ruling = fire(STONE | {"S": strength}, shot(ON_TARGET | HARMLESS), models=models)
    assert list(hits(ruling)) == ["big", "a", "far"]


def test_bracketed_rules_are_for_the_centre_alone():
    stats = {"W": 4, "Save": "3+"}
    models = [trooper("centre", 24, 24, stats=stats), trooper("rim", 25.5, 24, stats=stats)]
    weapon = STONE | {"S": 3, "abilities": "AP1, [AP2, MW 3]"}
    ruling = fire(weapon, shot(ON_TARGET | {"wound": [6, 6], "save": [1, 1]}), models=models)
    assert needed(ruling, "save") == ["5+", "4+"]
    assert (model(ruling, "centre").health, model(ruling, "rim").health) == (1, 3)


@pytest.mark.parametrize(
    ("visible", "face", "die", "inches"),
    [
        (True, "hit", 5, 0),
        (True, "east", 2, 4),
        (False, "east", 2, 4),
        (False, "hit", 1, 0),
        (False, "hit", 2, 1),
        (False, "hit", 5, 7),
    ],
)
def test_how_far_the_disc_drifts(visible, face, die, inches):
    dice = {"scatter": face, "scatter-distance": die, "scatter-arrow": "always north"}
    assert drift(fire(STONE, shot(dice, visible=visible))) == inches


@pytest.mark.parametrize("face", ["hit", "east"])
@pytest.mark.parametrize("visible", [True, False])
def test_a_six_always_misfires(face, visible):
    dice = {"scatter": face, "scatter-distance": 6, "misfire": 3}
    ruling = fire(STONE, shot(dice, visible=visible), models=[trooper("foe", 24, 24)])
    assert (hits(ruling), model(ruling, "machine").status) == ({}, {"jammed"})


@pytest.mark.parametrize(("reading", "lands"), [("small-arrow", (24, 31)), ("re-roll", (17, 24))])
def test_which_way_a_blind_hit_drifts(reading, lands):
    faces = ["hit", "hit", "west"] if reading == "re-roll" else "hit"
    dice = {"scatter": faces, "scatter-distance": 5, "scatter-arrow": "always north"}
    ruling = fire(STONE, shot(dice, visible=False), readings={"indirect-direction": reading})
    assert ruling.every(events.MarkerMoved)[0].template.at == lands


def test_re_rolling_a_die_that_always_shows_a_hit_is_an_error():
    action = shot({"scatter": "always hit", "scatter-distance": 5}, visible=False)
    with pytest.raises(basecontact.ScenarioError, match="never shows an arrow"):
        fire(STONE, action, readings={"indirect-direction": "re-roll"})


@pytest.mark.parametrize(
    ("reach", "reason"),
    [("12-17.99", "beyond the range"), ("18.01-60", "minimum range"), ("12-18", ""), ("18-60", "")],
)
def test_range_runs_from_the_edge_of_the_base(reach, reason):
    refused = refusals(fire(STONE | {"range": reach}, shot({} if reason else ON_TARGET)))
    assert reason in refused[1] if reason else not refused


def test_a_legal_aim_can_scatter_onto_a_friend():
    dice = {"scatter": "east", "scatter-distance": 1} | HARMLESS
    ruling = fire(STONE, shot(dice), models=[trooper("friend", 26, 24, "red")])
    assert hits(ruling) == {"friend": [9]}


@pytest.mark.parametrize(
    ("aim", "ruled", "centre"),
    [(23.9, {"a": False}, "b"), (24.1, {"b": False}, "a"), (23.9, {"a": False, "b": False}, None)],
)
def test_a_judge_can_give_the_centre_to_the_nearest_miss(aim, ruled, centre):
    ruled = ruled | ({centre: True} if centre else {})
    models = [trooper("a", 23.5, 24), trooper("b", 24.5, 24), trooper("c", 24, 25.5)]
    action = shot(ON_TARGET | HARMLESS, aim=[aim, 24], calls={"under-centre": ruled})
    ruling = fire(STONE, action, models=models)
    assert [model for model, strength in struck(ruling) if strength == 9] == [centre] * bool(centre)
    margins = {model: call.margin for model, call in calls(ruling, "under-centre").items()}
    assert margins == pytest.approx({"a": 0.1, "b": 0.1})


def test_on_a_seam_the_centre_goes_to_the_base_whose_middle_is_nearest():
    models = [trooper("a", 23, 24, base='2x2"'), trooper("b", 24.5, 24)]
    assert struck(fire(STONE, shot(ON_TARGET | HARMLESS), models=models)) == [("b", 9), ("a", 3)]


def test_a_base_beneath_the_centre_that_is_not_under_the_disc_takes_no_hit():
    table = {
        "models": [trooper("big", 22.1, 24, base='4x4"')],
        "readings": {"template-touch": "centre"},
    }
    assert struck(fire(STONE, shot(ON_TARGET), **table)) == []


@pytest.mark.parametrize(("skill", "inches"), [(0, 4), (4, 0), (5, 0)])
def test_a_blind_hit_drifts_less_for_a_better_crew(skill, inches):
    action = shot(ON_TARGET | {"scatter-distance": 2, "scatter-arrow": "north"}, visible=False)
    assert drift(fire(STONE, action, machine={"stats": {"BS": skill}})) == inches


def test_the_assumed_disc_can_be_replaced_and_a_stated_one_stays():
    def reaches(kind):
        weapon, table = (
            STONE | {"type": kind, "template": None},
            {"assume": {"catapult-template": 5}},
        )
        return bool(
            hits(
                fire(weapon, shot(ON_TARGET | HARMLESS), models=[trooper("it", 26.9, 24)], **table)
            )
        )

    assert (reaches("catapult (usual)"), reaches("catapult (3)")) == (True, False)


def test_the_firer_picks_between_two_bases_too():
    action = shot(ON_TARGET | HARMLESS, choices={"centre": "spears-2"})
    ruling = fire(STONE, action, units=[block(2, 2)], readings={"centre-on-seam": "firer"})
    assert struck(ruling) == [("spears-2", 9), ("spears-1", 3)]


def test_only_one_of_two_on_a_seam_is_hit_before_a_nearer_model():
    models = [trooper("a", 23.5, 24), trooper("big", 26, 24, base='4x4"'), trooper("c", 23.5, 25)]
    ruling = fire(STONE | {"S": 3}, shot(ON_TARGET | HARMLESS), models=models)
    assert list(hits(ruling)) == ["a", "c", "big"]
