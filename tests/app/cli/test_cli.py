import json
import os
import subprocess
import sys
from importlib import metadata
from xml.etree import ElementTree

import jsonschema
import pytest
import yaml
from PIL import Image

from basecontact.files import library
from basecontact.rules.packages import game_ids

from support.rosters import chosen, roster, saved

STARTER = library.starter("dark-age")


def test_run_gives_the_verdict_then_steps_then_close_calls(cli):
    said = cli("run", "clipped-by-a-blast").out
    parts = [
        "The Horus Heresy, second edition",
        "Verdict: Too close for a tape: ",
        'As measured: The shot scatters 3" north and hits vox',
        "The other way: ",
        "7 less BS 4. [Blast]",
        "wound (D6): 4, needing 3+: passes",
        "Close calls",
        '- medic is 0.01" clear',
    ]
    assert sorted(parts, key=said.index) == parts


def test_run_marks_the_dice_that_it_rolled(cli):
    said = cli("run", "a.yaml", "--seed", "7", a=STARTER.replace("knock-back: 10, ", "")).out
    assert "*, needing 14 or less" in said
    assert "rolled from seed 7" in said


def test_json_has_the_promised_fields(cli):
    result = json.loads(cli("run", "clipped-by-a-blast", "--json").out)
    assert (result["format"], result["game"], result["markers"], result["warnings"]) == (
        1,
        "horus-heresy",
        [],
        [],
    )
    fate = {
        "at": [27.88, 23],
        "facing": 180,
        "health": 0,
        "removed": True,
        "status": [],
        "counters": {},
    }
    assert result["models"]["vox"] == fate
    hit = {"type": "hit", "action": 1, "rule": "blast", "model": "vox", "strength": 5}
    assert any(event.items() >= hit.items() and event["caption"] for event in result["events"])
    (call,) = (call for call in result["calls"] if call["model"] == "medic")
    assert (
        call.items() >= {"question": "covered", "action": 1, "answer": False, "close": True}.items()
    )
    assert call["margin"] == pytest.approx(2.14 - 1.5 - 16 / 25.4, abs=1e-6)


def test_a_reading_can_be_switched(cli):
    assert cli("test", "wedge").code == 0
    assert cli("test", "wedge", "--reading", "push-direction=centres").code == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            ["run", "bad.yaml"],
            "bad.yaml:10: models[1].bse: there is no field 'bse'\n  Fix: Did you mean 'base'?",
        ),
        (["run", "wedge", "--reading", "kb-rounding"], "gives no option"),
        (["run", "wedge", "--reading", "kb-rouding=up"], "Did you mean 'kb-rounding'?"),
        (["render", "bad.yaml", "-o", "out.png"], "no field"),
        (["render", "wedge", "-o", "out.bmp"], "End the name in .png, .svg, .gif, .mp4 or .html."),
        (["render", "wedge", "-o", "bad.yaml/out.png"], "cannot be written"),
        (["rules", "dark-age", "knok-back"], "Did you mean 'knock-back'?"),
        (["rules", "chess"], "no game"),
        (["new", "-o", "bad.yaml"], "already exists"),
    ],
)
def test_bad_input_exits_2_and_writes_nothing(cli, tmp_path, arguments, message):
    result = cli(*arguments, bad=STARTER.replace("base: 40mm", "bse: 40mm"))
    assert (result.code, result.out) == (2, "")
    assert message in result.err
    assert [file.name for file in tmp_path.iterdir()] == ["bad.yaml"]


def test_with_json_the_errors_are_json_too(cli):
    bad = STARTER.replace("base: 40mm", "bse: 40mm").replace("to-hit: 5", "to-hit: 25")
    result = cli("run", "-", "--json", typed=bad)
    first, second = json.loads(result.out)["errors"]
    assert (result.code, second["field"]) == (2, "actions[1].dice.to-hit")
    assert first == {
        "file": "-",
        "line": 10,
        "field": "models[1].bse",
        "message": "there is no field 'bse'",
        "fix": "Did you mean 'base'?",
    }
    assert "no field 'bse'" in result.err
    assert json.loads(cli("test", "-", "--json", typed=bad).out)[0]["errors"] == [first, second]


def test_import_writes_a_scenario_that_runs(cli, tmp_path):
    army = saved(tmp_path / "army.rosz", roster(chosen("model", "Mole", number=3)))
    assert "3 models in 1 unit" in cli("import", str(army), "-o", "a.yaml").out
    assert list(json.loads(cli("run", "a.yaml", "--json").out)["models"])[-1] == "mole-3"
    assert cli("import", str(army)).out == (tmp_path / "a.yaml").read_text("utf-8")
    assert cli("import", "a.yaml", "-o", "b.yaml").code == 2
    assert not (tmp_path / "b.yaml").exists()


