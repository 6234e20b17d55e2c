"""The catapult, direct and indirect."""

from basecontact import sim
from basecontact.rules import calls, telling, verbs, words
from basecontact.rules.dice import ARROW, D6, SCATTER_DIE, Roll
from basecontact.rules.ninth_age.aiming import beneath, require_clear_of_protected, sees_aim
from basecontact.rules.ninth_age.cards import Trooper, Weapon
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.ninth_age.hooks import Artillery, Shot
from basecontact.rules.ninth_age.misfire import misfire
from basecontact.rules.ninth_age.wounds import wound_and_save
from basecontact.rules.problems import Mistake
from basecontact.rules.referee import Finding, Referee
from basecontact.rules.rule import Question, Reading, Rule

SCATTER, SCATTER_DISTANCE = Roll("scatter", SCATTER_DIE), Roll("scatter-distance", D6)
SCATTER_ARROW = Roll("scatter-arrow", ARROW)
UNDER_CENTRE = Question("under-centre")

TEMPLATE_TOUCH = Reading(
    "template-touch", "Is a base that only touches the disc under it?", {"overlap": "No."}
)
MINIMUM_RANGE = Reading(
    "minimum-range", "Does a minimum range apply?", {"aim-point": "Yes, to the aim point."}
)
MISFIRE_ON_HIT = Reading("misfire-on-hit", "Does a 6 misfire with a Hit too?", {"always": "Yes."})
ONTO_FRIENDS = Reading(
    "scatter-onto-friends", "What if the disc scatters onto friends?", {"hit": "They are hit."}
)
ON_SEAM = Reading(
    "centre-on-seam",
    "Who is beneath a centre that falls where bases meet?",
    {"nearest": "The nearest base centre, then the first id."},
)
CENTRE_HIT = Reading(
    "centre-hit", "Is the centre's hit an extra one?", {"replaces": "No, it replaces the other."}
)
INDIRECT_DIRECTION = Reading(
    "indirect-direction",
    "Which way does an indirect Hit drift?",
    {"small-arrow": "Along the Hit face's small arrow."},
)
INDIRECT_BS = Reading(
    "indirect-bs", "When is BS taken off an indirect shot's drift?", {"on-hit": "Only on a Hit."}
)

INDIRECT = GAME.rule(
    Rule(
        "catapult-indirect",
        "Catapult, indirect fire",
        "sheet",
        "At an aim point out of sight, even a Hit drifts: twice the D6 less BS, in inches. Sight "
        "is blocked by impassable and obscuring terrain, and by a base taller than both ends.",
        readings=(INDIRECT_DIRECTION, INDIRECT_BS),
        rolls=(SCATTER_ARROW,),
    )
)


@GAME.ability
class Catapult(Artillery):
    rule = Rule(
        "catapult",
        "Catapult",
        "sheet",
        "Aim the disc within range, clear of friends and of units in close combat. Roll the "
        "direction die and a D6: a 6 misfires, a Hit stays, and an arrow moves it twice the D6 in "
        "inches. Every base under it takes a hit, and the one beneath the centre takes the "
        "bracketed Strength.",
        readings=(TEMPLATE_TOUCH, MINIMUM_RANGE, MISFIRE_ON_HIT, ONTO_FRIENDS, ON_SEAM, CENTRE_HIT),
        rolls=(SCATTER, SCATTER_DISTANCE),
        questions=(
            calls.IN_RANGE,
            calls.COVERS_PROTECTED,
            calls.SIGHT,
            calls.COVERED,
            UNDER_CENTRE,
        ),
    )

    def check(self, weapon: Weapon) -> None:
        if weapon.template is None:
            raise Mistake(
                "a catapult needs `template`", "Add the disc's diameter, like template: 3."
            )
        if weapon.length is not None:
            raise Mistake("a catapult has no `length`", "Take it out.", ("length",))

    def fire(self, ref: Referee[Trooper], shot: Shot) -> str:
        machine, reach = shot.machine.id, shot.weapon.range
        aimed = sim.Circle(shot.aim, shot.weapon.template or 0)
        verbs.place_marker(ref, aimed, aiming=True)
        if sim.separation(ref[machine].outline, sim.disc(shot.aim)).gap < reach.least:
            ref.reading(MINIMUM_RANGE)
        away = calls.require_range(
            ref, machine, sim.disc(shot.aim), machine, reach, "the aim point"
        )
        require_clear_of_protected(ref, shot, aimed)
        direct = sees_aim(ref, shot)
        how = "in sight" if direct else "out of sight, so the shot is indirect"
        size = words.inches(aimed.diameter)
        ref.say(f"{machine} aims a {size} disc {words.inches(away)} away, {how}.")

        with ref.applying(self.rule if direct else INDIRECT):
            face, die = ref.roll(SCATTER, machine), ref.roll(SCATTER_DISTANCE, machine)
            if die == 6:
                if face == "hit":
                    ref.reading(MISFIRE_ON_HIT)
                ref.say("A 6 is a misfire: the shot is lost.")
                return misfire(ref, machine)
            direction, distance, how = _shift(ref, shot, face, die, direct)
            disc, outcome = verbs.drift(
                ref, verbs.place_marker(ref, aimed), aimed, direction, distance
            )
            ref.say(f"The disc {outcome}: {how}.")
            strengths, hits = _strike(ref, shot, disc)
        upshot = f"; {wound_and_save(ref, strengths)}" if strengths else ""
        return f"{'The' if direct else 'Fired blind, the'} stone {outcome} and hits {hits}{upshot}."


