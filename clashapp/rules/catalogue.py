"""A game's content, for each version of its rules.

A run reads content only from the catalogue that it began with, so a new row changes no replay.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, Protocol, Self, TypeVar


class HasId(Protocol):
    @property
    def id(self) -> str: ...


Row = TypeVar("Row", bound=HasId)


def table(*rows: Row) -> Mapping[str, Row]:
    """The rows by id. Their order counts, as generators pick by position."""
    return {row.id: row for row in rows}


@dataclass(frozen=True, eq=False)
class Catalogue:
    """Each game adds its tables as fields. A released catalogue never changes.

    A row's field that no rule reads, such as a computer player's rating, has `compare=False`.
    """

    version: int

    def next_version(self, **changes: Any) -> Self:
        """Rows given for a table join it, or replace those of their ids. Other values replace."""
        for name, change in changes.items():
            if isinstance(held := getattr(self, name), Mapping):
                changes[name] = {**held, **table(*change)}
        return replace(self, version=self.version + 1, **changes)


C = TypeVar("C", bound=Catalogue)


class Catalogues(dict[int, C], Generic[C]):
    """All of one game's catalogues, by version."""

    def __init__(self, *catalogues: C) -> None:
        super().__init__((each.version, each) for each in catalogues)

    def __missing__(self, version: int) -> C:
        raise ValueError(f"there are no rules of version {version}")

    @property
    def newest(self) -> C:
        """The one that a new run begins with."""
        return self[max(self)]

    def or_newest(self, version: int | None) -> C:
        """A replay or a save names its version, and a new run names none."""
        return self[version] if version else self.newest
