"""Warhammer Quest positions from pictures, and random combats.

In a picture a capital is a Warrior and a small letter a monster, each with the letter as its id.
A Warrior has W 12, WS 3, S 4, T 3 and a monster W 10, WS 3, S 3, T 3, so either hits on 4+, and
a monster's blow does just what its die shows.
"""

import basecontact
from basecontact.rules.log import events
from basecontact.rules.scenario.game import load_game

from support.play import play

GAME = "warhammer-quest"
END = {"do": "end-turn"}
BOW = {"id": "bow", "missile": True, "S": 3}
MISSES = {"to_hit": "always 1"}
SIXES = {"to_hit": "always 6", "damage": "always 6"}

_STATS = {"W", "M", "WS", "BS", "S", "T", "I", "A", "armour", "level", "escape", "gold", "damage"}


def card(*abilities, **fields):
    stats = {name: fields.pop(name) for name in _STATS & set(fields)}
    return {"abilities": abilities, **fields, "stats": stats | fields.get("stats", {})}


def scenario(picture, *actions, **rest):
    """A keyword of one letter is that model's card. If it is not in the picture, it waits."""
    rows = picture.split()
    places = {
        letter: [x, y]
        for y, row in enumerate(reversed(rows))
        for x, letter in enumerate(row)
        if letter not in ".#o"
    }
    cards = {
        letter: rest.pop(letter, card())
        for letter in [*places, *sorted(k for k in rest if len(k) == 1 and k not in places)]
    }
    models = [
        {"id": letter, "side": "warriors" if letter.isupper() else "monsters"}
        | ({"at": places[letter]} if letter in places else {})
        | given
        | {"stats": ({} if letter.isupper() else {"W": 10, "T": 3}) | given["stats"]}
        for letter, given in cards.items()
    ]
    board = ["".join(square if square in "#o" else "." for square in row) for row in rows]
    return {"game": GAME, "board": board, "models": models, "actions": actions, **rest}


def arena(picture, *actions, **rest):
    whole = scenario(picture, *actions, **rest)
    return play(whole.pop("game"), whole.pop("models"), *whole.pop("actions"), **whole)


def do(what, fields=(), choices=(), **dice):
    return {"do": what, **dict(fields), "choices": dict(choices), "dice": dice}


def attack(by, target, choices=(), **dice):
    return do("attack", {"by": by, "target": target}, choices, **dice)


def shoot(by, target, **dice):
    return do("shoot", {"by": by, "target": target}, **dice)


def cast(by, spell, target, choices=(), **dice):
    return do("cast", {"by": by, "spell": spell, "target": target}, choices, **dice)


def move(model, to, **dice):
    return do("move", {"model": model, "to": to}, **dice)


def activate(model, choices=(), **dice):
    return do("activate", {"model": model}, choices, **dice)


def heal(model, wounds, remedy="potion", **dice):
    return do("heal", {"model": model, "wounds": wounds, "with": remedy}, **dice)


def lost(ruling, name):
    state = ruling.state.models[name]
    return state.full_health - state.health


def at(ruling, name):
    return tuple(ruling.state.models[name].at)


def counters(ruling, name):
    return dict(ruling.state.models[name].counters)


def told(ruling):
    return [step.said.caption for step in ruling.steps]


def rolled(ruling):
    """The name of each roll, in order."""
    return [roll.name for roll in ruling.every(events.Rolled)]


def chosen(ruling):
    return [(choice.name, choice.scripted) for choice in ruling.every(events.Chose)]


def placed(ruling):
    """The monsters that came on, in order."""
    return "".join(event.model for event in ruling.every(events.Placed) if event.action)


def wall(column, row, side, length=1):
    return [{"square": [column, row], "side": side, "length": length}]


def struck(ruling):
    """Who was rolled at, in order."""
    return [roll.model for roll in ruling.every(events.Rolled) if roll.name == "to-hit"]


