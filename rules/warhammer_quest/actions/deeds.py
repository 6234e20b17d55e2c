"""Single things that one model does."""

from collections.abc import Callable
from typing import Annotated, Literal, get_args

from pydantic import Field

from basecontact.rules import events, verbs, words
from basecontact.rules.calls import SIGHT
from basecontact.rules.problems import Mistake, pick
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.scenario.actions import Action
from basecontact.rules.scenario.entry import Entry, Id, ModelId, OneOrMore, one_of
from basecontact.rules.warhammer_quest.abilities.equipment.tables import Gear
from basecontact.rules.warhammer_quest.actions.verdicts import Tally
from basecontact.rules.warhammer_quest.blows import TO_HIT
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.floor import Floor, point_at, square_of
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.harm import HEAL, heal, is_past_healing, remove
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.melee import MELEE, fight, why_no_target, why_not_fight
from basecontact.rules.warhammer_quest.roster import is_up, weapons
from basecontact.rules.warhammer_quest.shooting import SHOOTING, shoot, sightline, why_not_shoot
from basecontact.rules.warhammer_quest.spells import CASTING, SPELLS, cast, why_not_cast
from basecontact.rules.warhammer_quest.underway import Bout, Remedy
from basecontact.rules.warhammer_quest.values import Wounds


@GAME.action
class Attack(Action[Fighter]):
    rule = MELEE
    do: Literal["attack"] = "attack"
    by: ModelId
    target: ModelId

    def named(self) -> list[str]:
        return [self.by, self.target]

    def describe(self) -> str:
        return f"{self.by} is to attack {self.target}."

    def resolve(self, ref: Ref) -> str:
        bout, tally = Bout(ref.in_play(self.by), ref.in_play(self.target)), Tally(ref)
        if why := why_not_fight(ref, bout):
            if not Floor(ref, bout.attacker).can_strike(square_of(ref, bout.attacker), bout.target):
                point_at(ref, bout.attacker, bout.target, "out of reach")
            raise why
        fight(ref, bout)
        if not tally.every(events.Traced):
            return f"{self.by} makes no attack on {self.target}."
        who = (
            f"{self.by} and {len(bout.helpers)} more attack"
            if bout.helpers
            else f"{self.by} attacks"
        )
        rolled_at = (roll.model for roll in tally.every(events.Rolled) if roll.name == TO_HIT.name)
        others = [name for name in dict.fromkeys(rolled_at) if name and name != self.target]
        then = f" and then {words.names(others)}" if others else ""
        return tally.verdict(f"{who} {self.target}{then}", ", to no effect")


@GAME.action
class Shoot(Action[Fighter]):
    rule = SHOOTING
    do: Literal["shoot"] = "shoot"
    by: ModelId
    target: ModelId
    weapon: Id | None = Field(None, alias="with")

    def named(self) -> list[str]:
        return [self.by, self.target]

    def describe(self) -> str:
        return f"{self.by} is to shoot at {self.target}."

    def resolve(self, ref: Ref) -> str:
        shooter, target, tally = ref.in_play(self.by), ref.in_play(self.target), Tally(ref)
        if why := why_no_target(ref, shooter, target) or why_not_shoot(ref, shooter):
            raise why
        carried = {weapon.id: weapon for weapon in weapons(ref, shooter, missile=True)}
        try:
            name = pick("missile weapon", self.weapon or next(iter(carried)), carried, ("with",))
        except Mistake as mistake:
            raise ref.input_error(mistake) from None
        floor = Floor(ref, shooter)
        line, blocker = sightline(floor, floor.start, target)
        told = (
            f"{blocker} hides {target.id} from {shooter.id}"
            if blocker
            else f"{shooter.id} sees {target.id}"
        )
        label = f"blocked by {blocker}" if blocker else "in sight"
        found = Finding(not blocker, 1.0, f"{told}.", line, label, bool(blocker), True, True)
        if not ref.call(SIGHT, target.id, found):
            raise Refusal(told if blocker else f"{target.id} is ruled out of sight")
        shoot(ref, shooter, target, carried[name])
        if not tally.every(events.Traced):
            return f"{self.by} does not get a shot off."
        return tally.verdict(f"{self.by} shoots at {self.target}", ", to no effect")


