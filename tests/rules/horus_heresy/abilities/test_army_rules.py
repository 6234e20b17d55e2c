"""The rules and types that army files commonly print."""

import pytest

from support.horus_heresy import (
    TANK,
    blast,
    chosen,
    end,
    fire,
    health,
    landed,
    mistake,
    move,
    run,
    shot,
    status,
    trooper,
)
from support.play import box, hits, model, needed, refusals, removed

WOUNDS = {"to-hit": 6, "wound": 6}
TOUGH = {"stats": {"W": 3}}
BUNKER = TANK | {"stats": {"type": "Fortification (Building)", "Front": 13, "HP": 4}}


def gun(*keywords, **rest):
    return {"type": ", ".join(("Heavy 1", *keywords)), "AP": 1, **rest}


def test_deflagrate_hits_once_more_for_each_unsaved_wound_and_no_further():
    ruling = fire(weapon=gun("Deflagrate"), target=TOUGH, dice={"to-hit": 6, "wound": [6, 6]})
    assert (hits(ruling), health(ruling)) == ({"target": [5, 5]}, 1)


@pytest.mark.parametrize(("x", "dead"), [(25.5, {"target", "mate"}), (27, {"target"})])
def test_deflagrate_needs_a_model_in_range(x, dead):
    mate, dice = trooper("mate", x, unit="squad"), {"to-hit": 6, "wound": [6] * len(dead)}
    ruling = fire(mate, weapon=gun("Deflagrate", range=15), target={"unit": "squad"}, dice=dice)
    assert removed(ruling) == dead


@pytest.mark.parametrize(("die", "left"), [(3, 3), (4, 2)])
def test_exoshock_may_penetrate_again(die, left):
    dice = {"to-hit": 6, "penetration": 6, "exoshock": die, "vehicle-damage": "always 1"}
    assert health(fire(weapon=gun("Exoshock (4+)", S=9), target=TANK, dice=dice)) == left


def test_rad_phage_takes_one_toughness_once():
    again = [end("turn"), shot(WOUNDS), end("turn"), shot({"to-hit": 6, "wound": 1})]
    ruling = fire(weapon=gun("Rad-phage", S=4), target=TOUGH, dice=WOUNDS, then=again)
    assert needed(ruling, "wound") == ["4+", "3+", "3+"]


@pytest.mark.parametrize(("die", "needs"), [(4, "3+"), (5, "6+")])
def test_blind_leaves_bs_1_through_the_next_turn(die, needs):
    armed = {"weapons": [{"id": "gun", "range": 36, **gun(S=4)}]}
    back = shot({"to-hit": 1}, by="target", target="gunner")
    then = [end("player-turn", blind=die), back, end("turn"), end("player-turn"), back]
    ruling = fire(weapon=gun("Blind"), target=armed, dice={"to-hit": 6, "wound": 1}, then=then)
    assert needed(ruling, "to-hit") == ["3+", needs, "3+"]


@pytest.mark.parametrize(("die", "left"), [(4, 2), (5, 0)])
def test_murderous_strike(die, left):
    dice = {"to-hit": 6, "wound": die}
    assert health(fire(weapon=gun("Murderous Strike (5+)"), target=TOUGH, dice=dice)) == left


def test_nothing_stops_a_synaptic_disruptor_s_six():
    target = {"stats": {"T": 7}, "abilities": ["Invulnerable (3+)", "Feel No Pain (4+)"]}
    ruling = fire(weapon=gun("Synaptic Disruptor", S=1, AP="-"), target=target, dice=WOUNDS)
    assert removed(ruling) == {"target"}


@pytest.mark.parametrize(
    ("name", "first", "shots"),
    [("bolter", [], 2), ("combi-bolter", [], 1), ("bolter", [move(11, model="gunner")], 1)],
)
def test_fury_of_the_legion(name, first, shots):
    ruling = fire(
        weapon={"id": name, "type": "Assault 1"},
        firer={"abilities": ["Fury of the Legion"]},
        action={"with": name},
        dice={"to-hit": "always 1"},
        first=first,
    )
    assert len(needed(ruling, "to-hit")) == shots


def test_a_glance_penetrates_a_third_line_vehicle():
    target = TANK | {"stats": {"type": "Vehicle (Third-line, Transport)", "Front": 11}}
    dice = {"to-hit": 6, "penetration": 6, "vehicle-damage": 1}
    ruling = fire(weapon=gun(), target=target, dice=dice)
    assert (status(ruling), ruling.warnings) == ({"shaken"}, [])


@pytest.mark.parametrize(
    ("die", "statuses", "left"), [(2, {"shaken"}, 3), (4, {"breached"}, 3), (5, set(), 0)]
)
def test_a_fortification_has_its_own_damage_table(die, statuses, left):
    dice = {"to-hit": 6, "penetration": 6, "vehicle-damage": die}
    ruling = fire(weapon=gun(S=9), target=BUNKER, dice=dice)
    assert (status(ruling), health(ruling)) == (statuses, left)


