"""The Ninth Age's profiles, put as its first edition prints a whole model or a weapon.

Files list rider, mount, crew and armour apart, and the second edition renames the stats.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from math import prod

from basecontact.rosters.army import Figure
from basecontact.rosters.bases import stated_size
from basecontact.rosters.dialect import Dialect
from basecontact.rosters.tree import Profile
from basecontact.rules import words

_NO_SAVE = 7
_BS_PLUS_AIM = 7  # BS 3 hits on 4+
_PROTECTION = re.compile(r"(?i)(mount.?s protection|innate defen[cs]e) \(([1-6])\+\)")
_SECOND_EDITION_SAVES = {"Aegis": "Ward Save", "Fortitude": "Regeneration"}
_CHARACTERS = re.compile(r"(?i)characters?|lords?|heroe?s?")
_ARTILLERY = re.compile(r"(?i)artillery|cannon|catapult|flame ?thrower|volley gun|area attack")
_SWAP = re.compile(r"(?i)(?:replace|exchange|swap) (.+?) (?:with|for) (.+)")
_FROM_THE_MOUNT = ("M", "type")


def whole_model(figure: Figure, dialect: Dialect) -> tuple[Profile | None, list[str]]:
    """One stat line for all its parts, and its special rules."""
    rules = [*figure.rules, *["Character"] * any(map(_CHARACTERS.fullmatch, figure.categories))]
    if (own := figure.member.line) is None:
        return None, rules
    lines = [own, *(part for part in figure.member.parts if not _is_a_champions(part, own))]
    body = max(lines, key=lambda line: (prod((stated_size(line) * 2)[:2]), _carries(line, own)))
    stats = {}
    for stat, headings in dialect.stats.items():
        cells = (line.cell(*headings) for line in [body] * (stat in _FROM_THE_MOUNT) + lines)
        stats[stat] = next((cell for cell in cells if cell not in (None, "", "-", "C")), "")
    if steeds := [line for line in lines if _is_a_steed(line, own)]:
        stats["M"] = steeds[0].cell("m") or ""
        stats["type"] = stats["type"] or _cavalry_on(steeds[0])
    is_ridden = body is not own and bool(own.unit_type)
    stats["type"] = _troop_type(stats["type"], body, is_ridden, dialect)
    bearing = [body] if words.fold(stats["type"]) == "riddenmonster" else lines
    for stat in ("T", "W"):
        stats[stat] = str(max(_numbers(bearing, *dialect.stats[stat]), default=stats[stat]))
    rules += _printed_rules(bearing)
    worn = [] if bearing == [body] and body is not own else figure.gear
    names = [*rules, *(n for g in worn for n in (g.name, *g.rules, *(p.name for p in g.profiles)))]
    stats["Save"] = _armour_save(bearing, names, dialect)
    aims = (re.search(r"\(([2-6])\+\)", f"{a.profile.name} {a.mounting}") for a in figure.arms)
    stats["BS"] = stats["BS"] or next((str(_BS_PLUS_AIM - int(aim[1])) for aim in aims if aim), "")
    printed = [(dialect.stats[stat][0], text) for stat, text in stats.items() if text]
    printed.append(("base", body.cell("base", "base size") or ""))
    return Profile(own.name, own.kind, tuple(printed)), rules


def _is_a_champions(line: Profile, own: Profile) -> bool:
    """He is shot at as the others are, so his line is not used."""
    is_alike = (line.unit_type, stated_size(line)) == (own.unit_type, stated_size(own))
    return is_alike and not line.is_only_a_part and not _is_a_steed(line, own)


def _is_a_steed(line: Profile, own: Profile) -> bool:
    """A mount's line may have no type or base, but it has a Movement and no BS."""
    is_untyped = line is not own and not (line.unit_type.strip("-") or stated_size(line))
    return is_untyped and line.cell("bs") in ("-", "0") and bool(_numbers([line], "m"))


def _cavalry_on(steed: Profile) -> str:
    is_large = max(_numbers([steed], "w"), default=1) > 1
    return "Monstrous Cavalry" if is_large else "Cavalry"


def _carries(line: Profile, own: Profile) -> bool:
    return line is not own and line.unit_type not in ("", "-", "Infantry")


def is_armour(name: str, dialect: Dialect) -> bool:
    """Whether it is part of the armour save."""
    pieces = (words.fold(piece) for kind in dialect.armour.values() for piece in kind)
    return bool(_PROTECTION.fullmatch(name)) or words.fold(name).removesuffix("s") in pieces