def _shift(
    ref: Referee[Trooper], shot: Shot, face: float | str, die: int, direct: bool
) -> tuple[float, float, str]:
    if not direct:
        ref.reading(INDIRECT_BS)
    if not isinstance(face, str):
        return face, 2 * die, f"twice {die}"
    if direct:
        return 0, 0, "a Hit"
    skill = ref.stats(shot.machine).BS
    how = f"a Hit fired blind is twice {die}, less BS {skill}"
    if 2 * die <= skill:
        ref.discard(SCATTER_ARROW, shot.machine.id)
        return 0, 0, how
    ref.reading(INDIRECT_DIRECTION)
    return ref.roll(SCATTER_ARROW, shot.machine.id), 2 * die - skill, how


def _strike(ref: Referee[Trooper], shot: Shot, disc: sim.Circle) -> tuple[dict[str, int], str]:
    """The Strength of each model's hit, the centre's first, and those hits in words."""
    strength, covered = shot.weapon.S, calls.under(ref, disc, TEMPLATE_TOUCH)
    strengths, hits = dict.fromkeys(covered, strength.normal), telling.roll_call(ref, covered)
    if strength.at_centre and (centre := _beneath_centre(ref, disc.at, covered)):
        ref.reading(CENTRE_HIT)
        strengths = {centre: 0} | strengths | {centre: strength.at_centre}
        hits += f"{f', with {centre}' if covered[1:] else ''} at S{strength.at_centre}"
    for model, how_hard in strengths.items():
        verbs.hit(ref, model, how_hard)
        if ref[model].is_friend_of(ref[shot.machine.id]):
            ref.reading(ONTO_FRIENDS)
    ref.say(f"The disc hits {hits}.")
    return strengths, hits


def _beneath_centre(ref: Referee[Trooper], centre: sim.Point, covered: list[str]) -> str | None:
    on = [model for model in beneath(ref, centre) if model in covered]
    if len(on) > 1:
        ref.reading(ON_SEAM)
    gaps = {model: sim.separation(ref.table[model].outline, sim.disc(centre)) for model in covered}
    others = sim.nearest_first(set(covered) - set(on), lambda model: gaps[model].gap, str)
    # Nearest first, so that a judge who rules one out gets the next; and one runner-up.
    for model in (*on, *others[:1]):
        apart = gaps[model]
        where = f"{words.inches(abs(apart.gap))} {'inside' if model in on else 'outside'}"
        where = "on the edge of" if abs(apart.gap) <= sim.TOLERANCE else where
        label = f"centre {where.removesuffix(' of')}"
        caption = f"The disc's centre is {where} {model}'s base."
        found = Finding(model in on, abs(apart.gap), caption, apart.line, label)
        if ref.call(UNDER_CENTRE, model, found):
            return model
    return None
