"""Checking a file against its `expect`."""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from basecontact.api.odds import odds, unmet_odds
from basecontact.api.rulings import load_text, raw_text, resolve, scenario_in, settings
from basecontact.files.cleanup import clean_parse
from basecontact.files.reading import decoded
from basecontact.files.writing import PICTURE, check_overwrite, write_atomically
from basecontact.lessons.checking import lesson_failures
from basecontact.lessons.lesson import Lesson, is_lesson, read_lesson
from basecontact.rules import words
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.problems import Mistake, Problem, ScenarioError, Source
from basecontact.rules.referee.expect import differences, failures
from basecontact.rules.scenario.scenario import Scenario
from basecontact.testing.explaining import nearest_call
from basecontact.testing.recording import recorded
from basecontact.testing.units import unit_of

SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class Outcome:
    name: str
    result: Literal["passed", "recorded", "failed", "error"]
    messages: list[str] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    picture: str | None = None
    warnings: list[str] = field(default_factory=list)

    @classmethod
    def of_error(cls, name: str, error: ScenarioError) -> "Outcome":
        return cls(name, "error", [str(problem) for problem in error.problems], error.problems)

    def to_dict(self) -> dict[str, object]:
        return vars(self) | {"errors": [problem.to_dict() for problem in self.errors]}


class _Case(NamedTuple):
    name: str
    scenario: Scenario
    ruling: Ruling
    unit: words.LengthUnit


def is_scenario_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.endswith(".schema.json")


@dataclass
class Checker:
    seed: int | None = None
    readings: Mapping[str, str] = field(default_factory=dict)
    strict: bool = False
    pictures: Path | None = None
    """A folder in which to draw each failure."""
    record: bool = False
    force: bool = False
    _picture_names: set[str] = field(default_factory=set)

    def check_all(self, path: str) -> Iterator[Outcome]:
        """A file, a built-in name, or every file in a folder."""
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
            yield self.check(path)
        elif files := files_in(Path(path)):
            yield from (self.check(str(file)) for file in files)
        else:
            fix = f"Their names end in {words.listing(SUFFIXES, 'or')}."
            error = Source(path).error([Mistake("there are no scenarios in it", fix)])
            yield Outcome.of_error(path, error)

    def check(self, name: str) -> Outcome:
        try:
            parsed = clean_parse(raw_text(name), name)
            if is_lesson(parsed.data):
                return self._check_lesson(name, read_lesson(*parsed.whole()))
            scenario = scenario_in(parsed)
            ruling = resolve(scenario, self.seed, self.readings)
            case = _Case(name, scenario, ruling, unit_of(parsed.data))
            if self.record and not (scenario.expect and scenario.expect.model_fields_set):
                outcome = self._record(case)
            else:
                outcome = self._check_ruling(case)
        except ScenarioError as error:
            return Outcome.of_error(name, error)
        return replace(outcome, warnings=ruling.warnings)

    def _check_lesson(self, name: str, lesson: Lesson) -> Outcome:
        faults = lesson_failures(lesson, self.strict)
        warnings = [
            f"Step {number}: {warning}"
            for number, step in enumerate(lesson.steps, 1)
            if not step.teaching.attempt  # its dice are for the solution, not the starting table
            for table in step.tables
            for warning in table.ruling.warnings
        ]
        return Outcome(name, "failed" if faults else "passed", faults, warnings=warnings)

    def _check_ruling(self, case: _Case) -> Outcome:
        unmet = failures(case.scenario.expect, case.ruling, self.strict, case.unit)
        bounds = unmet_odds(case.scenario, self.seed, self.readings)
        if unmet:
            return self._failed(case, unmet + bounds)
        if bounds:
            return self._drawn(case.name, bounds, partial(self._draw_odds, case, bounds))
        return Outcome(case.name, "passed")

    def _record(self, case: _Case) -> Outcome:
        """The file is written only if it will then pass, with no seed or reading given."""
        name, scenario, ruling, unit = case
        _, readings = settings(scenario, self.seed, self.readings)
        content = recorded(name, scenario, ruling, readings, unit)
        new = load_text(decoded(content), name)
        if unmet := failures(new.expect, resolve(new), self.strict, unit):
            return self._failed(case, [*unmet, "So nothing was recorded."])
        write_atomically(Path(name), content)
        return Outcome(name, "recorded", [ruling.verdict, *ruling.caveats])

    def _failed(self, case: _Case, unmet: list[str]) -> Outcome:
        expect = case.scenario.expect
        wrong = list(differences(expect, case.ruling)) if expect else []
        messages = [*unmet, *nearest_call(case.ruling, wrong, case.unit)]
        return self._drawn(case.name, messages, partial(self._draw_ruling, case, unmet))

    def _drawn(self, name: str, messages: list[str], draw: Callable[[Path], None]) -> Outcome:
        """A failure, with its picture if pictures are wanted."""
        if self.pictures is None:
            return Outcome(name, "failed", messages)
        picture = self.pictures / f"{self._unused(Path(name).stem)}.png"
        try:
            check_overwrite(picture, PICTURE, self.force, [name])
            draw(picture)
        except ScenarioError as error:
            return Outcome(name, "failed", [*messages, str(error)])
        return Outcome(name, "failed", [*messages, f"Picture: {picture}"], picture=str(picture))

    def _draw_ruling(self, case: _Case, unmet: list[str], picture: Path) -> None:
        from basecontact.render.formats.raster import png  # slow to import, and seldom needed
        from basecontact.testing.pictures import failure_picture

        title = _title(case.name, case.ruling.title)
        scene = failure_picture(case.ruling, case.scenario.expect, title, unmet)
        write_atomically(picture, png(scene))

    def _draw_odds(self, case: _Case, bounds: list[str], picture: Path) -> None:
        """One ruling could not show why a chance is out of bounds."""
        from basecontact.reports.export import OddsExporter

        expect = case.scenario.expect
        assert expect and expect.odds
        chances = odds(case.scenario, expect.odds.needs, seed=self.seed, readings=self.readings)
        titled = replace(case.scenario, title=_title(case.name, "; ".join(bounds)))
        OddsExporter(picture, titled, "light", Path(case.name).parent).odds(chances)

    def _unused(self, stem: str) -> str:
        """Files in different folders may share a name."""
        names = (stem if nth == 1 else f"{stem}-{nth}" for nth in count(1))
        name = next(name for name in names if name.casefold() not in self._picture_names)
        self._picture_names.add(name.casefold())
        return name


def files_in(folder: Path) -> list[Path]:
    def is_hidden(file: Path) -> bool:
        return any(part.startswith(".") for part in file.relative_to(folder).parts)

    files = filter(is_scenario_file, folder.rglob("*"))
    return sorted(file for file in files if not (is_hidden(file) or file.is_dir()))


def _title(name: str, *parts: str) -> str:
    return ": ".join(filter(None, (Path(name).name, *parts)))
