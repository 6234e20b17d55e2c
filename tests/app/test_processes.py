"""What only shows in a process of its own, or between two."""

import multiprocessing
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import basecontact
from basecontact.lessons.progress import Progress

from support.odds import blast

ROOT = Path(__file__).parents[2]
PRELUDE = """
import os, basecontact
print(basecontact.__file__)

def keep(thing):  # Python lets go of its fork handlers last of all
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=lambda kept=thing: None)

"""
forks = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder with the wheel installed in it. Nothing is fetched."""
    source, target = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("installed")
    for folder in ("app", "assets", "render", "rules", "sim"):
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("*.pyc"))
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, source)
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    offline = ["--no-index", "--no-deps"]
    subprocess.run([*pip, "wheel", *offline, "--no-build-isolation", "."], cwd=source, check=True)
    (wheel,) = source.glob("*.whl")
    subprocess.run([*pip, "install", *offline, "--no-compile", "-t", target, wheel], check=True)
    return target


@pytest.mark.parametrize(
    "script",
    [
        "basecontact.resolve('broken-swing')",
        "kept = basecontact.load('broken-swing'); ruling = basecontact.resolve(kept)",
        "keep(basecontact.resolve('wedge').state.build_table())",
        "keep(basecontact.resolve('guardroom-brawl'))",
    ],
    ids=["cached", "a global", "a table", "a dungeon"],
)
def test_python_exits_cleanly_after_a_ruling(installed, tmp_path, script):
    command = [sys.executable, "-c", PRELUDE + script]
    env = os.environ | {"PYTHONPATH": str(installed), "PYTHONDONTWRITEBYTECODE": ""}
    ended = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")
    assert Path(ended.stdout.strip()).is_relative_to(installed)


def sampled_odds(cores):
    return basecontact.odds(blast(), precision=0.05, cores=cores).to_dict()


@forks
def test_odds_can_be_sampled_in_a_pool_s_worker(monkeypatch):
    monkeypatch.setattr("basecontact.rules.odds.sampling._WORTH_WORKERS", -1)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        found = pool.apply(sampled_odds, [2])
    assert found == sampled_odds(1)
    assert found["samples"] == 385


UNGUARDED = """
import basecontact, threading, time
from basecontact.rules.odds import sampling
sampling._WORTH_WORKERS = -1
threading.Thread(target=time.sleep, args=[60], daemon=True).start()
print(basecontact.odds(SCENARIO, precision=0.05, cores=2).samples)
"""


def test_a_script_with_threads_and_no_main_guard_samples_on_two_cores_in_silence(tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED.replace("SCENARIO", repr(blast())))
    command = [sys.executable, "-W", "error", tmp_path / "script.py"]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert (ended.stdout, ended.stderr) == ("385\n", "")


def answer(lesson, together):
    progress = Progress()
    together.wait()
    for step in range(1, 26):
        progress.practised("dark-age", is_right=True)
        progress.did_step(lesson, step, is_right=True)


@forks
def test_processes_keep_each_other_s_progress():
    context = multiprocessing.get_context("fork")
    together = context.Barrier(3)
    learners = [context.Process(target=answer, args=(name, together)) for name in "abc"]
    for learner in learners:
        learner.start()
    for learner in learners:
        learner.join()
    progress = Progress()
    assert str(progress.score("dark-age")) == "75 of 75 right"
    assert [progress.status_of(name, 25) for name in "abc"] == ["done"] * 3


def test_a_data_folder_that_cannot_be_made_stops_no_lesson(data_folder):
    data_folder.write_text("in the way")
    progress = Progress()
    progress.practised("dark-age", is_right=True)
    assert str(progress.score("dark-age")) == "1 of 1 right"
    (message,) = progress.messages
    assert "progress is not kept" in message
