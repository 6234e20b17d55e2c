"""Concussive: a Leadership test as the phase ends, and the WS that failing it costs."""

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.dice import TWO_D6, Roll
from basecontact.rules.horus_heresy import clock, units
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Points, Ref, WeaponRule, first_that
from basecontact.rules.horus_heresy.records import Toll
from basecontact.rules.rule import Reading, Rule

CONCUSSIVE = Roll("concussive", TWO_D6)

FEARLESS = Reading(
    "concussive-fearless", "Does a Fearless unit test for Concussive?", {"tests": "Yes."}
)
EXPIRY = Reading(
    "concussive-expiry",
    "When does Concussive wear off?",
    {"next": "As the next Assault phase to begin ends, whoever's it is."},
)
FLOOR = Reading("concussive-floor", "How low can Concussive take WS?", {"one": "To 1."})

_CONCUSSED, _WORST, _OWES_TEST = "concussed", "worst Concussive", "owes a Concussive test"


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
    penalty: Points = 1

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
        for model in _owing(ref):
            with ref.applying(cls.rule):
                failed += [ref[model].unit_id] * _is_concussed(ref, model)
        for name in [name for name in ref.state.notes if name.endswith((_WORST, _OWES_TEST))]:
            verbs.note(ref, None, name, None)
        return units.are(failed, "concussed")

    @classmethod
    def tests_are_missed(cls, ref: Ref) -> None:
        if owing := [ref[model].unit_id for model in _owing(ref)]:
            with ref.applying(cls.rule):
                ref.warn(
                    f"The Concussive test for {words.names(owing)} is not taken, since the last "
                    "action is refused. Add an end-phase to take it."
                )


def _owing(ref: Ref) -> list[str]:
    """A model from each unit that has a test to take."""
    suffix = f": {_OWES_TEST}"
    owing = {name.removesuffix(suffix) for name in ref.state.notes if name.endswith(suffix)}
    if not owing:
        return []
    members = [model.id for model in ref.state.models.values() if model.unit_id in owing]
    return units.one_of_each(ref, sorted(members, key=sim.id_order))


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
