import pytest

from basecontact.rules.log import events

from support.ninth_age import (
    BOLT,
    DEADLY,
    END_TURN,
    HARMLESS,
    block,
    consulted,
    fire,
    shot,
    spears,
    struck,
    trooper,
)
from support.play import calls, hits, model, needed, refusals, removed

FRONT, REAR, EAST, WEST = [24, 5], [24, 40], [40, 24], [8, 24]


def bolt(at, unit, dice=DEADLY, weapon=BOLT, action=(), **rest):
    action = shot({"to-hit": 6} | dice, target="spears", **dict(action))
    return fire(weapon, action, units=[unit], machine={"at": at}, **rest)


@pytest.mark.parametrize(
    ("at", "places"),
    [(FRONT, [3, 8, 13]), (REAR, [13, 8, 3]), (EAST, [6, 7, 8, 9, 10]), (WEST, [10, 9, 8, 7, 6])],
)
def test_it_goes_through_the_ranks_or_from_a_flank_the_files(at, places):
    ruling = bolt(at, block(15, 5))
    assert struck(ruling) == [(f"spears-{place}", 6 - n) for n, place in enumerate(places)]
    assert removed(ruling) == spears(*range(16 - len(places), 16))


@pytest.mark.parametrize(
    ("at", "count"),
    [
        ([36.5, 12.49], 3),
        ([36.5, 12.51], 5),
        ([11.5, 35.51], 3),
        ([11.5, 35.49], 5),
    ],
)
def test_arcs_leave_the_corners_at_45_degrees(at, count):
    assert len(struck(bolt(at, block(11, 5)))) == count


@pytest.mark.parametrize("at", [[36.5, 12.5], [11.5, 35.5]])
@pytest.mark.parametrize(("readings", "count"), [({}, 5), ({"arc-tie": "front-or-rear"}, 3)])
def test_exactly_on_the_line_is_the_flank(at, readings, count):
    ruling = bolt(at, block(11, 5), readings=readings)
    assert (len(struck(ruling)), "arc-tie" in consulted(ruling)) == (count, True)


@pytest.mark.parametrize(("y", "count"), [(17.99, 3), (18.01, 5)])
def test_a_scenario_can_part_the_arcs_by_the_diagonals(y, count):
    # The block is 5" by 3", so 10" east of its middle a diagonal is 6" south.
    assert len(struck(bolt([34, y], block(11, 5), assume={"arc-lines": "diagonals"}))) == count


def test_a_judge_can_overrule_the_arc():
    ruling = bolt([36.5, 12.49], block(11, 5), action={"calls": {"in-flank": True}})
    assert len(struck(ruling)) == 5
    assert calls(ruling, "in-flank")["spears"].margin == pytest.approx(0.01 / 2**0.5)


@pytest.mark.parametrize(("reading", "count"), [("centre", 5), ("entry", 3)])
def test_a_machine_in_the_flank_arc_can_shoot_in_through_the_front(reading, count):
    assert len(struck(bolt([36.5, 13], block(11, 5), readings={"bolt-arc": reading}))) == count


def test_the_side_struck_cites_its_reading_only_where_the_two_differ():
    assert "bolt-arc" in consulted(bolt([36.5, 13], block(11, 5)))
    assert "bolt-arc" not in consulted(bolt(FRONT, block(11, 5)))


@pytest.mark.parametrize(
    ("count", "files", "aim", "expected"),
    [
        (11, 5, 24, {"any": 3, "complete": 2, "file": 2, "full": 2}),
        (11, 5, 26, {"any": 3, "complete": 2, "file": 3, "full": 2}),
        (12, 7, 24, {"any": 2, "complete": 1, "file": 2, "full": 2}),
        (12, 4, 24.2, {"any": 3, "complete": 3, "file": 3, "full": 1}),
    ],
)
def test_which_ranks_count(count, files, aim, expected):
    def made(reading):
        table = {"action": {"aim": [aim, 24]}, "readings": {"bolt-short-rank": reading}}
        return len(struck(bolt(FRONT, block(count, files), **table)))

    assert {reading: made(reading) for reading in expected} == expected


def test_three_monstrous_models_make_a_full_rank():
    ogres = block(8, 3, stats={"type": "monstrous-infantry"})
    assert len(struck(bolt(FRONT, ogres, readings={"bolt-short-rank": "full"}))) == 2


@pytest.mark.parametrize(("reading", "count"), [("any", 5), ("complete", 5), ("file", 2)])
def test_a_short_rank_shot_from_the_flank(reading, count):
    table = {"action": {"aim": [26, 25]}, "readings": {"bolt-short-rank": reading}}
    assert len(struck(bolt([40, 25], block(12, 5), **table))) == count


def test_from_the_rear_the_bolt_can_pass_the_end_of_a_short_rank():
    assert list(hits(bolt(REAR, block(12, 5)))) == ["spears-12", "spears-8", "spears-3"]
    by_file = bolt(REAR, block(12, 5), readings={"bolt-short-rank": "file"})
    assert list(hits(by_file)) == ["spears-8", "spears-3"]


def test_it_stops_at_a_survivor_or_when_its_strength_runs_out():
    assert len(struck(bolt(FRONT, block(25, 5), {"wound": [6, 6, 1]}))) == 3
    assert [s for _, s in struck(bolt(FRONT, block(25, 5), weapon=BOLT | {"S": 2}))] == [2, 1]


