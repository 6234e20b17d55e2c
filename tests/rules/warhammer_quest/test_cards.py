"""Profiles, and mistakes on cards."""

import pytest

import basecontact
from basecontact.rules.scenario.game import load_game

from support.play import hits, needed, problem
from support.warhammer_quest import (
    BOW,
    MISSES,
    SIXES,
    arena,
    attack,
    card,
    cast,
    counters,
    do,
    scenario,
    shoot,
)


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("barbarian", "12 4 3 5+ 4 3 3 1 D6"),
        ("dwarf", "11 4 4 5+ 3 4 2 1 D6"),
        ("elf", "10 4 4 4+ 3 3 6 1 D6"),
        ("wizard", "9 4 2 6+ 3 3 3 1 D6"),
        ("goblin", "2 4 2 5+ 3 3 2 1 D6"),
        ("orc", "3 4 3 4+ 3 4 2 1 D6"),
        ("minotaur", "15 6 4 4+ 4 4 3 2 2D6"),
    ],
)
def test_built_in_profiles(name, line):
    typed = {"game": "warhammer-quest", "board": ["."], "models": [{"profile": name, "at": [0, 0]}]}
    stats = basecontact.load(typed).cards[name].stats
    names = ("W", "M", "WS", "BS", "S", "T", "I", "A", "damage")
    assert [str(getattr(stats, stat)) for stat in names] == line.split()


def test_which_readings_can_be_switched():
    readings = load_game("warhammer-quest").readings.values()
    assert len(readings) == 37
    assert {reading.id for reading in readings if len(reading.options) > 1} == {
        "diagonal-pin", "diagonal-squeeze", "pin-in-passing", "missile-screen", "death-blow-gap",
        "bounce-line", "walls-stop-movers", "ranks-line", "bolt-crew", "bolt-pinned",
        "drain-tokens", "fear-stack",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("cards", "field", "wrong"),
    [
        ({"A": card("Chaos Armour")}, "models[1].abilities[1]", "only a monster"),
        ({"B": card()}, "models[3].at", "needs `at`"),
        ({"m": card("Dodge")}, "models[2].abilities[1]", "rating is missing"),
        ({"m": card("Dodge 7+")}, "models[2].abilities[1]", "not a D6 target"),
        ({"m": card("Chill (lots)")}, "models[2].abilities[1]", "not a number or dice"),
        ({"m": card("Tomb Rot 3")}, "models[2].abilities[1]", "which dice"),
        ({"m": card("Magic 2")}, "models[2].abilities[1]", "kind of magic"),
        ({"m": card("Guards (A)")}, "models[2].abilities[1]", "no other monster"),
        ({"m": card("Rides (m)")}, "models[2].abilities[1]", "no other monster"),
        ({"m": card("Rides (n)"), "n": card()}, "models[2].abilities[1]", "must be in the square"),
        ({"m": card("Bolt Thrower (elves)")}, "models[2].abilities[1]", "no other type"),
        ({"m": card("Ambush (5+, web)")}, "models[2].abilities[1]", "no ability on this card"),
        ({"m": card("Armed With Choice (1-2 bow, 4-6 axe)")}, "models[2].abilities[1]", "cover"),
        ({"m": card("Armed With Choice (bow, axe)")}, "models[2].abilities[1]", "cover"),
        ({"m": card("Armed With Choice (1-3 bow, 4 axe)")}, "models[2].abilities[1]", "cover"),
        ({"m": card("Throw (axe, 3)", BS="-")}, "models[2].abilities[1]", "no BS"),
        ({"m": card(health=0)}, "models[2].health", "is gone"),
        ({"m": card("Daemonic Rewards (Gork)")}, "models[2].abilities[1]", "no god"),
        (
            {"m": card(weapons=[{"id": "axe", "abilities": "Gang Up"}])},
            "models[2].weapons[1].abilities[1]",
            "a weapon cannot",
        ),
        ({"A": card(counters=["poisen"])}, "models[1].counters[1]", "no counter"),
        ({"A": card(spells=[{"id": "zap"}])}, "models[1].spells[1]", "no `casting`"),
    ],
)
def test_mistakes_on_cards(cards, field, wrong):
    found = problem(scenario("Am", **cards))
    assert (found.field, wrong in found.message) == (field, True)


