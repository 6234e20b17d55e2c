"""Comparing sizes."""

from basecontact import sim
from basecontact.rules import words
from basecontact.rules.dark_age.blows import Modifier
from basecontact.rules.dark_age.cards import SIZES, Size
from basecontact.rules.dark_age.hooks import Ref

_BASE_OF: dict[Size, float] = {"huge": 50 * sim.MM, "large": 40 * sim.MM}


def larger_by(ref: Ref, model: str, than: str) -> int:
    """In steps. It warns if a size that was not given makes that other than the bases suggest."""
    pair = model, than
    taken = [ref.stats(ref.card(each)).size for each in pair]
    likely = [_suggested(ref, each) or size for each, size in zip(pair, taken, strict=True)]
    if _steps(*likely) != _steps(*taken):
        for each, size, usual in zip(pair, taken, likely, strict=True):
            if size != usual:
                ref.warn(
                    f"{each} has no `size` given. It is taken as {size}, though a "
                    f"{words.base_size(ref[each].base)} base is usually {usual}."
                )
    return _steps(*taken)


def modifier(ref: Ref, attacker: str, target: str) -> Modifier:
    return Modifier("size", 2 * larger_by(ref, attacker, target))


def _steps(size: Size, other: Size) -> int:
    return SIZES.index(size) - SIZES.index(other)


def _suggested(ref: Ref, model: str) -> Size | None:
    if "size" in ref.card(model).stats.model_fields_set:
        return None
    across = ref[model].base.width + sim.TOLERANCE
    return next((size for size, least in _BASE_OF.items() if across >= least), None)
