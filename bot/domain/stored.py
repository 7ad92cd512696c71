"""Values that the database keeps as JSON."""

from collections.abc import Callable
from typing import Any, ClassVar

Fields = dict[str, Any]

TYPES: dict[str, type["Stored"]] = {}
"""Every stored type, by its kind."""


class Stored:
    """A frozen dataclass that names itself, so that its class may be renamed or moved.

    A new field needs a default. Any other change to its fields, or to those of a value within it,
    needs one more of its `upgrades`.
    """

    kind: ClassVar[str]
    """Rows carry it, so it never changes."""
    upgrades: ClassVar[tuple[Callable[[Fields], Fields], ...]] = ()
    """The first turns the fields of version 1 into those of version 2, and so on."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" in vars(cls) and TYPES.setdefault(cls.kind, cls) is not cls:
            raise TypeError(f"{cls.__name__} and {TYPES[cls.kind].__name__} are both {cls.kind!r}")