def is_shot(weapon: Profile) -> bool:
    said = f"{weapon.kind} {weapon.cell('range')} {weapon.cell('type')}"
    return bool(re.search(r"\d", weapon.cell("range") or "")) and "close combat" not in said.lower()


def as_wielded(weapon: Profile, stats: Mapping[str, str]) -> Profile:
    """With a number, if it has the Strength of its user."""
    strength = weapon.cell("strength", "str") or ""
    if "S" not in stats or not re.fullmatch(r"(?i)((same )?as )?(the )?user", strength):
        return weapon
    return replace(weapon, cells=(("strength", stats["S"]), ("str", stats["S"]), *weapon.cells))


def as_first_edition(weapon: Profile) -> Profile:
    """The second edition's AP includes what the first takes off for Strength. Its artillery works
    in other ways, and so is left with no type.
    """
    attributes, strength = weapon.cell("attributes"), weapon.cell("str") or ""
    if attributes is None or _ARTILLERY.search(attributes) or not strength.isdecimal():
        return weapon
    piercing = max(_numbers([weapon], "ap"), default=0) - max(int(strength) - 3, 0)
    rules = [f"Armour Piercing ({piercing})"] if piercing > 0 else []
    if (shots := weapon.cell("shots") or "1") != "1":
        rules.append(f"Multiple Shots ({shots})")
    rules += [rule for rule in words.split_list(attributes) if rule != "-"]
    cells = ("type", "Shooting Weapon"), ("special rules", ", ".join(rules))
    return Profile(weapon.name, weapon.kind, (*cells, *weapon.cells))


def _numbers(lines: Iterable[Profile], *headings: str) -> list[int]:
    found = (re.match(r"[0-9]{1,3}", line.cell(*headings) or "") for line in lines)
    return [int(each[0]) for each in found if each]


def _troop_type(printed: str, body: Profile, is_ridden: bool, dialect: Dialect) -> str:
    kind = dialect.types.get(f"{body.cell('height', 'size')} {printed}", printed)
    if re.search("(?i)war machine", " ".join(text for _, text in body.cells)):
        return "War Machine"
    return dialect.ridden.get(kind, kind) if is_ridden else kind


def _printed_rules(lines: list[Profile]) -> Iterator[str]:
    for line in lines:
        if ward := re.fullmatch(r"\(?([2-6])\+*\)?", line.cell("wardsave") or ""):
            yield f"Ward Save ({ward[1]}+)"
        if line.cell("height", "size") == "Gigantic":
            yield "Large Target"
        for rule in words.split_list(
            ",".join(text for key, text in line.cells if key in ("Rules", "Spe"))
        ):
            name, _, value = rule.partition(" ")
            if name in _SECOND_EDITION_SAVES and re.fullmatch(r"\([2-6]\+\)", value):
                yield f"{_SECOND_EDITION_SAVES[name]} {value}"
            elif words.fold(rule):
                yield rule


def _pieces(names: Iterable[str]) -> set[str]:
    parts = (part for name in names for part in re.split(" and |&|,", name))
    return {words.fold(part).removesuffix("s") for part in parts}


def _armour_save(lines: list[Profile], names: list[str], dialect: Dialect) -> str:
    """The best piece of each kind counts. A printed save may already include them all."""
    swaps = [found for found in map(_SWAP.fullmatch, names) if found]
    said = _pieces(names) - _pieces(swap[1] for swap in swaps) | _pieces(swap[2] for swap in swaps)
    points = sum(
        max((int(adds) for piece, adds in kind.items() if words.fold(piece) in said), default=0)
        for kind in dialect.armour.values()
    )
    natural: dict[str, int] = {}
    for found in filter(None, map(_PROTECTION.fullmatch, names)):
        kind = found[1][0].lower()
        natural[kind] = max(natural.get(kind, 0), _NO_SAVE - int(found[2]))
    added = (re.fullmatch(r"C ?\+ ?([0-9])", line.cell("arm", "as") or "") for line in lines)
    points += sum(natural.values()) + sum(int(each[1]) for each in added if each)
    points += max(_numbers(lines, "arm", "as"), default=0)
    needs = min([_NO_SAVE - points, *filter(None, _numbers(lines, "armoursave"))])
    return f"{max(needs, 1)}+" if needs < _NO_SAVE else ""
