import json
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import basecontact
from basecontact.files import library
from basecontact.files.cleanup import parse_data
from basecontact.render.formats import raster
from basecontact.render.scene.drawing import Area, bounds_of
from basecontact.rules.packages import game_ids
from basecontact.rules.referee.expect import failures
from basecontact.testing.checking import Checker
from basecontact.testing.pictures import failure_picture

from support.pictures import written

CLIPPED = """\
game: sandbox
models:  # two in a row
  - {id: no, at: [10, 10], base: 1"}
  - {id: 010, at: [13.98, 10], base: 1"}
actions:
  - {do: template, shape: circle, at: [12, 10], diameter: 3.01}
  - {do: slide, model: no, direction: east, distance: 9}
  - {do: measure, from: no, to: 010}
"""
WRONG = CLIPPED + "expect: {hits: {no: 1}}\n"
RIGHT = CLIPPED + "expect: {hits: {no: 1, 010: 1}}\n"


def test_a_failure_gives_the_nearest_call_about_the_model_at_fault(cli):
    said = cli("test", "a.yaml", a=WRONG).out
    assert "hits.010: expected none, got 1" in said
    # The template reaches 13.505, and the base begins at 13.48. The other is in by only 0.005".
    assert 'Nearest call (action 1, margin 0.025", too close for a tape): 010 ' in said


def test_each_failure_is_drawn_under_its_own_name(cli, tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "more" / "a.yaml").write_text(WRONG)
    assert cli("test", ".", "--pictures", "out", a=WRONG, b=RIGHT, c="game: chess").code == 2
    assert sorted(file.name for file in (tmp_path / "out").iterdir()) == ["a-2.png", "a.png"]
    with Image.open("out/a.png") as picture:
        assert picture.format == "PNG"


