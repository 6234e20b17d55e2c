import pytest

from support.horus_heresy import (
    HARMLESS,
    end,
    gunner,
    move,
    refused_by,
    run,
    shot,
    trooper,
)
from support.play import hits, needed, refusals

MISS = {"scatter": "always hit"} | HARMLESS
RIFLE, MORTAR = {"type": "Assault 1"}, {"type": "Heavy 1, Barrage, Blast"}
WIDE = {"to-hit": "always 1"}


def armed(**types):
    return {"weapons": [gunner(id=name, type=kind)["weapons"][0] for name, kind in types.items()]}


@pytest.mark.parametrize(
    ("between", "is_refused"), [((), True), (("phase",), True), (("player-turn",), False)]
)
def test_a_weapon_fires_once_in_a_turn(between, is_refused):
    ruling = run(shot(MISS), *map(end, between), shot(MISS))
    assert hits(ruling) == {"target": [5] if is_refused else [5, 5]}
    assert refused_by(ruling) == ["shoot"] * is_refused


def test_a_one_use_weapon_fires_once_in_a_game():
    ruling = run(shot(WIDE), end("turn"), shot(), weapon={"type": "Assault 1, One Shot"})
    assert refused_by(ruling) == ["one-use"]


def test_a_refused_shot_or_another_weapon_uses_nothing_up():
    actions = shot(visible=False), shot(WIDE), shot(WIDE) | {"with": "pistol"}
    ruling = run(*actions, firer=armed(gun="Assault 1", pistol="Pistol 1"))
    assert (list(refusals(ruling)), ruling.warnings) == ([1], [])
    assert any("more than one weapon" in told for told in ruling.assumptions)


@pytest.mark.parametrize(
    ("first", "second", "unit", "between", "rules"),
    [
        (MORTAR, MORTAR, "battery", (), ["multiple-barrage"]),
        ({}, {}, "battery", (), ["multiple-blasts"]),
        ({}, MORTAR, "battery", (), []),
        (MORTAR, MORTAR, "others", (), []),
        (MORTAR, MORTAR, "battery", ("turn",), []),
    ],
)
def test_a_units_markers_are_fired_together(first, second, unit, between, rules):
    other = gunner("second", 30, **second) | {"unit": unit}
    actions = shot(MISS), *map(end, between), shot(MISS, by="second")
    assert refused_by(run(*actions, others=[other], weapon=first)) == rules


@pytest.mark.parametrize(
    ("then", "is_refused"),
    [([move(11, model="gunner")], True), ([end("turn"), move(11, model="gunner")], False)]
    + [([move(25)], False)],
)
def test_a_model_that_has_fired_cannot_move(then, is_refused):
    assert refused_by(run(shot(MISS), *then)) == ["move"] * is_refused


@pytest.mark.parametrize("fighter", ["gunner", "target", "mate"])
def test_no_shot_goes_into_or_out_of_a_combat(fighter):
    def state(name):
        return {"status": ["in-combat"] * (name == fighter)}

    mate = trooper("mate", 30, unit="squad", **state("mate"))
    target = state("target") | {"unit": "squad"}
    ruling = run(shot(), others=[mate], firer=state("gunner"), target=target)
    assert "is in combat" in refusals(ruling)[1]


@pytest.mark.parametrize(
    ("kind", "firer", "needs"),
    [
        ("Heavy 1", {}, "6+"),
        ("Assault 1", {}, "3+"),
        ("Heavy 1", {"abilities": "Relentless"}, "3+"),
        *(
            (kind, {"stats": {"type": unit_type}}, "3+")
            for kind in ("Heavy 1", "Ordnance 1")
            for unit_type in ("Dreadnought", "Primarch", "Infantry (Monstrous)")
        ),
    ],
)
def test_what_moving_costs_a_model_on_foot(kind, firer, needs):
    actions = move(11, model="gunner"), shot(WIDE), end("turn"), shot(WIDE)
    assert needed(run(*actions, weapon={"type": kind}, firer=firer), "to-hit") == [needs, "3+"]


