import math

import pytest

from support.horus_heresy import (
    ON_TARGET,
    TANK,
    blast,
    fire,
    health,
    trooper,
)
from support.play import box, calls, needed, removed

WOUNDED = ON_TARGET | {"wound": 6}
WALL = box("wall", "wall", 22, 20, 22.5, 28)


def save_needed(*others, dice=(), weapon=(), **rest):
    """Against a wound that denies armour."""
    dice, weapon = WOUNDED | {"save": "always 6"} | dict(dice), {"AP": 1} | dict(weapon)
    return needed(fire(*others, dice=dice, weapon=weapon, **rest), "save")


@pytest.mark.parametrize(("piercing", "needs"), [(4, "3+"), (3, "4+"), (1, "4+")])
def test_the_best_save_is_taken_and_ap_denies_only_armour(piercing, needs):
    target = {"abilities": "Invulnerable Save (4+)"}
    assert save_needed(weapon={"AP": piercing}, target=target, terrain=[WALL]) == [needs]


def test_a_one_always_fails():
    ruling = fire(dice=WOUNDED | {"save": 1}, target={"stats": {"Save": "1+"}})
    assert removed(ruling) == {"target"}


@pytest.mark.parametrize(
    ("piece", "needs"),
    [
        ({"kind": "wall"}, ["5+"]),
        ({"kind": "cover"}, ["6+"]),
        ({"kind": "difficult"}, []),
        ({"kind": "difficult", "cover": "4+"}, ["4+"]),
        ({"kind": "wall", "cover": "none"}, []),
    ],
)
def test_cover_goes_by_kind_unless_the_piece_says(piece, needs):
    assert save_needed(terrain=[WALL | piece]) == needs


def test_a_scenario_can_replace_the_grades():
    assert save_needed(terrain=[WALL], assume={"cover-saves": {"wall": "3+"}}) == ["3+"]


@pytest.mark.parametrize(("share", "needs"), [(0.26, ["5+"]), (0.24, [])])
def test_cover_needs_a_quarter_of_the_base_hidden(share, needs):
    # From 14" off, the base fills 2 asin(0.5 / 14). The wall's far corner is 12.5" out.
    edge = 24 + 12.5 * math.tan(math.asin(0.5 / 14) * (1 - 2 * share))
    assert save_needed(terrain=[box("wall", "wall", 22, edge, 22.5, 28)]) == needs


@pytest.mark.parametrize(
    ("piece", "needs"),
    [
        (box("behind", "wall", 24.6, 20, 25, 28), []),
        (box("fired over", "wall", 10.5, 20, 11, 28), []),
        (box("stood back from", "wall", 10.6, 20, 11, 28), ["5+"]),
        (box("fired from", "cover", 8, 20, 13, 28), []),
        (box("round both", "cover", 8, 20, 30, 28), ["6+"]),
    ],
)
def test_which_terrain_hides(piece, needs):
    assert save_needed(terrain=[piece]) == needs


def test_ignores_cover_takes_cover_and_shrouded_but_not_feel_no_pain():
    target = {"abilities": ["Shrouded (2+)", "Feel No Pain (5+)"]}
    weapon, dice = blast("Ignores Cover", AP=1), WOUNDED | {"feel-no-pain": 4}
    assert removed(fire(dice=dice, weapon=weapon, target=target, terrain=[WALL])) == {"target"}


@pytest.mark.parametrize(
    ("kind", "scatter", "needs"),
    [
        ("Heavy 1, Blast", "hit", ["5+"]),
        ("Heavy 1, Barrage, Blast", "hit", ["5+"]),
        ("Heavy 2, Barrage, Blast", ["hit", "east"], []),
        ("Heavy 1, Apocalyptic Mega-blast", "hit", []),
        ("Heavy 1, Apocalyptic Barrage", "hit", []),
    ],
)
def test_a_wall_towards_the_firer_helps_only_against_single_shells(kind, scatter, needs):
    dice = {"scatter": scatter, "strike": "always 1"}
    assert save_needed(dice=dice, weapon={"type": kind}, terrain=[WALL]) == needs


def test_a_salvos_cover_is_judged_from_its_first_marker():
    """Marker 1 lands beyond a wall, and marker 2 walks back onto the target."""
    dice, wall = (
        {"scatter": ["east", "west"], "scatter-distance": 7},
        box("w", "wall", 25, 20, 25.5, 28),
    )
    weapon = {"type": "Heavy 2, Barrage, Blast"}
    assert save_needed(dice=dice, weapon=weapon, terrain=[wall]) == ["5+"]


