"""What holds of every built-in ruling and lesson, as it is drawn, saved and put on a page."""

import html
import json
import math
import re
from itertools import pairwise

import pytest

import basecontact
from basecontact import sim
from basecontact.api.rulings import ruling_in
from basecontact.files import library
from basecontact.lessons.lesson import load_lesson
from basecontact.lessons.page import web
from basecontact.render.formats import page
from basecontact.render.layouts.film import Film
from basecontact.render.layouts.storyboard import storyboard
from basecontact.render.scene.drawing import Stroke, Text
from basecontact.render.scene.theme import load_theme
from basecontact.render.timing.timeline import at_rest, frame_times
from basecontact.reports.export import export
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.verdict.retelling import retold

from support.pictures import assert_readable, texts, written

KINDS = re.compile(r"\bseed\b|`|[a-z]\[\d+\]|[a-z]+-[a-z]+ = |° \(roughly|\b(?:un)?scripted\b")


def leaks(lines, rulings):
    """The lines that show what only a script needs."""
    ids = set()
    for ruling in rulings:
        ids |= {*ruling.state.models, *(piece.id for piece in ruling.state.layout.terrain)}
        ids |= {e.name for e in ruling.events if isinstance(e, events.Rolled | events.Chose)}
        ids |= {read.reading for read in ruling.every(events.Consulted)}
        ids |= set(re.findall(r"\(([\w-]+)\)\.$", "\n".join(ruling.assumptions), re.MULTILINE))
    ids = {each for each in ids if "-" in each} - set(words.COMPOUNDS)
    return {text for text in lines if KINDS.search(text) or ids & set(re.findall(r"[\w-]+", text))}


def written_in(*scenes):
    return [text.text for scene in scenes for text in texts(scene)]


def read_on(content):
    """The words of a page, less the command that reproduces it, which is folded away."""
    shown = re.sub(r"(?s)<(script|style|details)\b.*?</\1>", "", content.decode())
    in_data = re.findall(r'data-answer="([^"]*)"', shown)
    reasons = re.findall(r'"([^"]* [^"]*)"', html.unescape(" ".join(in_data)).replace('\\"', ""))
    return [*map(html.unescape, re.split(r"<[^>]*>", shown)), *reasons]


@pytest.fixture
def without_animations(monkeypatch):
    """A page's player shows the film's frames, which are read without it."""
    monkeypatch.setattr(page, "player", lambda *_, **__: "")


@pytest.fixture(scope="module", params=library.rulings())
def ruling(request):
    return basecontact.resolve(request.param)


@pytest.fixture(scope="module")
def film(ruling):
    return Film(ruling, with_steps=True)


@pytest.fixture(scope="module")
def diagram(film):
    return film.diagram()


@pytest.fixture(scope="module")
def frames(film):
    """Each step as it ends, and some instants of motion."""
    rests = (at_rest(film.timeline, beat) for beat in range(len(film.timeline.beats)))
    return [film.scene_at(time) for time in sorted({*rests, *frame_times(film.timeline)[::-13]})]


def test_no_words_cover_each_other_or_leave_the_page(ruling, diagram, frames):
    for scene in (diagram, *frames, storyboard(ruling, load_theme())):
        assert_readable(scene)


def test_a_ruling_is_in_a_player_s_words(ruling, diagram, frames, tmp_path, without_animations):
    export(ruling, path := tmp_path / "ruling.html", "")
    assert not leaks([*written_in(diagram, *frames), *read_on(path.read_bytes())], [ruling])


def test_the_diagram_gives_the_verdict(ruling, film, diagram):
    told = retold(ruling)
    assert all(verdict in written(diagram) for verdict in told.verdicts)
    assert film.timeline.last.state.models == told.state.models