def test_a_heavy_blast_cannot_be_fired_after_moving():
    assert refused_by(run(move(11, model="gunner"), shot())) == ["blast-no-snap-shots"]


def test_a_primarchs_snap_shots_keep_its_skill():
    firer = {"stats": {"type": "Primarch"}, "status": "snap-shots"}
    assert needed(run(shot(WIDE), weapon=RIFLE, firer=firer), "to-hit") == ["3+"]


@pytest.mark.parametrize(
    ("inches", "fired", "needs", "rules"),
    [
        (5, [["gun", "other"]], ["3+", "3+"], []),
        (5.01, [["gun", "other"]], ["3+", "6+"], []),
        (5.01, ["gun", "other"], ["3+", "6+"], []),
        (5, [["gun", "cannon", "other"]], ["3+", "6+", "6+"], []),
        (5, ["gun", "cannon"], ["3+"], ["ordnance"]),
        (5.01, ["cannon"], [], ["vehicle-speed"]),
        (5.01, ["beam"], [], ["vehicle-speed"]),
    ],
)
def test_a_vehicles_speed_limits_its_weapons(inches, fired, needs, rules):
    tank = armed(gun="Heavy 1", other="Heavy 1", cannon="Ordnance 1", beam="Destroyer 1")
    tank["stats"] = {"type": "Vehicle", "Move": 10}
    shots = (shot(WIDE) | {"with": weapons} for weapons in fired)
    ruling = run(move(10 + inches, model="gunner"), *shots, firer=tank)
    assert (needed(ruling, "to-hit"), refused_by(ruling)) == (needs, rules)


@pytest.mark.parametrize(
    ("inches", "needs", "rules"),
    [(5, ["3+", "3+", "3+"], []), (6, ["3+"], ["vehicle-speed", "vehicle-speed"])],
)
def test_a_bombard_fires_everything_unless_it_cruises(inches, needs, rules):
    tank = armed(gun="Heavy 1", other="Heavy 1", cannon="Ordnance 1")
    tank["stats"] = {"type": "Vehicle (Bombard)", "Move": 10}
    shots = (shot(WIDE) | {"with": weapon} for weapon in ("gun", "cannon", "other"))
    ruling = run(move(10 + inches, model="gunner"), *shots, firer=tank)
    assert (needed(ruling, "to-hit"), refused_by(ruling)) == (needs, rules)


@pytest.mark.parametrize(("kind", "needs"), [("Vehicle", "6+"), ("Vehicle (Reinforced)", "3+")])
@pytest.mark.parametrize("status", ["shaken", "stunned"])
def test_a_reinforced_vehicle_shoots_on(kind, needs, status):
    tank = {"stats": {"type": kind}, "status": status}
    assert needed(run(shot(WIDE), weapon=RIFLE, firer=tank), "to-hit") == [needs]


def ended(*actions, **setting):
    return run(*actions, **setting).verdicts[-1]


CHARGE = {"do": "charge", "by": "gunner", "target": "target", "dice": {"charge": 2}}
NEAR = {"at": [20, 24]}


@pytest.mark.parametrize(
    ("first", "phase"),
    [
        ([], "Movement"),
        ([move(25)], "Movement"),
        ([shot(MISS)], "Shooting"),
        ([end("phase"), shot(MISS)], "Shooting"),
        ([CHARGE], "Assault"),
        ([end("phase"), end("phase"), shot(MISS)], "Assault"),
        ([shot(MISS), end("player-turn")], "Movement"),
    ],
)
def test_which_phase_it_is(first, phase):
    assert ended(*first, end("phase"), target=NEAR) == f"The {phase} phase ends."


