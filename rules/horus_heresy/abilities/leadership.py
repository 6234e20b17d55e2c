"""Rules that force a Leadership test: Pinning, with Shell Shock, and Concussive."""

from collections.abc import Sequence

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.dice import TWO_D6, Needs, Roll
from basecontact.rules.horus_heresy import turns, units
from basecontact.rules.horus_heresy.abilities.base import ExactWeaponRule, Points
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ending, LastingRule, Ref
from basecontact.rules.horus_heresy.records import Attack, Wound
from basecontact.rules.rule import Reading, Rule
from basecontact.rules.verdict import Clause

PINNING = Roll("pinning", TWO_D6)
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
class Pinning(ExactWeaponRule):
    rule = Rule(
        "pinning",
        "Pinning",
        "public",
        "A unit that takes an unsaved wound makes a Leadership test, once for each unit that fires "
        "at it in a phase. If it fails it is pinned through its next turn: it cannot move, and "
        "fires only Snap Shots. Vehicles, the Fearless, and units that are in combat or already "
        "pinned do not test.",
        rolls=(PINNING,),
    )

    def after_attack(self, ref: Ref, attack: Attack) -> None:
        for model in units.one_of_each(ref, (wound.model for wound in attack.unsaved)):
            wounds = [w for w in attack.unsaved if ref[w.model].unit_id == ref[model].unit_id]
            take_pinning_test(ref, model, ref[attack.landings[0].shot.firer.id].unit_id, wounds)


@GAME.ability
class ShellShock(ExactWeaponRule):
    rule = Rule(
        "shell-shock",
        "Shell Shock",
        "public",
        "A Pinning test that the weapon causes is taken at this much less Ld.",
    )
    penalty: Points


def _must_test(ref: Ref, model: str, cause: str) -> bool:
    unit, members = ref[model].unit_id, units.members(ref, model)
    tested = f"{unit}: last tested for Pinning by {cause}"
    if rule := units.ignoring(ref, members, "fear"):
        ref.say(f"{unit} is Fearless, so it cannot be pinned.", rule)
    elif rule := units.ignoring(ref, members, "pinned"):
        ref.say(f"{unit} cannot be pinned.", rule)
    elif all("pinned" in ref[member].status for member in units.troops(ref, model)):
        ref.say(f"{unit} is already pinned, so it takes no test.")
    elif any("in-combat" in ref[member].status for member in members):
        ref.say(f"{unit} is in combat, so it cannot be pinned.")
    elif turns.is_repeated(ref, tested):
        ref.say(f"{unit} has already tested for Pinning against this unit in this phase.")
    else:
        return True
    return False


def take_pinning_test(ref: Ref, model: str, cause: str, wounds: Sequence[Wound] = ()) -> None:
    """A model's unit tests once in a phase for each `cause`: a firing unit, or some event."""
    if not _must_test(ref, model, cause):
        return
    shocks = (r.penalty for wound in wounds for r in wound.rules if isinstance(r, ShellShock))
    if (penalty := max(shocks, default=0)) and ref.once(ShellShock, penalty):
        ref.say(f"Shell Shock takes {penalty} off Ld for the Pinning test.", ShellShock.rule)
    unit, (passed, against) = ref[model].unit_id, _passes_leadership(ref, PINNING, model, penalty)
    if passed:
        ref.say(f"{unit} passes its Pinning test on {against}.")
        return
    for member in units.troops(ref, model):
        turns.through_next_turn(ref, member, "pinned")
    ref.say(f"{unit} fails its Pinning test on {against}, and is pinned through its next turn.")
    ref.mention(Clause(unit, "be pinned"))


@GAME.ability
class Concussive(LastingRule, ExactWeaponRule):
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

    def after_attack(self, ref: Ref, attack: Attack) -> None:
        wounded = units.one_of_each(ref, (w.model for w in attack.wounds if not w.on_hull))
        aimed_at = units.one_of_each(ref, (landing.shot.target for landing in attack.landings))
        for unit in dict.fromkeys(ref[model].unit_id for model in (*wounded, *aimed_at)):
            verbs.note(ref, None, f"{unit}: {_WORST}", max(_worst(ref, unit), self.penalty))
        if owing := [ref[model].unit_id for model in wounded]:
            for unit in owing:
                verbs.note(ref, None, f"{unit}: {_OWES_TEST}", True)
            ref.say(Clause(owing, "must test for Concussive as the phase ends"))

    @classmethod
    def phase_ends(cls, ref: Ref, ending: Ending) -> None:
        if ending is Ending.PHASE:
            _recover(ref)
        if ending is not Ending.REFUSAL:
            for model in _owing(ref):
                _test_concussive(ref, model)
            for name in [name for name in ref.state.notes if name.endswith((_WORST, _OWES_TEST))]:
                verbs.note(ref, None, name, None)
        elif owing := [ref[model].unit_id for model in _owing(ref)]:
            ref.warn(
                f"The Concussive test for {words.names(owing)} is not taken, since the last "
                "action is refused. Add an end-phase to take it."
            )


