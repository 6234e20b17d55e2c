import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from basecontact.files import library
from basecontact.files.writing import write_atomically

from support.rosters import chosen, roster, saved

STARTER = library.starter("dark-age")
FAILING = STARTER.replace("[4, 1]", "[4, 2]")
LESSON = """
title: A gap
game: sandbox
models: [{id: a}, {id: b, at: touching a at east}]
actions: [{do: measure, from: a, to: b}]
steps: [{say: They touch.}]
"""
WRITERS = {
    "render": ("out.svg", "render wedge -o out.svg"),
    "compare": ("out.svg", "compare wedge -o out.svg"),
    "odds": ("out.svg", "odds clipped-by-a-blast --of hits -o out.svg"),
    "aim": ("out.svg", "aim clipped-by-a-blast -o out.svg"),
    "learn": ("out.html", "learn lesson.yaml -o out.html"),
    "junit": ("out.xml", "test wedge --junit out.xml"),
    "pictures": ("failing.png", "test failing.yaml --pictures ."),
    "import": ("out.yaml", "import army.ros -o out.yaml"),
    "new": ("out.yaml", "new -o out.yaml"),
    "schema": ("basecontact.schema.json", "new -o other.yaml"),
}


@pytest.fixture
def run(cli, tmp_path):
    saved(tmp_path / "army.ros", roster(chosen("model", "Mole")))
    return lambda command, *more: cli(*command.split(), *more, failing=FAILING, lesson=LESSON)


@pytest.mark.parametrize(("name", "command"), WRITERS.values(), ids=WRITERS)
def test_only_force_writes_over_a_scenario(run, name, command):
    Path(name).write_text(STARTER, "utf-8")
    refused = run(command)
    assert refused.code
    assert "--force" in refused.err + refused.out
    assert Path(name).read_text("utf-8") == STARTER
    assert not Path("other.yaml").exists()
    run(command, "--force")
    assert Path(name).read_bytes() != STARTER.encode()


@pytest.mark.parametrize("writer", ["render", "learn", "junit", "pictures", "schema"])
def test_last_run_s_output_is_simply_replaced(run, writer):
    name, command = WRITERS[writer]
    run(command)
    os.utime(name, (0, 0))
    Path("other.yaml").unlink(missing_ok=True)
    assert not run(command).err
    assert Path(name).stat().st_mtime > 0


def test_a_report_may_have_any_name(run):
    assert [run("test wedge --junit report").code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("source", ["failing.yaml", "wedge"])
def test_a_link_is_no_way_round(run, link, source):
    run("list")
    link("failing.yaml", "out.svg")
    assert run(f"render {source} -o out.svg").code == 2
    assert Path("out.svg").read_text("utf-8") == FAILING


@pytest.mark.parametrize("name", ["kept.yaml", "kept.xml"])
@pytest.mark.parametrize(
    "content",
    [
        STARTER.encode("utf-16"),
        b"Game: [broken",
        library.lessons()["base-contact"].read_bytes(),
        json.dumps({"format": 1, "game": "sandbox", "verdict": "", "events": []}).encode(),
        b'<?xml version="1.0"?>\n<roster name="a"/>',
        b"PK\x03\x04",
    ],
    ids=["utf-16", "broken", "lesson", "ruling", "army", "zipped army"],
)
def test_a_report_replaces_no_kind_of_work(run, name, content):
    Path(name).write_bytes(content)
    assert run(f"test --junit {name} failing.yaml").code == 2
    assert Path(name).read_bytes() == content


def test_an_input_is_kept_whatever_it_holds(run):
    run("test wedge --junit out.xml")
    assert "it is an input" in run("test ./out.xml --junit out.xml").err


def test_new_does_not_write_the_schema_over_its_own_scenario(run):
    assert run("new -o basecontact.schema.json").code == 2


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs SIGKILL")
def test_a_killed_write_harms_nothing_and_the_next_clears_up(tmp_path):
    (path := tmp_path / "a.yaml").write_text("old")
    script = """
import os, pathlib, signal, sys
from basecontact.files.writing import write_atomically
os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
write_atomically(pathlib.Path(sys.argv[1]), b"new")
"""
    subprocess.run([sys.executable, "-c", script, path])
    assert sorted(file.read_text() for file in tmp_path.iterdir()) == ["new", "old"]
    assert path.read_text() == "old"
    write_atomically(tmp_path / "b.yaml", b"")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a.yaml", "b.yaml"]


def test_clearing_up_does_not_spoil_a_write_that_is_under_way(tmp_path, monkeypatch):
    def interrupt(_):
        monkeypatch.undo()
        write_atomically(tmp_path / "b", b"second")

    monkeypatch.setattr(os, "fsync", interrupt)
    write_atomically(tmp_path / "a", b"first")
    assert {f.name: f.read_text() for f in tmp_path.iterdir()} == {"a": "first", "b": "second"}