@pytest.mark.parametrize(
    ("action", "wrong"),
    [
        (cast("A", "zap", "m"), "no spell"),
        (do("heal", {"model": "A"}), "`wounds` is missing"),
        (do("loot", {"by": "A", "item": "fly"}), "no magic armour"),
        (do("shoot", {"by": "A", "target": "m", "with": "gun"}), "no missile weapon"),
        (shoot("A", "m", to_hit=6, damage=7), "cannot roll"),
    ],
)
def test_mistakes_in_actions(action, wrong):
    assert wrong in problem(scenario("A.m", action, A=card(weapons=[BOW]))).message


@pytest.mark.parametrize("written", ["bows, 5", "Crossbows, Str 5", "sling, Strength 5"])
def test_a_weapon_is_read_as_a_card_prints_it(written):
    ruling = arena("A..m", shoot("m", "A", to_hit=6, damage=1), m=card(f"Armed With ({written})"))
    assert hits(ruling) == {"A": [5]}


def test_a_choice_of_weapon_is_rolled_at_the_first_blow():
    orc = card("Armed With Choice (1-3 bows, 4-6 axes)", weapons=[{"id": "axe", "S": 6}])
    ruling = arena("Am", attack("m", "A", armed_with_choice=4, to_hit=6, damage=1), m=orc)
    assert hits(ruling) == {"A": [6]}


@pytest.mark.parametrize("hated", ["orcs", "black orcs"])
def test_hate_goes_by_race_or_by_type(hated):
    cards = {"A": card(f"Hate ({hated})"), "m": card(race="orc", unit="black-orcs")}
    assert needed(arena("Am", attack("A", "m", to_hit=[1, 1]), **cards), "to-hit") == ["5+", "5+"]


@pytest.mark.parametrize(
    ("printed", "bracketed"),
    [
        ("Chaos Magic 2", "Magic (chaos, 2)"),
        ("Chaos Dwarf Magic", "Magic (chaos dwarf, 1)"),
        ("Magic (frost) 3", "Magic (frost, 3)"),
        ("2 Magic Items", "Magic Item (2)"),
        ("Hates dwarfs", "Hate (dwarfs)"),
    ],
)
def test_an_ability_is_read_as_a_card_prints_it(printed, bracketed):
    one, other = (basecontact.load(scenario("m", m=card(each))) for each in (printed, bracketed))
    assert one.cards["m"].abilities == other.cards["m"].abilities


def loaded(**cards):
    return basecontact.load(scenario("Am..n", **cards)).cards


@pytest.mark.parametrize(
    ("side", "line"),
    [
        ("warriors", "12 4 3 5+ 4 3 3 1 6+ D6 0 0 0 1"),
        ("monsters", "3 4 3 4+ 3 4 2 1 None D6 0 0 0 1"),
    ],
)
def test_stats_that_are_left_out(side, line):
    bare = {"id": "x", "side": side, "at": [0, 0]}
    stats = basecontact.load(scenario(".") | {"models": [bare]}).cards["x"].stats
    names = "W M WS BS S T I A escape damage armour magic_armour gold level"
    assert " ".join(str(getattr(stats, name)) for name in names.split()) == line


def names_in(text):
    return [name.strip() for name in text.split(";")]


ON_ANY_WEAPON = names_in("Poison; Plague; Paralysis; Fatal Damage")
ON_MELEE_WEAPONS = names_in(
    "Assassinate; Claw 5+; Impale; Chill 1; Hug 5+; Web (1D3); Sting (2D6); Weeping Blade; "
    "Parry 5+; Fight in Ranks; Sword of Pain"
)
NEEDED_BEFORE_ANY_ROLL = names_in(
    "Ambush A; Armed With (bow); Armed With Choice (1-3 bow, 4-6 axe); Bolt Thrower (n); "
    "Guards (n); Rides (n); Large Monster; Throw (axe, 3)"
)


