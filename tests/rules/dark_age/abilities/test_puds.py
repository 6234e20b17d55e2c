"""Throwing Puds."""

import math

import pytest

from support.dark_age import (
    SAVE,
    arms,
    at_most,
    attack,
    do,
    fight,
    fighter,
    linger,
    shoot,
    state,
    throw,
)
from support.play import MM, box, hits, needed, refusals

PUDS, TOUCHING = {"has": "Throwing Puds"}, 0.5 + 15 * MM


def test_a_pud_lands_on_an_enemy_from_the_throwers_side_and_can_then_act():
    bite = attack({"to-hit": 19}, by="pud-1") | {"with": "bite"}
    ruling = shoot(throw([14.9, 10], save=[SAVE, 13]), bite, **PUDS)
    assert state(ruling, "pud-1").at == pytest.approx((14 - TOUCHING, 10))
    assert (hits(ruling), state(ruling).health, refusals(ruling)) == ({"target": [4]}, 2, {})


def test_a_pud_that_scatters_onto_a_friend_stops_on_that_side():
    stray = throw([14, 12], 19, scatter="south", scatter_distance=4)
    ruling = shoot(stray, target={"side": "red"}, **PUDS)
    assert (state(ruling, "pud-1").at, hits(ruling)) == (pytest.approx((14, 10 + TOUCHING)), {})


def test_a_pud_thrown_true_at_a_friend_stops_on_the_throwers_side():
    ruling = shoot(throw([14, 10.5]), target={"side": "red"}, **PUDS)
    assert state(ruling, "pud-1").at == pytest.approx((14 - TOUCHING, 10))


def test_a_pud_with_no_room_to_touch_its_victim_does_no_harm():
    ring = [fighter(f"m{n}", "blue", f'0.1" from target at {45 + 90 * n}') for n in range(4)]
    ruling = shoot(throw([14, 10], 2), others=ring, **PUDS)
    assert (hits(ruling), "pud-1" in ruling.state.models) == ({}, True)
    assert "A Pud with no room to touch target does nothing to it." in ruling.assumptions


def test_a_pud_is_kept_on_the_table_and_out_of_hazards():
    lost = throw([10, 1], 19, scatter="south", scatter_distance=8) | {
        "choices": {"pud-facing": "north"}
    }
    pud = state(shoot(lost, **PUDS), "pud-1")
    assert (pud.at, pud.facing) == (pytest.approx((10, 15 * MM)), 90)
    pit = [box("pit", "dangerous", 8, 14, 12, 18)]
    assert state(shoot(throw([11.5, 16]), terrain=pit, **PUDS), "pud-1").at == pytest.approx(
        (12 + 15 * MM, 16)
    )


def test_a_pud_on_a_oblong_base_is_given_room_to_face_any_way():
    edge = shoot(throw([10, 0.1]), assume={"pud": {"base": "30x40mm"}}, **PUDS)
    assert state(edge, "pud-1").at == pytest.approx((10, 25 * MM))  # half of its diagonal


def test_a_pud_is_never_thrown_into_a_melee_and_is_nobody_until_thrown():
    melee = [fighter("mate", "red", [15, 10])]
    ruling = shoot(attack(), do("aim", "pud-1"), others=melee, **PUDS)
    assert "melee" in refusals(ruling)[1]
    assert refusals(ruling)[2] == "pud-1 is not on the table"


@pytest.mark.parametrize("facing", ["west", "east"])
def test_a_pud_that_scatters_onto_an_enemy_still_comes_from_the_thrower(facing):
    stray = throw([14, 12], 19, scatter="south", scatter_distance=4)
    ruling = shoot(stray, target={"facing": facing}, **PUDS)
    pud = state(ruling, "pud-1")
    assert (pud.at, pud.facing, pud.side) == (pytest.approx((14 - TOUCHING, 10)), 0, "red")
    assert needed(ruling, "save") == at_most(12, 12)


@pytest.mark.parametrize(
    ("aim", "struck"),
    [
        ([14, 10.9], ["target"]),
        ([14, 11.1], ["a-mate"]),
        ([14, 10.01 - TOUCHING], ["target"]),
        ([14, 9.99 - TOUCHING], []),
    ],
)
def test_a_pud_lands_on_the_nearest_base_that_its_own_overlaps(aim, struck):
    mate = [fighter("a-mate", "blue", [14, 12])]
    assert list(hits(shoot(throw(aim, 2), others=mate, **PUDS))) == struck


def test_a_pud_keeps_to_the_arc_that_it_came_from_if_there_is_room():
    # The rock leaves room sooner to the south, which is the target's rear, than to the north.
    rock = [box("rock", "impassable", 12, 10.2, 13.45, 12, cover="none")]
    ruling = shoot(throw([14, 10], 2), target={"facing": 100}, terrain=rock, **PUDS)
    assert state(ruling, "pud-1").at[1] > 10


@pytest.mark.parametrize(("kind", "x"), [("impassable", 12 + 15 * MM), ("difficult", 11.5)])
def test_a_pud_is_moved_only_out_of_hazards_and_faces_the_way_that_it_flew(kind, x):
    piece = [box("piece", kind, 8, 11.2, 12, 18, cover="none")]
    pud = state(shoot(throw([11.5, 16]), terrain=piece, **PUDS), "pud-1")
    assert (*pud.at, pud.facing) == pytest.approx((x, 16, math.degrees(math.atan2(6, 1.5))))


def test_puds_with_no_room_are_not_placed_and_the_ruling_says_so():
    cramped = {"table": {"width": 12, "height": 12}, "assume": {"pud": {"base": '11"'}}}
    ruling = fight(linger(save=20), target={"counters": "Ingest"}, **cramped)
    assert list(ruling.state.models)[2:] == ["pud-1"]
    assert ruling.warnings == ["There is no room for 2 of the Puds from target."]


def test_a_thrown_pud_can_set_off_kaboom():
    keg = {"weapons": [arms("Kaboom 15", PW=7)]}
    ruling = shoot(throw([14, 10], kaboom=15), has="Throwing Puds", target=keg)
    assert hits(ruling)["target"] == [4, 7]


def test_a_thrown_pud_with_no_room_anywhere_is_not_placed():
    cramped = {"table": {"width": 15, "height": 12}, "assume": {"pud": {"base": '13"'}}}
    ruling = shoot(throw([1, 2], 2), weapon={"RN": 20}, **cramped, **PUDS)
    assert "pud-1" not in ruling.state.models
    assert ruling.warnings == ["There is no room for the Pud, so it is not placed."]
