"""The dungeon as one moving model finds it: what is in its way, and who pins it where."""

from collections.abc import Callable, Iterator

from basecontact import sim
from basecontact.rules import words
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Reading
from basecontact.rules.scenario.dungeon import obstruction
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.sim.board import FLOOR, NEIGHBOURS, SIDES, flanks, squares_of, step

DIAGONAL_PIN = Reading(
    "diagonal-pin",
    "Does an enemy on a diagonal pin?",
    {"eight": "Yes: all eight neighbours do.", "four": "No: only the four sides do."},
)
DIAGONAL_SQUEEZE = Reading(
    "diagonal-squeeze",
    "Can a model step diagonally between two blocked squares?",
    {"barred": "No.", "allowed": "Yes: only walls bar a diagonal step."},
)


def square_of(ref: Referee[Fighter], model: str) -> sim.Square:
    return round(ref[model].at[0]), round(ref[model].at[1])


class Floor:
    """A place is the bottom left square of the mover's footprint."""

    def __init__(self, ref: Referee[Fighter], mover: Fighter) -> None:
        assert ref.state.layout.board
        self.ref, self.mover, self.board = ref, mover, ref.state.layout.board
        others = (ref.card(model.id) for model in ref.state.in_play() if model.id != mover.id)
        self.occupants = {
            square: other
            for other in others
            for square in squares_of(square_of(ref, other.id), other.footprint)
        }

    def squares(self, place: sim.Square) -> list[sim.Square]:
        return squares_of(place, self.mover.footprint)

    def is_blocked(self, square: sim.Square) -> bool:
        return self.board[square] != FLOOR or square in self.occupants

    def is_empty(self, place: sim.Square) -> bool:
        return not any(map(self.is_blocked, self.squares(place)))

    def why_not_at(self, place: sim.Square) -> str | None:
        """Why the mover could not end a move here, however it came."""
        squares = self.squares(place)
        for square in squares:
            occupant = self.occupants.get(square)
            if why := f"{occupant.id} is there" if occupant else obstruction(self.board, square):
                return (
                    why if square == place else f"it would cover {words.square(square)}, and {why}"
                )
        return "it would stand across a wall" if self.board.wall_within(squares) else None

    def is_walled(self, place: sim.Square, way: sim.Square) -> bool:
        crosses = any(self.board.wall_between(s, step(s, way)) for s in self.squares(place))
        return crosses or self.board.wall_within(self.squares(step(place, way)))

    def steps(
        self,
        place: sim.Square,
        is_blocked: Callable[[sim.Square], bool],
        through_walls: bool = False,
    ) -> Iterator[sim.Square]:
        for way in NEIGHBOURS:
            onward = step(place, way)
            if any(s not in self.board or is_blocked(s) for s in self.squares(onward)):
                continue
            if not through_walls and self.is_walled(place, way):
                continue
            flanked = [any(map(is_blocked, self.squares(flank))) for flank in flanks(place, way)]
            if flanked != [True, True] or self.ref.reading(DIAGONAL_SQUEEZE) == "allowed":
                yield onward

    def pinners(self, place: sim.Square) -> dict[str, sim.Point]:
        """Each enemy that pins the mover here, with the point at which they meet."""
        found = {}
        for way, square in ((w, s) for w in NEIGHBOURS for s in self.squares(place)):
            enemy = self.occupants.get(step(square, way))
            if enemy is None or enemy.side == self.mover.side or enemy.id in found:
                continue
            if not self.ref[enemy.id].health or self.board.wall_between(square, step(square, way)):
                continue
            if way in SIDES or self.ref.reading(DIAGONAL_PIN) == "eight":
                found[enemy.id] = square[0] + way[0] / 2, square[1] + way[1] / 2
        return {enemy: found[enemy] for enemy in sorted(found, key=sim.id_order)}
