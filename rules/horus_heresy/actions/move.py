"""Moving, running and pivoting."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Literal, Self

from pydantic import Field, model_validator

from basecontact import sim
from basecontact.rules import sliding, verbs, words
from basecontact.rules.common import headings, spots
from basecontact.rules.fields.entry import ModelId, ModelOrUnitId
from basecontact.rules.fields.places import Spot
from basecontact.rules.horus_heresy import turns, units
from basecontact.rules.horus_heresy.actions import phases
from basecontact.rules.horus_heresy.cards import Trooper
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.moving import coherency, combat, levels, terrain
from basecontact.rules.horus_heresy.moving.hooks import moving_rules, shared
from basecontact.rules.horus_heresy.moving.planning import KEEP_AWAY, Plan, how_far
from basecontact.rules.horus_heresy.moving.routes import BLOCKED, TOO_NEAR, Route, Stop
from basecontact.rules.horus_heresy.records import Attack
from basecontact.rules.log import events
from basecontact.rules.problems import Mistake
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Question, Refusal, Rule
from basecontact.rules.values import Direction
from basecontact.rules.verdict import Clause, Summary

FAR_ENOUGH = Question("within-move")
RUNNING = GAME.rule(
    Rule(
        "running",
        "Running",
        "public",
        "A unit that runs adds its lowest Initiative to its Move, and can neither shoot nor charge "
        "in that turn. A Vehicle cannot run.",
    )
)

_HELD_BY = ("pinned", "stunned", "immobilised", "in-combat", "falling-back")
_BAD_GROUND = frozenset(("difficult", "dangerous"))


def require_free(ref: Ref, models: Sequence[str], to: str) -> None:
    """Refuse the action if a status holds any of the models."""
    units.name_unknown_sub_types(ref, models)
    for model in models:
        for status in filter(ref[model].status.__contains__, _HELD_BY):
            if status == "in-combat" and to == "move" and ref.card(model).stats.is_vehicle:
                ref.assume("A Vehicle is not locked in combat, and may drive away.")
                continue
            raise Refusal(f"{model} is {status.replace('-', ' ')}, so it cannot {to}")


@GAME.action
class Move(phases.InPhase):
    rule = Rule(
        "move",
        "Movement",
        "ours",
        "Once in a Game Turn a model or a whole unit may move up to its Move. It cannot pass "
        'through a base, a wall or impassable terrain, or leave the table. It stays 1" from every '
        "enemy, and cannot move once it has fired. Only a Vehicle may leave a combat. A unit keeps "
        "its formation, but for the models given `places`, which find their own way.",
        questions=(BLOCKED, TOO_NEAR, FAR_ENOUGH),
    )
    do: Literal["move"] = "move"
    model: ModelOrUnitId
    to: Spot | None = None
    """For a unit, where the middle of its bounding rectangle goes."""
    via: tuple[Spot, ...] = ()
    places: dict[ModelId, Spot] = Field(default_factory=dict)
    """Where some of a unit's models end, each by its shortest way."""
    run: bool = False
    steer: bool = False
    """Whether it pivots to face along each leg, before it drives it."""
    facing: Direction | None = None
    """The way that it pivots to face at the end."""

    @model_validator(mode="after")
    def _goes_somewhere(self) -> Self:
        if self.to is None and (self.via or not self.places):
            raise Mistake("the move has no `to`", "Add one, like to: [20, 24].")
        return self

    def check(self, cards: Callable[[str], list[Trooper]]) -> None:
        members = [card.id for card in cards(self.model)]
        for model in (model for model in self.places if model not in members):
            fix = f"Name only {words.names(members)}."
            raise Mistake(f"{model} is not part of {self.model}", fix, ("places", model))

    def named(self) -> list[str]:
        return [self.model]

    def describe(self) -> str:
        return f"{self.model} is to {self._verb}."

    @property
    def _verb(self) -> str:
        return "run" if self.run else "move"

    def carry_out(self, ref: Ref) -> Summary:
        routes = self._legal_routes(ref)
        first = routes[0].model
        turns.note_acting(ref, first)
        members, is_in_combat = units.members(ref, first), "in-combat" in ref[first].status
        foes = combat.touched_by(ref, members) if is_in_combat else []
        failed = _drive(ref, routes)
        if is_in_combat and not combat.touched_by(ref, members):
            combat.disengage(ref, members, foes)
        if self.run:
            turns.note_deed(ref, members, "ran")
        stops = [Clause(route.model, "stop at", route.stop.by) for route in routes if route.stop]
        crossed = dict.fromkeys(piece.id for route in routes for piece in route.ground)
        through = f", through {words.names(crossed)}" if crossed and not stops else ""
        gone = how_far(route.gone for route in routes)
        done = [Clause(self.model, f"{self._verb} {gone}", rest=through), *stops]
        ref.say(done)
        attack = Attack()
        for model, pieces in failed.items():
            for piece in pieces:
                terrain.suffer(ref, attack, model, piece.id)
        if self.model in ref.state.models or any(failed.values()):
            coherency.mention_if_broken(ref, first)
        return Summary(done, if_unhurt="nobody is hurt" if any(failed.values()) else "")

    def _legal_routes(self, ref: Ref) -> list[Route]:
        members = sliding.standing(ref, self.model)
        movers = members if self.to is not None else [ref.in_play(m).id for m in self.places]
        require_free(ref, movers, "move")
        for mover in movers:
            turns.forbid_late_move(ref, mover)
            if verbs.spent(ref, mover, "move"):
                raise Refusal(f"{mover} has already moved in this Game Turn")
        extra = _run_bonus(ref, units.members(ref, movers[0])) if self.run else 0
        routes = [Route(ref, mover, tuple(movers)) for mover in movers]
        try:
            for route in routes:
                if route.model in self.places:
                    self._find_way(route, extra)
                else:
                    self._keep_formation(route)
                if self.facing is not None:
                    route.face(self.facing)
            if not any(route.length for route in routes):
                raise Refusal(f"{self.model} is already there")
            routes = [route for route in routes if route.steps]
            levels.name_heights(ref, movers, max(route.length for route in routes))
            _require_enough_move(ref, routes, extra)
            if self.model not in ref.state.models:
                _require_formed_up(ref, routes)
        except Refusal:
            for route in (route for route in routes if route.points[1:]):
                model, points = route.model, tuple(route.points)
                label = words.inches(sim.Track(route.outline, points).length) * (not routes[1:])
                caption = f"{model} cannot go this way."
                ref.log(events.Routed, model=model, path=points, label=label, caption=caption)
            raise
        return routes

    def _keep_formation(self, route: Route) -> None:
        assert self.to is not None
        ref, spots_given = route.ref, (*self.via, self.to)
        whole = sliding.body_of(ref, self.model).box if route.with_it[1:] else route.outline
        shape = whole.shifted(-whole.centre)
        offset = route.at - whole.centre
        points = [offset + spots.find(ref, spot, shape) for spot in spots_given]
        if not self.steer:
            route.go(*points)
            return
        for point in points:
            if route.centre.get_distance(point) > sim.TOLERANCE:
                route.face(sim.bearing(route.centre, point))
                route.go(point + route.at - route.centre)

    def _find_way(self, route: Route, extra: int) -> None:
        """Round bad ground if it has the Move for that, and otherwise by the shortest way."""
        ref, model, base = route.ref, route.model, route.outline
        end = spots.find(ref, self.places[model], base.shifted(-base.centre))
        move = ref.stats(ref.card(model)).Move + extra
        for avoid, limit in ((_BAD_GROUND, move), (frozenset[str](), move + combat.DETOUR)):
            plan = Plan(ref, route.with_it, avoid=avoid, passes_mates=True)
            for other in set(route.with_it) - {model}:
                plan.table.remove(other)
            ways, there = plan.ways(model, limit), base.shifted(end - base.centre)
            is_free = ways.fits(end) and not any(
                apart.gap < KEEP_AWAY - sim.TOLERANCE and plan.is_enemy(thing.id)
                for thing, apart in ref.table.within(there, KEEP_AWAY, sim.is_base)
            )
            path = ways.path(end, limit) if is_free else None
            if path and not levels.drop(levels.floor_of(ref.table, model), path.points):
                route.follow(path)
                return
        route.go(end)  # the straight line shows what is wrong


