import pytest

from basecontact.rules.log import events

from support.horus_heresy import (
    HARMLESS,
    ON_TARGET,
    blast,
    chosen,
    fire,
    gunner,
    health,
    trooper,
)
from support.play import box, hits, model, needed, removed


@pytest.mark.parametrize(
    ("toughness", "needs"),
    [(2, "2+"), (3, "2+"), (4, "3+"), (5, "4+"), (6, "5+"), (7, "6+"), (8, "6+"), (9, None)],
)
def test_the_wound_chart_for_strength_five(toughness, needs):
    ruling = fire(dice=ON_TARGET | HARMLESS, target={"stats": {"T": toughness}})
    assert needed(ruling, "wound") == ([needs] if needs else [])


@pytest.mark.parametrize(("others", "needs"), [([6], "5+"), ([4, 6], "3+")])
def test_a_mixed_unit_uses_its_majority_toughness(others, needs):
    mates = [
        trooper(f"m{n}", 30 + 2 * n, unit="squad", stats={"T": t}) for n, t in enumerate(others)
    ]
    ruling = fire(*mates, dice=ON_TARGET | HARMLESS, target={"unit": "squad"})
    assert needed(ruling, "wound") == [needs]


@pytest.mark.parametrize(
    ("armour", "piercing", "save", "dies"),
    [
        ("3+", 4, 3, False),
        ("3+", 4, 2, True),
        ("4+", 4, None, True),
        ("6+", "-", 6, False),
        ("-", "-", None, True),
    ],
)
def test_armour_saves(armour, piercing, save, dies):
    dice = ON_TARGET | {"wound": 6} | ({"save": save} if save else {})
    ruling = fire(dice=dice, weapon={"AP": piercing}, target={"stats": {"Save": armour}})
    assert model(ruling, "target").removed == dies


@pytest.mark.parametrize(("strength", "health"), [(7, 2), (8, 0)])
def test_twice_toughness_is_instant_death(strength, health):
    weapon, target = {"S": strength, "AP": 1}, {"stats": {"W": 3}}
    ruling = fire(dice=ON_TARGET | {"wound": 6}, weapon=weapon, target=target)
    assert model(ruling, "target").health == health


def squad(*others, choices=None, **first):
    """Two hits and two unsaveable wounds on a unit that has a third model far from the marker."""
    near = trooper("near", 25.5, unit="squad", stats=first.get("stats", {}))
    action = {"choices": choices} if choices else {}
    dice, target = ON_TARGET | {"wound": [6, 6]}, {"unit": "squad", **first}
    return fire(near, *others, dice=dice, weapon={"AP": 1}, target=target, action=action)


def test_unscripted_wounds_go_to_those_nearest_the_centre():
    ruling = squad(trooper("far", 40, unit="squad"))
    assert removed(ruling) == {"target", "near"}
    assert [chose.scripted for chose in ruling.every(events.Chose)] == [False, False]


def test_the_defender_may_pick_a_model_that_was_not_covered():
    ruling = squad(trooper("far", 40, unit="squad"), choices={"allocate": ["far", "near"]})
    assert removed(ruling) == {"far", "near"}


def test_one_model_takes_wounds_until_it_is_dead():
    ruling = squad(stats={"W": 3})
    assert [model(ruling, name).health for name in ("target", "near")] == [1, 3]


@pytest.mark.parametrize(
    ("kind", "lost"),
    [("Infantry", {"hurt", "target"}), ("Infantry (Character)", {"target", "near"})],
)
def test_a_wounded_model_goes_first_unless_it_is_a_character(kind, lost):
    hurt = trooper("hurt", 40, unit="squad", stats={"W": 2, "type": kind}, health=1)
    assert removed(squad(hurt)) == lost


@pytest.mark.parametrize(
    ("keyword", "toughness", "die", "dies"),
    [
        ("Rending (5+)", 10, 5, True),
        ("Rending (5+)", 10, 4, False),
        ("Breaching (5+)", 4, 5, True),
        ("Breaching (5+)", 7, 5, False),
    ],
)
def test_rending_wounds_anything_and_breaching_only_pierces(keyword, toughness, die, dies):
    target = {"stats": {"T": toughness, "Save": "2+"}}
    ruling = fire(dice=ON_TARGET | {"wound": die}, weapon=blast(keyword), target=target)
    assert model(ruling, "target").removed == dies


