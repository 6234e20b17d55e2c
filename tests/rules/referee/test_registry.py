"""The register of rules, and that a new rule needs no change to the referee or the renderer."""

import subprocess
import sys

import pytest

import basecontact
from basecontact import sim
from basecontact.files import library
from basecontact.render.layouts.film import Film
from basecontact.rules import verbs
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import WeaponAbility
from basecontact.rules.dice import D6, Roll, at_least
from basecontact.rules.log import events
from basecontact.rules.odds.bounds import is_declared
from basecontact.rules.packages import game_ids
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.scenario.game import load_game

from support.play import play

SPARK = Roll("spark", D6)


class Spark(WeaponAbility):
    rule = Rule("spark", "Spark", "ours", "Leaves a counter and a scorch.", rolls=(SPARK,))
    needs: int

    def before_saves(self, ref, blow):
        if self.needs == 0:
            raise Refusal("it is too late to say so")
        if ref.test(SPARK, blow.target.id, at_least(self.needs)).passed:
            verbs.set_counter(ref, blow.target.id, "spark", 2)
            verbs.leave_marker(ref, sim.Circle(ref[blow.target.id].at, 2), "scorch")
            ref.say("Sparks fly.")


def strike_with(ability, monkeypatch):
    load_game("dark-age")  # or its own rules would be registered in the copies, and lost
    monkeypatch.setattr(GAME, "rules", dict(GAME.rules))
    monkeypatch.setattr(GAME, "abilities", dict(GAME.abilities))
    load_game("dark-age").ability(Spark)
    weapon = {"id": "rod", "AS": 6, "PW": 4, "RN": "CA", "abilities": [ability]}
    models = [{"id": "a", "weapons": [weapon]}, {"id": "b", "at": "touching a at east"}]
    dice = {"to-hit": 2, "spark": 4, "save": 2}
    return play(
        "dark-age", models, {"do": "attack", "by": "a", "with": "rod", "target": "b", "dice": dice}
    )


def test_a_new_ability_reaches_the_ruling_and_the_picture(monkeypatch):
    ruling = strike_with("Spark (4)", monkeypatch)
    result = ruling.to_dict()
    assert result["models"]["b"]["counters"] == {"spark": 2}
    assert result["markers"] == [{"rule": "spark", "at": result["models"]["b"]["at"]}]
    assert ruling.every(events.CounterChanged)[0].rule == "spark"
    written = {
        getattr(s, "text", None) for layer in Film(ruling).diagram().layers for s in layer.shapes
    }
    assert {"spark x2", "Sp", "Scorch 1"} <= written


def test_a_rule_cannot_refuse_once_dice_are_rolled(monkeypatch):
    with pytest.raises(RuntimeError, match="'spark' refused an action already begun"):
        strike_with("Spark (0)", monkeypatch)


@pytest.mark.parametrize("game", game_ids())
def test_every_assumption_has_a_value_and_tells_it(game):
    book = load_game(game)
    for assumption in book.assumptions.values():
        assert assumption.describe(book.read_assumption(assumption)).endswith(".")


@pytest.mark.parametrize("name", library.rulings())
def test_all_that_a_ruling_uses_is_declared(name):
    scenario = basecontact.load(name)
    ref, book = Referee(scenario, scenario.seed, scenario.readings), scenario.rulebook
    ruling = ref.rule_on_every_action()
    assert all(is_declared(outcome, scenario) for _, outcome in ref.outcomes)
    assert {event.rule for event in ruling.events if event.action} <= set(book.rules)
    assert {roll.name for roll in ruling.every(events.Rolled)} <= set(book.rolls)
    assert {call.question for call in ruling.every(events.Called)} <= set(book.questions)
    assert {read.reading for read in ruling.every(events.Consulted)} <= set(book.readings)


def test_a_ruling_loads_only_its_own_game_and_no_pygame():
    program = (
        "import sys; from basecontact.cli import command_line\n"
        "command_line(['run'])(['run', 'wedge'], standalone_mode=False)\n"
        "print(*sys.modules, file=sys.stderr)"
    )
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    loaded = set(run.stderr.split())
    games = {f"basecontact.rules.{game.replace('-', '_')}" for game in game_ids()}
    assert loaded & (games | {"pygame", "numpy"}) == {"basecontact.rules.dark_age"}
