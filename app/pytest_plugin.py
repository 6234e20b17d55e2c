"""Collects scenario files as tests, where a project's `basecontact_paths` asks for that.

Pytest loads this in every project that has us installed, so it imports nothing of ours until then.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from basecontact.testing.checking import Checker

_CHECKER = pytest.StashKey["Checker"]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("basecontact_paths", "Folders or files of scenarios to test.", type="paths")
    parser.addini("basecontact_strict", "Fail on unscripted dice.", type="bool", default=False)
    parser.addini("basecontact_pictures", "A folder in which to draw each failure.")


def pytest_configure(config: pytest.Config) -> None:
    for path in config.getini("basecontact_paths"):
        if not path.exists():
            raise pytest.UsageError(f"basecontact_paths: there is no {path}")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "ScenarioFile | None":
    asked = parent.config.getini("basecontact_paths")
    if not any(file_path.resolve().is_relative_to(path.resolve()) for path in asked):
        return None
    from basecontact.testing.checking import is_scenario_file

    return ScenarioFile.from_parent(parent, path=file_path) if is_scenario_file(file_path) else None


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield ScenarioTest.from_parent(self, name=self.path.stem)


class ScenarioTest(pytest.Item):
    def runtest(self) -> None:
        outcome = _checker(self.config).check(str(self.path))
        if outcome.result != "passed":
            pytest.fail("\n".join(outcome.messages), pytrace=False)

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, self.name


def _checker(config: pytest.Config) -> "Checker":
    from basecontact.testing.checking import Checker

    folder = config.getini("basecontact_pictures")
    pictures = config.rootpath / folder if folder else None
    checker = Checker(strict=config.getini("basecontact_strict"), pictures=pictures)
    return config.stash.setdefault(_CHECKER, checker)
