"""A scenario that has been read, checked and laid out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from basecontact.rules.fields.actions import ActionEntry
from basecontact.rules.fields.expectations import Expect
from basecontact.rules.fields.models import Model
from basecontact.rules.fields.terrain import Terrain
from basecontact.rules.log import events
from basecontact.rules.problems import Source
from basecontact.rules.scenario.game import Game
from basecontact.rules.scenario.setting import Setting


@dataclass(frozen=True)
class Scenario:
    """A position and the actions to take in it. Get one from `basecontact.load`."""

    title: str
    game: str
    seed: int
    tape: float
    readings: Mapping[str, str]
    assume: Mapping[str, object] = field(repr=False)
    actions: tuple[ActionEntry[Any], ...] = field(repr=False)
    expect: Expect | None = field(repr=False)
    cards: Mapping[str, Model] = field(repr=False)
    """Every model by id, with blocks taken apart. One in reserve has no `Placed` event."""
    entries: dict[str, Model] = field(repr=False)
    """One of those cards for each `entry_id`, since a block's members are alike."""
    terrain: Mapping[str, Terrain] = field(repr=False)
    opening: tuple[events.Event, ...] = field(repr=False)
    """The events that lay out the table."""
    assumed_edges: str | None = field(repr=False)
    """A sentence, if the file leaves the table's size or the first model's place to the default."""
    setting: Setting = field(repr=False)
    """The file as it was read, from which the table can be laid out again."""
    rulebook: Game = field(repr=False)
    source: Source = field(repr=False)

    def cards_of(self, name: str) -> list[Model]:
        """The card of that id or, if there is none, those of the unit."""
        return cards_of(name, self.cards, self.rulebook)


def cards_of(name: str, cards: Mapping[str, Model], game: Game) -> list[Model]:
    if card := cards.get(name) or game.newcomer(name):
        return [card]
    return [card for card in cards.values() if card.unit == name]
