"""The scenarios and lessons that come with the package."""

import re
from functools import cache
from importlib import resources
from importlib.resources.abc import Traversable

_ASSETS = resources.files("basecontact.assets")


@cache
def rulings() -> dict[str, Traversable]:
    """The built-in rulings by name, game by game."""
    return {_stem(file): file for game in _in(_ASSETS / "rulings") for file in _in(game)}


@cache
def lessons() -> dict[str, Traversable]:
    """The built-in lessons by name. A number before a file's name gives its place in the course."""
    files = (file for game in _in(_ASSETS / "lessons") for file in _in(game))
    return {re.sub(r"^\d+-", "", _stem(file)): file for file in files}


def drills() -> dict[str, Traversable]:
    """By game."""
    return {_stem(file): file for file in _in(_ASSETS / "practice")}


def starter(game: str) -> str:
    file = _ASSETS / "starters" / f"{game}.yaml"
    return file.read_text("utf-8") if file.is_file() else f"game: {game}\n"


def _in(folder: Traversable) -> list[Traversable]:
    """Without what a file manager may have left there."""
    return sorted(
        (file for file in folder.iterdir() if file.name[0] != "."), key=lambda file: file.name
    )


def _stem(file: Traversable) -> str:
    return file.name.removesuffix(".yaml")
