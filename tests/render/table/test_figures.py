"""Which figure stands on a base, that it stays on it, and users' own pictures."""

import base64
import io
import json
import math

import pytest
from PIL import Image, PngImagePlugin

import basecontact
from basecontact import sim
from basecontact.render.formats import svg
from basecontact.render.formats.frames import image_of
from basecontact.render.layouts.film import Film
from basecontact.render.scene import artwork
from basecontact.render.scene.drawing import Text
from basecontact.render.scene.theme import load_theme
from basecontact.render.table import miniatures, scenery
from basecontact.render.table.casting import Role, cast
from basecontact.rules.log import events
from basecontact.rules.log.saved import read_ruling
from basecontact.rules.packages import game_ids, read_data
from basecontact.rules.problems import Mistake

FIGURES = artwork.read("figures")


@pytest.mark.parametrize(
    ("game", "model", "figure"),
    [
        ("ninth-age", {"id": "a", "profile": "trebuchet"}, "catapult"),
        ("ninth-age", {"id": "a", "stats": {"type": "cavalry"}}, "knight"),
        ("ninth-age", {"id": "elf-spearmen", "profile": "infantry"}, "spearman"),
        ("horus-heresy", {"id": "gunner", "profile": "rhino"}, "transport"),
        ("horus-heresy", {"id": "a"}, "armoured-trooper"),
        ("sandbox", {"id": "a", "base": '2"'}, "ogre"),
        ("sandbox", {"id": "ogre", "figure": "Rat"}, "rat"),
    ],
)
def test_a_figure_is_chosen(game, model, figure):
    ruling = basecontact.resolve({"game": game, "models": [model]})
    assert cast(ruling.events, game) == {model["id"]: Role(figure)}


@pytest.mark.parametrize("game", game_ids())
def test_each_games_table_names_only_figures_that_exist(game):
    for table in read_data(game, "figures.yaml"):
        assert {*table["kinds"].values(), *table["bases"].values()} <= FIGURES.keys()


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_stays_within_its_bases_edge(name):
    def points(base):
        shapes = miniatures.figure(miniatures.Pose(base, 0, 100), Role(name), artwork.OUTLINE)
        return [point for shape in shapes for point in shape.points]

    assert 30 < max(map(abs, points(sim.Base("round", 1, 1)))) < 50
    assert all(abs(x) < 100 and abs(y) < 50 for x, y in points(sim.Base("rectangle", 1, 2)))


def test_a_taller_model_casts_a_longer_shadow():
    pose = miniatures.Pose(sim.Base("round", 1, 1), 0, 100)
    assert miniatures.shadow(pose, 4, 0).box.right > miniatures.shadow(pose, 1, 0).box.right + 50


def test_each_kind_of_terrain_has_its_own_look():
    kinds = ("impassable", "wall", "obscuring", "dangerous", "difficult", "cover")
    looks = [scenery.look_of(events.Scenery("a", (kind,), sim.Circle((0, 0), 1))) for kind in kinds]
    assert len(set(looks) - {None}) == len(kinds)
    assert all(artwork.prop(name) for name in artwork.read("props"))


@pytest.mark.parametrize("theme", ["light", "dark", "print"])
def test_red_is_red_and_has_a_pattern_that_blue_has_not(theme):
    styles = load_theme(theme).side_styles(["red", "blue"])
    red, green, blue, _ = styles["red"].colour
    assert red > 3 * max(green, blue)
    assert styles["red"].pattern != styles["blue"].pattern


def test_a_model_is_labelled_with_its_name():
    film = Film(basecontact.resolve({"game": "sandbox", "models": [{"id": "a", "name": "Brak"}]}))
    assert "Brak" in [shape.text for shape in film.canvas_at(0).shapes if isinstance(shape, Text)]


def with_token(folder, figure="face.png", size=(64, 48), colour=(255, 0, 255)):
    note = PngImagePlugin.PngInfo()
    note.add_text("Comment", "<b>a note</b>")
    Image.new("RGB", size, colour).save(folder / "face.png", pnginfo=note)
    unit = {"id": "a", "count": 2, "files": 2, "at": [9, 9], "base": '2"', "figure": figure}
    (path := folder / "table.json").write_text(json.dumps({"game": "sandbox", "units": [unit]}))
    return path


def test_a_token_is_carried_by_a_saved_ruling_and_keeps_only_its_pixels(tmp_path):
    saved = json.dumps(basecontact.resolve(with_token(tmp_path)).to_dict())
    (tmp_path / "face.png").unlink()
    film = Film(ruling := read_ruling(json.loads(saved)))
    colours = {rgb: n for n, rgb in image_of(film.scene_at(0)).convert("RGB").getcolors(10**6)}
    two_tokens = 2 * math.pi * (0.84 * film.camera.scale) ** 2
    assert colours[255, 0, 255] == pytest.approx(two_tokens, rel=0.1)
    picture = ruling.every(events.Placed)[0].picture
    assert Image.open(io.BytesIO(base64.b64decode(picture))).info == {}
    assert svg.document(film.diagram(), "").count(picture.encode()) == 1


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"size": (2049, 4)}, "over 2048 pixels"),
        ({"figure": "table.json"}, "not a whole PNG or JPEG"),
        ({"figure": "lost.png"}, "no file 'lost.png'"),
        ({"figure": "../face.png"}, "outside the scenario's folder"),
        ({"figure": "knihgt"}, "knight"),
    ],
)
def test_a_bad_figure_is_refused(tmp_path, given, said):
    with pytest.raises(basecontact.ScenarioError, match=said):
        basecontact.resolve(with_token(tmp_path, **given))


@pytest.mark.parametrize("picture", ["<b>text</b>", base64.b64encode(b"<svg/>").decode()])
def test_a_saved_ruling_whose_picture_is_not_one_is_refused(tmp_path, picture):
    saved = basecontact.resolve(with_token(tmp_path)).to_dict()
    saved["events"][1]["picture"] = picture
    with pytest.raises(Mistake, match="damaged"):
        read_ruling(saved)


def test_a_unit_of_several_blocks_is_named_once_by_its_own_name():
    squad = {"unit": "squad", "side": "red", "files": 3}
    units = [
        {"id": "sergeant", "count": 1, "at": [20, 24], **squad},
        {"id": "legionary", "count": 3, "at": [24, 24], **squad},
    ]
    film = Film(basecontact.resolve({"game": "horus-heresy", "units": units}))
    texts = [getattr(shape, "text", "") for shape in film.canvas_at(0).shapes]
    assert [text for text in texts if text[:1].isalpha()] == ["Squad"]
