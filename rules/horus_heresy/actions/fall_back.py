"""Falling back towards a table edge."""

from itertools import pairwise
from typing import Annotated, Literal

from basecontact import sim
from basecontact.rules import sliding, verbs, words
from basecontact.rules.dice import TOTAL, Dice, Roll
from basecontact.rules.fields.entry import ModelOrUnitId, one_of
from basecontact.rules.horus_heresy import turns, units
from basecontact.rules.horus_heresy.actions import phases
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.moving import coherency, combat, levels, terrain
from basecontact.rules.horus_heresy.moving.hooks import shared
from basecontact.rules.horus_heresy.moving.planning import OWN_UNIT, Plan, how_far
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Question, Reading, Refusal, Rule
from basecontact.rules.verdict import Clause, Summary
from basecontact.sim.moves.ways import Ways

FALL_BACK = Roll("fall-back", TOTAL)
AT_THE_EDGE = Question("at-the-edge")
TRAPPED = Reading(
    "trapped",
    "What is destroyed if only some of a unit cannot fall back the whole way?",
    {"unit": "The whole unit.", "model": "Only those models."},
)

_EDGES = {"east": 0, "north": 90, "west": 180, "south": 270}
_FAN = 5  # degrees between the straight ways tried, when the shortest doubles back


@GAME.action
class FallBack(phases.InPhase):
    rule = Rule(
        "fall-back",
        "Falling back",
        "public",
        'A unit moves 2D6" towards its own table edge, each model by its shortest way, 1" from '
        "enemies. It is destroyed if it touches the edge, or cannot go the whole way without "
        "doubling back. The source is the parent game. We assume that terrain does not slow it.",
        readings=(TRAPPED, OWN_UNIT),
        rolls=(FALL_BACK,),
        questions=(AT_THE_EDGE,),
        outcomes=("{} stays on the table", "{} is destroyed"),
    )
    do: Literal["fall-back"] = "fall-back"
    model: ModelOrUnitId
    edge: Annotated[str, one_of("table edge", *_EDGES)]

    def named(self) -> list[str]:
        return [self.model]

    def describe(self) -> str:
        return f"{self.model} is to fall back to the {self.edge}."

    def carry_out(self, ref: Ref) -> Summary:
        members = units.members(ref, first := sliding.standing(ref, self.model)[0])
        for model in (model for model in members if ref.card(model).stats.is_vehicle):
            raise Refusal(f"{model} is a Vehicle, so it does not fall back")
        if not ref.state.layout.edges:
            raise Refusal("the scenario gives no `table`, so there is no edge to fall back to")
        levels.require_grounded(ref, members)
        units.name_unknown_sub_types(ref, members)
        unit, foes = ref[first].unit_id, combat.touched_by(ref, members)
        dice = Dice(2 + shared(ref, members, lambda rule: rule.falls_back - 2), 6)
        inches = ref.roll(FALL_BACK.of(dice), first)
        levels.name_heights(ref, members, inches)
        plan, edge, trapped = self._planned(ref, members, inches)
        grounds = plan.make("fall-back")
        combat.disengage(ref, members, foes)
        done = [Clause(unit, f"fall back {how_far(path.length for path in plan.paths.values())}")]
        ref.say(done if grounds else f"{unit} has nowhere to go.")
        if trapped:
            is_whole = len(trapped) == len(members) or ref.reading(TRAPPED) == "unit"
            for model in members if is_whole else trapped:
                verbs.remove(ref, model, "trapped and destroyed")
            ref.say(Clause(trapped, f"cannot go {words.inches(inches)} without doubling back"))
        if (left := units.members(ref, first)) and _is_at(ref, edge, plan, left, inches):
            for model in left:
                verbs.remove(ref, model, "driven off the table")
            ref.say(f"{unit} reaches {edge.id}, and is destroyed.")
        for model in (left := units.members(ref, first)):
            verbs.set_status(ref, model, "falling-back")
            turns.note_move(ref, model, inches)
        ref.outcome(f"{unit} {'stays on the table' if left else 'is destroyed'}")
        terrain.endanger(ref, {model: grounds.get(model, ()) for model in left})
        coherency.mention_if_broken(ref, first)
        return Summary(done if grounds else [Clause(unit, "cannot fall back")])

    def _planned(
        self, ref: Ref, members: list[str], inches: int
    ) -> tuple[Plan, sim.Thing, list[str]]:
        """Also gives the edge, and the models that are trapped."""
        plan, home, trapped = Plan(ref, members), sim.heading(_EDGES[self.edge]), []
        width, height, _ = ref.state.layout.surface
        everything = ref.table.near(ref[members[0]].outline, width + height, bases=False)
        edge = next(t for t in everything if t.kind == "edge" and self.edge in t.id)
        for model in plan.in_order(lambda model: -ref[model].outline.reach(home)):
            ways = plan.ways(model, width + height)
            if (path := _homeward(ways, edge, home, inches)) is None:
                trapped.append(model)
                plan.take(model, ways.along(ways.straight(home, inches), inches))
            elif path.length <= inches + sim.TOLERANCE and ways.is_in(
                ways.zone(edge.pieces), path.end
            ):
                plan.take(model, ways.along(path, inches))
            else:
                plan.take(model, plan.approach(ways, path, inches))
        return plan, edge, trapped


def _homeward(ways: Ways, edge: sim.Thing, home: sim.Vector, inches: float) -> sim.Path | None:
    """The shortest way to the edge, or else a straight one, that does not double back."""
    goal = ways.zone(edge.pieces)
    if (path := ways.path(goal)) and not path.legs:
        return path
    if path:
        points = sim.Track(sim.disc(path.start), path.points).between(0, min(inches, path.length))
        heights = [home.dot(point) for point in points]
        if all(after > before - 1e-3 for before, after in pairwise(heights)):
            return path
    turns_off = (side * turn for turn in range(0, 91, _FAN) for side in (1, -1))
    runs = (ways.straight(home.rotated_degrees(turn), inches) for turn in turns_off)
    return next((run for run in runs if run.length >= inches - sim.TOLERANCE), None)


def _is_at(ref: Ref, edge: sim.Thing, plan: Plan, models: list[str], inches: float) -> bool:
    gaps = {model: sim.nearest_piece(edge.pieces, ref[model].outline) for model in models}
    model = sim.nearest_first(models, lambda model: gaps[model].gap, str)[0]
    apart, spare = gaps[model], inches - plan.paths[model].length
    is_there = apart.gap <= sim.TOLERANCE
    margin = spare if is_there else apart.gap
    label = f"{words.inches(margin)} {'to spare at' if is_there else 'short of'} the edge"
    found = Finding(is_there, margin, f"{model} is {label}.", apart.line, label, is_there)
    return ref.call(AT_THE_EDGE, model, found)
