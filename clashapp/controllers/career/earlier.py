"""The games that saves had listed before there was a history."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from clashapp.controllers.frontend import frontend_of
from clashapp.rules.career.record import Origin, Record
from clashapp.services.storage.profile import Profile


def earlier_records(game: str, progress: Any, written: datetime) -> list[Record]:
    """`written` is when the save was, as none of them has a date."""
    return [
        replace(record, origin=Origin.EARLIER).dated(written, has_date=False)
        for record in frontend_of(game).listed_games(progress)
    ]


def listed_in_save(game: str, profile: Profile) -> list[Record]:
    try:
        written = (profile.folder / f"{game}.ini").stat().st_mtime
    except OSError:
        return []
    progress = profile.save(frontend_of(game).save).progress
    return earlier_records(game, progress, datetime.fromtimestamp(written, UTC))
