"""Edits that add an action or adjust it by a drag. They work from its fields, for any game."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NamedTuple

from basecontact import sim
from basecontact.editing import steering
from basecontact.editing.edits import GONE, Edit, appended
from basecontact.editing.position import square_at, typed
from basecontact.editing.steering import Fields, Stance
from basecontact.editing.version import Version
from basecontact.files.parsing import at
from basecontact.rules.common import spots
from basecontact.rules.fields.actions import ActionEntry
from basecontact.rules.fields.entry import Context, keys_of, read_as
from basecontact.rules.fields.places import Taped
from basecontact.rules.log import events
from basecontact.rules.log.state import ModelState, State
from basecontact.rules.problems import KeyPath, Mistake
from basecontact.rules.rule import Refusal
from basecontact.rules.scenario.game import Game
from basecontact.rules.words import rounded

_ACTORS, _POINTS = ("by", "model", "from"), ("aim", "at", "to")
_CENTRE, _CORNER, _CURVE = "about its centre", "about a corner", "along a curve"
_WHEEL = "by a wheel"
_TOUCHING = 0.01  # inches
_Kind = type[ActionEntry[Any]]


@dataclass(frozen=True)
class Handle:
    """A point that can be dragged."""

    action: int
    """Counted from 1, or 0 if it belongs to the table."""
    at: sim.Point
    moved_to: Callable[[sim.Point], list[Edit]]
    look: Literal["cross", "dot"] = "cross"
    moves_from: sim.Point | None = None
    """Where it would be if the move that it ends went nowhere."""


class Doing(NamedTuple):
    """An action, and the way in which a drag is to be read for it."""

    do: str
    style: str = ""
    arrival: str = ""
    """The model or unit that it brings on, which is not on the table to be dragged."""


@dataclass(frozen=True)
class Stroke:
    """A drag that makes an action."""

    start: sim.Vector
    end: sim.Vector
    actor: str | None = None
    """The model at its start."""
    target: str | None = None
    singly: bool = False
    """Whether a model stands for itself, and not for its unit."""


def doings(game: Game) -> dict[str, Doing]:
    """By label: those with a target, then those that go somewhere, then questions and the rest."""

    def rank(do: str) -> tuple[bool, bool, bool, str]:
        keys = keys_of(game.actions[do]).keys()
        return "target" not in keys, not is_move(game, do), "to" not in keys, do

    def styles(do: str) -> tuple[str, ...]:
        if "about" in keys_of(game.actions[do]):
            return _CENTRE, _CORNER, _CURVE
        return ("", _WHEEL) if _follows_path(game.actions[do]) else ("",)

    every = (Doing(do, style) for do in sorted(game.actions, key=rank) for style in styles(do))
    on_table = (doing for doing in every if not game.actions[doing.do].brings_on)
    return {" ".join(doing).strip(): doing for doing in on_table}


def doings_on(version: Version) -> dict[str, Doing]:
    """The game's, and each way to bring on each unit that is still off the table."""
    game, arrived = version.scenario.rulebook, version.ruling.state.models
    cards = (card for card in version.scenario.cards.values() if card.id not in arrived)
    waiting = dict.fromkeys(getattr(card, "unit", None) or card.id for card in cards)
    ways = (do for do, kind in game.actions.items() if kind.brings_on)
    return doings(game) | {f"{do} {n}": Doing(do, arrival=n) for do in ways for n in waiting}


def arrival(version: Version, doing: Doing, point: sim.Point) -> list[Edit]:
    action = {"do": doing.do, "model": doing.arrival, "to": _typed_point(version, point)}
    return [appended(version.data, ("actions",), action)]


def is_move(game: Game, do: str) -> bool:
    keys = keys_of(game.actions[do]).keys()
    return "model" in keys and not keys.isdisjoint(("to", "path", "distance", "about"))


def needs_actor(game: Game, do: str) -> bool:
    kind = game.actions[do]
    needed = (info.alias or name for name, info in kind.model_fields.items() if info.is_required())
    return any(key in _ACTORS and (key != "from" or not _takes_point(game, kind)) for key in needed)


def is_drawn(game: Game, do: str) -> bool:
    """Whether the action is entered by dragging on the table."""
    return any(key in keys_of(game.actions[do]) for key in (*_ACTORS, *_POINTS))


