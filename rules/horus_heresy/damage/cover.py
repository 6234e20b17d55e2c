"""Cover: how much of a model is hidden from a shot, and the save that this gives."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from basecontact import sim
from basecontact.rules import calls, words
from basecontact.rules.horus_heresy import units
from basecontact.rules.horus_heresy.cards import Terrain
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.records import Attack, Strike
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Assumption, Question, Rule
from basecontact.rules.values import D6Target

_Kind = Literal["wall", "impassable", "obscuring", "cover"]
_ENOUGH = 0.25

IN_COVER = Question("in-cover")
GRADES = Assumption[dict[str, int | None]](
    "cover-saves",
    dict[_Kind, D6Target],
    lambda grades: (
        "Terrain with no `cover` of its own gives, by kind: "
        + ", ".join(f"{kind} {save or 'none'}" for kind, save in grades.items())
        + "."
    ),
)
BEHIND_MODELS = Assumption[int | None](
    "model-cover",
    D6Target,
    lambda save: f"A model of a third unit that blocks sight gives {save or 'no'} cover.",
)

COVER = GAME.rule(
    Rule(
        "cover",
        "Cover",
        "public",
        "A model has a cover save, which AP does not deny, if at least a quarter of it is hidden "
        "from the origin of the shot, or if its centre is in terrain that gives cover. Terrain "
        "hides it, and so does a model of a third unit that blocks sight. The best thing that "
        "helps to hide it gives the save. Terrain that the origin is in, and low terrain that the "
        "firer touches, hides nobody outside it.",
        questions=(IN_COVER,),
        assumes=(GRADES, BEHIND_MODELS),
    )
)


class _Eye(NamedTuple):
    """Where cover is judged from."""

    at: sim.Point
    height: float
    named: str
    firer: str | None = None


def is_table_bare(ref: Ref) -> bool:
    return not (ref.scenario.terrain or ref.state.markers or units.any_stops_sight(ref))


def grade_of(
    ref: Ref, attack: Attack, victim: str, strike: Strike, is_of_use: Callable[[int], bool]
) -> int | None:
    """Nothing is called, or cited, unless something near could give a save that is of use."""
    firer = ref[strike.shot.firer.id] if strike.shot else None
    muzzle = strike.shot.fired_from(firer) if strike.shot and firer else None
    ends = {ref[victim].unit_id, firer.unit_id if firer else None}

    def may_hide(thing: sim.Thing) -> bool:
        if thing.kind != "base":
            return thing.kind == "terrain" and thing.id not in attack.wrecks
        return ref.card(thing.id).stops_sight and ref[thing.id].unit_id not in ends

    origins = sim.hull(filter(None, (muzzle, strike.centre, strike.origin)))
    near = ref.table.within(sim.wrap(origins, ref.table[victim].outline), 0, may_hide)
    grades = {thing: grade for thing, _ in near if (grade := _grade(ref, thing))}
    if not any(map(is_of_use, grades.values())):
        return None
    eye = _eye(ref, victim, strike)
    if (key := (victim, eye.at, eye.height)) not in attack.cover:
        with ref.applying(COVER):
            is_shown = not attack.is_summed_up or ref.once(COVER)
            attack.cover[key] = _call(ref, victim, eye, grades, is_shown)
    return attack.cover[key]


def _grade(ref: Ref, thing: sim.Thing) -> int | None:
    if thing.kind == "base":
        return ref.assumed(BEHIND_MODELS)
    piece = ref.scenario.terrain.get(thing.id)
    if isinstance(piece, Terrain) and "cover" in piece.model_fields_set:
        return piece.cover
    by_kind = (ref.assumed(GRADES)[kind] for kind in get_args(_Kind) if kind in thing.traits)
    return min(filter(None, by_kind), default=None)


def _eye(ref: Ref, victim: str, strike: Strike) -> _Eye:
    """The top of the firer, or its mount. A shell bursts level with the middle of its victim."""
    shot = strike.shot
    if origin := shot.delivery.cover_origin(ref, strike) if shot else strike.origin:
        return _Eye(origin, sum(ref[victim].span) / 2, f"the centre at {words.point(origin)}")
    assert shot, "an explosion has an origin"
    firer, mount = ref[shot.firer.id], shot.weapon.mount
    is_given = mount is not None and mount.height is not None
    height = firer.span.bottom + (mount.height or 0.0) if mount and is_given else firer.span.top
    return _Eye(shot.fired_from(firer), height, firer.id, firer.id)


def _call(
    ref: Ref, victim: str, eye: _Eye, grades: dict[sim.Thing, int], is_shown: bool
) -> int | None:
    ref.assume("Cover goes by the share of a model that is hidden from one point.")
    base, span = ref.table[victim].outline, ref[victim].span
    around = tuple(t for t in grades if t.is_under(base) and t.span.overlaps(span))
    hiding = around or tuple(thing for thing in grades if _is_ahead(ref, thing, eye))
    share, width, by = sim.shade(eye.at, base, hiding)
    if around:
        share, by = 1.0, around
    elif any(thing.span != sim.Span() for thing in hiding):
        ends = filter(None, (eye.firer, victim))
        ref.assume_heights([*ends, *(thing.id for thing in hiding if thing.kind == "base")])
        share, by = _hidden(eye.at, eye.height, base, span, hiding)
        width = min(width, span.top - span.bottom)
    for thing in (thing for thing in by if thing.span.top == sim.Span().top and not around):
        ref.assume(f"No `height` is given for {thing.id}, so it hides all that is behind it.")
    label, caption = "in the open", f"{victim} is in the open from {eye.named}."
    if by:
        label, names = f"{words.number(100 * share, 1)}% hidden", words.names(t.id for t in by)
        caption = f"{victim} is {label} from {eye.named} by {names}, and needs 25% for cover."
    is_hidden, margin = share >= _ENOUGH - sim.TOLERANCE, abs(share - _ENOUGH) * width
    line = eye.at, base.centre
    found = Finding(is_hidden, margin, caption, line, label, decisive=is_shown, sightline=True)
    if not ref.call(IN_COVER, victim, found):
        return None
    return min(grades[thing] for thing in by or grades)


@lru_cache(maxsize=512)  # the odds ask about the same view in every trial
def _hidden(
    eye: sim.Point, height: float, base: sim.Convex, span: sim.Span, things: tuple[sim.Thing, ...]
) -> tuple[float, tuple[sim.Thing, ...]]:
    from basecontact.sim.sight.hiding import hidden  # it loads numpy, which most rulings never need

    return hidden(eye, height, base, span, things)


def _is_ahead(ref: Ref, thing: sim.Thing, eye: _Eye) -> bool:
    """False for what the shot starts in, or terrain that the firer touches and fires over."""
    level = ref[eye.firer].span if eye.firer else sim.Span(eye.height - 0.01, eye.height + 0.01)
    if not thing.span.overlaps(level):
        return True
    if sim.nearest_piece(thing.pieces, sim.disc(eye.at)).gap <= 0:
        return False
    if eye.firer is None or thing.kind == "base":
        return True
    touches = sim.nearest_piece(thing.pieces, ref[eye.firer].outline).gap <= sim.TYPED_CONTACT
    return not touches or (calls.stops_sight(thing) and thing.span.top >= eye.height)
