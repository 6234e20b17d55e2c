"""Who is in the fight."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from basecontact import sim
from basecontact.rules import verbs
from basecontact.rules.dice import Lot, Roll
from basecontact.rules.log import events
from basecontact.rules.rule import Rule
from basecontact.rules.warhammer_quest.cards import Fighter, Ref
from basecontact.rules.warhammer_quest.game import GAME

E = TypeVar("E", bound=events.Event)
DRAW = Roll("draw", Lot())
COUNTERS = GAME.rule(
    Rule(
        "warrior-counters",
        "Warrior counters",
        "assumed",
        "A random Warrior is drawn evenly from those on their feet, and none is drawn twice in "
        "one selection. With only one to draw from, nothing is rolled.",
        rolls=(DRAW,),
    )
)

_TARGET = "target"
ANIMATED = "animated"
"""The status of something that fights on at 0 Wounds."""
LATE = "late arrival"
"""Spent by a monster that is placed in the Monsters' Phase."""
ARRIVING = "arrival"
"""Spent as a monster is placed, and given back once any ambush is over."""


def noted(ref: Ref, model: Fighter | None, name: str) -> tuple[str, ...]:
    """A list of names that is remembered of a model, or of the game."""
    note = (ref[model.id].notes if model else ref.state.notes).get(name)
    return note if isinstance(note, tuple) else ()


def happened(ref: Ref, kind: type[E]) -> list[E]:
    """This action's events of one kind."""
    return [event for event in ref.so_far if isinstance(event, kind)]


def in_play(ref: Ref) -> list[Fighter]:
    models = ref.state.models
    return [ref.card(name) for name in _by_id(*models) if not models[name].removed]


def is_alive(ref: Ref, model: str) -> bool:
    return _is_there(ref, model) and ref[model].health > 0


def is_up(ref: Ref, model: Fighter) -> bool:
    """Whether it acts, pins and can be targeted."""
    state = ref[model.id]
    return not state.removed and (state.health > 0 or ANIMATED in state.status)


def is_slain(ref: Ref, model: Fighter) -> bool:
    """Whether it is a monster at 0 Wounds, though something of it may be left."""
    return not model.is_warrior and model.id in ref.state.models and not ref[model.id].health


def standing(ref: Ref) -> list[Fighter]:
    return [model for model in in_play(ref) if is_up(ref, model)]


def warriors(ref: Ref) -> list[Fighter]:
    return [model for model in in_play(ref) if model.is_warrior and is_up(ref, model)]


def monsters(ref: Ref) -> list[Fighter]:
    return [model for model in in_play(ref) if not model.is_warrior and is_up(ref, model)]


def enemies(ref: Ref, model: Fighter) -> list[Fighter]:
    return monsters(ref) if model.is_warrior else warriors(ref)


def is_left(ref: Ref, side: str) -> bool:
    return any(model.side == side for model in ref.state.in_play())


def is_arriving(ref: Ref, monster: Fighter) -> bool:
    return bool(verbs.spent(ref, monster.id, ARRIVING))


def came_late(ref: Ref, monster: Fighter) -> bool:
    return bool(verbs.spent(ref, monster.id, LATE))


def must_wait(ref: Ref, monster: Fighter) -> bool:
    return came_late(ref, monster) and not is_arriving(ref, monster)


def is_ahead_of_warriors(ref: Ref, monster: Fighter) -> bool:
    """Whether it is being placed with this turn's Warriors' Phase still to come."""
    return is_arriving(ref, monster) and not came_late(ref, monster)


def mount_of(ref: Ref, rider: Fighter) -> Fighter | None:
    mount = rider.carrier
    return ref.card(mount) if mount and _is_there(ref, mount) else None


def rider_of(ref: Ref, mount: Fighter) -> Fighter | None:
    for rider in map(ref.card, ref.state.models):
        if rider.carrier == mount.id and not ref[rider.id].removed:
            return rider
    return None


def partner_of(ref: Ref, model: Fighter) -> Fighter | None:
    return mount_of(ref, model) or rider_of(ref, model)


def with_partner(ref: Ref, model: Fighter) -> list[Fighter]:
    return list(filter(None, (model, partner_of(ref, model))))


def target_of(ref: Ref, monster: Fighter) -> Fighter | None:
    """The Warrior that it was last set on, unless he is dead."""
    name = ref[monster.id].notes.get(_TARGET)
    return ref.card(name) if isinstance(name, str) and not ref[name].removed else None


def set_on(ref: Ref, monster: Fighter, warrior: Fighter) -> None:
    verbs.note(ref, monster.id, _TARGET, warrior.id)


def draw(ref: Ref, among: Sequence[Fighter], about: Fighter) -> Fighter:
    if len(among) == 1:
        return among[0]
    with ref.applying(COUNTERS):
        return ref.card(ref.roll(DRAW.of(Lot(tuple(model.id for model in among))), about.id))


def _is_there(ref: Ref, model: str) -> bool:
    return model in ref.state.models and not ref[model].removed


@lru_cache
def _by_id(*names: str) -> tuple[str, ...]:
    return tuple(sorted(names, key=sim.id_order))
