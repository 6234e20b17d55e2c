"""What a player calls each model, unit and piece of terrain, and where a sentence names one."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from basecontact.rules import words
from basecontact.rules.log import events


def _any_of(text: str) -> str:
    return f"(?:{'|'.join(text.split())})"


_PREPOSITION = _any_of(
    "about after against around as at behind beside between by for from inside into near of off "
    "on onto outside over past round than through to towards under with within"
)
_CONJUNCTION = _any_of("and because but if nor or since so that then until when where while")
_MODAL = _any_of("can cannot could did may must not will would")
_VERB = _any_of(
    "aim attack block charge cover fall fight heal hit join lose miss pin reach see serve shoot "
    "support take touch"
)
_ADVERB = _any_of("again already also aside back clear first in now only out still twice up")

# These stay uncompiled until they are used, as most commands never use them.
# A name is a whole noun phrase, so it stands between words of these kinds.
_BEFORE_A_NAME = (
    rf"(?i)(?:^|[.,:;] |\b(?:{_PREPOSITION}|{_CONJUNCTION}|{_VERB}|[a-z]+(?:s|ing)) )\Z"
    r"|(?:s out|hook in) \Z"
)
_AFTER_A_NAME = (
    rf"\Z|[.,:;?)]| \(| [\d.]+[\"°]| (?:{_PREPOSITION}|{_CONJUNCTION}|{_MODAL}|{_VERB}"
    rf"|{_ADVERB}|[a-z]+s|are|have|the|dead|\d+ times)\b"
)
# What follows these is a weapon, a verb, an amount or a quality.
_BEFORE_NO_NAME = (
    r"(?:'s|\b(?:its|his|this|(?<!far )is|was|has|goes|gets|takes|fires|aims?|uses|sweeps|wounds"
    r"|as:|(?:is|are|fails|room|HP|none) to|saves? against|shooter and"
    r"|(?:attacks|kicks|at) \S+ with"
    rf"|(?:[Tt]he|[Aa]|[Nn]o|\d) (?:{_VERB}|[a-z]+ing)|(?<!so )that)) \Z"
)
_BEFORE_A_DIRECTION = (
    r"\b(?:faces|facing|moves|slides|drifts|scatters|lands|heading|points|runs|flees|lies) \Z"
    r"|[\"\d], \Z|\bfrom \S+, \Z"
)
_SET_PHRASE = (
    r"(?:on|off) target|between shooter"
    r"|(?:of|from|into|on|by|as|[a-z]+s) "
    r"(?:sight|range|reach|cover|contact|combat|fire|foot|terrain)"
    r"|\w+ (?:most|least|all|one|none|nobody|nothing|half|it|him|them)"
)
_AFTER_NO_ARTICLE = (
    rf"\Z|[.,:;?)]| (?!near|round)(?:{_PREPOSITION}|{_CONJUNCTION}|{_MODAL}|is|has|\w+[^aisu]s)\b"
)
_OPENS_A_LABEL = r" (?:[a-z]+s|pinned|at)\b"
_LOOK_BACK = 120  # letters


class Names:
    """Display names by id: the scenario's `name`, or else one made from the id. No two match."""

    def __init__(self, log: Iterable[events.Event]) -> None:
        entries: dict[str, str] = {}
        members, self._terrain = list[str](), set[str]()
        for event in log:
            if isinstance(event, events.TableLaid):
                self._terrain = {piece.id for piece in event.terrain}
            elif isinstance(event, events.Placed):
                entry = event.model.rpartition("-")[0] if event.ranked else event.model
                entries[entry] = event.name or words.title(entry)
                members += [event.model] * event.ranked
                if event.unit:
                    entries.setdefault(event.unit, words.title(event.unit))
        entries = _told_apart(entries)
        for member in members:
            block, _, number = member.rpartition("-")
            entries[member] = f"{entries[block]} {number}"
        self._names = _told_apart(entries)
        self._terrain -= self._names.keys()

    def __iter__(self) -> Iterator[str]:
        return iter((*self._names, *self._terrain))

    def __contains__(self, id_: object) -> bool:
        return id_ in self._names or id_ in self._terrain

    def __getitem__(self, id_: str) -> str:
        """As a label gives it: `Spears 3`, `North wall`."""
        return self._names.get(id_) or words.title(id_)

    def get(self, id_: str, otherwise: str) -> str:
        return self[id_] if id_ in self else otherwise  # noqa: SIM401

    def in_sentence(self, id_: str, text: str, start: int) -> str | None:
        """What to write for the id at `start`, or None if it is only a word of the sentence.

        In doubt it is None, so that a sentence may miss a name but never changes its meaning.
        """
        before, after = text[max(0, start - _LOOK_BACK) : start], text[start + len(id_) :]
        is_word = (id_.isalpha() or id_ in words.COMPOUNDS) and id_.isascii()
        if not any(map(str.isalpha, id_)):  # a model called 1 cannot be told from a number
            return None
        if is_word and not _is_name(id_, before, after):
            return None
        if id_ in self._terrain and id_.islower() and id_[-1].isalpha() and len(id_) > 1:
            return f"{'The' if opens_sentence(before) else 'the'} {words.spaced(id_)}"
        return self[id_]


def opens_sentence(before: str) -> bool:
    return not before or before.endswith((". ", "? "))


def _is_name(word: str, before: str, after: str) -> bool:
    if word.islower() and opens_sentence(before) and after.endswith((".", "?")):
        return True  # any other word would have a capital
    if after.startswith("'s"):
        return not re.search(r"\b(?:the|an?|its|each|'s)(?: [a-z]+(?<!s))? \Z", before, re.I)
    if not before and word.islower():
        return bool(re.match(_OPENS_A_LABEL, after))
    if re.search(_BEFORE_NO_NAME, before) or not re.search(_BEFORE_A_NAME, before):
        return False
    if word.lower() in ("a", "an"):
        return bool(re.match(_AFTER_NO_ARTICLE, after))
    if word in words.COMPASS and re.search(_BEFORE_A_DIRECTION, before):
        return False
    phrase = " ".join((*before.split()[-1:], word))
    return bool(re.match(_AFTER_A_NAME, after)) and not re.fullmatch(_SET_PHRASE, phrase)


def _told_apart(names: dict[str, str]) -> dict[str, str]:
    """Namesakes are followed by their ids: `Guard (left)`."""
    holders, titles = Counter(names.values()), Counter(map(words.title, names))

    def own(id_: str) -> str:
        return words.spaced(id_) if titles[words.title(id_)] == 1 else id_

    return {i: name if holders[name] == 1 else f"{name} ({own(i)})" for i, name in names.items()}