def test_a_fortification_neither_moves_nor_fires_when_breached():
    assert refusals(run(move(25), target=BUNKER))
    assert "cannot move" in mistake(target={"stats": {"type": "Building", "Move": 3}}).message
    assert "breached" in refusals(fire(firer=BUNKER | {"status": "breached"}))[1]


@pytest.mark.parametrize("written", ["2x", "x2", "X2", "\u00d72", "User x2"])
def test_twice_the_user_s_strength(written):
    ruling = fire(weapon=gun(S=written), firer={"stats": {"S": 3}}, dice={"to-hit": 6, "wound": 1})
    assert hits(ruling) == {"target": [6]}


@pytest.mark.parametrize(
    ("written", "height"),
    [
        ("Legionary (Infantry) (Psyker)", 1.5),
        ("Infantry (Militia, Monstrous, Character)", 2.5),
        ("Knight", 6.5),
        ("Vehicle (Super-heavy)", 3.5),
        ("Building", 3),
    ],
)
def test_unit_types_as_printed(written, height):
    ruling = run(end("phase"), target={"stats": {"type": written}})
    assert ruling.state.models["target"].span.top == height


@pytest.mark.parametrize(("kind", "needs"), [("Automata", "6+"), ("Infantry", "3+")])
def test_shock_pulse_spoils_a_machine_s_next_attack_whenever_that_is(kind, needs):
    armed = {"weapons": [{"id": "gun", "range": 36, **gun(S=4)}], "stats": {"type": kind, "W": 3}}
    back = shot({"to-hit": 1}, by="target", target="gunner")
    then = [end("turn"), end("turn"), back, end("turn"), back]
    ruling = fire(weapon=gun("Shock Pulse"), target=armed, dice=WOUNDS, then=then)
    assert needed(ruling, "to-hit") == ["3+", needs, "3+"]


@pytest.mark.parametrize(
    ("name", "firer", "die", "is_hit"),
    [
        ("bolter", {}, 2, True),
        ("bolt-pistol", {"stats": {"BS": 5}}, 1, False),
        ("combi-bolter", {"status": ["snap-shots"]}, 5, True),
        ("heavy-bolter", {}, 2, False),
    ],
)
def test_stormwing_adds_one_to_hit_with_small_bolt_weapons(name, firer, die, is_hit):
    ruling = fire(
        weapon=gun(id=name),
        firer={"abilities": ["Stormwing"], **firer},
        action={"with": name},
        dice={"to-hit": die, "wound": "always 1"},
    )
    assert bool(hits(ruling)) == is_hit


@pytest.mark.parametrize(("target", "is_hit"), [(TANK, True), ({}, False)])
def test_ironwing_rerolls_a_one_against_a_vehicle(target, is_hit):
    dice = {"to-hit": [1, 3] if is_hit else 1}
    ruling = fire(weapon=gun(), firer={"abilities": ["Ironwing"]}, target=target, dice=dice)
    assert bool(hits(ruling)) == is_hit


@pytest.mark.parametrize(("kind", "is_hit"), [("Vehicle", True), ("Infantry", False)])
def test_an_ironwing_vehicles_snap_shots_hit_on_five(kind, is_hit):
    firer = {"stats": {"type": f"{kind} (Ironwing)"}, "status": ["snap-shots"]}
    ruling = fire(weapon=gun(), firer=firer, dice={"to-hit": 5, "wound": "always 1"})
    assert bool(hits(ruling)) == is_hit


@pytest.mark.parametrize(
    ("leader", "weapon", "die", "left"),
    [
        (["Independent Character"], gun(S=4), 3, 2),
        ([], gun(S=4), 3, 3),
        (["Independent Character"], gun("Rending (4+)", S=2), 3, 3),
    ],
)
def test_firewing_adds_one_to_wound_a_characters_unit(leader, weapon, die, left):
    ruling = fire(
        trooper("lord", 26, unit="guard", abilities=leader, stats={"Ld": 10}),
        weapon=weapon,
        firer={"abilities": ["Firewing"]},
        target=TOUGH | {"unit": "guard"},
        dice={"to-hit": 6, "wound": die},
    )
    assert health(ruling) == left


@pytest.mark.parametrize(("others", "statuses"), [(["Inexorable"], set()), ([], {"pinned"})])
def test_inexorable_needs_the_whole_unit(others, statuses):
    ruling = fire(
        trooper("other", 26, unit="guard", abilities=others, **TOUGH),
        weapon=gun("Pinning", "Shell Shock (2)"),
        target=TOUGH | {"unit": "guard", "abilities": ["Inexorable"]},
        dice=WOUNDS | {"pinning": 7},
    )
    assert status(ruling) == statuses


