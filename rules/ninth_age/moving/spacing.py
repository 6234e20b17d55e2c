"""The room that a unit must leave round itself as it moves by choice."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal, NamedTuple

from basecontact import sim
from basecontact.rules import words
from basecontact.rules.fields.entry import one_of
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.ninth_age.moving.field import Field, draw
from basecontact.rules.ninth_age.moving.steps import Leg
from basecontact.rules.referee import Finding, Referee
from basecontact.rules.rule import Assumption, Question, Reading, Refusal, Rule
from basecontact.rules.values import Length

_WORTH_A_CALL = 0.5  # inches to spare

_When = Literal["end", "passing"]
DISTANCES = Assumption[Mapping[_When, float]](
    "unit-spacing",
    dict[Annotated[_When, one_of("spacing", "end", "passing")], Length],
    lambda inches: (
        f"Units keep {words.inches(inches['end'])} apart, or "
        f"{words.inches(inches['passing'])} in passing."
    ),
    {"end": 1, "passing": 0.5},
)
IN_PASSING = Reading(
    "spacing-in-passing",
    "How near may a unit pass on its way?",
    {"closer": "Nearer than it may end.", "same": "No nearer than it may end."},
)
EXACTLY = Reading(
    "spacing-tie",
    "May a unit end at exactly the spacing?",
    {"too-close": "No: it must be further.", "allowed": "Yes."},
)
TOO_CLOSE = Question("too-close")
SPACING = GAME.rule(
    Rule(
        "spacing",
        "Unit spacing",
        "public",
        'A move by choice ends more than 1" from other units and impassable terrain, and keeps '
        '0.5" from them on the way. A unit that starts closer may stay as close. It stays on the '
        "table. The figures are from a later edition.",
        readings=(IN_PASSING, EXACTLY),
        questions=(TOO_CLOSE,),
        assumes=(DISTANCES,),
    )
)


class Pass(NamedTuple):
    """The nearest that a unit comes to something."""

    thing: sim.Thing
    apart: sim.Separation
    needed: float
    is_too_close: bool
    doing: str
    there: sim.Convex


def usual_gap(ref: Referee[Trooper]) -> float:
    return ref.assumed(DISTANCES)["end"]


def passes(ref: Referee[Trooper], field: Field, legs: Sequence[Leg]) -> Iterator[Pass]:
    """On each leg, and then at the end."""
    distances = ref.assumed(DISTANCES, quietly=True)
    at_end, near = distances["end"], max(distances.values()) + _WORTH_A_CALL
    excused = {thing.id: apart.gap for thing, apart in field.near(legs[0].start.footprint, near)}

    def judged(
        thing: sim.Thing, apart: sim.Separation, usual: float, doing: str, there: sim.Convex
    ) -> Pass:
        usual = 0.0 if thing.kind == "edge" else usual
        needed = min(usual, excused.get(thing.id, usual))
        return Pass(thing, apart, needed, apart.gap < needed - sim.TOLERANCE, doing, there)

    for leg in legs:
        for thing, apart, there in _nearest_on(field, leg, near):
            is_narrow = apart.gap < at_end and not apart.overlaps and thing.kind != "edge"
            is_same = is_narrow and ref.reading(IN_PASSING) == "same"
            usual = at_end if is_same else distances["passing"]
            yield judged(thing, apart, usual, f"as it {leg}", there)
        still = field.near(leg.end.footprint, at_end + sim.TOLERANCE)
        excused = {thing.id: excused[thing.id] for thing, _ in still if thing.id in excused}
    for thing, apart in field.near(end := legs[-1].end.footprint, near):
        found = judged(thing, apart, at_end, "at the end", end)
        was_clear = thing.kind != "edge" and excused.get(thing.id, near) > at_end + sim.TOLERANCE
        if was_clear and abs(apart.gap - at_end) <= sim.TOLERANCE:
            found = found._replace(is_too_close=ref.reading(EXACTLY) == "too-close")
        yield found


def _nearest_on(
    field: Field, leg: Leg, near: float
) -> list[tuple[sim.Thing, sim.Separation, sim.Convex]]:
    """What a leg comes near, and where. Models that change places need room only at the end."""
    if leg.motion:
        met = field.meets(leg.start.footprint, leg.motion, near)
        return [(each.thing, each.apart, each.mover) for each in met]
    return [(*found, leg.end.footprint) for found in field.near(leg.end.footprint, near)]


def require_room(ref: Referee[Trooper], field: Field, legs: Sequence[Leg]) -> None:
    """Make one call for each thing that is passed closely, on the worst moment."""
    unit, worst = legs[0].start.name, dict[str, Pass]()
    with ref.applying(SPACING):
        for each in passes(ref, field, legs):
            known = worst.setdefault(each.thing.id, each)
            if _badness(each) > _badness(known):
                worst[each.thing.id] = each
        for name, each in worst.items():
            spare, is_edge = each.apart.gap - each.needed, each.thing.kind == "edge"
            if spare > _WORTH_A_CALL or (is_edge and not each.is_too_close):
                continue
            if not is_edge:
                ref.assumed(DISTANCES)
            told, label = _told(unit, each)
            found = Finding(
                each.is_too_close, abs(spare), f"{told}.", each.apart.line, label, each.is_too_close
            )
            asked = TOO_CLOSE._replace(can_be_overruled=not each.apart.overlaps)
            if ref.call(asked, name, found):
                draw(ref, f"{unit} {each.doing}", each.there)
                raise Refusal(told if each.is_too_close else f"{name} is ruled too close")


def _badness(each: Pass) -> tuple[bool, bool, float]:
    """A bad end is told before a near pass, and a collision before either."""
    return each.apart.overlaps, each.is_too_close, round(each.needed - each.apart.gap, 6)


def _told(unit: str, each: Pass) -> tuple[str, str]:
    name, gap = each.thing.id, words.inches(abs(each.apart.gap))
    if each.apart.overlaps:
        verb = "cross" if each.thing.kind == "edge" else "clip"
        return f"{unit} would {verb} {name} by {gap} {each.doing}", f"{gap} in the way"
    spare = each.apart.gap - each.needed
    how = f"{words.inches(abs(spare))} {'inside' if spare < 0 else 'outside'}"
    how = "exactly" if abs(spare) <= sim.TOLERANCE else how
    told = f"{unit} would be {gap} from {name} {each.doing}"
    return f"{told}, {how} the spacing of {words.inches(each.needed)}", f"{gap} apart"