def test_a_judge_can_overrule_cover_once_for_every_wound():
    weapon, target = {"type": "Heavy 2, Blast"}, {"stats": {"W": 3}}
    dice, action = {"scatter": "always hit", "wound": "always 6"}, {"calls": {"in-cover": False}}
    assert not save_needed(dice=dice, weapon=weapon, target=target, terrain=[WALL], action=action)


@pytest.mark.parametrize(
    ("abilities", "dice", "left"),
    [
        (["Feel No Pain (5+)"], {"feel-no-pain": 5}, 1),
        (["Feel No Pain (5+)"], {"feel-no-pain": 4}, 0),
        (["Shrouded"], {"shrouded": 6}, 1),
        (["Shrouded"], {"shrouded": 5}, 0),
        (["Shrouded (4+)", "Feel No Pain (5+)"], {"shrouded": 3}, 0),
        (["Shrouded (2+)", "Fearless"], {}, 0),
    ],
)
def test_one_mitigation_roll_follows_a_failed_save(abilities, dice, left):
    assert health(fire(dice=WOUNDED | {"save": 1} | dice, target={"abilities": abilities})) == left


@pytest.mark.parametrize(("strength", "rolls"), [(7, ["2+"]), (8, [])])
def test_feel_no_pain_is_no_use_against_instant_death(strength, rolls):
    dice, weapon = WOUNDED | {"feel-no-pain": "always 6"}, {"S": strength, "AP": 1}
    ruling = fire(dice=dice, weapon=weapon, target={"abilities": "Feel No Pain (2+)"})
    assert needed(ruling, "feel-no-pain") == rolls


HEAVY = {"unit": "squad", "stats": {"type": "Infantry (Heavy)", "Save": "4+"}}


@pytest.mark.parametrize(
    ("mate", "kind", "saves", "left"),
    [
        (HEAVY, "Heavy 1, Blast", [3, 4], 1),
        (HEAVY, "Heavy 1, Blast", [3, 3], 0),
        ({"unit": "squad"}, "Heavy 1, Blast", [3], 0),
        (HEAVY, "Heavy 1", [3], 0),
    ],
)
def test_an_all_heavy_unit_rerolls_armour_against_markers(mate, kind, saves, left):
    dice = {"scatter": "always hit", "to-hit": "always 6", "wound": 6, "save": saves}
    weapon = {"type": kind, "AP": 6}
    assert health(fire(trooper("mate", 30, **mate), dice=dice, weapon=weapon, target=HEAVY)) == left


@pytest.mark.parametrize(("field", "needs"), [("3+", "4+"), ("2+", "2+")])
def test_a_rerolled_save_is_weighed_by_its_odds(field, needs):
    target = HEAVY | {"abilities": f"Invulnerable ({field})"}
    assert save_needed(weapon={"AP": 6}, target=target) == [needs]


def test_the_best_of_the_pieces_that_hide_a_model_gives_its_save():
    terrain = [box("wall", "wall", 20, 24, 21, 28), box("hedge", "cover", 20, 20, 21, 24)]
    ruling = fire(dice={"scatter": "hit", "wound": 6, "save": 6}, weapon={"AP": 1}, terrain=terrain)
    assert needed(ruling, "save") == ["5+"]


@pytest.mark.parametrize(
    ("armour", "cover", "name"), [("4+", "3+", "cover save"), ("4+", "4+", "save")]
)
def test_cover_is_called_only_if_it_would_be_better(armour, cover, name):
    ruling = fire(
        dice=WOUNDED | {"save": 6},
        weapon={"AP": 6},
        target={"stats": {"Save": armour}},
        terrain=[WALL | {"cover": cover}],
    )
    assert (needed(ruling, "save"), bool(calls(ruling, "in-cover"))) == (
        [cover],
        name == "cover save",
    )


def test_a_poor_piece_that_hides_a_model_does_not_lend_it_the_save_of_one_that_does_not():
    terrain = [box("fired from", "cover", 8, 20, 13, 28, cover="2+"), WALL | {"cover": "6+"}]
    assert save_needed(terrain=terrain) == ["6+"]
    assert save_needed(terrain=terrain, weapon={"AP": 6}) == ["3+"]


