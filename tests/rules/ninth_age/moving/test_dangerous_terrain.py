import pytest

import basecontact
from basecontact.rules.log import events
from basecontact.rules.odds import enumerating

from support.play import box, model, removed
from support.regiments import charge, flee, having, move, orcs, place, rule, spears

# The spears' files are 1" wide, from x = 21.5. This lies ahead of two, and touches the third.
BOG = [box("bog", "dangerous", 18, 12, 23.5, 13)]
MARCH = move({"forward": 6}, march=True)


def rolling(action, dice, **others):
    return action | {"dice": action.get("dice", {}) | {"dangerous-terrain": dice} | others}


def who_rolls(ruling):
    return [r.model for r in ruling.every(events.Rolled) if r.name == "dangerous-terrain"]


def test_only_the_models_that_cross_it_test_and_the_rear_rank_pays():
    ruling = rule([spears(stats={"Save": "2+"})], rolling(MARCH, [1, 2, 6, 1]), terrain=BOG)
    assert who_rolls(ruling) == ["spears-1", "spears-2", "spears-6", "spears-7"]
    assert set(removed(ruling)) == {"spears-9", "spears-10"}


def test_an_advance_takes_no_test():
    assert not who_rolls(rule([spears()], move({"forward": 4}), terrain=BOG))


def test_a_piece_is_tested_once_in_a_move_and_also_by_one_that_starts_in_it():
    lone, path = spears(count=1, files=1, at=[20, 12.5]), [{"forward": 0.2}, {"wheel": 30}]
    ruling = rule([lone], rolling(move(*path, {"forward": 2}, march=True), 2), terrain=BOG)
    assert who_rolls(ruling) == ["spears-1"]


def test_a_wheel_tests_those_that_it_swings_in():
    """About (21.5, 11). The front of the fifth file is 4" to 5" out, and the pit is from 4.3"."""
    pit = [{"id": "pit", "kind": "dangerous", "circle": {"at": [25.6, 13], "radius": 0.2}}]
    ruling = rule([spears(count=5)], rolling(move({"wheel": 60}, march=True), 2), terrain=pit)
    assert who_rolls(ruling) == ["spears-5"]


@pytest.mark.parametrize(
    ("kind", "dice"),
    [
        ("cavalry", 1),
        ("monstrous-infantry", 2),
        ("chariot", 3),
        ("monster", 3),
        ("ridden-monster", 3),
    ],
)
def test_bigger_models_roll_more_dice(kind, dice):
    lone = spears(count=1, files=1, at=[20, 10], stats={"type": kind, "W": 4})
    ruling = rule([lone], rolling(MARCH, "always 1"), terrain=BOG)
    assert model(ruling, "spears-1").health == 4 - dice


def test_a_ward_save_is_allowed():
    action = rolling(MARCH, "always 1", ward=[4, 4, 4, 3])
    assert len(removed(rule([spears(abilities=["Ward (4+)"])], action, terrain=BOG))) == 1


def test_a_charger_takes_its_losses_before_it_fights():
    ruling = rule([spears(), orcs()], rolling(charge(3, 3), [1, 1, 2, 2]), terrain=BOG)
    assert having(ruling, "fighting", "spears") == set(range(1, 9))


def test_a_charger_that_is_wiped_out_engages_nobody():
    units = [spears(count=1, files=1, at=[22, 10]), orcs()]
    ruling = rule(units, rolling(charge(3, 3), 1), terrain=BOG)
    assert set(removed(ruling)) == {"spears-1"}
    assert not having(ruling, "fighting", "orcs")


def test_a_failed_charge_and_an_overrun_test_too():
    """Moving 2" takes only the front rank as far as the bog."""
    failed = rule([spears(), orcs(y=22)], rolling(charge(2, 1), "always 2"), terrain=BOG)
    assert who_rolls(failed) == ["spears-1", "spears-2"]
    overrun = rolling({"do": "overrun", "model": "spears"}, "always 2", pursue=[1, 1])
    assert who_rolls(rule([spears()], overrun, terrain=BOG)) == ["spears-1", "spears-2"]


