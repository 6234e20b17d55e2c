"""One model's turn, unscripted."""

from typing import Literal

from basecontact.rules import events, words
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.scenario.actions import Action
from basecontact.rules.scenario.entry import ModelId
from basecontact.rules.warhammer_quest import turn
from basecontact.rules.warhammer_quest.actions.verdicts import happened, verdict
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.roster import is_up, must_wait, with_partner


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
        model = ref.in_play(self.model)
        if not is_up(ref, model):
            raise Refusal(f"{model.id} lies at 0 Wounds")
        if must_wait(ref, model):
            raise Refusal(
                f"{model.id} came in the Monsters' Phase, and must wait for the next turn"
            )
        if model.is_warrior:
            turn.play_warriors(ref, [model])
        else:
            turn.play_monsters(ref, with_partner(ref, model))
        moves = [move for move in happened(ref, events.Moved) if move.how != "carried"]
        told = ", and ".join(
            f"{move.model} moves to {words.square(move.path[-1])}" for move in moves
        )
        if not happened(ref, events.Traced):
            return verdict(ref, told or f"{model.id} neither moves nor attacks")
        if moves:
            told += " and" if moves[-1].model == model.id else f", and {model.id}"
        unhurt = ", and hits" if happened(ref, events.Hit) else ", to no effect"
        return verdict(ref, f"{told or model.id} attacks", unhurt)
