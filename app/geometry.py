"""Collisions with no game: questions about a position.

A position is whatever `basecontact.load` takes or gives, and a dict needs no `game`. Its actions
are not taken, and asking never changes it. The sandbox game gives each answer.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from basecontact.api.rulings import Loadable, loaded
from basecontact.files.parsing import bad_input
from basecontact.rules import calls
from basecontact.rules.common import spots
from basecontact.rules.fields.entry import Context, value_of
from basecontact.rules.fields.models import Model
from basecontact.rules.fields.places import Taped
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.problems import Mistake, ScenarioError, Source
from basecontact.rules.referee import Referee
from basecontact.rules.referee.expect import stopped_by
from basecontact.rules.referee.run import Run
from basecontact.rules.scenario.game import load_game
from basecontact.rules.scenario.reading import read_action
from basecontact.rules.scenario.scenario import Scenario

__all__ = [
    "Path",
    "Slide",
    "Turn",
    "covered",
    "gap",
    "hidden",
    "path",
    "sees",
    "shove",
    "slide",
    "turn",
    "within",
]

__tracebackhide__ = True  # so that pytest shows a mistake at the line of the test that made it

_Position = Scenario | Loadable
_Written = float | str
"""A length or a direction, as a scenario writes it."""
_Spot = str | Sequence[_Written]
"""An id, a tape reading or a point."""

_ACTIONS: dict[str, tuple[str, dict[str, str]]] = {
    "path": ("walk", {}),
    "covered": ("template", {"from": "at"}),
    "gap": ("measure", {"from": "one", "to": "other"}),
    "within": ("measure", {"from": "one", "to": "other", "within": "distance"}),
    "sees": ("sight", {"from": "one", "to": "other"}),
    "hidden": ("sight", {"from": "viewer", "to": "target"}),
}
"""Where a function is not named as its action is: that action, and the parameter for each field."""


@dataclass(frozen=True)
class Slide:
    at: tuple[float, float]
    """Where the centre of the base, or of the unit's bounding rectangle, ends."""
    distance: float
    blocker: str | None
    """The model, terrain or table edge that stopped it."""


@dataclass(frozen=True)
class Turn:
    at: tuple[float, float]
    facing: float
    angle: float
    """How far it got, in degrees anticlockwise."""
    blocker: str | None


@dataclass(frozen=True)
class Path:
    points: tuple[tuple[float, float], ...]
    """Where the base's centre goes, from start to end."""
    length: float


def slide(
    position: _Position,
    model: str,
    direction: _Written,
    distance: _Written,
    through: str | Sequence[str] = (),
) -> Slide:
    """Slide a base or a unit until it would enter a base, solid terrain or the table's edge."""
    fields = {"model": model, "direction": direction, "distance": distance, "through": through}
    ruling = _asked(position, "slide", fields)
    moved = ruling.every(events.Moved)[0]
    return Slide(_middle(ruling, moved.body or moved.model), moved.distance, _blocker(ruling))


def turn(
    position: _Position,
    model: str,
    angle: _Written,
    about: _Spot = "centre",
    through: str | Sequence[str] = (),
) -> Turn:
    """Turn a base or a unit anticlockwise about a point, until it would enter something."""
    fields = {"model": model, "angle": angle, "about": about, "through": through}
    ruling = _asked(position, "turn", fields)
    moved = ruling.every(events.Moved)[0]
    facing = ruling.state.models[moved.model].facing
    return Turn(_middle(ruling, moved.body or moved.model), facing, moved.angle, _blocker(ruling))


def shove(
    position: _Position,
    model: str,
    direction: _Written,
    distance: _Written,
    push: Literal["along", "contact"] = "along",
) -> dict[str, tuple[float, float]]:
    """Slide a base or a unit through the others. Gives where each base that moved ends."""
    fields = {"model": model, "direction": direction, "distance": distance, "push": push}
    ruling = _asked(position, "shove", fields)
    return {moved.model: _middle(ruling, moved.model) for moved in ruling.every(events.Moved)}


def path(position: _Position, model: str, to: _Spot, via: Sequence[_Spot] = ()) -> Path | None:
    """A round base's shortest way to a point, or into contact with something. None if it has none.

    For any other base, or with `via`, it is the way in straight lines, if that is clear.
    """
    ruling = _asked(position, "path", {"model": model, "to": to, "via": via})
    ways = (Path(tuple((x, y) for x, y in m.path), m.distance) for m in ruling.every(events.Moved))
    return next(ways, None)


