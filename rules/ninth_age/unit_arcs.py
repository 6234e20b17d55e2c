"""A unit's front, flanks and rear."""

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.referee import Finding, Referee
from basecontact.rules.rule import Question, Rule
from basecontact.sim import arcs, blocks

_ARCS_DRAWN_TO = 1.5

FROM_THE_CORNERS = "Arcs are parted by lines that leave a unit's corners at 45 degrees."
IN_FLANK = Question("in-flank")
ARCS = GAME.rule(
    Rule(
        "arcs",
        "Ranks and arcs",
        "assumed",
        "A unit's front, flanks and rear are parted by lines that leave the corners of its "
        "footprint at 45 degrees. A point on one of those lines is in the front or the rear.",
        questions=(IN_FLANK,),
    )
)


def arc_of(point: sim.Point, block: blocks.Formation) -> sim.Arc:
    return sim.arc_of(point, block.footprint, block.at, block.facing, "corners")


def is_flank(side: arcs.Side) -> bool:
    return side in ("left", "right")


def named(side: arcs.Side) -> str:
    return f"{side} flank" if is_flank(side) else side


def call_arc(
    ref: Referee[Trooper], unit: str, block: blocks.Formation, point: sim.Point, what: str
) -> arcs.Side:
    """Which of a unit's arcs holds a point, with the arcs drawn."""
    arc, place = arc_of(point, block), (block.footprint, block.at, block.facing)
    is_near = arc.margin < sim.NEAR_MISS
    label = f"{words.inches(arc.margin)} inside the {named(arc.side)}"
    caption = f"{what} is {label} arc of {unit}."
    if arc.margin <= sim.TOLERANCE:
        label, caption = "on the line", f"{what} is on the edge of the {arc.side} arc of {unit}."
    with ref.applying(ARCS):
        ref.assume(FROM_THE_CORNERS)
        found = Finding(is_flank(arc.side), arc.margin, caption, arc.line, label, is_near)
        side = arc.side if ref.call(IN_FLANK, unit, found) == found.answer else arc.beyond
        areas = {each: arcs.arc_area(each, *place, _ARCS_DRAWN_TO) for each in arcs.SIDES}
        boundary = [arcs.dividing_line(arc, *place)] * is_near
        verbs.outline(ref, f"arcs of {unit}", *areas.values(), areas[side], *boundary)
    return side
