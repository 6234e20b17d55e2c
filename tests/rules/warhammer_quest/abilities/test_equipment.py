"""Magic armour, items and weapons."""

import pytest

from support.play import hits, needed, problem, refusals, removed
from support.warhammer_quest import (
    BOW,
    END,
    MISSES,
    SIXES,
    activate,
    arena,
    at,
    attack,
    card,
    cast,
    do,
    given,
    heal,
    lost,
    move,
    rolled,
    scenario,
    shoot,
    struck,
    told,
)

BLOW = {"to_hit": 6, "damage": 4}
TABLES = {
    "magic-armour": "chaos-armour armour-of-cursed-iron armour-of-doom "
    "arcane-armour-of-destruction venom-armour armour-of-carnage",
    "magic-item": "ring-of-resistance cloak-of-shadows warpstone-talisman doomfire-ring "
    "mask-of-kadon collar-of-vengeance",
    "magic-weapon": "cutting-edge-sword sword-of-distortion sword-of-pain cursed-blackblade "
    "sword-of-insanity blade-of-the-damned",
}


@pytest.mark.parametrize("table", TABLES)
def test_each_face_of_each_table(table):
    for die, result in enumerate(TABLES[table].split(), 1):
        assert result in given(table, **{table: die})


def test_duplicates_are_rolled_again():
    assert "cloak-of-shadows-and-doomfire-ring" in given("Magic Item 2", magic_item=[2, 2, 4])
    stuck = scenario("A.", do("place", magic_item="always 2"), m=card("Magic Item 2"))
    assert "never give" in problem(stuck).message


def test_one_roll_equips_a_type_that_began_on_the_board():
    blows = attack("A", "m", magic_item=2, to_hit=2), END, attack("A", "n", to_hit=2)
    ruling = arena("mAn", *blows, **dict.fromkeys("mn", card("Magic Item", unit="pair")))
    assert needed(ruling, "to-hit") == ["5+", "5+"]


def test_a_models_own_table_replaces_ours():
    own = card("Magic Item", tables={"magic-item": [f"Ignore Pain {n}" for n in range(1, 7)]})
    assert lost(arena("Am", attack("A", "m", magic_item=3, **BLOW), m=own), "m") == 5 - 3


@pytest.mark.parametrize(
    ("item", "dice", "wounds"),
    [
        ("Chaos Armour", {"chaos_armour": 3, **BLOW}, (0, 5)),
        ("Chaos Armour", {"chaos_armour": 4, "to_hit": 6}, (0, 0)),
        ("Armour of Cursed Iron", BLOW, (0, 1)),
        ("Armour of Carnage", BLOW, (0, 3)),
        ("Arcane Armour of Destruction", {"arcane_armour_of_destruction": 2, **BLOW}, (0, 5)),
        ("Arcane Armour of Destruction", {"arcane_armour_of_destruction": 1, **BLOW}, (1, 0)),
        ("Cloak of Shadows", {"to_hit": 4}, (0, 0)),
        ("Cloak of Shadows", {"to_hit": 5, "damage": 4}, (0, 5)),
        ("Sword of Distortion", {"to_hit": 4}, (0, 0)),
        ("Sword of Distortion", {"to_hit": 5, "damage": 4}, (0, 4)),
        ("Warpstone Talisman", {"to_hit": 2}, (0, 0)),
        ("Warpstone Talisman", {"to_hit": 1, "damage": 4}, (4, 0)),
    ],
)
def test_striking_the_bearer(item, dice, wounds):
    ruling = arena("Am", attack("A", "m", **dice), m=card(item), A=card(armour=1))
    assert (lost(ruling, "A"), lost(ruling, "m")) == wounds


@pytest.mark.parametrize("armour", ["Armour of Cursed Iron", "Armour of Carnage"])
def test_ignoring_armour_cancels_its_toughness(armour):
    assert lost(arena("Am", attack("A", "m", **BLOW), m=card(armour), A=card("Claw 6+")), "m") == 5


