import io
import math
import random
from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageSequence

import basecontact
from basecontact.render.formats import raster
from basecontact.render.formats.paint import paint
from basecontact.render.layouts.film import Film
from basecontact.render.scene import lettering
from basecontact.render.scene.drawing import Font
from basecontact.render.scene.theme import load_theme
from basecontact.render.timing.timeline import Timeline, frame_times

from support.pictures import assert_readable, texts, written
from support.play import MM
from support.scenarios import GAMES, random_scenario


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_any_ruling_can_be_drawn(game, seed):
    ruling = basecontact.resolve(random_scenario(game, random.Random(seed)))
    film = Film(ruling, with_steps=True)
    assert_readable(film.diagram())
    for share in (0.3, 1):
        scene = film.scene_at(film.timeline.seconds * share)
        assert_readable(scene)
        assert paint(scene, oversample=1).get_size() == (film.width, film.height)


def test_the_diagram_shows_the_deciding_measurements_and_only_the_keys_it_uses():
    words = written(Film(basecontact.resolve("clipped-by-a-blast")).diagram())
    assert all(
        part in words for part in ('0.01" under', '0.01" clear', "Too close", "needs 3+", "1 inch")
    )
    assert "prone" not in words


def test_a_push_starts_when_the_bases_touch_and_the_throw_slows():
    timeline = Timeline(basecontact.resolve("push-chain"))
    frames = [timeline.at(time) for time in frame_times(timeline)]
    brute = [frame.position("brute")[0] for frame in frames]
    for frame, x in zip(frames, brute, strict=True):
        scout = max(15.5, x + 35 * MM)
        assert frame.position("scout")[0] == pytest.approx(scout)
        assert frame.position("medic")[0] == pytest.approx(max(17, scout + 30 * MM))
        assert ("prone" in frame.state.models["gunner"].status) == (x + 35 * MM > 13)
    strides = [after - before for before, after in pairwise(brute) if after > before]
    assert max(strides) == max(strides[:2]) > 5 * strides[-1]


def test_bases_are_drawn_at_true_size():
    models = [{"id": "a", "side": "blue", "at": [24, 24], "base": '2"'}]
    ruling = basecontact.resolve({"game": "sandbox", "models": models})
    ticks = {
        t.text: t.box.centre.x for t in texts(Film(ruling).diagram()) if t.text in ("22", "26")
    }
    inch = (ticks["26"] - ticks["22"]) / 4 * 2
    scene = Film(ruling, theme=load_theme("print")).diagram()
    pixels = Image.open(io.BytesIO(raster.png(scene))).convert("RGB").getcolors(10**6)
    blue = sum(count for count, (red, _, blue) in pixels if blue > red + 50)
    assert blue == pytest.approx(math.pi * inch**2, rel=0.05)


def test_a_gif_moves_and_lasts_as_long_as_the_timeline():
    film = Film(basecontact.resolve("wedge"))
    gif = Image.open(io.BytesIO(raster.gif(film)))
    frames = [
        (frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)
    ]
    assert len(frames) > 25
    assert ImageChops.difference(frames[10][0], frames[20][0]).getbbox()
    assert sum(ms for _, ms in frames) / 1000 == pytest.approx(film.timeline.seconds, abs=0.1)


@pytest.mark.parametrize(
    "title", ["<b>Ünï & Жук</b>", "null\0byte", "武士", "さむらい", "무사", "x" * 500, ""]
)
def test_users_text_stays_text(title):
    scenario = {"game": "sandbox", "title": title, "models": [{"id": title[:90] or "a"}]}
    scene = Film(basecontact.resolve(scenario)).diagram()
    assert title[:18] in written(scene)
    assert_readable(scene)
    assert paint(scene).get_width() == scene.width


@pytest.mark.parametrize("bold", [False, True])
def test_no_size_of_letter_comes_out_wider_than_is_allowed_for(bold):
    text = 'Too close for a tape: Bob stops exactly at the 2" mark, where the impact'
    for size in range(12, 25):
        painted, _ = lettering.typeface(text, size, bold).size(text)
        assert painted <= lettering.width_of(text, Font(size, bold)) * lettering.HINTING
