"""How much of a prism is hidden, and the chords that it is worked from."""

import math

import numpy as np
import pytest
import shapely

from basecontact import sim
from basecontact.sim.sight.arrays import Lines, Outlines
from basecontact.sim.sight.hiding import hidden

from support.oracle import (
    Figure,
    box,
    near,
)

TARGET = box(51, 49.5, 52, 50.5)


def wall(span, *sides):
    return sim.Thing("wall", "terrain", (box(*(sides or (49, 30, 50, 70))),), span=sim.Span(*span))


@pytest.mark.parametrize(
    ("eye", "things", "low", "high"),
    [
        (1, [wall((0, 1))], 0.5, 1),
        (2, [wall((0, 1))], 0.5, 2 - 11 / 10),
        (0.1, [wall((0, 1))], 0.5, 0.1 + 0.9 * 11 / 9),
        (1, [wall(())], 0.5, 2.5),
        (1, [wall((1.5, 9))], 1 + 0.5 * 11 / 10, 2.5),
        (2, [wall((1.5, 9))], 2 - 0.5 * 11 / 9, 2.5),
        (1, [wall((1.5, 1.9)), wall((0, 1.6))], 0.5, 1 + 0.9 * 11 / 9),
        (1, [wall((0, 1.9)), wall((1.1, 1.2)), wall((1.3, 1.4))], 0.5, 1 + 0.9 * 11 / 9),
        (1, [wall((0, 1.5), 50.5, 30, 60, 70)], 0.5, 1 + 0.5 * 11 / 10.5),
        (2, [wall((0, 1.5), 50.5, 30, 60, 70)], 0.5, 1.5),
        (2, [wall((0, 1.5), 30, 30, 50, 70)], 0.5, 2 - 0.5 * 11 / 10),
    ],
)
def test_what_a_wall_hides_follows_similar_triangles(eye, things, low, high):
    """From x = 40 to a flat side at x = 51, which is 2" high."""
    found = hidden((40, 50), eye, TARGET, sim.Span(0.5, 2.5), things)
    assert found == (near((high - low) / 2), tuple(things))


@pytest.mark.parametrize(
    "thing",
    [wall((0, 0.1)), wall((), 51, 30, 60, 70), wall((), 30, 30, 39, 70), wall((), 45, 51, 46, 60)],
    ids=["low", "behind it", "behind the eye", "aside"],
)
def test_only_what_is_in_the_way_hides(thing):
    assert hidden((40, 50), 1, TARGET, sim.Span(0.5, 2.5), [thing]) == (0, ())


def test_nothing_hides_a_target_from_a_point_on_it():
    assert hidden((51, 50), 1, TARGET, sim.Span(0, 2), [wall((), 30, 30, 70, 70)]) == (0, ())
    assert hidden((40, 50), 1, TARGET, sim.Span(0, 2), []) == (0, ())


@pytest.mark.parametrize("turn", [0, 180, 250])
def test_a_post_hides_its_share_of_the_angle(turn):
    target, post = (
        sim.disc(sim.scatter((5, 7), turn + way, far), r)
        for way, far, r in ((0, 10, 1), (2, 5, 0.2))
    )
    share, _ = hidden((5, 7), 1, target, sim.Span(0, 2), [sim.Thing("post", "base", (post,))])
    assert share == near(math.asin(0.04) / math.asin(0.1), 0.002)


def test_the_gap_between_the_parts_of_a_target_is_no_part_of_it():
    pair = sim.compound([box(51, 48, 52, 49), box(51, 51, 52, 52)], (51.5, 50))
    assert hidden((40, 50), 1, pair, sim.Span(0, 2), [wall((), 45, 49.7, 46, 60)])[0] == near(0.5)


@pytest.mark.parametrize("growth", [0, 0.3, -0.2])
def test_chords_are_where_shapely_finds_them(growth):
    figures = [
        Figure("", sim.Base("rectangle", 2, 3), (6, 7), 0),
        Figure("", sim.Base("round", 3, 3), (4, 8), 0),
        Figure("", sim.Base.of_hull([(3, 0), (-1, 0.7), (-1, -0.7)]), (5, 6), 30),
        Figure("", sim.Base("oval", 2, 4), (5, 7), 70),
    ]
    angles, offsets = (
        axis.ravel() for axis in np.meshgrid([0, 0.4, 2, 4], np.linspace(-2.55, 2.55, 12))
    )
    outlines = Outlines([figure.outline() for figure in figures], sim.Vector(5, 7))
    enters, leaves = outlines.chords(Lines(angles, offsets), growth)
    ways = np.column_stack((np.cos(angles), np.sin(angles)))
    feet = (5, 7) + ways[:, ::-1] * (-1, 1) * offsets[:, None]
    lines = shapely.linestrings(np.stack((feet - 9 * ways, feet + 9 * ways), axis=1))
    for place, figure in enumerate(figures):
        shape = figure.shape(quarter=64).buffer(growth)
        crossed = enters[:, place] < leaves[:, place]
        assert list(crossed) == list(shapely.intersects(shape, lines))
        for along in (enters, leaves):
            ends = shapely.points(feet + ways * along[:, place, None])[crossed]
            assert shapely.distance(shape.exterior, ends).max() < 0.007


def test_a_target_is_cut_into_720_columns_of_equal_angle():
    share = 0.5 + math.atan(0.1 / 6) / (2 * math.atan(0.5 / 11))
    found, _ = hidden((40, 50), 1, TARGET, sim.Span(0, 2), [wall((), 46, 49.9, 47, 60)])
    assert found == near(round(share * 720) / 720)


def test_a_disc_that_is_shrunk_to_nothing_is_missed():
    line = Lines(np.zeros(1), np.array([0.1]))
    enters, leaves = Outlines([sim.disc((5, 7), 0.5)], sim.Vector(5, 7)).chords(line, -1)
    assert enters.item() > leaves.item()
