"""The scenarios that come with the package."""

from functools import cache
from importlib import resources
from importlib.resources.abc import Traversable

_ASSETS = resources.files("basecontact.assets")


@cache
def rulings() -> dict[str, Traversable]:
    """The built-in rulings by name, game by game."""
    games = sorted((_ASSETS / "rulings").iterdir(), key=lambda folder: folder.name)
    files = (file for game in games for file in sorted(game.iterdir(), key=lambda f: f.name))
    return {file.name.removesuffix(".yaml"): file for file in files}


def starter(game: str) -> str:
    file = _ASSETS / "starters" / f"{game}.yaml"
    return file.read_text("utf-8") if file.is_file() else f"game: {game}\n"
