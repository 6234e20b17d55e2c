"""What monsters do to Warriors. The Warrior here has armour 1."""

import pytest

from basecontact.rules.log import events

from support.play import hits, model, needed, refusals, removed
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
    counters,
    do,
    heal,
    lost,
    move,
    rolled,
    shoot,
    struck,
    told,
)


def mauled(ability, *then, warrior=(), attacks=1, **dice):
    cards = {"A": card(**{"armour": 1, **dict(warrior)}), "m": card(ability, A=attacks)}
    return arena("Am.", attack("m", "A", **dice), *then, **cards)


@pytest.mark.parametrize(
    ("ability", "dice", "wounds"),
    [
        ("Assassinate", {"to_hit": 6, "damage": 4}, 4),
        ("Assassinate 5+", {"to_hit": 4, "damage": 4}, 4),
        ("Assassinate 5+", {"to_hit": 5, "damage": 4}, 7),
        ("Claw 5+", {"to_hit": 4, "damage": 4}, 3),
        ("Claw 5+", {"to_hit": 5, "damage": 4}, 4),
        ("Claw 2+", {"to_hit": 3}, 0),
        ("Impale", {"to_hit": 5, "damage": 4}, 3),
        ("Impale", {"to_hit": 6, "damage": 4, "impale": 3}, 6),
        ("Chill 2", {"to_hit": 3}, 0),
        ("Chill 2", {"to_hit": 4, "chill": 11}, 11),
        ("Hug 5+", {"to_hit": 4, "damage": 4}, 3),
        ("Hug 5+", {"to_hit": 5, "hug": 5}, 8),
    ],
)
def test_damage_on_each_side_of_the_threshold(ability, dice, wounds):
    ruling = mauled(ability, **dice)
    assert (lost(ruling, "A"), counters(ruling, "A"), removed(ruling)) == (wounds, {}, set())


def test_chill_kills_at_once():
    ruling = mauled("Chill 2", heal("A", 3), to_hit=4, chill=12)
    assert (removed(ruling), list(refusals(ruling))) == ({"A"}, [2])


def test_a_broken_weapon_arm_stops_attacks_until_a_healer_sets_it():
    healer = do("heal", {"model": "A", "with": "healer"}, healer=3)
    then = attack("A", "m"), heal("A", 1), attack("A", "m"), healer, attack("A", "m", to_hit=1)
    ruling = mauled("Hug 5+", *then, to_hit=5, hug=6, hug_arm="weapon")
    assert list(refusals(ruling)) == [2, 4]
    assert any("150 gold" in step.said.caption for step in ruling.steps)


def test_an_arm_broken_twice_hurts_more_and_costs_double():
    hurt, healer = {"counters": "broken-shield-arm"}, {"model": "A", "with": "healer"}
    then = attack("A", "m", to_hit=1), do("heal", healer, healer=3)
    ruling = mauled("Hug 5+", *then, warrior=hurt, to_hit=5, hug=[6, 2], hug_arm="shield")
    assert (lost(ruling, "A"), refusals(ruling)) == (11, {})
    assert any("300 gold" in step.said.caption for step in ruling.steps)


@pytest.mark.parametrize(("arms", "refused"), [(["weapon"], []), (["weapon", "shield"], [1])])
def test_with_both_arms_broken_he_can_only_move(arms, refused):
    broken = [f"broken-{arm}-arm" for arm in arms]
    wizard = card(counters=broken, spells=[{"id": "mend", "casting": 0, "heal": 1}])
    assert (
        list(refusals(arena("A.", cast("A", "mend", "A"), move("A", [1, 0]), A=wizard))) == refused
    )


@pytest.mark.parametrize(("die", "refused"), [(3, []), (4, [3])])
def test_hypnotism_holds_even_an_elf_through_the_next_turn(die, refused):
    actions = attack("m", "A", hypnotise=die, to_hit=1), END, move("A", [0, 0]), END
    ruling = arena(".Am", *actions, A=card(escape="auto"), m=card("Hypnotise 4+"))
    assert (list(refusals(ruling)), counters(ruling, "A")) == (refused, {})


