"""Seeded battles, of shooting, with every weapon, ability and reading, and unscripted dice."""

import random
from functools import cache

import basecontact
from basecontact.render.layouts.film import Film
from basecontact.rules.log import events
from basecontact.rules.scenario.game import load_game

from support.ninth_age import END_TURN, STONE, fire, shot, trooper
from support.play import box

GAME = load_game("ninth-age")
MACHINES = ["catapult", "mortar", "dwarf-flame-thrower", "ballista", "cannon"]
TROOPS = ["infantry", "infantry", "cavalry", "monstrous-infantry"]
ABILITIES = ["Ward (5+)", "Fireborn", "Regeneration (4+)", "Skirmishers", "Hard Target"]
ABILITIES += ["Large Target", "Fly"]
BOW = {"id": "bow", "type": "shooting-weapon", "range": 30, "S": "2+D3"}
BOW_RULES = ["Volley Fire", "Multiple Shots (D3)", "Quick to Fire", "Unwieldy", "Lethal Strike"]
BOW_RULES += ["+1 to hit", "+1 to wound", "no-hit-modifiers", "Flaming", "Move or Fire"]
FLAME = {"profile": "dwarf-flame-thrower", "S": 3, "abilities": "Toxic Attacks, no-misfire-penalty"}
SEQUENCES = {"shoot", "sight", "measure", "line-of-sight", "cover", "arcs", "to-hit", "wound"}
SEQUENCES |= {"casualties", "misfire", "catapult-indirect"}


def in_turn(names, place, count):
    """Each battle takes the next few, so that a handful of battles has them all."""
    return [names[(place * count + n) % len(names)] for n in range(count)]


def enemy(rng, name, x, abilities):
    stats = {"T": rng.randint(2, 5), "W": rng.choice([1, 1, 3]), "Save": rng.choice(["none", 1, 4])}
    return {
        "id": name,
        "profile": rng.choice(TROOPS),
        "side": "blue",
        "at": [x, 24],
        "facing": rng.choice([270, 0, rng.uniform(0, 360)]),
        "count": rng.randint(1, 12),
        "files": rng.randint(4, 5),
        "stats": stats,
        "abilities": abilities,
    }


def battle(seed):
    rng = random.Random(seed)
    abilities = in_turn(ABILITIES, seed, 4)
    units = [enemy(rng, "left", 18, abilities[:2]), enemy(rng, "right", 30, abilities[2:])]
    lord = {"id": "lord", "side": "blue", "unit": "left", "abilities": ["Character"]}
    models = [lord | {"at": "touching left at south", "facing": units[0]["facing"]}]
    actions = []
    for place, name in enumerate(MACHINES):
        at = [18, 11] if name == "dwarf-flame-thrower" else [12 + 6 * place, 4]
        kind = rng.choice(["war-machine"] * 3 + ["chariot"])
        models.append(
            {"profile": name, "side": "red", "at": at, "facing": 90, "stats": {"type": kind}}
        )
    if seed % 2:
        models[3]["weapons"] = [FLAME]
    bows = {
        "weapons": [BOW | {"abilities": in_turn(BOW_RULES, seed // 2, 3)}],
        "count": 3,
        "files": 2,
    }
    units.append({"id": "archers", "side": "red", "at": [30, 11], "facing": 90} | bows)
    volley = {"do": "shoot", "by": "archers", "with": "bow", "target": "right"}
    actions.append(volley | {"moved": seed % 2 == 0})
    actions += [{"do": do, "from": "archers", "to": "left"} for do in ("sight", "measure")]
    for _ in range(3):
        for name in MACHINES:
            target = rng.choice(["left", "right", "lord"])
            # Seeking a legal aim is slow, and has tests of its own.
            aim = {"aim": [18, 22]} if name == "dwarf-flame-thrower" else {}
            actions.append({"do": "shoot", "by": name, "with": name, "target": target} | aim)
        actions.append({"do": "end-turn"})
    x, y = rng.uniform(10, 30), rng.uniform(14, 26)
    return {
        "game": "ninth-age",
        "seed": seed,
        "assume": {"misfire-table": {"explosion": 2 * (seed % 2)}},
        "readings": {name: rng.choice(list(r.options)) for name, r in GAME.readings.items()},
        "terrain": [box("it", rng.choice(["wall", "obscuring"]), x, y, x + 6, y + 0.5)],
        "models": models,
        "units": units,
        "actions": actions,
    }


def long_shots():
    """What the dice seldom bring about, scripted."""
    stone = STONE | {"abilities": "Flaming, Lethal Strike, MW Ordnance"}
    dragon = trooper("dragon", 24, 25, stats={"W": 6}, abilities=["Fireborn", "Fly"])
    blind = {"scatter": "hit", "scatter-distance": 2, "scatter-arrow": "north"}
    hit = shot(blind | {"wound": 6, "ward": 1, "multiple-wounds": 1}, visible=False)
    blast = shot({"scatter": "hit", "scatter-distance": 6, "misfire": 1, "explosion": 1})
    table = {"models": [dragon], "assume": {"misfire-table": {"explosion": 1}}}
    return fire(stone, hit, END_TURN, blast, **table)


@cache
def rulings():
    return [*(basecontact.resolve(battle(seed)) for seed in range(8)), long_shots()]


def test_every_rule_fires_and_uses_only_what_it_declares():
    def seen(kind, field):
        return {getattr(event, field) for ruling in rulings() for event in ruling.every(kind)}

    fired = {rule for ruling in rulings() for rule in ruling.rules}
    of_shooting = {name for name, kind in GAME.abilities.items() if ".mov" not in kind.__module__}
    assert of_shooting - fired == {"magical-attacks"}  # which does nothing by itself
    assert fired >= SEQUENCES
    assert seen(events.Rolled, "name") == {r.name for rule in fired for r in GAME.rules[rule].rolls}
    assert seen(events.Called, "question") <= set(GAME.questions)
    assert seen(events.Consulted, "reading") <= set(GAME.readings)


def test_the_dead_leave_and_are_not_hit_again():
    for ruling in rulings():
        gone = set()
        for event in ruling.events:
            if isinstance(event, events.Hit | events.Damaged):
                assert event.model not in gone
            elif isinstance(event, events.Removed):
                gone.add(event.model)
        assert all(model.health for model in ruling.state.in_play())


def test_a_battle_can_be_drawn():
    for ruling in rulings()[:1]:
        assert Film(ruling).diagram().layers[0].shapes