def accepts(version: Version, kind: _Kind, key: str, value: object) -> bool:
    """Whether one field of an action could have a value."""
    models, scenario = version.ruling.state.models, version.scenario
    units = dict.fromkeys(model.unit for model in models.values() if model.unit)
    terrain = dict.fromkeys(scenario.terrain)
    known = Context(scenario.rulebook, dict.fromkeys(models), units, terrain, ids_are_known=True)
    return _reads(kind, key, value, known)


def ways_to_add(version: Version, doing: Doing, stroke: Stroke) -> Iterator[list[Edit]]:
    """The actions that a drag could mean, most likely first."""
    kind, state = version.scenario.rulebook.actions[doing.do], version.ruling.state
    keys = keys_of(kind)
    if is_question(kind):
        named = _ends(version, kind, stroke, stroke.singly)
        if named["from"] == named["to"]:  # two of one unit
            named = _ends(version, kind, stroke, singly=True)
        yield [appended(version.data, ("actions",), {"do": doing.do, **named})]
        return

    def name(key: str, model: str) -> str:
        unit = None if stroke.singly or "with" in keys else state.models[model].unit
        return unit if unit and accepts(version, kind, key, unit) else model

    key = next((key for key in _ACTORS if key in keys and "shape" not in keys), None)
    doer = {key: name(key, stroke.actor)} if key and stroke.actor else {}
    card = version.scenario.cards.get(stroke.actor or "")
    weapons = getattr(card, "weapons", ()) if "with" in keys else ()
    for aim in _aims(version, doing, stroke, doer.get(key or ""), name):
        if "path" in aim and (longer := _path_extended(version, doing.do, doer, aim["path"])):
            yield longer
            continue
        for arms in [{"with": weapon.id} for weapon in weapons] or [{}]:
            yield [appended(version.data, ("actions",), {"do": doing.do, **doer, **arms, **aim})]


def handles(version: Version) -> Iterator[Handle]:
    """Those of aims and moves, in order, and then the ends of questions."""
    actions = list(enumerate(version.scenario.actions))
    for place, action in actions:
        if not is_question(type(action)):
            yield from _move_handles(version, place, action) or _aim_handles(version, place, action)
    for place, action in actions:
        if is_question(type(action)):
            yield from _question_handles(version, place, type(action))


def model_under(state: State, point: sim.Point) -> str | None:
    """The highest, if one stands above another."""
    under = (m for m in state.in_play() if _holds(m.outline.parts, point))
    return next((m.id for m in sorted(under, key=lambda m: -m.span.bottom)), None)


def _reads(kind: _Kind, key: str, value: object, known: Context) -> bool:
    try:
        read_as(kind.model_fields[keys_of(kind)[key]].rebuild_annotation(), value, known)
    except Mistake:
        return False
    return True


def _takes_point(game: Game, kind: _Kind) -> bool:
    return _reads(kind, "from", [0, 0], Context(game))


def is_question(kind: _Kind) -> bool:
    keys = keys_of(kind).keys()
    return {"from", "to"} <= keys and keys.isdisjoint(("by", "model"))


def _follows_path(kind: _Kind) -> bool:
    return "path" in kind.model_fields and kind.model_fields["path"].is_required()


def _holds(pieces: tuple[sim.Convex, ...], point: sim.Point) -> bool:
    return sim.nearest_piece(pieces, sim.disc(point)).gap <= 0


def _named(
    version: Version, kind: _Kind, key: str, point: sim.Point, model: str | None, singly: bool
) -> object:
    """What a field calls the thing at a point: its unit, the model, the terrain, or the point."""
    state, spot = version.ruling.state, _typed_point(version, point)
    if not (model or accepts(version, kind, key, spot)):
        model = _nearest(state.in_play(), point)
    unit = state.models[model].unit if model and not singly else None
    ground = (piece.id for piece in state.layout.terrain if _holds(piece.outline.pieces(), point))
    names = (name for name in (unit, model, *ground) if name and accepts(version, kind, key, name))
    return next(names, None) or spot


def _ends(version: Version, kind: _Kind, stroke: Stroke, singly: bool) -> Fields:
    return {
        "from": _named(version, kind, "from", stroke.start, stroke.actor, singly),
        "to": _named(version, kind, "to", stroke.end, stroke.target, singly),
    }