@pytest.mark.parametrize(
    ("to_hit", "stings"), [([4, 1, 4, 1], False), ([1, 4, 4, 1], True), ([4, 4, 4, 4], True)]
)
def test_a_sting_needs_two_hits_running_and_comes_once(to_hit, stings):
    dice = {"to_hit": to_hit, "damage": "always 1"} | ({"sting": 9} if stings else {})
    assert lost(mauled("Sting (2D6)", attacks=4, **dice), "A") == (9 - 3 - 1 if stings else 0)


def test_a_sting_is_poisoned():
    dice = {"to_hit": [4, 4], "damage": [1, 1], "sting": 9}
    ruling = mauled("Sting (2D6)", heal("A", 1), attacks=2, warrior={"health": 5}, **dice)
    assert counters(ruling, "A") == {"poison": 1}


@pytest.mark.parametrize(
    ("ability", "counter"),
    [("Poison", "poison"), ("Weeping Blade", "poison"), ("Plague", "plague")],
)
@pytest.mark.parametrize("health", [3, 4])
def test_poison_and_plague_need_a_fall_and_then_a_cure(ability, counter, health):
    blow = {"warrior": {"health": health}, "to_hit": 4, "damage": 4}
    assert counters(mauled(ability, **blow), "A") == {}
    assert counters(mauled(ability, heal("A", 2), **blow), "A") == (
        {counter: 1} if health == 3 else {}
    )


@pytest.mark.parametrize(("ability", "stat"), [("Poison", "S"), ("Plague", "T")])
@pytest.mark.parametrize("value", [1, 2])
def test_no_strength_or_toughness_is_death(ability, stat, value):
    ruling = mauled(ability, heal("A", 2), warrior={"health": 1, stat: value}, to_hit=4, damage=6)
    assert model(ruling, "A").removed == (value == 1)


def test_counters_lower_the_stats():
    sick = card(counters=["poison x2", "plague"])
    blows = attack("A", "m", to_hit=4, damage=4), attack("m", "A", to_hit=4, damage=4)
    ruling = arena("Am", *blows, A=sick)
    assert (lost(ruling, "m"), lost(ruling, "A")) == (4 + 2 - 3, 4 + 3 - 2)


@pytest.mark.parametrize(("die", "left"), [(1, {}), (2, {"paralysis": 1})])
def test_paralysis_follows_a_wound_once_a_turn(die, left):
    assert (
        counters(mauled("Paralysis", END, attacks=2, to_hit=[4, 4], damage=[die] * 2), "A") == left
    )


def test_paralysis_slows_and_at_last_kills():
    assert "has 2" in refusals(arena("A...", move("A", [3, 0]), A=card(counters="paralysis x2")))[1]
    ruling = mauled("Paralysis", END, warrior={"counters": "paralysis x3"}, to_hit=4, damage=2)
    assert removed(ruling) == {"A"}


@pytest.mark.parametrize(
    ("cure", "works"),
    [
        (do("power-phase", power=3, paralysis=3), False),
        (do("power-phase", power=3, paralysis=4), True),
        (heal("A", 1, "bandages"), False),
        (heal("A", 1, "provisions"), False),
        (heal("A", 1, "potion"), True),
        (heal("A", 1, "spell"), True),
        (attack("A", "m", to_hit=6, damage=1), False),
        (attack("A", "m", to_hit=6, damage=2), True),
    ],
)
def test_what_ends_paralysis(cure, works):
    ruling = arena("Am", cure, A=card(counters="paralysis x2"), m=card(W=3))
    assert counters(ruling, "A") == ({} if works else {"paralysis": 2})


