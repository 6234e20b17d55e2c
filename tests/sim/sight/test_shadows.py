"""How much of a base or an edge is hidden, seen flat."""

import math

import pytest

from basecontact import sim
from basecontact.sim.sight import edge_shadows

from support.oracle import (
    box,
    coin,
    near,
)

BASE = sim.disc((10, 0), 1)


def wall(*sides):
    return sim.Thing("wall", "terrain", (box(*sides),))


@pytest.mark.parametrize(
    ("things", "share"),
    [
        ([wall(4, -3, 5, 3)], 1),
        ([wall(4, 0, 5, 3)], 0.5),
        ([wall(4, 0, 5, 3), wall(4, 0, 5, 3)], 0.5),
        ([wall(4, 0, 5, 3), wall(6, 0, 7, 3)], 0.5),
        ([wall(4, 0, 5, 3), wall(6, -3, 7, 0)], 1),
        ([wall(4, -0.1, 5, 0.1)], math.atan(0.1 / 4) / math.asin(0.1)),
        ([wall(4, -3, 5, 3), wall(6, -0.2, 7, -0.1), wall(7, 0, 8, 0.1)], 1),
        ([wall(4, 0.1, 5, 3), wall(4, -3, 5, -0.1)], 1 - math.atan(0.1 / 5) / math.asin(0.1)),
        ([wall(4, 1, 5, 3)], 0),
        ([wall(11.1, -3, 12, 3)], 0),
        ([wall(-2, -3, -1, 3)], 0),
        ([wall(9.9, -0.1, 12, 3)], 1),
    ],
)
def test_the_share_of_a_base_that_is_hidden(things, share):
    def moved(piece):
        return piece.turned((0, 0), 130).shifted(sim.Vector(5, 7))

    things = tuple(sim.Thing("wall", "terrain", (moved(*t.pieces),)) for t in things)
    shade = sim.shade((5, 7), moved(BASE), things)
    assert (shade.share, shade.width) == near((share, 2), 1e-4)
    assert shade.by == (things if share else ())


@pytest.mark.parametrize("side", [1, -1])
def test_a_spike_hides_from_its_tip_to_its_root(side):
    spike = sim.Thing("spike", "terrain", (sim.hull([(4, 0), (5, 0), (5, 0.2 * side)]),))
    assert sim.shade((0, 0), BASE, (spike,)).share == near(
        math.atan(0.04) / math.asin(0.1) / 2, 1e-4
    )


def test_nothing_hides_a_base_from_a_point_on_it():
    assert sim.shade((9.5, 0), BASE, (wall(4, -3, 5, 3),)).share == 0


def test_a_base_s_width_is_taken_across_the_view():
    assert sim.shade((5, 0), box(4, 5, 6, 9), ()) == (0, 2, ())
    assert sim.shade((0, 7), box(4, 5, 6, 9), ()) == (0, 4, ())
    assert sim.shade((5, 7), box(4, 5, 6, 9), ()) == (0, 2, ())
    assert sim.shade((9, 0), BASE, (wall(4, -3, 9.1, 3),)).share == 0


EDGE = sim.Vector(3, 10), sim.Vector(7, 10)
"""The south side of something."""


@pytest.mark.parametrize(
    ("sides", "shadow"),
    [
        ((5, 6, 5.5, 7), (0.5, 0.75)),
        ((0, 5, 4.5, 6), (0, 0.25)),
        ((0, 5, 9, 6), (0, 1)),
        ((6, 9, 9, 12), (0.75, 1)),
        ((5, 0, 9, 4), (0.5, 1)),
        ((0, 10.1, 9, 12), None),
        ((0, 0, 9, 1), None),
        ((0, 0, 9, 2), None),
        ((6, 5, 9, 6), None),
    ],
)
def test_a_shadow_on_an_edge_follows_similar_triangles(sides, shadow):
    thing = wall(*sides)
    centre, *_ = edge_shadows.views(coin(5, 2), EDGE, (thing,))
    assert centre.eye == (5, 2)
    assert centre.shadows == (((*near(shadow), thing),) if shadow else ())


def test_an_edge_is_viewed_from_all_round_a_rim_but_not_from_behind():
    eyes = [view.eye for view in edge_shadows.views(box(4, 1, 6, 3), EDGE, ())]
    steps = [n / 4 for n in range(9)]
    rim = {(4 + x, 1 + y) for x in steps for y in steps if {x, y} & {0, 2}}
    assert sorted(eyes) == sorted({(5, 2), *rim})
    assert len(edge_shadows.views(coin(5, 2), EDGE, ())) == 33
    astride = edge_shadows.views(box(0, 9, 2, 11), EDGE, ())
    assert {view.eye.y for view in astride} == {9, 9.25, 9.5, 9.75}


def test_shadows_that_overlap_count_once():
    stretches = [(0.7, 0.8), (0.1, 0.5), (0.2, 0.3), (0.4, 0.6), (0.4, 0.6)]
    assert edge_shadows.share(edge_shadows.Shadow(*each, None) for each in stretches) == near(0.6)
    assert edge_shadows.share([]) == 0
