"""Seeded combats, each of which features abilities that have not yet been seen to fire."""

import random

import pytest

import basecontact
from basecontact.rules.log import events
from basecontact.rules.log.state import State
from basecontact.rules.scenario.game import load_game

from support.warhammer_quest import GAME, random_combat, told

BOOK = load_game(GAME)
# The rewards whose effect is not known are all one rule, so one stands for the rest.
FEATURED = [
    name
    for name, kind in BOOK.abilities.items()
    if name == "warp-staff" or kind.rule.summary != BOOK.rules["warp-staff"].summary
]


def assert_sound(scenario, ruling):
    riders = {model["id"] for model in scenario["models"] if "rides (" in str(model)}
    state = State()
    for event in ruling.events:
        state.apply(event)
        assert event.action == 0 or event.rule in BOOK.rules
        if isinstance(event, events.Rolled):
            assert event.name in BOOK.rolls
        if isinstance(event, events.Consulted):
            assert event.reading in BOOK.readings
        if isinstance(event, events.TurnEnded):
            assert all(model.health for model in state.in_play() if model.side == "warriors")
        if isinstance(event, events.Explained):
            squares = [
                (model.at[0] + x, model.at[1] + y)
                for model in state.in_play()
                if model.id not in riders or state.models[f"m0{model.id[2:]}"].removed
                for x in range(model.base.width)
                for y in range(model.base.depth)
            ]
            assert len(set(squares)) == len(squares)
            assert all(state.layout.board[square] == "." for square in squares)
    begun = [roll for roll in ruling.every(events.Rolled) if roll.name == "power"]
    starts_late = scenario["actions"][0]["phase"] == "monsters"
    assert len(begun) == len(ruling.every(events.TurnEnded)) - starts_late


def without(ability, scenario):
    """An ability that takes no step of its own shows by what it changes."""
    models = [
        model | {"abilities": [a for a in model["abilities"] if a.split()[0] != ability]}
        if "abilities" in model
        else model
        for model in scenario["models"]
    ]
    return basecontact.resolve(scenario | {"models": models})


def test_every_ability_fires_with_no_shared_square_and_every_turn_ends():
    unseen = list(FEATURED)
    for seed in range(200):
        rng = random.Random(seed)
        featured = rng.sample(unseen, min(len(unseen), 3))
        scenario = random_combat(rng, featured)
        ruling = basecontact.resolve(scenario)
        assert_sound(scenario, ruling)
        unseen = [
            ability
            for ability in unseen
            if ability not in ruling.rules
            and (ability not in featured or told(ruling) == told(without(ability, scenario)))
        ]
        if not unseen:
            return
    pytest.fail(f"{unseen} never bore on a combat")