@pytest.mark.parametrize(("cure", "dies"), [(1, True), (2, False)])
def test_fatal_damage_waits_until_after_healing(cure, dies):
    blow = {"warrior": {"health": 2}, "to_hit": 4, "damage": 4}
    assert counters(mauled("Fatal Damage", **blow), "A") == {"fatal-damage": 3}
    assert model(mauled("Fatal Damage", heal("A", cure), END, **blow), "A").removed == dies


def test_a_web_holds_and_only_then_is_he_bitten():
    assert counters(mauled("Web (1D3)", to_hit=3), "A") == {}
    ruling = mauled("Web (1D3)", attack("A", "m"), attacks=3, to_hit=4, web=[2, 3])
    assert (lost(ruling, "A"), counters(ruling, "A"), list(refusals(ruling))) == (
        5,
        {"web": 1},
        [2],
    )


def test_others_have_two_more_to_hit_a_webbed_warrior():
    ruling = arena("Am", attack("m", "A", to_hit=1), A=card(counters="web"))
    assert needed(ruling, "to-hit") == ["2+"]


@pytest.mark.parametrize(
    ("dice", "left"), [({"break_free": 2}, {"web": 1}), ({"break_free": 3, "to_hit": 1}, {})]
)
def test_strength_breaks_a_web_in_time_to_act(dice, left):
    assert counters(arena("Am", do("warriors-phase", **dice), A=card(counters="web")), "A") == left


def test_tomb_rot_takes_the_adjacent_once_for_each_monster():
    mummy = card("Tomb Rot (1D3)")
    ruling = arena("mAn.B", do("end-turn", tomb_rot=[3, 2]), m=mummy, n=mummy)
    assert (lost(ruling, "A"), lost(ruling, "B")) == (5, 0)


@pytest.mark.parametrize(
    ("dice", "burnt"),
    [
        ({"breathe_fire": 2, "draw": "B"}, "AC"),
        ({"breathe_fire": 3}, "ABC"),
        ({"breathe_fire": 6}, "ABC"),
    ],
)
def test_fire_catches_a_d6_of_warriors_wherever_they_are(dice, burnt):
    phase = do("power-phase", power=3, damage="always 8", **dice)
    ruling = arena("ABC#m", phase, m=card("Breathe Fire 2"), A=card(armour=2))
    assert [lost(ruling, w) for w in "ABC"] == [5 * (w in burnt) for w in "ABC"]


@pytest.mark.parametrize(
    ("deed", "paralysed"),
    [
        (cast("m", "zap", "A"), {}),
        (attack("m", "A", to_hit=6, damage=1, impale=1), {"paralysis": 1}),
    ],
)
def test_a_weapons_ability_goes_with_that_weapon_alone(deed, paralysed):
    arms = {"weapons": [{"id": "horn", "abilities": ["Paralysis", "Impale"]}]}
    caster = card("Magic (dark, 1)", spells=[{"id": "zap", "damage": 9}], **arms)
    assert counters(arena("Am", deed, END, m=caster, A=card(armour=1)), "A") == paralysed


def test_wounds_at_the_very_end_of_a_turn_do_not_paralyse_in_the_next():
    rot, mummy = do("end-turn", tomb_rot=1), card("Paralysis", "Tomb Rot (1D3)")
    ruling = arena("..Am", rot, move("A", [0, 0], escape=6), END, m=mummy)
    assert (lost(ruling, "A"), counters(ruling, "A")) == (1, {})


@pytest.mark.parametrize(("between", "sting", "wounds"), [((), {"sting": 9}, 8), ((END,), {}, 2)])
def test_a_hit_from_ambush_counts_towards_a_sting_in_that_turn(between, sting, wounds):
    hit = {"to_hit": 4, "damage": 1}
    actions = do("place", **hit), *between, attack("m", "A", **hit, **sting)
    assert lost(arena("A.", *actions, m=card("Ambush A", "Sting (2D6)")), "A") == wounds