def test_test_goes_on_after_a_failure_and_reports_each(cli):
    files = {"good": STARTER, "wrong": STARTER.replace("[4, 1]", "[4, 2]")}
    failed = cli("test", ".", **files)
    assert failed.code == 1
    assert "hits.victim: expected [4, 2], got [4, 1]" in failed.out
    assert failed.out.endswith("1 passed, 1 failed\n")
    assert cli("test", ".", "--junit", "report.xml", broken="game: chess").code == 2
    suite = ElementTree.parse("report.xml").find("testsuite")
    assert [suite.get(count) for count in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert all(float(each.attrib["time"]) >= 0 for each in (suite, *suite))


def test_leftover_dice_fail_and_unscripted_ones_fail_only_if_strict(cli):
    assert cli("test", "a.yaml", a=STARTER.replace("to-hit: 5", "to-hit: [5, 5]")).code == 1
    unscripted = STARTER.replace(", save: always 5", "")
    assert cli("test", "a.yaml", a=unscripted).code == 0
    assert "needed save" in cli("test", "a.yaml", "--strict").out


def test_render_writes_a_picture(cli):
    assert cli("render", "wedge", "-o", "pictures/wedge.PNG").code == 0
    with Image.open("pictures/wedge.PNG") as picture:
        assert picture.format == "PNG"


def test_list_and_rules(cli):
    listed = json.loads(cli("list", "--json").out)
    assert {entry["game"] for entry in listed} == set(game_ids())
    assert set(listed[0]) == {"name", "kind", "game", "title"}
    rules = {(rule["game"], rule["id"]): rule for rule in json.loads(cli("rules", "--json").out)}
    rounding = rules["dark-age", "knock-back"]["readings"]["kb-rounding"]
    assert list(rounding["options"]) == ["exact", "down", "up"]
    assert "exact: No, halves are kept. (default)" in cli("rules", "Dark Age", "KB").out


@pytest.mark.parametrize("game", game_ids())
def test_a_starter_passes_its_own_test(cli, game):
    assert cli("new", game, "-o", "mine.yaml").code == 0
    assert cli("test", "mine.yaml", "--strict").code == 0


def test_new_points_an_editor_at_the_schema_which_is_no_test(cli, tmp_path):
    cli("new", "-o", "cases/mine.yaml")
    line = (tmp_path / "cases" / "mine.yaml").read_text("utf-8").splitlines()[0]
    schema = tmp_path / "cases" / line.removeprefix("# yaml-language-server: $schema=")
    assert json.loads(schema.read_text()) == json.loads(cli("schema").out)
    assert cli("test", "cases").out.endswith("1 passed, 0 failed\n")


def test_the_schema_takes_good_files_and_not_bad_ones(cli):
    schema = json.loads(cli("schema").out)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    texts = [file.read_text("utf-8") for file in library.rulings().values()]
    for text in (*texts, *map(library.starter, game_ids())):
        validator.validate(yaml.safe_load(text))
    for right, wrong in (("base:", "bse:"), ("do: attack", "do: shoot"), ("AS: 6", "AS: six")):
        assert not validator.is_valid(yaml.safe_load(STARTER.replace(right, wrong)))


@pytest.mark.parametrize(
    "command", [("render", "wedge", "-o"), ("new", "-o"), ("view",), ("test",)]
)
def test_a_name_that_no_file_can_have_is_explained(cli, command):
    assert cli(*command, "x" * 300 + ".svg").code == 2


def test_a_read_only_file_is_left_alone(cli, tmp_path):
    (kept := tmp_path / "kept.svg").write_text("mine")
    kept.chmod(0o444)
    assert "it is read-only" in cli("render", "wedge", "-o", "kept.svg").err
    assert [file.read_text() for file in tmp_path.iterdir() if file.is_file()] == ["mine"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_written_to_and_not_replaced(cli):
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        assert cli("test", "wedge", "--junit", "pipe").code == 0
        assert b"<testsuite" in pipe.read()


def test_redirected_output_is_utf_8_whatever_the_system_s_encoding():
    scenario = "game: sandbox\ntitle: Жук\n".encode()
    command, env = [sys.executable, "-m", "basecontact", "run", "-"], {"PYTHONIOENCODING": "cp1252"}
    assert "Жук".encode() in subprocess.check_output(command, input=scenario, env=os.environ | env)


def test_the_version_is_printed(cli):
    assert cli("--version").out == f"basecontact {metadata.version('basecontact')}\n"
