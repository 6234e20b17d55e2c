"""Running tests against a copy of the package, each run in a process of its own."""

import multiprocessing
import os
import resource
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import coverage
import pytest

MEMORY = 8 * 2**30

# A run starts from a process that has imported the libraries already, but nothing of ours.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(
    ["hypothesis.strategies", "numpy", "pydantic.main", "pygame", "pymunk", "pytest", "shapely"]
)


def survey(copy, sources, paths):
    """Run the tests unbroken. Return their coverage, labelled by test, and each one's seconds."""
    with ProcessPoolExecutor(1, _PROCESSES) as pool:
        code, seconds = pool.submit(_survey, copy, sources, paths).result()
    if code:
        sys.exit("The tests fail with nothing broken. Mend them first.")
    covered = coverage.Coverage(copy / "coverage")
    covered.load()
    return covered, seconds


def fails(copy, tests, seconds):
    """True if any of the tests fails, or if they take far longer than their usual seconds."""
    process = _PROCESSES.Process(target=_run, args=(copy, tests, 20 + int(3 * seconds)))
    process.start()
    process.join()
    if process.exitcode == pytest.ExitCode.NO_TESTS_COLLECTED:
        sys.exit("The tests have changed since the run began. Start it again.")
    return process.exitcode != pytest.ExitCode.OK


class _Surveyor:
    def __init__(self, covered):
        self.covered, self.seconds = covered, Counter()

    def pytest_runtest_logstart(self, nodeid):
        self.covered.switch_context(nodeid)

    def pytest_runtest_logreport(self, report):
        self.seconds[report.nodeid] += report.duration


class _Chooser:
    def __init__(self, tests):
        self.tests = tests

    def pytest_collection_modifyitems(self, items):
        found = {item.nodeid: item for item in items}
        items[:] = [found[test] for test in self.tests if test in found]


def _survey(copy, sources, paths):
    covered = coverage.Coverage(copy / "coverage", branch=True, include=list(map(str, sources)))
    surveyor = _Surveyor(covered)
    with covered.collect():
        code = _pytest(copy, surveyor, "--tb=short", *paths)
    covered.save()
    return code, surveyor.seconds


def _run(copy, tests, limit):
    resource.setrlimit(resource.RLIMIT_CPU, (limit, limit))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    files = dict.fromkeys(test.split("::")[0] for test in tests)
    os._exit(_pytest(copy, _Chooser(tests), "--tb=no", *files))


def _pytest(copy, plugin, *arguments):
    sys.path.insert(0, str(copy))
    os.environ["PYTHONPATH"] = str(copy)
    sys.dont_write_bytecode = False  # or every run would compile the package again
    options = ["-qx", "-p", "no:cacheprovider", "--disable-warnings"]
    return pytest.main([*options, *arguments], plugins=[plugin])