@pytest.mark.parametrize("other", ["Hug 5+", "Chill 1", "Claw 5+", "Assassinate", "Impale"])
def test_a_hit_that_webs_does_nothing_else_and_is_told_so(other):
    ruling = arena("Am", attack("m", "A", to_hit=6), m=card("Web (1D3)", other))
    assert told(ruling)[1:] == [
        "m spins its web instead of wounding.",
        "A is caught in the web.",
        "m attacks A, who gets 1 web counter.",
    ]


def test_chill_comes_before_a_hug_and_the_ruling_says_so():
    ruling = arena("Am", attack("m", "A", to_hit=6, chill=6), m=card("Chill 1", "Hug 5+"))
    assert (lost(ruling, "A"), counters(ruling, "A")) == (6, {})
    assert "crushes" not in str(told(ruling))
    assert "Chill, not Hug" in str(ruling.to_dict()["assumptions"])


def test_only_the_chill_itself_kills_outright():
    cards = {"m": card("Chill 1", "Web (1D3)"), "A": card(health=1, counters="web")}
    ruling = arena("Am", attack("m", "A", web=1), **cards)
    assert (model(ruling, "A").health, removed(ruling)) == (0, set())


def test_poison_waits_for_a_cure_that_gives_wounds_back():
    healer = do("heal", {"model": "A", "with": "healer"})
    assert counters(mauled("Poison", healer, warrior={"health": 1}, to_hit=4, damage=6), "A") == {}


@pytest.mark.parametrize(("ability", "wounds"), [("Hug 6+", 2 + 3), ("Chill 1", 2)])
def test_a_hit_that_does_something_else_instead_does_not_impale(ability, wounds):
    blow = attack("m", "A", to_hit=6, **{ability.split()[0].lower(): 2})
    assert lost(arena("Am", blow, m=card(ability, "Impale")), "A") == wounds


@pytest.mark.parametrize(
    "ability",
    [
        "Assassinate 2+", "Claw 2+", "Impale", "Chill 1", "Hug 2+", "Web (1D3)", "Weeping Blade",
        "Cutting Edge Sword", "Sword of Pain", "Cursed Blackblade", "Blade of the Damned",
    ],
)  # fmt: skip
def test_a_melee_ability_does_nothing_for_a_shot(ability):
    cards = {"A": card(armour=1, W=5), "m": card(ability, weapons=[BOW])}
    hit = shoot("m", "A", to_hit=6, damage=5)
    ruling = arena("A.m", hit, END, shoot("m", "A", to_hit=1), END, hit, heal("A", 1), **cards)
    assert [hurt.lost for hurt in ruling.every(events.Damaged)] == [5 - 1, 1]
    assert counters(ruling, "A") == {}


def test_a_shot_at_a_webbed_warrior_can_miss_and_is_no_bite():
    cards = {"A": card(counters="web"), "m": card("Web (1D3)", weapons=[BOW])}
    assert lost(arena("A.m", shoot("m", "A", to_hit=1), **cards), "A") == 0
    assert lost(arena("A.m", shoot("m", "A", to_hit=2, damage=5), **cards), "A") == 5


@pytest.mark.parametrize("ability", ["Poison", "Fatal Damage"])
def test_what_goes_with_attacks_does_not_go_with_a_ring(ability):
    cards = {"A": card(health=1), "m": card(ability, "Doomfire Ring")}
    ruling = arena("A#m", activate("m", doomfire_ring=4, damage=2), heal("A", 1), **cards)
    assert (model(ruling, "A").health, counters(ruling, "A")) == (1, {})


@pytest.mark.parametrize(
    ("ability", "attacks", "dice"),
    [
        ("Impale", 1, {"to_hit": 6, "damage": 6}),
        ("Sting (2D6)", 2, {"to_hit": [4, 4], "damage": [1, 6]}),
    ],
)
def test_no_more_damage_is_rolled_for_one_who_has_fallen(ability, attacks, dice):
    ruling = mauled(ability, warrior={"health": 1}, attacks=attacks, **dice)
    assert rolled(ruling) == ["to-hit", "damage"] * attacks


