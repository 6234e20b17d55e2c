"""Fly, Bounce, Ethereal and Never Pinned."""

from collections.abc import Iterator

from basecontact import sim
from basecontact.rules.rule import Reading
from basecontact.rules.warhammer_quest.board.roster import draw, warriors
from basecontact.rules.warhammer_quest.board.traits import modifier
from basecontact.rules.warhammer_quest.cards import Fighter, Ref
from basecontact.rules.warhammer_quest.game import GAME, entry, fixed
from basecontact.rules.warhammer_quest.hooks import SharedAbility
from basecontact.rules.warhammer_quest.moving.floor import Floor, MovementAbility
from basecontact.rules.warhammer_quest.moving.walker import Walker
from basecontact.rules.warhammer_quest.records import Blow
from basecontact.rules.warhammer_quest.turn.tactics import pick_out
from basecontact.rules.warhammer_quest.values import Points
from basecontact.sim.board.squares import NEIGHBOURS, ROCK, step

WALLS = Reading(
    "walls-stop-movers",
    "Whom do walls stop?",
    {
        "not-fly": "Bouncing and ethereal models, but not flyers.",
        "all": "All three.",
        "none": "None.",
    },
)
BOUNCE_LINE = Reading(
    "bounce-line",
    "Must a hop be straight?",
    {"straight": "Yes, though it may be diagonal.", "bent": "No, it may bend over the square."},
)
BOUNCE_COST = fixed("bounce-cost", "What does a hop cost?", "one", "1 Movement in all.")
ETHEREAL_WARRIORS = fixed(
    "ethereal-warriors", "Do Warriors block an ethereal model?", "block", "Yes."
)
FLY_UNREACHABLE = fixed(
    "fly-unreachable",
    "What does a flyer do if its Warrior is out of range?",
    "approach",
    "It flies towards him.",
)


@GAME.ability
class Fly(MovementAbility):
    rule = entry(
        "fly",
        "Goes to any empty square within M, over whatever is between, and is never pinned. "
        "Each turn it draws its Warrior, and draws again if he has no empty square beside him.",
        readings=(WALLS, FLY_UNREACHABLE),
    )
    never_pinned = True
    verb = "fly"
    is_plain_in_the_open = True

    def extra_moves(self, floor: Floor, start: sim.Square) -> Iterator[sim.Square]:
        over_walls = floor.ref.reading(WALLS) != "all"
        return floor.steps(start, lambda _: False, through_walls=over_walls)

    def picks_target(self, ref: Ref, bearer: Fighter) -> Fighter | None:
        walker, undrawn = Walker(ref, bearer), warriors(ref)
        if not any(map(walker.places_beside, undrawn)):
            return None
        while not walker.places_beside(target := draw(ref, undrawn, bearer)):
            undrawn.remove(target)
            ref.say(f"With no empty square beside {target.id}, {bearer.id} draws again.")
        pick_out(ref, bearer, [target])
        if not walker.nearest(lambda place: walker.is_beside(place, target), target):
            ref.reading(FLY_UNREACHABLE)
        return target


@GAME.ability
class Bounce(MovementAbility):
    rule = entry(
        "bounce",
        "For 1 Movement, hops one blocked square, never two, into an empty one. Never pinned.",
        readings=(WALLS, BOUNCE_LINE, BOUNCE_COST),
    )
    never_pinned = True
    verb = "bounce"
    is_plain_in_the_open = True

    def extra_moves(self, floor: Floor, start: sim.Square) -> Iterator[sim.Square]:
        ref = floor.ref

        def is_open(place: sim.Square, way: sim.Square) -> bool:
            return not floor.is_walled(place, way) or ref.reading(WALLS) == "none"

        for way in NEIGHBOURS:
            # A large model is over one blocked square for as many places as it is long.
            span = max(side for side, along in zip(floor.size, way, strict=True) if along)
            *before, over = (step(start, way, times) for times in range(span + 1))
            if any(floor.is_empty(step(place, way)) or not is_open(place, way) for place in before):
                continue
            if over not in floor.board:
                continue
            ref.reading(BOUNCE_COST)
            if span > 1:
                ref.assume("A large model's hop carries all of it over one blocked square.")
            for onward in (way,) if ref.reading(BOUNCE_LINE) == "straight" else NEIGHBOURS:
                if floor.is_empty(step(over, onward)) and is_open(over, onward):
                    yield step(over, onward)


@GAME.ability
class Ethereal(MovementAbility):
    rule = entry(
        "ethereal",
        "Passes through monsters and obstacles, though it must end on an empty square, and is "
        "never pinned. Weapons that are not magical take the penalty to hit it, or -1 if none "
        "is given.",
        readings=(WALLS, ETHEREAL_WARRIORS),
    )
    never_pinned = True
    verb = "drift"
    is_plain_in_the_open = True

    penalty: Points | None = None

    def extra_moves(self, floor: Floor, start: sim.Square) -> Iterator[sim.Square]:
        through_walls = floor.ref.reading(WALLS) == "none"

        def is_blocked(square: sim.Square) -> bool:
            if (occupant := floor.occupants.get(square)) and occupant.is_warrior:
                floor.ref.reading(ETHEREAL_WARRIORS)
                return True
            return floor.board[square] == ROCK and not through_walls

        return floor.steps(start, is_blocked, through_walls)

    def aimed_at(self, ref: Ref, blow: Blow) -> None:
        if blow.is_mundane:
            if self.penalty is None:
                ref.assume(f"{blow.target.id}'s Ethereal has no number, so it is the least: -1.")
            blow.to_hit.append(modifier(self, -1 if self.penalty is None else -self.penalty))


@GAME.ability
class NeverPinned(SharedAbility):
    rule = entry(
        "never-pinned",
        "Is never pinned, and draws a Warrior afresh each turn: it closes with him or, if it "
        "shoots, finds a square from which it can.",
    )
    never_pinned = True

    def picks_target(self, ref: Ref, bearer: Fighter) -> Fighter | None:
        return pick_out(ref, bearer, warriors(ref))
