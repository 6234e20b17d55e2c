"""The event log. Replaying it gives the state, and it is all that the renderer sees.

No event is specific to a rule, so a new rule needs no new event.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar, dataclass_transform

from pydantic import AfterValidator

from basecontact.rules.log import pictures
from basecontact.sim import Base, Board, Point, Span, Square, Template

_E = TypeVar("_E")
Segment = tuple[Point, Point]
Note = bool | int | float | str | tuple[str, ...] | None

_FAR = 1e6  # inches: a hundred times the longest length that a scenario can give


@dataclass_transform(frozen_default=True, kw_only_default=True)
def _event(kind: type[_E]) -> type[_E]:
    """Events inherit these methods: generating them for each kind slows every command's start."""
    return dataclass(frozen=True, kw_only=True, eq=False, repr=False)(kind)


@_event
class _Event:
    action: int = 0
    """Counted from 1. Setting up the table is action 0."""
    rule: str = "set-up"
    caption: str

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self.action, self.caption))

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({values})"


def _span(elevation: float, height: float | None) -> Span:
    return Span(elevation) if height is None else Span(elevation, elevation + height)


@dataclass(frozen=True)
class Scenery:
    id: str
    kinds: tuple[str, ...]
    outline: Template
    elevation: float = 0.0
    height: float | None = None
    """None if it was not given."""

    @property
    def span(self) -> Span:
        return _span(self.elevation, self.height)


@dataclass(frozen=True)
class Upright:
    """Something in a side view: from and to along the line, in inches, and its heights."""

    id: str
    start: float
    end: float
    bottom: float
    top: float | None
    """None if it has no height, and so is as tall as can be."""


@dataclass(frozen=True)
class SideView:
    """The upright plane through a line of sight, measured from the line's start."""

    heights: tuple[float, float]
    """Of the line's two ends."""
    things: tuple[Upright, ...]
    hidden: float | None = None
    """The share of the target that is hidden, if that was asked."""


@dataclass(frozen=True)
class Photograph:
    file: str
    """As the scenario names it."""
    to_table: tuple[float, ...]
    """By rows, the matrix that takes a pixel (x, y, 1) to a multiple of its place (x, y, 1)."""


@dataclass(frozen=True)
class Room:
    id: str
    corners: tuple[Square, Square]


@dataclass(frozen=True)
class Token:
    """What is written on one counter."""

    value: int | None = None
    """The 5 of Poison (5)."""
    tied_to: str | None = None
    """Another model, which the picture joins to this one with a line."""
    source: str | None = None
    """What the rule must remember of where it came from, such as a weapon."""


@_event
class TableLaid(_Event):
    type: Literal["table-laid"] = "table-laid"
    corner: Point = (0.0, 0.0)
    width: float
    height: float
    edges: bool = True
    """If false the table goes on for ever, and its size only says where its centre is."""
    terrain: tuple[Scenery, ...] = ()
    board: Board | None = None
    rooms: tuple[Room, ...] = ()
    photograph: Photograph | None = None

    @property
    def surface(self) -> tuple[float, float, Point]:
        """The width, height and bottom left corner of the ground that a base may stand on."""
        if self.edges:
            return self.width, self.height, self.corner
        return 2 * _FAR, 2 * _FAR, (-_FAR, -_FAR)


@_event
class Placed(_Event):
    """A model is set down: as the table is laid, or later by a rule."""

    type: Literal["placed"] = "placed"
    model: str
    side: str | None
    unit: str | None
    ranked: bool
    """Whether it is a member of a block."""
    base: Base
    at: Point
    facing: float
    has_facing: bool = True
    """False if nobody said which way it faces, in a game where it then has no front or rear."""
    health: int
    full_health: int
    status: tuple[str, ...]
    counters: dict[str, int]
    tokens: dict[str, tuple[Token, ...]]
    elevation: float = 0.0
    height: float | None = None
    name: str | None = None
    """What pictures call it, if not by its id."""
    kinds: tuple[str, ...] = ()
    """Its profile and its type, from which pictures choose a figure."""
    figure: str | None = None
    """The figure that the scenario chose, or the name of its own picture."""
    picture: Annotated[str, AfterValidator(pictures.checked)] | None = None
    """That picture, as a PNG in base 64. Models that share one need not repeat it."""

    @property
    def span(self) -> Span:
        return _span(self.elevation, self.height)


