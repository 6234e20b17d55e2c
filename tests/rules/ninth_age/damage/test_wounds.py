"""From hits to casualties."""

import pytest

from basecontact.rules.log import events

from support.ninth_age import (
    BALL,
    DEADLY,
    END_TURN,
    FLAME,
    HARMLESS,
    ON_TARGET,
    STONE,
    block,
    fire,
    said,
    shot,
    spears,
    trooper,
)
from support.play import hits, model, needed, removed


def hit_once(dice, strength=3, rules=(), table=(), **foe):
    weapon = STONE | {
        "S": strength,
        "abilities": rules if isinstance(rules, str) else ", ".join(rules),
    }
    return fire(
        weapon, shot(ON_TARGET | dice), models=[trooper("foe", 24, 24, **foe)], **dict(table)
    )


def wound(wounds, unit, rules=(), **rest):
    """A disc that covers everybody, and so many of its hits wound."""
    dice = ON_TARGET | {"wound": {"spears": [6] * wounds + [1] * (unit["count"] - wounds)}}
    weapon = STONE | {"template": 12, "S": 3, "abilities": rules}
    return fire(weapon, shot(dice), units=[unit], **rest)


def healths(ruling, count):
    return [model(ruling, f"spears-{place}").health for place in range(1, count + 1)]


@pytest.mark.parametrize(
    ("strength", "toughness", "needs"),
    [(3, 3, 4), (4, 3, 3), (5, 3, 2), (9, 3, 2), (3, 5, 6), (3, 9, 6)],
)
def test_to_wound(strength, toughness, needs):
    for die in (needs - 1, needs):
        ruling = hit_once({"wound": die}, strength, stats={"T": toughness})
        assert model(ruling, "foe").removed == (die == needs)


@pytest.mark.parametrize(
    ("save", "strength", "rules", "needs"),
    [
        ("1+", 3, [], 2),
        ("4+", 2, [], 4),
        ("4+", 4, [], 5),
        ("4+", 5, [], 6),
        ("1+", 4, ["AP1"], 3),
        ("2+", 3, ["AP1", "Armour Piercing (3)"], 5),
    ],
)
def test_armour(save, strength, rules, needs):
    for die in (needs - 1, needs):
        ruling = hit_once(DEADLY | {"save": die}, strength, rules, stats={"Save": save})
        assert model(ruling, "foe").removed == (die < needs)


@pytest.mark.parametrize(("strength", "rules"), [(6, []), (5, ["AP1"])])
def test_armour_that_needs_seven_is_not_rolled(strength, rules):
    assert removed(hit_once(DEADLY, strength, rules, stats={"Save": "4+"})) == {"foe"}


@pytest.mark.parametrize(
    ("strength", "rules", "remark"),
    [
        (3, [], ""),
        (4, [], " S4 makes a 4+ save 5+."),
        (4, ["AP1"], " S4 with Armour Piercing (1) makes a 4+ save 6+."),
        (5, ["AP1"], " A 4+ save is no use against S5 with Armour Piercing (1)."),
        (6, ["AP1"], " A 4+ save is no use against S6."),
    ],
)
def test_the_ruling_says_what_became_of_armour(strength, rules, remark):
    ruling = hit_once(DEADLY | {"save": "always 1"}, strength, rules, stats={"Save": "4+"})
    assert f"foe suffers 1 unsaved wound from 1 hit.{remark}" in said(ruling)


def test_a_scenario_can_replace_the_tables():
    assume = {"wound-table": {"even": 5}, "armour-strength": 2}
    ruling = hit_once(DEADLY | {"save": 6}, table={"assume": assume}, stats={"Save": "4+"})
    assert (needed(ruling, "wound"), needed(ruling, "save")) == (["5+"], ["5+"])


@pytest.mark.parametrize(
    ("abilities", "rules", "roll", "needs"),
    [
        (["Ward (4+)"], ["AP6"], "ward", 4),
        (["Regeneration 5+"], [], "regeneration", 5),
        (["Ward (6+)", "Fireborn"], [], "ward", 6),
        (["Ward (6+)", "Fireborn"], ["Flaming"], "ward", 2),
        (["Ward (4+)", "Regeneration (4+)"], [], "ward", 4),
        (["Ward Save (5+)", "Regeneration (4+)"], [], "regeneration", 4),
        (["Regeneration (4+)", "Ward (4+)"], [], "ward", 4),
        (["Ward (5+)", "Regeneration (4+)"], ["Flaming"], "ward", 5),
    ],
)
def test_only_the_best_special_save_is_taken(abilities, rules, roll, needs):
    for die in (needs - 1, needs):
        ruling = hit_once(DEADLY | {roll: die}, 10, rules, abilities=abilities)
        assert model(ruling, "foe").removed == (die < needs)


