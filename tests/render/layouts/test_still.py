"""A still proves its verdict on a phone."""

import pytest
from PIL import ImageChops

import basecontact
from basecontact.render.formats.frames import frames, image_of
from basecontact.render.layouts.film import Film
from basecontact.render.scene.drawing import Text
from basecontact.render.table.marks import calls_shown
from basecontact.render.timing.timeline import frame_times


def words(*layers):
    return [shape.text for layer in layers for shape in layer.shapes if isinstance(shape, Text)]


@pytest.mark.parametrize("name", ["clipped-by-a-blast", "grazed-in-passing", "stone-on-a-seam"])
def test_no_label_covers_the_deciding_margin(name):
    film = Film(basecontact.resolve(name))
    canvas = film.canvas_at(film.timeline.seconds)
    line = canvas.camera.pixels(calls_shown(film.timeline.last)[0].line)
    labels = [s for s in canvas.shapes if isinstance(s, Text) and s.font.size >= 17]
    assert labels
    assert not any(label.box.clip(*line) for label in labels)


def test_each_action_is_framed_by_itself_and_a_step_zooms_to_its_own():
    models = [{"id": "near", "at": [5, 5]}, {"id": "far", "at": [40, 40]}]
    actions = [{"do": "slide", "model": m["id"], "direction": 0, "distance": 2} for m in models]
    film = Film(basecontact.resolve({"game": "sandbox", "models": models, "actions": actions}))
    tables = [*film.diagram().layers[:-1], film.diagram(step=2).layers[0]]
    assert [{"Near", "Far"} & {*words(table)} for table in tables] == [{"Near"}, {"Far"}, {"Far"}]


def test_a_volley_is_summed_up_and_a_hit_is_no_members_number():
    said = words(*Film(basecontact.resolve("stone-on-a-seam")).diagram().layers)
    assert {"5 of 15 pass", "S9", "S3"} <= set(said)
    assert said.count("9") == 1


def test_a_hit_is_marked_with_the_games_own_stat():
    assert "PW5" in words(*Film(basecontact.resolve("push-chain")).diagram().layers)


@pytest.mark.parametrize("name", ["push-chain", "curved-bump", "breaking-away"])
def test_repainting_what_changed_gives_the_whole_frame(name):
    film = Film(basecontact.resolve(name))
    scenes = [film.scene_at(time) for time in frame_times(film.timeline)[::5]]
    for scene, (image, _) in zip(scenes, frames(scenes), strict=True):
        errors = ImageChops.difference(image.convert("L"), image_of(scene).convert("L"))
        assert sum(errors.histogram()[8:]) < 20
