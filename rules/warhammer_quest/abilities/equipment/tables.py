"""What the three tables share."""

from collections.abc import Callable, Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from basecontact.rules import words
from basecontact.rules.dice import D6, Die, Roll
from basecontact.rules.problems import Mistake
from basecontact.rules.rule import Rule
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.entries import entry
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.kinds import Rolled, Trait

_MOST_ROLLS = 200


def distinct(ref: Ref, count: int, roll: Roll[int], result: Callable[[], str | None]) -> list[str]:
    """Roll until there are so many different results."""
    found: dict[str, None] = {}
    for _ in range(_MOST_ROLLS):
        if each := result():
            found[each] = None
        if len(found) == count:
            return list(found)
    message = f"these dice never give {words.count(count, 'different result')}"
    raise ref.input_error(Mistake(message, "List each roll.", ("dice", roll.name)))


def gear(id_: str, summary: str, die: Die[int] | None = None) -> Rule:
    return entry(id_, summary, die, "public")


class Gear(Trait):
    deadly_if: ClassVar[tuple[str, ...]] = ()
    """What a Warrior may not do with it, and live: `take`, `use`."""


class Table(Rolled):
    results: ClassVar[tuple[type[Gear], ...]]

    count: Annotated[int, Field(ge=1, le=6)] = 1

    def equip(self, ref: Ref, bearer: Fighter) -> None:
        if self.rolled(ref, bearer):
            return
        with ref.applying(self.rule):
            rolls = distinct(
                ref, self.count, self.die(), lambda: str(ref.roll(self.die(), bearer.id))
            )
            self.remember(ref, bearer, rolls)
            names = words.listing(each.rule.heading for each in self.brings(ref, bearer))
            ref.say(f"The {self.rule.heading} roll gives {bearer.type} {names}.")

    def brings(self, ref: Ref, bearer: Fighter) -> list[Trait]:
        table = bearer.tables.get(self.rule.id) or [result() for result in self.results]
        return [table[int(roll) - 1] for roll in self.rolled(ref, bearer)]


def table(id_: str, results: Sequence[type[Gear]], *aliases: str) -> Rule:
    listed = ", ".join(f"{roll} {each.rule.heading}" for roll, each in enumerate(results, 1))
    summary = f"One D6 for the group, with duplicates rolled again: {listed}."
    return entry(id_, f"{summary} The model's `tables` can replace these.", D6, aliases=aliases)