def test_ignoring_armour_does_not_cancel_its_other_effects():
    blow = attack("A", "m", to_hit=6, chaos_armour=4)
    assert not hits(arena("Am", blow, m=card("Chaos Armour"), A=card("Assassinate")))


@pytest.mark.parametrize("attacks", [1, 3])
def test_the_armour_of_doom_takes_an_attack_and_accuracy(attacks):
    ruling = arena(
        "Am", attack("A", "m", to_hit="always 2"), m=card("Armour of Doom"), A=card(A=attacks)
    )
    assert needed(ruling, "to-hit") == ["5+"] * (attacks - 1)


@pytest.mark.parametrize(
    ("item", "dice", "wounds"),
    [
        ("Cutting Edge Sword", BLOW, 4 + 3 - 2),
        ("Sword of Pain", BLOW, 4),
        ("Blade of the Damned", BLOW, 8 - 2),
        ("Cursed Blackblade", {"to_hit": [3, 4], "damage": 4, "cursed_blackblade": 5}, 9 - 2),
        ("Armour of Carnage", {"to_hit": [4, 4], "damage": [4, 4]}, 2 + 2),
        ("Doomfire Ring", {"doomfire_ring": 3, "to_hit": 1}, 0),
        ("Doomfire Ring", {"doomfire_ring": 4, "damage": 5, "to_hit": 1}, 5 + 6 - 3),
    ],
)
def test_the_bearers_turn(item, dice, wounds):
    ruling = arena("Am", activate("m", **dice), m=card(item, level=3), A=card(armour=2))
    assert lost(ruling, "A") == wounds


def test_the_blackblade_rerolls_one_miss_a_turn():
    assert (
        len(
            struck(
                arena("Am", attack("m", "A", to_hit="always 1"), m=card("Cursed Blackblade", A=3))
            )
        )
        == 4
    )


@pytest.mark.parametrize(("magic", "wounds"), [(3, 4), (4, 3)])
def test_the_sword_of_pain_pierces_three_points_of_magic_armour(magic, wounds):
    cards = {"m": card("Sword of Pain"), "A": card(stats={"magic-armour": magic})}
    assert lost(arena("Am", attack("m", "A", **BLOW), **cards), "A") == wounds


@pytest.mark.parametrize(
    ("abilities", "test", "needs"),
    [
        (["Mask of Kadon"], "fear", "4+"),
        (["Mask of Kadon", "Fear 7"], "terror", "5+"),
        (["Sword of Insanity"], "fear", "4+"),
        (["Sword of Insanity", "Fear 4"], "terror", "2+"),
    ],
)
def test_what_causes_fear_or_deepens_it(abilities, test, needs):
    cards = {"m": card(*abilities, level=3), "A": card(level=3)}
    assert needed(arena("Am", attack("A", "m", to_hit=2, **{test: 2}), **cards), test) == [needs]


@pytest.mark.parametrize(
    ("item", "dice", "wounds"),
    [
        ("Venom Armour", {"venom_armour": 3, "damage": 5}, 5),
        ("Venom Armour", {"venom_armour": 4}, 0),
        ("Collar of Vengeance", {"collar_of_vengeance": 2}, 2),
    ],
)
def test_ending_the_turn_beside_the_bearer(item, dice, wounds):
    ruling = arena("Am.B", do("end-turn", **dice), m=card(item), A=card(armour=2))
    assert (lost(ruling, "A"), lost(ruling, "B")) == (wounds, 0)


def test_the_armour_of_carnage_fights_on_until_it_rolls_low():
    def turn(die):
        return END, do("power-phase", power=3, armour_of_carnage=die)

    actions = attack("A", "m", **BLOW), attack("m", "A"), *turn(3), attack("A", "m", **BLOW)
    cards = {"m": card("Armour of Carnage", W=1, A=3)}
    ruling = arena("Am", *actions, attack("m", "A", to_hit=1), **cards)
    assert (list(refusals(ruling)), removed(ruling)) == ([2], set())
    assert removed(arena("Am", *actions, *turn(2), **cards)) == {"m"}


