"""A drag step's answers, for a page that has no referee.

Whatever is dragged there settles on one of a set of spots, and each spot has been ruled on here.
So a judgement is always the referee's own, of the position on show. Nothing is interpolated.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from basecontact import sim
from basecontact.editing import actions, position
from basecontact.editing.entities import entities_in
from basecontact.editing.table_edges import shift_of, with_table_edges
from basecontact.editing.version import Version
from basecontact.lessons import goals
from basecontact.lessons.hints import hints_for
from basecontact.lessons.lesson import AIM, Step, Try
from basecontact.lessons.playing import Turn
from basecontact.render.scene.drawing import Box
from basecontact.rules.log import events

_FIRST_SPOTS, _FINER_SPOTS, _MOST_COMBINATIONS = 160, 160, 400
_CROWD = 12  # models; a table with more gets fewer spots, as each ruling takes longer
_APART = 1.5  # inches between the spots of one of several pieces
_SAME = 0.02  # inches

Faults = tuple[str, ...]
"""Why a position does not meet the goal. Empty if it does."""
_Judge = Callable[[sim.Vector], tuple[sim.Vector, Faults] | None]
"""For a drop: where the piece comes to rest, and the judgement. None if it cannot go there."""


@dataclass(frozen=True)
class Piece:
    name: str
    start: sim.Vector
    outlines: tuple[sim.Convex, ...]
    """Where it starts. A bare point has none."""
    spots: Sequence[sim.Vector]


@dataclass(frozen=True)
class Answers:
    pieces: Sequence[Piece]
    faults: Sequence[Faults | None]
    """For each combination of spots, the last piece's changing fastest. None if it is unknown."""


def answers_for(step: Step, sequel: Step | None, seen: Box) -> Answers | None:
    """`seen` is the part of the table on show. None if no spot would meet the goal."""
    if task := step.teaching.attempt:
        answers = _arranging(task, goals.draft_of(step.tables[0]).version, seen)
    else:
        answers = _playing(step, sequel, seen) if step.teaching.play else None
    return answers if answers and () in answers.faults else None


def _arranging(task: Try, version: Version, seen: Box) -> Answers | None:
    things = {e.id: (e.centre, e.pieces) for e in entities_in(version)}
    if handle := next(actions.handles(version), None):
        things[AIM] = sim.vector(handle.at), _aimed_template(version, handle.at)
    ends = {name: sim.vector(end) for name, end in task.solution.items()}
    if not ends or not ends.keys() <= things.keys():
        return None
    if len(ends) > 1:
        if shift_of(version.ruling) != sim.ORIGIN:  # the first drag would renumber the others
            return None
        return _several(task, version, {name: things[name] for name in ends}, seen)
    ((name, end),) = ends.items()

    def judge(point: sim.Vector) -> tuple[sim.Vector, Faults] | None:
        moved = _moved(version, name, point)
        return moved and (moved[1], tuple(goals.shortfalls(task, moved[0].ruling)))

    found = _surveyed(judge, end, seen, version)
    return Answers([Piece(name, *things[name], list(found))], list(found.values()))


def _several(
    task: Try,
    version: Version,
    things: dict[str, tuple[sim.Vector, tuple[sim.Convex, ...]]],
    seen: Box,
) -> Answers:
    """Every combination must be ruled on, so each piece has only a few spots, about its start."""
    each = max(int((_MOST_COMBINATIONS * _share(version)) ** (1 / len(things))), 2)
    stride, pieces = 1 if version.start.layout.board else _APART, []
    solved, ends = version, {}
    for name, end in task.solution.items():
        solved, ends[name] = _moved(solved, name, sim.vector(end)) or (solved, sim.vector(end))
    for name, (start, outlines) in things.items():
        spots = [start, ends[name]]
        for point in sorted(_grid(ends[name], stride, seen), key=start.get_distance):
            if len(spots) < each and all(point.get_distance(s) > stride / 2 for s in spots):
                moved = _moved(version, name, point)
                spots += [point] * bool(moved and moved[1].get_distance(point) < _SAME)
        pieces.append(Piece(name, start, outlines, spots))

    @cache
    def arranged(places: tuple[sim.Vector, ...]) -> Version | None:
        """None if a piece would be pushed off its spot by another."""
        if not places:
            return version
        piece, before = pieces[len(places) - 1], arranged(places[:-1])
        if before is None or places[-1] == piece.start:
            return before
        is_end = places[-1] == ends[piece.name]
        drop = sim.vector(task.solution[piece.name]) if is_end else places[-1]
        moved = _moved(before, piece.name, drop)
        return moved[0] if moved and moved[1].get_distance(places[-1]) < _SAME else None

    tables = map(arranged, product(*(piece.spots for piece in pieces)))
    faults = [tuple(goals.shortfalls(task, table.ruling)) if table else None for table in tables]
    return Answers(pieces, faults)


