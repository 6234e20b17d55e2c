"""Numb, on foes and on friends."""

from basecontact.rules import verbs
from basecontact.rules.common.modifiers import Modifier
from basecontact.rules.dark_age.abilities.puds import Ingest
from basecontact.rules.dark_age.basics import counters
from basecontact.rules.dark_age.blows import Blow, Condition, Use
from basecontact.rules.dark_age.cards import Weapon
from basecontact.rules.dark_age.damage.casualties import KEPT
from basecontact.rules.dark_age.damage.saves import mark_wounded
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Affliction, Delivery, Play, Ref
from basecontact.rules.fields.abilities import OnOdds
from basecontact.rules.rule import Choice, Refusal, Rule
from basecontact.rules.verdict import Clause

MODE = Choice("numb", ("defensive", "offensive"))

_NUMBED = Modifier("numb", -2, "numb")


@GAME.ability
class NumbedWound(Affliction):
    rule = Rule(
        "numbed-wound",
        "Numb, defensive",
        "sheet",
        "It lends 1 HP until the game ends, and is -2 to every target number but a save's.",
    )
    on_odds = OnOdds.NOTHING
    lasts = "game"

    @classmethod
    def affect(cls, ref: Ref, model: str, condition: Condition) -> None:
        condition.penalties.append(_NUMBED)
        condition.extra_hp += 1

    @classmethod
    def expire(cls, ref: Ref, model: str) -> None:
        counters.drop(ref, model, cls)
        verbs.damage(ref, model, 1)
        mark_wounded(ref, model)
        ref.say(f"{model}'s numbed wound takes back its 1 HP.")


@GAME.ability
class Numb(Delivery, Affliction):
    rule = Rule(
        "numb",
        "Numb",
        "sheet",
        "Offensive, by default on a foe: a wound leaves one counter, which is -2 to every target "
        "number but a save's. Defensive, by default on a friend: a hurt or Dying model gets a "
        "numbed-wound counter, once a game. In contact that takes 1 AP and no dice; at range it "
        "needs a hit and a failed save. With no action, the bearer also keeps each friend that "
        "falls to 0 HP on the table under a Dying counter, unless Numb has already helped it.",
        choices=(MODE,),
    )
    on_odds = OnOdds.CHANGES_SHOT | OnOdds.ADDS_HITS
    order = -2
    needs_hit = True
    lasts = "game"

    def require(self, ref: Ref, use: Use) -> None:
        if not (use.target and self._is_defensive(ref, use)):
            return
        if counters.count(ref, use.target, NumbedWound):
            raise Refusal(f"{use.target} has already been numbed once this game")
        if ref[use.target].health >= ref[use.target].full_health:
            raise Refusal(f"{use.target} is unhurt, and has no wound to numb")

    def always(self, weapon: Weapon) -> bool:
        return False

    def takes_over(self, ref: Ref, use: Use) -> bool:
        touching = use.target is not None and ref.table.in_contact(use.attacker.id, use.target)
        return touching and self._is_defensive(ref, use)

    def plan(self, ref: Ref, use: Use) -> Play:
        def play() -> list[Clause]:
            self._choose(ref, use.attacker.id, use.about)
            self._dose(ref, use.about)
            return [Clause(use.attacker.id, "numb", use.about)]

        return play

    def before_rolling(self, ref: Ref, blow: Blow) -> None:
        blow.mode = self._choose(ref, blow.attacker.id, blow.target.id)

    def on_result(self, ref: Ref, blow: Blow) -> None:
        if blow.saved or counters.count(ref, blow.target.id, NumbedWound):
            return
        if blow.mode == "offensive":
            counters.inflict(ref, blow.target.id, Numb)
        else:
            ref.assume("Numb at range wounds a friend as any hit does, and then takes effect.")
            self._dose(ref, blow.target.id)

    def keeps_friend(self, ref: Ref, friend: str) -> bool:
        was_helped = counters.count(ref, friend, NumbedWound) or KEPT in ref[friend].notes
        return not was_helped and not counters.count(ref, friend, Ingest)  # which kills outright

    @classmethod
    def affect(cls, ref: Ref, model: str, condition: Condition) -> None:
        condition.penalties.append(_NUMBED)

    def _modes(self, ref: Ref, user: str, target: str) -> tuple[str, ...]:
        is_friend = user != target and ref[target].is_friend_of(ref[user])
        return MODE.options[:: 1 if is_friend else -1]

    def _is_defensive(self, ref: Ref, use: Use) -> bool:
        usual = self._modes(ref, use.attacker.id, use.about)[0]
        return bool((ref.scripted_choice(MODE, use.about, peek=True) or usual) == "defensive")

    def _choose(self, ref: Ref, user: str, target: str) -> str:
        modes = self._modes(ref, user, target)
        return ref.choose(MODE, target, modes, "defensive on friends alone")

    def _dose(self, ref: Ref, model: str) -> None:
        counters.give(ref, model, NumbedWound)
        verbs.heal(ref, model, 1)
        ref.say(f"{model} gets a numbed-wound counter, which lends it 1 HP.")
