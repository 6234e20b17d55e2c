import pytest

import basecontact
from basecontact.rules.log import events

from support.horus_heresy import (
    HARMLESS,
    fire,
    gunner,
    mistake,
    refused_by,
    trooper,
)
from support.play import hits, needed

ANY_DICE = {"scatter": "always hit", "to-hit": "always 6", "graviton-pulse": "always 1"} | HARMLESS


def read(keyword):
    scenario = basecontact.load({"game": "horus-heresy", "models": [gunner(type=keyword)]})
    return scenario.cards["gunner"].weapons[0].type.rules


def fired(kind, **weapon):
    return fire(dice=ANY_DICE, weapon={"type": kind, **weapon})


@pytest.mark.parametrize(
    "kind",
    [
        'Ordnance2, Blast (3")',
        'HEAVY 2,blast(3"),  Shred ( ),',
        "Pistol 2, Blast (3\u201d), Breaching ( 5+ )\n",
        "Assault 2, Brutal 2, Blast, Gets hot*",
        ["Heavy 2", "\u2020Blast"],
    ],
)
def test_a_type_is_read_however_it_is_spaced_and_marked(kind):
    ruling = fire(dice=ANY_DICE | {"gets-hot": "always 6"}, weapon={"type": kind})
    assert (hits(ruling), ruling.warnings) == ({"target": [5, 5]}, [])
    assert not any("read as" in told for told in ruling.assumptions)


@pytest.mark.parametrize(
    ("slip", "name"),
    [
        ("Ordinance 1", "Ordnance"),
        ("Poison (2+)", "Poisoned"),
        ("Barage", "Barrage"),
        ("Graviton, Pulse", "Graviton Pulse"),
    ],
)
def test_a_slip_is_read_with_a_note(slip, name):
    ruling = fired(f"Blast, {slip}")
    assert f"In the type of gun, '{slip}' is read as {name}." in ruling.assumptions
    assert ruling.warnings == []
    assert read(slip) == read(slip.replace(slip.rstrip("(12+) "), name))


@pytest.mark.parametrize(
    "keyword",
    ["Creeping Barrage", "Graviton Storm", "Mending (4+)", "Tankbane (Ranged)"],
)
def test_any_other_keyword_is_named_and_not_applied(keyword):
    ruling = fired(f"Heavy 1, Blast, {keyword}")
    assert ruling.warnings == [f"'{keyword}' on gun is not applied."]
    assert needed(ruling, "wound") == ["3+"]


@pytest.mark.parametrize("keyword", ['Torrent (6")', "Crawling Fire", "Lingering Death"])
def test_a_rule_with_nothing_to_act_on_is_named(keyword):
    assert "not applied" in fired(f"Heavy 1, {keyword}").warnings[0]


@pytest.mark.parametrize(
    ("reach", "is_legal"),
    [
        ('Up to 13.5"', True),
        ('Up to 13"', False),
        ('More than 13"-20"', True),
        ('More than 13.9"-20"', False),
        ('13.5"- 20"', True),
    ],
)
def test_range_bands(reach, is_legal):
    assert bool(hits(fired("Heavy 1, Blast", range=reach))) == is_legal


@pytest.mark.parametrize(("strength", "value"), [("User", 4), ("+2", 6), ("-1", 3), (7, 7)])
def test_strength_may_be_the_users(strength, value):
    assert hits(fired("Heavy 1, Blast", S=strength)) == {"target": [value]}


def test_dice_may_give_the_shots_and_nothing_means_one():
    ruling = fire(dice=ANY_DICE | {"shots": 7}, weapon={"type": "Assault 2D6"})
    assert len(hits(ruling)["target"]) == 7
    assert "D6 cannot roll" in mistake(dice={"shots": 7}, weapon={"type": "Assault D6"}).message
    ruling = fired("Assault, Blast")
    assert any("fires once" in told for told in ruling.assumptions)
    assert hits(ruling) == {"target": [5]}


@pytest.mark.parametrize("reach", ["-", "Bomb"])
def test_a_bomb_lands_but_its_run_is_not_applied(reach):
    ruling = fired("Bomb 1, Blast", range=reach)
    assert (hits(ruling), len(ruling.warnings)) == ({"target": [5]}, 2)


