"""With no `aim`, a shot is legal if any aim at its target is."""

import math
import random
from types import SimpleNamespace

import pytest

import basecontact
from basecontact import sim
from basecontact.rules.log import events
from basecontact.rules.ninth_age.shooting.default_aim import end_slack

from support.ninth_age import (
    BALL,
    BOLT,
    FLAME,
    HARMLESS,
    ON_TARGET,
    STONE,
    block,
    fire,
    gunner,
    shot,
    trooper,
)
from support.play import box, hits, refusals

FOE = trooper("foe", 24, 24)
"""Its near edge is 17.5" from the machine's, and its far edge 18.5"."""
DICE = {
    "catapult": ON_TARGET,
    "flame-cannon": {"flame-distance": 5},
    "bolt-thrower": {"to-hit": 6},
    "cannon": {"to-hit": 6},
}


def sure(weapon, **rest):
    return shot(
        {name: f"always {n}" for name, n in DICE[weapon["type"]].items()} | HARMLESS, **rest
    )


def unaimed(weapon, *others, target="foe", **table):
    return fire(weapon, sure(weapon, target=target), models=[FOE, *others], **table)


def keeps_the_middle(ruling):
    return "With no `aim`, machine aims at the middle of foe." in ruling.assumptions


@pytest.mark.parametrize("weapon", [STONE, FLAME, BOLT, BALL])
def test_the_middle_is_kept_if_it_is_legal(weapon):
    assert keeps_the_middle(unaimed(weapon))


@pytest.mark.parametrize(
    ("weapon", "reach", "is_legal"),
    [
        (STONE, 16.01, True),
        (STONE, 15.99, False),
        (STONE, "19.99-60", True),
        (STONE, "20.1-60", False),
        (FLAME, 11.01, True),
        (FLAME, 10.99, False),
    ],
)
def test_the_template_need_only_reach_the_target(weapon, reach, is_legal):
    ruling = unaimed(weapon | {"range": reach})
    assert (list(hits(ruling)), not refusals(ruling)) == (["foe"] * is_legal, is_legal)
    assert any("no other aim at it is legal" in line for line in ruling.assumptions) != is_legal


def test_it_stays_near_the_middle_and_clear_of_a_close_call():
    ruling = unaimed(STONE | {"range": 17.9})
    assert hits(ruling) == {"foe": [9]}
    assert not any(call.close for call in ruling.every(events.Called))


@pytest.mark.parametrize(("reach", "is_legal"), [(16.51, True), (16.49, False)])
def test_it_follows_the_reading_on_what_is_under_a_disc(reach, is_legal):
    ruling = unaimed(STONE | {"range": reach}, readings={"template-touch": "centre"})
    assert (list(hits(ruling)), not refusals(ruling)) == (["foe"] * is_legal, is_legal)


@pytest.mark.parametrize(("weapon", "at"), [(STONE, (25.5, 24)), (FLAME, (24, 28))])
def test_it_keeps_clear_of_friends(weapon, at):
    assert list(hits(unaimed(weapon, trooper("friend", *at, "red")))) == ["foe"]


def test_it_keeps_clear_of_a_close_combat():
    fight = trooper("other", 25.5, 24), trooper("friend", 26.5, 24, "red")
    assert list(hits(unaimed(STONE, *fight))) == ["foe"]


def test_a_flame_is_aimed_short_of_what_hides_its_target():
    assert "foe" in hits(unaimed(FLAME, terrain=[box("wood", "obscuring", 10, 20, 38, 21)]))
    wood = box("wood", "obscuring", 10, 16, 38, 17)
    assert refusals(unaimed(FLAME | {"range": 13, "template": 0.5}, terrain=[wood]))


def test_a_ball_is_aimed_past_a_friend_that_would_forbid_it():
    table = {"readings": {"cannon-friends": "refused"}}
    assert list(hits(unaimed(BALL, trooper("friend", 24.3, 26, "red"), **table))) == ["foe"]
    assert refusals(unaimed(BALL, trooper("friend", 24, 26, "red", base='1x3"'), **table))


@pytest.mark.parametrize("edge", [23.49, 23.5, 23.51])
def test_a_ball_finds_the_rim_of_a_base_in_a_wood_if_a_stated_aim_does(edge):
    wood = [box("wood", "obscuring", 20, edge, 28, 28)]
    stated = fire(BALL, sure(BALL, aim=[24, 23.5]), models=[FOE], terrain=wood)
    assert hits(unaimed(BALL, terrain=wood)) == hits(stated)
    assert bool(hits(stated)) == (edge >= 23.5)


