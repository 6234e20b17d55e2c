"""The other headings under which cards and army lists print a value."""

from collections.abc import Mapping
from typing import Any

from basecontact.rules import words
from basecontact.rules.problems import Mistake


class Headings:
    def __init__(self, ours: Mapping[str, str]) -> None:
        """`ours` gives the field that each stands for."""
        self._ours = ours
        self._folded = {words.fold(printed): field for printed, field in ours.items()}

    def renamed(self, typed: object) -> object:
        if not isinstance(typed, Mapping):
            return typed
        fields = {key: self._folded.get(words.fold(key), key) for key in typed}
        for key in (key for key, field in fields.items() if field != key):
            if [*map(words.fold, fields.values())].count(words.fold(fields[key])) > 1:
                raise Mistake(f"'{fields[key]}' is given twice", "Keep one.", (key,))
        return {fields[key]: value for key, value in typed.items()}

    def add_to_schema(self, schema: dict[str, Any]) -> None:
        fields = schema["properties"]
        fields |= {printed: fields[field] for printed, field in self._ours.items()}