@_event
class Declared(_Event):
    """An action begins."""

    type: Literal["declared"] = "declared"
    do: str
    models: tuple[str, ...]
    """Those that the action names, whoever acts first."""


@_event
class Rolled(_Event):
    type: Literal["rolled"] = "rolled"
    name: str
    die: str
    value: int | float | str
    """Pips, a direction, `hit`, or the name that was drawn."""
    model: str | None
    scripted: bool
    needs: str | None = None
    passed: bool | None = None


@_event
class Chose(_Event):
    type: Literal["chose"] = "chose"
    name: str
    option: str
    scripted: bool


@_event
class Called(_Event):
    """A geometric decision."""

    type: Literal["called"] = "called"
    question: str
    model: str
    answer: bool
    margin: float
    close: bool
    overruled: bool
    line: Segment
    """Where the tape lay."""
    label: str
    """What to write beside that line."""
    decisive: bool
    """Whether a picture needs this call to prove the verdict."""
    sightline: bool = False
    """Whether `line` is a line of sight, and not the length that was measured."""
    side_view: SideView | None = None
    """For a line of sight that heights bore on."""
    error: float = 0.0
    """How far out the margin may be, 19 times in 20, for how the position was measured."""

    @property
    def is_shown(self) -> bool:
        return self.decisive or self.close or self.overruled


@_event
class Measured(_Event):
    type: Literal["measured"] = "measured"
    models: tuple[str, str]
    gap: float
    line: Segment


@_event
class Moved(_Event):
    type: Literal["moved"] = "moved"
    model: str
    how: str
    path: tuple[Point, ...]
    """From where it started to where it now is."""
    distance: float
    """In inches, or in moves on a board."""
    contact: Point | None = None
    against: str | None = None
    """What it touches at `contact`: the thing that stopped it, or the base that pushed it."""
    short_of: Point | None = None
    """Where it would have ended if nothing had stopped it."""
    cue: float = 0.0
    """How far through the step's motion this move begins, from 0 to 1."""
    pivot: Point | None = None
    angle: float = 0.0
    """The degrees that it turned about `pivot`, anticlockwise. `path` then follows the arc."""
    full_angle: float = 0.0
    """Those that it was to turn."""
    body: str | None = None
    """The unit that it moved with, as one rigid body. Only one member's move has the `contact`."""


@_event
class Touched(_Event):
    """A contact that moves nobody, such as a jam or a pin."""

    type: Literal["touched"] = "touched"
    model: str
    against: str
    contact: Point
    label: str


@_event
class Routed(_Event):
    """A way that a model did not take, shown to explain why."""

    type: Literal["routed"] = "routed"
    model: str
    path: tuple[Point, ...]
    """Only the two ends, when there is no way at all."""
    label: str


@_event
class Traced(_Event):
    """The line of a shot or a blow."""

    type: Literal["traced"] = "traced"
    line: Segment
    label: str = ""


@_event
class Outlined(_Event):
    """Ground that a rule cares about, where no marker lies: an arc, a reach, a danger zone."""

    type: Literal["outlined"] = "outlined"
    areas: tuple[Template, ...]
    label: str


@_event
class Turned(_Event):
    type: Literal["turned"] = "turned"
    model: str
    facing: float
    is_chosen: bool = True
    """False if it only turned the way it was going, which gives no front to a model with none."""


@_event
class Hit(_Event):
    type: Literal["hit"] = "hit"
    model: str
    strength: int | None
    stat: str = "S"
    """What the game calls a hit's strength."""


@_event
class Damaged(_Event):
    type: Literal["damaged"] = "damaged"
    model: str
    lost: int
    health: int


