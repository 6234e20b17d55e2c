"""Soft and hard cover: how much of a target is hidden, and by what."""

from collections.abc import Container, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, get_args

from basecontact import sim
from basecontact.rules import calls, verbs, words
from basecontact.rules.fields.entry import one_of
from basecontact.rules.ninth_age.cards import HEIGHTS, Trooper
from basecontact.rules.ninth_age.formations import unit_arcs, units
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.ninth_age.hooks import Cover
from basecontact.rules.ninth_age.sight import line_of_sight
from basecontact.rules.ninth_age.sight.line_of_sight import viewpoint
from basecontact.rules.referee import Finding, Referee
from basecontact.rules.rule import Assumption, Question, Reading, Rule
from basecontact.sim.shapes import arcs
from basecontact.sim.shapes.blocks import Formation
from basecontact.sim.sight.edge_shadows import Edge, View, share, views

_Obstacle = Literal["wall", "impassable", "obscuring", "cover", "taller-model", "other-model"]
_WEAKEST_FIRST: tuple[Cover, ...] = get_args(Cover)
_HALF = 0.5
_THIN = 0.001


def _describe_grades(grades: Mapping[str, Cover]) -> str:
    each = (f"{obstacle.replace('-', ' ')} {grade}" for obstacle, grade in grades.items())
    return f"By what hides the target, cover is: {', '.join(each)}."


GRADES = Assumption[Mapping[str, Cover]](
    "cover-grades",
    dict[_Obstacle, Annotated[Cover, one_of("cover", *_WEAKEST_FIRST)]],
    _describe_grades,
)
WALLS = Reading(
    "cover-walls",
    "Whom does a wall give cover?",
    {"behind": "Any unit that it hides.", "touching": "Only a unit that touches it."},
)
HARD_COVER, SOFT_COVER = Question("hard-cover"), Question("soft-cover")

COVER = GAME.rule(
    Rule(
        "cover",
        "Cover",
        "assumed",
        "A unit has cover if terrain and other units hide more than half of the side that faces "
        "the firer, from the best point on top of the firer. It is hard if hard obstacles alone "
        "hide that much, and otherwise soft. Terrain that the firer is in, and low terrain that it "
        "touches, does not count. Nor does a small model, if either end is large.",
        readings=(WALLS,),
        questions=(HARD_COVER, SOFT_COVER),
        assumes=(GRADES,),
    )
)


class _Hidden(NamedTuple):
    share: float
    by: tuple[str, ...]

    @property
    def is_enough(self) -> bool:
        return self.share > _HALF + sim.TOLERANCE


class _Obstruction(NamedTuple):
    thing: sim.Thing
    grade: Cover
    span: sim.Span
    """The heights over which it hides things."""


def cover_of(
    ref: Referee[Trooper], firer: str, target: str, models: bool = True, shown: bool = True
) -> Cover:
    """The cover of a model's unit, from terrain and perhaps from `models`.

    No call is made unless some of it is hidden. Unless `shown`, the picture leaves the view out.
    """
    eye, members = viewpoint(ref, firer).eye, units.members(ref, target)
    block = units.formation(ref, members)
    if not _between(ref, firer, target, sim.hull((*eye.outline(), *block.outline.corners)), models):
        return "none"
    with ref.applying(COVER):
        edge = _side_facing(ref, firer, target, block)
        near = _between(ref, firer, target, sim.hull((*eye.outline(), *edge)), models)
        graded = (_obstruction(ref, thing, firer, target) for thing in near)
        obstructions = tuple(each for each in graded if each.grade != "none")
        if any(each.span != sim.Span() for each in obstructions):
            line_of_sight.assume_heights(ref, (firer, target))
        span = line_of_sight.spanning(ref[member].span for member in members)
        point, hard, whole = _best_view(eye, ref[firer].span.top, edge, span, obstructions)
        if not whole.by:
            return "none"
        ref.assumed(GRADES)
        if shown:
            verbs.outline(ref, "view", sim.Polygon((point, *edge)))
        unit = ref[target].unit_id

        def has(grade: Cover, asked: Question, hidden: _Hidden) -> bool:
            found = _finding(ref, unit, grade, point, edge, hidden)
            return ref.call(asked, unit, found._replace(decisive=shown))

        if hard.by and has("hard", HARD_COVER, hard):
            return "hard"
        return "soft" if whole != hard and has("soft", SOFT_COVER, whole) else "none"