def test_a_special_save_follows_only_failed_armour():
    foe = {"stats": {"Save": "4+"}, "abilities": ["Ward (4+)"]}
    assert not removed(hit_once(DEADLY | {"save": 4}, **foe))
    assert not removed(hit_once(DEADLY | {"save": 3, "ward": 4}, **foe))


def test_fire_denies_regeneration():
    assert removed(hit_once(DEADLY, rules="Flaming Attacks", abilities=["Regeneration (2+)"]))


@pytest.mark.parametrize(
    ("rules", "roll", "abilities", "lost"),
    [
        ("MW 2", [], [], 2),
        ("MW D3", 3, [], 3),
        ("Multiple Wounds (D6+1)", 4, [], 5),
        ("MW Ordnance", 1, [], 2),
        ("MW Ordnance", 1, ["Fly"], 3),
        ("MW D3", 1, ["Fly"], 1),
        ("MW 2", [], ["Fly"], 2),
        ("MW Ordnance", 3, ["Swiftstride"], 4),
        ("MW 2, [MW D6]", 1, [], 1),
    ],
)
def test_multiple_wounds(rules, roll, abilities, lost):
    ruling = hit_once(
        DEADLY | {"multiple-wounds": roll}, 3, rules, stats={"W": 9}, abilities=abilities
    )
    assert model(ruling, "foe").health == 9 - lost


def test_multiple_wounds_are_capped_by_the_profile_and_not_rolled_against_one():
    assert removed(wound(1, block(5, 5), "MW D6")) == spears(5)
    assert healths(wound(1, block(3, 3, stats={"W": 3}), "MW 5"), 3) == [3, 3, 0]
    assert healths(wound(2, block(3, 3, stats={"W": 3}), "MW 2"), 3) == [2, 3, 0]


def test_casualties_leave_from_the_rear_and_then_from_alternate_ends():
    assert removed(wound(3, block(7, 7))) == spears(7, 1, 6)
    assert removed(wound(5, block(7, 5))) == spears(7, 6, 5, 1, 4)


def test_wounds_finish_one_model_before_the_next():
    assert healths(wound(3, block(5, 5, stats={"W": 2})), 5) == [1, 2, 2, 2, 0]


def test_models_placed_one_by_one_form_ranks_too_and_the_hurt_fall_first():
    def line(**second):
        member = {"unit": "ogres", "facing": "south", "stats": {"W": 2}}
        places = (("front", 24, {}), ("middle", 26, second), ("rear", 28, {}))
        models = [trooper(name, 24, y, **member, **rest) for name, y, rest in places]
        ruling = fire(STONE | {"template": 1}, shot(ON_TARGET | DEADLY), models=models)
        assert any("is not one block" in line for line in ruling.assumptions)
        return [model(ruling, name).health for name, _, _ in places]

    assert (line(), line(health=1)) == ([2, 2, 1], [2, 0, 2])


@pytest.mark.parametrize(
    ("profile", "shares"),
    [
        ({"stats": {"BS": 4, "A": 2}}, True),
        ({"stats": {"T": 4}}, False),
        ({"stats": {"Save": "6+"}}, False),
        ({"stats": {"type": "war-beast"}}, False),
        ({"abilities": ["Fly"]}, False),
    ],
)
def test_a_champion_shares_its_units_wounds_unless_its_defence_differs(profile, shares):
    champion = trooper("champion", 24, 23, unit="spears", facing="south", **profile)
    action = shot(ON_TARGET | DEADLY, aim="champion")
    ruling = fire(STONE | {"template": 0.5}, action, models=[champion], units=[block(3, 3)])
    assert removed(ruling) == (spears(3) if shares else {"champion"})
    assert any("share wounds only" in line for line in ruling.assumptions) != shares


def lord(**rest):
    return trooper("lord", 24, 23, unit="spears", facing="south", abilities=["Character"], **rest)


@pytest.mark.parametrize(
    ("weapon", "dice"),
    [
        (STONE | {"template": 0.5}, ON_TARGET),
        (FLAME | {"template": 0.5}, {"flame-distance": 1}),
        (BALL | {"length": 0.1}, {"to-hit": 6}),
    ],
)
@pytest.mark.parametrize(
    ("count", "kind", "is_hit"),
    [(5, "infantry", False), (4, "infantry", True), (5, "cavalry", True)],
)
def test_a_hit_on_a_character_passes_to_five_of_its_type(weapon, dice, count, kind, is_hit):
    table = {"models": [lord(stats={"type": kind})], "units": [block(count, count)]}
    ruling = fire(weapon, shot(dice | DEADLY, aim="lord"), **table)
    assert ("lord" in hits(ruling), "lord" in removed(ruling)) == (is_hit, is_hit)


def test_the_trooper_takes_the_hit_as_well_as_its_own():
    table = {"models": [lord()], "units": [block(5, 5)]}
    ruling = fire(STONE | {"template": 1.1}, shot(ON_TARGET | HARMLESS, aim="lord"), **table)
    assert hits(ruling) == {"spears-3": [9, 3]}


