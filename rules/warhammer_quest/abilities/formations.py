"""Monsters that fight together: in ranks, in gangs, as guards and as riders."""

from collections.abc import Container, Mapping
from typing import Self

from basecontact import sim
from basecontact.rules.problems import Mistake, unknown
from basecontact.rules.rule import Reading
from basecontact.rules.warhammer_quest.board.roster import (
    draw,
    is_alive,
    monsters,
    mount_of,
    set_on,
    target_of,
    warriors,
)
from basecontact.rules.warhammer_quest.board.squares import adjacent
from basecontact.rules.warhammer_quest.board.traits import modifier, traits
from basecontact.rules.warhammer_quest.cards import Fighter, Ref
from basecontact.rules.warhammer_quest.combat.melee import why_not_fight
from basecontact.rules.warhammer_quest.game import GAME, entry, fixed
from basecontact.rules.warhammer_quest.hooks import MonsterAbility
from basecontact.rules.warhammer_quest.moving.floor import Floor, MovementAbility
from basecontact.rules.warhammer_quest.moving.walker import Walker
from basecontact.rules.warhammer_quest.records import Activity, Blow, Bout
from basecontact.rules.warhammer_quest.turn.placing import Placer, Room
from basecontact.rules.warhammer_quest.turn.tactics import pick_out
from basecontact.sim.board import lines
from basecontact.sim.board.squares import FLOOR, squares_apart

RANKS_LINE = Reading(
    "ranks-line",
    "Must a blow from the second rank be straight?",
    {"straight": "Yes, though it may be diagonal.", "knight": "No: a knight's move will do."},
)
RANKS_PIN = fixed("ranks-pin", "Does a monster pin from the second rank?", "no", "No.")
GUARDS_MELEE = fixed("guards-melee", "Do guards fight an adjacent Warrior?", "fight", "Yes.")


@GAME.ability
class FightInRanks(MovementAbility):
    is_plain_in_the_open = True
    rule = entry(
        "fight-in-ranks",
        "Strikes from two squares away, if the square between is empty or holds a friend.",
        readings=(RANKS_LINE, RANKS_PIN),
    )
    for_weapons = "melee"

    def reaches(self, floor: Floor, place: sim.Square, square: sim.Square) -> bool:
        for own in (own for own in floor.squares(place) if squares_apart(own, square) == 2):
            middles = lines.crossed(own, square)[1:-1]
            is_open = any(self._is_open(floor, own, middle, square) for middle in middles)
            if is_open and (len(middles) == 1 or floor.ref.reading(RANKS_LINE) == "knight"):
                floor.ref.reading(RANKS_PIN)
                return True
        return False

    def _is_open(self, floor: Floor, own: sim.Square, middle: sim.Square, end: sim.Square) -> bool:
        board, other = floor.board, floor.occupants.get(middle)
        is_walled = board.wall_between(own, middle) or board.wall_between(middle, end)
        is_foe = other is not None and other.side != floor.mover.side
        return board[middle] == FLOOR and not (is_walled or is_foe)


def _other_monster(name: str, bearer: Fighter, others: Mapping[str, Fighter]) -> Fighter:
    known = [id_ for id_, other in others.items() if not other.is_warrior and id_ != bearer.id]
    if name not in known:
        raise unknown("other monster", name, known)
    return others[name]


@GAME.ability
class Guards(Placer):
    rule = entry(
        "guards",
        "They are placed round the named monster, and do not move while it is there, though they "
        "shoot and fight. Once it is slain they are free, and have +1 Attack.",
        readings=(GUARDS_MELEE,),
    )
    can_be_gained = False

    ward: str

    @property
    def placed_after(self) -> str:
        return self.ward

    def check(self, bearer: Fighter, others: Mapping[str, Fighter]) -> None:
        _other_monster(self.ward, bearer, others)

    def set_down(self, room: Room, group: list[Fighter]) -> None:
        if is_alive(room.ref, self.ward):
            for guard in group:
                room.put_by(guard, room.ref.card(self.ward))
            room.report(group, f"Guarding {self.ward}")

    def forbids(self, ref: Ref, bearer: Fighter, activity: Activity) -> str | None:
        is_on_guard = activity == "move" and is_alive(ref, self.ward)
        return f"is guarding {self.ward}" if is_on_guard else None

    def restrains(
        self, ref: Ref, bearer: Fighter, other: Fighter, activity: Activity
    ) -> str | None:
        return self.forbids(ref, bearer, activity) if other.id == bearer.carrier else None

    def attacks(self, ref: Ref, bout: Bout, count: int) -> int:
        if is_alive(ref, self.ward):
            ref.reading(GUARDS_MELEE)
        return count + (self.ward in ref.state.models and not ref[self.ward].health)


