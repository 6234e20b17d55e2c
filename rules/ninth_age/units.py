"""Units: their ranks and arcs, and the characters in them."""

from collections.abc import Iterable, Sequence

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.referee import Finding, Referee
from basecontact.rules.rule import Assumption, Question, Rule
from basecontact.rules.scenario.models import Block, Health
from basecontact.sim import arcs, blocks

_ARCS_DRAWN_TO = 1.5

FROM_THE_CORNERS = "Arcs are parted by lines that leave a unit's corners at 45 degrees."
IN_FLANK = Question("in-flank")
BODYGUARD = Assumption[int](
    "bodyguard",
    Health,
    lambda least: (
        f"A template's hit on a character passes to a trooper if the unit has {least} or more "
        "of the character's type."
    ),
)
CHARACTERS = Rule(
    "character",
    "Characters",
    "assumed",
    "Its wounds are its own, and it takes none of its unit's. A template's hit on it passes to "
    "the nearest trooper of its type, if the unit has enough of them.",
    assumes=(BODYGUARD,),
)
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


def members(ref: Referee[Trooper], model: str) -> list[str]:
    """Those still on the table, of a model's unit."""
    return [member.id for member in ref.state.unit_of(model)]


def troopers(ref: Referee[Trooper], model: str) -> list[str]:
    """Those members that are not characters."""
    return [member for member in members(ref, model) if not ref.card(member).is_character]


def nearest_first(ref: Referee[Trooper], models: Iterable[str], to: str) -> list[str]:
    """Edge to edge, then centre to centre, then by id."""
    here = sim.vector(ref[to].at)
    by_centres = sim.nearest_first(models, lambda model: here.get_distance(ref[model].at), str)
    return sorted(by_centres, key=lambda model: round(ref.table.gap(to, model).gap, 6))


def nearest(ref: Referee[Trooper], models: Iterable[str], to: str) -> str:
    return nearest_first(ref, models, to)[0]


def nearest_to(ref: Referee[Trooper], models: Iterable[str], point: sim.Point) -> str:
    """From the point to a base's edge, then by id."""
    gap = {model: sim.separation(ref.table[model].outline, sim.disc(point)).gap for model in models}
    return sim.nearest_first(gap, gap.__getitem__, str)[0]


def formation(ref: Referee[Trooper], models: Sequence[str]) -> blocks.Formation:
    """It faces as its first trooper does."""
    cards = [ref.card(model) for model in sorted(models, key=sim.id_order)]
    rank_and_file = [card for card in cards if not card.is_character] or cards
    entries = {card.block_id if isinstance(card, Block) else card.id for card in rank_and_file}
    if len(entries) > 1:
        unit = ref[cards[0].id].unit_id
        ref.assume(f"{unit} is not one block, so its ranks are read from where its bases stand.")
    if rank_and_file[1:] and "facing" not in rank_and_file[0].model_fields_set:
        ref.assume(f"{ref[cards[0].id].unit_id} has no facing given, so it faces east.")
    outlines = {model: ref[model].outline for model in models}
    return blocks.formation_of(outlines, ref[rank_and_file[0].id].facing)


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


def takes_template_hit(ref: Referee[Trooper], model: str) -> str:
    """The model under a template or, for a character with enough company, one of them."""
    card = ref.card(model)
    if not card.is_character or not (company := troopers(ref, model)):
        return model
    with ref.applying(CHARACTERS):
        alike = [t for t in company if ref.stats(ref.card(t)).type == ref.stats(card).type]
        return nearest(ref, alike, model) if len(alike) >= ref.assumed(BODYGUARD) else model
