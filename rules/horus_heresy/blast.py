"""Blast, in its four sizes."""

import math
from collections.abc import Mapping, Sequence

from basecontact import sim
from basecontact.rules import calls, verbs, words
from basecontact.rules.dice import SCATTER_DIE, TWO_D6, Roll
from basecontact.rules.horus_heresy.cards import Trooper
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Delivery, Shot, Strike
from basecontact.rules.problems import Mistake
from basecontact.rules.referee import Finding, Referee
from basecontact.rules.rule import Question, Reading, Refusal, Rule
from basecontact.rules.scenario.values import Size, read_size

SCATTER, SCATTER_DISTANCE = Roll("scatter", SCATTER_DIE), Roll("scatter-distance", TWO_D6)
ON_BASE, ON_TABLE = Question("on-base"), Question("on-table")

AIM_POINT = Reading(
    "aim-point",
    "Where on the target may the marker's hole go?",
    {"anywhere": "Anywhere on its base.", "centre": "Only on the centre of its base."},
)
HOLE_SIZE = Reading(
    "hole-size",
    "How big is the marker's hole?",
    {"disc-for-aiming": '0.25" across for aiming; a point for range and the table edge.'},
)
RIM_CONTACT = Reading(
    "rim-contact", "Is a base that only touches the rim under the marker?", {"overlap": "No."}
)
FIRER_UNDER_MARKER = Reading(
    "firer-under-marker",
    "May the marker be aimed over the firer?",
    {"friend": "No: it is a friend."},
)

_HOLE_RADIUS = 0.125
_CENTRED = 0.001
_DIAMETERS = {"large-blast": 5.0, "massive-blast": 7.0, "apocalyptic-blast": 10.0}


@GAME.ability
class Blast(Delivery):
    rule = Rule(
        "blast",
        "Blast",
        "sheet",
        'The marker is 3" across; Large is 5", Massive 7" and Apocalyptic 10". Its hole goes '
        "wholly on an enemy base in sight and range, with no friend under the marker. On a Hit it "
        "stays; on an arrow it moves 2D6 - BS inches. If the hole leaves the table the shot is "
        "lost. Every base that it then overlaps, on either side, gives its unit one hit.",
        aliases=tuple(_DIAMETERS),
        readings=(AIM_POINT, HOLE_SIZE, RIM_CONTACT, FIRER_UNDER_MARKER),
        rolls=(SCATTER, SCATTER_DISTANCE),
        questions=(
            calls.SIGHT,
            ON_BASE,
            calls.IN_RANGE,
            calls.COVERS_PROTECTED,
            ON_TABLE,
            calls.COVERED,
        ),
    )
    diameter: Size = 3.0

    @classmethod
    def parameters(cls, name: str, written: Sequence[str]) -> Mapping[str, object]:
        given = super().parameters(name, written)
        if name not in _DIAMETERS:
            return given
        if given and read_size(given["diameter"]) != _DIAMETERS[name]:
            message = f"a {name} is {words.inches(_DIAMETERS[name])}, not {given['diameter']}"
            raise Mistake(message, "Correct the name or the size.")
        return {"diameter": _DIAMETERS[name]}

    def aim(self, ref: Referee[Trooper], shot: Shot) -> None:
        firer, target = ref[shot.firer.id], shot.target
        if ref[target].is_friend_of(firer):
            raise Refusal(f"{target} is not an enemy of {firer.id}")
        marker = sim.Circle(shot.aim, self.diameter)
        verbs.place_marker(ref, marker, aiming=True)
        outline = ref.table[target].outline
        if not calls.in_sight(ref, firer.id, outline, target, target, ruled=shot.visible):
            raise Refusal(f"{firer.id} cannot see {target}")
        _require_hole_on_base(ref, shot)
        try:
            _require_range_and_no_friends(ref, shot, marker)
        except Refusal as refusal:
            if shot.is_aimed or ref.reading(AIM_POINT) == "centre":
                raise
            hint = f"No aim is given, so the hole is centred; elsewhere on {target} may be legal"
            raise Refusal(f"{refusal}. {hint}") from None
        ref.say(f"{firer.id} aims a {words.inches(self.diameter)} marker at {target}.")

    def land(self, ref: Referee[Trooper], shot: Shot) -> tuple[list[Strike], str]:
        aimed = sim.Circle(shot.aim, self.diameter)
        direction, distance, how = _scatter(ref, shot)
        laid, name = (
            verbs.place_marker(ref, aimed),
            f"Marker {shot.number}" if shot.number else "The marker",
        )
        marker, outcome = verbs.drift(ref, laid, aimed, direction, distance)
        ref.say(f"{name} {outcome}: {how}.")

        room, line = ref.table.inside_by(sim.disc(marker.at))
        if room < sim.NEAR_MISS:
            ref.reading(HOLE_SIZE)
            on = room >= -sim.TOLERANCE
            label = f"{words.inches(abs(room))} {'on' if on else 'off'} the table"
            found = Finding(on, abs(room), f"The hole is {label}.", line, label, decisive=True)
            if not ref.call(ON_TABLE, shot.target, found):
                verbs.lift_marker(ref, laid)
                ref.say(f"{name} has its hole off the table, so the shot is lost.")
                return [], f"{outcome}, which takes its hole off the table, so it is lost"

        covered = calls.under(ref, marker, RIM_CONTACT)
        for model in covered:
            verbs.hit(ref, model, shot.weapon.S)
        ref.say(f"{name} covers {words.names(sorted(covered, key=sim.id_order))}.")
        return [Strike(model, shot) for model in covered], outcome


