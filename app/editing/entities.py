"""The models, blocks and terrain of a file: where each starts, and what else names it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from basecontact import sim
from basecontact.editing.edits import GONE, Edit, with_numbers
from basecontact.editing.version import Version
from basecontact.files.parsing import at
from basecontact.rules.fields.models import Block, Model
from basecontact.rules.problems import KeyPath

SECTIONS = ("models", "units", "terrain")

_NOT_NAMES = (
    *("do", "game", "title", "readings", "assume", "profiles"),
    *("name", "figure", "side", "kind", "profile", "stats", "status"),
    *("with", "weapons", "abilities"),
)
"""Keys whose values may be spelt like an id, and are never one."""


@dataclass(frozen=True)
class Entity:
    """One entry of the file, where it stands before any action."""

    id: str
    path: tuple[str, int]
    members: tuple[str, ...]
    centre: sim.Vector
    facing: float
    pieces: tuple[sim.Convex, ...]
    """A block is its bounding rectangle."""
    span: sim.Span

    @property
    def is_terrain(self) -> bool:
        return self.path[0] == "terrain"


def entities_in(version: Version) -> list[Entity]:
    start, entities = version.start, []
    scenery = {piece.id: piece for piece in start.layout.terrain}
    for section in SECTIONS:
        for place, entry in enumerate(at(version.data, section) or ()):
            name, path = str(at(entry, "id") or at(entry, "profile")).strip(), (section, place)
            card = version.scenario.cards.get(f"{name}-1" if section == "units" else name)
            if section == "terrain":
                outline, span = scenery[name].outline, scenery[name].span
                entities.append(
                    Entity(name, path, (), sim.vector(outline.at), 0.0, outline.pieces(), span)
                )
            elif card and (model := start.models.get(card.id)):
                centre, shape, members = extent_of(card, model.base, model.at)
                base = shape.placed(centre, card.facing)
                entities.append(
                    Entity(name, path, members, centre, card.facing, (base,), model.span)
                )
    return entities


def ids_in(version: Version) -> set[str]:
    return {*version.scenario.cards, *(entity.id for entity in entities_in(version))}


def fresh_id(version: Version, stem: str) -> str:
    taken = ids_in(version)
    return next(name for n in count(1) if (name := f"{stem}{n}") not in taken)


def mentions(value: Any, names: set[str], path: KeyPath = ()) -> Iterator[tuple[KeyPath, bool]]:
    """Each path at which one of `names` is used, and whether it is used as a key."""
    if isinstance(value, dict):
        for key, item in value.items():
            if key in names and _has_ids_as_keys(path):
                yield (*path, key), True
            elif key not in _NOT_NAMES:
                yield from mentions(item, names, (*path, key))
    elif isinstance(value, list):
        for place, item in enumerate(value):
            yield from mentions(item, names, (*path, place))
    elif isinstance(value, str) and any(_naming(name).search(value) for name in names):
        yield path, False


def renamed(version: Version, entity: Entity, name: str) -> list[Edit]:
    """Edits that change an entity's id, and every use of it."""
    names = {old: name + old.removeprefix(entity.id) for old in (entity.id, *entity.members)}
    edits: list[Edit] = [((*entity.path, "id"), name)]
    for path, is_key in mentions(version.data, set(names)):
        value = at(version.data, *path)
        if is_key:
            edits += [((*path[:-1], names[str(path[-1])]), with_numbers(value)), (path, GONE)]
        elif path[:3] != (*entity.path, "id"):
            for old, new in names.items():
                value = _naming(old).sub(new.replace("\\", "\\\\"), value)
            edits.append((path, value))
    return edits


def _has_ids_as_keys(path: KeyPath) -> bool:
    """The keys of an action or of `expect` itself are fields. Those further in may be ids."""
    match path:
        case ("actions", _, _, *_) | ("expect", _, *_):
            return True
    return False


def _naming(name: str) -> re.Pattern[str]:
    before, after = (
        r"(?:^|(?<=from )|(?<=touching )|(?<=towards )|(?<=toward ))",
        r"(?=$| at | and |,| left| right)",
    )
    return re.compile(before + re.escape(name) + after)


def extent_of(
    card: Model, base: sim.Base, first: sim.Point
) -> tuple[sim.Vector, sim.Base, tuple[str, ...]]:
    if not isinstance(card, Block):
        return sim.vector(first), base, (card.id,)
    ranks = sim.Ranks(card.count, card.files, base, card.gap)
    members = tuple(f"{card.entry_id}-{place}" for place in range(1, card.count + 1))
    return sim.vector(first) - ranks.places(sim.ORIGIN, card.facing)[0], ranks.footprint, members
