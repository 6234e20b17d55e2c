"""A concave hull: 4" square, with a bay 2" wide and 3" deep in its front."""

import random

import pytest

from basecontact import odds, resolve

from support.dark_age import (
    HIT,
    HUGE,
    MISS,
    SAVE,
    WOUND,
    arms,
    attack,
    blow,
    brawl,
    fight,
    fighter,
    shoot,
    state,
    throw,
)
from support.play import hits, needed, refusals

BAY = [[-2, -2], [2, -2], [2, -1], [-1, -1], [-1, 1], [2, 1], [2, 2], [-2, 2]]
HULL = {"base": {"hull": BAY}, **HUGE}


def hulk(at, facing="west"):
    return fighter("hulk", "blue", at, facing=facing, **HULL)


def test_a_knock_back_runs_to_the_back_of_the_bay():
    knock = blow(**{"knock-back": 1, "knock-back-distance": 20}, save=[SAVE, SAVE])
    ruling = fight(knock, has="Knock Back (12)", others=[hulk([15, 10])])
    assert state(ruling).at == pytest.approx((15.5, 10))


def test_a_hull_that_is_knocked_back_takes_a_base_into_its_bay():
    slid = HULL | {"at": [12.5, 10], "facing": "east"}
    knock = blow(**{"knock-back": 1, "knock-back-distance": 20}, save=[SAVE, SAVE])
    post = fighter("post", "blue", [16, 10], **HUGE)
    ruling = fight(knock, has="Knock Back (12)", target=slid, others=[post])
    assert state(ruling).at == pytest.approx((16.5, 10))


@pytest.mark.parametrize(("radius", "hit"), [(0.9, {}), (1.1, {"hulk": [4]})])
def test_a_blast_in_the_bay_hits_only_if_it_reaches_a_side(radius, hit):
    bang = throw([14.5, 10]) if hit else attack({"to-hit": HIT}, target=None, aim=[14.5, 10])
    ruling = shoot(bang, gap=20, has=f"BL ({radius})", others=[hulk([15, 10])])
    assert hits(ruling) == hit


def test_the_exact_odds_of_a_blast_agree():
    """A throw of under 2" cannot drift, so the blast always comes down in the bay."""

    def chance(radius):
        bomb = arms(f"BL ({radius})", RN=12)
        models = [fighter("attacker", "red", [12.2, 10], weapons=[bomb]), hulk([15, 10])]
        thrown = attack(target=None, aim=[14.5, 10])
        found = odds({"game": "dark-age", "models": models, "actions": [thrown]}, of="hits")
        return found.hits.models.get("hulk", 0)

    assert (chance(0.9), chance(1.1)) == (0, pytest.approx(1))


def test_pierce_goes_into_the_bay_and_meets_whoever_stands_there_first():
    shot = attack({"to-hit": [HIT, HIT], "save": [WOUND, SAVE]})
    others = [hulk([18, 10]), fighter("lurker", "blue", [17, 10])]
    assert hits(shoot(shot, has="Pierce", others=others)) == {"target": [4], "lurker": [2]}


def test_pierce_from_a_hull_does_not_hit_a_model_in_front_of_its_target():
    """The hull's arms are 2" nearer to the target than its muzzle is."""
    shot = attack({"to-hit": HIT, "save": WOUND})
    screen = fighter("screen", "blue", [14, 10])
    ruling = shoot(shot, gap=7, has="Pierce", attacker=HULL, others=[screen])
    assert hits(ruling) == {"target": [4]}


@pytest.mark.parametrize(("facing", "needs"), [("east", 10), ("west", 8)])
def test_a_base_in_the_bay_is_cover_only_if_the_bay_faces_the_shot(facing, needs):
    lurker = fighter("lurker", "red", [16 + (1 if facing == "east" else -1), 10.3])
    ruling = shoot(MISS, target=HULL | {"at": [16, 10], "facing": facing}, others=[lurker])
    assert needed(ruling, "to-hit") == [f"{needs} or less"]


def test_a_charge_into_the_bay_reaches_the_hull():
    ruling = fight(blow() | {"charge": True}, target=HULL | {"at": [16, 10]})
    assert (refusals(ruling), list(hits(ruling))) == ({}, ["target"])


def test_a_pud_that_lands_in_the_bay_hits_nobody():
    thrown = attack({"to-hit": HIT}, target=None, aim=[14.5, 10])
    ruling = shoot(thrown, gap=20, has="Throwing Puds", others=[hulk([15, 10])])
    assert (hits(ruling), state(ruling, "pud-1").at) == ({}, pytest.approx((14.5, 10)))


@pytest.mark.parametrize("seed", range(3))
def test_a_brawl_among_hulls_leaves_no_overlap(seed):
    scenario = brawl(random.Random(seed))
    for model in scenario["models"][::2]:
        model["base"] = {"hull": [[0.3 * x, 0.3 * y] for x, y in BAY]}
    final = resolve(scenario).state
    table, standing = final.build_table(), [model.id for model in final.in_play()]
    assert min(table.gap(a, b).gap for a in standing for b in standing if a < b) > -1e-4


def test_a_base_in_the_crook_of_an_l_is_no_cover_from_behind_it():
    crook = {"hull": [[-2, -2], [2, -2], [2, -1], [-1, -1], [-1, 2], [-2, 2]]}
    lurker = fighter("lurker", "red", [15.6, 9.6])
    bent = {"base": crook, "at": [16, 10], "facing": "east"}
    assert needed(shoot(MISS, target=bent, others=[lurker]), "to-hit") == ["10 or less"]
