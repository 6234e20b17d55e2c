import pytest

import basecontact
from basecontact.rules.fields.abilities import Unmodelled
from basecontact.rules.scenario.game import load_game
from basecontact.rules.scenario.schema import json_schema

from support.horus_heresy import ON_TARGET, TANK, fire, gunner, health, mistake, move, run
from support.play import hits, needed, problem, refusals

LINE = {"M": '6"', "WS": 5, "BS": 5, "S": 4, "T": 5, "W": 2, "I": 4, "A": 3, "Ld": 9, "Sv": "2+"}


@pytest.mark.parametrize("profile", [{}, {"profile": "legionary"}])
def test_a_stat_line_is_read_under_the_cards_own_headings(profile):
    target = {"stats": LINE | {"Unit Type": "Infantry (Heavy)"}, **profile}
    dice = ON_TARGET | {"wound": 4, "save": [1, 1]}
    ruling = fire(dice=dice, target=target, then=[move(30.1), move(30)])
    assert (needed(ruling, "save"), health(ruling)) == (["2+", "2+"], 1)
    assert list(refusals(ruling)) == [2]


def test_a_vehicles_line_is_read_too():
    line = {"unit type": "Vehicle", "m": 14, "Front": 6, "HP": 2, "Transport Capacity": "-"}
    assert health(fire(dice=ON_TARGET | {"penetration": 1}, target=TANK | {"stats": line})) == 1


def test_a_dash_is_none_of_it():
    assert "its Move is 0" in refusals(run(move(25), target={"stats": {"M": "-", "A": "-"}}))[1]
    ruling = fire(weapon={"type": "Assault 1"}, firer={"stats": {"WS": "-", "BS": "-"}})
    assert refusals(ruling) == {1: "gunner has BS 0"}


@pytest.mark.parametrize("heading", ["Str", "Strength"])
def test_a_weapons_strength_is_read_under_either_heading(heading):
    weapons = [{"id": "gun", "profile": "sample-launcher", heading: 7}]
    assert hits(fire(dice=ON_TARGET | {"wound": 1}, firer={"weapons": weapons})) == {"target": [7]}


@pytest.mark.parametrize(
    ("situation", "message"),
    [
        ({"target": {"stats": {"save": "3+", "Sv": "2+"}}}, "'Save' is given twice"),
        ({"weapon": {"Str": 4}}, "'S' is given twice"),
        ({"weapon": {"Str": 4, "Strength": 4}}, "'S' is given twice"),
        ({"target": {"stats": {"Transport Capacity": 10}}}, "only a Vehicle has Capacity"),
        ({"target": {"stats": {"type": "Vehicle", "Sv": "3+"}}}, "a Vehicle has no Save"),
        ({"target": {"stats": "M 7"}}, "does not fit here"),
        ({"action": {"with": ["gun", "Gun"]}}, "named twice"),
    ],
)
def test_what_cannot_be_meant_is_an_error(situation, message):
    assert message in mistake(**situation).message


def test_the_schema_lists_the_other_headings():
    parts = json_schema([load_game("horus-heresy")])["$defs"].values()
    assert {"M", "Sv", "Str"} <= {name for part in parts for name in part.get("properties", ())}


@pytest.mark.parametrize("name", load_game("horus-heresy").profiles("weapons"))
def test_every_rule_of_a_built_in_weapon_is_applied(name):
    models = [gunner() | {"weapons": [name]}]
    (weapon,) = basecontact.load({"game": "horus-heresy", "models": models}).cards["gunner"].weapons
    assert not weapon.type.typos
    assert not any(isinstance(rule, Unmodelled) for rule in weapon.type.rules)


def card_of(**fields):
    return basecontact.load({"game": "horus-heresy", "models": [gunner() | fields]}).cards["gunner"]


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        (
            "Infantry",
            {
                "Move": 7,
                "WS": 4,
                "BS": 4,
                "S": 4,
                "T": 4,
                "W": 1,
                "I": 4,
                "A": 1,
                "Ld": 7,
                "Save": 3,
            },
        ),
        ("Vehicle", {"Front": 11, "Side": 11, "Rear": 10, "HP": 3, "Capacity": 12}),
        ("Fortification", {"Move": 0}),
    ],
)
def test_what_is_left_out_is_a_legionarys_or_a_rhinos(kind, line):
    stats = card_of(stats={"type": kind}).stats
    assert {name: getattr(stats, name) for name in line} == line


