"""Works a submission's score out from the games' rules. Each refusal is a ValueError."""

from datetime import date

from clashapp import replays
from clashapp.rules.card.hero import Hero
from clashapp.rules.checks import require
from clashapp.rules.rng import Rng

LONGEST_RUN = 2000
DAYS_LATE, DAYS_EARLY = 7, 1
DAYS_AFTER_MONDAY = 6


def power(items: dict[str, int]) -> int:
    return Hero(Rng(0), items=items, equipped=list(items)).power()


def daily(document: object, today: date) -> tuple[date, int]:
    try:
        replay = replays.from_document(document)
        require(replay.game == "ladder" and "day" in replay.options, "not a Daily Ladder run")
        require(len(replay.commands) <= LONGEST_RUN, f"the replay has over {LONGEST_RUN} commands")
        day = date.fromisoformat(replay.options["day"])
        require(-DAYS_EARLY <= (today - day).days <= DAYS_LATE, f"the board of {day} is not open")
        return day, replays.verify(replay).score
    except replays.BadReplay as fault:
        raise ValueError(str(fault)) from None


def tower(document: object, today: date) -> tuple[str, int]:
    """It needs no limit of its own on commands: the rules end every fight, and so the replay."""
    try:
        replay = replays.from_document(document)
        require(replay.game == "tower" and "week" in replay.options, "not a run of a week's Tower")
        score, week = replays.verify(replay).score, replay.options["week"]
    except replays.BadReplay as fault:
        raise ValueError(str(fault)) from None
    age = (today - date.fromisoformat(week)).days
    require(-DAYS_EARLY <= age <= DAYS_AFTER_MONDAY + DAYS_LATE, f"the board of {week} is not open")
    return week, score