def test_an_armiger_is_a_walker_whose_own_rules_are_named():
    ruling = fire(
        weapon=gun(), target={"stats": {"type": "Armiger (Skirmish)"}}, dice={"to-hit": 1}
    )
    assert ruling.warnings == ["The sub-type Armiger of target is not applied."]


def test_deflagrate_adds_nothing_for_another_unit_or_a_wound_that_is_saved():
    weapon, others = blast("Deflagrate"), [trooper("other", 25, **TOUGH)]
    dice = {"scatter": "hit", "wound": [6, 6], "save": {"target": 6, "other": 1}}
    assert hits(fire(*others, weapon=weapon, target=TOUGH, dice=dice)) == {
        "target": [5],
        "other": [5],
    }


def test_deflagrate_falls_again_on_the_model_that_was_hit():
    others, dice = [trooper("a", 30, unit="squad")], {"to-hit": 6, "wound": [6, 1]}
    ruling = fire(*others, weapon=gun("Deflagrate"), target=TOUGH | {"unit": "squad"}, dice=dice)
    assert hits(ruling) == {"target": [5, 5]}


@pytest.mark.parametrize(
    ("dice", "left"),
    [
        ({"penetration": 4}, 3),
        ({"penetration": 6, "exoshock": 5, "vehicle-damage": 1}, 3),
        ({"penetration": 6, "exoshock": 6, "vehicle-damage": [1, 1]}, 2),
    ],
)
def test_a_bare_exoshock_needs_a_six_after_a_penetrating_hit(dice, left):
    assert health(fire(weapon=gun("Exoshock", S=9), target=TANK, dice={"to-hit": 6} | dice)) == left


def test_the_second_hit_of_exoshock_allows_no_cover():
    dice = {"to-hit": 6, "penetration": 6, "exoshock": 6, "save": [6], "vehicle-damage": 1}
    wall = box("wall", "wall", 20, 20, 21, 28)
    assert health(fire(weapon=gun("Exoshock", S=9), target=TANK, dice=dice, terrain=[wall])) == 3


@pytest.mark.parametrize(
    ("stats", "counters"),
    [
        ({"W": 3, "T": 2}, {"irradiated": 1}),
        ({"W": 3, "T": 1}, {}),
        ({"W": 3, "type": "Primarch"}, {}),
        ({"W": 1}, {}),
    ],
)
def test_whom_rad_phage_weakens(stats, counters):
    ruling = fire(weapon=gun("Rad-phage", "Fleshbane", S=1), target={"stats": stats}, dice=WOUNDS)
    assert dict(model(ruling, "target").counters) == counters


def test_rad_phage_weakens_the_model_that_outlives_its_fellow():
    weapon, dice = gun(type="Heavy 2, Rad-phage"), {"to-hit": [6, 6], "wound": [6, 6]}
    ruling = fire(
        trooper("mate", 26, unit="squad", **TOUGH),
        weapon=weapon,
        target={"unit": "squad"},
        dice=dice,
    )
    assert dict(model(ruling, "mate").counters) == {"irradiated": 1}


@pytest.mark.parametrize(
    ("target", "dice", "is_shocked"),
    [
        (TANK, {"penetration": 6, "vehicle-damage": 1}, True),
        (TANK, {"penetration": 4}, False),
        (TANK | {"health": 1}, {"penetration": 6, "vehicle-damage": 1}, False),
        (BUNKER, {"penetration": 6, "vehicle-damage": 1}, False),
    ],
)
def test_shock_pulse_needs_to_penetrate_a_vehicle(target, dice, is_shocked):
    ruling = fire(weapon=gun("Shock Pulse", S=9), target=target, dice={"to-hit": 6} | dice)
    assert ("shocked" in ruling.outcome) == is_shocked


def test_shock_pulse_spoils_every_weapon_of_that_turn():
    weapons = [{"id": name, "range": 36, **gun(S=4)} for name in ("gun", "other")]
    back = [
        shot({"to-hit": 1}, by="target", target="gunner") | {"with": name}
        for name in ("gun", "other")
    ]
    target = {"weapons": weapons, "stats": {"type": "Automata", "W": 3}}
    ruling = fire(weapon=gun("Shock Pulse"), target=target, dice=WOUNDS, then=back)
    assert needed(ruling, "to-hit") == ["3+", "6+", "6+"]


BLINDS = {"scatter": "hit", "wound": "always 1"}


@pytest.mark.parametrize(
    ("initiative", "needs"), [(1, "3 or less"), (5, "5 or less"), (7, "5 or less")]
)
def test_blind_is_tested_on_the_best_initiative_and_a_six_fails(initiative, needs):
    mate = trooper("mate", 40, unit="squad", stats={"I": initiative})
    target = {"unit": "squad", "stats": {"I": 3}}
    ruling = fire(mate, weapon=blast("Blind"), target=target, dice=BLINDS | {"blind": 6})
    assert (needed(ruling, "blind"), status(ruling, "mate")) == ([needs], {"blinded"})


