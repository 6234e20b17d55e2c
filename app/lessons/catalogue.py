"""The built-in rulings and lessons, and which rules each shows."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal

from basecontact.api.rulings import run_scenario
from basecontact.files import library
from basecontact.files.cleanup import parse_data
from basecontact.lessons.lesson import read_lesson
from basecontact.rules import words
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.problems import Source
from basecontact.rules.scenario.game import load_game
from basecontact.rules.scenario.reading import read_scenario


@dataclass(frozen=True, eq=False)
class Item:
    name: str
    kind: Literal["ruling", "lesson"]
    game: str
    title: str
    data: Any
    source: Source

    @cached_property
    def rulings(self) -> list[Ruling]:
        """Their close calls are not weighed, which would take most of the time."""
        if self.kind == "ruling":
            scenarios = [read_scenario(self.data, self.source)]
        else:
            steps = read_lesson(self.data, self.source).steps
            scenarios = [table.scenario for step in steps for table in step.tables]
        return [run_scenario(scenario, None, None).ruling for scenario in scenarios]

    @cached_property
    def rules(self) -> set[str]:
        return {rule for ruling in self.rulings for rule in ruling.rules}

    @property
    def length(self) -> int:
        return len(self.data["steps"])

    def matches(self, search: str, by_rule: bool = True) -> bool:
        """Each word must be in its name or title or, which is slower, the name of a rule in it."""
        names = [self.name, self.title, self.game, self.kind]
        if search and by_rule:
            known = load_game(self.game).rules
            for rule in (known[id_] for id_ in self.rules if id_ in known):
                names += rule.id, rule.heading, *rule.aliases
        return all(
            any(words.fold(word) in words.fold(name) for name in names) for word in search.split()
        )


@cache
def items() -> list[Item]:
    """Game by game, each with its lessons first and in their order."""
    found = []
    for kind, files in (("lesson", library.lessons()), ("ruling", library.rulings())):
        for name, file in files.items():
            data, source = parse_data(file.read_text("utf-8"), name)
            found.append(Item(name, kind, data["game"], data["title"], data, source))  # type: ignore[arg-type, index]
    return sorted(found, key=lambda item: item.game)


def showing(game: str, rule: str) -> list[Item]:
    return [item for item in items() if item.game == game and rule in item.rules]
