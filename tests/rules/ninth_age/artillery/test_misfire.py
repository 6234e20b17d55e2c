import pytest

from support.ninth_age import (
    DEADLY,
    END_TURN,
    FLAME,
    HARMLESS,
    STONE,
    block,
    fire,
    shot,
    spears,
    trooper,
)
from support.play import calls, hits, model, refusals, removed


def stone_misfires(die, **dice):
    return shot({"scatter": "hit", "scatter-distance": 6, "misfire": die} | dice)


def flame_misfires(die, **dice):
    return shot({"flame-distance": 6, "misfire": die} | dice)


def fate(ruling):
    machine = model(ruling, "machine")
    return "removed" if machine.removed else "".join(machine.status) or f"W {machine.health}"


def test_the_table_and_a_flame_cannons_minus_one():
    dice = range(1, 7)
    stone = [fate(fire(STONE, stone_misfires(die))) for die in dice]
    flame = [fate(fire(FLAME, flame_misfires(die, explosion="always 1"))) for die in dice]
    assert stone == ["broken-down"] * 2 + ["jammed"] * 2 + ["W 1"] * 2
    assert flame == ["removed", *stone[:-1]]


@pytest.mark.parametrize(("die", "refused"), [(2, [2, 4, 6]), (3, [2, 4]), (5, [2])])
def test_how_long_a_misfire_lasts(die, refused):
    again = shot({"scatter": "always hit", "scatter-distance": "always 1"})
    ruling = fire(STONE, stone_misfires(die), again, END_TURN, again, END_TURN, again)
    assert list(refusals(ruling)) == refused


def test_a_breakdown_spares_a_models_other_weapon():
    machine = {"weapons": [{"id": "gun", **STONE}, {"id": "spout", **FLAME}]}
    spout = flame_misfires(2) | {"with": "spout"}
    one = fire(STONE, stone_misfires(1), shot(), machine=machine)
    assert (fate(one), refusals(one)) == (
        "W 2",
        {2: "machine's gun has broken down, and cannot fire"},
    )
    both = fire(STONE, stone_misfires(1), spout, machine=machine)
    assert (fate(both), refusals(both)) == ("broken-down", {})


def test_a_malfunction_allows_no_save_and_can_be_the_last():
    machine = {"stats": {"W": 1, "Save": "1+"}, "abilities": ["Ward (2+)"]}
    assert fate(fire(STONE, stone_misfires(6), machine=machine)) == "removed"


def test_an_explosion_reaches_from_the_edge_of_the_base():
    models = [trooper("within", 28.5, 5, "red"), trooper("beyond", 19.49, 5)]
    ruling = fire(FLAME, flame_misfires(1, explosion=3, **DEADLY), models=models)
    assert (hits(ruling), removed(ruling)) == ({"within": [5]}, {"machine", "within"})


def test_an_explosion_takes_a_units_casualties_from_its_rear():
    unit = block(4, 1, at=[24, 10])
    ruling = fire(FLAME, flame_misfires(1, explosion=2, **DEADLY), units=[unit])
    assert (set(hits(ruling)), removed(ruling)) == (spears(1), {"machine", "spears-4"})


def test_a_scenario_can_replace_the_table():
    assume = {"misfire-table": {"explosion": 1}, "explosion": {"reach": 2, "S": 7}}
    table = {"models": [trooper("crew", 27.5, 5, "red")], "assume": assume}
    ruling = fire(STONE, stone_misfires(1, wound=1), **table)
    assert (fate(ruling), hits(ruling)) == ("removed", {"crew": [7]})
    assert any("the scenario's misfire-table" in line for line in ruling.assumptions)


def test_an_explosion_hits_the_nearest_first_and_a_judge_can_overrule_it():
    models = [
        trooper("a", 27.4, 5, "red"),
        trooper("b", 22, 5, "red"),
        trooper("c", 24, 8.6, "red"),
        trooper("d", 24, 2, "red"),
    ]
    action = flame_misfires(1, explosion=2, **HARMLESS) | {
        "calls": {"in-explosion": {"c": True, "d": False}}
    }
    ruling = fire(FLAME, action, models=models)
    assert list(hits(ruling)) == ["b", "a", "c"]
    assert calls(ruling, "in-explosion")["b"].margin == pytest.approx(1.5)


@pytest.mark.parametrize(
    ("table", "fates"), [({"breakdown": 0, "jammed": 0}, "W 1"), ({"breakdown": 4}, "broken-down")]
)
def test_two_results_of_the_table_may_share_a_total(table, fates):
    assert fate(fire(STONE, stone_misfires(3), assume={"misfire-table": table})) == fates


def test_a_weapon_that_ignores_the_penalty_gains_nothing_if_it_has_none():
    spared = STONE | {"abilities": "no-misfire-penalty"}
    assert [fate(fire(spared, stone_misfires(die))) for die in (2, 3)] == ["broken-down", "jammed"]


def test_a_base_that_is_typed_overlapping_the_machine_is_the_whole_reach_inside_its_explosion():
    action = flame_misfires(1, explosion=2, **HARMLESS)
    ruling = fire(FLAME, action, models=[trooper("crew", 22.51, 5, "red")])
    assert calls(ruling, "in-explosion")["crew"].margin == pytest.approx(2)
