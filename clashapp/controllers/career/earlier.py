"""The games that saves had listed before there was a history."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from clashapp.controllers.frontend import frontend_of
from clashapp.rules.career.record import Origin, Record


def earlier_records(game: str, progress: Any, written: datetime) -> list[Record]:
    """`written` is when the save was, as none of them has a date."""
    return [
        replace(record, origin=Origin.EARLIER).dated(written, has_date=False)
        for record in frontend_of(game).listed_games(progress)
    ]
