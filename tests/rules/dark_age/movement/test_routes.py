"""Finding the way. Bases are 1" across, MV is 3 and AP is 3."""

import math
import random

import pytest

from basecontact import odds, resolve
from basecontact.rules.log import events

from support.dark_age import END_TURN, HIT, SAVE, arms, attack, fight, fighter, go, state
from support.play import box, refusals

CHARGE = attack({"to-hit": HIT, "save": SAVE}, charge=True)
MATE = [fighter("mate", "red", [12, 10])]


def walked(ruling):
    return sum(moved.distance for moved in ruling.every(events.Moved))


def round_a_disc(before, after, radius=1):
    """Two tangents and the arc between them, for ends in line with the disc."""
    arc = math.pi - math.acos(radius / before) - math.acos(radius / after)
    return sum(math.sqrt(end**2 - radius**2) for end in (before, after)) + radius * arc


def test_a_move_goes_round_a_base_and_pays_for_the_longer_way():
    ruling = fight(go([15.9, 10]), gap=20, others=MATE)
    assert walked(ruling) == pytest.approx(round_a_disc(2, 3.9), abs=1e-3)
    assert state(ruling, "attacker").at == pytest.approx((15.9, 10))
    assert state(ruling, "attacker").spent["AP"] == 3
    assert ruling.close_calls == []


def test_a_charge_goes_round_and_ends_facing_its_target():
    ruling = fight(CHARGE, gap=4, others=MATE)
    x, y = state(ruling, "attacker").at
    assert walked(ruling) == pytest.approx(round_a_disc(2, 3) - 1, abs=1e-3)
    assert math.dist((x, y), (15, 10)) == pytest.approx(1)
    facing = math.degrees(math.atan2(10 - y, 15 - x))
    assert math.remainder(state(ruling, "attacker").facing - facing, 360) == pytest.approx(0)
    assert len(ruling.every(events.Hit)) == 1


def test_a_way_round_that_is_too_long_is_refused_with_its_length():
    reason = refusals(fight(go([18.9, 10]), gap=20, others=MATE))[1]
    assert f'the way round mate is {round_a_disc(2, 6.9):.2f}"' in reason


@pytest.mark.parametrize("via", [[], [[11, 10]]])
def test_a_stated_way_holds(via):
    assert refusals(fight(go([15, 10], via=via), gap=20, others=MATE)) == {
        1: "mate is in attacker's way"
    }


def test_the_cause_is_given_when_no_way_is_found():
    chasm = [box("chasm", "impassable", 11, -1, 12, 200)]
    assert "no way round" in refusals(fight(go([14, 10]), gap=20, terrain=chasm))[1]
    square = {"attacker": {"base": "25x25mm"}, "gap": 20, "others": MATE}
    assert "only a round base" in refusals(fight(go([15, 10]), **square))[1]
    assert refusals(fight(go([12, 10.5]), gap=20, others=MATE)) == {1: "mate is in attacker's way"}


def test_a_charge_takes_the_nearest_point_if_the_centre_is_too_far():
    """The long side of the target is 8.9" away, but heading for its centre takes 9.5"."""
    slab = {"at": [19.9, 13.7], "base": '8x1"'}
    ruling = fight(CHARGE, target=slab)
    assert state(ruling, "attacker").at == pytest.approx((18.9, 10))


@pytest.mark.parametrize("seed", range(12))
def test_a_found_way_is_walked_whole_and_enters_nothing(seed):
    rng = random.Random(seed)
    cells = rng.sample([(x, y) for x in range(3) for y in range(4)], 7)
    spots = [(11.6 + 1.7 * x, 7.4 + 1.7 * y + rng.uniform(-0.3, 0.3)) for x, y in cells]
    models = [fighter(f"m{n}", "red", spot) for n, spot in enumerate(spots)]
    models.append(fighter("attacker", "red", [10, 10], stats={"AP": 9}))
    goal = (17, rng.uniform(8, 12))
    ruling = resolve({"game": "dark-age", "models": models, "actions": [go(goal)]})
    assert state(ruling, "attacker").at == pytest.approx(goal)
    path = [point for moved in ruling.every(events.Moved) for point in moved.path]
    assert min(math.dist(point, spot) for point in path for spot in spots) > 1 - 1e-5


def test_the_odds_of_a_charge_are_the_same_round_a_friend():
    """AS 6 + DF 4 + 1 for the charge hits on 11 or less."""
    raider = fighter("attacker", "red", [10, 10], weapons=[arms()])
    models = [raider, fighter("target", "blue", [15, 10]), *MATE]
    found = odds({"game": "dark-age", "models": models, "actions": [attack(charge=True)]})
    assert found.hits.models["target"] == pytest.approx(11 / 20)


def test_a_way_round_may_be_far_longer_than_the_straight_line():
    """The ends are 2.4" apart, on either side of a rock 8" long."""
    rock = [box("rock", "impassable", 11, 6, 11.4, 14)]
    ruling = fight(go([12.4, 10]), gap=20, terrain=rock, attacker={"stats": {"AP": 4}})
    tangent, bend = math.sqrt(17 - 0.25), math.atan2(4, 1) + math.asin(0.5 / math.sqrt(17))
    assert walked(ruling) == pytest.approx(2 * (tangent + 0.5 * bend) + 0.4, abs=1e-3)


@pytest.mark.parametrize(
    ("gap", "way", "at", "spent"),
    [
        (0.01, {}, (10, 10), None),
        (0, {"via": [[8, 10]], "dice": {"break": 2}}, (10, 10), 3),
        (3, {"via": [[14, 14]]}, (14, 11), 3),
    ],
)
def test_a_move_to_a_model_ends_against_it(gap, way, at, spent):
    me = state(fight(go("target", **way), gap=gap), "attacker")
    assert (me.at, me.spent.get("AP")) == (pytest.approx(at), spent)


def test_a_move_to_a_unit_takes_its_nearest_living_model_if_the_middle_is_too_far():
    squad = [fighter(f"m{n}", "blue", [19.9, y], unit="squad") for n, y in enumerate((10.9, 9.1))]
    squad.append(fighter("dead", "blue", [12, 12], unit="squad", health=0))
    ruling = fight(END_TURN, go("squad"), gap=20, others=squad)
    assert walked(ruling) == pytest.approx(math.hypot(9.9, 0.9) - 1, abs=1e-3)


@pytest.mark.parametrize("x", [14.99, 15.01])
def test_a_way_round_to_a_point_that_all_but_touches_a_base_ends_against_it(x):
    ruling = fight(go([x, 10]), gap=5, others=MATE)
    assert state(ruling, "attacker").at == pytest.approx((15, 10))


def test_a_charge_heads_for_the_centre_if_that_is_within_reach():
    ruling = fight(CHARGE, target={"at": [13.5, 11.4], "base": '4x1"'})
    assert state(ruling, "attacker").at == pytest.approx((12.5, 11))
