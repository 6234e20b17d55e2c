"""Steps in which the learner moves things until a goal holds."""

import json

from basecontact import sim
from basecontact.editing import actions, position
from basecontact.editing.draft import Draft
from basecontact.editing.edits import Edit, edited_text, with_numbers
from basecontact.editing.entities import Entity, entities_in
from basecontact.editing.version import Version
from basecontact.lessons import reasons
from basecontact.lessons.facts import ALLOWED
from basecontact.lessons.lesson import AIM, Play, Table, Try
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.problems import Mistake, pick


def draft_of(table: Table) -> Draft:
    """A step's table by itself, to drag things about on or to edit."""
    keys = (((key,), with_numbers(value)) for key, value in table.data.items())
    text = edited_text(f"game: {json.dumps(table.scenario.game)}\n", keys)
    return Draft(text, "lesson table", pins_dice=False)  # its dice apply to whoever is hit


def shortfalls(task: Try | Play, ruling: Ruling) -> list[str]:
    """Why the goal is not met. A refused action fails it, unless the goal is a refusal."""
    refused = ruling.every(events.Refused)
    if refused and not any(each.what == ALLOWED and not each.is_ for each in task.goal):
        return [reasons.refusal(refused[0])]
    return [why for condition in task.goal if (why := condition.shortfall(ruling))]


def default_ask(task: Try | Play, table: Table) -> str:
    """What to ask if the author has not said."""
    wanted = words.listing([condition.wanted(table.ruling) for condition in task.goal])
    if isinstance(task, Play):
        return f"Take your turn{f' so that {wanted}' * bool(task.goal)}."
    things = ("the aim" if name == AIM else name for name in task.drag)
    return f"Move {words.listing(things, 'or')} so that {wanted}."


def solved(task: Try, table: Table) -> Ruling:
    solve(task, draft := draft_of(table))
    return draft.shown


def solve(task: Try, draft: Draft) -> None:
    """Make the stored solution's moves."""
    for name, point in task.solution.items():
        if name not in task.drag:
            message = f"'{name}' is not among what may be dragged"
            raise Mistake(message, "Add it to `drag`.", ("solution", name))
        draft.change(dragged(draft.version, name, point))


def dragged(version: Version, name: str, point: sim.Point) -> list[Edit]:
    """The edits that drag a model, a block or the aim to a point, or as near as it fits."""
    if name == AIM:
        return _aim(version).moved_to(point)
    entity = _entity(version, name)
    return position.Mover(version, entity, 0).moved(sim.vector(point) - entity.centre)


def place_of(version: Version, name: str) -> sim.Vector:
    """Where a model, a block or the aim is."""
    return sim.vector(_aim(version).at) if name == AIM else _entity(version, name).centre


def _aim(version: Version) -> actions.Handle:
    if handle := next(actions.handles(version), None):
        return handle
    raise Mistake("no action here has an aim to drag", "Give one an `aim`.", ("drag",))


def _entity(version: Version, name: str) -> Entity:
    entities = {entity.id: entity for entity in entities_in(version)}
    return entities[pick("model or block", name, entities, ("solution", name))]
