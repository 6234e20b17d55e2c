"""Moving, pinning and escaping."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from basecontact import sim
from basecontact.rules import events, verbs, words
from basecontact.rules.dice import D6, Roll, at_least
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Reading, Refusal, Rule
from basecontact.rules.scenario.abilities import in_order
from basecontact.rules.scenario.actions import Action
from basecontact.rules.scenario.dungeon import OnSquare
from basecontact.rules.scenario.entry import ModelId
from basecontact.rules.warhammer_quest.cards import AUTOMATIC, Fighter
from basecontact.rules.warhammer_quest.floor import DIAGONAL_PIN, DIAGONAL_SQUEEZE, Floor, square_of
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.sim.board import shortest_route

ESCAPE = Roll("escape", D6)
PIN_IN_PASSING = Reading(
    "pin-in-passing",
    "Does a model stop when it comes next to an enemy?",
    {"stops": "Yes.", "passes": "No: pinning is checked only as it starts."},
)
PINNING = GAME.rule(
    Rule(
        "pinning",
        "Pinning",
        "public",
        "A model next to an enemy cannot move. A Warrior gets one escape roll a turn, which frees "
        "his whole move; a monster gets none. A model that has not escaped stops when it comes "
        "next to an enemy. A Warrior at 0 Wounds neither moves nor pins.",
        readings=(DIAGONAL_PIN, PIN_IN_PASSING),
        rolls=(ESCAPE,),
    )
)

_MOVEMENT, _ESCAPED, _HELD = "M", "escape", "failed escape"


@GAME.action
class Move(Action[Fighter]):
    rule = Rule(
        "move",
        "Moving",
        "assumed",
        "A model takes up to M steps a turn, by the shortest legal path, each to one of its eight "
        "neighbours. Models, obstacles and walls block. A diagonal step cannot pass the corner of "
        "a wall, or between two blocked squares.",
        readings=(DIAGONAL_SQUEEZE,),
    )
    do: Literal["move"] = "move"
    model: ModelId
    to: OnSquare

    def named(self) -> list[str]:
        return [self.model]

    def describe(self) -> str:
        return f"{self.model} is to move to {words.square(self.to)}."

    def resolve(self, ref: Referee[Fighter]) -> str:
        mover, start = ref.in_play(self.model), square_of(ref, self.model)
        floor, goal = Floor(ref, mover), words.square(self.to)
        if not ref[mover.id].health:
            raise Refusal(f"{mover.id} lies at 0 Wounds, and cannot move")
        if self.to == start:
            return f"{mover.id} stays at {goal}."
        ref.assume("A step goes to any of the eight neighbours, but never round a wall's corner.")
        if why := floor.why_not_at(self.to):
            raise self._no_way(ref, [start, self.to], "blocked", f"cannot stand at {goal}: {why}")
        free = verbs.spent(ref, mover.id, _ESCAPED) or any(a.never_pinned for a in mover.abilities)
        pinners = [] if free else self._pinned_by(ref, floor, start)
        route = self._route(ref, floor, start, can_be_stopped=not (free or pinners))
        if pinners and not _escapes(ref, mover, pinners):
            return f"{mover.id} fails to escape from {words.names(pinners)}, and stays put."
        verdict = _follow(ref, floor, route)
        return f"{mover.id} {'escapes and ' if pinners else ''}{verdict}."

    def _pinned_by(self, ref: Referee[Fighter], floor: Floor, start: sim.Square) -> list[str]:
        """Those whom a Warrior must escape. If there is no escaping, the move is refused."""
        mover = floor.mover
        if not floor.pinners(start):
            return []
        with ref.applying(PINNING):
            pinners = _show_pins(ref, floor, start)
            pinned = f"{mover.id} is pinned by {words.names(pinners)}"
            if not mover.is_warrior:
                ref.assume("Monsters are pinned as Warriors are, and get no escape roll.")
                raise Refusal(f"{pinned}, and a monster cannot escape")
            if verbs.spent(ref, mover.id, _HELD) or verbs.spent(ref, mover.id, _MOVEMENT):
                raise Refusal(f"{pinned}, and may try to escape only once, before moving")
            if ref.stats(mover).escape is None:
                raise Refusal(f"{pinned}, and has no escape roll")
        return pinners

    def _route(
        self, ref: Referee[Fighter], floor: Floor, start: sim.Square, can_be_stopped: bool
    ) -> list[sim.Square]:
        mover, goal = floor.mover, words.square(self.to)

        def moves(place: sim.Square) -> Iterator[sim.Square]:
            yield from floor.steps(place, floor.is_blocked)
            for ability in in_order(mover.abilities):
                yield from ability.extra_moves(floor, place)

        def until_pinned(place: sim.Square) -> Iterator[sim.Square]:
            if not (floor.pinners(place) and ref.reading(PIN_IN_PASSING) == "stops"):
                yield from moves(place)

        left = ref.stats(mover).M - verbs.spent(ref, mover.id, _MOVEMENT)
        unhindered = shortest_route(start, self.to, moves)
        if unhindered is None:
            raise self._no_way(ref, [start, self.to], "no way through", f"has no path to {goal}")
        if (needed := len(unhindered) - 1) > left:
            why = f"needs {words.count(needed, 'step')} to reach {goal}, and has {left}"
            raise self._no_way(ref, unhindered, words.count(needed, "step"), why)
        if not can_be_stopped:
            return unhindered
        route = shortest_route(start, self.to, until_pinned)
        if route and len(route) - 1 <= left:
            return route
        with ref.applying(PINNING):
            stop = next(place for place in unhindered if floor.pinners(place))
            by = words.names(_show_pins(ref, floor, stop))
            why = f"would be pinned by {by} at {words.square(stop)}, on the way to {goal}"
            raise self._no_way(ref, unhindered, "pinned on the way", why)

    def _no_way(
        self, ref: Referee[Fighter], path: list[sim.Square], label: str, why: str
    ) -> Refusal:
        reason = f"{self.model} {why}"
        ref.log(
            events.Routed(model=self.model, path=tuple(path), label=label, caption=f"{reason}.")
        )
        return Refusal(reason)


def _show_pins(ref: Referee[Fighter], floor: Floor, place: sim.Square) -> list[str]:
    mover, pinners = floor.mover.id, floor.pinners(place)
    for enemy, contact in pinners.items():
        caption = f"{enemy} pins {mover} at {words.square(place)}."
        ref.log(
            events.Touched(
                model=mover,
                against=enemy,
                contact=contact,
                label=f"{mover} pinned",
                caption=caption,
            )
        )
    return list(pinners)


def _escapes(ref: Referee[Fighter], warrior: Fighter, pinners: list[str]) -> bool:
    with ref.applying(PINNING):
        ref.assume("One escape roll frees a Warrior's whole move, however many enemies pin him.")
        needed = ref.stats(warrior).escape or AUTOMATIC
        escapes = needed == AUTOMATIC or ref.test(ESCAPE, warrior.id, at_least(needed)).passed
        verbs.spend(ref, warrior.id, _ESCAPED if escapes else _HELD)
        outcome = "escapes" if escapes else "fails to escape"
        ref.say(f"{warrior.id} is pinned by {words.names(pinners)}, and {outcome}.")
        return escapes


def _follow(ref: Referee[Fighter], floor: Floor, route: list[sim.Square]) -> str:
    """Make the move, credited to the ability that it needed, if any."""
    mover, steps = floor.mover, len(route) - 1
    unusual = [(a, b) for a, b in pairwise(route) if b not in floor.steps(a, floor.is_blocked)]
    used = (
        x for x in in_order(mover.abilities) for a, b in unusual if b in x.extra_moves(floor, a)
    )
    ability = next(used, None)
    verb = ability.verb if ability and ability.verb else "moves"
    told = (
        f"{verb} to {words.square(route[-1])}, using {steps} of its {ref.stats(mover).M} Movement"
    )
    with ref.applying(ability.rule if ability else Move.rule):
        verbs.spend(ref, mover.id, _MOVEMENT, steps)
        ref.log(
            events.Moved(
                model=mover.id,
                how=ability.rule.id if ability else "walk",
                path=tuple(route),
                distance=float(steps),
                caption=f"{mover.id} {told}.",
            )
        )
        ref.say(f"{mover.id} {told}.")
    return told