def test_a_wounded_model_stops_it_and_one_that_is_finished_off_does_not():
    action = shot({"to-hit": 6} | DEADLY, target="spears")
    ruling = fire(BOLT, action, END_TURN, action, units=[block(9, 3, stats={"W": 2})])
    assert [strength for _, strength in struck(ruling)] == [6, 6, 5]
    assert (removed(ruling), model(ruling, "spears-8").health) == (spears(9), 1)


def test_armour_recovers_as_strength_falls():
    ruling = bolt(FRONT, block(20, 5, stats={"Save": "3+"}), DEADLY | {"save": "always 1"})
    assert needed(ruling, "save") == ["6+", "5+", "4+", "3+"]


def test_casualties_leave_fewer_ranks_for_the_next_bolt():
    action = shot({"to-hit": 6} | DEADLY, target="spears")
    ruling = fire(BOLT, action, END_TURN, action, units=[block(11, 5)])
    assert [strength for _, strength in struck(ruling)] == [6, 5, 4, 6, 5]


def test_it_never_reaches_a_second_unit_and_never_misfires():
    models = [trooper("foe", 24, 24), trooper("behind", 24, 25.1)]
    hit, missed = shot({"to-hit": 6} | DEADLY, target="foe"), shot({"to-hit": 1}, target="behind")
    ruling = fire(BOLT, hit, END_TURN, missed, models=models)
    assert (hits(ruling), model(ruling, "machine").status) == ({"foe": [6]}, set())


def test_it_hits_a_character_only_when_no_trooper_is_left():
    lord = trooper("lord", 25.5, 24, unit="spears", facing="south", abilities=["Character"])
    ruling = bolt(EAST, block(2, 2), models=[lord])
    assert [strength for _, strength in struck(ruling)] == [6, 5, 4]
    assert hits(ruling)["lord"] == [4]


def test_an_aim_must_be_on_the_target():
    action = shot(target="spears", aim=[26.51, 24])
    assert "not on spears" in refusals(fire(BOLT, action, units=[block(5, 5)]))[1]
    assert list(hits(bolt(FRONT, block(5, 5), action={"aim": [26.5, 24]}))) == ["spears-1"]


def test_the_file_struck_is_that_of_the_first_base_on_the_line():
    """The line to the west file's rear model comes in through the middle file."""
    ruling = bolt([32, 5], block(9, 3), action={"aim": [23.1, 25]})
    assert list(hits(ruling)) == ["spears-2", "spears-5", "spears-8"]


def test_a_line_down_a_gap_strikes_the_file_nearest_the_aim():
    ruling = bolt([23.9, 5], block(4, 2, gap=0.5), action={"aim": [23.9, 24.7]})
    assert list(hits(ruling)) == ["spears-2", "spears-4"]


@pytest.mark.parametrize(("reading", "count"), [("complete", 3), ("full", 3)])
def test_from_a_flank_every_file_counts_however_short(reading, count):
    table = {"action": {"aim": [25, 24.5]}, "readings": {"bolt-short-rank": reading}}
    assert len(struck(bolt([40, 24.5], block(4, 3), **table))) == count


def test_a_character_beside_the_front_rank_does_not_make_the_others_short():
    lord = trooper("lord", 25.5, 23.5, unit="spears", facing="south", abilities=["Character"])
    ruling = bolt(FRONT, block(4, 2), models=[lord], readings={"bolt-short-rank": "complete"})
    assert len(struck(ruling)) == 2


def test_the_roll_to_hit_is_against_the_trooper_that_takes_a_characters_hit():
    abilities = ["Character", "Hard Target"]
    lord = trooper("lord", 24, 23, unit="spears", facing="south", abilities=abilities)
    ruling = bolt(FRONT, block(3, 3), HARMLESS, models=[lord])
    assert (needed(ruling, "to-hit"), list(hits(ruling))) == (["4+"], ["spears-2"])


@pytest.mark.parametrize(("at", "count"), [(FRONT, 1), (EAST, 2)])
def test_a_pair_has_one_rank_and_two_files(at, count):
    assert len(struck(bolt(at, block(2, 2)))) == count


def test_the_roll_to_hit_is_about_the_first_model_in_line():
    ruling = bolt(REAR, block(3, 1), HARMLESS)
    assert ruling.every(events.Rolled)[0].model == "spears-3"


def test_a_unit_of_separate_models_faces_as_its_first_trooper_does():
    """So the file that runs away from the machine is shot in the front, and not in a flank."""
    facings = {"a": "south", "b": "east", "c": "east"}
    models = [
        trooper(m, 24, 23 + n, unit="spears", facing=facings[m]) for n, m in enumerate(facings)
    ]
    ruling = fire(BOLT, shot({"to-hit": 6} | HARMLESS, target="spears"), models=models)
    assert not calls(ruling, "in-flank")["spears"].answer


def test_a_rear_rank_of_ogres_is_full_at_three():
    ogres = block(6, 3, stats={"type": "monstrous-infantry"})
    assert len(struck(bolt(FRONT, ogres, readings={"bolt-short-rank": "full"}))) == 2
