"""A model's rules, and what is asked about its unit as a whole."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from basecontact import sim
from basecontact.rules.common.hooks import each
from basecontact.rules.fields.abilities import in_order
from basecontact.rules.fields.rulebook import Rulebook
from basecontact.rules.horus_heresy.cards import UnitType
from basecontact.rules.horus_heresy.hooks import ModelRule, Ref, WeaponRule
from basecontact.rules.rule import Rule


def members(ref: Ref, model: str) -> list[str]:
    """Those still in play in a model's unit, by id."""
    return sorted([member.id for member in ref.state.unit_of(model)], key=sim.id_order)


def troops(ref: Ref, model: str) -> list[str]:
    """The members that are not Vehicles."""
    return [card.id for card in map(ref.card, members(ref, model)) if not card.stats.is_vehicle]


def one_of_each(ref: Ref, models: Iterable[str]) -> list[str]:
    """A model that is still in play from each of these models' units, if it has one."""
    units = {ref[model].unit_id: model for model in models}
    return [standing[0] for model in units.values() if (standing := troops(ref, model))]


def any_stops_sight(ref: Ref) -> bool:
    """Whether any model of the scenario does."""
    return any(ref.card(card.id).stops_sight for card in ref.scenario.entries.values())


def majority(values: Iterable[int]) -> int:
    """The commonest, and the higher on a tie."""
    counted = Counter(values)
    return max(counted, key=lambda value: (counted[value], value))


def name_unknown_sub_types(ref: Ref, models: Iterable[str]) -> None:
    for model in models:
        for sub_type in ref.card(model).stats.type.not_applied:
            caption = f"The sub-type {sub_type} of {ref[model].unit_id} is not applied."
            ref.warn(caption, unmodelled=True)


def ignoring(ref: Ref, models: Iterable[str], what: str) -> Rule | None:
    """The first rule that lets any of these models ignore a `Hindrance`."""
    for model in models:
        for rule in rules_of(ref, model):
            if what in rule.ignores and (not rule.needs_whole_unit or all_have(ref, model, rule)):
                return rule.rule
    return None


def rules_of(ref: Ref, model: str) -> Sequence[ModelRule]:
    """Those on a model's card, and those that come with its type."""
    card, game = ref.card(model), ref.scenario.rulebook
    return _with_innate(card.abilities, card.stats.type, game, len(game.abilities))


@lru_cache(maxsize=256)
def _with_innate(
    listed: tuple[ModelRule, ...], unit_type: UnitType, game: Rulebook, _abilities: int
) -> Sequence[ModelRule]:
    """The count of `_abilities` renews the cache when a house rule is added."""
    names = {unit_type.kind, *unit_type.sub_types}
    innate = [kind() for kind in game.kinds_of(ModelRule) if names.intersection(kind.comes_with)]
    return in_order(dict.fromkeys((*listed, *innate)))


def adjust(ref: Ref, rules: Iterable[WeaponRule], hook: Callable[[WeaponRule], str | None]) -> None:
    """Call a hook that changes a record. What each rule says of that is said once in an action."""

    def call(rule: WeaponRule) -> None:
        if (effect := hook(rule)) and ref.once(rule, effect):
            ref.say(effect)

    each(ref, rules, call)


def all_have(ref: Ref, model: str, rule: ModelRule) -> bool:
    return all(rule in rules_of(ref, member) for member in members(ref, model))


def is_light(ref: Ref, model: str) -> bool:
    """Whether all of its unit have the Light sub-type."""
    return all("Light" in ref.card(m).stats.type.sub_types for m in members(ref, model))