def test_a_fortification_may_print_a_dash_for_its_move():
    assert card_of(stats={"type": "Fortification", "M": "-"}).stats.Move == 0


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Titan", "Vehicle (Titan)"),
        ("Daemon (Character)", "Infantry (Daemon, Character)"),
        ("Knight (Dreadnought)", "Dreadnought"),
        ("cavalry (antigrav, )", "Cavalry (Antigrav)"),
    ],
)
def test_unit_types_that_stand_for_another(written, read):
    assert str(card_of(stats={"type": written}).stats.type) == read


def test_a_unit_type_must_be_one_that_we_know():
    assert "Infanty" in mistake(target={"stats": {"type": "Infanty (Heavy)"}}).message


@pytest.mark.parametrize(("forwards", "is_read"), [(3.5, True), (3.6, False)])
def test_a_mount_may_be_three_inches_off_its_model(forwards, is_read):
    weapon = {"mount": [forwards, 0]}
    assert card_of(weapons=gunner(**weapon)["weapons"]) if is_read else mistake(weapon=weapon)


@pytest.mark.parametrize(
    ("keyword", "least", "most"),
    [
        ("Heavy {}", 1, 100),
        ("Concussive ({})", 1, 10),
        ("Brutal ({})", 1, 20),
        ("Apocalyptic Barrage ({})", 1, 100),
        ("Rending ({}+)", 2, 6),
    ],
)
def test_the_numbers_that_a_keyword_takes(keyword, least, most):
    for number in (least, most):
        assert card_of(weapons=gunner(type=keyword.format(number))["weapons"])
    for number in (least - 1, most + 1):
        assert mistake(weapon={"type": keyword.format(number)})


@pytest.mark.parametrize(
    ("assume", "least", "most"),
    [
        (lambda n: {"explosion-strength": n}, 1, 99),
        (lambda n: {"to-hit": {"snap-shot": n}}, 2, 6),
        (lambda n: {"second-chance": {n: 6}}, 1, 100),
        (lambda n: {"clover": {"circles": {n: [0, 0]}}}, 1, 6),
    ],
)
def test_the_numbers_that_may_be_assumed(assume, least, most):
    for number in (least, most):
        assert basecontact.load(
            {"game": "horus-heresy", "models": [gunner()], "assume": assume(number)}
        )
    for number in (least - 1, most + 1):
        assert mistake(assume=assume(number))


def test_a_reroll_is_of_one_face_of_a_d6():
    assert card_of(abilities="Re-roll Hits (6)")
    for face in (0, 7):
        assert mistake(target={"abilities": f"Re-roll Hits ({face})"})


@pytest.mark.parametrize(
    ("shape", "is_read"),
    [
        ({"tip": 2.75}, True),
        ({"tip": 2.8}, False),
        ({"width": 8.2}, True),
        ({"width": 8.25}, False),
    ],
)
def test_a_teardrop_widens_from_its_tip_and_is_longer_than_wide(shape, is_read):
    scenario = {"game": "horus-heresy", "models": [gunner()], "assume": {"teardrop": shape}}
    assert basecontact.load(scenario) if is_read else "no teardrop" in problem(scenario).message


@pytest.mark.parametrize(("name", "one"), [("wreck", "cover"), ("access-points", "rear")])
def test_a_list_that_is_assumed_needs_an_entry(name, one):
    assert basecontact.load({"game": "horus-heresy", "models": [gunner()], "assume": {name: [one]}})
    assert mistake(assume={name: []})


def test_three_values_of_ap_need_zones_too():
    assert "three values of AP" in mistake(weapon={"AP": "2/3/4"}).message


def test_a_strength_on_the_users_is_never_under_one():
    assert hits(fire(dice=ON_TARGET | {"wound": "always 1"}, weapon={"S": "-9"})) == {"target": [1]}


def test_a_weapon_is_named_or_left_out():
    assert mistake(action={"with": []}).field == "actions[1].with"
