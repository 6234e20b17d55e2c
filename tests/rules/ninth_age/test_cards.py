"""Weapons as they are printed, and mistakes in them."""

import json
import re
from pathlib import Path

import pytest
import yaml

import basecontact
from basecontact.api.rulings import load_text

from support.ninth_age import BALL, BOLT, FLAME, STONE, fire, gunner, shot, trooper
from support.play import MM, needed, problem, refusals


def loads(**scenario):
    try:
        return bool(basecontact.load({"game": "ninth-age", **scenario}))
    except basecontact.ScenarioError:
        return False


def weapon_of(machine):
    return (
        basecontact.load({"game": "ninth-age", "models": [machine]}).cards[machine["id"]].weapons[0]
    )


@pytest.mark.parametrize(
    ("profile", "kind", "reach", "strength", "rules", "bracketed"),
    [
        ("catapult", "catapult", '12-60"', (3, 9), 0, 1),
        ("trebuchet", "catapult", '12-60"', (4, 10), 1, 1),
        ("mortar", "catapult", '12-48"', (3, 6), 1, 1),
        ("dwarf-flame-thrower", "flame-cannon", '12"', (5, None), 2, 0),
        ("ballista", "bolt-thrower", '48"', (6, None), 2, 0),
        ("elven-bolt-thrower", "bolt-thrower", '48"', (6, None), 2, 0),
        ("cannon", "cannon", '60"', (10, None), 1, 1),
        ("empire-cannon", "cannon", '72"', (10, None), 2, 0),
    ],
)
def test_the_built_in_machines(profile, kind, reach, strength, rules, bracketed):
    gun = weapon_of({"id": "it", "profile": profile})
    assert (gun.type.rule.id, str(gun.range), (gun.S.normal, gun.S.at_centre)) == (
        kind,
        reach,
        strength,
    )
    assert (len(gun.abilities.normal), len(gun.abilities.bracketed)) == (rules, bracketed)


@pytest.mark.parametrize(
    "typed",
    [
        "AP1, [MW Ordnance]",
        ["AP1", ["MW Ordnance"]],
        ["ap (1)", "[Multiple Wounds (ordnance)]"],
    ],
)
def test_rules_are_read_as_printed(typed):
    built_in = weapon_of({"id": "it", "profile": "trebuchet"})
    assert weapon_of(gunner(STONE | {"abilities": typed})).abilities == built_in.abilities


@pytest.mark.parametrize("weapon", [STONE, STONE | {"S": 3}, BALL])
@pytest.mark.parametrize("rules", [["MW D3"], ["AP1"], ["AP1", "MW D3"]])
def test_a_list_that_could_be_the_cards_brackets_is_refused_with_both_spellings(weapon, rules):
    def read(typed):
        return weapon_of(gunner(weapon | {"abilities": typed})).abilities

    plain, printed = ", ".join(rules), f"[{', '.join(rules)}]"
    quoted = json.dumps({"game": "ninth-age", "models": [gunner(weapon | {"abilities": rules})]})
    with pytest.raises(basecontact.ScenarioError) as caught:
        load_text(quoted.replace(json.dumps(rules), printed), "bare")
    (found,) = caught.value.problems
    assert load_text(quoted, "quoted").cards
    assert read(rules) == read(plain)
    assert found.field.endswith("abilities")
    assert "a list, or the card's square brackets" in found.message
    assert [meaning.spelling for meaning in found.meanings] == [plain, printed]
    assert (len(read(plain).normal), read(plain).bracketed) == (len(rules), ())
    assert (read(printed).normal, read(printed).bracketed) == ((), read(plain).normal)


@pytest.mark.parametrize(
    ("weapon", "typed", "normal", "bracketed"),
    [
        (BOLT, ["AP6", "MW D3"], 2, 0),
        (FLAME, ["MW D3"], 1, 0),
        (STONE, [], 0, 0),
        (STONE, [["MW D3"]], 0, 1),
        (BALL, ["AP2", "[MW D3]"], 1, 1),
    ],
)
def test_a_list_with_one_meaning_is_read(weapon, typed, normal, bracketed):
    rules = weapon_of(gunner(weapon | {"abilities": typed})).abilities
    assert (len(rules.normal), len(rules.bracketed)) == (normal, bracketed)


