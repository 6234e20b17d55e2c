"""A ruling drawn over its photograph."""

import base64
import io
import json
import re

import av
import numpy as np
import pygame
import pytest
from PIL import ExifTags, Image, ImageDraw

import basecontact
from basecontact.photos.straightening import with_backdrop
from basecontact.render.formats.paint import paint
from basecontact.render.scene.drawing import Box, Scene
from basecontact.render.scene.theme import load_theme
from basecontact.render.table.camera import Camera, subject_of
from basecontact.render.table.renderer import TableRenderer
from basecontact.sim import vector

from support.studio import MM, Lens

LENS, SECRET = Lens(40, roll=10, size=(800, 600)), "12 Acacia Avenue"


def scenario(file="table.jpg", within=9):
    models = [
        {"id": name, "base": "32mm", "rim": LENS.ring(x, y, 0, 16 * MM, 6).tolist()}
        for name, x, y in (("a", -3, -1), ("b", 3, -1))
    ]
    actions = [{"do": "measure", "from": "a", "to": "b", "within": within}]
    return {"game": "sandbox", "photo": {"file": file}, "models": models, "actions": actions}


@pytest.fixture
def folder(tmp_path):
    """It holds a magenta table, with a green spot 2 inches beyond the middle of the two bases."""
    picture, exif = Image.new("RGB", LENS.size, "magenta"), Image.Exif()
    ImageDraw.Draw(picture).polygon(LENS.ring(0, 1, 0, 0.25).ravel().tolist(), "lime")
    exif[ExifTags.Base.ImageDescription] = SECRET
    (folder := tmp_path / "game").mkdir()
    picture.save(folder / "table.jpg", exif=exif, comment=SECRET, xmp=SECRET.encode())
    (folder / "table.yaml").write_text(json.dumps(scenario()))
    return folder


def shows_the_photograph(image):
    red, green, blue = np.asarray(image.convert("RGB"), int).T
    return np.mean((red > green + 100) & (blue > green + 100)) > 0.1


def drawn(ruling):
    renderer = TableRenderer(ruling, load_theme())
    camera = Camera.framing(subject_of(ruling).grown(2), Box(0, 0, 800, 600))
    return renderer.canvas(renderer.timeline.last, camera)


def test_the_photograph_lies_where_the_table_does(folder):
    ruling = with_backdrop(basecontact.resolve(scenario()), folder)
    canvas, (a, b) = drawn(ruling), (vector(model.at) for model in ruling.start.models.values())
    surface = paint(Scene.of(canvas.shapes, 800, 600, canvas.theme.paper))
    red, green, _ = pygame.surfarray.array3d(surface).astype(int).transpose(2, 0, 1)
    spot = (a + b) / 2 + (b - a).perpendicular_normal() * 2
    found = np.argwhere(green > red + 100).mean(axis=0)
    assert found == pytest.approx(canvas.camera.pixel(spot), abs=0.04 * canvas.camera.scale)


@pytest.mark.parametrize("suffix", ["png", "gif", "mp4", "svg", "html"])
def test_every_export_has_the_photograph_and_none_of_its_metadata(cli, folder, suffix):
    assert cli("render", "game/table.yaml", "-o", f"out.{suffix}").code == 0
    content = (path := folder.parent / f"out.{suffix}").read_bytes()
    if suffix in ("svg", "html"):
        (packed,) = re.findall(rb"image/jpeg;base64,([^\"]+)", content)
        content += (jpeg := base64.b64decode(packed))
        image = Image.open(io.BytesIO(jpeg))
    elif suffix == "mp4":
        with av.open(path) as video:
            image = next(video.decode(video=0)).to_image()
    else:
        image = Image.open(io.BytesIO(content))
    assert shows_the_photograph(image)
    assert SECRET.encode() not in content and not image.getexif()


def test_the_odds_are_drawn_over_the_photograph(cli, folder):
    assert cli("odds", "game/table.yaml", "-o", "out.png").code == 0
    assert shows_the_photograph(Image.open(folder.parent / "out.png"))


def test_a_saved_ruling_finds_its_photograph_and_does_not_hold_it(cli, folder):
    saved = cli("run", "game/table.yaml", "--json").out
    (folder / "saved.json").write_text(saved)
    cli("render", "game/saved.json", "-o", "out.png")
    assert shows_the_photograph(Image.open("out.png")) and len(saved) < 20_000


@pytest.mark.parametrize("file", ["../table.jpg", "link.jpg", "absolute", "gone.jpg", "table.yaml"])
def test_without_a_picture_in_its_own_folder_it_draws_the_table_and_says_so(cli, folder, file):
    outside = (folder / "table.jpg").rename(folder.parent / "table.jpg")
    (folder / "link.jpg").symlink_to(outside)
    file = str(outside) if file == "absolute" else file
    (folder / "table.yaml").write_text(json.dumps(scenario(file)))
    assert "is not drawn" in cli("render", "game/table.yaml", "-o", "out.svg").out
    written = (folder.parent / "out.svg").read_text()
    assert "drawn" in written and "image/jpeg" not in written


def test_an_export_does_not_replace_the_photograph(cli, folder):
    Image.open(folder / "table.jpg").save(folder / "table.png")
    (folder / "table.yaml").write_text(json.dumps(scenario("table.png")))
    assert "is an input" in cli("render", "game/table.yaml", "-o", "game/table.png").err


@pytest.mark.parametrize(("within", "is_in_doubt"), [(6 - 32 * MM, True), (9, False)])
def test_the_doubt_and_its_measurement_are_drawn(within, is_in_doubt):
    legend = dict(drawn(basecontact.resolve(scenario(within=within))).legend)
    assert ("may stand here" in legend) == ("measure this" in legend) == is_in_doubt
