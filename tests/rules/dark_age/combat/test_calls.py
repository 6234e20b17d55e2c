"""Each call gives its margin, and a judge who overrules one changes what follows."""

import pytest

from support.dark_age import MISS, attack, blow, do, fight, fighter, laid, shoot, state, throw
from support.play import box, calls, hits, needed, problem

AFAR = {"gap": 3, "weapon": {"RN": 12}}
DREAD = {"attacker": {"abilities": "Fear", "stats": {"PS": 13}}}
KICK = blow("always 2", knock_back=2, knock_back_distance=12)


def beside(y, x=12, **rest):
    return {"others": [fighter("m", "blue", [x, y], **rest)]}


def pup(x, y=10):
    return beside(y, x, stats={"size": "small"}) | {"has": "KB 9"}


@pytest.mark.parametrize(
    ("question", "about", "action", "situation", "answer", "margin"),
    [
        ("in-contact", "target", attack(), {"gap": 0.1}, False, 0.1),
        ("further-band", "target", MISS, AFAR | {"gap": 3.9}, False, 0.1),
        ("further-band", "target", MISS, AFAR | {"gap": 8.2}, True, 0.2),
        ("screens", "m", MISS, AFAR | beside(10.9), True, 0.1),
        ("screens", "m", MISS, AFAR | beside(11.1), False, 0.1),
        ("in-range", "attacker", do("activate"), DREAD | {"gap": 7.9}, True, 0.1),
        ("in-range", "attacker", do("activate"), DREAD | {"gap": 8.1}, False, 0.1),
        ("covered", "m", MISS, {"has": "Arc Attack"} | beside(12.1, 10), False, 0.1),
        ("on-the-line", "attacker", MISS, AFAR | laid("smoke-bomb", [12, 12.1]), False, 0.1),
        ("wholly-in-cloud", "attacker", MISS, laid("smoke-bomb", [11.4, 10]), True, 0.1),
        ("wholly-in-cloud", "attacker", MISS, laid("smoke-bomb", [11.6, 10]), False, 0.1),
        ("in-cloud", "target", do("activate"), laid("gas-bomb", [11, 12.6]), False, 0.1),
        (
            "enters",
            "target",
            do("move", to=[20, 10]),
            AFAR | laid("gas-bomb", [17, 12.6]),
            False,
            0.1,
        ),
        ("in-the-way", "m", do("move", to=[20, 10]), AFAR | beside(11.1, 17), False, 0.1),
        ("crossed", "m", KICK, pup(14, 10.9), True, 0.1),
        ("crossed", "m", KICK, pup(15.9), True, 0.1),
        ("crossed", "m", KICK, pup(16.1), False, 0.1),
        ("harder-impact", "target", KICK, beside(10, 15.9) | {"has": "KB 9"}, False, 0.1),
        ("harder-impact", "target", KICK, beside(10, 14.2) | {"has": "KB 9"}, True, 0.2),
    ],
)
def test_a_near_thing_is_called_with_its_margin(question, about, action, situation, answer, margin):
    call = calls(fight(action, **situation), question)[about]
    assert (call.answer, call.margin) == (answer, pytest.approx(margin))


@pytest.mark.parametrize(
    ("ruled", "situation", "needs"),
    [
        ({"further-band": True}, {"gap": 3.99}, 9),
        ({"further-band": False}, {"gap": 8.01}, 9),
        ({"screens": {"m": True}}, beside(11.01), 8),
        ({"screens": {"m": False}}, beside(10.99), 10),
        ({"on-the-line": True}, {"terrain": [box("wall", "wall", 12, 10.01, 13, 11)]}, 6),
        ({"on-the-line": True}, laid("smoke-bomb", [12, 12.01]), 6),
    ],
)
def test_a_judge_can_change_what_a_shot_needs(ruled, situation, needs):
    assert needed(shoot(MISS | {"calls": ruled}, **situation), "to-hit") == [f"{needs} or less"]


@pytest.mark.parametrize(("x", "harder", "power"), [(15.99, True, 2), (16.01, False, 1)])
def test_a_judge_can_change_an_impact(x, harder, power):
    ruling = fight(KICK | {"calls": {"harder-impact": harder}}, has="KB 9", **beside(10, x))
    assert hits(ruling) == {"target": [4, power]}


def test_a_judge_can_bring_a_model_within_fear():
    ruling = fight(do("activate", calls={"in-range": True}), gap=8.01, **DREAD)
    assert state(ruling).counters == {"fear": 1}


def test_the_range_to_a_point_is_called_for_its_thrower():
    lob = throw([10, 14.51], 2) | {"calls": {"further-band": {"attacker": False}}}
    assert needed(shoot(lob, has="BL 1"), "to-hit") == ["9 or less"]


def test_no_range_band_begins_at_the_muzzle_or_at_rn():
    assert calls(shoot(MISS, gap=1), "further-band")["target"].margin == pytest.approx(3)
    assert calls(shoot(MISS, gap=11.99), "further-band") == {}


def test_a_rear_attacks_own_arc_is_called_for_its_user():
    ruled = blow() | {"calls": {"in-rear": {"attacker": True}}}
    assert hits(fight(ruled, has="Rear Attack", attacker={"facing": 89.9})) == {"target": [4]}


@pytest.mark.parametrize(
    ("x", "y", "close"), [(14, 11.01, True), (18, 10, False), (16, 10, True), (14, 10.99, True)]
)
def test_a_base_that_a_slide_only_stops_against_is_no_close_call(x, y, close):
    assert calls(fight(KICK, **pup(x, y)), "crossed")["m"].close == close


@pytest.mark.parametrize("question", ["in-the-way", "enters"])
def test_no_judge_can_overrule_what_a_walker_meets(question):
    walk = do("move", "a", to=[9, 9], calls={question: False})
    found = problem({"game": "dark-age", "models": [{"id": "a"}], "actions": [walk]})
    assert question in found.message


@pytest.mark.parametrize(
    ("question", "about", "action", "situation"),
    [
        ("in-contact", "target", MISS, {}),
        ("covered", "target", MISS, {"has": "Arc Attack"}),
        ("in-range", "attacker", do("activate"), DREAD),
    ],
)
def test_bases_typed_a_hair_into_each_other_are_no_distance_apart(
    question, about, action, situation
):
    call = calls(fight(action, gap=-0.015, **situation), question)[about]
    assert (call.answer, call.label, call.margin >= 0) == (True, '0"', True)
