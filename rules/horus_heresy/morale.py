"""Weapon rules that call for a Leadership test: Pinning, Shell Shock and Concussive."""

from typing import Annotated

from pydantic import Field

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.dice import TWO_D6, Roll
from basecontact.rules.horus_heresy import clock, units
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ref, WeaponRule, amended, first_that
from basecontact.rules.horus_heresy.records import Shot, Toll, Wound
from basecontact.rules.rule import Reading, Rule

PINNING, CONCUSSIVE = Roll("pinning", TWO_D6), Roll("concussive", TWO_D6)

FEARLESS = Reading(
    "concussive-fearless", "Does a Fearless unit test for Concussive?", {"tests": "Yes."}
)
EXPIRY = Reading(
    "concussive-expiry",
    "When does Concussive wear off?",
    {"next": "As the next Assault phase to begin ends, whoever's it is."},
)
FLOOR = Reading("concussive-floor", "How low can Concussive take WS?", {"one": "To 1."})

_Points = Annotated[int, Field(ge=1, le=10)]
_CONCUSSED, _WORST, _OWES_TEST = "concussed", "worst Concussive", "owes a Concussive test"


@GAME.ability
class Pinning(WeaponRule):
    rule = Rule(
        "pinning",
        "Pinning",
        "public",
        "A unit that takes an unsaved wound makes a Leadership test, once for each unit that fires "
        "at it in a phase. If it fails it is pinned through its next turn: it cannot move, and "
        "fires only Snap Shots. Vehicles, the Fearless and units in combat do not test.",
        rolls=(PINNING,),
    )

    def after_attack(self, ref: Ref, toll: Toll) -> list[str]:
        pinned = []
        for model in units.one_of_each(ref, (wound.model for wound in toll.unsaved)):
            unit = ref[model].unit_id
            wounds = [wound for wound in toll.unsaved if ref[wound.model].unit_id == unit]
            with ref.applying(self.rule):
                if _must_test(ref, model, toll.landings[0].shot) and _is_pinned(ref, model, wounds):
                    pinned.append(unit)
        return _are(pinned, "pinned")


@GAME.ability
class ShellShock(WeaponRule):
    rule = Rule(
        "shell-shock",
        "Shell Shock",
        "public",
        "A Pinning test that the weapon causes is taken at this much less Ld.",
    )
    penalty: _Points

    def effect(self, changed: object) -> str:
        return f"Shell Shock takes {self.penalty} off Ld for the Pinning test."

    def pinning_penalty(self, so_far: int) -> int:
        return max(so_far, self.penalty)


@GAME.ability
class Concussive(WeaponRule):
    rule = Rule(
        "concussive",
        "Concussive",
        "sheet",
        "A unit that it wounds, even if the wound is saved, makes one Leadership test as the phase "
        "ends. If it fails it loses WS until the next Assault phase ends: the largest value of "
        "any Concussive weapon that was aimed at it or wounded it, never their sum. Each "
        "`concussed` counter is one point of WS lost.",
        readings=(FEARLESS, EXPIRY, FLOOR),
        rolls=(CONCUSSIVE,),
    )
    penalty: _Points = 1

    def after_attack(self, ref: Ref, toll: Toll) -> list[str]:
        wounded = units.one_of_each(ref, (w.model for w in toll.wounds if not w.on_hull))
        aimed_at = units.one_of_each(ref, (landing.shot.target for landing in toll.landings))
        for unit in dict.fromkeys(ref[model].unit_id for model in (*wounded, *aimed_at)):
            verbs.note(ref, None, f"{unit}: {_WORST}", max(_worst(ref, unit), self.penalty))
        flagged = [ref[model].unit_id for model in wounded]
        if flagged:
            with ref.applying(self.rule):
                for unit in flagged:
                    verbs.note(ref, None, f"{unit}: {_OWES_TEST}", True)
                ref.say(f"{words.names(flagged)} must test for Concussive as the phase ends.")
        return []

    @classmethod
    def phase_ends(cls, ref: Ref) -> list[str]:
        return _recover(ref)

    @classmethod
    def tests_fall_due(cls, ref: Ref) -> list[str]:
        failed = []
        suffix = f": {_OWES_TEST}"
        owing = {name.removesuffix(suffix) for name in ref.state.notes if name.endswith(suffix)}
        members = [model.id for model in ref.state.models.values() if model.unit_id in owing]
        for model in units.one_of_each(ref, sorted(members, key=sim.id_order)):
            with ref.applying(cls.rule):
                failed += [ref[model].unit_id] * _is_concussed(ref, model)
        for name in [name for name in ref.state.notes if name.endswith((_WORST, _OWES_TEST))]:
            verbs.note(ref, None, name, None)
        return _are(failed, "concussed")


