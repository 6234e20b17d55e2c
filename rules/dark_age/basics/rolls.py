"""The d20 test, and what modifies one, size included."""

from collections.abc import Iterable
from typing import NamedTuple

from basecontact import sim
from basecontact.rules import words
from basecontact.rules.common.modifiers import Modifier, summed, total
from basecontact.rules.dark_age.basics import counters
from basecontact.rules.dark_age.cards import SIZES, Size, Weapon
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import Ref
from basecontact.rules.dice import Needs, Roll
from basecontact.rules.fields.models import Stat
from basecontact.rules.referee import Test
from basecontact.rules.rule import Assumption, Rule

CRITICAL, FUMBLE = 1, 20

UNARMED = Assumption[int](
    "unarmed-skill", Stat, lambda skill: f"A model with no weapon given has AS {skill}."
)
GAME.rule(
    Rule(
        "test",
        "Tests",
        "public",
        "A d20 passes on the target number or less. A 1 always passes and a 20 always fails. "
        "Sizes run small, medium, large, huge; where size counts, each step is worth 2.",
        assumes=(UNARMED,),
    )
)
_LEAST_BASE: dict[Size, float] = {"huge": 50 * sim.MM, "large": 40 * sim.MM}


class Attempt(NamedTuple):
    rolled: Test
    sum: str
    """How the target number was reached: `AS 6 + DF 4 - 1 range`."""
    needs: Needs

    @property
    def passed(self) -> bool:
        return self.rolled.passed


def roll_under(ref: Ref, roll: Roll[int], about: str, target: int) -> Test:
    """A test that no counter modifies."""
    die = ref.test(roll, about, _needs(target))
    if (target < CRITICAL and die.passed) or (target >= FUMBLE and not die.passed):
        ref.assume("A 1 always passes and a 20 always fails, whatever the target number.")
    return die


def _needs(target: int) -> Needs:
    needed = min(max(target, CRITICAL), FUMBLE - 1)
    return Needs(f"{needed} or less" if needed > CRITICAL else "1", lambda die: die <= needed)


def test(
    ref: Ref,
    roll: Roll[int],
    tester: str,
    plain: dict[str, int],
    modifiers: Iterable[Modifier] = (),
    about: str | None = None,
) -> Attempt:
    """A test against the sum of some named numbers, with the tester's own penalties."""
    modifiers = (*modifiers, *counters.condition(ref, tester).penalties)
    target = sum(plain.values()) + total(modifiers)
    stats = " + ".join(f"{name} {value}" for name, value in plain.items())
    die = roll_under(ref, roll, about or tester, target)
    return Attempt(die, summed(stats, modifiers), _needs(target))


def test_psyche(ref: Ref, roll: Roll[int], model: str, *modifiers: Modifier) -> Attempt:
    return test(ref, roll, model, {"PS": ref.stats(ref.card(model)).PS}, modifiers)


def best_skill(ref: Ref, weapons: Iterable[Weapon]) -> int:
    """The highest AS among those that have one, or else that of an unarmed model."""
    skills = [weapon.AS for weapon in weapons if "AS" in weapon.model_fields_set]
    return max(skills) if skills else ref.assumed(UNARMED)


def larger_by(ref: Ref, model: str, than: str) -> int:
    """How many sizes larger one model is than another."""
    return SIZES.index(_size_of(ref, model)) - SIZES.index(_size_of(ref, than))


def size_modifier(ref: Ref, attacker: str, target: str) -> Modifier:
    return Modifier("size", 2 * larger_by(ref, attacker, target))


def _size_of(ref: Ref, model: str) -> Size:
    card, base = ref.card(model), ref[model].base
    if "size" not in card.stats.model_fields_set:
        for size, least in _LEAST_BASE.items():
            if base.width >= least - sim.TOLERANCE:
                on = words.base_size(base)
                ref.assume(f"{model} has no `size` given, and its {on} base makes it {size}.")
                return size
    return ref.stats(card).size