def test_a_melee_weapon_is_read_but_cannot_be_fired():
    assert refused_by(fired("Melee, Haywire", range="-", S="+1")) == ["melee"]


def test_a_sub_type_that_we_do_not_apply_is_named():
    ruling = fire(
        dice=ANY_DICE, target={"stats": {"type": "Infantry (Assassin, Line, Heavey) (Character)"}}
    )
    assert ruling.warnings == [
        "The sub-type Assassin of target is not applied.",
        "The sub-type Heavey (nearest known: Heavy) of target is not applied.",
    ]
    assert all(warned.unmodelled for warned in ruling.every(events.Warned))


@pytest.mark.parametrize(
    ("weapon", "message"),
    [
        ({"type": 'Heavy 1, Large Blast (7")'}, 'means 5", not 7"'),
        ({"type": "Heavy 1, Blast, Large Blast"}, "a marker twice"),
        ({"type": "Heavy 1, Assault 2"}, "a weapon type twice"),
        ({"type": "Heavy 0"}, "not a number of shots"),
        ({"type": "Heavy 1, Rending"}, "is missing"),
        ({"type": "Heavy 1, Rending (7+)"}, "not a roll"),
        ({"type": "Heavy 1, Fearless"}, "does not go here"),
        ({"type": {"Heavy": 1}}, "line of text"),
        ({"range": "Template"}, "cannot also be Blast"),
        ({"range": 'More than 12"'}, "not a range"),
        ({"S": "10/8/6"}, "no zones"),
        ({"S": "6/8/10"}, "stronger further out"),
        ({"AP": "4/3/2"}, "better further out"),
        ({"S": "10/8"}, "not a value"),
    ],
)
def test_weapons_that_make_no_sense_are_errors(weapon, message):
    assert message in mistake(weapon=weapon).message


@pytest.mark.parametrize(("kind", "field"), [("Heavy 1, Blast", "tip"), ("Heavy 1", "aim")])
def test_a_field_that_the_weapon_has_no_use_for_is_an_error(kind, field):
    assert mistake(weapon={"type": kind}, action={field: [24, 24]}).field == f"actions[1].{field}"


def test_a_value_may_come_before_its_keyword():
    weapon = {"type": 'Heavy 1, 5" Blast, 2+ Poisoned'}
    ruling = fire(trooper("far", 26.9), dice={"scatter": "hit"} | HARMLESS, weapon=weapon)
    assert (set(hits(ruling)), needed(ruling, "wound")) == ({"target", "far"}, ["2+", "2+"])


@pytest.mark.parametrize(
    ("typed", "message"),
    [("Heavy 1, Rending", "the rating is missing"), ("Heavy D3-1", "'D3-1' is not a number")],
)
def test_a_bad_keyword_is_told_as_it_was_typed(typed, message):
    assert message in mistake(weapon={"type": typed}).message


@pytest.mark.parametrize("stats", [{}, {"type": "Vehicle"}])
def test_a_hit_with_no_strength_and_no_rule_in_its_place_is_left_unresolved(stats):
    ruling = fire(dice={"scatter": "hit"}, weapon={"S": "-"}, target={"stats": stats})
    assert ruling.outcome.endswith("damage to target is not resolved.")
    assert "gun has no Strength" in ruling.warnings[0]


def test_a_keyword_is_not_named_for_a_weapon_that_is_not_fired():
    spare = gunner(type="Heavy 1, Tankbane")["weapons"]
    assert fire(dice=ANY_DICE, target={"weapons": spare}).warnings == []


@pytest.mark.parametrize("kind", ["Tankbane, Heavy 2, Blast", "Graviton, Pulse, Heavy 2, Blast"])
def test_what_follows_a_keyword_that_is_unknown_or_cut_in_two_is_still_read(kind):
    assert hits(fired(kind)) == {"target": [5, 5]}


def test_a_name_that_is_cut_in_two_is_mended_even_if_its_end_is_a_name():
    assert read("Large, Blast") == read("Large Blast")
