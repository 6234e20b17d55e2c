"""Keeping from harm. A plain blow here does 4 + 4 - 3."""

import pytest

from basecontact.rules.log import events

from support.play import hits, model, needed, removed
from support.warhammer_quest import (
    BOW,
    END,
    MISSES,
    SIXES,
    activate,
    arena,
    attack,
    card,
    counters,
    do,
    lost,
    rolled,
    shoot,
)

BLOW = {"to_hit": 4, "damage": 4}


@pytest.mark.parametrize("ability", ["dodge", "tattoos", "ignore-blows"])
@pytest.mark.parametrize("blow", [attack, shoot])
def test_saves_against_a_hit(ability, blow):
    picture = "Am" if blow is attack else "A.m"
    cards = {"m": card(f"{ability} 5+"), "A": card(weapons=[BOW])}
    assert not hits(arena(picture, blow("A", "m", to_hit=6, **{ability: 5}), **cards))
    assert hits(arena(picture, blow("A", "m", to_hit=6, damage=4, **{ability: 4}), **cards))


def test_a_parry_comes_first_and_only_in_melee():
    cards = {"m": card("Parry 5+"), "A": card(weapons=[BOW])}
    assert not hits(arena("Am", attack("A", "m", parry=5), **cards))
    assert hits(arena("Am", attack("A", "m", parry=4, **BLOW), **cards))
    assert hits(arena("A.m", shoot("A", "m", to_hit=6, damage=1), **cards))


def test_the_order_of_the_dice():
    armoured = card("Ignore Blows 6+", "Chaos Armour", "Tattoos 6+", "Dodge 6+", "Parry 6+")
    order = ["parry", "to-hit", "dodge", "tattoos", "chaos-armour", "ignore-blows", "damage"]
    ruling = arena("Am", attack("A", "m", **dict.fromkeys(order, 1) | {"to-hit": 4}), m=armoured)
    assert [roll.name for roll in ruling.every(events.Rolled)] == order


@pytest.mark.parametrize(
    ("ability", "wounds"),
    [("Ignore Pain 4", 1), ("Ignore Pain 6", 0), ("Protection Ring (+2 T)", 3)],
)
def test_deductions(ability, wounds):
    assert lost(arena("Am", attack("A", "m", **BLOW), m=card(ability)), "m") == wounds


@pytest.mark.parametrize("ability", ["Daemonic -1", "Ethereal (1)"])
@pytest.mark.parametrize(("magical", "needs"), [(False, "5+"), (True, "4+")])
def test_only_mundane_weapons_are_hampered(ability, magical, needs):
    cards = {"A": card(weapons=[{"id": "sword", "magical": magical}]), "m": card(ability)}
    assert needed(arena("Am", attack("A", "m", to_hit=2), **cards), "to-hit") == [needs]


@pytest.mark.parametrize(
    ("ability", "race", "health", "after"),
    [
        ("Regenerate 2", "troll", 2, 7),
        ("Regenerate (2, 6)", "troll", 8, 10),
        ("Regenerate 2D6", "Vampires", 10, 15),
    ],
)
def test_regeneration_is_capped_except_for_vampires(ability, race, health, after):
    ruling = arena("m", do("end-turn", regenerate=5), m=card(ability, race=race, health=health))
    assert model(ruling, "m").health == after


def test_the_slain_do_not_regenerate():
    assert removed(
        arena("Am", attack("A", "m", **BLOW), END, m=card("Regenerate 1", health=5))
    ) == {"m"}


@pytest.mark.parametrize(
    ("dice", "wounds", "left"),
    [({"to_hit": 2}, 0, {}), ({"to_hit": 1, "petrify": 9}, 9, {"petrify": 1})],
)
def test_a_natural_one_meets_the_petrifying_gaze(dice, wounds, left):
    ruling = arena("Am", attack("A", "m", **dice), m=card("Petrify"), A=card(armour=2))
    assert (needed(ruling, "to-hit"), lost(ruling, "A"), counters(ruling, "A")) == (
        ["6+"],
        wounds,
        left,
    )


def test_petrified_to_no_movement_is_death():
    cards = {"m": card("Petrify"), "A": card(counters=["paralysis x3"], A=2)}
    assert removed(arena("Am", attack("A", "m", to_hit=1, petrify=3), **cards)) == {"A"}


def test_ethereal_with_no_number_gives_the_least_penalty():
    ruling = arena("Am", attack("A", "m", to_hit=4), m=card("Ethereal"))
    assert (needed(ruling, "to-hit"), ruling.warnings) == (["5+"], [])


@pytest.mark.parametrize("held", ["web", "frozen"])
def test_a_warrior_who_can_do_nothing_neither_dodges_nor_parries(held):
    hero = card("Dodge 2+", "Parry 2+", counters=held)
    assert lost(arena("Am", attack("m", "A", **SIXES), A=hero), "A") == 6


def test_one_parry_is_enough():
    assert rolled(arena("Am", attack("A", "m", parry=6), m=card("Parry 4+", "Parry 5+"))) == [
        "parry"
    ]


@pytest.mark.parametrize(
    ("ability", "dice", "wounds"),
    [
        ("Dodge 2+", {}, 7),
        ("Parry 2+", {}, 7),
        ("Ignore Blows 2+", {}, 7),
        ("Ignore Pain 3", {}, 7),
        ("Protection Ring 2", {}, 5),
        ("Tattoos 2+", {"tattoos": 2}, 0),
    ],
)
def test_what_helps_against_a_hit_that_is_no_weapons(ability, dice, wounds):
    """The ring does 8 + twice level 1 - T 3."""
    turn = activate("m", doomfire_ring=4, damage="always 8", **dice)
    assert lost(arena("A#m", turn, A=card(ability), m=card("Doomfire Ring")), "A") == wounds


@pytest.mark.parametrize(
    ("ability", "needs"), [("Daemonic 2", "5+"), ("Ethereal 2", "5+"), ("Ethereal 0", "3+")]
)
def test_the_penalty_is_against_missiles_too(ability, needs):
    cards = {"A": card(weapons=[BOW], BS="3+"), "m": card(ability)}
    assert needed(arena("A.m", shoot("A", "m", **MISSES), **cards), "to-hit") == [needs]


@pytest.mark.parametrize("ability", ["Protection Ring 2", "Sword of Distortion"])
def test_a_bonus_to_toughness_adds_to_nothing_else(ability):
    ruling = arena("Am", attack("m", "A", **SIXES), m=card(ability))
    assert (needed(ruling, "to-hit"), hits(ruling)) == (["4+"], {"A": [3]})


@pytest.mark.parametrize(("health", "dice"), [(10, {}), (9, {"regenerate": 3})])
def test_only_the_hurt_roll_to_regenerate(health, dice):
    ruling = arena("m", do("end-turn", **dice), m=card("Regenerate (1, 3)", health=health))
    assert lost(ruling, "m") == 0


def test_a_fallen_warrior_does_not_regenerate():
    assert removed(arena("Am", END, A=card("Regenerate 1", health=0))) == {"A"}


@pytest.mark.parametrize("gaze", [3, 18])
def test_the_gaze_is_on_three_dice_and_two_to_hit(gaze):
    ruling = arena(
        "Am", attack("A", "m", to_hit=1, petrify=gaze), m=card("Petrify"), A=card(W=20, WS=7)
    )
    assert (lost(ruling, "A"), needed(ruling, "to-hit")) == (gaze, ["4+"])
