"""Abilities that throw or floor a model: Knock Back, Knock Prone, Tremor and Shock Wave."""

from basecontact import sim
from basecontact.rules import calls, verbs, words
from basecontact.rules.common.modifiers import Modifier
from basecontact.rules.dark_age.abilities.hindrances import Stun
from basecontact.rules.dark_age.basics import action_points, arcs, rolls
from basecontact.rules.dark_age.blows import GANGING_UP, PRONE, Blow, Handling, Use
from basecontact.rules.dark_age.cards import TargetNumber, Weapon
from basecontact.rules.dark_age.combat import hits, templates
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Delivery, Play, Ref, WeaponAbility
from basecontact.rules.dark_age.movement import knock_back
from basecontact.rules.dice import D20, Roll
from basecontact.rules.fields.abilities import OnOdds
from basecontact.rules.problems import Mistake
from basecontact.rules.rule import Assumption, Reading, Refusal, Rule
from basecontact.rules.values import Range, Size
from basecontact.rules.verdict import Clause
from basecontact.sim.sight.reach import ahead_of

KNOCK_BACK, DISTANCE = Roll("knock-back", D20), Roll("knock-back-distance", D20)
KNOCK_PRONE = Roll("knock-prone", D20)

ROUNDING = Reading(
    "kb-rounding",
    "Is a halved knock-back distance rounded?",
    {"exact": "No, halves are kept.", "down": "Yes, down.", "up": "Yes, up."},
)
DIRECTION = Reading(
    "kb-direction",
    "Which way is straight back?",
    {"centres": "From the attacker's centre, or the point of impact, through the target's."},
)
_ROUND = {"down": sim.round_down, "up": sim.round_up}
TREMOR = Roll("tremor", D20)
TREMOR_SIZE = Reading(
    "tremor-size",
    "Does size modify a Tremor's roll?",
    {"modified": "Yes, as for any Knock Prone.", "flat": "No, it is always 14."},
)
SHOCK_WAVE = Reading(
    "shock-wave",
    "What does a Shock Wave do to a model two or more sizes smaller?",
    {"both": "It knocks it back, and then prone.", "knock-back": "It only knocks it back."},
)
WAVE_REACH = Assumption[float](
    "shock-wave-reach",
    Size,
    lambda inches: f"A Shock Wave reaches {words.inches(inches)} to the front.",
)
_TREMOR_RADIUS, _TREMOR_REACH, _TREMOR_NUMBER = 3.0, 1.0, 14


@GAME.ability
class KnockBack(WeaponAbility):
    rule = Rule(
        "knock-back",
        "Knock Back (KB X)",
        "sheet",
        "On a hit, roll X or less, modified for size. The target slides half a d20 straight back, "
        "or a quarter if prone, and floors the smaller models that it crosses. A model at least "
        "its size, a wall, or dangerous or impassable terrain stops it: it falls prone and takes "
        "a hit at half the inches travelled. Smaller models under its final spot are pushed "
        "clear, in chains. The weapon gets no bonus for ganging up.",
        aliases=("Knocked Back", "KB"),
        readings=(ROUNDING, DIRECTION, *knock_back.READINGS),
        rolls=(KNOCK_BACK, DISTANCE),
        questions=knock_back.QUESTIONS,
    )
    on_odds = OnOdds.ADDS_HITS
    target_number: TargetNumber

    def adjust(self, handling: Handling) -> None:
        handling.moves_victims = True

    def before_rolling(self, ref: Ref, blow: Blow) -> None:
        blow.modifiers = [m for m in blow.modifiers if m.name != GANGING_UP]
        blow.power_modifiers = [m for m in blow.power_modifiers if m.name != GANGING_UP]

    def before_saves(self, ref: Ref, blow: Blow) -> None:
        attacker, target = blow.attacker.id, blow.target.id
        if (origin := _origin(ref, blow)) is None:
            ref.warn(f"Knock Back is not applied to {target}: with no `facing`, no way is back.")
            return
        size = rolls.size_modifier(ref, attacker, target)
        tried = rolls.test(ref, KNOCK_BACK, attacker, {"KB": self.target_number}, [size], target)
        if tried.passed:
            throw_back(ref, target, origin, f" ({tried.sum})")
        else:
            ref.say(f"{target} is not knocked back ({tried.sum}).")


