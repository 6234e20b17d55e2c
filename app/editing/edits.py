"""An edit to a scenario, and making it: in plain data, or in text that keeps its comments."""

import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from enum import Enum
from typing import Any, Self

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.constructor import RoundTripConstructor
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.representer import RoundTripRepresenter
from ruamel.yaml.scalarstring import FoldedScalarString

from basecontact.files.cleanup import is_json
from basecontact.files.parsing import at, bad_input, key_in
from basecontact.rules.problems import KeyPath


class _Gone(Enum):
    GONE = "gone"


GONE = _Gone.GONE
Edit = tuple[KeyPath, object]
"""Set what is at a path, or take it out with GONE. The place just past a list's end appends."""


class Block(dict[str, object]):
    """A mapping that is written a key to a line, as the top of a file is."""


class Order(tuple[int, ...]):
    """As an edit's value, it rearranges a list: each item's old place, in the new order."""


class Renamed(str):
    """As an edit's value, it is the new name of a key, which keeps its place and its value."""


class _AsTyped(str):
    """A number, flag or date. It stays text, as it does when the file is read."""

    tag: str | None

    @classmethod
    def read(cls, _: object, node: ScalarNode) -> Self:
        text = cls(node.value)
        text.tag = node.tag
        return text


class _Constructor(RoundTripConstructor):
    pass


class _Representer(RoundTripRepresenter):
    pass


for _kind in ("int", "float", "bool", "timestamp"):
    _Constructor.add_constructor(f"tag:yaml.org,2002:{_kind}", _AsTyped.read)
_Representer.add_representer(_AsTyped, lambda to, text: to.represent_scalar(text.tag, str(text)))

_FULL_LINE = re.compile(r"(?=.{93}).{0,91}\S (?=\S)")
_FIRST_ITEM = re.compile(r"(?m)^[^\s#].*\n(?:[ \t]*(?:#.*)?\n)*( *)(- +)[^\s#]")
_NO_DATA = r"(?:[ \t]*(?:#.*)?\n)"
_MARKER = r"(?:(?:---|\.\.\.)(?:[ \t]+(?:#.*)?)?\n)"
_HEAD = re.compile(rf"(?:(?:{_NO_DATA}|%.*\n)*{_MARKER})*")
_TAIL = re.compile(rf"(?m)^{_MARKER}(?:{_MARKER}|{_NO_DATA})*\Z|\Z")


def appended(data: object, path: KeyPath, value: object) -> Edit:
    return (*path, len(at(data, *path) or ())), value


