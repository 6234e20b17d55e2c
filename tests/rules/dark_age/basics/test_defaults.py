"""What follows when a model is given no facing, or no size."""

import pytest

from support.dark_age import (
    HIT,
    SAVE,
    SAVES,
    at_most,
    attack,
    blow,
    do,
    fight,
    fighter,
    linger,
    state,
)
from support.play import hits, needed, refusals

NOT_GIVEN = {"facing": None}
WEST = [fighter("west", "blue", [9, 10], facing="east")]


@pytest.mark.parametrize("reach", [{}, {"gap": 1, "has": "RE 2"}])
def test_no_facing_is_no_rear(reach):
    ruling = fight(blow(), target=NOT_GIVEN, **reach)
    assert (needed(ruling, "to-hit"), hits(ruling)) == (at_most(10), {"target": [4]})
    assert "target has no `facing` given, so it has no rear" in " ".join(ruling.assumptions)
    assert (ruling.warnings, ruling.close_calls) == ([], [])
    assert hits(fight(blow(), target={"facing": "east"}, **reach)) == {"target": [5]}


def test_with_no_facing_a_model_parries_on_every_side():
    assert (
        hits(fight(attack({"to-hit": HIT, "parry": 2}), target=NOT_GIVEN | {"weapons": ["sabre"]}))
        == {}
    )


@pytest.mark.parametrize(("facing", "power"), [({}, 4), ({"facing": "east"}, 5)])
def test_a_move_gives_a_rear_only_if_it_names_a_facing(facing, power):
    away = do("move", to=[13, 10], **facing)
    assert hits(fight(away, blow(), gap=1, has="RE 2", target=NOT_GIVEN)) == {"target": [power]}


def test_a_judge_may_still_rule_a_blow_to_be_from_the_rear():
    assert hits(fight(blow() | {"calls": {"in-rear": True}}, target=NOT_GIVEN)) == {"target": [5]}


def test_a_hatched_pud_has_no_rear():
    hatched = [blow(), linger(save=20), attack({"to-hit": 19}, target="pud-1")]
    ruling = fight(*hatched, gap=1, has=["Ingest", "RE 2"], target={"stats": {"HP": 1}})
    assert needed(ruling, "to-hit") == at_most(10, 8)


@pytest.mark.parametrize("whom", ["target", "west"])
@pytest.mark.parametrize("has", [["Arc Attack"], ["Rear Attack"], ["Arc Attack", "Rear Attack"]])
def test_an_attacker_with_no_facing_brings_its_weapon_to_bear(has, whom):
    ruling = fight(blow() | {"target": whom}, has=has, attacker=NOT_GIVEN, others=WEST)
    assert hits(ruling) == {whom: [4]}


def test_a_shock_wave_or_tremor_goes_towards_its_mark():
    wave = fight(attack(target="west"), has="Shock Wave", attacker=NOT_GIVEN, others=WEST)
    assert (state(wave, "west").counters, state(wave).counters) == ({"stun": 1}, {})
    stomp = attack({"tremor": 2}, target=None, aim=[9, 10])
    shaken = fight(stomp, gap=9, has="Tremor", attacker=NOT_GIVEN, others=WEST)
    assert state(shaken, "west").status == {"prone"}


@pytest.mark.parametrize("has", ["Arc Attack", "Shock Wave", "Tremor", "Scatter Shards"])
def test_an_attack_with_no_direction_at_all_is_refused(has):
    ruling = fight(attack(target=None), gap=0.5, has=has, attacker=NOT_GIVEN)
    assert refusals(ruling) == {
        1: "attacker has no `facing`, and no `target` shows which way it attacks"
    }


@pytest.mark.parametrize("facing", ["north", None])
def test_a_malfunction_knocks_its_user_away_from_its_mark(facing):
    jam = attack({"to-hit": 19, "knock-back": 2, "knock-back-distance": 4, "save": SAVE})
    ruling = fight(jam, has="KB 9", weapon={"MAL": 19}, attacker={"facing": facing})
    assert tuple(state(ruling, "attacker").at) == pytest.approx((8, 10))


def test_its_own_explosion_knocks_a_model_straight_back():
    keg = {"id": "keg", "AS": 6, "PW": 4, "RN": "CA", "abilities": ["Kaboom 9", "KB 9"]}
    dice = {"to-hit": HIT, "kaboom": 9, "knock-back": 2, "knock-back-distance": 4, **SAVES}
    bearer = {"facing": "north", "weapons": [keg]}
    ruling = fight(attack(dice), gap=3, weapon={"RN": 12}, target=bearer)
    assert tuple(state(ruling).at) == pytest.approx((14, 8))


@pytest.mark.parametrize(
    ("base", "stats", "needs"),
    [
        ("39mm", {}, 12),
        ("40mm", {}, 10),
        ("49mm", {}, 10),
        ("50mm", {}, 8),
        ("80mm", {}, 8),
        ("50mm", {"size": "medium"}, 12),
    ],
)
def test_no_size_is_taken_from_the_base(base, stats, needs):
    big = {"base": base, "stats": stats}
    ruling = fight(blow(knock_prone=19), gap=3, has="KP 12", weapon={"RN": 12}, target=big)
    assert (needed(ruling, "knock-prone"), ruling.warnings) == (at_most(needs), [])
    assert (f"its {base} base makes it" in " ".join(ruling.assumptions)) == (needs != 12)


def test_a_large_base_obscures_as_a_large_model_does():
    ogre = [fighter("ogre", "blue", [13, 10], base="40mm")]
    assert "obscures" in refusals(fight(attack(), gap=5, weapon={"RN": 12}, others=ogre))[1]
