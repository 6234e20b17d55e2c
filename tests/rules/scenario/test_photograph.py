import math
import random
import statistics

import pytest

import basecontact
from basecontact.rules.log import events

from support.camera import Camera
from support.play import problem

BASE = 32 / 25.4
TRAY = (20, 20), (28, 20), (28, 27), (20, 27)


def photo(models, *actions, marks=(), game="sandbox", **rest):
    picture = {"file": "missing.jpg", "marks": marks}
    return {"game": game, "photo": picture, "models": models, "actions": actions, **rest}


def traced(camera, **places):
    return [{"id": name, "base": "32mm", "rim": camera.rim(*at)} for name, at in places.items()]


def measure(one, other, **rest):
    return {"do": "measure", "from": one, "to": other, **rest}


def gaps(scenario):
    return [each.gap for each in basecontact.resolve(scenario).every(events.Measured)]


@pytest.mark.parametrize("tilt", [0, 25, 50, 65])
def test_two_rims_fix_the_scale_and_the_perspective(tilt):
    camera = Camera(tilt)
    models = [*traced(camera, a=(24, 22), b=(27, 26)), {"id": "c", "pixel": camera.pixel(19, 22)}]
    assert gaps(photo(models, measure("a", "b"), measure("a", "c"))) == pytest.approx(
        [5 - BASE, 5 - BASE], abs=1e-4
    )
    x, y = map(statistics.mean, zip(*models[0]["rim"], *models[1]["rim"], strict=True))
    upright = [*models[:2], {"id": "c", "base": "10mm", "pixel": [x, y]}]
    upright.append({"id": "d", "pixel": [x, y - 500]})
    c, d = (basecontact.resolve(photo(upright)).start.models[name].at for name in "cd")
    assert d[0] == pytest.approx(c[0]) and d[1] > c[1]  # north is up, amid the rims


def test_marks_give_coordinates_to_models_blocks_terrain_aims_and_arrows():
    camera = Camera(45)
    square = [camera.pixel(21 + x, 30 + y) for x, y in ((1, 0), (0.5, 1), (-1, 0.3), (0, -1))]
    north = {"arrow": [camera.pixel(21, 21), camera.pixel(21, 23)]}
    models = [
        {"id": "a", "base": "32mm", "rim": camera.rim(22, 23, points=3)},
        {"id": "b", "base": '2x2"', "facing": north, "rim": square},
    ]
    blast = {"do": "template", "shape": "circle", "diameter": 1, "scatter": 2}
    blast |= {"at": {"pixel": camera.pixel(22, 21)}, "dice": {"scatter": north}}
    ruin = {"id": "ruin", "kind": "wall", "pixels": [camera.pixel(*at) for at in TRAY[:3]]}
    block = {"id": "u", "count": 1, "files": 1, "pixel": camera.pixel(30, 30)}
    scenario = photo(models, blast, marks=camera.marks(*TRAY), terrain=[ruin], units=[block])
    ruling = basecontact.resolve(scenario)
    places = [value for model in ruling.start.models.values() for value in model.at]
    assert places == pytest.approx([22, 23, 21, 30, 30, 30], abs=1e-4)
    assert ruling.start.layout.terrain[0].outline.points[2] == pytest.approx((28, 27))
    assert [hit.model for hit in ruling.every(events.Hit)] == ["a"]
    assert not ruling.start.layout.edges


def test_the_stated_error_covers_the_truth_about_as_often_as_it_says():
    covered = 0
    for seed in range(20):
        camera = Camera(35, noise=math.sqrt(2), chance=random.Random(seed))
        models = traced(camera, a=(22, 22), b=(26, 25), c=(21, 27))
        ruling = basecontact.resolve(photo(models, measure("a", "b", within=5 - BASE)))
        (call,) = ruling.every(events.Called)
        covered += call.margin <= call.error
        assert call.error < 0.3
    assert covered >= 17


def test_bases_that_overlap_by_a_few_pixels_are_put_in_contact():
    camera = Camera()
    models = traced(camera, a=(24, 24), b=(24 + BASE - 0.05, 24), c=(22, 28))
    assert gaps(photo(models, measure("a", "b"))) == [pytest.approx(0, abs=1e-6)]
    assert (
        "overlaps" in problem(photo(traced(camera, a=(24, 24), b=(24.5, 24), c=(22, 28)))).message
    )


def test_a_saved_ruling_keeps_how_the_picture_lies():
    camera = Camera()
    saved = basecontact.resolve(photo([], marks=camera.marks(*TRAY))).to_dict()
    matrix, (u, v) = saved["events"][0]["photograph"]["to_table"], camera.pixel(30, 18)
    x, y, depth = (matrix[n] * u + matrix[n + 1] * v + matrix[n + 2] for n in (0, 3, 6))
    assert (x / depth, y / depth) == pytest.approx((30, 18), abs=1e-5)


CAMERA = Camera()
PAIR = traced(CAMERA, a=(22, 22), b=(26, 25))
IN_A_LINE = [[100 + 10 * n, 100 + 10 * n] for n in range(6)]
MIRRORED = [mark | {"at": [mark["at"][0], -mark["at"][1]]} for mark in CAMERA.marks(*TRAY)]
MORE = traced(CAMERA, c=(20, 26), d=(27, 21), e=(24, 29))


@pytest.mark.parametrize(
    ("scenario", "field", "said"),
    [
        (photo(PAIR[:1]), "photo", "another round base"),
        (photo([], marks=CAMERA.marks(*TRAY[:3])), "photo.marks", "Add 1 more"),
        (photo([], marks=CAMERA.marks((1, 1), (2, 2), (3, 3), (4, 4))), "photo.marks", "in a line"),
        (photo([], marks=CAMERA.marks(*TRAY[:2], (24, 20), (9, 9))), "photo.marks", "in a line"),
        (photo([], marks=CAMERA.marks(*TRAY[:3], TRAY[0])), "photo.marks", "in a line"),
        (photo([], marks=MIRRORED), "photo.marks", "y runs upwards"),
        (photo([each | {"rim": IN_A_LINE} for each in PAIR]), "photo", "right round"),
        (photo([*PAIR, {"id": "c", "rim": IN_A_LINE[:2]}]), "models[3].rim", ""),
        (photo([*PAIR, *MORE[:2], MORE[2] | {"base": "60mm"}]), "rim", "`base`"),
        (photo([*PAIR, {"id": "c", "pixel": [2000, -9000]}]), "models[3].pixel", "on the table"),
        (photo([*PAIR, {"id": "c", "pixel": "left"}]), "models[3].pixel", "top left"),
        (photo([*PAIR, {"id": "c", "pixel": [9, 9], "at": [1, 1]}]), "models[3].pixel", "Keep one"),
        (photo(PAIR, table={"width": 48}), "table", "four `marks`"),
        ({"game": "sandbox", "models": [{"id": "a", "pixel": [9, 9]}]}, "pixel", "`photo`"),
        ({"game": "sandbox", "models": [{"id": "a", "at": {"pixel": [9, 9]}}]}, "at", "`photo`"),
    ],
)
def test_points_that_fix_nothing_say_what_to_add(scenario, field, said):
    found = problem(scenario)
    assert field in found.field
    assert said in found.fix
