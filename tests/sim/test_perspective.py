"""Pixels to inches, against a pinhole camera."""

import math
import random
from dataclasses import replace

import numpy as np
import pytest
import shapely
from scipy.spatial.distance import pdist

from basecontact import sim
from basecontact.sim.perspective import RULER_POINTS, Mark, Mirrored, Perspective, Rim, Unfixed

from support.camera import Camera
from support.oracle import (
    box,
    near,
)

TRAY = (18, 19), (31, 20), (30, 29), (19, 28)
PLACES = (20, 21), (29, 22), (25, 28), (23, 24)


def marks(camera, places=TRAY):
    return [Mark(tuple(camera.pixel(*at)), at) for at in places]


def rims(camera, places=PLACES, points=8):
    sizes = (1 + n / 2 for n in range(len(places)))
    return [
        Rim(camera.rim(*at, size, points), size / 2) for at, size in zip(places, sizes, strict=True)
    ]


def view_of(marks=(), rims=(), error=1, draws=4):
    return Perspective(marks, rims, (40, 30), error, draws)


def test_four_marks_place_every_pixel():
    camera = Camera()
    view = view_of(marks(camera), rims(camera, points=3))
    pixel = camera.pixel(12, 35)
    x, y, depth = view.to_table @ (*pixel, 1)
    assert (x / depth, y / depth) == tuple(near(n) for n in (12, 35))
    assert tuple(view.place(pixel)[0]) == near((12, 35))
    assert [tuple(view.centre(n)[0]) for n in range(4)] == near(list(PLACES))
    assert view.place(pixel).shape == view.centre(3).shape == (5, 2)
    assert view.mark_misses + view.rim_misses == near([0] * 8)


@pytest.mark.parametrize("points", [RULER_POINTS, 8])
@pytest.mark.parametrize("roll", [0, 30])
def test_rims_alone_give_true_distances_about_the_origin_with_north_up(points, roll):
    turn = sim.rotation((2000, 1500), roll)
    turned = [Rim([*map(turn, rim.pixels)], rim.radius) for rim in rims(Camera(), points=points)]
    view = view_of(rims=turned)
    centres = [view.centre(n)[0] for n in range(4)]
    assert list(pdist(centres)) == near(list(pdist(PLACES)))
    assert shapely.LinearRing(centres[:3]).is_ccw
    x, y = np.mean([pixel for rim in turned for pixel in rim.pixels], axis=0)
    assert tuple(view.place((x, y))[0]) == near((40, 30))
    assert sim.bearing((40, 30), view.place((x, y - 100))[0]) == near(90)


def test_the_table_ends_at_the_horizon():
    view, horizon = view_of(marks(Camera())), 1500 - 3000 / math.tan(math.radians(35))
    assert view.is_on_table([(2000, horizon + 20), (0, 2000)])
    assert not view.is_on_table([(2000, horizon + 1), (0, 2000)])


def test_marks_that_are_mirrored_are_refused():
    with pytest.raises(Mirrored):
        view_of([Mark(mark.pixel, mark.at[::-1]) for mark in marks(Camera())])


@pytest.mark.parametrize(
    ("given", "traced"),
    [
        (marks(Camera(), TRAY[:3]), []),
        (marks(Camera(), [(18, 19), (20, 21), (22, 23), (30, 20)]), []),
        (
            [
                Mark(m.pixel, at)
                for m, at in zip(marks(Camera()), [(0, 0), (1, 1), (2, 2), (3, 3)], strict=True)
            ],
            [],
        ),
        ([Mark(m.pixel, TRAY[n]) for m, n in zip(marks(Camera()), (0, 1, 3, 2), strict=True)], []),
        ([], rims(Camera(), points=RULER_POINTS - 1)),
        ([], [Rim([(x + n, 2 * n) for n in range(6)], 1) for x in (0, 50)]),
        ([], [Rim([(x + n, 60 / n) for n in (-30, -20, -10, 10, 20, 30)], 1) for x in (0, 99)]),
        (marks(Camera()), [Rim([Camera().pixel(24, 24)], 1)]),
    ],
    ids=["three", "in line", "flat", "crossed", "few points", "straight", "open", "dot"],
)
def test_points_that_leave_the_perspective_open_are_refused(given, traced):
    with pytest.raises(Unfixed):
        view_of(given, traced)


OVERHEAD = Camera(tilt=0, away=30)
"""A hundred pixels to the inch."""
GRID = [(x, y) for x in range(14, 35, 4) for y in range(14, 35, 4)]


def test_misses_are_in_pixels():
    given = marks(OVERHEAD, GRID)
    given[14] = Mark((given[14].pixel[0] + 6, given[14].pixel[1] - 8), given[14].at)
    view = view_of(
        given, [Rim(OVERHEAD.rim(24, 24, 2.06, 8), 1), Rim(OVERHEAD.rim(20, 24, 2, 5), 1)]
    )
    assert view.mark_misses[14] == near(9.5, 0.3)
    assert sorted(view.mark_misses)[-2] < 1
    assert view.rim_misses == near([3, 0], 0.05)


