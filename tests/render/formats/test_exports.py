import io
import json
import math
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence

import basecontact
from basecontact.cli import main
from basecontact.render.formats import raster
from basecontact.render.formats.frames import image_of
from basecontact.render.layouts.film import Film
from basecontact.render.scene.theme import load_theme
from basecontact.render.timing.timeline import frame_times
from basecontact.reports.export import SUFFIXES, export
from basecontact.rules.verdict.retelling import retold

SVG = "{http://www.w3.org/2000/svg}"
ODD = "<b>\"Ünï\" & 'Жук'</b> $x [red]"


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(list(arguments))
        return ended.value.code, *capsys.readouterr()

    return run


def words_in(path):
    return " ".join(text.text or "" for text in ElementTree.parse(path).iter(f"{SVG}text"))


def pixels_of(image):
    return np.asarray(image.convert("RGB"), int)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_gif_shows_its_frames_in_their_true_colours(theme):
    film = Film(basecontact.resolve("jammed-shove"), theme=load_theme(theme))
    times = frame_times(film.timeline)
    frames = [
        pixels_of(f) for f in ImageSequence.Iterator(Image.open(io.BytesIO(raster.gif(film))))
    ]
    assert len(frames) == len(times)
    for place in (0, len(times) // 2, -1):
        truth = pixels_of(image_of(film.scene_at(times[place])))
        assert np.abs(frames[place] - truth).max() < 48
        assert (frames[place] == truth).all(axis=2).mean() > 0.97
        assert tuple(frames[place][2, 2]) == load_theme(theme).paper[:3]


def test_a_video_moves_and_lasts_as_long_as_the_timeline(tmp_path):
    ruling = basecontact.resolve("jammed-shove")
    export(ruling, tmp_path / "a.mp4", "", theme="dark")
    with av.open(str(tmp_path / "a.mp4")) as video:
        assert video.streams.video[0].codec.name == "h264"
        frames = list(video.decode(video=0))
    assert frames[-1].time == pytest.approx(Film(ruling).timeline.seconds, abs=0.4)
    first, last = (pixels_of(frame.to_image()) for frame in (frames[0], frames[-1]))
    assert np.abs(first - last).max() > 100
    assert tuple(first[2, 2]) == pytest.approx(load_theme("dark").paper[:3], abs=4)


def test_without_the_extra_a_video_says_what_to_install(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    code, out, err = cli("render", "wedge", "-o", "a.mp4")
    assert (code, out, list(tmp_path.iterdir())) == (2, "", [])
    assert 'pip install ".[video]"' in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("render wedge -o a.png --step 0", "from 1 to 4"),
        ("render wedge -o a.svg --step 5", "there is no step 5"),
        ("render wedge -o a.gif --step 1", "End the name in .png or .svg."),
        ("render wedge -o a.html --storyboard", "a storyboard is a still picture"),
        ("render wedge -o a.png --storyboard --step 1", "not both"),
        ("render wedge -o a.png --theme drak", "'dark'"),
        ("render wedge -o a", "gives no format"),
        ("compare wedge -o a.gif --json", "End the name in .png or .svg."),
    ],
)
def test_a_bad_request_gives_a_fix_and_writes_nothing(cli, tmp_path, arguments, message):
    code, out, err = cli(*arguments.split())
    assert (code, list(tmp_path.iterdir())) == (2, [])
    assert list(json.loads(out or "{}")) == ["errors"] * ("--json" in arguments)
    assert message in err


def test_an_export_that_is_interrupted_leaves_the_old_file(tmp_path):
    def interrupt(done, total):
        raise KeyboardInterrupt

    (path := tmp_path / "a.gif").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        export(basecontact.resolve("wedge"), path, "", progress=interrupt)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_bare_table_is_written_in_every_format_with_progress_on_animations(tmp_path, suffix):
    calls, ruling = [], basecontact.resolve({"game": "sandbox", "models": [{"id": "a"}]})
    export(ruling, tmp_path / f"a{suffix}", "", progress=lambda *call: calls.append(call))
    assert (tmp_path / f"a{suffix}").stat().st_size > 1000
    assert calls == ([] if suffix in (".png", ".svg") else [(1, 1)])


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_the_progress_bar_is_on_standard_error_and_only_on_a_terminal(cli, tmp_path):
    assert cli("render", "poisoned-twice", "-o", "a.gif")[1:] == ("Wrote a.gif\n", "")
    ours, theirs = os.openpty()
    at_once = "from basecontact.cli import main, waiting; waiting._PATIENCE = 0; main()"
    command = [sys.executable, "-c", at_once, "render", "poisoned-twice", "-o", "[b].gif"]
    env = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, env=env) as process:
        os.close(theirs)
        with os.fdopen(ours, "rb", buffering=0) as terminal:
            shown = b""
            while b"Drawing [b].gif" not in shown:
                shown += terminal.read(4096) or pytest.fail("there was no bar")
            assert process.stdout.read() == b"Wrote [b].gif\n"


