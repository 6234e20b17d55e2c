"""Many placings of a box at once, against shapely."""

import math

import numpy as np
import shapely

from basecontact.sim.moves.sweeps import Boxes, Turns, overlap

from support.oracle import (
    random_point,
    random_polygon,
    seeded,
)


def random_boxes(rng, count):
    fronts = [complex(*random_point(rng, 3)) for _ in range(count)]
    headings = np.exp(1j * np.array([rng.uniform(0, 7) for _ in range(count)]))
    return Boxes(np.array(fronts), headings, 1.5, np.array([rng.uniform(0.5, 4) for _ in fronts]))


def points(numbers):
    return np.stack((numbers.real, numbers.imag), axis=-1)


def random_ring(rng):
    return np.array([complex(*point) for point in random_polygon(rng, (50, 50), 2).points])


def test_a_box_s_corners_and_shrinking():
    boxes = Boxes(np.array([5 + 7j]), np.array([1j]), 4, np.array([3]))
    assert list(boxes.corners()[0]) == [7 + 7j, 3 + 7j, 3 + 4j, 7 + 4j]
    assert list(boxes.shrunk(1).corners()[0]) == [6 + 6j, 4 + 6j, 4 + 5j, 6 + 5j]


@seeded(4)
def test_a_box_overlaps_an_outline_if_shapely_says_so(rng):
    boxes, ring = random_boxes(rng, 300), random_ring(rng)
    expected = shapely.intersects(
        shapely.polygons(points(boxes.corners())), shapely.LinearRing(points(ring))
    )
    assert list(overlap(boxes, ring)) == list(expected)


@seeded(4)
def test_the_last_crossing_is_when_a_turning_box_was_last_on_an_outline(rng):
    boxes, ring = random_boxes(rng, 8).take(np.arange(32) // 4), random_ring(rng)
    pivots = boxes.corners()[:, 0]
    angles = np.array([rng.uniform(-3, 3) for _ in pivots])
    found = Turns(boxes, pivots, angles, np.arange(32) // 4).last_crossing(ring, 0.1)
    outline, shares = shapely.LinearRing(points(ring)), np.linspace(0, 1, 100)
    for box_, pivot, angle, last in zip(
        boxes.shrunk(0.1).corners(), pivots, angles, found, strict=True
    ):
        turned = (box_ - pivot) * np.exp(1j * angle * shares)[:, None] + pivot
        on = shapely.intersects(shapely.linearrings(points(turned)), outline)
        changes = shares[1:][on[1:] != on[:-1]] * abs(angle)
        assert max(changes, default=0) - 0.031 <= last <= abs(angle)
        if last:
            there = (box_ - pivot) * np.exp(1j * math.copysign(last, angle)) + pivot
            to_box = shapely.distance(
                shapely.points(points(ring)), shapely.LinearRing(points(there))
            )
            assert min(*to_box, *shapely.distance(shapely.points(points(there)), outline)) < 1e-9
