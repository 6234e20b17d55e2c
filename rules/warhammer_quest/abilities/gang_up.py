"""Gang Up."""

from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.entries import entry, fixed
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.kinds import Trait
from basecontact.rules.warhammer_quest.melee import why_not_fight
from basecontact.rules.warhammer_quest.monster_tactics import pick_out, set_on, target_of
from basecontact.rules.warhammer_quest.moving import Walker
from basecontact.rules.warhammer_quest.room import Room
from basecontact.rules.warhammer_quest.roster import draw, monsters, warriors
from basecontact.rules.warhammer_quest.squares import adjacent
from basecontact.rules.warhammer_quest.traits import traits
from basecontact.rules.warhammer_quest.underway import Blow, Bout

GANG_COUNT = fixed(
    "gang-count", "Who counts in a gang?", "adjacent", "Those adjacent at each attack."
)


@GAME.ability
class GangUp(Trait):
    rule = entry(
        "gang-up",
        "They fill the squares round one drawn Warrior, and then round another. Those in contact "
        "attack as one, with +1 to hit and +1 Strength for each after the first, and keep to "
        "their Warrior until he is dead. Each is attacked singly.",
        readings=(GANG_COUNT,),
    )
    placed = 0
    order = -1

    def set_down(self, room: Room, group: list[Fighter]) -> None:
        counters = warriors(room.ref)
        while counters and (waiting := room.waiting(group)):
            victim = draw(room.ref, counters, waiting[0])
            counters.remove(victim)
            for ganger in waiting:
                if room.beside(ganger, victim):
                    room.put_by(ganger, victim)
            room.tell(waiting, f"Ganging up on {victim.id}")

    def is_bound_to(self, ref: Ref, bearer: Fighter) -> Fighter | None:
        return target_of(ref, bearer)

    def picks_target(self, ref: Ref, bearer: Fighter) -> Fighter | None:
        return self.is_bound_to(ref, bearer) or self._finds_victim(Walker(ref, bearer))

    def before_attacks(self, ref: Ref, bout: Bout) -> None:
        ref.reading(GANG_COUNT)
        if adjacent(ref, bout.attacker, bout.target):
            bout.helpers = [other for other in monsters(ref) if self._joins(ref, other, bout)]
        for ganger in (bout.attacker, *bout.helpers):
            set_on(ref, ganger, bout.target)

    def aiming(self, ref: Ref, blow: Blow) -> None:
        if blow.strength is not None:
            blow.to_hit.append(self.modifier(blow.helpers))
            blow.strength += blow.helpers

    def _finds_victim(self, walker: Walker) -> Fighter | None:
        ref, ganger = walker.ref, walker.mover
        ref.assume("A ganger with no Warrior joins its gang if there is room, or draws another.")
        gang = [other for other in monsters(ref) if self._are_mates(ref, ganger, other)]
        roomy, beset = [], []
        for warrior in (w for w in warriors(ref) if walker.steps_to(w) is not None):
            his = [mate for mate in gang if target_of(ref, mate) in (None, warrior)]
            there = [mate for mate in his if adjacent(ref, mate, warrior)]
            coming = [mate for mate in his if mate not in there and target_of(ref, mate)]
            if len(coming) < len(walker.places_beside(warrior)):
                roomy.append(warrior)
                beset += [warrior] if there or coming else []
        return pick_out(ref, ganger, beset or roomy, self.rule) if roomy else None

    def _are_mates(self, ref: Ref, ganger: Fighter, other: Fighter) -> bool:
        return other.id != ganger.id and other.type == ganger.type and self in traits(ref, other)

    def _joins(self, ref: Ref, other: Fighter, bout: Bout) -> bool:
        return (
            self._are_mates(ref, bout.attacker, other)
            and adjacent(ref, other, bout.target)
            and not why_not_fight(ref, Bout(other, bout.target, bout.is_ambush))
        )
