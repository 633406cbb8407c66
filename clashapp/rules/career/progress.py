"""What the arcade remembers across games: achievements, unlocks, and what has been met."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from clashapp.rules.career.achievement import Achievement
from clashapp.rules.career.record import Record
from clashapp.rules.checks import require, require_range
from clashapp.rules.joining import by_key, preferred
from clashapp.rules.names import as_name


def require_time(time: str) -> None:
    """It must be one that every time zone can show."""
    when = datetime.fromisoformat(time)
    require(when.tzinfo is not None, "a time needs its zone")
    require_range("a year", when.year, 1970, 9998)


@dataclass(slots=True)
class Career:
    """It keeps ids that this version does not know. Times are those of a record's `finished`."""

    # It signs the player's run links.
    name: str = ""
    # By achievement: when it was earned, the most in one game, and each collected text's time.
    earned: dict[str, str] = field(default_factory=dict)
    best: dict[str, int] = field(default_factory=dict)
    collected: dict[str, dict[str, str]] = field(default_factory=dict)
    # Subjects, sorted.
    unlocked: list[str] = field(default_factory=list)
    met: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        require(self.name == as_name(self.name), "the name must be one line of plain text")
        for times in (self.earned, *self.collected.values()):
            for time in times.values():
                require_time(time)
        for best in self.best.values():
            require_range("a best", best, 0)

    def progress_of(self, row: Achievement) -> int:
        if row.id in self.earned:
            return row.goal
        return min(row.goal, max(self.best.get(row.id, 0), len(self.collected.get(row.id, ()))))

    def locked(self, rows: Iterable[Achievement]) -> dict[str, Achievement]:
        """Each subject that is still locked, and what unlocks it."""
        return {key: row for row in rows for key in row.unlocks if key not in self.unlocked}

    def nearest(self, rows: Iterable[Achievement]) -> Achievement | None:
        """The unearned one that is furthest along. Of equals, it is the one listed first."""
        unearned = (row for row in rows if row.id not in self.earned)
        return max(unearned, key=lambda row: self.progress_of(row) / row.goal, default=None)

    def meet(self, subjects: Iterable[str]) -> bool:
        """Whether any of them is new."""
        if fresh := set(subjects).difference(self.met):
            self.met = sorted([*self.met, *fresh])
        return bool(fresh)

    def enter(self, record: Record, rows: Iterable[Achievement]) -> list[Achievement]:
        """Counts a finished game, and gives what it has earned."""
        unearned = [row for row in rows if row.id not in self.earned and record.earns]
        for row in unearned:
            if not isinstance(worth := row.measure(record), int):
                for text in worth:
                    self.collected.setdefault(row.id, {}).setdefault(text, record.finished)
            elif worth > self.best.get(row.id, 0):
                self.best[row.id] = int(worth)
                if worth >= row.goal:
                    self.earned[row.id] = record.finished
        self.settle(unearned)
        return [row for row in unearned if row.id in self.earned]

    def joined(self, other: "Career") -> "Career":
        """Two halves of a collection may make a whole, so it has yet to be settled."""
        return Career(
            preferred(self.name, other.name, ""),
            by_key(self.earned, other.earned, min),
            by_key(self.best, other.best, max),
            by_key(self.collected, other.collected, lambda own, theirs: by_key(own, theirs, min)),
            sorted({*self.unlocked, *other.unlocked}),
            sorted({*self.met, *other.met}),
        )

    def settle(self, rows: Iterable[Achievement]) -> None:
        """Grants what follows from the rest, also after a merge or in a later version."""
        for row in rows:
            if len(times := sorted(self.collected.get(row.id, {}).values())) >= row.goal:
                when = times[row.goal - 1]
                self.earned[row.id] = min(when, self.earned.get(row.id, when))
            if row.id in self.earned:
                self.unlocked = sorted({*self.unlocked, *row.unlocks})