@GAME.ability
class KnockProne(WeaponAbility):
    rule = Rule(
        "knock-prone",
        "Knock Prone (KP X)",
        "sheet",
        "On a hit that is not parried, roll X or less, modified for size, to floor the target.",
        aliases=("Knocked Prone", "KP"),
        readings=(hits.HIT_ORDER,),
        rolls=(KNOCK_PRONE,),
    )
    on_odds = OnOdds.NOTHING
    order = 1

    target_number: TargetNumber

    def before_saves(self, ref: Ref, blow: Blow) -> None:
        attacker, target = blow.attacker.id, blow.target.id
        if blow.weapon.handling.moves_victims:
            ref.reading(hits.HIT_ORDER)
        size = rolls.size_modifier(ref, attacker, target)
        knock_prone(ref, KNOCK_PRONE, attacker, target, self.target_number, size)


def _origin(ref: Ref, blow: Blow) -> sim.Point | None:
    """The point that the target is knocked away from."""
    me = ref[blow.target.id]
    ahead = sim.scatter(me.at, me.facing, 1) if me.has_facing else None
    if me.id == blow.attacker.id:
        ref.assume("A model's own weapon knocks it away from its mark, or else straight back.")
    origins = (at for at in (blow.origin, ref[blow.attacker.id].at, ahead) if at)
    return next((at for at in origins if sim.vector(at).get_distance(me.at) > sim.TOLERANCE), None)


def throw_back(ref: Ref, model: str, origin: sim.Point, why: str) -> None:
    die, rounded = ref.roll(DISTANCE, model), _ROUND.get(ref.reading(ROUNDING), float)
    distance, how = rounded(die / 2), f"half of {die}"
    if PRONE in ref[model].status:
        distance, how = rounded(distance / 2), f"{how}, halved again as it is prone"
    ref.say(f"{model} is knocked back{why} up to {words.inches(distance)}: {how}.")
    ref.reading(DIRECTION)
    knock_back.slide(ref, model, sim.bearing(origin, ref[model].at), float(distance))


def knock_prone(
    ref: Ref, roll: Roll[int], attacker: str, target: str, number: int, *modifiers: Modifier
) -> None:
    """One that is already prone needs no roll."""
    if PRONE in ref[target].status:
        ref.discard(roll, target)
        return
    tried = rolls.test(ref, roll, attacker, {"KP": number}, modifiers, target)
    verbs.set_status(ref, target, PRONE, on=tried.passed)
    outcome = "is knocked prone" if tried.passed else "stays on its feet"
    ref.say(f"{target} {outcome} ({tried.sum}).")