@pytest.mark.parametrize("keyword", ["Rending (5+)", "Breaching (5+)"])
def test_a_lower_die_wounds_at_the_weapons_own_ap(keyword):
    ruling = fire(dice=ON_TARGET | {"wound": 4, "save": 3}, weapon=blast(keyword))
    assert (needed(ruling, "save"), health(ruling)) == (["3+"], 1)


@pytest.mark.parametrize(("dice", "left"), [([2, 3], 0), ([2, 2], 1), ([3], 0)])
def test_shred_rerolls_a_failure_once(dice, left):
    assert health(fire(dice=ON_TARGET | {"wound": dice}, weapon=blast("Shred", AP=1))) == left


@pytest.mark.parametrize(
    ("keyword", "toughness", "needs"),
    [("Fleshbane", 10, "2+"), ("Poisoned (4+)", 10, "4+"), ("Poisoned (4+)", 4, "3+")],
)
def test_poison_wounds_on_its_own_number_or_the_chart(keyword, toughness, needs):
    target = {"stats": {"T": toughness}}
    ruling = fire(dice=ON_TARGET | HARMLESS, weapon=blast(keyword), target=target)
    assert needed(ruling, "wound") == [needs]


@pytest.mark.parametrize("keyword", ["Fleshbane", "Poisoned (2+)"])
@pytest.mark.parametrize(
    ("kind", "dice", "left"),
    [
        ("Dreadnought", [6, 1], 1),
        ("Automata", [6, 2], 0),
        ("Automata", [1], 1),
        ("Cavalry", [6], 0),
    ],
)
def test_machines_force_poison_to_be_rerolled(keyword, kind, dice, left):
    target = {"stats": {"type": kind}}
    ruling = fire(dice=ON_TARGET | {"wound": dice}, weapon=blast(keyword, AP=1), target=target)
    assert health(ruling) == left


def test_brutal_wounds_are_saved_apart_and_do_not_spill():
    mate, target = trooper("mate", 40, unit="squad"), {"unit": "squad", "stats": {"W": 2}}
    dice = ON_TARGET | {"wound": 6, "save": [1, 6, 1]}
    assert removed(fire(mate, dice=dice, weapon=blast("Brutal (4)"), target=target)) == {"target"}


@pytest.mark.parametrize(("rolled", "left"), [(1, 1), (3, 0)])
def test_a_destroyer_wound_is_d3_on_one_model(rolled, left):
    mate, target = trooper("mate", 40, unit="squad"), {"unit": "squad", "stats": {"W": 2}}
    weapon, dice = {"type": "Destroyer 1, Blast", "AP": 1}, {"wound": 6, "destroyer": rolled}
    ruling = fire(mate, dice=ON_TARGET | dice, weapon=weapon, target=target)
    assert (health(ruling), health(ruling, "mate")) == (left, 1)


@pytest.mark.parametrize("weapon", [blast(S=8, AP=1), blast("Instant Death", AP=1)])
@pytest.mark.parametrize(("abilities", "left"), [([], 0), (["Eternal Warrior"], 2)])
def test_an_eternal_warrior_loses_one_wound_to_instant_death(weapon, abilities, left):
    target = {"stats": {"W": 3}, "abilities": abilities}
    assert health(fire(dice=ON_TARGET | {"wound": 6}, weapon=weapon, target=target)) == left


def test_instant_death_goes_by_the_victims_own_toughness():
    tough = [trooper(f"t{x}", x, unit="squad", stats={"T": 5}) for x in (30, 32)]
    target = {"unit": "squad", "stats": {"T": 4, "W": 3}}
    ruling = fire(*tough, dice=ON_TARGET | {"wound": 2}, weapon={"S": 8, "AP": 1}, target=target)
    assert removed(ruling) == {"target"}