def covered(
    position: _Position,
    shape: Literal["circle", "line", "sweep", "cone", "teardrop", "polygon"],
    at: Sequence[_Written] | str | None = None,
    **size: _Written | Sequence[Sequence[_Written]],
) -> list[str]:
    """The models whose bases a template enters, nearest to its origin first.

    `at` is a circle's centre, or where another shape starts. `size` is the shape's other fields.
    """
    origin = {} if at is None else {"at" if shape == "circle" else "from": at}
    ruling = _asked(position, "covered", {"shape": shape, **origin, **size})
    return [hit.model for hit in ruling.every(events.Hit)]


def gap(position: _Position, one: _Spot, other: _Spot) -> float:
    """The inches between two models, units, pieces of terrain or points, edge to edge."""
    return _asked(position, "gap", {"from": one, "to": other}).every(events.Measured)[0].gap


def within(
    position: _Position, one: _Spot, other: _Spot, distance: _Written, wholly: bool = False
) -> bool:
    """Whether any of the one, or with `wholly` all of it, is that near to the other."""
    # As text, so that None is refused, and not taken for a field that was left out.
    fields = {"from": one, "to": other, "within": str(distance), "wholly": wholly}
    return _asked(position, "within", fields).every(events.Called)[0].answer


def sees(position: _Position, one: str, other: str) -> bool:
    """Whether any straight line between two models or units misses all that stops sight."""
    return _asked(position, "sees", {"from": one, "to": other}).every(events.Called)[0].answer


def hidden(position: _Position, viewer: str, target: str) -> float:
    """The share of a model, from 0 to 1, that cannot be seen from the middle of another's top."""
    scenario = _asking(position, "hidden", {"from": viewer, "to": target})
    viewer, target = scenario.actions[0].named()  # as the position spells them
    for name in {viewer, target} - scenario.cards.keys():
        raise bad_input("hidden", f"{name} is not the id of a model", "Name one model.")
    ref: Referee[Model] = Referee(scenario, 0, {})
    return calls.hidden_share(ref, viewer, target, calls.sight_blockers(ref, viewer, target))[0]


def _middle(ruling: Ruling, name: str) -> tuple[float, float]:
    x, y = spots.find_in(ruling.state, Taped(name))
    return x, y


def _blocker(ruling: Ruling) -> str | None:
    (stopper,) = stopped_by(ruling)
    return None if stopper == "nothing" else stopper


def _asked(position: _Position, function: str, fields: Mapping[str, object]) -> Ruling:
    ruling = Run(_asking(position, function, fields), 0, {}).ruling
    if ruling.every(events.Rolled):
        raise bad_input(function, "this needs dice", "Give a number, or use a scenario's `dice`.")
    if (refused := ruling.every(events.Refused)) and function != "path":
        raise bad_input(function, refused[0].reason, "Name things that are on the table.")
    return ruling


def _asking(position: _Position, function: str, fields: Mapping[str, object]) -> Scenario:
    """The position, with the question as its only action."""
    do, parameters = _ACTIONS.get(function, (function, {}))
    try:
        return _with_action(position, function, {**fields, "do": do})
    except ScenarioError as error:
        problems = [
            replace(each, field=parameters.get(each.field, each.field)) for each in error.problems
        ]
    raise ScenarioError(problems)  # a new one, without the traceback through the reader


def _with_action(position: _Position, function: str, fields: Mapping[str, object]) -> Scenario:
    sandbox = load_game("sandbox")
    if isinstance(position, Mapping) and value_of(position, "game") is None:
        position = {**position, "game": sandbox.id}
    scenario = loaded(position)
    models, terrain = dict.fromkeys(scenario.cards), dict.fromkeys(scenario.terrain)
    units = dict.fromkeys(card.unit for card in scenario.cards.values() if card.unit)
    known = Context(sandbox, models, units, terrain, ids_are_known=True)
    with Source(function).reporting():
        if any(isinstance(event, events.TableLaid) and event.board for event in scenario.opening):
            raise Mistake("this position is a board of squares", "Give one on an open table.")
        action = read_action({key: _plain(each) for key, each in fields.items()}, known, sandbox)
    return replace(scenario, game=sandbox.id, rulebook=sandbox, actions=(action,), assume={})


def _plain(value: object) -> object:
    """With a NumPy array, or each in a list of them, as a list."""

    def listed(item: object) -> object:
        return item.tolist() if hasattr(item, "tolist") else item

    return [listed(item) for item in value] if isinstance(value, list | tuple) else listed(value)