def test_a_sting_needs_both_hits_in_melee_on_one_warrior():
    giant = card("Large Monster", "Sting (2D6)", A=2, footprint="1x1")
    assert lost(arena("AmB", attack("m", "A", **SIXES), m=giant, A=card(health=1)), "B") == 6
    thrower = card("Throw (axe, 3)", "Sting (2D6)")
    assert (
        lost(
            arena("A.", do("place", **SIXES), attack("m", "A", **SIXES), m=thrower, A=card(W=20)),
            "A",
        )
        == 12
    )


def test_a_sting_that_does_not_fell_him_does_not_poison():
    ruling = mauled("Sting (2D6)", heal("A", 1), attacks=2, to_hit=[4, 4], damage=[1, 1], sting=9)
    assert counters(ruling, "A") == {}


def test_poison_is_owed_once_for_each_fall():
    again = heal("A", 1), END, attack("m", "A", **SIXES), heal("A", 1), heal("A", 1)
    assert counters(mauled("Poison", *again, warrior={"health": 1}, **SIXES), "A") == {"poison": 2}


def test_a_second_fall_to_a_clean_blow_brings_no_more_poison():
    blows = attack("m", "A", **SIXES), heal("A", 1), attack("n", "A", **SIXES), heal("A", 1)
    assert counters(arena("mAn", *blows, A=card(health=1), m=card("Poison")), "A") == {"poison": 1}


@pytest.mark.parametrize(
    ("toughness", "left"), [(2, {"plague": 1, "poison": 1}), (1, {"plague": 1})]
)
def test_poison_and_plague_are_caught_together_unless_the_first_kills(toughness, left):
    cards = {"A": card(health=1, T=toughness), "m": card("Poison", "Plague")}
    assert counters(arena("Am", attack("m", "A", **SIXES), heal("A", 1), **cards), "A") == left


def test_a_hug_that_fells_him_still_breaks_an_arm_but_rolls_no_more():
    hurt = {"counters": "broken-weapon-arm", "health": 1}
    ruling = mauled("Hug 5+", warrior=hurt, to_hit=5, hug=6, hug_arm="weapon")
    assert counters(ruling, "A") == {"broken-weapon-arm": 2}


def test_an_ordinary_six_for_damage_breaks_no_arm():
    assert counters(mauled("Hug 5+", to_hit=4, damage=6), "A") == {}


@pytest.mark.parametrize(("breaks", "gold"), [(1, 100), (2, 200), (3, 200)])
def test_the_healers_fee(breaks, gold):
    healer = do("heal", {"model": "A", "with": "healer"}, healer=2)
    ruling = arena("A", healer, A=card(counters=f"broken-weapon-arm x{breaks}"))
    assert (counters(ruling, "A"), f"for {gold} gold" in told(ruling)[0]) == ({}, True)


def test_with_both_arms_broken_he_may_still_escape():
    hero = card(counters=["broken-weapon-arm", "broken-shield-arm"])
    assert at(arena(".Am", move("A", [0, 0], escape=6), A=hero), "A") == (0, 0)


def test_a_hypnotised_warrior_fights_and_moves_if_he_is_not_pinned():
    actions = move("A", [1, 0]), attack("A", "m", **MISSES)
    ruling = arena("A.m", *actions, A=card(counters="hypnotise"))
    assert (refusals(ruling), struck(ruling)) == ({}, ["m"])


@pytest.mark.parametrize(("phase", "left"), [("power", {}), ("monsters", {"hypnotise": 1})])
def test_hypnotism_from_ambush_lasts_for_one_warriors_phase(phase, left):
    place = do("place", {"phase": phase}, hypnotise=4, **MISSES)
    assert counters(arena("A.", place, END, m=card("Ambush A", "Hypnotise 4+")), "A") == left