def _owing(ref: Ref) -> list[str]:
    """A model from each unit that has a test to take."""
    suffix = f": {_OWES_TEST}"
    owing = {name.removesuffix(suffix) for name in ref.state.notes if name.endswith(suffix)}
    if not owing:  # as in most phases, which then need not look at every model
        return []
    members = [model.id for model in ref.state.models.values() if model.unit_id in owing]
    return units.one_of_each(ref, sorted(members, key=sim.id_order))


def _worst(ref: Ref, unit: str) -> int:
    noted = ref.state.notes.get(f"{unit}: {_WORST}")
    return noted if isinstance(noted, int) else 0


def _test_concussive(ref: Ref, model: str) -> None:
    unit, troops = ref[model].unit_id, units.troops(ref, model)
    if units.ignoring(ref, troops, "fear"):
        ref.reading(FEARLESS)
    passed, against = _passes_leadership(ref, CONCUSSIVE, model)
    if passed:
        ref.say(f"As the phase ends, {unit} passes its Concussive test on {against}.")
        return
    ref.reading(EXPIRY)
    changes = dict.fromkeys(filter(None, (_lower_skill(ref, member) for member in troops)))
    lowered = f"WS {words.listing(changes)} until the next Assault phase ends"
    then = lowered if changes else "no WS is lost"
    ref.say(f"As the phase ends, {unit} fails its Concussive test on {against}: {then}.")
    if changes:
        ref.mention(Clause(unit, "be concussed"))


def _lower_skill(ref: Ref, model: str) -> str:
    """Gives the change, as in `4 becomes 3`, if there is one."""
    if rule := units.ignoring(ref, [model], "stat penalties"):
        ref.say(f"{model} ignores penalties to its WS.", rule)
        return ""
    skill = ref.stats(ref.card(model)).WS
    penalty = max(_worst(ref, ref[model].unit_id), ref[model].counters.get(_CONCUSSED, 0))
    if penalty >= skill:
        ref.reading(FLOOR)
    if (lost := min(penalty, skill - 1)) <= 0:
        return ""
    verbs.set_counter(ref, model, _CONCUSSED, lost)
    turns.set_expiry(ref, model, _CONCUSSED, turns.last_phase_of_turn(turns.now(ref) + 1))
    return f"{skill} becomes {skill - lost}"


def _recover(ref: Ref) -> None:
    concussed = (model.id for model in ref.state.in_play() if _CONCUSSED in model.counters)
    over = [model for model in concussed if turns.has_expired(ref, model, _CONCUSSED)]
    for model in over:
        verbs.set_counter(ref, model, _CONCUSSED, 0)
        turns.set_expiry(ref, model, _CONCUSSED, None)
    if named := sorted({ref[model].unit_id for model in over}, key=sim.id_order):
        recovered = [Clause(unit, "recover its WS") for unit in named]
        ref.say(lambda: f"The Assault phase ends, so {ref.phrase(*recovered)}.")
        ref.mention(*recovered)


def _passes_leadership(ref: Ref, roll: Roll[int], model: str, penalty: int = 0) -> tuple[bool, str]:
    """Test a model's unit. Gives the result, and the Ld that it was taken on, in words."""
    ref.assume("A Leadership test is passed on 2D6 no higher than the unit's highest Ld.")
    standing = units.troops(ref, model)
    leader = max(standing, key=lambda member: ref.stats(ref.card(member)).Ld)
    if penalty and (rule := units.ignoring(ref, standing, "Ld penalties")):
        ref.say(f"{ref[model].unit_id} ignores the -{penalty} to its Ld.", rule)
        penalty = 0
    printed = ref.stats(ref.card(leader)).Ld
    needs = Needs(f"{printed - penalty} or less", lambda rolled: rolled <= printed - penalty)
    text = f"Ld {printed} less {penalty}" if penalty else f"Ld {printed}"
    if printed - penalty < min(TWO_D6.chances):
        ref.discard(roll, leader)
        return False, f"{text}, which no roll passes"
    return ref.test(roll, leader, needs).passed, text