@GAME.ability
class Tremor(Delivery):
    rule = Rule(
        "tremor",
        "Tremor",
        "sheet",
        'A circle of radius 3" is centred in the user\'s front arc, within 1". Each model under '
        "it that has no Tremor of its own faces Knock Prone (14). A weapon with AS, PW and RN "
        "attacks its target as usual, and does this when it hits. Any other use needs no roll.",
        readings=(TREMOR_SIZE, templates.TEMPLATE_TOUCH),
        rolls=(TREMOR,),
        questions=(calls.IN_RANGE, calls.COVERED),
    )
    on_odds = OnOdds.CHANGES_SHOT | OnOdds.ADDS_HITS
    needs = ()
    needs_direction = False

    def check(self, weapon: Weapon) -> None:
        if (other := weapon.delivery) and other is not self and not weapon.is_close:
            message = f"tremor and {other.rule.id} each decide who is attacked"
            raise Mistake(message, "Make them two weapons.", ("abilities",))

    def always(self, weapon: Weapon) -> bool:
        return not {"AS", "PW", "RN"} <= weapon.model_fields_set

    def takes_over(self, ref: Ref, use: Use) -> bool:
        return self.always(use.weapon) or not (use.target or use.weapon.delivery)

    def require(self, ref: Ref, use: Use) -> None:
        is_in_place = not use.charge or ref.table.in_contact(use.attacker.id, use.about)
        if use.aim and is_in_place:
            user, reach = use.attacker.id, Range(0, _TREMOR_REACH)
            verbs.place_marker(ref, sim.Circle(use.aim, 2 * _TREMOR_RADIUS), aiming=True)
            calls.require_range(ref, user, sim.disc(use.aim), user, reach, "its centre")
            _require_in_front(ref, user, use.aim)

    def plan(self, ref: Ref, use: Use) -> Play:
        user = use.attacker.id
        if use.target and not use.aim:
            _require_in_front(ref, user, ref[use.target].at)
        circle = self._circle(ref, use)
        return hits.unless_it_misfires(ref, use, lambda: self._shake(ref, user, circle))

    def after_saves(self, ref: Ref, blow: Blow) -> None:
        if blow.way != "other" and not ref[blow.attacker.id].removed:
            use = Use(blow.attacker, blow.weapon, blow.target.id, blow.aim)
            self._shake(ref, blow.attacker.id, self._circle(ref, use))

    def _circle(self, ref: Ref, use: Use) -> sim.Circle:
        if use.aim:
            return sim.Circle(use.aim, 2 * _TREMOR_RADIUS)
        me, mark = ref[use.attacker.id], ref[use.about].at
        is_ahead = use.target and not arcs.is_rear(ref, mark, me.id)
        way = sim.bearing(me.at, mark) if is_ahead else arcs.facing_for(ref, use)
        ref.assume(f'With no `aim`, the tremor is centred 1" from {me.id}, {words.direction(way)}.')
        return sim.Circle(ahead_of(me.outline, way, _TREMOR_REACH), 2 * _TREMOR_RADIUS)

    def _shake(self, ref: Ref, user: str, circle: sim.Circle) -> list[Clause]:
        def is_steady(model: str) -> bool:
            return any(self in weapon.rules for weapon in ref.card(model).weapons)

        verbs.place_marker(ref, circle)
        shaken = [model for model in templates.under(ref, circle) if not is_steady(model)]
        ref.say(f"The tremor is under {ref.names(shaken)}.")
        for model in shaken:
            size = rolls.size_modifier(ref, user, model)
            if size.amount and ref.reading(TREMOR_SIZE) == "flat":
                size = Modifier(size.name, 0)
            knock_prone(ref, TREMOR, user, model, _TREMOR_NUMBER, size)
        return [Clause(user, "shake the ground under", shaken or "nobody")]


def _require_in_front(ref: Ref, user: str, point: sim.Point) -> None:
    if arcs.is_rear(ref, point, user):
        raise Refusal(f"a tremor must be centred in {user}'s front arc")


@GAME.ability
class ShockWave(Delivery):
    rule = Rule(
        "shock-wave",
        "Shock Wave",
        "sheet",
        "Everyone in the arc is stunned, friends too, furthest first. With no roll, a model one "
        "size smaller falls prone, and one smaller still is knocked back. The user owes 1 more AP "
        "before it attacks again, and its activation ends.",
        readings=(SHOCK_WAVE,),
        rolls=(DISTANCE,),
        questions=(calls.COVERED, arcs.IN_REAR),
        assumes=(WAVE_REACH,),
    )
    on_odds = OnOdds.CHANGES_SHOT
    needs = ()
    needs_direction = takes_aim = False

    def plan(self, ref: Ref, use: Use) -> Play:
        user = use.attacker.id
        caught = arcs.in_arc(ref, use, ref.assumed(WAVE_REACH))

        def play() -> list[Clause]:
            done = Clause(user, hits.MALFUNCTIONS)
            if not hits.misfires(ref, use):
                done = Clause(user, "catch", caught or "nobody", "in a shock wave")
                ref.say(done)
                for model in reversed(caught):
                    self._batter(ref, user, model)
            self._recover(ref, user)
            return [done]

        return play

    def _batter(self, ref: Ref, user: str, model: str) -> None:
        Stun.take_ap(ref, model)
        smaller_by = rolls.larger_by(ref, user, model)
        if smaller_by > 1:
            with ref.applying(KnockBack.rule):
                throw_back(ref, model, ref[user].at, "")
        falls = smaller_by == 1 or (smaller_by > 1 and ref.reading(SHOCK_WAVE) == "both")
        if falls and not ref[model].removed and PRONE not in ref[model].status:
            verbs.set_status(ref, model, PRONE)
            ref.say(f"{model} is smaller than {user}, and falls prone.")

    def _recover(self, ref: Ref, user: str) -> None:
        if action_points.left(ref, user) and action_points.is_active(ref, user):
            action_points.pay(ref, user)
            ref.say(f"{user} pays 1 more AP, and its activation ends.")
        else:
            verbs.tally(ref, user, action_points.OWED_TO_ATTACK, 1)
            ref.say(f"{user} owes 1 AP before it attacks again, and its activation ends.")
        action_points.finish(ref, user)
