"""From plain data to a checked Scenario, or to every mistake found in it."""

from collections.abc import Iterator, Mapping
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, cast

from pydantic import (
    Field,
    ValidationError,
    ValidationInfo,
    WrapValidator,
    create_model,
    field_validator,
)

from basecontact.rules import events, words
from basecontact.rules.game import Game, game_ids, load_game
from basecontact.rules.problems import Mistake, Source, inside, pick
from basecontact.rules.saved import is_saved_ruling
from basecontact.rules.scenario.actions import Action
from basecontact.rules.scenario.entry import Context, Entry, context
from basecontact.rules.scenario.expectations import Expect
from basecontact.rules.scenario.models import MOST_MODELS, Block, Model
from basecontact.rules.scenario.names import name_clashes
from basecontact.rules.scenario.scenario import Scenario
from basecontact.rules.scenario.setting import Setting
from basecontact.rules.scenario.slips import explained

MOST_ACTIONS = 1000
_MOST_MISTAKES = 30


class _Plan(Entry):
    """The part of a file that comes after the position, and so may name things in it."""

    actions: tuple[Action[Any], ...] = ()
    expect: Expect | None = None

    @field_validator("actions", "expect", mode="before")
    @classmethod
    def _learn_ids(cls, typed: object, info: ValidationInfo) -> object:
        known, read = context(info), info.data
        sections = {"models", "units", "terrain"} & cls.model_fields.keys()
        if sections <= read.keys() and not known.ids_are_known:
            models, blocks = read["models"], read.get("units", ())
            if len(models) + sum(block.count for block in blocks) <= MOST_MODELS:
                known.models = dict.fromkeys(model.id for model in models)
                known.models |= dict.fromkeys(name for block in blocks for name in block.member_ids)
                known.units = dict.fromkeys(model.unit for model in models if model.unit)
                known.units |= dict.fromkeys(block.unit or block.id for block in blocks)
                known.terrain = dict.fromkeys(piece.id for piece in read.get("terrain", ()))
                known.ids_are_known = True
        return typed


def read_scenario(typed: object, source: Source) -> Scenario:
    try:
        game = _game_of(typed)
        file = file_model(game).model_validate(typed, context=Context(game))
        _refuse(source, name_clashes(file))
        table, models = file.lay_out()
        opening: tuple[events.Event, ...] = (table, *(model.placed() for model in models))
        opening += tuple(file.also_laid(opening))
    except Mistake as mistake:
        raise source.error([mistake]) from None
    except ValidationError as invalid:
        raise source.error(explained(invalid.errors()[:_MOST_MISTAKES])) from None
    plan = cast(_Plan, file)
    scenario = Scenario(
        title=file.title,
        game=game.id,
        seed=file.seed,
        tape=file.tape,
        readings=file.readings,
        assume=file.assume,
        actions=plan.actions,
        expect=plan.expect,
        cards={card.id: card for card in (*(model.card for model in models), *file.reserves())},
        terrain={piece.id: piece for piece in getattr(file, "terrain", ())},
        opening=opening,
        rulebook=game,
        source=source,
    )
    _refuse(source, file.misplaced(table, models), _unworkable(scenario))
    return scenario


def file_model(game: Game) -> type[Setting]:
    """The whole file for one game, with every action that has been registered."""
    return _file_model(game, tuple(game.actions.values()))


@cache
def _file_model(game: Game, actions: tuple[type[Action[Any]], ...]) -> type[Setting]:
    def listed(entry: Any, most: int = MOST_MODELS) -> tuple[object, tuple[()]]:
        return Annotated[tuple[entry, ...], Field(max_length=most)], ()

    any_action = Annotated[reduce(or_, actions), WrapValidator(_read_action)]  # type: ignore[valid-type]
    fields: dict[str, Any] = {
        "models": listed(game.model),
        "actions": listed(any_action, MOST_ACTIONS),
    }
    if "units" in game.setting.model_fields:
        bases = Block if game.model is Model else (game.model, Block)
        block = create_model(f"{game.model.__name__}Block", __base__=bases)
        fields["units"] = listed(block)
    if game.terrain:
        fields["terrain"] = listed(game.terrain)
    return cast(type[Setting], create_model(game.id, __base__=(_Plan, game.setting), **fields))


def _value_of(typed: object, key: str) -> object:
    entries = typed.items() if isinstance(typed, Mapping) else ()
    return next((value for name, value in entries if words.fold(name) == key), None)


def _game_of(typed: object) -> Game:
    if (name := _value_of(typed, "game")) is None:
        fix = f"Add a line such as game: dark-age. The games are {words.listing(game_ids())}."
        raise Mistake("this is not a scenario: it names no game", fix)
    if is_saved_ruling(typed):
        fix = "Give the scenario that it came from. Only run, view and render replay a ruling."
        raise Mistake("this is a saved ruling, not a scenario", fix)
    with inside("game"):
        return load_game(name)


def _read_action(typed: Any, _: object, info: ValidationInfo) -> Action[Any]:
    """Go straight to the action that `do` names, so that errors are about that one alone."""
    game = context(info).game
    if (name := _value_of(typed, "do")) is None:
        raise Mistake("an action needs `do`", f"Add do: {words.listing(game.actions, 'or')}.")
    with inside("do"):
        do = pick("action", name, game.actions)
    fields = {key: do if words.fold(key) == "do" else value for key, value in typed.items()}
    return game.actions[do].model_validate(fields, context=info.context)


def _refuse(source: Source, *found: Iterator[Mistake]) -> None:
    if mistakes := [m for each in found for m, _ in zip(each, range(_MOST_MISTAKES), strict=False)]:
        raise source.error(mistakes)


def _unworkable(scenario: Scenario) -> Iterator[Mistake]:
    for place, action in enumerate(scenario.actions):
        try:
            action.check(scenario.cards_of)
        except Mistake as mistake:
            yield mistake.inside("actions", place)
