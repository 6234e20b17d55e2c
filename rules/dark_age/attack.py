"""The attack action: 1 AP buys an attack group, whose attacks are made one by one."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from basecontact import sim
from basecontact.rules import spots, verbs, words
from basecontact.rules.dark_age import action_points, arcs, counters, hits
from basecontact.rules.dark_age.action_points import CHARGING, OWED_TO_ATTACK
from basecontact.rules.dark_age.activation import Deed
from basecontact.rules.dark_age.blows import ON_HOLD, PRONE, Use
from basecontact.rules.dark_age.cards import Fighter, Weapon
from basecontact.rules.dark_age.close_assault import plan_close_assault, require_abilities
from basecontact.rules.dark_age.dying import settle
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Play, Ref
from basecontact.rules.dark_age.moving import Move, plan_move
from basecontact.rules.dark_age.ranged_assault import plan_shot
from basecontact.rules.problems import Mistake
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.scenario.entry import Id, ModelId, OneOrMore
from basecontact.rules.scenario.places import Spot, Taped


@GAME.action
class Attack(Deed):
    rule = Rule(
        "attack",
        "Attacks",
        "public",
        "1 AP buys the attacks of one weapon or attack group, and a weapon makes no more than RF "
        "attacks a turn. After a charge the AP is free, and the first attack gets the bonus. A "
        "model On Hold may shoot once out of its turn, for nothing.",
    )
    do: Literal["attack"] = "attack"
    by: ModelId
    group: Id = Field(alias="with")
    target: Annotated[tuple[ModelId, ...], OneOrMore] = ()
    charge: bool = False
    aim: Spot | None = None

    @property
    def actor(self) -> str:
        return self.by

    def named(self) -> list[str]:
        return [self.by, *self.target]

    def describe(self) -> str:
        if not self.target:
            return f"{self.by} uses {self.group}."
        targets = words.names(dict.fromkeys(self.target))
        return f"{self.by} {'charges' if self.charge else 'attacks'} {targets} with {self.group}."

    def check(self, cards: Callable[[str], list[Fighter]]) -> None:
        name, weapons = cards(self.by)[0].attack_group(self.group)
        if self.by in self.target:
            raise Mistake("a model cannot attack itself", "Name another.", ("target",))
        if len(self.target) > len(weapons):
            message = f"{name} makes {words.count(len(weapons), 'attack')}"
            raise Mistake(message, "Name no more targets than that.", ("target",))
        for weapon in weapons:
            self._check_direction(weapon)
        if self.charge and not (self.target and any(w.strikes_in_contact for w in weapons)):
            fix = "Give a `target` and a CA weapon, or no charge."
            raise Mistake("only a close assault can be a charge", fix, ("charge",))

    def is_out_of_turn(self, ref: Ref) -> bool:
        weapons = ref.card(self.by).attack_group(self.group)[1]
        shoots = all(weapon.RN is not None or weapon.range for weapon in weapons)
        return ON_HOLD in ref[self.by].status and shoots and not self.charge

    def tells_hits_of(self, ref: Ref) -> dict[str, str]:
        name, weapons = ref.card(self.by).attack_group(self.group)
        rules = (self.rule, *(d.rule for weapon in weapons for d in weapon.deliveries))
        return {rule.id: name for rule in rules}

    def plan(self, ref: Ref) -> Play:
        for target in self.target:
            ref.in_play(target)
        if self.is_out_of_turn(ref):
            return self._plan_held_shot(ref)
        if self.charge and ref[self.target[0]].is_friend_of(ref[self.by]):
            raise Refusal(f"{self.target[0]} is a friend, and cannot be charged")
        if self.charge and not ref.table.in_contact(self.by, self.target[0]):
            return self._plan_move_and_attack(ref)
        return self._plan_paid(ref)

    def _plan_paid(self, ref: Ref) -> Play:
        has_charged = bool(ref[self.by].notes.get(CHARGING))
        if self.charge and not has_charged and verbs.spent(ref, self.by, "charge"):
            raise Refusal(f"{self.by} has had its charge this turn, and has not charged again")
        weapons = ref.card(self.by).attack_group(self.group)[1]
        is_close = all(ref.table.in_contact(self.by, target) for target in self.target[:1])
        charge = self.charge or (
            has_charged and is_close and any(w.strikes_in_contact for w in weapons)
        )
        cost = 0 if charge else 1
        action_points.require(ref, self.by, cost, "attack")
        attacks = self._plan_attacks(ref, charge)

        def play() -> str:
            action_points.pay_to_act(ref, self.by, cost, "attack")
            verbs.spend(ref, self.by, "charge", charge)
            return attacks()

        return play

    def _plan_held_shot(self, ref: Ref) -> Play:
        if PRONE in ref[self.by].status or counters.forbidding(ref, self.by, "attack"):
            raise Refusal(f"{self.by} is On Hold, but in no state to shoot")
        if owed := verbs.tally(ref, self.by, OWED_TO_ATTACK):
            raise Refusal(f"{self.by} is On Hold, but owes {owed} AP before it attacks again")
        attacks = self._plan_attacks(ref, charge=False)

        def play() -> str:
            ref.assume("Being On Hold buys one attack group out of turn.")
            verbs.set_status(ref, self.by, ON_HOLD, on=False)
            ref.say(f"{self.by} shoots from On Hold.")
            return attacks()

        return play

    def _plan_move_and_attack(self, ref: Ref) -> Play:
        action_points.require(ref, self.by, 0, "attack")
        attacker, target = ref.card(self.by), self.target[0]
        name, (weapon, *_) = attacker.attack_group(self.group)
        _require_rf(ref, Use(attacker, weapon), name)
        require_abilities(ref, Use(attacker, weapon, target, group_targets=self.target))
        with ref.applying(Move.rule):
            move = plan_move(ref, self.by, [Taped(target)])

        def play() -> str:
            with ref.applying(Move.rule):
                moved = move()
            is_gone = ref[self.by].removed or ref[target].removed
            if is_gone or not ref.table.in_contact(self.by, target):
                return moved
            try:
                attack = self._plan_paid(ref)
            except Refusal as refusal:
                return f"{moved}, but cannot attack: {refusal}"
            return f"{moved} and {attack()}"

        return play

    def _plan_attacks(self, ref: Ref, charge: bool) -> Play:
        aim = spots.find(ref, self.aim) if self.aim else None
        return plan_group(ref, self.by, self.group, self.target, aim, charge)

    def _check_direction(self, weapon: Weapon) -> None:
        delivery = weapon.delivery
        takes_aim = delivery.takes_aim if delivery else bool(weapon.range) and not self.target
        if self.aim is not None and not takes_aim:
            raise Mistake(f"{weapon.id} has no template to aim", "Give only a `target`.", ("aim",))
        if not (self.target or self.aim) and (delivery is None or delivery.needs_direction):
            fix = f"Give a `target`{' or an `aim`' if delivery and takes_aim else ''}."
            raise Mistake(f"{weapon.id} needs something to attack", fix, ("target",))


def plan_group(
    ref: Ref,
    model: str,
    group: str,
    targets: Sequence[str],
    aim: sim.Point | None = None,
    charge: bool = False,
) -> Play:
    """The group is refused only if its first attack is. Later ones are judged as they come."""
    attacker = ref.card(model)
    name, weapons = attacker.attack_group(group)
    opening = Use(attacker, weapons[0], next(iter(targets), None), aim, charge, tuple(targets))
    _require_rf(ref, opening, name)
    first = _plan_one(ref, opening, name)

    def play() -> Iterator[str]:
        finished = action_points.times_finished(ref, model)
        yield first()
        for place, weapon in enumerate(weapons[1:], 1):
            settle(ref)
            if (
                ref[model].removed
                or action_points.times_finished(ref, model) > finished
                or PRONE in ref[model].status
                or counters.forbidding(ref, model, "attack")
            ):
                return
            listed = targets[min(place, len(targets) - 1) :]
            target = next((t for t in listed if not ref[t].removed), next(iter(listed), None))
            if told := _later_attack(
                ref,
                replace(opening, weapon=weapon, target=target, charge=False, is_extra=True),
                name,
            ):
                yield told

    return lambda: words.listing(
        told + {1: "", 2: " twice"}.get(times, f" {times} times")
        for told, times in Counter(play()).items()
    )


def _later_attack(ref: Ref, use: Use, group: str) -> str | None:
    try:
        _require_rf(ref, use, group)
    except Refusal as refusal:
        ref.say(f"The next attack is not made: {refusal}.")
        return None
    try:
        play = _plan_one(ref, use, group)
    except Refusal as refusal:
        spare = hits.each(ref, use.weapon, lambda ability: ability.without_a_target(ref, use))
        if told := next(filter(None, spare), None):
            verbs.spend(ref, use.attacker.id, _rf_pool(use.weapon, group), bool(use.weapon.RF))
        else:
            ref.say(f"The next attack is not made: {refusal}.")
        return told
    return play()


def _plan_one(ref: Ref, use: Use, group: str) -> Play:
    weapon = use.weapon
    if use.target:
        ref.in_play(use.target)
    require_abilities(ref, use)
    delivery = next((d for d in weapon.deliveries if d.takes_over(ref, use)), None)
    rule = delivery.rule if delivery else Attack.rule
    with ref.applying(rule):
        plain = plan_close_assault if weapon.is_close else plan_shot
        deliver = delivery.plan(ref, use) if delivery else plain(ref, use)

    def play() -> str:
        verbs.spend(ref, use.attacker.id, _rf_pool(weapon, group), bool(weapon.RF))
        _own_up(ref, use)
        hits.each(ref, weapon, lambda ability: ability.on_use(ref, use))
        with ref.applying(rule):
            return deliver()

    return play


def _rf_pool(weapon: Weapon, group: str) -> str:
    is_pooled = group == weapon.id or any(ability.pools_rf for ability in weapon.rules)
    return f"RF of {weapon.id}" + ("" if is_pooled else f" in {group}")


def _require_rf(ref: Ref, use: Use, group: str) -> None:
    weapon = use.weapon
    if weapon.RF and verbs.spent(ref, use.attacker.id, _rf_pool(weapon, group)) >= weapon.RF:
        raise Refusal(f"{weapon.id} has made its {words.count(weapon.RF, 'attack')} this turn")


def _own_up(ref: Ref, use: Use) -> None:
    me, weapon = ref[use.attacker.id], use.weapon
    if not weapon.hits and (idle := [a.rule.id for a in weapon.rules if a.needs_hit]):
        ref.warn(f"{weapon.id} itself hits nobody, so its {words.listing(idle)} is not applied.")
    if use.target is None or any(ability.ignores_facing for ability in weapon.rules):
        return
    if arcs.is_rear(ref, ref[use.target].at, me.id):
        ref.assume(f"{me.id} may attack a target behind it, and keeps its facing.")