@pytest.mark.parametrize(
    ("target", "dice"),
    [({"stats": {"type": "Primarch"}}, {"blind": 6}), ({"stats": {"I": "-"}}, {}), (TANK, {})],
)
def test_who_is_not_blinded(target, dice):
    assert not status(fire(weapon=blast("Blind"), target=target, dice=BLINDS | dice))


def test_blind_spares_the_firers_unit_but_not_its_other_friends():
    others = trooper("mate", 24, 32, "red", unit="battery"), trooper("pal", 25, 32, "red")
    dice = BLINDS | {"scatter": "north", "scatter-distance": 12, "blind": [6]}
    ruling = fire(*others, weapon=blast("Blind"), dice=dice)
    assert (status(ruling, "mate"), status(ruling, "pal")) == (set(), {"blinded"})


def test_a_refused_last_action_names_each_blind_test_that_is_not_taken():
    ruling = fire(trooper("other", 25), weapon=blast("Blind"), dice=BLINDS, then=[move(40)])
    assert [warning.split(" is ")[0] for warning in ruling.warnings] == [
        "The Blind test for other",
        "The Blind test for target",
    ]


def test_a_blinded_model_takes_one_off_a_scatter():
    dice = {"scatter": "north", "scatter-distance": 7}
    assert landed(fire(dice=dice, firer={"status": "blinded"})) == [(24, 30)]


@pytest.mark.parametrize(("target", "dice"), [(TANK, [2]), (BUNKER, [1])])
def test_ironwing_rerolls_nothing_else(target, dice):
    ruling = fire(
        weapon=gun(), firer={"abilities": ["Ironwing"]}, target=target, dice={"to-hit": dice}
    )
    assert needed(ruling, "to-hit") == ["3+"]


@pytest.mark.parametrize(
    ("name", "firer", "needs"),
    [
        ("gun", {"stats": {"type": "Vehicle (Ironwing)"}}, "3+"),
        ("gun", {"stats": {"type": "Vehicle (Ironwing)"}, "status": "shaken"}, "5+"),
        ("bolter", {"stats": {"type": "Infantry (Stormwing)", "BS": 2}}, "4+"),
        ("gun", {"stats": {"type": "Infantry (Stormwing)", "BS": 2}}, "5+"),
    ],
)
def test_a_wings_bonus_to_hit_is_one(name, firer, needs):
    ruling = fire(weapon=gun(id=name), firer=firer, action={"with": name}, dice={"to-hit": 1})
    assert needed(ruling, "to-hit") == [needs]


@pytest.mark.parametrize(
    ("kind", "strength", "needs"),
    [("Primarch", 3, ["4+"]), ("Primarch", 6, ["2+"]), ("Infantry", 3, ["5+"])],
)
def test_firewings_bonus_to_wound_is_one_and_stops_at_two(kind, strength, needs):
    firer, target = {"stats": {"type": "Infantry (Firewing)"}}, {"stats": {"type": kind}}
    ruling = fire(
        weapon=gun(S=strength), firer=firer, target=target, dice={"to-hit": 6, "wound": 1}
    )
    assert needed(ruling, "wound") == needs


@pytest.mark.parametrize(("strength", "die", "saves"), [(4, 5, ["3+"]), (4, 6, [])])
def test_a_synaptic_disruptor_wounds_as_usual_below_a_six(strength, die, saves):
    dice = {"to-hit": 6, "wound": die, "save": "always 6"}
    ruling = fire(weapon=gun("Synaptic Disruptor", S=strength, AP="-"), dice=dice)
    assert (needed(ruling, "wound"), needed(ruling, "save")) == (["4+"], saves)


@pytest.mark.parametrize(("die", "statuses"), [(4, {"shaken"}), (5, set()), (6, {"breached"})])
def test_a_fortification_with_a_weapon_loses_it_on_a_five(die, statuses):
    target = BUNKER | {"weapons": ["sample-rifle"]}
    dice = {"to-hit": 6, "penetration": 6, "vehicle-damage": die}
    ruling = fire(weapon=gun(S=9, AP=4), target=target, dice=dice)
    assert (status(ruling), health(ruling), "loses its" in ruling.outcome) == (
        statuses,
        3,
        die == 5,
    )


def test_sunder_has_no_glance_to_reroll_on_a_third_line_vehicle():
    target = TANK | {"stats": {"type": "Vehicle (Third-line)", "Front": 11}}
    ruling = fire(
        weapon=gun("Sunder"),
        target=target,
        dice={"to-hit": 6, "penetration": 6, "vehicle-damage": 1},
    )
    assert chosen(ruling, "reroll-glancing") == []
