import pytest

from basecontact.rules.log import events

from support.horus_heresy import (
    HARMLESS,
    ON_TARGET,
    TANK,
    blast,
    fire,
    gunner,
    health,
    landed,
    refused_by,
    trooper,
)
from support.play import box, hits, refusals, removed

SQUAD = {"unit": "squad", "at": [15, 24]}


def flame(*others, kind="Assault 1", reach="Template", dice=HARMLESS, target=SQUAD, **rest):
    weapon = {"range": reach, "type": kind, "AP": 1}
    return fire(*others, dice=dice, weapon=weapon, target=target, **rest)


@pytest.mark.parametrize(("reach", "length"), [("Template", 8.25), ("Hellstorm", 16.5)])
@pytest.mark.parametrize(("spare", "struck"), [(0.01, {"target": [5]}), (-0.01, {})])
def test_a_template_reaches_its_length_from_the_base(reach, length, spare, struck):
    ruling = flame(reach=reach, target={"at": [11 + length - spare, 24]})
    assert (hits(ruling), bool(refusals(ruling))) == (struck, not struck)
    assert any(f'{length}" long' in told for told in ruling.assumptions)


def test_a_scenario_can_replace_the_teardrop():
    assert hits(flame(target={"at": [20, 24]}, assume={"teardrop": {"length": 9.1}}))


def test_with_no_aim_it_covers_the_most_of_the_target_unit():
    file = [trooper(f"m{y}", 10, y, unit="squad") for y in (28, 30, 32)]
    crowd = [trooper(f"c{x}", x) for x in (12, 13, 14, 16)]
    assert set(hits(flame(*file, *crowd))) == {"m28", "m30", "m32"}


def test_an_aim_that_covers_fewer_than_it_could_is_refused():
    mate, at_target = trooper("mate", 17, 26.2, unit="squad"), {"aim": [15, 24]}
    assert "would cover 2" in refusals(flame(mate, action=at_target))[1]
    assert set(hits(flame(mate, action={"aim": [17, 25]}))) == {"target", "mate"}
    allowed = at_target | {"calls": {"covers-most": True}}
    assert set(hits(flame(mate, action=allowed))) == {"target"}


def test_it_hits_other_enemies_and_may_not_cover_a_friend():
    assert set(hits(flame(trooper("other", 12)))) == {"target", "other"}
    wall_of_friends = [trooper(f"f{y}", 12, y, side="red") for y in (23, 24, 25)]
    assert "clear of friends" in refusals(flame(*wall_of_friends))[1]
    assert "covers f24" in refusals(flame(*wall_of_friends, action={"aim": "target"}))[1]


@pytest.mark.parametrize(
    ("tip", "reason"),
    [
        ([10.5, 24], None),
        ([10.6, 24], None),
        ([10.7, 24], "must touch"),
        ([9.5, 24], "covers gunner"),
    ],
)
def test_the_tip_touches_the_firers_base(tip, reason):
    ruling = flame(action={"tip": tip, "aim": [15, 24]})
    assert reason in refusals(ruling)[1] if reason else hits(ruling) == {"target": [5]}


def test_it_ignores_cover():
    target, wall = SQUAD | {"abilities": "Shrouded (2+)"}, box("wall", "wall", 13, 20, 13.5, 28)
    assert removed(flame(dice={"wound": 6}, target=target, terrain=[wall])) == {"target"}


@pytest.mark.parametrize(("reach", "rolled"), [("Template", 3), ("Hellstorm", 6)])
def test_a_snap_shot_is_a_wall_of_death_within_eight_inches(reach, rolled):
    pinned = {"firer": {"status": "pinned"}, "reach": reach}
    dice = HARMLESS | {"wall-of-death": rolled}
    assert hits(flame(dice=dice, target={"at": [19, 24]}, **pinned)) == {"target": [5] * rolled}
    assert refused_by(flame(target={"at": [19.01, 24]}, **pinned)) == ["wall-of-death"]


def test_with_a_tip_and_no_aim_it_swings_clear_of_a_friend():
    friend, tip = trooper("friend", 17, 25.7, side="red"), {"tip": [10.5, 24]}
    assert "covers friend" in refusals(flame(friend, action=tip | {"aim": [15, 24]}))[1]
    assert hits(flame(friend, action=tip)) == {"target": [5]}


def test_any_model_of_the_unit_gives_it_sight():
    ruin, mate = box("ruin", "obscuring", 12, 23, 13, 25), trooper("mate", 13, 29, unit="squad")
    assert "mate" in hits(flame(mate, terrain=[ruin]))


def test_twin_linked_rerolls_wounds_and_penetration_only_for_a_template():
    linked = "Assault 1, Twin-linked"
    assert removed(flame(kind=linked, dice={"wound": [1, 6]})) == {"target"}
    rear = TANK | {"at": [15, 24], "facing": "east"}
    assert health(flame(kind=linked, dice={"penetration": [3, 4]}, target=rear)) == 3
    assert health(fire(dice=ON_TARGET | {"wound": 1}, weapon=blast("Twin-linked"))) == 1


TORRENT = 'Heavy 1, Torrent (6")'


@pytest.mark.parametrize(("x", "struck"), [(25.2, {"target": [5]}), (25.3, {})])
def test_torrent_adds_its_reach(x, struck):
    assert hits(flame(kind=TORRENT, target={"at": [x, 24]})) == struck


@pytest.mark.parametrize(
    ("tip", "reason"),
    [([16.5, 24], None), ([16.6, 24], "beyond the range"), ([14, 28], "wide end")],
)
def test_a_torrents_tip_is_in_reach_and_nearer_than_its_wide_end(tip, reason):
    target = {"at": [12, 25.9] if reason == "wide end" else [20, 24]}
    ruling = flame(kind=TORRENT, target=target, action={"tip": tip, "aim": target["at"]})
    assert reason in refusals(ruling)[1] if reason else hits(ruling) == {"target": [5]}