def test_a_rim_s_miss_is_measured_across_it_in_a_tilted_picture():
    camera = Camera(tilt=60)
    ring = np.array(camera.rim(30, 30, 2, 720))
    traced = camera.rim(30, 30, 2.02, 8)
    view = view_of(marks(camera, GRID), [Rim(traced, 1)])
    across = shapely.distance(shapely.LinearRing(ring), shapely.points(traced))
    assert view.rim_misses[0] == pytest.approx(math.sqrt((across**2).mean()), rel=0.05)


@pytest.mark.parametrize("clicks", [1, 4])
def test_the_other_fits_spread_as_the_clicks_would(clicks):
    """Three pixels out is 3 / 100 / root 2 inches each way. Two points of a rim count as one."""
    view = view_of(marks(OVERHEAD, GRID), [Rim(OVERHEAD.rim(24, 24, 2, 8), 1)], 3, 600)
    each_way, of_the_marks = 0.03 / math.sqrt(2), 1.5 / len(GRID)
    placed = view.place((2000, 1500), clicks) if clicks > 1 else view.place((2000, 1500))
    for found, share in ((placed, 1 / clicks), (view.centre(0), 2 / 8)):
        assert tuple(found[1:].mean(axis=0)) == near((24, 24), 1e-4)
        spread = math.sqrt(found[1:].var(axis=0).mean())
        assert spread == pytest.approx(each_way * math.sqrt(share + of_the_marks), rel=0.08)


def test_points_that_agree_badly_widen_the_spread_unless_they_are_too_few_to_tell():
    def spread(places):
        view = view_of(
            marks(replace(OVERHEAD, noise=5, chance=random.Random(1)), places), (), 0.01, 400
        )
        misses = math.sqrt(sum(miss**2 for miss in view.mark_misses) / (2 * len(places) - 8))
        return math.sqrt(view.place((2000, 1500))[1:].var(axis=0).mean()), misses / 100

    found, each_way = spread(GRID)
    assert found == pytest.approx(each_way, rel=0.1)
    assert spread([*TRAY, (24, 24)])[0] < 1e-3 < spread([*TRAY, (24, 24), (20, 22)])[0]


def test_clicks_on_different_pixels_err_independently_and_the_same_each_time():
    view = view_of(marks(OVERHEAD, GRID), draws=200)
    one, other = view.place((2000, 1500)), view.place((2000.5, 1500))
    assert (one == view_of(marks(OVERHEAD, GRID), draws=200).place((2000, 1500))).all()
    assert abs(np.corrcoef(np.hstack((one, other)).T) - np.eye(4)).max() < 0.4


def test_any_shape_is_fitted_to_points_on_its_edge():
    camera, shape = Camera(), box(-1, -2, 1, 2)
    view = view_of(marks(camera), draws=20)
    edge = [camera.pixel(*at) for at in ((25, 23), (25, 21), (27, 22.5), (26.5, 24))]
    found = view.fitted(shape, edge)
    assert tuple(found[0]) == near((26, 22))
    with pytest.raises(Unfixed):
        view.fitted(shape, edge[:2])
    view = view_of(marks(OVERHEAD, GRID), error=3, draws=400)
    found = view.fitted(
        shape, [OVERHEAD.pixel(24 + x, 24 + y) for x, y in ((1, 0), (-1, 0), (0, 2), (0, -2))]
    )
    assert math.sqrt(found.var(axis=0).mean()) == pytest.approx(0.03 / 2, rel=0.12)


@pytest.mark.parametrize(("tilt", "away"), [(10, 20), (50, 30), (65, 60)])
def test_rims_alone_are_fitted_from_near_or_far_and_at_a_slant(tilt, away):
    turn = sim.rotation((2000, 1500), 50)
    seen = rims(Camera(tilt, away), PLACES[:3])
    view = view_of(rims=[Rim([*map(turn, rim.pixels)], rim.radius) for rim in seen])
    assert list(pdist([view.centre(n)[0] for n in range(3)])) == near(list(pdist(PLACES[:3])))


@pytest.mark.parametrize("east", [1, -1])
@pytest.mark.parametrize("north", [1, -1])
def test_a_long_hull_is_fitted_to_the_two_sides_that_show(east, north):
    camera, edge = Camera(), [(1, -3), (1, -2), (1, 0), (0.8, 4)]
    pixels = [camera.pixel(26 + x * east, 22 + y * north) for x, y in edge]
    assert tuple(view_of(marks(camera)).fitted(box(-1, -4, 1, 4), pixels)[0]) == near((26, 22))


@pytest.mark.parametrize(("points", "is_wider"), [(4, False), (5, True)])
def test_three_spare_points_are_enough_to_show_how_bad_the_clicks_are(points, is_wider):
    traced = replace(OVERHEAD, noise=5, chance=random.Random(1)).rim(24, 24, 2, points)
    view = view_of(marks(OVERHEAD), [Rim(traced, 1)], 0.01, 20)
    assert (view.centre(0).std(axis=0).max() > 1e-3) == is_wider