@pytest.mark.parametrize("ability", [*ON_ANY_WEAPON, *ON_MELEE_WEAPONS])
def test_which_abilities_a_missile_weapon_can_have_too(ability):
    axe = {"id": "axe", "abilities": [ability]}
    assert loaded(m=card(weapons=[axe]))["m"].weapons[0].abilities
    archer = card(weapons=[axe | {"missile": True}])
    if ability in ON_ANY_WEAPON:
        assert loaded(m=archer)["m"].weapons[0].abilities
    else:
        assert "a missile weapon cannot" in problem(scenario("m", m=archer)).message


@pytest.mark.parametrize("ability", [*NEEDED_BEFORE_ANY_ROLL, "Juggle"])
def test_what_a_table_cannot_give(ability):
    table = {"magic-item": [ability, *["Fly"] * 5]}
    found = problem(scenario("mn", m=card(tables=table)))
    assert "rolled for" in found.message + found.fix


def test_an_ability_that_we_do_not_have_may_be_on_any_card_or_weapon():
    juggler = card("Juggle", weapons=[{"id": "club", "abilities": ["Whistle"]}])
    warnings = str(arena("Am", attack("A", "m", **MISSES), A=juggler).warnings)
    assert ("Juggle" in warnings, "Whistle" in warnings) == (True, True)


@pytest.mark.parametrize(
    ("cards", "field"),
    [
        ({"m": card(gold=-1)}, "stats.gold"),
        ({"m": card(damage=0)}, "stats.damage"),
        ({"m": card(damage=100)}, "stats.damage"),
        ({"m": card(tables={"magic-item": ["Fly"] * 5})}, "tables.magic-item"),
        ({"m": card(tables={"magic-item": ["Fly"] * 7})}, "tables.magic-item"),
        ({"m": card(counters=["fear"])}, "counters[1]"),
        ({"m": card(spells=[{"id": "zap", "damage": 1, "heal": 1}])}, "spells[1].heal"),
        ({"m": card("Fear (lots)")}, "abilities[1]"),
        ({"m": card("Dodge -")}, "abilities[1]"),
        ({"m": card("Magic Item 0")}, "abilities[1]"),
        ({"m": card("Magic Item 7")}, "abilities[1]"),
        ({"m": card("Orc Magic 0")}, "abilities[1]"),
        ({"m": card("Orc Magic 21")}, "abilities[1]"),
        ({"m": card("Daemonic Rewards (Khorne, 0)")}, "abilities[1]"),
        ({"m": card("Daemonic Rewards (Khorne, 7)")}, "abilities[1]"),
        ({"m": card("Armed With Choice (1-3 bow 3, 4-6 bow 4)")}, "abilities[1]"),
        ({"m": card("Armed With Choice (1-2 bow, 3-6 axe, net)")}, "abilities[1]"),
        ({"m": card("Armed With Choice (1-4 bow, 5 axe)")}, "abilities[1]"),
        ({"m": card("Ambush A (ambush)")}, "abilities[1]"),
        ({"m": card("Bolt Thrower (m)")}, "abilities[1]"),
        ({"m": card("Bolt Thrower (A)")}, "abilities[1]"),
        ({"m": card("Bolt Thrower (n)", facing=45)}, "abilities[1]"),
        ({"m": card("Bolt Thrower (n)", footprint="2x1")}, "abilities[1]"),
        ({"r": card("Rides (n)", footprint="2x1")}, "abilities[1]"),
        ({"r": card("Rides (n)"), "s": card("Rides (r)")}, "abilities[1]"),
        ({"A": card(weapons=[{"id": "axe", "abilities": "Poison"}])}, "weapons[1].abilities[1]"),
    ],
)
def test_values_just_out_of_bounds_are_refused(cards, field):
    assert problem(scenario("Am..n", **cards)).field.endswith(f"].{field}")


