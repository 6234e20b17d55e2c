"""Edits to the corners of a hull or of a piece of terrain."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from basecontact import sim
from basecontact.editing.actions import Handle
from basecontact.editing.edits import Edit
from basecontact.editing.entities import Entity
from basecontact.editing.position import detached, typed
from basecontact.editing.version import Version
from basecontact.rules.words import rounded

_CORNERS_OF_A_CURVE = 8


def corners_of(version: Version, entity: Entity) -> list[sim.Vector]:
    """Where they are on the table. Only a lone model's hull and a polygon of terrain have any."""
    if entity.is_terrain:
        return [*map(sim.vector, version.scenario.terrain[entity.id].polygon or ())]
    points = version.scenario.cards[entity.id].base.points if entity.path[0] == "models" else ()
    return [entity.centre + sim.vector(point).rotated_degrees(entity.facing) for point in points]


def corner_handles(version: Version, entity: Entity) -> Iterator[Handle]:
    corners = corners_of(version, entity)

    def moved(place: int, point: sim.Point) -> list[Edit]:
        after = [*corners[:place], sim.vector(point), *corners[place + 1 :]]
        return _with_corners(version, entity, after)

    for place, corner in enumerate(corners):
        yield Handle(0, corner, partial(moved, place), "dot")


def as_hull(version: Version, entity: Entity) -> list[Edit]:
    """Give a model a hull that fits within its present base."""
    outline = entity.pieces[0]
    ways = (entity.facing + 360 * n / _CORNERS_OF_A_CURVE for n in range(_CORNERS_OF_A_CURVE))
    is_curved = version.scenario.cards[entity.id].base.shape != "rectangle"
    corners = [outline.furthest(sim.heading(way)) for way in ways] if is_curved else outline.corners
    return _with_corners(version, entity, list(corners))


def with_corner_near(version: Version, entity: Entity, point: sim.Point) -> list[Edit]:
    """Add a corner in the middle of the nearest side."""
    corners = corners_of(version, entity)
    sides = list(pairwise([*corners, corners[0]]))
    side = min(sides, key=lambda side: sim.separation(sim.hull(side), sim.disc(point)).gap)
    corners.insert(sides.index(side) + 1, (side[0] + side[1]) / 2)
    return _with_corners(version, entity, corners)


def without_corner_near(version: Version, entity: Entity, point: sim.Point) -> list[Edit]:
    corners = corners_of(version, entity)
    corners.remove(min(corners, key=lambda corner: corner.get_distance(point)))
    return _with_corners(version, entity, corners)


def _with_corners(version: Version, entity: Entity, corners: list[sim.Vector]) -> list[Edit]:
    # What is measured from its edge, or its own tape reading, would move with the outline.
    edits = list(detached(version, entity))
    if entity.is_terrain:
        return [*edits, ((*entity.path, "polygon"), [_typed(corner) for corner in corners])]
    own = ((corner - entity.centre).rotated_degrees(-entity.facing) for corner in corners)
    return [
        *edits,
        ((*entity.path, "at"), typed(entity.centre, exactly=True)),
        ((*entity.path, "base"), {"hull": [_typed(corner) for corner in own]}),
    ]


def _typed(corner: sim.Vector) -> list[float]:
    return [rounded(value, 4) for value in corner]
