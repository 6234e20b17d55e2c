"""Abilities that hold a model until it escapes."""

from typing import Literal

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.dark_age import action_points, counters, hits, rolls, sizes, walking
from basecontact.rules.dark_age.abilities.knocks import TargetNumber, knock_prone
from basecontact.rules.dark_age.activation import Deed
from basecontact.rules.dark_age.blows import PRONE, Blow, Modifier, Use
from basecontact.rules.dark_age.cards import Fighter, Weapon
from basecontact.rules.dark_age.close_assault import FREE_ATTACK, free_attack
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Affliction, Play, Ref, WeaponAbility
from basecontact.rules.dice import D20, Roll
from basecontact.rules.events import Token
from basecontact.rules.rule import YES_OR_NO, Choice, Refusal, Rule
from basecontact.rules.scenario.entry import ModelId
from basecontact.sim.reach import halo, run_out
from basecontact.sim.track import Leg

PIN, HOOK = Roll("pin", D20), Roll("hook", D20)
KEEP_PIN = Choice("keep-pin", YES_OR_NO)

_HOLDING = "A pinner must be on its feet, and within its weapon's reach of the victim."


@GAME.ability
class Entangle(counters.Inflicting):
    rule = Rule(
        "entangle",
        "Entangle",
        "sheet",
        "A hit leaves a counter, up to the target's AP. It cannot move or attack, and is attacked "
        "as if prone. `escape` takes off one counter for 1 AP.",
    )
    as_if_prone = True
    forbids = ("attack", "move")

    @classmethod
    def most(cls, card: Fighter, health: int) -> int:
        return card.stats.AP

    @classmethod
    def escape(cls, ref: Ref, model: str) -> Play:
        def play() -> str:
            ref.assume("Each AP frees a model of one Entangle counter.")
            verbs.set_counter(ref, model, cls.rule.id, counters.count(ref, model, cls) - 1)
            return "struggles" if counters.count(ref, model, cls) else "struggles free"

        return play


class _Tether(WeaponAbility, Affliction):
    """A counter that is tied to the model whose weapon gave it."""

    can_be_typed = False

    target_number: TargetNumber

    def tie(self, blow: Blow) -> Token:
        return Token(self.target_number, blow.attacker.id, blow.weapon.id)

    @classmethod
    def tie_from(cls, ref: Ref, holder: str, model: str) -> Token | None:
        return next((t for t in counters.tokens(ref, model, cls) if t.tied_to == holder), None)

    @classmethod
    def untie(cls, ref: Ref, model: str, token: Token) -> None:
        counters.keep(ref, model, cls, [t for t in counters.tokens(ref, model, cls) if t != token])

    @classmethod
    def held(cls, ref: Ref, holder: str) -> list[tuple[str, Token]]:
        ties = ((model.id, cls.tie_from(ref, holder, model.id)) for model in ref.state.in_play())
        return [(model, token) for model, token in ties if token]


def _holder(ref: Ref, token: Token) -> tuple[Fighter, Weapon]:
    card = ref.card(token.tied_to or "")
    return card, card.weapon(token.source or "")


@GAME.ability
class Pin(_Tether):
    rule = Rule(
        "pin",
        "Pin (X)",
        "sheet",
        "A hit that passes Knock Prone (X), or finds its target prone, pins it. Each AP then buys "
        "the pinner one automatic hit with that weapon. Assaulted, the pinner lets go and turns, "
        "or holds and counts as prone. The victim can only `escape`: a harmless roll to hit the "
        "pinner, which frees it or gives the pinner a free attack.",
        rolls=(PIN,),
        choices=(KEEP_PIN, FREE_ATTACK),
    )
    order = 2
    forbids = ("attack", "move", "other")

    def before_rolling(self, ref: Ref, blow: Blow) -> None:
        token = self.tie_from(ref, blow.attacker.id, blow.target.id)
        if token and token.source == blow.weapon.id and not blow.is_extra:
            blow.automatic = "it is pinned"

    def before_saves(self, ref: Ref, blow: Blow) -> None:
        pinner, target = blow.attacker.id, blow.target.id
        if PRONE not in ref[target].status:
            knock_prone(
                ref, PIN, pinner, target, self.target_number, sizes.modifier(ref, pinner, target)
            )
        can_hold = pinner != target and _can_hold(ref, target, self.tie(blow))
        if can_hold and counters.give(ref, target, Pin, self.tie(blow)):
            ref.say(f"{pinner} pins {target}.")
        elif not can_hold and PRONE in ref[target].status:
            ref.assume(_HOLDING)
            ref.say(f"{pinner} is in no position to hold {target} down, so it is not pinned.")

    def bearer_assaulted(self, ref: Ref, bearer: str, attacker: str) -> bool:
        held = [(model, token) for model, token in self.held(ref, bearer) if self._gave(ref, token)]
        if not held or ref.agrees(KEEP_PIN, bearer, "a pinner holds on"):
            return bool(held)
        for model, token in held:
            self.untie(ref, model, token)
        if not counters.forbidding(ref, bearer, "move"):
            walking.face(ref, bearer, sim.bearing(ref[bearer].at, ref[attacker].at))
        ref.say(
            f"{bearer} lets go of {words.names(model for model, _ in held)}, to meet {attacker}."
        )
        return False

    @classmethod
    def escape(cls, ref: Ref, model: str) -> Play:
        def play() -> str:
            (token,) = counters.tokens(ref, model, cls)
            pinner, weapon = _holder(ref, token)
            skill = rolls.best_skill(
                ref, (w.AS for w in ref.card(model).weapons if w.strikes_in_contact)
            )
            tried = hits.roll_skill(ref, model, skill, ref.stats(pinner).DF, [], pinner.id)
            if tried.passed:
                counters.drop(ref, model, cls)
                verbs.set_status(ref, model, PRONE, on=False)
                ref.say(f"{model} throws off {pinner.id} ({tried.sum}), and stands.")
                return f"throws off {pinner.id} and stands"
            ref.say(f"{model} fails to throw off {pinner.id} ({tried.sum}).")
            free_attack(ref, pinner.id, model, weapon)
            return f"fails to throw off {pinner.id}"

        return play

    @classmethod
    def keep_up(cls, ref: Ref, model: str) -> None:
        (token,) = counters.tokens(ref, model, cls)
        if not _can_hold(ref, model, token):
            ref.assume(_HOLDING)
            counters.drop(ref, model, cls)
            ref.say(f"{token.tied_to} can no longer pin {model}.")

    def _gave(self, ref: Ref, token: Token) -> bool:
        return any(ability is self for ability in _holder(ref, token)[1].abilities)


