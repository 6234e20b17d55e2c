"""Naming the rules that a scenario's cards list and its game does not model."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass, replace

from pydantic import BaseModel

from basecontact.rules import words
from basecontact.rules.fields.abilities import Unmodelled
from basecontact.rules.fields.entry import keys_of
from basecontact.rules.fields.models import Model, Stats, Weapon
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.scenario.scenario import Scenario

_MOST_BYSTANDERS = 3


def with_unmodelled_named(ruling: Ruling, scenario: Scenario) -> Ruling:
    """The ruling, with a warning for each. They come first, and so stand beside the verdict."""
    warned = [events.Warned(caption=text, unmodelled=True) for text in unmodelled_rules(scenario)]
    laid = len(scenario.opening)
    return replace(ruling, events=(*ruling.events[:laid], *warned, *ruling.events[laid:]))


def unmodelled_rules(scenario: Scenario) -> list[str]:
    """A sentence for each holder, or for all that hold the same. Those that act come first.

    A bystander's rules are named too, since we cannot know their reach. Many share a sentence.
    """
    named = (name for action in scenario.actions for name in action.named())
    acting = [card for name in dict.fromkeys(named) for card in scenario.cards_of(name)]
    entries = {card.entry_id: card for card in acting} | scenario.entries
    held = defaultdict[str, dict[str, None]](dict)
    for entry, card in entries.items():
        for weapon, rule in _held_by(card):
            if not (weapon and rule.only_when_used) or _is_used(scenario, card, weapon):
                held[weapon.id if weapon else entry][rule.written] = None
    involved = {card.entry_id for card in acting}
    bystanders = [holder for holder in held if holder in entries.keys() - involved]
    if bystanders[_MOST_BYSTANDERS:]:
        pooled = {rule: None for holder in bystanders for rule in held.pop(holder)}
        held["those that take no part"] = pooled
    holders = defaultdict(list)
    for holder, rules in held.items():
        holders[tuple(rules)].append(holder)
    return [_sentence(rules, alike) for rules, alike in holders.items()]


def _sentence(rules: tuple[str, ...], holders: list[str]) -> str:
    quoted = words.listing(f"'{rule}'" for rule in rules)
    return f"{quoted} on {words.names(holders)} {'are' if rules[1:] else 'is'} not applied."


def _held_by(
    part: object, weapon: Weapon | None = None
) -> Iterator[tuple[Weapon | None, Unmodelled]]:
    """Every one in a card, wherever its game keeps them, with the weapon that it is on."""
    if isinstance(part, Unmodelled):
        yield weapon, part
    elif isinstance(part, tuple | list | Mapping):
        for item in part.values() if isinstance(part, Mapping) else part:
            yield from _held_by(item, weapon)
    elif (isinstance(part, BaseModel) or is_dataclass(part)) and not isinstance(part, Stats):
        values = [value for value in getattr(part, "__dict__", {}).values() if value]
        yield from _held_by(values, part if isinstance(part, Weapon) else weapon)


def _is_used(scenario: Scenario, card: Model, weapon: Weapon) -> bool:
    """Whether an action by the model, or by its unit, names the weapon or leaves `with` open."""
    for action in scenario.actions:
        if field := keys_of(type(action)).get("with"):
            actors = (actor for name in [*action.named()][:1] for actor in scenario.cards_of(name))
            listed = getattr(action, field) or weapon.id
            wanted = map(words.fold, [listed] if isinstance(listed, str) else listed)
            if words.fold(weapon.id) in wanted and any(
                actor.entry_id == card.entry_id for actor in actors
            ):
                return True
    return False
