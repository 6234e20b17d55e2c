"""A game's register of rules. Each game is loaded when it is first used."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata, resources
from typing import TYPE_CHECKING, Any, TypeVar

import yaml

from basecontact.rules import words
from basecontact.rules.dice import Face, Roll
from basecontact.rules.problems import Mistake, inside, pick, unknown
from basecontact.rules.rule import Choice, Question, Reading, Rule

if TYPE_CHECKING:
    from basecontact.rules.scenario.abilities import Ability
    from basecontact.rules.scenario.actions import Action
    from basecontact.rules.scenario.models import Model
    from basecontact.rules.scenario.setting import Setting
    from basecontact.rules.scenario.terrain import Terrain

A = TypeVar("A", bound="type[Ability]")
D = TypeVar("D", bound="type[Action[Any]]")

_ENTRY_POINTS = "basecontact.rules"


@dataclass(eq=False)
class Game:
    id: str
    edition: str
    setting: "type[Setting]"
    model: "type[Model]"
    terrain: "type[Terrain] | None" = None
    rules: dict[str, Rule] = field(default_factory=dict)
    abilities: "dict[str, type[Ability]]" = field(default_factory=dict)
    """By rule id."""
    actions: "dict[str, type[Action[Any]]]" = field(default_factory=dict)

    def rule(self, rule: Rule) -> Rule:
        """Register a core rule."""
        if self.rules.setdefault(rule.id, rule) is not rule:
            raise ValueError(f"{self.id} already has a rule '{rule.id}'")
        return rule

    def ability(self, ability: A) -> A:
        """Register something that a stat card can list."""
        self.abilities[self.rule(ability.rule).id] = ability
        return ability

    def action(self, action: D) -> D:
        """Register something that a scenario can `do`."""
        kind: type[Action[Any]] = action
        self.rule(kind.rule)
        self.actions[kind.model_fields["do"].default] = kind
        return action

    @property
    def readings(self) -> dict[str, Reading]:
        return {reading.id: reading for rule in self.rules.values() for reading in rule.readings}

    @property
    def rolls(self) -> dict[str, Roll[Face]]:
        return {roll.name: roll for rule in self.rules.values() for roll in rule.rolls}

    @property
    def choices(self) -> dict[str, Choice]:
        return {choice.name: choice for rule in self.rules.values() for choice in rule.choices}

    @property
    def questions(self) -> dict[str, Question]:
        return {asked.name: asked for rule in self.rules.values() for asked in rule.questions}

    def rule_names(self, ids: Iterable[str]) -> dict[str, str]:
        """Every name that these rules go by, with the id of each."""
        return {name: id_ for id_ in ids for name in (id_, *self.rules[id_].aliases)}

    def has_ability_named(self, name: str) -> bool:
        """Whether it is one of the game's, built or not."""
        names = (*self.rule_names(self.abilities), *_unbuilt().get(self.id, {}).get("ability", []))
        return words.fold(name) in map(words.fold, names)

    def pick(self, what: str, name: object, built: Iterable[str]) -> str:
        """The ability, action, roll or the like that was meant. One that is not built says so."""
        built = list(built)
        try:
            return pick(what, name, built)
        except Mistake:
            # An ability's rolls and choices bear its id, unless they are listed.
            kinds = (what, "ability") if what in ("roll", "choice") else (what,)
            unbuilt = [name for kind in kinds for name in _unbuilt().get(self.id, {}).get(kind, [])]
            if words.fold(name) not in map(words.fold, unbuilt):
                raise unknown(what, name, built) from None
        fix = (
            f"Take it out and apply it by hand. `basecontact rules {self.id}` lists what is built."
        )
        raise Mistake(f"the {what} '{name}' is not built yet", fix)

    def read_readings(self, typed: Mapping[str, object]) -> dict[str, str]:
        chosen = {}
        for name, option in typed.items():
            with inside(name):
                reading = self.readings[self.pick("reading", name, self.readings)]
                if len(reading.options) == 1 and words.fold(option) != words.fold(reading.default):
                    fix = f"Leave it at '{reading.default}'."
                    raise Mistake(f"other readings of {reading.id} are not built yet", fix)
                chosen[reading.id] = pick(f"{reading.id} option", option, reading.options)
        return chosen


def game_ids() -> list[str]:
    return sorted(_entry_points().names)


def load_game(name: object) -> Game:
    return _load(pick("game", name, game_ids()))


@cache
def _load(game_id: str) -> Game:
    """Import every module listed for a game. One holds it, as GAME; any others add house rules."""
    listed = sorted(_entry_points().select(name=game_id), key=lambda entry: entry.value)
    found = [getattr(entry.load(), "GAME", None) for entry in listed]
    for game in found:
        if isinstance(game, Game) and game.id == game_id:
            return game
    raise Mistake(f"only house rules are installed for '{game_id}'", "Install the game itself.")


@cache
def _entry_points() -> metadata.EntryPoints:
    return metadata.entry_points(group=_ENTRY_POINTS)


@cache
def _unbuilt() -> dict[str, dict[str, list[str]]]:
    text = resources.files("basecontact.assets").joinpath("unbuilt.yaml").read_text("utf-8")
    return dict(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