def given(ability, **dice):
    """What the first step of placing a pair of such monsters says, written as ids are."""
    pair = dict.fromkeys("mn", card(ability, unit="pair"))
    ruling = basecontact.resolve(scenario(".A.", do("place", **dice), **pair))
    assert not ruling.unused
    return ruling.steps[0].said.caption.lower().replace(" ", "-")


def consulted(ruling):
    return {event.reading for event in ruling.every(events.Consulted)}


_WITH_VALUES = {
    "ambush": "4+", "ambush-magic": "4+", "armed-with": "bow, 3", "assassinate": "5+",
    "armed-with-choice": "1-3 bow, 4-6 spear", "bolt-thrower": "mob-0", "breathe-fire": "1",
    "chill": "1", "claw": "5+", "daemonic": "1", "daemonic-rewards": "{god}, 2", "dodge": "5+",
    "drop": "rock, 4+, 3", "ethereal": "1", "fear": "5", "frenzy": "4+", "greater-daemon": "5",
    "guards": "m0-0", "hate": "human", "hug": "4+", "hypnotise": "4+", "ignore-blows": "5+",
    "ignore-pain": "1", "magic": "chaos, 2", "magic-dispel": "5+", "magic-drain": "5+",
    "magic-item": "2", "magic-resistance": "5+", "parry": "5+", "protection-ring": "1",
    "regenerate": "1D3", "rides": "m0-{n}", "sting": "2D6", "tattoos": "5+", "terror": "5",
    "throw": "spear, 3", "tomb-rot": "1D3", "web": "1D3",
}  # fmt: skip
_NAMING_THE_FIRST_GROUP = ("bolt-thrower", "guards", "rides")
_SPELLS = [
    {"id": "zap", "casting": 2, "damage": "1D6", "ignores": "toughness"},
    {"id": "mend", "casting": 1, "heal": 2},
]


def random_combat(rng, featured=()):
    """Three groups of monsters are placed and fought. The last has the `featured` abilities."""
    game = load_game(GAME)
    rows = ["".join(rng.choices(".#o", (16, 1, 1), k=7)) for _ in range(5)]
    floor = [[x, 4 - y] for y, row in enumerate(rows) for x, c in enumerate(row) if c == "."]
    party = [
        {"profile": name, "at": square, "health": rng.choice([2, 9]), "stats": {"armour": 1}}
        for name, square in zip(
            ("barbarian", "dwarf", "elf", "wizard"), rng.sample(floor, 4), strict=True
        )
    ]
    party[2] |= {"weapons": [BOW]}
    party[3] |= {"spells": _SPELLS, "counters": ["power-token x3"]}
    pool = [name for name in game.abilities if name not in _NAMING_THE_FIRST_GROUP]
    monsters = []
    for group, names in enumerate(([], rng.sample(pool, 2), [*featured, rng.choice(pool)])):
        if {"rides", "bolt-thrower"} & set(names):
            names = [name for name in names if name != "large-monster"]
        god = rng.choice(["Khorne", "Tzeentch", "Nurgle", "Slaanesh"])
        stats = {"W": rng.choice([2, 8]) if group else 3, "A": rng.randint(1, 2), "T": 3}
        for n in range(2 if group else 3):
            written = (
                f"{name} ({_WITH_VALUES.get(name, '')})".format(god=god, n=n) for name in names
            )
            monsters.append(
                {"id": f"m{group}-{n}", "unit": f"mob-{group}", "side": "monsters", "stats": stats}
                | {"abilities": list(written), "spells": [*_SPELLS, {"id": "fizzle"}]}
            )
    return {
        "game": GAME,
        "seed": rng.randrange(10**6),
        "board": rows,
        "readings": {r.id: rng.choice(list(r.options)) for r in game.readings.values()},
        "assume": {"bolt-effects": {"damage": "2D6", "pierce": "carries-on", "breaks": "disabled"}},
        "models": party + monsters,
        "actions": [
            {"do": "place", "phase": rng.choice(["power", "monsters"])},
            {"do": "fight", "turns": 2},
        ],
    }
