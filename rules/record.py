"""A frozen dataclass that is quick to define and to make. Every event is one."""

from dataclasses import FrozenInstanceError, dataclass, fields
from typing import Any, dataclass_transform


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Record:
    """Each subclass is a frozen dataclass whose fields are given by name.

    The methods are written once here. Generating them for each kind of event takes a tenth of a
    short run, and the generated constructor is several times slower.
    """

    def __init_subclass__(cls) -> None:
        dataclass(cls, init=False, repr=False, eq=False, kw_only=True)

    def __init__(self, **given: object) -> None:
        object.__setattr__(self, "__dict__", given)  # a default is the class's attribute

    def _values(self: Any) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(tuple(self._values().values()))

    def __repr__(self) -> str:
        given = (f"{name}={value!r}" for name, value in self._values().items())
        return f"{type(self).__name__}({', '.join(given)})"

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")
