"""The days and weeks in which everyone plays one seed. They change at midnight UTC."""

from datetime import UTC, date, datetime

from clashapp import text
from clashapp.rules.boards import PeriodicBoard
from clashapp.text import tr


def today() -> date:
    return datetime.now(UTC).date()


def period_name(period: str) -> str:
    return text.week(period) if "W" in period else text.date(period)


def time_left(board: PeriodicBoard) -> str:
    """Until the next period. It spares the player working out when midnight UTC is."""
    day = today()
    days = board.days - (day - board.first_day(board.period_of(day))).days
    if days > 1:
        return tr("{n} days left", "", days)
    now = datetime.now(UTC)
    if now.hour < 23:
        return tr("{n} hours left", "", 23 - now.hour)
    return tr("{n} minutes left", "", 60 - now.minute)
