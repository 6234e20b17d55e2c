"""What monsters do the moment that they are placed."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence

from basecontact.rules import verbs, words
from basecontact.rules.dice import D6
from basecontact.rules.problems import Mistake, pick
from basecontact.rules.warhammer_quest.board.roster import (
    came_late,
    draw,
    is_arriving,
    is_up,
    monsters,
    target_of,
    warriors,
)
from basecontact.rules.warhammer_quest.board.traits import let_act, passes, traits
from basecontact.rules.warhammer_quest.cards import Fighter, Ref
from basecontact.rules.warhammer_quest.combat.blows import strike
from basecontact.rules.warhammer_quest.combat.shooting import in_sight
from basecontact.rules.warhammer_quest.game import GAME, entry, fixed
from basecontact.rules.warhammer_quest.hooks import Hooks, MonsterAbility
from basecontact.rules.warhammer_quest.records import Blow, Time
from basecontact.rules.warhammer_quest.turn.tactics import monster_attacks
from basecontact.rules.warhammer_quest.values import AUTOMATIC, Points, Rating

AMBUSH_ROLL = fixed(
    "ambush-roll", "Is Ambush rolled for each monster?", "group", "No: once for the group."
)
AMBUSH_TWICE = fixed(
    "ambush-twice",
    "Does an ambusher that comes in the Monsters' Phase attack again in it?",
    "once",
    "No.",
)
_MOST_WORDS = 6
_NO_ATTACK = (None, Time.EQUIP, Time.BEFORE_MOVING)


def _ability_that_starts(text: str) -> str:
    """The id of an ability that is written with its values, like `Throw Spear`."""
    ids = {words.fold(name): id_ for name, id_ in GAME.rule_names(GAME.abilities).items()}
    parts = text.split()[:_MOST_WORDS]
    starts = (words.fold("".join(parts[:length])) for length in range(len(parts), 0, -1))
    return next((ids[start] for start in starts if start in ids), text)


@GAME.ability
class Ambush(MonsterAbility):
    rule = entry(
        "ambush",
        "On the roll, or always if it is rated A, the group makes one set of attacks as soon as "
        "it is placed. With another of its abilities named, that ability acts instead. A Wizard "
        "may still get a spell in first.",
        D6,
        aliases=("ambush-a",),
        readings=(AMBUSH_ROLL, AMBUSH_TWICE),
    )
    can_be_gained = False
    acts_at = Time.AMBUSH
    acts_for = "type"

    rating: Rating
    ability: str | None = None

    @classmethod
    def parameters(cls, name: str, written: Sequence[str]) -> Mapping[str, object]:
        fields = dict(super().parameters(name, ["A", *written] if name.endswith("-a") else written))
        if named := fields.get("ability"):
            fields["ability"] = _ability_that_starts(str(named))
        return fields

    def check(self, bearer: Fighter, others: Mapping[str, Fighter]) -> None:
        if self.ability:
            pick("ability on this card", self.ability, (t.rule.id for t in _besides_ambush(bearer)))

    def act(self, ref: Ref, bearer: Fighter) -> None:
        group = [m for m in monsters(ref) if m.type == bearer.type and self in m.abilities]
        group = [monster for monster in group if is_arriving(ref, monster)]
        if group[1:]:
            ref.reading(AMBUSH_ROLL)
        if self.rating != AUTOMATIC and not passes(ref, self, bearer, self.rating):
            ref.say(f"The ambush by {bearer.type} fails.")
            return
        ref.say(f"The ambush by {bearer.type} is sprung.")
        if came_late(ref, bearer):
            ref.reading(AMBUSH_TWICE)
        for monster in group:
            if is_up(ref, monster):
                self.spring(ref, monster)

    def spring(self, ref: Ref, monster: Fighter) -> None:
        named = self._named_ability(monster)
        if not _is_first(ref, monster, _ambush_with(named)):
            ref.say(f"{monster.id} has already struck from ambush.")
        elif named:
            let_act(ref, [named], monster)
        else:
            monster_attacks(ref, monster, is_ambush=True)

    def _named_ability(self, monster: Fighter) -> MonsterAbility | None:
        """The named ability, if it acts by itself. Any other takes effect in the usual attacks."""
        name = words.fold(self.ability)
        named = (t for t in _besides_ambush(monster) if words.fold(t.rule.id) == name)
        return next((trait for trait in named if trait.acts_at not in _NO_ATTACK), None)


def _besides_ambush(bearer: Fighter) -> list[MonsterAbility]:
    return [ability for ability in bearer.abilities if not isinstance(ability, Ambush)]


@GAME.ability
class AmbushMagic(Ambush):
    rule = entry(
        "ambush-magic",
        "An ambush so sudden that no spell can come before it. A caster also casts an extra set "
        "of spells, whatever ability is named.",
        D6,
        aliases=("ambush-magic-a",),
        readings=(AMBUSH_ROLL, AMBUSH_TWICE),
    )
    acts_at = Time.MAGIC_AMBUSH

    def spring(self, ref: Ref, monster: Fighter) -> None:
        magic = [trait for trait in traits(ref, monster) if trait.spells_a_turn]
        if magic and _is_first(ref, monster, _ambush_with(magic[0])):
            let_act(ref, magic[:1], monster)
        if is_up(ref, monster) and self._named_ability(monster) not in magic:
            super().spring(ref, monster)


class _MissileOnArrival(MonsterAbility):
    """One missile as it is placed. An ambush gives no second."""

    acts_at = Time.ARRIVAL

    item: str

    def act(self, ref: Ref, bearer: Fighter) -> None:
        if warriors(ref) and _is_first(ref, bearer, f"{self.rule.id} ({self.item})"):
            self.launch(ref, bearer)

    @abstractmethod
    def launch(self, ref: Ref, bearer: Fighter) -> None: ...


@GAME.ability
class Drop(_MissileOnArrival):
    rule = entry(
        "drop",
        "As it is placed, before any spell, it drops something on its Warrior: one attack, with "
        "its own roll to hit and Strength. It fights as usual from the Monsters' Phase.",
    )

    to_hit: Rating
    strength: Points

    def launch(self, ref: Ref, bearer: Fighter) -> None:
        blow = _missile(ref, bearer, warriors(ref), self.strength)
        strike(ref, blow, f"{bearer.id} drops its {self.item} on {blow.target.id}", self.to_hit)


@GAME.ability
class Throw(_MissileOnArrival):
    rule = entry(
        "throw",
        "As it is placed, before any spell, it throws something at its Warrior, or else at one "
        "that it can see: one missile attack with the given Strength, even from beside him.",
    )
    can_be_gained = False

    strength: Points

    def check(self, bearer: Fighter, others: Mapping[str, Fighter]) -> None:
        if not bearer.stats.BS:
            raise Mistake(f"{bearer.id} has no BS to throw with", "Give it one, like BS: 4+.")

    def launch(self, ref: Ref, bearer: Fighter) -> None:
        if seen := in_sight(ref, bearer):
            blow = _missile(ref, bearer, seen, self.strength)
            strike(ref, blow, f"{bearer.id} throws its {self.item} at {blow.target.id}")
        else:
            ref.say(f"{bearer.id} sees nobody to throw its {self.item} at.")


def _missile(ref: Ref, monster: Fighter, among: list[Fighter], strength: int) -> Blow:
    own = target_of(ref, monster)
    target = own if own and own in among else draw(ref, among, monster)
    return Blow(monster, target, "missile", ref.stats(monster).damage, strength)


def _ambush_with(ability: Hooks | None) -> str:
    return f"ambush with {ability.rule.id if ability else 'attacks'}"


def _is_first(ref: Ref, monster: Fighter, name: str) -> bool:
    """Use up something that it does only once as it arrives."""
    verbs.spend(ref, monster.id, name)
    return verbs.spent(ref, monster.id, name) == 1
