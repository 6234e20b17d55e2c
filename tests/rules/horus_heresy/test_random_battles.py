"""Seeded battles with random weapons, models and readings."""

import random

import basecontact
from basecontact.render.layouts.film import Film
from basecontact.rules.log import events
from basecontact.rules.scenario.game import load_game

from support.play import box

GAME = load_game("horus-heresy")
TYPES = ["Heavy 1", "Heavy 3", "Assault D3", "Ordnance 2", "Destroyer 1", "Bomb 1", "Melee"]
TYPES += ["Rapid Fire"]
MARKERS = [
    "Blast",
    "Large Blast",
    "Barrage, Blast",
    "Barrage, Large Blast",
    "Apocalyptic Barrage",
    "Apocalyptic Mega-blast",
    "Barrage, Apocalyptic Mega-blast",
]
KEYWORDS = [
    "Concussive (2)", "Graviton Pulse", "Haywire", "Pinning, Shell Shock (1)", "Rending (5+)",
    "Breaching (4+)", "Shred", "Twin-linked", "Gets Hot", "Ignores Cover", "Fleshbane",
    "Poisoned (3+)", "Sunder", "Brutal (2)", "Crawling Fire", "Lingering Death", "Instant Death",
    "Armourbane (Melta)", "One Use", "Master-crafted", "Deflagrate", "Exoshock (4+)", "Rad-phage",
    "Blind", "Murderous Strike (5+)", "Synaptic Disruptor", "Shock Pulse",
]  # fmt: skip
ABILITIES = [
    "Invulnerable (4+)", "Feel No Pain (5+)", "Shrouded", "Eternal Warrior", "Stubborn",
    "Re-roll Hits",
]  # fmt: skip
KINDS = ["Infantry", "Infantry (Heavy)", "Infantry (Skirmish)", "Primarch", "Automata", "Vehicle"]
KINDS += ["Cavalry", "Infantry (Monstrous)", "Vehicle (Third-line)"]
ARCS = [None] * 6 + ["front", "left", "right", "hull-left", "centreline", "turret"]
NEEDS_A_SET_PIECE = {"relentless", "wall-of-death", "antigrav", "reinforced", "close-order"}
NEEDS_A_SET_PIECE |= {"fury-of-the-legion", "building-damage", "measure"}
NEEDS_A_SET_PIECE |= {"firing-protocols", "stormwing", "ironwing", "firewing", "inexorable"}
NEEDS_A_SET_PIECE |= {"independent-character", "stubborn", "one-use"}
TOO_RARE_TO_COUNT_ON = {
    "blast-no-snap-shots", "fearless", "heavy", "heavy-sub-type", "monstrous", "ordnance",
    "pinning", "shell-shock", "skirmish", "torrent",
}  # fmt: skip
OF_MOVING = {
    "assault-vehicle", "barricades", "charge", "deep-strike", "deep-strike-assault", "disembark",
    "engaged", "fall-back", "fleet", "light", "move-through-cover", "pile-in", "pivot", "running",
    "surge",
}  # fmt: skip


def weapon(rng, keyword):
    """It has that keyword, so that a few battles use them all."""
    reach, delivery = rng.choice(
        [("Template", rng.choice([[], [], ['Torrent (3")']])), (36, [])]
        + [(rng.choice([36, "12-48"]), [marker]) for marker in MARKERS]
    )
    kind = ", ".join(
        [rng.choice(TYPES), *delivery, *dict.fromkeys([keyword, *rng.sample(KEYWORDS, 4)])]
    )
    strength = rng.choice(["-", 4, 6, 8, 10])
    gun = {"id": "gun", "range": reach, "S": strength, "AP": rng.randint(1, 6), "type": kind}
    return gun | {"arc": rng.choice(ARCS)} | rng.choice([{}, {}, {"mount": [0.2, 0.1, 1]}])


def squad(rng, keyword, unit, side, x, y):
    usual, gun, abilities = rng.choice(KINDS), weapon(rng, keyword), rng.sample(ABILITIES, 2)
    for n in range(rng.randint(1, 3)):
        kind = usual if rng.random() < 0.8 else rng.choice(KINDS)
        yield {
            "id": f"{unit}-{n}",
            "side": side,
            "unit": unit,
            "at": [x + rng.uniform(-0.3, 0.3), y + 2 * n],
            "facing": rng.uniform(0, 360),
            "base": "25x40mm" if "Vehicle" in kind else rng.choice(["25mm", "32mm", "40mm"]),
            "stats": {"type": kind} | ({} if "Vehicle" in kind else {"W": rng.randint(1, 5)}),
            "abilities": abilities,
            "weapons": [gun],
        }


def battle(seed):
    rng = random.Random(seed)
    places = [("a", "red", 4, 4), ("b", "red", 13, 3), ("c", "blue", 21, 2), ("d", "blue", 23, 5)]
    keyword = KEYWORDS[seed % len(KEYWORDS)]
    models = [model for place in places for model in squad(rng, keyword, *place)]

    def action():
        actor = rng.choice(models)
        enemy = rng.choice([model for model in models if model["side"] != actor["side"]])
        to = [inches + rng.uniform(-4, 4) for inches in actor["at"]]
        shot = {
            "do": "shoot",
            "by": actor["unit"],
            "with": "gun",
            "target": enemy[rng.choice(["id", "unit"])],
        }
        ending = {"do": rng.choice(["end-phase", "end-player-turn", "end-turn"])}
        if rng.random() < 0.05:
            return {"do": "sight", "from": actor["unit"], "to": enemy["unit"]}
        return rng.choice(
            [shot, shot, shot, {"do": "move", "model": actor["id"], "to": to}, ending]
        )

    return {
        "game": "horus-heresy",
        "seed": seed,
        "tape": 0 if seed % 10 else 1 / 16,  # a close call is played again, the other way
        "table": {"width": 30, "height": 14},
        "readings": {r.id: rng.choice(list(r.options)) for _, r in sorted(GAME.readings.items())},
        "terrain": [
            box("ruin", rng.choice(["wall", "obscuring"]), 17, 3, 17.5, 7),
            box("mire", ["difficult", "dangerous"], 19, 0, 26, 3),
        ],
        "models": models,
        "actions": [action() for _ in range(10)],
    }


def check(ruling):
    assert {roll.name for roll in ruling.every(events.Rolled)} <= set(GAME.rolls)
    assert {call.question for call in ruling.every(events.Called)} <= set(GAME.questions)
    assert {chose.name for chose in ruling.every(events.Chose)} <= set(GAME.choices)
    assert {read.reading for read in ruling.every(events.Consulted)} <= set(GAME.readings)
    assert all(model.removed == (model.health == 0) for model in ruling.state.models.values())


def test_the_rules_fire_together_and_nothing_crashes():
    fired = set()
    for seed in range(32):
        ruling = basecontact.resolve(battle(seed))
        check(ruling)
        fired |= set(ruling.rules)
        if seed < 2:
            assert Film(ruling).diagram().layers
    assert set(GAME.rules) - fired <= NEEDS_A_SET_PIECE | TOO_RARE_TO_COUNT_ON | OF_MOVING