def test_the_targets_unit_rolls_first():
    ruling = fire(trooper("aside", 25), dice=ON_TARGET | {"wound": [6, 1]}, weapon={"AP": 1})
    assert removed(ruling) == {"target"}


RIFLE = {"type": "Assault 1"}


@pytest.mark.parametrize(
    ("firer", "needs"),
    [({"stats": {"BS": 2}}, "5+"), ({"stats": {"BS": 5}}, "2+"), ({"status": "pinned"}, "6+")],
)
def test_a_weapon_with_no_marker_rolls_to_hit(firer, needs):
    ruling = fire(dice={"to-hit": 1}, weapon=RIFLE, firer=firer)
    assert (needed(ruling, "to-hit"), hits(ruling)) == ([needs], {})


@pytest.mark.parametrize(
    ("situation", "dice", "struck"),
    [
        ({}, [3], True),
        ({}, [2], False),
        ({"weapon": {"type": "Assault 1, Twin-linked"}}, [2, 3], True),
        ({"firer": {"abilities": "Re-roll Hits (1)"}}, [1, 3], True),
        ({"firer": {"abilities": "Re-roll Hits (1)"}}, [2], False),
    ],
)
def test_rerolled_misses(situation, dice, struck):
    ruling = fire(dice={"to-hit": dice} | HARMLESS, **{"weapon": RIFLE} | situation)
    assert bool(hits(ruling)) == struck


@pytest.mark.parametrize(("die", "burnt"), [(1, ["gunner"]), (2, [])])
def test_a_one_to_hit_gets_hot(die, burnt):
    ruling = fire(dice={"to-hit": die}, weapon={"type": "Assault 1, Gets Hot", "AP": 2})
    assert [event.model for event in ruling.every(events.Damaged)] == burnt


def test_one_firers_wounds_pass_over_those_whom_anothers_removed():
    rifle, squad = (
        {"type": "Assault 2", "AP": 1},
        [trooper(f"m{y}", 24, y, unit="squad") for y in (26, 28, 30, 32)],
    )
    dice = {"to-hit": "always 6", "wound": "always 6"}
    ruling = fire(
        *squad,
        gunner("second", 26, **rifle),
        dice=dice,
        weapon=rifle,
        target={"unit": "squad"},
        action={"by": "battery"},
    )
    assert removed(ruling) == {"target", "m26", "m28", "m30"}


@pytest.mark.parametrize(
    ("reach", "terrain", "lost"),
    [
        (15, [], {"target", "mate"}),
        (14.9, [], {"target"}),
        (20, [box("ruin", "impassable", 25, 20, 25.4, 28)], {"target"}),
    ],
)
def test_a_bullets_wounds_stay_in_range_and_in_sight(reach, terrain, lost):
    weapon, dice = (
        {"type": "Assault 2", "range": reach, "AP": 1},
        {"to-hit": [6, 6], "wound": [6, 6]},
    )
    mate, target = trooper("mate", 26, unit="squad"), {"unit": "squad"}
    assert removed(fire(mate, dice=dice, weapon=weapon, target=target, terrain=terrain)) == lost


@pytest.mark.parametrize(
    ("keyword", "needs"), [("Poisoned (3+)", "3+"), ("Fleshbane", "2+"), ("Rending (5+)", "5+")]
)
def test_a_rule_with_its_own_number_wounds_without_a_strength(keyword, needs):
    ruling = fire(dice=ON_TARGET | {"wound": 5}, weapon=blast(keyword, S="-", AP=2))
    assert (needed(ruling, "wound"), removed(ruling), ruling.warnings) == ([needs], {"target"}, [])


@pytest.mark.parametrize(
    ("skill", "needs"),
    [(1, ["6+"]), (3, ["4+"]), (7, ["2+", "5+"]), (8, ["2+", "4+"]), (12, ["2+", "2+"])],
)
def test_the_rest_of_the_chart_to_hit(skill, needs):
    ruling = fire(dice={"to-hit": "always 1"}, weapon=RIFLE, firer={"stats": {"BS": skill}})
    assert needed(ruling, "to-hit") == needs


