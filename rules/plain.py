"""Keeping track of what a ruling took from the plain trooper, because it was not given."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from basecontact.rules import words
from basecontact.rules.scenario.models import Block, Model, Stats

S = TypeVar("S", bound=Stats)


class PlainStats:
    def __init__(self) -> None:
        self._used: dict[str, dict[str, object]] = defaultdict(dict)
        self._watched: dict[tuple[str, int], Any] = {}

    def watch(self, model: str, stats: S) -> S:
        """Stands in for a model's stats, so that no rule can forget to own up to a default."""
        if (key := (model, id(stats))) not in self._watched:
            self._watched[key] = _Watched(stats, self._used[model])
        watched: S = self._watched[key]
        return watched

    def admissions(self, cards: Mapping[str, Model]) -> Iterator[str]:
        used: dict[str, dict[str, None]] = {}
        for model, card in cards.items():
            entry = card.block_id if isinstance(card, Block) else model
            if entry not in used:  # the members of a block share a card
                used[entry] = dict.fromkeys(card.plain_parts())
            if stats := self._used.get(model):
                used[entry] |= dict.fromkeys(f"{stat} {value}" for stat, value in stats.items())
        sharing = defaultdict(list)
        for entry, plain in used.items():
            if plain:
                sharing[", ".join(plain)].append(entry)
        for values, entries in sharing.items():
            yield f"Not given for {words.names(entries)}, so taken as: {values}."


class _Watched:
    def __init__(self, stats: Stats, used: dict[str, object]) -> None:
        self._stats, self._used = stats, used

    def __getattr__(self, name: str) -> object:
        value = getattr(self._stats, name)
        if name in self._stats.__pydantic_fields__ and name not in self._stats.model_fields_set:
            told = words.number(value) if isinstance(value, float) else value
            self._used[name] = "none" if value is None else told
        setattr(self, name, value)  # so it is not asked for here again
        return value