def with_numbers(value: object) -> object:
    """Convert numeric text to numbers, so that it is saved without quotes. 010 stays text."""
    if isinstance(value, dict):
        return {key: with_numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [with_numbers(item) for item in value]
    if isinstance(value, str) and re.fullmatch(r"-?(0|[1-9][0-9]{0,8})(\.[0-9]{0,8}[1-9])?", value):
        return float(value) if "." in value else int(value)
    return {"true": True, "false": False}.get(str(value), value)


def edited_data(data: Any, edits: Iterable[Edit]) -> Any:
    copy = json.loads(json.dumps(data))  # unlike a deep copy, this separates YAML aliases
    for edit in edits:
        _make(copy, *edit)
    return copy


def edited_text(text: str, edits: Iterable[Edit]) -> str:
    if is_json(text):
        return json.dumps(edited_data(json.loads(text), edits), indent=2, ensure_ascii=False) + "\n"
    # ruamel drops a --- above the data, and takes one below it for a second document.
    text = text.removesuffix("\n") + "\n"
    head, tail = _HEAD.match(text), _TAIL.search(text)
    assert head and tail
    return head[0] + _edited_yaml(text[head.end() : tail.start()], edits) + tail[0]


@contextmanager
def rewriting(name: str) -> Iterator[None]:
    """Report text that can be read but not edited as bad input."""
    try:
        yield
    except (YAMLError, ValueError) as error:
        fix = "Edit this file in a text editor."
        raise bad_input(name, f"it cannot be rewritten: {error}", fix) from None


def _edited_yaml(text: str, edits: Iterable[Edit]) -> str:
    yaml = YAML()
    yaml.Constructor, yaml.Representer = _Constructor, _Representer
    yaml.preserve_quotes, yaml.width = True, 4096
    # ruamel's own guess fails on a dash alone on its line, and on a comment that ends in a colon.
    before, dash = found.groups() if (found := _FIRST_ITEM.search(text)) else ("  ", "- ")
    yaml.indent(mapping=2, sequence=len(before + dash), offset=len(before))
    tree = yaml.load(text)
    for path, value in edits:
        _make(tree, path, _styled(value, top=len(path) == 1))
    written = io.StringIO()
    yaml.dump(tree, written)
    return _with_comments_of(text, written.getvalue())


def _make(node: Any, path: KeyPath, value: object) -> None:
    step, *rest = path
    key = step if isinstance(step, int) else key_in(node, step) or step
    exists = key < len(node) if isinstance(key, int) else key in node
    if rest:
        if exists and isinstance(node[key], list if isinstance(rest[0], int) else dict):
            _unshare(node, key)
        elif value is GONE:
            return
        else:
            node[key] = _empty_container(node, key, rest[0])
        _make(node[key], tuple(rest), value)
        if not node[key] and isinstance(key, str) and value is GONE:
            del node[key]
    elif value is GONE:
        if exists:
            del node[key]
    elif isinstance(value, Order):
        _rearrange(node[key], value)
    elif isinstance(value, Renamed):
        _rename(node, key, str(value))
    elif exists and isinstance(value, str) and isinstance(node[key], FoldedScalarString):
        node[key] = _folded(value)
    elif exists or isinstance(key, str):
        node[key] = value
    else:
        node.append(value)


def _folded(text: str) -> object:
    """A paragraph that is wrapped in the file, as the one that it replaces was."""
    folded = FoldedScalarString(text)
    folded.fold_pos = [line.end() - 1 for line in _FULL_LINE.finditer(text)]
    return folded


def _rearrange(items: list[object], order: Order) -> None:
    ranks = map(order.index, range(len(items)))
    items.sort(key=lambda _: next(ranks))  # ruamel's sort takes each item's comment with it


def _rename(node: dict[object, object], old: object, new: str) -> None:
    for key in list(node):
        node[new if key == old else key] = node.pop(key)


def _empty_container(parent: object, key: str | int, first: str | int) -> object:
    """An empty list or mapping, in the style of a file as people write it."""
    if not isinstance(parent, CommentedMap | CommentedSeq):
        return [] if isinstance(first, int) else {}
    if isinstance(first, int):
        parent.fa.set_block_style()
        return CommentedSeq()
    return _styled({}, top=False)


def _unshare(node: Any, key: str | int) -> None:
    """Copy a value that an alias or merge shares, so that an edit changes only this entry."""
    child = node[key]
    is_merged = isinstance(node, CommentedMap) and key not in dict(node.non_merged_items())
    if is_merged or (isinstance(child, CommentedMap | CommentedSeq) and child.anchor.value):
        node[key] = deepcopy(child)
        node[key].yaml_set_anchor(None)


def _styled(value: object, top: bool) -> object:
    """Format a value for ruamel: on one line, except for lists at the top level."""
    if isinstance(value, Order):
        return value
    if isinstance(value, Block):
        return CommentedMap((key, _styled(item, True)) for key, item in value.items())
    if isinstance(value, Mapping):
        styled: Any = CommentedMap((key, _styled(item, False)) for key, item in value.items())
    elif isinstance(value, list | tuple):
        styled = CommentedSeq(_styled(item, False) for item in value)
    else:
        return value
    if not (top and isinstance(styled, CommentedSeq)):
        styled.fa.set_flow_style()
    return styled


def _with_comments_of(old: str, new: str) -> str:
    """Restore lost comments. ruamel drops a comment when the item before it is deleted."""
    before, lines = old.splitlines(), new.splitlines()
    kept = {line.strip() for line in lines}
    for place, comment in enumerate(before):
        if comment.lstrip().startswith("#") and comment.strip() not in kept:
            after = (line for line in before[place + 1 :] if line.strip() and line in lines)
            below = next(after, None)
            lines.insert(len(lines) if below is None else lines.index(below), comment)
    return "\n".join(lines) + "\n"