@pytest.mark.parametrize(
    ("firer", "dice", "is_hit"),
    [({}, [1, 6], True), ({}, [1, 5], False), ({}, [2], True), ({"status": "pinned"}, [5], False)],
)
def test_a_second_chance_is_for_a_miss_that_is_no_snap_shot(firer, dice, is_hit):
    ruling = fire(
        dice={"to-hit": dice} | HARMLESS, weapon=RIFLE, firer={"stats": {"BS": 6}} | firer
    )
    assert bool(hits(ruling)) == is_hit


@pytest.mark.parametrize(("piercing", "pool"), [(1, "S5 AP1"), (3, "S5 AP2"), ("-", "S5 AP2")])
def test_rending_never_worsens_the_ap(piercing, pool):
    other = gunner("second", 26, **RIFLE, AP=6)
    dice = {"to-hit": [6, 6], "wound": [6, 6], "save": 6}
    weapon = {"type": "Assault 1, Rending (6+)", "AP": piercing}
    ruling = fire(
        other, dice=dice, weapon=weapon, target={"stats": {"W": 3}}, action={"by": "battery"}
    )
    assert chosen(ruling, "pool") == [(pool, False)]


@pytest.mark.parametrize(
    ("first", "second", "pools"),
    [
        ({"S": 5, "AP": 4}, {"S": 6, "AP": 4}, ["S6 AP4"]),
        ({"S": 6, "AP": "-"}, {"S": 5, "AP": 6}, ["S5 AP6"]),
        ({"S": 6, "AP": 1}, {"S": 5, "type": "Assault 1, Instant Death"}, ["S5 AP4"]),
        ({"S": 6}, {"S": 5, "type": "Assault 1, Ignores Cover"}, ["S5 AP4"]),
        ({"S": 6, "AP": 1}, {"AP": 6, "type": "Assault 1, Synaptic Disruptor"}, ["S5 AP6"]),
        (
            {"S": "-", "type": "Assault 1, Fleshbane"},
            {"S": 1, "type": "Assault 1, Fleshbane"},
            ["S1 AP4"],
        ),
        ({}, {"type": "Assault 1, Shred"}, ["S5 AP4"]),
        ({}, {}, []),
    ],
)
def test_the_hardest_pool_to_save_goes_first(first, second, pools):
    dice = {"to-hit": [6, 6], "wound": [6, 6], "save": "always 6"}
    other, target = gunner("second", 26, **RIFLE | second), {"stats": {"W": 3}}
    ruling = fire(other, dice=dice, weapon=RIFLE | first, target=target, action={"by": "battery"})
    assert [pool for pool, _ in chosen(ruling, "pool")] == pools


def test_a_second_pool_of_the_same_values_is_numbered():
    other = gunner("second", 26, type="Assault 1, Shred")
    action = {"by": "battery", "choices": {"pool": "S5 AP4 (2)"}}
    dice = {"to-hit": [6, 6], "wound": [6, 6], "save": "always 6"}
    assert chosen(fire(other, dice=dice, weapon=RIFLE, action=action), "pool") == [
        ("S5 AP4 (2)", True)
    ]


def test_a_character_that_is_given_a_wound_takes_the_rest_of_the_pool():
    ruling = squad(stats={"W": 3, "type": "Infantry (Character)"}, choices={"allocate": "near"})
    assert [health(ruling, name) for name in ("target", "near")] == [3, 1]


def test_a_wound_passes_to_another_model_when_the_first_is_out_of_that_firers_range():
    """The second firer is 9" from mate, and 17.9" from the wounded model."""
    target = {"unit": "squad", "stats": {"W": 3}}
    mate, hurt = (
        trooper("mate", 20, 34, **target),
        trooper("hurt", 26, unit="squad", stats={"W": 4}, health=3),
    )
    other, dice = gunner("second", 34, **RIFLE, AP=1, range=10), {"to-hit": [6, 6], "wound": [6, 6]}
    ruling = fire(
        mate,
        hurt,
        other,
        dice=dice,
        weapon=RIFLE | {"AP": 1},
        target=target,
        action={"by": "battery"},
    )
    assert [health(ruling, name) for name in ("hurt", "target", "mate")] == [2, 2, 3]