@pytest.mark.parametrize(
    ("item", "taken", "used"),
    [("Chaos Armour", True, True), ("Sword of Pain", False, True), ("Doomfire Ring", False, False)],
)
def test_what_kills_a_looter(item, taken, used):
    loots = (do("loot", {"by": "A", "item": item, "use": use}) for use in (False, True))
    assert [bool(removed(arena("A", loot))) for loot in loots] == [taken, used]


@pytest.mark.parametrize(
    ("dice", "column"), [({"daemonic_rewards": 2}, 1), ({"daemonic_rewards": 1, "escape": 6}, 0)]
)
def test_a_pinner_rolls_for_what_it_carries_before_an_escape(dice, column):
    ruling = arena(".Am", move("A", [0, 0], **dice), m=card("Daemonic Rewards (Slaanesh)"))
    assert at(ruling, "A") == (column, 0)


@pytest.mark.parametrize(("blow", "die"), [(shoot, 1), (attack, 2)])
def test_a_monster_rolls_for_its_weapon_when_it_is_told_to_use_one(blow, die):
    spear = {"id": "spear", "abilities": ["Fight in Ranks"]}
    orc = card("Armed With Choice (1 bow, 2-6 spear)", weapons=[spear])
    assert struck(arena("A.m", blow("m", "A", armed_with_choice=die, to_hit=1), m=orc)) == ["A"]
    ruling = arena("A.m", blow("m", "A", armed_with_choice=3 - die), m=orc)
    assert ruling.verdict.endswith("it has rolled its other weapon.")


def emptied(wearer, *then):
    """The wearer is slain, and its armour stands again in the next turn."""
    rises = do("power-phase", power=3, armour_of_carnage=3)
    return arena("Am", attack("A", "m", **BLOW), END, rises, *then, m=wearer)


@pytest.mark.parametrize(
    "ability",
    [
        "Magic (dark, 1)", "Breathe Fire 1", "Regenerate 1", "Frenzy 2+", "Hypnotise 2+",
        "Doomfire Ring", "Collar of Vengeance", "Chill 1",
    ],
)  # fmt: skip
def test_an_empty_armour_has_none_of_its_wearers_abilities(ability):
    spells = [{"id": "zap", "damage": 9}]
    wearer = card("Armour of Carnage", ability, W=1, spells=spells)
    ruling = emptied(wearer, cast("m", "zap", "A"), activate("m", **BLOW), END)
    assert (lost(ruling, "A"), ruling.warnings) == (4, [])
    assert refusals(ruling) == {4: "m is an empty armour, and cannot cast"}


def test_a_blow_at_an_empty_armour_says_why_it_does_nothing():
    ruling = emptied(card("Armour of Carnage", W=1), attack("A", "m", **BLOW))
    assert told(ruling)[-2].endswith("= 3, and m can be hurt no more.")


def test_an_empty_armour_keeps_its_weapons():
    axe = {"id": "axe", "abilities": "Impale"}
    wearer = card("Armour of Carnage", "Blade of the Damned", W=1, weapons=[axe])
    assert lost(emptied(wearer, activate("m", impale=1, **BLOW)), "A") == 2 * 4 + 1


@pytest.mark.parametrize("held", ["web", "frozen"])
def test_a_warrior_who_can_do_nothing_cannot_loot(held):
    ruling = arena("A", do("loot", {"by": "A", "item": "Chaos Armour"}), A=card(counters=held))
    assert (list(refusals(ruling)), removed(ruling)) == ([1], set())


def test_the_doomfire_ring_cannot_miss_a_frozen_warrior():
    cards = {"m": card("Doomfire Ring", level=2), "A": card(counters="frozen")}
    assert lost(arena("A#m", activate("m", damage=5), **cards), "A") == 5 + 2 * 2 - 3


