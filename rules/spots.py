"""Finding the point that an action names, as the table now stands."""

from typing import Any

from basecontact import sim
from basecontact.rules.problems import Mistake
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Refusal
from basecontact.rules.scenario.places import Taped, locate
from basecontact.sim.tape import Landmark


def find(ref: Referee[Any], spot: sim.Point | Taped) -> sim.Point:
    try:
        return locate(spot, sim.disc(sim.ORIGIN), lambda name: _landmark(ref, name))
    except Mistake as mistake:
        raise ref.input_error(mistake) from None


def _landmark(ref: Referee[Any], name: str) -> Landmark:
    for scenery in ref.state.layout.terrain:
        if scenery.id == name:
            return Landmark(scenery.outline.at, scenery.outline.pieces())
    members = [ref[model] for model in ref.state.members(name) if not ref[model].removed]
    if not members:
        raise Refusal(f"{name} has been removed")
    if len(members) == 1:
        return Landmark(members[0].at, [members[0].outline])
    # The middle of a unit is that of its bounding rectangle, as for a block's `at`.
    outlines, ahead = [member.outline for member in members], sim.heading(members[0].facing)
    ways = [ahead, -ahead, ahead.perpendicular(), -ahead.perpendicular()]
    sides = (way * max(outline.reach(way) for outline in outlines) for way in ways)
    return Landmark(sum(sides, sim.ORIGIN) / 2, outlines)