def test_the_commonest_weapon_goes_before_the_rarest_and_the_unarmed_before_both():
    def armed(name, x, *weapons):
        return trooper(name, x, unit="squad", weapons=list(weapons))

    others = armed("a", 26, "sample-rifle"), armed("b", 28, "sample-rifle"), armed("bare", 30)
    dice, target = (
        {"to-hit": [6, 6], "wound": [6, 6]},
        {"unit": "squad", "weapons": ["sample-flamer"]},
    )
    ruling = fire(*others, dice=dice, weapon={"type": "Assault 2", "AP": 1}, target=target)
    assert [name for name, _ in chosen(ruling, "allocate")] == ["bare", "a"]


def test_a_primarch_may_pass_over_a_wounded_model():
    hurt = trooper("hurt", 26, unit="squad", stats={"W": 2}, health=1)
    firer, dice = {"stats": {"type": "Primarch"}}, {"to-hit": 6, "wound": 6}
    ruling = fire(hurt, dice=dice, weapon=RIFLE | {"AP": 1}, firer=firer, target={"unit": "squad"})
    assert removed(ruling) == {"target"}


@pytest.mark.parametrize(("wounds", "dice", "left"), [(1, {}, 0), (4, {"destroyer": 2}, 2)])
def test_a_destroyer_rolls_only_for_a_model_with_wounds_to_spare(wounds, dice, left):
    weapon, target = {"type": "Destroyer 1, Blast", "AP": 1}, {"stats": {"W": wounds}}
    assert health(fire(dice=ON_TARGET | {"wound": 6} | dice, weapon=weapon, target=target)) == left


def test_instant_death_takes_both_of_two_wounds():
    ruling = fire(
        dice=ON_TARGET | {"wound": 6}, weapon={"S": 8, "AP": 1}, target={"stats": {"W": 2}}
    )
    assert removed(ruling) == {"target"}


@pytest.mark.parametrize(("kind", "needs"), [("Infantry", ["3+"]), ("Automata", ["3+", "3+"])])
def test_poison_that_is_no_better_than_the_chart_is_still_rerolled_by_a_machine(kind, needs):
    weapon, target = blast("Poisoned (5+)", AP=1), {"stats": {"type": kind}}
    assert (
        needed(fire(dice=ON_TARGET | {"wound": "always 6"}, weapon=weapon, target=target), "wound")
        == needs
    )


def test_a_wound_that_allows_no_armour_goes_before_one_of_ap1():
    other, target = (
        gunner("second", 26, type="Assault 1, Haywire", AP=6),
        {"stats": {"type": "Automata", "W": 3}},
    )
    dice = {"to-hit": [6, 6], "wound": 6, "haywire": 2}
    ruling = fire(
        other, dice=dice, weapon=RIFLE | {"AP": 1}, target=target, action={"by": "battery"}
    )
    assert chosen(ruling, "pool") == [("Haywire", False)]


def test_hits_on_a_firer_that_has_burnt_to_death_are_lost_and_the_next_units_are_not():
    dice = {"gets-hot": [1, 6], "scatter": "west", "scatter-distance": 8, "wound": [6]}
    weapon = {"type": "Heavy 2, Blast, Gets Hot", "AP": 1}
    ruling = fire(trooper("other", 10, 25.5), dice=dice, weapon=weapon, target={"at": [14, 24]})
    assert removed(ruling) == {"gunner", "other"}


def test_a_firers_other_rules_add_nothing_to_its_dice():
    ruling = fire(dice={"to-hit": 6, "wound": 1}, weapon=RIFLE, firer={"abilities": "Stubborn"})
    assert (needed(ruling, "to-hit"), needed(ruling, "wound")) == (["3+"], ["3+"])


def test_a_model_with_no_weapons_goes_before_the_commonest():
    armed = {"unit": "squad", "weapons": ["sample-rifle"]}
    others = trooper("a", 26, **armed), trooper("bare", 28, unit="squad")
    ruling = fire(*others, dice={"to-hit": 6, "wound": 6}, weapon=RIFLE | {"AP": 1}, target=armed)
    assert removed(ruling) == {"bare"}
