"""Difficult and dangerous terrain: what it does to a move."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.common.hooks import amend
from basecontact.rules.dice import D6, Roll, at_least
from basecontact.rules.horus_heresy.damage import vehicles
from basecontact.rules.horus_heresy.damage.sequence import inflict
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import ModelRule, Ref
from basecontact.rules.horus_heresy.moving.hooks import shared
from basecontact.rules.horus_heresy.records import Attack, Defence, Wound
from basecontact.rules.horus_heresy.units import rules_of
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Assumption, Question, Rule
from basecontact.rules.values import Length

DANGEROUS = Roll("dangerous-terrain", D6)
CROSSES = Question("crosses")
SLOWED_BY = Assumption[float](
    "difficult-terrain",
    Length,
    lambda inches: f"Difficult terrain takes {words.inches(inches)} off a move that touches it.",
)

DIFFICULT = GAME.rule(
    Rule(
        "difficult-terrain",
        "Difficult terrain",
        "assumed",
        "A move is shorter if the base is in difficult terrain at any point of it, however many "
        "pieces that is. Models that move together are all slowed if one is.",
        questions=(CROSSES,),
        assumes=(SLOWED_BY,),
    )
)
DANGER = GAME.rule(
    Rule(
        "dangerous-terrain",
        "Dangerous terrain",
        "assumed",
        "A model rolls a D6 for each piece that it enters, leaves or moves in. A 1 is a wound, "
        "with no save but an invulnerable one. A Vehicle rolls for difficult terrain too; on a 1 "
        "it stops where it met the piece, is immobilised, and loses a Hull Point. One that moves "
        "up behind it stops against it.",
        rolls=(DANGEROUS,),
        questions=(CROSSES,),
    )
)


_DIFFICULT = frozenset({"difficult"})


class Crossed(NamedTuple):
    """A piece that a model goes into, what it is to that model, and how far along its way."""

    id: str
    kinds: frozenset[str]
    distance: float = 0.0


def counts_as(ref: Ref, model: str, piece: sim.Thing, at_an_end: bool) -> frozenset[str]:
    """What a piece of terrain is to a model that passes it, or that starts or ends in it."""

    def cited(rule: ModelRule, so_far: frozenset[str]) -> frozenset[str]:
        if (changed := rule.terrain_kinds(so_far, at_an_end)) != so_far:
            ref.cite(rule.rule)
        return changed

    return piece.traits and amend(ref, rules_of(ref, model), cited, piece.traits)


def kinds_for(ref: Ref, model: str, route: sim.Track, piece: sim.Thing) -> frozenset[str]:
    """What a piece of terrain is to a model on this route."""
    if not piece.traits:
        return piece.traits
    ends = (route.outline.shifted(sim.vector(route.points[n]) - route.points[0]) for n in (0, -1))
    at_an_end = any(sim.nearest_piece(piece.pieces, end).overlaps for end in ends)
    return counts_as(ref, model, piece, at_an_end)


def is_underfoot(piece: sim.Thing, span: sim.Span) -> bool:
    """Whether a model of those heights would be in the piece, or on top of it."""
    return piece.span.overlaps(span) or abs(piece.span.top - span.bottom) <= sim.TOLERANCE


def along(ref: Ref, model: str, route: sim.Track, is_found: bool = False) -> list[Crossed]:
    """The pieces on a route that slow this model or make it test.

    A route that `is_found` by us hugs what it goes round, which is no close call.
    """
    matters, span = {"difficult", *_perils(ref, model)}, ref[model].span
    near = route.crossings(
        ref.table,
        lambda t: is_underfoot(t, span) and bool(kinds_for(ref, model, route, t) & matters),
    )
    return [
        Crossed(met.thing.id, kinds_for(ref, model, route, met.thing), met.distance)
        for met in near
        if (met.apart.overlaps or not is_found)
        and ref.call(CROSSES, met.thing.id, _on_route(model, met))
    ]


def climbed(ref: Ref, model: str, route: sim.Track, is_barricade: sim.Which) -> list[Crossed]:
    """The barricades that a charger crosses or comes up against, each as difficult terrain."""
    return [
        Crossed(wall.id, counts_as(ref, model, replace(wall, traits=_DIFFICULT), at_an_end=False))
        for wall, apart, at_start, _ in route.crossings(ref.table, is_barricade)
        if apart.overlaps or apart.gap <= sim.TOLERANCE < at_start
    ]


def under(ref: Ref, model: str) -> list[Crossed]:
    """The pieces that a model stands in."""
    base = ref.table[model]
    near = ref.table.within(base.outline, 0, lambda t: is_underfoot(t, base.span))
    return [Crossed(t.id, counts_as(ref, model, t, True)) for t, apart in near if apart.overlaps]


def slowed_by(ref: Ref, models: Sequence[str]) -> float:
    """The inches that difficult terrain costs a unit, given all of its models."""
    if shared(ref, models, lambda rule: rule.is_sure_footed):
        return 0.0
    with ref.applying(DIFFICULT):
        return ref.assumed(SLOWED_BY)


def _on_route(model: str, met: sim.OnTrack) -> Finding:
    margin, enters = abs(met.apart.gap), met.apart.overlaps
    label = f"{words.inches(margin)} {'into' if enters else 'clear of'} {met.thing.id}"
    return Finding(enters, margin, f"{model}'s path is {label}.", met.apart.line, label)


def take_tests(ref: Ref, model: str, ground: Iterable[Crossed]) -> list[Crossed]:
    """The pieces that it fails its test for. A Vehicle goes no further than the first."""
    failed = []
    for piece in (piece for piece in ground if piece.kinds & _perils(ref, model)):
        with ref.applying(DANGER):
            ref.assume("Dangerous terrain is tested once for each piece, and failed on a 1.")
            if not ref.test(DANGEROUS, model, at_least(2)).passed:
                failed.append(piece)
                if ref.card(model).stats.is_vehicle:
                    break
    return failed


def endanger(ref: Ref, grounds: Mapping[str, Iterable[Crossed]]) -> None:
    """Test each model for the ground that it has been in."""
    attack = Attack()
    for model, ground in grounds.items():
        for piece in take_tests(ref, model, ground):
            suffer(ref, attack, model, piece.id)


def suffer(ref: Ref, attack: Attack, model: str, piece: str) -> None:
    with ref.applying(DANGER):
        if ref.card(model).stats.is_vehicle:
            vehicles.immobilise(ref, model)
            verbs.damage(ref, model, 1)
            ref.say(f"{model} fails its test for {piece}: it is immobilised, and loses 1 HP.")
            vehicles.wreck_if_no_hull_points(ref, attack, model)
        elif not ref[model].removed:
            ref.say(f"{model} fails its test for {piece}, and takes a wound.")
            inflict(ref, attack, Wound(model).without(Defence.ARMOUR | Defence.COVER))


def _perils(ref: Ref, model: str) -> set[str]:
    return {"dangerous", "difficult" if ref.card(model).stats.is_vehicle else "toxic"}