def test_a_table_gives_one_result_or_as_many_as_are_asked_for():
    every = given("Magic Weapon 6", magic_weapon=[6, 5, 4, 3, 2, 1], fear="always 6")
    assert all(name in every for name in TABLES["magic-weapon"].split())


def test_each_type_rolls_for_its_own_equipment():
    blows = attack("A", "m", magic_item={"m": 2, "n": 1}, **MISSES), END, attack("A", "n", **MISSES)
    ruling = arena("mAn", *blows, **dict.fromkeys("mn", card("Magic Item")))
    assert needed(ruling, "to-hit") == ["5+", "4+"]


def test_equipment_is_rolled_for_before_the_turn_ends():
    end = do("end-turn", magic_item=6, collar_of_vengeance=4)
    assert lost(arena("Am", end, m=card("Magic Item")), "A") == 4


def test_a_spell_has_no_strength_for_cursed_iron_but_meets_the_armour_of_carnage():
    wizard = card(spells=[{"id": "zap", "casting": 0, "damage": 8}])
    for armour, wounds in (("Armour of Cursed Iron", 8 - 3), ("Armour of Carnage", 8 - 3 - 2)):
        assert lost(arena("A.m", cast("A", "zap", "m"), A=wizard, m=card(armour)), "m") == wounds


def test_the_armour_of_destruction_rolls_only_when_it_would_lose_wounds():
    cards = {"m": card("Arcane Armour of Destruction", T=9)}
    assert rolled(arena("Am", attack("A", "m", **BLOW), **cards)) == ["to-hit", "damage"]


def test_the_talisman_does_not_strike_a_warrior_whom_the_gaze_has_felled():
    cards = {"m": card("Warpstone Talisman", "Petrify")}
    assert rolled(arena("Am", attack("A", "m", to_hit=1, petrify=12), **cards)) == [
        "to-hit",
        "petrify",
    ]


def test_a_blow_that_the_talisman_turns_keeps_no_natural_roll():
    cards = {"m": card("Warpstone Talisman"), "A": card("Claw 1+", armour=2)}
    assert lost(arena("Am", attack("A", "m", to_hit=1, damage=4), **cards), "A") == 4 + 4 - 3 - 2


@pytest.mark.parametrize("damage", [2, 12])
def test_the_doomfire_ring_draws_its_warrior_and_rolls_two_dice(damage):
    turn = activate("m", draw="B", doomfire_ring=4, damage=damage)
    assert lost(arena("AB#m", turn, m=card("Doomfire Ring", "Orc Magic")), "B") == damage + 2 - 3


def test_the_doomfire_ring_needs_a_warrior_on_his_feet():
    assert rolled(arena("A#m", activate("m"), m=card("Doomfire Ring"), A=card(health=0))) == []


@pytest.mark.parametrize(
    ("blade", "needs"), [("Sword of Pain", "4+"), ("Cursed Blackblade", "4+"), ("Fly", "5+")]
)
def test_a_blade_is_magical_in_melee_only(blade, needs):
    cards = {"A": card("Daemonic 1"), "m": card(blade, weapons=[BOW])}
    assert needed(arena("Am", attack("m", "A", **MISSES), **cards), "to-hit")[0] == needs
    assert needed(arena("A.m", shoot("m", "A", **MISSES), **cards), "to-hit") == ["5+"]


def test_the_blackblade_does_not_roll_a_hit_again():
    blow = attack("m", "A", to_hit=[4, 1, 1], damage=1, cursed_blackblade=2)
    assert lost(arena("Am", blow, m=card("Cursed Blackblade", A=2)), "A") == 1 + 2


def test_the_sword_of_pain_makes_nothing_of_too_little_magic_armour():
    cards = {"m": card("Sword of Pain"), "A": card(stats={"magic-armour": 1})}
    assert lost(arena("Am", attack("m", "A", **BLOW), **cards), "A") == 4