def test_an_empty_folder_does_not_stop_the_rest(cli, tmp_path):
    (tmp_path / "empty").mkdir()
    result = cli("test", "empty", "a.yaml", a=RIGHT)
    assert (result.code, result.out.splitlines()[-1]) == (2, "1 passed, 1 failed")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", CLIPPED),
        ("a.yaml", "expect:\n" + CLIPPED.replace("010", "'010'")),
        ("a.yaml", f"```\n{CLIPPED}```".replace("  ", "\t").replace("\n", "\r\n")),
        ("a.json", json.dumps(parse_data(CLIPPED, "")[0])),
    ],
    ids=["plain", "blank", "pasted", "json"],
)
def test_record_writes_what_happened_and_keeps_the_rest(cli, tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert cli("test", name, "--record").out.endswith("1 recorded for you to check\n")
    written = (tmp_path / name).read_bytes().decode()
    assert parse_data(written, name)[0]["expect"] == {
        "models": {"no": {"at": ["12.98", "10"]}},
        "hits": {"no": "1", "010": "1"},
        "gaps": ["0"],
        "stopped-by": ["010"],
    }
    assert [part in written for part in ("# two", "\r\n")] == ["# two" in text, "\r\n" in text]
    assert cli("test", name).code == 0


def test_record_never_replaces_an_expect_or_harms_a_file(cli, tmp_path):
    files = {"a": WRONG, "b": CLIPPED + "title: &blank\nexpect: *blank\n"}
    result = json.loads(cli("test", ".", "-", "--record", "--json", typed=CLIPPED, **files).out)
    assert [each["result"] for each in result] == ["failed", "error", "error"]
    assert {name: (tmp_path / f"{name}.yaml").read_text() for name in files} == files


@pytest.mark.parametrize("game", game_ids())
def test_what_is_recorded_holds_in_every_game(tmp_path, game):
    (path := tmp_path / "a.yaml").write_text(library.starter(game).partition("expect:")[0], "utf-8")
    results = [Checker(record=True).check(str(path)).result for _ in range(2)]
    assert results == ["recorded", "passed"]


def run_pytest(folder, settings, *options):
    (folder / "cases").mkdir(exist_ok=True)
    for name, text in {"cases/right": RIGHT, "cases/wrong": WRONG, "compose": "a: b"}.items():
        (folder / f"{name}.yaml").write_text(text)
    (folder / "pytest.ini").write_text(f"[pytest]\n{settings}")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest", *options]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def test_the_plugin_collects_only_what_is_asked_for(tmp_path):
    said = run_pytest(tmp_path, "basecontact_paths = cases\nbasecontact_pictures = out")
    assert "1 failed, 1 passed" in said
    assert "hits.010: expected none, got 1" in said
    assert (tmp_path / "out" / "wrong.png").exists()


def test_the_plugin_and_the_command_take_the_same_files(cli, tmp_path):
    taken = ["build/a.yaml", "build/dist/b.yml", "more/c.YAML"]
    left = [".d.yaml", ".old/e.yaml", "build/.f.yaml", "g.schema.json", "build/test_h.py"]
    for name in (*taken, *left):
        (path := tmp_path / "cases" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(RIGHT)
    said = run_pytest(tmp_path, "basecontact_paths = cases", "--collect-only")
    collected = sorted(line.partition("::")[0] for line in said.splitlines() if "::" in line)
    assert collected == [f"cases/{name}" for name in (*taken, "right.yaml", "wrong.yaml")]
    assert "error" not in said
    tested = json.loads(cli("test", "cases", "--json").out)
    assert [each["name"].replace("\\", "/") for each in tested] == collected


@pytest.fixture
def warned(monkeypatch):
    monkeypatch.setattr(basecontact.Ruling, "warnings", ["Frenzy is not applied."])


def test_a_ruling_s_warnings_are_in_the_text_the_json_and_the_report(cli, warned):
    said = cli("test", "a.yaml", "base-contact", "--junit", "report.xml", a=RIGHT)
    assert said.code == 0
    assert said.out.startswith("ok    a.yaml\n        Warning: Frenzy is not applied.\n")
    assert "Warning: Step 1: Frenzy is not applied." in said.out
    case = ElementTree.parse("report.xml").find("*/testcase")
    assert case.findtext("system-err") == "Warning: Frenzy is not applied."
    (outcome,) = json.loads(cli("test", "a.yaml", "--json", a=WRONG).out)
    assert (outcome["result"], outcome["warnings"]) == ("failed", ["Frenzy is not applied."])


def test_a_ruling_s_warnings_are_pytest_s_too(tmp_path):
    warn = "import basecontact\nbasecontact.Ruling.warnings = ['Frenzy is not applied.']\n"
    (tmp_path / "conftest.py").write_text(warn)
    said = run_pytest(tmp_path, "basecontact_paths = cases/right.yaml")
    assert "right.yaml:0: RulingWarning: Frenzy is not applied." in said
    assert "1 passed, 1 warning" in said


def test_the_plugin_asks_nothing_of_pytest_6_in_other_projects():
    script = """
import sys, types
sys.modules["pytest"] = types.ModuleType("pytest")  # with none of the newer names
from basecontact import pytest_plugin as plugin

def addini(name, help, type=None, default=None):
    assert type in (None, "pathlist", "args", "linelist", "bool")

plugin.pytest_addoption(types.SimpleNamespace(addini=addini))
plugin.pytest_configure(types.SimpleNamespace(getini=lambda name: []))
print(*(name for name in vars(plugin) if name.startswith("pytest_")))
"""
    hooks = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert hooks == ["pytest_addoption", "pytest_configure"]


def test_the_plugin_loads_nothing_more_in_other_projects(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "import sys\n"
        "def test_it():\n"
        "    ours = {name for name in sys.modules if name.startswith(('basecontact', 'pymunk'))}\n"
        "    assert ours == {'basecontact', 'basecontact.pytest_plugin'}\n"
    )
    assert run_pytest(tmp_path, "").splitlines()[-1].startswith("1 passed in")


RAM = """\
game: sandbox
models:
  - {id: tug, base: 40x40mm, at: [100mm, 300mm]}
  - {id: barge, base: 80x80mm, at: [300mm, 300mm]}
actions:
  - {do: slide, model: tug, direction: east, distance: 200mm}
  - {do: measure, from: tug, to: [200mm, 300mm]}
"""


@pytest.mark.parametrize(
    ("expect", "said"),
    [
        (
            "models: {tug: {at: [237mm, 296mm]}}",
            "models.tug.at: expected [237mm, 296mm], got [240mm, 300mm] (5mm away)",
        ),
        ("travelled: {tug: 13 cm}", "travelled.tug: expected 13cm, got 14cm"),
        ("gaps: [1]", "gaps: expected [25.4mm], got [20mm]"),
        ("models: {tug: {health: 3}}", "models.tug.health: expected 3, got 1"),
    ],
)
def test_a_failure_is_told_in_the_file_s_own_unit(cli, expect, said):
    # The tug stops 20mm and 40mm short of the barge's centre, and has 60mm to go aside to clear it.
    _, first, nearest, _ = cli("test", "a.yaml", a=f"{RAM}expect: {{{expect}}}").out.splitlines()
    assert first.strip() == said
    assert f"margin {'6cm' if 'cm' in expect else '60mm'})" in nearest


@pytest.mark.parametrize(
    ("typed", "at", "gap"),
    [
        (RAM, ["240mm", "300mm"], "20mm"),
        (RAM.replace("[100mm, 300mm]", "[10cm, 30cm]"), ["24cm", "30cm"], "2cm"),
        (RAM.replace("[100mm, 300mm]", "[4, 12]").replace("[300mm, 300mm]", "[20, 20]"), None, ""),
    ],
    ids=["mm", "cm", "inches, with bases in mm"],
)
def test_record_writes_lengths_in_the_unit_of_the_places(cli, tmp_path, typed, at, gap):
    cli("test", "a.yaml", "--record", a=typed)
    expect = parse_data((tmp_path / "a.yaml").read_text(), "")[0]["expect"]
    assert expect["models"]["tug"]["at"] == (at or [f"{4 + 200 / 25.4:.3f}", "12"])
    assert not gap or expect["gaps"] == [gap]


def test_the_guide_shows_the_real_output(cli, tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "testing.md").read_text("utf-8")
    ram, blast, *_ = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    (tmp_path / "cases").mkdir()
    said = cli("test", "cases", "--strict", **{"cases/ram": ram}).out
    assert said.replace("\\", "/").removesuffix("0 passed, 1 failed\n") in page
    assert cli("test", "blast.yaml", "--strict", blast=blast).code == 0
    command, table = re.search(r"\$ basecontact (.*?)\n(.*?)```", page, re.DOTALL).groups()
    assert table in cli(*command.split()).out


SCATTER = """\
game: sandbox
models: [{id: gun, side: red, at: [10, 10], base: 1"}]
actions: [{do: template, by: gun, shape: circle, at: gun, diameter: 1, scatter: 5, hit-faces: 2}]
expect:
  odds: {friendly-fire: at most 40%}
"""


def test_strict_asks_for_no_dice_where_only_the_odds_are_expected(cli):
    assert cli("test", "a.yaml", "--strict", a=SCATTER).code == 0
    said = cli("test", "a.yaml", "--strict", a=SCATTER + "  refused: []\n").out
    assert "Action 1 needed scatter, which was not scripted." in said


def test_a_chance_out_of_bounds_is_drawn_as_the_odds(cli, monkeypatch):
    drawn = []
    monkeypatch.setattr(raster, "png", lambda scene: drawn.append(scene) or b"")
    said = cli("test", "a.yaml", "--pictures", "out", a=SCATTER.replace("40%", "5%")).out
    failure = "odds.friendly-fire: expected at most 5%, got 33.33%"
    assert [line.strip() for line in said.splitlines()[1:-2]] == [failure]
    assert f"a.yaml: {failure}" in written(*drawn)
    assert "chance of being hit" in written(*drawn)


def picture_of(expect):
    scenario = basecontact.load(
        {
            "game": "sandbox",
            "models": [
                {"id": "a", "at": [5, 5], "base": '1x2"'},
                {"id": "far", "at": [30, 9], "base": 32},
            ],
            "actions": [{"do": "slide", "model": "a", "direction": "east", "distance": 2}],
            "expect": expect,
        }
    )
    ruling = basecontact.resolve(scenario)
    return failure_picture(ruling, scenario.expect, "bug.yaml", failures(scenario.expect, ruling))


def test_a_failure_s_picture_names_its_file_and_shows_each_model_at_fault():
    said = written(picture_of({"stopped-by": ["far"]}))
    assert "bug.yaml" in said
    assert "Failed: stopped-by: expected ['far']" in said
    assert "Far" not in said
    assert "Far" in written(picture_of({"hits": {"far": 1}}))


@pytest.mark.parametrize(("expected", "shape"), [({"at": [25, 5]}, 2), ({"facing": 90}, 0.5)])
def test_a_failure_s_picture_outlines_the_base_as_it_was_expected(expected, shape):
    scene = picture_of({"models": {"a": expected, "far": {"at": [30, 9]}}})
    table = scene.layers[0]
    dashed = [s for s in table.shapes if isinstance(s, Area) and s.pen and s.pen.dashed]
    _, outline = map(bounds_of, dashed)  # the first is where it started
    assert outline.width / outline.height == pytest.approx(shape)
    assert all(map(table.clip.holds, outline.corners))
    assert written(scene).count("was expected") == 1


def test_a_place_off_the_table_does_not_widen_the_picture():
    assert "was expected" not in written(picture_of({"models": {"a": {"at": [240, 300]}}}))