def _drive(ref: Ref, routes: Sequence[Route]) -> dict[str, list[terrain.Crossed]]:
    """Make the moves, and give the terrain that each model fails its test for.

    A Vehicle stops where it fails, and one that follows it stops against it.
    """
    failed: dict[str, list[terrain.Crossed]] = {}
    stopped: list[tuple[Stop, sim.Convex]] = []
    has_vehicles = any(ref.card(route.model).stats.is_vehicle for route in routes)
    for route in _front_first(routes) if has_vehicles else routes:
        model = route.model
        met = ((route.meets(hull, ahead.distance), ahead.by) for ahead, hull in stopped)
        route.stop = min((Stop(far, by) for far, by in met if far is not None), default=None)
        ground = [piece for piece in route.ground if piece.distance <= route.gone]
        failed[model] = terrain.take_tests(ref, model, ground)
        if failed[model] and ref.card(model).stats.is_vehicle:
            route.stop = Stop(failed[model][0].distance, failed[model][0].id)
        if route.stop:
            stopped.append((Stop(route.gone, model), route.outline_after(route.gone)))
        verbs.spend(ref, model, "move")
        turns.note_move(ref, model, route.gone)
        route.make("move")
    return failed


def _front_first(routes: Sequence[Route]) -> Iterator[Route]:
    """As listed, but each after those that stand in its way."""
    waiting = list(routes)

    def is_clear(route: Route) -> bool:
        others = (route.ref[other.model].outline for other in waiting if other is not route)
        return all(route.meets(hull) is None for hull in others)

    while waiting:
        waiting.remove(route := next(filter(is_clear, waiting), waiting[0]))
        yield route


