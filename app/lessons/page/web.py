"""A lesson as one web page. Its answers are the referee's, worked out as the page is made."""

import hashlib
import html
import json
from collections.abc import Iterable
from dataclasses import replace

from basecontact import sim
from basecontact.lessons import goals, preview
from basecontact.lessons.glossary import Glossary, Term, glossary
from basecontact.lessons.hints import hints_for
from basecontact.lessons.lesson import AIM, Lesson, Table
from basecontact.lessons.page.spots import Answers, Piece, answers_for
from basecontact.lessons.questions import PickModels, PickOption, PickPlace
from basecontact.lessons.telling import told_ask, told_question, voice_of
from basecontact.render.formats import page, svg
from basecontact.render.formats.raster import Progress, counted
from basecontact.render.formats.svg import as_text
from basecontact.render.scene.drawing import Box
from basecontact.render.scene.theme import Theme
from basecontact.render.table.camera import Camera, best_height
from basecontact.render.table.renderer import TableRenderer
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.scenario.game import load_game

_WIDTH, _HEIGHTS = 700, (420, 560)
_EDGE = 20  # pixels of the picture in which nothing can be dropped
_BUTTON = '<button type="button" class="{}">{}</button>'
_OPTION = '<button type="button" class="option" aria-pressed="false">{}</button>'
_PICK = (
    '<polygon class="pick" points="{}" data-model="{}" aria-label="{}" '
    'role="checkbox" aria-checked="false" tabindex="0"/>'
)
_PIECE = (
    '<path class="trail"/><g class="piece" role="button" tabindex="0" aria-label="Move {}">'
    '{}<circle cx="{x:.1f}" cy="{y:.1f}" r="14"/><path d="M{x:.1f} {y:.1f}m-8 0h16m-8 -8v16"/></g>'
)


def lesson_page(lesson: Lesson, theme: Theme, progress: Progress = None) -> bytes:
    known = set[Term]()
    sections = [
        _Section(lesson, place, theme).written(known)
        for place in counted(range(len(lesson.steps)), progress)
    ]
    # A learner's marks are kept under this key, so a lesson that has changed starts afresh.
    taught = [lesson.title, [(repr(s.teaching), [t.data for t in s.tables]) for s in lesson.steps]]
    key = hashlib.sha256(json.dumps(taught).encode()).hexdigest()[:16]
    body = page.filled("lesson.html", steps="".join(sections), key=key)
    return page.document(lesson.title, load_game(lesson.game).edition, body, theme, "lesson")


