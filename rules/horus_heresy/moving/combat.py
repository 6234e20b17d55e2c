"""Contact with the enemy: closing in on it, and who may then fight."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.horus_heresy import units
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.moving import coherency, levels
from basecontact.rules.horus_heresy.moving.planning import Plan
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Question, Rule
from basecontact.sim.moves.ways import Ways, Zone

ENGAGED = Question("engaged")
BARRICADES = GAME.rule(
    Rule(
        "barricades",
        "Barricades",
        "public",
        'Enemies that touch the same wall count as in contact if they are within 2" of each other. '
        "A charge over a wall is one through difficult terrain, which is dangerous to Cavalry. A "
        "wall that is impassable, or is given a height as great as the model's, is no barricade.",
    )
)

DETOUR = 12.0
"""How many inches longer than a move we look for the way that it should set out on."""
OVER_A_WALL = 2.0
_AIMED_AT = 3  # foes: a search for any of a whole unit is slow, when all are hemmed in
_SHY = 0.05  # the inches by which a model ends clear of an enemy that it is not to fight


def is_barricade(thing: sim.Thing, span: sim.Span) -> bool:
    is_low = thing.span.top < span.top or thing.span == sim.Span()
    is_wall = "wall" in thing.traits and "impassable" not in thing.traits
    return is_wall and is_low and thing.span.overlaps(span)


def _walls_at(table: sim.Table, model: str) -> list[sim.Thing]:
    base = table[model]
    near = table.within(base.outline, sim.TYPED_CONTACT, lambda t: is_barricade(t, base.span))
    return [wall for wall, _ in near]


def touches(table: sim.Table, model: str, other: str) -> bool:
    """In base contact, or over a barricade."""
    if table.gap(model, other).gap > OVER_A_WALL + sim.TOLERANCE:
        return False
    walls = set(_walls_at(table, model))
    return table.in_contact(model, other) or not walls.isdisjoint(_walls_at(table, other))


def touched_by(ref: Ref, models: Iterable[str]) -> list[str]:
    """The enemies that any of these models touch."""
    return [
        other
        for model in models
        for other in sorted(ref.table.bases_near(ref[model].outline, OVER_A_WALL))
        if ref[other].is_enemy_of(ref[model]) and touches(ref.table, model, other)
    ]


def engaged(ref: Ref, members: Sequence[str]) -> list[str]:
    """Those of a unit that may fight."""
    front = [member for member in members if touched_by(ref, [member])]
    if not front or len(front) == len(members):
        return front
    link, _ = coherency.allowed_gap(ref, members)
    ref.assume("A model fights if it is in coherency with one of its unit that touches an enemy.")

    def is_near_enough(model: str) -> bool:
        friend = sim.nearest_first(front, lambda each: ref.table.gap(model, each).gap, str)[0]
        apart = ref.table.gap(model, friend)
        gap, spare = words.inches(max(apart.gap, 0)), link - apart.gap
        caption = f"{model} is {gap} from {friend}, which is in contact."
        label, is_near = f"{gap} (at most {words.inches(link)})", spare >= -sim.TOLERANCE
        found = Finding(is_near, abs(spare), caption, apart.line, label, not is_near)
        return ref.call(ENGAGED, model, found._replace(settled=abs(spare) <= sim.TOLERANCE))

    return [member for member in members if member in front or is_near_enough(member)]


def disengage(ref: Ref, members: Sequence[str], foes: Iterable[str]) -> None:
    """Take a unit out of its combat, with each enemy unit that then touches nobody else."""
    freed = list(members)
    for unit in (units.members(ref, foe) for foe in foes):
        freed += unit if set(touched_by(ref, unit)) <= set(members) else ()
    for model, status in product(freed, ("in-combat", "engaged")):
        verbs.set_status(ref, model, status, on=False)


def ways_at(plan: Plan, model: str, foes: Sequence[str], horizon: float) -> Ways:
    """A model's ways, none of which ends against an enemy but its `foes`."""
    base = plan.table[model]
    near = sorted(plan.table.bases_near(base.outline, horizon))
    others = (m for m in near if m not in foes and plan.is_enemy(m))
    level = (m for m in others if levels.are_level(plan.ref, model, m))
    return plan.ways(model, horizon, (each.grown(_SHY) for each in plan.bases(level)))


def into_contact(
    plan: Plan, ways: Ways, foes: Sequence[str], limit: float, over_walls: bool, *also: Zone
) -> sim.Path | None:
    """The shortest path to touch any of the foes."""
    goals: list[tuple[Zone, ...]] = [(ways.zone(plan.bases(foes)),)]
    for foe in foes if over_walls else ():
        near = ways.zone(plan.bases([foe]), OVER_A_WALL)
        goals += ((ways.zone(wall.pieces), near) for wall in _walls_at(plan.table, foe))
    paths = filter(None, (ways.into(limit, *goal, *also) for goal in goals))
    return min(paths, key=lambda path: round(path.length, 6), default=None)


def gap_to(table: sim.Table, model: str, foes: Iterable[str]) -> float:
    return min(table.gap(model, foe).gap for foe in foes)


def _towards(plan: Plan, ways: Ways, model: str, foes: Sequence[str]) -> sim.Path:
    """The way that a model sets out on, to its nearest foes."""
    nearest = sim.nearest_first(foes, lambda foe: plan.table.gap(model, foe).gap, str)[:_AIMED_AT]
    goal = ways.zone(plan.bases(nearest))
    limit = gap_to(plan.table, model, nearest) + DETOUR / 2
    return ways.path(goal, limit) or ways.straight_at(goal)


def close_in(plan: Plan, model: str, foes: Sequence[str], inches: float, over_walls: bool) -> None:
    """Plan a model's move by the first of its priorities that it can meet in coherency.

    At least one of the `foes` stands on its level.
    """
    foes = [foe for foe in foes if levels.are_level(plan.ref, model, foe)]
    ways = ways_at(plan, model, foes, inches + DETOUR)

    def by_priority() -> Iterator[sim.Path | None]:
        chain, table = plan.coherent(ways), plan.table
        pairs = [(m, foe) for m in plan.paths for foe in foes if touches(table, m, foe)]
        untouched = [foe for foe in foes if all(foe != touched for _, touched in pairs)]
        yield into_contact(plan, ways, untouched, inches, over_walls, *chain)
        yield into_contact(plan, ways, foes, inches, over_walls, *chain)
        goal = _towards(plan, ways, model, foes)
        support = ways.zone(plan.bases(dict(pairs)), plan.link)
        yield ways.along(goal, inches, support)
        yield ways.into(inches, support)
        yield plan.approach(ways, goal, inches)

    plan.take(model, next(filter(None, by_priority()), None))
