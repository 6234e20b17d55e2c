"""What a ruling says of each step, and what it says that it assumed."""

import pytest

from basecontact.rules.log import events

from support.warhammer_quest import (
    BOW,
    MISSES,
    SIXES,
    activate,
    arena,
    attack,
    card,
    consulted,
    do,
    heal,
    move,
    shoot,
    told,
)

MISS = {"to_hit": "always 2"}
FELL = {"to_hit": 6, "damage": 6}
ARCHER = card(weapons=[BOW])


@pytest.mark.parametrize(
    ("abilities", "picture", "goal", "how"),
    [
        (["Fly"], "mo.", 2, "flies"),
        (["Bounce"], "mo.", 2, "bounces"),
        (["Ethereal 1"], "mo.", 2, "drifts"),
        (["Fly"], "m..", 2, "moves"),
        (["Bounce", "Fly"], "m#.", 2, "flies"),
    ],
)
def test_a_move_is_credited_to_the_ability_that_it_needed(abilities, picture, goal, how):
    assert arena(picture, move("m", [goal, 0]), m=card(*abilities)).verdict.startswith(
        f"m {how} to"
    )


@pytest.mark.parametrize(
    ("ability", "action", "caption"),
    [
        ("Doomfire Ring", activate("m", doomfire_ring=3, **MISS), "m's ring misses A."),
        ("Doomfire Ring", activate("m", doomfire_ring=4, damage=2, **MISS), "m's ring hits A."),
        ("Never Pinned", activate("m", **MISS), "m picks out A."),
        ("Frenzy 4+", attack("m", "A", frenzy=3, **MISS), "m does not go into a frenzy."),
        ("Frenzy 4+", attack("m", "A", frenzy=4, **MISS), "m goes into a frenzy"),
        ("Hypnotise 4+", attack("m", "A", hypnotise=3, **MISS), "m fails to hypnotise A."),
        ("Hypnotise 4+", attack("m", "A", hypnotise=4, **MISS), "m hypnotises A"),
        ("Claw 6+", attack("m", "A", **FELL), "On a 6, the claw ignores armour."),
        ("Assassinate 6+", attack("m", "A", **FELL), "The blow ignores Toughness and armour."),
        ("Hug 6+", attack("m", "A", to_hit=6, hug=6, hug_arm="shield"), "A's shield arm breaks."),
        ("Fatal Damage", attack("m", "A", **FELL), "= 6, which A will take as the turn ends."),
        (
            "Cursed Blackblade",
            attack("m", "A", **MISS),
            "m rolls its first miss of the turn again.",
        ),
        ("Parry 4+", attack("A", "m", parry=4), "m parries A's attack."),
        ("Dodge 4+", attack("A", "m", to_hit=6, dodge=4), "The roll for Dodge saves m."),
        ("Fear 9", attack("A", "m", fear=2, **MISS), "with 2 + Battle-level 1, and fails"),
        ("Warpstone Talisman", attack("A", "m", to_hit=1, damage=1), "turns A's blow on himself."),
        ("Armour of Doom", attack("A", "m"), "A has no Attacks to make on m."),
        ("Venom Armour", do("end-turn", venom_armour=4), "beside m, and escapes the venom."),
        ("Breathe Fire 1", do("power-phase", power=2, breathe_fire=1, damage=1), "fire on A."),
        ("Stream of Corruption", activate("m", stream_of_corruption=2, **MISS), "A ducks"),
        ("Stream of Corruption", activate("m", stream_of_corruption=2, **MISS), "m spews"),
    ],
)
def test_each_step_is_told(ability, action, caption):
    assert any(caption in step for step in told(arena("Am", action, m=card(ability)))[:-1])


@pytest.mark.parametrize(
    ("picture", "action", "cards", "assumed"),
    [
        ("Am", attack("m", "A", **FELL), {"A": card(health=1)}, "lies in his square"),
        ("mAn", do("monsters-phase", **MISS), {}, "All the monsters move before"),
        ("AmB", do("warriors-phase", **MISS), {}, "No Warrior is given the lantern"),
        ("Am", activate("A", **MISS), {}, "Unscripted Warriors fight"),
        ("A.", move("A", [1, 0]), {}, "eight neighbours"),
        (".Am", move("A", [0, 0], escape=6), {}, "One escape roll"),
        ("Am.", move("m", [2, 0]), {}, "Monsters are pinned"),
        ("Am", attack("A", "m", **MISS), {"m": card("Daemonic 3")}, "a natural 6 hits"),
        ("Am", attack("A", "m"), {"m": card("Armour of Doom")}, "no Attacks at all"),
        ("Am", attack("m", "A", **MISS), {"m": card("Armed With (net)")}, "plain melee weapon"),
        ("A.m", shoot("m", "A", **MISS), {"m": card("Armed With (bow)")}, "given no S"),
        ("A.m", shoot("A", "m", to_hit=6, dodge=6), {"A": ARCHER, "m": card("Dodge 6+")}, "Dodge"),
        ("A.m", activate("m", **MISS), {"m": card("Gang Up")}, "joins its gang"),
        (".A.", do("place"), {"m": card()}, "it takes the nearest"),
    ],
)
def test_what_is_assumed_is_stated(picture, action, cards, assumed):
    assert any(assumed in each for each in arena(picture, action, **cards).to_dict()["assumptions"])


