"""A Warrior's blow that carries on round him."""

from collections.abc import Iterator
from itertools import dropwhile

from basecontact.rules.rule import Choice, Reading, Rule
from basecontact.rules.warhammer_quest.blows import melee_blow, strike
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.dread import meet
from basecontact.rules.warhammer_quest.entries import fixed
from basecontact.rules.warhammer_quest.floor import Floor
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.roster import is_up, rider_of
from basecontact.rules.warhammer_quest.squares import covered
from basecontact.rules.warhammer_quest.traits import hindrance
from basecontact.sim.board import FLOOR, ring

ROTATION = Choice("death-blow", ("clockwise", "anticlockwise"))
GAP = Reading(
    "death-blow-gap",
    "Does an empty square end a death-blow?",
    {"ends": "Yes.", "skips": "No: the swing goes on to the next monster."},
)
WOUNDED = fixed(
    "death-blow-wounded",
    "Does killing a wounded monster earn a death-blow?",
    "full",
    "No: it must go from full Wounds to dead.",
)
DEATH_BLOW = GAME.rule(
    Rule(
        "death-blow",
        "Death-blow",
        "assumed",
        "A Warrior who kills an unhurt monster with one melee blow strikes afresh at the next "
        "square round him, and so on, always the same way round. A mount's rider comes before "
        "the next square. A miss, a survivor, a friend, a wall, an obstacle or a gap ends it.",
        readings=(GAP, WOUNDED),
        choices=(ROTATION,),
    )
)

_Swing = list[tuple[Fighter, bool]]
"""Each monster in turn, and whether a gap comes before it."""


def follow_through(ref: Ref, warrior: Fighter, victim: Fighter, was_unhurt: bool) -> None:
    """Called once the victim is dead."""
    floor = Floor(ref, warrior)
    swings = {way: list(_swing(floor, victim, way)) for way in ROTATION.options}
    if not was_unhurt:
        if any(swings.values()):
            ref.reading(WOUNDED)
        return
    with ref.applying(DEATH_BLOW):
        for target, is_past_gap in swings[_rotation(ref, warrior, swings)]:
            if is_past_gap and ref.reading(GAP) == "ends":
                ref.say(f"An empty square ends the swing before it reaches {target.id}.")
                return
            if not _fells(ref, warrior, target):
                return


def is_unhurt(ref: Ref, model: Fighter) -> bool:
    return ref[model.id].health >= ref[model.id].full_health


def _fells(ref: Ref, warrior: Fighter, target: Fighter) -> bool:
    meet(ref, warrior, target)
    if hindrance(ref, warrior, "attack"):
        return False
    was_unhurt = is_unhurt(ref, target)
    strike(
        ref, melee_blow(ref, warrior, target), f"{warrior.id}'s death-blow goes on to {target.id}"
    )
    if ref[target.id].health:
        return False
    if not was_unhurt:
        ref.reading(WOUNDED)
    return was_unhurt


def _rotation(ref: Ref, warrior: Fighter, swings: dict[str, _Swing]) -> str:
    def promise(way: str) -> tuple[int, int]:
        gaps = [is_past_gap for _, is_past_gap in swings[way]]
        return [*gaps, True].index(True), len(gaps)

    best = max(swings, key=promise)
    if wished := ref.wish(ROTATION, warrior.id):
        ref.chose(ROTATION, wished, None)
    elif swings["clockwise"] != swings["anticlockwise"]:
        ref.chose(ROTATION, best, "it meets the most monsters")
    return str(wished or best)


def _swing(floor: Floor, victim: Fighter, way: str) -> Iterator[tuple[Fighter, bool]]:
    ref, own = floor.ref, floor.squares(floor.start)
    around = ring(floor.start, floor.size)[:: 1 if way == "clockwise" else -1]
    fallen = [s for s in around if s in covered(ref, victim) and floor.board.adjacent(own, [s])]
    if not fallen:
        return
    met, is_past_gap = {victim.id}, False
    if rider := rider_of(ref, victim):
        met.add(rider.id)
        yield rider, False
    first = around.index(fallen[0])
    for square in dropwhile(fallen.__contains__, around[first:] + around[:first]):
        other = floor.occupants.get(square)
        if floor.board[square] != FLOOR or not floor.board.adjacent(own, [square]):
            return
        if other and other.is_warrior:
            return
        if other is None or not is_up(ref, other):
            is_past_gap = True
            continue
        for model in filter(None, (other, rider_of(ref, other))):
            if model.id not in met:
                met.add(model.id)
                yield model, is_past_gap
                is_past_gap = False