def _playing(step: Step, sequel: Step | None, seen: Box) -> Answers | None:
    turn, table = Turn(step, sequel), step.tables[0]
    start, action = table.ruling.start, table.scenario.actions[table.played]
    models, actor = [start.models[name] for name in turn.actors], turn.middle_model
    held = sim.vector(actor.at)
    works = [sim.vector(spot) for hint in hints_for(step, None) for spot in hint.spots]

    def judge(point: sim.Vector) -> tuple[sim.Vector, Faults] | None:
        attempt = turn.attempt(actor.id, held, point)
        return attempt and (point, tuple(attempt.faults))

    if turn.is_move or getattr(action, "aim", None):
        anchor = works[0] + (held - turn.middle) * turn.is_move if works else held
        found = _surveyed(judge, anchor, seen, goals.draft_of(table).version)
    else:
        targets = (sim.vector(model.at) for model in start.in_play() if model not in models)
        found = dict(filter(None, map(judge, filter(seen.holds, targets))))
    # Only a lone model that goes to a point ends just where it is dropped, facing as it did.
    is_carried = turn.is_move and not models[1:] and not getattr(action, "path", None)
    outlines = (actor.outline,) if is_carried and actor.outline.is_disc else ()
    return Answers([Piece(turn.doer, held, outlines, list(found))], list(found.values()))


def _moved(version: Version, name: str, to: sim.Vector) -> tuple[Version, sim.Vector] | None:
    """The table after a drag, as in the window, and where the thing came to rest."""
    edits = goals.dragged(version, name, to)
    after = version.after(with_table_edges(version.data, version.ruling, edits))
    if after is None:
        return None
    if name == AIM:
        return after, sim.Vector(*position.typed(to))
    return after, goals.place_of(after, name) - shift_of(version.ruling)


def _aimed_template(version: Version, aim: sim.Point) -> tuple[sim.Convex, ...]:
    """A round marker on the aim point, which goes with it. Other shapes would turn."""
    markers = (e.template for e in version.ruling.every(events.MarkerPlaced) if e.aiming)
    circles = (m for m in markers if isinstance(m, sim.Circle) and math.dist(m.at, aim) < _SAME)
    return next((tuple(circle.pieces()) for circle in circles), ())


def _surveyed(
    judge: _Judge, anchor: sim.Vector, seen: Box, version: Version
) -> dict[sim.Vector, Faults]:
    """A grid through `anchor`, made finer wherever the goal is met on one side only."""
    share, on_board = _share(version), bool(version.start.layout.board)
    stride = 1 if on_board else math.sqrt(seen.width * seen.height / (_FIRST_SPOTS * share))
    anchor = sim.Vector(*position.square_at(anchor)) if on_board else anchor
    ruled = {point: judge(point) for point in _grid(anchor, stride, seen)}
    left = 0 if on_board else int(_FINER_SPOTS * share)
    for _ in range(3):
        finer = sorted(_between(ruled, stride), key=anchor.get_distance)[:left]
        ruled |= {point: judge(point) for point in finer}
        left, stride = left - len(finer), stride / 2
    return dict(filter(None, ruled.values()))


def _between(
    ruled: dict[sim.Vector, tuple[sim.Vector, Faults] | None], stride: float
) -> Iterable[sim.Vector]:
    """The points midway between neighbours of which just one meets the goal."""
    right = [point for point, found in ruled.items() if found and not found[1]]
    wrong = [point for point, found in ruled.items() if not found or found[1]]
    pairs = ((a, b) for a in right for b in wrong if a.get_distance(b) < 1.5 * stride)
    middles = (sim.Vector(*position.typed((a + b) / 2)) for a, b in pairs)
    return dict.fromkeys(point for point in middles if point not in ruled)


def _grid(anchor: sim.Vector, stride: float, seen: Box) -> Iterator[sim.Vector]:
    def line(through: float, least: float, most: float) -> list[float]:
        first, last = math.ceil((least - through) / stride), math.floor((most - through) / stride)
        return [through + n * stride for n in range(first, last + 1)]

    across, up = line(anchor.x, seen.left, seen.right), line(anchor.y, seen.top, seen.bottom)
    return (sim.Vector(*position.typed(point)) for point in product(across, up))


def _share(version: Version) -> float:
    return max(min(_CROWD / max(len(version.start.models), 1), 1), 0.3)