def test_a_hit_that_passes_to_the_fallen_kills_nobody_and_the_ball_goes_on():
    models = [lord(at=[27, 24]), trooper("beyond", 28.2, 24)]
    table = {"models": models, "units": [block(5, 5)], "machine": {"at": [5, 24]}}
    ruling = fire(BALL | {"length": 7}, shot({"to-hit": 6} | DEADLY, target="spears"), **table)
    assert removed(ruling) == spears(1, 2, 3, 4, 5) | {"beyond"}
    assert "The hit on lord passes to spears-1." in said(ruling)
    assert "The ball hits spears-1 at S5, who has already fallen." in said(ruling)


def test_a_character_takes_none_of_its_units_wounds():
    dice = ON_TARGET | {"wound": {"lord": 1, "spears": "always 6"}}
    table = {"models": [lord(stats={"W": 2})], "units": [block(2, 2, stats={"W": 2})]}
    ruling = fire(STONE | {"abilities": "MW 2"}, shot(dice), **table)
    assert (removed(ruling), model(ruling, "lord").health) == (spears(1, 2), 2)


def test_a_wound_table_can_make_a_hit_hopeless():
    table = {"assume": {"wound-table": {"hopeless": 4}}}
    assert not removed(hit_once({}, 3, table=table, stats={"T": 7}))
    assert removed(hit_once(DEADLY, 3, table=table, stats={"T": 6}))


def kill_one(**rest):
    return shot(ON_TARGET | {"wound": 6}, **rest)


PEBBLE = STONE | {"template": 0.1}


def test_a_lone_ranks_ends_alternate_from_shot_to_shot():
    ruling = fire(PEBBLE, *[kill_one(), END_TURN] * 3, units=[block(7, 7)])
    assert [gone.model for gone in ruling.every(events.Removed)] == [
        "spears-7",
        "spears-1",
        "spears-6",
    ]


def test_the_fallen_do_not_decide_which_rank_is_the_rear_once_the_unit_has_turned():
    """The rank of five faces south, loses both ends, and becomes a file that faces north."""
    reform = {"do": "reform", "model": "spears", "facing": "north", "files": 1}
    actions = *[kill_one(), END_TURN] * 2, reform, kill_one()
    ruling = fire(PEBBLE, *actions, units=[block(5, 5)])
    assert sorted(m.at[1] for m in ruling.state.in_play() if m.unit) == pytest.approx([24, 25])


@pytest.mark.parametrize(
    ("rules", "toughness", "needs"),
    [
        ("+1 to wound", 4, "4+"),
        ("+2 to wound", 9, "4+"),
        ("+3 to wound", 3, "2+"),
        ("+1 to wound, +2 to wound", 5, "3+"),
    ],
)
def test_a_bonus_to_wound_stops_at_two(rules, toughness, needs):
    assert needed(hit_once(HARMLESS, 3, rules, stats={"T": toughness}), "wound") == [needs]


@pytest.mark.parametrize("rules", ["Lethal Strike", "Toxic Attacks"])
def test_armour_piercing_six_leaves_no_armour_but_a_ward(rules):
    foe = {"stats": {"Save": "1+"}, "abilities": ["Ward (2+)"]}
    assert not removed(hit_once(DEADLY | {"ward": 2}, 3, rules, **foe))


def test_the_multiplier_that_can_roll_highest_counts_wherever_it_is_listed():
    for rules in ("MW D3, MW 4", "MW 4, MW D3"):
        assert model(hit_once(DEADLY, 3, rules, stats={"W": 9}), "foe").health == 5


def test_each_unit_under_a_disc_takes_its_own_wounds():
    units = [block(2, 1), block(2, 1, id="axes", at=[25, 24])]
    dice = ON_TARGET | {"wound": {"spears": [6, 1], "axes": [1, 1]}}
    ruling = fire(STONE, shot(dice), units=units)
    assert removed(ruling) == spears(2)
    told = "spears suffers 1 unsaved wound from 2 hits; axes suffers no unsaved wounds from 2 hits."
    assert told in said(ruling)


def test_two_characters_do_not_share_wounds():
    table = {"models": [lord(), lord() | {"id": "squire", "at": [24, 25]}], "units": [block(1, 1)]}
    assert removed(fire(PEBBLE, kill_one(aim="lord"), **table)) == {"lord"}


def test_a_hit_passes_to_the_nearest_trooper_of_the_characters_own_type():
    hound = trooper("hound", 25, 23, unit="spears", facing="south", stats={"type": "war-beast"})
    table = {"models": [lord(at=[26, 23]), hound], "units": [block(5, 5, at=[22, 24])]}
    assert list(hits(fire(PEBBLE, shot(ON_TARGET | HARMLESS, aim="lord"), **table))) == ["spears-1"]