def _can_hold(ref: Ref, model: str, token: Token) -> bool:
    pinner, weapon = _holder(ref, token)
    if ref[pinner.id].removed or PRONE in ref[pinner.id].status or PRONE not in ref[model].status:
        return False
    in_range = ref.table.gap(pinner.id, model).gap <= weapon.range + sim.TOLERANCE
    return in_range or ref.table.in_contact(pinner.id, model)


@GAME.ability
class Hook(_Tether):
    rule = Rule(
        "hook",
        "Hook (X)",
        "sheet",
        "A hit leaves a counter, one for each shooter, and the target cannot move beyond the "
        "weapon's range of it. The shooter may `tug`. The hook comes out when the shooter fires it "
        "at another or dies, or when the victim uses `escape` and takes the weapon's hit.",
    )
    needs_range = True

    @classmethod
    def most(cls, card: Fighter, health: int) -> None:
        return None

    def on_use(self, ref: Ref, use: Use) -> None:
        for model, token in self.held(ref, use.attacker.id):
            if token.source == use.weapon.id and model != use.target:
                self.untie(ref, model, token)
                ref.say(f"{use.attacker.id} fires elsewhere, so its hook comes out of {model}.")

    def after_saves(self, ref: Ref, blow: Blow) -> None:
        shooter, target = blow.attacker.id, blow.target.id
        if (
            shooter != target
            and not ref[shooter].removed
            and not self.tie_from(ref, shooter, target)
        ):
            counters.inflict(ref, target, Hook, self.tie(blow))

    @classmethod
    def leash(cls, ref: Ref, model: str, leg: Leg) -> tuple[float, str] | None:
        limits = []
        for shooter, weapon in (_holder(ref, token) for token in counters.tokens(ref, model, cls)):
            anchor = ref.table[shooter.id].outline
            if (
                slack := run_out(leg.outline, leg.direction, anchor, weapon.range)
            ) < leg.length - sim.TOLERANCE:
                with ref.applying(cls.rule):
                    verbs.outline(ref, f"{shooter.id}'s tether", halo(anchor, weapon.range))
                limits.append(
                    (slack, f"{shooter.id}'s hook holds it within {words.inches(weapon.range)}")
                )
        return min(limits, default=None)

    @classmethod
    def escape(cls, ref: Ref, model: str) -> Play:
        def play() -> str:
            token = counters.tokens(ref, model, cls)[0]
            shooter, weapon = _holder(ref, token)
            blow = Blow(shooter, weapon, ref.card(model), "other")
            hits.land_all(ref, [blow], f"{model} tears out {shooter.id}'s hook, and takes its hit.")
            if not ref[model].removed:
                cls.untie(ref, model, token)
            return f"tears out {shooter.id}'s hook"

        return play

    @classmethod
    def keep_up(cls, ref: Ref, model: str) -> None:
        for token in counters.tokens(ref, model, cls):
            if ref[token.tied_to or ""].removed:
                cls.untie(ref, model, token)
                ref.say(f"{token.tied_to} is gone, so its hook no longer holds {model}.")


@GAME.action
class Tug(Deed):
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

    @property
    def actor(self) -> str:
        return self.by

    def named(self) -> list[str]:
        return [self.by, self.target]

    def describe(self) -> str:
        return f"{self.by} tugs on its hook in {self.target}."

    def plan(self, ref: Ref) -> Play:
        target = ref.in_play(self.target)
        if not (token := Hook.tie_from(ref, self.by, self.target)):
            raise Refusal(f"{self.by} has no hook in {self.target}")
        action_points.require(ref, self.by, 1, "attack")

        def play() -> str:
            action_points.pay_to_act(ref, self.by, 1, "attack")
            hooks = Modifier("hooks", 2 * counters.count(ref, self.target, Hook))
            size = sizes.modifier(ref, self.by, self.target)
            knock_prone(ref, HOOK, self.by, self.target, token.value or 0, hooks, size)
            blow = Blow(*_holder(ref, token), target, "other")
            hits.land_all(ref, [blow], f"{self.target} takes the hook's hit.")
            return f"tugs on {self.target}"

        return play