@pytest.mark.parametrize("weapon", [STONE, FLAME, BALL])
def test_a_model_that_cannot_be_shot_stands_for_its_unit(weapon):
    table = {"units": [block(12, 1)], "terrain": [box("wood", "obscuring", 20, 22, 28, 32)]}
    ruling = fire(weapon | {"range": 13}, sure(weapon, target="spears-12"), **table)
    assert hits(ruling)
    assert "spears-12" not in hits(ruling)


@pytest.mark.parametrize("weapon", [STONE, FLAME, BALL])
def test_the_referee_allows_the_default_if_it_allows_any_aim(weapon):
    rng, moved = random.Random(1), 0
    for _ in range(4):
        around = [
            [20 + 4 * place + rng.uniform(-1, 1), rng.uniform(25.2, 27)] for place in range(3)
        ]
        friends = [trooper(f"friend-{n}", *at, "red") for n, at in enumerate(around)]
        wood = box("wood", "obscuring", 20, 21, rng.uniform(23, 26), 22)
        gun = weapon | {"range": 60 if weapon is BALL else rng.uniform(15, 21)}
        table = {
            "models": [FOE, *friends],
            "terrain": [wood],
            "readings": {"cannon-friends": "refused"},
        }
        ruling = fire(gun, sure(gun, target="foe"), **table)
        moved += not any("aims at the middle" in line for line in ruling.assumptions)
        if not refusals(ruling):
            assert "foe" in hits(ruling)
            continue
        assert any("no other aim" in line for line in ruling.assumptions)
        for _ in range(5):
            spread = 0.5 if weapon is BALL else 2
            aim = [24 + rng.uniform(-spread, spread), 24 + rng.uniform(-spread, spread)]
            assert "foe" not in hits(fire(gun, sure(gun, aim=aim), **table))
    assert moved


def test_the_exact_odds_and_the_best_aim_start_from_the_same_point():
    table = {"models": [gunner(STONE | {"range": 17}), FOE], "actions": [shot(target="foe")]}
    scenario = {"game": "ninth-age", **table}
    marker = basecontact.resolve(scenario).every(events.MarkerPlaced)[0].template
    stated = scenario | {"actions": [shot(aim=list(marker.at))]}
    odds, expected = (basecontact.odds(each, of="hits").to_dict() for each in (scenario, stated))
    assert odds["exact"]
    assert odds["hits"] == pytest.approx(expected["hits"])
    assert odds["models"]["foe"]["hit"] > 2 / 6 * 5 / 6
    assert basecontact.aim(scenario).declared.at == pytest.approx(marker.at)


@pytest.mark.parametrize("weapon", [STONE, FLAME, BALL])
def test_no_aim_is_sought_at_a_friend(weapon):
    ruling = unaimed(weapon, trooper("friend", 30, 20, "red"), target="friend")
    assert "a friend" in refusals(ruling)[1]
    assert "With no `aim`, machine aims at the middle of friend." in ruling.assumptions


@pytest.mark.parametrize(
    ("reading", "x", "is_kept"),
    [
        ("overlap", 26, True),
        ("overlap", 25.99, False),
        ("tangent", 26, False),
        ("tangent", 26.01, True),
        ("centre", 25.51, True),
        ("centre", 25.5, False),
    ],
)
def test_the_middle_is_kept_until_the_disc_covers_a_friend(reading, x, is_kept):
    ruling = unaimed(STONE, trooper("friend", x, 24, "red"), readings={"template-touch": reading})
    assert (keeps_the_middle(ruling), list(hits(ruling))) == (is_kept, ["foe"])


@pytest.mark.parametrize(("reach", "is_kept"), [("18", True), ("18-60", True), ("18.01-60", False)])
def test_the_middle_is_kept_at_exactly_the_range(reach, is_kept):
    assert keeps_the_middle(unaimed(STONE | {"range": reach})) == is_kept


def test_a_catapult_keeps_a_middle_that_it_cannot_see():
    assert keeps_the_middle(unaimed(STONE, terrain=[box("wood", "obscuring", 10, 20, 38, 21)]))


@pytest.mark.parametrize("weapon", [FLAME, BALL])
def test_a_stated_sight_holds_for_every_aim(weapon):
    wood = box("wood", "obscuring", 10, 20, 38, 21)
    assert keeps_the_middle(
        fire(weapon, sure(weapon, target="foe", visible=True), models=[FOE], terrain=[wood])
    )