def _are(named: list[str], fate: str) -> list[str]:
    return [f"{words.names(named)} {'are' if named[1:] else 'is'} {fate}"] if named else []


def _must_test(ref: Ref, model: str, shot: Shot) -> bool:
    unit, members = ref[model].unit_id, units.members(ref, model)
    tested = f"{unit}: last tested for Pinning by {ref[shot.firer.id].unit_id} in phase"
    if rule := first_that(ref, members, lambda rule: rule.is_fearless):
        ref.say(f"{unit} is Fearless, so it cannot be pinned.", rule)
    elif any("in-combat" in ref[member].status for member in members):
        ref.say(f"{unit} is in combat, so it cannot be pinned.")
    elif ref.state.notes.get(tested) == clock.now(ref):
        ref.say(f"{unit} has already tested for Pinning against this unit in this phase.")
    else:
        verbs.note(ref, None, tested, clock.now(ref))
        return True
    return False


def _is_pinned(ref: Ref, model: str, wounds: list[Wound]) -> bool:
    rules = dict.fromkeys(rule for wound in wounds for rule in wound.rules)
    penalty = amended(ref, rules, lambda rule, so_far: rule.pinning_penalty(so_far), 0)
    passed, against = units.passes_leadership(ref, PINNING, model, penalty)
    for member in () if passed else units.troops(ref, model):
        clock.through_next_turn(ref, member, "pinned")
    how = "passes" if passed else "fails"
    then = "" if passed else ", and is pinned through its next turn"
    ref.say(f"{ref[model].unit_id} {how} its Pinning test on {against}{then}.")
    return not passed


def _worst(ref: Ref, unit: str) -> int:
    noted = ref.state.notes.get(f"{unit}: {_WORST}")
    return noted if isinstance(noted, int) else 0


def _is_concussed(ref: Ref, model: str) -> bool:
    unit, troops = ref[model].unit_id, units.troops(ref, model)
    if first_that(ref, troops, lambda rule: rule.is_fearless):
        ref.reading(FEARLESS)
    passed, against = units.passes_leadership(ref, CONCUSSIVE, model)
    if passed:
        ref.say(f"As the phase ends, {unit} passes its Concussive test on {against}.")
        return False
    ref.reading(EXPIRY)
    changes = dict.fromkeys(filter(None, (_lower_skill(ref, member) for member in troops)))
    lowered = f"WS {words.listing(changes)} until the next Assault phase ends"
    then = lowered if changes else "no WS is lost"
    ref.say(f"As the phase ends, {unit} fails its Concussive test on {against}: {then}.")
    return bool(changes)


def _lower_skill(ref: Ref, model: str) -> str:
    """Gives the change, as in `4 becomes 3`, if there is one."""
    if rule := first_that(ref, [model], lambda rule: rule.ignores_stat_penalties):
        ref.say(f"{model} ignores penalties to its WS.", rule)
        return ""
    skill = ref.stats(ref.card(model)).WS
    penalty = max(_worst(ref, ref[model].unit_id), ref[model].counters.get(_CONCUSSED, 0))
    if penalty >= skill:
        ref.reading(FLOOR)
    if (lost := min(penalty, skill - 1)) <= 0:
        return ""
    verbs.set_counter(ref, model, _CONCUSSED, lost)
    clock.lasts(ref, model, _CONCUSSED, clock.last_phase_of_turn(clock.now(ref) + 1))
    return f"{skill} becomes {skill - lost}"


def _recover(ref: Ref) -> list[str]:
    concussed = (model.id for model in ref.state.in_play() if _CONCUSSED in model.counters)
    if not (over := [model for model in concussed if clock.runs_out(ref, model, _CONCUSSED)]):
        return []
    named = sorted({ref[model].unit_id for model in over}, key=sim.id_order)
    recovered = f"{words.names(named)} {'recover their' if named[1:] else 'recovers its'} WS"
    with ref.applying(Concussive.rule):
        for model in over:
            verbs.set_counter(ref, model, _CONCUSSED, 0)
            clock.lasts(ref, model, _CONCUSSED, None)
        ref.say(f"The Assault phase ends, so {recovered}.")
    return [recovered]