class SpellOrder(Entry):
    by: ModelId
    spell: Id
    target: Annotated[tuple[ModelId, ...], Field(min_length=1), OneOrMore]

    def check(self, cards: Callable[[str], list[Fighter]]) -> None:
        cards(self.by)[0].spell(self.spell)

    def carry_out(self, ref: Ref) -> None:
        caster = ref.in_play(self.by)
        spell, targets = (
            caster.spell(self.spell),
            [ref.in_play(t) for t in dict.fromkeys(self.target)],
        )
        if why := why_not_cast(ref, caster, spell, targets):
            raise why
        if not caster.is_warrior:
            verbs.spend(ref, caster.id, SPELLS)
        cast(ref, caster, spell, targets)


@GAME.action
class Cast(SpellOrder, Action[Fighter]):
    rule = CASTING
    do: Literal["cast"] = "cast"

    def named(self) -> list[str]:
        return [self.by, *self.target]

    def describe(self) -> str:
        return f"{self.by} is to cast {self.spell} on {words.names(self.target)}."

    def resolve(self, ref: Ref) -> str:
        tally = Tally(ref)
        self.carry_out(ref)
        return tally.verdict(
            f"{self.by} tries {self.spell} on {words.names(self.target)}", ", to no effect"
        )


@GAME.action
class Heal(Action[Fighter]):
    rule = Rule(
        "heal",
        "Healing",
        "assumed",
        "Gives back Wounds, up to those that the model started with. What does it matters only to "
        "paralysis and broken arms. The dead are past healing.",
        rolls=(HEAL,),
    )
    do: Literal["heal"] = "heal"
    model: ModelId
    wounds: Wounds | None = None
    remedy: Annotated[Remedy, one_of("remedy", *get_args(Remedy))] = Field("potion", alias="with")

    def named(self) -> list[str]:
        return [self.model]

    def check(self, cards: Callable[[str], list[Fighter]]) -> None:
        if self.wounds is None and self.remedy != "healer":
            raise Mistake("`wounds` is missing", "Say how many it gives back, like 2 or 1D6.")

    def describe(self) -> str:
        return f"{self.model} is to be healed."

    def resolve(self, ref: Ref) -> str:
        patient, tally = ref.in_play(self.model), Tally(ref)
        if is_past_healing(ref, patient):
            raise Refusal(f"{patient.id} is dead")
        heal(ref, patient, self.wounds, self.remedy, f"the {self.remedy}")
        return tally.verdict(f"The healing goes to {patient.id}")


@GAME.action
class Loot(Action[Fighter]):
    rule = Rule(
        "loot",
        "Monsters' equipment",
        "sheet",
        "A Warrior dies if he takes a monster's magic armour, or uses its magic weapon. Its magic "
        "items do nothing for him.",
    )
    do: Literal["loot"] = "loot"
    by: ModelId
    item: Id
    use: bool = False

    def named(self) -> list[str]:
        return [self.by]

    def check(self, cards: Callable[[str], list[Fighter]]) -> None:
        self._gear()
        if not cards(self.by)[0].is_warrior:
            raise Mistake(f"{self.by} is not a Warrior", "Name one who is.", ("by",))

    def describe(self) -> str:
        return f"{self.by} is to {'use' if self.use else 'take'} the {self._gear().rule.heading}."

    def resolve(self, ref: Ref) -> str:
        warrior, gear, deed = ref.in_play(self.by), self._gear(), "use" if self.use else "take"
        if not is_up(ref, warrior):
            raise Refusal(f"{warrior.id} lies at 0 Wounds")
        told = f"{warrior.id} {deed}s the {gear.rule.heading}"
        if deed not in gear.deadly_if:
            return f"{told}, which does nothing for him."
        remove(ref, [warrior], f"{told}, and it kills him.")
        return f"{told}, and it kills him."

    def _gear(self) -> type[Gear]:
        known = {name: kind for name, kind in GAME.abilities.items() if issubclass(kind, Gear)}
        return known[pick("magic armour, item or weapon", self.item, known, ("item",))]