class _Section:
    def __init__(self, lesson: Lesson, place: int, theme: Theme) -> None:
        self._heading, self._theme = f"Step {place + 1} of {len(lesson.steps)}", theme
        self._step, self._glossary = lesson.steps[place], glossary(lesson.game)
        self._question, self._voice = told_question(self._step), voice_of(self._step)
        subject = preview.in_view(self._step)
        view = Box(0, 0, _WIDTH, best_height(subject, _WIDTH, *_HEIGHTS))
        self._camera = Camera.framing(subject, view)
        sequel = next(iter(lesson.steps[place + 1 :]), None)
        reach = self._camera.seen.grown(-_EDGE / self._camera.scale)
        self._answers = answers_for(self._step, sequel, reach)

    def written(self, known: set[Term]) -> str:
        """`known` are the terms that earlier steps spelt out. This step's are added."""
        step, question = self._step, self._question
        teaching, is_drag = step.teaching, bool(step.teaching.drag_task)
        rulings = [table.ruling for table in step.tables]
        if teaching.attempt:
            rulings = [goals.solved(teaching.attempt, step.tables[0])]
        names = ["One way that works"] if is_drag else [table.name for table in step.tables]
        ask = told_ask(step)
        new = [t for t in self._glossary.terms_in(f"{teaching.say} {ask}") if t not in known]
        known.update(new)
        told = " ".join(each.said.caption for ruling in rulings for each in ruling.steps)
        return page.filled(
            "step.html",
            heading=self._heading,
            say=_with_terms(teaching.say, self._glossary),
            stats=_meanings(term for term in new if term.is_stat),
            tables="".join(map(self._figure, step.tables)),
            ask=_with_terms(ask, self._glossary),
            controls=self._controls(),
            cards=self._cards(),
            reveal="Show me" if question or is_drag else "Watch",
            answer=html.escape(json.dumps(self._answer(), separators=(",", ":"))),
            players="".join(
                f"<h3>{as_text(name)}</h3>" * bool(name) + page.player(ruling, self._theme)
                for name, ruling in zip(names, rulings, strict=True)
            ),
            terms=_meanings(self._glossary.terms_in(f"{teaching.say} {ask} {told}")),
        )

    def _figure(self, table: Table) -> str:
        camera, question = self._camera, self._question
        ruling = preview.preview_of(self._step, table)
        if self._answers and (task := self._step.teaching.attempt):
            ruling = _without_what_moves(ruling, table.ruling, goals.solved(task, table))
        renderer = TableRenderer(ruling, self._theme)
        drawn = svg.elements(renderer.canvas(renderer.timeline.last, camera).shapes)
        for model in question.about if isinstance(question, PickModels) else ():
            outline = ruling.state.models[model].outline
            if camera.seen.holds(ruling.state.models[model].at):
                drawn.append(
                    _PICK.format(
                        self._points(outline), html.escape(model), as_text(self._voice.names[model])
                    )
                )
        drawn += map(self._piece, self._answers.pieces if self._answers else ())
        # What a move by hand is to be is the learner's to find.
        what = question.what if question else ""
        caption = "" if self._step.teaching.play else preview.caption(table.ruling, what)
        name = f"<b>{as_text(table.name)}.</b> " if table.name else ""
        picture, said = (
            svg.picture(camera.view, drawn),
            _with_terms(self._voice.say(caption), self._glossary),
        )
        return f"<figure>{picture}<figcaption>{name}{said}</figcaption></figure>"

    def _cards(self) -> str:
        """Each different card on the step's tables, under the names of those that have it."""
        holders: dict[tuple[str, ...], dict[str, None]] = {}
        for table in self._step.tables:
            models = table.ruling.start.models
            for id_, card in preview.cards_of(table).items():
                if model := models.get(id_):
                    entry = id_.rpartition("-")[0] if model.ranked else id_
                    holders.setdefault(card, {})[self._voice.names[entry]] = None
        return "".join(
            f"<li><b>{as_text(words.listing(names))}</b><br>"
            f"{'<br>'.join(_with_terms(words.capitalised(line), self._glossary) for line in card)}"
            "</li>"
            for card, names in holders.items()
        )

    def _piece(self, piece: Piece) -> str:
        outlines = "".join(f'<polygon points="{self._points(each)}"/>' for each in piece.outlines)
        x, y = self._camera.pixel(piece.start)
        return _PIECE.format(as_text(self._called(piece)), outlines, x=x, y=y)

    def _points(self, outline: sim.Convex) -> str:
        return " ".join(f"{x:.1f},{y:.1f}" for x, y in self._camera.pixels(outline.outline(32)))

    def _controls(self) -> str:
        question, teaching = self._question, self._step.teaching
        check, hint = _BUTTON.format("check", "Check"), _BUTTON.format("hint", "Hint")
        hint *= bool(self._hints())
        if isinstance(question, PickOption):
            options = "".join(_OPTION.format(as_text(option)) for option in question.options)
            return f"<p>{options}</p>{check}{hint}"
        if question:
            is_place = isinstance(question, PickPlace)
            where = "the place" if is_place else "them on the table, or none"
            return f"<p>Tap {where}.</p>{check}{hint}"
        if self._answers:
            names = words.listing([self._called(piece) for piece in self._answers.pieces])
            how = f"Drag {names}. It settles on the nearest spot that the referee has judged."
            if self._answers.pieces[1:]:
                how = f"Drag {names}. Each settles on the nearest of its dots."
            return f"<p>{as_text(how)}</p>{hint}"
        if teaching.drag_task:
            return "<p>This page cannot judge this step. Think where, and then look.</p>"
        return ""

    def _hints(self) -> list[dict[str, object]]:
        return [
            {
                "text": hint.text
                if hint.text in self._step.teaching.hint
                else self._voice.say(hint.text),
                "spots": self._pixels(hint.spots),
            }
            for hint in hints_for(self._step, self._question)
            if not hint.shows_template
        ]

    def _pixels(self, points: Iterable[sim.Point]) -> list[list[float]]:
        return [[round(x, 1), round(y, 1)] for x, y in self._camera.pixels(points)]

    def _answer(self) -> dict[str, object]:
        answer: dict[str, object]
        match self._question:
            case PickModels(answer=models, about=about):
                answer = {"kind": "models", "models": sorted(models), "about": about}
            case PickOption() as asked:
                reasons = [asked.mark(option).reasons for option in asked.options]
                right = asked.options.index(asked.answer)
                answer = {"kind": "option", "right": right, "reasons": reasons}
            case PickPlace() as asked:
                answer = {
                    "kind": "place",
                    "at": list(self._camera.pixel(asked.answer)),
                    "scale": self._camera.scale,
                    "leeway": asked.leeway,
                    "square": words.square(asked.answer) if asked.on_board else "",
                    "model": asked.model,
                }
            case None if self._answers:
                answer = self._drag(self._answers)
            case _:
                return {"kind": "watch"}
        why = self._question.why if self._question else []
        return answer | {"hints": self._hints(), "why": why}

    def _drag(self, answers: Answers) -> dict[str, object]:
        said = list(dict.fromkeys(answers.faults))
        return {
            "kind": "drag",
            "starts": self._pixels(piece.start for piece in answers.pieces),
            "spots": [self._pixels(piece.spots) for piece in answers.pieces],
            "faults": [faults and list(map(self._voice.say, faults)) for faults in said],
            "judged": [said.index(faults) for faults in answers.faults],
        }

    def _called(self, piece: Piece) -> str:
        return "the aim" if piece.name == AIM else self._voice.names[piece.name]


def _without_what_moves(shown: Ruling, start: Ruling, solved: Ruling) -> Ruling:
    """The picture is not redrawn, so a template that a drag would move must not stay in it."""
    moving = {_ground(e) for e in start.events} - {_ground(e) for e in solved.events} - {None}
    markers = {e.marker for e in start.every(events.MarkerPlaced) if _ground(e) in moving}
    kept = (
        event
        for event in shown.events
        if not event.action
        or (_ground(event) not in moving and getattr(event, "marker", None) not in markers)
    )
    return replace(shown, events=tuple(kept))


def _ground(event: events.Event) -> object:
    if isinstance(event, events.MarkerPlaced | events.MarkerMoved):
        return event.template
    return event.areas if isinstance(event, events.Outlined) else None


def _with_terms(text: str, known: Glossary) -> str:
    """As HTML, in which each term can be tapped for its meaning."""
    parts, done = list[str](), 0
    for start, end, term in known.mentions(text):
        title, word = html.escape(str(term)), as_text(text[start:end])
        parts += as_text(text[done:start]), f'<abbr tabindex="0" title="{title}">{word}</abbr>'
        done = end
    return "".join(parts) + as_text(text[done:])


def _meanings(terms: Iterable[Term]) -> str:
    return "".join(f"<li><b>{as_text(t.name)}</b>: {as_text(t.meaning)}</li>" for t in terms)