def test_a_torrent_can_be_laid_across_a_line():
    line = [trooper(f"m{y}", 15, y, unit="squad") for y in (26, 28, 30)]
    assert len(hits(flame(*line, kind=TORRENT))) == 4
    assert len(hits(flame(*line))) < 4


@pytest.mark.parametrize(
    ("action", "dead"), [({}, {"target"}), ({"visible": True}, {"target", "hidden"})]
)
def test_wounds_spread_out_of_sight_only_if_sight_is_granted(action, dead):
    ruin, hidden = box("ruin", "impassable", 8, 26, 12, 27), trooper("hidden", 10, 40, unit="squad")
    ruling = flame(hidden, kind="Assault 2", dice={"wound": [6, 6]}, terrain=[ruin], action=action)
    assert removed(ruling) == dead
    assert any("that the firer sees" in told for told in ruling.assumptions)


@pytest.mark.parametrize(("reach", "die"), [("Template", "D3"), ("Hellstorm", "D6")])
def test_a_wall_of_death_has_no_minimum_range_and_each_firer_rolls(reach, die):
    second = gunner("second", 25.5, range=reach, type="Assault 1") | {"status": "pinned"}
    ruling = flame(
        second,
        reach=reach,
        dice=HARMLESS | {"wall-of-death": [1, 2]},
        target={"at": [11.1, 24]},
        firer={"status": "pinned"},
        action={"by": "battery"},
    )
    assert hits(ruling) == {"target": [5] * 3}
    assert {roll.die for roll in ruling.every(events.Rolled) if roll.name == "wall-of-death"} == {
        die
    }


def test_a_template_has_no_minimum_range():
    assert hits(flame(target={"at": [11, 24]})) == {"target": [5]}


def test_a_template_that_covers_none_of_its_target_is_refused():
    north = {"aim": [10, 30]}
    wall_of_friends = [trooper(f"f{y}", 12, y, side="red") for y in (23, 24, 25)]
    assert "covers none" in refusals(flame(*wall_of_friends, action=north))[1]
    assert "would cover 1" in refusals(flame(action=north))[1]


@pytest.mark.parametrize(
    ("x", "is_legal"), [(10.375, True), (10.37, False), (10.625, True), (10.63, False)]
)
def test_a_tip_may_be_typed_within_its_own_radius_of_the_base(x, is_legal):
    ruling = flame(action={"tip": [x, 24], "aim": [15, 24]})
    assert (landed(ruling) == [(10.5, 24)]) if is_legal else "must touch" in refusals(ruling)[1]


def test_a_torrents_tip_lies_where_it_is_typed():
    assert landed(flame(kind=TORRENT, action={"tip": [10.6, 24], "aim": [15, 24]})) == [(10.6, 24)]


def test_a_torrent_with_a_tip_and_no_aim_swings_to_cover_the_most():
    file = [trooper(f"m{y}", 14, y, unit="squad") for y in (30, 32, 34)]
    ruling = flame(*file, kind=TORRENT, action={"tip": [14, 27]}, target=SQUAD | {"at": [22, 20]})
    assert set(hits(ruling)) == {"m30", "m32", "m34"}


def test_a_templates_aim_is_in_its_arc():
    weapon = {"range": "Template", "type": "Assault 1", "arc": "left"}
    setting = {
        "weapon": weapon,
        "firer": TANK | {"facing": "east"},
        "target": {"at": [16, 24]},
        "dice": HARMLESS,
    }
    assert refused_by(fire(action={"aim": [16, 23.9]}, **setting)) == ["weapon-arcs"]
    assert hits(fire(action={"aim": [16, 24.1]}, **setting)) == {"target": [5]}


def test_a_mount_beyond_the_hull_is_where_the_template_starts():
    weapon = {"range": "Template", "type": "Assault 1", "mount": [2.5, 0]}
    ruling = fire(
        weapon=weapon, firer=TANK | {"facing": "east"}, target={"at": [21, 24]}, dice=HARMLESS
    )
    assert landed(ruling) == [pytest.approx((12.5, 24), abs=0.02)]


def test_the_firer_is_never_hit_by_the_template_that_touches_it():
    assert hits(flame(readings={"rim-contact": "tangent"})) == {"target": [5]}


def test_a_torrent_may_not_cover_a_friend():
    action = {"tip": [12, 24], "aim": [15, 24]}
    assert (
        "covers pal"
        in refusals(flame(trooper("pal", 18, side="red"), kind=TORRENT, action=action))[1]
    )


def test_a_torrent_does_not_swing_back_towards_the_firer_to_cover_more():
    """From a tip 6" east of the firer, those two are reached only by pointing back past it."""
    behind = trooper("a", 12.5, 25.5, unit="squad"), trooper("b", 10.5, 26.2, unit="squad")
    action = {"tip": [16.5, 24], "calls": {"covers-most": True}}
    assert hits(flame(*behind, kind=TORRENT, action=action, target=SQUAD | {"at": [22, 24]})) == {
        "target": [5]
    }


def test_a_torrent_may_swing_across_so_long_as_its_far_end_is_no_nearer():
    across = trooper("a", 14.5, 28, unit="squad"), trooper("b", 14, 30, unit="squad")
    action = {"tip": [16, 24]}
    assert set(
        hits(flame(*across, kind=TORRENT, action=action, target=SQUAD | {"at": [22, 20]}))
    ) == {"a", "b"}