@pytest.mark.parametrize("name", ["pinned-at-reach", "flame-past-a-ruin"])
def test_a_step_has_the_number_that_the_written_ruling_gives_it(cli, name):
    written = re.findall(r"^ *(\d+)\. (.{20})", cli("run", name)[1], re.MULTILINE)
    assert len(written) > 1
    steps = retold(basecontact.resolve(name)).numbered_steps
    for (number, _), step in zip(written, steps, strict=True):
        start = step.said.caption[:20]
        assert cli("render", name, "-o", "a.svg", "--step", number)[0] == 0
        assert f"Step {number} of {len(written)} {start}" in words_in("a.svg")


def test_a_step_shows_nothing_that_comes_later(cli):
    cli("render", "push-chain", "-o", "2.svg", "--step", "2")
    cli("render", "push-chain", "-o", "3.svg", "--step", "3")
    assert "prone" not in words_in("2.svg")
    assert "prone" in words_in("3.svg")


def test_a_storyboard_tells_every_step_under_the_picture_that_shows_it(cli):
    cli("render", "push-chain", "-o", "a.svg", "--storyboard")
    parts = ["Step 1 1 Kicker hits", "Steps 2 to 4 2 Brute is", "3 Brute slides", "4 Brute saves"]
    assert sorted(parts, key=words_in("a.svg").index) == parts
    before, after, _ = ElementTree.parse("a.svg").getroot().findall(f"{SVG}svg")
    assert ["prone" in table.itertext() for table in (before, after)] == [False, True]


def test_a_whole_combat_has_a_panel_for_each_blow_and_leaves_no_step_out(cli):
    cli("render", "guardroom-brawl", "-o", "a.svg", "--storyboard")
    steps = retold(basecontact.resolve("guardroom-brawl")).numbered_steps
    drawn = words_in("a.svg")
    assert all(f"{n} {step.said.caption}" in drawn for n, step in enumerate(steps, 1))
    assert "Steps 9 to 10 (action 2) 9 Barbarian's death-blow" in drawn


def test_a_very_long_storyboard_says_where_it_stops(tmp_path):
    slides = [{"do": "slide", "model": "a", "direction": 90 * n, "distance": 1} for n in range(30)]
    ruling = basecontact.resolve({"game": "sandbox", "models": [{"id": "a"}], "actions": slides})
    export(ruling, tmp_path / "a.svg", "", storyboard=True)
    assert "The written ruling goes on to step 30." in words_in(tmp_path / "a.svg")


def test_compare_draws_the_panels_through_one_camera_and_keeps_json_pure(cli):
    code, out, err = cli("compare", "wedge", "-o", "a.svg", "--json", "--theme", "dark")
    assert (code, err) == (0, "")
    comparison, drawn = json.loads(out), words_in("a.svg")
    (other,) = (each for each in comparison["alternatives"] if each["differs"])
    for part in ("turns on this: Which way are models pushed", "As ruled: Along the slide."):
        assert part in drawn
    assert all(part.lower() in drawn.lower() for part in (other["verdict"], *other["changes"]))
    assert other["reading"] not in drawn
    *tables, _ = ElementTree.parse("a.svg").getroot().findall(f"{SVG}svg")
    left, right = (
        [float(text.get("x")) - float(table.get("x")) for text in table if text.text == "Kicker"]
        for table in tables
    )
    assert len(left) == 1
    assert left == pytest.approx(right, abs=0.2)


def test_compare_draws_two_scenarios_as_a_png(cli):
    code, out, _ = cli("compare", "wedge", "push-chain", "-o", "a.png")
    assert (code, out.splitlines()[-1]) == (0, "Wrote a.png")
    with Image.open("a.png") as picture:
        assert picture.width == 2480


