"""Moving a model to a square that the scenario names."""

from dataclasses import replace
from typing import Literal

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.dice import at_least
from basecontact.rules.log import events
from basecontact.rules.rule import Refusal
from basecontact.rules.scenario.dungeon import OnSquare
from basecontact.rules.verdict import Clause, Summary
from basecontact.rules.warhammer_quest.actions.base import ModelAction, summary
from basecontact.rules.warhammer_quest.board.roster import with_partner
from basecontact.rules.warhammer_quest.board.traits import equip, why_cannot
from basecontact.rules.warhammer_quest.cards import Fighter, Ref
from basecontact.rules.warhammer_quest.combat.melee import has_attacked
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.moving.walker import (
    ESCAPE,
    ESCAPED,
    MOVEMENT,
    MOVING,
    PINNING,
    Walker,
    show_pins,
)
from basecontact.rules.warhammer_quest.values import AUTOMATIC
from basecontact.sim.board.squares import shortest_route

_HELD = "failed escape"


@GAME.action
class Move(ModelAction):
    rule = MOVING
    do: Literal["move"] = "move"
    to: OnSquare

    def describe(self) -> str:
        return f"{self.model} is to move to {words.square(self.to)}."

    def play(self, ref: Ref) -> Summary:
        mover, goal = ref.in_play(self.model), words.square(self.to)
        if why := why_cannot(ref, mover, "move"):
            raise why
        walker = Walker(ref, mover)
        if self.to == walker.start:
            return Summary([walker.go(self.to)])
        if any(has_attacked(ref, model) for model in with_partner(ref, mover)):
            raise Refusal(f"{mover.id} has attacked in this turn, and moving comes first")
        ref.assume("A step goes to any of the eight neighbours, but never round a wall's corner.")
        if blocked := walker.why_not_at(self.to):
            straight = [walker.start, self.to]
            raise self._no_way(walker, straight, "blocked", f"cannot stand at {goal}: {blocked}")
        pinners = _must_escape(walker) if walker.is_pinned else []
        if self.to not in walker.reach:
            raise self._out_of_reach(walker)
        equip(ref, *map(ref.card, pinners))  # what they carry may hold him
        if pinners and (why := why_cannot(ref, mover, "escape")):
            ref.say(f"{why}.", why.rule)
            return summary(mover.id, "stay put", rest=f": {why}")
        if pinners and not _escapes(ref, mover, pinners):
            return summary(mover.id, "fail to escape from", pinners, ", and stays put")
        moved = walker.go(self.to)
        if not (pinners or walker.is_free) and (met := show_pins(walker, self.to)):
            moved = replace(moved, rest=f"{moved.rest}, and is pinned there by {words.names(met)}")
        return Summary([Clause(mover.id, "escape"), moved] if pinners else [moved])

    def _out_of_reach(self, walker: Walker) -> Refusal:
        goal, route = words.square(self.to), shortest_route(walker.start, self.to, walker.moves)
        if route is None:
            straight = [walker.start, self.to]
            return self._no_way(walker, straight, "no way through", f"has no path to {goal}")
        if len(route) - 1 > walker.movement:
            steps = words.count(len(route) - 1, "step")
            why = f"needs {steps} to reach {goal}, and has {walker.movement}"
            return self._no_way(walker, route, steps, why)
        with walker.ref.applying(PINNING):
            stop = next(place for place in route if walker.pinners(place))
            by = words.names(show_pins(walker, stop))
            why = f"would be pinned by {by} at {words.square(stop)}, on the way to {goal}"
            raise self._no_way(walker, route, "pinned on the way", why)

    def _no_way(self, walker: Walker, path: list[sim.Square], label: str, why: str) -> Refusal:
        reason = f"{self.model} {why}"
        walker.show_reach()
        walker.ref.log(
            events.Routed, model=self.model, path=tuple(path), label=label, caption=f"{reason}."
        )
        return Refusal(reason)


def _must_escape(walker: Walker) -> list[str]:
    """Those who pin a Warrior. If there is no escaping them, the move is refused."""
    ref, mover = walker.ref, walker.mover
    with ref.applying(PINNING):
        pinners = show_pins(walker, walker.start)
        pinned = f"{mover.id} is pinned by {words.names(pinners)}"
        if not mover.is_warrior:
            ref.assume("Monsters are pinned as Warriors are, and get no escape roll.")
            raise Refusal(f"{pinned}, and a monster cannot escape")
        if verbs.spent(ref, mover.id, _HELD) or verbs.spent(ref, mover.id, MOVEMENT):
            raise Refusal(f"{pinned}, and may try to escape only once, before moving")
        if ref.stats(mover).escape is None:
            raise Refusal(f"{pinned}, and has no escape roll")
        if why := why_cannot(ref, mover, "escape"):
            raise why
    return pinners


def _escapes(ref: Ref, warrior: Fighter, pinners: list[str]) -> bool:
    with ref.applying(PINNING):
        ref.assume("One escape roll frees a Warrior's whole move, however many enemies pin him.")
        needed = ref.stats(warrior).escape or AUTOMATIC
        escapes = needed == AUTOMATIC or ref.test(ESCAPE, warrior.id, at_least(needed)).passed
        verbs.spend(ref, warrior.id, ESCAPED if escapes else _HELD)
        outcome = "escapes" if escapes else "fails to escape"
        ref.say(f"{warrior.id} is pinned by {words.names(pinners)}, and {outcome}.")
        return escapes
