"""An enemy in a fight: its HP, and the stacks of its statuses."""

from collections.abc import Collection
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Self

from clashapp.rules.checks import require_known, require_range
from clashapp.rules.documents import from_data


@dataclass
class BaseEnemy:
    """In saves and `getGameState`, each of the game's statuses stands beside `hp`."""

    STATUS_IDS: ClassVar[Collection[str]] = ()

    hp: int
    # It holds only those that have stacks.
    statuses: dict[str, int] = field(default_factory=dict, kw_only=True)

    def clone(self) -> Self:
        clone = object.__new__(type(self))
        clone.__dict__ = self.__dict__ | {"statuses": self.statuses.copy()}
        return clone

    def as_data(self) -> dict[str, Any]:
        own = {name: value for name, value in vars(self).items() if name != "statuses"}
        return own | dict.fromkeys(self.STATUS_IDS, 0) | self.statuses

    @classmethod
    def of_data(cls, data: object) -> Self:
        rest = from_data(data, dict[str, Any])
        kinds: dict[str, Any] = {f.name: f.type for f in fields(cls) if f.name != "statuses"}
        own = {
            name: from_data(rest.pop(name), kind) for name, kind in kinds.items() if name in rest
        }
        stacks = from_data(rest, dict[str, int])
        require_known("status", stacks, cls.STATUS_IDS)
        for status, count in stacks.items():
            require_range(status, count, 0)
        return cls(**own, statuses={status: count for status, count in stacks.items() if count})