def _require_range_and_no_friends(ref: Referee[Trooper], shot: Shot, marker: sim.Circle) -> None:
    firer, hole = ref[shot.firer.id], sim.disc(shot.aim)
    calls.require_range(ref, firer.id, hole, shot.target, shot.weapon.range, "the hole")
    if friends := calls.protected_under(ref, marker, lambda model: ref[model].is_friend_of(firer)):
        if firer.id in friends:
            ref.reading(FIRER_UNDER_MARKER)
        covered = words.names(friends)
        raise Refusal(f"the marker may not be aimed over a friend, and it covers {covered}")


def _require_hole_on_base(ref: Referee[Trooper], shot: Shot) -> None:
    target = ref[shot.target]
    off_centre = math.dist(shot.aim, target.at)
    if off_centre > _CENTRED:
        ref.reading(HOLE_SIZE)
    apart = sim.separation(target.outline, sim.disc(shot.aim))
    room = -apart.gap - _HOLE_RADIUS
    fits = room >= -sim.TOLERANCE
    label = f"{words.inches(abs(room))} {'inside' if fits else 'over'} the edge"
    rim = sim.vector(shot.aim) + apart.normal * _HOLE_RADIUS
    caption = f"The hole is {label} of {target.id}'s base."
    found = Finding(fits, abs(room), caption, (rim, apart.line[0]), label, decisive=not fits)
    if not ref.call(ON_BASE, target.id, found):
        raise Refusal(f"the marker's hole must lie wholly on {target.id}'s base")
    if off_centre > _CENTRED and ref.reading(AIM_POINT) == "centre":
        raise Refusal(
            f"the hole must be centred on {target.id}, and is {words.inches(off_centre)} off"
        )


def _scatter(ref: Referee[Trooper], shot: Shot) -> tuple[float, float, str]:
    face = ref.roll(SCATTER, shot.target)
    if face == "hit":
        # A script may list the 2D6 that were thrown with a Hit, or leave them out.
        arrows_to_come = [later for later in ref.scripted(SCATTER, shot.target) if later != "hit"]
        if len(ref.scripted(SCATTER_DISTANCE, shot.target)) > len(arrows_to_come):
            ref.discard(SCATTER_DISTANCE, shot.target)
        return 0.0, 0.0, "a Hit"
    rolled, skill = ref.roll(SCATTER_DISTANCE, shot.target), ref.stats(shot.firer).BS
    return face, max(0, rolled - skill), f"{rolled} less BS {skill}"