RANKED = {"count": 4, "files": 2}


@pytest.mark.parametrize(
    ("entry", "shape"),
    [
        (RANKED | {"base": "25mm"}, "rectangle"),
        (RANKED | {"Base": 25}, "rectangle"),
        (RANKED | {"base": "2.5cm", "profile": "infantry"}, "rectangle"),
        (RANKED | {"base": "25mm round"}, "round"),
        (RANKED | {"base": "\u00f825"}, "round"),
        (RANKED | {"base": "25mm", "profile": "ballista"}, "round"),
        ({"base": "25mm", "unit": "spears"}, "rectangle"),
        ({"base": "25mm"}, "round"),
    ],
)
def test_a_bare_size_is_square_for_troops_in_a_unit(entry, shape):
    listed = {"units" if "count" in entry else "models": [{"id": "it", "at": [9, 9], **entry}]}
    for model in basecontact.resolve({"game": "ninth-age", **listed}).state.models.values():
        assert model.base.shape == shape
        assert (model.base.width, model.base.depth) == pytest.approx((25 * MM, 25 * MM))


def test_a_whole_stat_line_can_be_copied_from_a_card():
    line = {"M": "2D6", "WS": "-", "BS": "-", "S": 4, "T": 6, "W": 1, "I": 2, "A": "*", "Ld": 7}
    table = {"models": [trooper("foe", 24, 24, stats=line)], "machine": {"stats": line}}
    ruling = fire(BOLT, shot({"to-hit": 4, "wound": 3}, target="foe"), **table)
    assert (needed(ruling, "to-hit"), needed(ruling, "wound")) == (["4+"], ["4+"])
    assert "Not given for machine, so taken as: BS 3." in ruling.assumptions


def test_a_type_may_carry_its_size():
    stone = weapon_of(gunner(STONE | {"type": 'catapult 5"', "template": None}))
    ball = weapon_of(gunner(BALL | {"type": 'line D6"', "length": None}))
    assert (stone.type.template, str(ball.type.line_length(ball))) == (5, "D6")


@pytest.mark.parametrize(
    ("weapon", "action", "field", "message"),
    [
        (STONE | {"template": None}, {}, "weapons[1]", "needs `template`"),
        (STONE | {"type": "catapult (5)"}, {}, "template", "in `type` too"),
        (STONE | {"length": 3}, {}, "length", "has no length"),
        (BALL | {"length": None}, {}, "weapons[1]", "needs `length`"),
        (BALL | {"length": "D30"}, {}, "length", "not a number or dice"),
        (FLAME | {"S": "3[9]"}, {}, "S", "no centre Strength"),
        (BOLT | {"abilities": "[AP1]"}, {}, "abilities", "no bracketed rules"),
        (BOLT | {"abilities": ["AP1", "MW lots"]}, {}, "abilities[2]", "not a number of wounds"),
        (BOLT | {"abilities": ["MW 0"]}, {}, "abilities[1]", "not a number of wounds"),
        (BOLT | {"abilities": ["MW 100"]}, {}, "abilities[1]", "not a number of wounds"),
        (BOLT | {"abilities": ["Flamming"]}, {}, "abilities[1]", "no ability 'Flamming'"),
        (BOLT | {"abilities": ["Fly"]}, {}, "abilities[1]", "does not go here"),
        (BOLT, {}, "actions[1]", "shoots at a unit"),
        (STONE, {"cover": "hard"}, "cover", "no roll to hit"),
        (FLAME, {"stand-and-shoot": True}, "stand-and-shoot", "no roll to hit"),
        (STONE, {"aim": None}, "actions[1]", "somewhere to go"),
        (STONE | {"abilities": "+1 to hit"}, {}, "abilities", "has no roll to hit"),
        (STONE | {"S": "0"}, {}, "S", "not a Strength"),
        (BOLT | {"S": "3+many"}, {}, "S", "not a Strength"),
        (BALL | {"type": "cannon (D6)"}, {}, "length", "in `type` too"),
        (BALL | {"length": "D3"}, {"dice": {"to-hit": 6, "line-length": 4}}, "line-length", "D3"),
    ],
)
def test_mistakes(weapon, action, field, message):
    models = [gunner(weapon), trooper("foe", 24, 24)]
    found = problem({"game": "ninth-age", "models": models, "actions": [shot(**action)]})
    assert found.field.endswith(field)
    assert message in found.message


