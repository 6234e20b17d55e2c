"""The position after some events. Applying an event is the only way that it changes."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar, get_args

from basecontact.rules.log import events
from basecontact.sim import Base, Convex, Point, Span, Table, Template

T = TypeVar("T")

_MARKERS = events.MarkerPlaced, events.MarkerMoved, events.MarkerLifted
_CHANGING = {events.TableLaid, *get_args(events.Change), *_MARKERS} - {events.Hit}
"""The events that change the state. `apply` skips all others, for speed."""


class ModelState(NamedTuple):
    """A model as it is now. It is a snapshot: read `ref[ID]` again after a change."""

    id: str
    side: str | None
    unit: str | None
    ranked: bool
    """Whether it is a member of a block."""
    base: Base
    at: Point
    facing: float
    health: int
    full_health: int
    status: frozenset[str]
    counters: Mapping[str, int]
    """How many it has of each. One that it lacks has no key."""
    tokens: Mapping[str, tuple[events.Token, ...]]
    spent: Mapping[str, int] = {}
    notes: Mapping[str, events.Note] = {}
    removed: bool = False
    has_facing: bool = True
    span: Span = Span()
    """The heights of its base and of its top."""
    name: str | None = None
    """What pictures call it, if not by its id."""

    @property
    def outline(self) -> Convex:
        """Its base, where it stands."""
        return self.base.placed(self.at, self.facing)

    @property
    def unit_id(self) -> str:
        """Its unit's id or, if it has no unit, its own."""
        return self.unit or self.id

    def is_friend_of(self, other: "ModelState") -> bool:
        """A model with no side is a friend only to its own unit, and nobody's enemy."""
        return (
            self.id == other.id
            or (self.side is not None and self.side == other.side)
            or (self.unit is not None and self.unit == other.unit)
        )

    def is_enemy_of(self, other: "ModelState") -> bool:
        return None not in (self.side, other.side) and self.side != other.side


class Marker(NamedTuple):
    """A template that stays on the table after its action."""

    number: int
    rule: str
    template: Template
    label: str
    kinds: tuple[str, ...]
    owner: str | None
    source: str | None
    turn: int
    """The turn in which it was laid."""
    span: Span = Span()

    @property
    def id(self) -> str:
        """What it goes by as terrain."""
        return self.label or f"{self.rule} marker {self.number}"


