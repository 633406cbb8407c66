"""The days and weeks in which everyone plays one seed. They change at midnight UTC."""

from datetime import UTC, date, datetime

from clashapp import text
from clashapp.text import tr


def today() -> date:
    return datetime.now(UTC).date()


def period_name(period: str) -> str:
    year, is_week, number = period.partition("-W")
    #: A week of a year, such as 2026-W07.
    return tr("{year}-W{week}", year=year, week=number) if is_week else text.date(period)
