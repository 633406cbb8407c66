"""Works a submission's score out from the games' rules. Each refusal is a ValueError."""

from datetime import date

from clashapp import replays
from clashapp.rules.boards import BOARDS, PeriodicBoard, board_of
from clashapp.rules.card.hero import Hero
from clashapp.rules.checks import require
from clashapp.rules.rng import Rng

DAYS_LATE, DAYS_EARLY = 7, 1


def power(items: dict[str, int]) -> int:
    return Hero(Rng(0), items=items, equipped=list(items)).power()


def periodic(board: PeriodicBoard, document: object, today: date) -> tuple[str, int]:
    """The stored name of the ranking that a replay belongs in, and its score."""
    try:
        replay = replays.from_document(document)
        require(board_of(replay) is board, f"not a {board.title} run")
        most, period = board.most_commands, replay.options[board.unit]
        require(len(replay.commands) <= most, f"the replay has over {most} commands")
        age = (today - board.first_day(period)).days
        require(-DAYS_EARLY <= age < board.days + DAYS_LATE, f"the board of {period} is not open")
        return board.stored_name(period, replay.rules), replays.verify(replay).score
    except replays.BadReplay as fault:
        raise ValueError(str(fault)) from None


def stored_names(name: str, rules: int | None = None) -> list[str]:
    """Of a board's rankings: that of one version of the rules, or of all, the newest first."""
    board_id, _, period = name.partition("-")
    if not (board := BOARDS.get(board_id)):
        return [name]
    versions = [rules] if rules else sorted(replays.rules_of(board.game).versions, reverse=True)
    return [board.stored_name(period, version) for version in versions]