@pytest.mark.parametrize(
    ("ability", "action", "reading"),
    [
        ("Parry 4+", attack("A", "m", parry=4), "parry-timing"),
        ("Hypnotise 4+", attack("m", "A", hypnotise=3, **MISS), "hypnotise-target"),
        ("Frenzy 4+", attack("m", "A", frenzy=4, **MISS), "frenzy-stack"),
        ("Gang Up", attack("m", "A", **MISS), "gang-count"),
        ("Paralysis", attack("m", "A", **FELL), "paralysis-rate"),
        ("Greater Daemon 5", attack("A", "m", greater_daemon=1), "daemon-one"),
        ("Breathe Fire 1", do("power-phase", power=2, breathe_fire=1, damage=1), "fire-reach"),
    ],
)
def test_a_reading_that_bears_on_the_ruling_is_listed(ability, action, reading):
    assert reading in consulted(arena("Am", action, m=card(ability)))


WEAK, HURT = card(W=1), card(W=2, health=1)
TWICE = {"to_hit": [6, 6], "damage": [6, 6]}


@pytest.mark.parametrize(
    ("picture", "cards", "dice", "label", "why"),
    [
        ("a.b .A.", {}, FELL, "empty square", "[1, 1]: the square is empty"),
        ("aBb .A.", {}, FELL, "friend", "[1, 1]: B is in the way"),
        ("aob .A.", {}, FELL, "obstacle", "[1, 1]: an obstacle is in the way"),
        (".a# .Ab", {}, FELL, "wall", "[2, 1]: a wall is in the way"),
        (".ab .A#", {}, FELL, "wall", "[2, 1]: the corner of a wall is in the way"),
        ("bAa", {}, FELL, "wall", "the edge of the board: a wall is in the way"),
        ("ab A.", {}, {"to_hit": [6, 1], "damage": 6}, "missed", "b: the blow misses"),
        ("ab A.", {}, TWICE, "survivor", "b: it survives"),
        (
            "ab A.",
            {"b": card("Parry 2+")},
            FELL | {"parry": 2},
            "parried",
            "b: the blow is parried",
        ),
        (
            "ab A.",
            {"b": card("Dodge 2+")},
            {"to_hit": [6, 6], "damage": 6, "dodge": 2},
            "saved",
            "b: the hit is saved",
        ),
        ("ab A.", {"a": HURT}, FELL, "already hurt", "a: it was already hurt"),
        ("ab Ac", {"b": HURT}, TWICE, "already hurt", "b: it was already hurt"),
        ("ab A.", {"b": WEAK}, TWICE, "last in reach", "b: no other monster is in reach"),
        ("b.. A.a", {"A": card("Fight in Ranks")}, FELL, "not adjacent", "a: it was struck from"),
    ],
)
def test_the_verdict_steps_and_picture_say_why_a_death_blow_stops(picture, cards, dice, label, why):
    way = {} if cards.get("a") else {"death-blow": "clockwise"}
    ruling = arena(picture, attack("A", "a", way, **dice), **{"a": WEAK} | cards)
    assert f"stops at {why}" in ruling.verdict
    assert f"stops at {why}" in told(ruling)[-2]
    assert ruling.every(events.Traced)[-1].label == f"swing ends: {label}"


def test_a_kill_with_no_other_monster_near_says_nothing_of_a_death_blow():
    ruling = arena("Aa..b", attack("A", "a", **FELL), a=WEAK)
    assert ruling.verdict == "A attacks a, which is killed."


def test_an_activated_warriors_verdict_says_why_his_death_blow_stops():
    ruling = arena("a.b .A. ...", activate("A", **FELL), a=WEAK)
    assert ruling.verdict.endswith("stops at [1, 2]: the square is empty.")


def test_only_monsters_that_break_are_put_to_flight():
    cards = dict.fromkeys("ab", card("Break", unit="goblins", W=1))
    ruling = arena("Aa.b", attack("A", "a", **FELL), do("end-turn", **{"break": 1}), **cards)
    assert ruling.verdict.endswith("The turn ends; b is put to flight.")
    cards = {"A": card(health=1, S=1), "m": card("Poison")}
    ruling = arena("Am", attack("m", "A", **FELL), heal("A", 2), **cards)
    assert ruling.verdict.endswith("The healing goes to A, who is killed.")


