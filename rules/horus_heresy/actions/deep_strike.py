"""Arriving by deep strike."""

from collections.abc import Sequence
from typing import Literal

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.common import spots
from basecontact.rules.dice import D6, SCATTER_DIE, TWO_D6, Roll, at_least
from basecontact.rules.fields.entry import ModelOrUnitId
from basecontact.rules.fields.places import Spot
from basecontact.rules.horus_heresy import turns, units
from basecontact.rules.horus_heresy.abilities.leadership import Pinning, take_pinning_test
from basecontact.rules.horus_heresy.abilities.movement import DeepStrike
from basecontact.rules.horus_heresy.actions import phases
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.moving import arrivals, terrain
from basecontact.rules.horus_heresy.moving.levels import ANYWHERE
from basecontact.rules.horus_heresy.moving.planning import KEEP_AWAY, Plan
from basecontact.rules.horus_heresy.reserves import Reserve
from basecontact.rules.horus_heresy.shooting.markers import SCATTER, SCATTER_DISTANCE
from basecontact.rules.problems import Mistake
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Assumption, Choice, Question, Refusal, Rule
from basecontact.rules.values import Length
from basecontact.rules.verdict import Clause, Summary
from basecontact.sim.moves.ways import Room, Zone

DISORDERED = Roll("disordered", D6)
RELOCATE, PLACE = Choice("relocate", kind=Spot), Choice("place", kind=Spot)
MISHAP = Question("mishap", can_be_overruled=False)
FOLLOWS_WITHIN = Assumption[float](
    "deep-strike-spread",
    Length,
    lambda inches: (
        f"A later unit lands within {words.inches(inches)} of the first, or within "
        "twice that if the opponent places it."
    ),
    12,
)
PINS_WITHIN = Assumption[float](
    "deep-strike-pinning",
    Length,
    lambda inches: f"Enemies within {words.inches(inches)} of a deep strike test for Pinning.",
    6,
)

_RELOCATION = 18.0


def _is_kept_away_from(thing: sim.Thing) -> bool:
    """By the first model to land, as an enemy is."""
    return thing.kind == "edge" or "impassable" in thing.traits


class _Landing:
    """Where the first model of a unit may and may not come down."""

    def __init__(self, ref: Ref, cards: Sequence[Reserve], aim: sim.Point) -> None:
        self.card, self.aim, self._shape = cards[0], aim, arrivals.shape_of(cards[0])
        plan = Plan(ref, [card.id for card in cards], passes_mates=True)
        self._hazards = [
            (thing.id, KEEP_AWAY if _is_kept_away_from(thing) else gap, pieces)
            for thing, gap, pieces in arrivals.obstacles(plan, self.card, aim, ANYWHERE)
        ]
        self.room = Room(self._shape, (p.grown(gap) for _, gap, ps in self._hazards for p in ps))

    def mishap(self, at: sim.Point) -> Finding | None:
        """Whether it is too near the nearest hazard there, if there is any."""
        base = self._shape.shifted(sim.vector(at))
        gaps = ((sim.nearest_piece(pieces, base), gap, name) for name, gap, pieces in self._hazards)
        if not (nearest := min(gaps, key=lambda g: round(g[0].gap - g[1], 6), default=None)):
            return None
        apart, least, name = nearest
        spare, gap = apart.gap - least, words.inches(max(apart.gap, 0))
        where = f"on {name}" if apart.overlaps else f"{gap} from {name}"
        if apart.overlaps and name.endswith("edge of the table"):
            where = f"over {name}"
        label, is_mishap = f"{gap} (at least {words.inches(least)})", spare < -sim.TOLERANCE
        settled = abs(spare) <= sim.TOLERANCE
        return Finding(is_mishap, abs(spare), where, apart.line, label, is_mishap, settled)