def test_a_judge_may_grant_cover_that_the_tape_denies():
    corner = box("wall", "wall", 22, 24.4, 22.5, 28)
    assert save_needed(terrain=[corner], action={"calls": {"in-cover": True}}) == ["5+"]


@pytest.mark.parametrize(("cover", "needs"), [("3+", "2+"), ("6+", "5+")])
def test_a_skirmishers_cover_is_one_better(cover, needs):
    target = {"stats": {"type": "Infantry (Skirmish)"}}
    assert save_needed(terrain=[WALL | {"cover": cover}], target=target) == [needs]


@pytest.mark.parametrize(("height", "needs"), [(1.4, []), (1.5, ["5+"])])
def test_a_firer_does_not_fire_over_a_wall_that_it_touches_if_that_is_as_tall_as_it(height, needs):
    """The wall hides half of the target, and leaves the other half in sight."""
    assert save_needed(terrain=[box("wall", "wall", 10.5, 24, 11, 28, height=height)]) == needs


@pytest.mark.parametrize(
    ("mount", "height", "needs"),
    [([0, 0], 0.6, []), ([0, 0, 0.5], 0.6, ["5+"]), ([0, 0, 0], 0.1, ["5+"])],
)
def test_cover_is_judged_from_the_height_of_the_mount(mount, height, needs):
    """The wall is 2" off. From 1.5" up the view clears it, and from lower it hides 0.7" or more."""
    wall = box("wall", "wall", 12, 20, 12.1, 28, height=height)
    assert save_needed(weapon={"mount": mount}, terrain=[wall]) == needs


def test_a_firer_on_a_roof_sees_over_a_wall():
    wall = box("wall", "wall", 17, 20, 17.1, 28, height=1.2)
    assert save_needed(terrain=[wall]) == ["5+"]
    for weapon in ({}, {"mount": [0, 0, 1.5]}):
        assert save_needed(terrain=[wall], weapon=weapon, firer={"elevation": 2}) == []


@pytest.mark.parametrize(("height", "needs"), [(0.3, []), (0.7, ["5+"])])
def test_a_shell_bursts_level_with_the_middle_of_its_victim(height, needs):
    """From 0.75" up and 4" off, a wall halfway throws a shadow of 2 h - 0.75, or so."""
    dice, wall = (
        {"scatter": "east", "scatter-distance": 8},
        box("w", "wall", 26, 20, 26.1, 28, height=height),
    )
    assert (
        save_needed(dice=dice, weapon={"type": "Heavy 1, Apocalyptic Mega-blast"}, terrain=[wall])
        == needs
    )


@pytest.mark.parametrize(
    ("piece", "needs"),
    [
        ({}, []),
        ({"height": 0.7}, ["6+"]),
        ({"height": 0.76}, []),
        ({"elevation": 0.8, "height": 2}, ["6+"]),
    ],
)
def test_terrain_that_a_shell_bursts_in_hides_nobody_outside_it(piece, needs):
    dice, wood = (
        {"scatter": "east", "scatter-distance": 8},
        box("wood", "cover", 25, 20, 30, 28) | piece,
    )
    assert (
        save_needed(dice=dice, weapon={"type": "Heavy 1, Apocalyptic Mega-blast"}, terrain=[wood])
        == needs
    )


def test_the_victims_own_squadron_gives_it_no_cover():
    low = trooper("tank", 17, height=1.3, unit="squad") | TANK | {"facing": "north"}
    assert save_needed(low, target={"unit": "squad"}) == []
    assert save_needed(low) == ["6+"]


@pytest.mark.parametrize(("east", "needs"), [(28.1, []), (28, []), (27.9, ["6+"])])
def test_a_shell_is_in_terrain_from_its_very_edge(east, needs):
    dice, wood = {"scatter": "east", "scatter-distance": 8}, box("wood", "cover", 25, 20, east, 28)
    assert (
        save_needed(dice=dice, weapon={"type": "Heavy 1, Apocalyptic Mega-blast"}, terrain=[wood])
        == needs
    )


def test_cover_is_not_called_for_a_piece_beside_the_line_of_fire():
    ruling = fire(dice=WOUNDED, weapon={"AP": 1}, terrain=[box("wall", "wall", 22, 24.6, 22.5, 28)])
    assert calls(ruling, "in-cover") == {}