def _aims(
    version: Version,
    doing: Doing,
    stroke: Stroke,
    doer: str | None,
    name: Callable[[str, str], str],
) -> Iterator[Fields]:
    kind, state = version.scenario.rulebook.actions[doing.do], version.ruling.state
    keys = keys_of(kind)
    held, end = stroke.start, stroke.end
    origin = sim.vector(state.models[stroke.actor].at) if stroke.actor else held
    stance, length = Stance.of(state, doer or ""), origin.get_distance(end)
    if "shape" in keys:
        yield {"shape": "circle", "at": typed(origin), "diameter": round(2 * length, 1) or 3}
    elif stance and doing.style == _CENTRE:
        yield steering.about_centre(stance, held, end)
    elif stance and doing.style == _CORNER:
        yield steering.about_corner(stance, held, end)
    elif stance and doing.style == _CURVE:
        yield steering.along_curve(stance, stance.centre + (end - origin))
    elif stance and doing.style == _WHEEL:
        yield {"path": steering.wheel(stance, held, end)}
    elif stance and _follows_path(kind):
        yield {"path": steering.steps_to(stance, end - held)}
    elif stance and "facing" in keys and "to" not in keys:
        yield steering.facing(stance, end)
    elif "distance" in keys:
        yield steering.straight(origin, end)
    else:
        target = None if stroke.target == stroke.actor else stroke.target
        if not target and stroke.actor and "aim" not in keys and _needs_target(kind):
            actor = state.models[stroke.actor]
            others = (model for model in state.in_play() if not model.is_friend_of(actor))
            target = _nearest(others, end) if end != held else None
        is_unit = doer != stroke.actor
        aims: list[Fields] = [
            {key: name(key, target)}
            for key in ("target", "to", "from")
            if target and key in keys and not (key == "to" and is_unit)
        ]
        goal = stance.centre + (end - origin) if stance and is_unit else end
        if length > sim.NEAR_MISS / 2:
            aims += ({key: _typed_point(version, goal)} for key in ("aim", "to") if key in keys)
        yield from aims
        if "with" in keys or not aims:
            yield {}


def _needs_target(kind: _Kind) -> bool:
    return "target" in kind.model_fields and kind.model_fields["target"].is_required()


def _nearest(models: Iterable[ModelState], point: sim.Point) -> str | None:
    distances = {model.id: sim.vector(point).get_distance(model.at) for model in models}
    return min(distances, key=distances.__getitem__, default=None)


def _path_extended(version: Version, do: str, doer: dict[str, str], steps: Any) -> list[Edit]:
    """Edits that add steps to the last action, if it is a legal path of the same mover."""
    place = len(version.scenario.actions) - 1
    last = version.scenario.actions[place] if place >= 0 else None
    if not last or last.do != do or version.refuses(place + 1):
        return []
    path = at(version.data, "actions", place, "path")
    if not isinstance(path, list) or getattr(last, "model", None) != doer.get("model"):
        return []
    return [(("actions", place, "path", n), step) for n, step in enumerate(steps, len(path))]


def _move_handles(version: Version, place: int, action: Any) -> list[Handle]:
    keys, path = keys_of(type(action)).keys(), ("actions", place)
    if {"by", "target", "offset"} <= keys:
        return list(_offset_handles(version, place, action))
    if "model" not in keys or "to" in keys:
        return []
    state = version.before(place + 1)
    if not (stance := Stance.of(state, action.model)):
        return []

    def handle(grip: steering.Grip, within: KeyPath = path) -> Handle:
        return Handle(
            place + 1, grip.at, lambda to: _set(within, grip.fields(to)), "cross", grip.start
        )

    if "about" in keys:
        about = _found(state, action.about) if isinstance(action.about, Taped) else action.about
        if about is None:
            return []
        ends = [handle(steering.turn_grip(stance, about, action.angle))]
        if not isinstance(about, str):
            ends.append(Handle(place + 1, about, partial(_aimed, version, (*path, "about")), "dot"))
        return ends
    if "facing" in keys:
        after = Stance.of(version.before(place + 2), action.model) or stance
        ahead = after.front + sim.heading(after.facing)
        if getattr(action, "angle", None) is not None:
            return [handle(steering.turn_grip(stance, "centre", action.angle))]
        return [handle(steering.Grip(ahead, partial(steering.facing, stance)))]
    if _follows_path(type(action)):
        grips = steering.step_grips(stance, at(version.data, *path, "path") or ())
        return [handle(grip, (*path, "path", n)) for n, grip in enumerate(grips)]
    if not isinstance(getattr(action, "direction", None), float) or action.distance.dice:
        return []
    end = sim.vector(sim.scatter(stance.centre, action.direction, action.distance.plus))
    return [handle(steering.Grip(end, partial(steering.straight, stance.centre)))]


