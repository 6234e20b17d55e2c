"""Fly, Bounce and Ethereal."""

from collections.abc import Iterator

from basecontact import sim
from basecontact.rules.rule import Reading, Rule
from basecontact.rules.warhammer_quest.floor import Floor
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Trait
from basecontact.sim.board import NEIGHBOURS, ROCK, step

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
BOUNCE_COST = Reading("bounce-cost", "What does a hop cost?", {"one": "1 Movement in all."})
ETHEREAL_WARRIORS = Reading(
    "ethereal-warriors", "Do Warriors block an ethereal model?", {"block": "Yes."}
)


@GAME.ability
class Fly(Trait):
    rule = Rule(
        "fly",
        "Fly",
        "sheet",
        "Goes to any empty square within M, over whatever is between, and is never pinned. "
        "Drawing a Warrior for it to attack is not built yet.",
        readings=(WALLS,),
    )
    never_pinned = True
    verb = "flies"

    def extra_moves(self, floor: Floor, start: sim.Square) -> Iterator[sim.Square]:
        over_walls = floor.ref.reading(WALLS) != "all"
        return floor.steps(start, lambda _: False, through_walls=over_walls)


@GAME.ability
class Bounce(Trait):
    rule = Rule(
        "bounce",
        "Bounce",
        "sheet",
        "For 1 Movement, hops one blocked square, never two, into an empty one. Never pinned.",
        readings=(WALLS, BOUNCE_LINE, BOUNCE_COST),
    )
    never_pinned = True
    verb = "bounces"

    def extra_moves(self, floor: Floor, start: sim.Square) -> Iterator[sim.Square]:
        ref = floor.ref

        def is_open(place: sim.Square, way: sim.Square) -> bool:
            return not floor.is_walled(place, way) or ref.reading(WALLS) == "none"

        for way in NEIGHBOURS:
            # A large model is over one blocked square for as many places as it is long.
            span = max(
                side for side, along in zip(floor.mover.footprint, way, strict=True) if along
            )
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
class Ethereal(Trait):
    rule = Rule(
        "ethereal",
        "Ethereal",
        "sheet",
        "Passes through monsters and obstacles, though it must end on an empty square, and is "
        "never pinned. Its penalty to be hit is not built yet, as no attack is.",
        readings=(WALLS, ETHEREAL_WARRIORS),
    )
    never_pinned = True
    verb = "drifts"

    penalty: int | None = None

    def extra_moves(self, floor: Floor, start: sim.Square) -> Iterator[sim.Square]:
        through_walls = floor.ref.reading(WALLS) == "none"

        def is_blocked(square: sim.Square) -> bool:
            if (occupant := floor.occupants.get(square)) and occupant.is_warrior:
                floor.ref.reading(ETHEREAL_WARRIORS)
                return True
            return floor.board[square] == ROCK and not through_walls

        return floor.steps(start, is_blocked, through_walls)
