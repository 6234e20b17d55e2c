"""Seeded positions, judged by shapely: nothing ends overlapping, or goes where it may not."""

import random
from itertools import combinations, pairwise

import shapely
from shapely import affinity

import basecontact
from basecontact.rules.log import events
from basecontact.rules.log.state import State

SIZE = 30
SLACK = 2e-3  # shapely's circles are polygons
TABLE = shapely.box(0, 0, SIZE, SIZE).buffer(SLACK)
BASES = ["25mm", "32mm", "32mm", "40mm", "25x50mm", "oval 50x25mm"]


def footprint(state):
    if state.base.shape == "round":
        return shapely.Point(state.at).buffer(state.base.width / 2, 64)
    x, y = state.base.depth / 2, state.base.width / 2
    oval = affinity.scale(shapely.Point(0, 0).buffer(1, 64), x, y)
    shape = oval if state.base.shape == "oval" else shapely.box(-x, -y, x, y)
    turned = affinity.rotate(shape, state.facing, (0, 0))
    return affinity.translate(turned, *state.at)


def overlap(one, other):
    return one.buffer(-SLACK).intersects(other)


def scenario(seed):
    """Two units and a bystander, near an edge as often as not, among pieces of terrain."""
    rng = random.Random(seed)
    y = rng.choice([4.5, 15])

    def block(name, side, x, y):
        size = {"count": rng.randint(1, 6), "files": rng.randint(2, 3), "gap": rng.uniform(0, 0.6)}
        pose = {"at": [x, y + rng.uniform(-0.5, 2)], "facing": rng.uniform(0, 360)}
        return {"id": name, "side": side, "base": rng.choice(BASES), **size, **pose}

    units = [
        block("red", "red", 5, y),
        block("blue", "blue", 15, y),
        block("grey", "blue", 14, y + 10),
    ]
    terrain = [
        {
            "id": f"piece-{n}",
            "kind": rng.choice(["impassable", "difficult", "wall"]),
            "height": 0.5,
            "circle": {"at": [10, y + rng.uniform(-4, 5)], "radius": rng.uniform(0.3, 0.9)},
        }
        for n in range(rng.randint(0, 3))
    ]
    drop = {"id": "drop", "side": "red", "count": rng.randint(1, 8), "base": rng.choice(BASES)}
    actions = [
        {"do": "deep-strike", "model": "drop", "to": [rng.uniform(21, 27), rng.uniform(3, 27)]},
        {"do": "charge", "by": "red", "target": "blue"},
        {"do": "pile-in", "model": "blue"},
        {"do": "pile-in", "model": "red"},
        {"do": "fall-back", "model": "blue", "edge": rng.choice(["north", "east", "west"])},
    ]
    table = {"width": SIZE, "height": SIZE}
    readings = {"own-unit": rng.choice(["passes", "blocks"])}
    parts = {"units": units, "terrain": terrain, "reserves": [drop], "readings": readings}
    return {"game": "horus-heresy", "seed": seed, "table": table, "actions": actions, **parts}


def check(seed):
    """Gives the kinds of move that were made."""
    given, state, made = scenario(seed), State(), set()
    solid, impassable = (
        [
            shapely.Point(piece["circle"]["at"]).buffer(piece["circle"]["radius"], 64)
            for piece in given["terrain"]
            if piece["kind"] in kinds
        ]
        for kinds in (("impassable", "wall"), ("impassable",))
    )
    for event in basecontact.resolve(given).events:
        if isinstance(event, events.Moved) and event.how not in ("scatter", "relocate"):
            mover = state.models[event.model]
            others = [footprint(m) for m in state.in_play() if m.unit != mover.unit]
            ends = [footprint(mover._replace(at=at)) for at in event.path]
            legs = (shapely.union(*pair).convex_hull for pair in pairwise(ends))
            swept = shapely.union_all(list(legs))
            assert not any(overlap(swept, other) for other in (*others, *impassable)), event
            most = {"charge": 12, "surge": 6, "pile-in": 4, "fall-back": 12}[event.how]
            assert shapely.LineString(event.path).length <= most + SLACK
        made.add(getattr(event, "how", ""))
        state.apply(event)
        if isinstance(event, events.Concluded):
            bases = {model.id: footprint(model) for model in state.in_play()}
            assert [name for name, base in bases.items() if not TABLE.contains(base)] == []
            assert [p for p in combinations(bases, 2) if overlap(*map(bases.get, p))] == []
            assert not any(overlap(base, piece) for base in bases.values() for piece in solid)
            landed = [base for name, base in bases.items() if name.startswith("drop")]
            foes = [base for name, base in bases.items() if name.startswith("grey")]
            assert all(one.distance(foe) > 1 - SLACK for one in landed for foe in foes)
    return made


def test_nothing_ends_overlapping_or_off_the_table():
    made = set().union(*map(check, (100, 102, 104, 106, 107, 109)))
    assert made >= {"charge", "surge", "pile-in", "scatter", "fall-back"}
