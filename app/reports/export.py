"""Writing a ruling, a comparison or the odds to a picture file."""

import json
import re
from dataclasses import replace
from pathlib import Path

from basecontact.files.writing import write_atomically
from basecontact.photos.straightening import backdrop_of, with_backdrop
from basecontact.render.formats import page, raster, svg
from basecontact.render.formats.raster import Progress
from basecontact.render.layouts.film import Film
from basecontact.render.layouts.odds import (
    Subject,
    aim_picture,
    odds_picture,
    varied_aims_picture,
    varied_picture,
)
from basecontact.render.layouts.storyboard import storyboard as lay_out_storyboard
from basecontact.render.scene.drawing import Scene
from basecontact.render.scene.theme import Theme, load_theme, prefers_reduced_motion
from basecontact.reports.comparison import Comparison
from basecontact.reports.comparison_picture import comparison_picture
from basecontact.reports.ruling import paragraphs
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling, is_saved_ruling
from basecontact.rules.log.state import State
from basecontact.rules.odds.aims import Aims
from basecontact.rules.odds.figures import Odds
from basecontact.rules.problems import Mistake, Source
from basecontact.rules.scenario.scenario import Scenario
from basecontact.rules.verdict.retelling import retold

STILL_SUFFIXES = (".png", ".svg")
SUFFIXES = (*STILL_SUFFIXES, ".gif", ".mp4", ".html")


def export(
    ruling: Ruling,
    path: Path,
    source_text: str,
    *,
    theme: str = "light",
    step: int | None = None,
    storyboard: bool = False,
    reduced_motion: bool = False,
    progress: Progress = None,
) -> None:
    """Write the format that the suffix names, whole or not at all, or raise ScenarioError.

    A page offers `source_text` to download or, if that is empty, the ruling's JSON. `step` counts
    from 1, as the written ruling does. `progress(done, total)` is called after each frame of an
    animation.
    """
    with Source(str(path)).reporting():
        suffix, colours = format_of(path, SUFFIXES), load_theme(theme)
        colours = replace(colours, reduced_motion=reduced_motion or prefers_reduced_motion())
        if suffix in STILL_SUFFIXES:
            content = painted(_still(ruling, colours, step, storyboard), ruling.title, suffix)
        elif step is not None or storyboard:
            what = "a storyboard" if storyboard else "one step"
            raise Mistake(f"{what} is a still picture", _end_in(STILL_SUFFIXES))
        elif suffix == ".html":
            download = _download(ruling, path.stem, source_text)
            written = paragraphs(retold(ruling))
            content = page.ruling_page(ruling, colours, written, download, progress)
        else:
            encode = raster.gif if suffix == ".gif" else raster.mp4
            content = encode(Film(ruling, theme=colours), progress)
    write_atomically(path, content)


def export_comparison(comparison: Comparison, path: Path, *, theme: str = "light") -> None:
    with Source(str(path)).reporting():
        suffix = format_of(path, STILL_SUFFIXES)
        scene = comparison_picture(comparison, load_theme(theme))
    write_atomically(path, painted(scene, comparison.ruling.title or "A comparison", suffix))


def with_backdrops(comparison: Comparison, folder: Path) -> Comparison:
    """For the readings of one scenario, which is in `folder`."""
    others = [
        replace(other, ruling=other.ruling and with_backdrop(other.ruling, folder))
        for other in comparison.alternatives
    ]
    return replace(comparison, ruling=with_backdrop(comparison.ruling, folder), alternatives=others)


def format_of(path: Path, known: tuple[str, ...]) -> str:
    if (suffix := path.suffix.lower()) not in known:
        why = f"this cannot be drawn as {suffix}" if suffix else "the name gives no format"
        raise Mistake(why, _end_in(known))
    return suffix


def _end_in(suffixes: tuple[str, ...]) -> str:
    return f"End the name in {words.listing(suffixes, 'or')}."


def _still(ruling: Ruling, theme: Theme, step: int | None, storyboard: bool) -> Scene:
    if not storyboard:
        return Film(ruling, with_steps=True, theme=theme).diagram(step)
    if step is not None:
        raise Mistake("a storyboard shows every step", "Ask for a step or a storyboard, not both.")
    return lay_out_storyboard(ruling, theme)


def painted(scene: Scene, title: str, suffix: str) -> bytes:
    return svg.document(scene, title) if suffix == ".svg" else raster.png(scene)


def _download(ruling: Ruling, stem: str, source_text: str) -> page.Download:
    """The page's download, with the command that reproduces this ruling's seed and readings."""
    stem = re.sub(r"[^\w.-]+|^-", "_", stem)  # so that no shell needs it quoted
    text = source_text or json.dumps(ruling.to_dict(), indent=2)
    try:
        name, is_saved = f"{stem}.json", is_saved_ruling(json.loads(text))
    except ValueError:
        name, is_saved = f"{stem}.yaml", False
    command = ["basecontact", "run", name]
    if is_saved:
        return page.Download("saved ruling", name, text, " ".join(command))
    if not all(roll.scripted for roll in ruling.every(events.Rolled)):
        command += ["--seed", str(ruling.seed)]
    for read in ruling.every(events.Consulted):
        command += ["--reading", f"{read.reading}={read.option}"] if read.others else []
    return page.Download("scenario", name, text, " ".join(command))


class OddsExporter:
    """Writes pictures of the odds. Create it first, so that a bad file name fails early."""

    def __init__(self, path: Path, scenario: Scenario, theme: str, folder: Path) -> None:
        """`folder` holds the scenario, and its photograph."""
        self._path, self._theme = path, load_theme(theme)
        photograph = backdrop_of(State(scenario.opening), folder)
        self._subject = Subject(
            scenario.title, scenario.rulebook.edition, scenario.opening, scenario.game, *photograph
        )
        with Source(str(path)).reporting():
            self._suffix = format_of(path, STILL_SUFFIXES)

    def odds(self, odds: Odds) -> None:
        self._write(odds_picture(self._subject, odds, self._theme))

    def varied(self, key: str, results: dict[str, Odds]) -> None:
        self._write(varied_picture(self._subject, key, results, self._theme))

    def aims(self, aims: Aims) -> None:
        self._write(aim_picture(self._subject, aims, self._theme))

    def varied_aims(self, key: str, results: dict[str, Aims]) -> None:
        self._write(varied_aims_picture(self._subject, key, results, self._theme))

    def _write(self, scene: Scene) -> None:
        write_atomically(self._path, painted(scene, self._subject.title, self._suffix))
