"""Importing: rosters make a scenario, and rosters and catalogues offer profiles to the library."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from basecontact.api.rulings import load_text
from basecontact.files.parsing import bad_input
from basecontact.files.reading import MOST_SCENARIO_BYTES
from basecontact.rosters.army import Notes, Unit, unit_of, units_of
from basecontact.rosters.cards import Card, CardMaker, Weapon
from basecontact.rosters.catalogue import Catalogues
from basecontact.rosters.counting import Member, members_of
from basecontact.rosters.dialect import SANDBOX, Dialect, dialect_of, game_of
from basecontact.rosters.documents import Document, is_catalogue, read_document
from basecontact.rosters.names import full_stem_of, stem_of
from basecontact.rosters.scenario import Army, Squad, scenario_text
from basecontact.rosters.tree import Profile, Selection, every_profile, roster_in, text_of
from basecontact.rules import words
from basecontact.rules.fields.profiles import KINDS, Kind
from basecontact.rules.problems import Source

_MOST_ARMIES = 2


@dataclass
class Offer:
    """Profiles for the library, by name. Each is as a scenario would write it."""

    cards: dict[Kind, list[tuple[str, dict[str, Any]]]] = field(
        default_factory=lambda: {kind: [] for kind in KINDS}
    )
    _first: dict[tuple[Kind, str], list[dict[str, Any]]] = field(default_factory=dict)

    def model(self, card: Card, name: str, unit: str) -> None:
        self._add("models", name, stem_of(unit), card.written())

    def weapon(self, weapon: Weapon, entry: str = "") -> None:
        self._add("weapons", weapon.name, stem_of(entry or weapon.name), dict(weapon.fields))

    def _add(self, kind: Kind, name: str, within: str, card: dict[str, Any]) -> None:
        """A second card of one name is told apart by the entry that it is in."""
        namesakes = self._first.setdefault((kind, name), [])
        if card not in namesakes:
            is_plain = not namesakes or within == name
            self.cards[kind].append((name if is_plain else f"{within}-{name}", card))
            namesakes.append(card)


@dataclass(frozen=True)
class Imported:
    text: str | None
    """The scenario. Catalogues make none."""
    game: str
    units: int
    models: int
    notes: list[str]
    """What was guessed, missing or skipped. The text starts with these, as comments."""
    offer: Offer


def imported(paths: Sequence[Path]) -> Imported:
    """One army or two, as a scenario that is known to load; or any catalogues of one game."""
    documents = [(path, read_document(path)) for path in paths]
    source = " and ".join(map(str, paths))
    roots = [each for _, each in documents if isinstance(each, Element) and is_catalogue(each)]
    if len(roots) == len(paths):
        with Source(source).reporting():
            return _from_catalogues(roots, source)
    if roots:
        raise bad_input(source, "these are rosters and catalogues", "Import each kind apart.")
    if len(paths) > _MOST_ARMIES:
        raise bad_input(source, "a scenario has two sides", "Import one roster, or two.")
    return _from_rosters(documents, source)


def _from_rosters(documents: Sequence[tuple[Path, Document]], source: str) -> Imported:
    rosters = []
    for path, document in documents:
        with Source(str(path)).reporting():
            rosters.append(roster_in(document))
    games = [game_of(r.system, r.system_name, every_profile(r.selections)) for r in rosters]
    dialect, notes = dialect_of(games[0] if len(set(games)) == 1 else SANDBOX), Notes()
    maker, armies, models = CardMaker(dialect, notes), [], 0
    for (path, _), roster, game in zip(documents, rosters, games, strict=True):
        with Source(str(path)).reporting():
            units = units_of(roster, dialect_of(game).in_blocks, notes, models)
        models += sum(len(unit.figures) for unit in units)
        armies.append(Army(roster.name, [Squad(unit.name, maker.cards(unit)) for unit in units]))
    squads = [squad for army in armies for squad in army.squads]
    cards = [card for squad in squads for card in squad.cards]
    profiles = [profile for roster in rosters for profile in every_profile(roster.selections)]
    said = [*_general_notes(cards, profiles, dialect), *notes]
    if not dialect.stats:
        names = words.listing(dict.fromkeys(roster.system_name for roster in rosters))
        said.insert(0, f"We cannot rule on {names} as given, so this is a sandbox scenario.")
    text = scenario_text(armies, said, dialect)
    if len(text.encode()) > MOST_SCENARIO_BYTES:
        raise bad_input(source, "the scenario would be too large", "Import a smaller army.")
    load_text(text, f"the scenario made from {source}")
    offer = Offer()
    for squad in squads if dialect.stats else ():
        for card in squad.cards:
            offer.model(card, stem_of(card.name), squad.name)
            for weapon in card.weapons:
                offer.weapon(weapon)
    return Imported(text, dialect.game.id, len(squads), models, said, offer)


def _from_catalogues(roots: Sequence[Element], source: str) -> Imported:
    catalogues = Catalogues(roots)
    dialect, notes, offer = _dialect_for(roots, catalogues, source), Notes(), Offer()
    maker, cards, used = CardMaker(dialect, notes), list[Card](), set[Profile]()
    for entry in catalogues.entries():
        for weapon in filter(None, map(maker.weapon, entry.weapons)):
            offer.weapon(weapon, entry.name)
        if entry.type != "unit" and used.issuperset(entry.profiles if entry.lines else ()):
            continue
        if dialect.in_blocks and entry.type == "upgrade" and stem_of(entry.name) == "champion":
            used.update(entry.profiles)  # alone, his line lacks the armour of his unit
            continue
        for name, card in _models_in(entry, dialect, maker, used):
            offer.model(card, name, entry.name)
            cards.append(card)
    said = [*_general_notes(cards, catalogues.profiles, dialect), *notes]
    if catalogues.has_loose_links:
        said.insert(
            0, "Some kit or rules are in other files, such as the .gst. Give them all at once."
        )
    return Imported(None, dialect.game.id, 0, len(offer.cards["models"]), said, offer)


def _dialect_for(roots: Sequence[Element], catalogues: Catalogues, source: str) -> Dialect:
    systems = {root.get("gameSystemId") or root.get("id", "") for root in roots}
    if len(systems) > 1:
        raise bad_input(source, "these are for different games", "Import each game's files apart.")
    names = " ".join(text_of(root, "name") for root in roots if root.tag == "gameSystem")
    if (game := game_of(systems.pop(), names, catalogues.profiles)) == SANDBOX:
        fix = "Give one for Horus Heresy 2e or The Ninth Age, with its .gst file if you have it."
        raise bad_input(source, "this catalogue is not for a game whose profiles we rule on", fix)
    return dialect_of(game)


def _models_in(
    entry: Selection, dialect: Dialect, maker: CardMaker, used: set[Profile]
) -> Iterator[tuple[str, Card]]:
    """One of each kind that has a stat line, with its name. Their profiles are added to `used`."""
    members = [replace(each, count=1) for each in members_of(entry, dialect.in_blocks)]
    members = [each for each in members if each.line and not each.line.is_only_a_part]
    if not members:
        return
    # Who carries a unit's weapon is a doubt about a roster, so those notes are dropped.
    for figure in unit_of(
        _one_of_each(entry, members), members, dialect.in_blocks, Notes()
    ).figures:
        member = figure.member
        assert member.line
        used.update((member.line, *member.selection.profiles), entry.profiles * dialect.in_blocks)
        (card,) = maker.cards(Unit(entry.name, [figure]))
        yield full_stem_of(member.name if dialect.in_blocks else member.line.name), card


def _one_of_each(entry: Selection, members: Sequence[Member]) -> Selection:
    """A squad's `Bolter`, of which it must take nine, is one for each of its models."""
    models = [member.selection for member in members]
    if entry in models:
        return entry
    inside = (
        replace(each, number=1) if each.weapons and each not in models else each
        for each in entry.selections
    )
    return replace(entry, selections=tuple(inside))


def _general_notes(
    cards: Sequence[Card], profiles: Iterable[Profile], dialect: Dialect
) -> Iterator[str]:
    if guesses := sum(card.is_base_a_guess for card in cards):
        which = "Every base is a guess" if guesses == len(cards) else "Some bases are guesses"
        yield f"{which}: measure yours."
    if dialect.in_blocks and any(profile.cell("res") for profile in profiles):
        yield "These are second-edition profiles, and rulings follow the first edition's rules."
