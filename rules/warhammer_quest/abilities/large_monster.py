"""Large Monsters."""

import math

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.rule import Choice, Refusal
from basecontact.rules.scenario.values import Direction
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.entries import entry, fixed
from basecontact.rules.warhammer_quest.floor import Floor
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.kinds import Trait
from basecontact.rules.warhammer_quest.monster_tactics import pick_out, target_of
from basecontact.rules.warhammer_quest.moving import shift
from basecontact.rules.warhammer_quest.room import SQUARE, Room
from basecontact.rules.warhammer_quest.roster import draw, is_up, warriors
from basecontact.rules.warhammer_quest.squares import square_of
from basecontact.rules.warhammer_quest.underway import Casting
from basecontact.sim.board import shortest_route

FACING = Choice("facing", kind=Direction)
DISPLACE = fixed(
    "large-displace",
    "Where does a model go when a Large Monster is put on it?",
    "placer",
    "Wherever the placer likes; unscripted, to the nearest free square.",
)
PUSH = fixed(
    "large-push",
    "Does a Large Monster shove others as it moves?",
    "no",
    "No: only as it is placed.",
)


@GAME.ability
class LargeMonster(Trait):
    rule = entry(
        "large-monster",
        "Takes 2x2 squares unless given a `footprint`. A drawn player puts it anywhere in the "
        "room, moving others aside, and a second draw gives its Warrior. It is never pinned, and "
        "may turn spare Attacks on another after a kill. Harmful spells on it cost its level in "
        "extra Power.",
        readings=(DISPLACE, PUSH),
        choices=(SQUARE, FACING),
    )
    can_be_gained = False
    footprint = (2, 2)
    placed = 0
    never_pinned = spills_over = outlasts_death = True

    def check_room(self, room: Room, bearer: Fighter) -> None:
        if not _places(room, bearer):
            why = f"there is no room to put {bearer.id} down and move others aside"
            raise Refusal(why, self.rule)

    def set_down(self, room: Room, group: list[Fighter]) -> None:
        for monster in group:
            if places := _places(room, monster):
                self._put(room, monster, places)

    def picks_target(self, ref: Ref, bearer: Fighter) -> Fighter | None:
        ref.reading(PUSH)
        target = target_of(ref, bearer)
        is_set = target and is_up(ref, target)
        return target if is_set else pick_out(ref, bearer, warriors(ref), self.rule)

    def cast_at(self, ref: Ref, bearer: Fighter, casting: Casting) -> None:
        if not casting.is_helpful:
            casting.surcharges.append(self.modifier(ref.stats(bearer).level))

    def _put(self, room: Room, monster: Fighter, places: list[sim.Square]) -> None:
        ref, floor = room.ref, Floor(room.ref, monster)
        placer = draw(ref, warriors(ref), monster)
        places.sort(key=lambda place: (len(_under(floor, place)), floor.gap(place, placer)))
        place = room.pick(monster, places, f"it moves fewest aside, and is nearest {placer.id}")
        shoved = _under(floor, place)
        for model in shoved:
            ref.reading(DISPLACE)
            _move_aside(room, model, floor.squares(place))
        room.put(monster, place)
        if (facing := ref.wish(FACING, monster.id)) is not None:
            ref.chose(FACING, words.direction(facing), None)
            verbs.turn(ref, monster.id, facing)
        aside = (f"{model.id} to {words.square(square_of(ref, model))}" for model in shoved)
        moving = f", moving {words.names(aside)}" if shoved else ""
        ref.say(f"{placer.id}'s player puts {monster.id} at {words.square(place)}{moving}.")
        pick_out(ref, monster, warriors(ref), self.rule)


def _under(floor: Floor, place: sim.Square) -> list[Fighter]:
    there = {floor.occupants[s].id for s in floor.squares(place) if s in floor.occupants}
    return [floor.ref.card(model) for model in sorted(there, key=sim.id_order)]


def _places(room: Room, monster: Fighter) -> list[sim.Square]:
    """Those that leave a square for everyone. One large model is not moved for another."""
    floor = Floor(room.ref, monster)
    if sum(s not in floor.occupants for s in room.squares) < len(floor.squares((0, 0))):
        return []
    held = (place for place in room.squares if room.holds(floor, place))
    return [place for place in held if all(m.size == (1, 1) for m in _under(floor, place))]


def _move_aside(room: Room, model: Fighter, taken: list[sim.Square]) -> None:
    floor = Floor(room.ref, model)
    walks = floor.walks([floor.start])
    free = [place for place in room.free(model) if place not in taken]
    free.sort(key=lambda place: (walks.get(place, math.inf), floor.gap(place, model)))
    place = room.pick(model, free, "it is the nearest free square")
    shift(
        room.ref,
        model,
        shortest_route(floor.start, place, floor.paces) or [floor.start, place],
        "aside",
    )