def _run_bonus(ref: Ref, members: Sequence[str]) -> int:
    with ref.applying(RUNNING):
        for model in members:
            if ref.card(model).stats.is_vehicle:
                raise Refusal(f"{model} is a Vehicle, so it cannot run")
            for rule in (rule.rule for rule in moving_rules(ref, model) if rule.stops_running):
                raise Refusal(f"{model}'s sub-type stops its unit from running", rule)
    ref.cite(RUNNING)
    lowest = min(ref.stats(ref.card(model)).I for model in members)
    return lowest + shared(ref, members, lambda rule: rule.bonus("run"))


def _require_enough_move(ref: Ref, routes: Sequence[Route], extra: int) -> None:
    """Judged by the model with the least to spare."""
    going = (route for route in routes if route.length)
    route = min(going, key=lambda r: round(ref.stats(ref.card(r.model)).Move - r.length, 6))
    model, rule = route.model, None
    move, what = ref.stats(ref.card(model)).Move + extra, "run" if extra else "Move"
    allowed = f"its {what} is {words.inches(move)}"
    slowing = [piece.id for each in routes for piece in each.ground if "difficult" in piece.kinds]
    if cost := terrain.slowed_by(ref, units.members(ref, model)) if slowing else 0:
        full, move, rule = move, max(move - cost, 0), terrain.DIFFICULT
        allowed = f"{slowing[0]} cuts its {what} from {words.inches(full)} to {words.inches(move)}"
    spare, track = move - route.length, sim.Track(route.outline, route.points)
    is_enough, text = spare >= -sim.TOLERANCE, f"{model} has {words.inches(route.length)} to go"
    label = f"{words.inches(abs(spare))} {'to spare' if is_enough else 'too far'}"
    line = track.at(min(move, track.length)), track.points[-1]
    found = Finding(is_enough, abs(spare), f"{text}, and {allowed}.", line, label, not is_enough)
    if not ref.call(FAR_ENOUGH, model, found._replace(settled=abs(spare) <= sim.TOLERANCE)):
        raise Refusal(f"{text}, but {allowed}", rule)
    if cost:
        ref.say(f"{text}, and {allowed}.", rule)


def _require_formed_up(ref: Ref, routes: Sequence[Route]) -> None:
    """Refuse a unit's move that would end with its bases overlapping, or out of coherency."""
    table, first = ref.table.fork(), routes[0].model
    for route in routes:
        table.move(route.model, route.outline)
    for one, other in combinations(routes[0].with_it, 2):
        if (gap := table.gap(one, other).gap) < min(ref.table.gap(one, other).gap, 0) - 1e-6:
            raise Refusal(f"{one} would end {words.inches(-gap)} on top of {other}")
    if not coherency.is_coherent(ref, first, table):
        raise Refusal(f"{ref[first].unit_id} would end out of coherency", coherency.COHERENCY)


@GAME.action
class Pivot(phases.InPhase):
    rule = Rule(
        "pivot",
        "Pivoting",
        "public",
        "A model pivots about the centre of its hull, which is not a move. The hull may meet "
        'nothing as it turns, and must end 1" from every enemy. The source is the third edition.',
        questions=(BLOCKED, TOO_NEAR),
    )
    do: Literal["pivot"] = "pivot"
    model: ModelId
    angle: float | None = Field(None, ge=-360, le=360)
    """In degrees, to the left if positive."""
    facing: headings.Heading | None = None

    @model_validator(mode="after")
    def _turns_one_way(self) -> Self:
        if (self.angle is None) == (self.facing is None) or self.facing == "scatter":
            fix = "Write it like angle: 90, facing: north, or facing: towards ID."
            raise Mistake("a pivot needs an `angle` or a chosen `facing`, and not both", fix)
        return self

    def named(self) -> list[str]:
        return [self.model]

    def describe(self) -> str:
        return f"{self.model} is to pivot."

    def carry_out(self, ref: Ref) -> Summary:
        route = Route(ref, model := ref.in_play(self.model).id)
        require_free(ref, [model], "pivot")
        turns.forbid_late_move(ref, model)
        if not ref.stats(ref.card(model)).Move:
            raise Refusal(f"{model} has no Move, so it cannot pivot")
        levels.name_heights(ref, [model], route.outline.radius)
        if self.facing is None:
            route.pivot(self.angle or 0.0)
        else:
            route.face(headings.direction_of(ref, self.facing, route.centre, model))
        if not route.steps:
            raise Refusal(f"{model} already faces that way")
        done = [Clause(model, f"pivot {words.turn(route.facing - ref[model].facing)}")]
        turns.note_acting(ref, model)
        route.make("pivot")
        ref.say(done)
        return Summary(done)
