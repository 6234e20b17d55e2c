"""The exact odds of a Blast (2), thrown 17.4" at a 30 mm base: it needs 7, or a drift of 2"."""

import pytest

import basecontact
from basecontact.rules.dark_age.hooks import Trait, WeaponAbility
from basecontact.rules.odds.kernel import exact_hits
from basecontact.rules.rule import Rule
from basecontact.rules.scenario.game import load_game

from support.dark_age import arms, attack, fighter
from support.odds import grenade, model

SMOKE = {"markers": [{"at": [40, 40], "by": "owner", "with": "smoke-bomb"}]}


def exact_odds(scenario):
    scenario = basecontact.load(scenario)
    found = exact_hits(scenario, scenario.readings)
    return found and found[0].models


@pytest.mark.parametrize(
    ("situation", "true", "astray"),
    [
        ({}, 7, 13),
        ({"weapon": {"MAL": 19}}, 7, 11),
        ({"firer": {"status": "aiming"}}, 9, 11),
        ({"firer": {"status": "on-hold"}}, 7, 13),
        ({"action": {"target": [], "aim": [24, 24]}}, 7, 13),
        ({"target": {"counters": "Bleed"}}, 7, 13),
    ],
)
def test_each_face_lands_true_or_astray_or_malfunctions(situation, true, astray):
    chances = exact_odds(grenade(**situation))
    assert chances["target"] == pytest.approx((true + astray * 5 / 20) / 20)
    assert chances.get("gunner", 0) == pytest.approx((20 - true - astray) / 20)


@pytest.mark.parametrize(
    "scenario",
    [
        grenade(weapon={"attacks": 2}),
        grenade(has=["Point Blank"]),
        grenade(firer={"counters": "Blind"}),
        grenade(target={"counters": "Ingest"}),
        grenade(model("owner", 40, weapons=["smoke-bomb"]), **SMOKE),
        grenade(model("dread", 30, 6, abilities="Fear", stats={"PS": 19})),
    ],
)
def test_there_are_no_exact_odds_where_more_than_the_blast_may_act(scenario):
    assert exact_odds(scenario) is None


@pytest.mark.parametrize(
    ("base", "situation"),
    [
        (WeaponAbility, {"has": ["Homemade"]}),
        (WeaponAbility, {"target": {"weapons": [arms("Homemade")]}}),
        (Trait, {"target": {"abilities": "Homemade"}}),
        (Trait, {"firer": {"abilities": "Homemade"}}),
    ],
)
def test_a_house_rule_that_declares_nothing_has_no_exact_odds(monkeypatch, base, situation):
    class Homemade(base):
        rule = Rule("homemade", "Homemade", "house", "It might do anything.")

    game = load_game("dark-age")
    monkeypatch.setitem(game.rules, "homemade", Homemade.rule)
    monkeypatch.setitem(game.abilities, "homemade", Homemade)
    assert exact_odds(grenade(**situation)) is None


def test_a_blast_that_cannot_drift_reaches_no_further_than_its_radius():
    """A throw of under 2" cannot drift."""
    models = [
        fighter("attacker", "red", [10, 10], weapons=[arms("BL 0.5", RN=8)]),
        fighter("under", "blue", [12.9, 10]),
        fighter("clear", "blue", [12, 11.1]),
    ]
    thrown = attack(target=None, aim=[12, 10])
    chances = exact_odds({"game": "dark-age", "models": models, "actions": [thrown]})
    assert (chances["under"], chances.get("clear", 0)) == (pytest.approx(1), 0)
