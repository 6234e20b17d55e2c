import math
import random

import numpy as np
import pytest
import shapely

from basecontact import sim
from basecontact.sim.aiming.drift import Arcs, Zones

from support.oracle import (
    circle,
    corners,
    near,
)


def scattered_bases(rng):
    shapes = [sim.Base("round", 1.3, 1.3), sim.Base("rectangle", 1, 2), sim.Base("rectangle", 3, 1)]
    return [
        (rng.choice(shapes), (rng.uniform(-5, 5), rng.uniform(-5, 5)), rng.choice((0, 90, 37.5)))
        for _ in range(8)
    ]


def grown(base, at, facing, reach):
    piece = base.placed(at, facing)
    return shapely.MultiPoint(piece.corners).convex_hull.buffer(piece.rounding + reach, 512)


@pytest.mark.parametrize("seed", range(8))
def test_each_share_of_a_ring_is_the_length_that_shapely_finds(seed):
    rng = random.Random(seed)
    bases, reach, radius = scattered_bases(rng), rng.uniform(0.5, 3), rng.uniform(0.2, 7)
    arcs = Arcs(np.zeros((1, 2)), np.array([radius]), Zones.around(bases, reach))
    ring = shapely.Point(0, 0).buffer(radius, 2048).exterior
    zones = [grown(*base, reach) for base in bases]
    shares = [ring.intersection(zone).length / ring.length for zone in zones]
    assert arcs.total(arcs.share) == pytest.approx(shares, abs=1e-4)
    uncovered = ring.difference(shapely.union_all(zones)).length / ring.length
    assert arcs.share @ (arcs.count(np.ones(8, bool)) == 0) == pytest.approx(uncovered, abs=1e-4)
    assert arcs.share.sum() == pytest.approx(1)


def test_rings_do_not_mix_and_one_of_no_size_is_a_point():
    zones = Zones.around([(sim.Base("round", 2, 2), (2, 0), 0)], 1 + 1e-9)
    arcs = Arcs(np.array([(2, 0), (9, 0), (4, 0)]), np.array([0, 2]), zones)
    # The ring of 2 and the zone of 2, with centres 2 apart, cross at 60 degrees to each side.
    assert np.bincount(arcs.ring, arcs.share * arcs.count(np.ones(1, bool))) == pytest.approx(
        [1, 1, 0, 0, 1, 1 / 3]
    )


def test_gaps_are_to_a_turned_rectangle_s_corner():
    zones = Zones.around([(sim.Base("rectangle", 2, 4), (0, 0), 90)], 0)
    assert zones.gaps(np.array([(2, 3), (0.5, 1.5)]))[:, 0] == pytest.approx([math.sqrt(2), 0])


@pytest.mark.parametrize("reach", [0, 0.3, 1.5])
@pytest.mark.parametrize("shape", ["hull", "oval"])
def test_a_hull_or_oval_holds_as_much_of_each_ring_as_shapely_finds(shape, reach):
    corners = [(-3, -2), (3, -2), (3, 2), (1, 2), (1, -1), (-1, -1), (-1, 2), (-3, 2)]
    base = sim.Base.of_hull(corners) if shape == "hull" else sim.Base("oval", 4, 6)
    oval = shapely.affinity.scale(shapely.Point(0, 0).buffer(1, 64), 3, 2)
    outline = shapely.Polygon(corners) if shape == "hull" else oval
    outline = shapely.affinity.translate(shapely.affinity.rotate(outline, 25, (0, 0)), 2, 1)
    centres, radii = np.array([[0.1, 0.2], [4.2, 1.7], [9, 1]]), np.array([0, 0.2, 1, 3, 6.5])
    zones = Zones.around([(sim.Base("round", 1, 1), (50, 0), 0), (base, (2, 1), 25)], reach)
    arcs = Arcs(centres, radii, zones)
    shares = np.bincount(arcs.ring, arcs.share * arcs.count(np.array([False, True])))
    rings = [circle(centre, radius + 1e-9, 128).exterior for centre in centres for radius in radii]
    expected = shapely.length(
        shapely.intersection(rings, outline.buffer(reach, 64))
    ) / shapely.length(rings)
    assert shares == pytest.approx(expected, abs=0.002)
    gaps = shapely.distance(outline, shapely.points(centres)) - reach
    assert np.maximum(zones.gaps(centres)[:, 1], 0) == pytest.approx(gaps.clip(0), abs=0.001)


def test_groups_of_zones_are_counted_on_from_one_to_the_next():
    """Each zone is the ground past a line: north of y = 8, east of x = 5, and east of x = 6."""
    big = sim.Base("rectangle", 20, 20)
    groups = [(big, (5, 18), 0)], [], [(big, (15, 7), 90), (big, (16, 7), 0)]
    arcs = Arcs(np.array([(5, 7)]), np.array([2]), *(Zones.around(group, 0) for group in groups))
    assert list(arcs.total(arcs.share)) == near([1 / 3, 1 / 2, 1 / 3])
    counts = arcs.count(np.array([True, True, False]))
    assert list(np.bincount(counts, arcs.share)) == near([1 / 3, 1 / 2, 1 / 6])


@pytest.mark.parametrize(
    "base",
    [sim.Base("round", 2, 2), sim.Base("rectangle", 2, 2), sim.Base.of_hull(corners(-1, -1, 1, 1))],
)
def test_a_ring_keeps_its_bearings_against_a_marker_s_other_zones(base):
    """Two zones on one side of a ring hold some of it together, and on opposite sides none."""
    coin_ = sim.Base("round", 1, 1)
    for bearing in (0, 100, 250):
        places = [sim.scatter((5, 7), bearing + turn, 4) for turn in (0, 0, 180)]
        zones = Zones.around(zip((base, coin_, coin_), places, (30, 0, 0), strict=True), 0.2)
        arcs = Arcs(np.array([(5, 7)]), np.array([4]), zones)
        both = [arcs.share @ (arcs.count(np.array([1, n, 1 - n], bool)) == 2) for n in (1, 0)]
        assert both == near([2 * math.asin(0.7 / 8) / math.pi, 0])


def test_a_point_inside_a_hull_has_no_gap_and_one_in_its_notch_has():
    notched = [(-3, -2), (3, -2), (3, 2), (1, 2), (1, -1), (-1, -1), (-1, 2), (-3, 2)]
    zones = Zones.around([(sim.Base.of_hull(notched), (5, 7), 0)], 0.25)
    points = np.array([(3, 8), (5, 8), (0, 9), (0, 6), (3, 6), (7, 8)])
    assert list(zones.gaps(points)[:, 0]) == near([0, 0.75, 1.75, 1.75, 0, 0])


def test_each_ring_of_each_centre_is_whole_though_it_crosses_nothing():
    zones = Zones.around([(sim.Base("round", 1, 1), (50, 50), 0)], 1)
    arcs = Arcs(np.array([(2, 0), (9, 0), (4, 0)]), np.array([1, 2]), zones)
    assert list(np.bincount(arcs.ring, arcs.share)) == [1] * 6
