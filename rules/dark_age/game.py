"""The game: its scenarios, which may start with markers laid, and its verdicts' words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Self

from pydantic import Field, model_validator

from basecontact.rules import verbs, words
from basecontact.rules.common import spots
from basecontact.rules.dark_age.blows import AIMING, ON_HOLD, PRONE
from basecontact.rules.dark_age.cards import Cover, Fighter
from basecontact.rules.dark_age.hooks import MarkerAbility
from basecontact.rules.fields.entry import Entry, Id
from basecontact.rules.fields.places import Spot, Taped
from basecontact.rules.log import events
from basecontact.rules.log.state import State
from basecontact.rules.problems import Mistake, inside, pick, unknown
from basecontact.rules.scenario.game import Game
from basecontact.rules.scenario.tabletop import Tabletop
from basecontact.rules.verdict import Wording

_MOST_MARKERS = 200


class StartingMarker(Entry):
    """What a model's weapon left on the table earlier."""

    at: Spot
    by: Id
    weapon: Id = Field(alias="with", description="The id of the weapon.")


class Battlefield(Tabletop):
    markers: Annotated[tuple[StartingMarker, ...], Field(max_length=_MOST_MARKERS)] = ()

    @model_validator(mode="after")
    def _assumes_no_heights(self) -> Self:
        if (name := Fighter.heights.id) in self.assume:
            fix = "Take it out. Give each model its `size` in `stats`."
            raise Mistake("Dark Age judges sight by sizes, and not heights", fix, ("assume", name))
        return self

    def also_laid(self, opening: Sequence[events.Event]) -> Iterator[events.Event]:
        log, position = list(opening), State(opening)
        for place, laid in enumerate(self.markers):
            with inside("markers", place):
                log.append(self._lay(laid, position, log))
            yield log[-1]

    def _lay(
        self, laid: StartingMarker, position: State, log: list[events.Event]
    ) -> events.MarkerPlaced:
        cards = {card.id: card for card in self.models if isinstance(card, Fighter)}
        owner = cards[pick("model", laid.by, cards, ("by",))]
        weapon = owner.weapon(laid.weapon)
        known = [name for _, _, names in self.entries() for name in names]
        for anchor in laid.at.anchors if isinstance(laid.at, Taped) else ():
            if anchor not in known:
                raise unknown("model or terrain", anchor, known, ("at",))
        at = spots.find_in(position, laid.at)
        for ability in weapon.rules:
            if isinstance(ability, MarkerAbility) and (template := ability.marker_at(at)):
                name, kinds = ability.marker_name, ability.kinds
                placed = verbs.lasting_marker(log, template, name, kinds, owner.id, weapon.id)
                return replace(placed, rule=ability.rule.id)
        fix = "Name a weapon with Scatter Shards, Smoke Cloud or Toxic Cloud."
        raise Mistake(f"{weapon.id} leaves nothing on the table", fix, ("with",))


_HIT_NAMES = {"attack": "hit", "close-assault": "free attack"}


def _name_hits(hits: Sequence[events.Hit]) -> str:
    """`a PW 1 knock-back hit`, or `2 free attacks`."""
    noun = _HIT_NAMES.get(hits[0].rule, f"{hits[0].rule} hit")
    return words.count(len(hits), noun) if hits[1:] else f"a PW {hits[0].strength} {noun}"


_WORDING = Wording(
    removed="killed",
    moves={
        "slide": "be knocked back {distance}{into}",
        "push": "be pushed {distance}",
        "evade": "evade",
        "flee": "run wild for {distance}",
    },
    statuses={PRONE: "fall prone", ON_HOLD: "", AIMING: ""},
    hit=_name_hits,
)
_EDITION = "Dark Age, Apocalypse edition (June 2011)"
GAME = Game("dark-age", _EDITION, Battlefield, Fighter, Cover, wording=_WORDING)
