"""Abilities of close assault: who can be struck, and parrying."""

from collections.abc import Mapping, Sequence

from basecontact.rules import calls, words
from basecontact.rules.common.modifiers import Modifier
from basecontact.rules.dark_age.basics import counters, rolls
from basecontact.rules.dark_age.basics.arcs import (
    IN_REAR,
    in_arc,
    is_behind_attacker,
    strikes_from_rear,
)
from basecontact.rules.dark_age.blows import CHARGE, GANGING_UP, PRONE, REAR, Blow, Handling, Use
from basecontact.rules.dark_age.cards import Weapon
from basecontact.rules.dark_age.combat import close_assault, hits, ranged_assault
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Delivery, Play, Ref, WeaponAbility
from basecontact.rules.dice import D20, Roll
from basecontact.rules.fields.abilities import OnOdds
from basecontact.rules.problems import Mistake
from basecontact.rules.rule import YES_OR_NO, Assumption, Choice, Refusal, Rule
from basecontact.rules.values import Size
from basecontact.rules.verdict import Clause

PARRY, TRIES_TO_PARRY = Roll("parry", D20), Choice("parry", YES_OR_NO)
ARC_REACH = Assumption[float](
    "arc-reach",
    Size,
    lambda inches: f"An arc attack rolls at each model within {words.inches(inches)}.",
)


def _require_close(ability: WeaponAbility, weapon: Weapon) -> None:
    if not weapon.is_close:
        raise Mistake(f"{ability.rule.id} is for close assault", "Give RN: CA.", ("RN",))


@GAME.ability
class ArcAttack(Delivery):
    rule = Rule(
        "arc-attack",
        "Arc Attack",
        "sheet",
        "One close assault on each model in reach to the front, friend or foe, nearest first. "
        "Reach lengthens the arc, and Rear Attack turns it to the rear.",
        aliases=("Arc",),
        questions=(calls.COVERED, IN_REAR),
        assumes=(ARC_REACH,),
    )
    on_odds = OnOdds.CHANGES_SHOT
    needs_direction = takes_aim = False

    @classmethod
    def parameters(cls, name: str, written: Sequence[str]) -> Mapping[str, object]:
        if written:
            raise Mistake(f"'{name}' takes no value", "Write Arc Attack, or Arc 360.")
        return {}

    def check(self, weapon: Weapon) -> None:
        _require_close(self, weapon)

    def plan(self, ref: Ref, use: Use) -> Play:
        user = use.attacker.id
        if use.weapon.range:
            ref.assume("An arc attack with Reach goes as far as that Reach.")
        inches = use.weapon.range or ref.assumed(ARC_REACH)
        caught, spared = [], []
        for model in in_arc(ref, use, inches, all_round=isinstance(self, Arc360)):
            try:
                if model != use.target:
                    hits.require_victim(ref, use, model)
                caught.append(model)
            except Refusal as refusal:
                spared.append(str(refusal))
        if not caught:
            raise Refusal(spared[0] if spared else f"there is nobody in {user}'s arc")

        def play() -> list[Clause]:
            swept = f"{user} sweeps {use.weapon.id} at {words.names(caught)}"
            ref.say(f"{'. '.join([swept, *spared])}.")
            foes = (model for model in caught if not ref[model].is_friend_of(ref[user]))
            blows, charged = list[Blow](), use.target or next(foes, None)
            for model in caught:
                if not ref[model].removed and counters.is_ready(ref, user, "attack"):
                    at_it = use._replace(target=model, charge=use.charge and model == charged)
                    blows.append(close_assault.assault(ref, at_it))
            return hits.outcomes(*blows)

        return play


@GAME.ability
class Arc360(ArcAttack):
    rule = Rule(
        "arc-360",
        "Arc Attack, 360 degrees",
        "sheet",
        "An arc attack all the way round.",
        aliases=("360 Arc", "360 Arc Attack", "Arc Attack 360"),
        questions=(calls.COVERED,),
        assumes=(ARC_REACH,),
    )

    def adjust(self, handling: Handling) -> None:
        handling.arc = "all round"


@GAME.ability
class Parry(WeaponAbility):
    rule = Rule(
        "parry",
        "Parry",
        "sheet",
        "The bearer may parry a close assault or Reach attack from its front, but never a "
        "critical hit. Rolling the best AS among its parrying weapons, or less, cancels the hit "
        "and all its effects. A 20 counts as a save of 20.",
        rolls=(PARRY,),
        choices=(TRIES_TO_PARRY,),
    )
    on_odds = OnOdds.NOTHING
    needs_hit = False

    def defend(self, ref: Ref, blow: Blow) -> str | None:
        bearer = blow.target
        if blow.way not in ("close", "reach"):
            return None
        if blow.critical or not blow.can_be_parried:
            return f"{bearer.id} cannot parry that."
        if counters.forbidding(ref, bearer.id, "other"):
            return f"{bearer.id} is held, and cannot parry."
        if not counters.can_act(ref, bearer.id):
            return f"{bearer.id} is Dying, and cannot parry."
        if any(modifier.name == REAR for modifier in blow.modifiers):
            return f"{bearer.id} cannot parry to its rear."
        if not ref.agrees(TRIES_TO_PARRY, bearer.id, "a model that can parry does"):
            return f"{bearer.id} does not parry."
        skill = rolls.best_skill(ref, (weapon for weapon in bearer.weapons if self in weapon.rules))
        tried = rolls.test(ref, PARRY, bearer.id, {"AS": skill})
        blow.cancelled, blow.fumbled = tried.passed, tried.rolled.shows(rolls.FUMBLE)
        failure = "fumbles its parry" if blow.fumbled else "fails to parry"
        return f"{bearer.id} {'parries' if tried.passed else failure} ({tried.sum})."


