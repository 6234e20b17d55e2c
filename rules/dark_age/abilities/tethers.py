"""Pin and Hook, whose counters tie a victim to its attacker."""

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.dark_age.abilities.knocks import KnockProne, knock_prone
from basecontact.rules.dark_age.basics import counters, rolls
from basecontact.rules.dark_age.blows import PRONE, Blow, Use
from basecontact.rules.dark_age.cards import Fighter, TargetNumber, Weapon
from basecontact.rules.dark_age.combat import hits
from basecontact.rules.dark_age.combat.close_assault import FREE_ATTACK, free_attack
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Affliction, Ref, WeaponAbility
from basecontact.rules.dark_age.movement import walking
from basecontact.rules.dice import D20, Roll
from basecontact.rules.fields.abilities import OnOdds
from basecontact.rules.log.events import Token
from basecontact.rules.problems import Mistake
from basecontact.rules.rule import YES_OR_NO, Choice, Rule
from basecontact.rules.verdict import Clause
from basecontact.sim.moves.track import Leg
from basecontact.sim.sight.reach import halo, run_out

PIN = Roll("pin", D20)
KEEP_PIN = Choice("keep-pin", YES_OR_NO)
_HOLDING = "A pinner must be on its feet, and within its weapon's reach of the victim."
HOOK = Roll("hook", D20)


class Tether(WeaponAbility, Affliction):
    """A counter that is tied to the model whose weapon gave it."""

    can_be_typed = False
    can_be_escaped = True
    target_number: TargetNumber | None = None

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


def holder_of(ref: Ref, token: Token) -> tuple[Fighter, Weapon]:
    card = ref.card(token.tied_to or "")
    return card, card.weapon(token.source or "")


@GAME.ability
class Pin(Tether):
    rule = Rule(
        "pin",
        "Pin (X)",
        "sheet",
        "A hit that passes Knock Prone (X), or finds its target prone, pins it. Each AP then buys "
        "the pinner one automatic hit with that weapon. Assaulted, the pinner lets go and turns, "
        "or holds and counts as prone. The victim can only `escape`: a harmless roll to hit the "
        "pinner, which frees it or gives the pinner a free attack. A weapon that lists Knock "
        "Prone as well makes that roll alone, and its Pin needs no X.",
        rolls=(PIN,),
        choices=(KEEP_PIN, FREE_ATTACK),
    )
    on_odds = OnOdds.ADDS_HITS
    order = 2
    forbids = ("attack", "move", "other")

    def check(self, weapon: Weapon) -> None:
        if self.target_number is None and not _knocks_prone(weapon):
            fix = "Write it like Pin (12), or add Knock Prone (12)."
            raise Mistake("pin needs a number to roll", fix, ("abilities",))

    def before_rolling(self, ref: Ref, blow: Blow) -> None:
        token = self.tie_from(ref, blow.attacker.id, blow.target.id)
        if token and token.source == blow.weapon.id and not blow.is_extra:
            blow.automatic = "it is pinned"

    def before_saves(self, ref: Ref, blow: Blow) -> None:
        pinner, target = blow.attacker.id, blow.target.id
        is_standing = PRONE not in ref[target].status
        if self.target_number and is_standing and not _knocks_prone(blow.weapon):
            size = rolls.size_modifier(ref, pinner, target)
            knock_prone(ref, PIN, pinner, target, self.target_number, size)
        can_hold = _can_hold(ref, target, self.tie(blow))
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
        ref.say(Clause(bearer, "let go of", [model for model, _ in held], f", to meet {attacker}"))
        return False

    @classmethod
    def escape(cls, ref: Ref, model: str) -> list[Clause]:
        (token,) = counters.tokens(ref, model, cls)
        pinner, weapon = holder_of(ref, token)
        skill = rolls.best_skill(ref, (w for w in ref.card(model).weapons if w.strikes_in_contact))
        tried = hits.roll_skill(ref, model, skill, ref.stats(pinner).DF, [], pinner.id)
        if tried.passed:
            counters.drop(ref, model, cls)
            verbs.set_status(ref, model, PRONE, on=False)
            ref.say(f"{model} throws off {pinner.id} ({tried.sum}), and stands.")
            return [Clause(model, "throw off", pinner.id), Clause(model, "stand")]
        ref.say(f"{model} fails to throw off {pinner.id} ({tried.sum}).")
        free_attack(ref, pinner.id, model, weapon)
        return [Clause(model, "fail to throw off", pinner.id)]

    @classmethod
    def recheck(cls, ref: Ref, model: str) -> None:
        (token,) = counters.tokens(ref, model, cls)
        if not _can_hold(ref, model, token):
            ref.assume(_HOLDING)
            counters.drop(ref, model, cls)
            ref.say(f"{token.tied_to} can no longer pin {model}.")

    def _gave(self, ref: Ref, token: Token) -> bool:
        return any(ability is self for ability in holder_of(ref, token)[1].abilities)


