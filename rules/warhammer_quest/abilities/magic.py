"""Monsters that cast spells, and that spoil the Wizard's."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field

from basecontact.rules import verbs
from basecontact.rules.dice import D6, Lot, Roll
from basecontact.rules.problems import Mistake
from basecontact.rules.rule import Reading
from basecontact.rules.warhammer_quest.board.roster import (
    draw,
    is_arriving,
    monsters,
    must_wait,
    standing,
    warriors,
)
from basecontact.rules.warhammer_quest.board.traits import (
    modifier,
    passes,
    traits,
    why_cannot,
)
from basecontact.rules.warhammer_quest.cards import Fighter, Ref, Spell
from basecontact.rules.warhammer_quest.combat.spells import (
    SPELLS,
    Power,
    PowerToken,
    cast,
    spells_left,
    wizards,
)
from basecontact.rules.warhammer_quest.game import GAME, entry, fixed
from basecontact.rules.warhammer_quest.hooks import MonsterAbility, SharedAbility
from basecontact.rules.warhammer_quest.records import Activity, Blow, Casting, Time
from basecontact.rules.warhammer_quest.turn.placing import Placer, Room
from basecontact.rules.warhammer_quest.values import Rating

SPELL = Roll("magic", Lot())
MULTI_DISPEL = fixed(
    "multi-dispel", "Does every monster with Magic Dispel roll?", "each", "Yes, until one succeeds."
)
DRAIN_TOKENS = Reading(
    "drain-tokens",
    "Can a Wizard cast from Power Tokens in a turn in which his Power is drained?",
    {"barred": "No, while a monster with Magic Drain lives. He keeps them.", "usable": "Yes."},
)

_DRAINED = "drained Power"

_LORES = (
    "chaos", "chaos-dwarf", "dark", "dark-elf", "goblin", "necromantic", "orc", "skaven",
    "tzeentch",
)  # fmt: skip
"""Those that may be written before the word, as in `Chaos Magic`."""


@GAME.ability
class Magic(Placer):
    rule = entry(
        "magic",
        "Casts that many spells a turn, needing no Power, and is placed far off before all others. "
        "Missiles are at -1 to hit it. Each spell is drawn from its `spells`: a harmful one goes "
        "at a drawn Warrior, and a healing one to the worst hurt monster.",
        aliases=tuple(f"{lore}-magic" for lore in _LORES),
        rolls=(SPELL,),
    )
    acts_at = Time.OWN_TURN
    keeps_away = True
    placed = -2

    lore: str
    spells: Annotated[int, Field(ge=1, le=20)] = 1

    @classmethod
    def parameters(cls, name: str, written: Sequence[str]) -> Mapping[str, object]:
        *lore, _ = name.split("-")
        values = sorted([" ".join(lore), *written] if lore else written, key=str.isdecimal)
        if values and values[0].isdecimal():
            fix = "Write it like Chaos Magic 2, or Magic (frost, 2)."
            raise Mistake(f"'{name}' needs its kind of magic", fix)
        return super().parameters(name, values)

    @property
    def spells_a_turn(self) -> int:
        return self.spells

    def set_down(self, room: Room, group: list[Fighter]) -> None:
        room.put_far(group)
        room.report(group, "Casters stand as far off as they can")

    def aimed_at(self, ref: Ref, blow: Blow) -> None:
        if blow.kind == "missile":
            blow.to_hit.append(modifier(self, -1, family=self.rule.id))

    def act(self, ref: Ref, bearer: Fighter) -> None:
        if not bearer.spells:
            ref.warn(f"{bearer.id} is given no `spells`, so its {self.lore} magic was not applied.")
            return
        for _ in range(spells_left(ref, bearer)):
            if warriors(ref) and not why_cannot(ref, bearer, "cast"):
                self._cast_one(ref, bearer)
                if not is_arriving(ref, bearer):  # those cast from ambush are extra
                    verbs.spend(ref, bearer.id, SPELLS)

    def _cast_one(self, ref: Ref, caster: Fighter) -> None:
        spell = _drawn(ref, caster, caster.spells)
        working = [each for each in caster.spells if not each.is_blank]
        redrawing = [trait for trait in traits(ref, caster) if trait.redraws_failures]
        if spell.is_blank and working and redrawing:
            ref.say(f"{caster.id} draws {spell.id}, and so draws again.", redrawing[0].rule)
            spell = _drawn(ref, caster, working)
        if spell.damage:
            cast(ref, caster, spell, [draw(ref, warriors(ref), caster)])
        elif spell.heal:
            living = [monster for monster in monsters(ref) if ref[monster.id].health]
            worst = min(living, key=lambda m: ref[m.id].health - ref[m.id].full_health)
            cast(ref, caster, spell, [worst])
        elif spell.effect:
            cast(ref, caster, spell, [])
        else:
            ref.warn(f"The spell {spell.id} is given no effect, so it counts as a failed result.")
            ref.say(f"{caster.id} draws {spell.id}, which does nothing.")


def _drawn(ref: Ref, caster: Fighter, spells: Sequence[Spell]) -> Spell:
    names = tuple(spell.id for spell in spells)
    return caster.spell(ref.roll(SPELL.of(Lot(names)), caster.id)) if names[1:] else spells[0]


@GAME.ability
class MagicDispel(SharedAbility):
    rule = entry(
        "magic-dispel",
        "The roll cancels any enemy spell as it is cast. The Power is still spent.",
        D6,
        readings=(MULTI_DISPEL,),
    )

    rating: Rating

    def counters(self, ref: Ref, bearer: Fighter, casting: Casting) -> None:
        ref.reading(MULTI_DISPEL)
        if dispels := passes(ref, self, bearer, self.rating):
            casting.counter()
        ref.say(f"{bearer.id} {'dispels' if dispels else 'fails to dispel'} {casting.spell.id}.")


@GAME.ability
class MagicDrain(MonsterAbility):
    rule = entry(
        "magic-drain",
        "Just after the Power roll, one roll for the whole board, at the best rating there is, "
        "takes away the Wizard's Power for the turn, and stops him casting.",
        D6,
        readings=(DRAIN_TOKENS,),
    )
    acts_at = Time.AFTER_POWER
    acts_for = "side"

    rating: Rating

    def act(self, ref: Ref, bearer: Fighter) -> None:
        if not (victims := wizards(ref)):
            return
        is_ambush = is_arriving(ref, bearer)
        ready = [bearer] if is_ambush else [m for m in standing(ref) if not must_wait(ref, m)]
        drains = ((t.rating, m) for m in ready for t in traits(ref, m) if isinstance(t, MagicDrain))
        rating, drainer = min(drains, key=lambda drain: drain[0])
        is_settled = verbs.spent(ref, victims[0].id, _DRAINED)  # by an ambush earlier this turn
        if is_drained := is_settled or passes(ref, self, drainer, rating):
            for wizard in victims:
                Power.clear(ref, wizard)
                verbs.spend(ref, wizard.id, _DRAINED)
        ref.say(f"{drainer.id} {'drains' if is_drained else 'fails to drain'} the turn's Power.")

    def restrains(
        self, ref: Ref, bearer: Fighter, other: Fighter, activity: Activity
    ) -> str | None:
        if activity != "cast" or not verbs.spent(ref, other.id, _DRAINED):
            return None
        has_means = PowerToken.on(ref, other) and ref.reading(DRAIN_TOKENS) == "usable"
        return None if has_means else "has had this turn's Power drained"


@GAME.ability
class MagicResistance(SharedAbility):
    rule = entry(
        "magic-resistance",
        "The roll leaves it untouched by an enemy's spell, though not by a magic weapon. With "
        "several sources it rolls once, at the best rating.",
        D6,
    )

    rating: Rating
    item: str | None = None

    def resistance(self, ref: Ref, so_far: int | None) -> int | None:
        return min(so_far or self.rating, self.rating)
