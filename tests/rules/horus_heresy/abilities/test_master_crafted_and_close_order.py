import pytest

from basecontact.rules.log import events

from support.horus_heresy import HARMLESS, chosen, end, fire, landed, move, run, shot, trooper

CLOSE_ORDER = {"stats": {"type": "Infantry (Close-order)"}}


def to_hit(ruling):
    return [roll for roll in ruling.every(events.Rolled) if roll.name == "to-hit"]


@pytest.mark.parametrize(("kind", "dice"), [("Heavy 3", 4), ("Heavy D3+1", 5)])
def test_master_crafted_rerolls_one_miss(kind, dice):
    script = {"to-hit": "always 1"} | ({"shots": 3} if "D3" in kind else {})
    ruling = fire(dice=script, weapon={"type": f"{kind}, Master-crafted"})
    assert len(to_hit(ruling)) == dice
    assert not ruling.warnings


def test_master_crafted_is_kept_for_a_miss_that_nothing_else_rerolls():
    ruling = fire(
        dice={"to-hit": [1, 2, 2, 2]},
        weapon={"type": "Heavy 2, Master-crafted"},
        firer={"abilities": "Re-roll Hits (1)"},
    )
    assert [roll.rule for roll in to_hit(ruling)[1::2]] == ["blast-reroll", "master-crafted"]


def test_master_crafted_rerolls_one_scatter():
    dice = HARMLESS | {"scatter": ["north", "hit", "north"], "scatter-distance": "always 12"}
    ruling = fire(dice=dice, weapon={"type": "Heavy 2, Blast, Master-crafted"})
    assert landed(ruling) == [(24, 24), (24, 32)]


@pytest.mark.parametrize(
    ("inches", "mate", "needs"), [(3.5, CLOSE_ORDER, "3+"), (3.6, CLOSE_ORDER, "6+"), (1, {}, "6+")]
)
def test_a_close_order_unit_fires_heavy_weapons_after_half_a_move(inches, mate, needs):
    ruling = run(
        move(10 + inches, model="gunner"),
        shot({"to-hit": 1}),
        others=[trooper("mate", 10, 26, side="red", unit="battery", **mate)],
        weapon={"type": "Heavy 1"},
        firer=CLOSE_ORDER,
    )
    assert [roll.needs for roll in to_hit(ruling)] == [needs]


@pytest.mark.parametrize(
    ("gap", "mate", "holds"), [(1, CLOSE_ORDER, True), (1.1, CLOSE_ORDER, False), (1.1, {}, True)]
)
def test_a_close_order_unit_is_coherent_within_an_inch(gap, mate, holds):
    others = [trooper("mate", 22.5, unit="squad", **mate)]
    ruling = run(move(23.5 + gap), others=others, target=CLOSE_ORDER | {"unit": "squad"})
    assert ("out of coherency" not in ruling.outcome) == holds


def test_master_crafted_comes_back_each_turn_and_leaves_a_hit_alone():
    dice, weapon = {"to-hit": "always 1"}, {"type": "Heavy 2, Master-crafted"}
    assert len(to_hit(run(shot(dice), end("turn"), shot(dice), weapon=weapon))) == 6
    ruling = fire(
        dice=HARMLESS | {"scatter": "hit"}, weapon={"type": "Heavy 1, Blast, Master-crafted"}
    )
    assert chosen(ruling, "reroll") == []


def test_one_of_a_close_order_unit_that_goes_too_far_spoils_the_aim_of_all():
    mate = trooper("mate", 10, 26, side="red", unit="battery", **CLOSE_ORDER)
    actions = move(14, 26, model="mate"), move(11, model="gunner"), shot({"to-hit": 1})
    ruling = run(*actions, others=[mate], weapon={"type": "Heavy 1"}, firer=CLOSE_ORDER)
    assert [roll.needs for roll in to_hit(ruling)] == ["6+"]