def test_a_monster_killed_as_it_arrives_is_in_the_verdict():
    wizard = card(spells=[{"id": "zap", "casting": 1, "damage": 9}], counters=["power"])
    place = do("place", {"reply": {"by": "A", "spell": "zap", "target": "m"}})
    assert arena(".A.", place, A=wizard, m=WEAK).verdict == (
        "The Warriors are met by m; m is killed."
    )


def test_a_move_after_an_attack_is_refused():
    shot, step = shoot("A", "m", **MISS), move("A", [1, 0])
    orders = (arena("A..m", *actions, A=ARCHER) for actions in ((shot, step), (step, shot)))
    assert ["moving comes first" in ruling.verdict for ruling in orders] == [True, False]


@pytest.mark.parametrize(
    ("picture", "action", "cards", "verdict"),
    [
        (
            "A..",
            do("place"),
            dict.fromkeys("abc", card()),
            "met by 2 monsters, with no room for 1 more",
        ),
        ("A", do("power-phase", power=4), {"A": card(wizard=True)}, "The Power roll is 4."),
        (
            "A.m",
            do("power-phase", power=4, magic_drain=2),
            {"A": card(wizard=True), "m": card("Magic Drain 2+")},
            "is 4, and is lost",
        ),
        ("A.m", move("A", [1, 0]), {}, "using 1 of its 4 Movement, and is pinned there by m"),
        (".Am", move("A", [0, 0], escape=1), {}, "A fails to escape from m, and stays put"),
        ("A.", move("A", [0, 0]), {}, "A stays at [0, 0]"),
        (
            "Am#n",
            do("fight", {"turns": 1}, power=3, **MISS),
            {},
            "After 1 turn the combat goes on, with 2 monsters left and no Warrior dead",
        ),
        (
            "Am",
            do("fight", power=3, **FELL),
            {"A": card(health=1, A=0)},
            "The monsters win in 1 turn, with A dead",
        ),
        (
            "Am",
            do("fight", power=3, **FELL),
            {"A": card(counters="fatal-damage x12"), "m": WEAK},
            "Both sides are wiped out",
        ),
    ],
)
def test_the_numbers_and_names_in_a_verdict(picture, action, cards, verdict):
    assert verdict in arena(picture, action, **cards).verdict


@pytest.mark.parametrize(("picture", "is_told"), [("aA.b", True), ("aA..b", False)])
def test_a_swing_is_explained_only_with_a_monster_within_two_squares(picture, is_told):
    assert ("death-blow" in arena(picture, attack("A", "a", **FELL), a=WEAK).verdict) == is_told


def test_each_term_of_a_roll_to_hit_and_of_the_damage_is_told():
    blow = attack("A", "m", to_hit=6, damage=6)
    steps = told(arena("Am", blow, m=card("Daemonic 1", "Protection Ring 2", WS=2, armour=1)))
    assert steps[:2] == [
        "A attacks m, needing 4+ (WS 3 against 2, -1 Daemonic), and hits.",
        "The damage is 6 + 4 Strength - 3 Toughness - 2 Protection Ring - 1 armour = 4, "
        "so m loses 4 Wounds, leaving 6.",
    ]


@pytest.mark.parametrize(
    ("picture", "action", "cards", "reading", "is_listed"),
    [
        (
            ".A.",
            do("place", **MISS),
            dict.fromkeys("mn", card("Ambush A", unit="rats")),
            "ambush-roll",
            True,
        ),
        (".A.", do("place", **MISS), {"m": card("Ambush A")}, "ambush-roll", False),
        (".A.", do("place", **MISS), {"m": card("Ambush A")}, "ambush-twice", False),
        ("Am", attack("m", "A", **FELL), {"m": card("Claw 5+")}, "natural-trigger", False),
        (
            "Am",
            attack("m", "A", **SIXES),
            {"m": card("Claw 5+", "Hate (A)")},
            "natural-trigger",
            True,
        ),
        ("Amw", attack("m", "A", **MISS), {"m": card("Guards (w)")}, "guards-melee", True),
        ("A......m", activate("m"), {"m": card("Fly")}, "fly-unreachable", True),
        ("Am", attack("A", "m", fear=1, **MISS), {"m": card("Fear 5")}, "fear-stack", False),
    ],
)
def test_a_reading_is_listed_only_where_it_bears(picture, action, cards, reading, is_listed):
    assert (reading in consulted(arena(picture, action, **cards))) == is_listed


@pytest.mark.parametrize(
    ("attacker", "cards", "is_assumed"),
    [
        ("A", {"m": card("Daemonic 2")}, False),
        ("m", {"A": card(counters="web")}, False),
        ("m", {"A": card(counters="web", WS=2)}, True),
    ],
)
def test_natural_rolls_are_named_only_when_modifiers_go_past_them(attacker, cards, is_assumed):
    ruling = arena("Am", attack(attacker, "Am".replace(attacker, ""), **MISSES), **cards)
    assert ("natural 1" in str(ruling.to_dict()["assumptions"])) == is_assumed
