"""Smoke, and toxic clouds."""

import pytest

from support.dark_age import (
    MISS,
    arms,
    at_most,
    blow,
    do,
    fight,
    fighter,
    laid,
    linger,
    shoot,
    state,
    throw,
)
from support.play import box, needed

HARDY = {"stats": {"HP": 9, "MV": 2, "AP": 5}}


@pytest.mark.parametrize(
    ("at", "reading", "needs"),
    [
        ([14, 11.99], "centre-line", 5),
        ([14, 12], "centre-line", 9),
        ([14, 12.49], "corridor", 5),
        ([14, 12.5], "corridor", 9),
        ([20.4, 10], "centre-line", 5),
    ],
)
def test_smoke_screens_a_shot(at, reading, needs):
    ruling = shoot(MISS, gap=7, readings={"smoke-line": reading}, **laid("smoke-bomb", at))
    assert needed(ruling, "to-hit") == at_most(needs)


def test_clouds_and_cover_do_not_add_up():
    both = laid("smoke-bomb", [12, 10], [13, 10])
    both["others"][0]["weapons"].append("gas-bomb")
    both["markers"].append({"at": [16, 10], "by": "owner", "with": "gas-bomb"})
    assert needed(
        shoot(MISS, terrain=[box("wall", "wall", 12, 9, 12.5, 11)], **both), "to-hit"
    ) == at_most(6)


@pytest.mark.parametrize(("x", "needs"), [(11.5, 6), (11.51, 10)])
def test_smoke_hampers_an_assault_from_wholly_inside(x, needs):
    assert needed(fight(MISS, **laid("smoke-bomb", [x, 10])), "to-hit") == at_most(needs)


def test_a_cloud_clears_on_11():
    ruling = fight(linger(smoke_cloud=[10, 11]), **laid("smoke-bomb", [20, 20], [30, 20]))
    assert [marker["at"] for marker in ruling.to_dict()["markers"]] == [[20, 20]]


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ([10, 10], "nothing changes"),
        ([10, 11], "smoke 2 is taken off"),
        ([11, 11], "smoke 1 and smoke 2 are taken off"),
    ],
)
def test_the_verdict_names_the_clouds_that_clear(dice, told):
    ruling = fight(linger(smoke_cloud=dice), **laid("smoke-bomb", [20, 20], [30, 20]))
    assert ruling.outcome == f"Lingering Effects are resolved; {told}."


@pytest.mark.parametrize(
    ("cloud", "actions", "poison"),
    [
        ([17, 12.5], [do("move", to=[20, 10])], 0),
        ([17, 12.49], [do("move", to=[20, 10])], 1),
        ([18, 10], [do("move", to=[24, 10])], 3),  # in from 1.5" to 6.5": AP 2 and 3 stay inside
        ([17.5, 10], [do("move", to=[22, 10])], 3),  # AP 3 ends just as it leaves, at 6"
        ([14, 10], [do("activate")], 1),
        ([14, 10], [do("aim"), do("hold")], 3),
        ([14, 10], [do("move", to=[18, 10])], 2),  # it activates, and then its first AP stays
    ],
)
def test_a_toxic_cloud_poisons(cloud, actions, poison):
    ruling = shoot(*actions, target=HARDY, **laid("gas-bomb", cloud))
    assert state(ruling).counters.get("poison", 0) == poison


@pytest.mark.parametrize(
    "trait", ["Non-Living", "Toxic Cult", "Enviro Filters", "Immunity to Poison"]
)
def test_who_can_breathe_in_a_toxic_cloud(trait):
    assert (
        state(shoot(do("aim"), target={"abilities": trait}, **laid("gas-bomb", [14, 10]))).counters
        == {}
    )


def test_an_ap_spent_between_two_clouds_gives_no_poison():
    # It activates in one, stays there for its first AP, and enters the other in its fourth.
    ruling = shoot(do("move", to=[22, 10]), target=HARDY, **laid("gas-bomb", [14, 10], [23, 10]))
    assert state(ruling).counters == {"poison": 3}


@pytest.mark.parametrize(("y", "needs"), [(12.99, 6), (13, 10)])
def test_a_thrown_cloud_has_its_radius(y, needs):
    armed = {"weapons": [arms("Smoke Cloud 3", RN=12), arms(id="gun", RN=12)]}
    ruling = shoot(throw([12, y]), MISS | {"with": "gun"}, attacker=armed)
    assert needed(ruling, "to-hit") == at_most(9, needs)


def test_smoke_does_not_add_to_partial_cover():
    smoke = laid("smoke-bomb", [12, 10], others=[fighter("screen", "blue", [12, 10])])
    assert needed(shoot(MISS, **smoke), "to-hit") == at_most(6)


def test_a_toxic_cloud_hampers_gives_poison_4_and_clears_on_11():
    actions = [MISS, linger(poison=[2, 2], toxic_cloud=[10, 11])]
    ruling = fight(*actions, **laid("gas-bomb", [10, 10], [10, 11]))
    assert (needed(ruling, "to-hit"), needed(ruling, "poison")) == (at_most(6), at_most(16, 16))
    assert [marker["at"] for marker in ruling.to_dict()["markers"]] == [[10, 10]]


@pytest.mark.parametrize(
    ("weapon", "y", "counters"),
    [("gas-bomb", 12.49, {"poison": 1}), ("gas-bomb", 12.5, {}), ("smoke-bomb", 10, {})],
)
def test_only_a_base_partly_in_a_toxic_cloud_is_poisoned(weapon, y, counters):
    assert state(shoot(do("activate"), **laid(weapon, [14, y]))).counters == counters


@pytest.mark.parametrize(
    ("cloud", "way", "poison"),
    [
        ([16.5, 10], {"to": [16, 10]}, 1),  # it starts touching, so its first AP only enters
        ([18.5, 10], {"to": [18, 10]}, 1),  # and so does a second that begins at the rim
        ([14, 10], {"via": [[18, 10]], "to": [16, 10]}, 3),  # out, and in again
    ],
)
def test_the_ap_that_enters_a_toxic_cloud_is_not_also_spent_in_it(cloud, way, poison):
    ruling = shoot(do("move", **way), target=HARDY, **laid("gas-bomb", cloud))
    assert state(ruling).counters == {"poison": poison}


def test_a_model_that_is_pushed_into_a_cloud_is_poisoned():
    gas = laid(
        "gas-bomb", [16.4, 10], others=[fighter("pup", "blue", [13.5, 10], stats={"size": "small"})]
    )
    ruling = fight(blow(knock_back=2, knock_back_distance=4), has="KB 9", **gas)
    assert (state(ruling).counters, state(ruling, "pup").counters) == ({}, {"poison": 1})


def test_a_cloud_far_from_the_shot_screens_nothing():
    assert needed(shoot(MISS, **laid("smoke-bomb", [12, 20])), "to-hit") == at_most(10)


def test_a_model_that_leaves_a_cloud_by_way_of_a_corner_does_not_enter_it():
    away = do("move", via=[[17, 10]], to=[17, 12])
    assert state(shoot(away, target=HARDY, **laid("gas-bomb", [12.5, 10]))).counters == {
        "poison": 1
    }


@pytest.mark.parametrize(
    "target", [{"abilities": "Immunity to Poison"}, {"health": 1, "counters": "Poison 5"}]
)
def test_a_model_that_gets_no_counter_is_not_said_to_be_poisoned(target):
    assert (
        "poisoned" not in shoot(do("activate"), target=target, **laid("gas-bomb", [14, 10])).outcome
    )
