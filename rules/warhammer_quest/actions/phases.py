"""Placing monsters, and playing one model's turn, a phase or a whole combat."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from basecontact.rules import events, words
from basecontact.rules.problems import inside
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.scenario.actions import Action
from basecontact.rules.scenario.entry import ModelId, ModelOrUnitId, OneOrMore, one_of
from basecontact.rules.warhammer_quest import turn
from basecontact.rules.warhammer_quest.actions.deeds import SpellOrder
from basecontact.rules.warhammer_quest.actions.verdicts import Tally
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.placing import PLACING, arrive, in_reserve
from basecontact.rules.warhammer_quest.room import Room
from basecontact.rules.warhammer_quest.roster import (
    in_play,
    is_left,
    is_up,
    must_wait,
    partner_of,
    warriors,
)
from basecontact.rules.warhammer_quest.spells import Power, wizards

_Group = Annotated[tuple[ModelOrUnitId, ...], OneOrMore]
_Phase = Annotated[Literal["power", "monsters"], one_of("phase", "power", "monsters")]


@GAME.action
class Place(Action[Fighter]):
    rule = PLACING
    do: Literal["place"] = "place"
    group: _Group = ()
    phase: _Phase | None = None
    reply: SpellOrder | None = None

    def check(self, cards: Callable[[str], list[Fighter]]) -> None:
        if self.reply:
            with inside("reply"):
                self.reply.check(cards)

    def describe(self) -> str:
        return f"Placing {words.names(self.group) if self.group else 'the monsters'}."

    def resolve(self, ref: Ref) -> str:
        if not (arrivals := in_reserve(ref, self.group)):
            raise Refusal("no such monster is waiting to be placed")
        if not warriors(ref):
            raise Refusal("no Warrior is on his feet to place monsters by")
        is_past = any(turn.is_played(ref, p) for p in (turn.WARRIORS_PHASE, turn.MONSTERS_PHASE))
        is_late = self.phase == "monsters" if self.phase else is_past
        room, tally = Room(ref, arrivals, is_late), Tally(ref)
        for monster in arrivals:
            for ability in monster.abilities:
                ability.check_room(room, monster)
        arrive(room, lambda: self._reply(ref))
        placed, left = tally.every(events.Placed), len(room.waiting(arrivals))
        who = placed[0].model if len(placed) == 1 else words.count(len(placed), "monster")
        told = f"The Warriors are met by {who}"
        return tally.verdict(told + (f", with no room for {left} more" if left else ""))

    def _reply(self, ref: Ref) -> None:
        try:
            if self.reply:
                self.reply.carry_out(ref)
        except Refusal as why:
            ref.say(f"No spell comes in reply: {why}.")


@GAME.action
class Activate(Action[Fighter]):
    rule = Rule(
        "activate",
        "One model's turn",
        "ours",
        "Plays one Warrior or monster as its phase would: it picks a target, moves and attacks.",
    )
    do: Literal["activate"] = "activate"
    model: ModelId

    def named(self) -> list[str]:
        return [self.model]

    def describe(self) -> str:
        return f"{self.model} is to take its turn."

    def resolve(self, ref: Ref) -> str:
        model, tally = ref.in_play(self.model), Tally(ref)
        if not is_up(ref, model):
            raise Refusal(f"{model.id} lies at 0 Wounds")
        if must_wait(ref, model):
            raise Refusal(
                f"{model.id} came in the Monsters' Phase, and must wait for the next turn"
            )
        if model.is_warrior:
            turn.play_warriors(ref, [model])
        else:
            turn.play_monsters(ref, list(filter(None, (model, partner_of(ref, model)))))
        moves = [move for move in tally.every(events.Moved) if move.how != "carried"]
        told = ", and ".join(
            f"{move.model} moves to {words.square(move.path[-1])}" for move in moves
        )
        if not tally.every(events.Traced):
            return tally.verdict(told or f"{model.id} neither moves nor attacks")
        if moves:
            told += " and" if moves[-1].model == model.id else f", and {model.id}"
        unhurt = ", and hits" if tally.every(events.Hit) else ", to no effect"
        return tally.verdict(f"{told or model.id} attacks", unhurt)


@GAME.action
class PowerPhase(Action[Fighter]):
    rule = turn.POWER_PHASE
    do: Literal["power-phase"] = "power-phase"
    event: _Group = ()

    def describe(self) -> str:
        return "The Power Phase begins."

    def resolve(self, ref: Ref) -> str:
        tally = Tally(ref)
        power = turn.power_phase(ref, self.event)
        is_lost = wizards(ref) and not any(Power.on(ref, wizard) for wizard in wizards(ref))
        return tally.verdict(f"The Power roll is {power}{', and is lost' if is_lost else ''}")


@GAME.action
class WarriorsPhase(Action[Fighter]):
    rule = turn.WARRIORS_PHASE
    do: Literal["warriors-phase"] = "warriors-phase"

    def describe(self) -> str:
        return "The Warriors' Phase begins."

    def resolve(self, ref: Ref) -> str:
        tally = Tally(ref)
        turn.warriors_phase(ref)
        return tally.verdict("The Warriors take their turn", ", and nobody is hurt")


@GAME.action
class MonstersPhase(Action[Fighter]):
    rule = turn.MONSTERS_PHASE
    do: Literal["monsters-phase"] = "monsters-phase"

    def describe(self) -> str:
        return "The Monsters' Phase begins."

    def resolve(self, ref: Ref) -> str:
        tally = Tally(ref)
        turn.monsters_phase(ref)
        return tally.verdict("The monsters take their turn", ", and nobody is hurt")


@GAME.action
class EndTurn(Action[Fighter]):
    rule = turn.END_OF_TURN
    do: Literal["end-turn"] = "end-turn"

    def describe(self) -> str:
        return "The turn is to end."

    def resolve(self, ref: Ref) -> str:
        tally = Tally(ref)
        turn.end_turn(ref)
        return tally.verdict("The turn ends")


@GAME.action
class Fight(Action[Fighter]):
    rule = Rule(
        "fight",
        "A whole combat",
        "ours",
        "Plays out this turn, and then more, until one side is gone or `turns` are up.",
    )
    do: Literal["fight"] = "fight"
    turns: Annotated[int, Field(ge=1, le=200)] = 30
    event: _Group = ()

    def describe(self) -> str:
        return "The combat is fought out."

    def resolve(self, ref: Ref) -> str:
        for side in ("warriors", "monsters"):
            if not is_left(ref, side):
                raise Refusal(f"there are no {side} on the board")
        tally, played = Tally(ref), 0
        while played < self.turns and is_left(ref, "warriors") and is_left(ref, "monsters"):
            turn.whole_turn(ref, self.event)
            played += 1
        return _outcome(ref, tally, words.count(played, "turn"))


def _outcome(ref: Ref, tally: Tally, turns: str) -> str:
    dead = [gone.model for gone in tally.every(events.Removed) if ref.card(gone.model).is_warrior]
    losses = f"{words.names(dead)} dead" if dead else "no Warrior dead"
    if not is_left(ref, "warriors"):
        winner = "The monsters win" if is_left(ref, "monsters") else "Both sides are wiped out"
        return f"{winner} in {turns}, with {losses}."
    if not is_left(ref, "monsters"):
        return f"The Warriors win in {turns}, with {losses}, and may explore again."
    left = sum(not model.is_warrior for model in in_play(ref))
    return (
        f"After {turns} the combat goes on, with {words.count(left, 'monster')} left and {losses}."
    )
