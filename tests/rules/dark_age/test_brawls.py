"""Seeded random fights with every weapon, on crowded tables."""

import random
import re
from functools import cache
from itertools import combinations

import pytest

import basecontact
from basecontact.rules.dark_age.hooks import WeaponAbility
from basecontact.rules.log import events
from basecontact.rules.log.state import State
from basecontact.rules.scenario.game import load_game

from support.dark_age import SAVE, WOUND, blow, brawl, fight
from support.oracle import Figure, overlap

GAME = load_game("dark-age")
BRAWLS = range(30)
WEAPON_ABILITIES = {
    name for name, kind in GAME.abilities.items() if kind.belongs == WeaponAbility.belongs
}
SINGLE = {
    "acid", "bleed", "blind", "blood-pathogens", "dying", "fear", "fear-toxin", "fire",
    "frantic-toxin", "ingest", "numb", "numbed-wound", "panic", "pin", "stun",
}  # fmt: skip


@cache
def fought(seed):
    scenario = basecontact.load(brawl(random.Random(seed)))
    return scenario, basecontact.resolve(scenario)


def test_there_are_48_weapon_abilities_and_the_profiles_use_them_all():
    weapons = [{"profile": name} for name in GAME.profiles("weapons")]
    scenario = basecontact.load({"game": "dark-age", "models": [{"id": "a", "weapons": weapons}]})
    used = {ability.rule.id for weapon in scenario.cards["a"].weapons for ability in weapon.rules}
    assert len(WEAPON_ABILITIES) == 48
    assert used == WEAPON_ABILITIES | {"spray", "stream"}


@pytest.mark.parametrize("seed", BRAWLS)
def test_no_action_leaves_an_overlap_or_a_counter_over_its_cap(seed):
    scenario, ruling = fought(seed)
    state = State()
    moves = events.Moved | events.Placed | events.Turned
    moving = {event.action for event in ruling.events if isinstance(event, moves)}
    for event in ruling.events:
        state.apply(event)
        if not isinstance(event, events.Concluded):
            continue
        for model in state.in_play():
            ap = scenario.cards[model.id].stats.AP if model.id in scenario.cards else 2
            caps = {"poison": model.health, "entangle": ap, "paralyzing-poison": ap}
            caps |= dict.fromkeys(SINGLE, 1)
            assert all(held <= caps.get(name, held) for name, held in model.counters.items())
            assert model.spent.get("AP", 0) <= ap
            assert model.health or "dying" in model.counters
        if event.action in moving:
            shapes = [Figure(m.id, m.base, m.at, m.facing).shape() for m in state.in_play()]
            assert not any(overlap(one, other) for one, other in combinations(shapes, 2))


def test_all_that_the_brawls_use_is_declared():
    for _, ruling in map(fought, BRAWLS):
        assert {roll.name for roll in ruling.every(events.Rolled)} <= set(GAME.rolls)
        assert {call.question for call in ruling.every(events.Called)} <= set(GAME.questions)
        assert {read.reading for read in ruling.every(events.Consulted)} <= set(GAME.readings)
        assert {chose.name for chose in ruling.every(events.Chose)} <= set(GAME.choices)


def test_every_ability_fires():
    rulings = [ruling for _, ruling in map(fought, BRAWLS)]
    # A brawl seldom gets as far as these.
    rulings.append(fight(blow([SAVE] * 3), has="Detonate"))
    rulings.append(fight(blow(), gap=1, has=["RE 2", "Frantic Toxin"]))
    maul = blow(WOUND, knock_prone=19) | {"with": "maul"}
    rulings.append(fight(maul, attacker={"weapons": ["maul"]}))
    captions = " ".join(event.caption for ruling in rulings for event in ruling.events)
    fired = {event.rule for ruling in rulings for event in ruling.events}
    # These only change a blow, so they show in what is said of it.
    signs = {
        "brutal": r"m\d hits m\d \(AS[^)]*\)\. m\d cannot parry that",
        "cauterize": r"against hot-iron \([^)]*\), and loses \d cauterized HP",
        "crush": r"\(Crush\)",
        "extreme-damage": r"against maul \([^)]*\), and loses 2 HP\.(?! A 20)",
    }
    fired |= {name for name, sign in signs.items() if re.search(sign, captions)}
    assert WEAPON_ABILITIES - fired == set()
