"""The words for a finished game, whichever game it is."""

from datetime import datetime

from clashapp import text
from clashapp.controllers.frontend import frontend_of
from clashapp.games import GAMES
from clashapp.rules.career.record import Origin, Record, Result
from clashapp.rules.phrases import phrase
from clashapp.text import tr

SERIES = {
    "hp": phrase("HP"),
    "score": phrase("Score"),
    "gold": phrase("Gold earned"),
    "continues": phrase("Continues left"),
    "people": phrase("Players left"),
}
# The parts of a score. Any other is a subject.
PARTS = {
    "victories": phrase("Battles won"),
    "cards": phrase("Damage and block"),
    "height": phrase("Floors climbed"),
    "health": phrase("Health left"),
    "speed": phrase("Quick wins"),
    "ascension": phrase("Ascension"),
    "badges": phrase("Badges"),
    "survivors": phrase("Creatures left standing"),
    "tier": phrase("Tier"),
    "first_round": phrase("Starting round"),
    "rounds_won": phrase("Rounds won"),
    "full_health": phrase("Full health"),
    "damage_taken": phrase("Damage taken"),
    "win": phrase("Victory"),
    "time": phrase("Time left"),
    "sweep": phrase("No round lost"),
    "fights": phrase("Fights won"),
    "continues": phrase("Continues used"),
}
RESULTS = {
    Result.WON: phrase("Won"),
    Result.LOST: phrase("Lost"),
    Result.DRAW: phrase("Drawn"),
    Result.NEUTRAL: phrase("Two players"),
}
ORIGINS = {Origin.PATCHED: phrase("Edited"), Origin.FILE: phrase("From a file")}


def headline(record: Record) -> str:
    return frontend_of(record.game).describe_replay(record.setup, record.verdict)


def when(record: Record) -> str:
    """In the player's own time zone."""
    if not record.finished:
        return ""
    local = datetime.fromisoformat(record.finished).astimezone()
    day = text.date(local.date().isoformat())
    if not record.has_date:
        return tr("{date} or earlier", date=day)
    return tr("{date}, {time}", date=day, time=f"{local:%H:%M}")


def origin_name(record: Record) -> str:
    return tr(ORIGINS[record.origin]) if record.origin in ORIGINS else ""


def score_text(game: str, score: int) -> str:
    """With what it counts, which the game's chart also shows."""
    if "score" in (chart := GAMES[game].chart):
        return tr("{points} pts", points=score)
    return tr("Round {round}", round=score) if chart[1:] else tr("{hp} HP left", hp=score)
