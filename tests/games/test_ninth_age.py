"""The catapult is at (24, 5) and aims at (24, 24). Bases are 1" squares."""

import math

import pytest

from basecontact.rules import events

from support.play import MM, box, hits, model, needed, play, refusals, removed

HIT = {"scatter": "hit", "scatter-distance": 1}
HARMLESS = {"wound": "always 1"}
END_TURN = {"do": "end-turn"}


def trooper(name, x, y, side="blue", **rest):
    return {"id": name, "side": side, "at": [x, y], "base": '1x1"', **rest}


def block(count, files, **rest):
    return trooper("spears", 24, 24, facing="south", count=count, files=files) | rest


def shot(dice=None, **rest):
    return {
        "do": "shoot",
        "by": "machine",
        "with": "stone",
        "aim": [24, 24],
        "dice": dice or {},
    } | rest


def fire(*actions, models=(), weapon=(), **rest):
    stone = {"id": "stone", "type": "catapult", "range": "12-60", "S": "3[9]", "template": 3}
    machine = trooper("machine", 24, 5, "red", base='2"', stats={"BS": 3, "W": 2})
    machine["weapons"] = [stone | dict(weapon)]
    return play("ninth-age", [machine, *models], *actions, **rest)


def drift(ruling):
    return sum(moved.distance for moved in ruling.every(events.MarkerMoved))


@pytest.mark.parametrize("aim", [(24, 24), (24.2, 23.9), (25.9, 26.3)])
def test_the_disc_hits_every_square_that_it_enters(aim):
    side = 20 * MM
    centres = [(24 + side * x, 24 + side * y) for x in range(-3, 4) for y in range(-3, 4)]
    gaps = ([max(abs(a - b) - side / 2, 0) for a, b in zip(c, aim, strict=True)] for c in centres)
    under = sum(math.hypot(*gap) < 1.5 for gap in gaps)
    ruling = fire(shot(HIT | HARMLESS, aim=aim), units=[block(49, 7, base="20x20mm")])
    assert sorted(s for (s,) in hits(ruling).values()) == [3] * (under - 1) + [9]


def test_on_a_seam_one_model_takes_the_centre_and_over_a_gap_none():
    seam = fire(shot(HIT | HARMLESS), units=[block(4, 2)])
    assert hits(seam) == {"spears-1": [9], "spears-2": [3], "spears-3": [3], "spears-4": [3]}
    gap = fire(shot(HIT | HARMLESS), units=[block(4, 2, gap=0.1)])
    assert list(hits(gap).values()) == [[3]] * 4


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
    assert drift(fire(shot(dice, visible=visible))) == inches


@pytest.mark.parametrize(
    ("situation", "indirect"),
    [
        ({"terrain": [box("wood", "obscuring", 20, 14, 28, 16)]}, True),
        ({"terrain": [box("wall", "wall", 20, 14, 28, 16)]}, False),
        ({"models": [trooper("giant", 24, 21, stats={"height": "large"})]}, True),
        ({"models": [trooper("screen", 24, 21)]}, False),
        (
            {
                "models": [
                    trooper(n, 24, y, stats={"height": "large"}) for n, y in (("a", 21), ("b", 24))
                ]
            },
            False,
        ),
    ],
)
def test_what_makes_a_shot_indirect(situation, indirect):
    dice = {"scatter": "hit", "scatter-distance": 5, "scatter-arrow": "always north"} | HARMLESS
    ruling = fire(shot(dice), **situation)
    assert (drift(ruling), "catapult-indirect" in ruling.rules) == (7 * indirect, indirect)


@pytest.mark.parametrize(
    ("situation", "reason"),
    [
        ({"weapon": {"range": "12-17.99"}}, "beyond the range"),
        ({"weapon": {"range": "18.01-60"}}, "minimum range"),
        ({"models": [trooper("friend", 25.99, 24, "red")]}, "over a friend"),
        ({"models": [trooper("foe", 24, 3.5)]}, "engaged"),
        ({"units": [block(9, 9)], "models": [trooper("friend", 29, 24, "red")]}, "close combat"),
    ],
)
def test_illegal_aims_are_refused(situation, reason):
    assert reason in refusals(fire(shot(), **situation))[1]


def test_a_legal_aim_can_scatter_onto_a_friend():
    dice = {"scatter": "east", "scatter-distance": 1} | HARMLESS
    assert hits(fire(shot(dice), models=[trooper("friend", 26, 24, "red")])) == {"friend": [9]}


@pytest.mark.parametrize(
    ("die", "health", "refused"), [(2, 2, [3, 5]), (3, 2, [3]), (4, 2, [3]), (5, 1, [])]
)
def test_a_misfire_and_how_long_it_lasts(die, health, refused):
    misfire = shot({"scatter": "hit", "scatter-distance": 6, "misfire": die})
    again = shot({"scatter": "always hit", "scatter-distance": "always 1"})
    ruling = fire(misfire, END_TURN, again, END_TURN, again)
    assert (model(ruling, "machine").health, list(refusals(ruling))) == (health, refused)


@pytest.mark.parametrize(
    ("strength", "stats", "wound", "save"),
    [
        (3, {"T": 3, "Save": "1+"}, ["4+"], ["2+"]),
        (5, {"T": 4, "Save": "4+"}, ["3+"], ["6+"]),
        (9, {"T": 3, "Save": "1+"}, ["2+"], []),
        (3, {"T": 9}, ["6+"], []),
    ],
)
def test_wounds_and_armour(strength, stats, wound, save):
    dice = HIT | {"wound": 6, "save": "always 6"}
    ruling = fire(shot(dice), models=[trooper("foe", 24, 24, stats=stats)], weapon={"S": strength})
    assert (needed(ruling, "wound"), needed(ruling, "save")) == (wound, save)
    assert model(ruling, "foe").removed == (not save)


def wounded(wounds, hit, unit):
    dice = HIT | {"wound": [6] * wounds + [1] * (hit - wounds)}
    return fire(shot(dice), units=[unit], weapon={"template": 5, "S": 3})


def test_casualties_leave_from_the_rear_and_then_from_alternate_ends():
    assert removed(wounded(3, 5, block(7, 7))) == {"spears-7", "spears-1", "spears-6"}
    assert removed(wounded(5, 7, block(7, 5))) == {f"spears-{n}" for n in (7, 6, 5, 1, 4)}


def test_wounds_finish_one_model_before_the_next():
    ruling = wounded(3, 5, block(5, 5, stats={"W": 2}))
    assert [model(ruling, f"spears-{n}").health for n in range(1, 6)] == [1, 2, 2, 2, 0]
