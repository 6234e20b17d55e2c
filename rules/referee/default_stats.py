"""Tracking which default stats a ruling used, so that it can list them as assumed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from basecontact.rules import words
from basecontact.rules.fields.models import Model, Stats

S = TypeVar("S", bound=Stats)


class DefaultStats:
    def __init__(self) -> None:
        self._used: dict[str, dict[str, object]] = defaultdict(dict)
        self._proxies: dict[tuple[str, int], Any] = {}

    def watch(self, entry: str, stats: S) -> S:
        """A proxy for a model's stats, which records each default that a rule reads."""
        if (key := (entry, id(stats))) not in self._proxies:
            self._proxies[key] = _StatsProxy(stats, self._used[entry])
        watched: S = self._proxies[key]
        return watched

    def captions(self, entries: Mapping[str, Model]) -> Iterator[str]:
        sharing = defaultdict(list)
        for entry, card in entries.items():
            stats = (f"{stat} {value}" for stat, value in self._used.get(entry, {}).items())
            if plain := ", ".join(dict.fromkeys((*card.defaults_used(), *stats))):
                sharing[plain].append(entry)
        for values, alike in sharing.items():
            yield f"Not given for {words.names(alike)}, so taken as: {values}."


class _StatsProxy:
    def __init__(self, stats: Stats, used: dict[str, object]) -> None:
        self._stats, self._used = stats, used

    def __getattr__(self, name: str) -> object:
        value = getattr(self._stats, name)
        if name in self._stats.__pydantic_fields__ and name not in self._stats.model_fields_set:
            told = words.number(value) if isinstance(value, float) else value
            self._used[name] = "none" if value is None else told
        setattr(self, name, value)  # cached, so that __getattr__ runs once for each name
        return value