@pytest.mark.parametrize(("die", "lost"), [(3, 4), (4, 0)])
def test_fleeing_through_a_rock_fails_on_a_three(die, lost):
    action = rolling({"do": "flee", "model": "spears"}, f"always {die}", flee=[4, 4])
    ruling = rule([spears()], action, terrain=[box("rock", "impassable", 18, 12, 23.5, 13)])
    assert len(removed(ruling)) == lost
    assert place(ruling, "spears-3") == (24, 18.5, 90)


def sampled(monkeypatch, action, **ours):
    """The odds of a charge over a bog, with the search of every fall of the dice cut short."""
    monkeypatch.setattr(enumerating, "MOST_RUNS", 1)
    units = [spears(count=1, files=1, at=[22, 10.5], **ours), orcs(22, 22.5, count=1, files=1)]
    scenario = {"game": "ninth-age", "units": units, "terrain": BOG, "actions": [action]}
    return basecontact.odds(scenario, precision=0.25, cores=1)


@pytest.mark.parametrize(("abilities", "chance"), [([], 21 / 36), (["Swiftstride"], 174 / 216)])
def test_the_chance_that_a_charge_over_it_arrives_is_still_exact(monkeypatch, abilities, chance):
    """The gap is 11", so M 4 needs 7."""
    outcomes = sampled(monkeypatch, charge(), abilities=abilities).outcomes[1]
    assert outcomes == pytest.approx(
        {"spears reaches orcs": chance, "the charge fails": 1 - chance}
    )


def test_the_chance_of_reaching_a_target_that_flees_is_not_calculated(monkeypatch):
    assert not sampled(monkeypatch, charge(reaction="flee")).calculated


@pytest.mark.parametrize(
    ("piece", "tests"),
    [
        (box("it", "dangerous", 18, 8, 23.5, 9), 0),
        (box("it", "dangerous", 18, 8, 23.5, 9.1), 2),
        (box("it", "dangerous", 18, 17, 23.5, 18), 0),
        (box("it", "dangerous", 18, 16.9, 23.5, 18), 2),
        (box("it", "difficult", 18, 12, 23.5, 13), 0),
        (box("it", "dangerous", 18, 12, 23.5, 13, elevation=3), 0),
    ],
)
def test_a_model_tests_only_if_it_enters_dangerous_ground_on_its_level(piece, tests):
    assert len(who_rolls(rule([spears()], rolling(MARCH, "always 2"), terrain=[piece]))) == tests


def test_light_troops_test_where_a_change_of_files_puts_them():
    """Ten wide, they reach from x = 19, so two stand in the bog."""
    action = rolling(move({"files": 10}, march=True), "always 2")
    bog = box("bog", "dangerous", 18, 9, 21, 11)
    assert len(who_rolls(rule([spears(abilities=["Light Troops"])], action, terrain=[bog]))) == 2


@pytest.mark.parametrize(
    ("kinds", "lost"), [(["dangerous"], 0), (["impassable"], 4), (["dangerous", "impassable"], 4)]
)
def test_a_flight_tests_once_for_each_piece(kinds, lost):
    action = rolling(flee(4, 4, model="spears"), [2, 2, 2, 2])
    assert len(removed(rule([spears()], action, terrain=[BOG[0] | {"kind": kinds}]))) == lost


def test_closing_the_door_can_swing_a_model_into_it():
    """The front meets a corner at (26.01, 17.51), and turns 20 degrees to the right about it."""
    pit = {"id": "pit", "kind": "dangerous", "circle": {"at": [22, 18.2], "radius": 0.1}}
    ruling = rule([spears(), orcs(24, 19.3, 250)], rolling(charge(3, 3), 2), terrain=[pit])
    assert who_rolls(ruling) == ["spears-1"]


def test_a_flight_that_only_brushes_a_rock_takes_no_test():
    rock = box("rock", "impassable", 18, 12, 21.5, 13)
    assert not who_rolls(rule([spears()], flee(4, 4, model="spears"), terrain=[rock]))


def test_a_scenario_can_replace_the_dice_and_what_they_need():
    assume = {"dangerous-dice": {"troops": 2}, "dangerous-rolls": {"terrain": 2}}
    ruling = rule([spears()], rolling(MARCH, [2, 3] * 4), terrain=BOG, assume=assume)
    assert len(removed(ruling)) == 4