@lru_cache(maxsize=64)  # the odds ask about the same view in every trial
def _best_view(
    eye: sim.Convex, height: float, edge: Edge, span: sim.Span, near: tuple[_Obstruction, ...]
) -> tuple[sim.Vector, _Hidden, _Hidden]:
    """The firer's best point, what hard obstacles hide from it, and what all of them do."""
    behind = (edge[1] - edge[0]).perpendicular_normal() * _THIN
    side = sim.hull((*edge, *(end + behind for end in edge)))

    def hidden(view: View, grades: Container[Cover]) -> _Hidden:
        spans = {each.thing: each.span for each in near if each.grade in grades}
        shadows = [shadow for shadow in view.shadows if shadow.of in spans]
        things = list(dict.fromkeys(shadow.of for shadow in shadows))
        if all(spans[thing] == sim.Span() for thing in things):  # then the flat share is exact
            return _Hidden(share(shadows), tuple(thing.id for thing in things))
        from basecontact.sim.sight import hiding  # it loads numpy, which few rulings need

        prisms = [replace(thing, span=spans[thing]) for thing in things]
        part, by = hiding.hidden(view.eye, height, side, span, prisms)
        return _Hidden(part, tuple(thing.id for thing in by))

    def both(view: View) -> tuple[sim.Vector, _Hidden, _Hidden]:
        hard, is_all_hard = hidden(view, ["hard"]), all(each.grade == "hard" for each in near)
        return view.eye, hard, hard if is_all_hard else hidden(view, ["hard", "soft"])

    return min(
        map(both, views(eye, edge, tuple(each.thing for each in near))),
        key=lambda found: (found[1].is_enough, round(found[2].share, 6)),
        default=(eye.centre, _Hidden(0.0, ()), _Hidden(0.0, ())),
    )


def _side_facing(ref: Referee[Trooper], firer: str, target: str, block: Formation) -> Edge:
    """The side of the unit's footprint, or the width of a lone curved base."""
    centre = ref[firer].at
    if not units.members(ref, target)[1:] and ref[target].base.shape != "rectangle":
        base = ref[target].outline
        left = (base.centre - centre).perpendicular_normal()
        return base.furthest(left), base.furthest(-left)
    place = arcs.SIDES.index(unit_arcs.arc_of(ref, centre, block).side)
    corners = block.outline.corners
    return corners[place], corners[(place + 1) % len(corners)]


def _between(
    ref: Referee[Trooper], firer: str, target: str, corridor: sim.Convex, models: bool
) -> list[sim.Thing]:
    ends = ref[firer].unit_id, ref[target].unit_id

    def is_other(thing: sim.Thing) -> bool:
        return not sim.is_base(thing) or (models and ref[thing.id].unit_id not in ends)

    return [thing for thing, _ in ref.table.within(corridor, 0, is_other)]


def _obstruction(ref: Referee[Trooper], thing: sim.Thing, firer: str, target: str) -> _Obstruction:
    """Terrain of several kinds gives the best of them."""
    if sim.is_base(thing):
        kinds, span = _as_model(ref, thing, firer, target)
    else:
        kinds, span = _as_terrain(ref, thing, firer, target), thing.span
    given = (grade for kind, grade in ref.assumed(GRADES, quietly=True).items() if kind in kinds)
    return _Obstruction(thing, max(given, key=_WEAKEST_FIRST.index, default="none"), span)


def _as_model(
    ref: Referee[Trooper], thing: sim.Thing, firer: str, target: str
) -> tuple[set[str], sim.Span]:
    """Under the three heights it screens all that is behind it, unless real heights are given."""
    three, stated = (thing.id, firer, target), ref.card(thing.id).blocks_sight
    if stated is False:
        return set(), thing.span
    line_of_sight.assume_heights(ref, three)
    ends = max(ref[firer].span.top, ref[target].span.top)
    kinds = {"taller-model" if stated or thing.span.top > ends + sim.TOLERANCE else "other-model"}
    is_level = len({ref[model].span.bottom for model in three}) == 1
    if stated or not is_level or any(ref.card(model).height for model in three):
        return kinds, thing.span
    if kinds == {"taller-model"}:
        return kinds, sim.Span()
    if ref.reading(line_of_sight.OVER_MODELS) == "true-sight":
        return kinds, thing.span
    by_type = ref.assumed(HEIGHTS, quietly=True)
    its, *others = (by_type.get(ref.card(model).height_class, "large") for model in three)
    return set() if its == "small" and "large" in others else kinds, sim.Span()


def _as_terrain(ref: Referee[Trooper], thing: sim.Thing, firer: str, target: str) -> set[str]:
    def touches(model: str) -> bool:
        gap = sim.nearest_piece(thing.pieces, ref[model].outline).gap
        return gap <= sim.TYPED_CONTACT + sim.TOLERANCE

    is_level = thing.span.overlaps(ref[firer].span)
    is_low = not calls.stops_sight(thing) or thing.span.top < ref[firer].span.top
    is_fired_over = is_low and any(map(touches, units.members(ref, firer)))
    if is_level and (is_fired_over or thing.is_under(ref[firer].outline)):
        return set()
    is_far_wall = "wall" in thing.traits and not any(map(touches, units.members(ref, target)))
    if is_far_wall and ref.reading(WALLS) == "touching":
        return set(thing.traits) - {"wall"}
    return set(thing.traits)


def _finding(
    ref: Referee[Trooper], unit: str, grade: Cover, eye: sim.Vector, edge: Edge, found: _Hidden
) -> Finding:
    (start, end), hidden, is_enough = edge, found.share, found.is_enough
    by = [name for name in found.by if name not in ref.state.models]
    if models := [name for name in found.by if name in ref.state.models]:
        by.append(ref.names(models))
    label = f"{words.number(100 * hidden, 1)}% hidden"
    caption = f"{unit} is {label} by {words.names(by)}, and {grade} cover needs over 50%."
    margin, line = abs(hidden - _HALF) * start.get_distance(end), (eye, (start + end) / 2)
    label += f": {'' if is_enough else 'no '}{grade} cover"
    return Finding(is_enough, margin, caption, line, label, sightline=True)
