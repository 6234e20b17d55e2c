"""From plain data to a checked Scenario, or to every mistake found in it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, reduce
from itertools import chain, islice
from operator import or_
from pathlib import Path
from typing import Annotated, Any, cast

from pydantic import (
    Field,
    ValidationError,
    ValidationInfo,
    WrapValidator,
    create_model,
    field_validator,
)
from pydantic_core import ErrorDetails

from basecontact.rules import words
from basecontact.rules.fields.actions import ActionEntry
from basecontact.rules.fields.entry import Context, Entry, context, read_as, value_of
from basecontact.rules.fields.expectations import Expect
from basecontact.rules.fields.models import MOST_MODELS, Block, Model
from basecontact.rules.fields.validation_errors import explained
from basecontact.rules.log.events import Photograph
from basecontact.rules.log.ruling import is_saved_ruling
from basecontact.rules.measured import PhotoPoint
from basecontact.rules.packages import game_ids
from basecontact.rules.problems import MOST_MISTAKES, Mistake, Mistakes, Source, inside, pick
from basecontact.rules.scenario.game import Game, load_game
from basecontact.rules.scenario.names import name_clashes
from basecontact.rules.scenario.partial import salvaged
from basecontact.rules.scenario.scenario import Scenario, cards_of
from basecontact.rules.scenario.setting import SECTIONS, Layout, Setting, Unknowns

MOST_ACTIONS = 1000
_MOST_PARTED = 0.25  # inches: a deeper overlap in a photograph is a mistake, not a measuring error
_SCRIPTS = ("dice", "choices", "calls")


class _Plan(Entry):
    """The part of a file that comes after the position, and so may name things in it."""

    actions: tuple[ActionEntry[Any], ...] = ()
    expect: Expect | None = None

    @field_validator("actions", "expect", mode="before")
    @classmethod
    def _learn_ids(cls, typed: object, info: ValidationInfo) -> object:
        known, read = context(info), info.data
        sections = {*SECTIONS} & cls.model_fields.keys()
        if sections <= read.keys() and not known.ids_are_known:
            cast(Setting, cls.model_construct(**read)).introduce(known)
        return typed


def read_scenario(typed: object, source: Source) -> Scenario:
    with source.reporting():
        game = _game_of(typed)
        typed, photograph = _without_pixels(typed, game, source)
    try:
        file = file_model(game).model_validate(typed, context=_context(game, typed, source))
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False)[: MOST_MISTAKES + 1]
        known = _context(game, typed, source)
        hidden = _further_mistakes(errors, typed, game, known) if not errors[MOST_MISTAKES:] else ()
        raise source.error(_capped(chain(explained(errors), hidden))) from None
    plan = cast(_Plan, file)
    layout, mistakes = _cross_check(file, enumerate(plan.actions), Unknowns(), game)
    if layout is None:
        raise source.error(mistakes)
    if photograph:
        layout = replace(layout, table=replace(layout.table, photograph=photograph))
    with source.reporting():
        also_laid = tuple(file.also_laid(layout.opening))
    return Scenario(
        title=file.title,
        game=game.id,
        seed=file.seed,
        tape=file.tape,
        readings=file.readings,
        assume=file.assume,
        actions=plan.actions,
        expect=plan.expect,
        cards=(cards := _cards(file, layout)),
        entries={card.entry_id: card for card in cards.values()},
        terrain={piece.id: piece for piece in getattr(file, "terrain", ())},
        opening=(*layout.opening, *also_laid) if also_laid else layout.opening,
        assumed_edges=file.assumed_edges if layout.table.edges else None,
        setting=file,
        rulebook=game,
        source=source,
    )


def _without_pixels(typed: Any, game: Game, source: Source) -> tuple[Any, Photograph | None]:
    if value_of(typed, "photo") is None or "photo" not in game.setting.model_fields:
        return typed, None
    from basecontact.rules.scenario.photograph import straightened  # it loads SciPy

    return straightened(typed, game, _context(game, typed, source))


def _context(game: Game, typed: object, source: Source) -> Context:
    return Context(game, profiles=value_of(typed, "profiles"), folder=Path(source.name).parent)


def _cross_check(
    file: Setting, actions: Iterable[tuple[int, ActionEntry[Any]]], doubts: Unknowns, game: Game
) -> tuple[Layout | None, list[Mistake]]:
    """The layout, or else what is wrong between one part of the file and another."""
    if (count := file.model_count) > MOST_MODELS:
        return None, [Mistake(f"there are {count} models", f"Keep to {MOST_MODELS}.", ("units",))]
    mistakes = _capped(name_clashes(file, doubts))
    if not doubts.ground_is_known:
        return None, mistakes
    layout = file.lay_out(doubts, game.heights(file.assume))
    if seen := {m.card.id for m in layout.models if isinstance(m.card.at, PhotoPoint)}:
        layout = file.parted(layout, seen, _MOST_PARTED)
    mistakes += [*layout.mistakes, *_capped(file.misplaced(layout))]
    if doubts.ids_are_known:
        mistakes += _capped(_action_mistakes(actions, _cards(file, layout), file, doubts, game))
    return None if mistakes else layout, mistakes


def _further_mistakes(
    errors: list[ErrorDetails], typed: object, game: Game, fresh: Context
) -> Iterator[Mistake]:
    """Further mistakes, which pydantic did not reach because of these errors."""
    if not (rescued := salvaged(file_model(game), typed, errors, fresh)):
        return
    (file, doubts), known, actions = rescued, Context(game), []
    if doubts.ids_are_known:
        file.introduce(known)
    listed = value_of(typed, "actions")
    for place, action in enumerate(
        listed[:MOST_ACTIONS] if isinstance(listed, list | tuple) else ()
    ):
        try:
            actions.append((place, read_action(action, known, game)))
        except Mistake as mistake:
            yield mistake.inside("actions", place)
            with suppress(Mistake):
                actions.append((place, read_action(_unscripted(action), known, game)))
    try:
        read_as(Expect | None, value_of(typed, "expect"), known)
    except Mistake as mistake:
        yield mistake.inside("expect")
    yield from _cross_check(file, actions, doubts, game)[1]


def _unscripted(action: object) -> dict[str, object]:
    fields = action.items() if isinstance(action, Mapping) else ()
    return {key: value for key, value in fields if words.fold(key) not in _SCRIPTS}


def _cards(file: Setting, layout: Layout) -> dict[str, Model]:
    return {card.id: card for card in (*(one.card for one in layout.models), *file.reserves())}


def _capped(mistakes: Iterable[Mistake]) -> list[Mistake]:
    """Cap at twice the number that is shown, since some are duplicates."""
    return list(islice(mistakes, 2 * MOST_MISTAKES + 1))


def file_model(game: Game, described: bool = False) -> type[Setting]:
    """The whole file for one game. Only the schema needs each action `described`."""
    return _file_model(game, tuple(game.actions.values()) if described else ())


@cache
def _file_model(game: Game, actions: tuple[type[ActionEntry[Any]], ...]) -> type[Setting]:
    def listed(entry: Any, most: int = MOST_MODELS) -> tuple[object, tuple[()]]:
        return Annotated[tuple[entry, ...], Field(max_length=most)], ()

    reader = WrapValidator(lambda typed, _, info: read_action(typed, context(info), game))
    any_action = Annotated[reduce(or_, actions) if actions else Any, reader]  # type: ignore[valid-type]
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


def _game_of(typed: object) -> Game:
    if (name := value_of(typed, "game")) is None:
        if value_of(typed, "roster"):
            raise Mistake("this is an army file", "Make a scenario of it: basecontact import FILE")
        fix = f"Add a line such as game: dark-age. The games are {words.listing(game_ids())}."
        raise Mistake("this is not a scenario: it names no game", fix)
    if value_of(typed, "steps") is not None:
        raise Mistake("this is a lesson, not a scenario", "Take it with: basecontact learn FILE")
    if is_saved_ruling(typed):
        fix = "Give the scenario that it came from. Only run, view and render replay a ruling."
        raise Mistake("this is a saved ruling, not a scenario", fix)
    with inside("game"):
        return load_game(name)


def read_action(typed: Any, known: Context, game: Game) -> ActionEntry[Any]:
    """Go straight to the action that `do` names, so that errors are about that one alone."""
    if (name := value_of(typed, "do")) is None:
        raise Mistake("an action needs `do`", f"Add do: {words.listing(game.actions, 'or')}.")
    with inside("do"):
        do = pick("action", name, game.actions)
    fields = {key: do if words.fold(key) == "do" else value for key, value in typed.items()}
    try:
        return game.actions[do].model_validate(fields, context=known)
    except ValidationError as invalid:
        raise Mistakes(list(explained(invalid.errors()[:MOST_MISTAKES]))) from None


class _UnreadableCardError(Exception):
    """A card has a mistake that is already reported, so checks that need it are skipped."""


def _action_mistakes(
    actions: Iterable[tuple[int, ActionEntry[Any]]],
    cards: Mapping[str, Model],
    file: Setting,
    doubts: Unknowns,
    game: Game,
) -> Iterator[Mistake]:
    doubtful = {
        name
        for entry, _, ids in file.entries()
        if entry.id in doubts.unread or entry.id in doubts.unplaced
        for name in (*ids, getattr(entry, "unit", None))
    }

    def whole_cards(name: str) -> list[Model]:
        if name in doubtful or not (found := cards_of(name, cards, game)):
            raise _UnreadableCardError
        return found

    for place, action in actions:
        try:
            with suppress(_UnreadableCardError):
                action.check(whole_cards)
        except Mistake as mistake:
            yield mistake.inside("actions", place)