@GAME.ability
class Rides(MonsterAbility):
    rule = entry(
        "rides",
        "It shares the square of the named monster, and both attack the same Warrior. While the "
        "mount lives, only missiles and spells can reach the rider, who then fights on foot.",
    )
    can_be_gained = False
    on_death = "lasts"

    mount: str

    @property
    def carrier(self) -> str:
        return self.mount

    def for_member(self, number: int, groups: Container[str]) -> Self:
        mount = f"{self.mount}-{number}" if self.mount in groups else self.mount
        return self.model_copy(update={"mount": mount})

    def check(self, bearer: Fighter, others: Mapping[str, Fighter]) -> None:
        mount = _other_monster(self.mount, bearer, others)
        if mount.carrier or sum(other.carrier == mount.id for other in others.values()) > 1:
            raise Mistake(f"{mount.id} cannot carry {bearer.id} too", "Give it a mount of its own.")
        if bearer.at not in (None, mount.at) or bearer.size != (1, 1):
            fix = "Leave out the rider's `at` and `footprint`."
            raise Mistake(f"{bearer.id} must be in the square of {mount.id}", fix)

    def forbids(self, ref: Ref, bearer: Fighter, activity: Activity) -> str | None:
        is_carried = activity == "move" and mount_of(ref, bearer)
        return f"goes where {self.mount} goes" if is_carried else None


GANG_COUNT = fixed(
    "gang-count", "Who counts in a gang?", "adjacent", "Those adjacent at each attack."
)


@GAME.ability
class GangUp(Placer):
    rule = entry(
        "gang-up",
        "They fill the squares round one drawn Warrior, and then round another. Those in contact "
        "attack as one, with +1 to hit and +1 Strength for each after the first, and keep to "
        "their Warrior until he is dead. Each is attacked singly.",
        readings=(GANG_COUNT,),
    )
    keeps_to_target = True
    order = -1

    def set_down(self, room: Room, group: list[Fighter]) -> None:
        undrawn = warriors(room.ref)
        while undrawn and (waiting := room.waiting(group)):
            victim = draw(room.ref, undrawn, waiting[0])
            undrawn.remove(victim)
            for ganger in waiting:
                if room.beside(ganger, victim):
                    room.put_by(ganger, victim)
            room.report(waiting, f"Ganging up on {victim.id}")

    def picks_target(self, ref: Ref, bearer: Fighter) -> Fighter | None:
        return target_of(ref, bearer) or self._finds_victim(Walker(ref, bearer))

    def before_attacks(self, ref: Ref, bout: Bout) -> None:
        ref.reading(GANG_COUNT)
        if adjacent(ref, bout.attacker, bout.target):
            bout.helpers = [other for other in monsters(ref) if self._joins(ref, other, bout)]
        for ganger in (bout.attacker, *bout.helpers):
            set_on(ref, ganger, bout.target)

    def aiming(self, ref: Ref, blow: Blow) -> None:
        if blow.strength is not None:
            blow.to_hit.append(modifier(self, blow.helpers))
            blow.strength += blow.helpers

    def _finds_victim(self, walker: Walker) -> Fighter | None:
        ref, ganger = walker.ref, walker.mover
        ref.assume("A ganger with no Warrior joins its gang if there is room, or draws another.")
        gang = [other for other in monsters(ref) if self._are_mates(ref, ganger, other)]
        with_room, attacked = [], []
        for warrior in (w for w in warriors(ref) if walker.steps_to(w) is not None):
            his = [mate for mate in gang if target_of(ref, mate) in (None, warrior)]
            there = [mate for mate in his if adjacent(ref, mate, warrior)]
            coming = [mate for mate in his if mate not in there and target_of(ref, mate)]
            if len(coming) < len(walker.places_beside(warrior)):
                with_room.append(warrior)
                attacked += [warrior] if there or coming else []
        return pick_out(ref, ganger, attacked or with_room) if with_room else None

    def _are_mates(self, ref: Ref, ganger: Fighter, other: Fighter) -> bool:
        return other.id != ganger.id and other.type == ganger.type and self in traits(ref, other)

    def _joins(self, ref: Ref, other: Fighter, bout: Bout) -> bool:
        return (
            self._are_mates(ref, bout.attacker, other)
            and adjacent(ref, other, bout.target)
            and not why_not_fight(ref, Bout(other, bout.target, bout.is_ambush))
        )