class State:
    """Every model and marker, as they are now."""

    layout: events.TableLaid
    markers: dict[int, Marker]
    """Those left on the table, by number."""
    notes: Mapping[str, events.Note]
    """What `verbs.note` has stored for the game as a whole."""
    turn: int
    """From 1. Each `end-turn` adds one."""

    def __init__(self, log: Iterable[events.Event] = ()) -> None:
        self.models: dict[str, ModelState] = {}
        self.markers = {}
        self.lifted: dict[int, Marker] = {}
        self.notes = {}
        self.turn = 1
        for event in log:
            self._update(event)

    def copy(self) -> "State":
        copied = State()
        copied.layout, copied.notes, copied.turn = self.layout, self.notes, self.turn
        copied.models, copied.markers = dict(self.models), dict(self.markers)
        copied.lifted = dict(self.lifted)
        return copied

    def apply(self, event: events.Event, table: Table | None = None) -> None:
        """A `table` that was built from this state is kept in step with it."""
        if type(event) not in _CHANGING:
            return
        ground = self.markers.get(getattr(event, "marker", -1))
        self._update(event)
        if table is None:
            return
        match event:
            case events.Placed(model=model):
                table.place(model, self.models[model].outline, event.span)
            case events.Moved(model=model) if event.distance or event.angle:
                table.move(model, self.models[model].outline)
            case events.Turned(model=model):
                table.turn(model, self.models[model].outline)
            case events.Removed(model=model):
                table.remove(model)
            case events.MarkerPlaced() | events.MarkerMoved() | events.MarkerLifted():
                if ground and ground.kinds:
                    table.remove_terrain(ground.id)
                if (laid := self.markers.get(event.marker)) and laid.kinds:
                    table.add_terrain(laid.id, laid.template.pieces(), laid.kinds, laid.span)

    def _update(self, event: events.Event) -> None:
        models = self.models
        match event:
            case events.TableLaid():
                self.layout = event
            case events.Placed(model=model):
                models[model] = ModelState(
                    id=model,
                    side=event.side,
                    unit=event.unit,
                    ranked=event.ranked,
                    base=event.base,
                    at=event.at,
                    facing=event.facing,
                    has_facing=event.has_facing,
                    span=event.span,
                    name=event.name,
                    health=event.health,
                    full_health=event.full_health,
                    status=frozenset(event.status),
                    counters=event.counters,
                    tokens=event.tokens,
                )
            case events.Moved(model=model):
                models[model] = models[model]._replace(
                    at=event.path[-1], facing=(models[model].facing + event.angle) % 360
                )
            case events.Turned(model=model):
                has_facing = event.is_chosen or models[model].has_facing
                models[model] = models[model]._replace(facing=event.facing, has_facing=has_facing)
            case events.Damaged(model=model) | events.Healed(model=model):
                models[model] = models[model]._replace(health=event.health)
            case events.StatusChanged(model=model):
                before, status = models[model].status, {event.status}
                after = before | status if event.on else before - status
                models[model] = models[model]._replace(status=after)
            case events.CounterChanged(model=model):
                counters = {**models[model].counters, event.counter: event.count}
                held = {name: count for name, count in sorted(counters.items()) if count}
                tokens = _with(models[model].tokens, event.counter, event.tokens or None)
                models[model] = models[model]._replace(counters=held, tokens=tokens)
            case events.Noted(model=None):
                self.notes = _with(self.notes, event.name, event.value)
            case events.Noted(model=str(model)):
                notes = _with(models[model].notes, event.name, event.value)
                models[model] = models[model]._replace(notes=notes)
            case events.Spent(model=model):
                spent = {**models[model].spent, event.resource: event.total}
                models[model] = models[model]._replace(spent=spent)
            case events.TurnEnded():
                self.turn += 1
                models.update({m.id: m._replace(spent={}) for m in models.values() if m.spent})
            case events.Removed(model=model):
                models[model] = models[model]._replace(removed=True)
            case events.MarkerPlaced(stays=True):
                self.markers[event.marker] = Marker(
                    number=event.marker,
                    rule=event.rule,
                    template=event.template,
                    label=event.label,
                    kinds=event.kinds,
                    owner=event.owner,
                    source=event.source,
                    turn=self.turn,
                    span=Span(*event.span or ()),
                )
            case events.MarkerMoved(marker=marker) if marker in self.markers:
                self.markers[marker] = self.markers[marker]._replace(template=event.template)
            case events.MarkerLifted(marker=marker) if marker in self.markers:
                self.lifted[marker] = self.markers.pop(marker)

    def in_play(self) -> list[ModelState]:
        return [model for model in self.models.values() if not model.removed]

    def members(self, name: str) -> list[str]:
        """The model of that id or, if there is none, the unit's models, removed or not."""
        if name in self.models:
            return [name]
        return [model.id for model in self.models.values() if model.unit == name]

    def unit_of(self, model: str) -> list[ModelState]:
        """The models still in play in a model's unit."""
        unit = self.models[model].unit_id
        return [m for m in self.models.values() if (m.unit or m.id) == unit and not m.removed]

    def build_table(self) -> Table:
        table = Table(*self.layout.surface)
        for scenery in self.layout.terrain:
            table.add_terrain(scenery.id, scenery.outline.pieces(), scenery.kinds, scenery.span)
        for marker in self.markers.values():
            if marker.kinds:
                table.add_terrain(marker.id, marker.template.pieces(), marker.kinds, marker.span)
        for model in self.in_play():
            table.place(model.id, model.outline, model.span)
        return table


def _with(entries: Mapping[str, T], name: str, value: T | None) -> dict[str, T]:
    others = {key: held for key, held in entries.items() if key != name}
    return others if value is None else {**others, name: value}