@GAME.action
class DeepStrikeAssault(phases.InPhase):
    rule = Rule(
        "deep-strike-assault",
        "Arriving by deep strike",
        "assumed",
        'One model of a unit in Reserve is placed at least 1" from enemies, impassable terrain and '
        'the table\'s edges, and scatters the full 2D6". If it lands within 1" of any of those, or '
        'on a friend or a wall, that is a mishap: the opponent moves it up to 18". The rest are '
        "placed in coherency, and any that do not fit are lost. Nearby enemies test for Pinning. "
        "Later units in that turn land near the first with no scatter, but on a D6 of 1 the "
        "opponent places them. It follows the public rules for drop pods and the like.",
        rolls=(SCATTER, SCATTER_DISTANCE, DISORDERED),
        choices=(RELOCATE, PLACE),
        questions=(MISHAP,),
        assumes=(FOLLOWS_WITHIN, PINS_WITHIN),
        outcomes=("{} has a mishap", "{} lands with no mishap"),
    )
    brings_on = True
    do: Literal["deep-strike"] = "deep-strike"
    model: ModelOrUnitId
    to: Spot

    def named(self) -> list[str]:
        return [self.model]

    def describe(self) -> str:
        return f"{self.model} is to arrive by deep strike."

    def chances(self, ref: Ref) -> dict[str, float]:
        landing = self._declare(ref)
        rings = TWO_D6.chances.items()
        taken = sum(each * landing.room.share_taken(landing.aim, ring) for ring, each in rings)
        mishap = (1 - SCATTER_DIE.hit_chance) * taken
        return {_outcome(landing.card, False): 1 - mishap, _outcome(landing.card, True): mishap}

    def carry_out(self, ref: Ref) -> Summary:
        landing, cards = ref.groundwork(self._declare), arrivals.waiting(ref, self.model)
        first, leaders = cards[0], _first_wave(ref, cards[0])
        arrivals.bring_on(ref, first, landing.aim)
        ref.say(f"{first.id} is placed at {words.point(landing.aim)}.")
        done = _follow(ref, landing, leaders) if leaders else _scatter(ref, landing)
        _place_the_rest(ref, cards)
        landed = units.members(ref, first.id)
        turns.note_deed(ref, landed, "arrived")
        if not leaders:
            verbs.note(ref, None, _note(ref, first), tuple(landed))
        terrain.endanger(ref, {model: terrain.under(ref, model) for model in landed})
        _pin_enemies(ref, units.members(ref, first.id))
        return Summary(done)

    def _declare(self, ref: Ref) -> _Landing:
        first, *_ = cards = arrivals.waiting(ref, self.model)
        if first.aboard:
            raise Refusal(f"{first.id} is aboard {first.aboard}, and arrives with it")
        ref.assume("A unit that arrives by deep strike has passed its Reserve roll.")
        if not all(DeepStrike() in units.rules_of(ref, card.id) for card in cards):
            ref.assume(f"{first.unit or first.id} may deep strike, though its cards do not say so.")
        landing = _Landing(ref, cards, spots.find(ref, self.to, arrivals.shape_of(first)))
        if (found := landing.mishap(landing.aim)) and found.answer:
            why = f"{first.id} cannot be placed {found.caption}"
            ref.call(MISHAP, first.id, found._replace(caption=f"{why}."))
            raise Refusal(why)
        if leaders := _first_wave(ref, first):
            spread = ref.assumed(FOLLOWS_WITHIN)
            if not landing.room.is_in(_near(ref, landing, leaders, spread), landing.aim):
                within = f"within {words.inches(spread)} of {ref[leaders[0]].unit_id}"
                raise Refusal(f"{first.id} must land {within}, which arrived first")
        return landing


def _outcome(card: Reserve, is_mishap: bool) -> str:
    return f"{card.unit or card.id} {'has a mishap' if is_mishap else 'lands with no mishap'}"


def _note(ref: Ref, card: Reserve) -> str:
    return f"first deep strike by {card.side or 'no side'} in player turn {turns.player_turn(ref)}"


def _first_wave(ref: Ref, card: Reserve) -> Sequence[str]:
    """The models of its side's first unit to arrive in this turn."""
    noted = ref.state.notes.get(_note(ref, card))
    return noted if isinstance(noted, tuple) else ()


def _near(ref: Ref, landing: _Landing, models: Sequence[str], inches: float) -> Zone:
    return landing.room.zone((ref[model].outline for model in models), inches)


