"""Abilities as monster tables print them, and groups in one line."""

import pytest

from basecontact import load, resolve

from support.play import problem


def room(*models, actions=()):
    hero = {"profile": "barbarian", "at": [0, 0]}
    board = ["......"] * 4
    return {
        "game": "warhammer-quest",
        "board": board,
        "models": [hero, *models],
        "actions": actions,
    }


def read(abilities):
    return load(room({"profile": "orc", "abilities": abilities})).cards["orc"].abilities


@pytest.mark.parametrize(
    ("printed", "plain"),
    [
        ("Armed With [1-3] bow OR [4-6] spear", ["Armed With Choice (1-3 bow, 4-6 spear)"]),
        ("Ambush, Magic 5+, Fear 6", ["Ambush Magic 5+", "Fear 6"]),
        (["Ambush", "Magic A"], ["Ambush Magic A"]),
        ("Breathe Fire 3 (Ambush A)", ["Breathe Fire 3", "Ambush A (breathe-fire)"]),
        (["Chill 1 (Ambush", "Magic 4+)"], ["Chill 1", "Ambush Magic 4+ (chill)"]),
        ("Throw Spear (Str 4) Ambush 5+", ["Throw (Spear, 4)", "Ambush 5+ (throw)"]),
        ("Magic Item x3", ["Magic Item 3"]),
        ("3 x Magic Items", ["Magic Item 3"]),
        ("Hate Dwarfs and Elves", ["Hate (Dwarfs)", "Hate (Elves)"]),
    ],
)
def test_abilities_load_as_printed(printed, plain):
    assert read(printed) == read(plain)


@pytest.mark.parametrize(("rolled", "weapon", "strength"), [(2, "Bow", 1), (3, "Spear", 6)])
def test_a_choice_of_weapons_keeps_each_strength(rolled, weapon, strength):
    """The Barbarian has T 3 and 12 Wounds, and the damage die is a 4."""
    choice = "Armed With [1-2] Bow (Str 1) OR [3-6] Spear (Str 6)"
    orc = {"profile": "orc", "at": [3 if weapon == "Bow" else 1, 0], "abilities": [choice]}
    dice = {"armed-with-choice": rolled, "to-hit": 6, "damage": 4}
    do = "shoot" if weapon == "Bow" else "attack"
    ruling = resolve(
        room(orc, actions=[{"do": do, "by": "orc", "target": "barbarian", "dice": dice}])
    )
    assert ruling.state.models["barbarian"].health == 12 - (4 + strength - 3)


def test_ranges_that_leave_a_gap_are_refused():
    orc = {"profile": "orc", "abilities": "Armed With [1-2] bow OR [4-6] spear"}
    assert "cover 1 to 6" in problem(room(orc)).message


def test_a_group_fights_as_its_members_listed_one_by_one_do():
    listed = [{"id": f"orc-{n}", "profile": "orc"} for n in (1, 2, 3)]
    actions = [{"do": "place", "group": "orcs"}, {"do": "fight"}]
    one_line = resolve(room({"profile": "orc", "count": 3}, actions=actions))
    assert one_line.verdict == resolve(room(*listed, actions=actions)).verdict
    assert list(one_line.state.models) == ["barbarian", "orc-1", "orc-2", "orc-3"]


def test_the_first_of_a_group_stand_on_its_squares_and_the_rest_wait():
    ruling = resolve(room({"profile": "orc", "count": 3, "squares": [[1, 0], [2, 3]]}))
    places = {name: model.at for name, model in ruling.state.models.items()}
    assert places == {"barbarian": (0, 0), "orc-1": (1, 0), "orc-2": (2, 3)}


def test_each_of_a_group_rides_its_own_mount():
    wolves = {"id": "wolf", "side": "monsters", "squares": [[3, 0], [3, 2]]}
    riders = {"profile": "goblin", "count": 2, "abilities": "Rides wolf"}
    assert resolve(room(wolves, riders)).state.models["goblin-2"].at == (3, 2)


@pytest.mark.parametrize(
    ("group", "field", "message"),
    [
        ({"count": 2, "at": [1, 1]}, "models[2].at", "no one `at`"),
        ({"count": 1, "squares": [[1, 1], [2, 2]]}, "models[2].squares", "2 squares for 1"),
        ({"squares": [[1, 1], [1, 1]]}, "models[2].squares", "orc-1 is there"),
        ({"count": 0}, "models[2].count", "out of bounds"),
        ({"count": 2, "profile": "elf"}, "models[2]", "only monsters"),
    ],
)
def test_a_bad_group_is_refused(group, field, message):
    found = problem(room({"profile": "orc"} | group))
    assert (found.field, message in found.message) == (field, True)


@pytest.mark.parametrize(
    ("written", "ids"),
    [
        (["Fly", "Orc Magic 2"], ["fly", "magic"]),
        (["Ambush A", "Magic (orc, 2)"], ["ambush", "magic"]),
        (["Chill 1 Ambush 5+", "Fly"], ["chill", "fly", "ambush"]),
        (["Fly", "Ambush", "Magic A (fly)"], ["fly", "ambush-magic"]),
        ("Hate Orcs, Fly", ["hate", "fly"]),
    ],
)
def test_lines_are_joined_and_split_only_where_they_must_be(written, ids):
    assert [ability.rule.id for ability in read(written)] == ids


def test_a_group_that_rides_one_named_mount_is_one_rider():
    rider = {"profile": "goblin", "count": 1, "abilities": "Rides wolf"}
    wolf = {"id": "wolf", "side": "monsters", "at": [3, 2]}
    assert resolve(room(wolf, rider)).state.models["goblin-1"].at == (3, 2)