def _knocks_prone(weapon: Weapon) -> bool:
    return any(isinstance(ability, KnockProne) for ability in weapon.abilities)


def _can_hold(ref: Ref, model: str, token: Token) -> bool:
    pinner, weapon = holder_of(ref, token)
    if ref[pinner.id].removed or PRONE in ref[pinner.id].status or PRONE not in ref[model].status:
        return False
    if not counters.can_act(ref, pinner.id):
        return False
    in_range = ref.table.gap(pinner.id, model).gap <= weapon.range + sim.TOLERANCE
    return in_range or ref.table.in_contact(pinner.id, model)


@GAME.ability
class Hook(Tether):
    rule = Rule(
        "hook",
        "Hook (X)",
        "sheet",
        "A hit leaves a counter, one for each shooter, and the target cannot move beyond the "
        "weapon's range of it. The shooter may `tug`. The hook comes out when the shooter fires it "
        "at another or dies, or when the victim uses `escape` and takes the weapon's hit.",
    )
    on_odds = OnOdds.CHANGES_SHOT | OnOdds.ADDS_HITS
    needs_range = True

    target_number: TargetNumber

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
        is_possible = shooter != target and not ref[shooter].removed
        if is_possible and not self.tie_from(ref, shooter, target):
            counters.inflict(ref, target, Hook, self.tie(blow))

    @classmethod
    def leash(cls, ref: Ref, model: str, leg: Leg) -> tuple[float, str] | None:
        limits = []
        for token in counters.tokens(ref, model, cls):
            shooter, weapon = holder_of(ref, token)
            anchor, reach = ref.table[shooter.id].outline, weapon.range
            slack = run_out(leg.outline, leg.direction, anchor, reach)
            if slack < leg.length - sim.TOLERANCE:
                verbs.outline(ref, f"{shooter.id}'s tether", halo(anchor, reach))
                limits.append((slack, f"{shooter.id}'s hook holds it within {words.inches(reach)}"))
        return min(limits, default=None)

    @classmethod
    def escape(cls, ref: Ref, model: str) -> list[Clause]:
        token = counters.tokens(ref, model, cls)[0]
        shooter, weapon = holder_of(ref, token)
        blow = Blow(shooter, weapon, ref.card(model), "other")
        hits.land_all(ref, [blow], f"{model} tears out {shooter.id}'s hook, and takes its hit.")
        if not ref[model].removed:
            cls.untie(ref, model, token)
        return [Clause(model, f"tear out {shooter.id}'s hook")]

    @classmethod
    def recheck(cls, ref: Ref, model: str) -> None:
        for token in counters.tokens(ref, model, cls):
            if ref[token.tied_to or ""].removed:
                cls.untie(ref, model, token)
                ref.say(f"{token.tied_to} is gone, so its hook no longer holds {model}.")