@pytest.mark.parametrize(
    ("held", "strength", "needs"),
    [
        ("web", 2, "5+"),
        ("web", 6, "1+"),
        ("web", 9, "1+"),
        ("paralysis", 2, "6+"),
        ("paralysis", 9, "1+"),
    ],
)
def test_what_strength_needs_to_shake_off_a_web_or_paralysis(held, strength, needs):
    phase, roll = ("warriors-phase", "break-free") if held == "web" else ("power-phase", held)
    action = do(phase, power="always 3", **{roll: 1})
    assert needed(arena("A", action, A=card(counters=held, S=strength)), roll) == [needs]


def test_paralysis_is_shaken_off_before_fire_is_breathed():
    phase = do("power-phase", power=3, paralysis=4, breathe_fire=1, damage=6)
    ruling = arena("A.m", phase, A=card(counters="paralysis", health=1), m=card("Breathe Fire 1"))
    assert rolled(ruling) == ["paralysis", "breathe-fire", "damage", "power"]


def test_paralysis_does_not_set_in_once_the_monsters_are_gone():
    actions = attack("m", "A", **SIXES), attack("A", "m", **SIXES), END
    assert counters(arena("Am", *actions, m=card("Paralysis", W=1)), "A") == {}


def test_fatal_damage_adds_up_is_taken_once_and_is_lost_on_the_fallen():
    ruling = mauled("Fatal Damage", END, END, attacks=2, to_hit=[4, 4], damage=[3, 4])
    assert (lost(ruling, "A"), counters(ruling, "A")) == (2 + 3, {})
    ruling = arena("Am", END, A=card(health=0, counters="fatal-damage x2"))
    assert (ruling.every(events.Damaged), removed(ruling)) == ([], {"A"})


def test_fire_spares_all_but_one_on_a_one_and_hits_nobody_who_is_down():
    dragon = card("Breathe Fire 1")
    phase = do("power-phase", power=3, breathe_fire=1, draw=["A", "C"], damage=5)
    assert hits(arena("ABCD#m", phase, m=dragon, D=card(health=0))) == {"B": [None]}
    assert rolled(arena("A#m", do("power-phase", power=3), m=dragon, A=card(health=0))) == ["power"]


def test_each_of_a_type_breathes_fire():
    phase = do("power-phase", power=3, breathe_fire=[1, 1], damage=[5, 6])
    cards = dict.fromkeys("mn", card("Breathe Fire 1", unit="hydras"))
    assert lost(arena("A#mn", phase, **cards), "A") == 2 + 3


@pytest.mark.parametrize("blade", ["Cutting Edge Sword", "Blade of the Damned"])
def test_a_blade_adds_nothing_to_a_hug_or_to_impaling(blade):
    hug, gore = attack("m", "A", to_hit=6, hug=2), attack("m", "A", to_hit=6, damage=1, impale=3)
    assert lost(arena("Am", hug, m=card(blade, "Hug 6+")), "A") == 2 + 3
    assert lost(arena("Am", gore, m=card(blade, "Impale")), "A") == 1 + 1 + 3


def test_a_hug_and_a_second_break_are_one_die_each():
    assert lost(mauled("Hug 5+", to_hit=5, hug=1), "A") == 1 + 3
    hurt = {"counters": "broken-shield-arm"}
    assert lost(mauled("Hug 5+", warrior=hurt, to_hit=5, hug=[6, 1], hug_arm="shield"), "A") == 10


def test_a_poisoned_wound_is_forgotten_if_another_monster_fells_him():
    blows = attack("m", "A", **SIXES), attack("n", "A", **SIXES), heal("A", 1)
    assert counters(arena("mAn", *blows, m=card("Poison")), "A") == {}


def test_the_web_helps_by_two_against_the_best_of_swordsmen():
    ruling = arena("Am", attack("m", "A", **MISSES), A=card(counters="web", WS=10))
    assert needed(ruling, "to-hit") == ["4+"]


def test_a_counter_acts_though_its_warrior_is_down():
    phase = do("power-phase", power=3, paralysis=6)
    assert counters(arena("Am", phase, A=card(health=0, counters="paralysis")), "A") == {}
