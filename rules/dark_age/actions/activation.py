"""Activations, and the simple actions: stand, aim, hold, escape, heal and tug."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from basecontact.rules import verbs, words
from basecontact.rules.common.hooks import each
from basecontact.rules.common.modifiers import Modifier
from basecontact.rules.dark_age.abilities import traits
from basecontact.rules.dark_age.abilities.knocks import knock_prone
from basecontact.rules.dark_age.abilities.tethers import HOOK, Hook, holder_of
from basecontact.rules.dark_age.basics import action_points, counters, rolls
from basecontact.rules.dark_age.basics.action_points import ACTIVATION, ACTIVE, CHARGING
from basecontact.rules.dark_age.blows import AIMING, ON_HOLD, PRONE, Blow
from basecontact.rules.dark_age.cards import Fighter
from basecontact.rules.dark_age.combat import hits
from basecontact.rules.dark_age.combat.ranged_assault import AIMED, require_unengaged
from basecontact.rules.dark_age.damage.casualties import Dying, kill, settle
from basecontact.rules.dark_age.damage.saves import CAUTERIZED
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Play, Ref
from basecontact.rules.fields.entry import Id, ModelId
from basecontact.rules.fields.models import Health, Stat
from basecontact.rules.log import events
from basecontact.rules.referee import Action
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.verdict import Clause, Summary


class OneModel(Action[Fighter]):
    """An action that names one `model`."""

    model: ModelId

    def named(self) -> list[str]:
        return [self.model]

    def describe(self) -> str:
        return f"{self.model} is to {self.do}."


class ModelAction(Action[Fighter]):
    """An action in the activation of the first model named, which begins then if it has not."""

    @abstractmethod
    def plan(self, ref: Ref) -> Play:
        """Raise a Refusal, or return the action, ready to play. Nothing may change yet."""

    def is_out_of_turn(self, ref: Ref) -> bool:
        return False

    def own_hits(self, ref: Ref) -> Mapping[str, str]:
        """The rules whose hits its clauses already report, each with the weapon to blame."""
        return {}

    def resolve(self, ref: Ref) -> Summary:
        action_points.require_game_on(ref, actor := next(iter(self.named())))
        play = self.plan(ref)
        if not self.is_out_of_turn(ref) and begin(ref, actor):
            try:
                action_points.require_game_on(ref, actor)
                play = self.plan(ref)
            except Refusal as refusal:  # it was legal when declared, so it is not refused
                return Summary([Clause(actor, "activate", rest=f", but cannot go on: {refusal}")])
        done = play()
        settle(ref)
        if action_points.is_finished(ref, actor) and action_points.is_active(ref, actor):
            end(ref)
        return Summary(done, hits=self.own_hits(ref))


def begin(ref: Ref, model: str, tries: int = 0) -> bool:
    """Make a model the active one, and return whether that added a step to the ruling."""
    before = len(ref.events)
    if not action_points.is_active(ref, model):
        end(ref)
        verbs.note(ref, None, ACTIVE, model)
    is_due = not action_points.has_activated(ref, model) and not ref[model].removed
    if is_due and not counters.can_act(ref, model):
        with ref.applying(Dying.rule):
            kill(ref, [model], "be Dying as it activates")
    elif is_due:
        verbs.spend(ref, model, ACTIVATION)
        verbs.set_status(ref, model, ON_HOLD, on=False)
        traits.check_fear(ref, model)
        action_points.stay(ref, model, "activates")
        kinds = sorted(counters.held_by(ref, model), key=lambda kind: kind.order)
        still_held = (kind for kind in kinds if kind in counters.held_by(ref, model))
        each(ref, still_held, lambda kind: kind.on_activation(ref, model, tries))
    if eventful := any(isinstance(event, events.Explained) for event in ref.events[before:]):
        settle(ref)
    return eventful


def end(ref: Ref) -> None:
    """End the activation of whoever is active."""
    if not isinstance(model := ref.state.notes.get(ACTIVE), str):
        return
    verbs.note(ref, None, ACTIVE, None)
    verbs.note(ref, model, CHARGING, None)
    ending = (kind for kind in counters.held_by(ref, model) if kind.lasts == "activation")
    each(ref, ending, lambda kind: kind.expire(ref, model))


@GAME.action
class Activate(OneModel):
    rule = Rule(
        "activate",
        "Activations",
        "public",
        "A model activates once a turn, and has AP to spend. One that acts without `activate` is "
        "activated then. Fear, clouds, panic and counters act on it first. Its activation ends "
        "when another model acts in its own, or the turn ends.",
    )
    do: Literal["activate"] = "activate"
    extinguish: Stat = 0

    def describe(self) -> str:
        return f"{self.model} activates."

    def resolve(self, ref: Ref) -> Summary:
        action_points.require_game_on(ref, self.model)
        if action_points.has_activated(ref, self.model):
            raise Refusal(f"{self.model} has already activated this turn")
        begin(ref, self.model, self.extinguish)
        if ref[self.model].removed:
            return Summary([Clause(self.model, "activate")])
        total = ref.stats(ref.card(self.model)).AP
        left = action_points.left(ref, self.model)
        has = f", and has {left} of its {total} AP left"
        return Summary([Clause(self.model, "activate", rest=has)])


@GAME.action
class Stand(OneModel, ModelAction):
    rule = Rule(
        "stand",
        "Standing up",
        "assumed",
        "A prone model pays 1 AP to stand. It does so by itself before it moves, aims, holds or "
        "attacks.",
    )
    do: Literal["stand"] = "stand"

    def plan(self, ref: Ref) -> Play:
        if PRONE not in ref[self.model].status:
            raise Refusal(f"{self.model} is not prone")
        action_points.require(ref, self.model, 0, "move")

        def play() -> list[Clause]:
            action_points.stand_up(ref, self.model)
            return [Clause(self.model, "stand up")]

        return play


@GAME.action
class Aim(OneModel, ModelAction):
    rule = Rule(
        "aim",
        "Aiming",
        "assumed",
        "For 1 AP an unengaged model gets a bonus to its next shot, unless it moves first.",
        assumes=(AIMED,),
    )
    do: Literal["aim"] = "aim"

    def plan(self, ref: Ref) -> Play:
        if AIMING in ref[self.model].status:
            raise Refusal(f"{self.model} is already aiming")
        action_points.require(ref, self.model, 1)
        require_unengaged(ref, self.model)

        def play() -> list[Clause]:
            action_points.pay_to_act(ref, self.model)
            verbs.set_status(ref, self.model, AIMING)
            return [
                Clause(self.model, "aim", rest=f", for {ref.assumed(AIMED):+} to its next shot")
            ]

        return play


@GAME.action
class Hold(OneModel, ModelAction):
    rule = Rule(
        "hold",
        "On Hold",
        "assumed",
        "For 1 AP a model ends its activation, and until its next may shoot or evade once.",
    )
    do: Literal["hold"] = "hold"

    def plan(self, ref: Ref) -> Play:
        action_points.require(ref, self.model, 1)

        def play() -> list[Clause]:
            ref.assume("Going On Hold costs 1 AP, and ends the activation.")
            action_points.pay_to_act(ref, self.model)
            verbs.set_status(ref, self.model, ON_HOLD)
            action_points.finish(ref, self.model)
            return [Clause(self.model, "go On Hold")]

        return play


@GAME.action
class Escape(OneModel, ModelAction):
    rule = Rule(
        "escape",
        "Escaping",
        "sheet",
        "For 1 AP a model tries to get free of one counter that holds it, as that ability says.",
    )
    do: Literal["escape"] = "escape"
    counter: Annotated[Id | None, Field(alias="from")] = None

    def plan(self, ref: Ref) -> Play:
        kinds = [kind for kind in counters.held_by(ref, self.model) if kind.can_be_escaped]
        if self.counter:
            kinds = [kind for kind in kinds if words.fold(kind.rule.id) == words.fold(self.counter)]
        if not kinds:
            raise Refusal(f"{self.model} has no {self.counter or 'such'} counter to escape")
        kind = counters.forbidding(ref, self.model, "other") or kinds[0]
        if kind not in kinds:
            raise Refusal(f"{self.model} must first escape its {kind.rule.id} counter")
        action_points.require(ref, self.model, 1, None)

        def play() -> list[Clause]:
            action_points.pay(ref, self.model)
            with ref.applying(kind.rule):
                return kind.escape(ref, self.model)

        return play


@GAME.action
class Heal(OneModel):
    rule = Rule(
        "heal",
        "Healing",
        "ours",
        "Stands for any healing or regeneration that the scenario brings, and costs nothing. It "
        "applies the limits that weapon abilities put on those.",
    )
    do: Literal["heal"] = "heal"
    HP: Health = 1
    regenerate: bool = False

    def describe(self) -> str:
        how = "regenerate" if self.regenerate else "be healed of"
        return f"{self.model} is to {how} {self.HP} HP."

    def resolve(self, ref: Ref) -> Summary:
        action_points.require_game_on(ref, model := self.model)
        if self.regenerate and (kind := counters.forbidding(ref, model, "regenerate")):
            reason = f"{model} has an {kind.rule.id} counter, and cannot regenerate"
            raise Refusal(reason, kind.rule)
        burnt = verbs.tally(ref, model, CAUTERIZED)
        most = ref[model].full_health + counters.condition(ref, model).extra_hp - burnt
        room = max(most - ref[model].health, 0)
        gained = verbs.heal(ref, model, min(self.HP, room), capped=False)
        settle(ref)
        if not gained:
            ref.mention(Clause(model, "regain no HP"))
        if burnt and gained < self.HP:
            ref.mention(Clause(model, f"have {burnt} cauterized HP that cannot be healed"))
        return Summary()


@GAME.action
class Tug(ModelAction):
    rule = Rule(
        "tug",
        "Hook (X), tugging",
        "sheet",
        "For 1 AP the shooter rolls Knock Prone at X, with +2 for each hook in the target, its own "
        "included. Then the target takes the weapon's hit, prone or not.",
        rolls=(HOOK,),
    )
    do: Literal["tug"] = "tug"
    by: ModelId
    target: ModelId

    def named(self) -> list[str]:
        return [self.by, self.target]

    def describe(self) -> str:
        return f"{self.by} tugs on its hook in {self.target}."

    def plan(self, ref: Ref) -> Play:
        target = ref.in_play(self.target)
        if not (token := Hook.tie_from(ref, self.by, self.target)):
            raise Refusal(f"{self.by} has no hook in {self.target}")
        action_points.require(ref, self.by, 1, "attack")

        def play() -> list[Clause]:
            action_points.pay_to_act(ref, self.by, 1, "attack")
            hooks = Modifier("hooks", 2 * counters.count(ref, self.target, Hook))
            size = rolls.size_modifier(ref, self.by, self.target)
            knock_prone(ref, HOOK, self.by, self.target, token.value or 0, hooks, size)
            blow = Blow(*holder_of(ref, token), target, "other")
            hits.land_all(ref, [blow], f"{self.target} takes the hook's hit.")
            return [Clause(self.by, "tug on", self.target)]

        return play