def _scatter(ref: Ref, landing: _Landing) -> list[Clause]:
    model, at = landing.card.id, landing.aim
    if (arrow := ref.roll(SCATTER, model)) == "hit":
        ref.discard(SCATTER_DISTANCE, model)
        done = [Clause(model, "land on target")]
    else:
        inches = ref.roll(SCATTER_DISTANCE, model)
        verbs.move(ref, model, [at := sim.scatter(at, arrow, inches)], "scatter")
        done = [Clause(model, f"scatter {words.inches(inches)} {words.direction(arrow)}")]
    ref.say(done)
    found = landing.mishap(at)
    caption = f"{model} lands {found.caption}" if found else ""
    is_mishap = found and ref.call(MISHAP, model, found._replace(caption=f"{caption}."))
    ref.outcome(_outcome(landing.card, bool(is_mishap)))
    if not (found and is_mishap):
        return done
    ref.say(f"{caption}: a mishap, so the opponent moves it up to {words.inches(_RELOCATION)}.")
    # There is always a legal place in reach: the one that it scattered from.
    spot = _chosen(ref, RELOCATE, model, landing.room, at, landing.room.round(at, _RELOCATION))
    spot = landing.aim if spot is None else spot
    moved = Clause(model, f"be moved {words.inches(verbs.move(ref, model, [spot], 'relocate'))}")
    ref.say(moved)
    return [*done, Clause(model, f"have a mishap {found.caption}"), moved]


def _follow(ref: Ref, landing: _Landing, leaders: Sequence[str]) -> list[Clause]:
    model, name = landing.card.id, f"disorder after the {_note(ref, landing.card)}"
    if name not in ref.state.notes:
        verbs.note(ref, None, name, not ref.test(DISORDERED, model, at_least(2)).passed)
    if not ref.state.notes[name]:
        ref.say(done := [Clause(model, "land with no scatter")])
        return done
    zone = _near(ref, landing, leaders, 2 * ref.assumed(FOLLOWS_WITHIN))
    spot = _chosen(ref, RELOCATE, model, landing.room, landing.aim, zone)
    if spot is not None and spot != landing.aim:
        verbs.move(ref, model, [spot], "relocate")
    ref.say(done := [Clause(model, "be placed by the opponent")])
    return done


def _chosen(
    ref: Ref, choice: Choice, model: str, room: Room, near: sim.Point, *zones: Zone
) -> sim.Point | None:
    """The place that is scripted, or else the nearest. None if there is none."""
    if (spot := ref.scripted_choice(choice, model)) is None:
        nearest = next(room.places(near, *zones), None)
        if choice is PLACE:
            ref.assume("Models with no scripted `place` pack round the first, as closely as fits.")
        elif nearest is not None:
            ref.chose(choice, f"{model} at {words.point(nearest)}", "the nearest legal place")
        return nearest
    card = ref.card(model)
    at = spots.find(ref, spot, card.base.placed(sim.ORIGIN, card.facing))
    if not (room.fits(at) and all(room.is_in(zone, at) for zone in zones)):
        legal = next(room.places(at, *zones), None)
        fix = "Take it out." if legal is None else f"The nearest place is {words.point(legal)}."
        raise Mistake(f"{model} cannot go at {words.point(at)}", fix, ("choices", choice.name))
    ref.chose(choice, f"{model} at {words.point(at)}", None)
    return at


def _place_the_rest(ref: Ref, cards: Sequence[Reserve]) -> None:
    plan = Plan(ref, [card.id for card in cards], passes_mates=True)
    centre, placed, lost = ref[cards[0].id].at, [cards[0].id], []
    rooms: dict[tuple[sim.Base, float, sim.Span], Room] = {}
    offsets = arrivals.huddle(*((card.base, card.facing) for card in cards))
    for card, offset in zip(cards[1:], offsets[1:], strict=True):
        if (kind := (card.base, card.facing, arrivals.span_of(ref, card))) not in rooms:
            plan.table = ref.table
            rooms[kind] = arrivals.room_for(plan, card, centre, ANYWHERE)
        chain = rooms[kind].zone((ref[model].outline for model in placed), plan.link)
        if (at := _chosen(ref, PLACE, card.id, rooms[kind], offset + centre, chain)) is None:
            lost.append(card)
            continue
        arrivals.bring_on(ref, card, at)
        placed.append(card.id)
        for room in rooms.values():
            room.take(ref[card.id].outline)
    if placed[1:]:
        ref.say(Clause(placed[1:], "be placed round", cards[0].id))
    arrivals.lose(ref, lost, centre)


def _pin_enemies(ref: Ref, landed: Sequence[str]) -> None:
    reach = ref.assumed(PINS_WITHIN)
    near = (
        other
        for model in landed
        for other in sorted(ref.table.bases_near(ref[model].outline, reach), key=sim.id_order)
        if ref[other].is_enemy_of(ref[model])
        and ref.table.gap(model, other).gap <= reach + sim.TOLERANCE
    )
    for model in units.one_of_each(ref, near):
        with ref.applying(Pinning.rule):
            take_pinning_test(ref, model, "a deep strike")