@GAME.ability
class Brutal(WeaponAbility):
    rule = Rule(
        "brutal", "Brutal", "sheet", "Its close assaults and Reach attacks cannot be parried."
    )
    on_odds = OnOdds.NOTHING

    def before_rolling(self, ref: Ref, blow: Blow) -> None:
        blow.can_be_parried = False


@GAME.ability
class Reach(Delivery):
    rule = Rule(
        "reach",
        "Reach (RE X)",
        "sheet",
        "A close weapon that can also be shot out to X inches: while engaged or On Hold, into a "
        "melee at no cost, and over models no larger than its user. From the rear it gets +1 AS "
        "and +1 PW. Breaking from its bearer takes two passed checks.",
        aliases=("RE",),
    )
    on_odds = OnOdds.CHANGES_SHOT
    order = 1
    is_a_range = True
    inches: Size

    def adjust(self, handling: Handling) -> None:
        handling.range, handling.passes_over, handling.break_checks = self.inches, True, 2

    def check(self, weapon: Weapon) -> None:
        _require_close(self, weapon)

    def always(self, weapon: Weapon) -> bool:
        return False

    def takes_over(self, ref: Ref, use: Use) -> bool:
        return use.target is None or not ref.table.in_contact(use.attacker.id, use.target)

    def plan(self, ref: Ref, use: Use) -> Play:
        user, target = use.attacker.id, use.target
        if target is None:
            return ranged_assault.plan_shot_at_marker(ref, use)
        blow = ranged_assault.line_up(ref, use, target)
        blow.way = "reach"
        if strikes_from_rear(ref, user, target):
            blow.modifiers.append(Modifier(REAR, 1))
            blow.power_modifiers.append(Modifier(REAR, 1))
        return lambda: ranged_assault.fire(ref, blow)

    def before_rolling(self, ref: Ref, blow: Blow) -> None:
        """In contact, the rear bonus is at least Reach's own +1."""
        for found in (blow.modifiers, blow.power_modifiers):
            found[:] = [Modifier(REAR, max(m.amount, 1)) if m.name == REAR else m for m in found]


@GAME.ability
class PointBlank(Delivery):
    rule = Rule(
        "point-blank",
        "Point Blank",
        "sheet",
        "A ranged weapon that can also be used in close assault. There a charge, ganging up and "
        "the rear arc raise its AS but not its PW. It has one RF for all of its attack groups.",
    )
    on_odds = OnOdds.CHANGES_SHOT
    order = -1

    def adjust(self, handling: Handling) -> None:
        handling.works_in_contact = handling.pools_rf = True

    def check(self, weapon: Weapon) -> None:
        if weapon.is_close or not {"AS", "PW"} <= weapon.model_fields_set:
            fix = "Put it on a ranged weapon with an AS and a PW."
            raise Mistake("point-blank does nothing on this weapon", fix, ("abilities",))

    def always(self, weapon: Weapon) -> bool:
        return False

    def takes_over(self, ref: Ref, use: Use) -> bool:
        return use.target is not None and ref.table.in_contact(use.attacker.id, use.target)

    def plan(self, ref: Ref, use: Use) -> Play:
        if unused := use.weapon.delivery:
            weapon = use.weapon.id
            ref.assume(f"In contact, {weapon} makes a close assault, with no {unused.rule.id}.")
        return close_assault.plan_close_assault(ref, use)

    def before_rolling(self, ref: Ref, blow: Blow) -> None:
        weak = (CHARGE, GANGING_UP, REAR)
        blow.power_modifiers = [m for m in blow.power_modifiers if m.name not in weak]


class _LimitsTargets(WeaponAbility):
    on_odds = OnOdds.NOTHING

    def require(self, ref: Ref, use: Use) -> None:
        if use.target:
            self.require_victim(ref, use, use.target)
        elif not isinstance(use.weapon.delivery, ArcAttack):
            raise Refusal(f"{use.weapon.id} has {self.rule.heading}, so it needs a target")

    def under_template(self, ref: Ref, blows: Sequence[Blow]) -> None:
        ref.assume(f"{self.rule.heading} limits a template's target, and not who else is under it.")


@GAME.ability
class RearAttack(_LimitsTargets):
    rule = Rule(
        "rear-attack",
        "Rear Attack",
        "sheet",
        "Each model that the weapon rolls to hit must be in the user's own rear arc. A charge "
        "with it ends with the user's back to its target.",
        questions=(IN_REAR,),
    )

    def adjust(self, handling: Handling) -> None:
        handling.arc = "rear"

    def require_victim(self, ref: Ref, use: Use, model: str) -> None:
        user = use.attacker.id
        if use.charge and not ref.table.in_contact(user, use.about):  # it has yet to move and turn
            return
        about = user if model == use.target else model
        if not is_behind_attacker(ref, use, model, about, needed=True):
            raise Refusal(f"{use.weapon.id} strikes only to {user}'s rear, and {model} is in front")


@GAME.ability
class Skewer(_LimitsTargets):
    rule = Rule(
        "skewer", "Skewer", "sheet", "Each model that the weapon rolls to hit must be prone."
    )

    def require_victim(self, ref: Ref, use: Use, model: str) -> None:
        if PRONE not in ref[model].status:
            raise Refusal(f"{use.weapon.id} strikes only the prone, and {model} is standing")
