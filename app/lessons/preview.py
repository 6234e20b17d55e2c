"""A table as it is shown before its question is answered, with the outcome hidden."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from basecontact import sim
from basecontact.editing.entities import entities_in
from basecontact.editing.forms import card_lines
from basecontact.lessons import goals
from basecontact.lessons.facts import ALLOWED, HIT, HITS, MOVED, decides_fact
from basecontact.lessons.lesson import Step, Table
from basecontact.render.scene.drawing import Box, corners_of
from basecontact.render.table.camera import subject_of
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.log.state import ModelState

_END_RING = 0.8  # inches, or squares
_NEARBY = 6.0  # inches from the action; a model further off is no candidate, and may be left out


def preview_of(step: Step, table: Table) -> Ruling:
    if step.teaching.play or (step.teaching.then and not step.teaching.has_task):
        return set_up_of(table.ruling, "Your move." if step.teaching.play else "The game goes on.")
    asked = step.teaching.predict
    # The referee chooses an aim only for a legal shot, so showing it would reveal the answer.
    own = table.scenario.actions[table.played :]
    is_given = any(getattr(action, "aim", None) for action in own)
    show_aim = is_given or not (asked and asked.whether == ALLOWED)
    show_template = step.teaching.show_template or bool(step.teaching.attempt)
    ruling = without_outcome(table.ruling, show_template, show_aim)
    ends = [to for action in own if isinstance(to := getattr(action, "to", None), tuple)]
    if not ends or (asked and asked.where):
        return ruling
    *before, last = ruling.events
    points = (end for end in ends if isinstance(end, tuple) and isinstance(end[0], int | float))
    rings = tuple(sim.Circle(end, _END_RING) for end in points)
    marked = events.Outlined(action=last.action, caption="", label="end of the move", areas=rings)
    return replace(ruling, events=(*before, marked, last))


def set_up_of(ruling: Ruling, caption: str = "") -> Ruling:
    """The table alone, with no sign of what is to be done on it."""
    set_up = tuple(event for event in ruling.events if not event.action)
    bare, rule = without_outcome(replace(ruling, events=set_up)), ruling.events[-1].rule
    said = events.Concluded(action=1, rule=rule, caption=caption)
    return replace(bare, events=(*bare.events, said))


def without_outcome(ruling: Ruling, show_template: bool = False, show_aim: bool = True) -> Ruling:
    """The table with what is declared and aimed, as a ruling in which nothing has happened."""
    log: list[events.Event] = []
    for event in ruling.events:
        match event:
            case events.TableLaid() | events.Placed() | events.MarkerPlaced() | events.Noted() if (
                not event.action
            ):
                log.append(event)
            case events.Declared():
                present = tuple(model for model in event.models if model in ruling.start.models)
                log.append(declared := replace(event, models=present))
            case events.MarkerPlaced(aiming=True):
                log += [event] * show_aim
            case events.MarkerPlaced() | events.MarkerMoved() | events.Outlined():
                log += [event] * show_template
            case events.Concluded() | events.Refused():
                log.append(
                    events.Concluded(
                        action=event.action, rule=declared.rule, caption=declared.caption
                    )
                )
    return replace(ruling, events=tuple(log), unused=())


def caption(ruling: Ruling, what: str) -> str:
    """What is about to be done, and with which dice."""
    declared = [event.caption for event in ruling.every(events.Declared)]
    return " ".join((*declared, dice_given(ruling, what))).strip()


def dice_given(ruling: Ruling, what: str) -> str:
    """The dice that decide the answer. Later rolls are left out, as they would reveal it."""
    if what in ("", ALLOWED):
        return ""
    deciding = [place for place, event in enumerate(ruling.events) if decides_fact(what, event)]
    known = (
        ruling.events[: deciding[-1]] if deciding and what in (HIT, HITS, MOVED) else ruling.events
    )
    rolls = (event for event in known if isinstance(event, events.Rolled))
    return f"Dice: {parts}." if (parts := "; ".join(_dice_by_name(rolls))) else ""


def in_view(step: Step) -> Box:
    """The area to show. It is the same before and after the answer, so it gives no hint."""
    rulings = [table.ruling for table in step.tables]
    if task := step.teaching.attempt:
        rulings.append(goals.solved(task, step.tables[0]))
    corners = [corner for ruling in rulings for corner in _area_of_interest(ruling).corners]
    if step.teaching.then:  # in a game, every model matters
        corners += corners_of(m.outline for m in step.tables[0].whole_ruling.start.in_play())
    return Box.around(corners)


def _area_of_interest(ruling: Ruling) -> Box:
    subject, start = subject_of(ruling), ruling.start
    scenery = (part for piece in start.layout.terrain for part in piece.outline.pieces())
    boxes = (Box(*part.bounds()) for part in (*(m.outline for m in start.in_play()), *scenery))
    nearby = subject.grown(_NEARBY)
    corners = (
        nearby.nearest(at) for box in boxes if nearby.holds(box.centre) for at in box.corners
    )
    return Box.around([*subject.corners, *corners])


def cards_of(table: Table) -> dict[str, tuple[str, ...]]:
    """By model, what its card says: its abilities, its stats and its weapons."""
    version = goals.draft_of(table.up_to(0)).version
    return {
        model: lines
        for entity in entities_in(version)
        if entity.members and (lines := tuple(card_lines(version, entity)))
        for model in entity.members
    }


def describe_table(ruling: Ruling) -> Iterator[str]:
    """The table in words, for the terminal."""
    start = ruling.start
    if board := start.layout.board:
        initials = {tuple(model.at): model.id[0].upper() for model in start.in_play()}
        for row, squares in reversed(list(enumerate(reversed(board.rows)))):
            marks = (initials.get((column, row), mark) for column, mark in enumerate(squares))
            yield f"{row:2} {' '.join(marks)}"
        for one_end, other_end in board.walls:
            yield f"A wall runs from {words.point(one_end)} to {words.point(other_end)}."
    yield from (_extent(piece.id, piece.kinds, piece.outline) for piece in start.layout.terrain)
    yield from (_extent(each.id, each.kinds, each.template) for each in start.markers.values())
    yield from (_stands(list(rank), bool(board)) for _, rank in groupby(start.in_play(), _rank_of))
    for event in (event for event in ruling.events if event.action):
        if isinstance(event, events.MarkerPlaced) and _is_a_point(event.template):
            yield f"The point is {words.point(event.template.at)}."
        elif isinstance(event, events.MarkerPlaced):
            yield from (event.caption, _extent("It", (), event.template))
        elif isinstance(event, events.Declared | events.MarkerMoved):
            yield event.caption


def _rank_of(model: ModelState) -> object:
    """A key that is equal for the models in one rank of a block."""
    ahead = round(sim.heading(model.facing).dot(model.at), 3)
    return (model.id.rpartition("-")[0], ahead) if model.ranked else model.id


def _stands(rank: list[ModelState], on_board: bool) -> str:
    model, last = rank[0], rank[-1]
    who, side = f"{model.id} to {last.id}" if rank[1:] else model.id, model.side or "no side"
    place = f"is at {words.square(model.at) if on_board else words.point(model.at)}"
    if rank[1:]:
        place = f"stand from {words.point(model.at)} to {words.point(last.at)}"
    stance = f"on {words.base_size(model.base)}, facing {words.face(float(model.facing))}"
    counters = (f"{name} x{held}" for name, held in model.counters.items())
    parts = (place, *[stance] * (not on_board), *sorted(model.status), *counters)
    called = f"{model.name}, " if model.name else ""
    return f"{who} ({called}{side}) {', '.join(parts)}."


def _is_a_point(shape: sim.Template) -> bool:
    return isinstance(shape, sim.Circle) and shape.diameter < _END_RING


def _extent(name: str, kinds: Sequence[str], shape: sim.Template) -> str:
    box = Box.around(corners_of(shape.pieces()))
    corners = words.point((box.left, box.top)), words.point((box.right, box.bottom))
    return f"{name}{f' ({words.listing(kinds)})' * bool(kinds)} spans {' to '.join(corners)}."


def _dice_by_name(rolls: Iterator[events.Rolled]) -> Iterator[str]:
    """Each roll's results. Equal ones are given once, as their number would reveal the answer."""
    faces = defaultdict(list)
    for roll in rolls:
        faces[roll.name].append(words.face(roll.value))
    for name, shown in faces.items():
        yield f"{name} {', '.join(shown if len(set(shown)) > 1 else shown[:1])}"
