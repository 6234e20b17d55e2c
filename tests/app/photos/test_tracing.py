import math
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import basecontact
from basecontact.photos.tracing import Tracing

from support.studio import MM, Lens, Standing, gap, shoot

MODELS = [Standing(-3, -2), Standing(3, 1), Standing(-1, 2, 40), Standing(0.5, -1.5, 25)]


def clicked(shot, *models):
    tracing = Tracing(shot.picture, Path("table.jpg"))
    for x, y, size in models:
        base = tracing.base_at(shot.lens.pixel(x + 0.1, y - 0.2, 0.15), size * MM, "red")
        tracing = tracing.with_bases(base)
    return tracing


@pytest.mark.parametrize(("tilt", "seed"), [(0, 200), (50, 202)])
def test_two_clicks_find_the_rest_and_measure_them(tilt, seed):
    shot = shoot(Lens(tilt, roll=4, across=13, size=(1200, 900)), MODELS, seed)
    tracing = clicked(shot, *MODELS[:2])
    others = sorted(tracing.others("blue"), key=lambda base: -base.diameter)
    assert [base.size for base in others] == ["40mm", "25mm"]
    start = basecontact.resolve(tracing.with_bases(*others).scenario).start
    for (one, a), (other, b) in combinations(zip(MODELS, start.models.values(), strict=True), 2):
        measured = math.dist(a.at, b.at) - (a.base.width + b.base.width) / 2
        assert measured == pytest.approx(gap(one, other), abs=0.1)


def test_the_rim_is_the_foot_of_a_thick_base():
    shot = shoot(lens := Lens(50, across=8, size=(900, 700)), [Standing(0, 0)], 203)
    foot = lens.ring(0, 0, 0, 16 * MM, points=1000)  # its top is 12 pixels from this
    (base,) = clicked(shot, Standing(0, 0)).bases
    assert max(np.hypot(*(foot - point).T).min() for point in base.rim) < 2


def test_the_recess_of_a_lipped_base_is_not_taken_for_its_top():
    lens, model = Lens(30, across=6, size=(640, 480)), Standing(0, 0, 40)
    foot = lens.ring(0, 0, 0, 20 * MM, points=1000)
    (base,) = clicked(shoot(lens, [model], 206, lip=2), model).bases
    assert max(np.hypot(*(foot - point).T).min() for point in base.rim) < 2


@pytest.mark.parametrize("size", [(400, 300), (1, 1)])
def test_where_no_base_shows_there_is_a_ring_to_drag(size):
    tracing = Tracing(Image.new("RGB", size, "green"), Path("table.jpg"))
    base = tracing.base_at((size[0] / 2, size[1] / 2), 1, "red")
    assert not base.is_fitted and base.centre == pytest.approx((size[0] / 2, size[1] / 2))


@pytest.mark.parametrize("way", [1, -1])
def test_four_corners_may_go_round_either_way(way):
    lens, corners = Lens(40), [(-3, -2), (3, -2), (3, 2), (-3, 2)]
    pixels = [lens.pixel(*corner) for corner in (corners if way == 1 else corners[::-1])]
    tracing = Tracing(Image.new("RGB", lens.size), Path("t.jpg")).with_rectangle(pixels, 6, 4)
    models = [{"id": "a", "pixel": lens.pixel(0, 0)}, {"id": "b", "pixel": lens.pixel(3, 4)}]
    a, b = basecontact.resolve(tracing.scenario | {"models": models}).start.models.values()
    assert math.dist(a.at, b.at) == pytest.approx(5, abs=0.01)
    assert tracing.others("red") == []


def test_corners_in_a_line_say_what_to_do():
    tracing = Tracing(Image.new("RGB", (99, 99)), Path("t.jpg"))
    assert "in a line" in tracing.with_rectangle([(n, n) for n in (0, 9, 20, 50)], 6, 4).trouble
