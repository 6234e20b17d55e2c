"""A legal place for a template, and the nearest point at which something holds."""

import math

import pytest

from basecontact import sim
from basecontact.sim.aiming.legal import centre_within, teardrop_swung
from basecontact.sim.aiming.seeking import nearest_where

from support.oracle import (
    box,
    coin,
    corners,
    near,
)

MARKER, AREA = sim.Circle((0, 0), 3), box(20, 30, 24, 32)


def anywhere(_):
    return math.inf


def test_the_first_preferred_centre_that_is_legal_is_taken():
    places = [(21, 31), (24, 30), (24, 32), (23.5, 32)]
    assert centre_within(MARKER, AREA, (coin(20, 31),), lambda at: at[1] - 31, places) == (24, 32)


@pytest.mark.parametrize("corner", corners(20, 30, 24, 32))
def test_a_centre_is_sought_in_every_corner_of_its_area(corner):
    found = centre_within(MARKER, AREA, (), lambda at: 0.05 - math.dist(at, corner))
    assert math.dist(found, corner) <= 0.05
    assert centre_within(MARKER, AREA, (), lambda at: 0.5 - math.dist(at, (25, 31))) is None


def test_a_cluster_is_turned_clear_only_if_it_may_be():
    cluster = sim.Cluster((0, 0), (sim.Lobe((0, 0), 1), sim.Lobe((3, 0), 1)))
    walls = box(22, 20, 30, 40), box(10, 20, 18, 40), box(10, 32, 30, 40)
    spot = sim.disc((20, 30), 0.1)
    assert centre_within(cluster, spot, walls, anywhere) is None
    assert centre_within(cluster, spot, walls, anywhere, may_turn=True) == near((20, 30), 0.5)
    assert centre_within(cluster, spot, walls[1:], anywhere, [(20, 30.1)], True) == (20, 30.1)


def drop(direction):
    return sim.Teardrop((20, 30), direction, 8, 1, 0.25)


def test_a_teardrop_is_swung_about_its_tip_only_if_that_gains():
    def swung(bearing, room=anywhere):
        goal = sim.Goal((coin(*sim.scatter((20, 30), bearing, 8.45)),))
        found = teardrop_swung(drop, 40, goal, room)
        return found.covers, found.template.direction % 360

    assert swung(41) == (1, 40)
    assert [swung(215), swung(225)] == near([(1, 215), (1, 225)], 2.5)
    assert swung(215, lambda laid: math.radians(30 - abs(laid.direction - 40))) == (0, 40)


def in_discs(*discs):
    return lambda at, slack: any(
        math.dist(at, centre) <= radius + slack for centre, radius in discs
    )


@pytest.mark.parametrize("bearing", [0, 50, 135, 200, 290])
@pytest.mark.parametrize(("radius", "spare"), [(2, 0.125), (0.2, 0.125), (0.1, 0), (0.0021, 0)])
def test_the_nearest_point_has_an_eighth_to_spare_if_any_has(bearing, radius, spare):
    centre = sim.scatter((20, 30), bearing, 5.9)
    found = nearest_where(in_discs((centre, radius)), (20, 30), 6)
    assert math.dist(found, centre) <= radius - spare
    assert math.dist(found, (20, 30)) <= 5.9 - radius + spare + 0.1


def test_a_roomy_patch_is_preferred_to_a_nearer_sliver_and_none_is_none():
    assert nearest_where(in_discs(((20, 30), 0.1), ((25, 30), 1)), (20, 30), 6)[0] > 24
    assert nearest_where(in_discs(((20, 30), 1)), (20, 30), 6) == (20, 30)
    assert nearest_where(in_discs(((27.5, 30), 1)), (20, 30), 6) is None


def test_a_search_for_a_patch_of_no_size_ends():
    assert nearest_where(in_discs(((23.3, 31.7), 0)), (20, 30), 6) is None