def test_what_was_typed_is_text_in_an_svg(tmp_path):
    scenario = {"game": "sandbox", "title": f"{ODD} e\u0301", "models": [{"id": "<i>&Жук"}]}
    export(basecontact.resolve(scenario), tmp_path / "a.svg", "")
    assert f"{ODD} é" in words_in(tmp_path / "a.svg")
    assert "<i>&Жук" in words_in(tmp_path / "a.svg")


def test_a_long_title_with_no_spaces_is_broken_and_not_cut(tmp_path):
    title = "武士" * 40
    export(basecontact.resolve({"game": "sandbox", "title": title}), tmp_path / "a.svg", "")
    assert title in words_in(tmp_path / "a.svg").replace(" ", "")


@pytest.mark.parametrize("margin", [0.03, 0.0004, -0.0004])
@pytest.mark.parametrize("bearing", [0, 41])
def test_an_inset_shows_the_true_gap_between_the_true_edges(margin, bearing):
    """Along the measured line, the table or the overlap is as wide as the magnification says."""
    way = np.array([math.cos(math.radians(bearing)), math.sin(math.radians(bearing))])
    scenario = {
        "game": "sandbox",
        "models": [{"id": "a", "side": "blue", "base": '1"', "at": [*20 + way * (2 + margin)]}],
        "actions": [{"do": "template", "shape": "circle", "at": [20, 20], "diameter": 3}],
    }
    film = Film(basecontact.resolve(scenario))
    shapes = film.diagram().layers[-1].shapes
    said = " ".join(getattr(shape, "text", "") for shape in shapes)
    times = int(re.search(r"Magnified ([\d,]+)", said)[1].replace(",", ""))
    place = next(n for n, shape in enumerate(shapes) if getattr(shape, "radius", 0) > 50)
    base, template = (np.array(s.points) @ (way * (1, -1)) for s in shapes[place + 1 : place + 3])
    inches = (base.min() - template.max()) / (times * film.camera.scale)
    assert inches == pytest.approx(margin, rel=0.06)


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("straddler", "inner zone. Vox template"),
        ("grazed-in-passing", "path. Ogre Brute's path"),
        ("blocked-knock-back", "final spot. Gunner Brute"),
        ("flame-through-a-horde", "template. Goblins 34 template"),
    ],
)
def test_an_inset_shows_and_names_what_is_on_each_side_of_the_gap(cli, name, keys):
    cli("render", name, "-o", "a.svg")
    assert keys in words_in("a.svg").partition("Magnified")[2]


def test_a_fine_line_of_sight_is_magnified_and_a_plain_call_is_not():
    def said(clear):
        corners = [[14, 10.5 + clear], [16, 12], [12, 12]]
        scenario = {
            "game": "sandbox",
            "terrain": [
                {"id": "ruin", "kind": "impassable", "polygon": [[x, y - 1] for x, y in corners]}
            ],
            "models": [{"id": m, "base": '1"', "at": [x, 10]} for m, x in (("a", 10), ("b", 18))],
            "actions": [{"do": "sight", "from": "a", "to": "b"}],
        }
        shapes = Film(basecontact.resolve(scenario)).diagram().layers[-1].shapes
        return " ".join(getattr(shape, "text", "") for shape in shapes)

    assert re.search("Magnified .* Ruin +line of sight", said(0.01))
    assert "Magnified" not in said(0.4)


@pytest.mark.parametrize("name", ["light", "dark"])
def test_all_that_is_written_stands_out_from_its_ground(name):
    """By the contrast ratio of WCAG 2."""

    def luminance(colour):
        shares = (channel / 255 for channel in colour[:3])
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares]
        return np.dot(linear, (0.2126, 0.7152, 0.0722)) + 0.05

    t = load_theme(name)
    inks = (t.ink, t.faint, t.measure, t.warning, t.refused, t.passed, t.template_edge, *t.counters)
    for pair in (*((ink, t.paper) for ink in inks), (t.ink, t.table), (t.ink, t.hit)):
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair


def test_the_largest_built_in_gif_is_under_5_mb():
    assert len(raster.gif(Film(basecontact.resolve("clover-on-a-horde")))) < 5e6
