"""What holds for every ruling, tried on random ones of every game."""

import json
import math
import os
import subprocess
import sys
from itertools import combinations

import pytest
from hypothesis import given, settings
from pydantic import TypeAdapter

import basecontact
from basecontact.api.rulings import run_scenario
from basecontact.rules.log import events
from basecontact.rules.log.state import State

from support.oracle import Figure, Symmetry, overlap, random_symmetry, seeds
from support.scenarios import GAMES, random_scenario

LOG = TypeAdapter(list[events.Event])


def once(scenario):
    """Without playing it again for each close call."""
    return run_scenario(scenario, None, None).ruling


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=settings().max_examples // 2)
@given(seeds)
def test_folding_the_saved_log_gives_the_final_state(game, rng):
    saved = json.loads(json.dumps(basecontact.resolve(random_scenario(game, rng)).to_dict()))
    folded = {}
    for event in saved["events"]:
        model = folded.get(event.get("model"))
        if event["type"] == "placed":
            kept = ("at", "facing", "health", "status", "counters")
            folded[event["model"]] = {key: event[key] for key in kept} | {"removed": False}
        elif event["type"] == "moved":
            assert event["path"][0] == model["at"]
            model["at"] = event["path"][-1]
        elif event["type"] == "damaged":
            assert model["health"] - event["lost"] == event["health"] >= 0
            model["health"] = event["health"]
        elif event["type"] == "healed":
            assert model["health"] + event["gained"] == event["health"]
            model["health"] = event["health"]
        elif event["type"] == "turned":
            model["facing"] = event["facing"]
        elif event["type"] == "counter-changed":
            counters = model["counters"] | {event["counter"]: event["count"]}
            model["counters"] = {name: count for name, count in counters.items() if count}
        elif event["type"] == "status-changed":
            model["status"] = sorted(set(model["status"]) ^ {event["status"]})
        elif event["type"] == "removed":
            model["removed"] = True
    assert folded == saved["models"]
    replayed = State(LOG.validate_python(saved["events"])).models
    assert {name: list(m.at) for name, m in replayed.items()} == {
        n: m["at"] for n, m in folded.items()
    }


@pytest.mark.parametrize("game", ["sandbox", "dark-age"])
@given(seeds)
def test_no_action_leaves_bases_overlapping(game, rng):
    standing = once(random_scenario(game, rng)).state.in_play()
    shapes = [Figure(m.id, m.base, m.at, m.facing).shape() for m in standing]
    assert not any(overlap(one, other) for one, other in combinations(shapes, 2))


@pytest.mark.parametrize("game", [game for game in GAMES if game != "warhammer-quest"])
@given(seeds)
def test_a_ruling_ignores_order_rotation_and_mirroring(game, rng):
    same, start = random_symmetry(rng), rng.getstate()
    plain = once(random_scenario(game, rng, Symmetry(False, 0)))
    rng.setstate(start)
    scenario = random_scenario(game, rng, same)
    turned = once(scenario | {"models": scenario["models"][::-1]})
    for name, model in plain.state.models.items():
        other = turned.state.models[name]
        assert math.dist(other.at, same.point(model.at)) < 1e-4
        assert (other.health, other.status, other.removed) == (
            model.health,
            model.status,
            model.removed,
        )
    assert turned.every(events.Hit) == plain.every(events.Hit)


def test_the_same_input_gives_the_same_bytes_under_any_hash_seed():
    program = (
        "import json, random, basecontact; from support.scenarios import *\n"
        "for game in GAMES:\n"
        "    for seed in range(4):\n"
        "        scenario = random_scenario(game, random.Random(seed))\n"
        "        print(json.dumps(basecontact.resolve(scenario).to_dict()))"
    )
    outputs = {
        subprocess.run(
            [sys.executable, "-c", program],
            env=os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": os.pathsep.join(sys.path)},
            capture_output=True,
            check=True,
        ).stdout
        for seed in ("1", "2")
    }
    (output,) = outputs
    assert output.count(b"\n") == 4 * len(GAMES)


def test_stats_that_were_used_but_not_given_are_named():
    weapon = {"id": "club", "AS": 6, "PW": 4, "RN": "CA"}
    models = [
        {"id": "a", "side": "red", "base": 30, "weapons": [weapon]},
        {"id": "b", "at": "touching a at east", "facing": "west", "stats": {"DF": 5}},
    ]
    attack = {
        "do": "attack",
        "by": "a",
        "with": "club",
        "target": "b",
        "dice": {"to-hit": 2, "save": 19},
    }
    ruling = basecontact.resolve({"game": "dark-age", "models": models, "actions": [attack]})
    assert ruling.to_dict()["assumptions"] == [
        "Not given for b, so taken as: base 30mm, no side, AR 14, HP 1."
    ]