def test_the_table_takes_half_and_shows_the_deciding_margin(film, diagram):
    *tables, _ = diagram.layers
    assert sum(table.clip.height for table in tables) >= diagram.height / 2
    if call := film.timeline.deciding_call:
        labels = (s.text for table in tables for s in table.shapes if isinstance(s, Text))
        assert any(text.rstrip("…") in call.label for text in labels if text[:4] == call.label[:4])


def test_no_name_has_a_line_through_the_middle_of_another_base(film):
    canvas = film.canvas_at(film.timeline.seconds)
    lines = (s for s in canvas.shapes if isinstance(s, Stroke) and s.pen.width == 1.2)
    for start, end in (line.points for line in lines if line.pen.colour == load_theme().ink):
        along = [start.interpolate_to(end, share / 20) for share in range(21)]
        for centre, radius in canvas.occupied.named:
            if math.dist(start, centre) > radius * 1.5:
                assert min(math.dist(at, centre) for at in along) > radius / 2


def distance_to(path, point):
    legs = (sim.hull([a, b]) for a, b in pairwise([*path, path[-1]]))
    return min(sim.separation(leg, sim.disc(point)).gap for leg in legs)


def test_nothing_goes_or_ends_anywhere_but_where_the_ruling_puts_it(ruling, film):
    timeline, state = film.timeline, ruling.start.copy()

    def places(state):
        return {m.id: (m.at, m.facing, m.removed) for m in state.models.values()}

    for place, beat in enumerate(timeline.beats):
        stood = {model.id: model.at for model in state.models.values()}
        moves = [event for event in beat.evidence if isinstance(event, events.Moved)]
        for share in (0.2, 0.4, 0.6, 0.8, 0.999):
            moment = timeline.at(timeline.starts[place] + share * beat.schedule.end)
            for model in stood:
                paths = [move.path for move in moves if move.model == model] or [[stood[model]]]
                at = moment.position(model)
                is_new = any(
                    isinstance(e, events.Placed) and e.model == model for e in beat.evidence
                )
                # A logged curve is a chain of chords.
                assert at == stood[model] or is_new or min(distance_to(p, at) for p in paths) < 0.02
        for event in beat.evidence:
            state.apply(event)
        rest = timeline.at(at_rest(timeline, place))
        assert (places(rest.state), rest.moving, rest.effects) == (places(state), {}, [])
    assert places(timeline.last.state) == places(ruling.state)
    assert film.canvas_at(timeline.seconds).camera == film.camera


def test_a_saved_ruling_is_replayed_whole_without_its_rules(ruling, tmp_path, monkeypatch):
    (path := tmp_path / "saved.json").write_text(saved := json.dumps(ruling.to_dict()))
    monkeypatch.setattr("basecontact.api.rulings.run_scenario", None)
    assert ruling_in(str(path), None, {}).to_dict() == json.loads(saved)


@pytest.mark.parametrize("name", library.lessons())
def test_a_lesson_is_in_a_player_s_words(name, without_animations, monkeypatch):
    monkeypatch.setattr(web, "answers_for", lambda *_: None)  # a ruling for every spot is slow
    lesson, theme = load_lesson(name), load_theme("print")  # the same words, with less to draw
    rulings = [table.ruling for step in lesson.steps for table in step.tables]
    films = [Film(ruling, theme=theme) for ruling in rulings]
    captions = [text for film in films for beat in film.timeline.beats for text in beat.captions]
    drawn = written_in(*(film.diagram() for film in films))
    on_the_page = read_on(web.lesson_page(lesson, theme))
    assert not leaks([*captions, *drawn, *on_the_page], rulings)
    assert not [text for text in captions if text[0].islower()]


def test_the_scan_finds_each_kind():
    ruling = basecontact.resolve("push-chain")
    kinds = {
        "came from seed 0",
        "kb-path = base",
        "knock-back-distance",
        "models[3].abilities[1]",
        "no `aim`",
        "305° (roughly south-east)",
    }
    assert leaks([*kinds, "Brute is knocked back."], [ruling]) == kinds