@pytest.mark.parametrize(
    "assume", [{"misfire-table": {"jammed": 1}}, {"wound-table": {"easiest": 6, "hardest": 2}}]
)
def test_a_table_must_be_in_order(assume):
    assert problem({"game": "ninth-age", "assume": assume}).field.startswith("assume")


def test_the_manuals_example_runs():
    page = (Path(__file__).parents[3] / "docs/games/ninth-age.md").read_text("utf-8")
    example = yaml.safe_load(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    assert basecontact.resolve(example).outcome.startswith("The ball hits knights-3 at S10, then")


@pytest.mark.parametrize(
    ("rule", "least", "most"),
    [
        ("AP ({})", 1, 10),
        ("hit-bonus ({})", 1, 5),
        ("wound-bonus ({})", 1, 5),
        ("MW {}", 1, 99),
        ("Ward ({}+)", 2, 6),
    ],
)
def test_the_values_that_a_rule_may_have(rule, least, most):
    def is_read(value):
        listed = {"abilities": rule.format(value)}
        return loads(models=[gunner(BOLT, **listed) if "Ward" in rule else gunner(BOLT | listed)])

    assert [is_read(n) for n in (least - 1, least, most, most + 1)] == [False, True, True, False]


@pytest.mark.parametrize(
    ("assume", "least", "most"),
    [
        (lambda n: {"hit-faces": n}, 0, 5),
        (lambda n: {"hard-shots": [n]}, 1, 6),
        (lambda n: {"hit-modifiers": {"moved": n}}, -10, 10),
        (
            lambda n: {"misfire-table": dict.fromkeys(("explosion", "breakdown", "jammed"), n)},
            -10,
            10,
        ),
        (lambda n: {"explosion": {"S": n}}, 1, 99),
        (lambda n: {"dangerous-dice": {"troops": n}}, 0, 10),
        (lambda n: {"dangerous-rolls": {"terrain": n}}, 1, 5),
    ],
)
def test_the_values_that_may_be_assumed(assume, least, most):
    tried = (least - 1, least, most, most + 1)
    assert [loads(assume=assume(n)) for n in tried] == [False, True, True, False]


@pytest.mark.parametrize(
    ("entry", "is_machine"),
    [
        ({"weapons": ["cannon"]}, True),
        ({"weapons": ["bow", "cannon"]}, True),
        ({"weapons": ["bow"]}, False),
        ({}, False),
        ({"weapons": ["cannon"], "stats": {"type": "infantry"}}, False),
        ({"weapons": ["cannon"], "count": 1, "files": 1}, True),
        ({"weapons": ["cannon"], "count": 2, "files": 2}, False),
    ],
)
def test_which_models_are_war_machines(entry, is_machine):
    listed = {"units" if "count" in entry else "models": [{"id": "it", "at": [9, 9], **entry}]}
    march = {"do": "move", "model": "it", "path": [{"forward": 1}], "march": True}
    assert (
        bool(refusals(basecontact.resolve({"game": "ninth-age", **listed, "actions": [march]})))
        == is_machine
    )


def test_a_plain_trooper():
    ruling = fire(
        BOLT | {"S": 3},
        shot({"to-hit": 4, "wound": 4}, target="foe"),
        models=[{"id": "foe", "at": [24, 24]}],
    )
    foe = ruling.state.models["foe"]
    assert (needed(ruling, "wound"), foe.removed) == (["4+"], True)
    assert (foe.base.width, foe.base.depth) == pytest.approx((20 * MM, 20 * MM))


@pytest.mark.parametrize(
    "rule", ["Flaming Attacks", "Toxic Attacks", "Magical Attacks", "Quick to Fire"]
)
def test_a_model_may_list_the_rules_of_its_own_attacks_but_not_of_a_weapon(rule):
    assert loads(models=[trooper("foe", 24, 24, abilities=[rule])])
    assert not loads(models=[trooper("foe", 24, 24, abilities=[rule, "AP (1)"])])