@pytest.mark.parametrize(("item", "needs"), [("Mask of Kadon", "6+"), ("Sword of Insanity", "3+")])
def test_the_mask_goes_by_the_monsters_level_and_the_sword_by_the_warriors(item, needs):
    cards = {"m": card(item, level=4), "A": card(level=2)}
    assert needed(arena("Am", attack("A", "m", fear=1, **MISSES), **cards), "fear") == [needs]


@pytest.mark.parametrize("item", ["Mask of Kadon", "Sword of Insanity"])
def test_deepening_fear_leaves_other_tests_alone(item):
    blow = attack("A", "m", greater_daemon=6, terror=6, **MISSES)
    ruling = arena("Am", blow, m=card(item, "Fear 4", "Greater Daemon 5"))
    assert (needed(ruling, "terror"), needed(ruling, "greater-daemon")) == (["4+"], ["5+"])


def test_a_living_wearer_of_the_armour_of_carnage_makes_no_roll_for_it_and_casts():
    wearer = card("Armour of Carnage", "Orc Magic", spells=[{"id": "zap", "damage": 4}])
    assert lost(arena("A.m", do("power-phase", power=3), cast("m", "zap", "A"), m=wearer), "A") == 1


def test_an_empty_armour_has_one_attack_and_cannot_be_healed():
    ruling = emptied(card("Armour of Carnage", W=1, A=3), heal("m", 1), activate("m", **MISSES))
    assert (refusals(ruling), struck(ruling)) == ({4: "m is dead"}, ["m", "A"])


def test_an_empty_armour_is_neither_healed_by_a_spell_nor_picked_for_one():
    spells = [{"id": "mend", "heal": 2}]
    cards = {"m": card("Armour of Carnage", W=3), "n": card("Orc Magic 2", spells=spells, health=9)}
    rises = attack("A", "m", **BLOW), END, do("power-phase", power=3, armour_of_carnage=3)
    ruling = arena("Am..n", *rises, cast("n", "mend", "m"), activate("n"), **cards)
    assert (lost(ruling, "m"), lost(ruling, "n")) == (3, 0)


def test_a_warrior_leaves_an_empty_armour_for_a_monster_that_he_can_hurt():
    rises = attack("A", "m", **BLOW), END, do("power-phase", power=3, armour_of_carnage=3)
    cards = {"m": card("Armour of Carnage", W=1)}
    assert struck(arena("mAn", *rises, activate("A", **MISSES), **cards)) == ["m", "n"]
    assert struck(arena("mA.n", *rises, activate("A"), **cards)) == ["m"]


def test_an_empty_armour_ends_a_death_blow_and_a_blow_at_it_starts_none():
    rises = attack("A", "m", **BLOW), END, do("power-phase", power=3, armour_of_carnage=3)
    cards = {"m": card("Armour of Carnage", W=1, health=1), "a": card(W=1), "b": card(W=1)}
    picture = "m.. .A. a.b"
    assert struck(arena(picture, *rises, attack("A", "m", **SIXES), **cards)) == list("mm")
    skips = {"readings": {"death-blow-gap": "skips"}, "m": card("Armour of Carnage", W=2, health=1)}
    swing = attack("A", "a", {"death-blow": "clockwise"}, **SIXES)
    assert struck(arena(picture, *rises, swing, **cards | skips)) == list("mam")


def test_loot_is_only_taken_unless_it_is_to_be_used():
    assert removed(arena("A", do("loot", {"by": "A", "item": "Sword of Pain"}))) == set()


@pytest.mark.parametrize("die", [1, 6])
def test_the_collar_and_the_venom_do_one_die_each(die):
    end = do("end-turn", collar_of_vengeance=die, venom_armour=1, damage=die)
    ruling = arena("Am", end, m=card("Collar of Vengeance", "Venom Armour"), A=card(W=20))
    assert lost(ruling, "A") == 2 * die
