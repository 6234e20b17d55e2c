"""The misfire table, and how long its results last."""

from basecontact.rules import verbs
from basecontact.rules.dice import D6, Roll
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.ninth_age.hooks import BROKEN_DOWN, JAMMED
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.turns import EndTurn

MISFIRE = Roll("misfire", D6)
MISFIRES = GAME.rule(
    Rule(
        "misfire",
        "Misfire table",
        "assumed",
        "The shot is lost. On 1-2 the machine breaks down for the rest of the game. On 3-4 it "
        "jams, and cannot fire next turn. On 5-6 it loses 1 Wound, with no save.",
        rolls=(MISFIRE,),
    )
)


def require_working(ref: Referee[Trooper], machine: str) -> None:
    for status, why in ((BROKEN_DOWN, "has broken down"), (JAMMED, "is jammed")):
        if status in ref[machine].status:
            with ref.applying(MISFIRES):
                raise Refusal(f"{machine} {why}, and cannot fire")


def misfire(ref: Referee[Trooper], machine: str) -> str:
    """Roll on the table, and give the verdict."""
    with ref.applying(MISFIRES):
        ref.assume("The misfire table is unverified: 1-2 Breakdown, 3-4 Jammed, 5-6 Malfunction.")
        die = ref.roll(MISFIRE, machine)
        if die <= 2:
            verbs.set_status(ref, machine, BROKEN_DOWN)
            result = "breaks down for the rest of the game"
        elif die <= 4:
            verbs.set_status(ref, machine, JAMMED)
            verbs.spend(ref, machine, "jam")
            result = "jams, so it cannot fire next turn"
        else:
            verbs.damage(ref, machine, 1)
            result = "loses 1 W"
            if not ref[machine].health:
                verbs.remove(ref, machine)
                result = "loses its last Wound"
        ref.say(f"{machine} {result}.")
        return f"{machine} misfires and {result}; nobody is hit."


@GAME.action
class EndTurnAndClearJams(EndTurn):
    def resolve(self, ref: Referee[Trooper]) -> str:
        for model in ref.state.in_play():
            if JAMMED in model.status and not verbs.spent(ref, model.id, "jam"):
                with ref.applying(MISFIRES):
                    verbs.set_status(ref, model.id, JAMMED, on=False)
                    ref.say(f"{model.id} has sat out a turn, and is no longer jammed.")
        return super().resolve(ref)