@_event
class Healed(_Event):
    type: Literal["healed"] = "healed"
    model: str
    gained: int
    health: int


@_event
class StatusChanged(_Event):
    type: Literal["status-changed"] = "status-changed"
    model: str
    status: str
    on: bool
    cue: float = 1.0


@_event
class CounterChanged(_Event):
    type: Literal["counter-changed"] = "counter-changed"
    model: str
    counter: str
    count: int
    tokens: tuple[Token, ...] = ()
    """One for each counter, or none if nothing is written on them."""


@_event
class Noted(_Event):
    """Something that the rules must remember past the turn, and that no counter shows."""

    type: Literal["noted"] = "noted"
    model: str | None
    """None for the game as a whole."""
    name: str
    value: Note
    """None forgets it."""


@_event
class Spent(_Event):
    """Something used up until the turn ends."""

    type: Literal["spent"] = "spent"
    model: str
    resource: str
    total: int


@_event
class TurnEnded(_Event):
    type: Literal["turn-ended"] = "turn-ended"


@_event
class Removed(_Event):
    type: Literal["removed"] = "removed"
    model: str
    how: str = ""
    """Like `wrecked`, where the game's usual word will not do."""


@_event
class MarkerPlaced(_Event):
    type: Literal["marker-placed"] = "marker-placed"
    marker: int
    template: Template
    stays: bool
    """Whether it is left on the table after the action."""
    aiming: bool
    """Whether it is only held over the table, and hits nobody there."""
    label: str = ""
    kinds: tuple[str, ...] = ()
    """With any, a marker that stays is terrain of those kinds."""
    owner: str | None = None
    source: str | None = None
    """The model that laid it, and with what."""
    span: tuple[float, float] | None = None
    """The heights that it fills as terrain. With none, it fills all."""


@_event
class MarkerMoved(_Event):
    type: Literal["marker-moved"] = "marker-moved"
    marker: int
    template: Template
    start: Point
    distance: float


@_event
class MarkerLifted(_Event):
    """A marker is taken off the table. If it has not hit yet, it never does."""

    type: Literal["marker-lifted"] = "marker-lifted"
    marker: int


@_event
class Consulted(_Event):
    type: Literal["consulted"] = "consulted"
    reading: str
    option: str
    others: tuple[str, ...]
    """The options that a scenario could choose instead."""


@_event
class Assumed(_Event):
    type: Literal["assumed"] = "assumed"


@_event
class Warned(_Event):
    """Something that bears on the ruling, and was not applied or was only guessed."""

    type: Literal["warned"] = "warned"
    unmodelled: bool = False
    """Whether it names a card's rule that the game lacks."""


@_event
class Reconsidered(_Event):
    """What would have happened had a close call gone the other way. These end the log."""

    type: Literal["reconsidered"] = "reconsidered"
    call: int
    """Its place among the calls, from 0."""
    matters: bool


@_event
class Explained(_Event):
    """Ends a step. The events since the last step are its evidence."""

    type: Literal["explained"] = "explained"


@_event
class Refused(_Event):
    """Ends an illegal action, in place of `Concluded`."""

    type: Literal["refused"] = "refused"
    reason: str


@_event
class Concluded(_Event):
    """Ends an action. The caption is its verdict."""

    type: Literal["concluded"] = "concluded"


Change = (
    Placed | Moved | Turned | Hit | Damaged | Healed | StatusChanged | CounterChanged | Noted
    | Spent | TurnEnded | Removed
)  # fmt: skip
"""What an action may do only once it is known to be legal."""

Event = (
    TableLaid
    | Declared
    | Rolled
    | Chose
    | Called
    | Measured
    | Touched
    | Routed
    | Traced
    | Outlined
    | Change
    | MarkerPlaced
    | MarkerMoved
    | MarkerLifted
    | Consulted
    | Assumed
    | Warned
    | Reconsidered
    | Explained
    | Refused
    | Concluded
)
