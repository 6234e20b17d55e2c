"""Random, crowded scenarios for every game."""

from support.oracle import Symmetry, random_point, random_position

GAMES = ["sandbox", "dark-age", "horus-heresy", "ninth-age", "warhammer-quest"]


def random_scenario(game, rng, same=None):
    if game == "warhammer-quest":
        return _dungeon(rng)
    same = same or Symmetry(False, 0)
    position = random_position(
        rng, figures=7, terrain=1, spread=3.5, shapes=("round",) * 5 + ("rectangle", "oval")
    )
    models = [_model(figure, same) for figure in position.figures]
    outline = same.outline(position.terrain[0][1])
    if hasattr(outline, "points"):
        shape = {"polygon": outline.points}
    else:
        shape = {"circle": {"at": outline.at, "radius": outline.diameter / 2}}
    scenario = {
        "game": game,
        "seed": rng.randrange(1000),
        "table": {"width": 100, "height": 100},
        "terrain": [
            {"id": "ruin", "kind": rng.choice(["wall", "impassable"]), **shape},
            {"id": "mud", "kind": "difficult", "circle": {"at": [50, 50], "radius": 2}},
        ],
        "models": models,
    }
    play = {"sandbox": _sandbox, "dark-age": _knock_back}.get(game, _artillery)
    return scenario | play(game, rng, same, models)


def _model(figure, same):
    base = figure.base
    size = f'{base.width}"' if base.shape == "round" else f'{base.width}x{base.depth}"'
    return {
        "id": figure.id,
        "side": "blue",
        "at": same.point(figure.at),
        "facing": same.direction(figure.facing),
        "base": f"oval {size}" if base.shape == "oval" else size,
    }


def _sandbox(game, rng, same, models):
    def move(do):
        direction, mover = same.direction(rng.uniform(0, 360)), rng.choice(models)["id"]
        return {"do": do, "model": mover, "direction": direction, "distance": rng.uniform(0, 6)}

    circle = {"do": "template", "shape": "circle", "at": "m0", "diameter": 5}
    return {"actions": [move("shove"), move("slide"), move("shove"), circle]}


def _knock_back(game, rng, same, models):
    for model in models:
        model["stats"] = {"size": rng.choice(["small", "small", "medium", "large"]), "HP": 2}
    # The kicker and target stand outside the crowd, so that the target is kicked into it.
    west, kick = (
        same.direction(180),
        {"id": "kick", "AS": 15, "PW": 4, "RN": "CA", "abilities": ["KB 18"]},
    )
    large = {"base": "40mm", "stats": {"size": "large", "HP": 2}, "facing": west}
    at = same.point((42.5, rng.uniform(48, 52)))
    models.append({"id": "target", "side": "blue", "at": at, **large})
    models.append({"id": "kicker", "at": f"touching target at {west}", "weapons": [kick], **large})
    dice = {"knock-back-distance": rng.randint(8, 20)}
    return {
        "readings": {
            "push-direction": rng.choice(["slide", "centres"]),
            "kb-path": rng.choice(["base", "centre-line"]),
        },
        "actions": [
            {"do": "attack", "by": "kicker", "with": "kick", "target": "target", "dice": dice}
        ],
    }


def _artillery(game, rng, same, models):
    arrow = same.direction(rng.uniform(0, 360))
    shot = {"do": "shoot", "by": "gunner", "with": "gun", "dice": {"scatter": f"always {arrow}"}}
    if game == "horus-heresy":
        gun = {"S": 6, "AP": 4, "type": "Heavy 2, Large Blast"}
        shots = [shot | {"target": target["id"]} for target in rng.sample(models, 2)]
        for model in models:
            model["unit"] = rng.choice(["first", "second"])
    else:
        gun = {"S": "4[9]", "type": "catapult", "template": 5}
        shots = [shot | {"aim": same.point(random_point(rng, 4))} for _ in range(2)]
    weapons = [{"id": "gun", "range": 48, **gun}]
    models.append(
        {"id": "gunner", "side": "red", "at": same.point((25, 50)), "base": 60, "weapons": weapons}
    )
    return {"actions": shots}


def _dungeon(rng):
    rows = ["".join(rng.choices(".#o", (10, 1, 1), k=8)) for _ in range(6)]
    floor = [[x, 5 - y] for y, row in enumerate(rows) for x, c in enumerate(row) if c == "."]
    abilities = [[], [], ["Fly"], ["Bounce"], ["Ethereal 1"]]
    models = [
        {
            "id": f"m{n}",
            "side": "warriors" if n < 2 else "monsters",
            "at": at,
            "abilities": abilities[n],
        }
        for n, at in enumerate(rng.sample(floor, 5))
    ]
    actions = [{"do": "move", "model": model["id"], "to": rng.choice(floor)} for model in models]
    return {"game": "warhammer-quest", "board": rows, "models": models, "actions": actions}