def test_a_flame_keeps_the_middle_if_a_wall_shelters_the_friend_beyond():
    table = {
        "terrain": [box("wall", "wall", 20, 25, 28, 25.1)],
        "readings": {"flame-walls": "clip"},
    }
    assert keeps_the_middle(unaimed(FLAME, trooper("friend", 24, 25.7, "red"), **table))


@pytest.mark.parametrize(
    ("friend", "table", "is_kept"),
    [
        ((24, 26), {}, True),
        ((24, 29.51), {"readings": {"cannon-friends": "refused"}}, True),
        ((24.3, 29.49), {"readings": {"cannon-friends": "refused"}}, False),
        (
            (24, 27),
            {
                "readings": {"cannon-friends": "refused"},
                "terrain": [box("it", "wall", 20, 25, 28, 26)],
            },
            True,
        ),
    ],
)
def test_a_ball_keeps_the_middle_unless_its_longest_line_is_forbidden(friend, table, is_kept):
    ruling = unaimed(BALL, trooper("friend", *friend, "red"), **table)
    assert (keeps_the_middle(ruling), refusals(ruling)) == (is_kept, {})


def test_the_aim_stays_on_the_table():
    """The only points that are far enough away lie past the edge."""

    def is_legal(height):
        return not refusals(
            unaimed(STONE | {"range": "19.5-60"}, table={"width": 48, "height": height})
        )

    assert (is_legal(25.3), is_legal(26)) == (False, True)


@pytest.mark.parametrize(("x", "is_kept"), [(35, True), (35.1, False)])
def test_a_flame_that_cannot_pivot_aims_into_its_front_arc(x, is_kept):
    """The arc's edge leaves (25, 6), and passes (35, 16)."""
    wagon = {"base": '2x2"', "facing": "north", "stats": {"type": "chariot"}}
    ruling = fire(FLAME, sure(FLAME, target="foe"), models=[trooper("foe", x, 16)], machine=wagon)
    assert (keeps_the_middle(ruling), list(hits(ruling))) == (is_kept, ["foe"])


@pytest.mark.parametrize(
    ("weapon", "friends", "table", "limit"),
    [
        (STONE | {"range": 17}, [], {}, 1),
        (STONE | {"range": "19-60"}, [], {}, 1),
        (STONE, [trooper("friend", 25.5, 24, "red")], {}, 0.5),
        (FLAME, [trooper("friend", 24, 30, "red", base='1x9"')], {}, 1),
        (FLAME, [], {"machine": {"at": [24, 22]}}, 0.5),
    ],
)
def test_the_aim_moves_an_eighth_of_an_inch_past_where_it_becomes_legal(
    weapon, friends, table, limit
):
    """The search may go a tenth further."""
    aim = unaimed(weapon, *friends, **table).every(events.MarkerPlaced)[0].template.at
    assert limit + 0.12 < math.dist(aim, (24, 24)) < limit + 0.23


def test_a_ball_moves_its_aim_only_as_far_as_clears_the_friend():
    """The friend's corner is at (23.95, 25.5), and the line passes it with 1/8" to spare."""
    ruling = unaimed(
        BALL, trooper("friend", 24.45, 26, "red"), readings={"cannon-friends": "refused"}
    )
    x, y = ruling.every(events.MarkerPlaced)[0].template.at
    assert x < 23.84
    assert math.dist((x, y), (24, 24)) < 0.28


@pytest.mark.parametrize(("away", "slack"), [(4, 0.25), (10, 0.5), (3, 0.1)])
def test_the_slack_at_the_end_of_a_path_is_as_far_as_that_end_can_stray(away, slack):
    def end(point):
        return sim.scatter(point, sim.bearing((0, 0), point), 5)

    aims = (sim.scatter((away, 0), angle, slack) for angle in range(0, 360, 3))
    furthest = max(math.dist(end(aim), (away + 5, 0)) for aim in aims)
    table, fired = (
        {"gun": SimpleNamespace(at=(0, 0))},
        SimpleNamespace(firer=SimpleNamespace(id="gun")),
    )
    assert furthest <= end_slack(table, fired, (away, 0), slack, 5) < furthest * 1.03
    assert end_slack(table, fired, (away, 0), -slack, 5) == -slack


def test_the_middle_is_kept_at_exactly_the_range_between_two_hilltops():
    high = {"elevation": 5}
    ruling = fire(
        STONE | {"range": "18"}, sure(STONE, target="foe"), models=[FOE | high], machine=high
    )
    assert keeps_the_middle(ruling)


def test_a_ball_keeps_the_middle_with_another_enemy_beyond():
    other, readings = trooper("other", 24, 27), {"cannon-friends": "refused"}
    assert keeps_the_middle(unaimed(BALL, other, readings=readings))
