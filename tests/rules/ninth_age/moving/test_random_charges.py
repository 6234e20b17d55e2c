"""Seeded charges and pursuits among clutter, with shapely as the oracle."""

import math
import random
from itertools import combinations

from shapely import MultiPoint, Point, Polygon, affinity, box

import basecontact
from basecontact.rules.log import events

TABLE = box(0, 0, 30, 30)
SLIVER = 1e-5


def footprint(models):
    def base(model):
        depth, width = model.base.depth / 2, model.base.width / 2
        turned = affinity.rotate(box(-depth, -width, depth, width), model.facing, (0, 0))
        return affinity.translate(turned, *model.at)

    facing = models[0].facing
    corners = MultiPoint([corner for model in models for corner in base(model).exterior.coords])
    return affinity.rotate(affinity.rotate(corners, -facing, (0, 0)).envelope, facing, (0, 0))


def battle(seed):
    pick = random.Random(seed)
    while True:
        units, taken = [], []
        for name, side in [("a", "red"), ("b", "blue"), ("c", "blue"), ("d", "red")]:
            files, ranks, size = pick.randint(1, 6), pick.randint(1, 3), pick.choice([0.8, 1, 1.6])
            at, facing = (pick.uniform(3, 27), pick.uniform(3, 27)), pick.uniform(0, 360)
            if name == "b":
                x, y = units[0]["at"]
                units[0]["facing"] = math.degrees(math.atan2(at[1] - y, at[0] - x))
                units[0]["facing"] += pick.uniform(-35, 35)
            count = files * ranks - pick.randrange(files) * (ranks > 1)
            shape = {"count": count, "files": files, "base": f'{size}x{size}"'}
            units.append({"id": name, "side": side, "at": at, "facing": facing} | shape)
            taken.append(Point(at).buffer(size * math.hypot(files, ranks) / 2))
        rocks = {}
        for number in range(3):
            x, y = pick.uniform(2, 28), pick.uniform(2, 28)
            corners = [(x - 1, y - 1), (x + 1.5, y - 0.5), (x, y), (x - 0.5, y + 1.5)]
            shape = {"polygon": corners} if number else {"circle": {"at": (x, y), "radius": 1}}
            rocks[f"rock{number}"] = shape, Polygon(corners) if number else Point(x, y).buffer(1)
        shapes = [*taken, *(shape for _, shape in rocks.values())]
        if TABLE.contains(MultiPoint([c for s in taken for c in s.exterior.coords])) and not any(
            one.intersects(other) for one, other in combinations(shapes, 2)
        ):
            terrain = [
                {"id": n, "kind": "impassable", "height": 0.1} | r[0] for n, r in rocks.items()
            ]
            scenario = {"game": "ninth-age", "table": {"width": 30, "height": 30}, "seed": seed}
            return scenario | {"units": units, "terrain": terrain}, shapes[len(taken) :]


def footprints(ruling):
    units = {}
    for model in ruling.state.in_play():
        units.setdefault(model.unit, []).append(model)
    return {name: footprint(models) for name, models in units.items()}


def assert_apart(units, rocks):
    for unit in units.values():
        assert TABLE.buffer(SLIVER).contains(unit)
        assert not any(unit.buffer(-SLIVER).intersects(rock) for rock in rocks)
    for one, other in combinations(units.values(), 2):
        assert not one.buffer(-SLIVER).intersects(other)


def assert_clear_on_the_way(ruling, start, rocks):
    """Replay the charger's own moves in small steps."""
    for moved in (event for event in ruling.every(events.Moved) if event.model == "a-1"):
        (x, y), (to_x, to_y), body = moved.path[0], moved.path[-1], start["a"]
        for share in (n / 12 for n in range(1, 13)):
            if moved.pivot:
                start["a"] = affinity.rotate(body, moved.angle * share, tuple(moved.pivot))
            else:
                start["a"] = affinity.translate(body, (to_x - x) * share, (to_y - y) * share)
            assert_apart(start, rocks)


def test_no_charge_ends_overlapping_off_the_table_or_out_of_square():
    arrivals = 0
    for seed in range(24):
        scenario, rocks = battle(seed)
        charge = {"do": "charge", "by": "a", "target": "b"}
        ruling = basecontact.resolve(scenario | {"actions": [charge]})
        assert_apart(units := footprints(ruling), rocks)
        assert_clear_on_the_way(ruling, footprints(basecontact.resolve(scenario)), rocks)
        models = ruling.state.models
        if not any("fighting" in model.status for model in models.values()):
            assert units["a"].distance(units["b"]) > SLIVER
            continue
        arrivals += 1
        assert units["a"].distance(units["b"]) < SLIVER
        assert abs((models["a-1"].facing - models["b-1"].facing + 45) % 90 - 45) < 1e-5
        rout = basecontact.resolve(scenario | {"actions": [charge, {"do": "flee", "model": "b"}]})
        assert_apart(footprints(rout), rocks)
    assert arrivals >= 5