@pytest.mark.parametrize(
    ("phases", "which", "turn"),
    [(2, "first", 1), (3, "second", 1), (5, "second", 1), (6, "first", 2)],
)
def test_three_phases_make_a_players_turn_and_six_a_game_turn(phases, which, turn):
    verdict = ended(*[end("phase")] * phases, end("player-turn"))
    assert verdict == f"The {which} player's part of Game Turn {turn} ends."


@pytest.mark.parametrize(
    "status", ["pinned", "shaken", "stunned", "snap-shots", "blinded", "breached"]
)
def test_what_wears_off_with_the_models_own_turn(status):
    held = {"status": [status, "immobilised"]}
    first = move(11, model="gunner"), end("player-turn"), end("phase"), end("phase")
    assert len(run(*first, target=held).state.models["target"].status) == 2
    assert set(run(*first, end("phase"), target=held).state.models["target"].status) == {
        "immobilised"
    }


@pytest.mark.parametrize(
    "first",
    [
        move(11, model="gunner"),
        {"do": "pivot", "model": "gunner", "angle": 90},
        CHARGE,
        {"do": "deep-strike", "model": "drop", "to": [5, 5], "dice": {"scatter": "hit"}},
    ],
)
def test_the_first_model_to_act_shows_whose_turn_it_is(first):
    others = [trooper("pal", 40, 40, "red", status="pinned"), trooper("foe", 40, 10)]
    setting = {
        "others": others,
        "target": NEAR | {"status": "pinned"},
        "reserves": [{"id": "drop", "side": "red"}],
    }
    models = run(first, move(41, 10, model="foe"), end("player-turn"), **setting).state.models
    assert (set(models["pal"].status), set(models["target"].status)) == (set(), {"pinned"})


@pytest.mark.parametrize(
    ("then", "why"),
    [
        (shot(), "shooting comes first"),
        ({"do": "pivot", "model": "gunner", "angle": 9}, "moving comes first"),
    ],
)
def test_nothing_follows_a_charge(then, why):
    assert why in refusals(run(CHARGE, then, target=NEAR))[2]


def test_a_unit_that_is_falling_back_fires_snap_shots():
    assert needed(run(shot(WIDE), weapon=RIFLE, firer={"status": "falling-back"}), "to-hit") == [
        "6+"
    ]


def test_a_reinforced_model_that_is_pinned_still_fires_snap_shots():
    firer = {"stats": {"type": "Vehicle (Reinforced)"}, "status": ["shaken", "snap-shots"]}
    assert needed(run(shot(WIDE), weapon=RIFLE, firer=firer), "to-hit") == ["6+"]


@pytest.mark.parametrize(("strength", "rules"), [(6, []), (7, ["vehicle-speed"]), ("-", [])])
def test_a_bombard_that_cruises_fires_nothing_over_s6(strength, rules):
    tank = {"stats": {"type": "Vehicle (Bombard)", "Move": 10}}
    ruling = run(move(16, model="gunner"), shot(WIDE), firer=tank, weapon=RIFLE | {"S": strength})
    assert refused_by(ruling) == rules


def test_a_vehicle_that_stands_still_fires_everything_in_the_order_given():
    tank = armed(gun="Heavy 1, Twin-linked", cannon="Ordnance 1") | {"stats": {"type": "Vehicle"}}
    ruling = run(shot({"to-hit": [1, 1, 6]} | HARMLESS) | {"with": ["gun", "cannon"]}, firer=tank)
    assert (needed(ruling, "to-hit"), hits(ruling)) == (["3+"] * 3, {"target": [5]})


def test_the_profiles_of_one_weapon_share_its_one_shot():
    modes = [
        gunner(id=name, **RIFLE, **{"mode-of": "launcher"})["weapons"][0]
        for name in ("gun", "krak")
    ]
    ruling = run(shot(WIDE), shot() | {"with": "krak"}, firer={"weapons": modes})
    assert refusals(ruling) == {2: "gunner fires its launcher as gun in this turn"}