def _offset_handles(version: Version, place: int, action: Any) -> Iterator[Handle]:
    """One on the front of a unit that has moved into contact, to slide it along that side."""
    path = ("actions", place, "offset")
    is_ruled_out = action.offset is not None and version.refuses(place + 1)
    # The handle must outlast a refused offset, so that it can be dragged back.
    state = (version.after([(path, GONE)]) or version if is_ruled_out else version).before(
        place + 2
    )
    names = [_unit_of(state, name) for name in (action.by, action.target)]
    mover, target = (Stance.of(state, name) for name in names)
    bases = [[m.outline for m in state.in_play() if m.unit_id == name] for name in names]
    if not (mover and target) or sim.nearest_pair(*bases).gap > _TOUCHING:
        return
    left = sim.heading(mover.facing + 90)

    def moved(point: sim.Point) -> list[Edit]:
        return [(path, rounded((sim.vector(point) - target.centre).dot(left), 2))]

    aside = action.offset - (mover.front - target.centre).dot(left) if is_ruled_out else 0
    yield Handle(place + 1, mover.front + left * aside, moved)


def _unit_of(state: State, name: str) -> str:
    return state.models[name].unit_id if name in state.models else name


def _aim_handles(version: Version, place: int, action: ActionEntry[Any]) -> Iterator[Handle]:
    if found := _point_of(version, place, action, keys_of(type(action))):
        key, point = found
        mover = getattr(action, "model", "") if key == "to" else ""
        stance = Stance.of(version.before(place + 1), mover) if mover else None
        moved_to = partial(_aimed, version, ("actions", place, key))
        yield Handle(place + 1, point, moved_to, moves_from=stance.centre if stance else None)


def _question_handles(version: Version, place: int, kind: _Kind) -> Iterator[Handle]:
    """One at each end of the line that answers it, clear of the middles of the bases."""

    def moved(key: str, point: sim.Point) -> list[Edit]:
        model = model_under(version.before(place + 1), point)
        is_single = at(version.data, "actions", place, key) in version.ruling.state.models
        return [(("actions", place, key), _named(version, kind, key, point, model, is_single))]

    own = (event for event in version.ruling.events if event.action == place + 1)
    line = next((e.line for e in own if isinstance(e, events.Measured | events.Called)), ())
    for key, point in zip(("from", "to"), line, strict=False):
        yield Handle(place + 1, point, partial(moved, key), "dot")


def _point_of(
    version: Version, place: int, action: ActionEntry[Any], keys: dict[str, str]
) -> tuple[str, sim.Point] | None:
    """The key and point that an action names, or else where its template is aimed."""
    for key in (*_POINTS, "from") if "shape" in keys else _POINTS:
        is_given = key in keys and at(version.data, "actions", place, key)
        if is_given and isinstance(spot := getattr(action, keys[key]), tuple | Taped):
            point = _found(version.start, spot)
            return None if point is None else (key, point)
    laid = (
        e for e in version.ruling.every(events.MarkerPlaced) if e.action == place + 1 and e.aiming
    )
    return next((("aim", marker.template.at) for marker in laid if "aim" in keys), None)


def _found(state: State, spot: sim.Point | Taped) -> sim.Point | None:
    try:
        return spots.find_in(state, spot)
    except (Mistake, Refusal):  # it is measured from a model that is placed later
        return None


def _aimed(version: Version, path: KeyPath, point: sim.Point) -> list[Edit]:
    return [(path, _typed_point(version, point))]


def _set(path: KeyPath, fields: Fields) -> list[Edit]:
    return [((*path, key), value) for key, value in fields.items()]


def _typed_point(version: Version, point: sim.Point) -> object:
    return square_at(point) if version.start.layout.board else typed(point)
