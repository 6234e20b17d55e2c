"""Which bases lie beneath a point, or under a round template."""

from basecontact import sim
from basecontact.rules import calls, words
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.referee import Finding, Referee
from basecontact.rules.rule import Reading

TEMPLATE_TOUCH = Reading(
    "template-touch",
    "When is a base under a round template?",
    {
        "overlap": "When they overlap, however little.",
        "tangent": "When they overlap or touch.",
        "centre": "When the base's centre is covered.",
    },
)


def beneath(ref: Referee[Trooper], point: sim.Point) -> list[str]:
    """The bases that a point is on, edges included, with the nearest centre first."""
    ids = (base.id for base, _ in ref.table.within(sim.disc(point), sim.TOLERANCE, sim.is_base))
    return sim.nearest_first(ids, lambda model: sim.vector(point).get_distance(ref[model].at), str)


def under(ref: Referee[Trooper], template: sim.Circle | sim.Sweep) -> list[str]:
    """Who is under a disc or its sweep: the one beneath its centre or start, and then outwards."""
    covered, first = calls.under(ref, template, TEMPLATE_TOUCH), beneath(ref, template.at)[:1]
    return sorted(covered, key=lambda model: model not in first)


def on_base(ref: Referee[Trooper], point: sim.Point, what: str, model: str) -> Finding:
    """Whether a point is on a base. Its edge counts."""
    apart = sim.separation(ref.table[model].outline, sim.disc(point))
    is_on, margin = apart.gap <= sim.TOLERANCE, abs(apart.gap)
    where = f"{words.inches(margin)} {'inside' if is_on else 'outside'}"
    where = "on the edge of" if margin <= sim.TOLERANCE else where
    label = f"{what.split()[-1]} {where.removesuffix(' of')}"
    return Finding(is_on, margin, f"{what} is {where} {model}'s base.", apart.line, label)