def test_a_mount_carries_one_rider():
    with pytest.raises(basecontact.ScenarioError, match="n cannot carry s too"):
        loaded(r=card("Rides (n)"), s=card("Rides (n)"))


def test_values_at_their_bounds_are_read():
    abilities = "Magic Item 6", "Magic Armour 1", "Orc Magic 20", "Daemonic Rewards (Khorne, 6)"
    monster = loaded(m=card(*abilities, gold=0, damage=99), r=card("Rides (n)", at=[4, 0]))["m"]
    assert (len(monster.abilities), str(monster.stats.damage)) == (4, "99D6")


def test_counters_are_read_singly_or_by_number():
    held = ["poison", "Power x12", "power-token x 3", "poison"]
    assert counters(arena("A", A=card(counters=held)), "A") == {
        "poison": 2,
        "power": 12,
        "power-token": 3,
    }


@pytest.mark.parametrize(
    ("split", "ranges"), [(1, "1 a, 2-6 b"), (2, "1-2 a, 3-6 b"), (5, "1-5 a, 6 b")]
)
def test_the_ranges_of_a_choice_of_weapons(split, ranges):
    weapons = [{"id": "a", "S": 5}, {"id": "b", "S": 7}]
    for die, strength in ((split, 5), (split + 1, 7)):
        blow = attack("m", "A", armed_with_choice=die, to_hit=6, damage=1)
        ruling = arena("Am", blow, m=card(f"Armed With Choice ({ranges})", weapons=weapons))
        assert hits(ruling) == {"A": [strength]}


@pytest.mark.parametrize(
    ("abilities", "strength"),
    [
        ([], 5),
        (["Armed With (axes)"], 7),
        (["Armed With (axe, 9)"], 9),
        (["Armed With (net)"], 3),
        (["Armed With (bow, 9)"], 5),
        (["Armed With Choice (1-3 axe, 4-6 axe)"], 7),
        (["Armed With Choice (1-3 bow, 4-6 club)"], 7),
        (["Armed With (club)", "Armed With Choice (1-3 axe, 4-6 net)"], 7),
    ],
)
def test_which_of_its_weapons_a_monster_fights_with(abilities, strength):
    armed = card(*abilities, weapons=[{"id": "club", "S": 5}, {"id": "axe", "S": 7}])
    blow = attack("m", "A", armed_with_choice="always 1", **SIXES)
    assert hits(arena("Am", blow, m=armed)) == {"A": [strength]}


def test_only_a_warrior_can_loot():
    assert (
        "not a Warrior"
        in problem(scenario("m", do("loot", {"by": "m", "item": "Venom Armour"}))).message
    )


@pytest.mark.parametrize(
    ("action", "field"),
    [
        (do("fight", {"turns": 0}), "turns"),
        (do("fight", {"turns": 201}), "turns"),
        (cast("A", "zap", []), "target"),
        (do("place", {"reply": {"by": "A", "spell": "zip", "target": "m"}}), "reply.spell"),
    ],
)
def test_bad_fields_of_actions_are_found_before_any_is_played(action, field):
    with pytest.raises(basecontact.ScenarioError) as caught:
        basecontact.load(scenario("Am", action, A=card(spells=[{"id": "zap", "casting": 1}])))
    assert caught.value.problems[0].field == f"actions[1].{field}"


def test_a_warrior_cannot_have_fewer_than_no_wounds():
    assert problem(scenario("A", A=card(health=-1))).field == "models[1].health"


@pytest.mark.parametrize("abilities", [5, [5], ["Fear 5", "Magic 2"]])
def test_what_is_no_list_of_abilities_is_a_plain_mistake(abilities):
    assert problem(scenario("m", m=card() | {"abilities": abilities})).field.startswith(
        "models[1].abilities"
    )


def test_a_cut_ambush_is_joined_only_to_its_own_half():
    assert "kind of magic" in problem(scenario("m", m=card("Fly", "Magic 2"))).message


def test_a_rating_cannot_be_left_blank():
    assert "not a D6 target" in problem(scenario("m", m=card("Dodge (-)"))).message
