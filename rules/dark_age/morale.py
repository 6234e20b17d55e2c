"""Fear, and panic in squads. A squad is the models that share a `unit`."""

from basecontact import sim
from basecontact.rules import calls, verbs, words
from basecontact.rules.dark_age import action_points, counters
from basecontact.rules.dark_age.blows import Modifier
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Affliction, Ref, Trait
from basecontact.rules.dark_age.rolls import test_psyche
from basecontact.rules.dice import D20, Roll
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Rule

AFRAID = Modifier("fear", -2)
PANIC = Roll("panic", D20)

_FEAR_REACH = 8.0


@GAME.ability
class Fear(Trait, Affliction):
    rule = Rule(
        "fear",
        "Fear",
        "public",
        'An enemy of lower PS that activates within 8" of this model gets a counter: -2 to every '
        "target number but a save's. It is judged afresh at each activation.",
        aliases=("Cause Fear",),
        questions=(calls.IN_RANGE,),
    )
    penalty = AFRAID


def take_fright(ref: Ref, model: str) -> None:
    """As a model activates."""
    near = ref.table.within(ref.table[model].outline, _FEAR_REACH + sim.NEAR_MISS, sim.is_base)
    causes = [(base.id, apart) for base, apart in near if _frightens(ref, base.id, model)]
    if not causes and not counters.count(ref, model, Fear):
        return
    with ref.applying(Fear.rule):
        ref.assume("Fear lasts until the model activates with nothing to fear.")
        for cause, apart in causes:
            away, spare = words.inches(max(apart.gap, 0)), _FEAR_REACH - apart.gap
            caption = f'{cause} is {away} from {model}, and its Fear reaches 8".'
            found = Finding(spare >= -sim.TOLERANCE, abs(spare), caption, apart.line, away, True)
            if ref.call(calls.IN_RANGE, cause, found):
                counters.give(ref, model, Fear)
                ref.say(f"{model} is afraid of {cause}, whose PS is higher.")
                return
        if counters.count(ref, model, Fear):
            counters.drop(ref, model, Fear)
            ref.say(f"{model} has nothing near it to fear, and loses its counter.")


def _frightens(ref: Ref, other: str, model: str) -> bool:
    card = ref.card(other)
    if ref[other].is_friend_of(ref[model]) or not any(isinstance(t, Fear) for t in card.abilities):
        return False
    return ref.stats(card).PS > ref.stats(ref.card(model)).PS


@GAME.ability
class Panic(Affliction):
    rule = Rule(
        "panic",
        "Panic",
        "assumed",
        "A squad tests its best PS once a game, on falling below half strength, and panics if it "
        "fails. The first of a panicked squad to activate tests for all: a pass clears the "
        "counters, and a failure costs each its activation.",
        rolls=(PANIC,),
    )
    order = -1

    @classmethod
    def on_activation(cls, ref: Ref, model: str, tries: int) -> None:
        ref.assume("A panicked squad tests its best PS once a turn, and failing, does nothing.")
        squad = [member.id for member in ref.state.unit_of(model)]
        if action_points.is_finished(ref, model):
            return
        tried = test_psyche(ref, PANIC, _steadiest(ref, squad))
        for member in squad:
            if tried.passed:
                counters.drop(ref, member, cls)
            else:
                action_points.finish(ref, member)
        outcome = "rallies" if tried.passed else "stays panicked, and loses its activation"
        ref.say(f"{ref[model].unit_id} {outcome} ({tried.sum}).")


def panic(ref: Ref, squad: list[str]) -> None:
    for member in squad:
        counters.give(ref, member, Panic)


def count_losses(ref: Ref, casualty: str) -> None:
    """A squad that has just fallen below half strength tests."""
    unit = ref[casualty].unit
    left = [member.id for member in ref.state.unit_of(casualty)]
    strength = sum(model.unit == unit for model in ref.state.models.values())
    if not unit or not 0 < 2 * len(left) < strength or ref.state.notes.get(f"{unit} has tested"):
        return
    with ref.applying(Panic.rule):
        ref.assume("A squad tests its best PS as soon as it is below half strength.")
        verbs.note(ref, None, f"{unit} has tested", True)
        tried = test_psyche(ref, PANIC, _steadiest(ref, left))
        if not tried.passed:
            panic(ref, left)
        outcome = "holds its nerve" if tried.passed else "panics"
        ref.say(f"{unit} is down to {len(left)} of {strength}, and {outcome} ({tried.sum}).")


def _steadiest(ref: Ref, squad: list[str]) -> str:
    return max(sorted(squad, key=sim.id_order), key=lambda model: ref.card(model).stats.PS)
