"""The periodic leaderboards. In each day or week, everyone plays one seed."""

from dataclasses import dataclass
from datetime import date

from clashapp.rules.catalogue import table
from clashapp.rules.checks import require
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng


@dataclass(frozen=True, slots=True)
class PeriodicBoard:
    # Its name in the server's routes.
    id: str
    # For the server's messages.
    title: str
    game: str
    # "day" or "week". A replay names its period in the option of this name.
    unit: str
    # It keeps the boards' seeds apart.
    purpose: str
    # What a server takes. The longest legal run fits.
    most_commands: int
    largest_bytes: int
    # The version of the rules whose results are stored under the plain name of a period.
    plain_rules: int

    @property
    def days(self) -> int:
        return 7 if self.unit == "week" else 1

    def period_of(self, day: date) -> str:
        year, week, _ = day.isocalendar()
        return f"{year:04}-W{week:02}" if self.unit == "week" else day.isoformat()

    def first_day(self, period: str) -> date:
        day = date.fromisoformat(period)
        require(self.period_of(day) == period, f"that {self.unit} is written {self.period_of(day)}")
        return day

    def seed(self, period: str) -> int:
        return Rng.seeded(self.first_day(period).toordinal(), self.purpose).next()

    def stored_name(self, period: str, rules: int) -> str:
        """Each version of the rules has a ranking of its own."""
        return f"{self.id}-{period}" + f"-r{rules}" * (rules != self.plain_rules)


DAILY = PeriodicBoard("daily", "Daily Ladder", "ladder", "day", "daily", 2000, 65_536, 2)
WEEKLY = PeriodicBoard("tower", "weekly Tower", "tower", "week", "weekly", 12_000, 131_072, 1)
LEAGUE = PeriodicBoard("league", "daily League", "league", "day", "league", 2000, 65_536, 2)
BOARDS = table(DAILY, WEEKLY, LEAGUE)
# Every board's name, as a regular expression.
_PERIODS = {"day": "[0-9]{4}-[0-9]{2}-[0-9]{2}", "week": "[0-9]{4}-W[0-9]{2}"}
NAMES = "|".join(["power", *(f"{each.id}-{_PERIODS[each.unit]}" for each in BOARDS.values())])


def board_of(replay: Replay) -> PeriodicBoard | None:
    """The board that a run was played for, if any."""
    boards = (b for b in BOARDS.values() if b.game == replay.game and b.unit in replay.options)
    return next(boards, None)
