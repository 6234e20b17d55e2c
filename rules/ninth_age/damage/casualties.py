"""Which models lose the Wounds."""

from collections import Counter

from basecontact import sim
from basecontact.rules import verbs
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.formations import units
from basecontact.rules.ninth_age.formations.closing_up import close_ranks
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Reading, Rule
from basecontact.rules.verdict import Clause
from basecontact.sim.shapes.blocks import Row

CASUALTY_TIMING = Reading(
    "casualty-timing", "When are casualties removed?", {"after-shot": "After the whole shot."}
)
CASUALTIES = GAME.rule(
    Rule(
        "casualties",
        "Casualties",
        "assumed",
        "A unit loses troopers from its rear rank wherever the hits fell, finishing one before "
        "the next. A lone rank loses alternate ends.",
        readings=(CASUALTY_TIMING,),
    )
)


class Casualties:
    """The wounds of one shot. No model loses any, or leaves the table, until `apply`."""

    def __init__(self, ref: Referee[Trooper]) -> None:
        self._ref = ref
        self._lost: Counter[str] = Counter()
        self._ranks: dict[str, tuple[Row, ...]] = {}
        self._from: dict[str, None] = {}

    def health(self, model: str) -> int:
        state = self._ref[model]
        return 0 if state.removed else state.health - self._lost[model]

    def has_nobody_left(self, struck: str) -> bool:
        """Whether all who share a model's wounds have fallen."""
        return not any(self.health(model) for rank in self._ranks_of(struck) for model in rank)

    def add(self, struck: str, wounds: int) -> bool:
        """Allocate wounds to a model, or within its unit. True if they kill a model."""
        kills = False
        for _ in range(wounds):
            if victim := self._next_to_fall(struck):
                self._lost[victim] += 1
                kills |= not self.health(victim)
        return kills

    def apply(self) -> bool:
        """Wound and remove the models, and close the ranks. True if any was hurt."""
        ref = self._ref
        if not self._lost:
            return False
        with ref.applying(CASUALTIES):
            for model, lost in self._lost.items():
                verbs.damage(ref, model, lost)
                if not ref[model].health:
                    verbs.remove(ref, model)
            dead = Clause([model for model in self._lost if ref[model].removed], "be removed")
            hurt = Clause([model for model in self._lost if not ref[model].removed], "be wounded")
            if self._from:
                ref.reading(CASUALTY_TIMING)
                ref.assume("A unit's casualties leave from its rear rank, wherever the hits fell.")
            where = f" Troopers fall from {' and then '.join(self._from)}." if self._from else ""
            ref.say(lambda: f"{ref.phrase(dead, hurt)}.{where}")
        close_ranks(ref, dead.subject)
        return True

    def _next_to_fall(self, struck: str) -> str | None:
        ranks = self._ranks_of(struck)
        left = [(rank, here) for rank in ranks if (here := [m for m in rank if self.health(m)])]
        if not left:
            return None
        rank, standing = left[-1]
        if left[1:] or standing[1:]:
            self._from["the rear" if left[1:] else "the ends of a lone rank"] = None
        is_lefts_turn = not left[1:] and (len(rank) - len(standing)) % 2
        everyone = (model for _, here in reversed(left) for model in reversed(here))
        # One that is already hurt is finished first.
        return min((standing[0 if is_lefts_turn else -1], *everyone), key=self.health)

    def _ranks_of(self, struck: str) -> tuple[Row, ...]:
        """The ranks that share a model's wounds."""
        if struck not in self._ranks:
            ref = self._ref
            alike = [model for model in ref.state.models if units.share_wounds(ref, struck, model)]
            troopers = units.troopers(ref, struck)
            if struck in troopers and set(troopers) - set(alike):
                ref.assume("Troopers share wounds only if type, T, W, Save and abilities match.")
            self._ranks |= dict.fromkeys(alike, _ranks(ref, alike))
        return self._ranks[struck]


def _ranks(ref: Referee[Trooper], models: list[str]) -> tuple[Row, ...]:
    """The front rank keeps those who fell from it, so that its ends alternate from shot to shot.

    The rest of the fallen are left out, since the unit may have moved away from where they lie.
    """
    block = units.formation(ref, [model for model in models if not ref[model].removed])
    (front, *behind), ahead = block.ranks, sim.heading(block.facing)
    level = ahead.dot(ref[front[0]].at)
    fallen = (m for m in models if ref[m].removed)
    in_line = (m for m in fallen if abs(ahead.dot(ref[m].at) - level) < sim.TYPED_CONTACT)
    return (*front, *in_line), *behind
